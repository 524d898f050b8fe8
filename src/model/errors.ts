/** The run cannot go ahead as asked. Each problem names the input, the place and the fix. */
export class Refusal extends Error {
  readonly problems: string[];

  constructor(...problems: string[]) {
    super(problems.join('\n'));
    this.problems = [...new Set(problems)];
  }
}

export class Cancelled extends Error {}

/**
 * `unreachable` means that the request never left, `reply-lost` that AWS may have acted on it. Only the
 * first is safe to repeat for a write that has no client token.
 */
export type AwsFault = 'throttled' | 'unreachable' | 'reply-lost' | 'denied' | 'credentials' | 'rejected';

export class AwsError extends Error {
  constructor(
    message: string,
    readonly action: string,
    readonly fault: AwsFault,
    readonly code: string,
  ) {
    super(message);
  }

  /** For an optional read, where a denial is explained once, at the end of the run. */
  get summary(): string {
    return this.fault === 'denied' ? `${this.action} is denied` : this.message;
  }

  /** Whether AWS itself has said no. Any other error says nothing about what was asked. */
  get isAnswer(): boolean {
    return this.fault === 'denied' || (this.fault === 'rejected' && this.code !== 'ForeignReply');
  }

  get transient(): boolean {
    return this.fault === 'throttled' || this.fault === 'unreachable' || this.fault === 'reply-lost';
  }
}

export interface Denial {
  /** What the role lacks. Absent where another policy, or none, is at fault. */
  permission?: string;
  message: string;
}

export type Attempt<T> = { value: T; error?: undefined } | { value?: undefined; error: AwsError };

/** Returns an AWS error as a value. Cancellation and bugs still throw. */
export async function attempt<T>(call: Promise<T>): Promise<Attempt<T>> {
  try {
    return { value: await call };
  } catch (error) {
    if (error instanceof AwsError) return { error };
    throw error;
  }
}

/** Resolves to undefined when the run is cancelled, so that the caller can still report. */
export async function unlessCancelled<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Cancelled) return undefined;
    throw error;
  }
}

/** Like Promise.all, but one Refusal carries the problems of every part. */
export async function allOrRefuse<T>(parts: Promise<T>[]): Promise<T[]> {
  const values: T[] = [];
  const problems: string[] = [];
  for (const result of await Promise.allSettled(parts)) {
    if (result.status === 'fulfilled') values.push(result.value);
    else if (result.reason instanceof Refusal) problems.push(...result.reason.problems);
    else if (result.reason instanceof AwsError) problems.push(result.reason.message);
    else throw result.reason;
  }
  if (problems.length > 0) throw new Refusal(...problems);
  return values;
}
