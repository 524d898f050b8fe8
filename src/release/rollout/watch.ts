import { shortName } from '../../model/names.js';
import type { WaitSettings } from '../../model/request.js';
import { STALE, type Ending, type Progressing } from '../../model/verdict.js';
import { breakerRollsBackAt } from '../diagnosis/failure-count.js';
import { poll } from '../session/poll.js';
import type { Session } from '../session/session.js';
import { ROLLING_BACK } from '../session/timeline.js';
import { FailureLimit } from './failure-limit.js';
import { warnOfFailures } from './failure-warning.js';
import type { ServiceContext } from './rollout.js';
import type { Tracker } from './tracker.js';

interface WatchOptions {
  wait: WaitSettings;
  halt?: AbortSignal;
  /** Shows the whole wait as a rollback on the timeline, in place of the deployment's own stages. */
  rollback?: boolean;
}

/** Polls one deployment until it has a verdict, or the run has a reason to stop waiting. */
export async function watch(
  session: Session,
  context: ServiceContext,
  tracker: Tracker,
  { wait, halt, rollback }: WatchOptions,
): Promise<Ending> {
  const { plan, log, timeline, pollEveryMs } = context;
  const options = { intervalMs: pollEveryMs, timeoutMs: wait.timeoutMs + plan.extraWaitMs, log, halt };
  const limit = new FailureLimit(tracker, wait.maxFailedTasks);
  const result = await timeline.during(rollback ? ROLLING_BACK : { label: STALE.label }, () =>
    poll<Ending>(session, options, async (read) => {
      const verdict = await tracker.poll(session, read);
      if (verdict.state !== 'progressing') return { done: verdict };
      if (verdict.stale) return undefined;
      const { stage, label, status, pause, waitingFor } = verdict;
      log.status({ revision: shortName(tracker.revision), label, status });
      if (!rollback) timeline.enter({ label });
      if (pause) log.pause(pause);
      const done = await endsEarly(session, context, tracker, verdict, { until: wait.until, limit });
      return done ? { done } : { waitingFor, stage };
    }),
  );
  const ending = result.state === 'done' ? result.value : result;
  if (ending.state === 'succeeded' || ending.state === 'serving') {
    await warnOfFailures(session, plan.name, tracker);
  }
  const leftToBreaker =
    ending.state === 'timed-out' ||
    (ending.state === 'failed' && ending.kind === 'tasks' && ending.rollback === 'none');
  return leftToBreaker
    ? { ...ending, breakerAt: breakerRollsBackAt(tracker.service, tracker.ref.id) }
    : ending;
}

/** Any reason not to wait for the deployment's own end. */
async function endsEarly(
  session: Session,
  { plan }: ServiceContext,
  tracker: Tracker,
  { pause, serving, stage }: Progressing,
  { until, limit }: Pick<WaitSettings, 'until'> & { limit: FailureLimit },
): Promise<Ending | undefined> {
  const { ref, service, stopped } = tracker;
  // To know that it is serving, the running tasks are listed and then described.
  const scanned = await tracker.scanIfDue(session, until === 'serving' ? 2 * (service.runningCount ?? 0) : 0);
  if (scanned && stopped.error?.transient) session.poller.slowDown();
  const failure = await limit.check(session, scanned);
  if (failure) return failure;
  if (until === 'paused' && pause) return { state: 'paused', pause };
  if (until !== 'serving') return undefined;
  const tasksDenied = stopped.denied ? stopped.error?.summary : undefined;
  const facts = { ref, service, plan, stage, lastScaledInAt: stopped.lastScaledInAt, tasksDenied };
  return serving || (scanned && (await plan.controller.observer.isServing(session, facts)))
    ? { state: 'serving' }
    : undefined;
}
