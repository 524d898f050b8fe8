import { serviceUrl } from '../../model/links.js';
import type { ServicePlan } from '../../model/plan.js';
import { isSuccess, type Outcome, type ServiceReport } from '../../model/report.js';
import { revisionOf, taskGroupsOf } from '../../model/service.js';
import type { Finished } from '../rollback/decisions.js';
import { rulesFor } from '../rollout/endings.js';
import { namesOf } from '../rollout/follow.js';
import { lastSeen } from '../rollout/rollout.js';
import { compareImages } from '../session/running-images.js';
import { wroteAnything, type Session } from '../session/session.js';
import { manualRollback, outcomeOf, tasksRunning } from './outcome.js';

export function reportUntouched(
  session: Session,
  plan: ServicePlan,
  outcome: Outcome,
  revision: string | undefined,
): ServiceReport {
  const { service } = plan.baseline;
  return {
    service: plan.name,
    outcome,
    changed: plan.changed,
    changes: [...(plan.definitionChanges ?? []), ...plan.settingChanges],
    taskDefinitionArn: revision,
    previousTaskDefinitionArn: revisionOf(service),
    images: [],
    seconds: 0,
    runningNow: `${tasksRunning(service)}. The service was not touched.`,
    consoleUrl: serviceUrl(session.region, session.cluster, plan.name),
    events: [],
    timeline: [],
  };
}

export function reportRollout(session: Session, finished: Finished): ServiceReport {
  const { plan, tracker, rollback, revision, ending, timeline } = finished;
  const service = lastSeen(finished.redeployed ?? finished);
  const deployed = tracker !== undefined && !finished.joined;
  const own = rulesFor(ending, namesOf(finished));
  const refused = ending.state === 'not-started' && !wroteAnything(session);
  const outcome = refused
    ? 'refused'
    : outcomeOf(
        own.outcome,
        rollback,
        deployed || finished.updated !== undefined || ending.state === 'paused',
      );
  const leftAsItWas = !rollback || rollback.status === 'impossible' || rollback.skipped === 'nothing-differs';
  const goesOn =
    leftAsItWas &&
    ending.state !== 'succeeded' &&
    rulesFor(finished.latest ?? ending, namesOf(finished)).goesOn;
  const running = taskGroupsOf(service).find(({ id }) => id === tracker?.taskGroup)?.runningCount ?? 0;
  const untouched = reportUntouched(session, plan, outcome, revision);
  return {
    ...untouched,
    deploymentId: tracker?.ref.id,
    codeDeployDeploymentId: plan.controller.name === 'codedeploy' ? tracker?.ref.id : undefined,
    tasks: tracker && plan.wait.enabled ? { running, desired: service.desiredCount ?? 0 } : undefined,
    images: compareImages(plan.baseline.images, finished.images),
    seconds: Math.round(((timeline.spans.at(-1)?.endMs ?? 0) - (timeline.spans[0]?.startMs ?? 0)) / 1000),
    runningNow: [`${tasksRunning(service, tracker?.taskGroup)}.`, goesOn].filter(Boolean).join(' '),
    wayBack:
      rollback || isSuccess(outcome) || outcome === 'superseded'
        ? undefined
        : rollbackAdvice(finished, deployed),
    pause: ending.state === 'paused' && !rollback ? ending.pause : undefined,
    cause: finished.cause,
    rollback,
    consoleUrl: tracker ? plan.controller.observer.url(session, tracker.ref) : untouched.consoleUrl,
    events: finished.log.events,
    timeline: timeline.spans,
  };
}

function rollbackAdvice(
  { stopCommand, ending, revision, plan }: Finished,
  deployed: boolean,
): string | undefined {
  const needless =
    ending.state === 'failed' && (ending.kind === 'service-deleted' || ending.rollback !== 'none');
  if (stopCommand || needless || !deployed) return stopCommand;
  const images = plan.target.definition?.containerDefinitions?.map(({ image }) => image) ?? [];
  return manualRollback(plan.baseline, revision, images);
}
