import { APP } from '../../__tests__/support/samples.js';
import { worldWith } from '../../__tests__/support/world.js';
import { LATENCY_MS, rounded } from './figures.js';

/** Half rules and half schedules, all of which move. With no service, so that no rollout hides the cost. */
export async function manySchedules() {
  const rows = {};
  for (const count of [200, 200, 2000]) {
    const world = worldWith({}, { wire: false, latencyMs: LATENCY_MS });
    world.push('v2');
    for (let index = 0; index < count / 2; index++) {
      world.sim.schedules.addRule(`rule-${index}`, 'web:1');
      world.sim.schedules.addSchedule(`schedule-${index}`, 'web:1');
    }
    const began = process.cpuUsage();
    const { seconds } = await world.deploy({
      service: '',
      revision: 'web',
      image: `${APP}:v2`,
      schedules: '*',
    });
    // The first round only warms the code up.
    rows[count] = {
      moved: Object.values(world.sim.schedules.revisions).filter((revision) => revision === 'web:2').length,
      calls: world.sim.calls.length,
      throttled: world.sim.calls.filter(({ error }) => error).length,
      'simulated (s)': rounded(seconds, 1),
      'CPU with the simulator (ms)': rounded(process.cpuUsage(began).user / 1000, 0),
    };
  }
  return rows;
}
