import { describe, expect, test } from '@jest/globals';
import { split } from 'shlex';
import { PERMISSIONS } from '../../src/model/iam.js';
import { OPERATIONS } from '../../src/model/request.js';
import { parseInputs } from '../../src/options/parse.js';
import { policyFor } from '../../src/terminal/policy/policy.js';
import { parseFlags } from '../../src/terminal/flags.js';
import { blocksOf, exampleWorkflows } from '../support/examples.js';
import { withRoles } from '../support/roles.js';
import { parse } from '../support/parsing.js';
import { APP, container, definition, ON_EC2, PAUSE, TARGET_GROUP } from '../support/samples.js';
import { worldWith } from '../support/world.js';

/** AWS checks these on behalf of another call. */
const IMPLIED = ['iam:PassRole', 'ecs:TagResource', 'codedeploy:RegisterApplicationRevision'];
const role = (name) => `arn:aws:iam::111122223333:role/${name}`;
const CLUSTER = 'arn:aws:ecs:eu-west-1:111122223333:cluster/prod';
const FILES = {
  'other.json': JSON.stringify(definition('migrate', { taskRoleArn: role('migrate') })),
  'task.json': JSON.stringify(
    definition('next', {
      taskRoleArn: 'next-task',
      executionRoleArn: role('next-execution'),
      tags: [{ key: 'team', value: 'shop' }],
      containerDefinitions: [
        container('app', { image: `${APP}:v2`, portMappings: [{ name: 'http', containerPort: 3000 }] }),
      ],
      volumes: [{ name: 'data', configuredAtLaunch: true }],
    }),
  ),
};
const FILE = { 'task-definition': 'task.json' };
const V2 = { image: `${APP}:v2` };
const BAD = { image: `${APP}:bad` };
const NO_WAIT = { 'wait-for-service-stability': 'false' };
const UNDO = { 'rollback-on': 'failure' };
const volume = (of) => ({
  [`${of}-managed-ebs-volume-name`]: 'data',
  [`${of}-managed-ebs-volume`]: JSON.stringify({ roleArn: role('ebs'), sizeInGiB: 1 }),
});

async function policyOf(inputs) {
  const { request, problems } = await parse({ cluster: 'prod', ...inputs }, FILES);
  expect(problems).toBeUndefined();
  return policyFor(request);
}

function worldOf(fields) {
  const tags = [{ key: 'team', value: 'shop' }];
  const world = worldWith(
    { definition: { taskRoleArn: role('web-task'), tags }, ...fields },
    { wire: false },
  );
  world.files = FILES;
  world.sim.oneOff.log = ['done'];
  world.sim.schedules.addRule('nightly', 'web:1');
  world.sim.schedules.addSchedule('report', 'web:1', { GroupName: 'jobs' });
  world.push('v2');
  world.push('v3');
  world.push('bad', { fails: 'crash' });
  return world;
}

const KINDS = {
  rolling: {},
  'blue/green': { deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 1 } },
  CodeDeploy: { codeDeploy: { config: 'custom' } },
};
const PAUSING = {
  'blue/green': { deploymentConfiguration: PAUSE },
  CodeDeploy: { codeDeploy: { readyMinutes: 30 } },
};
const ECS = { rolling: KINDS.rolling, 'blue/green': KINDS['blue/green'] };

const first = (inputs) => (world) => world.deploy(inputs).then(() => undefined);
const twice =
  (...releases) =>
  async (world) => {
    for (const inputs of releases) await world.deploy(inputs);
  };
const byId = (inputs) => async (world) => ({
  service: '',
  'release-id': (await world.deploy(inputs)).outputs['release-id'],
});
const breakTag = (world) => void world.push('latest', { fails: 'crash' });
async function moveTag(world) {
  await world.deploy();
  world.push('latest');
  await world.deploy();
}
async function pinThenFix(world) {
  await moveTag(world);
  await world.run('rollback');
  world.push('latest');
}
const slowly = (world) => void Object.assign(world.sim.timing, { healthCheck: 90_000, drain: 90_000 });
const withWorker = (world) => void world.service('worker', { codeDeploy: {} });
const SCHEDULES = { schedules: 'night*, jobs/report' };
const BRIDGE = {
  bridge: {
    ...ON_EC2,
    loadBalancers: [{ targetGroupArn: TARGET_GROUP, containerName: 'app', containerPort: 3000 }],
  },
};
const hook = {
  hookTargetArn: 'arn:aws:lambda:eu-west-1:111122223333:function:check',
  roleArn: role('hook'),
  lifecycleStages: ['POST_SCALE_UP'],
};
const balancer = {
  targetGroupArn: TARGET_GROUP,
  containerName: 'app',
  containerPort: 3000,
  advancedConfiguration: { alternateTargetGroupArn: `${TARGET_GROUP}b`, roleArn: role('balancer') },
};

/** [title, inputs, outcome, what happens before with a full role and may add inputs, the kinds of service] */
// prettier-ignore
const STORIES = [
  ['a plain redeploy', {}, 'succeeded'],
  ['a redeploy that crashes', {}, 'failed', breakTag],
  ['a redeploy that drops a pin', {}, 'succeeded', pinThenFix, ECS],
  ['a mistyped service', { service: 'wbe' }, 'refused'],
  ['a mistyped cluster', { cluster: 'pord' }, 'refused'],
  ['an image', V2, 'succeeded'],
  ['a file', { ...FILE, cluster: CLUSTER }, 'succeeded'],
  ['a file that crashes', { ...FILE, ...BAD }, 'failed'],
  ['a file without a service', { ...FILE, service: '' }, 'registered'],
  ['a dry run', { ...V2, ...UNDO, 'dry-run': 'true' }, 'planned'],
  ['a revision by its number', { revision: '1' }, 'succeeded', first(V2)],
  ['the previous revision', { revision: 'previous' }, 'succeeded', first(V2)],
  ['a count', { 'desired-count': '3', 'force-new-deployment': 'false' }, 'succeeded', undefined, ECS],
  ['a wait until it serves', { ...V2, 'wait-until': 'serving' }, 'succeeded'],
  ['a wait until it pauses', { 'wait-until': 'paused' }, 'paused', undefined, PAUSING],
  ['a migration', { 'run-task-command': 'migrate' }, 'succeeded'],
  ['a task with tags and a volume', { ...FILE, ...volume('run-task'), 'run-task-command': 'migrate', 'run-task-tags': '[{"key":"a","value":"b"}]' }, 'succeeded'],
  ['a volume', { ...FILE, ...volume('service') }, 'succeeded', undefined, ECS],
  ['a load balancer', { 'service-overrides': JSON.stringify({ loadBalancers: [balancer] }) }, 'succeeded', undefined, ECS],
  ['a hook', { 'service-overrides': JSON.stringify({ deploymentConfiguration: { lifecycleHooks: [hook] } }) }, 'succeeded', undefined, { 'blue/green': KINDS['blue/green'] }],
  ['VPC Lattice', { ...FILE, 'service-overrides': JSON.stringify({ vpcLatticeConfigurations: [{ roleArn: role('lattice'), targetGroupArn: TARGET_GROUP, portName: 'http' }] }) }, 'succeeded', undefined, ECS],
  ['rollback-on for a tag', UNDO, 'rolled-back', breakTag],
  ['rollback-on for a file of another family', { ...FILE, ...BAD, ...UNDO }, 'rolled-back'],
  ['a slow rollout', {}, 'succeeded', slowly, { rolling: {} }],
  ['a wait until it serves', { 'wait-until': 'serving' }, 'succeeded', undefined, BRIDGE],
  ['a verified release', { ...V2, 'verify-url': 'http://127.0.0.1/' }, 'succeeded'],
  ['a pattern, with inputs per service', { service: 'w*', 'per-service': `worker: { image: "${APP}:v2" }` }, 'succeeded', withWorker, { CodeDeploy: KINDS.CodeDeploy }],
  ['a task alone', { operation: 'run-task', ...V2, 'run-task-command': 'migrate' }, 'succeeded'],
  ['a task from a file of its own', { 'run-task-definition': 'task.json', ...volume('run-task'), 'run-task-command': 'migrate', 'run-task-overrides': JSON.stringify({ taskRoleArn: role('other') }) }, 'succeeded'],
  ['overrides beside a task from its own file', { ...FILE, 'run-task-definition': 'other.json', 'run-task-command': 'migrate', 'task-definition-overrides': JSON.stringify({ taskRoleArn: role('other') }) }, 'succeeded'],
  ['scheduled tasks', { ...V2, ...SCHEDULES }, 'succeeded'],
  ['scheduled tasks without a service', { service: '', revision: 'web', ...V2, ...SCHEDULES }, 'succeeded'],
  ['a rollback of scheduled tasks', { operation: 'rollback', ...SCHEDULES }, 'succeeded', first({ ...V2, ...SCHEDULES }), ECS],
  ['status', { operation: 'status' }, 'reported', first(V2)],
  ['status during a deployment', { operation: 'status' }, 'reported', first({ ...V2, ...NO_WAIT })],
  ['wait', { operation: 'wait' }, 'succeeded', first({ ...V2, ...NO_WAIT })],
  ['wait for a release-id', { operation: 'wait' }, 'succeeded', byId({ ...V2, ...NO_WAIT })],
  ['wait for a crash', { operation: 'wait' }, 'failed', first({ ...BAD, ...NO_WAIT })],
  ['wait with rollback-on', { operation: 'wait', ...UNDO }, 'rolled-back', first({ ...BAD, ...NO_WAIT })],
  ['continue', { operation: 'continue' }, 'succeeded', first({ ...V2, 'wait-until': 'paused' }), PAUSING],
  ['rollback', { operation: 'rollback' }, 'succeeded', twice(V2, { ...FILE, image: `${APP}:v3` })],
  ['rollback of a moved tag', { operation: 'rollback' }, 'succeeded', moveTag, ECS],
  ['rollback during a deployment', { operation: 'rollback' }, 'succeeded', first({ ...V2, ...NO_WAIT })],
  ['a dry run of rollback', { operation: 'rollback', 'dry-run': 'true' }, 'planned', first(V2)],
];
const CASES = STORIES.flatMap(([title, inputs, outcome, before, kinds = KINDS]) =>
  Object.entries(kinds).map(([kind, fields]) => ({ title, kind, fields, inputs, outcome, before })),
);

/** Runs a case under those statements of its own policy that `keep` accepts. */
async function underPolicy({ fields, inputs, before }, keep) {
  const world = worldOf(fields);
  const all = { ...inputs, ...(await before?.(world)) };
  const { Statement } = withRoles(await policyOf(all));
  world.sim.gate.policy = { Statement: Statement.filter(({ Sid }) => keep(Sid)) };
  world.sim.calls = [];
  const run = await world.deploy(all);
  return { ...run, refused: world.sim.gate.refused, called: world.sim.calls.map(({ action }) => action) };
}

describe('the printed policy', () => {
  test.each(CASES)('allows every call of $title ($kind)', async (story) => {
    const run = await underPolicy(
      story,
      (sid) => story.kind === 'CodeDeploy' || !sid.startsWith('CodeDeploy'),
    );
    expect([run.refused, run.outcome]).toEqual([[], story.outcome]);
  });

  test.each(CASES)(
    'gives the outcome of $title with its required statements alone ($kind)',
    async (story) => {
      // CodeDeploy waits an hour for tasks that crash, and only an optional read sees them fail.
      const outcome = story.kind === 'CodeDeploy' && story.outcome === 'failed' ? 'timed-out' : story.outcome;
      expect((await underPolicy(story, (sid) => sid.includes('Required'))).outcome).toBe(outcome);
    },
  );

  test('is tried on every operation and every call', async () => {
    expect(new Set(STORIES.map(([, { operation = 'deploy' }]) => operation))).toEqual(new Set(OPERATIONS));
    const called = new Set(IMPLIED);
    for (const story of CASES) {
      (await underPolicy(story, () => true)).called.forEach((call) => called.add(call));
    }
    expect(called).toEqual(new Set(Object.keys(PERMISSIONS)));
  }, 60_000);

  const actionsOf = ({ Statement }, sid = /./) =>
    Statement.filter(({ Sid }) => sid.test(Sid)).flatMap(({ Action }) => Action);

  test('requires two actions for a plain redeploy', async () => {
    expect(actionsOf(await policyOf({}), /^Required/)).toEqual(['ecs:DescribeServices', 'ecs:UpdateService']);
  });

  test.each([
    { operation: 'status', ...SCHEDULES },
    { operation: 'wait' },
    { operation: 'rollback', 'dry-run': 'true' },
    { ...FILE, ...UNDO, ...volume('service'), 'run-task-command': 'migrate', 'dry-run': 'true' },
  ])('grants only reads for %j', async (inputs) => {
    expect(
      actionsOf(await policyOf(inputs)).filter((name) => !/:(Describe|List|Get|BatchGet)/.test(name)),
    ).toEqual([]);
  });

  test.each(CASES)('lets $title pass no role that it does not name ($kind)', async ({ inputs, before }) => {
    const { Statement } = await policyOf({ ...(before && { service: 'web' }), ...inputs });
    const passed = Statement.filter(({ Action }) => Action.includes('iam:PassRole'));
    expect(passed.flatMap(({ Resource }) => Resource).filter((arn) => arn.endsWith('*'))).toEqual([]);
  });

  test('names the roles of "task-definition-overrides", and has no placeholder then', async () => {
    const roles = JSON.stringify({ taskRoleArn: null, executionRoleArn: role('run') });
    const { Statement } = await policyOf({ ...UNDO, 'task-definition-overrides': roles });
    expect(Statement.find(({ Sid }) => Sid === 'RequiredTaskRoles').Resource).toEqual([role('run')]);
    expect(JSON.stringify(Statement)).not.toContain('REPLACE');
  });

  test('names what a file names', async () => {
    const { Statement } = await policyOf({ ...FILE, ...volume('service'), cluster: CLUSTER });
    expect(Object.fromEntries(Statement.map(({ Sid, Resource }) => [Sid, Resource]))).toMatchObject({
      RequiredServices: ['arn:aws:ecs:eu-west-1:111122223333:service/prod/web'],
      RequiredFamilies: ['arn:aws:ecs:eu-west-1:111122223333:task-definition/next:*'],
      RequiredTaskRoles: [role('next-task'), role('*/next-task'), role('next-execution')],
      RequiredInfrastructureRoles: [role('ebs')],
      OptionalRepositories: ['arn:aws:ecr:eu-west-1:111122223333:repository/shop'],
      OptionalLogs: ['arn:aws:logs:eu-west-1:111122223333:log-group:/ecs/app:log-stream:*'],
    });
  });

  test.each([
    [undefined, 'arn:*:ecs:*:*'],
    ['eu-west-1', 'arn:aws:ecs:eu-west-1:*'],
    ['cn-north-1', 'arn:aws-cn:ecs:cn-north-1:*'],
    ['us-gov-west-1', 'arn:aws-us-gov:ecs:us-gov-west-1:*'],
    ['us-iso-east-1', 'arn:*:ecs:us-iso-east-1:*'],
  ])('in the region %s starts with %s', async (region, start) => {
    expect((await policyOf({ 'aws-region': region })).Statement[0].Resource).toEqual([
      `${start}:service/prod/web`,
    ]);
  });

  test.each([
    ['another service', { service: 'api' }, 'ecs:DescribeServices'],
    ['another family', { ...V2, revision: 'web:1' }, 'ecs:RegisterTaskDefinition'],
    ['the roles of another revision', { revision: 'web:1' }, 'iam:PassRole'],
    ['an infrastructure role', { ...FILE, ...volume('service') }, 'iam:PassRole'],
  ])('for a file does not allow %s', async (_title, inputs, action) => {
    const world = worldOf();
    world.service('api');
    await world.deploy(FILE);
    world.sim.gate.policy = await policyOf(FILE);
    await world.deploy(inputs);
    expect(world.sim.gate.refused.map((check) => check.action)).toContain(action);
  });
});

describe('docs/iam.md', () => {
  async function policyUnder(title) {
    const [, ...flags] = split(blocksOf('docs/iam.md', 'sh').find(({ heading }) => heading === title).code);
    const { request } = await parseInputs(parseFlags(flags).raw, async () => undefined);
    const policy = policyFor(request);
    // As the page says.
    policy.Statement.find(({ Action }) => Action.includes('ecs:StopServiceDeployment'))?.Action.push(
      'ecs:ContinueServiceDeployment',
    );
    return policy;
  }
  const { workflow } = exampleWorkflows().find(({ title }) => title === 'README.md: A release');
  const inputs = workflow.jobs.deploy.steps.at(-1).with;

  test.each([
    ['A role that deploys', { ...inputs, 'image-tag': 'v2' }, 'succeeded'],
    ['A role that deploys', { ...inputs, 'image-tag': 'bad' }, 'rolled-back'],
    ['A role that deploys', { operation: 'continue' }, 'succeeded'],
    ['A read-only role', { ...inputs, 'image-tag': 'v2', 'dry-run': true }, 'planned'],
    ['A read-only role', { operation: 'status', service: inputs.service }, 'reported'],
  ])('"%s" allows every call of %j', async (title, given, outcome) => {
    const pauses = given.operation === 'continue';
    const world = worldOf(pauses && PAUSING['blue/green']);
    world.service('worker');
    if (pauses) await world.deploy({ 'wait-until': 'paused' });
    world.sim.gate.policy = withRoles(await policyUnder(title));
    expect([(await world.deploy(given)).outcome, world.sim.gate.refused]).toEqual([outcome, []]);
  });
});
