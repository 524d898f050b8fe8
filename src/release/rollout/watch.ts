import { shortName } from '../../common/names.js';
import type { Verification, WaitSettings } from '../../model/request.js';
import { completesEarly } from '../../model/service.js';
import type { Ending, Progressing } from '../../model/verdict.js';
import { breakerRollsBackAt } from '../diagnosis/failure-count.js';
import { warnOfFailures } from '../monitor/failure-warning.js';
import type { Monitor } from '../monitor/monitor.js';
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
  monitor: Monitor,
  options: WatchOptions,
): Promise<Ending> {
  const { wait, halt } = options;
  const began = session.clock.now();
  const endsAtServing = wait.until === 'serving' || Boolean(wait.verify && context.turnToVerify);
  let ending = await pollDeployment(session, context, monitor, { ...options, endsAtServing });
  const spentMs = session.clock.now() - began;
  if (wait.verify && isLive(ending) && context.turnToVerify?.()) {
    warnIfOldTasksAnswer(session, monitor, wait.verify);
    ending = await verify(session, { ...context, monitor }, wait.verify, { from: ending, halt });
  }
  if (isLive(ending) && (monitor.inDoubt || (ending.state === 'serving' && wait.until !== 'serving'))) {
    ending = await pollDeployment(session, context, monitor, {
      ...options,
      endsAtServing: wait.until === 'serving',
      spentMs,
    });
  }
  if (isLive(ending)) await warnOfFailures(session, context.plan.name, monitor);
  if (ending.state === 'timed-out' || (ending.state === 'failed' && ending.kind === 'tasks')) {
    return { ...ending, breakerAt: breakerRollsBackAt(monitor.service, monitor.ref.id) };
  }
  return ending;
}

async function pollDeployment(
  session: Session,
  context: ServiceContext,
  monitor: Monitor,
  phase: WaitPhase,
): Promise<Ending> {
  const { plan, log, timeline, pollEveryMs } = context;
  const { wait, halt, rollback, spentMs } = phase;
  const timeoutMs = wait.timeoutMs + plan.extraWaitMs;
  const options = { intervalMs: pollEveryMs, timeoutMs, spentMs, log, halt };
  const result = await timeline.during(
    rollback ? ROLLING_BACK : { label: monitor.label, stage: monitor.stage },
    () =>
      poll<Ending>(session, options, async (polling) => {
        // To know that it is serving, the running tasks are listed and then described.
        const verdict = await monitor.check(
          polling,
          phase.endsAtServing ? 2 * (monitor.service.runningCount ?? 0) : 0,
        );
        if (verdict.state !== 'progressing') return { done: verdict };
        if (verdict.stale) return undefined;

        const { stage, label, status, pause, waitingFor } = verdict;
        log.status({ revision: shortName(monitor.revision), label, status });
        if (!rollback) timeline.enter({ label, stage });
        if (pause) log.pause(pause, rollback);
        const done = await endsEarly(polling, context, monitor, verdict, phase);
        return done ? { done } : { waitingFor, stage, unhurried: !monitor.mayEndSoon };
      }),
  );
  return result.state === 'done' ? result.value : result;
}

/** Any reason not to wait for the deployment's own end. */
async function endsEarly(
  session: Session,
  { plan, scanEveryMs }: ServiceContext,
  monitor: Monitor,
  { pause, serving, stage }: Progressing,
  { wait, endsAtServing }: WaitPhase,
): Promise<Ending | undefined> {
  const { ref, service, stopped, definition } = monitor;
  if (wait.until === 'paused' && pause) return { state: 'paused', pause };
  const { observer } = plan.controller;
  await observer.targets?.warn(session, { ref, service }, endsAtServing || monitor.isStuckInChecks);
  if (!endsAtServing || monitor.inDoubt) return undefined;

  const facts = {
    ...{ ref, service, definition, stage, scanEveryMs },
    hadTasks: Boolean(plan.service.runningCount),
    lastScaledInAt: stopped.lastScaledInAt,
    tasksDenied: stopped.denied ? stopped.error?.summary : undefined,
    scanned: monitor.hasJustScanned,
  };
  return serving || (await observer.isServing(session, facts)) ? { state: 'serving' } : undefined;
}

/** With early success and DEFERRED clean-up, ECS completes a deployment and leaves the old tasks in service. */
function warnIfOldTasksAnswer(
  session: Session,
  { service, taskGroup }: Monitor,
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
