import { expect, test } from '@jest/globals';
import { longWait } from '../scripts/bench/long-wait.js';

test('six hours of a crash loop hold memory flat', async () => {
  const heap = Object.values(await longWait(false)).map((row) => row['live heap (MiB)']);
  expect(heap).toHaveLength(6);
  // ECS, and so the simulator, keeps stopped tasks for an hour, so the second hour is the first full one.
  expect(heap[5] - heap[1]).toBeLessThan(2);
});
