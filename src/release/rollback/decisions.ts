import type { RunningImage, ServicePlan } from '../../model/plan.js';
import type { Rollback } from '../../model/report.js';
import type { WaitSettings } from '../../model/request.js';
import type { Ending, Verdict } from '../../model/verdict.js';
import type { Rollout } from '../rollout/rollout.js';

/** What a rollback, or following one, adds to a rollout. */
export interface Recovery {
  rollback?: Rollback;
  /** The deployment of the old version, where it took one. */
  redeployed?: Rollout;
  /** What runs after the rollback. */
  images?: RunningImage[];
  /** What became of the deployment after the run had given up on it. */
  latest?: Ending;
  stopCommand?: string;
}

export type Finished = Rollout & Recovery;

export function takenOver(verdict: Verdict): boolean {
  if (verdict.state === 'failed') return verdict.rollback === 'taken-over';
  return (
    verdict.state === 'superseded' || (verdict.state === 'succeeded' && verdict.overtakenBy !== undefined)
  );
}

/** A rollback after a failure needs its own time, however short the wait that ran out, and nobody is there to continue it. */
export function rollbackWait({ wait: given, action }: ServicePlan): WaitSettings {
  // After a failure, "verify-text" describes the failed release. "operation: rollback" verifies at its end.
  const wait = { ...given, verify: undefined };
  return action === 'rollback'
    ? wait
    : { ...wait, until: 'paused', timeoutMs: Math.max(wait.timeoutMs, 10 * 60_000) };
}

export function ownRollback(status: Rollback['status'], detail: string): Rollback {
  return { by: 'ecs-rollout', status, detail };
}

export const TAKEN_OVER: Rollback = {
  ...ownRollback(
    'skipped',
    "Another deployment has taken over, and a rollback would undo someone else's work.",
  ),
  skipped: 'taken-over',
};

export const NOTHING_DIFFERS: Rollback = {
  ...ownRollback(
    'skipped',
    'The revision and its images are those that ran before, so there is nothing to roll back.',
  ),
  skipped: 'nothing-differs',
};

/** A rollback that leaves anything in doubt is not a completed one. */
export function withCaveat(rollback: Rollback, caveat: string | undefined): Rollback {
  if (!caveat) return rollback;
  const status = rollback.status === 'completed' ? 'partial' : rollback.status;
  return { ...rollback, status, detail: `${rollback.detail} ${caveat}` };
}
