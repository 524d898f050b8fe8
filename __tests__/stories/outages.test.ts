import { describe, expect, test } from '@jest/globals';
import { brokenByOutages } from '../support/random-run.js';
import { CRASH, crash, KINDS, ON_FAILURE, released, rollback } from '../support/releases.js';
import { APP } from '../support/samples.js';

const VERIFY = { 'verify-url': 'http://127.0.0.1/health', 'verify-minutes': 2 };

/** A bad build on :latest has replaced a good one. */
async function onLatest() {
  const world = await released([]);
  world.digests.bad = world.push('latest');
  await world.deploy();
  return world;
}

describe('a read that fails for some seconds is no answer', () => {
  test('a throttled ListTasks does not hide that the previous version was crashing', async () => {
    const world = await released(['v1', 'v2']);
    crash(world, 'v2');
    await world.pass(300);
    await world.release('v3');
    world.sim.gate.outage('ecs:ListTasks', 3, { kind: 'throttle', fromCall: 1 });
    expect([(await rollback(world)).outcome, world.serving()]).toEqual(['succeeded', ['v1']]);
  });

  test.each([1, 2])(
    'a rollback restores the old digest when call %d of DescribeTaskDefinition fails',
    async (fromCall) => {
      const world = await onLatest();
      world.sim.gate.outage('ecs:DescribeTaskDefinition', 10, { fromCall });
      expect([(await rollback(world)).outcome, world.serving()]).toEqual(['succeeded', ['first']]);
    },
  );

  test.each(['ecs:DescribeTaskDefinition', 'ecs:ListServiceDeployments'])(
    'rollback-on acts although %s failed while the deploy planned',
    async (action) => {
      const world = await released([]);
      world.digests.bad = world.push('latest', CRASH);
      world.sim.gate.outage(action, 10);
      const run = await world.deploy(ON_FAILURE);
      expect([run.outcome, world.serving()]).toEqual(['rolled-back', ['first']]);
    },
  );

  test('a read that stays down refuses the rollback, and is named', async () => {
    const world = await onLatest();
    world.sim.gate.outage('ecs:DescribeTaskDefinition', 3600);
    const run = await rollback(world);
    expect([run.outcome, run.writes]).toEqual(['refused', []]);
    expect(run.result.problems.join()).toMatch(/DescribeTaskDefinition/);
  });

  test.each(['serverError', 'throttle', 'hang'])(
    'status says within 15 s what a %s leaves out',
    async (kind) => {
      const world = await released(['v1']);
      world.sim.gate.outage('ecs:ListServiceDeployments', 3600, { kind });
      const run = await world.run('status');
      expect([run.outcome, run.seconds < 15]).toEqual(['reported', true]);
      expect(run.log).toMatch(/ListServiceDeployments/);
    },
  );

  test.each([19, 38, 57])(
    'an outage of any call of random run %d changes nothing that serves',
    async (seed) => {
      expect((await brokenByOutages(seed)).map(({ action, seconds }) => [action, seconds])).toEqual([]);
    },
  );
});

test('a runner that reaches neither the page nor AWS for 150 s does not blame the page', async () => {
  const world = await released(['v1']);
  let until;
  world.sim.site.answer = () => {
    if (!until) world.sim.gate.outage('*', 150, { kind: 'reset' });
    until ??= world.sim.now + 150_000;
    return world.sim.now < until ? undefined : { status: 200, body: 'ok' };
  };
  const run = await world.release('v2', { ...VERIFY, ...ON_FAILURE });
  expect([run.outcome, world.serving()]).toEqual(['succeeded', ['v2']]);
});

test.each(Object.keys(KINDS))('a cancel while a %s release is verified rolls it back', async (kind) => {
  const world = await released(['v1'], KINDS[kind]);
  world.sim.site.answer = () => {
    world.after(1, () => world.cancel());
    return { status: 503, body: '' };
  };
  const run = await world.release('v2', { ...VERIFY, 'rollback-on': 'cancel' });
  await world.pass(600);
  expect([run.outcome, world.serving()]).toEqual(['cancelled', ['v1']]);
});

describe('one odd reply is no verdict', () => {
  test('a denial', async () => {
    const world = await released([]);
    world.after(8, () => world.sim.gate.inject('ecs:DescribeServices', 'expired'));
    expect((await world.release('v1')).outcome).toBe('succeeded');
  });

  test('a service that is missing', async () => {
    const world = await released([]);
    world.after(8, () => world.sim.services.delete('web'));
    world.after(10, () => world.sim.services.set('web', world.web));
    expect((await world.release('v1')).outcome).toBe('succeeded');
  });
});

describe.each([-3600, 240, 3600])("a runner's clock that is off by %d s", (seconds) => {
  test('changes neither a release nor its failure', async () => {
    const ends = async (skewMs) => {
      const world = Object.assign(await released([], { loadBalancers: [] }), { skewMs });
      const runs = [await world.release('v1'), await world.release('v2', ON_FAILURE, CRASH)];
      return runs.map((run) => [run.outcome, Math.round(run.seconds / 10)]);
    };
    expect(await ends(seconds * 1000)).toEqual(await ends(0));
  });

  test('does not hide a version that is crashing', async () => {
    const world = await released(['v1', 'v2']);
    crash(world, 'v2');
    await world.pass(300);
    await world.release('v3');
    world.skewMs = seconds * 1000;
    expect([(await rollback(world)).outcome, world.serving()]).toEqual(['succeeded', ['v1']]);
  });
});

describe("an AccessDeniedException is the role's fault only when its text says so", () => {
  test('a withdrawn platform version', async () => {
    const world = await released(['v1'], { platformVersion: '1.3.0' });
    const run = await world.run('run-task', { 'run-task-command': 'migrate' });
    expect([run.outcome, run.result.missingPermissions ?? []]).toEqual(['failed', []]);
    expect(run.log).toMatch(/platform/);
    expect(run.log).not.toMatch(/role/i);
  });

  test("another account's repository policy", async () => {
    const world = await released([]);
    const image = `${APP.replace('111122223333', '444455556666')}:v1`;
    world.sim.registry.push(image);
    world.sim.registry.closedAccounts.push('444455556666');
    const run = await world.deploy({ image, 'container-name': 'app' });
    expect(run.outcome).toBe('succeeded');
    expect(run.log).toMatch(/the resource's own policy.* must allow ecr:BatchGetImage/);
    expect(run.log).not.toMatch(/role lacks|"Action"/);
  });
});

test('an instance with room for one task is offered a lower minimumHealthyPercent', async () => {
  const world = await released([], { desiredCount: 1 });
  const run = await world.release('v1', { 'wait-for-minutes': 2 }, { fails: 'noInstance' });
  expect(run.first.cause.next).toMatch(/minimumHealthyPercent/);
});
