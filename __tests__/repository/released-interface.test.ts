import { afterAll, expect, test } from '@jest/globals';
import { OUTCOMES } from '../../src/model/report.js';
import { parseFlags } from '../../src/terminal/flags.js';
import { FAILURES } from '../simulator/failures.js';
import { COMMAND, liveSimulator, MANIFEST, removeScratch, run, sealedEnv } from '../support/processes.js';
import { parse } from '../support/parsing.js';
import { addService, APP, BREAKER, container, TARGET_GROUP } from '../support/samples.js';
import { worldWith } from '../support/world.js';

// What versions 1.0.0 to 1.2.0 offered. Workflows and scripts depend on all of it, so nothing may ever leave these lists.
const words = (text) => text.trim().split(/\s+/);

const DEFAULTS = {
  cluster: 'default',
  'force-new-deployment': 'true',
  'wait-for-service-stability': 'true',
  'wait-until': 'completed',
  'wait-for-minutes': '30',
  'dry-run': 'false',
  'wait-for-task-stopped': 'true',
  'run-task-started-by': 'GitHub-Actions',
  'github-token': '${{ github.token }}',
  'job-summary': 'true',
  operation: 'deploy',
  'verify-minutes': '2',
  'pull-request-comment': 'false',
};

const WITHOUT_DEFAULT = words(`
  service aws-region task-definition revision image container-name environment-variables secrets remove-variables
  runtime-platform task-definition-overrides placeholders keep-null-value-keys desired-count platform-version
  placement-strategy placement-constraints capacity-provider-strategy service-overrides enable-ecs-managed-tags
  propagate-tags service-managed-ebs-volume-name service-managed-ebs-volume wait-max-delay-seconds max-retries
  max-failed-tasks rollback-on skip-checks run-task-command run-task run-task-container-overrides run-task-subnets
  run-task-security-groups run-task-assign-public-IP run-task-launch-type run-task-capacity-provider-strategy
  run-task-tags run-task-managed-ebs-volume-name run-task-managed-ebs-volume codedeploy-appspec
  codedeploy-application codedeploy-deployment-group codedeploy-deployment-description codedeploy-deployment-config
  github-environment environment-url per-service max-parallel release-id verify-url verify-text expect-plan schedules
  run-task-container run-task-definition run-task-overrides image-tag`);

const CHOICES = {
  operation: 'deploy status wait continue rollback run-task',
  'expect-plan': 'none 0123456789abcdef0123 0123456789abcdef0123-0123456789ab',
  revision: 'running latest previous 3 web web:3',
  'wait-until': 'completed serving paused',
  'rollback-on': 'failure timeout cancel none',
  'skip-checks': `image architecture load-balancer placement percentages revision fargate-size in-progress
    placeholders unknown-keys mixed-services task-access`,
  image: 'running unchanged app=running shop:v2 app=shop:v2',
  'image-tag': 'unchanged v2',
};

const ACTION_ONLY = words('github-environment environment-url github-token job-summary pull-request-comment');

const OUTPUTS = words(`
  outcome task-definition-arn previous-task-definition-arn deployment-id changed result run-task-arn
  codedeploy-deployment-id release-id image plan plan-id`);

const RELEASED_OUTCOMES = words(`
  planned reported registered unchanged succeeded started paused superseded rolled-back cancelled timed-out refused failed`);

const CAUSE_CODES = words(`
  wrong-architecture out-of-memory role-not-assumable ecr-permission no-route-to-ecr no-route-to-secrets
  secret-missing secret-unreadable pull-denied pull-rate-limit disk-full no-route-to-registry image-missing log-setup
  efs-mount network-interface bad-command no-capacity load-balancer-health-check container-health-check interrupted
  no-room-to-replace protected-tasks scheduler-throttled tasks-not-starting container-exited alarm lifecycle-hook
  stopped-by-user service-deleted timeout superseded lost-sight not-started cancelled release-failed unknown
  no-route-to-logs environment-file explicit-deny init-container-failed exec-format zone-not-enabled host-port-taken
  quota target-registration target-group-missing target-group-unused verification rollback-failed
  dependency-unhealthy`);

const CAUSE = 'code what why next missing evidence';
const EVIDENCE = 'tasks taskId container exitCode reason log logUrl';
const RESULT_FIELDS = {
  '': `outcome cluster region changed taskDefinitionArn registered seconds problems notes checks services task
    operation releaseId planId slowPhases schedules headline`,
  'schedules.': 'kind name targetId state taskDefinitionArn previousTaskDefinitionArn explanation',
  'notes.': 'level text',
  'checks.': 'name status service message',
  'services.': `service outcome changed changes taskDefinitionArn previousTaskDefinitionArn deploymentId
    codeDeployDeploymentId tasks images seconds runningNow wayBack pause cause rollback consoleUrl image explanation status`,
  'services.status.': 'state deployment versions incomplete failedTasks cause',
  'services.status.cause.': CAUSE,
  'services.status.deployment.': 'id taskDefinitionArn stage progress',
  'services.status.versions.':
    'taskDefinitionArn images state deploymentId deployedAt restarts rollbackTarget releaseId',
  'services.changes.': 'kind path before after',
  'services.tasks.': 'running desired',
  'services.images.': 'container image digest previousDigest changed',
  'services.pause.': 'at command',
  'services.cause.': CAUSE,
  'services.cause.evidence.': EVIDENCE,
  'services.rollback.': 'by status detail taskDefinitionArn',
  'task.': 'outcome taskArn container exitCode seconds runningNow cause consoleUrl log',
  'task.cause.': CAUSE,
  'task.cause.evidence.': EVIDENCE,
};

afterAll(removeScratch);
const lacking = (released, today) => released.filter((name) => !today.includes(name));

test('every input is there, and leaving one out means what it did', async () => {
  expect(lacking([...Object.keys(DEFAULTS), ...WITHOUT_DEFAULT], Object.keys(MANIFEST.inputs))).toEqual([]);
  for (const [name, value] of Object.entries(DEFAULTS)) expect(MANIFEST.inputs[name].default).toBe(value);

  const filledIn = Object.fromEntries(WITHOUT_DEFAULT.map((name) => [name, MANIFEST.inputs[name].default]));
  const meaning = async (inputs) => JSON.stringify((await parse({ ...inputs, service: 'web' })).request);
  expect(await meaning(filledIn)).toBe(await meaning({}));
});

test.each(Object.entries(CHOICES))('%s takes every value that it did', async (input, values) => {
  for (const value of words(values)) expect((await parse({ [input]: value })).problems).toBeUndefined();
});

test('every flag is there', () => {
  const flags = lacking([...Object.keys(DEFAULTS), ...WITHOUT_DEFAULT], ACTION_ONLY);
  const { raw, problems } = parseFlags(flags.map((name) => `--${name}=x`));
  expect([Object.keys(raw), problems]).toEqual([flags, []]);
  const others = 'status --json --version -h --help --no-dry-run --print-iam-policy --profile p --region r';
  expect(parseFlags(words(others))).toMatchObject({
    raw: { operation: 'status', 'dry-run': 'false', 'aws-region': 'r' },
    profile: 'p',
    switches: new Set(['json', 'version', 'help', 'print-iam-policy']),
    problems: [],
  });
});

test('a release-id that 1.1.0 wrote still names its deployments', async () => {
  const id = 'release:eu-west-1:prod:web=0123456789012345678,api=d-ABC123';
  const { request } = await parse({ operation: 'wait', service: '', 'release-id': id });
  expect([request.region, request.cluster, ...request.deploymentIds]).toEqual([
    'eu-west-1',
    'prod',
    ['web', 'ecs-svc/0123456789012345678'],
    ['api', 'd-ABC123'],
  ]);
});

test('a plan has the id that 1.1.0 gave it', async () => {
  const world = worldWith({}, { wire: false });
  world.sim.schedules.addRule('nightly', 'web:1');
  world.push('v2');
  const release = {
    image: `${APP}:v2`,
    'desired-count': 3,
    'run-task-command': 'migrate',
    schedules: 'nightly',
  };
  const idOf = async (inputs) => (await world.deploy({ ...inputs, 'dry-run': true })).outputs['plan-id'];
  const ids = [await idOf({}), await idOf(release)];
  await world.deploy({ image: `${APP}:v2` });
  ids.push(await idOf({ operation: 'rollback' }));
  expect(ids).toEqual([
    '32c27eb8da2753cb526d-b191207acf62',
    '91e5d5abfc47dc481e71-8d98364c0919',
    '4decc5cbcc912a40684b-b191207acf62',
  ]);
});

test('with nginx in front, plans have the ids that 1.2.0 gave them, and its pins are written and kept', async () => {
  const containerDefinitions = [
    container('proxy', { image: 'nginx:1.27' }),
    container('app', { portMappings: [] }),
  ];
  const loadBalancers = [{ targetGroupArn: TARGET_GROUP, containerName: 'proxy', containerPort: 3000 }];
  const world = worldWith({ definition: { containerDefinitions }, loadBalancers }, { wire: false });
  const idOf = async (inputs) => (await world.deploy({ ...inputs, 'dry-run': true })).outputs['plan-id'];
  world.push('v2');
  const ids = [
    await idOf({}),
    await idOf({ image: `${APP}:v2`, 'environment-variables': 'A=1', 'run-task-command': 'migrate' }),
    await idOf({ 'image-tag': 'v2', 'container-name': 'app' }),
    await idOf({ image: 'running' }),
  ];
  world.sim.registry.push('nginx:1.27');
  world.push('latest');
  await world.deploy();
  ids.push(await idOf({ operation: 'rollback' }));
  await world.run('rollback');
  ids.push(await idOf({}));

  expect(ids).toEqual([
    'dad51ddf439a0083ff87-b191207acf62',
    '083c03ee7bb072939cdc-20bf0a82d725',
    'a9e32f28a83366869ad3-20bf0a82d725',
    'dad51ddf439a0083ff87-b191207acf62',
    '15e8f8fe27f86e9db6d8-79d4ee8a43ba',
    'ccac03d8e79f65524302-79d4ee8a43ba',
  ]);
  expect(world.registered('web').containerDefinitions[0].dockerLabels).toEqual({
    'ecs-rollout.pinned-from': 'nginx:1.27',
    'ecs-rollout.rejected-digests': 'sha256:9bf0228d58879f471c93b85f513ac377b80384083a0db1a25adcbfad2bd9a556',
    'ecs-rollout.copy-of': 'web:1',
  });
});

test('every output and outcome is there', () => {
  expect(lacking(OUTPUTS, Object.keys(MANIFEST.outputs))).toEqual([]);
  expect(OUTCOMES.filter((outcome) => RELEASED_OUTCOMES.includes(outcome))).toEqual(RELEASED_OUTCOMES);
});

test('the command exits with 0 on success, 1 on failure and 2 when it refuses', async () => {
  const { sim, endpoint, close } = await liveSimulator();
  addService(sim);
  sim.registry.push(`${APP}:v2`, { fails: 'secretDenied' });
  const codes = [];
  for (const flags of ['--dry-run', `--image ${APP}:v2`, '--desired-count many']) {
    const args = [COMMAND, ...words(`--cluster prod --service web ${flags}`)];
    codes.push((await run(process.execPath, args, { env: sealedEnv(endpoint) })).code);
  }
  close();
  expect(codes).toEqual([0, 1, 2]);
});

/** Runs that, between them, end in every way. Each is [the service, the inputs, what happens]. */
function stories() {
  const task = { 'run-task-command': 'migrate' };
  const failing = (fails) => (world) => world.push('latest', { fails });
  const later = (act) => (world) => world.after(5, () => act(world));
  const oneOff = (behaviour) => (world) => (world.sim.oneOff = behaviour);
  const dependsOn = [{ containerName: 'init', condition: 'SUCCESS' }];
  const alarms = { enable: true, rollback: true, alarmNames: ['errors'] };
  return [
    ...Object.keys(FAILURES).map((fails) => [{}, {}, failing(fails)]),
    [{}, {}, failing({ phase: 'start', stopCode: 'TaskFailedToStart', stoppedReason: 'Never seen before' })],
    [
      {
        definition: {
          containerDefinitions: [container('app', { dependsOn }), container('init', { image: 'init:1' })],
        },
      },
      {},
      ({ sim }) => sim.registry.push('init:1', { fails: { ...FAILURES.noDetail, exitCode: 2 } }),
    ],
    [
      {
        definition: {
          containerDefinitions: [
            container('app', { dependsOn: [{ containerName: 'db', condition: 'HEALTHY' }] }),
            container('db', { image: 'db:1' }),
          ],
        },
      },
      {},
      ({ sim }) => sim.registry.push('db:1', { fails: { phase: 'dependency' } }),
    ],
    [{}, { 'desired-count': 3 }, (world) => world.sim.gate.deny('ecr:BatchGetImage')],
    [{}, {}, ({ web }) => (web.protectedTasks = true)],
    [
      { desiredCount: 1, deploymentConfiguration: { minimumHealthyPercent: 50, maximumPercent: 100 } },
      { 'skip-checks': 'percentages' },
    ],
    [
      {},
      { operation: 'status', 'wait-for-minutes': '' },
      async (world) => {
        world.push('latest', { fails: 'crash' });
        await world.deploy();
      },
    ],
    [{ deploymentConfiguration: { alarms } }, {}, later(({ sim }) => sim.fail('web', 'alarm'))],
    [{ deploymentConfiguration: BREAKER }, {}, later(({ sim }) => sim.fail('web', 'hook'))],
    [{}, {}, later(({ sim }) => sim.fail('web', 'user'))],
    [{}, {}, later(({ sim }) => sim.compete('web'))],
    [{}, {}, later(({ web }) => (web.status = 'DRAINING'))],
    [{}, {}, later(({ sim }) => sim.gate.deny('ecs:DescribeServices'))],
    [{}, {}, later((world) => world.cancel())],
    [{}, {}, ({ sim }) => sim.gate.deny('ecs:UpdateService')],
    [{}, { 'wait-for-minutes': 0.1 }],
    [{ codeDeploy: { readyMinutes: 5 } }, { 'wait-until': 'paused' }],
    [
      {},
      { service: 'web, worker', 'rollback-on': 'failure' },
      (world) => {
        world.service('worker', { desiredCount: 0 });
        world.sim.gate.deny('ecs:StopServiceDeployment');
        world.push('latest', { fails: 'crash' });
      },
    ],
    [{}, task, oneOff({ exitCode: 1, log: ['Error'] })],
    [{}, task, oneOff({ runsMs: 600_000 })],
    [{}, task, oneOff({ exitCode: 143, stopCode: 'SpotInterruption', ...FAILURES.spot })],
    [{}, { 'verify-url': 'http://127.0.0.1/', 'verify-text': 'never there' }],
    [{}, {}, ({ sim }) => (sim.loadBalancer.group(TARGET_GROUP).deleted = true)],
    [
      {},
      {},
      ({ sim }) => Object.assign(sim.loadBalancer.group(TARGET_GROUP), { unused: true, slowerMs: 1e9 }),
    ],
    [{}, { 'wait-for-minutes': 5 }, ({ sim }) => (sim.timing.drain = 200_000)],
    [
      {},
      { 'environment-variables': 'A=1', schedules: 'nightly' },
      ({ sim }) => sim.schedules.addRule('nightly', 'web:1', 'web'),
    ],
    [
      {},
      { operation: 'status', 'wait-for-minutes': '' },
      ({ sim }) => (sim.compete('web'), sim.gate.deny('ecs:ListServiceDeployments')),
    ],
    [
      {},
      { operation: 'rollback', service: 'web, worker' },
      async (world) => {
        world.service('worker', {
          definition: { containerDefinitions: [container('app', { image: 'jobs:1' })] },
        });
        world.push('v2');
        await world.deploy({ image: `${APP}:v2` });
        world.sim.gate.deny('ecs:UpdateService');
      },
    ],
  ];
}

function pathsIn(value, prefix = '') {
  if (Array.isArray(value)) return value.flatMap((item) => pathsIn(item, prefix));
  if (typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([key, field]) => [
    prefix + key,
    ...pathsIn(field, `${prefix}${key}.`),
  ]);
}

test('every cause code and every field of the result still comes out of some run', async () => {
  const results = [];
  for (const [fields, inputs, prepare] of stories()) {
    const world = worldWith(fields, { wire: false });
    await prepare?.(world);
    results.push((await world.deploy({ 'wait-for-minutes': 2, ...inputs })).result);
  }
  const codes = results.flatMap(({ services, task }) => [...services, task].map((part) => part?.cause?.code));
  expect(lacking(CAUSE_CODES, codes)).toEqual([]);
  const fields = Object.entries(RESULT_FIELDS).flatMap(([at, names]) =>
    words(names).map((name) => at + name),
  );
  expect(lacking(fields, pathsIn(results))).toEqual([]);
});
