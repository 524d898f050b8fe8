import { serviceUrl } from '../model/links.js';
import { shortName } from '../model/names.js';
import type { ServicePlan } from '../model/plan.js';
import {
  isGreen,
  worstOf,
  type Cause,
  type Outcome,
  type Report,
  type ServiceReport,
} from '../model/report.js';
import { compareImages, outcomeOf, tasksRunning, wayBackTo, whatGoesOn } from '../rules/aftermath.js';
import { releaseFailed } from '../rules/diagnosis.js';
import { revisionOf, taskGroupsOf } from '../rules/service.js';
import type { Release } from './release.js';
import { lastSeen, type Rollout } from './rollout/rollout.js';
import type { Run } from './run.js';

/** Why a run ended before its rollouts began. */
export interface Interruption {
  cancelled: boolean;
  problems: string[];
}

/** The report of a run, however far it got. */
export function conclude(run: Run, release: Release | undefined, interruption?: Interruption): Report {
  const { plan, task, rollouts = [], registered = [] } = release ?? {};
  const rolledOut = release ? rollouts.map((rollout) => reportRollout(run, release, rollout)) : [];
  const outcome = overallOutcome(run, release, rolledOut, interruption);
  const untouched = (service: ServicePlan) =>
    reportUntouched(run, service, outcome, release?.revisions.get(service.target));
  const services = rolledOut.length > 0 ? rolledOut : (plan?.services.map(untouched) ?? []);
  noteLeftovers(run, release, rolledOut);
  return {
    outcome,
    cluster: shortName(run.request.cluster),
    plan,
    problems: interruption?.problems ?? [],
    notes: run.notes,
    taskDefinitionArn: services[0]?.taskDefinitionArn ?? (plan && release?.revisions.get(plan.targets[0])),
    registered,
    changed:
      services.length > 0
        ? services.some(({ changed }) => changed)
        : plan !== undefined && !plan.targets[0].revision,
    seconds: Math.round(run.elapsed() / 1000),
    services,
    task,
    timeline: run.timeline.spans,
  };
}

function overallOutcome(
  run: Run,
  release: Release | undefined,
  services: ServiceReport[],
  interruption?: Interruption,
): Outcome {
  if (interruption)
    return interruption.cancelled ? 'cancelled' : wroteAnything(release) ? 'failed' : 'refused';
  if (run.request.dryRun) return 'planned';
  const outcomes = [...services, ...(release?.task ? [release.task] : [])].map(({ outcome }) => outcome);
  if (outcomes.length === 0) return release?.registered.length ? 'registered' : 'unchanged';
  // A task that nobody waits for does not make a finished rollout any less finished.
  return worstOf(
    services.length > 0 && release?.task?.outcome === 'started' ? outcomes.slice(0, -1) : outcomes,
  );
}

function wroteAnything(release: Release | undefined): boolean {
  const touched = ({ follower, controller, ending }: Rollout) =>
    follower?.followed.adopted
      ? controller.updated
      : (follower ?? controller.updated ?? (ending?.state === 'not-started' && ending.mayHaveLanded));
  return Boolean(
    release && (release.registered.length > 0 || release.task || release.rollouts.some(touched)),
  );
}

function reportUntouched(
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

function reportRollout(run: Run, release: Release, rollout: Rollout): ServiceReport {
  const {
    plan,
    baseline,
    follower,
    controller,
    rollback,
    revision,
    ending = { state: 'cancelled' },
  } = rollout;
  const service = lastSeen(rollout);
  const deployed = follower !== undefined && !follower.followed.adopted;
  const refused = ending.state === 'not-started' && !wroteAnything(release);
  const outcome = refused
    ? 'refused'
    : outcomeOf(ending, rollback, deployed || controller.updated !== undefined);
  const left = deployed && (!rollback || rollback.status === 'impossible');
  const goesOn = left ? whatGoesOn(ending, controller.title, shortName(revision)) : undefined;
  const mine = taskGroupsOf(service).find(({ id }) => id === follower?.taskGroup);
  const spans = rollout.timeline.spans;
  const untouched = reportUntouched(run, { ...plan, baseline }, outcome, revision);
  return {
    ...untouched,
    deploymentId: follower?.followed.id,
    codeDeployDeploymentId: plan.codeDeploy && follower?.followed.id,
    tasks:
      follower && run.request.wait
        ? { running: mine?.runningCount ?? 0, desired: service.desiredCount ?? 0 }
        : undefined,
    images: compareImages(baseline.images, rollout.images),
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

function wayBackOf({ stopCommand, ending, baseline, revision, plan }: Rollout): string | undefined {
  if (
    ending?.state === 'failed' &&
    (ending.kind === 'service-deleted' || ending.back !== 'none') &&
    !stopCommand
  )
    return undefined;
  return (
    stopCommand ??
    wayBackTo(
      baseline,
      revision,
      plan.target.definition?.containerDefinitions?.map(({ image }) => image) ?? [],
    )
  );
}

/** The cause for a service that did well and went back with the rest. */
function takenBack({ revision }: Rollout, { haltedBy }: Release): Cause {
  return {
    what: `${shortName(revision)} was called off with the release.`,
    ...releaseFailed(haltedBy ?? 'the cancelled run'),
    evidence: [],
    missing: [],
  };
}

function noteLeftovers(run: Run, release: Release | undefined, services: ServiceReport[]): void {
  if (release?.task?.taskArn && services.some(({ rollback }) => rollback && rollback.status !== 'skipped')) {
    run.note(
      'warning',
      'The rollback does not undo the one-off task. Whatever it changed, such as a database schema, stays changed.',
    );
  }
  const ahead = services.filter(({ outcome }) => outcome === 'succeeded');
  if (ahead.length > 0 && services.some(({ outcome }) => outcome === 'rolled-back') && !release?.haltedBy) {
    run.note(
      'warning',
      'Some services went back and others did not, so they run different versions. "rollback-on: failure" takes a release back as a whole.',
    );
  }
}
