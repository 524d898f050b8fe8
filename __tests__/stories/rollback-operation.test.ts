import { describe, expect, test } from '@jest/globals';
import { FAILURES } from '../simulator/failures.js';
import { KINDS, NO_WAIT, ON_FAILURE, released, rollback } from '../support/releases.js';
import { APP, BREAKER, container, definition, NARROW_ROLE, PAUSE } from '../support/samples.js';

describe.each(Object.entries(KINDS))('on a %s service', (_kind, fields) => {
  test('it undoes the last release once, and says how to go further back', async () => {
    const world = await released(['v1', 'v2', 'v3'], fields, { wire: true });
    const first = await rollback(world);
    expect([first.outcome, world.serving()]).toEqual(['succeeded', ['v2']]);
    expect(first.log).toMatch(
      /web: roll back from v3 \(web:4, deployed \d minutes? ago\) to v2 \(web:3\)[^]*Succeeded: web is back on image v2/,
    );
    expect(first.outputs.image).toBe(`${APP}@${world.digests.v2}`);

    const second = await rollback(world);
    expect([second.outcome, second.writes]).toEqual(['unchanged', []]);
    expect(second.log).toMatch(
      /rolled back already\. To go further back, to v1 \(web:2.*"service: web" and "revision: 2"/,
    );

    expect([(await rollback(world, { revision: 2 })).outcome, world.serving()]).toEqual([
      'succeeded',
      ['v1'],
    ]);
    expect((await rollback(world, { revision: 2 })).writes).toEqual([]);
  });

  test('a re-run joins a rollback that timed out', async () => {
    const world = await released(['v1', 'v2', 'v3'], fields);
    expect((await rollback(world, { 'wait-for-service-stability': false })).outcome).toBe('started');
    const again = await rollback(world);
    expect([again.outcome, again.writes, world.serving()]).toEqual(['succeeded', [], ['v2']]);
    expect(again.log).toContain('this run joins it');
  });

  test("a deployment in progress goes back by the platform's own rollback, once", async () => {
    const world = await released(['v1'], fields, { timing: { drain: 20_000 } });
    await world.release('v2', NO_WAIT);
    await world.pass(fields === KINDS.rolling ? 5 : 45);
    const first = await rollback(world);
    expect([first.outcome, first.writes, world.serving()]).toEqual([
      'succeeded',
      [expect.stringContaining(':Stop')],
      ['v1'],
    ]);
    expect(await rollback(world)).toMatchObject({ outcome: 'unchanged', writes: [] });
  });

  test('a release that is made again after its rollback can be undone again', async () => {
    const world = await released(['v1', 'v2'], fields);
    await rollback(world);
    await world.deploy({ image: `${APP}:v2` });
    expect([(await rollback(world)).outcome, world.serving()]).toEqual(['succeeded', ['v1']]);
  });

  test('a deregistered revision is deployed as a copy, which "latest" looks past', async () => {
    const world = await released(['v1', 'v2'], fields);
    world.sim.taskDefinitions.deregister('web:2');
    world.sim.taskDefinitions.register(definition('web', { memory: '2048' }));
    const run = await rollback(world);
    expect([run.outcome, run.result.registered.length, world.serving()]).toEqual(['succeeded', 1, ['v1']]);
    expect((await rollback(world)).writes).toEqual([]);
    await world.release('v3', { revision: 'latest' });
    expect(world.registered(world.web.fields.taskDefinition).memory).toBe('2048');
  });
});

describe('what ran before', () => {
  test('is the old digest after a forced redeploy moved :latest', async () => {
    const world = await released([]);
    world.push('latest');
    await world.deploy();
    expect([(await rollback(world)).outcome, world.serving()]).toEqual(['succeeded', ['first']]);
    expect((await rollback(world)).writes).toEqual([]);
  });

  test('lies past any number of restarts', async () => {
    const world = await released(['v1', 'v2']);
    for (let restarts = 0; restarts < 130; restarts++) {
      world.sim.compete('web');
      await world.pass(40);
    }
    const run = await rollback(world);
    expect([run.outcome, world.serving()]).toEqual(['succeeded', ['v1']]);
    expect(run.log).toContain('looking past 130 later deployments');
  });

  test('lies past identical revisions, as other tools register on every run', async () => {
    const world = await released(['v1', 'v2']);
    world.sim.taskDefinitions.register(
      definition('web', { containerDefinitions: [container('app', { image: `${APP}:v2` })] }),
    );
    await world.deploy({ revision: 4 });
    await rollback(world);
    expect(world.serving()).toEqual(['v1']);
  });

  test('is found when it ran for longer than ECS keeps records', async () => {
    const world = await released([]);
    world.web.history[0].createdAt -= 100 * 24 * 3_600_000;
    await world.release('v1');
    expect([(await rollback(world)).outcome, world.serving()]).toEqual(['succeeded', ['first']]);
  });

  test('is never a version that did not come up', async () => {
    const world = await released(['v1']);
    await world.release('v2', {}, { fails: 'crash' });
    await world.release('v3');
    expect([(await rollback(world)).log, world.serving()]).toEqual([
      expect.stringContaining('which kept crashing'),
      ['v1'],
    ]);
  });

  test('is found through a stale read, just after the release began', async () => {
    const world = await released(['v1', 'v2'], {}, { questions: { staleMs: 8000 } });
    await world.release('v3', NO_WAIT);
    expect([(await rollback(world)).outcome, world.serving()]).toEqual(['succeeded', ['v2']]);
  });

  test.each([
    ['no earlier version', [], {}, [], 'no record of an earlier version'],
    ["ECS's records are denied", ['v1'], {}, ['ecs:ListServiceDeployments'], 'ecs:ListServiceDeployments'],
    [
      "CodeDeploy's are",
      ['v1', 'v2'],
      KINDS.CodeDeploy,
      ['codedeploy:ListDeployments'],
      'codedeploy:ListDeployments',
    ],
  ])('is not guessed when %s', async (_case, tags, fields, denied, message) => {
    const world = await released(tags, fields);
    world.sim.gate.deny(...denied);
    const run = await rollback(world);
    expect([run.outcome, run.writes, run.result.problems]).toEqual([
      'refused',
      [],
      [expect.stringContaining(message)],
    ]);
  });

  test('is what "revision: previous" deploys: never a version that was backed out of', async () => {
    const world = await released(['v1', 'v2', 'v3']);
    await rollback(world);
    await world.deploy({ revision: 'previous' });
    expect(world.serving()).toEqual(['v1']);
  });

  test('is what "revision: previous" deploys where a tag has moved, too', async () => {
    const world = await released(['latest']);
    expect([(await world.deploy({ revision: 'previous' })).outcome, world.serving()]).toEqual([
      'succeeded',
      ['first'],
    ]);
    expect((await rollback(world)).writes).toEqual([]);
  });

  test('makes "revision: previous" warn where the old digest is not on record', async () => {
    const world = await released(['v0', 'latest', 'latest'], KINDS.CodeDeploy);
    await world.pass(7200);
    expect((await world.deploy({ revision: 'previous' })).log).toMatch(
      /Warning: .*may not bring back the image/,
    );
  });

  test('is named by a dry run, which writes nothing', async () => {
    const world = await released(['v1', 'v2']);
    const run = await rollback(world, { 'dry-run': true });
    expect([run.outcome, run.writes]).toEqual(['planned', []]);
    expect(run.log).toContain('roll back from v2 (web:3, deployed 1 minute ago) to v1 (web:2)');
  });
});

test('a paused deployment goes back without a new canary', async () => {
  const world = await released([], { deploymentConfiguration: PAUSE });
  const release = await world.release('v1', { 'wait-until': 'paused' });
  const run = await rollback(world, { release });
  expect([run.outcome, run.writes, run.seconds < 30]).toEqual([
    'succeeded',
    ['ecs:StopServiceDeployment'],
    true,
  ]);
});

test('an old version that fails too is red, with its cause', async () => {
  const world = await released(['v1', 'v2']);
  world.sim.registry.images.get(world.digests.v1).failure = FAILURES.crash;
  const run = await rollback(world);
  expect([run.outcome, run.first.cause.code]).toEqual(['failed', 'container-exited']);
});

test('an old image that has been deleted is refused', async () => {
  const world = await released(['v1', 'v2']);
  world.sim.registry.delete(world.digests.v1);
  expect(await rollback(world)).toMatchObject({ outcome: 'refused', writes: [] });
});

describe('several services', () => {
  const BOTH = { service: 'web, worker' };
  async function withWorker(fields) {
    const world = await released([]);
    world.worker = world.service('worker', { loadBalancers: [], ...fields });
    await world.release('v1', BOTH);
    return world;
  }

  test.each([
    ['only restarted it', (world) => Promise.all([world.release('v2'), world.sim.compete('worker')])],
    ['did not change it', (world) => world.release('v2')],
  ])('worker stays when the last release %s', async (_case, release) => {
    const world = await withWorker();
    await release(world);
    const run = await rollback(world, BOTH);
    expect([run.outcome, world.serving(), world.serving(world.worker)]).toEqual([
      'succeeded',
      ['v1'],
      ['v1'],
    ]);
    expect(run.log).toContain('worker: leave as it is: the last release did not change it');
    expect((await rollback(world, BOTH)).writes).toEqual([]);
  });

  test('worker stays when ECS has taken it back already', async () => {
    const world = await withWorker({ deploymentConfiguration: BREAKER });
    world.after(6, () => world.sim.fail('worker', 'breaker'));
    await world.release('v2', BOTH);
    const run = await rollback(world, BOTH);
    expect([world.serving(), world.serving(world.worker)]).toEqual([['v1'], ['v1']]);
    expect(run.log).toMatch(/worker: leave as it is: v2 \(worker:3\) has been rolled back already/);
  });

  test('a second press finishes what the first left undone', async () => {
    const world = await withWorker();
    await world.release('v2', BOTH);
    await rollback(world);
    await rollback(world, BOTH);
    expect([world.serving(), world.serving(world.worker)]).toEqual([['v1'], ['v1']]);
  });

  test('a release-id undoes exactly that release, once, and nothing after someone else has deployed', async () => {
    const world = await withWorker();
    const release = await world.release('v2', BOTH);
    expect(release.outputs['release-id']).toMatch(/^release:eu-west-1:prod:web=\d+,worker=\d+$/);
    expect([(await rollback(world, { release })).outcome, world.serving(world.worker)]).toEqual([
      'succeeded',
      ['v1'],
    ]);
    expect(await rollback(world, { release })).toMatchObject({ outcome: 'unchanged', writes: [] });

    const next = await world.release('v3', BOTH);
    await world.release('v4');
    expect(await rollback(world, { release: next })).toMatchObject({ outcome: 'superseded', writes: [] });
  });

  test('a release-id that names nothing does nothing', async () => {
    const world = await withWorker();
    for (const inputs of [{ image: `${APP}:typo` }, { 'dry-run': 'maybe' }]) {
      const release = await world.deploy(inputs);
      expect(await rollback(world, { release })).toMatchObject({ outcome: 'unchanged', writes: [] });
    }
  });

  describe('after a rollback on :latest', () => {
    /** web is pinned, and worker went back by ECS's own rollback, which pins nothing. */
    async function halfPinned() {
      const world = await released([]);
      world.worker = world.service('worker', KINDS['blue/green']);
      world.push('latest');
      await world.deploy({ ...BOTH, ...NO_WAIT });
      await world.pass(45);
      await rollback(world, BOTH);
      return world;
    }

    test('a redeploy that would split the release is refused, and one of web alone warns', async () => {
      const world = await halfPinned();
      expect((await world.deploy(BOTH)).result.problems).toEqual([
        expect.stringContaining('which worker would pull'),
      ]);
      expect([(await world.deploy()).log, world.serving()]).toEqual([
        expect.stringContaining('Warning: A rollback pinned'),
        ['first'],
      ]);
    });

    test.each([
      ['', () => undefined],
      [
        ', also one that version 1.0.0 wrote',
        (app) => (app.dockerLabels = { 'ecs-rollout.pinned-from': `${APP}:latest` }),
      ],
    ])('the next push drops the pin%s', async (_case, rewrite) => {
      const world = await halfPinned();
      rewrite(world.sim.taskDefinitions.find('web:2').taskDefinition.containerDefinitions[0]);
      expect((await world.deploy(BOTH)).outcome).toBe('refused');
      expect((await world.writesOf(() => world.deploy())).writes).toEqual(['ecs:UpdateService']);
      world.digests.fixed = world.push('latest');
      const run = await world.deploy({ ...BOTH, 'run-task-command': 'migrate' });
      expect([run.outcome, world.serving(), world.serving(world.worker)]).toEqual([
        'succeeded',
        ['fixed'],
        ['fixed'],
      ]);
      expect(world.sim.oneOffTasks[0].digests.app).toBe(world.digests.fixed);
      await rollback(world);
      expect(world.serving()).toEqual(['first']);
    });

    test('a second bad push is rejected too', async () => {
      const world = await released([]);
      for (let pushes = 0; pushes < 2; pushes++) {
        world.push('latest');
        await world.deploy();
        await rollback(world);
      }
      await world.deploy({ revision: 'latest' });
      expect(world.serving()).toEqual(['first']);
    });
  });
});

describe('rollback-on goes by the same history', () => {
  const BAKING = { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 30 };
  async function overABake(deploymentConfiguration, inputs) {
    const world = await released([], { deploymentConfiguration });
    await world.release('v2', { 'wait-until': 'serving' });
    return { world, run: await world.release('v3', inputs, { fails: 'crash' }) };
  }

  test('to the version that was baking', async () => {
    const { world, run } = await overABake(BAKING, ON_FAILURE);
    expect([run.outcome, world.serving()]).toEqual(['rolled-back', ['v2']]);
    expect(run.log).toContain('"rollback-on" would return to v2 (web:2)');
  });

  test("and says where ECS's own rollback went further", async () => {
    const { world, run } = await overABake({ ...BAKING, ...BREAKER }, {});
    expect([run.outcome, world.serving()]).toEqual(['rolled-back', ['first']]);
    expect(run.log).toMatch(/Warning: web: ECS's own rollback went to web:1.*not to v2 \(web:2\)/);
  });

  test.each([
    ['never came up', (world) => world.release('v2', NO_WAIT, { fails: 'crash' })],
    [
      'completed first',
      async (world) => {
        await world.release('v2');
        world.sim.registry.images.get(world.digests.v2).failure = FAILURES.crash;
        for (const task of world.web.tasks) Object.assign(task, { failure: FAILURES.crash, failsAt: 0 });
      },
    ],
  ])('past a version that is crash-looping, and %s', async (_case, breakIt) => {
    const world = await released(['v1'], { deploymentConfiguration: { minimumHealthyPercent: 0 } });
    await breakIt(world);
    await world.pass(61);
    const run = await world.release('v3', ON_FAILURE, { fails: 'crash' });
    expect([run.outcome, world.serving()]).toEqual(['rolled-back', ['v1']]);
  });

  test('by naming the old revision, where the role may neither read ECR nor register', async () => {
    const world = await released(['v1', 'v2']);
    world.sim.registry.images.get(world.digests.v1).failure = FAILURES.crash;
    world.sim.gate.deny('ecr:BatchGetImage', 'ecs:RegisterTaskDefinition', 'ecs:StopServiceDeployment');
    const run = await world.deploy({ ...ON_FAILURE, revision: 2 });
    expect([run.outcome, world.web.fields.taskDefinition]).toEqual([
      'rolled-back',
      expect.stringMatching(/web:3$/),
    ]);
    expect(run.first.rollback.detail).toContain('pulled by its tags, which may have moved');
  });

  test('but not on a time-out that AWS did not answer, when the deployment has completed', async () => {
    const world = await released([]);
    world.after(5, () => world.sim.gate.inject('*', 'hang', { times: Infinity }));
    world.after(100, () => (world.sim.gate.faults = []));
    const run = await world.release('v1', { 'rollback-on': 'timeout', 'wait-for-minutes': 1 });
    expect([run.outcome, world.serving()]).toEqual(['succeeded', ['v1']]);
  });

  test('and "revision: latest" is not advised when that has just failed', async () => {
    const world = await released([]);
    await world.release('v1', ON_FAILURE, { fails: 'crash' });
    expect((await world.deploy()).log).not.toContain('revision: latest');
    expect((await world.deploy({ revision: 'latest', 'dry-run': true })).log).toMatch(
      /Warning: .*shop:v1 was rolled back on 2026-01-15/,
    );
  });
});

test('the narrow role can still undo a release that is failing', async () => {
  const world = await released(['v1']);
  await world.release('v2', {}, { fails: 'crash' });
  world.sim.gate.allowed = [...NARROW_ROLE, 'iam:PassRole', 'ecs:DescribeTaskDefinition'];
  expect([(await rollback(world)).outcome, world.serving()]).toEqual(['succeeded', ['v1']]);
});

test('under CodeDeploy, a push to a moving tag is not taken for a restart', async () => {
  const world = await released(['v0', 'latest', 'latest'], KINDS.CodeDeploy);
  await world.pass(7200);
  const run = await world.writesOf(() => world.run('rollback'));
  expect([run.result.problems, run.writes]).toEqual([
    [expect.stringContaining('would pull the same tag again. Deploy the old digest with "image"')],
    [],
  ]);
});

test('one revision number is refused for services of several families', async () => {
  const world = await released(['v1']);
  world.service('worker');
  const { result } = await world.run('rollback', { service: 'web, worker', revision: 1 });
  expect(result.problems).toEqual([
    expect.stringContaining('1 is a different release in each of the families'),
  ]);
});

test("after ECS's own rollback, a run that pulls the rejected image through its tag is warned", async () => {
  const world = await released([]);
  world.push('latest');
  await world.deploy(NO_WAIT);
  await world.pass(14);
  await world.run('rollback');
  const warning = /Warning: web: \S+:latest points to sha256:\w+, which was rolled back on 2026/;
  expect((await world.run('run-task', { 'run-task-command': 'migrate' })).log).toMatch(warning);
  expect((await world.deploy({ 'dry-run': true })).log).toMatch(warning);
  world.push('latest');
  expect((await world.deploy()).log).not.toContain('Warning');
});
