import { attempt, Cancelled } from '../../model/errors.js';
import { STALE, type Interrupted, type Stage } from '../../model/verdict.js';
import type { ProgressLog } from './progress-log.js';
import type { Session } from './session.js';

/** A failed read says nothing about the thing waited for, so a wait outlasts its deadline for one that works. */
const LONGEST_UNANSWERED_MS = 120_000;

/** A proxy or AWS may refuse one request and take the next, so a wait ends only after this many refusals in a row. */
const REFUSALS_IN_A_ROW = 3;
/** With the reads that follow it, the end of a wait is still seen within 2.5 s. */
const UNHURRIED_MS = 2300;

export interface PollOptions {
  intervalMs: number;
  timeoutMs: number;
  /** How much of that time an earlier phase of the same wait has used. */
  spentMs?: number;
  /** Whether to check before the first tick. */
  immediately?: boolean;
  /** Gets a line when nothing else has been printed for a while. */
  log?: ProgressLog;
  /** Fires with the name of the service whose failure ends this wait. */
  halt?: AbortSignal;
}

/** `unhurried` when nothing suggests that the end is near, so that the next check can come later. */
type Pending = { waitingFor: string; stage?: Stage; unhurried?: boolean };

/** Undefined when a check has learnt nothing new. */
export type Check<T> = { done: T } | Pending | undefined;

/** The one poll loop. A check that meets a transient AWS error is tried again on a later tick. */
export async function poll<T>(
  session: Session,
  { intervalMs, timeoutMs, spentMs = 0, immediately, log, halt }: PollOptions,
  check: (polling: Session, waitedMs: number) => Promise<Check<T>>,
): Promise<{ state: 'done'; value: T } | Interrupted> {
  const { clock, poller } = session;
  const began = clock.now() - spentMs;
  let pending: Pending = { waitingFor: STALE.waitingFor };
  let refusals = 0;
  try {
    for (let first = true; ; first = false) {
      const relaxedMs = pending.unhurried ? Math.min(UNHURRIED_MS, began + timeoutMs - clock.now()) : 0;
      if (!first || !immediately) await poller.tick(Math.max(intervalMs, relaxedMs));
      const waitedMs = clock.now() - began;
      const { value, error } = await attempt(check(session.polling, waitedMs));
      if (value && 'done' in value) return { state: 'done', value: value.done };
      refusals = error ? refusals + Number(!error.transient) : 0;
      if (error && refusals >= REFUSALS_IN_A_ROW) return { state: 'lost-sight', message: error.message };
      if (error?.transient) poller.slowDown(error);
      pending = error
        ? {
            waitingFor: `AWS to answer ${error.action} (${error.fault === 'throttled' ? 'it is throttled' : 'no reply'})`,
          }
        : (value ?? pending);
      if (halt?.aborted) return { state: 'halted', by: String(halt.reason) };
      if (waitedMs >= timeoutMs + (error ? LONGEST_UNANSWERED_MS : 0)) {
        const { waitingFor, stage } = pending;
        return { state: 'timed-out', waitedMs, waitingFor, stage, unanswered: error !== undefined };
      }
      log?.heartbeat(pending.waitingFor);
    }
  } catch (error) {
    if (error instanceof Cancelled) return { state: 'cancelled' };
    throw error;
  }
}
