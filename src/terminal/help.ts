import { own } from '../common/fields.js';
import { OPERATIONS, type Operation } from '../model/request.js';
import { INPUTS_OF } from '../options/operations.js';
import { GROUPS, type Option, type OptionName } from '../options/table.js';
import { wrap } from '../report/wrap.js';
import { withFlags } from './advice.js';
import { SWITCHES } from './flags.js';

const WIDTH = 80;

function entry(flag: string, about: string): string[] {
  return [`  ${flag}`, ...wrap(`      ${withFlags(about)}`, WIDTH, 6)];
}

function optionEntry([name, { kind, about, default: fallback }]: [string, Option]): string[] {
  const value = kind.label === 'boolean' ? '[true|false]' : `<${kind.label}>`;
  return entry(`--${name} ${value}`, fallback ? `${about} Default: ${fallback}.` : about);
}

const ABOUT: Record<Operation, [about: string, example: string]> = {
  deploy: [
    'Start a new deployment and wait for it. The default',
    '--cluster prod --service web --image-tag v2',
  ],
  status: [
    'Show what runs, whether it is failing, and the last ten versions',
    'status --cluster prod --service web',
  ],
  wait: ['Follow the newest deployment, whoever started it', 'wait --cluster prod --service web'],
  continue: ['Answer the pause that a deployment is at, then wait', 'continue --cluster prod --service web'],
  rollback: ['Undo the last release. Safe to run twice', 'rollback --cluster prod --service web,worker'],
  'run-task': [
    'Run a one-off task, and update no service',
    'run-task --cluster prod --service web --run-task-command migrate',
  ],
};

/** For the operations that start from a deployment, and not from a task definition. */
const FOR_EXISTING = {
  service: 'Names or ARNs of the services. A name may hold *.',
  'image-tag': 'The tag to return to. Each service goes back to the last version that served it.',
  revision:
    'The revision to return to: previous, a number, family:number or an ARN. Default: the version before the last release.',
};

const EXIT_STATUS = 'Exit status: 0 success, 1 failure, 2 refused (nothing was written).';

function overview(): string[] {
  return [
    'Deploy to Amazon ECS, wait for the deployment, and roll it back.',
    '',
    'Usage: ecs-rollout [OPERATION] [flags]',
    '',
    ...Object.entries(ABOUT).flatMap(([name, [about, example]]) => [
      `  ${name.padEnd(10)}${about}`,
      `    ecs-rollout ${example}`,
    ]),
    '',
    'Common flags: --region, --profile, --dry-run, --json, --version',
    'Every flag of an operation: ecs-rollout help OPERATION',
    EXIT_STATUS,
  ];
}

function details(operation: Operation): string[] {
  const { GitHub, ...groups } = GROUPS;
  const existing = operation !== 'deploy' && operation !== 'run-task';
  const usable = ([name]: [string, Option]) =>
    name !== 'operation' && INPUTS_OF[operation].includes(name as OptionName);
  return [
    `${ABOUT[operation][0]}.`,
    '',
    `Example: ecs-rollout ${ABOUT[operation][1]}`,
    ...Object.entries(groups).flatMap(([title, options]) => {
      const entries = Object.entries<Option>(options)
        .filter(usable)
        .flatMap(([name, option]) =>
          optionEntry([name, { ...option, about: (existing && own(FOR_EXISTING, name)) || option.about }]),
        );
      return entries.length > 0 ? ['', title, ...entries] : [];
    }),
    '',
    'Command line only',
    ...entry('--profile <name>', 'The AWS profile, as in the AWS CLI.'),
    ...entry('--region <region>', 'The same as --aws-region.'),
    ...Object.entries(SWITCHES).flatMap(([name, about]) => entry(`--${name}`, about)),
    '',
    'A flag that takes a list or pairs can be repeated, and --no-FLAG sets a boolean to false.',
    `Only in the GitHub Action: ${Object.keys(GitHub)
      .map((name) => `--${name}`)
      .join(', ')}.`,
    EXIT_STATUS,
  ];
}

export function helpText(named: string | undefined): string {
  const operation = OPERATIONS.find((name) => name === named);
  return (operation ? details(operation) : overview()).flatMap((line) => wrap(line, WIDTH, 2)).join('\n');
}
