import { seededRandom } from '../../__tests__/support/fake-clock.js';
import { World } from '../../__tests__/support/world.js';
import { LATENCY_MS, rounded } from './figures.js';

const JOBS = 40;
const TOOL_EVERY_MS = 200;

/** Jobs of one service each, beside a tool that shares their rate limit and never slows down. On the fake clock. */
export async function neighbour() {
  const rows = {};
  for (const action of ['ecs:DescribeServices', 'ecs:ListTasks']) {
    const tally = { calls: 0, throttled: 0, green: 0 };
    for (const seed of [1, 2, 3]) await release(action, seed, tally);
    rows[`the tool calls ${action}`] = {
      'its calls': tally.calls,
      'throttled (%)': rounded((100 * tally.throttled) / tally.calls),
      'green jobs': `${tally.green} of ${3 * JOBS}`,
    };
  }
  return rows;
}

async function release(action, seed, tally) {
  const random = seededRandom(seed);
  const timing = { provision: 57_000, healthCheck: 30_000, drain: 90_000 };
  const world = new World({ seed, wire: false, latencyMs: LATENCY_MS, timing });
  const names = Array.from({ length: JOBS }, (_, job) => world.service(`job-${job}`).name);
  let running = true;
  const call = () => {
    if (!running) return;
    tally.calls++;
    try {
      world.sim.call(action, { cluster: 'prod', services: [names[0]], serviceName: names[0] });
    } catch {
      tally.throttled++;
    }
    world.clock.after(TOOL_EVERY_MS * 2 * random(), call);
  };
  call();
  const runs = await Promise.all(names.map((service) => world.deploy({ service })));
  running = false;
  tally.green += runs.filter(({ outcome }) => outcome === 'succeeded').length;
}
