import type { Rollback } from '../../model/report.js';
import { isOursOrEarlier, isStale, type Verdict } from '../../model/verdict.js';
import { primaryOf } from '../../model/service.js';
import { ownRollback, STOOD_ASIDE, takenOver } from './decisions.js';
import type { Follower } from '../rollout/tracker.js';
import type { Rollout } from '../rollout/rollout.js';
import type { WritingRun } from '../session/session.js';
import { followReturn } from './native.js';

const LONGEST_STALE_MS = 30_000;
const LONGEST_STALE_AFTER_CANCEL_MS = 3000;

/** It is no longer ours to deploy the old version. `rollback` says what became of the service instead. */
export class HeldBack extends Error {
  constructor(readonly rollback: Rollback) {
    super(rollback.detail);
  }
}

/** ECS has no conditional update, so the best there is is a look from two sides just before the write. */
export async function ensureStillOurs(run: WritingRun, rollout: Rollout, follower: Follower): Promise<void> {
  const { controller } = rollout;
  const { followed } = follower;
  if (await controller.hasNewerDeployment(run.pastCancel, followed)) throw new HeldBack(STOOD_ASIDE);
  // The read that is retried comes last, so that its answer is the newest thing known at the write.
  const verdict = await freshVerdict(run, follower);
  // A rollback under a new id is worth following, but is too like another run's deployment to deploy over.
  const notOurs = controller.name === 'ecs' && !isOursOrEarlier(followed, primaryOf(follower.service)?.id);
  if (takenOver(verdict) || notOurs) throw new HeldBack(STOOD_ASIDE);
  if (isStale(verdict)) {
    throw new HeldBack(
      ownRollback(
        'failed',
        "ECS was not showing this run's deployment yet, so it was not safe to deploy over it.",
      ),
    );
  }
  if (verdict.state !== 'failed' || verdict.back !== 'under-way') return;
  const { rollback } = await followReturn(run, rollout, follower, controller.name);
  if (rollback) throw new HeldBack(rollback);
}

/** Waits out stale reads for as long as the run can afford. */
async function freshVerdict(run: WritingRun, follower: Follower): Promise<Verdict> {
  const late = run.pastCancel;
  const began = run.clock.now();
  for (;;) {
    const verdict = await follower.look(late, late.read);
    const patience = run.signal.aborted ? LONGEST_STALE_AFTER_CANCEL_MS : LONGEST_STALE_MS;
    if (!isStale(verdict) || run.clock.now() - began >= patience) return verdict;
    await run.clock.sleep(750, late.signal);
  }
}
