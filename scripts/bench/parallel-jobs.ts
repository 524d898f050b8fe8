import { World } from '../../__tests__/support/world.js';
import { LATENCY_MS, median, rounded } from './figures.js';

const JOBS = 20;
const SERVICES_EACH = 10;
const SEEDS = [1, 2, 3];

/** Jobs that start together in one account, on the fake clock. Each paces only itself, so together they are throttled. */
export async function parallelJobs() {
  const rows = {};
  for (const [label, inputs] of Object.entries({ default: {}, 'max-retries: 10': { 'max-retries': 10 } })) {
    const releases = [];
    for (const seed of SEEDS) releases.push(await release(seed, inputs));
    const runs = releases.flatMap(({ runs }) => runs);
    const green = runs.filter(({ outcome }) => outcome === 'succeeded').map(({ seconds }) => seconds);
    const calls = releases.flatMap(({ calls }) => calls);
    rows[label] = {
      green: `${green.length} of ${runs.length}`,
      'median green (s)': green.length > 0 ? rounded(median(green), 0) : undefined,
      'slowest green (s)': green.length > 0 ? rounded(Math.max(...green), 0) : undefined,
      'calls a release': rounded(calls.length / SEEDS.length, 0),
      throttled: rounded(
        calls.filter(({ error }) => error === 'ThrottlingException').length / SEEDS.length,
        0,
      ),
    };
  }
  return rows;
}

async function release(seed, inputs) {
  const world = new World({ seed, wire: false, latencyMs: LATENCY_MS });
  const jobs = Array.from({ length: JOBS }, (_, job) =>
    Array.from({ length: SERVICES_EACH }, (_, index) => world.service(`job-${job}-${index}`).name),
  );
  const runs = await Promise.all(
    jobs.map((names) =>
      world.deploy({ service: names.join(), 'environment-variables': 'RELEASE=2', ...inputs }),
    ),
  );
  return { runs, calls: world.sim.calls };
}
