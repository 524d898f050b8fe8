import { describe, expect, test } from '@jest/globals';
import { crash, NO_WAIT, released } from '../support/releases.js';
import { APP, container, PAUSE } from '../support/samples.js';
import { World, worldWith } from '../support/world.js';

const [OLD, NEW] = ['4f2c9a1e7b3d5c8f0a6e2d4b9c1f7a3e5d8b0c6f', '9b1d7e3a5c2f4e6d8a0b1c3d5e7f9a2b4c6d8e0f'];
const THIRTY = Array.from({ length: 30 }, (_, index) => `svc-${index}`);
const FARGATE = { provision: 57_000, healthCheck: 30_000, drain: 300_000 };

function fleet(names, timing) {
  const world = new World({ wire: false, timing });
  [OLD, NEW].forEach((tag) => world.push(tag));
  const definition = { containerDefinitions: [container('app', { image: `${APP}:${OLD}` })] };
  for (const name of names) world.service(name, { definition });
  return { world, release: { service: names.join(), image: `${APP}:${NEW}` } };
}

/** What shows without a click. */
const unfolded = (markdown) => markdown.replace(/<details>[^]*?<\/details>/g, '');
const rows = (markdown) => markdown.match(/^\| \[.*/gm) ?? [];

describe('a green release', () => {
  test.each([
    ['quick', undefined],
    ["on Fargate's defaults", FARGATE],
  ])('of two services prints under 25 lines, %s', async (_case, timing) => {
    const { world, release } = fleet(['web', 'worker'], timing);
    const { log } = await world.deploy(release);
    // The runner's log has one more, which ends the plan's group.
    expect(log.split('\n').length + 1).toBeLessThan(25);
    expect(log).not.toContain('ECS:');
  });

  test('shows the image, the commits between, and that the URL passed', async () => {
    const { world, release } = fleet(['web', 'worker']);
    const { summary, comment, result } = await world.deploy({
      ...release,
      'verify-url': 'https://shop.example.com/up',
    });
    expect(result.headline).toBe('Succeeded: web and worker are live with image 9b1d7e3');
    for (const text of [summary, comment].map(unfolded)) {
      expect(text).toContain(
        `4f2c9a1 → 9b1d7e3 · [compare](https://github.com/example/shop/compare/${OLD}...${NEW})`,
      );
      expect(text).not.toContain('containerDefinitions');
    }
    expect(unfolded(summary)).toMatch(/Verified: .*shop\.example\.com\/up/);
    expect([comment.includes('`verify-url` passed'), comment.includes('shop.example.com')]).toEqual([
      true,
      false,
    ]);
    expect(summary).not.toMatch(/mermaid|Events of/);
  });

  test('of 30 services is one row, one change and one section of the chart', async () => {
    const { world, release } = fleet(THIRTY, FARGATE);
    const { summary } = await world.deploy(release);
    expect(
      [rows(summary), summary.match(/^\+ /gm), summary.match(/section svc/g)].map(({ length }) => length),
    ).toEqual([1, 1, 1]);
    expect(unfolded(summary).split('\n').length).toBeLessThan(40);
  });

  test('that restarts says whether the image changed', async () => {
    const world = worldWith({}, { wire: false });
    expect((await world.deploy()).result.headline).toBe(
      'Succeeded: web is live with the same image as before',
    );
    world.push('latest');
    expect((await world.deploy()).result.headline).toBe('Succeeded: web is live with a new image of latest');
    const { log } = await world.run('rollback');
    expect(/Image: .*/.exec(log)[0]).toMatch(/latest \(earlier image\)|latest -> sha256:/);
  });

  test('that restarts and fails does not say that the same thing failed and is back', async () => {
    const world = worldWith({}, { wire: false });
    world.push('latest', { fails: 'crash' });
    const { log } = await world.deploy({ 'rollback-on': 'failure' });
    expect(log).toMatch(
      /web did not redeploy.*\n4 new tasks of web:1 failed[^]*The earlier deployment of web:1 is back/,
    );
  });
});

describe('one failure among 30', () => {
  test.each(['failure', ''])(
    'comes first with its cause, and is annotated once (rollback-on: %j)',
    async (trigger) => {
      const { world, release } = fleet(THIRTY);
      world.push('bad', { fails: 'crash' });
      const { summary, comment, annotations, result } = await world.deploy({
        ...release,
        'per-service': { 'svc-17': { image: `${APP}:bad` } },
        'rollback-on': trigger,
      });
      expect(result.headline).toMatch(/: svc-17 did not deploy, because a container exited$/);
      expect(summary.slice(0, summary.indexOf('| Service'))).toMatch(
        /Why:[^]*Running now:[^]*Next step:[^]*DATABASE_URL/,
      );
      expect(rows(summary)).toEqual([
        expect.stringContaining('[svc-17]'),
        expect.stringContaining('and 26 more'),
      ]);
      expect(annotations).toEqual([expect.stringContaining('DATABASE_URL')]);
      expect(comment).not.toContain('container-exited');
    },
  );
});

test('two causes are two annotations, and the comment has each in words', async () => {
  const { world, release } = fleet(['web', 'worker', 'mail']);
  world.push(NEW, { fails: 'crash' });
  world.push('big', { fails: 'outOfMemory' });
  const { annotations, comment } = await world.deploy({
    ...release,
    'per-service': { mail: { image: `${APP}:big` } },
  });
  expect(annotations).toHaveLength(2);
  expect(comment).toContain('web and worker: a container exited.\nmail: a container ran out of memory.');
});

test('a healthy service that could not be rolled back with the others is not hidden', async () => {
  const { world, release } = fleet(['web', 'worker']);
  world.push('bad', { fails: 'crash' });
  world.after(20, () =>
    ['ecs:UpdateService', 'ecs:StopServiceDeployment'].forEach((call) => world.sim.gate.deny(call)),
  );
  const { log } = await world.deploy({
    ...release,
    'per-service': { web: { image: `${APP}:bad` } },
    'rollback-on': 'failure',
  });
  expect(log).toMatch(/^worker:2 was stopped[^]*Rollback: +Failed/m);
});

test('a dry run is its plan, in diff colours, with no table', async () => {
  const { world, release } = fleet(['web', 'worker']);
  const { summary, comment } = await world.deploy({ ...release, 'dry-run': true });
  for (const text of [summary, comment].map(unfolded)) {
    expect(text).toContain('Dry run: this would make 1 change to web and worker');
    expect(text).toMatch(new RegExp(`\`\`\`diff\\n.*\\n- .*${OLD}\\n\\+ .*${NEW}\\n`));
    expect(rows(text)).toEqual([]);
  }
});

test('a long wait says what it waits for every two minutes, and what ECS repeats once', async () => {
  const world = worldWith({}, { wire: false });
  world.push('latest', { fails: 'noFargateCapacity' });
  const { log } = await world.deploy({ 'wait-for-minutes': 10 });
  expect(
    [log.match(/ECS: was unable/g), log.match(/\d {2}still waiting/g)].map(({ length }) => length),
  ).toEqual([1, 5]);
});

test('a plan for 30 gives the services that do the same one entry, and names them all', async () => {
  const { world, release } = fleet(THIRTY);
  world.push('other');
  const { log } = await world.deploy({
    ...release,
    'per-service': { 'svc-17': { image: `${APP}:other` }, 'svc-18': { 'desired-count': 5 } },
    'rollback-on': 'failure',
    'dry-run': true,
  });
  expect(log.match(/^ {2}svc-\d+(?=: deploy)/gm)).toEqual(['  svc-0', '  svc-17', '  svc-18']);
  expect(new Set(log.match(/svc-\d+/g))).toEqual(new Set(THIRTY));
  expect(log.split('\n').length).toBeLessThan(25);
});

describe('a headline says what is so', () => {
  test('when a version that failed verification still has the traffic', async () => {
    const world = await released([]);
    world.sim.site.answer = () => ({ status: 502, body: '' });
    const { result } = await world.release('v2', { 'verify-url': 'https://shop.example.com/up' });
    expect(result.headline).toBe(
      'Failed: the new version of web has the traffic, but the URL did not pass verification',
    );
  });

  test('when a restart picks up nothing but a new agent', async () => {
    const agent = container('agent', { image: 'public.ecr.aws/datadog/agent:latest' });
    const world = await released([], { definition: { containerDefinitions: [agent, container('app')] } });
    world.sim.registry.push(agent.image);
    expect((await world.deploy()).result.headline).toBe(
      'Succeeded: web is live with the same image as before',
    );
  });

  test('when nobody answers a pause, and says what was waited for once', async () => {
    const world = await released([], { deploymentConfiguration: PAUSE });
    const { result, annotations } = await world.release('v2', { 'wait-for-minutes': 2 });
    expect(result.headline).toBe('Timed out: web is still waiting to be continued');
    expect(annotations[0].match(/waiting for someone/g)).toHaveLength(1);
  });

  test('when a migration runs out of memory', async () => {
    const world = await released([]);
    world.sim.oneOff = {
      exitCode: 137,
      containerReason: 'OutOfMemoryError: Container killed due to memory usage',
    };
    const { result } = await world.release('v2', { 'run-task-command': 'migrate' });
    expect(result.headline).toBe(
      'Failed: the one-off task did not succeed (a container ran out of memory), so no service was touched',
    );
  });

  test('when a rollback comes too late, or does not wait', async () => {
    const world = await released([]);
    const release = await world.release('v2');
    await world.release('v3');
    const runs = [await world.run('rollback', { release }), await world.run('rollback', NO_WAIT)];
    expect(runs.map(({ result }) => result.headline)).toEqual([
      'Superseded: web has been deployed again since',
      'Started: AWS is rolling back web, and this run did not wait',
    ]);
  });
});

test('the image line names what a rollback really ended on, also for the run that joins it', async () => {
  const world = await released(['v1', 'v2']);
  await world.pass(300);
  crash(world, 'v2');
  await world.pass(61);
  const { summary } = await world.release('v3', { 'rollback-on': 'failure' }, { fails: 'crash' });
  expect(summary).toContain('v2 → v3 → v1');

  await world.release('v4');
  await world.run('rollback', NO_WAIT);
  expect((await world.run('rollback')).log).toContain('Image: v4 -> v1');
});

describe('status', () => {
  test('offers the way back from a release that crashes after it completed', async () => {
    const world = await released(['v1', 'v2']);
    await world.pass(600);
    crash(world, 'v2');
    await world.pass(300);
    const { log, result } = await world.run('status');
    expect(result.headline).toBe('Status: web is failing, because a container exited');
    const [, id] = /^To undo v2 on web .*\n.* --release-id (\S+)$/m.exec(log);
    expect((await world.run('rollback', { 'release-id': id })).result.headline).toBe(
      'Succeeded: web is back on image v1',
    );
  });

  test('shows a log whenever it is asked, though the newest failure has none yet', async () => {
    const world = await released([], {}, { timing: { logDelivery: 5000 } });
    await world.release('v2', {}, { fails: 'crash' });
    for (let asked = 0; asked < 12; asked++) {
      expect((await world.run('status')).log).toContain('DATABASE_URL');
      await world.pass(1);
    }
  });

  test('does not call a service failing that has replaced its failed tasks', async () => {
    const world = await released(['v1', 'v2']);
    await world.pass(600);
    crash(world, 'v2', 0);
    await world.pass(900);
    const { log, summary } = await world.run('status');
    expect(summary).toMatch(/^## ⚠️ Status: web is running with recent failures, because a container exited/);
    expect(log).not.toContain('To roll back');
  });

  test('of 30 services gives those that are well one row each', async () => {
    const { world, release } = fleet(THIRTY);
    world.push('bad', { fails: 'crash' });
    await world.deploy({ service: 'svc-17', image: `${APP}:bad` });
    const { log } = await world.run('status', { service: release.service });
    expect(log).toMatch(
      /^Status: svc-17 is failing[^]*DATABASE_URL[^]*svc-29 +2 of 2 +svc-29:1 .*\n\nTo roll back/,
    );
    expect(log.split('\n').length).toBeLessThan(60);
  });
});

test('a run that only changes the count says so in its headline', async () => {
  const world = worldWith({}, { wire: false });
  const { summary } = await world.deploy({ 'desired-count': 8 });
  expect(summary.split('\n')[0]).toContain('web is scaled to 8');
});
