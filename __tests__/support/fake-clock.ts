import { Cancelled } from '../../src/model/errors.js';

export function seededRandom(seed) {
  let state = seed >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return ((state ^ (state >>> 15)) >>> 0) / 2 ** 32;
  };
}

const turn = () => new Promise((resolve) => setImmediate(resolve));

/** Time that stands still while anything is being done, and otherwise jumps to the next timer. */
export class FakeClock {
  time = Date.UTC(2026, 0, 15, 9);
  timers = new Set();
  held = new Set();

  constructor(seed = 1) {
    this.random = seededRandom(seed);
  }

  now() {
    return this.time;
  }

  sleep(milliseconds, signal) {
    return new Promise((resolve, reject) => {
      const cancel = () => {
        this.timers.delete(timer);
        reject(new Cancelled());
      };
      const wake = () => {
        signal?.removeEventListener('abort', cancel);
        resolve();
      };
      const timer = Object.assign(this.after(milliseconds, wake), { awaited: true });
      if (signal?.aborted) cancel();
      else signal?.addEventListener('abort', cancel, { once: true });
    });
  }

  after(milliseconds, fire) {
    const timer = { at: this.time + milliseconds, fire };
    this.timers.add(timer);
    return timer;
  }

  /** Keeps time still until real work, such as a request over a socket, has ended. */
  hold(work) {
    const done = work.catch(() => undefined).then(() => this.held.delete(done));
    this.held.add(done);
    return work;
  }

  async runUntil(work, limitMs = 48 * 3_600_000) {
    const limit = this.time + limitMs;
    let finished = false;
    const result = work.finally(() => (finished = true));
    result.catch(() => undefined);
    while (!finished) {
      await Promise.all(this.held);
      await turn();
      // With nobody asleep, the run is busy with something real, such as an import.
      if (finished || this.held.size > 0 || ![...this.timers].some(({ awaited }) => awaited)) continue;
      const next = Math.min(...[...this.timers].map(({ at }) => at));
      if (next > limit) throw new Error('The run did not end');
      this.time = Math.max(this.time, next);
      for (const timer of [...this.timers]) {
        if (timer.at <= this.time && this.timers.delete(timer)) timer.fire();
      }
    }
    return result;
  }
}
