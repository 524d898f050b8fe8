import { afterAll, expect, test } from '@jest/globals';
import { removeScratch, ROOT, run, sealedEnv } from '../support/processes.js';

afterAll(removeScratch);

// In a process of its own, whose heap holds nothing of jest's.
const SCRIPT = `
import { longWait } from './scripts/bench/long-wait.ts';
console.log(JSON.stringify(await longWait(false)));`;

test('six hours of a crash loop hold memory flat', async () => {
  const args = ['node_modules/tsx/dist/cli.mjs', '--input-type=module', '--eval', SCRIPT];
  const { stdout } = await run(process.execPath, args, { cwd: ROOT, env: sealedEnv('http://127.0.0.1:1') });
  const heap = Object.values(JSON.parse(stdout)).map((row) => row['live heap (MiB)']);
  expect(heap).toHaveLength(6);
  // ECS, and so the simulator, keeps stopped tasks for an hour, so the second hour is the first full one.
  expect(heap[5] - heap[1]).toBeLessThan(1);
}, 300_000);
