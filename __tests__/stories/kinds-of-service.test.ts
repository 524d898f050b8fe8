import { describe, expect, test } from '@jest/globals';
import { APP, BREAKER } from '../support/samples.js';
import { worldWith } from '../support/world.js';

describe('an Express Mode service', () => {
  const express = () =>
    worldWith({
      resourceManagementType: 'ECS',
      deploymentConfiguration: { strategy: 'CANARY', canaryConfiguration: { canaryBakeTimeInMinutes: 0.5 } },
    });
  const image = `${APP}:v2`;

  test('is planned and deployed from the revision of its deployment', async () => {
    const world = express();
    const before = world.web.fields.taskDefinition;
    const digest = world.push('v2');
    const planned = await world.deploy({ image, 'dry-run': true });
    expect([planned.outcome, planned.first.changes]).toMatchObject(['planned', [{ after: image }]]);
    const run = await world.deploy({ image });
    expect([run.outcome, run.first.previousTaskDefinitionArn]).toEqual(['succeeded', before]);
    expect(world.web.runningDigests).toEqual([digest]);
  });

  test.each([[[]], [['ecs:StopServiceDeployment']]])('is rolled back (without %j)', async (denied) => {
    const world = express();
    const before = world.web.runningDigests;
    world.push('v2', { fails: 'crash' });
    world.sim.gate.deny(...denied);
    const run = await world.deploy({ image, 'rollback-on': 'failure' });
    expect([run.outcome, world.web.runningDigests]).toEqual(['rolled-back', before]);
  });

  test('works with every other operation', async () => {
    const world = express();
    const before = world.web.runningDigests;
    world.push('v2');
    world.sim.schedules.addRule('nightly', 'web:1');
    const release = await world.deploy({ image, 'wait-for-service-stability': false });
    const runs = [
      await world.run('wait', { release }),
      await world.run('continue', { release, schedules: 'nightly' }),
      await world.run('run-task', { 'run-task-command': 'migrate' }),
      await world.run('status'),
      await world.run('rollback'),
    ];
    expect(
      runs.map(({ outcome, outputs }) => `${outcome} ${outputs['task-definition-arn'].split('/')[1]}`),
    ).toEqual([...Array(3).fill('succeeded web:2'), 'reported web:2', 'succeeded web:1']);
    expect([world.web.runningDigests, world.sim.schedules.revisions.nightly]).toEqual([before, 'web:2']);
  });

  test('gets a warning, not a refusal, for an image of another architecture', async () => {
    const world = express();
    world.push('v2', { platforms: ['linux/arm64'] });
    const run = await world.deploy({ image });
    expect(run.outcome).toBe('succeeded');
    expect(run.log).toMatch(/Warning: web: .* is built for linux\/arm64/);
  });
});

describe('monitoring, which only the service revision shows', () => {
  const every = (resolutionSeconds) => ({
    metricConfigurations: [{ metricNames: ['CPUUtilization', 'MemoryUtilization'], resolutionSeconds }],
  });
  const FASTER = { 'service-overrides': { monitoring: every(20) }, 'force-new-deployment': false };

  test('starts a deployment that is waited for, and none when it is already set', async () => {
    const world = worldWith();
    const run = await world.deploy(FASTER);
    expect([run.outcome, run.outputs['deployment-id']]).toEqual(['succeeded', world.web.primary.id]);
    expect([(await world.deploy(FASTER)).outcome, world.sim.writes.length]).toEqual(['unchanged', 1]);
  });

  test('is sent when the service revision cannot be read', async () => {
    const world = worldWith({ monitoring: every(20) });
    world.sim.gate.deny('ecs:DescribeServiceRevisions');
    const run = await world.deploy({ ...FASTER, 'service-overrides': { monitoring: null } });
    expect([run.outcome, world.web.fields.monitoring]).toEqual(['succeeded', every(60)]);
  });

  test.each([
    ["ECS's own rollback", { monitoring: every(60) }, [], 1],
    ['the circuit breaker', { monitoring: every(60), deploymentConfiguration: BREAKER }, [], 1],
    ['a deployment', { monitoring: every(60) }, ['ecs:StopServiceDeployment'], 2],
    ['a deployment, to the default', {}, ['ecs:StopServiceDeployment'], 2],
  ])('goes back with %s', async (_case, fields, denied, updates) => {
    const world = worldWith(fields);
    world.push('v2', { fails: 'crash' });
    world.sim.gate.deny(...denied);
    const run = await world.deploy({ ...FASTER, image: `${APP}:v2`, 'rollback-on': 'failure' });
    expect([run.outcome, world.web.fields.monitoring]).toEqual(['rolled-back', every(60)]);
    expect(world.sim.sent('ecs:UpdateService')).toHaveLength(updates);
  });

  test('is not guessed for a rollback', async () => {
    const world = worldWith({ monitoring: every(60) });
    world.push('v2', { fails: 'crash' });
    world.sim.gate.deny('ecs:StopServiceDeployment', 'ecs:DescribeServiceRevisions');
    const { first } = await world.deploy({ ...FASTER, image: `${APP}:v2`, 'rollback-on': 'failure' });
    expect(first.rollback).toMatchObject({
      status: 'partial',
      detail: expect.stringContaining('earlier monitoring'),
    });
  });

  test('is refused under CodeDeploy, not dropped', async () => {
    const run = await worldWith({ codeDeploy: {} }).deploy(FASTER);
    expect([run.outcome, run.log]).toEqual(['refused', expect.stringContaining('monitoring')]);
  });
});
