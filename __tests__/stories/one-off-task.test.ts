import { describe, expect, test } from '@jest/globals';
import { APP, container, definition, NETWORK, ON_EC2 } from '../support/samples.js';
import { revisionsOf, shop } from '../support/shop.js';
import { worldWith } from '../support/world.js';

describe('a one-off task', () => {
  const MIGRATE = { 'run-task-command': `bin/rails "db:migrate VERSION=1" ''` };
  const touched = ({ sim }) => sim.sent('ecs:UpdateService').length > 0;

  test('runs first, on the new revision, where the first service runs', async () => {
    const world = shop();
    const capacityProviderStrategy = [{ capacityProvider: 'FARGATE', weight: 1 }];
    world.web.fields.capacityProviderStrategy = capacityProviderStrategy;
    const run = await world.deploy({ ...world.release, ...MIGRATE });
    const [task] = world.sim.oneOffTasks;
    expect(world.sim.sent('ecs:RunTask')).toEqual([
      {
        cluster: 'prod',
        clientToken: expect.any(String),
        taskDefinition: run.outputs['task-definition-arn'],
        capacityProviderStrategy,
        platformVersion: '1.4.0',
        networkConfiguration: NETWORK,
        startedBy: 'GitHub-Actions',
        overrides: {
          containerOverrides: [{ name: 'app', command: ['bin/rails', 'db:migrate VERSION=1', ''] }],
        },
      },
    ]);
    expect(world.web.primary.createdAt).toBeGreaterThanOrEqual(task.stoppedAt);
    expect([run.outcome, JSON.parse(run.outputs['run-task-arn'])]).toEqual(['succeeded', [task.arn]]);
  });

  test('streams its log as it is written, to the last late line', async () => {
    const world = worldWith({}, { timing: { logDelivery: 5000 } });
    const log = Array.from({ length: 300 }, (_, index) => `step ${index}`);
    Object.assign(world.sim.logs, { pageSize: 7, emptyPages: true });
    world.sim.oneOff = { log, runsMs: 60_000 };
    const run = await world.deploy(MIGRATE);
    expect(run.log.match(/(?<=\| )step \d+/g)).toEqual(log);
    expect(run.log).toMatch(/\[task\] +0:1\d +\| step 0/);
  });

  test('is judged by its own container, whatever the sidecars show', async () => {
    const router = container('router', {
      image: 'fluent:2',
      portMappings: [],
      firelensConfiguration: { type: 'fluentbit' },
    });
    const world = worldWith({ definition: { containerDefinitions: [router, container('app')] } });
    const run = await world.deploy(MIGRATE);
    expect(
      world.sim.oneOffTasks[0]
        .describe()
        .containers.map(({ exitCode }) => exitCode)
        .sort(),
    ).toEqual([0, 137]);
    expect(run.outcome).toBe('succeeded');
  });

  test.each([
    ['a failing command', { exitCode: 3, log: ['PG::Error'] }, 'container-exited', 'PG::Error'],
    ['no exit code', { withoutExitCode: true }, 'container-exited', 'without an exit code'],
    [
      'a Spot interruption',
      { exitCode: 143, stopCode: 'SpotInterruption', stoppedReason: 'Your Spot Task was interrupted.' },
      'interrupted',
      'Spot',
    ],
    [
      'no memory',
      { exitCode: 137, containerReason: 'OutOfMemoryError: container killed due to memory usage' },
      'out-of-memory',
      '512 MiB',
    ],
    ["RunTask's list of failures", { placementFailure: 'RESOURCE:MEMORY' }, 'no-capacity', 'RESOURCE:MEMORY'],
  ])('stops the release on %s', async (_case, oneOff, code, text) => {
    const world = worldWith();
    world.sim.oneOff = oneOff;
    const run = await world.deploy({ ...MIGRATE, 'rollback-on': 'failure' });
    expect([run.outcome, run.result.task.cause.code, touched(world)]).toEqual(['failed', code, false]);
    expect(run.annotations).toEqual([expect.stringContaining(text)]);
    expect(run.log).toContain('Running now: web is still on web:1.');
  });

  test.each([
    ['secretDenied', 'secret-unreadable'],
    ['role', 'role-not-assumable'],
  ])('that cannot start (%s) is explained as a rollout would be', async (fails, code) => {
    const world = worldWith();
    world.push('latest', { fails });
    expect((await world.deploy(MIGRATE)).result.task.cause.code).toBe(code);
  });

  test('that is MISSING at first is waited for', async () => {
    expect((await worldWith({}, { timing: { missing: 90_000 } }).deploy(MIGRATE)).outcome).toBe('succeeded');
  });

  test.each(['reset', 'hang', 'serverError'])('runs once when its reply is lost (%s)', async (kind) => {
    const world = worldWith();
    world.sim.gate.inject('ecs:RunTask', kind, { landed: true, times: 2 });
    expect([(await world.deploy(MIGRATE)).outcome, world.sim.oneOffTasks.length]).toEqual(['succeeded', 1]);
  });

  test.each([
    ['timed-out', () => undefined],
    ['cancelled', (world) => world.after(30, () => world.cancel())],
    ['failed', (world) => world.after(30, () => world.sim.gate.deny('ecs:DescribeTasks'))],
  ])('is left running, with the way to stop it, when the run ends as %s', async (outcome, prepare) => {
    const world = worldWith();
    world.sim.oneOff = { runsMs: 600_000 };
    prepare(world);
    const run = await world.deploy({ ...MIGRATE, 'wait-for-minutes': 1, 'rollback-on': 'timeout, cancel' });
    const [task] = world.sim.oneOffTasks;
    expect([run.outcome, task.wanted, touched(world)]).toEqual([outcome, true, false]);
    expect(run.log).toContain('still running');
    expect(run.log).toContain(`aws ecs stop-task --task ${task.arn} --cluster prod`);
  });

  test('is not undone by a rollback, which says so', async () => {
    const world = worldWith();
    world.push('latest', { fails: 'loadBalancerCheck' });
    expect((await world.deploy({ ...MIGRATE, 'rollback-on': 'failure' })).log).toContain(
      'does not undo the one-off task',
    );
  });

  test('does not make a rollback return past a deployment that finished meanwhile', async () => {
    const world = worldWith();
    world.sim.gate.deny('ecs:StopServiceDeployment');
    world.sim.oneOff = { runsMs: 120_000 };
    world.sim.taskDefinitions.register(definition('web', { memory: '1024' }));
    world.after(20, () => world.sim.compete('web', { taskDefinition: 'web:2' }));
    world.push('v2', { fails: 'loadBalancerCheck' });
    await world.deploy({ ...MIGRATE, image: `${APP}:v2`, 'rollback-on': 'failure' });
    expect(revisionsOf(world)).toEqual(['web:2']);
  });

  test('does not let the release write back settings that changed meanwhile', async () => {
    const world = worldWith();
    world.sim.oneOff = { runsMs: 120_000 };
    const networkConfiguration = { awsvpcConfiguration: { subnets: ['subnet-new'] } };
    world.after(20, () => world.sim.compete('web', { networkConfiguration }));
    const overrides = 'networkConfiguration: {awsvpcConfiguration: {securityGroups: [sg-new]}}';
    const run = await world.deploy({ ...MIGRATE, image: 'shop:2', 'service-overrides': overrides });
    expect(world.web.fields.networkConfiguration.awsvpcConfiguration).toEqual({
      subnets: ['subnet-new'],
      securityGroups: ['sg-new'],
    });
    expect(run.outcome).toBe('succeeded');
  });

  test('does not let an unforced release pass for a revision that has been replaced meanwhile', async () => {
    const world = worldWith();
    world.sim.oneOff = { runsMs: 120_000 };
    world.sim.taskDefinitions.register(definition('web', { memory: '1024' }));
    world.after(20, () => world.sim.compete('web', { taskDefinition: 'web:2' }));
    const run = await world.deploy({ ...MIGRATE, revision: '1', 'force-new-deployment': false });
    expect([run.outcome, revisionsOf(world)]).toEqual(['failed', ['web:2']]);
  });

  test('may have started, when its reply is lost and the credentials then expire', async () => {
    const world = worldWith();
    world.sim.gate.inject('ecs:RunTask', 'reset', { landed: true });
    world.sim.gate.inject('ecs:RunTask', 'expired');
    expect((await world.deploy(MIGRATE)).log).toMatch(
      /could not be confirmed[^]*may have started[^]*aws ecs list-tasks/,
    );
  });

  test('is not handed to a web server because that waits for the application', async () => {
    const nginx = container('nginx', {
      image: 'registry.example/front:1',
      portMappings: [],
      dependsOn: [{ containerName: 'app', condition: 'START' }],
    });
    const world = worldWith({ definition: { containerDefinitions: [container('app'), nginx] } });
    expect((await world.deploy(MIGRATE)).outcome).toBe('refused');
    const overrides = [{ name: 'app', environment: [{ name: 'STEP', value: '1' }] }];
    expect(
      (await world.deploy({ 'run-task': true, 'run-task-container-overrides': overrides })).result.task
        .container,
    ).toBe('app');
  });

  test('runs on EC2 with no network or platform version', async () => {
    const world = worldWith(ON_EC2);
    await world.deploy({ 'run-task-command': '["echo", "a && b"]' });
    expect(Object.keys(world.sim.sent('ecs:RunTask')[0]).sort()).toEqual([
      'clientToken',
      'cluster',
      'launchType',
      'overrides',
      'startedBy',
      'taskDefinition',
    ]);
  });

  test('runs without a service, on Fargate, once it is given subnets', async () => {
    const world = worldWith();
    const inputs = { ...MIGRATE, service: '', revision: 'web' };
    expect((await world.deploy(inputs)).result.problems).toEqual([
      expect.stringMatching(/^run-task-subnets: /),
    ]);
    expect((await world.deploy({ ...inputs, 'run-task-subnets': 'subnet-9' })).outcome).toBe('succeeded');
    expect(world.sim.sent('ecs:RunTask')).toMatchObject([{ launchType: 'FARGATE' }]);
  });

  test('is refused when it is unclear which container should run it', async () => {
    const world = worldWith({
      definition: { containerDefinitions: [container('app'), container('php', { portMappings: [] })] },
    });
    expect((await world.deploy(MIGRATE)).result.problems).toEqual([
      expect.stringMatching(/^run-task-container: .*"app" and "php"/),
    ]);
  });
});
