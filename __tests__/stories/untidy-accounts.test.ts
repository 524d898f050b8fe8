import { describe, expect, test } from '@jest/globals';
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
  warningsOf,
  withWorker,
} from '../support/releases.js';
import { APP, NETWORK, PAUSE } from '../support/samples.js';

const SUBNETS = {
  'service-overrides': { networkConfiguration: { awsvpcConfiguration: { subnets: ['subnet-new'] } } },
};

describe('on :latest', () => {
  test.each([2, 5, 12])('a second rollback %d s after the first joins it', async (seconds) => {
    const world = await released(['latest']);
    const second = world.pass(seconds).then(() => world.run('rollback'));
    const runs = await Promise.all([world.run('rollback'), second]);
    expect([runs.map(({ outcome }) => outcome), world.serving()]).toEqual([
      ['succeeded', 'succeeded'],
      ['first'],
    ]);
    expect(world.sim.sent('ecs:StopServiceDeployment')).toEqual([]);
  });

  test('ECR tells a restart from a release before its digests are recorded', async () => {
    const world = await released(['latest']);
    await world.deploy(NO_WAIT);
    expect([(await rollback(world)).outcome, world.serving()]).toEqual(['succeeded', ['first']]);
  });

  test('where nothing can tell, the deployment is stopped, and the release before it stays', async () => {
    const world = await released(['latest']);
    world.sim.gate.deny('ecr:BatchGetImage');
    await world.deploy(NO_WAIT);
    const run = await rollback(world);
    expect([run.writes, world.serving()]).toEqual([['ecs:StopServiceDeployment'], ['latest']]);
    expect(warningsOf(run)).toMatch(/may be only a restart.*the release before it stays/);
    expect((await rollback(world)).writes).toEqual([]);
    await rollback(world, offered(warningsOf(run)));
    expect(world.serving()).toEqual(['first']);
  });

  test('a tag that was moved back by hand is deployed, with no pin, and once', async () => {
    const world = await released(['latest']);
    world.sim.registry.tags.set(`${APP}:latest`, world.digests.first);
    expect([(await rollback(world)).writes, world.serving()]).toEqual([['ecs:UpdateService'], ['first']]);
    expect((await rollback(world)).writes).toEqual([]);
  });
});

describe('the last release', () => {
  test.each([
    ['from jobs 150 s apart', 150],
    ['from a re-run hours later', 5 * 3600],
  ])('is the services that got one image %s', async (_case, seconds) => {
    const world = await withWorker(['v1']);
    await world.release('v2');
    await world.skip(seconds);
    await world.deploy({ service: 'worker', image: `${APP}:v2` });
    await rollback(world, BOTH);
    expect([world.serving(), world.serving(world.worker)]).toEqual([['v1'], ['v1']]);
  });

  test('or one tag on repositories of their own', async () => {
    const world = await withWorker([], onImage('registry.example/jobs:v1'));
    await world.release('v2');
    await world.skip(600);
    await world.deploy({ service: 'worker', 'image-tag': 'v2' });
    expect((await rollback(world, BOTH)).result.services.map(({ outcome }) => outcome)).toEqual([
      'succeeded',
      'succeeded',
    ]);
  });

  test('but not two commits a minute apart, where it asks', async () => {
    const world = await withWorker([], onImage('registry.example/jobs:v1'));
    await world.release('c0ffee1');
    await world.deploy({ service: 'worker', 'image-tag': 'dec0de2' });
    const { outcome, writes } = await rollback(world, BOTH);
    expect([outcome, writes]).toEqual(['refused', []]);
  });

  test('nor two services that went from one image to two, a minute apart', async () => {
    const world = await withWorker(['v1']);
    await world.release('v2');
    await world.release('v3', { service: 'worker' });
    const [, onlyWorker] = (await rollback(world, BOTH)).result.problems;
    await rollback(world, { ...BOTH, ...offered(onlyWorker) });
    expect([world.serving(), world.serving(world.worker)]).toEqual([['v2'], ['v1']]);
  });

  test('nor one that has just got the image which a failing release takes off another', async () => {
    const world = await withWorker([]);
    await world.release('latest', { image: 'unchanged' });
    await world.skip(60);
    await world.deploy({ service: 'worker' });
    await world.release('latest', { image: 'unchanged' }, { fails: 'secretDenied' });
    const run = await rollback(world, BOTH);
    expect([run.result.services.map(({ outcome }) => outcome), warningsOf(run)]).toEqual([
      ['succeeded', 'unchanged'],
      expect.stringContaining('so the release before it stays'),
    ]);
  });

  test('nor one that got the image two days earlier, which the run warns of', async () => {
    const world = await withWorker(['v1']);
    await world.release('v2');
    await world.skip(2 * DAY);
    await world.deploy({ service: 'worker', image: `${APP}:v2` });
    const run = await rollback(world, BOTH);
    expect([world.serving(), warningsOf(run)]).toEqual([
      ['v2'],
      `web stays on ${APP}:v2, the image that this run takes off worker.`,
    ]);
  });

  test('is all that "revision: previous" takes back', async () => {
    const world = await withWorker(['v1']);
    await world.skip(3600);
    await world.release('v2');
    const run = await world.deploy({ ...BOTH, revision: 'previous' });
    expect([world.serving(), world.serving(world.worker)]).toEqual([['v1'], ['v1']]);
    expect(warningsOf(run)).toContain('leaves worker on its version');
  });

  test.each([
    ['is new', () => ({}), 0],
    ['is at 0, and its image is gone', () => ({ desiredCount: 0, ...onImage(`${APP}:gone`) }), 0],
    ['has had no deployment in 90 days', () => ({}), 100],
  ])('is not held up by a service that %s', async (_case, fields, days) => {
    const world = await released(['v1', 'v2']);
    await world.skip(2 * 3600);
    world.service('worker', fields()).history[0].createdAt -= days * DAY * 1000;
    expect([(await rollback(world, BOTH)).outcome, world.serving()]).toEqual(['succeeded', ['v1']]);
  });

  test('is not taken for a rollback when a release that never served is run again', async () => {
    const world = await released(['v1']);
    await world.release('v2', {}, CRASH);
    await world.deploy({ image: `${APP}:v2`, ...ON_FAILURE });
    await world.deploy({ image: `${APP}:v2` });
    expect([(await rollback(world)).outcome, world.web.fields.taskDefinition]).toEqual([
      'succeeded',
      expect.stringMatching(/web:2$/),
    ]);
  });

  test('stays undone after a return to a revision from before the records', async () => {
    const world = await released(['v1', 'v2']);
    await world.skip(100 * DAY);
    await world.release('v3');
    await world.deploy({ revision: 2 });
    const run = await rollback(world);
    expect([run.outcome, run.writes, world.serving()]).toEqual(['unchanged', [], ['v1']]);
  });

  test('leaves a service that has never had a task, and says how to move it', async () => {
    const world = await withWorker(['v1', 'v2'], { desiredCount: 0 });
    expect((await world.run('status', BOTH)).result.headline).toBe(
      'Status: web is running, and worker is scaled to 0',
    );
    const advice = warningsOf(await rollback(world, BOTH));
    await rollback(world, offered(advice));
    expect([world.serving(), world.worker.fields.taskDefinition]).toEqual([
      ['v1'],
      expect.stringMatching(/worker:2$/),
    ]);
  });

  test('stays undone when another service has an older one', async () => {
    const world = await withWorker(['v1']);
    await world.release('v2');
    await world.skip(2 * DAY);
    await world.release('v3', { service: 'worker' });
    await rollback(world);
    expect((await rollback(world, BOTH)).writes).toEqual([]);
  });
});

describe('an agent on :latest', () => {
  const AGENT = 'public.ecr.aws/datadog/agent:latest';
  const fields = onImage(`${APP}:latest`, { name: 'agent', image: AGENT });
  const agentOf = (world) => world.registered(world.web.fields.taskDefinition).containerDefinitions[0].image;

  test('makes no version by moving, and is not pinned', async () => {
    const world = await released([], fields);
    await world.release('v1');
    await world.release('v2');
    world.sim.registry.push(AGENT);
    expect((await world.deploy()).outputs.image).toBe(`${APP}@${world.digests.v2}`);
    expect([(await rollback(world)).result.registered, world.serving(), agentOf(world)]).toEqual([
      [],
      ['v1'],
      AGENT,
    ]);
  });

  test('is pinned where it is all that the failed run changed, until the next deploy', async () => {
    const world = await released([], fields);
    world.service('worker', fields);
    await world.release('v1', BOTH);
    world.sim.registry.push(AGENT, CRASH);
    world.sim.gate.deny('ecs:StopServiceDeployment');
    expect([(await world.deploy(ON_FAILURE)).outcome, agentOf(world)]).toEqual([
      'rolled-back',
      expect.stringContaining('@sha256'),
    ]);
    expect((await rollback(world)).writes).toEqual([]);
    world.sim.registry.push(AGENT);
    expect([(await world.release('v2', BOTH)).outcome, agentOf(world)]).toEqual(['succeeded', AGENT]);
  });
});

test('on another registry, a restart passes after one service was pinned to a commit tag', async () => {
  const image = 'ghcr.io/example/shop';
  const world = await released([], onImage(`${image}:c0ffee1`));
  world.service('worker', onImage(`${image}:c0ffee1`));
  world.sim.registry.push(`${image}:dec0de2`, CRASH);
  world.sim.gate.deny('ecs:StopServiceDeployment');
  expect((await world.deploy({ ...ON_FAILURE, 'image-tag': 'dec0de2' })).result.registered).toHaveLength(2);
  expect((await world.deploy(BOTH)).outcome).toBe('succeeded');
});

describe('20 days after the last release', () => {
  async function later(fields) {
    const world = await released(['v1', 'v2'], fields);
    await world.skip(20 * DAY);
    return world;
  }

  test('a rollback gives its age, and warns', async () => {
    const run = await rollback(await later(), { 'dry-run': true });
    expect([run.log, warningsOf(run)]).toEqual([
      expect.stringContaining('deployed 20 days ago'),
      expect.stringContaining('20 days old'),
    ]);
  });

  test.each(Object.entries(KINDS))(
    'it stops a change of settings that is in progress, once (%s)',
    async (_kind, fields) => {
      const world = await later(fields);
      await world.deploy({ ...SUBNETS, ...NO_WAIT });
      await world.pass(5);
      expect([(await rollback(world)).writes, (await rollback(world)).writes]).toEqual([
        [expect.stringContaining(':Stop')],
        [],
      ]);
      expect([world.serving(), world.web.fields.networkConfiguration]).toEqual([['v2'], NETWORK]);
    },
  );

  const CHANGES = [
    [
      'a change of settings',
      (world) => world.deploy(SUBNETS),
      /\d minutes? ago.*other settings \(networkConfiguration\)/,
    ],
    [
      'a failed migration',
      (world) => (
        (world.sim.oneOff = { exitCode: 1 }),
        world.release('v3', { 'run-task-command': 'migrate' })
      ),
      /1 minute ago, the one-off task \w+ of web:4 failed/,
    ],
    [
      'a migration that found no room',
      (world) => (
        (world.sim.oneOff = { placementFailure: 'RESOURCE:MEMORY' }),
        world.release('v3', { 'run-task-command': 'migrate' })
      ),
      /minutes? ago, web:4 was registered with \S+:v3 and never deployed/,
    ],
  ];

  describe.each(Object.entries(KINDS))('on a %s service', (_kind, fields) => {
    test.each(CHANGES)('it asks after %s, and the id that it offers works', async (_case, change, says) => {
      const world = await later(fields);
      await change(world);
      const run = await rollback(world);
      expect([run.outcome, run.writes, run.result.problems]).toEqual([
        'refused',
        [],
        [expect.stringMatching(says), expect.stringContaining('To undo v2 on web (20 days ago)')],
      ]);
      await rollback(world, offered(run.result.problems[1]));
      expect([world.serving(), (await rollback(world)).writes]).toEqual([['v1'], []]);
    });
  });

  test.each(CHANGES)('it no longer asks an hour after %s', async (_case, change) => {
    const world = await later();
    await change(world);
    await world.skip(3700);
    expect([(await rollback(world)).outcome, world.serving()]).toEqual(['succeeded', ['v1']]);
  });

  test('a change of settings that can no longer be stopped is not called rolled back', async () => {
    const world = await later();
    await world.deploy({ ...SUBNETS, ...NO_WAIT });
    world.sim.gate.deny('ecs:StopServiceDeployment');
    const run = await rollback(world);
    expect([run.outcome, run.writes, run.first.cause.why]).toEqual([
      'refused',
      [],
      expect.stringContaining('deploy the earlier settings'),
    ]);
  });

  test('"wait" never rolls it back', async () => {
    const world = await later();
    world.sim.site.answer = () => ({ status: 503, body: '' });
    const run = await world.writesOf(() =>
      world.run('wait', { ...ON_FAILURE, 'verify-url': 'http://127.0.0.1/' }),
    );
    expect([run.outcome, run.writes]).toEqual(['failed', []]);
  });
});

describe('wait and continue', () => {
  test("another service's failure of five days ago is a warning", async () => {
    const world = await withWorker(['v1']);
    await world.release('bad', { service: 'worker', ...ON_FAILURE }, CRASH);
    await world.skip(5 * DAY);
    world.sim.compete('web');
    const run = await world.run('wait', BOTH);
    expect([run.outcome, warningsOf(run)]).toEqual([
      'succeeded',
      expect.stringContaining('worker failed 5 days ago'),
    ]);
  });

  test('a failure of five days ago is still one when its release-id is given', async () => {
    const world = await released(['v1']);
    const release = await world.release('bad', ON_FAILURE, CRASH);
    await world.skip(5 * DAY);
    expect((await world.run('wait', { release })).outcome).toBe('rolled-back');
  });

  test('a release-id stays good when one service is restarted while another waits for approval', async () => {
    const world = await released([], { deploymentConfiguration: PAUSE });
    world.service('worker');
    const release = await world.release('v1', { ...BOTH, 'wait-until': 'paused' });
    await world.deploy({ service: 'worker' });
    expect([(await world.run('continue', { release })).outcome, world.serving()]).toEqual([
      'succeeded',
      ['v1'],
    ]);
  });

  test("a release-id does not approve someone's later change", async () => {
    const world = await released([], { deploymentConfiguration: PAUSE });
    const release = await world.release('v1', { 'wait-until': 'paused' });
    await world.run('continue', { release });
    await world.deploy({ ...SUBNETS, 'wait-until': 'paused' });
    expect((await world.writesOf(() => world.run('continue', { release }))).writes).toEqual([]);
  });

  test('a rollback by "wait" says which settings stay', async () => {
    const world = await released(['v1']);
    await world.release('v2', SUBNETS);
    world.sim.site.answer = () => ({ status: 503, body: '' });
    const run = await world.run('wait', { ...ON_FAILURE, 'verify-url': 'http://127.0.0.1/' });
    expect([world.serving(), warningsOf(run)]).toEqual([
      ['v1'],
      expect.stringContaining('web keeps its networkConfiguration'),
    ]);
  });
});

describe('with early success and DEFERRED clean-up', () => {
  const earlySuccessCriteria = {
    enable: true,
    healthyPercent: 100,
    sourceServiceRevisionCleanup: 'DEFERRED',
  };
  const fields = { deploymentConfiguration: { earlySuccessCriteria, maximumPercent: 500 } };

  test('"verify-url" warns that old tasks can answer, unless it looks for a text', async () => {
    const world = await released([], fields);
    const verify = { 'verify-url': 'http://127.0.0.1/' };
    expect(warningsOf(await world.release('v1', verify))).toContain('can pass on those');
    expect(warningsOf(await world.release('v2', { ...verify, 'verify-text': 'ok' }))).toBe('');
  });

  test('three COMPLETED entries lead one version back without the records', async () => {
    const world = await released(['v1', 'v2'], fields);
    world.sim.gate.deny('ecs:ListServiceDeployments');
    await rollback(world);
    expect(world.web.fields.taskDefinition).toMatch(/web:2$/);
    expect((await rollback(world)).writes).toEqual([]);
  });
});
