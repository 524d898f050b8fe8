import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { OPTION_NAMES } from '../../src/options/table.js';
import { parseFlags } from '../../src/terminal/flags.js';
import { fixture, parse } from '../support/parsing.js';

describe('values', () => {
  test('an empty input takes its default', async () => {
    const empty = Object.fromEntries(OPTION_NAMES.map((name) => [name, ' ']));
    expect((await parse({ ...empty, service: 'web' }, {}, { isManual: true })).request).toMatchObject({
      cluster: 'default',
      revision: 'running',
      force: true,
      wait: { enabled: true, timeoutMs: 1_800_000 },
      dryRun: false,
      rollbackOn: [],
      settings: {},
      task: undefined,
    });
  });

  test.each([
    ['TRUE Yes on 1', true],
    ['False NO Off 0', false],
  ])('%s', async (words, value) => {
    for (const word of words.split(' ')) {
      expect((await parse({ 'dry-run': word })).request.dryRun).toBe(value);
    }
  });

  test('a list takes commas and lines, and counts repeats once', async () => {
    expect((await parse({ service: ' web,\r\n worker ,, web\n' })).request.services).toEqual([
      'web',
      'worker',
    ]);
  });

  test.each([
    ['rake "a b" \'c\' d\\ e', ['rake', 'a b', 'c', 'd e']],
    ['sh -c "a && b" \\\n  --x', ['sh', '-c', 'a && b', '--x']],
    ['["a", "", 2]', ['a', '', '2']],
    ['[ -f x ]', ['[', '-f', 'x', ']']],
  ])('the command %s', async (text, words) => {
    expect((await parse({ 'run-task-command': text })).request.task.command.words).toEqual(words);
  });

  test('run-task: false switches the task off, whatever else describes it', async () => {
    expect(
      (await parse({ 'run-task': 'false', 'run-task-subnets': 'subnet-1' })).request.task,
    ).toBeUndefined();
  });
});

describe('problems name the input', () => {
  test.each([
    ['dry-run', 'ture', 'not a boolean'],
    ['desired-count', '3x', 'whole number'],
    ['desired-count', '-1', 'whole number'],
    ['wait-for-minutes', '0', 'above 0'],
    ['service', 'web worker', 'Separate names with commas'],
    ['aws-region', 'Ireland', 'such as eu-west-1'],
    ['rollback-on', 'failure, always', '"always" is not one of'],
    ['skip-checks', 'everything', '"image"'],
    ['image', 'registry/app:', 'empty or unfilled'],
    ['image', 'a:1, b:2', 'container=image'],
    ['runtime-platform', 'arm64', 'OS/ARCH'],
    ['environment-variables', 'A=1\nhunter2', 'line 2 is not NAME=value'],
    ['environment-variables', 'A<<END\nhunter2', 'never ends'],
    ['secrets', 'A=', 'has no value'],
    ['run-task-command', 'migrate && seed', 'needs a shell'],
    ['run-task-command', 'echo start; migrate', '";" needs a shell'],
    ['run-task-command', 'migrate 2>&1', '">&" needs a shell'],
    ['run-task-command', 'migrate\nseed\n', 'a second line needs a shell'],
    ['environment-variables', 'KEY=abc\nU0VDhunter2UkVU==', 'line 2 is not NAME=value'],
    ['service-overrides', 'loadBalancers: ', 'loadBalancers has no value'],
    ['task-definition-overrides', 'taskRoleArn:\nmemory: 512', 'write null to remove it'],
    ['run-task-command', 'echo "x', 'quote is not closed'],
    ['placement-strategy', 'type=sprad', 'one of binpack, random, spread'],
    [
      'placement-strategy',
      'type=random\ntype=spread,feild=host',
      'line 2: "feild" in [1] is not a known key. Did you mean "field"',
    ],
    ['capacity-provider-strategy', '[{weight: 1}]', 'lacks "capacityProvider"'],
    ['service-overrides', 'runtime_platform: {cpuArchitecture: ARM64}', 'belongs on the task definition'],
    ['service-overrides', 'subnets: [a]', 'belongs at networkConfiguration.awsvpcConfiguration.subnets'],
    ['service-overrides', 'launchType: EC2', 'a deployment cannot change it'],
    ['service-overrides', 'taskDefinition: web:3', 'Use the input "revision"'],
    ['task-definition-overrides', 'networkConfiguration: {a: 1}', 'Give it in "service-overrides"'],
    ['task-definition', 'web:41', 'use "revision: web:41"'],
    ['task-definition', '{"family": "x"}', 'give the path of a file'],
    ['container-name', 'app', 'has no effect'],
    ['placeholders', 'A=1', 'has no effect'],
    ['run-task-subnets', 'subnet-1', 'has no effect'],
    ['environment-url', 'https://shop.example', 'has no effect'],
    ['service-managed-ebs-volume-name', 'data', 'has no effect'],
  ])('%s: %j', async (input, value, message) => {
    const { problems } = await parse({ [input]: value });
    expect(problems).toEqual([expect.stringContaining(message)]);
    expect(problems[0]).toMatch(new RegExp(`^${input}[:,]`));
    expect(problems[0]).not.toContain('hunter2');
  });

  test.each([
    [{ service: '' }, /^service: name a service/],
    [{ service: '', revision: 'web', 'desired-count': '2' }, /^desired-count: .*without "service"/],
    [{ service: '', revision: 'latest' }, /^revision: .*relative to a service/],
    [
      { revision: '3', 'task-definition': 'arn:aws:ecs:eu-west-1:111122223333:task-definition/web:4' },
      /^revision: .*Keep one/,
    ],
    [{ 'wait-for-service-stability': 'false', 'rollback-on': 'failure' }, /^rollback-on: .*no effect/],
    [{ 'desired-count': '2', 'service-overrides': 'desiredCount: 3' }, /also set by "desired-count"/],
    [{ 'environment-variables': 'A=1', 'remove-variables': 'A' }, /^remove-variables: "A" is also being set/],
    [
      { cluster: 'prod', service: 'arn:aws:ecs:eu-west-1:111122223333:service/test/web' },
      /clusters "prod" and "test"/,
    ],
  ])('%j', async (inputs, message) => {
    expect((await parse(inputs)).problems).toEqual([expect.stringMatching(message)]);
  });

  test("all at once, the file's too", async () => {
    const inputs = {
      'dry-run': 'maybe',
      'desired-count': 'two',
      'run-task-tags': '[]',
      'task-definition': 'task.yml',
    };
    const { problems } = await parse(inputs, {
      'task.yml': 'famly: x\ncontainerDefinitions: [{name: a, image: <IMAGE>}]',
    });
    expect(problems.map((problem) => problem.split(':')[0])).toEqual([
      'desired-count',
      'dry-run',
      'run-task-tags',
      'task-definition',
      'task-definition',
    ]);
  });
});

describe('flags', () => {
  test('take a value after a space or an equals sign, repeat, and negate', () => {
    const args =
      '--service web --service=worker --dry-run --no-force-new-deployment --run-task off --environment-variables A=1 --environment-variables=B=--2 --run-task-assign-public-ip ENABLED --json';
    expect(parseFlags(args.split(' '))).toEqual({
      raw: {
        service: 'web\nworker',
        'dry-run': 'true',
        'force-new-deployment': 'false',
        'run-task': 'off',
        'environment-variables': 'A=1\nB=--2',
        'run-task-assign-public-IP': 'ENABLED',
      },
      switches: new Set(['json']),
      problems: [],
    });
  });

  test.each([
    ['--servce web', 'Did you mean --service'],
    ['--abort', 'no such flag. See --help'],
    ['--rollback', 'An operation has no dashes: ecs-rollout rollback'],
    ['rolback', 'Did you mean rollback?'],
    ['--cluster --dry-run', '--cluster: this needs a value'],
    ['--cluster a --cluster b', 'given twice'],
    ['--service web worker', 'Argument 3 is left over'],
    ['--github-environment prod', 'only in the GitHub Action'],
  ])('%s is refused', (args, message) => {
    expect(parseFlags(args.split(' ')).problems).toEqual([expect.stringContaining(message)]);
  });
});

describe('whatever is typed gives a request or a refusal, never a crash', () => {
  const PIECES = [
    '{',
    '}',
    '[',
    ']',
    ':',
    ': ',
    ',',
    '"',
    "'",
    '\n',
    '\r',
    '\t',
    '  ',
    '- ',
    '#',
    '//',
    '&a ',
    '*a',
    '<<',
    '=',
    '!',
    '|',
    '\\',
    '${A}',
    '{{A}}',
    'null',
    '~',
    '0',
    '1e999',
    '__proto__',
    'constructor',
    'name',
    'value',
    'containerDefinitions',
    'type',
    '\u0000',
    '\ud800',
    '---',
  ];
  const noise = fc
    .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ maxLength: 3 })), { maxLength: 12 })
    .map((parts) => parts.join(''));
  const settles = ({ request, problems }) => expect(request ?? problems[0]).toBeTruthy();

  test('inputs', () =>
    fc.assert(
      fc.asyncProperty(
        fc.dictionary(fc.constantFrom(...OPTION_NAMES), fc.oneof(noise, fc.json()), { maxKeys: 6 }),
        async (inputs) => settles(await parse(inputs)),
      ),
      { seed: 1, numRuns: 1500 },
    ));

  test('flags', () =>
    fc.assert(
      fc.property(
        fc.array(
          fc.oneof(
            noise,
            noise.map((text) => `--${text}`),
            fc.constantFrom('--service', '--', '-', '-xh'),
          ),
        ),
        (args) => {
          expect(parseFlags(args).problems).toBeInstanceOf(Array);
        },
      ),
      { seed: 2, numRuns: 500 },
    ));

  test('files', () => {
    const yaml = fixture('task-definition.yaml');
    const samples = [
      yaml,
      JSON.stringify(
        { containerDefinitions: [{ name: 'a', image: 'b', environment: [{ name: 'c', value: 'd' }] }] },
        null,
        1,
      ),
    ];
    const damaged = fc
      .tuple(fc.constantFrom(...samples), fc.nat(800), fc.nat(20), noise)
      .map(([text, at, length, insert]) => text.slice(0, at) + insert + text.slice(at + length));
    const content = fc.oneof({ arbitrary: damaged, weight: 5 }, noise, fc.json(), fc.uint8Array());
    return fc.assert(
      fc.asyncProperty(
        content,
        fc.constantFrom('task-definition', 'codedeploy-appspec'),
        async (file, input) => settles(await parse({ [input]: 'file', placeholders: 'A=1' }, { file })),
      ),
      { seed: 3, numRuns: 2500 },
    );
  });
});

describe('image follows the grammar of references', () => {
  const digest = `sha256:${'ab12'.repeat(16)}`;

  test.each([
    'nginx',
    'cafe',
    'localhost:5000/envoy',
    `repo:tag@${digest}`,
    `Registry.Example:443/a__b/c--d.e@${digest}`,
    '[2001:db8::1]:5000/app:V1_rc.2',
    'shop:4f2c9a1e',
  ])('%s is an image', async (image) => {
    expect((await parse({ image })).request.edits.image).toBe(image);
  });

  test.each([
    ['registry.example/shop:feature/login', '"-" for "/"'],
    ['app=shop:1.0+build', 'has a tag that no registry takes'],
    [`shop:${'v'.repeat(129)}`, 'up to 128'],
    ['4f2c9a1e', 'commit id with no repository'],
    [`app=${'4f2c9a1e'.repeat(5)}`, 'commit id with no repository'],
    [digest, 'digest with no repository'],
    ['shop@sha256:ab12', '64 hex digits'],
    ['ghcr.io/Acme/shop:1', 'lower case'],
    ['https://registry.example/shop', 'Leave out the scheme'],
    ['registry.example//shop', 'empty or unfilled'],
    ['shop:$TAG', 'empty or unfilled'],
    ['app=a:1\napp=a:2', 'entry 2 gives a container its second image'],
  ])('%s is refused', async (image, fix) => {
    expect((await parse({ image })).problems).toEqual([expect.stringContaining(fix)]);
  });
});

describe('pairs', () => {
  const fullLine = 'TWFu'.repeat(19);

  test.each([
    'spring.profiles.active',
    'my-var',
    'Logging__Level',
    'Logging:Level',
    'app.hosts[0]',
    'npm_config_@acme:registry',
    'S3BucketPrefix',
    'S3BucketOptions',
    'S3KmsKeyId',
    'VERBOSE',
  ])('%s is a name, even with an empty value', async (name) => {
    const { request } = await parse({ 'environment-variables': `KEY=${fullLine}\nA=\n${name}=` });
    expect(request.edits.environment.get(name)).toBe('');
  });

  test.each([
    'DATABASE_URL=\npostgres://u:hunter2@db/x?ssl=true',
    'DSN=\nu:hunter2@db/x=1',
    'JAVA_OPTS=\n-Dhunter2=1',
    'CONFIG=\n{"hunter2":"a=b"}',
    'KEY=\nq8Zr1xT0bWk7Jd2LpV9sYc4NfHg6uEa3oMi5RtKwXzA=',
    `KEY=${fullLine}\nTWk=`,
    `KEY=${fullLine}\nTQ==`,
  ])('a value on a line of its own is refused by position (%#)', async (text) => {
    const { problems } = await parse({ 'environment-variables': text });
    expect(problems).toEqual([expect.stringMatching(/^environment-variables: line 2 is not NAME=value/)]);
    expect(problems[0]).not.toContain(text.split('\n')[1].slice(0, 4));
  });

  test.each([
    'arn:aws:secretsmanager:eu-west-1:111122223333:secret:db-AbCdEf:password::',
    'arn:aws-cn:ssm:cn-north-1:111122223333:parameter/db',
    '/shop/prod/db.password',
    'token:3',
  ])('%s is where a secret is stored', async (valueFrom) => {
    expect((await parse({ secrets: `A= ${valueFrom}` })).request.edits.secrets.get('A')).toBe(valueFrom);
  });

  test.each([
    ['secrets', 'A=/a\nB=postgres://u:hunter2@db/x', 'the value on line 2 is neither an ARN nor'],
    ['secrets', 'A=hunter2!', 'the value on line 1 is neither an ARN nor'],
    ['remove-variables', 'A, B=hunter2', 'entry 2 is not a name'],
    ['remove-variables', 'B hunter2', 'entry 1 is not a name'],
  ])('%s: %j is refused and not shown', async (input, value, message) => {
    const { problems } = await parse({ [input]: value });
    expect(problems).toEqual([expect.stringContaining(`${input}: ${message}`)]);
    expect(problems[0]).not.toContain('hunter2');
  });
});

test.each([
  ['desired-count', 'x'.repeat(200), `"${'x'.repeat(200)}" is not`],
  ['desired-count', 'x'.repeat(3000), 'the value is not'],
  ['desired-count', ' two ', '" two " is not'],
  ['desired-count', 'one\ntwo', 'the value is not'],
  ['service', 'web,pass word', 'entry 2 of "web,pass word" is not'],
  ['service', 'web\nweb\npass word', 'entry 3 is not'],
  ['rollback-on', 'failure,Hunter2!', 'entry 2 is not'],
])('a refused value is quoted whole or not at all (%#)', async (input, value, message) => {
  expect((await parse({ [input]: value })).problems).toEqual([
    expect.stringContaining(`${input}: ${message}`),
  ]);
});
