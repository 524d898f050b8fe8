import { describe, expect, test } from '@jest/globals';
import { APP, container, NARROW_ROLE } from '../support/samples.js';
import { worldWith } from '../support/world.js';

const staged = (deploymentConfiguration, options) => worldWith({ deploymentConfiguration }, options);
const BAKE = { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 2 };
const PAUSE = {
  strategy: 'BLUE_GREEN',
  lifecycleHooks: [
    {
      targetType: 'PAUSE',
      lifecycleStages: ['POST_TEST_TRAFFIC_SHIFT'],
      timeoutConfiguration: { timeoutInMinutes: 2 },
    },
  ],
};
const SERVING = { 'wait-until': 'serving' };

describe("ECS's own blue/green", () => {
  test.each([
    [
      {
        strategy: 'CANARY',
        canaryConfiguration: { canaryPercent: 12.5, canaryBakeTimeInMinutes: 2 },
        bakeTimeInMinutes: 1,
      },
      ['12.5%', '100%'],
      '3m',
    ],
    [
      { strategy: 'LINEAR', linearConfiguration: { stepPercent: 40, stepBakeTimeInMinutes: 1 } },
      ['40%', '80%', '100%'],
      '2m',
    ],
  ])(
    'shows stages and traffic, and adds its waits to the deadline: %j',
    async (configuration, shares, added) => {
      const run = await staged(configuration).deploy({ 'wait-for-minutes': 1 });
      expect(run.outcome).toBe('succeeded');
      expect(run.log).toContain(`${added} of bake and traffic-shift time`);
      for (const share of shares) {
        expect(run.log).toContain(` PRODUCTION_TRAFFIC_SHIFT: 2 of 2 running, 2 old, ${share} of traffic`);
      }
    },
  );

  test.each([
    ['a full role', undefined],
    ['the narrow role', NARROW_ROLE],
  ])('is not green during the bake, even if rolloutState says COMPLETED, with %s', async (_role, allowed) => {
    const world = staged(BAKE, { questions: { stateDuringStages: 'COMPLETED' } });
    world.sim.gate.allowed = allowed;
    expect((await world.deploy()).outcome).toBe('succeeded');
    expect(world.web.primary.state).toBe('COMPLETED');
  });

  test('is red when a hook rolls it back', async () => {
    const world = staged(BAKE);
    world.after(60, () => world.sim.fail('web', 'hook'));
    const run = await world.deploy();
    expect([run.outcome, run.first.cause.code]).toEqual(['rolled-back', 'lifecycle-hook']);
  });

  test('gives the AWS CLI command that continues a pause, and that command works', async () => {
    const world = staged(PAUSE);
    const run = await world.deploy({ 'wait-until': 'paused' });
    expect(run.outcome).toBe('paused');
    const [, serviceDeploymentArn, hookId] =
      /aws ecs continue-service-deployment --service-deployment-arn (\S+) --hook-id (\S+) --action CONTINUE --region eu-west-1/.exec(
        run.first.pause.command,
      );
    world.sim.call('ecs:ContinueServiceDeployment', { serviceDeploymentArn, hookId });
    await world.pass(60);
    expect(world.web.primary).toMatchObject({ id: run.outputs['deployment-id'], state: 'COMPLETED' });
  });

  test('otherwise waits through a pause, saying it once, until it expires', async () => {
    const run = await staged(PAUSE).deploy();
    expect([run.outcome, run.log.match(/ecs-rollout continue/g).length]).toEqual(['rolled-back', 1]);
  });
});

describe('wait-until: serving', () => {
  const LONG_DRAIN = { timing: { drain: 300_000, healthCheck: 30_000 } };

  function expectServing({ web }, run) {
    const wanted = web.tasks.filter((task) => task.wanted && task.startedBy === web.primary.id);
    expect(run.outcome).toBe('succeeded');
    expect(wanted.filter((task) => task.healthy)).toHaveLength(web.fields.desiredCount);
  }

  test('returns at the bake of a blue/green deployment', async () => {
    const world = staged(BAKE);
    expectServing(world, await world.deploy(SERVING));
    expect(world.web.primary).toMatchObject({ stage: 'BAKE_TIME', traffic: 100 });
  });

  test.each([
    ['all at once', {}],
    ['in batches', { desiredCount: 4, deploymentConfiguration: { maximumPercent: 150 } }],
    [
      'by container checks',
      {
        loadBalancers: [],
        deploymentConfiguration: { minimumHealthyPercent: 50 },
        definition: { containerDefinitions: [container('app', { healthCheck: { command: ['CMD', 'ok'] } })] },
      },
    ],
  ])('spares a rolling deployment the draining, %s', async (_case, fields) => {
    const world = worldWith(fields, LONG_DRAIN);
    const run = await world.deploy(SERVING);
    expectServing(world, run);
    expect(run.seconds).toBeLessThan(100);
    expect(world.web.tasks.filter((task) => task.wanted && task.startedBy !== world.web.primary.id)).toEqual(
      [],
    );
  });

  test('does not count a task that replaced a new one after the old ones had left', async () => {
    const world = worldWith({}, { timing: { ...LONG_DRAIN.timing, provision: 500 } });
    world.after(32.6, () =>
      world.web.tasksOf(world.web.primary)[0].stop({ stopCode: 'SpotInterruption', stoppedReason: 'Spot' }),
    );
    world.after(30, () => world.sim.gate.inject('ecs:ListTasks', 'throttle', { times: 2 }));
    expectServing(world, await world.deploy(SERVING));
  });

  test.each([
    [
      'old tasks may stop first',
      { deploymentConfiguration: { minimumHealthyPercent: 0 } },
      ['elasticloadbalancing:DescribeTargetHealth'],
      'minimumHealthyPercent is below 100',
    ],
    ['tasks cannot be read', {}, ['ecs:ListTasks'], 'ecs:ListTasks is denied'],
    [
      'stages cannot be read',
      { deploymentConfiguration: BAKE },
      ['ecs:ListServiceDeployments'],
      'stages cannot be read',
    ],
  ])('waits for completion, and says why, when %s', async (_case, fields, denied, why) => {
    const world = worldWith(fields, { timing: { drain: 60_000 } });
    world.sim.gate.deny(...denied);
    const run = await world.deploy(SERVING);
    expect([run.outcome, world.web.primary.state]).toEqual(['succeeded', 'COMPLETED']);
    expect(run.log).toContain(why);
  });

  test('does not take the retiring of unhealthy old tasks, in an outage, for health', async () => {
    const world = worldWith({}, { timing: { healthCheck: 60_000 } });
    world.sim.gate.deny('elasticloadbalancing:DescribeTargetHealth');
    const sick = [...world.web.tasks];
    world.after(20, () => {
      for (const task of sick) task.healthyAt = Infinity;
      world.web.event(
        `(task ${sick[0].id}) (port 3000) is unhealthy in (target-group web) due to (reason Request timed out).`,
      );
    });
    const run = await world.deploy(SERVING);
    expectServing(world, run);
    expect(run.log).toContain('some of its tasks are unhealthy');
  });

  test('never returns for tasks that run but fail their health check', async () => {
    const world = worldWith({}, LONG_DRAIN);
    world.push('v2', { fails: 'loadBalancerCheck' });
    expect((await world.deploy({ ...SERVING, image: `${APP}:v2` })).outcome).toBe('failed');
  });
});
