import { describe, expect, test } from '@jest/globals';
import { split } from 'shlex';
import { parseFlags } from '../../src/terminal/flags.js';
import { printPolicy } from '../../src/terminal/policy/print.js';
import { terminalPrinter } from '../../src/terminal/printer.js';
import { APP, container, definition, NARROW_ROLE } from '../support/samples.js';
import { withRoles } from '../support/roles.js';
import { worldWith } from '../support/world.js';

test.each([
  ['with an explicit deny in an identity-based policy', 'an identity-based policy explicitly denies'],
  ['with an explicit deny in a service control policy', 'a service control policy explicitly denies'],
  ['with an explicit deny in a permissions boundary', 'a permissions boundary explicitly denies'],
  ['with an explicit deny', 'a policy explicitly denies'],
  ['because no service control policy allows it', 'the service control policy must allow'],
  ['because no permissions boundary allows it', 'the permissions boundary must allow'],
  ['because no VPC endpoint policy allows it', 'the VPC endpoint policy must allow'],
])('a denial "%s" is not answered with a grant to the role', async (denialReason, remedy) => {
  for (const action of ['ecs:UpdateService', 'ecs:RunTask', 'iam:PassRole']) {
    const world = worldWith({}, { wire: false });
    Object.assign(world.sim.gate, { denialReason }).deny(action);
    const { log } = await world.deploy({ 'run-task-command': 'migrate' });
    expect(log).toContain(`Permission denied: ${remedy} ${action}`);
    expect(log).not.toContain(`add ${action}`);
  }
});

describe('a narrow role', () => {
  const role = (name) => `arn:aws:iam::111122223333:role/${name}`;
  const TEMPLATE = JSON.stringify(
    definition('web-${STAGE}', {
      taskRoleArn: role('PLACEHOLDER_ROLE'),
      containerDefinitions: [container('app', { image: `${APP}:$TAG`, stopTimeout: '@' })],
    }),
  ).replace('"@"', '${SECONDS}');
  const PLACEHOLDERS = 'STAGE=hunter2\nPLACEHOLDER_ROLE=hunter2\nTAG=v2\nSECONDS=30';
  const VARIABLES = [{ name: 'app', environment: [{ name: 'A', value: 'hunter2' }] }];

  function narrow(allowed = NARROW_ROLE) {
    const world = worldWith({}, { wire: false });
    world.service('worker');
    world.push('v2');
    world.sim.schedules.addRule('nightly', 'web:1');
    world.files = {
      "deploy/it's a file.json": TEMPLATE,
      plain: JSON.stringify(definition('web', { memory: '1024' })),
    };
    world.sim.gate.allowed = allowed;
    return world;
  }
  const notesOf = ({ result }) => result.notes.filter(({ text }) => /permission|policy/.test(text));

  /** Does what the note says, and gives the role the policy that comes out. */
  async function follow(world, note) {
    const [program, ...args] = split(note.text.split('run: ')[1]);
    const { raw, switches, problems } = parseFlags(args);
    expect([program, [...switches], problems]).toEqual(['ecs-rollout', ['print-iam-policy'], []]);
    const said = [];
    const readFile = async (path) => world.files[path] && Buffer.from(world.files[path]);
    const grant = (text) =>
      Object.assign(world.sim.gate, {
        allowed: undefined,
        refused: [],
        policy: withRoles(JSON.parse(text), { TASK_ROLE: ['hunter2'] }),
      });
    await printPolicy(
      raw,
      readFile,
      terminalPrinter((line) => said.push(line)),
      grant,
    );
    expect(said.filter((line) => !/^(This policy has|The inputs do not name every role)/.test(line))).toEqual(
      [],
    );
  }

  test.each([
    {},
    {
      'environment-variables': 'A=hunter2',
      secrets: 'B=/hunter2',
      'verify-url': 'http://127.0.0.1/?key=hunter2',
    },
    {
      service: 'w*',
      'image-tag': 'v2',
      'run-task-command': 'migrate hunter2',
      'rollback-on': 'failure, timeout',
    },
    { image: `# the release\napp=${APP}:v2`, schedules: 'night*', 'wait-until': 'serving' },
    { 'task-definition': "deploy/it's a file.json", placeholders: PLACEHOLDERS },
    { 'task-definition': 'plain', image: 'running' },
    {
      'task-definition': 'plain',
      'task-definition-overrides': { taskRoleArn: role('other'), containerDefinitions: VARIABLES },
    },
    {
      service: 'web, worker',
      'per-service': { worker: { 'environment-variables': { A: 'hunter2' } }, web: { 'desired-count': 3 } },
    },
    {
      operation: 'run-task',
      'run-task-definition': "deploy/it's a file.json",
      placeholders: PLACEHOLDERS,
      'run-task-container-overrides': VARIABLES,
      'run-task-overrides': { taskRoleArn: role('other') },
      'run-task-tags': [{ key: 'team', value: 'shop' }],
    },
    { operation: 'status', service: 'w*' },
    { 'image-tag': 'v2', 'dry-run': true },
  ])('costs one run: %j', async (inputs) => {
    const world = narrow();
    const notes = notesOf(await world.deploy(inputs));
    expect(notes).toEqual([{ level: expect.any(String), text: expect.not.stringContaining('hunter2') }]);
    await follow(world, notes[0]);
    const run = await world.deploy(inputs);
    expect([run.outcome, world.sim.gate.refused, notesOf(run)]).toEqual([
      expect.stringMatching(/succeeded|reported|planned/),
      [],
      [],
    ]);
  });

  test('costs one run for a rollback by release-id', async () => {
    const world = narrow(null);
    const release = await world.deploy({ 'image-tag': 'v2' });
    world.sim.gate.allowed = NARROW_ROLE;
    await follow(world, notesOf(await world.run('rollback', { release }))[0]);
    expect([(await world.run('rollback', { release })).outcome, world.sim.gate.refused]).toEqual([
      'succeeded',
      [],
    ]);
  });

  test('is told which permission stopped the run, and which are optional', async () => {
    const world = narrow(null);
    world.sim.gate.deny('ecr:BatchGetImage');
    expect(notesOf(await world.deploy())).toEqual([
      {
        level: 'info',
        text: '1 optional permission is missing: ecr:BatchGetImage. To print the whole policy, run: ecs-rollout deploy --cluster prod --service web --region eu-west-1 --print-iam-policy',
      },
    ]);
    world.sim.gate.deny('iam:PassRole');
    expect(notesOf(await world.deploy({ 'image-tag': 'v2' }))).toEqual([
      {
        level: 'warning',
        text: expect.stringMatching(/^AWS denied iam:PassRole\. 1 optional permission is missing/),
      },
    ]);
  });

  test('starts no task that it must wait for and cannot describe', async () => {
    const world = narrow(null);
    world.sim.gate.deny('ecs:DescribeTasks');
    const inputs = { 'image-tag': 'v2', 'run-task-command': 'migrate' };
    const run = await world.deploy(inputs);
    expect([run.outcome, world.sim.writes]).toEqual(['refused', []]);
    expect(run.log).toMatch(/--print-iam-policy[^]*add ecs:DescribeTasks/);
    expect((await world.deploy({ ...inputs, 'dry-run': true })).outcome).toBe('planned');
    expect((await world.deploy({ ...inputs, 'wait-for-task-stopped': false })).outcome).toBe('succeeded');
  });
});
