import { AwsError, Cancelled } from '../model/errors.js';
import type { Clock, LookUp, Patience } from '../model/ports.js';
import { explainAwsError } from './errors.js';
import type { Pace } from './pacing.js';
import type { Action, Input, Output, Transport } from './transport.js';

const DEFAULT_ATTEMPTS = 10;
const DEFAULT_TIMEOUT_MS = 10_000;
const FIRST_BACKOFF_MS = 500;
const LONGEST_BACKOFF_MS = 20_000;
/** A mistyped region or proxy never heals, and should not cost a minute. */
const UNREACHABLE_ATTEMPTS = 5;

export type Call = <A extends Action>(
  action: A,
  input: Input<A>,
  options?: { region?: string; lookUp?: LookUp<Output<A>>; beforeRetry?: () => Promise<void> },
) => Promise<Output<A>>;

export interface Connection {
  transport: Transport;
  clock: Clock;
  pace: Pace;
  maxAttempts?: number;
}

export function retrying({ transport, clock, pace, maxAttempts }: Connection, patience: Patience): Call {
  const { signal, abandon = signal, timeoutMs = DEFAULT_TIMEOUT_MS } = patience;
  const attempts = Math.min(patience.attempts ?? Infinity, maxAttempts ?? DEFAULT_ATTEMPTS);

  // Our own timer, because the SDK's misses a stall in the body or in fetching credentials.
  async function sendOnce<A extends Action>(action: A, input: Input<A>, region?: string) {
    const finished = new AbortController();
    const request = new AbortController();
    const giveUp = () => finished.abort();
    abandon.addEventListener('abort', giveUp);
    const timer = clock.sleep(timeoutMs, finished.signal).then(() => {
      throw new Error(`nothing came within ${timeoutMs / 1000} seconds`);
    });
    try {
      return await Promise.race([transport.send(action, input, { signal: request.signal, region }), timer]);
    } catch (error) {
      request.abort();
      throw error instanceof Cancelled ? error : explainAwsError(action, error);
    } finally {
      abandon.removeEventListener('abort', giveUp);
      finished.abort(null);
    }
  }

  return async (action, input, { region, lookUp, beforeRetry } = {}) => {
    let lost: AwsError | undefined;
    for (let attempt = 1; ; attempt++) {
      await pace(action, signal);
      if (signal.aborted) throw new Cancelled();
      try {
        return await sendOnce(action, input, region);
      } catch (error) {
        if (!(error instanceof AwsError)) throw error;
        // Losing access says nothing of an attempt whose reply was lost. A rejection would have met that one too.
        if (lost && (error.fault === 'credentials' || error.fault === 'denied')) {
          throw new AwsError(
            `One reply to ${action} was lost. Then: ${error.message}`,
            action,
            lost.fault,
            error.code,
          );
        }
        if (!error.passing) throw error;
        if (error.fault === 'reply-lost') {
          lost = error;
          const landed = await lookUp?.();
          if (landed) return landed;
        }
        const typo = error.fault === 'unreachable' && !maxAttempts && attempt >= UNREACHABLE_ATTEMPTS;
        // Once a reply was lost the write may have landed, whatever the later attempts met.
        if (attempt >= attempts || typo) throw lost ?? error;
      }
      const ceiling = Math.min(FIRST_BACKOFF_MS * 2 ** (attempt - 1), LONGEST_BACKOFF_MS);
      await clock.sleep((ceiling * (1 + clock.random())) / 2, signal);
      await beforeRetry?.();
    }
  };
}
