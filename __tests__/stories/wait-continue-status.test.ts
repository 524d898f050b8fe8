import { describe, expect, test } from '@jest/globals';
import { KINDS, NO_WAIT, released } from '../support/releases.js';
import { APP, BREAKER, PAUSE } from '../support/samples.js';

describe('wait gives the same verdict whenever it starts', () => {
  const STARTS = [0, 5, 20, 37, 45, 600];
  async function waitAfter(seconds, fields, behaviour, options, denied = []) {
    const world = await released(['v1'], fields, options);
    await world.release('v2', NO_WAIT, behaviour);
    await world.pass(seconds);
    world.sim.gate.deny(...denied);
    const run = await world.writesOf(() => world.run('wait'));
    expect(run.writes).toEqual([]);
    return { world, run };
  }

  test.each(Object.entries(KINDS))('on a healthy %s deployment', async (_kind, fields) => {
    for (const seconds of STARTS) {
      const { world, run } = await waitAfter(seconds, fields, {}, { questions: { staleMs: 6000 } });
      expect([seconds, run.outcome, world.serving(), run.outputs.image]).toEqual([
        seconds,
        'succeeded',
        ['v2'],
        `${APP}@${world.digests.v2}`,
      ]);
    }
  });

  test.each([
    ['', {}, []],
    [' under a new id', { rollbackMintsId: true }, []],
    [', seen without its records', {}, ['ecs:ListServiceDeployments']],
  ])('on one that ECS rolls back%s', async (_case, questions, denied) => {
    for (const seconds of STARTS) {
      const { run } = await waitAfter(
        seconds,
        { deploymentConfiguration: BREAKER },
        { fails: 'crash' },
        { questions },
        denied,
      );
      expect([seconds, run.outcome, run.first.cause.code]).toEqual([
        seconds,
        'rolled-back',
        'container-exited',
      ]);
      expect(run.log).toContain('Error: DATABASE_URL is not set');
    }
  });

  test('on one that CodeDeploy rolls back', async () => {
    for (const seconds of STARTS) {
      const { run } = await waitAfter(seconds, {
        codeDeploy: { failingHook: 'AfterAllowTraffic', autoRollback: true },
      });
      expect([seconds, run.outcome, run.first.cause.code]).toEqual([
        seconds,
        'rolled-back',
        'lifecycle-hook',
      ]);
    }
  });
});

describe('wait', () => {
  test('with rollback-on undoes a deployment of any origin, and no older one of another service', async () => {
    const world = await released(['v1']);
    const worker = world.service('worker');
    await world.release('v2', NO_WAIT, { fails: 'crash' });
    const run = await world.run('wait', { service: 'web, worker', 'rollback-on': 'failure' });
    expect([run.outcome, world.serving(), worker.history.length]).toEqual(['rolled-back', ['v1'], 1]);
  });

  test('is superseded once someone else has deployed since its release-id', async () => {
    const world = await released([]);
    const release = await world.release('v1');
    expect((await world.run('wait', { release })).outcome).toBe('succeeded');
    await world.release('v2');
    expect((await world.run('wait', { release })).outcome).toBe('superseded');
  });

  test.each([
    ['timed-out', { 'wait-for-minutes': 0.1 }, () => undefined],
    ['cancelled', {}, (world) => world.after(5, () => world.cancel())],
  ])('is offered by a run that is %s, and takes over from it', async (outcome, inputs, prepare) => {
    const world = await released([]);
    prepare(world);
    const release = await world.release('v1', inputs);
    expect([release.outcome, release.log.includes('did not deploy')]).toEqual([outcome, false]);
    for (const operation of ['wait', 'rollback']) {
      expect(release.log).toContain(`ecs-rollout ${operation} --release-id ${release.outputs['release-id']}`);
      expect(release.summary).toContain(
        `operation: ${operation}, release-id: '${release.outputs['release-id']}'`,
      );
    }
    expect((await world.run('wait', { release })).outcome).toBe('succeeded');
  });
});

describe('continue', () => {
  const TO_PAUSE = { 'wait-until': 'paused' };
  const pauseAt = (stage) => [{ targetType: 'PAUSE', lifecycleStages: [stage] }];

  test.each([
    ['blue/green', { deploymentConfiguration: PAUSE }],
    ['rolling', { deploymentConfiguration: { lifecycleHooks: pauseAt('PRE_SCALE_UP') } }],
    ['CodeDeploy', { codeDeploy: { readyMinutes: 30 } }],
  ])('lets a %s deployment go on, though its reply is lost', async (_kind, fields) => {
    const world = await released([], fields, { wire: true });
    const release = await world.release('v1', TO_PAUSE);
    expect([release.outcome, release.log]).toEqual([
      'paused',
      expect.stringContaining('ecs-rollout continue --release-id'),
    ]);
    for (const action of ['ecs:ContinueServiceDeployment', 'codedeploy:ContinueDeployment']) {
      world.sim.gate.inject(action, 'reset', { landed: true });
    }
    const run = await world.writesOf(() => world.run('continue', { release }));
    // ECS takes the same answer twice, and CodeDeploy refuses the second.
    const writes = fields.codeDeploy ? 1 : 2;
    expect([run.outcome, run.writes.length, world.serving()]).toEqual(['succeeded', writes, ['v1']]);
  });

  test('answers only the pause that it found, which stale reads go on showing', async () => {
    const lifecycleHooks = [
      ...pauseAt('PRE_PRODUCTION_TRAFFIC_SHIFT'),
      ...pauseAt('PRE_PRODUCTION_TRAFFIC_SHIFT'),
    ];
    const canaryConfiguration = { canaryBakeTimeInMinutes: 0.2 };
    const deploymentConfiguration = { strategy: 'CANARY', canaryConfiguration, lifecycleHooks };
    const world = await released([], { deploymentConfiguration }, { questions: { staleMs: 8000 } });
    const release = await world.release('v1', TO_PAUSE);
    const run = await world.writesOf(() => world.run('continue', { release, ...TO_PAUSE }));
    expect([run.outcome, run.writes.length, world.web.primary.traffic]).toEqual(['paused', 2, 5]);
    expect(run.first.pause.command).toContain(world.web.primary.hooks[0].hookId);
  });

  test("ends CodeDeploy's termination wait, which a deploy that it holds up offers", async () => {
    const world = await released([], { codeDeploy: { terminationMinutes: 60 } });
    const release = await world.release('v1', { 'wait-until': 'serving' });
    const [problem] = (await world.release('v2')).result.problems;
    expect(problem).toContain(`"operation: continue" with "release-id: ${release.outputs['release-id']}"`);
    expect(problem).not.toMatch(/rollback|stop-deployment/);
    const run = await world.run('continue', { release });
    expect([run.outcome, run.seconds < 60]).toEqual(['succeeded', true]);
  });

  test('with no pause only waits', async () => {
    const world = await released(['v1']);
    expect(await world.writesOf(() => world.run('continue'))).toMatchObject({
      outcome: 'succeeded',
      writes: [],
    });
  });

  test('that is denied is refused, and says which permission it lacks', async () => {
    const world = await released([], { deploymentConfiguration: PAUSE });
    await world.release('v1', TO_PAUSE);
    world.sim.gate.deny('ecs:ContinueServiceDeployment');
    const run = await world.run('continue');
    expect([run.outcome, run.first.cause.why]).toEqual([
      'refused',
      expect.stringContaining('ecs:ContinueServiceDeployment'),
    ]);
  });
});

describe('status', () => {
  test('lists the versions, with whole digests in the summary, and the rollback target', async () => {
    const world = await released(['v1', 'v2', 'v3']);
    await world.run('rollback');
    await world.deploy();
    await world.release('v4', NO_WAIT);
    await world.pass(5);
    const run = await world.writesOf(() => world.run('status'));
    expect([run.outcome, run.writes, run.outputs.image]).toEqual([
      'reported',
      [],
      `${APP}@${world.digests.v2}`,
    ]);
    expect(run.first.status).toMatchObject({
      deployment: { id: world.web.primary.id, stage: 'starting tasks' },
      versions: [
        { state: 'deploying' },
        { state: 'live', restarts: 1, rollbackTarget: true, images: [{ digest: world.digests.v2 }] },
        { state: 'rolled-back' },
        { state: 'earlier' },
        { state: 'earlier' },
      ],
    });
    expect(run.log).toMatch(/^\* web:3 +live, 1 restart, rollback target .* v2$/m);
    expect(run.summary).toContain(`app=${APP}@${world.digests.v1}\n`);
  });

  test('shows ten at most', async () => {
    const world = await released(Array.from({ length: 12 }, (_, index) => `v${index}`));
    expect((await world.run('status')).first.status.versions).toHaveLength(10);
  });

  test.each(Object.entries(KINDS))('needs one permission on a %s service', async (_kind, fields) => {
    const world = await released(['v1'], fields);
    await world.pass(30);
    world.sim.gate.allowed = ['ecs:DescribeServices'];
    const { outcome, first } = await world.run('status');
    expect([outcome, first.runningNow, first.status.versions[0].state]).toEqual([
      'reported',
      'web:2 (2 tasks).',
      'live',
    ]);
    expect(first.status.incomplete).toContain('List');
  });

  test('is a success whatever state the service is in', async () => {
    const world = await released([]);
    await world.release('v1', {}, { fails: 'crash' });
    world.service('gone').status = 'INACTIVE';
    const run = await world.run('status', { service: 'web, gone' });
    expect([run.outcome, run.log]).toEqual([
      'reported',
      expect.stringContaining('INACTIVE: it has been deleted'),
    ]);
  });
});

test('one form serves every operation, and an input that the chosen one cannot use is refused', async () => {
  const world = await released(['v1']);
  const form = {
    revision: 'running',
    image: '',
    'dry-run': 'False',
    'rollback-on': 'none',
    'wait-until': 'completed',
  };
  for (const operation of ['status', 'wait', 'continue', 'rollback', 'deploy']) {
    const { result } = await world.deploy({ operation, ...form }, { workflow: { isManual: true } });
    expect(result.problems).toEqual([]);
  }
  expect((await world.run('rollback', { image: 'shop:2' })).result.problems).toEqual([
    expect.stringMatching(/^image: "operation: rollback" cannot use this/),
  ]);
});
