import { describe, expect, test } from '@jest/globals';
import { FAILURES } from '../simulator/failures.js';
import {
  BOTH,
  CRASH,
  DAY,
  KINDS,
  NO_WAIT,
  offered,
  ON_FAILURE,
  onImage,
  released,
  rollback,
  withWorker,
} from '../support/releases.js';
import { APP, container, definition, REGISTRY } from '../support/samples.js';

const JOBS = `${REGISTRY}/jobs`;
const FAILING_MIGRATION = { 'run-task-command': 'migrate' };

const imageOf = (world, service) =>
  world.registered(service.fields.taskDefinition).containerDefinitions.at(-1).image;
const tagsOf = (world) =>
  [world.web, world.worker].map((service) => imageOf(world, service).split(':').at(-1));
const digestsOf = (world) =>
  [world.web, world.worker].map((service) => service.tasks.find((task) => task.healthy).digests.app);

/** web and worker, each on a repository of its own. `go` releases a tag of one of them, and returns the digest. */
async function apart(tag) {
  const world = await released([]);
  world.sim.registry.push(`${JOBS}:${tag}`);
  world.worker = world.service('worker', onImage(`${JOBS}:${tag}`));
  world.go = async (service, next = tag) => {
    const image = `${service === 'web' ? APP : JOBS}:${next}`;
    const digest = world.sim.registry.push(image);
    await world.deploy({ service, image });
    return digest;
  };
  world.good = [await world.go('web'), await world.go('worker')];
  await world.skip(2 * DAY);
  return world;
}

/** Presses the button, and returns the choices of the question that it asks. */
async function asks(world, inputs, why) {
  const { outcome, writes, result } = await rollback(world, inputs);
  const [first, ...choices] = result.problems;
  expect([outcome, writes, first]).toEqual(['refused', [], expect.stringMatching(why)]);
  return choices;
}

describe('which services go back', () => {
  test('both, when one step gave each a hash of its own', async () => {
    const world = await apart('a1b2c3d');
    for (const image of [`${APP}:e4f5a6b`, `${JOBS}:c7d8e9f`]) world.sim.registry.push(image);
    await world.deploy({
      ...BOTH,
      'per-service': { web: { 'image-tag': 'e4f5a6b' }, worker: { 'image-tag': 'c7d8e9f' } },
    });
    expect([(await rollback(world, BOTH)).outcome, digestsOf(world)]).toEqual(['succeeded', world.good]);
    expect((await rollback(world, BOTH)).writes).toEqual([]);
  });

  test.each([0, 1])('on :latest four minutes apart it asks, and choice %d works', async (choice) => {
    const world = await apart('latest');
    const web = await world.go('web');
    await world.pass(240);
    await world.go('worker');
    const choices = await asks(world, BOTH, /web changed within an hour of worker/);
    expect(choices).toEqual([
      expect.stringMatching(/^To undo only latest at sha256:\w+ on worker \(1 minute ago\)/),
      expect.stringMatching(/^To undo that and latest at sha256:\w+ on web \(5 minutes ago\)/),
    ]);
    const run = await rollback(world, { ...BOTH, ...offered(choices[choice]) });
    expect([run.outcome, digestsOf(world)]).toEqual([
      'succeeded',
      [choice ? world.good[0] : web, world.good[1]],
    ]);
  });

  test('a variable on worker, a minute before a release of web, is not undone without asking', async () => {
    const world = await withWorker(['v1']);
    await world.deploy({ service: 'worker', 'environment-variables': 'QUEUE=fast' });
    await world.release('v2');
    const [onlyWeb] = await asks(world, BOTH, /worker changed within an hour of web/);
    const { result } = await world.run('status', BOTH);
    expect(result.services.map(({ status }) => status.versions[0].releaseId)).toEqual([undefined, undefined]);
    for (const operation of ['rollback', 'deploy']) {
      await asks(world, { ...BOTH, operation, revision: 'previous' }, /not clear/);
    }
    await rollback(world, { ...BOTH, ...offered(onlyWeb) });
    expect([world.serving(), world.worker.fields.taskDefinition]).toEqual([
      ['v1'],
      expect.stringMatching(/worker:3$/),
    ]);
  });

  test('a moving tag with a digit does not join releases that are five hours apart', async () => {
    const world = await apart('prod-eu1');
    const web = await world.go('web');
    await world.skip(5 * 3600);
    await world.go('worker');
    expect([(await rollback(world, BOTH)).outcome, digestsOf(world)]).toEqual([
      'succeeded',
      [web, world.good[1]],
    ]);
  });

  test('a service stays that went out with the version which a hotfix replaced', async () => {
    const world = await withWorker(['v1', 'v2']);
    await world.release('v2.1');
    expect([(await rollback(world, BOTH)).outcome, tagsOf(world)]).toEqual(['succeeded', ['v2', 'v2']]);
  });
});

describe('what happened last', () => {
  test.each([
    [0, 'v1'],
    [1, 'v3'],
  ])("after a re-run of v2's workflow it asks, and choice %d leads to %s", async (choice, tag) => {
    const world = await withWorker(['v1', 'v2', 'v3']);
    await world.deploy({ ...BOTH, 'image-tag': 'v2' });
    const choices = await asks(world, BOTH, /went back from v3 \(web:4\) to v2 .*a rollback by other means/);
    expect(choices[0]).toMatch(/^To go further back, to v1 \(web:2, deployed \d minutes ago\)/);
    await rollback(world, { ...BOTH, ...offered(choices[choice]) });
    expect(tagsOf(world)).toEqual([tag, tag]);
  });

  test.each([
    ["the service's definition", {}],
    ['a definition of its own', { 'run-task-definition': 'jobs' }],
    ['an image from another repository', { image: `${JOBS}:latest` }],
  ])('after a migration on %s has failed on :latest, it asks for an hour', async (_case, inputs) => {
    const world = await released(['latest']);
    world.sim.taskDefinitions.register(definition('jobs'));
    world.sim.oneOff = { exitCode: 1 };
    world.sim.registry.push(`${JOBS}:latest`);
    world.push('latest');
    await world.deploy({ ...FAILING_MIGRATION, ...inputs });
    await asks(world, {}, /the one-off task \w+ of \w+:\d failed/);
    await world.skip(3700);
    expect([(await rollback(world)).outcome, world.serving()]).toEqual(['succeeded', ['first']]);
  });

  test.each([
    ['a task that succeeded', 0, {}],
    ['a scheduled task that failed', 1, { 'run-task-started-by': 'events-rule/nightly' }],
  ])('%s is no failed migration', async (_case, exitCode, inputs) => {
    const world = await released(['v1', 'v2']);
    world.sim.oneOff = { exitCode };
    await world.run('run-task', { 'run-task-command': 'report', ...inputs });
    expect([(await rollback(world)).outcome, world.serving()]).toEqual(['succeeded', ['v1']]);
  });

  test.each(['the button', 'its release-id'])(
    'a release that was registered before a hotfix is undone by %s',
    async (way) => {
      const world = await released(['v1']);
      world.digests.v2 = world.push('v2');
      const early = world.sim.taskDefinitions.register(definition('web', onImage(`${APP}:v2`).definition));
      await world.release('v1.1');
      const release = await world.deploy({ revision: early.taskDefinition.revision });
      const run = await rollback(world, way === 'the button' ? {} : { release });
      expect([run.outcome, world.serving()]).toEqual(['succeeded', ['v1.1']]);
    },
  );

  test.each([['v1', 'v2'], ['latest']])(
    'a restart that rollback-on stopped is looked past (%s)',
    async (...tags) => {
      const world = await released(tags, {}, { timing: { drain: 300_000 } });
      world.sim.site.answer = () => ({ status: 503, body: '' });
      const restart = await world.deploy({
        'verify-url': 'http://127.0.0.1/',
        'verify-minutes': 0.1,
        ...ON_FAILURE,
      });
      expect(restart.outcome).toBe('rolled-back');
      expect([(await rollback(world)).outcome, world.serving()]).toEqual([
        'succeeded',
        [tags.at(-2) ?? 'first'],
      ]);
    },
  );

  test('so is a restart that pinned the builds that serve', async () => {
    const world = await released(['latest']);
    world.push('latest');
    await world.deploy({ image: 'running' });
    expect([(await rollback(world)).outcome, world.serving()]).toEqual(['succeeded', ['first']]);
  });

  test.each([90, 600, 1500])('a version whose tasks crash every %d s is passed over', async (seconds) => {
    const world = await released(['v1']);
    await world.release('v2', NO_WAIT, { fails: { ...FAILURES.crash, livesMs: seconds * 1000 } });
    await world.pass(2.2 * seconds + 60);
    await world.release('v3');
    expect([(await rollback(world)).outcome, world.serving()]).toEqual(['succeeded', ['v1']]);
  });
});

describe.each([
  ['version tags', (number) => `v${number}`],
  [':latest', () => 'latest'],
])('a worker that sleeps at a count of 0, on %s', (_tags, tagOf) => {
  async function sleptThroughV2() {
    const world = await withWorker([tagOf(1)]);
    await world.deploy({ service: 'worker', 'desired-count': 0, 'force-new-deployment': false });
    await world.pass(600);
    await world.release(tagOf(2), BOTH);
    await world.pass(600);
    return Object.assign(world, { v2: world.digests[tagOf(2)] });
  }
  const setTo = (world) => [
    world.web.tasks.find((task) => task.healthy).digests.app,
    world.sim.registry.resolve(imageOf(world, world.worker)),
  ];

  test('returns with rollback-on to what it was set to', async () => {
    const world = await sleptThroughV2();
    const run = await world.release(tagOf(4), { ...BOTH, ...ON_FAILURE }, CRASH);
    expect([run.outcome, setTo(world)]).toEqual(['rolled-back', [world.v2, world.v2]]);
    expect(run.result.services.map(({ image }) => world.sim.registry.resolve(image))).toEqual([
      world.v2,
      world.v2,
    ]);
  });

  test.each([{}, { revision: 'previous' }])(
    'goes back with web, past a release that failed (%j)',
    async (inputs) => {
      const world = await sleptThroughV2();
      await world.release(tagOf(3), BOTH, CRASH);
      await world.release(tagOf(4), BOTH);
      const run = await rollback(world, { ...BOTH, ...inputs });
      expect([run.outcome, setTo(world)]).toEqual(['succeeded', [world.v2, world.v2]]);
      expect((await rollback(world, BOTH)).writes).toEqual([]);
    },
  );

  test('is shown by status on the image that it will run', async () => {
    const world = await sleptThroughV2();
    expect((await world.run('status', { service: 'worker' })).outputs.image).toBe(`${APP}@${world.v2}`);
  });
});

test.each([true, false])(
  "a helper's expired :latest leaves the rest to be restored (essential: %s)",
  async (essential) => {
    const helper = container('helper', { image: `${JOBS}:latest`, portMappings: [], essential });
    const world = await released([]);
    const old = world.sim.registry.push(helper.image);
    const api = world.service('api', onImage(`${APP}:latest`, helper));
    for (const tag of ['v1', 'v2']) {
      if (tag === 'v2') world.sim.registry.push(helper.image);
      await world.release(tag, { service: 'api' });
    }
    world.sim.registry.images.delete(old);
    const { outcome, first } = await rollback(world, { service: 'api' });
    expect([outcome, first.rollback.status, world.serving(api)]).toEqual(['failed', 'partial', ['v1']]);
    expect(first.rollback.detail).toMatch(/ECR no longer has the old image of "helper"/);
  },
);

describe('image-tag names the release to return to', () => {
  test.each(Object.keys(KINDS))('on a %s service, with its definition, and once', async (kind) => {
    const world = await released(['v1', 'v2'], KINDS[kind]);
    await world.deploy({ 'environment-variables': 'QUEUE=fast' });
    for (const tag of ['v3', 'v4', 'v5', 'v6']) {
      await world.release(tag, { 'environment-variables': 'QUEUE=slow' });
    }
    const run = await rollback(world, { 'image-tag': 'v2' });
    expect([run.outcome, world.serving(), run.first.taskDefinitionArn]).toEqual([
      'succeeded',
      ['v2'],
      expect.stringMatching(/web:4$/),
    ]);
    expect(await rollback(world, { 'image-tag': 'v2' })).toMatchObject({ outcome: 'unchanged', writes: [] });
  });

  test('with the digest that served, although the tag has been pushed again', async () => {
    const world = await released(['v1', 'v2']);
    world.push('v1', CRASH);
    expect([(await rollback(world, { 'image-tag': 'v1' })).outcome, world.serving()]).toEqual([
      'succeeded',
      ['v1'],
    ]);
  });

  test('for each service, by a commit as reports shorten it', async () => {
    const commit = '4f2c9a1e7b3d5c8f0a6e2d4b9c1f7a3e5d8b0c6f';
    const world = await withWorker(['v1', commit, 'v3']);
    await rollback(world, {
      ...BOTH,
      'image-tag': '4f2c9a1',
      'per-service': { worker: { 'image-tag': 'unchanged' } },
    });
    expect(tagsOf(world)).toEqual([commit, 'v3']);
    await rollback(world, {
      ...BOTH,
      'per-service': { web: { 'image-tag': 'v1' }, worker: { 'image-tag': commit } },
    });
    expect(tagsOf(world)).toEqual(['v1', commit]);
  });

  test('and a tag that never served is refused, with those that did', async () => {
    const world = await released(['v1']);
    await world.release('v2', ON_FAILURE, CRASH);
    await asks(
      world,
      { 'image-tag': 'v2' },
      /v2 is not on record as having served.*v1 \(\d minutes? ago\) or latest/,
    );
  });

  test('but not beside a revision', async () => {
    await asks(await released(['v1', 'v2']), { 'image-tag': 'v1', revision: 2 }, /Keep one/);
  });

  test('as status offers it, beside the one release-id that works', async () => {
    const world = await withWorker(['v1', 'v2', 'v3', 'v4']);
    const { log, result } = await world.run('status', BOTH);
    expect(log.match(/release:\S+/g)).toEqual([result.services[0].status.versions[0].releaseId]);
    expect(log).toContain(
      'ecs-rollout rollback --aws-region eu-west-1 --cluster prod --service web,worker --image-tag v3',
    );
    expect(result.services[0].status.versions.slice(0, 4).every(({ releaseId }) => releaseId)).toBe(true);
  });
});

test("a rollback that someone else's deployment supersedes leaves that deployment alone", async () => {
  const world = await released(['v1', 'v2', 'v3']);
  world.after(8, () => world.sim.compete('web', { taskDefinition: 'web:2' }));
  const run = await rollback(world);
  await world.pass(120);
  expect([run.outcome, run.first.rollback.status, run.writes.length, world.serving()]).toEqual([
    'superseded',
    'skipped',
    1,
    ['v1'],
  ]);
});

describe('history is read only as far as the answer needs', () => {
  async function restarted(world, times) {
    for (let count = 0; count < times; count++) {
      world.sim.compete('web');
      await world.pass(45);
    }
    await world.skip(7200);
  }
  const callsOf = async (world, action) => {
    const before = world.sim.calls.length;
    await action();
    return world.sim.calls.slice(before).map((call) => call.action);
  };

  test('a release behind 130 restarts is found', async () => {
    const world = await released(['v1', 'v2']);
    await restarted(world, 130);
    expect([(await rollback(world)).outcome, world.serving()]).toEqual(['succeeded', ['v1']]);
  });

  test('130 restarts before the last two releases cost one page', async () => {
    const world = await released([]);
    await restarted(world, 130);
    for (const tag of ['v1', 'v2']) await world.release(tag);
    const calls = await callsOf(world, () => rollback(world, { 'dry-run': true }));
    expect(calls.filter((call) => call === 'ecs:ListServiceDeployments')).toHaveLength(1);
  });

  test('rollback-on reads the recent deployments alone when auto scaling has added a task', async () => {
    const world = await released(['v1']);
    await restarted(world, 130);
    world.sim.compete('web', { desiredCount: 3, forceNewDeployment: false });
    const calls = await callsOf(world, () => world.release('v2', { ...ON_FAILURE, 'dry-run': true }));
    expect(calls.filter((call) => /Service(Deployments|Revisions)/.test(call))).toHaveLength(2);
  });

  test('rollback-on reads on past 25 failed releases to the version that served', async () => {
    const world = await released(['v1']);
    for (let count = 0; count < 25; count++) {
      await world.release(`bad${count}`, { 'max-failed-tasks': 1 }, CRASH);
    }
    const run = await world.release('v2', ON_FAILURE, CRASH);
    expect([run.outcome, world.serving()]).toEqual(['rolled-back', ['v1']]);
  });
});
