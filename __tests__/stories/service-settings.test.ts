import { describe, expect, test } from '@jest/globals';
import { APP, container, NETWORK, ON_EC2, TARGET_GROUP } from '../support/samples.js';
import { worldWith } from '../support/world.js';

async function sent(fields, inputs, { newerFields, ...options } = {}) {
  const world = worldWith(fields, options);
  world.sim.newerFields = newerFields;
  const run = await world.deploy(inputs);
  const updates = world.sim.sent('ecs:UpdateService');
  expect([run.outcome, updates.length]).toEqual(['succeeded', 1]);
  const settings = Object.entries(updates[0]).filter(
    ([key]) => !['cluster', 'service', 'forceNewDeployment'].includes(key),
  );
  return { run, world, update: updates[0], settings: Object.fromEntries(settings) };
}

describe('only what is named is sent, in one call', () => {
  test('to a service with one target group', async () => {
    const { settings, run } = await sent(
      {},
      {
        'desired-count': 0,
        'enable-ecs-managed-tags': false,
        'propagate-tags': 'service',
        'platform-version': 'latest',
      },
    );
    expect(settings).toEqual({
      desiredCount: 0,
      enableECSManagedTags: false,
      propagateTags: 'SERVICE',
      platformVersion: 'LATEST',
    });
    expect(run.first.changes.map(({ path }) => path)).toEqual([
      'desiredCount',
      'platformVersion',
      'propagateTags',
    ]);
  });

  test('to one with several, where their order is no change', async () => {
    const balancer = (suffix, containerPort) => ({
      targetGroupArn: TARGET_GROUP + suffix,
      containerName: 'app',
      containerPort,
    });
    const app = container('app', {
      portMappings: [{ containerPort: 3000 }, { containerPortRange: '9000-9010' }],
    });
    const loadBalancers = [balancer('c', 9005), balancer('b', 3000), balancer('a', 3000)];
    const fields = {
      definition: { containerDefinitions: [app] },
      loadBalancers: [balancer('a', 3000), balancer('b', 3000)],
    };
    const { settings, run } = await sent(fields, { 'service-overrides': { loadBalancers } });
    expect(settings).toEqual({ loadBalancers });
    expect(run.first.changes).toMatchObject([{ kind: 'added', path: `loadBalancers[${TARGET_GROUP}c]` }]);
  });

  test('to one on EC2 capacity providers with no load balancer', async () => {
    const { settings } = await sent(
      { ...ON_EC2, capacityProviderStrategy: [{ capacityProvider: 'general', weight: 1, base: 0 }] },
      {
        'placement-strategy': 'type=spread,field=attribute:ecs.availability-zone\ntype=BINPACK,field=memory',
        'placement-constraints':
          'type=distinctInstance,expression=\ntype=memberOf,expression=attribute:ecs.instance-type in [t3.large, m5.large]',
        'capacity-provider-strategy':
          'capacityProvider=general,weight=1,base=2 capacityProvider=spot,weight=3',
      },
    );
    expect(settings).toEqual({
      placementStrategy: [
        { type: 'spread', field: 'attribute:ecs.availability-zone' },
        { type: 'binpack', field: 'memory' },
      ],
      placementConstraints: [
        { type: 'distinctInstance' },
        { type: 'memberOf', expression: 'attribute:ecs.instance-type in [t3.large, m5.large]' },
      ],
      capacityProviderStrategy: [
        { capacityProvider: 'general', weight: 1, base: 2 },
        { capacityProvider: 'spot', weight: 3 },
      ],
    });
  });

  test('to one on awsvpc with no load balancer, completing the block from the live one', async () => {
    const { settings } = await sent(
      { loadBalancers: [] },
      { 'service-overrides': 'network_configuration: {awsvpc_configuration: {assign_public_ip: enabled}}' },
    );
    expect(settings).toEqual({
      networkConfiguration: {
        awsvpcConfiguration: { ...NETWORK.awsvpcConfiguration, assignPublicIp: 'ENABLED' },
      },
    });
  });

  test('keeping what a nested block has, fields newer than the SDK included', async () => {
    const breaker = {
      enable: true,
      rollback: false,
      thresholdConfiguration: { type: 'COUNT', value: 7 },
      coolDown: 5,
    };
    const fields = { deploymentConfiguration: { deploymentCircuitBreaker: breaker, maximumPercent: 150 } };
    const { settings } = await sent(
      fields,
      {
        'service-overrides': 'deploymentConfiguration: {deploymentCircuitBreaker: {rollback: yes}}',
      },
      { newerFields: ['coolDown'] },
    );
    expect(settings).toEqual({
      deploymentConfiguration: {
        deploymentCircuitBreaker: { ...breaker, resetOnHealthyTask: true, rollback: true },
      },
    });
  });

  test('with [] or null to clear', async () => {
    const fields = {
      ...ON_EC2,
      placementStrategy: [{ type: 'random' }],
      placementConstraints: [{ type: 'distinctInstance' }],
    };
    const { settings } = await sent(fields, {
      'placement-strategy': '[]',
      'service-overrides': 'placementConstraints: null',
    });
    expect(settings).toEqual({ placementStrategy: [], placementConstraints: [] });
  });
});

describe('capacity providers', () => {
  const spot = [{ capacityProvider: 'FARGATE_SPOT', weight: 1 }];

  test('a change forces the deployment that it needs', async () => {
    const { update } = await sent({}, { 'capacity-provider-strategy': spot, 'force-new-deployment': false });
    expect(update.forceNewDeployment).toBe(true);
  });

  test('the same ones are left out of an unforced update, which ECS might refuse', async () => {
    const inputs = { 'capacity-provider-strategy': spot, 'desired-count': 3, 'force-new-deployment': false };
    const { update } = await sent({ capacityProviderStrategy: spot }, inputs, {
      questions: { unchangedCapacityNeedsForce: true },
    });
    expect(update).toEqual({ cluster: 'prod', service: 'web', desiredCount: 3 });
  });
});

describe('preflight', () => {
  const FOREIGN = '444455556666.dkr.ecr.us-east-1.amazonaws.com/base/tool';
  const percentages = (minimumHealthyPercent, maximumPercent) => ({
    'service-overrides': { deploymentConfiguration: { minimumHealthyPercent, maximumPercent } },
  });

  async function check(inputs, fields, prepare = () => undefined) {
    const world = worldWith(fields);
    world.push('arm', { platforms: ['linux/arm64'] });
    world.sim.registry.push(`${FOREIGN}:1`);
    prepare(world);
    return { world, run: await world.deploy({ 'wait-for-service-stability': false, ...inputs }) };
  }

  test.each([
    ['image', { image: `${APP}:typo` }, `ECR does not have ${APP}:typo`],
    ['image', { image: `${APP}-typo:latest` }, 'ECR does not have'],
    ['architecture', { image: `${APP}:arm` }, 'built for linux/arm64, but the task runs on linux/amd64'],
    [
      'load-balancer',
      {
        'task-definition-overrides':
          'containerDefinitions: [{name: app, portMappings: [{containerPort: 80}]}]',
      },
      'port 3000 of container "app"',
    ],
    [
      'load-balancer',
      {
        'service-overrides': {
          loadBalancers: [{ targetGroupArn: TARGET_GROUP, containerName: 'nginx', containerPort: 80 }],
        },
      },
      'container "nginx"',
    ],
    ['placement', { 'placement-strategy': 'type=random' }, 'Fargate takes no placement settings'],
    ['percentages', percentages(100, 100), 'both 100'],
    ['percentages', percentages(90, 110), 'neither stop a task nor start one'],
    ['percentages', { ...percentages(50, 150), 'desired-count': 1 }, 'with 1 task'],
  ])('refuses on %s: %j', async (name, inputs, message) => {
    const { world, run } = await check(inputs);
    expect(run.outcome).toBe('refused');
    expect(run.result.problems).toEqual([expect.stringContaining(message)]);
    expect(run.log).toContain(`skip-checks: ${name}`);
    expect(world.sim.writes).toEqual([]);
  });

  test('refuses to redeploy an image that has been deleted', async () => {
    const { run } = await check({}, {}, ({ sim }) => sim.registry.tags.delete(`${APP}:latest`));
    expect(run.outcome).toBe('refused');
  });

  test.each([
    ['an image in another account and region', { image: `${FOREIGN}:1` }, {}],
    ['an ARM image on ARM', { image: `${APP}:arm`, 'runtime-platform': 'linux/arm64' }, {}],
    ['an ARM image on EC2, where the instances decide', { image: `${APP}:arm` }, ON_EC2],
    ['a check that is skipped', { image: `${APP}:typo`, 'skip-checks': 'image' }, {}],
  ])('lets through %s', async (_case, inputs, fields) => {
    expect((await check(inputs, fields)).run.outcome).toBe('started');
  });

  test('skips a check for want of permission, and says so', async () => {
    const { run } = await check({ image: `${APP}:typo` }, {}, ({ sim }) =>
      sim.gate.deny('ecr:BatchGetImage'),
    );
    expect(run.outcome).toBe('started');
    expect(run.log).toContain('Checks skipped (ecr:BatchGetImage is denied): image');
  });

  test('only warns of an unknown Fargate size, and of a rollout in progress', async () => {
    const { run } = await check(
      { 'task-definition-overrides': 'memory: 4096', 'dry-run': true },
      {},
      ({ sim }) => sim.compete('web'),
    );
    expect(run.outcome).toBe('planned');
    expect(run.log).toMatch(/Warning: .*not a known Fargate size[^]*Warning: .*still in progress/);
  });

  test('refuses a count for a daemon service', async () => {
    const { run } = await check({ 'desired-count': 5 }, { ...ON_EC2, schedulingStrategy: 'DAEMON' });
    expect(run.result.problems).toEqual([expect.stringMatching(/DAEMON.*"desired-count"/)]);
  });
});

test('a dry run shows the plan and writes nothing', async () => {
  const world = worldWith({ definition: { containerDefinitions: [container('app', { image: 'shop:1' })] } });
  const run = await world.deploy({
    image: 'shop:2',
    'desired-count': 3,
    'run-task-command': 'migrate --all',
    'dry-run': 'ON',
  });
  expect(run.log.split('\n')).toEqual([
    'Plan: 1 service in cluster prod (eu-west-1, account 111122223333), 2 changes',
    '  One-off task first, in container "app" of a new revision of web: migrate --all',
    '  web: deploy a new revision of web in place of web:1',
    '    ~ containerDefinitions[app].image: shop:1 -> shop:2',
    '    ~ service.desiredCount: 2 -> 3',
    '',
    'Dry run: this would make 2 changes to web',
    `Plan id: ${run.outputs['plan-id']}`,
  ]);
  expect([run.outcome, run.outputs.changed, world.sim.writes]).toEqual(['planned', 'true', []]);
});
