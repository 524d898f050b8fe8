import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { split } from 'shlex';
import { parse } from 'yaml';
import { parseInputs } from '../../src/options/parse.js';
import { parseFlags } from '../../src/terminal/flags.js';
import { policyFor } from '../../src/terminal/policy/policy.js';
import { terminalPrinter } from '../../src/terminal/printer.js';
import { blocksOf } from '../support/examples.js';
import { offered } from '../support/releases.js';
import { APP, container } from '../support/samples.js';
import { World } from '../support/world.js';

const [FIRST_DEPLOY, ON_CALL] = ['docs/first-deploy.md', 'docs/on-call.md'];
const SHA = '4f2c9a1e7b3d5c8f0a6e2d4b9c1f7a3e5d8b0c6f';

/** The last step's inputs. The expressions of these pages mean the same in JavaScript. */
function stepInputs(yaml, inputs = {}) {
  const [{ steps }] = Object.values(parse(yaml).jobs);
  const evaluate = (_whole, expression) =>
    new Function('inputs', 'github', `return ${expression.replace(/inputs\.([\w-]+)/g, 'inputs["$1"]')}`)(
      inputs,
      { sha: SHA },
    );
  return Object.fromEntries(
    Object.entries(steps.at(-1).with).map(([name, value]) => [
      name,
      String(value).replace(/\$\{\{ (.*?) \}\}/g, evaluate),
    ]),
  );
}

function press(world, given, yaml = blocksOf(ON_CALL, 'yaml')[0].code) {
  const fields = Object.entries(parse(yaml).on.workflow_dispatch.inputs);
  const defaults = Object.fromEntries(fields.map(([name, field]) => [name, field.default ?? '']));
  return world.deploy(stepInputs(yaml, { ...defaults, ...given }), { workflow: { isManual: true } });
}

/** An existing service, and a role with the policy that the page's command prints. */
async function newUser() {
  const world = new World({ wire: false });
  world.push('v1');
  world.web = world.service('web', {
    definition: { containerDefinitions: [container('app', { image: `${APP}:v1` })] },
  });
  const { code } = blocksOf(FIRST_DEPLOY, 'sh')[0];
  const [, flags] = /ecs-rollout (--print-iam-policy[^]*?) > /.exec(code);
  const { taskRoleArn = null, executionRoleArn } = world.registered('web');
  const words = split(flags.replaceAll('\\\n', '')).map((word) =>
    word === '$roles' ? JSON.stringify({ taskRoleArn, executionRoleArn }) : word,
  );
  const { request } = await parseInputs(parseFlags(words).raw, async () => undefined);
  world.sim.gate.policy = policyFor(request);
  return world;
}

test('the first deploy goes as its page says, within its role', async () => {
  const world = await newUser();
  world.push(SHA);
  const inputs = stepInputs(blocksOf(FIRST_DEPLOY, 'yaml')[0].code);
  expect((await world.deploy(inputs)).result.headline).toBe('Dry run: this would make 1 change to web');
  const { result } = await world.deploy({ ...inputs, 'dry-run': '' });
  expect(readFileSync(FIRST_DEPLOY, 'utf8').replaceAll('\n', ' ')).toContain(`"${result.headline}"`);
  expect([result.notes, world.sim.gate.refused]).toEqual([[], []]);
});

test('the on-call form takes the advice that a run prints, within that role', async () => {
  const world = await newUser();
  world.push('v2', { fails: 'crash' });
  const { summary } = await world.deploy({ 'image-tag': 'v2' });
  const [, operation, id] = /operation: (\w+), release-id: '(.*?)'/.exec(summary);
  const outcomes = [];
  for (const given of [
    { 'dry-run': true },
    { operation, 'release-id': id, 'dry-run': true },
    { operation, 'release-id': id },
    { operation: 'rollback' },
    { operation: 'restart', 'skip-checks': 'image', 'wait-for-minutes': 60 },
    { operation: 'restart', revision: 'web:1', image: `app=${APP}:v1` },
    { operation: 'wait' },
  ]) {
    outcomes.push((await press(world, given)).outcome);
  }
  expect(outcomes).toEqual([
    'reported',
    'planned',
    'succeeded',
    'unchanged',
    'succeeded',
    'succeeded',
    'succeeded',
  ]);
  expect(world.sim.gate.refused).toEqual([]);
});

const CHOICES = parse(blocksOf(ON_CALL, 'yaml')[0].code).on.workflow_dispatch.inputs.operation.options;

describe.each([
  [
    'a good release',
    undefined,
    { status: 'reported', rollback: 'v1', restart: 'v2', redeploy: 'pushed', wait: 'v2', continue: 'v2' },
  ],
  [
    'a failed release',
    'crash',
    {
      status: 'reported',
      rollback: 'v1',
      restart: 'v1',
      redeploy: 'pushed',
      wait: 'failed',
      continue: 'failed',
    },
  ],
])('after %s of :latest, the form', (_case, fails, ends) => {
  test.each(CHOICES)('can %s, within that role', async (operation) => {
    const world = await newUser();
    const digests = { v1: world.push('latest') };
    await world.deploy({ 'image-tag': 'latest' });
    digests.v2 = world.push('latest', { fails });
    await world.deploy();
    await world.pass(60);
    digests.pushed = world.push('latest');
    const { outcome } = await press(world, { operation });
    const serving = Object.keys(digests).filter((name) =>
      world.web.tasks.some((task) => task.healthy && task.digests.app === digests[name]),
    );
    expect([outcome === 'succeeded' ? serving.join() : outcome, world.sim.gate.refused]).toEqual([
      ends[operation],
      [],
    ]);
  });
});

test('the form takes a tag to return to, and the answer to a question', async () => {
  const world = await newUser();
  for (const tag of ['v2', 'v3', 'v2']) {
    if (!world.sim.registry.resolve(`${APP}:${tag}`)) world.push(tag);
    await world.deploy({ 'image-tag': tag });
  }
  const { problems } = (await press(world, { operation: 'rollback' })).result;
  const answered = await press(world, { operation: 'rollback', ...offered(problems.at(-1)) });
  const byTag = await press(world, { operation: 'rollback', 'image-tag': 'v1' });
  expect([answered, byTag].map(({ result }) => result.headline)).toEqual([
    'Succeeded: web is back on image v3',
    'Succeeded: web is back on image v1',
  ]);
});

test("the README's button redeploys, within that role", async () => {
  const { code } = blocksOf('README.md', 'yaml').find(({ heading }) => heading === 'A redeploy button');
  expect((await press(await newUser(), {}, code)).result.headline).toBe(
    'Succeeded: web is live with the same image as before',
  );
});

test("the role trusts the on-call form's branch, and an approval's environment", () => {
  const { Condition } = JSON.parse(blocksOf(FIRST_DEPLOY, 'json')[0].code).Statement[0];
  expect(Condition.StringEquals['token.actions.githubusercontent.com:sub']).toEqual(
    expect.arrayContaining(['repo:acme/shop:ref:refs/heads/main', 'repo:acme/shop:environment:production']),
  );
});

test.each(CHOICES)('with "schedules", the form can %s', async (operation) => {
  const world = new World({ wire: false });
  world.service('web');
  const yaml = blocksOf(ON_CALL, 'yaml')[0].code.replace('# schedules:', 'schedules:');
  expect((await press(world, { operation }, yaml)).result.problems.join()).not.toContain('schedules');
});

test("the on-call page's status is what the command prints", async () => {
  const world = await newUser();
  await world.pass(86_400);
  world.push('v2');
  await world.deploy({ 'image-tag': 'v2' });
  await world.pass(5 * 3600);
  world.push('v3', { fails: 'crash' });
  await world.deploy({ 'image-tag': 'v3' });
  await world.pass(240);
  let printed = '';
  await world.deploy({ operation: 'status' }, { printer: terminalPrinter((text) => (printed += text)) });
  const withoutIds = (text) => text.replace(/\d{19}|(?<=such as )\w+|https:\S+/g, 'ID');
  expect(withoutIds(blocksOf(ON_CALL, 'text')[0].code)).toBe(withoutIds(printed));
});
