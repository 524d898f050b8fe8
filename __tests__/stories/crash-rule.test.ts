import { describe, expect, test } from '@jest/globals';
import { FAILURES } from '../simulator/failures.js';
import { RECORDED_TIMING } from '../simulator/settings.js';
import { ON_FAILURE, released, warningsOf } from '../support/releases.js';
import { APP, BREAKER, container } from '../support/samples.js';

const crashesAfter = (seconds) => ({ fails: { ...FAILURES.crash, livesMs: seconds * 1000 } });

describe('a run that has seen a new task crash is green only once another has outlived it', () => {
  const worker = (desiredCount) =>
    released(['v1'], { loadBalancers: [], desiredCount }, { timing: { drain: 30_000 } });

  test.each([1, 2])('a worker of %d that crashes a minute after each start is rolled back', async (count) => {
    const world = await worker(count);
    const run = await world.release('v2', ON_FAILURE, crashesAfter(60));
    expect([run.outcome, run.first.cause.code]).toEqual(['rolled-back', 'container-exited']);
    expect(world.serving()).toEqual(['v1']);
  });

  test.each([
    ['a deploy', (world) => world.release('v2', {}, crashesAfter(125))],
    [
      'a wait',
      async (world) => {
        const release = await world.release('v2', { 'wait-for-service-stability': false }, crashesAfter(125));
        return world.run('wait', { release });
      },
    ],
  ])('tasks that each crash after 125 s, on the timings of Fargate, fail %s', async (_run, release) => {
    const run = await release(await released(['v1'], {}, { timing: RECORDED_TIMING }));
    expect([run.outcome, run.first.cause.code]).toEqual(['failed', 'container-exited']);
  });

  test.each([1, 2, 10])('one flaky task of %d passes, with its warning', async (count) => {
    const world = await worker(count);
    const run = await world.release('v2', ON_FAILURE, { ...crashesAfter(60), times: 1 });
    expect([run.outcome, world.serving()]).toEqual(['succeeded', ['v2']]);
    expect(warningsOf(run)).toMatch(/1 task of web:\d failed/);
  });
});

test('a rollback by ECS whose tasks are blocked by a dependency gets its cause, and not the whole wait', async () => {
  const cache = container('cache', {
    image: 'cache:1',
    portMappings: [],
    healthCheck: { command: ['CMD', 'ping'] },
  });
  const app = container('app', { dependsOn: [{ containerName: 'cache', condition: 'HEALTHY' }] });
  const world = await released([]);
  const digest = world.sim.registry.push('cache:1');
  world.service('api', {
    definition: { containerDefinitions: [app, cache] },
    deploymentConfiguration: { minimumHealthyPercent: 0, ...BREAKER },
  });
  world.after(20, () =>
    Object.assign(world.sim.registry.images.get(digest), {
      failure: { phase: 'dependency' },
      times: Infinity,
    }),
  );
  const run = await world.release('v2', { service: 'api', ...ON_FAILURE }, { fails: 'secretDenied' });
  expect([run.outcome, run.first.rollback.status]).toEqual(['failed', 'failed']);
  expect(run.log).toMatch(/"app" waits for container "cache"/);
  expect(run.seconds).toBeLessThan(600);
});

describe.each([0, 143])('an essential log router dies with 137, and the application ends with %d', (code) => {
  const router = container('router', { image: 'amazon/aws-for-fluent-bit:2', portMappings: [] });
  const withRouter = async () => {
    const world = await released([]);
    world.sim.registry.push(router.image);
    world.service('api', { definition: { containerDefinitions: [container('app'), router] } });
    return world;
  };

  test('in a service', async () => {
    const world = await withRouter();
    world.sim.registry.push(router.image, {
      fails: { ...FAILURES.cleanExit, exitCode: 137, othersExitCode: code },
    });
    const { outcome, log } = await world.deploy({ service: 'api' });
    expect(outcome).toBe('failed');
    expect(log).toMatch(/"router"[^\n]*137/);
    expect(log).toMatch(new RegExp(`"app"[^\\n]*${code}`));
    expect(log).not.toMatch(/foreground|more memory/);
  });

  test('in a one-off task', async () => {
    const world = await withRouter();
    const containerReason = FAILURES.outOfMemory.containerReason;
    world.sim.oneOff = {
      container: 'router',
      exitCode: 137,
      othersExitCode: code,
      ...(!code && { containerReason }),
    };
    world.push('v2');
    const run = await world.deploy({ service: 'api', image: `${APP}:v2`, 'run-task-command': 'migrate' });
    expect(run.outcome).toBe('failed');
    expect(run.log).toMatch(/"router"[^\n]*(137|memory)/);
  });
});
