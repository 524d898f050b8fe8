import { worldWith } from '../../__tests__/support/world.js';
import { container } from '../../__tests__/support/samples.js';
import { rounded } from './figures.js';

/** A migration that logs much, through the real SDK. The time is real, and includes the simulator's. */
export async function longLog() {
  const environment = Array.from({ length: 20 }, (_, index) => ({
    name: `KEY_${index}`,
    value: `secret-${index}`,
  }));
  const rows = {};
  for (const lines of [10_000, 100_000]) {
    const world = worldWith({ definition: { containerDefinitions: [container('app', { environment })] } });
    const line = (_, index) =>
      `2026-01-15T09:00:00Z INFO migrated table=orders id=${index} db=postgres://shop:pw@db/shop`;
    world.sim.oneOff = { log: Array.from({ length: lines }, line) };
    world.sim.logs.pageSize = 10_000;
    let printed = 0;
    const began = performance.now();
    const inputs = { operation: 'run-task', 'run-task-command': 'migrate' };
    await world.deploy(inputs, { onLine: (text) => (printed += Number(text.includes('migrated'))) });
    rows[`${lines} lines`] = { printed, seconds: rounded((performance.now() - began) / 1000) };
  }
  return rows;
}
