import { describe, expect, test } from '@jest/globals';
import { APP, container, definition, REGISTRY } from '../support/samples.js';
import { worldWith } from '../support/world.js';

const MAIL = `${REGISTRY}/team/mail`;
const AGENT = { name: 'agent', image: 'public.ecr.aws/datadog/agent:7' };
const beside = (name, fields) => container(name, { portMappings: [], ...fields });
const containersOf = (world, name = 'web') =>
  world.registered(world.sim.services.get(name).fields.taskDefinition).containerDefinitions;
const imagesOf = (world, name) => containersOf(world, name).map(({ image }) => image);
const warningsOf = ({ result }) =>
  result.notes.flatMap(({ level, text }) => (level === 'warning' ? text : []));
const taskImages = (world) =>
  world
    .registered(world.sim.writes.find(({ action }) => action === 'ecs:RunTask').input.taskDefinition)
    .containerDefinitions.map(({ image }) => image);

function monorepo(containerDefinitions = [container('app')]) {
  const world = worldWith({ definition: { containerDefinitions } }, { wire: false });
  for (const tag of ['v1', 'v2', 'v3']) {
    for (const repository of [APP, MAIL]) world.sim.registry.push(`${repository}:${tag}`);
  }
  world.sim.registry.push(AGENT.image);
  world.service('mail', {
    loadBalancers: [],
    definition: { containerDefinitions: [beside('mailer', { image: `${MAIL}:v1` })] },
  });
  return world;
}

describe('image-tag', () => {
  test("goes on each service's own repository, and leaves sidecars alone", async () => {
    const world = monorepo([AGENT, container('app'), beside('jobs')]);
    const run = await world.deploy({ service: 'web, mail', 'image-tag': 'v2' });
    expect([run.outcome, warningsOf(run)]).toEqual(['succeeded', []]);
    expect([imagesOf(world), imagesOf(world, 'mail')]).toEqual([
      [AGENT.image, `${APP}:v2`, `${APP}:v2`],
      [`${MAIL}:v2`],
    ]);
  });

  test('has the plan of the same image, and its checks', async () => {
    const world = monorepo();
    const idOf = async (inputs) => (await world.deploy({ ...inputs, 'dry-run': true })).outputs['plan-id'];
    expect(await idOf({ 'image-tag': 'v2' })).toBe(await idOf({ image: `${APP}:v2` }));
    expect((await world.deploy({ 'image-tag': 'v9' })).result.problems).toEqual([
      expect.stringContaining(`ECR does not have ${APP}:v9`),
    ]);
  });

  test('goes to container-name, and warns of a container that stays behind', async () => {
    const world = monorepo([container('app'), beside('jobs')]);
    const run = await world.deploy({ 'image-tag': 'v2', 'container-name': 'jobs' });
    expect(imagesOf(world)).toEqual([`${APP}:latest`, `${APP}:v2`]);
    expect(warningsOf(run)).toEqual([expect.stringContaining('"app" is on the same repository')]);
  });

  test.each([
    [{ 'image-tag': 'v2', 'per-service': { mail: { image: `${MAIL}:v3` } } }],
    [{ image: `${APP}:v2`, 'per-service': { mail: { 'image-tag': 'v3' } } }],
  ])("and image replace each other in a service's own inputs: %j", async (inputs) => {
    const world = monorepo();
    const run = await world.deploy({ service: 'web, mail', ...inputs });
    expect([imagesOf(world), imagesOf(world, 'mail'), warningsOf(run)]).toEqual([
      [`${APP}:v2`],
      [`${MAIL}:v3`],
      [],
    ]);
  });

  test.each([
    ['<IMAGE>', []],
    ['nginx', [expect.stringContaining("stays on the service's repository")]],
  ])('takes the place of %s in a file', async (image, warnings) => {
    const world = monorepo();
    world.files.task = definition('web', { containerDefinitions: [container('app', { image })] });
    const run = await world.deploy({ 'task-definition': 'task', 'image-tag': 'v2' });
    expect([imagesOf(world), warningsOf(run)]).toEqual([[`${APP}:v2`], warnings]);
  });

  test.each([
    [{ 'image-tag': 'v2', image: `${APP}:v2` }, 'Keep one of the two'],
    [{ 'per-service': { web: { 'image-tag': 'v2', image: `${APP}:v2` } } }, 'per-service: web: image-tag: '],
    [{ 'image-tag': `${APP}:v2` }, 'A whole URI or a digest goes in "image"'],
    [{ 'image-tag': 'v2', service: '', 'task-definition': 'task' }, 'has no repository to put the tag on'],
    [{ image: 'running', service: '', revision: 'web' }, 'relative to a service'],
    [{ image: 'running', 'task-definition': 'task' }, 'Write renamed=URI'],
  ])('%j is refused', async (inputs, message) => {
    const world = monorepo();
    world.files.task = definition('web', {
      containerDefinitions: [container('renamed', { image: '<IMAGE>' })],
    });
    const { result } = await world.deploy(inputs);
    expect([result.problems, world.sim.writes]).toEqual([[expect.stringContaining(message)], []]);
  });
});

describe('image: running', () => {
  const register = (world, containerDefinitions) =>
    world.sim.taskDefinitions.register(definition('web', { memory: '1024', containerDefinitions }));
  const NEW_BASE = { revision: 'latest', image: 'running' };

  test("takes a new base with its sidecars, and keeps the application's images", async () => {
    const world = monorepo([container('app', { image: `${APP}:latest` }), AGENT]);
    await world.deploy({ 'image-tag': 'v2' });
    const agent = { ...AGENT, image: `${AGENT.image}.1` };
    world.sim.registry.push(agent.image);
    register(world, [container('app', { image: 'nginx' }), agent, beside('jobs', { image: 'nginx' })]);
    expect((await world.deploy(NEW_BASE)).outcome).toBe('succeeded');
    expect(imagesOf(world)).toEqual([`${APP}:v2`, agent.image, `${APP}:v2`]);
    expect(world.registered(world.web.fields.taskDefinition).memory).toBe('1024');
    expect((await world.writesOf(() => world.deploy(NEW_BASE))).writes).toEqual(['ecs:UpdateService']);
  });

  test('keeps a pin with its labels, which image-tag then drops', async () => {
    const world = monorepo();
    await world.deploy();
    world.push('latest');
    await world.deploy();
    await world.run('rollback');
    const [{ image, dockerLabels }] = containersOf(world);
    const pin = Object.fromEntries(Object.entries(dockerLabels).filter(([key]) => !key.endsWith('copy-of')));
    expect(image).toContain('@sha256:');
    world.files.task = definition('web', { memory: '2048' });
    register(world, [container('app')]);
    for (const inputs of [NEW_BASE, { 'task-definition': 'task', image: 'running' }]) {
      await world.deploy(inputs);
      expect(containersOf(world)).toMatchObject([{ image, dockerLabels: pin }]);
    }
    await world.deploy({ 'image-tag': 'v2' });
    expect([imagesOf(world), containersOf(world)[0].dockerLabels]).toEqual([[`${APP}:v2`], undefined]);
  });

  test('is the image that serves, and not that of a failed deployment', async () => {
    const world = monorepo();
    world.push('bad', { fails: 'crash' });
    await world.deploy({ 'image-tag': 'bad' });
    register(world, [container('app')]);
    expect([(await world.deploy(NEW_BASE)).outcome, imagesOf(world)]).toEqual([
      'succeeded',
      [`${APP}:latest`],
    ]);
  });

  test('leaves one service out of a release', async () => {
    const world = monorepo();
    const run = await world.deploy({
      service: 'web, mail',
      'image-tag': 'v2',
      'per-service': 'mail: { image: running }',
    });
    expect([imagesOf(world), imagesOf(world, 'mail'), warningsOf(run)]).toEqual([
      [`${APP}:v2`],
      [`${MAIL}:v1`],
      [],
    ]);
  });
});

describe.each([`${APP}:v1`, '<IMAGE>'])('a one-off task whose own definition has %s', (image) => {
  test.each([
    [{ 'image-tag': 'v2' }, 'v2'],
    [{ 'image-tag': 'v2', operation: 'run-task' }, 'v2'],
    [{ image: 'running' }, 'latest'],
    [{ image: 'running', operation: 'run-task' }, 'latest'],
  ])('follows %j', async (inputs, tag) => {
    const world = monorepo();
    world.files.task = definition('migrate', { containerDefinitions: [beside('migrate', { image }), AGENT] });
    const run = await world.deploy({
      ...inputs,
      'run-task-definition': 'task',
      'run-task-command': 'migrate',
    });
    expect([run.outcome, taskImages(world)]).toEqual(['succeeded', [`${APP}:${tag}`, AGENT.image]]);
  });
});

describe('a short name that ECS would look for on Docker Hub', () => {
  test.each([
    ['web', 'v1.4.2', 'image-tag: v1.4.2'],
    ['web', 'latest', 'image-tag: latest'],
    ['web', 'shop:v1', 'image-tag: v1'],
    ['mail', 'mail:v2', 'image-tag: v2'],
    ['mail', 'team/mail:v2', 'image-tag: v2'],
  ])('is refused: %s, %s', async (service, image, fix) => {
    const world = monorepo();
    const { result } = await world.deploy({ service, image });
    expect([result.problems, world.sim.writes]).toEqual([
      [expect.stringMatching(`"${fix}".*skip-checks: image`)],
      [],
    ]);
    expect((await world.deploy({ service, image, 'skip-checks': 'image', 'dry-run': true })).outcome).toBe(
      'planned',
    );
  });

  test.each(['nginx', 'shop', 'shop:v9', 'docker.io/shop:v1', '389ds/dirsrv:3'])(
    'is not %s',
    async (image) => {
      expect((await monorepo().deploy({ image, 'dry-run': true })).outcome).toBe('planned');
    },
  );
});

test('one revision number in two families warns with both images, unless they are one version', async () => {
  const world = monorepo();
  await world.deploy({ 'image-tag': 'v2' });
  await world.deploy({ service: 'mail', 'image-tag': 'v3' });
  await world.deploy({ service: 'web, mail', 'image-tag': 'v1' });
  const warnings = async (revision) =>
    warningsOf(await world.deploy({ service: 'web, mail', revision, 'dry-run': true }));
  expect(await warnings(2)).toContainEqual(
    expect.stringContaining(`web would run ${APP}:v2, and mail would run ${MAIL}:v3`),
  );
  expect(await warnings(3)).toEqual([]);
});

test('a variable to remove that is not there gets a note', async () => {
  const { log } = await monorepo().deploy({ 'remove-variables': 'MODE, MOED' });
  expect(log).toContain('Note: remove-variables: web has no "MOED".');
});
