import { describe, expect, test } from '@jest/globals';
import { APP, definition } from '../support/samples.js';
import { worldWith } from '../support/world.js';

const ours = ({ web }) => web.history.filter(({ by }) => by === 'run');
const polls = ({ sim }, from, to) =>
  sim.calls.filter(({ action, at }) => action === 'ecs:DescribeServices' && at >= from && at < to);

describe('a lost reply to UpdateService', () => {
  test.each(['serverError', 'reset', 'hang'])(
    'is looked up, through stale reads, and not sent again (%s)',
    async (kind) => {
      const world = worldWith({}, { questions: { staleMs: 12_000 } });
      world.sim.gate.inject('ecs:UpdateService', kind, { landed: true });
      const run = await world.deploy();
      expect(run.outcome).toBe('succeeded');
      expect(ours(world).map(({ id }) => id)).toEqual([run.outputs['deployment-id']]);
    },
  );

  test('is looked up for an unforced release too, which would otherwise supersede a rival', async () => {
    const world = worldWith();
    world.sim.gate.inject('ecs:UpdateService', 'hang', { landed: true });
    world.after(5, () => world.sim.compete('web', { taskDefinition: 'web:1' }));
    const run = await world.deploy({ image: 'shop:2', 'force-new-deployment': false });
    expect([run.outcome, ours(world).length, world.web.primary.by]).toEqual(['failed', 1, 'other']);
  });

  test('is not forgotten when the next attempt meets expired credentials', async () => {
    const world = worldWith();
    world.sim.gate.inject('ecs:UpdateService', 'reset', { landed: true });
    world.sim.gate.inject('ecs:UpdateService', 'expired');
    const run = await world.deploy({ 'desired-count': 3, 'force-new-deployment': false });
    expect([run.outcome, run.first.cause.why]).toEqual([
      'failed',
      expect.stringMatching(/was lost.*expired/),
    ]);
  });

  test('is sent again when it never landed', async () => {
    const world = worldWith();
    world.sim.gate.inject('ecs:UpdateService', 'serverError', { times: 2 });
    expect((await world.deploy()).outcome).toBe('succeeded');
    expect(ours(world)).toHaveLength(1);
  });

  test("is not sent over someone else's deployment, nor is theirs taken for ours", async () => {
    const world = worldWith();
    world.sim.taskDefinitions.register(definition('web'));
    world.sim.gate.inject('ecs:UpdateService', 'reset');
    world.after(3, () => world.sim.compete('web', { taskDefinition: 'web:2' }));
    const run = await world.deploy();
    expect(run.outcome).toBe('failed');
    expect(run.first.cause.why).toContain('someone else has deployed web:2');
    expect(ours(world)).toEqual([]);
  });
});

test('a lost reply to RegisterTaskDefinition leaves no twin', async () => {
  const world = worldWith();
  world.sim.gate.inject('ecs:RegisterTaskDefinition', 'reset', { landed: true });
  const run = await world.deploy({ 'environment-variables': 'A=1' });
  expect([run.outcome, world.sim.taskDefinitions.families.get('web').length]).toEqual(['succeeded', 2]);
});

test('lost replies to RegisterTaskDefinition that cannot be looked up are not "nothing was written"', async () => {
  const world = worldWith();
  world.files['task.json'] = definition('web');
  world.sim.gate.deny('ecs:DescribeTaskDefinition');
  world.sim.gate.inject('ecs:RegisterTaskDefinition', 'reset', { landed: true, times: 2 });
  expect((await world.deploy({ 'task-definition': 'task.json', 'max-retries': 2 })).outcome).toBe('failed');
});

test.each(['throttle', 'serverError', 'reset', 'hang'])(
  '%s is retried patiently, before the write and in polls',
  async (kind) => {
    const world = worldWith({}, { timing: { drain: 400_000 } });
    world.sim.gate.inject('ecs:DescribeServices', kind, { times: 7 });
    world.after(200, () => world.sim.gate.inject('*', kind, { times: 30 }));
    expect((await world.deploy()).outcome).toBe('succeeded');
  },
);

test('a request that never answers is given 10 s', async () => {
  const world = worldWith();
  world.sim.gate.inject('ecs:DescribeServices', 'hang');
  const run = await world.deploy({ 'dry-run': true });
  expect([run.outcome, Math.floor(run.seconds)]).toEqual(['planned', 10]);
});

test('max-retries bounds the attempts', async () => {
  const world = worldWith();
  world.sim.gate.inject('ecs:UpdateService', 'throttle', { times: 5 });
  const run = await world.deploy({ 'max-retries': 3 });
  expect([run.outcome, world.sim.gate.faults[0].times]).toEqual(['refused', 2]);
  expect(run.log).toMatch(/AWS kept throttling ecs:UpdateService.*Leave "max-retries" unset/);
});

describe('a storm of throttling', () => {
  test.each(['ecs:DescribeServices', 'ecs:RegisterTaskDefinition', 'ecs:UpdateService', 'ecs:RunTask'])(
    'on %s is waited out',
    async (action) => {
      const world = worldWith({}, { wire: false });
      world.sim.gate.storm(action, 900);
      const run = await world.deploy({ 'environment-variables': 'A=1', 'run-task-command': 'migrate' });
      expect([run.outcome, ours(world).length]).toEqual(['succeeded', 1]);
    },
  );

  test.each([
    [1, 10],
    [15, 15],
  ])('with a wait of %i minutes is given up after %i', async (wait, minutes) => {
    const world = worldWith({}, { wire: false });
    world.sim.gate.storm('ecs:UpdateService', Infinity);
    const run = await world.deploy({ 'wait-for-minutes': wait });
    expect([run.outcome, Math.floor(run.seconds / 60)]).toEqual(['refused', minutes]);
    expect(run.log).toContain('raise "wait-for-minutes"');
  });

  test('leaves the attempts for other faults unspent', async () => {
    const world = worldWith({}, { wire: false });
    world.sim.gate.inject('ecs:DescribeServices', 'throttle', { times: 20 });
    world.sim.gate.inject('ecs:DescribeServices', 'serverError', { times: 9 });
    expect((await world.deploy()).outcome).toBe('succeeded');
  });

  test.each([
    ['by ECS', []],
    ['by a deployment', ['ecs:StopServiceDeployment']],
  ])('does not abandon a rollback %s', async (_how, denied) => {
    const world = worldWith({}, { wire: false });
    world.push('v2', { fails: 'crash' });
    world.sim.gate.deny(...denied);
    world.after(5, () => {
      world.sim.gate.storm('ecs:StopServiceDeployment', 500);
      world.sim.gate.storm('ecs:UpdateService', 500);
    });
    const run = await world.deploy({ image: `${APP}:v2`, 'rollback-on': 'failure' });
    expect([run.outcome, run.seconds > 500]).toEqual(['rolled-back', true]);
  });

  test('is waited out for a check too', async () => {
    const world = worldWith({}, { wire: false });
    world.sim.gate.storm('ecr:BatchGetImage', 60);
    expect((await world.deploy({ image: `${APP}:typo` })).result.problems.join()).toContain(
      'ECR does not have',
    );
  });

  test.each([
    ['a read', 0],
    ['a rollback', 5],
  ])('does not delay a cancel during %s', async (_what, from) => {
    const world = worldWith({}, { wire: false });
    world.push('v2', { fails: 'crash' });
    const storm = () => world.sim.gate.storm(from ? 'ecs:StopServiceDeployment' : '*', Infinity);
    if (from) world.after(from, storm);
    else storm();
    world.after(400, () => world.cancel());
    const run = await world.deploy({ image: `${APP}:v2`, 'rollback-on': 'failure' });
    expect(run.seconds).toBeGreaterThanOrEqual(400);
    expect(run.seconds).toBeLessThanOrEqual(405);
  });
});

describe('under throttling', () => {
  async function throttledPolls(inputs) {
    const world = worldWith({}, { timing: { drain: 400_000 } });
    const began = world.clock.now();
    world.after(20, () =>
      world.sim.gate.inject('ecs:DescribeServices', 'throttle', { times: 1000, landed: true }),
    );
    world.after(120, () => (world.sim.gate.faults = []));
    await world.deploy(inputs);
    return [
      polls(world, began + 60_000, began + 120_000).length,
      polls(world, began + 150_000, began + 210_000).length,
      polls(world, began + 330_000, began + 390_000).length,
    ];
  }

  test('polls slow down, stay slow for a good while, and speed up again', async () => {
    const [during, soonAfter, later] = await throttledPolls({});
    expect(during).toBeLessThan(10);
    expect(soonAfter).toBeLessThan(20);
    expect(later).toBeGreaterThanOrEqual(26);
  });

  test('wait-max-delay-seconds bounds the slowing', async () => {
    expect((await throttledPolls({ 'wait-max-delay-seconds': 2 }))[0]).toBe(30);
  });
});

test.each([
  [
    'expired credentials',
    (gate) => gate.inject('*', 'expired', { times: Infinity }),
    'credentials have expired',
  ],
  ['a denied poll', (gate) => gate.deny('ecs:DescribeServices'), 'add ecs:DescribeServices'],
])('%s ends the wait at the third poll, as itself, and takes nothing back', async (_case, spoil, message) => {
  const world = worldWith();
  world.after(4.5, () => spoil(world.sim.gate));
  const run = await world.deploy({ 'rollback-on': 'failure' });
  expect(run).toMatchObject({ outcome: 'failed', seconds: 7.6 });
  expect(run.first.cause).toMatchObject({ code: 'lost-sight', why: expect.stringContaining(message) });
  expect(world.sim.writes).toHaveLength(1);
});

test('a write that waits out throttling says so, once', async () => {
  const world = worldWith({}, { wire: false });
  world.sim.gate.storm('ecs:UpdateService', 200);
  const { outcome, log } = await world.deploy();
  expect([outcome, log.match(/AWS is throttling ecs:UpdateService/g)?.length]).toEqual(['succeeded', 1]);
});
