import { describe, expect, test } from '@jest/globals';
import { APP, container, definition, PAUSE } from '../support/samples.js';
import { worldWith } from '../support/world.js';

const V2 = { image: `${APP}:v2`, schedules: '*' };
const DAY = 86_400_000;

/** web, with a rule and a schedule that run its revision. */
function withJobs(fields, options) {
  const world = worldWith(fields, options);
  world.push('v2');
  const jobs = world.sim.schedules;
  jobs.addRule('nightly', 'web:1');
  jobs.addSchedule('report', 'web:1');
  return Object.assign(world, { jobs });
}
const both = (revision) => ({ nightly: revision, 'default/report': revision });
const states = ({ result }) => Object.fromEntries(result.schedules.map(({ name, state }) => [name, state]));

test('follow a release once it is live, and show in the plan, the log, the summary and the result', async () => {
  const world = withJobs();
  const run = await world.deploy(V2);
  expect([run.outcome, world.jobs.revisions]).toEqual(['succeeded', both('web:2')]);
  const moves = world.sim.writes.filter(({ action }) => !action.startsWith('ecs:'));
  expect(moves.map(({ at }) => at >= world.web.primary.completedAt)).toEqual([true, true]);
  expect(run.log).toContain('rule nightly (target task-1): move from web:1 to the new revision');
  for (const text of [run.log, run.summary]) {
    expect(text).toContain('schedule default/report: moved from web:1 to web:2');
    expect(text).not.toContain('If it allows one revision only');
  }
  expect(run.result.schedules[0]).toEqual({
    ...{ kind: 'rule', name: 'nightly', targetId: 'task-1', state: 'moved' },
    taskDefinitionArn: world.sim.arn('task-definition/web:2'),
    previousTaskDefinitionArn: world.sim.arn('task-definition/web:1'),
  });

  const again = await world.writesOf(() => world.deploy(V2));
  expect([again.writes, states(again)]).toEqual([['ecs:UpdateService'], both('current')]);
});

test.each([
  ['Shop-NightlyScheduledEventRule3F2A9C1B-1K7QZ4M8XW2PD', 'scheduled-tasks'],
  ['weekly', 'Shop-TaskDefEventsRoleFB3B67B8-aB3dE5gH7jK9'],
])('the rule %s with the role %s gets a note about roles that CDK writes', async (name, role) => {
  const world = withJobs();
  world.jobs.addRule(name, 'web:1').targets[0].RoleArn = `arn:aws:iam::111122223333:role/${role}`;
  expect((await world.deploy(V2)).log).toContain('If it allows one revision only');
});

test('cost no call without the input, and no write in a dry run', async () => {
  const world = withJobs();
  const planned = await world.deploy({ ...V2, 'dry-run': true });
  expect([world.sim.writes, states(planned)]).toEqual([[], both('behind')]);
  world.sim.calls = [];
  await world.deploy({ image: V2.image });
  expect(world.sim.calls.filter(({ action }) => /^(events|scheduler):/.test(action))).toEqual([]);
});

test('keep every other field, those newer than the SDK too', async () => {
  const world = withJobs();
  const { jobs } = world;
  world.sim.newerFields = ['Newer', 'NewerToo', 'Newest'];
  const rich = (revision) =>
    jobs.target(revision, {
      Input: '{"containerOverrides": [{"name": "app", "command": ["report"]}]}',
      RetryPolicy: { MaximumRetryAttempts: 0 },
      Newer: { deep: [1] },
      EcsParameters: {
        NetworkConfiguration: { awsvpcConfiguration: { Subnets: ['b', 'a'] } },
        NewerToo: false,
      },
    });
  const [StartDate, EndDate] = [1, 2].map((days) => new Date(world.clock.now() + days * DAY));
  const fields = {
    State: 'DISABLED',
    GroupName: 'jobs',
    StartDate,
    EndDate,
    Description: '',
    Newest: 'kept',
  };
  jobs.addRule('nightly', rich('web:1'));
  jobs.addSchedule('weekly', rich('web:1'), fields);
  const weekly = () => jobs.getSchedule({ Name: 'weekly', GroupName: 'jobs' });
  const before = weekly();

  await world.deploy(V2);
  expect(jobs.rules.get('nightly').targets).toEqual([{ Id: 'task-1', ...rich('web:2') }]);
  expect(weekly()).toEqual({
    ...before,
    Target: rich('web:2'),
    LastModificationDate: expect.any(Date),
  });
});

test('keep what someone changed during the rollout', async () => {
  const world = withJobs();
  world.jobs.addRule('gone', 'web:1');
  world.after(10, () => {
    world.jobs.addSchedule('report', 'web:1', { State: 'DISABLED' });
    world.jobs.addRule('nightly', 'other:7');
    world.jobs.rules.delete('gone');
  });
  const run = await world.deploy(V2);
  expect(world.jobs.revisions).toEqual({ nightly: 'other:7', 'default/report': 'web:2' });
  expect([run.outcome, world.jobs.schedules.get('default/report').State]).toEqual(['succeeded', 'DISABLED']);
  expect(states(run)).toEqual({ nightly: 'left', gone: 'left', 'default/report': 'moved' });
});

test("do not undo the move of a later release, which overtook this one's wait", async () => {
  const world = withJobs({}, { wire: false });
  world.service('worker', { loadBalancers: [] });
  world.sim.timing.unchecked = 300_000;
  world.after(100, () => {
    world.sim.taskDefinitions.register(definition('web', { memory: '1024' }));
    world.sim.compete('web', { taskDefinition: 'web:3' });
    world.jobs.addRule('nightly', 'web:3');
  });
  const { log } = await world.deploy({ ...V2, service: 'web, worker' });
  expect(world.jobs.revisions).toEqual({ nightly: 'web:3', 'default/report': 'web:1' });
  expect(log).toMatch(
    /Warning: web completed, but someone else has since[^]*Warning: The rule nightly .* was not moved/,
  );
});

test.each([
  ['deploy', { image: `${APP}:v3` }, 'web:3'],
  ['rollback', { revision: 1 }, 'web:1'],
])(
  'are taken over from an overlapping release by a %s that replaces it',
  async (operation, inputs, revision) => {
    const world = withJobs({}, { wire: false });
    world.push('v3');
    await world.deploy({ image: V2.image });
    world.after(5, () => {
      world.jobs.addRule('nightly', 'web:2');
      world.jobs.addSchedule('report', 'web:2');
    });
    const run = await world.run(operation, { ...inputs, schedules: '*' });
    expect([world.jobs.revisions, states(run)]).toEqual([both(revision), both('moved')]);
  },
);

test("move a universal target by editing its input's text", async () => {
  const world = withJobs();
  const input = (cluster, revision) =>
    `{ "Cluster": "${cluster}",\n  "TaskDefinition" : "${revision}", "Count": 1.0 }`;
  world.jobs.addSchedule('here', world.jobs.universalTarget(input('prod', 'web:1')));
  world.jobs.addSchedule('there', world.jobs.universalTarget(input('staging', 'web:1')));
  await world.deploy(V2);
  expect(['here', 'there'].map((name) => world.jobs.schedules.get(`default/${name}`).Target.Input)).toEqual([
    input('prod', 'web:2'),
    input('staging', 'web:1'),
  ]);
});

describe('are left alone', () => {
  test('in another family or cluster, or under another name', async () => {
    const world = withJobs();
    const { jobs } = world;
    const staging = jobs.target('web:1', { cluster: 'staging' });
    jobs.addRule('night-mix', 'webhooks:1', staging, 'other:3', 'web:1', 'web:1');
    jobs.addSchedule('night-staging', staging);
    jobs.addSchedule('night.x', 'web:1', { GroupName: 'jobs' });
    jobs.addSchedule('cleanup', 'other:3');
    const { log } = await world.deploy({ ...V2, schedules: 'night*, cleanup, rep.rt*' });
    expect(jobs.revisions).toEqual({
      nightly: 'web:2',
      'night-mix': 'webhooks:1,web:1,other:3,web:2,web:2',
      'default/report': 'web:1',
      'default/night-staging': 'web:1',
      'jobs/night.x': 'web:2',
      'default/cleanup': 'other:3',
    });
    expect(log).toContain(
      'Warning: schedules: "default/cleanup" is left alone, since it runs the family "other"',
    );
    expect(log).toMatch(
      /(?<!Warning: )schedules: "night-mix" is left alone, since it runs the family "webhooks"/,
    );
    expect(log).toContain('Warning: schedules: "rep.rt*" matches no rule or schedule');
  });

  test('without a revision, which follows every registration', async () => {
    const world = withJobs();
    world.jobs.addRule('nightly', 'web');
    const run = await world.deploy(V2);
    expect(world.jobs.revisions.nightly).toBe('web');
    expect(run.log).toMatch(/nightly .*left on web: it names no revision.*even if its release fails/);
    const warning =
      'Warning: The rule nightly (target task-1) names no revision, so it runs the one that this';
    expect(run.log).not.toContain(warning);
    expect((await world.run('rollback', { schedules: '*' })).log).toContain(`${warning} rollback has left`);
    world.push('bad', { fails: 'crash' });
    expect((await world.deploy({ ...V2, image: `${APP}:bad` })).log).toContain(
      `${warning} release has registered`,
    );
  });

  test('when the running revision is deregistered', async () => {
    const world = withJobs();
    await world.deploy({ image: V2.image });
    world.sim.taskDefinitions.find('web:2').taskDefinition.status = 'INACTIVE';
    const run = await world.deploy({ schedules: '*' });
    expect([run.outcome, world.jobs.revisions]).toEqual(['succeeded', both('web:1')]);
    expect(run.log).toContain('Warning: schedules: "nightly" stays on web:1: web:2 is deregistered');
  });

  test('in the family that the service leaves, with a warning though the pattern moves others', async () => {
    const world = withJobs();
    world.files['next.json'] = definition('next');
    world.sim.taskDefinitions.register(definition('next', { memory: '1024' }));
    world.jobs.addSchedule('report', 'next:1');
    const { log } = await world.deploy({ 'task-definition': 'next.json', schedules: '*' });
    expect(world.jobs.revisions).toEqual({ nightly: 'web:1', 'default/report': 'next:2' });
    expect(log).toContain('Warning: schedules: "nightly" is left alone, since it runs the family "web"');
  });

  test.each(['', 'failure'])('when any service fails (rollback-on: %j)', async (trigger) => {
    const world = withJobs({}, { wire: false });
    world.service('worker');
    world.push('bad', { fails: 'crash' });
    const own = { worker: { image: `${APP}:bad` } };
    const run = await world.deploy({
      ...V2,
      service: 'web, worker',
      'per-service': own,
      'rollback-on': trigger,
    });
    expect([world.jobs.revisions, states(run)]).toEqual([both('web:1'), both('behind')]);
    expect(run.log).toContain('Scheduled tasks move only once every service is live.');
  });

  test('at a pause, until the deployment is continued', async () => {
    const world = withJobs({ deploymentConfiguration: PAUSE }, { wire: false });
    const release = await world.deploy({ ...V2, 'wait-until': 'paused' });
    expect([release.outcome, world.jobs.revisions]).toEqual(['paused', both('web:1')]);
    expect(release.log).toContain('Give "schedules" to "operation: continue" too.');
    await world.run('continue', { release, schedules: '*' });
    expect(world.jobs.revisions).toEqual(both('web:2'));
  });
});

test.each([
  [{ schedules: 'nightly, reprot' }, /^schedules: "reprot" matches no rule or schedule .* Check the name/],
  [{ schedules: 'jobs/report' }, /^schedules: "jobs\/report" matches no/],
  [
    { 'wait-for-service-stability': false },
    /^schedules: this has no effect without "wait-for-service-stability/,
  ],
  [
    { service: 'web, mail', 'per-service': { mail: { 'environment-variables': 'A=1' } } },
    /^schedules: "nightly" runs the family web, of which web and mail get different revisions/,
  ],
])('are refused before any write: %j', async (inputs, problem) => {
  const world = withJobs();
  world.service('mail', { taskDefinition: 'web:1' });
  const { result } = await world.deploy({ ...V2, ...inputs });
  expect([result.problems, world.sim.writes]).toEqual([[expect.stringMatching(problem)], []]);
});

describe("get the checks that a service's revision gets", () => {
  const RENAMED = definition('web', { containerDefinitions: [container('main')] });
  const OVERRIDE = '{"containerOverrides": [{"name": "app", "command": ["report"]}]}';
  const refusal = async (world, inputs) => {
    const { outcome, writes, result } = await world.writesOf(() =>
      world.deploy({ schedules: '*', ...inputs }),
    );
    expect([outcome, writes]).toEqual(['refused', []]);
    return result.problems.join();
  };

  test.each([
    ['an input', (jobs) => jobs.addSchedule('job', jobs.target('web:1', { Input: OVERRIDE }))],
    [
      'a template',
      (jobs) =>
        jobs.addRule(
          'job',
          jobs.target('web:1', {
            InputTransformer: { InputTemplate: OVERRIDE.replace('"report"', '<key>') },
          }),
        ),
    ],
    [
      'a universal target',
      (jobs) =>
        jobs.addSchedule(
          'job',
          jobs.universalTarget(
            '{"Cluster": "prod", "TaskDefinition": "web:1", "Overrides": {"ContainerOverrides": [{"Name": "app"}]}}',
          ),
        ),
    ],
  ])('%s overrides a container that the release renames', async (_case, add) => {
    const world = withJobs({ loadBalancers: [] }, { wire: false });
    add(world.jobs);
    world.files['web.json'] = RENAMED;
    expect(await refusal(world, { 'task-definition': 'web.json' })).toMatch(
      /job" could not run: its input overrides container "app", but the new revision has only "main"/,
    );
    const skipping = { 'task-definition': 'web.json', schedules: '*', 'skip-checks': 'revision' };
    expect(Object.values(states(await world.deploy(skipping)))).toEqual(['moved', 'moved', 'moved']);
  });

  test('but a rollback goes on, and leaves one that it would break', async () => {
    const world = withJobs({ loadBalancers: [] }, { wire: false });
    world.files['web.json'] = RENAMED;
    await world.deploy({ 'task-definition': 'web.json', schedules: '*' });
    world.jobs.addRule('nightly', world.jobs.target('web:2', { Input: OVERRIDE.replace('app', 'main') }));
    const run = await world.run('rollback', { schedules: '*' });
    expect([run.outcome, world.jobs.revisions]).toEqual([
      'succeeded',
      { nightly: 'web:2', 'default/report': 'web:1' },
    ]);
    expect(run.log).toContain('Warning: schedules: "nightly" stays on web:2: its input overrides');
  });

  test('the image is missing while the service is at 0, whether or not it is deployed', async () => {
    const world = withJobs({ desiredCount: 0 }, { wire: false });
    const image = `${APP}:typo`;
    expect(await refusal(world, { image })).toContain('ECR does not have');
    expect((await world.deploy({ image, 'skip-checks': 'image' })).outcome).toBe('succeeded');
    expect(await refusal(world, { 'force-new-deployment': false })).toContain('ECR does not have');
  });

  test('the revision that is named for them is deregistered', async () => {
    const world = withJobs();
    world.sim.taskDefinitions.register(definition('web', { memory: '1024' }));
    world.sim.taskDefinitions.deregister('web:2');
    expect(await refusal(world, { service: '', revision: 'web:2' })).toContain('web:2 is INACTIVE');
  });
});

describe('one that cannot be moved', () => {
  test.each([
    [
      'behind an HTTP 200',
      ({ jobs }) => jobs.failedEntries.push({ ErrorCode: 'InternalException', ErrorMessage: 'It broke' }),
      'It broke',
    ],
    ['in a managed rule', ({ jobs }) => (jobs.rules.get('nightly').managed = true), 'is a managed rule'],
    ['for lack of a permission', ({ sim }) => sim.gate.deny('events:PutTargets'), 'add events:PutTargets'],
  ])('%s fails the step by name, and holds up nothing else', async (_title, prepare, why) => {
    const world = withJobs();
    prepare(world);
    const run = await world.deploy({ ...V2, 'rollback-on': 'failure' });
    expect([run.outcome, run.first.outcome]).toEqual(['failed', 'succeeded']);
    expect(world.jobs.revisions).toEqual({ nightly: 'web:1', 'default/report': 'web:2' });
    expect(run.log).toContain('Failed: web is live, but 1 scheduled task could not be moved');
    expect(run.annotations).toEqual([expect.stringMatching(new RegExp(`^rule nightly .*${why}`))]);
  });

  test('is moved by an unforced run, which restarts nothing', async () => {
    const world = withJobs();
    world.jobs.failedEntries.push({ ErrorCode: 'InternalException' });
    await world.deploy(V2);
    const run = await world.writesOf(() => world.deploy({ ...V2, 'force-new-deployment': false }));
    expect([run.outcome, run.writes]).toEqual(['succeeded', ['events:PutTargets']]);
  });

  test("does not have its input's values shown when AWS quotes them", async () => {
    const world = withJobs();
    world.jobs.addRule('nightly', world.jobs.target('web:1', { Input: '{"token": "Zq81xLm2Vw"}' }));
    world.jobs.failedEntries.push({ ErrorCode: 'Validation', ErrorMessage: 'Bad input Zq81xLm2Vw' });
    expect((await world.deploy(V2)).log).toContain('Bad input ***');
  });
});

test('outlast a conflict, a lost reply and a reply that is not from AWS', async () => {
  const world = withJobs();
  world.jobs.conflicts = 2;
  world.jobs.failedEntries.push({ ErrorCode: 'ConcurrentModificationException' });
  world.sim.gate.inject('events:PutTargets', 'reset', { landed: true });
  world.jobs.failedEntries.push({ ErrorCode: 'ConcurrentModificationException' });
  for (const action of ['ListSchedules', 'UpdateSchedule']) {
    world.sim.gate.inject(`scheduler:${action}`, 'emptyReply');
  }
  expect([(await world.deploy(V2)).outcome, world.jobs.revisions]).toEqual(['succeeded', both('web:2')]);
});

test('need the permissions of only one of the two services', async () => {
  const world = withJobs();
  world.sim.gate.deny('scheduler:ListSchedules');
  const run = await world.deploy(V2);
  expect([run.outcome, world.jobs.revisions.nightly]).toEqual(['succeeded', 'web:2']);
  expect(run.log).toContain('Warning: schedules: scheduler:ListSchedules is denied');
  expect((await world.deploy({ schedules: 'report' })).result.problems[0]).toContain(
    'add scheduler:ListSchedules',
  );
  world.sim.gate.deny('events:ListRuleNamesByTarget');
  expect((await world.deploy(V2)).outcome).toBe('refused');
  expect((await world.run('status', { schedules: '*' })).outcome).toBe('reported');
});

test('work with no service, for a family that only runs on a schedule', async () => {
  const world = withJobs();
  world.sim.taskDefinitions.register(definition('batch'));
  world.jobs.addSchedule('import', 'batch:1');
  const run = await world.deploy({ ...V2, service: '', revision: 'batch' });
  expect(world.jobs.revisions).toEqual({ ...both('web:1'), 'default/import': 'batch:2' });
  expect(run.log).toContain('Succeeded: 1 scheduled task moved, and no service was updated');
});

test('show in status', async () => {
  const world = withJobs();
  await world.deploy({ ...V2, schedules: 'nightly' });
  const run = await world.writesOf(() => world.run('status', { schedules: '*' }));
  expect([run.writes, states(run)]).toEqual([[], { nightly: 'current', 'default/report': 'behind' }]);
  expect(run.summary).toContain('schedule default/report: runs web:1, and the service runs another revision');
});

describe('in a rollback', () => {
  test('go back too, and a second one writes nothing', async () => {
    const world = withJobs();
    await world.deploy(V2);
    await world.run('rollback', { schedules: '*' });
    expect(world.jobs.revisions).toEqual(both('web:1'));
    const again = await world.writesOf(() => world.run('rollback', { schedules: '*' }));
    expect([again.outcome, again.writes]).toEqual(['unchanged', []]);
  });

  test.each([
    ['cancelled', {}],
    ['timed out', { 'wait-for-minutes': 0.1 }],
  ])('that was %s go back when it is run again, as the log says', async (how, inputs) => {
    const world = withJobs({}, { wire: false });
    await world.deploy(V2);
    if (how === 'cancelled') world.after(5, () => world.cancel());
    const { log } = await world.run('rollback', { schedules: '*', ...inputs });
    expect(world.jobs.revisions).toEqual(both('web:2'));
    expect(log).toContain('Run the rollback again: it waits, and moves them.');
    expect(log).not.toContain('A deploy with');
    await world.run('rollback', { schedules: '*' });
    expect([world.jobs.revisions, world.web.fields.taskDefinition]).toEqual([
      both('web:1'),
      expect.stringMatching(/web:1$/),
    ]);
  });

  test('go back with a second one, where the first forgot them', async () => {
    const world = withJobs();
    await world.deploy(V2);
    await world.run('rollback');
    const run = await world.run('rollback', { schedules: '*' });
    expect([run.outcome, world.jobs.revisions]).toEqual(['succeeded', both('web:1')]);
  });

  test('take the pinned copy when a tag has moved, and lose it with the next release', async () => {
    const world = withJobs();
    world.push('latest');
    await world.deploy({ schedules: '*' });
    await world.run('rollback', { schedules: '*' });
    expect(world.jobs.revisions).toEqual(both('web:2'));
    expect(world.registered('web:2').containerDefinitions[0].image).toContain('@sha256:');
    world.push('latest');
    await world.deploy({ schedules: '*' });
    expect(world.registered(world.jobs.revisions.nightly).containerDefinitions[0].image).toBe(
      `${APP}:latest`,
    );
  });

  test("are warned of when ECS's own rollback restores a digest that they cannot name", async () => {
    const world = withJobs();
    world.push('latest');
    await world.deploy({ 'wait-for-service-stability': false });
    await world.pass(14);
    expect((await world.run('rollback', { schedules: '*' })).log).toMatch(
      /Warning: .*"nightly" pulls the tag/,
    );
  });

  test('go back even if the old version then fails verification', async () => {
    const world = withJobs();
    await world.deploy(V2);
    world.sim.site.answer = () => ({ status: 502, body: '' });
    const run = await world.run('rollback', {
      schedules: '*',
      'verify-url': 'http://127.0.0.1/',
      'verify-minutes': 0.1,
    });
    expect([run.outcome, world.jobs.revisions]).toEqual(['failed', both('web:1')]);
  });

  test('are not moved forward', async () => {
    const world = withJobs();
    world.push('v3');
    await world.deploy({ ...V2, schedules: 'nightly' });
    await world.deploy({ image: `${APP}:v3`, schedules: 'nightly' });
    await world.run('rollback', { schedules: '*' });
    expect(world.jobs.revisions).toEqual({ nightly: 'web:2', 'default/report': 'web:1' });
  });
});

test('are paged through and paced, and do not swamp the log or the result', async () => {
  const world = withJobs({}, { wire: false });
  for (let index = 0; index < 300; index++) {
    world.jobs.addRule(`rule-${index}`, 'web:1');
    world.jobs.addSchedule(`schedule-${index}`, 'web:1');
  }
  const run = await world.deploy(V2);
  expect(new Set(Object.values(world.jobs.revisions))).toEqual(new Set(['web:2']));
  expect(world.sim.calls.filter(({ error }) => error)).toEqual([]);
  expect(run.log).toMatch(/and 582 more scheduled tasks$/);
  expect(run.outputs.result.length).toBeLessThan(100_000);
});
