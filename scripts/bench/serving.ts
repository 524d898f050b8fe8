import { worldWith } from '../../__tests__/support/world.js';
import { LATENCY_MS, mean, rounded } from './figures.js';
import { cliRule, sdkWaiter } from './idle.js';

const RUNS = 10;
const FARGATE = { step: 100, provision: 57_000, healthCheck: 30_000, drain: 300_000 };

/** A default Fargate rollout of two tasks behind a load balancer, on the fake clock. */
export async function serving() {
  const waits = { ours: (world) => world.deploy({ 'wait-until': 'serving' }), cli: cliRule, sdk: sdkWaiter };
  const rows = {};
  for (const minimumHealthyPercent of [100, 50, 0]) {
    const seconds = { ours: [], cli: [], sdk: [] };
    for (let seed = 0; seed < RUNS; seed++) {
      for (const [name, wait] of Object.entries(waits)) {
        const world = worldWith(
          { deploymentConfiguration: { minimumHealthyPercent } },
          { wire: false, latencyMs: LATENCY_MS, seed, timing: { ...FARGATE, pickUp: 1000 + seed * 230 } },
        );
        const began = world.clock.now();
        await wait(world);
        seconds[name].push((world.clock.now() - began) / 1000);
      }
    }
    rows[`minimum ${minimumHealthyPercent}%`] = {
      'serving (s)': rounded(mean(seconds.ours), 0),
      'AWS CLI rule (s)': rounded(mean(seconds.cli), 0),
      'SDK waiter (s)': rounded(mean(seconds.sdk), 0),
      'sooner than the CLI': rounded(mean(seconds.cli) / mean(seconds.ours)),
    };
  }
  return rows;
}

/** From the one-off task stopping to UpdateService. */
export async function handOver() {
  const delays = [];
  for (let seed = 0; seed < 60; seed++) {
    const world = worldWith({}, { wire: false, latencyMs: LATENCY_MS, seed, timing: { step: 50 } });
    world.sim.oneOff = { runsMs: 20_000 + seed * 137, log: ['done'] };
    await world.deploy({ 'run-task-command': 'migrate' });
    const update = world.sim.writes.find(({ action }) => action === 'ecs:UpdateService');
    delays.push((update.at - world.sim.oneOffTasks[0].stoppedAt) / 1000);
  }
  return [{ 'mean (s)': rounded(mean(delays)), 'worst (s)': rounded(Math.max(...delays)) }];
}
