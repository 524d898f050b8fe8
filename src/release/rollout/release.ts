import type { Plan, Target } from '../../model/plan.js';
import type { TaskReport } from '../../model/report.js';
import type { Rollout } from './rollout.js';

/** What has been done about a plan so far. The report is made from this, however the run ends. */
export interface Release {
  plan: Plan;
  /** The revision of each target, once it has one. */
  revisions: Map<Target, string | undefined>;
  registered: string[];
  /** A reply was lost, and could not be looked up. */
  mayHaveRegistered?: boolean;
  task?: TaskReport;
  rollouts: Rollout[];
  /** The service whose failure takes the whole release back. */
  haltedBy?: string;
}

export function newRelease(plan: Plan): Release {
  const revisions = new Map(plan.targets.map((target) => [target, target.revision]));
  return { plan, revisions, registered: [], rollouts: [] };
}

/** The line between the outcomes "refused" and "failed". A write whose reply was lost counts as made. */
export function wroteAnything({ registered, mayHaveRegistered = false, task, rollouts }: Release): boolean {
  const touched = ({ follower, controller, ending }: Rollout) =>
    (follower !== undefined && !follower.followed.adopted) ||
    controller.updated !== undefined ||
    (ending?.state === 'not-started' && ending.mayHaveLanded);
  return registered.length > 0 || mayHaveRegistered || task !== undefined || rollouts.some(touched);
}
