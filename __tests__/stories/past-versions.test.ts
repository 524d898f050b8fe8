import { describe, expect, test } from '@jest/globals';
import { NO_WAIT, released, warningsOf } from '../support/releases.js';
import { APP, definition } from '../support/samples.js';

const BOTH = { service: 'web, worker' };
const MIGRATE = { 'run-task-command': 'migrate' };
const HISTORY = /ListServiceDeployments|DescribeServiceRevisions|DescribeServiceDeployments/;

describe('a deploy asks the history about what it deploys', () => {
  test('the re-run of an old workflow is older than what runs', async () => {
    const world = await released(['v2', 'v3']);
    const run = await world.deploy({ image: `${APP}:v2` });
    expect([run.outcome, warningsOf(run)]).toEqual([
      'succeeded',
      `web: ${APP}:v2 is older than what runs: it was replaced on 2026-01-15 at 09:00 UTC. This run brings it back.`,
    ]);
  });

  test('a release that was rolled back by a deployment says so', async () => {
    const world = await released(['v1', 'v2']);
    await world.run('rollback');
    expect(warningsOf(await world.deploy({ image: `${APP}:v2` }))).toMatch(
      /:v2 was rolled back on 2026-01-15/,
    );
  });

  test("a file on :latest would bring back the image that ECS's own rollback rejected", async () => {
    const world = await released([]);
    await world.release('latest', { image: 'unchanged', 'rollback-on': 'failure' }, { fails: 'crash' });
    world.files['task.json'] = definition('web');
    expect(warningsOf(await world.deploy({ 'task-definition': 'task.json', 'dry-run': true }))).toContain(
      'was rolled back on',
    );
  });

  test('"revision: latest" with a new image would bring back a variable that was rolled back', async () => {
    const world = await released(['v1']);
    await world.release('v2', { 'environment-variables': 'CACHE=off' });
    await world.run('rollback');
    expect(warningsOf(await world.release('v3', { revision: 'latest' }))).toMatch(
      /web:3 was rolled back on .* brings its changes back/,
    );
  });

  test('but not where the image was all that differed', async () => {
    const world = await released(['v1', 'v2']);
    await world.run('rollback');
    expect(warningsOf(await world.release('v3', { revision: 'latest' }))).toBe('');
  });

  test("after a rollback by copy, the latest revision is not advised, but Terraform's revision is", async () => {
    const world = await released(['v1', 'v2']);
    world.sim.taskDefinitions.deregister('web:2');
    await world.run('rollback');
    expect((await world.deploy()).log).not.toContain('is newer than');
    world.sim.taskDefinitions.register(definition('web', { memory: '2048' }));
    expect((await world.deploy()).log).toContain('"revision: web:5" and "image: running"');
  });

  test('that costs two calls, and none for a restart', async () => {
    const world = await released(['v1', 'v2']);
    world.push('v3');
    const callsOf = async (inputs) => {
      world.sim.calls = [];
      await world.deploy({ ...inputs, 'dry-run': true });
      return world.sim.calls.filter(({ action }) => HISTORY.test(action)).length;
    };
    // One is for the digests that run now.
    expect([await callsOf({}), await callsOf({ image: `${APP}:v3` })]).toEqual([1, 3]);
  });
});

describe.each([
  ['the running revision', {}],
  ['the latest', { revision: 'latest' }],
  ['a number', { revision: 1 }],
  ['a file', { 'task-definition': 'task.json' }],
])('a pin behaves the same for %s', (_source, inputs) => {
  test('it holds while the tag points to the rejected image, and goes with the next push', async () => {
    const world = await released(['latest']);
    world.files['task.json'] = definition('web');
    await world.run('rollback');
    expect([warningsOf(await world.deploy(inputs)), world.serving()]).toEqual([
      expect.stringContaining('A rollback pinned'),
      ['first'],
    ]);
    world.digests.fixed = world.push('latest');
    expect([warningsOf(await world.deploy(inputs)), world.serving()]).toEqual(['', ['fixed']]);
  });
});

describe('one image from plan to finish', () => {
  test('a push during the migration fails the run before any service is touched', async () => {
    const world = await released([]);
    world.push('latest');
    world.after(12, () => world.push('latest'));
    const run = await world.writesOf(() => world.deploy(MIGRATE));
    expect([run.outcome, run.writes, run.result.problems]).toEqual([
      'failed',
      ['ecs:RunTask'],
      [expect.stringMatching(/has moved.*Run again/)],
    ]);
    expect((await world.deploy(MIGRATE)).outcome).toBe('succeeded');
  });

  test('so does a rollback during the migration', async () => {
    const world = await released(['v1', 'v2']);
    world.sim.oneOff = { runsMs: 60_000 };
    const undoing = world.pass(10).then(() => world.run('rollback'));
    const [run] = await Promise.all([world.deploy(MIGRATE), undoing]);
    expect([run.outcome, run.result.problems, world.web.history.length]).toEqual([
      'failed',
      [expect.stringContaining('someone else has deployed web:2')],
      4,
    ]);
  });

  test('so does a push while a reviewed plan is being registered', async () => {
    const world = await released([]);
    const inputs = { 'environment-variables': 'A=1' };
    const { outputs } = await world.deploy({ ...inputs, 'dry-run': true });
    world.sim.gate.storm('ecs:RegisterTaskDefinition', 20);
    world.after(10, () => world.push('latest'));
    const run = await world.writesOf(() => world.deploy({ ...inputs, 'expect-plan': outputs['plan-id'] }));
    expect([run.outcome, run.writes]).toEqual(['failed', ['ecs:RegisterTaskDefinition']]);
  });

  test('where the registry cannot be asked, the run warns that the migration had another image', async () => {
    const world = await released([]);
    world.sim.gate.deny('ecr:BatchGetImage');
    world.after(12, () => world.push('latest'));
    expect(warningsOf(await world.deploy(MIGRATE))).toMatch(
      /was pushed to during this release: the one-off task got \S+ and web got/,
    );
  });

  test('under max-parallel, a push that leaves services on two images is a warning', async () => {
    const world = await released([]);
    world.service('worker');
    world.after(12, () => world.push('latest'));
    const run = await world.deploy({ ...BOTH, 'max-parallel': 1 });
    expect([run.outcome, warningsOf(run)]).toEqual([
      'succeeded',
      expect.stringMatching(/web got sha256:\w+ and worker got sha256:\w+/),
    ]);
  });

  test('a push changes nothing for a run that is tied to no image', async () => {
    const world = await released([]);
    world.after(1, () => world.push('latest'));
    expect((await world.deploy(NO_WAIT)).outcome).toBe('started');
  });
});
