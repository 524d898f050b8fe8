import { describe, expect, test } from '@jest/globals';
import { OPTION_NAMES, optionNamed } from '../../src/options/table.js';
import { parse } from '../support/parsing.js';
import { APP, container, definition } from '../support/samples.js';
import { worldWith } from '../support/world.js';

const SECRET = 'arn:aws:secretsmanager:eu-west-1:111122223333:secret:db-AbCdEf';
const URL = 'http://127.0.0.1/version';
const withApp = (fields) => definition('web', { containerDefinitions: [container('app', fields)] });

async function deploy(inputs, file) {
  const world = worldWith({}, { wire: false });
  world.files.task = file;
  const run = await world.writesOf(() =>
    world.deploy({ ...(file && { 'task-definition': 'task' }), ...inputs }),
  );
  const warnings = run.result.notes.flatMap(({ level, text }) => (level === 'warning' ? text : []));
  const [app] = world.registered(world.web.fields.taskDefinition).containerDefinitions;
  return { ...run, warnings, app, problems: run.result.problems };
}

describe("an input's name", () => {
  test.each(['dryrun', 'dryRun', 'DRY_RUN'])(
    '%s is dry-run, whose default the runner fills in',
    async (name) => {
      const { outcome, writes, warnings } = await deploy({ 'dry-run': false, [name]: true });
      expect([outcome, writes, warnings]).toEqual(['planned', [], []]);
    },
  );

  test('is never that of another with the hyphens left out', () => {
    expect(OPTION_NAMES.map((name) => optionNamed(name.replaceAll('-', '')))).toEqual(OPTION_NAMES);
  });

  test('that is nearly right is refused, and any other is passed over', async () => {
    const run = await deploy({ 'dry-rum': true, 'run-task-comand': 'migrate', unrelated: 'x' });
    expect([run.writes, ...run.problems]).toEqual([
      [],
      '"dry-rum" is not an input. Did you mean "dry-run"?',
      '"run-task-comand" is not an input. Did you mean "run-task-command"?',
    ]);
    expect((await deploy({ service: '', services: 'web' })).problems).toContainEqual(
      expect.stringContaining('Did you mean "service"?'),
    );
  });
});

describe('what has no effect gets one warning', () => {
  test.each(
    [
      [{ 'run-task': true, 'run-task-command': '' }, "runs its container's own command"],
      [{ operation: 'run-task', 'run-task-command': ' ' }, "runs its container's own command"],
      [{ 'run-task-command': '' }, 'no one-off task runs'],
      [{ 'verify-url': URL, 'verify-text': '' }, 'any 2xx answer'],
      [{ operation: 'wait', 'verify-url': URL, 'verify-text': '' }, 'any 2xx answer'],
      [
        { 'per-service': { web: { 'verify-url': URL } }, 'verify-text': '' },
        'per-service: web: "verify-text"',
      ],
      [{ 'verify-url': '', 'verify-text': '' }, 'the release is not verified'],
      [{ 'environment-variables': 'A="1"\nB<<END\n"2"\nEND' }, 'quotes on line 1 are part of the value'],
      [{ 'environment-variables': 'A=1\rA=2' }, 'line 2 sets "A" again'],
      [{ 'environment-variables': 'A=1\nA=2' }, 'line 2 sets "A" again'],
      [
        {
          'task-definition-overrides':
            'containerDefinitions:\n- name: app\n  environment:\n  - name: A\n    value: #fff',
        },
        '"#" starts a comment',
      ],
      [
        { placeholders: 'TAG=latest\nSTAEG=prod' },
        'no file holds "STAEG"',
        withApp({ image: `${APP}:$TAG` }),
      ],
      [
        {},
        'Did you mean "requiresCompatibilities"',
        definition('web', { requiresCompatibilities: undefined, compatibilities: ['FARGATE'] }),
      ],
    ].map(([inputs, warning, file]) => ({ inputs, warning, file })),
  )('$inputs', async ({ inputs, warning, file }) => {
    expect((await deploy({ ...inputs, 'dry-run': true }, file)).warnings).toEqual([
      expect.stringContaining(warning),
    ]);
  });

  test.each([
    { 'run-task-command': 'none', 'verify-url': URL, 'verify-text': '(none)' },
    { 'run-task': false, 'run-task-command': '', 'verify-url': 'none' },
  ])('and %j gets none', async (inputs) => {
    expect(await deploy(inputs)).toMatchObject({ warnings: [], writes: ['ecs:UpdateService'] });
  });
});

describe('a value in per-service', () => {
  const own = (text) => ({ 'per-service': `web:\n  ${text.replaceAll('\n', '\n  ')}` });

  test.each([
    [
      'environment-variables:\n  CFG: {"a": "hunter2"}',
      'line 3: YAML does not read the value of "CFG" as text',
    ],
    [
      'environment-variables:\n  HOSTS: [hunter2, b]',
      'line 3: YAML does not read the value of "HOSTS" as text',
    ],
    ['environment-variables:\n  COLOR: #hunter2', 'line 3: YAML does not read the value of "COLOR" as text'],
    ['environment-variables:\n  - name: A\n    value: hunter2', 'line 3: an entry of the list is not text'],
    ['environment-variables:\n  - A=hunter2: b', 'line 3: an entry of the list is not text'],
    ['environment-variables:\n  A=hunter2: b', 'line 3: a key is not a name'],
    ['secrets:\n  - { name: A, valueFrom: /hunter2 }', 'line 3: an entry of the list is not text'],
    ['codedeploy-deployment-description: {"status": "hunter2"}', 'line 2: YAML reads this as a map'],
  ])('%j is refused', async (text, message) => {
    const { problems, writes, log } = await deploy(own(text));
    expect([problems, writes]).toEqual([[expect.stringContaining(message)], []]);
    expect(log).not.toContain('hunter2');
  });

  test.each([
    `environment-variables:\n  CFG: '{"a": "b"}'\n  N: null`,
    `environment-variables:\n  - 'CFG={"a": "b"}'\n  - N=null`,
    'environment-variables: |\n  CFG={"a": "b"}\n  N=null',
  ])('%j does what the shared input does', async (text) => {
    const shared = await deploy({ 'environment-variables': 'CFG={"a": "b"}\nN=null' });
    expect(shared.app.environment).toContainEqual({ name: 'CFG', value: '{"a": "b"}' });
    expect((await deploy(own(text))).app).toEqual(shared.app);
  });

  test('for 2,000 services that "service" does not name is one problem', async () => {
    const entries = Array.from({ length: 2000 }, (_, index) => `svc-${index}: { desired-count: 1 }`);
    expect((await parse({ 'per-service': entries.join('\n') })).problems).toEqual([
      expect.stringMatching(/does not name "svc-0", .* or "svc-9", nor 1990 more/),
    ]);
  });
});

describe("a secret's ARN with a JSON key", () => {
  const everywhere = (valueFrom) => {
    const secrets = [{ name: 'A', valueFrom }];
    return Promise.all([
      deploy({ secrets: `A=${valueFrom}` }),
      deploy({ 'task-definition-overrides': { containerDefinitions: [{ name: 'app', secrets }] } }),
      deploy({}, withApp({ secrets })),
    ]);
  };

  test.each([':password', ':password:', ':password:::'])('that ends in %s is refused', async (end) => {
    for (const { problems, writes } of await everywhere(SECRET + end)) {
      expect([problems, writes]).toEqual([[expect.stringContaining('end the ARN in ":key::"')], []]);
    }
  });

  test.each(['', ':password::', '::AWSPREVIOUS:'])('that ends in %j is deployed', async (end) => {
    for (const { app } of await everywhere(SECRET + end)) expect(app.secrets[0].valueFrom).toBe(SECRET + end);
  });
});

test('a file that is wrapped by hand loses no role', async () => {
  const { problems, writes } = await deploy({}, { task_definition: { ...withApp(), task_iam_role: 'shop' } });
  expect([problems, writes]).toEqual([[expect.stringContaining('"task_iam_role" is not a known key')], []]);
});

describe('a template that "placeholders" cannot fill', () => {
  const ADVICE = 'render the file first, or write ${NAME} in its place and fill that with "placeholders"';

  test.each(['{{ must_env `TAG` }}', '${TAG:-latest}', '${{ env.TAG }}', '<your tag>'])(
    '%s gets advice that works',
    async (token) => {
      const inputs = { placeholders: 'TAG=latest' };
      const fields = (text) => [{ image: `${APP}:${text}` }, { stopTimeout: text }];
      for (const app of fields(token)) {
        expect((await deploy(inputs, withApp(app))).problems).toEqual([expect.stringContaining(ADVICE)]);
      }
      expect((await deploy(inputs, withApp(fields('${TAG}')[0]))).outcome).toBe('succeeded');
    },
  );

  test.each([
    { environment: [{ name: 'A', value: '{{ must_env `A` }}' }] },
    { dockerLabels: { stage: '{{ env `STAGE` `hunter2` }}' } },
  ])('in free text gets it in a warning (%#)', async (app) => {
    const { warnings, log } = await deploy({ 'dry-run': true }, withApp(app));
    expect(warnings).toEqual([expect.stringContaining(ADVICE)]);
    expect(log).not.toContain('hunter2');
  });

  test('in an input is not sent there, since only files are filled', async () => {
    expect((await deploy({ 'service-overrides': 'desiredCount: ${COUNT}' })).problems).toEqual([
      'service-overrides, line 1: desiredCount must be a whole number.',
    ]);
  });
});
