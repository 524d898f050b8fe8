import type { Clock } from '../../model/ports.js';

const SLOWEST_MS = 10_000;
const RECOVERY_MS = 7000;

/** Wakes everything that waits on shared ticks, so that its reads are batched. */
export class Poller {
  private readonly ticks = new Map<number, Promise<void>>();
  private backoff = { delayMs: 0, since: -Infinity };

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
  slowDown(): void {
    if (this.clock.now() - this.backoff.since < 500) return;
    const delayMs = Math.min(Math.max(this.backoffMs(), 1000) * 2.5, SLOWEST_MS);
    this.backoff = { delayMs: delayMs * (0.75 + this.clock.random() / 4), since: this.clock.now() };
  }

  private backoffMs(): number {
    return this.backoff.delayMs / 2 ** Math.floor((this.clock.now() - this.backoff.since) / RECOVERY_MS);
  }
}
