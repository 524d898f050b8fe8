import { attempt, unlessCancelled } from '../../model/errors.js';
import type { WayBack } from '../../model/verdict.js';
import { series } from '../../model/words.js';
import { keepingTasks } from '../changes/service-settings.js';
import { NOTHING_DIFFERS, ownRollback } from './decisions.js';
import type { Release } from '../rollout/release.js';
import { awaitVerdict } from '../rollout/await-verdicts.js';
import type { Rollout } from '../rollout/rollout.js';
import type { WritingRun } from '../session/session.js';
import { followReturn } from './native.js';
import { rollBack } from './roll-back.js';
import { settingsToUndo } from './restore-settings.js';

const WORTH_FOLLOWING: WayBack[] = ['expected', 'under-way', 'done', 'failed'];
const OUTDATED_MS = 3000;

/** Takes the release back if that was asked for, and otherwise follows any rollback that AWS began by itself. */
export async function settle(run: WritingRun, release: Release): Promise<void> {
  const cancelled = release.rollouts.some(({ ending }) => ending?.state === 'cancelled');
  const goBack = release.haltedBy !== undefined || (cancelled && run.request.rollbackOn.includes('cancel'));

  async function takeBack(rollout: Rollout): Promise<void> {
    rollout.rollback = await unlessCancelled(rollBack(run, release, rollout));
    // Its deployment goes on and brings nothing new, so it is owed a verdict of its own.
    if (rollout.rollback === NOTHING_DIFFERS && rollout.ending?.state === 'halted') {
      rollout.ending = undefined;
      await awaitVerdict(run, rollout);
    }
    if (rollout.follower && run.pastCancel.signal.aborted) {
      rollout.rollback ??= ownRollback(
        'failed',
        'The run was cancelled before a rollback could be confirmed.',
      );
    }
  }

  await Promise.all(
    release.rollouts.map((rollout) => (goBack ? takeBack(rollout) : unlessCancelled(observe(run, rollout)))),
  );
}

/** Writes nothing. It learns what runs now, and how the user can go back. */
async function observe(run: WritingRun, rollout: Rollout): Promise<void> {
  const { follower, ending, controller, plan } = rollout;
  if (!follower || !ending || !['failed', 'timed-out', 'cancelled'].includes(ending.state)) return;
  // Other services may have kept the run waiting since this one's verdict.
  const outdated = run.clock.now() - follower.seenAt > OUTDATED_MS && ending.state !== 'cancelled';
  const latest = outdated ? (await attempt(follower.look(run, run.brief))).value : undefined;
  if (latest && latest.state !== 'progressing') {
    rollout.latest = latest;
  }
  const failure = [latest, ending].find((verdict) => verdict?.state === 'failed');

  if (failure && WORTH_FOLLOWING.includes(failure.back)) {
    rollout.rollback = (await followReturn(run, rollout, follower, controller.name)).rollback;
    const kept = Object.keys(keepingTasks(settingsToUndo(rollout).undo));
    if (rollout.rollback && kept.length > 0) {
      run.note(
        'warning',
        `${plan.name} keeps this run's ${series(kept)}. Only "rollback-on" takes settings back too.`,
      );
    }
  }
  const stillUnderWay = !rollout.rollback && !rollout.latest && (!failure || failure.kind === 'tasks');
  if (stillUnderWay && !follower.followed.adopted) {
    rollout.stopCommand = await controller.stopCommand(run.pastCancel, follower.followed);
  }
}
