import { afterAll, expect, test } from '@jest/globals';
import { OUTCOMES } from '../../src/model/report.js';
import { parseFlags } from '../../src/terminal/flags.js';
import { FAILURES } from '../simulator/failures.js';
import { COMMAND, liveSimulator, MANIFEST, removeScratch, run, sealedEnv } from '../support/processes.js';
import { parse } from '../support/parsing.js';
import { addService, APP, BREAKER } from '../support/samples.js';
import { worldWith } from '../support/world.js';

// What version 1.0.0 offered. Workflows and scripts depend on all of it, so nothing may ever leave these lists.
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
  github-environment environment-url`);

const CHOICES = {
  revision: 'running latest previous 3 web web:3',
  'wait-until': 'completed serving paused',
  'rollback-on': 'failure timeout cancel none',
  'skip-checks': `image architecture load-balancer placement percentages revision fargate-size in-progress
    placeholders unknown-keys`,
};

const ACTION_ONLY = words('github-environment environment-url github-token job-summary');

const OUTPUTS = words(`
  outcome task-definition-arn previous-task-definition-arn deployment-id changed result run-task-arn
  codedeploy-deployment-id`);

const RELEASED_OUTCOMES = words(`
  planned registered unchanged succeeded started paused superseded rolled-back cancelled timed-out refused failed`);

const CAUSE_CODES = words(`
  wrong-architecture out-of-memory role-not-assumable ecr-permission no-route-to-ecr no-route-to-secrets
  secret-missing secret-unreadable pull-denied pull-rate-limit disk-full no-route-to-registry image-missing log-setup
  efs-mount network-interface bad-command no-capacity load-balancer-health-check container-health-check interrupted
  no-room-to-replace protected-tasks scheduler-throttled tasks-not-starting container-exited alarm lifecycle-hook
  stopped-by-user service-deleted timeout superseded lost-sight not-started cancelled release-failed unknown`);

const CAUSE = 'code what why next missing evidence';
const EVIDENCE = 'tasks taskId container exitCode reason log logUrl';
const RESULT_FIELDS = {
  '': 'outcome cluster region changed taskDefinitionArn registered seconds problems notes checks services task',
  'notes.': 'level text',
  'checks.': 'name status service message',
  'services.': `service outcome changed changes taskDefinitionArn previousTaskDefinitionArn deploymentId
    codeDeployDeploymentId tasks images seconds runningNow wayBack pause cause rollback consoleUrl`,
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
  expect(parseFlags(words('--json --version -h --help --no-dry-run'))).toMatchObject({
    raw: { 'dry-run': 'false' },
    switches: new Set(['json', 'version', 'help']),
    problems: [],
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
  const alarms = { enable: true, rollback: true, alarmNames: ['errors'] };
  return [
    ...Object.keys(FAILURES).map((fails) => [{}, {}, failing(fails)]),
    [{}, {}, failing({ phase: 'start', stopCode: 'TaskFailedToStart', stoppedReason: 'Never seen before' })],
    [{}, { 'desired-count': 3 }, (world) => world.sim.gate.deny('ecr:BatchGetImage')],
    [{}, {}, ({ web }) => (web.protectedTasks = true)],
    [{ deploymentConfiguration: { maximumPercent: 100 } }, { 'skip-checks': 'percentages' }],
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
    prepare?.(world);
    results.push((await world.deploy({ 'wait-for-minutes': 2, ...inputs })).result);
  }
  const codes = results.flatMap(({ services, task }) => [...services, task].map((part) => part?.cause?.code));
  expect(lacking(CAUSE_CODES, codes)).toEqual([]);
  const fields = Object.entries(RESULT_FIELDS).flatMap(([at, names]) =>
    words(names).map((name) => at + name),
  );
  expect(lacking(fields, pathsIn(results))).toEqual([]);
});
