import { shortName } from '../../model/names.js';
import type { ServicePlan } from '../../model/plan.js';
import { worstOf, type Outcome, type Report, type ServiceReport } from '../../model/report.js';
import { wroteAnything, type Release } from '../rollout/release.js';
import type { Run } from '../session/session.js';
import { reportRollout, reportUntouched } from './service-report.js';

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
  if (interruption) {
    return interruption.cancelled ? 'cancelled' : release && wroteAnything(release) ? 'failed' : 'refused';
  }
  if (run.request.dryRun) return 'planned';
  const outcomes = [...services, ...(release?.task ? [release.task] : [])].map(({ outcome }) => outcome);
  if (outcomes.length === 0) return release?.registered.length ? 'registered' : 'unchanged';
  // A task that nobody waits for does not make a finished rollout any less finished.
  return worstOf(
    services.length > 0 && release?.task?.outcome === 'started' ? outcomes.slice(0, -1) : outcomes,
  );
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
