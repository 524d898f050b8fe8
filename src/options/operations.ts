import { parseBoolean } from '../common/booleans.js';
import { OPERATIONS, type Operation } from '../model/request.js';
import { series } from '../common/words.js';
import { namesIn, OPTION_NAMES, OPTIONS, type OptionName } from './table.js';

const COMMON: OptionName[] = [
  'operation',
  'cluster',
  'service',
  'per-service',
  'aws-region',
  'max-retries',
  'container-logs',
  ...namesIn('GitHub'),
];
const GROUP: OptionName[] = ['codedeploy-application', 'codedeploy-deployment-group'];
// prettier-ignore
const FOLLOWING: OptionName[] = [
  ...COMMON, ...GROUP, 'release-id', 'wait-until', 'wait-for-minutes', 'wait-max-delay-seconds', 'max-failed-tasks',
  'dry-run', 'codedeploy-appspec', 'placeholders', 'verify-url', 'verify-text', 'verify-minutes',
];

/** The inputs that each operation can use. */
export const INPUTS_OF: Record<Operation, OptionName[]> = {
  deploy: OPTION_NAMES.filter((name) => name !== 'release-id'),
  status: [...COMMON, ...GROUP, 'schedules'],
  wait: [...FOLLOWING, 'rollback-on'],
  continue: [...FOLLOWING, 'rollback-on', 'wait-for-service-stability', 'schedules'],
  'run-task': [
    ...COMMON,
    ...namesIn('Which task definition'),
    ...namesIn('Changes to the task definition'),
    ...namesIn('One-off task'),
    ...namesIn('Reviewing a plan'),
    ...(['enable-ecs-managed-tags', 'wait-for-minutes', 'wait-max-delay-seconds'] as const),
  ],
  rollback: [
    ...FOLLOWING,
    'revision',
    'image-tag',
    'wait-for-service-stability',
    'skip-checks',
    'expect-plan',
    'schedules',
  ],
};

/** Values that ask for nothing, though the input has no default. A dispatch form needs them as its own defaults. */
const NEUTRAL: Partial<Record<OptionName, RegExp>> = {
  revision: /^running$/i,
  'rollback-on': /^none$/i,
  'run-task': /^(false|no|off|0)$/i,
};

/** Whether an operation may ignore a value that it cannot use. */
export function isNeutral(name: OptionName, text: string): boolean {
  const { kind, default: fallback } = OPTIONS[name];
  if (kind.label === 'boolean' && fallback) return parseBoolean(text) === parseBoolean(fallback);
  return text.trim().toLowerCase() === fallback?.toLowerCase() || NEUTRAL[name]?.test(text.trim()) === true;
}

export function unusable(name: OptionName, operation: Operation): string {
  const users = OPERATIONS.filter((other) => INPUTS_OF[other].includes(name));
  return `${name}: "operation: ${operation}" cannot use this. It is for ${series(users)}. Remove it, or change the operation.`;
}

const OF_THE_RUN: OptionName[] = ['wait-max-delay-seconds', 'max-retries', 'rollback-on'];

/** Whether "per-service" can give the input to one service. */
export function isPerService(name: OptionName): boolean {
  const groups = [
    'Which task definition',
    'Changes to the task definition',
    'Changes to the service',
    'Waiting and rolling back',
    'CodeDeploy',
  ] as const;
  return groups.some((group) => namesIn(group).includes(name)) && !OF_THE_RUN.includes(name);
}
