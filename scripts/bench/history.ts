import { addService, APP, container, definition } from '../../__tests__/support/samples.js';
import { World } from '../../__tests__/support/world.js';
import { rounded } from './figures.js';

const LATENCY_MS = 100;

/** Services that each have that many past deployments, one every ten minutes. */
async function account({ services: count, deployments, tasks = 2, onLatest = false, oneFamily = false }) {
  const world = new World({ wire: false, latencyMs: LATENCY_MS, timing: { step: 5000 } });
  const { sim, clock } = world;
  const shared = oneFamily
    ? sim.taskDefinitions.register(definition('shop')).taskDefinition.taskDefinitionArn
    : undefined;
  const services = Array.from({ length: count }, (_, index) =>
    addService(sim, `svc-${index}`, { taskDefinition: shared, desiredCount: 1 }),
  );
  for (let build = 1; build < deployments; build++) {
    const image = `${APP}:${onLatest ? 'latest' : `v${build}`}`;
    sim.registry.push(image);
    const register = (family) =>
      sim.taskDefinitions.register(
        definition(family, { containerDefinitions: [container('app', { image })] }),
      ).taskDefinition.taskDefinitionArn;
    const revision = oneFamily && register('shop');
    for (const { name } of services) {
      const desiredCount = build < deployments - 2 ? 1 : tasks;
      sim.compete(name, { desiredCount, ...(!onLatest && { taskDefinition: revision || register(name) }) });
    }
    clock.time += 60_000;
    sim.advance();
    clock.time += 540_000;
    sim.jump();
  }
  return Object.assign(world, { names: services.map(({ name }) => name).join() });
}

/** Runs until its first write, or its end. Waiting is on the fake clock, and the product's own work on the real one. */
async function timed(world, inputs) {
  const { sim, clock } = world;
  const [calls, writes, began] = [sim.calls.length, sim.writes.length, clock.now()];
  const call = sim.call.bind(sim);
  let simulatorMs = 0;
  let first;
  const start = performance.now();
  const figures = () => ({
    waited: (clock.now() - began) / 1000,
    worked: (performance.now() - start - simulatorMs) / 1000,
    calls: sim.calls.length - calls,
  });
  sim.call = (...args) => {
    const before = performance.now();
    try {
      return call(...args);
    } finally {
      simulatorMs += performance.now() - before;
      if (sim.writes.length > writes) first ??= figures();
    }
  };
  const { outcome } = await world.deploy({ service: world.names, ...inputs });
  const { waited, worked, ...rest } = first ?? figures();
  return { outcome, seconds: rounded(waited + worked, 1), 'of which CPU': rounded(worked, 1), ...rest };
}

const ROLLBACK = { operation: 'rollback', 'wait-for-service-stability': false };
const STATUS = { operation: 'status' };
const DEPLOY = { 'image-tag': 'next', 'wait-for-service-stability': false };

async function table(cases) {
  const rows = {};
  for (const [name, size, inputs, prepare] of cases) {
    const world = await account(size);
    world.push('next');
    prepare?.(world);
    rows[name] = await timed(world, inputs);
  }
  return rows;
}

/** The time to the first write, however many deployments came before. */
export const firstWrite = () =>
  table([
    ['rollback, 1 × 2,000', { services: 1, deployments: 2000 }, ROLLBACK],
    ['rollback, 10 × 2,000', { services: 10, deployments: 2000 }, ROLLBACK],
    ['rollback, 30 × 20', { services: 30, deployments: 20 }, ROLLBACK],
    ['rollback, 100 × 20', { services: 100, deployments: 20 }, ROLLBACK],
    ['status, 100 × 20', { services: 100, deployments: 20 }, STATUS],
    ['deploy, 100 on one revision', { services: 100, deployments: 20, oneFamily: true }, DEPLOY],
    [
      'rollback-on after auto scaling, 1 × 2,000',
      { services: 1, deployments: 2000 },
      { 'image-tag': 'next', 'rollback-on': 'failure' },
      ({ sim }) => sim.compete('svc-0', { desiredCount: 3, forceNewDeployment: false }),
    ],
  ]);

const SIZES = {
  usual: { services: 10, deployments: 200 },
  '10× services': { services: 100, deployments: 200 },
  '10× history': { services: 10, deployments: 2000, onLatest: true },
  '4,000 tasks': { services: 1, deployments: 20, tasks: 4000 },
};
const OPERATIONS = {
  deploy: { 'wait-for-service-stability': false },
  rollback: ROLLBACK,
  'rollback to a tag that never served': { ...ROLLBACK, 'image-tag': 'next' },
  status: STATUS,
  wait: { operation: 'wait' },
  continue: { operation: 'continue' },
  'run-task': { operation: 'run-task', service: 'svc-0', 'run-task-command': 'migrate' },
};

/** Each operation at the usual size and at ten times that, as "seconds (CPU seconds, calls)". */
export async function growth() {
  const rows = {};
  for (const [sizeName, size] of Object.entries(SIZES)) {
    const world = await account(size);
    // Those that write come last, since they change the history.
    for (const name of [
      'status',
      'wait',
      'continue',
      'rollback to a tag that never served',
      'run-task',
      'rollback',
      'deploy',
    ]) {
      const row = await timed(world, OPERATIONS[name]);
      rows[name] = { ...rows[name], [sizeName]: `${row.seconds} (${row['of which CPU']}, ${row.calls})` };
      await world.pass(120);
    }
  }
  return rows;
}
