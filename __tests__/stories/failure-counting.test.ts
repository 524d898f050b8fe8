import { describe, expect, test } from '@jest/globals';
import { FAILURES } from '../simulator/failures.js';
import { APP, NARROW_ROLE } from '../support/samples.js';
import { worldWith } from '../support/world.js';

const FAST = { wire: false };
const BAKE = { alarms: { enable: true, rollback: true, alarmNames: ['errors'] }, bakeTimeInMinutes: 10 };
const ROLES = [
  ['a full role', undefined],
  ['the narrow role', NARROW_ROLE],
];
const warnings = ({ result }) =>
  result.notes.filter(({ level }) => level === 'warning').map(({ text }) => text);

/** Ends the oldest running task, and has its replacement meet `next` first. */
function exit({ web, sim }, failure, next) {
  web
    .tasksOf(web.primary)
    .find((task) => task.running)
    .stop({ ...failure, container: 'app' });
  Object.assign(sim.registry.images.get(web.primary.digests.app), { failure: next, times: 1 });
}

describe('never red for a healthy rollout', () => {
  test.each(ROLES)('old tasks fail to pull just after the update, seen with %s', async (_role, allowed) => {
    const world = worldWith({}, FAST);
    world.web.startDoomedPulls(3);
    world.push('latest');
    world.sim.gate.allowed = allowed;
    const run = await world.deploy({ 'rollback-on': 'failure' });
    expect(world.web.events.filter(({ message }) => message.includes('unable to place'))).toHaveLength(3);
    expect(run.log.match(/unable to place a task/g)).toHaveLength(1);
    expect([run.outcome, warnings(run)]).toEqual(['succeeded', []]);
  });

  test.each([0.5, 3, 14])('such events come from nowhere, %s s after the update', async (seconds) => {
    const world = worldWith({}, FAST);
    for (let index = 0; index < 3; index++) {
      world.after(seconds, () => world.web.event(FAILURES.pullAtPlacement.event));
    }
    expect((await world.deploy()).outcome).toBe('succeeded');
  });

  test.each([
    ['a worker recycles itself', 'recycles', 6, []],
    [
      'every task crashes once after minutes',
      'lateCrash',
      4,
      [expect.stringMatching(/4 tasks of web:1 failed.*exit code 1/)],
    ],
  ])('%s during a bake', async (_case, fails, times, expected) => {
    const world = worldWith(
      { desiredCount: fails === 'lateCrash' ? 4 : 2, deploymentConfiguration: BAKE },
      FAST,
    );
    world.push('latest', { fails, times });
    const run = await world.deploy();
    expect([run.outcome, warnings(run)]).toEqual(['succeeded', expected]);
  });

  test('a worker recycles itself within seconds, once ECS has found it healthy', async () => {
    const world = worldWith({ deploymentConfiguration: BAKE }, FAST);
    for (const seconds of [32, 36, 46, 50]) world.after(seconds, () => exit(world, FAILURES.cleanExit));
    expect((await world.deploy()).outcome).toBe('succeeded');
  });

  test.each([
    [true, 'succeeded'],
    [false, 'failed'],
  ])(
    'failures with healthy tasks between them, and resetOnHealthyTask %s: %s',
    async (resetOnHealthyTask, outcome) => {
      const deploymentCircuitBreaker = { enable: false, rollback: false, resetOnHealthyTask };
      const world = worldWith({ deploymentConfiguration: { ...BAKE, deploymentCircuitBreaker } }, FAST);
      for (const seconds of [60, 130, 200, 270]) {
        world.after(seconds, () => exit(world, FAILURES.spot, FAILURES.eniTimeout));
      }
      expect((await world.deploy()).outcome).toBe(outcome);
    },
  );

  test('a run joins late, and finds failures that the deployment has got over', async () => {
    const world = worldWith({ deploymentConfiguration: BAKE }, FAST);
    world.push('latest', { fails: 'crash', times: 4 });
    world.sim.compete('web');
    await world.pass(90);
    expect((await world.deploy({ 'force-new-deployment': false })).outcome).toBe('unchanged');
  });

  test.each(['noMemory', 'noManagedInstance', 'noManagedInstanceEvent', 'vcpuQuota'])(
    'capacity is short for a while, ECS counts that, and old tasks fail to pull: %s',
    async (fails) => {
      const world = worldWith({}, FAST);
      world.web.startDoomedPulls(3);
      world.push('latest', { fails, times: 8 });
      expect((await world.deploy()).outcome).toBe('succeeded');
    },
  );
});

describe('still red', () => {
  test('when one task stays up and the others keep crashing', async () => {
    const world = worldWith({ deploymentConfiguration: BAKE }, FAST);
    world.after(40, () => {
      exit(world, FAILURES.spot, FAILURES.crash);
      world.sim.registry.images.get(world.web.primary.digests.app).times = Infinity;
    });
    const run = await world.deploy();
    expect([run.outcome, run.first.cause.what]).toEqual(['failed', '3 new tasks of web:1 failed.']);
  });

  test('when each task runs for minutes before the load balancer rejects it', async () => {
    const world = worldWith(
      { healthCheckGracePeriodSeconds: 240 },
      { ...FAST, timing: { healthCheck: 300_000 } },
    );
    world.push('latest', { fails: 'loadBalancerCheck' });
    const run = await world.deploy();
    expect([run.outcome, run.first.cause.code]).toEqual(['failed', 'load-balancer-health-check']);
    expect(run.seconds).toBeLessThan(630);
  });

  test('when launches fail without a task beside old ones that fail too, and ECS counts ours', async () => {
    const world = worldWith({}, FAST);
    world.web.startDoomedPulls(1);
    world.push('latest', { fails: 'role' });
    const { outcome, first } = await world.deploy();
    expect([outcome, first.cause.why]).toEqual([
      'failed',
      expect.stringContaining('unable to assume the role'),
    ]);
  });
});

describe('never green too soon', () => {
  test.each(ROLES)(
    'every task crashes and then the count falls to 0, seen with %s',
    async (_role, allowed) => {
      const world = worldWith({}, FAST);
      world.push('latest', { fails: 'crash' });
      world.sim.gate.allowed = allowed;
      world.after(15, () => (world.web.fields.desiredCount = 0));
      const run = await world.deploy();
      expect(warnings(run)).toEqual([expect.stringMatching(/2 tasks of web:1 failed.*count is now 0/)]);
      expect(run.log).not.toContain('no task has tried');
    },
  );

  function slowAndFast() {
    const world = worldWith({ deploymentConfiguration: BAKE }, FAST);
    world.service('worker', { loadBalancers: [], deploymentConfiguration: { minimumHealthyPercent: 50 } });
    world.push('v2');
    return [world, { service: 'web, worker', image: `${APP}:v2`, 'wait-until': 'serving' }];
  }

  test.each([
    ['', ['rolled-back', 'succeeded']],
    ['failure', ['rolled-back', 'rolled-back']],
  ])(
    'ECS rolls back a serving service while another is waited for (rollback-on: %s)',
    async (on, outcomes) => {
      const [world, inputs] = slowAndFast();
      world.after(40, () => world.sim.fail('web', 'alarm'));
      const run = await world.deploy({ ...inputs, 'rollback-on': on });
      expect(run.log).toContain('web:2 is serving');
      expect(run.result.services.map(({ outcome }) => outcome)).toEqual(outcomes);
      expect(run.first.cause.code).toBe('alarm');
    },
  );

  test('a serving service is not watched for longer than the others take', async () => {
    const [world, inputs] = slowAndFast();
    const run = await world.deploy(inputs);
    expect([run.outcome, world.web.primary.state]).toEqual(['succeeded', 'IN_PROGRESS']);
  });
});
