import { serviceUrl } from '../../model/links.js';
import { shortName } from '../../model/names.js';
import type { ServicePlan } from '../../model/plan.js';
import { isGreen, type Cause, type Outcome, type ServiceReport } from '../../model/report.js';
import { compareImages, outcomeOf, tasksRunning, wayBackTo, whatGoesOn } from './outcome.js';
import { calledOff } from '../diagnosis/diagnose.js';
import { revisionOf, taskGroupsOf } from '../../model/service.js';
import { NOTHING_DIFFERS } from '../rollback/decisions.js';
import { wroteAnything, type Release } from '../rollout/release.js';
import { lastSeen, type Rollout } from '../rollout/rollout.js';
import type { Run } from '../session/session.js';

export function reportUntouched(
  run: Run,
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
    consoleUrl: serviceUrl(run.region, run.request.cluster, plan.name),
    events: [],
    timeline: [],
  };
}

export function reportRollout(run: Run, release: Release, rollout: Rollout): ServiceReport {
  const { plan, follower, controller, rollback, revision, ending = { state: 'cancelled' } } = rollout;
  const service = lastSeen(rollout);
  const deployed = follower !== undefined && !follower.followed.adopted;
  const refused = ending.state === 'not-started' && !wroteAnything(release);
  const outcome = refused
    ? 'refused'
    : outcomeOf(ending, rollback, deployed || controller.updated !== undefined);
  const leftAsItWas = !rollback || rollback.status === 'impossible' || rollback === NOTHING_DIFFERS;
  const goesOn =
    leftAsItWas && ending.state !== 'succeeded'
      ? whatGoesOn(rollout.latest ?? ending, controller.title, shortName(revision))
      : undefined;
  const mine = taskGroupsOf(service).find(({ id }) => id === follower?.taskGroup);
  const spans = rollout.timeline.spans;
  const untouched = reportUntouched(run, plan, outcome, revision);
  return {
    ...untouched,
    deploymentId: follower?.followed.id,
    codeDeployDeploymentId: plan.codeDeploy && follower?.followed.id,
    tasks:
      follower && run.request.wait
        ? { running: mine?.runningCount ?? 0, desired: service.desiredCount ?? 0 }
        : undefined,
    images: compareImages(plan.baseline.images, rollout.images),
    seconds: Math.round(((spans.at(-1)?.endMs ?? 0) - (spans[0]?.startMs ?? 0)) / 1000),
    runningNow: [`${tasksRunning(service, follower?.taskGroup)}.`, goesOn].filter(Boolean).join(' '),
    wayBack:
      deployed && !rollback && ['failed', 'timed-out', 'cancelled'].includes(outcome)
        ? wayBackOf(rollout)
        : undefined,
    pause: ending.state === 'paused' && !rollback ? ending.pause : undefined,
    cause: rollout.cause ?? (isGreen(outcome) ? undefined : takenBack(rollout, release)),
    rollback,
    consoleUrl: rollout.url ?? untouched.consoleUrl,
    events: rollout.narrator.events,
    timeline: spans,
  };
}

function wayBackOf({ stopCommand, ending, revision, plan }: Rollout): string | undefined {
  if (
    ending?.state === 'failed' &&
    (ending.kind === 'service-deleted' || ending.back !== 'none') &&
    !stopCommand
  ) {
    return undefined;
  }
  return (
    stopCommand ??
    wayBackTo(
      plan.baseline,
      revision,
      plan.target.definition?.containerDefinitions?.map(({ image }) => image) ?? [],
    )
  );
}

/** The cause for a service that did well and went back with the rest. */
function takenBack({ revision }: Rollout, { haltedBy }: Release): Cause {
  return { ...calledOff(shortName(revision), haltedBy), evidence: [], missing: [] };
}
