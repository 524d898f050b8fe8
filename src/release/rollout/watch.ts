import { attempt, unlessCancelled } from '../../model/errors.js';
import type { WaitGoal } from '../../model/request.js';
import type { Ending, Progressing } from '../../model/verdict.js';
import { FIRST_STAGE, STALE } from '../controllers/ecs/stages.js';
import { tooManyFailures } from '../diagnosis/task-failures.js';
import type { WritingRun } from '../session/session.js';
import type { Follower } from './tracker.js';
import type { Rollout } from './rollout.js';
import { servesByItsTasks } from './serving.js';

export interface Watch {
  goal: WaitGoal;
  waitMs: number;
  /** The service whose failure ends this wait, once there is one. */
  haltedBy?: () => string | undefined;
  /** Shown on the timeline in place of the deployment's own stages. */
  stage?: string;
}

/** Follows one deployment until it has a verdict, or the run has a reason to stop waiting. */
export async function watch(
  run: WritingRun,
  rollout: Rollout,
  follower: Follower,
  options: Watch,
): Promise<Ending> {
  rollout.timeline.enter(options.stage ?? FIRST_STAGE);
  const ending = await unlessCancelled(pollUntilEnd(run, rollout, follower, options));
  rollout.timeline.close();
  return ending ?? { state: 'cancelled' };
}

async function pollUntilEnd(
  run: WritingRun,
  rollout: Rollout,
  follower: Follower,
  options: Watch,
): Promise<Ending> {
  const { poller, narrator } = rollout;
  const began = run.clock.now();
  let awaited: { waitingFor: string; stage?: string } = { waitingFor: STALE.waitingFor };
  for (;;) {
    await poller.tick();
    const waitedMs = run.clock.now() - began;
    // The last look decides between green and red, so it is worth a retry.
    const last = waitedMs >= options.waitMs;
    const { value: verdict, error } = await attempt(follower.look(run, last ? run.brief : run.glance));
    if (error) {
      if (!error.passing) return { state: 'lost-sight', message: error.message };
      poller.slowDown();
      awaited = {
        waitingFor: `AWS to answer ${error.action} (${error.fault === 'throttled' ? 'it is throttled' : 'no reply'})`,
      };
    } else if (verdict.state !== 'progressing') {
      return verdict;
    } else if (!verdict.stale) {
      awaited = { waitingFor: verdict.waitingFor, stage: verdict.stage };
      const early = await whileProgressing(run, rollout, follower, verdict, options);
      if (early) return early;
    }
    const by = options.haltedBy?.();
    if (by) return { state: 'halted', by };
    if (last) return { state: 'timed-out', waitedMs, ...awaited };
    narrator.heartbeat(awaited.waitingFor);
  }
}

/** Tells of the progress, and finds any reason not to wait for the deployment's own end. */
async function whileProgressing(
  run: WritingRun,
  rollout: Rollout,
  follower: Follower,
  progress: Progressing,
  { goal, stage }: Watch,
): Promise<Ending | undefined> {
  const { narrator, timeline, poller } = rollout;
  const { followed, stopped, revision } = follower;
  narrator.status({ revision, stage: progress.stage, status: progress.status });
  timeline.enter(stage ?? progress.stage);
  if (progress.pause) narrator.pause(progress.pause);

  const scanned = await follower.scanIfDue();
  if (scanned && stopped.trouble && !stopped.denied) poller.slowDown();
  const failed = tooManyFailures(followed, follower.service, stopped.count, run.request.maxFailedTasks);
  // ECS's own count can be ahead of our scans, and the log should show the tasks before the verdict.
  if (failed && !scanned) await follower.scan(run.glance);
  if (failed) return failed;
  if (goal === 'paused' && progress.pause) return { state: 'paused', pause: progress.pause };
  if (goal !== 'serving' || followed.adopted) return undefined;
  return progress.serving || (scanned && (await servesByItsTasks(run, rollout, follower, progress)))
    ? { state: 'serving' }
    : undefined;
}
