import { describe, expect, test } from '@jest/globals';
import { FAILURES } from '../simulator/failures.js';
import {
  BOTH,
  crash,
  CRASH,
  DAY,
  KINDS,
  NO_WAIT,
  offered,
  ON_FAILURE,
  onImage,
  released,
  rollback,
  warningsOf,
  withWorker,
} from '../support/releases.js';
import { APP, BREAKER } from '../support/samples.js';

describe('every way back ends on the same version', () => {
  const WAYS = {
    'rollback-on': (world) => world.release('v3', ON_FAILURE, CRASH),
    rollback: async (world) => (await world.release('v3', {}, CRASH), world.run('rollback')),
    wait: async (world) => (await world.release('v3', NO_WAIT, CRASH), world.run('wait', ON_FAILURE)),
    'revision: previous': async (world) => (
      await world.release('v3', {}, CRASH),
      world.deploy({ revision: 'previous' })
    ),
  };

  describe.each(Object.entries(WAYS))('%s', (way, goBack) => {
    test.each([{}, BREAKER])(
      'passes over a version that completed and now crashes (%j)',
      async (deploymentConfiguration) => {
        const world = await released(['v1', 'v2'], { deploymentConfiguration });
        await world.pass(300);
        crash(world, 'v2');
        await world.pass(61);
        await goBack(world);
        expect(world.serving()).toEqual(['v1']);
      },
    );

    test('passes over one that was deployed at a count of 0, unless the count returns to 0 too', async () => {
      const world = await released(['v1']);
      await world.deploy({ 'desired-count': 0, 'force-new-deployment': false });
      await world.release('v2');
      const release = world.release;
      world.release = (tag, inputs, behaviour) => release(tag, { ...inputs, 'desired-count': 2 }, behaviour);
      await goBack(world);
      expect(world.web.fields).toMatchObject(
        way === 'rollback-on'
          ? { taskDefinition: expect.stringMatching(/web:3$/), desiredCount: 0 }
          : { taskDefinition: expect.stringMatching(/web:2$/), desiredCount: 2 },
      );
    });

    test('returns to one that served, and was superseded while it drained', async () => {
      const world = await released(['v1'], {}, { timing: { drain: 300_000 } });
      await world.release('v2', { 'wait-until': 'serving' });
      await goBack(world);
      expect(world.serving()).toEqual(['v2']);
    });

    test.each([0, 40])("never leads to Terraform's placeholder of %d days ago", async (days) => {
      const world = await released([], { ...onImage('nginx'), desiredCount: 0 });
      await world.skip(days * DAY);
      const release = world.release;
      world.release = (tag, inputs, behaviour) => release(tag, { ...inputs, 'desired-count': 2 }, behaviour);
      const run = await goBack(world);
      expect([run.outcome, world.web.fields.taskDefinition]).toEqual([
        expect.stringMatching(/failed|refused/),
        expect.stringMatching(/web:2$/),
      ]);
    });
  });
});

describe('a version that serves while the old one drains', () => {
  test.each([
    ['rolling', {}],
    ['rolling at a minimum of 0', { deploymentConfiguration: { minimumHealthyPercent: 0 } }],
    ['blue/green', KINDS['blue/green']],
    ['CodeDeploy', KINDS.CodeDeploy],
  ])('is what status names (%s)', async (_kind, fields) => {
    const world = await released(['v1'], fields, { timing: { drain: 300_000 } });
    await world.release('v2', { 'wait-until': 'serving' });
    const { outputs, first } = await world.run('status');
    expect([outputs.image, first.status.versions[0].state]).toEqual([`${APP}@${world.digests.v2}`, 'live']);
  });

  test("is no longer live once ECS's own rollback of the next release has passed over it", async () => {
    const world = await released(
      ['v1'],
      { deploymentConfiguration: BREAKER },
      { timing: { drain: 300_000 } },
    );
    await world.release('v2', { 'wait-until': 'serving' });
    await world.release('v3', {}, CRASH);
    await world.pass(600);
    const { outputs } = await world.run('status');
    expect([world.serving(), outputs.image]).toEqual([['v1'], `${APP}@${world.digests.v1}`]);
  });

  test('is not one that replaced half of the tasks, and then found no room', async () => {
    const fields = { desiredCount: 4, deploymentConfiguration: { maximumPercent: 150 } };
    const world = await released(['v1'], fields);
    await world.release('v2', NO_WAIT);
    await world.pass(5);
    world.sim.registry.images.get(world.digests.v2).failure = FAILURES.noInstance;
    await world.pass(120);
    await world.release('v3');
    await rollback(world);
    expect(world.serving()).toEqual(['v1']);
  });

  async function superseded(days) {
    const world = await released(['v1'], {}, { timing: { drain: 300_000 } });
    await world.release('v2', { 'wait-until': 'serving' });
    await world.release('v3');
    await world.skip(days * DAY);
    return { world, run: await rollback(world) };
  }

  test('is where a rollback leads days later', async () => {
    expect((await superseded(3)).world.serving()).toEqual(['v2']);
  });

  test('is asked about once its events have gone', async () => {
    const { world, run } = await superseded(30);
    expect([run.outcome, run.writes]).toEqual(['refused', []]);
    await rollback(world, offered(run.result.problems[0].split(' For ')[0]));
    expect(world.serving()).toEqual(['v2']);
  });
});

describe('a deployment that has completed', () => {
  test.each(Object.entries(KINDS))('is not live while its tasks crash (%s)', async (_kind, fields) => {
    const world = await released(['v1'], fields);
    await world.pass(300);
    crash(world, 'v1');
    await world.pass(30);
    for (const run of [await world.run('wait'), await world.deploy({ 'force-new-deployment': false })]) {
      expect([run.outcome, run.first.cause.code]).toEqual(['failed', 'container-exited']);
    }
    const { status } = (await world.run('status')).first;
    expect([status.versions[0].state, status.failedTasks > 2, status.cause.code]).toEqual([
      'failed',
      true,
      'container-exited',
    ]);
    expect(status.cause.evidence.flatMap(({ log }) => log ?? [])).toContain('Error: DATABASE_URL is not set');
  });

  test('is left when it crashes and ECS has rolled a later release back to it', async () => {
    const world = await released(['v1', 'v2'], { deploymentConfiguration: BREAKER });
    await world.release('v3', {}, CRASH);
    await world.pass(300);
    crash(world, 'v2');
    await world.pass(61);
    expect([(await rollback(world)).outcome, world.serving()]).toEqual(['succeeded', ['v1']]);
  });

  test('stays the way back when one new task has crashed and the others stay up', async () => {
    const world = await released(['v1', 'v2']);
    await world.pass(300);
    Object.assign(world.sim.registry.images.get(world.digests.v2), { failure: FAILURES.crash, times: 1 });
    await world.deploy({ 'desired-count': 3, 'force-new-deployment': false, ...NO_WAIT });
    await world.pass(20);
    await world.release('v3', ON_FAILURE, CRASH);
    expect(world.serving()).toEqual(['v2']);
  });

  test('is live again once a task has stayed up', async () => {
    const world = await released(['v1']);
    await world.pass(300);
    crash(world, 'v1', 4);
    await world.pass(120);
    expect(await world.run('wait')).toMatchObject({ outcome: 'succeeded', seconds: expect.closeTo(4, -1) });
  });

  test.each([
    ['crash', 'failed'],
    ['noInstance', 'timed-out'],
  ])('does not make a failed scale-up pass when that is run again (%s)', async (fails, outcome) => {
    const world = await released(['v1']);
    world.sim.registry.images.get(world.digests.v1).failure = FAILURES[fails];
    const scaleUp = { 'desired-count': 4, 'force-new-deployment': false, 'wait-for-minutes': 1 };
    expect([(await world.deploy(scaleUp)).outcome, (await world.deploy(scaleUp)).outcome]).toEqual([
      outcome,
      outcome,
    ]);
  });

  test('is live, with a warning, when it is short of its count for want of capacity', async () => {
    const world = await released(['v1']);
    world.sim.registry.images.get(world.digests.v1).failure = FAILURES.noInstance;
    await world.deploy({ 'desired-count': 4, 'force-new-deployment': false, ...NO_WAIT });
    await world.pass(60);
    const run = await world.run('wait');
    expect([run.outcome, warningsOf(run)]).toEqual([
      'succeeded',
      expect.stringContaining('only 2 of its 4 tasks'),
    ]);
  });

  test('is not called live, or untried, when it is scaled to 0', async () => {
    const { log } = await (
      await withWorker(['v1'])
    ).deploy({ ...BOTH, 'desired-count': 0, 'force-new-deployment': false });
    expect(log).toContain('web and worker are scaled to 0');
    expect(log).not.toMatch(/live|no task has tried/);
  });
});
