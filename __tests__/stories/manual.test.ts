import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { split } from 'shlex';
import { parse } from 'yaml';
import { parseInputs } from '../../src/options/parse.js';
import { parseFlags } from '../../src/terminal/flags.js';
import { policyFor } from '../../src/terminal/policy/policy.js';
import { terminalPrinter } from '../../src/terminal/printer.js';
import { blocksOf } from '../support/examples.js';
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
  return world.deploy(stepInputs(yaml, { ...defaults, ...given }));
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

test.each(['status', 'rollback', 'restart', 'wait', 'continue'])(
  'with "schedules", the form can %s',
  async (operation) => {
    const world = new World({ wire: false });
    world.service('web');
    const yaml = blocksOf(ON_CALL, 'yaml')[0].code.replace('# schedules:', 'schedules:');
    expect((await press(world, { operation }, yaml)).result.problems.join()).not.toContain('schedules');
  },
);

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
