import { expect, test } from '@jest/globals';
import { runSequence } from '../support/random-sequence.js';

/** Seeds past the first 300 that have shown a fault. */
const REGRESSION_SEEDS = [1491, 2424, 3657];

test('300 random sequences of operations keep every promise', async () => {
  const broken = [];
  const outcomes = new Set();
  for (const seed of [...Array.from({ length: 300 }, (_, index) => index + 1), ...REGRESSION_SEEDS]) {
    const sequence = await runSequence(seed);
    for (const outcome of sequence.outcomes) outcomes.add(outcome);
    broken.push(...sequence.broken.map((promise) => `npm run test:sequences -- 1 ${seed}: ${promise}`));
  }
  expect(broken).toEqual([]);
  expect([...outcomes]).toEqual(
    expect.arrayContaining([
      'rollback: succeeded',
      'rollback: unchanged',
      'rollback: timed-out',
      'continue: succeeded',
      'wait: failed',
      'deploy: rolled-back',
      'deploy: paused',
    ]),
  );
}, 600_000);
