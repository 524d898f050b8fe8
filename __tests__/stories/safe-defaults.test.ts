import { describe, expect, test } from '@jest/globals';
import { BOTH, CRASH, NO_WAIT, onImage, released, warningsOf, withWorker } from '../support/releases.js';
import { APP, container, definition, NETWORK, ON_EC2, TARGET_GROUP } from '../support/samples.js';
import { revisionsOf } from '../support/shop.js';
import { worldWith } from '../support/world.js';

const MIGRATE = { 'run-task-command': 'migrate' };
const FORM = { workflow: { isManual: true } };
const quick = (fields) => worldWith(fields, { wire: false });
const deploy = (world, inputs, options) => world.writesOf(() => world.deploy(inputs, options));
const runningDefinition = (world, service = world.web) => world.registered(service.fields.taskDefinition);

describe('an input that came out empty', () => {
  const NAMES = ['image', 'image-tag', 'task-definition', 'expect-plan'];

  test.each(NAMES)('%s is refused, and the advice works', async (name) => {
    const run = await deploy(quick(), { [name]: '' });
    expect([run.outcome, run.writes]).toEqual(['refused', []]);
    const [, value] = /\|\| '(\w+)'/.exec(run.log);
    expect((await quick().deploy({ [name]: value })).outcome).toBe('succeeded');
  });

  test.each(NAMES)('%s may be blank in a form that only restarts', async (name) => {
    expect((await quick().deploy({ [name]: '' }, FORM)).outcome).toBe('succeeded');
  });

  test.each([
    MIGRATE,
    { 'task-definition': 'task' },
    { revision: 'latest' },
    { 'environment-variables': 'A=1' },
  ])('is refused in a form too, beside %j', async (inputs) => {
    const world = quick();
    world.files.task = definition('web');
    expect((await deploy(world, { image: '', ...inputs }, FORM)).writes).toEqual([]);
  });

  test('is a blank field in a form that only scales, or rolls back', async () => {
    const world = await released(['v1', 'v2']);
    expect((await world.deploy({ image: '', 'desired-count': 3 }, FORM)).outcome).toBe('succeeded');
    const press = { operation: 'rollback', 'image-tag': '' };
    expect((await deploy(world, { ...press, 'expect-plan': '' }, FORM)).writes).toEqual([]);
    expect([(await world.deploy(press, FORM)).outcome, world.serving()]).toEqual(['succeeded', ['v1']]);
  });

  test('is refused in "per-service"', async () => {
    const { result } = await quick().deploy({ 'image-tag': 'v2', 'per-service': 'web:\n  image-tag:' });
    expect(result.problems).toEqual([
      expect.stringMatching(/^per-service: web: image-tag: .*came out empty/),
    ]);
  });
});

describe('image: running', () => {
  const RUNNING = { image: 'running' };

  test.each([
    ['a failed migration', (world) => ((world.sim.oneOff = { exitCode: 1 }), world.deploy(MIGRATE))],
    ['a release that was stopped', async (world) => (await world.deploy(NO_WAIT), world.run('rollback'))],
    ['a release that keeps crashing', (world) => world.deploy()],
  ])('on :latest keeps the build that serves after %s, until the next deploy', async (_case, fail) => {
    const world = await released([]);
    world.digests.bad = world.push('latest', CRASH);
    await fail(world);

    expect([(await world.deploy(RUNNING)).outcome, world.serving()]).toEqual(['succeeded', ['first']]);
    const again = await deploy(world, RUNNING);
    expect([again.writes, world.serving()]).toEqual([['ecs:UpdateService'], ['first']]);
    world.sim.registry.images.get(world.digests.bad).failure = undefined;
    expect([(await world.deploy()).outcome, world.serving()]).toEqual(['succeeded', ['bad']]);
  });

  test('pins a moving tag outside ECR, and the next deploy drops the pin', async () => {
    const world = await released([], onImage('ghcr.io/acme/shop:main'));
    world.digests.next = world.sim.registry.push('ghcr.io/acme/shop:main');
    await world.deploy(RUNNING);
    expect(world.serving()).toEqual(['first']);
    await world.deploy();
    expect(world.serving()).toEqual(['next']);
  });

  test('registers nothing where no tag has moved, or the old revision serves', async () => {
    const world = await released(['v1']);
    await world.release('v2', {}, CRASH);
    const run = await deploy(world, RUNNING);
    expect([run.outcome, run.writes, world.serving()]).toEqual(['succeeded', ['ecs:UpdateService'], ['v1']]);
  });

  test('at a count of 0 is what the service is set to run', async () => {
    const world = await released(['v1']);
    await world.release('v2', { 'desired-count': 0 });
    await world.deploy({ ...RUNNING, 'desired-count': 2 });
    expect(world.serving()).toEqual(['v2']);
  });
});

describe('in "per-service"', () => {
  test.each(['image-tag', 'image'])(
    '"%s: unchanged" keeps the image, also on a shared revision',
    async (name) => {
      const world = await withWorker(['v1']);
      world.digests.v2 = world.push('v2');
      world.sim.taskDefinitions.register(definition('worker', { memory: '1024' }));
      const own = { worker: { [name]: 'unchanged' } };
      const run = await world.deploy({ ...BOTH, revision: 'latest', 'image-tag': 'v2', 'per-service': own });
      expect([run.outcome, world.serving(), world.serving(world.worker)]).toEqual([
        'succeeded',
        ['v2'],
        ['v1'],
      ]);
      expect(runningDefinition(world, world.worker).memory).toBe('1024');
    },
  );

  test('"none" and "unchanged" switch the other shared inputs off', async () => {
    const world = await withWorker([]);
    world.files.task = definition('web', { memory: '${SIZE}' });
    const shared = {
      'task-definition': 'task',
      placeholders: 'SIZE=1024',
      'verify-url': 'http://127.0.0.1/',
    };
    const own = { worker: { 'task-definition': 'unchanged' }, web: { 'verify-url': 'none' } };
    const run = await world.deploy({ ...BOTH, ...shared, 'verify-text': 'ok', 'per-service': own });
    expect([run.outcome, revisionsOf(world)]).toEqual(['succeeded', ['web:2', 'worker:1']]);
    expect(run.log.match(/^\[\w+\](?=.*verifying)/gm)).toEqual(['[worker]']);
  });

  test("a short wait is not the one-off task's", async () => {
    const world = quick();
    world.sim.oneOff = { runsMs: 600_000 };
    const own = { web: { 'wait-for-minutes': 2 } };
    expect((await world.deploy({ ...MIGRATE, 'per-service': own })).outcome).toBe('succeeded');
  });
});

test('at a count of 0, a tag that ECR lacks is refused when the run names it', async () => {
  const world = quick({ desiredCount: 0, ...onImage(`${APP}:bootstrap`) });
  for (const tag of ['typo', 'bootstrap']) {
    expect((await deploy(world, { 'image-tag': tag })).outcome).toBe('refused');
  }
  const run = await world.deploy({ 'environment-variables': 'A=1' });
  expect([run.outcome, warningsOf(run)]).toEqual(['succeeded', expect.stringContaining('ECR does not have')]);
});

test("a service that waits its turn keeps someone else's revision, and the run says to run again", async () => {
  const world = await withWorker(['v1']);
  const { containerDefinitions } = runningDefinition(world, world.worker);
  world.after(15, () => {
    const theirs = world.sim.taskDefinitions.register(
      definition('worker', { containerDefinitions, memory: '2048' }),
    );
    world.sim.compete('worker', { taskDefinition: theirs.taskDefinition.taskDefinitionArn });
  });
  const run = await world.release('v2', { ...BOTH, 'max-parallel': 1 });
  expect([run.outcome, runningDefinition(world, world.worker).memory, run.log]).toEqual([
    'failed',
    '2048',
    expect.stringContaining('Run again, to start from that revision'),
  ]);
});

describe('during a migration', () => {
  async function meanwhile(update, changes) {
    const world = await withWorker(['v1']);
    world.sim.oneOff = { runsMs: 120_000 };
    world.after(20, () => {
      const running = runningDefinition(world, world.worker);
      const theirs = changes && {
        ...definition('worker', { containerDefinitions: running.containerDefinitions }),
        ...changes,
      };
      const taskDefinition =
        theirs && world.sim.taskDefinitions.register(theirs).taskDefinition.taskDefinitionArn;
      world.sim.compete('worker', { ...update, ...(theirs && { taskDefinition }) });
    });
    const run = await world.writesOf(() => world.release('v2', { ...BOTH, ...MIGRATE }));
    return { world, run };
  }

  test("someone else's revision stops the run before any service is touched, and the next run keeps it", async () => {
    const { world, run } = await meanwhile({}, { memory: '2048' });
    expect([run.outcome, run.writes.includes('ecs:UpdateService')]).toEqual(['failed', false]);
    expect(run.log).toContain('Run again');
    expect((await world.deploy({ ...BOTH, ...MIGRATE, 'image-tag': 'v2' })).outcome).toBe('succeeded');
    expect([runningDefinition(world, world.worker).memory, world.serving(world.worker)]).toEqual([
      '2048',
      ['v2'],
    ]);
  });

  test.each([
    ['restart', {}],
    ['scaling', { desiredCount: 4, forceNewDeployment: false }],
    ['identical revision', {}, {}],
  ])('their %s does not', async (...[, update, changes]) => {
    expect((await meanwhile(update, changes)).run.outcome).toBe('succeeded');
  });
});

describe('after a run that was cancelled in mid-migration', () => {
  async function abandoned(runsMs = 300_000) {
    const world = await released([]);
    world.sim.oneOff = { runsMs };
    world.after(30, () => world.cancel());
    await world.release('v1', MIGRATE);
    world.sim.oneOff = {};
    return world;
  }

  test('the next one waits for that task, and says so', async () => {
    const world = await abandoned();
    const run = await world.release('v2', MIGRATE);
    const [first, second] = world.sim.oneOffTasks;
    expect([run.outcome, second.createdAt >= first.stoppedAt]).toEqual(['succeeded', true]);
    expect(run.log).toContain(`Task ${first.id} of web is still running the same command`);
  });

  test('it writes nothing if that takes too long', async () => {
    const world = await abandoned(3_600_000);
    const run = await deploy(world, { ...MIGRATE, 'environment-variables': 'A=1' });
    expect([run.outcome, run.writes, run.log]).toEqual([
      'refused',
      [],
      expect.stringContaining('aws ecs stop-task'),
    ]);
  });

  test.each([
    ['another command', { 'run-task-command': 'reindex' }],
    ['a role that cannot list tasks', MIGRATE, 'ecs:ListTasks'],
    ['a skipped check', { ...MIGRATE, 'skip-checks': 'in-progress' }],
  ])('%s does not wait', async (...[, inputs, denied]) => {
    const world = await abandoned(3_600_000);
    if (denied) world.sim.gate.deny(denied);
    expect((await world.deploy(inputs)).outcome).toBe('succeeded');
  });
});

describe("with a newer revision of Terraform's", () => {
  const inputsIn = (text) =>
    Object.fromEntries(
      [...text.split('To deploy them')[1].matchAll(/"(\w+): ([^"]+)"/g)].map((found) => found.slice(1)),
    );

  test.each([
    [{}, 'info', 'v1'],
    [{ 'image-tag': 'v2' }, 'warning', 'v2'],
  ])('%j gets advice that is safe to follow', async (inputs, level, tag) => {
    const world = await released(['v1']);
    world.digests.v2 = world.push('v2');
    world.sim.taskDefinitions.register(definition('web', { memory: '2048' }));
    const [note, ...others] = (await world.deploy(inputs)).result.notes;
    expect([note.level, others]).toEqual([level, []]);

    await world.deploy({ ...inputs, ...inputsIn(note.text) });
    expect([runningDefinition(world).memory, world.serving()]).toEqual(['2048', [tag]]);
  });

  test("a failed migration's revision is not taken for one", async () => {
    const world = await released(['v1']);
    world.sim.oneOff = { exitCode: 1 };
    await world.release('v2', MIGRATE);
    expect((await world.release('v3')).result.notes).toEqual([]);
  });
});

test.each([
  ['a bare list', { 'task-definition': 'list' }],
  ['a whole file', { 'task-definition': 'whole' }],
  [
    'the overrides',
    { 'task-definition-overrides': 'containerDefinitions: [{name: app, cpu: 1}, {name: app, cpu: 2}]' },
  ],
])('%s with one container twice is refused', async (_case, inputs) => {
  const world = quick();
  world.files.list = [container('app'), container('app', { command: ['work'] })];
  world.files.whole = definition('web', { containerDefinitions: world.files.list });
  expect((await world.deploy(inputs)).result.problems).toEqual([expect.stringMatching(/line \d+: .* twice/)]);
});

test('a named port that an override moves does not keep the hostPort that ECS filled in', async () => {
  const named = (containerPort) => ({ portMappings: [{ name: 'http', containerPort }] });
  const world = quick({
    loadBalancers: [],
    definition: { containerDefinitions: [container('app', named(3000))] },
  });
  world.files.list = [{ name: 'app', ...named(9090) }];
  const overrides = { containerDefinitions: [{ name: 'app', ...named(8080) }] };
  const ports = [];
  for (const inputs of [{ 'task-definition-overrides': overrides }, { 'task-definition': 'list' }]) {
    await world.deploy(inputs);
    ports.push(runningDefinition(world).containerDefinitions[0].portMappings[0].hostPort);
  }
  expect(ports).toEqual([8080, 9090]);
});

describe('an update that ECS is sure to refuse', () => {
  const settings = (overrides) => ({ 'service-overrides': overrides });
  const percentages = (minimumHealthyPercent, maximumPercent) =>
    settings({ deploymentConfiguration: { minimumHealthyPercent, maximumPercent } });
  const many = (length, item) => Array.from({ length }, (_, index) => item(index));
  const network = (fields) => settings({ networkConfiguration: { awsvpcConfiguration: fields } });
  const DAEMON = { ...ON_EC2, schedulingStrategy: 'DAEMON' };
  const EXPRESS = { resourceManagementType: 'ECS' };
  const balancer = { targetGroupArn: TARGET_GROUP, containerName: 'gone', containerPort: 3000 };

  // prettier-ignore
  test.each([
    ['a maximum of 100 beside zone rebalancing', { availabilityZoneRebalancing: 'ENABLED' }, percentages(50, 100)],
    ['a minimum above 100', {}, percentages(150, 200)],
    ['100 and 100 at a count of 0', { desiredCount: 0 }, percentages(100, 100)],
    ['100 and 100 with no deployment', {}, { ...percentages(100, 100), 'force-new-deployment': false }],
    ['a network in bridge mode', ON_EC2, settings({ networkConfiguration: NETWORK })],
    ['awsvpc with no network', ON_EC2, { 'task-definition-overrides': 'networkMode: awsvpc', 'run-task-subnets': 'subnet-1' }],
    ['17 subnets', {}, network({ subnets: many(17, (index) => `subnet-${index}`) })],
    ['6 security groups', {}, network({ securityGroups: many(6, (index) => `sg-${index}`) })],
    ['placement on Fargate', {}, { 'placement-constraints': 'type=distinctInstance' }],
    ['6 strategies', ON_EC2, { 'placement-strategy': many(6, (index) => ({ type: 'spread', field: `attribute:${index}` })) }],
    ['11 constraints', ON_EC2, { 'placement-constraints': many(11, (index) => ({ type: 'memberOf', expression: `a == ${index}` })) }],
    ['distinctInstance with an expression', ON_EC2, { 'placement-constraints': 'type=distinctInstance,expression=a' }],
    ["a daemon's own count", DAEMON, { 'desired-count': 2 }],
    ["a daemon's maximum", DAEMON, percentages(0, 200)],
    ["a daemon's strategy", DAEMON, { 'placement-strategy': 'type=random' }],
    ['the percentages of Express Mode', EXPRESS, percentages(50, 200)],
    ['blue/green with one target group', {}, settings({ deploymentConfiguration: { strategy: 'BLUE_GREEN' } })],
    ['a container that is not there', {}, settings({ loadBalancers: [balancer] })],
    ['a volume that is not there', {}, settings({ volumeConfigurations: [{ name: 'data' }] })],
  ])('%s is refused before the migration', async (_case, fields, inputs) => {
    const run = await deploy(quick(fields), { ...MIGRATE, ...inputs });
    expect([run.outcome, run.writes]).toEqual(['refused', []]);

    const [, check] = /"skip-checks: ([\w-]+)"/.exec(run.log);
    const unchecked = await quick(fields).deploy({ ...MIGRATE, ...inputs, 'skip-checks': check });
    expect(unchecked.first.cause.why).toContain('AWS refused ecs:UpdateService');
  });
});
