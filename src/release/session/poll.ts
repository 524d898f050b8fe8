import type { Run } from './session.js';

const SLOWEST_MS = 10_000;

/** The one poll loop. Everything that waits wakes on the same tick, so its reads are batched. */
export class Poller {
  private next?: Promise<void>;
  private delay: number;
  private troubled = false;

  constructor(
    private readonly run: Run,
    private readonly interval: number,
  ) {
    this.delay = interval;
  }

  tick(): Promise<void> {
    this.next ??= this.sleep();
    return this.next;
  }

  /** A poll was throttled or got no answer. */
  slowDown(): void {
    this.troubled = true;
  }

  private async sleep(): Promise<void> {
    const { clock, signal, request } = this.run;
    this.delay = Math.max(
      this.troubled ? Math.min(this.delay * 2, SLOWEST_MS) : this.delay / 2,
      this.interval,
    );
    const jitter = this.troubled ? 0.75 + clock.random() / 4 : 1;
    this.troubled = false;
    await clock.sleep(Math.min(this.delay * jitter, request.maxPollDelayMs ?? Infinity), signal);
    this.next = undefined;
  }
}
