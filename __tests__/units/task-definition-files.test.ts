import { describe, expect, test } from '@jest/globals';
import { parse as parseYaml, stringify } from 'yaml';
import { fixture, readDefinition } from '../support/parsing.js';
import { definition } from '../support/samples.js';
import { World } from '../support/world.js';

const YAML = fixture('task-definition.yaml');
const CLEAN = parseYaml(YAML);
const [APP] = CLEAN.containerDefinitions;
const json = (value) => JSON.stringify(value, null, 2);
const JSON_TEXT = json(CLEAN);
const withApp = (fields, top = {}) =>
  json({ ...CLEAN, ...top, containerDefinitions: [{ ...APP, ...fields }] });

function respelled(value, spell, key = '') {
  if (Array.isArray(value)) return value.map((item) => respelled(item, spell));
  if (typeof value !== 'object' || key === 'options' || key === 'dockerLabels') return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [spell(name), respelled(field, spell, name)]),
  );
}

describe('the same result as a clean file, with no warning', () => {
  const readOnly = {
    taskDefinitionArn: 'arn',
    revision: 4,
    status: 'ACTIVE',
    registeredAt: 1.7e9,
    deleteRequestedAt: '2026-01-01',
    compatibilities: ['EC2'],
    requiresAttributes: [{ name: 'x', value: null }],
  };
  const fromAnchor = `${YAML.replace('    logConfiguration:', '    <<: &logging\n      essential: false\n    logConfiguration:')}`;

  test.each(
    Object.entries({
      YAML,
      JSON: JSON_TEXT,
      'a BOM and CRLF': `\ufeff${YAML.replaceAll('\n', '\r\n')}`,
      'lone CRs': YAML.replaceAll('\n', '\r'),
      'UTF-16 from PowerShell': Buffer.from(`\ufeff${JSON_TEXT}\r\n`, 'utf16le'),
      'UTF-16 without a BOM': Buffer.from(YAML, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${YAML}`, 'utf16le').swap16(),
      'tabs in JSON': JSON.stringify(CLEAN, null, '\t'),
      'tabs in YAML': YAML.replace(/^( {2})+/gm, (indent) => '\t'.repeat(indent.length / 2)),
      'comments and trailing commas': `// ours\n${JSON_TEXT.replace('"shop",', '"shop", /* name */').replace(/(["\]}])\n/g, '$1,\n')}`,
      'YAML in flow style': stringify(CLEAN, { collectionStyle: 'flow' }),
      'document markers': `---\n${YAML}...\n---\n`,
      'a merge key': fromAnchor,
      'a console export': withApp(
        { user: null, links: null, retiredField: null },
        { ...readOnly, pidMode: null },
      ),
      'the output of describe': json({ taskDefinition: { ...CLEAN, ...readOnly }, tags: [] }),
      'empty leftovers': withApp(
        {
          links: [''],
          secrets: [{ name: '', valueFrom: '' }],
          linuxParameters: { capabilities: {} },
          user: '',
        },
        { volumes: [], pidMode: '', tags: [] },
      ),
      PascalCase: json(respelled(CLEAN, (key) => key[0].toUpperCase() + key.slice(1))),
      snake_case: stringify(
        respelled(CLEAN, (key) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)),
      ),
      'numbers and strings swapped': withApp(
        {
          memoryReservation: '256',
          essential: 'true',
          portMappings: [{ containerPort: '3000', protocol: 'tcp' }],
        },
        { cpu: 1024, memory: 2048 },
      ),
      'enums in another case': JSON_TEXT.replace('awsvpc', 'AWSVPC')
        .replace('FARGATE', 'Fargate')
        .replace('tcp', 'TCP'),
      'sizes with units': withApp({ memoryReservation: '0.25 GB' }, { cpu: '1 vCPU', memory: '2GB' }),
      'unquoted YAML scalars': YAML.replace(/'(1\.10|True|1024|2048)'/g, '$1').replace("value: ''", 'value:'),
    }),
  )('%s', async (_case, content) => {
    expect(await readDefinition(content)).toEqual({ fields: CLEAN, unfilled: [], problems: undefined });
  });

  test.each(['1.10', '012345678901', 'True', 'no', '0x1F', '1e3', '2026-01-01', '.inf', '12:30'])(
    'the scalar %s keeps its spelling',
    async (text) => {
      const { fields } = await readDefinition(YAML.replace("'1.10'", text).replace('- serve', `- ${text}`));
      expect([
        fields.containerDefinitions[0].environment[1].value,
        fields.containerDefinitions[0].command[0],
      ]).toEqual([text, text]);
    },
  );

  test("the wrapper's tags are kept, less AWS's own", async () => {
    const { fields } = await readDefinition(
      json({
        taskDefinition: CLEAN,
        tags: [
          { key: 'aws:x', value: '1' },
          { key: 'team', value: '' },
        ],
      }),
    );
    expect(fields.tags).toEqual([{ key: 'team', value: '' }]);
  });
});

describe('refused with the file, the line and the mend', () => {
  const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split('\n').length;
  const bomb = [
    'a: &a [x, x, x, x, x, x, x, x, x, x]',
    ...[...'bcdefghi'].map((name, index) => `${name}: &${name} [${Array(10).fill(`*${'abcdefgh'[index]}`)}]`),
  ].join('\n');

  test.each([
    [
      'a missing comma',
      JSON_TEXT.replace('"awsvpc",', '"awsvpc"'),
      'requiresCompatibilities',
      'comma is missing',
    ],
    ['a Windows path', JSON_TEXT.replace('serve', 'C:\\srv'), 'C:', 'Write \\\\ for a backslash'],
    ['bad indentation', YAML.replace('    essential', '   essential'), '   essential', 'indentation'],
    ['a no-break space', YAML.replace('family: ', 'family:\u00a0'), 'family', 'no-break space'],
    ['a Markdown fence', `\`\`\`yaml\n${YAML}\`\`\``, '```', 'Markdown fence'],
    ['a typo', YAML.replace('portMappings', 'portMapings'), 'portMapings', 'Did you mean "portMappings"'],
    ['a key given twice', `${YAML}Family: other\n`, 'Family', 'given twice'],
    [
      "a container's key at the top",
      `${YAML}healthCheck: {retries: 2}\n`,
      'healthCheck',
      'belongs at containerDefinitions[].healthCheck',
    ],
    ["a service's key", `${YAML}network_configuration: {a: 1}\n`, 'network_conf', 'belongs on the service'],
    ['an unknown enum value', YAML.replace('tcp', 'http'), 'http', 'one of tcp, udp'],
    ['a command as one string', withApp({ command: 'npm start' }), 'npm start', 'must be a list'],
    [
      'variables as a map',
      withApp({ environment: { A: 'b' } }),
      '"environment"',
      'such as [{name: …, value: …}]',
    ],
    ['a fraction of a port', YAML.replace('3000', '30.5'), '30.5', 'whole number'],
    [
      'a secret without its source',
      YAML.replace('    dockerLabels', '    secrets: [{name: A}]\n    dockerLabels'),
      'secrets',
      'lacks "valueFrom"',
    ],
    [
      'a CloudFormation template',
      'Resources:\n  Task:\n    Type: AWS::ECS::TaskDefinition\n    Properties: {Family: !Ref Name}',
      'Type',
      'CloudFormation template',
    ],
    ['a placeholder in the family', YAML.replace('shop\n', '${FAMILY}\n'), 'FAMILY', '"${FAMILY}"'],
    [
      'a placeholder in an image',
      YAML.replace('registry.example/shop:1.10', '{{ image }}'),
      '{{',
      '"placeholders" or "image"',
    ],
    ['a placeholder in an ARN', YAML.replace('012345678901', '<account id>'), '<account', '"<account id>"'],
    ['an unquoted placeholder for a number', JSON_TEXT.replace('3000', '${port}'), '${port}', '"${port}"'],
    ['a legacy code page', Buffer.from(YAML, 'latin1'), 'Grü', 'Save the file as UTF-8'],
    ['a second document', `${YAML}---\nfamily: two`, 'family: two', 'second YAML document'],
    ['an alias bomb', bomb, 'e: &e', 'too many values'],
  ])('%s', async (_case, content, part, mend) => {
    const { problems } = await readDefinition(content);
    expect(problems).toEqual([expect.stringContaining(mend)]);
    expect(problems[0]).toContain(
      `task-definition: task.txt, line ${lineOf(content.toString(Buffer.isBuffer(content) ? 'latin1' : undefined), part)}: `,
    );
  });

  test.each([
    ['nothing', '', 'it is empty'],
    ['over 1 MiB', `# ${'x'.repeat(1024 * 1024)}`, 'larger than 1 MiB'],
    ['deep JSON', '['.repeat(500_000), 'nested more than 64'],
    ['deep YAML', `a: ${'['.repeat(500_000)}`, 'nested more than 64'],
    ['deep YAML lists', '- '.repeat(200_000), 'nested more than 64'],
    ['an alias inside itself', 'a: &a [*a]', 'names no earlier anchor'],
  ])('a file that holds %s', async (_case, content, message) => {
    expect((await readDefinition(content)).problems).toEqual([expect.stringContaining(message)]);
  });

  test.each([
    JSON_TEXT.replace('"1.10"', '"hunter2\\q"'),
    YAML.replace("'1.10'", '"hunter2\\q"'),
    YAML.replace("'1.10'", 'hunter2: x'),
    YAML.replace("'1.10'", '!hunter2 x'),
    YAML.replace("'1.10'", '*hunter2'),
    YAML.replace("'1.10'", '[hunter2]'),
    withApp({ environment: ['A=hunter2'] }),
    YAML.replace("- name: VERSION\n        value: '1.10'", '- { name: A, value: x,hunter2: y }'),
  ])("without quoting a variable's value (%#)", async (content) => {
    const { problems } = await readDefinition(content);
    expect(problems).toHaveLength(1);
    expect(problems[0]).not.toContain('hunter2');
  });
});

describe('placeholders', () => {
  test('fill all four forms, and a value stays one value', async () => {
    const value = 'a", "b": [1] # \\n\n  - $OTHER $& }';
    const text = withApp({
      cpu: '@',
      command: ['${V}', '<V>', '{{ V }}', '$V', '$VX ${OTHER} <html>'],
    }).replace('"@"', '${N}');
    const { fields } = await readDefinition(text, { placeholders: `N=128\nV<<END\n${value}\nEND` });
    expect(fields.containerDefinitions[0]).toMatchObject({
      cpu: 128,
      command: [value, value, value, value, '$VX ${OTHER} <html>'],
    });
  });

  async function register(fields, inputs) {
    const world = new World();
    world.files['task.json'] = definition('job', {
      containerDefinitions: [{ name: 'app', image: 'job:1', ...fields }],
    });
    return { world, run: await world.deploy({ service: '', 'task-definition': 'task.json', ...inputs }) };
  }

  test('need no filling where an input replaces the value', async () => {
    expect((await register({ image: '<IMAGE>' }, { image: 'job:2' })).run.outcome).toBe('registered');
    expect(
      (await register({ image: '<IMAGE>' }, { 'task-definition-overrides': 'memory: 1024' })).run.log,
    ).toMatch(/line \d+: .*image still holds "<IMAGE>"/);
  });

  test('elsewhere only warn, without showing the value', async () => {
    const { run } = await register({
      environment: [{ name: 'A', value: 'x${hunter2}' }],
      command: ['echo ${HOME}'],
    });
    expect(run.outcome).toBe('registered');
    expect(run.log.match(/^Warning.*/gm)).toEqual([
      expect.stringMatching(/environment\[0\]\.value holds something that looks like/),
    ]);
    expect(run.log).not.toContain('hunter2');
  });

  test('skip-checks lets an unknown key through to ECS', async () => {
    const { world } = await register(
      { warp_Drive: { speed: 9, on: true } },
      { 'skip-checks': 'unknown-keys' },
    );
    expect(world.registered('job').containerDefinitions[0].warp_Drive).toEqual({ speed: 9, on: true });
  });
});
