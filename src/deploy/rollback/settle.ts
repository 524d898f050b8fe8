import { attempt, unlessCancelled } from '../../model/errors.js';
import type { Rollback } from '../../model/report.js';
import type { Verdict } from '../../model/verdict.js';
import { series } from '../../model/words.js';
import { isEmpty, keepingTasks, onlyChanged, replacingTasks, undoSettings } from '../../rules/settings.js';
import type { Release } from '../release.js';
import type { Follower } from '../rollout/follower.js';
import { lastSeen, type Rollout } from '../rollout/rollout.js';
import type { WritingRun } from '../run.js';
import { followReturn } from './follow-return.js';
import { STOOD_ASIDE, takenOver } from './fresh-verdict.js';
import { redeployBaseline } from './redeploy.js';

/** Takes the release back if that was asked for, and otherwise follows any rollback that AWS began by itself. */
export async function settle(run: WritingRun, release: Release): Promise<void> {
  const { rollbackOn } = run.request;
  const cancelled = release.rollouts.some(({ ending }) => ending?.state === 'cancelled');
  const goBack = release.haltedBy !== undefined || (cancelled && rollbackOn.includes('cancel'));
  await Promise.all(
    release.rollouts.map(async (rollout) => {
      if (goBack)
        rollout.rollback =
          (await unlessCancelled(rollBack(run, release, rollout))) ?? outOfTime(run, rollout);
      else await unlessCancelled(observe(run, rollout));
    }),
  );
}

function outOfTime(run: WritingRun, { follower }: Rollout): Rollback | undefined {
  if (!follower || !run.pastCancel.signal.aborted) return undefined;
  return {
    by: 'ecs-rollout',
    status: 'failed',
    detail: 'The run was cancelled before a rollback could be confirmed.',
  };
}

/** Writes nothing. It learns what runs now, and how the user can go back. */
async function observe(run: WritingRun, rollout: Rollout): Promise<void> {
  const { follower, ending, controller } = rollout;
  if (!follower || !ending || !['failed', 'timed-out', 'cancelled'].includes(ending.state)) return;
  // Other services may have kept the run waiting since this one's verdict.
  const outdated = run.clock.now() - follower.seenAt > 3000 && ending.state !== 'cancelled';
  const latest = outdated ? (await attempt(follower.look(run, run.brief))).value : undefined;
  const failure = [latest, ending].find((verdict) => verdict?.state === 'failed');
  if (failure && ['expected', 'under-way', 'done', 'failed'].includes(failure.back)) {
    rollout.rollback = (await followReturn(run, rollout, follower, controller.name)).rollback;
    const changed = Object.keys(
      keepingTasks(undoSettings(rollout.baseline.service, rollout.plan.settings, follower.service).undo),
    );
    if (rollout.rollback && changed.length > 0) {
      run.note(
        'warning',
        `${rollout.plan.name} keeps this run's ${series(changed)}. Only "rollback-on" takes settings back too.`,
      );
    }
  }
  const underWay = !(failure?.kind === 'deployment' || failure?.kind === 'service-deleted');
  if (!rollout.rollback && underWay && !follower.followed.adopted) {
    rollout.stopCommand = await controller.stopCommand(run.pastCancel, follower.followed);
  }
}

async function rollBack(run: WritingRun, release: Release, rollout: Rollout): Promise<Rollback | undefined> {
  const { follower, controller, narrator, ending } = rollout;
  const late = run.pastCancel;
  if (ending?.state === 'not-started' && ending.mayHaveLanded) {
    return {
      by: 'ecs-rollout',
      status: 'impossible',
      detail: 'It is not known which deployment, if any, this run started.',
    };
  }
  if (!follower) return onlySettings(late, rollout);

  // A stale read will do here: the platform's own rollback can only ever stop our own deployment.
  const { value: verdict, error } = await attempt(follower.look(late, late.read));
  if (error)
    return { by: 'ecs-rollout', status: 'failed', detail: `The service could not be read. ${error.message}` };
  if (ending?.state === 'superseded' || takenOver(verdict)) return STOOD_ASIDE;
  if (verdict.state === 'failed' && verdict.kind === 'service-deleted') return undefined;
  if (follower.followed.adopted) return onlySettings(late, rollout);

  const stopped = verdict.state === 'progressing' && (await controller.stop(late, follower.followed));
  if (stopped) narrator.milestone(`asked ${controller.title} to roll ${follower.revision} back`);
  if (stopped || isReturning(verdict)) {
    const native = await returnNatively(run, rollout, follower, stopped ? 'ecs-rollout' : controller.name);
    if (native) return native;
  }
  const rollback = await redeployBaseline(run, release, rollout, follower);
  // Settings go back with the deployment. Where none was made, they still can.
  return rollout.returning || rollback === STOOD_ASIDE
    ? rollback
    : withTrouble(rollback, await restoreSettings(late, rollout));
}

function isReturning(verdict: Verdict): boolean {
  return verdict.state === 'failed' && ['expected', 'under-way', 'done', 'untouched'].includes(verdict.back);
}

/** Undefined when the platform's own rollback leaves something for a new deployment to put right. */
async function returnNatively(
  run: WritingRun,
  rollout: Rollout,
  follower: Follower,
  by: Rollback['by'],
): Promise<Rollback | undefined> {
  // A service revision holds no count, placement or deployment configuration, so those do not come back with it.
  const trouble = await restoreSettings(run.pastCancel, rollout);
  const { rollback, settled } = await followReturn(run, rollout, follower, by);
  if (!settled) return rollback;
  const { undo } = undoSettings(rollout.baseline.service, rollout.plan.settings, follower.service);
  if (rollback?.status !== 'completed' || !isEmpty(replacingTasks(undo))) return undefined;
  return withTrouble(rollback, trouble);
}

function withTrouble(rollback: Rollback, trouble: string | undefined): Rollback {
  if (!trouble) return rollback;
  const status = rollback.status === 'completed' ? 'partial' : rollback.status;
  return { ...rollback, status, detail: `${rollback.detail} ${trouble}` };
}

/** For a service that got no deployment from this run. */
async function onlySettings(run: WritingRun, rollout: Rollout): Promise<Rollback | undefined> {
  if (
    !rollout.controller.updated ||
    isEmpty(keepingTasks(onlyChanged(rollout.baseline.service, rollout.plan.settings)))
  )
    return undefined;
  const trouble = await restoreSettings(run, rollout);
  return {
    by: 'ecs-rollout',
    status: trouble ? 'failed' : 'completed',
    detail: trouble ?? 'Its settings are back as they were.',
  };
}

/** Takes back the settings that need no deployment. Returns what stood in the way, if anything did. */
async function restoreSettings(run: WritingRun, rollout: Rollout): Promise<string | undefined> {
  const { undo, stuck } = undoSettings(rollout.baseline.service, rollout.plan.settings, lastSeen(rollout));
  const update = keepingTasks(undo);
  if (!isEmpty(update)) {
    const names = series(Object.keys(update));
    const { error } = await attempt(run.write.updateService({ service: rollout.plan.name, ...update }));
    if (error) return `${names} could not be set back. ${error.message}`;
    rollout.narrator.milestone(`set ${names} back`);
  }
  return stuck.length > 0 ? `ECS has no way to unset ${series(stuck)}.` : undefined;
}
