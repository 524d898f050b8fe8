import { describe, expect, test } from '@jest/globals';
import {
  BOTH,
  CRASH,
  crash,
  DAY,
  KINDS,
  NO_WAIT,
  offered,
  ON_FAILURE,
  onImage,
  released,
  rollback,
  withWorker,
} from '../support/releases.js';
import { APP, NETWORK, REGISTRY } from '../support/samples.js';

const ASLEEP = { desiredCount: 0 };
const SECRET_DENIED = { fails: 'secretDenied' };

const appOf = (world, service) => world.registered(service.fields.taskDefinition).containerDefinitions.at(-1);
const digestOf = (world, service) => world.sim.registry.resolve(appOf(world, service).image);
const scale = (world, service, count) =>
  world.deploy({ service, 'desired-count': count, 'force-new-deployment': false });

describe('a service at a count of 0', () => {
  test.each(Object.keys(KINDS))(
    'does not go back to a first release that only crashed (%s)',
    async (kind) => {
      const world = await released([], { ...KINDS[kind], ...ASLEEP, ...onImage('nginx:latest') });
      await world.release('v1', { 'desired-count': 2, ...ON_FAILURE }, CRASH);
      await world.skip(2 * DAY);
      await world.release('v2');
      await rollback(world);
      expect(appOf(world, world.web).image).toBe(`${APP}:v2`);
    },
  );

  test('goes back to a version that served before it was scaled down', async () => {
    const world = await released(['v1']);
    await scale(world, 'web', 0);
    await world.skip(2 * DAY);
    await world.release('v2');
    expect([(await rollback(world)).outcome, digestOf(world, world.web)]).toEqual([
      'succeeded',
      world.digests.v1,
    ]);
  });

  test('keeps a variable that it got before the release of :latest which is undone', async () => {
    const world = await withWorker(['latest'], ASLEEP);
    const good = world.digests.latest;
    await world.skip(DAY / 2);
    await world.deploy({ ...BOTH, 'environment-variables': 'QUEUE=fast' });
    await world.skip(2 * DAY);
    await world.release('latest', BOTH);
    await rollback(world, BOTH);
    expect([digestOf(world, world.worker), appOf(world, world.worker).environment]).toEqual([
      good,
      expect.arrayContaining([{ name: 'QUEUE', value: 'fast' }]),
    ]);
  });

  test('rejoins the others when a release of its own is undone', async () => {
    const world = await withWorker(['v1']);
    await scale(world, 'worker', 0);
    for (const tag of ['v2', 'v3']) await world.release(tag, BOTH);
    await world.skip(2 * DAY);
    await world.release('v4', { service: 'worker' });
    expect((await rollback(world, BOTH)).outcome).toBe('succeeded');
    expect([digestOf(world, world.worker), world.serving()]).toEqual([world.digests.v3, ['v3']]);
    expect((await rollback(world, BOTH)).writes).toEqual([]);
  });

  test('makes the run ask when it is rolled back alone, past versions that it never ran', async () => {
    const world = await released(['v1']);
    await scale(world, 'web', 0);
    for (const tag of ['v2', 'v3']) await world.release(tag);
    const { outcome, writes, result } = await rollback(world);
    expect([outcome, writes]).toEqual(['refused', []]);
    const [untried, served] = result.problems[0].split(/(?= For )/).map(offered);
    expect([untried.revision, served.revision]).toEqual(['3', '2']);
    await rollback(world, untried);
    expect(digestOf(world, world.web)).toBe(world.digests.v2);
  });

  test('goes back to a release that crashes on one service, if another returns to it', async () => {
    const world = await withWorker([], ASLEEP);
    const image = (tag) => `${REGISTRY}/jobs:${tag}`;
    world.sim.registry.push(image('v0'));
    world.service('api', onImage(image('v0')));
    const release = (tag) => {
      world.digests[`api ${tag}`] = world.sim.registry.push(image(tag));
      return world.release(tag, { service: 'web,worker,api', image: 'unchanged', 'image-tag': tag });
    };
    for (const tag of ['v1', 'v2']) await release(tag);
    crash(world, 'api v2');
    await world.pass(300);
    await release('v3');
    await rollback(world, { service: 'web,worker,api' });
    expect([world.serving(), digestOf(world, world.worker)]).toEqual([['v2'], world.digests.v2]);
  });

  test('does not make a second press, seconds after the first, undo an earlier release', async () => {
    const world = await withWorker([]);
    world.service('cron', ASLEEP);
    const all = { service: 'web,worker,cron' };
    await world.release('latest', all);
    const good = world.digests.latest;
    await world.skip(2 * DAY);
    await world.release('latest', { service: 'worker' });
    await rollback(world, { ...all, ...NO_WAIT });
    expect([(await rollback(world, all)).writes, digestOf(world, world.worker)]).toEqual([[], good]);
  });

  test('returns with rollback-on to the build that an earlier rollback pinned it to', async () => {
    const world = await withWorker(['latest']);
    const good = world.digests.latest;
    await world.release('latest', BOTH);
    await scale(world, 'worker', 0);
    await rollback(world, BOTH);
    await world.skip(2 * DAY);
    const run = await world.release('latest', { ...BOTH, ...ON_FAILURE }, CRASH);
    expect([run.outcome, digestOf(world, world.worker)]).toEqual(['rolled-back', good]);
  });

  test('that has never had a task does not hold up the rollback of the others', async () => {
    const image = `${REGISTRY}/jobs:latest`;
    const world = await released(['latest']);
    const good = world.digests.latest;
    world.sim.registry.push(image);
    world.service('worker', { ...ASLEEP, ...onImage(image) });
    await world.skip(40 * DAY);
    world.push('latest');
    world.sim.registry.push(image);
    await world.deploy(BOTH);
    expect([(await rollback(world, BOTH)).outcome, digestOf(world, world.web)]).toEqual(['succeeded', good]);
  });

  test('makes the run ask just after a change of its settings, also on :latest', async () => {
    const world = await withWorker(['latest', 'latest'], ASLEEP);
    await world.skip(2 * DAY);
    const awsvpcConfiguration = { ...NETWORK.awsvpcConfiguration, securityGroups: ['sg-0a1b2c3d'] };
    await world.deploy({
      service: 'worker',
      'service-overrides': { networkConfiguration: { awsvpcConfiguration } },
    });
    expect(await rollback(world, BOTH)).toMatchObject({ outcome: 'refused', writes: [] });
  });
});

describe('a question about a version that may not have served', () => {
  test('is asked of one that was deployed at a count of 0, once its events have gone', async () => {
    const world = await withWorker(['v1']);
    await scale(world, 'worker', 0);
    for (const tag of ['v2', 'v3']) await world.release(tag, BOTH);
    await scale(world, 'worker', 2);
    await world.skip(40 * DAY);
    const { outcome, writes, result } = await rollback(world, BOTH);
    const [question, certain, others] = result.problems[0].split(/(?= For )/);
    expect([outcome, writes, question]).toEqual([
      'refused',
      [],
      expect.stringContaining('was deployed at a count of 0, and nothing shows whether it served'),
    ]);
    const changed = async (offer) =>
      (await rollback(world, { ...BOTH, ...offered(offer), 'dry-run': true })).result.services.flatMap(
        ({ service, changes }) => changes.map(({ after }) => `${service} ${after.split(':').at(-1)}`),
      );
    expect([await changed(question), await changed(certain), await changed(others)]).toEqual([
      ['web v2', 'worker v2'],
      ['web v2', 'worker v1'],
      ['web v2'],
    ]);
  });

  test('takes a build of :latest by its digest, and the next push is deployed again', async () => {
    const world = await released(['latest']);
    const good = world.digests.latest;
    await world.release('latest');
    await world.release('latest');
    const run = await rollback(world, { 'per-service': `{web: {image-tag: ${good.slice(7, 19)}}}` });
    expect([run.outcome, digestOf(world, world.web)]).toEqual(['succeeded', good]);
    const fixed = world.push('latest');
    await world.deploy();
    expect(digestOf(world, world.web)).toBe(fixed);
  });
});

test('a restart that may only have tried a failed release again makes the run ask about the rest of that release', async () => {
  const world = await withWorker(['latest']);
  await world.skip(2 * DAY);
  await world.release('latest', BOTH, SECRET_DENIED);
  await world.skip(2 * DAY);
  await world.deploy();
  const { outcome, writes, result } = await rollback(world, BOTH);
  expect([outcome, writes, result.problems.length]).toEqual(['refused', [], 3]);
  expect((await rollback(world, { service: '', ...offered(result.problems[2]) })).outcome).toBe('succeeded');
  expect([world.web, world.worker].map(({ primary }) => primary.state)).toEqual(['COMPLETED', 'COMPLETED']);
});

test('a version that was replaced just before it completed, by one that never came up, is what serves', async () => {
  const deploymentConfiguration = { deploymentCircuitBreaker: { enable: true, rollback: false } };
  const world = await released(['v1'], { loadBalancers: [], deploymentConfiguration });
  await world.release('v2', NO_WAIT);
  await world.pass(52);
  await world.release('v3', NO_WAIT, SECRET_DENIED);
  await world.pass(900);
  await world.skip(2 * DAY);
  expect(world.serving()).toEqual(['v2']);
  expect((await world.run('status')).outputs.image).toBe(`${APP}@${world.digests.v2}`);
});

test('a rollback replaces a crashing version that ECS went back to weeks ago', async () => {
  const deploymentConfiguration = { deploymentCircuitBreaker: { enable: true, rollback: true } };
  const world = await released(['v1', 'v2'], { deploymentConfiguration });
  await world.release('v3', {}, SECRET_DENIED);
  await world.skip(40 * DAY);
  crash(world, 'v2');
  await world.pass(300);
  expect([(await rollback(world, { 'image-tag': 'v1' })).outcome, world.serving()]).toEqual([
    'succeeded',
    ['v1'],
  ]);
});

test('undoing a variable keeps the build of a :latest outside ECR that has been pushed to, until the next deploy', async () => {
  const image = 'ghcr.io/example/shop:latest';
  const world = await released([]);
  const good = world.sim.registry.push(image);
  await world.deploy({ image });
  await world.deploy({ 'environment-variables': 'QUEUE=fast' });
  await world.skip(2 * DAY);
  const next = world.sim.registry.push(image);
  expect([(await rollback(world)).outcome, digestOf(world, world.web)]).toEqual(['succeeded', good]);
  await world.deploy();
  expect(digestOf(world, world.web)).toBe(next);
});

test('a release goes on when ECS rolls an earlier, failing one back during its migration', async () => {
  const deploymentConfiguration = { deploymentCircuitBreaker: { enable: true, rollback: true } };
  const world = await released(['v1'], { deploymentConfiguration });
  await world.release('v2', NO_WAIT, SECRET_DENIED);
  while (!world.web.primary.failedTasks) await world.pass(1);
  world.sim.oneOff = { runsMs: 600_000 };
  const run = await world.release('v3', { 'run-task-command': 'migrate' });
  expect(world.web.history.some(({ record }) => record?.status === 'ROLLBACK_SUCCESSFUL')).toBe(true);
  expect([run.outcome, world.serving()]).toEqual(['succeeded', ['v3']]);
});

test('a restart that waits its turn stops if ECS has rolled its revision back meanwhile', async () => {
  const deploymentConfiguration = { deploymentCircuitBreaker: { enable: true, rollback: true } };
  const world = await withWorker(['v1'], { deploymentConfiguration });
  await world.release('v2', { service: 'worker', ...NO_WAIT }, SECRET_DENIED);
  world.sim.timing.drain = 600_000;
  const { outcome, log } = await world.deploy({ ...BOTH, 'max-parallel': 1 });
  expect([outcome, log]).toEqual([
    'failed',
    expect.stringContaining('worker has been rolled back to worker:2'),
  ]);
});

test('a restart that was planned to replace a failing deployment goes on with its revision', async () => {
  const deploymentConfiguration = { deploymentCircuitBreaker: { enable: true, rollback: true } };
  const world = await withWorker(['v1'], { deploymentConfiguration });
  await world.release('latest', { service: 'worker', ...NO_WAIT }, SECRET_DENIED);
  while (!world.worker.primary.failedTasks) await world.pass(1);
  const fixed = world.push('latest');
  world.sim.timing.drain = 600_000;
  const { outcome } = await world.deploy({ ...BOTH, 'max-parallel': 1 });
  expect(world.worker.history.some(({ record }) => record?.status === 'ROLLBACK_SUCCESSFUL')).toBe(true);
  expect([outcome, digestOf(world, world.worker)]).toEqual(['succeeded', fixed]);
});

test('scaling that waits its turn does not bring back a revision that ECS has rolled back meanwhile', async () => {
  const deploymentConfiguration = { deploymentCircuitBreaker: { enable: true, rollback: true } };
  const world = await withWorker(['v1'], { deploymentConfiguration });
  await world.release('v2', { service: 'worker', ...NO_WAIT }, SECRET_DENIED);
  while (!world.worker.primary.failedTasks) await world.pass(1);
  world.sim.timing.drain = 600_000;
  const worker = { 'desired-count': 3, 'force-new-deployment': false };
  const { outcome } = await world.deploy({ ...BOTH, 'max-parallel': 1, 'per-service': { worker } });
  expect([outcome, world.serving(world.worker), world.worker.fields.desiredCount]).toEqual([
    'succeeded',
    ['v1'],
    3,
  ]);
});

test('a rollback never returns to a release that an earlier one undid, however many copies lie between', async () => {
  const world = await released([]);
  const release = (tag) => {
    const image = `ghcr.io/example/shop:${tag}`;
    world.digests[tag] = world.sim.registry.push(image);
    return world.deploy({ image });
  };
  for (const tag of ['v0', 'v1']) await release(tag);
  for (const tag of ['v2', 'v3']) {
    await release(tag);
    await rollback(world);
  }
  await world.skip(DAY);
  crash(world, 'v1');
  await world.pass(300);
  await release('v4');
  expect([(await rollback(world)).outcome, world.serving()]).toEqual(['succeeded', ['v0']]);
});

test('a rollback looks past a change of settings that rollback-on undid with a copy', async () => {
  const world = await released(['v1', 'v2']);
  world.sim.taskDefinitions.deregister(world.web.fields.taskDefinition);
  world.sim.site.answer = () => ({ status: 503, body: '' });
  const awsvpcConfiguration = { ...NETWORK.awsvpcConfiguration, securityGroups: ['sg-0a1b2c3d'] };
  const run = await world.deploy({
    ...{ 'verify-url': 'http://127.0.0.1/', 'verify-minutes': 2, ...ON_FAILURE },
    'service-overrides': { networkConfiguration: { awsvpcConfiguration } },
  });
  expect([run.outcome, run.result.registered.length]).toEqual(['rolled-back', 1]);
  await world.skip(DAY);
  expect([(await rollback(world)).outcome, world.serving()]).toEqual(['succeeded', ['v1']]);
});

test('a deploy of "revision: previous" that fails says how to go further back', async () => {
  const world = await released(['v1', 'v2', 'v3']);
  crash(world, 'v2');
  const { outcome, first, log } = await world.deploy({ revision: 'previous' });
  expect([outcome, log]).toEqual(['failed', expect.not.stringContaining('To roll back')]);
  expect([(await rollback(world, offered(first.wayBack))).outcome, world.serving()]).toEqual([
    'succeeded',
    ['v1'],
  ]);
});

test('a second press that joins a rollback of :latest calls the image an earlier one', async () => {
  const world = await released(['latest', 'latest']);
  await rollback(world, NO_WAIT);
  expect((await rollback(world)).log).toContain('Image: latest (earlier image)');
});
