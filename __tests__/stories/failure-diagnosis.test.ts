import { describe, expect, test } from '@jest/globals';
import { diagnoseFailure } from '../../src/release/diagnosis/diagnose.js';
import { FAILURES } from '../simulator/failures.js';
import { APP, BREAKER, container, NARROW_ROLE } from '../support/samples.js';
import { worldWith } from '../support/world.js';

async function failing(fails, { fields, options, inputs, prepare, ...behaviour } = {}) {
  const world = worldWith(fields, options);
  world.push('v2', { fails, ...behaviour });
  prepare?.(world);
  const run = await world.deploy({ image: `${APP}:v2`, 'wait-for-minutes': 2, ...inputs });
  return { world, run, cause: run.first.cause };
}

const CAUSES = {
  tagMissing: ['image-missing', `${APP}:v2`],
  pullDenied: ['pull-denied', 'shop-execution'],
  pullLimit: ['pull-rate-limit', 'repositoryCredentials'],
  pullTimeout: ['no-route-to-registry', 'subnet-0a1'],
  diskFull: ['disk-full', 'now 20 GiB'],
  wrongIndex: ['wrong-architecture', 'X86_64'],
  wrongBinary: ['wrong-architecture', 'linux/amd64'],
  secretDenied: ['secret-unreadable', 'GetSecretValue for the execution role shop-execution'],
  secretMissing: ['secret-missing', 'valueFrom'],
  secretKey: ['secret-missing', 'JSON key'],
  parameterDenied: ['secret-unreadable', 'ssm:GetParameters'],
  noRouteToSecrets: ['no-route-to-secrets', 'VPC endpoint'],
  noRouteToEcr: ['no-route-to-ecr', 'no public IP'],
  noRouteToEcrNewer: ['no-route-to-ecr', 'subnet-0a1 and subnet-0b2'],
  ecrDenied: ['ecr-permission', 'shop-execution'],
  logGroup: ['log-setup', '/ecs/app'],
  logDriver: ['log-setup', 'logs:CreateLogStream'],
  efs: ['efs-mount', '2049'],
  eniTimeout: ['network-interface', 'usually transient'],
  noAddresses: ['network-interface', 'free IP addresses'],
  noRouteToLogs: ['no-route-to-logs', 'a route to CloudWatch Logs'],
  explicitDeny: ['explicit-deny', /service control policy.*GetSecretValue.*No Allow/],
  envFileDenied: ['environment-file', 's3:GetObject'],
  envFileMissing: ['environment-file', 'Upload'],
  noRouteToEnvFile: ['environment-file', 'a route to S3'],
  noShebang: ['exec-format', /no "#!" line.*linux\/amd64/],
  zoneNotEnabled: ['zone-not-enabled', 'Add that zone'],
  badCommand: ['bad-command', 'not in its image'],
  noDetail: ['tasks-not-starting', 'no detail'],
  detailInContainer: ['image-missing', 'Check the tag'],
  crash: ['container-exited', 'code 1'],
  cleanExit: ['container-exited', 'must keep running'],
  outOfMemory: ['out-of-memory', '512 MiB'],
  loadBalancerCheck: ['load-balancer-health-check', /port 3000 got HTTP 503.*now 45 s/],
  containerCheck: ['container-health-check', 'startPeriod'],
  role: ['role-not-assumable', 'role/web-task'],
  pullAtPlacement: ['image-missing', 'Check the tag'],
};

/** These may pass, so they explain a time-out and never end a wait. */
const STANDING = {
  noMemory: ['no-capacity', 'memory 512'],
  noManagedInstance: ['no-capacity', 'ECS said: ResourceInitializationError: Unable to launch'],
  noManagedInstanceEvent: ['no-capacity', 'Unable to launch instance'],
  noAttribute: ['no-capacity', 'required attributes'],
  portTaken: ['host-port-taken', 'hostPort'],
  vcpuQuota: ['quota', 'Service Quotas'],
  unregistered: ['target-registration', 'maximum number of targets'],
  groupDeleted: ['target-registration', 'does not exist'],
  internalError: ['unknown', /^ECS said: .*Internal error/],
  noFargateCapacity: ['no-capacity', 'other zones'],
  noInstance: ['no-capacity', 'insufficient CPU'],
  emptyCluster: ['no-capacity', 'The cluster has no instance'],
  inconsistent: ['tasks-not-starting', 'unable to consistently start'],
  schedulerThrottled: ['scheduler-throttled', 'fewer services'],
};

describe('the cause is named, with advice that fits the task definition', () => {
  test('for every failure that the simulator knows', () => {
    const guilty = Object.keys(FAILURES).filter((name) => !FAILURES[name].innocent);
    expect(Object.keys({ ...CAUSES, ...STANDING }).sort()).toEqual(guilty.sort());
  });

  test.each(Object.entries({ ...CAUSES, ...STANDING }))('%s', async (fails, [code, advice]) => {
    const { run, cause } = await failing(fails, { fields: { healthCheckGracePeriodSeconds: 45 } });
    expect([run.outcome, cause.code]).toEqual([fails in STANDING ? 'timed-out' : 'failed', code]);
    expect(`${cause.why} ${cause.next}`).toMatch(advice);
  });

  test("an unknown one keeps ECS's words", async () => {
    const { cause } = await failing({
      phase: 'start',
      stopCode: 'TaskFailedToStart',
      stoppedReason: 'Flux capacitor offline',
    });
    expect(cause).toMatchObject({ code: 'unknown', why: 'Flux capacitor offline.' });
  });

  test('protected tasks', async () => {
    const { cause } = await failing(undefined, { prepare: ({ web }) => (web.protectedTasks = true) });
    expect(cause.code).toBe('protected-tasks');
  });

  test('percentages that leave no room, when the check was skipped', async () => {
    const fields = { deploymentConfiguration: { maximumPercent: 110 } };
    expect((await failing(undefined, { fields, inputs: { 'skip-checks': 'percentages' } })).cause.code).toBe(
      'no-room-to-replace',
    );
  });

  test.each([
    ['draining, after one flaky task', 'crash', { drain: 600_000 }, 'deregistration delay'],
    ['health checks', undefined, { healthCheck: 600_000 }, 'only slow'],
  ])('a time-out during %s gets the advice for that', async (_case, fails, timing, advice) => {
    const { cause } = await failing(fails, { times: 1, options: { timing } });
    expect([cause.code, cause.next]).toEqual(['timeout', expect.stringContaining(advice)]);
  });

  test("a service's name is no evidence", async () => {
    const world = worldWith({}, { timing: { drain: 600_000 } });
    world.service('failover-OutOfMemory');
    expect(
      (await world.deploy({ service: 'failover-OutOfMemory', 'wait-for-minutes': 1 })).first.cause.code,
    ).toBe('timeout');
  });

  test.each([
    ['CannotPullContainerError: failed to resolve ref registry/timeout-worker:2: not found', 'image-missing'],
    ['CannotPullContainerError: registry/unauthorized-page:2: not found', 'image-missing'],
    [
      'unable to retrieve secret from asm: AccessDeniedException: arn:aws:secretsmanager:::DB_TIMEOUT',
      'secret-unreadable',
    ],
    ['unable to retrieve secret from asm: did not contain json key TIMEOUT', 'secret-missing'],
    ['unable to retrieve secrets from ssm: invalid parameters: /shop/AGENT', 'secret-missing'],
  ])('nor is any other name: %s', async (stoppedReason, code) => {
    const { run, cause } = await failing({ ...FAILURES.noDetail, stoppedReason });
    expect([run.outcome, cause.code]).toEqual(['failed', code]);
  });

  test.each([
    ['ECS_UPDATE_ERROR: The container webhooks does not exist in the task definition.', 'unknown'],
    ['ECS_UPDATE_ERROR: The container alarm does not exist in the task definition.', 'unknown'],
    ['ECS_UPDATE_ERROR: The service alarm-api was not found.', 'unknown'],
    ['The lifecycle hook arn:aws:lambda:eu-west-1:111122223333:function:alarm failed.', 'lifecycle-hook'],
    ['HOOK_EXECUTION_FAILURE: The function failed.', 'lifecycle-hook'],
    ['ALARM_ACTIVE: Activated: webhooks-5xx', 'alarm'],
  ])("nor a name in AWS's reason for failing a deployment: %s", (reason, code) => {
    const failure = { state: 'failed', kind: 'deployment', reason, rollback: 'none' };
    expect(diagnoseFailure(failure, 'web:2', [], { events: [] }).code).toBe(code);
  });

  test("an old task's failed pull does not explain a time-out", async () => {
    const prepare = ({ web }) => web.startDoomedPulls(1);
    const { cause } = await failing(undefined, { prepare, options: { timing: { healthCheck: 600_000 } } });
    expect(cause.code).toBe('timeout');
  });

  test('a placement complaint that passed does not explain a later time-out', async () => {
    const { cause } = await failing('noInstance', { times: 1, options: { timing: { drain: 600_000 } } });
    expect(cause).toMatchObject({ code: 'timeout', what: expect.stringContaining('draining') });
  });
});

describe('failing early', () => {
  test('counts crashes that the circuit breaker is blind to, and ends within 6 s of the deciding one', async () => {
    const fields = {
      desiredCount: 1,
      deploymentConfiguration: { deploymentCircuitBreaker: { enable: true, rollback: true } },
    };
    const { world, run } = await failing('crash', {
      fields,
      options: { questions: { breakerSeesExits: false } },
    });
    const crashed = [...world.sim.tasks.values()].filter((task) => task.ending?.exitCode === 1);
    expect([run.outcome, crashed.length]).toEqual(['failed', 3]);
    expect(world.clock.now() - crashed[2].stoppedAt).toBeLessThanOrEqual(6000);
    expect(run.log.match(/task \w+ stopped: Essential container/g)).toHaveLength(1);
    expect(run.log).toContain('3 tasks, such as');
    expect(run.first.runningNow).toBe('web:1 (1 task). ECS is still trying to start web:2.');
    expect(run.first.wayBack).toContain(`"release-id: ${run.outputs['release-id']}"`);
  });

  const threshold = (type, value) => ({
    deploymentCircuitBreaker: { enable: false, rollback: false, thresholdConfiguration: { type, value } },
  });

  test.each([
    ['three for a small service', { desiredCount: 4 }, {}, 3],
    ['half of a large one', { desiredCount: 25 }, {}, 13],
    ["the breaker's count", { desiredCount: 8, deploymentConfiguration: threshold('COUNT', 6) }, {}, 6],
    [
      "the breaker's percentage",
      { desiredCount: 10, deploymentConfiguration: threshold('UNBOUNDED_PERCENT', 20) },
      {},
      2,
    ],
    ['max-failed-tasks', { desiredCount: 4 }, { 'max-failed-tasks': 1 }, 1],
  ])('the limit is %s', async (_case, fields, inputs, limit) => {
    expect((await failing('crash', { fields, inputs, times: limit - 1 })).run.outcome).toBe('succeeded');
    expect((await failing('crash', { fields, inputs, times: limit })).run.outcome).toBe('failed');
  });

  test.each([
    [{ 'max-failed-tasks': 1 }, 'failed'],
    [{ 'wait-for-minutes': 0.3 }, 'timed-out'],
  ])('giving up before the circuit breaker says that it will roll back: %j', async (inputs, outcome) => {
    const { run } = await failing('secretDenied', {
      fields: { desiredCount: 1, deploymentConfiguration: BREAKER },
      inputs,
    });
    expect(run.outcome).toBe(outcome);
    expect(run.first.runningNow).toContain('will roll back once it has counted 3 failed tasks');
  });

  test('max-failed-tasks: 0 waits to the end, and still names the cause', async () => {
    const { run, cause } = await failing('crash', { inputs: { 'max-failed-tasks': 0 } });
    expect([run.outcome, cause.code]).toEqual(['timed-out', 'container-exited']);
  });

  test("goes by ECS's count and events under the narrow role", async () => {
    const world = worldWith();
    world.push('latest', { fails: 'loadBalancerCheck' });
    world.sim.gate.allowed = NARROW_ROLE;
    const { outcome, first } = await world.deploy();
    expect([outcome, first.cause.code, first.cause.missing]).toEqual([
      'failed',
      'load-balancer-health-check',
      ['Stopped tasks: ecs:ListTasks is denied'],
    ]);
  });

  test('with only that count, says that tasks failed, and not that ECS failed the deployment', async () => {
    const { cause } = await failing('crash', { prepare: ({ sim }) => sim.gate.deny('ecs:ListTasks') });
    expect(cause).toMatchObject({
      code: 'unknown',
      what: expect.stringMatching(/^\d+ new tasks of web:2 failed\.$/),
      why: 'Nothing that the run could read gives the reason.',
    });
  });
});

describe('the evidence', () => {
  test('comes after what, why, what runs and the next step, in every place, and once', async () => {
    const { run, cause } = await failing('crash');
    const order =
      /new tasks of web:2 failed[^]*exited with code 1[^]*web:1 \(2 tasks\)[^]*fix what it shows[^]*Essential container[^]*DATABASE_URL is not set/;
    for (const text of [run.log, run.summary, ...run.annotations]) expect(text).toMatch(order);
    expect(run.annotations).toHaveLength(1);
    expect(run.log.match(/DATABASE_URL/g)).toHaveLength(1);
    expect(cause.evidence).toMatchObject([
      { tasks: 4, container: 'app', exitCode: 1, log: ['Booting', 'Error: DATABASE_URL is not set'] },
    ]);
    expect(cause.evidence[0].logUrl).toContain(
      `log-group/$252Fecs$252Fapp/log-events/ecs$252Fapp$252F${cause.evidence[0].taskId}`,
    );
  });

  test('is the last 25 lines, past empty pages, even those that arrive late', async () => {
    const log = Array.from({ length: 80 }, (_, index) => `line ${index}`);
    const prepare = ({ sim }) => Object.assign(sim.logs, { pageSize: 20, emptyPages: true });
    const { cause } = await failing('crash', {
      log,
      prepare,
      inputs: { 'max-failed-tasks': 1 },
      options: { timing: { logDelivery: 2000 } },
    });
    expect(cause.evidence[0].log).toEqual(log.slice(-25));
  });

  test('is of the container at fault, from the region that it logs to', async () => {
    const options = { 'awslogs-group': 'proxy', 'awslogs-region': 'us-east-2' };
    const proxy = container('proxy', {
      image: 'proxy:1',
      portMappings: [],
      logConfiguration: { logDriver: 'awslogs', options },
    });
    const world = worldWith({ definition: { containerDefinitions: [container('app'), proxy] } });
    world.sim.registry.push('proxy:1', { fails: 'crash', log: ['bad config'] });
    expect((await world.deploy()).first.cause.evidence).toMatchObject([
      { container: 'proxy', exitCode: 1, log: ['bad config'] },
    ]);
  });

  test.each([
    ['crash', [], 'container-exited'],
    ['crash', ['ecs:DescribeTaskDefinition'], 'container-exited'],
    ['cleanExit', [], 'container-exited'],
    ['containerCheck', [], 'container-health-check'],
    ['noDetail', [], 'tasks-not-starting'],
  ])('is never of a container that AWS added (%s, without %j)', async (fails, denied, code) => {
    const world = worldWith();
    world.web.guardDuty = true;
    world.push('latest', { fails });
    world.sim.gate.deny(...denied);
    const { first, log } = await world.deploy();
    expect(first.cause).toMatchObject({ code, evidence: [{ container: 'app' }] });
    expect(log).not.toContain('403 Forbidden');
  });

  test.each([
    [[], ['no such table']],
    [['ecs:DescribeTaskDefinition'], undefined],
  ])('is of the init container that failed (without %j)', async (denied, log) => {
    const containerDefinitions = [
      container('app', { dependsOn: [{ containerName: 'migrate', condition: 'SUCCESS' }] }),
      container('migrate', { image: 'migrate:1', essential: false, portMappings: [] }),
    ];
    const world = worldWith({ definition: { containerDefinitions } });
    const othersReason = 'CannotStartContainerError: dependency graph: failed to resolve container ordering';
    const fails = { ...FAILURES.noDetail, exitCode: 2, othersReason };
    world.sim.registry.push('migrate:1', { fails, log: ['no such table'] });
    world.sim.gate.deny(...denied);
    const { cause } = (await world.deploy()).first;
    expect(cause).toMatchObject({
      code: 'init-container-failed',
      evidence: [{ container: 'migrate', exitCode: 2 }],
    });
    expect(cause.evidence[0].log).toEqual(log);
  });

  test('has the log, and the advice fits, after an outage while the run planned', async () => {
    const world = worldWith();
    world.push('latest', { fails: 'outOfMemory', log: ['Booting'] });
    world.sim.gate.outage('ecs:DescribeTaskDefinition', 60);
    const { cause } = (await world.deploy()).first;
    expect(cause).toMatchObject({
      why: expect.stringContaining('512 MiB'),
      evidence: [{ log: ['Booting'] }],
    });
  });

  test.each([
    [{ prepare: ({ sim }) => sim.gate.deny('logs:GetLogEvents') }, 'logs:GetLogEvents is denied'],
    [
      { prepare: ({ sim }) => sim.gate.inject('logs:GetLogEvents', 'hang', { times: 9 }) },
      'no usable answer',
    ],
    [
      {
        fields: {
          definition: {
            containerDefinitions: [container('app', { logConfiguration: { logDriver: 'awsfirelens' } })],
          },
        },
      },
      'awsfirelens',
    ],
  ])('that cannot be read is named, and hides nothing else (%#)', async (setup, reason) => {
    const { cause, run } = await failing('crash', { ...setup, inputs: { 'rollback-on': 'failure' } });
    expect(cause).toMatchObject({
      code: 'container-exited',
      evidence: [{ exitCode: 1 }],
      missing: [expect.stringContaining(reason)],
    });
    expect(run.outcome).toBe('rolled-back');
  });
});
