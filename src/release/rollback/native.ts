import { attempt, unlessCancelled } from '../../model/errors.js';
import { shortName } from '../../model/names.js';
import type { Rollback } from '../../model/report.js';
import { duration, quoted } from '../../model/words.js';
import { compareImages } from '../outcome/outcome.js';
import { rollbackWaitMs } from '../controllers/bake-time.js';
import { counts } from '../controllers/ecs/stages.js';
import { primaryOf, primaryTaskSetOf, revisionOf } from '../../model/service.js';
import { STOOD_ASIDE, takenOver } from './decisions.js';
import { imagesOfTasks } from '../session/running-images.js';
import type { Follower } from '../rollout/tracker.js';
import type { Rollout } from '../rollout/rollout.js';
import type { WritingRun } from '../session/session.js';

/** ECS takes up to 50 s from the last failed task to its verdict. */
const LONGEST_EXPECTED_MS = 90_000;

export interface Return {
  /** Absent when no rollback came after all. */
  rollback?: Rollback;
  /** Whether AWS has finished, well or not, and nobody else has taken over. */
  settled: boolean;
}

/** Follows a rollback that ECS or CodeDeploy carries out, to its end. */
export async function followReturn(
  run: WritingRun,
  rollout: Rollout,
  follower: Follower,
  by: Rollback['by'],
): Promise<Return> {
  const result = await rollout.timeline.during('rolling back', () =>
    unlessCancelled(poll(run, rollout, follower, by)),
  );
  return result ?? unfinished(by, 'The run was cancelled, and AWS carries on with the rollback.');
}

function unfinished(by: Rollback['by'], detail: string): Return {
  return { rollback: { by, status: 'started', detail }, settled: false };
}

async function poll(
  run: WritingRun,
  rollout: Rollout,
  follower: Follower,
  by: Rollback['by'],
): Promise<Return> {
  const { poller, narrator, ending } = rollout;
  const began = run.clock.now();
  let begun = by === 'ecs-rollout' || (ending?.state === 'failed' && ending.back === 'under-way');
  for (;;) {
    await poller.tick();
    const waited = run.clock.now() - began;
    const { value: verdict, error } = await attempt(follower.look(run, run.glance));
    if (error && !error.passing) {
      return unfinished(by, `The rollback could not be followed. ${error.message}`);
    }
    if (error) poller.slowDown();
    if (verdict && takenOver(verdict)) return { rollback: STOOD_ASIDE, settled: false };
    // A request to roll back can lose the race with the deployment's own success.
    if (verdict?.state === 'succeeded') return { settled: true };

    const back = verdict?.state === 'failed' ? verdict.back : undefined;
    if (back === 'done' || back === 'untouched') {
      return { rollback: await confirm(run, rollout, follower, by, waited), settled: true };
    }
    if (verdict?.state === 'failed' && (back === 'failed' || verdict.kind === 'service-deleted')) {
      const detail = `The rollback failed: ${follower.snapshot?.record?.statusReason ?? verdict.reason}`;
      return { rollback: { by, status: 'failed', detail }, settled: true };
    }
    if (back === 'under-way') {
      if (!begun) narrator.milestone(`${rollout.controller.title} is rolling back`);
      begun = true;
      showProgress(rollout, follower);
    }
    if (verdict && waited >= LONGEST_EXPECTED_MS && (!begun || back === 'none' || back === 'expected')) {
      return { settled: true };
    }
    if (waited >= rollbackWaitMs(run.request.waitMs)) {
      return unfinished(by, `The rollback had not finished after ${duration(waited)}, and goes on.`);
    }
    narrator.heartbeat(begun ? 'the rollback to finish' : 'AWS to start its rollback');
  }
}

function showProgress({ narrator }: Rollout, { service, followed }: Follower): void {
  const restored = primaryOf(service);
  if (!restored || restored.id === followed.id) return;
  const status = counts(restored, service.desiredCount);
  narrator.status({ revision: shortName(restored.taskDefinition), stage: 'rolling back', status });
}

/** That a native rollback restores the old digests follows from AWS's documentation, but is worth a look. */
async function confirm(
  run: WritingRun,
  rollout: Rollout,
  { service }: Follower,
  by: Rollback['by'],
  waited: number,
): Promise<Rollback> {
  const revision = shortName(revisionOf(service));
  const serving = primaryTaskSetOf(service) ?? primaryOf(service);
  rollout.images = await imagesOfTasks(run, run.brief, service, serving?.id);
  const moved = compareImages(rollout.plan.baseline.images, rollout.images)
    .filter(({ changed }) => changed)
    .map(({ container }) => container);
  if (moved.length > 0) {
    return {
      by,
      status: 'partial',
      detail: `The service is on ${revision} again, but ${quoted(moved)} does not run the image that it ran before.`,
    };
  }
  rollout.narrator.milestone(`${revision} is back`);
  return { by, status: 'completed', detail: `${revision} is back, after ${duration(waited)}.` };
}
