import { describe, expect, test } from '@jest/globals';
import { offered } from '../support/releases.js';
import { APP, container, definition } from '../support/samples.js';
import { outcomes, revisionsOf, shop } from '../support/shop.js';
import { World, worldWith } from '../support/world.js';

const BOTH = { service: 'web, worker' };
const running = (world, name) =>
  world.registered(world.sim.services.get(name).fields.taskDefinition).containerDefinitions[0];

describe('per-service', () => {
  test('replaces a shared value, and merges pairs by name', async () => {
    const world = shop();
    const run = await world.deploy({
      ...BOTH,
      image: `${APP}:v2`,
      'environment-variables': 'A=shared\nB=shared',
      'per-service': `
        worker:
          image: jobs:2
          desired_count: 3
          environment-variables: { B: 1.10, C: "two\\nlines" }
          task-definition-overrides: { memory: 2GB, containerDefinitions: [{ name: jobs, stopTimeout: 60 }] }`,
    });
    const variables = (name) =>
      Object.fromEntries(running(world, name).environment.map((v) => [v.name, v.value]));
    expect([run.outcome, running(world, 'web').image, world.web.fields.desiredCount]).toEqual([
      'succeeded',
      `${APP}:v2`,
      2,
    ]);
    expect([running(world, 'worker'), run.result.services[1].tasks]).toMatchObject([
      { image: 'jobs:2', stopTimeout: 60 },
      { running: 3 },
    ]);
    expect([variables('web'), variables('worker')]).toMatchObject([
      { A: 'shared', B: 'shared' },
      { A: 'shared', B: '1.10', C: 'two\nlines' },
    ]);
  });

  test('gives a service its own file and its own wait', async () => {
    const world = shop();
    world.files['worker.json'] = definition('worker', { memory: '2048' });
    const own = { worker: { 'task-definition': 'worker.json', 'wait-for-service-stability': false } };
    const run = await world.deploy({ ...BOTH, revision: 'latest', 'per-service': own });
    expect([outcomes(run), revisionsOf(world)]).toEqual([
      ['succeeded', 'started'],
      ['web:1', 'web:1', 'worker:2'],
    ]);
  });

  test.each([
    ['worker: { desired-count: many }', /^per-service: worker: desired-count: .*whole number/],
    ['worker: { imgae: x }', /^per-service: worker: .*Did you mean "image"/],
    ['worker: { dry-run: true }', /^per-service: worker: dry-run: this is for the whole run/],
    ['worker: { image: app=jobs:2 }', /^per-service: worker: image: there is no container "app"/],
    ['mail: { desired-count: 1 }', /^per-service: "service" does not name "mail"/],
    ['- worker', /^per-service, line 1: /],
  ])('%s is refused', async (text, message) => {
    const world = shop();
    const { result } = await world.deploy({ ...BOTH, 'per-service': text });
    expect([result.problems, world.sim.writes]).toEqual([[expect.stringMatching(message)], []]);
  });
});

describe('a pattern', () => {
  test('deploys what it matches, and leaves out with a note what cannot be deployed to', async () => {
    const world = shop();
    world.service('wiki', { deploymentController: { type: 'EXTERNAL' } });
    const run = await world.deploy({ service: 'w*, web' });
    expect(run.result.services.map(({ service }) => service)).toEqual(['web', 'worker']);
    expect(run.log).toMatch(/Note: .*"wiki" has the EXTERNAL/);
  });

  test.each([
    [{ service: 'api-*' }, 'matches no service'],
    [{ service: 'w*', 'per-service': 'wroker: { desired-count: 1 }' }, 'matches no "wroker"'],
  ])('%j is refused', async (inputs, message) => {
    expect((await shop().deploy(inputs)).result.problems).toEqual([expect.stringContaining(message)]);
  });
});

describe('max-parallel', () => {
  test('rolls out in the order given', async () => {
    const world = shop();
    await world.deploy({ ...world.release, service: 'worker, web, mail', 'max-parallel': 1 });
    const [worker, web, mail] = ['worker', 'web', 'mail'].map((name) => world.sim.services.get(name).primary);
    expect([worker.completedAt <= web.createdAt, web.completedAt <= mail.createdAt]).toEqual([true, true]);

    // worker has a tag of its own and went out alone, so the run asks whether it goes back too.
    const asked = await world.run('rollback', { service: 'web, mail, worker' });
    await world.run('rollback', { service: '', ...offered(asked.result.problems.at(-1)) });
    // ECR cannot say whether worker's tag has moved, so it gets a copy that is pinned to the old digest.
    expect(revisionsOf(world)).toEqual(['web:1', 'web:1', 'worker:3']);
    expect(world.registered('worker:3').containerDefinitions[0].image).toMatch(/^jobs@sha256:/);
  });

  test.each([
    ['', 'failed', 'web:2'],
    ['failure', 'rolled-back', 'web:1'],
  ])('starts no further one after a failure (rollback-on: %j)', async (trigger, outcome, web) => {
    const world = shop();
    world.sim.registry.push('jobs:2', { fails: 'crash' });
    const run = await world.deploy({
      ...world.release,
      service: 'web, worker, mail',
      'max-parallel': 1,
      'rollback-on': trigger,
    });
    expect([run.outcome, revisionsOf(world)[0], world.sim.services.get('mail').history.length]).toEqual([
      outcome,
      web,
      1,
    ]);
    expect(run.log).toMatch(/mail: not started\n.*because worker did not deploy/);
    expect(run.summary).toContain('Not started');
  });
});

test('a large release prints a line for each service and change, and ends with the verdict and the cause', async () => {
  const world = new World({ wire: false });
  for (let index = 0; index < 30; index++) world.service(`svc-${index}`);
  world.push('v2');
  world.push('bad', { fails: 'crash' });
  const { log } = await world.deploy({
    service: 'svc-*',
    image: `${APP}:v2`,
    'per-service': `svc-7: { image: "${APP}:bad" }`,
  });
  expect(log.match(/^\[svc-3\]/gm).length).toBeLessThan(8);
  expect(log.split('\n').slice(-16).join('\n')).toMatch(/Failed: svc-7 did not deploy[^]*DATABASE_URL/);
});

describe('a slip that would make one service a copy of another is refused', () => {
  function withMailer(fields) {
    const world = worldWith();
    world.service('mailer', { loadBalancers: [], ...fields });
    world.push('v2');
    world.files['task.json'] = definition('web');
    return world;
  }
  const OWN_IMAGE = { definition: { containerDefinitions: [container('app', { image: 'mailer:1' })] } };
  const OWN_COMMAND = {
    definition: { family: 'web', containerDefinitions: [container('app', { command: ['mail'] })] },
  };

  test.each([
    [OWN_IMAGE, { image: `${APP}:v2` }],
    [OWN_IMAGE, { image: `app=${APP}:v2` }],
    [{}, { 'task-definition': 'task.json' }],
    [{}, { revision: 'web' }],
    [OWN_COMMAND, { revision: 'latest' }],
  ])('%#', async (fields, inputs) => {
    const world = withMailer(fields);
    const release = { service: 'web, mailer', ...inputs };
    const { result } = await world.deploy(release);
    expect([result.problems, world.sim.writes]).toEqual([
      [expect.stringMatching(/"per-service".*skip-checks: mixed-services/)],
      [],
    ]);
    expect(
      (await world.deploy({ ...release, 'skip-checks': 'mixed-services', 'dry-run': true })).outcome,
    ).toBe('planned');
  });

  test('and an override changes only the containers that exist', async () => {
    const world = shop();
    const overrides = 'containerDefinitions: [{name: app, stopTimeout: 60}]';
    await world.deploy({ ...world.release, 'task-definition-overrides': overrides });
    expect([
      running(world, 'web').stopTimeout,
      world.registered('worker:2').containerDefinitions.length,
    ]).toEqual([60, 1]);
    const typo = await world.deploy({ ...BOTH, 'task-definition-overrides': overrides.replace('app', 'ap') });
    expect(typo.result.problems).toEqual([expect.stringContaining('there is no container "ap"')]);
  });
});

describe('a warning names', () => {
  const TWO = {
    definition: { containerDefinitions: [container('app'), container('jobs', { portMappings: [] })] },
  };
  test.each([
    ['a change of family', {}, { revision: 'other' }, 'web: this changes its family from "web" to "other"'],
    ['a change of repository', {}, { image: 'nginx' }, 'moves from the repository'],
    [
      'a container that stays behind',
      TWO,
      { image: `${APP}:v2`, 'container-name': 'app' },
      '"jobs" is on the same repository',
    ],
    [
      'a service that no pair reaches',
      {},
      { service: 'web, other', image: `app=${APP}:v2` },
      'other: no "image" pair names its "api"',
    ],
    [
      'an unforced run that deploys nothing',
      {},
      { image: `${APP}:latest`, 'force-new-deployment': false },
      'nothing is deployed',
    ],
  ])('%s', async (_case, fields, inputs, warning) => {
    const world = worldWith(fields);
    world.service('other', { loadBalancers: [], definition: { containerDefinitions: [container('api')] } });
    world.web.fields.loadBalancers = [];
    world.push('v2');
    const { result } = await world.deploy({ ...inputs, 'dry-run': true });
    expect(result.notes).toContainEqual({ level: 'warning', text: expect.stringContaining(warning) });
  });

  test('an edit on top of a failed deployment, whose plan compares with what serves', async () => {
    const world = worldWith();
    world.push('v2', { fails: 'crash' });
    await world.deploy({ image: `${APP}:v2` });
    const run = await world.deploy({ 'environment-variables': 'A=1', 'dry-run': true });
    expect(run.log).toContain('this edit starts from web:2, whose deployment has failed');
    expect(run.first.changes.map(({ path }) => path)).toEqual([
      'containerDefinitions[app].environment[A]',
      'containerDefinitions[app].image',
    ]);
  });
});

describe('no needless friction', () => {
  test('the user that ECS gives a FireLens router is no change', async () => {
    const router = container('router', { portMappings: [], firelensConfiguration: { type: 'fluentbit' } });
    const world = worldWith({
      definition: { containerDefinitions: [container('app'), { ...router, user: '0' }] },
    });
    world.files['task.json'] = definition('web', { containerDefinitions: [container('app'), router] });
    expect((await world.deploy({ 'task-definition': 'task.json', 'dry-run': true })).first.changes).toEqual(
      [],
    );
  });

  test('an override that makes a variable a secret drops the variable', async () => {
    const world = worldWith();
    await world.deploy({
      'task-definition-overrides':
        'containerDefinitions: [{name: app, secrets: [{name: MODE, valueFrom: /mode}]}]',
    });
    expect(running(world, 'web')).toMatchObject({ environment: [], secrets: [{ name: 'MODE' }] });
  });

  test('wait-for-task-stopped: false needs no task', async () => {
    expect((await worldWith().deploy({ 'wait-for-task-stopped': false, 'dry-run': true })).outcome).toBe(
      'planned',
    );
  });
});

test('under max-parallel, a service that fails while it is serving keeps the rest from starting', async () => {
  const world = shop({ timing: { drain: 300_000 } });
  world.after(25, () => world.sim.fail('web', 'alarm'));
  await world.deploy({ ...world.release, 'max-parallel': 1, 'wait-until': 'serving' });
  expect([...world.sim.services.values()].map(({ history }) => history.length)).toEqual([2, 2, 1]);
});

test('a pair of its own that displaces the shared image gets a warning', async () => {
  const containerDefinitions = [container('app'), container('proxy', { image: 'nginx:1', portMappings: [] })];
  const world = worldWith({ definition: { containerDefinitions } });
  world.push('v2');
  const { log } = await world.deploy({
    image: `${APP}:v2`,
    'per-service': { web: { image: 'proxy=nginx:2' } },
  });
  expect(log).toContain('its own "image" replaces the shared one, so container "app" keeps its old image');
});
