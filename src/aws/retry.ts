import { duration } from '../common/words.js';
import { attempt, AwsError, Cancelled } from '../model/errors.js';
import type { Clock, Journal, LookUp, RetryPolicy } from '../model/ports.js';
import { explainAwsError } from './errors.js';
import type { Pace } from './pacing.js';
import type { Action, Input, Output, Transport } from './transport.js';

const DEFAULT_ATTEMPTS = 10;
/** Unless "max-retries" is set, a call goes on trying for this long, however many attempts that takes. */
const OUTAGE_MS = 120_000;
const GIVEN_UP_FOR_MS = 60_000;
const DEFAULT_TIMEOUT_MS = 10_000;
const FIRST_BACKOFF_MS = 500;
const LONGEST_BACKOFF_MS = 20_000;
const LASTING_MS = 15_000;
/** A mistyped region or proxy never recovers, and should not cost minutes. */
const UNREACHABLE_ATTEMPTS = 5;

export interface CallOptions<Reply> {
  region?: string;
  lookUp?: LookUp<Reply>;
  retryIf?: () => Promise<boolean>;
}

export type Call = <A extends Action>(
  action: A,
  input: Input<A>,
  options?: CallOptions<Output<A>>,
) => Promise<Output<A>>;

export interface Connection {
  transport: Transport;
  clock: Clock;
  pace: Pace;
  maxAttempts?: number;
  /** How long a call waits out throttling, where nothing limits its attempts. */
  throttleTimeoutMs: number;
  /** Whether any call of the run has succeeded. */
  hasAnswered(): boolean;
  onAnswer(): void;
}

/** With a journal, every attempt is entered in it. */
export function retrying(connection: Connection, policy: RetryPolicy, journal?: Journal): Call {
  const { transport, clock, pace } = connection;
  const { signal, abandon = signal, timeoutMs = DEFAULT_TIMEOUT_MS } = policy;
  const givenUp: GivenUp = { errors: new Map(), until: 0 };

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
      const reply = await Promise.race([
        transport.send(action, input, { signal: request.signal, region }),
        timer,
      ]);
      connection.onAnswer();
      return reply;
    } catch (error) {
      request.abort();
      throw error instanceof Cancelled ? error : explainAwsError(action, error);
    } finally {
      abandon.removeEventListener('abort', giveUp);
      finished.abort(null);
    }
  }

  return async (action, input, { region, lookUp, retryIf } = {}) => {
    if (clock.now() >= givenUp.until) givenUp.errors.clear();
    const earlier = givenUp.errors.get(action);
    if (earlier) throw earlier;
    let patience: Patience | undefined;
    let lost: AwsError | undefined;
    for (;;) {
      await pace(action, signal);
      if (signal.aborted) throw new Cancelled();
      patience ??= new Patience(connection, policy, givenUp);
      const entry: Journal['writes'][number] = { state: 'sent' };
      journal?.writes.push(entry);
      const { value, error } = await attempt(sendOnce(action, input, region));
      entry.state = !error ? 'landed' : error.fault === 'reply-lost' ? 'unknown' : 'rejected';
      if (!error) return value;
      if (!error.transient) throw lost ? afterLostReply(error) : error;
      // A read whose reply was lost has changed nothing, so only a write remembers it.
      if (error.fault === 'reply-lost' && journal) {
        lost = error;
        const found = await findLost(error, lookUp);
        if (found) return found;
      }
      // Once a reply was lost the write may have landed, whatever the later attempts met: hence `lost ??`.
      const next = patience.after(error);
      if (next instanceof AwsError) throw lost ?? next;
      await clock.sleep(next, signal);
      if ((await retryIf?.()) === false) throw lost ?? error;
    }
  };
}

function unconfirmed({ action, code }: AwsError, message: string): AwsError {
  return new AwsError(message, action, 'reply-lost', code);
}

/** Losing access says nothing of an attempt whose reply was lost. A rejection would have met that one too. */
function afterLostReply(error: AwsError): AwsError {
  if (error.fault === 'rejected') return error;
  return unconfirmed(error, `One reply to ${error.action} was lost. Then: ${error.message}`);
}

async function findLost<Reply>(
  error: AwsError,
  lookUp: LookUp<Reply> | undefined,
): Promise<Reply | undefined> {
  const { found, doubt } = (await lookUp?.()) ?? {};
  if (found ?? !doubt) return found;
  throw unconfirmed(error, `The reply to ${error.action} was lost, and ${doubt}, so it was not sent again.`);
}

/** The actions that a reader in a hurry has given up, so that each later call does not wait again. */
interface GivenUp {
  errors: Map<string, AwsError>;
  until: number;
}

/** Decides for one call how long to pause after each failure, and when to stop. */
class Patience {
  private readonly began: number;
  private tries = 0;
  private failures = 0;

  constructor(
    private readonly connection: Connection,
    private readonly policy: RetryPolicy,
    private readonly givenUp: GivenUp,
  ) {
    this.began = connection.clock.now();
  }

  /** The pause before the next attempt, or the error to end with. */
  after(error: AwsError): number | AwsError {
    const { clock } = this.connection;
    const { giveUp } = this.policy;
    const ceiling = Math.min(FIRST_BACKOFF_MS * 2 ** this.tries++, LONGEST_BACKOFF_MS);
    const pauseMs = (ceiling * (1 + clock.random())) / 2;
    const waitedMs = clock.now() - this.began;
    const last = this.lastError(error, waitedMs);
    if (!giveUp) return last ?? pauseMs;
    // Once one action is given up, AWS is in trouble, and the others get a single attempt.
    if (!last && waitedMs + pauseMs < giveUp.afterMs && this.givenUp.errors.size === 0) return pauseMs;
    this.givenUp.errors.set(error.action, error);
    this.givenUp.until = clock.now() + GIVEN_UP_FOR_MS;
    giveUp.onGivenUp(error);
    return error;
  }

  private lastError(error: AwsError, waitedMs: number): AwsError | undefined {
    const { connection, policy } = this;
    const isThrottled = error.fault === 'throttled';
    const limit = policy.attempts ?? connection.maxAttempts;
    if (limit !== undefined) {
      if (this.tries < limit) return undefined;
      return isThrottled && !policy.attempts
        ? withAdvice(error, 'Leave "max-retries" unset to wait it out.')
        : error;
    }
    if (isThrottled) {
      // Other jobs share the account's limits, so no number of attempts is sure to outlast them.
      if (waitedMs >= LASTING_MS) policy.onThrottled?.(error.action);
      if (waitedMs < connection.throttleTimeoutMs) return undefined;
      return withAdvice(
        error,
        `It went on for ${duration(waitedMs)}. Run again, or raise "wait-for-minutes".`,
      );
    }
    const attempts = error.fault === 'unreachable' ? UNREACHABLE_ATTEMPTS : DEFAULT_ATTEMPTS;
    const isOutage = connection.hasAnswered() && waitedMs < OUTAGE_MS;
    return ++this.failures >= attempts && !isOutage ? error : undefined;
  }
}

function withAdvice({ message, action, fault, code }: AwsError, advice: string): AwsError {
  return new AwsError(`${message} ${advice}`, action, fault, code);
}
