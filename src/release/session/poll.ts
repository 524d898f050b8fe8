import { attempt, Cancelled } from '../../model/errors.js';
import type { Reader } from '../../model/ports.js';
import { STALE, type Interrupted, type Stage } from '../../model/verdict.js';
import type { ProgressLog } from './progress-log.js';
import type { Session } from './session.js';

/** A failed read says nothing about the thing waited for, so a wait outlasts its deadline for one that works. */
const LONGEST_UNANSWERED_MS = 120_000;

export interface PollOptions {
  intervalMs: number;
  timeoutMs: number;
  /** Whether to check before the first tick. */
  immediately?: boolean;
  /** Gets a line when nothing else has been printed for a while. */
  log?: ProgressLog;
  /** Fires with the name of the service whose failure ends this wait. */
  halt?: AbortSignal;
}

type Pending = { waitingFor: string; stage?: Stage };

/** Undefined when a check has learnt nothing new. */
export type Check<T> = { done: T } | Pending | undefined;

/** The one poll loop. A check that meets a transient AWS error is tried again on a later tick. */
export async function poll<T>(
  session: Session,
  { intervalMs, timeoutMs, immediately, log, halt }: PollOptions,
  check: (read: Reader, waitedMs: number) => Promise<Check<T>>,
): Promise<{ state: 'done'; value: T } | Interrupted> {
  const { clock, poller } = session;
  const began = clock.now();
  let pending: Pending = { waitingFor: STALE.waitingFor };
  try {
    for (let first = true; ; first = false) {
      if (!first || !immediately) await poller.tick(intervalMs);
      const waitedMs = clock.now() - began;
      const { value, error } = await attempt(check(session.once, waitedMs));
      if (value && 'done' in value) return { state: 'done', value: value.done };
      if (error && !error.transient) return { state: 'lost-sight', message: error.message };
      if (error) poller.slowDown();
      pending = error
        ? {
            waitingFor: `AWS to answer ${error.action} (${error.fault === 'throttled' ? 'it is throttled' : 'no reply'})`,
          }
        : (value ?? pending);
      if (halt?.aborted) return { state: 'halted', by: String(halt.reason) };
      if (waitedMs >= timeoutMs + (error ? LONGEST_UNANSWERED_MS : 0)) {
        return { state: 'timed-out', waitedMs, ...pending, unanswered: error !== undefined };
      }
      log?.heartbeat(pending.waitingFor);
    }
  } catch (error) {
    if (error instanceof Cancelled) return { state: 'cancelled' };
    throw error;
  }
}
