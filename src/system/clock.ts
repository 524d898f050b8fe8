import { setTimeout as sleep } from 'node:timers/promises';
import { Cancelled } from '../model/errors.js';
import type { Clock } from '../model/ports.js';

export const systemClock: Clock = {
  // Monotonic, so that a step in the runner's wall clock cannot move a deadline.
  now: () => performance.timeOrigin + performance.now(),
  random: () => Math.random(),
  sleep: (milliseconds, signal) =>
    sleep(milliseconds, undefined, { signal }).catch(() => Promise.reject(new Cancelled())),
};
