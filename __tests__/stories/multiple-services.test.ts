import { describe, expect, test } from '@jest/globals';
import { APP, BREAKER, container, definition, NETWORK, ON_EC2 } from '../support/samples.js';
import { World, worldWith } from '../support/world.js';

const revisionsOf = ({ sim }) =>
  [...sim.services.values()].map(({ fields }) => fields.taskDefinition.split('/')[1]);
const outcomes = ({ result }) => result.services.map(({ outcome }) => outcome);

/** web and mail share a family. worker has its own, with an image of its own. */
function shop({ worker, ...options } = {}) {
  const world = worldWith({}, options);
  world.service('mail', { taskDefinition: 'web:1' });
  world.service('worker', {
    loadBalancers: [],
    ...worker,
    definition: { memory: '1024', containerDefinitions: [container('jobs', { image: 'jobs:1' })] },
  });
  world.push('v2');
  return Object.assign(world, {
    release: { service: 'web, mail\nworker', image: `app=${APP}:v2, jobs=jobs:2` },
  });
}

describe('many services', () => {
  test('each get the change on their own base, with a shared definition registered once', async () => {
    const world = shop();
    const run = await world.deploy(world.release);
    expect([run.outcome, run.result.registered.length]).toEqual(['succeeded', 2]);
    expect(revisionsOf(world)).toEqual(['web:2', 'web:2', 'worker:2']);
    expect(world.registered('worker:2').memory).toBe('1024');
    expect(run.log).toMatch(/^\[mail\] .* web:2 is live$/m);
    expect(run.outputs['deployment-id']).toBe(world.web.primary.id);
  });

  test('share one revision when their definitions differ only in order', async () => {
    const environment = [
      { name: 'A', value: '1' },
      { name: 'B', value: '2' },
    ];
    const withVariables = (list) => ({
      family: 'web',
      containerDefinitions: [container('app', { environment: list })],
    });
    const world = worldWith({ definition: withVariables(environment) });
    world.service('mail', { definition: withVariables(environment.toReversed()) });
    expect((await world.deploy({ service: 'web, mail', image: 'shop:2' })).result.registered).toHaveLength(1);
  });

  test('say what became of a failed one while the others kept the run waiting', async () => {
    const world = shop({
      worker: { deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 2 } },
    });
    world.push('v2', { fails: 'crash', times: 1 });
    const run = await world.deploy({ ...world.release, service: 'web, worker', 'max-failed-tasks': 1 });
    expect([run.first.outcome, run.first.runningNow]).toEqual([
      'failed',
      'web:2 (2 tasks). web:2 has since completed.',
    ]);
  });

  test('follow to its end one that has nothing to go back to', async () => {
    const world = shop({ timing: { drain: 60_000 } });
    world.sim.gate.deny('ecs:StopServiceDeployment');
    world.sim.registry.push('jobs:1', { fails: 'crash' });
    const run = await world.deploy({ service: 'web, worker', 'rollback-on': 'failure' });
    expect([outcomes(run), world.web.primary.state]).toEqual([['succeeded', 'rolled-back'], 'COMPLETED']);
    expect(run.log).not.toContain('called off');
  });

  test('are all checked before any is touched', async () => {
    const world = shop();
    const run = await world.deploy({ ...world.release, image: `app=${APP}:v2, jobs=${APP}:typo` });
    expect([run.outcome, world.sim.writes]).toEqual(['refused', []]);
  });

  test('are left alone when one definition cannot be registered', async () => {
    const world = shop();
    const run = await world.deploy({
      ...world.release,
      'task-definition-overrides': 'cpu: 512',
      service: 'worker, web',
    });
    expect([run.outcome, revisionsOf(world)]).toEqual(['failed', ['web:1', 'web:1', 'worker:1']]);
    expect(run.log).toContain('No Fargate configuration exists');
  });

  test('each get their verdict when one fails, and the outcome is the worst', async () => {
    const world = shop();
    world.sim.registry.push('jobs:2', { fails: 'crash' });
    const run = await world.deploy(world.release);
    expect([run.outcome, outcomes(run), run.annotations.length]).toEqual([
      'failed',
      ['succeeded', 'succeeded', 'failed'],
      1,
    ]);
  });

  test('show an identical failure once, and annotate each', async () => {
    const world = shop();
    world.push('v2', { fails: 'crash' });
    const run = await world.deploy(world.release);
    expect([run.log.match(/DATABASE_URL/g).length, run.annotations.length]).toEqual([1, 2]);
  });

  test.each([
    ['still rolling', { timing: { drain: 100_000 } }, {}],
    ['already live', { timing: { drain: 0 } }, { 'max-failed-tasks': 8 }],
    ['rolled back by ECS', { worker: { deploymentConfiguration: BREAKER } }, { 'max-failed-tasks': 0 }],
  ])('go back as a whole with rollback-on (%s)', async (_case, options, inputs) => {
    const world = shop(options);
    world.sim.registry.push('jobs:2', { fails: 'crash' });
    const run = await world.deploy({ ...world.release, ...inputs, 'rollback-on': 'failure' });
    expect(outcomes(run)).toEqual(['rolled-back', 'rolled-back', 'rolled-back']);
    expect(revisionsOf(world)).toEqual(['web:1', 'web:1', 'worker:1']);
    expect(run.first.cause.why).toContain('worker did not deploy');
  });

  test('go back when ECS refuses the update of one', async () => {
    const world = shop({ worker: { availabilityZoneRebalancing: 'ENABLED' } });
    const overrides = { deploymentConfiguration: { minimumHealthyPercent: 50, maximumPercent: 100 } };
    const run = await world.deploy({
      ...world.release,
      'service-overrides': overrides,
      'rollback-on': 'failure',
    });
    expect(outcomes(run)).toEqual(['rolled-back', 'rolled-back', 'failed']);
  });

  test('are warned when one file would put different families on one definition', async () => {
    const world = shop();
    world.files['task.json'] = definition('web');
    const run = await world.deploy({
      service: 'web, worker',
      'task-definition': 'task.json',
      'dry-run': true,
    });
    expect(run.log).toContain(
      'Warning: The services run the families "web" and "worker", and will all run "web"',
    );
  });

  test("stay inside ECS's rate limits with batched reads, at 60", async () => {
    const world = new World({ wire: false, latencyMs: 30 });
    const names = Array.from({ length: 60 }, (_, index) => world.service(`svc-${index}`).name);
    const run = await world.deploy({ service: names.join(), 'environment-variables': 'A=1' });
    const polls = world.sim.sent('ecs:DescribeServices');
    expect(run.outcome).toBe('succeeded');
    expect(world.sim.calls.filter(({ error }) => error)).toEqual([]);
    expect(polls.flatMap(({ services }) => services).length / polls.length).toBeGreaterThan(8);
  });

  test('retry a registration that collides with another in the family', async () => {
    const world = shop();
    world.sim.taskDefinitions.lockMs = 3000;
    world.sim.taskDefinitions.register(definition('web', { memory: '2048' }));
    expect((await world.deploy(world.release)).outcome).toBe('succeeded');
    expect(
      world.sim.calls.some(({ error, action }) => error && action === 'ecs:RegisterTaskDefinition'),
    ).toBe(true);
  });
});

describe('a one-off task', () => {
  const MIGRATE = { 'run-task-command': `bin/rails "db:migrate VERSION=1" ''` };
  const touched = ({ sim }) => sim.sent('ecs:UpdateService').length > 0;

  test('runs first, on the new revision, where the first service runs', async () => {
    const world = shop();
    const capacityProviderStrategy = [{ capacityProvider: 'FARGATE_SPOT', weight: 1 }];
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
    expect(world.web.primary.createdAt).toBeGreaterThan(task.stoppedAt);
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
    expect(world.sim.oneOffTasks[0].describe().containers.map(({ exitCode }) => exitCode)).toEqual([0, 137]);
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
    expect(run.log).toContain('Running now: web is on web:1, and no service was touched.');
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
    ['failed', (world) => world.sim.gate.deny('ecs:DescribeTasks')],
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
    world.sim.taskDefinitions.register(definition('web', { memory: '1024' }));
    const networkConfiguration = { awsvpcConfiguration: { subnets: ['subnet-new'] } };
    world.after(20, () => world.sim.compete('web', { taskDefinition: 'web:2', networkConfiguration }));
    const overrides = 'networkConfiguration: {awsvpcConfiguration: {securityGroups: [sg-new]}}';
    const run = await world.deploy({ ...MIGRATE, image: 'shop:2', 'service-overrides': overrides });
    expect(world.web.fields.networkConfiguration.awsvpcConfiguration).toEqual({
      subnets: ['subnet-new'],
      securityGroups: ['sg-new'],
    });
    expect(run.log).toContain('Warning: Since the plan was made, someone else has deployed web:2');
  });

  test('does not let an unforced release pass for a revision that has been replaced meanwhile', async () => {
    const world = worldWith();
    world.sim.oneOff = { runsMs: 120_000 };
    world.sim.taskDefinitions.register(definition('web', { memory: '1024' }));
    world.after(20, () => world.sim.compete('web', { taskDefinition: 'web:2' }));
    const run = await world.deploy({ ...MIGRATE, revision: '1', 'force-new-deployment': false });
    expect([run.outcome, revisionsOf(world)]).toEqual(['succeeded', ['web:1']]);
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
      image: 'nginx:1',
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
      expect.stringMatching(/^container-name: .*"app" and "php"/),
    ]);
  });
});
