import type { Rollback } from '../../model/report.js';
import { isStale, type Verdict } from '../../model/verdict.js';
import type { Follower } from '../rollout/follower.js';
import type { WritingRun } from '../run.js';

const LONGEST_STALE_MS = 30_000;
const LONGEST_STALE_AFTER_CANCEL_MS = 3000;

/** A rollback needs its own time, however short the wait that ran out. */
export function rollbackWaitMs({ request }: WritingRun): number {
  return Math.max(request.waitMs, 10 * 60_000);
}

export const STOOD_ASIDE: Rollback = {
  by: 'ecs-rollout',
  status: 'skipped',
  detail: "Another deployment has taken over, and going back would undo someone else's work.",
};

export function takenOver(verdict: Verdict): boolean {
  if (verdict.state === 'failed') return verdict.back === 'taken-over';
  return (
    verdict.state === 'superseded' || (verdict.state === 'succeeded' && verdict.overtakenBy !== undefined)
  );
}

/** The look before a write. It waits out stale reads for as long as the run can afford. */
export async function freshVerdict(run: WritingRun, follower: Follower): Promise<Verdict> {
  const late = run.pastCancel;
  const began = run.clock.now();
  for (;;) {
    const verdict = await follower.look(late, late.read);
    const patience = run.signal.aborted ? LONGEST_STALE_AFTER_CANCEL_MS : LONGEST_STALE_MS;
    if (!isStale(verdict) || run.clock.now() - began >= patience) return verdict;
    await run.clock.sleep(750, late.signal);
  }
}
