import { shortName } from '../../common/names.js';
import { duration } from '../../common/words.js';
import type { Cause, Rollback } from '../../model/report.js';
import { primaryGroupOf, revisionOf } from '../../model/service.js';
import type { Ending, Failed, Verdict } from '../../model/verdict.js';
import { Monitor } from '../monitor/monitor.js';
import { follow } from '../rollout/follow.js';
import type { RollbackResult } from '../rollout/rollout.js';
import { poll, type Check } from '../session/poll.js';
import { imagesAmong, imagesOfTasks } from '../session/running-images.js';
import type { Session } from '../session/session.js';
import { ROLLING_BACK } from '../session/timeline.js';
import { movedImages, rollbackWait, TAKEN_OVER, takenOver, type Undo } from './result.js';

/** ECS usually takes up to 50 s from the last failed task to its verdict. */
const LONGEST_EXPECTED_MS = 90_000;

/** `isFinal` is set when a further deployment could do no better: the rollback still runs, or the old version itself fails. */
export type NativeEnd = RollbackResult & { isFinal?: boolean };

/** Follows a rollback that ECS or CodeDeploy carries out, to its end. Undefined when none came after all. */
export async function followNativeRollback(
  session: Session,
  undo: Undo,
  by: Rollback['by'],
  hasBegun: boolean,
): Promise<NativeEnd | undefined> {
  const { plan, log, monitor } = undo;
  const as = (status: Rollback['status'], detail: string) => ({ rollback: { by, status, detail } });
  if (!plan.wait.enabled) return { ...as('started', 'It was not waited for.'), isFinal: true };
  let begun = hasBegun;
  let restored: Monitor | undefined;

  /** The deployment that ECS returns to has to start tasks like any other, and can fail like any other. */
  async function findRestored(): Promise<Monitor | undefined> {
    const found = await plan.controller.observer.current(session, monitor.service);
    if (found?.ref.kind !== 'restored') return undefined;
    return new Monitor(session, undo, found, (await session.revision(found.revision)).value?.definition);
  }

  async function checkRestored(polling: Session): Promise<Verdict | undefined> {
    restored ??= await findRestored();
    const own = await restored?.check(polling);
    if (restored && own?.state === 'progressing' && !own.stale) {
      log.status({ revision: shortName(restored.revision), label: ROLLING_BACK.label, status: own.status });
    }
    return own;
  }

  async function explain(ending: Ending): Promise<Cause | undefined> {
    if (!restored) return undefined;
    return (await follow(session, { ...undo, monitor: restored, revision: restored.revision, ending })).cause;
  }

  async function failed(failure: Failed): Promise<NativeEnd> {
    const cause = await explain(failure);
    const pulled = await imagesAmong(
      session.hurried,
      restored?.stopped.ofKind('failed', 'failed-late').map(({ task }) => task) ?? [],
    );
    const isOldVersion = cause !== undefined && plan.restoreTo?.native === true && !movedImages(plan, pulled);
    return {
      ...as('failed', `The rollback failed: ${cause?.why ?? failure.rollbackReason ?? failure.reason}`),
      cause,
      isFinal: isOldVersion,
    };
  }

  async function check(polling: Session, waitedMs: number): Promise<Check<NativeEnd | undefined>> {
    // The two monitors poll together, so that they share one read of the service.
    const [verdict, early] = await Promise.all([monitor.poll(polling), restored && checkRestored(polling)]);
    if (takenOver(verdict)) return { done: { ...TAKEN_OVER, isFinal: true } };
    // A request to roll back can lose the race with the deployment's own success.
    if (verdict.state === 'succeeded') return { done: undefined };

    const state = verdict.state === 'failed' ? verdict.rollback : undefined;
    if (verdict.state === 'failed' && (state === 'failed' || verdict.kind === 'service-deleted')) {
      return { done: await failed(verdict) };
    }
    if (state === 'in-progress' && !begun) log.milestone(`${plan.controller.title} is rolling back`);
    begun ||= state === 'in-progress' || state === 'done';
    const own = early ?? (begun ? await checkRestored(polling) : undefined);
    if (own?.state === 'failed' && own.kind === 'tasks') return { done: await failed(own) };
    if (state === 'not-needed' || (state === 'done' && own?.state !== 'progressing')) {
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
  { plan, log, monitor: { service } }: Undo,
  by: Rollback['by'],
  waitedMs: number,
): Promise<NativeEnd> {
  const { restoreTo, controller, mayRollBack, action } = plan;
  const revision = shortName(revisionOf(service));
  const images = await imagesOfTasks(session, service, primaryGroupOf(service)?.id);
  const moved = movedImages(plan, images);
  const as = (status: Rollback['status'], detail: string) => ({ images, rollback: { by, status, detail } });
  if (restoreTo && !restoreTo.native && (moved ?? revisionOf(service) !== restoreTo.revisionArn)) {
    const detail = `${controller.title}'s own rollback went to ${revision}, the last version that completed, and not to ${restoreTo.name}.`;
    if (action !== 'rollback') session.note('warning', `${plan.name}: ${detail}`);
    return as(mayRollBack || action === 'rollback' ? 'partial' : 'completed', detail);
  }
  if (!restoreTo && mayRollBack) {
    return as('partial', `${controller.title}'s own rollback went to ${revision}, which had never served.`);
  }
  if (moved) return as('partial', `The service is on ${revision} again, but ${moved}`);
  // After a restart, the old and the new deployment have the same revision, so the text names the deployment.
  const restarted = action === 'deploy' && revision === shortName(plan.target.revision);
  const back = `${restarted ? 'The earlier deployment of ' : ''}${revision} is back`;
  log.milestone(back.replace(/^The /, 'the '));
  return as('completed', `${back}, after ${duration(waitedMs)}.`);
}
