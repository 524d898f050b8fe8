import { describe, expect, test } from '@jest/globals';
import { APP, BREAKER, container, definition } from '../support/samples.js';
import { outcomes, revisionsOf, shop } from '../support/shop.js';
import { World, worldWith } from '../support/world.js';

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
    expect(run.log).not.toContain('was stopped because');
  });

  test('keep the verdict of a healthy one, even with a setting that cannot be unset', async () => {
    const world = shop({ timing: { drain: 60_000 } });
    world.sim.gate.deny('ecs:StopServiceDeployment');
    world.sim.registry.push('jobs:1', { fails: 'crash' });
    const run = await world.deploy({
      service: 'web, worker',
      'rollback-on': 'failure',
      'service-overrides': 'deploymentConfiguration: {canaryConfiguration: {canaryPercent: 10}}',
    });
    expect([run.first.outcome, world.web.primary.state]).toEqual(['succeeded', 'COMPLETED']);
    expect(run.first.rollback.detail).toContain('no way to unset');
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

  test('show an identical failure once, and annotate it once', async () => {
    const world = shop();
    world.push('v2', { fails: 'crash' });
    const run = await world.deploy(world.release);
    expect([run.log.match(/DATABASE_URL/g).length, run.annotations.length]).toEqual([1, 1]);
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
      'skip-checks': 'percentages',
      'rollback-on': 'failure',
    });
    expect(outcomes(run)).toEqual(['rolled-back', 'rolled-back', 'failed']);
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
