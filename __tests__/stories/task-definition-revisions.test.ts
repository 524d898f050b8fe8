import { describe, expect, test } from '@jest/globals';
import { APP, container, definition, NARROW_ROLE } from '../support/samples.js';
import { World, worldWith } from '../support/world.js';

const NO_WAIT = { 'wait-for-service-stability': false };
const SIDECARS = {
  containerDefinitions: [
    container('app'),
    container('jobs', { portMappings: [] }),
    container('envoy', { image: 'envoyproxy/envoy:v1', portMappings: [] }),
  ],
};
const images = (registered) => registered.containerDefinitions.map(({ image }) => image);
const running = ({ web }) => web.fields.taskDefinition.split('/')[1];

describe('a copy of the running revision', () => {
  test('loses nothing: tags, empty strings, and fields newer than the SDK', async () => {
    const app = container('app', {
      environment: [{ name: 'EMPTY', value: '' }],
      command: ['run', ''],
      warpDrive: { mode: '' },
    });
    const world = worldWith({
      definition: {
        containerDefinitions: [app],
        pidMode: 'task',
        quantum: [{ bits: 2 }],
        tags: [{ key: 'team', value: '' }],
      },
    });
    world.sim.newerFields = ['warpDrive', 'quantum'];
    world.sim.taskDefinitions
      .find('web:1')
      .tags.push({ key: 'AWS:cloudformation:stack-name', value: 'shop' });
    world.push('v2');
    await world.deploy({ image: `${APP}:v2`, ...NO_WAIT });

    const [before, after] = [world.registered('web:1'), world.registered('web:2')];
    expect(after).toEqual({
      ...before,
      containerDefinitions: [{ ...before.containerDefinitions[0], image: `${APP}:v2` }],
      tags: [{ key: 'team', value: '' }],
      revision: 2,
      taskDefinitionArn: world.web.fields.taskDefinition,
    });
    expect(world.sim.sent('ecs:RegisterTaskDefinition')[0]).not.toHaveProperty('registeredAt');
  });

  test('starts from what runs, and says once that a newer revision exists', async () => {
    const world = worldWith();
    world.service('worker', { taskDefinition: 'web:1' });
    world.sim.taskDefinitions.register(definition('web', { cpu: '512', memory: '1024' }));
    const run = await world.deploy({ service: 'web, worker', 'environment-variables': 'A=1', ...NO_WAIT });
    expect(world.registered('web:3').cpu).toBe('256');
    expect(run.log.match(/Warning: web:2 is newer.*"revision: web:2" and "image: running"/g)).toHaveLength(1);
  });

  test('is not registered when nothing differs, and the rollout is still forced', async () => {
    const world = worldWith();
    world.files['task.json'] = definition('web', { executionRoleArn: 'shop-execution', cpu: '0.25 vCPU' });
    const run = await world.deploy({ 'task-definition': 'task.json' });
    expect([run.outcome, run.outputs.changed, running(world), world.web.history.length]).toEqual([
      'succeeded',
      'false',
      'web:1',
      2,
    ]);
  });

  test("reuses the family's latest when that is the same", async () => {
    const world = worldWith();
    world.sim.taskDefinitions.register(definition('web', { memory: '1024' }));
    const run = await world.deploy({ 'task-definition-overrides': 'memory: 1GB', ...NO_WAIT });
    expect([run.result.registered, run.outputs.changed, running(world)]).toEqual([[], 'true', 'web:2']);
  });

  test('cannot be made without reading it', async () => {
    const world = worldWith();
    world.sim.gate.allowed = NARROW_ROLE;
    const run = await world.deploy({ image: 'shop:2' });
    expect(run.outcome).toBe('refused');
    expect(run.log).toContain('add ecs:DescribeTaskDefinition');
  });
});

describe('a file', () => {
  test('deploys with the four permissions of the narrow role', async () => {
    const world = worldWith();
    world.sim.gate.allowed = [...NARROW_ROLE, 'ecs:RegisterTaskDefinition', 'iam:PassRole'];
    world.files['task.json'] = definition('web');
    const run = await world.deploy({ 'task-definition': 'task.json' });
    expect([run.outcome, running(world)]).toEqual(['succeeded', 'web:2']);
  });

  test('names the permission that is really lacking', async () => {
    const world = worldWith();
    world.sim.gate.deny('iam:PassRole');
    const run = await world.deploy({ 'environment-variables': 'A=1' });
    expect([run.outcome, run.result.problems[0]]).toEqual([
      'refused',
      expect.stringContaining('add iam:PassRole'),
    ]);
  });

  test('without a service is only registered, and only once', async () => {
    const world = new World();
    world.push('latest');
    world.files['task.json'] = definition('job');
    const inputs = { service: '', 'task-definition': 'task.json' };
    const [first, second] = [await world.deploy(inputs), await world.deploy(inputs)];
    expect([first.outcome, second.outcome]).toEqual(['registered', 'unchanged']);
    expect(second.outputs['task-definition-arn']).toBe(first.outputs['task-definition-arn']);
    expect(first.log).toContain('no service was named');
  });

  test('that is a bare list of containers is laid over the running revision', async () => {
    const world = worldWith({ definition: SIDECARS });
    world.files['containers.json'] = [{ name: 'app', image: 'shop:9', stopTimeout: '60', user: null }];
    await world.deploy({ 'task-definition': 'containers.json', ...NO_WAIT });
    expect(world.registered('web:2')).toMatchObject({
      cpu: '256',
      containerDefinitions: [
        { image: 'shop:9', stopTimeout: 60, portMappings: [{ containerPort: 3000 }] },
        {},
        {},
      ],
    });
  });

  test('is deployed even when a stale read says that it runs already', async () => {
    const world = worldWith({}, { questions: { staleMs: 5000 } });
    world.sim.taskDefinitions.register(definition('web', { memory: '1024' }));
    world.sim.compete('web', { taskDefinition: 'web:2' });
    await world.pass(1);
    world.files['task.json'] = definition('web');
    await world.deploy({ 'task-definition': 'task.json' });
    expect(running(world)).toBe('web:1');
  });
});

describe('revision', () => {
  /** web:1 and web:2 deployed well, web:3 never ran, web:4 runs, and web:5 is only registered. */
  async function withHistory() {
    const world = worldWith();
    for (const memory of ['1024', '2048', '512', '1024']) {
      world.sim.taskDefinitions.register(definition('web', { memory }));
    }
    for (const taskDefinition of ['web:2', 'web:4', 'web:4']) {
      world.sim.compete('web', { taskDefinition });
      await world.pass(60);
    }
    return world;
  }

  test.each([
    [{ revision: 'running' }, 'web:4'],
    [{ revision: 'LATEST' }, 'web:5'],
    [{ revision: 'previous' }, 'web:2'],
    [{ revision: '3' }, 'web:3'],
    [{ revision: 'web' }, 'web:5'],
    [{ revision: 'web:1' }, 'web:1'],
    [{ 'task-definition': 'arn:aws:ecs:eu-west-1:111122223333:task-definition/web:3' }, 'web:3'],
  ])('%j deploys %s', async (inputs, expected) => {
    const world = await withHistory();
    const run = await world.deploy({ ...inputs, ...NO_WAIT });
    expect([running(world), run.result.registered]).toEqual([expected, []]);
    expect(run.outputs['previous-task-definition-arn']).toMatch(/web:4$/);
  });

  test('latest works where definitions cannot be read', async () => {
    const world = await withHistory();
    world.sim.gate.allowed = [...NARROW_ROLE, 'iam:PassRole'];
    expect((await world.deploy({ revision: 'latest' })).outputs['task-definition-arn']).toMatch(
      /^arn:.*web:5$/,
    );
  });

  test('previous is what still serves while a release is failing', async () => {
    const world = worldWith();
    world.push('v2', { fails: 'crash' });
    await world.deploy({ image: `${APP}:v2` });
    expect([(await world.deploy({ revision: 'previous' })).outcome, running(world)]).toEqual([
      'succeeded',
      'web:1',
    ]);
  });

  test.each([
    ['9', () => undefined, 'no task definition web:9 in eu-west-1. The latest is web:5'],
    ['2', (sim) => sim.taskDefinitions.deregister('web:2'), 'web:2 is INACTIVE'],
    ['previous', (sim) => sim.gate.deny('ecs:ListServiceDeployments'), 'add ecs:ListServiceDeployments'],
  ])('%s can be refused', async (revision, prepare, message) => {
    const world = await withHistory();
    prepare(world.sim);
    const run = await world.deploy({ revision });
    expect([run.outcome, run.result.problems[0]]).toEqual(['refused', expect.stringContaining(message)]);
  });
});

describe('edits', () => {
  async function edited(inputs, fields = SIDECARS) {
    const world = worldWith({ definition: fields });
    world.push('v2');
    const run = await world.deploy({ ...inputs, ...NO_WAIT });
    return { run, registered: run.outcome === 'started' && world.registered('web:2') };
  }

  test.each([
    [{ image: `${APP}:v2` }, [`${APP}:v2`, `${APP}:v2`, 'envoyproxy/envoy:v1']],
    [{ image: 'new:1', 'container-name': 'jobs' }, [`${APP}:latest`, 'new:1', 'envoyproxy/envoy:v1']],
    [{ image: 'app=new:1\nenvoy=localhost:5000/envoy' }, ['new:1', `${APP}:latest`, 'localhost:5000/envoy']],
  ])('%j reaches the right containers', async (inputs, expected) => {
    expect(images((await edited(inputs)).registered)).toEqual(expected);
  });

  test.each([
    [{ image: 'new:1' }, /image: .*"app" \(shop:latest\), "jobs" .* and "envoy"/],
    [{ image: 'ap=new:1' }, /image: there is no container "ap"/],
    [{ image: 'new:1', 'container-name': 'app, job' }, /container-name: there is no container "job"/],
    [{ 'environment-variables': 'A=1' }, /container-name: say which container/],
    [
      { 'task-definition-overrides': 'containerDefinitions: [{name: ap, memory: 64}]' },
      /container "ap" has no image/,
    ],
    [{ 'task-definition-overrides': 'containerDefinitions: [{memory: 64}]' }, /give each container its name/],
  ])('%j is refused', async (inputs, message) => {
    expect((await edited(inputs)).run.result.problems).toEqual([expect.stringMatching(message)]);
  });

  test('variables follow the image, keep their values literally, and are never printed', async () => {
    const variables =
      '# a comment\nURL=pg://u:hunter2@db/x?a=b,c #1 $HOME "q" \nBLANK=\nKEY<<END\nline one\n\n# kept\nEND';
    const { run, registered } = await edited({
      image: 'jobs=new:1',
      'environment-variables': variables,
      secrets: 'MODE=arn:aws:ssm:::parameter/mode',
    });
    const [app, jobs] = registered.containerDefinitions;
    expect(app.environment).toEqual([{ name: 'MODE', value: 'production-mode' }]);
    expect(Object.fromEntries(jobs.environment.map(({ name, value }) => [name, value]))).toEqual({
      URL: 'pg://u:hunter2@db/x?a=b,c #1 $HOME "q" ',
      BLANK: '',
      KEY: 'line one\n\n# kept',
    });
    expect(jobs.secrets).toEqual([{ name: 'MODE', valueFrom: 'arn:aws:ssm:::parameter/mode' }]);
    expect(run.log).toContain('+ containerDefinitions[jobs].environment[URL]');
    expect(run.log + run.summary + run.outputs.result).not.toMatch(/hunter2|line one|production-mode/);
  });

  test('remove-variables drops variables and secrets alike', async () => {
    const app = container('app', { secrets: [{ name: 'TOKEN', valueFrom: 'token' }] });
    const { registered } = await edited(
      { 'remove-variables': 'MODE, TOKEN, NEVER_SET' },
      { containerDefinitions: [app] },
    );
    expect(registered.containerDefinitions[0]).toMatchObject({ environment: [], secrets: [] });
  });

  test('overrides merge named lists by name, and null removes', async () => {
    const overrides =
      'executionRoleArn: null\ncontainer_definitions:\n- name: jobs\n  logConfiguration: {options: {awslogs-stream-prefix: null, mode: blocking}}\n  environment: [{name: MODE, value: null}, {name: N, value: 1.10}]';
    const { registered } = await edited({ 'task-definition-overrides': overrides });
    expect(registered).not.toHaveProperty('executionRoleArn');
    expect(registered.containerDefinitions).toHaveLength(3);
    expect(registered.containerDefinitions[1].environment).toEqual([{ name: 'N', value: '1.10' }]);
    expect(registered.containerDefinitions[1].logConfiguration.options).toEqual({
      'awslogs-group': '/ecs/jobs',
      'awslogs-region': 'eu-west-1',
      mode: 'blocking',
    });
  });

  test.each([
    ['Linux/ARM64', { operatingSystemFamily: 'LINUX', cpuArchitecture: 'ARM64' }],
    [
      'windows_server_2022_core/amd64',
      { operatingSystemFamily: 'WINDOWS_SERVER_2022_CORE', cpuArchitecture: 'X86_64' },
    ],
  ])('runtime-platform %s runs on Fargate', async (platform, expected) => {
    const { registered } = await edited({ 'runtime-platform': platform }, { cpu: '1024', memory: '2048' });
    expect(registered.runtimePlatform).toEqual(expected);
  });
});
