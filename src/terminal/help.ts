import { GROUPS, type Option } from '../options/table.js';
import { SWITCHES } from './flags.js';

const WIDTH = 94;

function entry(flag: string, about: string): string[] {
  const lines = about.match(new RegExp(`\\S.{0,${WIDTH}}(?= |$)`, 'g')) ?? [];
  return [`  ${flag}`, ...lines.map((line) => `      ${line}`)];
}

function optionEntry([name, { kind, about, default: fallback }]: [string, Option]): string[] {
  const value = kind.label === 'boolean' ? '[true|false]' : `<${kind.label}>`;
  return entry(`--${name} ${value}`, fallback ? `${about} Default: ${fallback}.` : about);
}

export function helpText(): string {
  const { GitHub, ...groups } = GROUPS;
  return [
    'Force a new Amazon ECS deployment, wait for it, and tell the truth about it.',
    '',
    'Usage: ecs-rollout --cluster prod --service web [--image URI] [flags]',
    ...Object.entries(groups).flatMap(([title, options]) => [
      '',
      title,
      ...Object.entries<Option>(options).flatMap(optionEntry),
    ]),
    '',
    'Output',
    ...Object.entries(SWITCHES).flatMap(([name, about]) => entry(`--${name}`, about)),
    '',
    'A flag that takes a list or pairs can be repeated, and --no-FLAG sets a boolean to false.',
    `Only in the GitHub Action: ${Object.keys(GitHub)
      .map((name) => `--${name}`)
      .join(', ')}.`,
    'Exit status: 0 success, 1 failure, 2 refused (nothing was written).',
  ].join('\n');
}
