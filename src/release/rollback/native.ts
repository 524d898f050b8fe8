import { shortName } from '../../common/names.js';
import { duration } from '../../common/words.js';
import { describeVersion } from '../../model/history.js';
import type { Reader } from '../../model/ports.js';
import type { Cause, Rollback } from '../../model/report.js';
import { primaryGroupOf, revisionOf, taskCounts } from '../../model/service.js';
import type { Ending, Failed } from '../../model/verdict.js';
import { FailureLimit } from '../monitor/failure-limit.js';
import { Tracker } from '../monitor/tracker.js';
import { follow } from '../rollout/follow.js';
import type { RollbackResult } from '../rollout/rollout.js';
import { poll, type Check } from '../session/poll.js';
import { imagesAmong, imagesOfTasks } from '../session/running-images.js';
import type { Session } from '../session/session.js';
import { ROLLING_BACK } from '../session/timeline.js';
import { movedImages, rollbackWait, TAKEN_OVER, takenOver, type Undo } from './result.js';

/** ECS usually takes up to 50 s from the last failed task to its verdict. */
const LONGEST_EXPECTED_MS = 90_000;

/** `isFinal` when a deployment of ours could do no better: the rollback still runs, or the old version itself fails. */
export type NativeEnd = RollbackResult & { isFinal?: boolean };

/** Follows a rollback that ECS or CodeDeploy carries out, to its end. Undefined when none came after all. */
export async function followNativeRollback(
  session: Session,
  undo: Undo,
  by: Rollback['by'],
  hasBegun: boolean,
): Promise<NativeEnd | undefined> {
  const { plan, log, tracker } = undo;
  const as = (status: Rollback['status'], detail: string) => ({ rollback: { by, status, detail } });
  if (!plan.wait.enabled) return { ...as('started', 'It was not waited for.'), isFinal: true };
  let begun = hasBegun;
  let restored: { tracker: Tracker; limit: FailureLimit } | undefined;

  /** The deployment that ECS returns to has to start tasks like any other, and can fail like any other. */
  async function restoredFails(): Promise<NativeEnd | undefined> {
    const found = restored ? undefined : await plan.controller.observer.current(session, tracker.service);
    if (found?.ref.kind === 'restored') {
      const own = new Tracker(
        session,
        undo,
        found,
        (await session.revision(found.revision)).value?.definition,
      );
      restored = { tracker: own, limit: new FailureLimit(own, plan.wait.maxFailedTasks) };
    }
    if (!restored) return undefined;
    restored.tracker.see(tracker);
    const status = taskCounts(restored.tracker.group ?? {}, tracker.service.desiredCount);
    log.status({ revision: shortName(restored.tracker.revision), label: ROLLING_BACK.label, status });
    const failure = await restored.limit.check(session, await restored.tracker.scanIfDue(session));
    return failure && failed(failure);
  }

  async function explain(ending: Ending): Promise<Cause | undefined> {
    if (!restored) return undefined;
    return (
      await follow(session, {
        ...undo,
        tracker: restored.tracker,
        revision: restored.tracker.revision,
        ending,
      })
    ).cause;
  }

  async function failed(failure: Failed): Promise<NativeEnd> {
    const cause = await explain(failure);
    const pulled = await imagesAmong(
      session,
      restored?.tracker.stopped.ofKind('failed').map(({ task }) => task) ?? [],
    );
    const isOldVersion = cause !== undefined && plan.restoreTo?.native === true && !movedImages(plan, pulled);
    return {
      ...as('failed', `The rollback failed: ${cause?.why ?? failure.rollbackReason ?? failure.reason}`),
      cause,
      isFinal: isOldVersion,
    };
  }

  async function check(read: Reader, waitedMs: number): Promise<Check<NativeEnd | undefined>> {
    const verdict = await tracker.poll(session, read);
    if (takenOver(verdict)) return { done: { ...TAKEN_OVER, isFinal: true } };
    // A request to roll back can lose the race with the deployment's own success.
    if (verdict.state === 'succeeded') return { done: undefined };

    const state = verdict.state === 'failed' ? verdict.rollback : undefined;
    if (verdict.state === 'failed' && (state === 'failed' || verdict.kind === 'service-deleted')) {
      return { done: await failed(verdict) };
    }
    if (state === 'in-progress' && !begun) log.milestone(`${plan.controller.title} is rolling back`);
    if (state === 'in-progress' || state === 'done') {
      begun = true;
      const done = await restoredFails();
      if (done) return { done };
    }
    if (
      state === 'not-needed' ||
      (state === 'done' && !(await restored?.tracker.probation.pending(session)))
    ) {
      return { done: await confirm(session, undo, by, waitedMs) };
    }
    if (waitedMs >= LONGEST_EXPECTED_MS && (!begun || state === 'none' || state === 'expected')) {
      return { done: undefined };
    }
    return { waitingFor: begun ? 'the rollback to finish' : 'AWS to start its rollback' };
  }

  const options = { intervalMs: undo.pollEveryMs, timeoutMs: rollbackWait(plan).timeoutMs, log };
  const result = await undo.timeline.during(ROLLING_BACK, () => poll(session, options, check));
  if (result.state === 'done') return result.value;
  const detail =
    result.state === 'lost-sight'
      ? `The rollback could not be followed. ${result.message}`
      : result.state === 'timed-out'
        ? `The rollback had not finished after ${duration(result.waitedMs)}, and goes on.`
        : 'The run was cancelled, and AWS carries on with the rollback.';
  const cause = result.state === 'timed-out' ? await explain(result) : undefined;
  return { ...as('started', detail), cause: cause?.code === 'timeout' ? undefined : cause, isFinal: true };
}

/** AWS's documentation only implies that its own rollback restores the old digests, so they are checked. */
async function confirm(
  session: Session,
  { plan, log, tracker: { service } }: Undo,
  by: Rollback['by'],
  waitedMs: number,
): Promise<NativeEnd> {
  const { restoreTo, controller, mayRollBack, action } = plan;
  const revision = shortName(revisionOf(service));
  const images = await imagesOfTasks(session, session.quick, service, primaryGroupOf(service)?.id);
  const moved = movedImages(plan, images);
  const as = (status: Rollback['status'], detail: string) => ({ images, rollback: { by, status, detail } });
  if (restoreTo && !restoreTo.native && (moved ?? revisionOf(service) !== restoreTo.revisionArn)) {
    const detail = `${controller.title}'s own rollback went to ${revision}, the last version that completed, and not to ${describeVersion(restoreTo)}.`;
    if (action !== 'rollback') session.note('warning', `${plan.name}: ${detail}`);
    return as(mayRollBack || action === 'rollback' ? 'partial' : 'completed', detail);
  }
  if (!restoreTo && mayRollBack) {
    return as('partial', `${controller.title}'s own rollback went to ${revision}, which had never served.`);
  }
  if (moved) return as('partial', `The service is on ${revision} again, but ${moved}`);
  // After a restart both have one revision, and only the deployment tells them apart.
  const restarted = action === 'deploy' && revision === shortName(plan.target.revision);
  const back = `${restarted ? 'The earlier deployment of ' : ''}${revision} is back`;
  log.milestone(back.replace(/^The /, 'the '));
  return as('completed', `${back}, after ${duration(waitedMs)}.`);
}
