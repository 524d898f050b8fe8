import type { AwsError } from '../../model/errors.js';
import type { Clock } from '../../model/ports.js';

const SLOWEST_MS = 10_000;
/** How long the delay takes to halve. A lost reply is soon over, but those who share a rate limit stay for minutes. */
const RECOVERY_MS = { unanswered: 7000, throttled: 60_000 };

/** Wakes everything that waits on shared ticks, so that its reads are batched. */
export class Poller {
  private readonly ticks = new Map<number, Promise<void>>();
  private backoff = { delayMs: 0, since: -Infinity, recoveryMs: RECOVERY_MS.unanswered };

  constructor(
    private readonly clock: Clock,
    private readonly signal: AbortSignal,
    private readonly maxDelayMs = Infinity,
  ) {}

  tick(intervalMs: number): Promise<void> {
    const now = this.clock.now();
    const delay = Math.min(Math.max(intervalMs, this.backoffMs()), this.maxDelayMs);
    for (const [at, tick] of this.ticks) if (at > now + delay / 2 && at <= now + delay) return tick;
    const tick = this.clock.sleep(delay, this.signal).finally(() => this.ticks.delete(now + delay));
    this.ticks.set(now + delay, tick);
    return tick;
  }

  /** A poll was throttled or got no answer. The failures of one tick count once. */
  slowDown(error: AwsError): void {
    if (this.clock.now() - this.backoff.since < 500) return;
    const throttled = error.fault === 'throttled';
    const delayMs = Math.min(Math.max(this.backoffMs(), throttled ? 2400 : 1000) * 2.5, SLOWEST_MS);
    const recoveryMs = throttled ? RECOVERY_MS.throttled : RECOVERY_MS.unanswered;
    this.backoff = {
      delayMs: delayMs * (0.75 + this.clock.random() / 4),
      since: this.clock.now(),
      recoveryMs,
    };
  }

  private backoffMs(): number {
    const { delayMs, since, recoveryMs } = this.backoff;
    return delayMs / 2 ** Math.floor((this.clock.now() - since) / recoveryMs);
  }
}
