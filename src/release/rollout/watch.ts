import { shortName } from '../../common/names.js';
import type { Verification, WaitSettings } from '../../model/request.js';
import { completesEarly } from '../../model/service.js';
import type { Ending, Progressing } from '../../model/verdict.js';
import { breakerRollsBackAt } from '../diagnosis/failure-count.js';
import { FailureLimit } from '../monitor/failure-limit.js';
import { warnOfFailures } from '../monitor/failure-warning.js';
import { HoldUp } from '../monitor/hold-up.js';
import type { Tracker } from '../monitor/tracker.js';
import { poll } from '../session/poll.js';
import type { Session } from '../session/session.js';
import { ROLLING_BACK } from '../session/timeline.js';
import type { ServiceContext } from './rollout.js';
import { isLive, verify } from './verify.js';

interface WatchOptions {
  wait: WaitSettings;
  halt?: AbortSignal;
  /** Shows the whole wait as a rollback on the timeline, in place of the deployment's own stages. */
  rollback?: boolean;
}

/** One phase of the wait. Verifying divides it in two, and has time of its own. */
interface WaitPhase extends WatchOptions {
  endsAtServing: boolean;
  spentMs?: number;
}

/** Follows one deployment until it has a verdict, or the run has a reason to stop waiting. */
export async function watch(
  session: Session,
  context: ServiceContext,
  tracker: Tracker,
  options: WatchOptions,
): Promise<Ending> {
  const { wait, halt } = options;
  const began = session.clock.now();
  const endsAtServing = wait.until === 'serving' || Boolean(wait.verify && context.turnToVerify);
  let ending = await pollDeployment(session, context, tracker, { ...options, endsAtServing });
  const spentMs = session.clock.now() - began;
  if (wait.verify && isLive(ending) && context.turnToVerify?.()) {
    warnIfOldTasksAnswer(session, tracker, wait.verify);
    ending = await verify(session, { ...context, tracker }, wait.verify, { from: ending, halt });
  }
  if (ending.state === 'serving' && wait.until !== 'serving') {
    ending = await pollDeployment(session, context, tracker, { ...options, endsAtServing: false, spentMs });
  }
  if (isLive(ending)) await warnOfFailures(session, context.plan.name, tracker);
  if (ending.state === 'timed-out' || (ending.state === 'failed' && ending.kind === 'tasks')) {
    return { ...ending, breakerAt: breakerRollsBackAt(tracker.service, tracker.ref.id) };
  }
  return ending;
}

async function pollDeployment(
  session: Session,
  context: ServiceContext,
  tracker: Tracker,
  phase: WaitPhase,
): Promise<Ending> {
  const { plan, log, timeline, pollEveryMs } = context;
  const { wait, halt, rollback, spentMs } = phase;
  const timeoutMs = wait.timeoutMs + plan.extraWaitMs;
  const options = { intervalMs: pollEveryMs, timeoutMs, spentMs, log, halt };
  const limit = new FailureLimit(tracker, wait.maxFailedTasks);
  const holdUp = new HoldUp(tracker, wait.maxFailedTasks);
  const result = await timeline.during(
    rollback ? ROLLING_BACK : { label: tracker.label, stage: tracker.stage },
    () =>
      poll<Ending>(session, options, async (read) => {
        const reported = await tracker.poll(session, read);
        const completed = reported.state === 'succeeded' && !reported.overtakenBy;
        const verdict = (completed && (await tracker.probation.pending(session))) || reported;
        if (verdict.state !== 'progressing') return { done: verdict };
        if (verdict.stale) return undefined;
        const { stage, label, status, pause, waitingFor } = verdict;
        log.status({ revision: shortName(tracker.revision), label, status });
        if (!rollback) timeline.enter({ label, stage });
        if (pause) log.pause(pause, rollback);
        const done = await endsEarly(session, context, tracker, verdict, {
          ...phase,
          endsAtServing: phase.endsAtServing && !completed,
          limit,
          holdUp,
        });
        return done ? { done } : { waitingFor, stage, unhurried: !tracker.mayEndSoon };
      }),
  );
  return result.state === 'done' ? result.value : result;
}

/** Any reason not to wait for the deployment's own end. */
async function endsEarly(
  session: Session,
  { plan, scanEveryMs }: ServiceContext,
  tracker: Tracker,
  { pause, serving, stage }: Progressing,
  { wait, endsAtServing, limit, holdUp }: WaitPhase & { limit: FailureLimit; holdUp: HoldUp },
): Promise<Ending | undefined> {
  const { ref, service, stopped } = tracker;
  // To know that it is serving, the running tasks are listed and then described.
  const scanned = await tracker.scanIfDue(session, endsAtServing ? 2 * (service.runningCount ?? 0) : 0);
  if (scanned && stopped.error?.transient) session.poller.slowDown(stopped.error);
  const failure = (await limit.check(session, scanned)) ?? (await holdUp.check(session));
  if (failure) return failure;
  if (wait.until === 'paused' && pause) return { state: 'paused', pause };
  const { observer } = plan.controller;
  await observer.targets?.warn(session, { ref, service }, endsAtServing || tracker.isStuckInChecks);
  if (!endsAtServing) return undefined;
  const tasksDenied = stopped.denied ? stopped.error?.summary : undefined;
  const { lastScaledInAt } = stopped;
  const hadTasks = Boolean(plan.service.runningCount);
  const facts = {
    ref,
    service,
    definition: tracker.definition,
    hadTasks,
    stage,
    lastScaledInAt,
    tasksDenied,
    scanned,
    scanEveryMs,
  };
  return serving || (await observer.isServing(session, facts)) ? { state: 'serving' } : undefined;
}

/** With early success and DEFERRED clean-up, ECS completes a deployment and leaves the old tasks in service. */
function warnIfOldTasksAnswer(
  session: Session,
  { service, taskGroup }: Tracker,
  { text }: Verification,
): void {
  const old = (service.deployments ?? []).filter(
    ({ id, desiredCount, runningCount }) => id !== taskGroup && desiredCount && runningCount,
  );
  if (text || old.length === 0 || !completesEarly(service)) return;
  session.note(
    'warning',
    `${service.serviceName ?? ''} still has old tasks in service, so "verify-url" can pass on those. Set "verify-text" to something that only the new version says.`,
  );
}
