import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ApiError } from '../simulator/errors.js';
import { FAILURES } from '../simulator/failures.js';
import { APP, container, definition, NETWORK } from '../support/samples.js';
import { worldWith } from '../support/world.js';

const MIGRATE = { 'run-task-command': 'migrate' };
const sentTask = ({ sim }) => sim.sent('ecs:RunTask')[0];

test('the operation borrows from the service, and does not update it', async () => {
  const world = worldWith({ codeDeploy: {} });
  const overrides = 'taskRoleArn: arn:aws:iam::111122223333:role/migrate\ncpu: 1 vCPU';
  const run = await world.run('run-task', { ...MIGRATE, 'run-task-overrides': overrides });
  expect([run.outcome, world.sim.writes.length]).toEqual(['succeeded', 1]);
  expect(sentTask(world)).toMatchObject({
    taskDefinition: world.web.fields.taskDefinition,
    networkConfiguration: NETWORK,
    overrides: {
      cpu: '1024',
      taskRoleArn: expect.stringMatching(/migrate$/),
      containerOverrides: [{ command: ['migrate'] }],
    },
  });
});

test('run-task-container chooses the container, and does not narrow the image', async () => {
  const world = worldWith({
    definition: { containerDefinitions: [container('app'), container('jobs', { portMappings: [] })] },
  });
  world.push('v2');
  const run = await world.deploy({ ...MIGRATE, image: `${APP}:v2`, 'run-task-container': 'jobs' });
  const images = world.registered('web:2').containerDefinitions.map(({ image }) => image);
  expect([run.result.task.container, images]).toEqual(['jobs', [`${APP}:v2`, `${APP}:v2`]]);
});

describe.each(['deploy', 'run-task'])('run-task-definition, with %s', (operation) => {
  test.each(['migrate', 'migrate.json'])('as %s gets the image on its repository alone', async (source) => {
    const world = worldWith();
    world.push('v2');
    const containerDefinitions = [
      container('db'),
      container('proxy', { image: 'proxy:1', essential: false }),
    ];
    world.files['migrate.json'] = definition('migrate', { containerDefinitions });
    world.sim.taskDefinitions.register(world.files['migrate.json']);
    const inputs = { 'run-task': true, 'run-task-definition': source, image: `${APP}:v2` };
    expect((await world.run(operation, inputs)).outcome).toBe('succeeded');
    expect(world.registered(sentTask(world).taskDefinition)).toMatchObject({
      family: 'migrate',
      containerDefinitions: [{ image: `${APP}:v2` }, { image: 'proxy:1' }],
    });
    expect(world.web.fields.taskDefinition).toMatch(operation === 'deploy' ? /web:2$/ : /web:1$/);
  });
});

describe('capacity', () => {
  const ON_SPOT = { capacityProviderStrategy: [{ capacityProvider: 'FARGATE_SPOT', weight: 1 }] };

  test.each([
    [{}, 'FARGATE'],
    [{ 'run-task-capacity-provider-strategy': '[]' }, undefined],
  ])(
    'is never inherited from Spot, and [] means the default of the cluster: %j',
    async (inputs, launchType) => {
      const world = worldWith(ON_SPOT);
      await world.deploy({ ...MIGRATE, ...inputs });
      expect([sentTask(world).launchType, sentTask(world).capacityProviderStrategy]).toEqual([
        launchType,
        undefined,
      ]);
    },
  );

  test('that is taken away fails the task, even if it exits with 0', async () => {
    const world = worldWith();
    world.sim.oneOff = { ...FAILURES.spot, exitCode: 0 };
    const run = await world.deploy(MIGRATE);
    expect([run.outcome, run.result.task.cause.code, world.sim.sent('ecs:UpdateService')]).toEqual([
      'failed',
      'interrupted',
      [],
    ]);
  });
});

describe('what the service needs of the definition', () => {
  const volumeConfigurations = [
    { name: 'data', managedEBSVolume: { roleArn: 'arn:aws:iam::111122223333:role/ebs', sizeInGiB: 5 } },
  ];
  const WITH_VOLUME = {
    volumeConfigurations,
    definition: { volumes: [{ name: 'data', configuredAtLaunch: true }] },
  };
  const serviceConnectConfiguration = { enabled: true, services: [{ portName: 'http' }] };

  test.each([
    [WITH_VOLUME, 'volumeConfigurations: []'],
    [{ serviceConnectConfiguration }, 'serviceConnectConfiguration: {services: []}'],
  ])(
    'is checked before the task, and the override that the refusal names clears it (%#)',
    async (fields, override) => {
      const world = worldWith(fields);
      world.files['task.json'] = definition('web');
      const inputs = { ...MIGRATE, 'task-definition': 'task.json' };
      expect([(await world.deploy(inputs)).result.problems, world.sim.writes]).toEqual([
        [expect.stringContaining(override)],
        [],
      ]);
      expect((await world.deploy({ ...inputs, 'service-overrides': override })).outcome).toBe('succeeded');
    },
  );

  test('is checked again after the task', async () => {
    const world = worldWith();
    world.after(3, () => world.sim.compete('web', { serviceConnectConfiguration }));
    const run = await world.deploy(MIGRATE);
    expect([run.outcome, run.result.problems, run.result.task.outcome]).toEqual([
      'failed',
      [expect.stringContaining('Service Connect')],
      'succeeded',
    ]);
  });

  test("goes to the task too, where it is a volume's settings", async () => {
    const world = worldWith(WITH_VOLUME);
    await world.deploy(MIGRATE);
    expect(sentTask(world).volumeConfigurations).toEqual(volumeConfigurations);
  });
});

describe('a secret', () => {
  const secrets = fc.stringMatching(/^Zq[A-Za-z0-9*&<_@|$ -]{14,400}x$/);
  const everything = ({ log, summary, annotations, outputs }) =>
    [log, summary, ...annotations, ...Object.values(outputs)].join('\n');
  const pieces = (secret) => Array.from({ length: secret.length - 11 }, (_, at) => secret.slice(at, at + 12));

  test('in the command is shown whole, for the runner to mask, or not at all', () =>
    fc.assert(
      fc.asyncProperty(secrets, async (secret) => {
        const run = await worldWith({}, { wire: false }).deploy({
          'run-task-command': `migrate "--token=${secret}"`,
          'dry-run': true,
        });
        const masked = everything(run).replaceAll(secret, '***');
        expect(pieces(secret).filter((piece) => masked.includes(piece))).toEqual([]);
      }),
      { seed: 1, numRuns: 100 },
    ));

  test('that AWS quotes back is not shown', () =>
    fc.assert(
      fc.asyncProperty(secrets, async (secret) => {
        const world = worldWith({}, { wire: false });
        world.sim.taskDefinitions.register = () => {
          throw new ApiError(
            'ClientException',
            `Value '${secret}' at 'environment' failed to satisfy constraint`,
          );
        };
        const run = await world.deploy({ 'environment-variables': `TOKEN=${secret}` });
        expect(run.log).toContain('failed to satisfy constraint');
        expect(pieces(secret).filter((piece) => everything(run).includes(piece))).toEqual([]);
      }),
      { seed: 2, numRuns: 100 },
    ));

  test('in a message reaches the summary unchanged', async () => {
    expect((await worldWith().deploy({ 'desired-count': '_pass*word_' })).summary).toContain('_pass*word_');
  });
});

test("in operation run-task, the edits apply to the task's own definition", async () => {
  const world = worldWith();
  world.sim.taskDefinitions.register(definition('migrate'));
  const inputs = { 'run-task-definition': 'migrate', 'environment-variables': 'DRY_RUN=1' };
  await world.run('run-task', inputs);
  expect(world.sim.oneOffTasks[0].definition.containerDefinitions[0].environment).toContainEqual({
    name: 'DRY_RUN',
    value: '1',
  });
  expect((await world.run('run-task', { ...inputs, revision: 'web:1' })).outcome).toBe('refused');
});

test('an essential sidecar that exits with an error gets a warning', async () => {
  const containerDefinitions = [container('app'), container('proxy', { portMappings: [] })];
  const world = worldWith({ definition: { containerDefinitions } });
  world.sim.oneOff.othersExitCode = 1;
  const { log } = await world.run('run-task', { 'run-task-command': 'migrate', 'run-task-container': 'app' });
  expect(log).toContain('Warning: The one-off task\'s essential container "proxy" exited with code 1.');
});
