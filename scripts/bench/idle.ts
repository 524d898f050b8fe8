import { waitUntilServicesStable } from '@aws-sdk/client-ecs';
import { seededRandom } from '../../__tests__/support/fake-clock.js';
import { worldWith } from '../../__tests__/support/world.js';
import { LATENCY_MS, mean, rounded } from './figures.js';

const ROLLOUTS = 60;

/** Rollouts of 50 to 330 s, the same for every contender. */
function* rollouts() {
  const random = seededRandom(7);
  for (let index = 0; index < ROLLOUTS; index++) {
    const drain = 29_400 + random() * 280_000;
    yield worldWith({}, { wire: false, latencyMs: LATENCY_MS, seed: index, timing: { step: 70, drain } });
  }
}

async function ours(world) {
  await world.deploy();
}

/** The SDK's own waiter, with its timers and its jitter moved onto the fake clock. */
export async function sdkWaiter({ sim, clock }) {
  const real = { setTimeout: globalThis.setTimeout, now: Date.now, random: Math.random };
  const client = {
    send: async ({ input }) => (await clock.sleep(LATENCY_MS), sim.call('ecs:DescribeServices', input)),
  };
  globalThis.setTimeout = (fire, milliseconds) => void clock.sleep(milliseconds).then(fire);
  Date.now = () => clock.now();
  Math.random = clock.random;
  try {
    sim.compete('web');
    await clock.runUntil(
      waitUntilServicesStable(
        { client, minDelay: 15, maxWaitTime: 1800 },
        { cluster: 'prod', services: ['web'] },
      ),
    );
  } finally {
    globalThis.setTimeout = real.setTimeout;
    Date.now = real.now;
    Math.random = real.random;
  }
}

/** The rule of "aws ecs wait services-stable", every 15 s. The outside tests check the rule against the real CLI. */
export async function cliRule(world) {
  world.sim.compete('web');
  for (;;) {
    const [service] = world.sim.call('ecs:DescribeServices', { cluster: 'prod', services: ['web'] }).services;
    if (service.deployments.length === 1 && service.runningCount === service.desiredCount) return;
    await world.pass(15 + LATENCY_MS / 1000);
  }
}

export async function idleTime() {
  const rows = {};
  for (const [name, wait] of Object.entries({
    'ecs-rollout': ours,
    'SDK waiter': sdkWaiter,
    'AWS CLI rule': cliRule,
  })) {
    const runs = [];
    for (const world of rollouts()) {
      const began = world.clock.now();
      await wait(world);
      const ended = world.clock.now();
      await world.pass(10);
      runs.push({
        idle: (ended - world.web.primary.completedAt) / 1000,
        calls: world.sim.calls.length,
        seconds: (ended - began) / 1000,
      });
    }
    const idle = runs.map((run) => Math.max(run.idle, 0));
    rows[name] = {
      'mean idle (s)': rounded(mean(idle)),
      'worst idle (s)': rounded(Math.max(...idle)),
      'ended before ECS completed': `${runs.filter((run) => run.idle < 0).length} of ${ROLLOUTS}`,
      'mean calls': rounded(mean(runs.map(({ calls }) => calls)), 0),
      'most calls a second': rounded(Math.max(...runs.map(({ calls, seconds }) => calls / seconds))),
    };
  }
  return rows;
}

export async function redVerdict() {
  const rows = {};
  for (const [name, breakerSeesExits] of Object.entries({
    'ECS counts the crashes': true,
    'ECS is blind to them': false,
  })) {
    const delays = [];
    for (let seed = 0; seed < ROLLOUTS; seed++) {
      const timing = { step: 70, provision: 10_000 + seed * 137 };
      const world = worldWith(
        { desiredCount: 1 },
        { wire: false, latencyMs: LATENCY_MS, timing, questions: { breakerSeesExits } },
      );
      world.push('latest', { fails: 'crash' });
      await world.deploy();
      const deciding = [...world.sim.tasks.values()].filter((task) => task.ending)[2];
      delays.push((world.clock.now() - deciding.stoppedAt) / 1000);
    }
    rows[name] = { 'mean (s)': rounded(mean(delays)), 'worst (s)': rounded(Math.max(...delays)) };
  }
  return rows;
}
