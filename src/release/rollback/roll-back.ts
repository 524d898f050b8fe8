import { attempt } from '../../model/errors.js';
import type { Rollback } from '../../model/report.js';
import type { WayBack } from '../../model/verdict.js';
import { isEmpty, keepingTasks, replacingTasks } from '../changes/service-settings.js';
import { ownRollback, STOOD_ASIDE, takenOver, withCaveat } from './decisions.js';
import type { Release } from '../rollout/release.js';
import type { Follower } from '../rollout/tracker.js';
import type { Rollout } from '../rollout/rollout.js';
import type { WritingRun } from '../session/session.js';
import { followReturn } from './native.js';
import { redeployBaseline } from './redeploy.js';
import { restoreSettings, settingsToUndo } from './restore-settings.js';

const RETURNS_BY_ITSELF: WayBack[] = ['expected', 'under-way', 'done', 'untouched'];

/** Takes one service back: by the platform's own rollback where that works, and otherwise by a deployment. */
export async function rollBack(
  run: WritingRun,
  release: Release,
  rollout: Rollout,
): Promise<Rollback | undefined> {
  const { follower, controller, narrator, ending } = rollout;
  const late = run.pastCancel;
  if (ending && 'mayHaveLanded' in ending && ending.mayHaveLanded) {
    return ownRollback('impossible', 'It is not known which deployment, if any, this run started.');
  }
  if (!follower) return onlySettings(late, rollout);

  // A stale read will do here: the platform's own rollback can only ever stop our own deployment.
  const { value: verdict, error } = await attempt(follower.look(late, late.read));
  if (error) return ownRollback('failed', `The service could not be read. ${error.message}`);
  if (ending?.state === 'superseded' || takenOver(verdict)) return STOOD_ASIDE;
  if (verdict.state === 'failed' && verdict.kind === 'service-deleted') return undefined;
  if (follower.followed.adopted) return onlySettings(late, rollout);

  const stopped = verdict.state === 'progressing' && (await controller.stop(late, follower.followed));
  if (stopped) narrator.milestone(`asked ${controller.title} to roll ${follower.revision} back`);
  if (stopped || (verdict.state === 'failed' && RETURNS_BY_ITSELF.includes(verdict.back))) {
    const native = await returnNatively(run, rollout, follower, stopped ? 'ecs-rollout' : controller.name);
    if (native) return native;
  }
  const rollback = await redeployBaseline(run, release, rollout, follower);
  // Settings go back with the deployment. Where none was made, they still can.
  if (rollout.returning || rollback === STOOD_ASIDE) return rollback;
  return withCaveat(rollback, await restoreSettings(late, rollout));
}

/** Undefined when the platform's own rollback leaves something for a new deployment to put right. */
async function returnNatively(
  run: WritingRun,
  rollout: Rollout,
  follower: Follower,
  by: Rollback['by'],
): Promise<Rollback | undefined> {
  // A service revision holds no count, placement or deployment configuration, so those do not come back with it.
  const caveat = await restoreSettings(run.pastCancel, rollout);
  const { rollback, settled } = await followReturn(run, rollout, follower, by);
  const whole = rollback?.status === 'completed' && isEmpty(replacingTasks(settingsToUndo(rollout).undo));
  return rollback && (whole || !settled) ? withCaveat(rollback, caveat) : undefined;
}

/** For a service that got no deployment from this run. */
async function onlySettings(run: WritingRun, rollout: Rollout): Promise<Rollback | undefined> {
  if (!rollout.controller.updated || isEmpty(keepingTasks(settingsToUndo(rollout).undo))) return undefined;
  const trouble = await restoreSettings(run, rollout);
  return trouble
    ? ownRollback('failed', trouble)
    : ownRollback('completed', 'Its settings are back as they were.');
}
