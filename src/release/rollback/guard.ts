import { isStale } from '../../model/verdict.js';
import type { RollbackResult } from '../rollout/rollout.js';
import { poll } from '../session/poll.js';
import type { Session } from '../session/session.js';
import { followNativeRollback } from './native.js';
import { ended, TAKEN_OVER, takenOver, type Undo } from './result.js';

const LONGEST_STALE_MS = 30_000;
const LONGEST_STALE_AFTER_CANCEL_MS = 3000;

type Obstacle = 'taken-over' | 'stale' | 'rolling-back';

export interface GuardOptions {
  /** Whether a rollback that the platform begins meanwhile is as good as ours. */
  yieldsToPlatform: boolean;
}

/** Why the old version must not be deployed now. ECS has no conditional update, so two sources are read just before the write. */
export async function findObstacle(
  session: Session,
  { plan, monitor }: Undo,
  { yieldsToPlatform }: GuardOptions,
): Promise<Obstacle | undefined> {
  const { observer } = plan.controller;
  const grace = session.gracePeriod;
  if (await observer.hasNewer(grace, monitor.ref)) return 'taken-over';
  // The service is read last, since that read may be retried for a while and must still be fresh at the write.
  const fresh = await poll(
    grace,
    { intervalMs: 750, timeoutMs: LONGEST_STALE_MS, immediately: true },
    async (_polling, waitedMs) => {
      const verdict = await monitor.poll(grace);
      const outOfTime = session.signal.aborted && waitedMs >= LONGEST_STALE_AFTER_CANCEL_MS;
      return !isStale(verdict) || outOfTime ? { done: verdict } : undefined;
    },
  );
  if (fresh.state !== 'done') return 'stale';
  const verdict = fresh.value;
  // If ECS gives its rollback a new id, that looks like another run's deployment, so the run must not deploy over it.
  if (takenOver(verdict) || observer.showsUnknownDeployment(monitor.ref, monitor.service)) {
    return 'taken-over';
  }
  if (isStale(verdict)) return 'stale';
  const rollsBack = verdict.state === 'failed' && verdict.rollback === 'in-progress';
  return rollsBack && yieldsToPlatform && plan.restoreTo?.native ? 'rolling-back' : undefined;
}

/** How the rollback ends if the old version must not be deployed now. Undefined if it may be. */
export async function guardAgainstTakeover(
  session: Session,
  undo: Undo,
  options: GuardOptions,
): Promise<RollbackResult | undefined> {
  switch (await findObstacle(session, undo, options)) {
    case undefined:
      return undefined;
    case 'taken-over':
      return TAKEN_OVER;
    case 'stale':
      return ended(
        'failed',
        'No up-to-date read of the service could be had, so it was not safe to deploy over it.',
      );
    case 'rolling-back':
      return followNativeRollback(session, undo, undo.plan.controller.name, true);
  }
}
