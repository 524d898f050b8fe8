import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { OPEN_QUESTIONS } from '../simulator/settings.js';

test("docs/unverified.md says how to settle each of the simulator's switches", () => {
  const page = readFileSync('docs/unverified.md', 'utf8');
  expect(Object.keys(OPEN_QUESTIONS).filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
