import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { worldWith } from '../../__tests__/support/world.js';
import { rounded } from './figures.js';

/** Six hours of a crash loop on the fake clock, through the real SDK. The heap includes the simulator's. */
export async function longWait(wire = true) {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const world = worldWith({}, { wire, timing: { step: 5000 } });
  world.sim.calls = undefined;
  world.push('latest', { fails: 'secretDenied' });
  const rows = {};
  for (const hour of [1, 2, 3, 4, 5, 6]) {
    world.after(hour * 3600 - 1, () => {
      collect();
      rows[`hour ${hour}`] = { 'live heap (MiB)': rounded(process.memoryUsage().heapUsed / 2 ** 20, 1) };
    });
  }
  await world.deploy({ 'wait-for-minutes': 360, 'max-failed-tasks': 0 }, { onLine: () => undefined });
  return rows;
}
