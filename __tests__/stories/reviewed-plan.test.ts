import { describe, expect, test } from '@jest/globals';
import { APP, container, definition, NETWORK } from '../support/samples.js';
import { World, worldWith } from '../support/world.js';

const RELEASE = {
  service: 'web, worker',
  revision: 'latest',
  image: `${APP}:v2`,
  'environment-variables': 'A=first-value\nB=second-value',
  'desired-count': 4,
  'run-task-command': 'migrate --token Zq81xLm2Vw',
  schedules: '*',
};

function shop() {
  const world = worldWith({}, { wire: false });
  world.service('worker');
  world.sim.schedules.addRule('nightly', 'web:1');
  world.push('v2');
  world.planId = async (inputs) =>
    (await world.deploy({ ...RELEASE, 'dry-run': true, ...inputs })).outputs['plan-id'];
  return world;
}
const network = (subnets) => ({
  'service-overrides': { networkConfiguration: { awsvpcConfiguration: { subnets } } },
});

describe('plan-id', () => {
  test.each([
    ['the order of variables', { 'environment-variables': 'B=second-value\nA=first-value' }],
    [
      'the order of services',
      { service: 'worker, web', 'run-task-command': '' },
      undefined,
      { 'run-task-command': '' },
    ],
    ['the order of subnets', network(['subnet-2', 'subnet-1']), undefined, network(['subnet-1', 'subnet-2'])],
    ['dry-run', { 'dry-run': false }],
    [
      'the wait',
      { 'wait-until': 'serving', 'wait-for-minutes': 5, 'rollback-on': 'failure', 'max-parallel': 1 },
    ],
    ['time', {}, (world) => world.pass(3600)],
    ['a count that auto scaling moved', {}, ({ web }) => (web.fields.desiredCount = 7)],
    ['a count that reached the one asked for', {}, ({ web }) => (web.fields.desiredCount = 4)],
    ['a restart', {}, async (world) => world.deploy()],
  ])('does not depend on %s', async (_title, inputs, meanwhile = undefined, first = {}) => {
    const world = shop();
    const before = await world.planId(first);
    await meanwhile?.(world);
    expect(before).toMatch(/^[0-9a-f]{20}-[0-9a-f]{12}$/);
    expect(await world.planId(inputs)).toBe(before);
  });

  test.each([
    ['a value that the plan hides', { 'environment-variables': 'A=other-value\nB=second-value' }],
    ['the count', { 'desired-count': 5 }],
    ['a setting', network(['subnet-1'])],
    ["the task's command", { 'run-task-command': 'migrate --all' }],
    ['the services', { service: 'web' }],
    ['a pushed tag', {}, (world) => world.push('v2')],
    [
      'a revision that was registered',
      {},
      ({ sim }) => sim.taskDefinitions.register(definition('worker', { memory: '1024' })),
    ],
    ["someone's release", {}, (world) => world.deploy({ image: `${APP}:v2` })],
    ['a new schedule', {}, ({ sim }) => sim.schedules.addSchedule('report', 'worker:1')],
  ])(
    'covers %s, and a run that expects the old one writes nothing',
    async (_title, inputs, meanwhile = undefined) => {
      const world = shop();
      const reviewed = await world.planId();
      await meanwhile?.(world);
      const run = await world.writesOf(() =>
        world.deploy({ ...RELEASE, ...inputs, 'expect-plan': reviewed }),
      );
      expect([run.outcome, run.writes]).toEqual(['refused', []]);
      expect(run.log).toMatch(/^Plan: /m);
      expect(run.result.problems).toEqual([
        expect.stringContaining(`plan is ${run.outputs['plan-id']}, not ${reviewed}.`),
      ]);
    },
  );

  test("covers the value that a setting starts from, and an AppSpec's hooks", async () => {
    const world = shop();
    const before = await world.planId(network(['subnet-1']));
    world.web.fields.networkConfiguration = {
      awsvpcConfiguration: { ...NETWORK.awsvpcConfiguration, subnets: ['x'] },
    };
    expect(await world.planId({ ...network(['subnet-1']) })).not.toBe(before);

    const other = worldWith({ codeDeploy: {} }, { wire: false });
    const withHook = async (name) => {
      const Properties = {
        TaskDefinition: 'x',
        LoadBalancerInfo: { ContainerName: 'app', ContainerPort: 3000 },
      };
      const Resources = [{ TargetService: { Type: 'AWS::ECS::Service', Properties } }];
      other.files['appspec.yaml'] = { version: '0.0', Resources, Hooks: [{ BeforeInstall: name }] };
      return (await other.deploy({ 'dry-run': true })).outputs['plan-id'];
    };
    expect(await withHook('one')).not.toBe(await withHook('two'));
  });
});

describe('expect-plan', () => {
  test('applies the plan once, and again after a failed migration', async () => {
    const world = shop();
    const apply = { ...RELEASE, 'expect-plan': await world.planId() };
    world.sim.oneOff.exitCode = 1;
    expect((await world.deploy(apply)).outcome).toBe('failed');
    world.sim.oneOff = {};
    expect((await world.deploy(apply)).outcome).toBe('succeeded');
    expect((await world.deploy(apply)).outcome).toBe('refused');
  });

  test('stops before the rollout when someone deploys during the migration', async () => {
    const world = shop();
    const reviewed = await world.planId();
    world.sim.oneOff.runsMs = 200_000;
    world.after(60, () => world.sim.compete('web', { taskDefinition: 'worker:1' }));
    const run = await world.writesOf(() => world.deploy({ ...RELEASE, 'expect-plan': reviewed }));
    expect([run.outcome, run.writes.at(-1)]).toEqual(['failed', 'ecs:RunTask']);
  });

  test('is refused when it comes out empty, with advice that works', async () => {
    const world = shop();
    const { log, outcome } = await world.deploy({ 'expect-plan': '' });
    expect([outcome, log]).toEqual(['refused', expect.stringContaining("|| 'none'")]);
    expect((await world.deploy({ 'expect-plan': 'none' })).log).not.toContain('Warning');
  });

  test('takes a plan that was made before its image was pushed', async () => {
    const world = shop();
    const image = `${APP}:v3`;
    const reviewed = await world.planId({ image, 'skip-checks': 'image' });
    world.push('v3');
    const apply = (inputs) => world.deploy({ ...RELEASE, image, 'expect-plan': reviewed, ...inputs });
    expect((await apply({ image: RELEASE.image })).outcome).toBe('refused');
    expect((await apply()).outcome).toBe('succeeded');
  });

  test('refuses when the reviewed digests cannot be confirmed', async () => {
    const world = shop();
    const reviewed = await world.planId();
    world.sim.gate.deny('ecr:BatchGetImage');
    const { result } = await world.deploy({ ...RELEASE, 'expect-plan': reviewed });
    expect(result.problems).toEqual([expect.stringContaining('which takes ecr:BatchGetImage')]);
  });

  test('binds a rollback to its target', async () => {
    const world = shop();
    await world.deploy({ image: `${APP}:v2` });
    const plan = async () => (await world.run('rollback', { 'dry-run': true })).outputs['plan-id'];
    const reviewed = await plan();
    world.push('v2');
    await world.deploy();
    expect((await world.run('rollback', { 'expect-plan': reviewed })).outcome).toBe('refused');
    expect((await world.run('rollback', { 'expect-plan': await plan() })).outcome).toBe('succeeded');
  });
});

describe('the plan output and the comment', () => {
  test('have the changes and the id, and no value or command', async () => {
    const { outputs, comment } = await shop().deploy({ ...RELEASE, 'dry-run': true });
    for (const text of [outputs.plan, comment]) {
      expect(text).toContain('+ containerDefinitions[app].environment[A]');
      expect(text).toContain(`Plan id: \`${outputs['plan-id']}\``);
      expect(text).not.toMatch(/first-value|Zq81xLm2Vw/);
    }
    expect(comment).not.toContain('111122223333');
    const dated = await shop().deploy({ image: `${APP}:202612260812`, 'dry-run': true });
    expect(dated.comment).toContain(
      '+ containerDefinitions[app].image: ACCOUNT.dkr.ecr.eu-west-1.amazonaws.com/shop:202612260812',
    );
  });

  test("leave out a failed container's log", async () => {
    const world = shop();
    world.push('v2', { fails: 'crash', log: ['A is first-value'] });
    const { comment, summary } = await world.deploy({ ...RELEASE, 'run-task-command': '' });
    expect([summary.includes('first-value'), comment.includes('first-value')]).toEqual([true, false]);
    expect(comment).toContain('did not deploy, because a container exited');
  });

  test("mention nobody, and fit GitHub's limit", async () => {
    const world = new World({ wire: false });
    const environment = Array.from({ length: 60 }, (_, index) => ({
      name: `@team/all-${index} \`\`\` #1`,
      value: 'x',
    }));
    const names = Array.from(
      { length: 60 },
      (_, index) => world.service(`svc-${index}`, { desiredCount: index }).name,
    );
    const { comment } = await world.deploy({
      service: names.join(),
      'desired-count': 61,
      'task-definition-overrides': { containerDefinitions: [container('app', { environment })] },
      'dry-run': true,
    });
    expect(comment.length).toBeLessThan(65_000);
    expect(comment).toMatch(/@team[^]*more lines in the step's log/);
    expect(comment.replace(/^(`{3,})\w*\n[^]*?\n\1$/gm, '')).not.toMatch(/@|&#64;|#1/);
  });
});
