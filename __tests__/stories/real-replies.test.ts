import { describe, expect, test } from '@jest/globals';
import { FAILURES } from '../simulator/failures.js';
import { RECORDED_TIMING } from '../simulator/settings.js';
import { NO_WAIT, released } from '../support/releases.js';
import { APP, BREAKER, container, PAUSE } from '../support/samples.js';
import { worldWith } from '../support/world.js';

const BOTH = { service: 'web, worker' };
const ON_FAILURE = { 'rollback-on': 'failure' };
const refusals = ({ sim }) => sim.calls.filter(({ error }) => error === 'InvalidParameterException');

describe("ECS describes one service's records a call", () => {
  test('so two services have their history, and go back', async () => {
    const world = await released([], {}, { wire: true });
    const worker = world.service('worker');
    await world.release('v1', BOTH);
    await world.release('v2', BOTH);
    const { result } = await world.run('status', BOTH);
    expect(result.services.map(({ status }) => status.versions.length)).toEqual([3, 3]);
    expect((await world.run('rollback', BOTH)).outcome).toBe('succeeded');
    expect([world.serving(), world.serving(worker), refusals(world)]).toEqual([['v1'], ['v1'], []]);
  });

  test('so two pauses are seen, and continued', async () => {
    const world = await released([], { deploymentConfiguration: PAUSE });
    world.service('worker', { deploymentConfiguration: PAUSE });
    const release = await world.release('v1', { ...BOTH, 'wait-until': 'paused' });
    const run = await world.run('continue', { release });
    expect([release.outcome, run.outcome, refusals(world)]).toEqual(['paused', 'succeeded', []]);
  });

  test('so 30 blue/green services are polled at half of the rate limit', async () => {
    const deploymentConfiguration = { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 5 };
    const world = worldWith({ deploymentConfiguration }, { wire: false });
    for (let index = 1; index < 30; index++) world.service(`web-${index}`, { deploymentConfiguration });
    const { outcome, seconds } = await world.deploy({ service: 'web*' });
    expect(outcome).toBe('succeeded');
    expect(world.sim.sent('ecs:DescribeServiceDeployments').length / seconds).toBeLessThan(10);
  });
});

test('a task whose image reads tag@digest still gets its tag pinned', async () => {
  const world = await released([]);
  // Only the first task of a deployment has the plain tag.
  world.web.retire(world.web.tasks.slice(0, 1));
  await world.pass(60);
  world.sim.gate.deny('ecs:DescribeServiceRevisions', 'ecs:StopServiceDeployment');
  const run = await world.release('latest', ON_FAILURE, { fails: 'crash' });
  expect([run.outcome, world.serving()]).toEqual(['rolled-back', ['first']]);
  expect(world.registered('web:2').containerDefinitions[0].image).toBe(`${APP}@${world.digests.first}`);
});

describe('a container that opts out of version consistency, beside one that does not', () => {
  const containerDefinitions = [
    container('app', { versionConsistency: 'disabled' }),
    container('logs', { image: 'fluent/fluent-bit:3', portMappings: [] }),
  ];
  async function badPush(tasksShowUnpinnedDigests) {
    const world = await released(
      [],
      { definition: { containerDefinitions } },
      { questions: { tasksShowUnpinnedDigests } },
    );
    return { world, run: await world.release('latest', ON_FAILURE, { fails: 'crash' }) };
  }

  test("is pinned to its tasks' digest, since ECS's own rollback would pull the tag again", async () => {
    const { world, run } = await badPush(true);
    world.web.retire(world.web.tasks);
    await world.pass(60);
    expect([run.outcome, world.serving()]).toEqual(['rolled-back', ['first']]);
  });

  test('is named when nothing has its digest, and no permission is blamed', async () => {
    const { run } = await badPush(false);
    expect(run.outcome).toBe('failed');
    expect(run.first.rollback.detail).toMatch(/"app".*versionConsistency/);
    expect(run.log).not.toMatch(/ecs:(Describe|List)/);
  });
});

describe('a task with no check of any kind', () => {
  const WORKER = {
    loadBalancers: [],
    desiredCount: 1,
    deploymentConfiguration: { minimumHealthyPercent: 0, ...BREAKER },
  };
  const crashes = { fails: { ...FAILURES.crash, afterMs: 15_000 } };

  test('that crashes after ECS has completed is red, and is rolled back', async () => {
    const world = await released([], WORKER);
    const run = await world.release('v1', ON_FAILURE, crashes);
    expect([run.outcome, run.first.cause.code, world.serving()]).toEqual([
      'rolled-back',
      'container-exited',
      ['first'],
    ]);
  });

  test('is not promised a rollback by the circuit breaker then', async () => {
    const run = await (await released([], WORKER)).release('v1', {}, crashes);
    expect(run.outcome).toBe('failed');
    expect(run.log).not.toContain('circuit breaker');
  });

  test('gets its 40 s from a later "wait" too', async () => {
    const world = await released([], WORKER);
    await world.release('v1', NO_WAIT, crashes);
    await world.pass(17);
    expect((await world.run('wait')).outcome).toBe('failed');
  });

  test('starts its 40 s again when Spot takes its only task', async () => {
    const world = await released([], WORKER);
    const run = await world.release('v1', {}, { fails: { ...FAILURES.spot, afterMs: 30_000 }, times: 1 });
    const uptime = (world.clock.now() - world.web.tasks[0].runningAt) / 1000;
    expect([run.outcome, uptime >= 40]).toEqual(['succeeded', true]);
  });

  test('is green once it has been up for 40 s, and the log says why it waited', async () => {
    const world = await released([], WORKER);
    const run = await world.release('v1');
    const uptime = (world.clock.now() - world.web.tasks[0].runningAt) / 1000;
    expect([run.outcome, uptime >= 40, uptime < 46]).toEqual(['succeeded', true, true]);
    expect(run.log).toMatch(/no health check.*40 s/);
    expect((await world.run('wait')).seconds).toBeLessThan(6);
  });

  test.each([
    [
      'has a load balancer',
      { ...WORKER, loadBalancers: [{ targetGroupArn: 'web', containerName: 'app', containerPort: 3000 }] },
    ],
    [
      'has a health check',
      {
        ...WORKER,
        definition: { containerDefinitions: [container('app', { healthCheck: { command: ['true'] } })] },
      },
    ],
    ['was waited for by ECS', { loadBalancers: [] }],
  ])('costs no time where the service %s', async (_case, fields) => {
    const world = await released(['v1'], fields);
    expect(world.clock.now() - world.web.primary.completedAt).toBeLessThan(2500);
  });
});

describe('the circuit breaker', () => {
  test('is still promised when it acts five minutes late', async () => {
    const world = await released([], { deploymentConfiguration: BREAKER }, { timing: RECORDED_TIMING });
    const run = await world.release('v1', {}, { fails: 'secretDenied' });
    expect([run.outcome, run.first.runningNow]).toEqual([
      'failed',
      expect.stringMatching(/circuit breaker.* will roll back/),
    ]);
    await world.pass(400);
    expect(world.web.fields.taskDefinition).toMatch(/web:1$/);
  });

  test('counts tasks that find no place', async () => {
    const world = await released([], { deploymentConfiguration: BREAKER });
    const run = await world.release('v1', {}, { fails: 'noInstance' });
    expect([run.outcome, run.first.cause.code]).toEqual(['rolled-back', 'no-capacity']);
  });
});

describe('what holds a rollout up', () => {
  function behindDependency(times) {
    const containerDefinitions = [
      container('app', { dependsOn: [{ containerName: 'cache', condition: 'HEALTHY' }] }),
      container('cache', { image: 'cache:1', portMappings: [], healthCheck: { command: ['CMD', 'ping'] } }),
    ];
    const world = worldWith({ definition: { containerDefinitions } }, { wire: false });
    world.sim.registry.push('cache:1', { fails: { phase: 'dependency' }, times });
    return world;
  }

  test.each([
    [{}, 'failed'],
    [{ 'wait-for-minutes': 2 }, 'timed-out'],
  ])('is named when it is a container that others depend on: %j', async (inputs, outcome) => {
    const run = await behindDependency(Infinity).deploy(inputs);
    expect([run.outcome, run.first.cause.code, run.seconds < 420]).toEqual([
      outcome,
      'dependency-unhealthy',
      true,
    ]);
    expect(run.first.cause.why).toMatch(/"app" waits for container "cache"/);
  });

  test('is no failure when that container recovers', async () => {
    const world = behindDependency(2);
    world.after(200, () => world.web.retire(world.web.tasksOf(world.web.primary)));
    expect((await world.deploy()).outcome).toBe('succeeded');
  });

  test.each(['noInstance', 'noMemory'])(
    'is one warning within 90 s, and the run goes on waiting: %s',
    async (fails) => {
      const world = worldWith({}, { wire: false });
      const image = world.sim.registry.images.get(world.push('latest', { fails }));
      world.after(600, () => (image.times = 0));
      const warnedAt = [];
      const began = world.clock.now();
      const onLine = (line) =>
        /Warning.*nowhere to place.*Add instances/.test(line) && warnedAt.push(world.clock.now() - began);
      const run = await world.deploy({}, { onLine });
      expect([run.outcome, warnedAt.length, warnedAt[0] <= 90_000]).toEqual(['succeeded', 1, true]);
    },
  );
});

describe.each(['serverError', 'hang'])('an optional read that keeps failing (%s)', (kind) => {
  test.each(['ecs:ListServiceDeployments', 'ecs:DescribeServiceRevisions', 'ecs:DescribeTaskDefinition'])(
    'is given up by a status within 15 s, and stops a rollback: %s',
    async (action) => {
      const world = await released(['v1', 'v2']);
      world.sim.gate.inject(action, kind, { times: Infinity });
      const status = await world.run('status');
      const rollback = await world.run('rollback');
      expect([status.outcome, status.seconds < 15]).toEqual(['reported', true]);
      expect([rollback.outcome, ...rollback.result.problems]).toEqual([
        'refused',
        expect.stringContaining(action),
      ]);
      expect(status.result.notes).toEqual([{ level: 'info', text: expect.stringContaining(action) }]);
    },
  );
});
