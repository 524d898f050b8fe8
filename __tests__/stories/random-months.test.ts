import { expect, test } from '@jest/globals';
import { runMonth } from '../support/month/month.js';

// These have shown a fault. "npm run test:months" runs many more, and five times as fast as jest can.
test.each([35, 53, 86, 106, 130, 212, 254, 285, 404, 483, 590, 621, 739, 1731, 1751, 2073, 2116, 2445])(
  'the team of seed %d has a month in which every promise is kept',
  async (seed) => {
    expect((await runMonth(seed)).broken).toEqual([]);
  },
);
