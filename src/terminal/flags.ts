import { parseArgs } from 'node:util';
import { parseBoolean } from '../common/booleans.js';
import { OPERATIONS } from '../model/request.js';
import { closeMatch, cut, series } from '../common/words.js';
import type { RawInputs } from '../options/read-inputs.js';
import { namesIn, OPTION_NAMES, optionNamed, OPTIONS, type OptionName } from '../options/table.js';

export const SWITCHES = {
  json: 'Print the result as JSON on stdout, and all else on stderr.',
  'print-iam-policy': 'Print an IAM policy for this command line on stdout, and call nothing.',
  help: 'Show this text.',
  version: 'Show the version.',
};

export interface Flags {
  raw: RawInputs;
  switches: Set<string>;
  profile?: string;
  problems: string[];
}

const isBoolean = (name: OptionName) => OPTIONS[name].kind.label === 'boolean';
const isOperation = (word: string | undefined) => OPERATIONS.some((name) => name === word);

export function parseFlags(args: string[]): Flags {
  const { tokens } = parseArgs({
    args,
    strict: false,
    tokens: true,
    options: { help: { type: 'boolean', short: 'h' } },
  });
  const flags: Flags = { raw: {}, switches: new Set(), problems: [] };
  let taken: unknown;
  let lastOption: OptionName | undefined;
  tokens.forEach((token, index) => {
    if (token === taken || token.kind === 'option-terminator') return;
    if (token.kind === 'positional') {
      if (token.value === 'help') flags.switches.add('help');
      else if (isOperation(token.value) && !flags.raw.operation) flags.raw.operation = token.value;
      else flags.problems.push(strayWord(token.value, token.index, lastOption));
      return;
    }
    lastOption = optionNamed(token.name);
    if (Object.hasOwn(SWITCHES, token.name)) {
      flags.switches.add(token.name);
      return;
    }
    const next = tokens[index + 1];
    const word = token.value === undefined && next?.kind === 'positional' ? next.value : undefined;
    const isSwitch = lastOption ? isBoolean(lastOption) : token.name.startsWith('no-');
    const following = isSwitch && (word === 'help' || isOperation(word)) ? undefined : word;
    const value = token.value ?? following;
    if (following !== undefined) taken = next;
    const profile = token.name === 'profile' && value;
    if (profile) flags.profile = profile;
    const problem = profile
      ? undefined
      : assign(flags.raw, token.name === 'region' ? 'aws-region' : token.name, value);
    if (problem) flags.problems.push(`${cut(token.rawName, 60)}: ${problem}`);
  });
  return flags;
}

/** The word is not quoted back: it may be the second half of a variable's value. */
function strayWord(word: string, index: number, after: OptionName | undefined): string {
  const place = `Argument ${index + 1}`;
  if (isOperation(word)) return `${place} is a second operation. Keep one.`;
  if (word === 'restart' || word === 'redeploy') {
    return `${place}, ${word}, is not an operation. Type "deploy --image running" to restart the same builds, or "deploy" to pull each tag again.`;
  }
  const likely = closeMatch(word, OPERATIONS);
  if (likely || !after || isBoolean(after)) {
    return `${place} is not an operation: ${series(OPERATIONS, 'or')}.${likely ? ` Did you mean ${likely}?` : ''} See --help.`;
  }
  const { label } = OPTIONS[after].kind;
  const fix = ['list', 'image'].includes(label)
    ? 'To give several values, separate them with commas.'
    : ['command', 'pairs', 'structure', 'map'].includes(label)
      ? 'If it is part of that value, quote the whole value.'
      : 'Remove it.';
  return `${place} is left over after the value of --${after}. ${fix}`;
}

function unknownFlag(flag: string): string {
  const negated = flag.startsWith('no-');
  const word = negated ? flag.slice(3) : flag;
  const booleans = OPTION_NAMES.filter(isBoolean);
  const known = negated ? booleans : [...OPTION_NAMES, ...Object.keys(SWITCHES), 'profile', 'region'];
  // People shorten "wait-for-service-stability" to "wait", and "force-new-deployment" to "force".
  const likely = closeMatch(word, known) ?? booleans.find((name) => name.startsWith(`${word}-`));
  const operation = negated || flag === 'wait' ? undefined : closeMatch(flag, OPERATIONS);
  if (operation) return `there is no such flag. An operation has no dashes: ecs-rollout ${operation} …`;
  return `there is no such flag.${likely ? ` Did you mean --${negated ? 'no-' : ''}${likely}?` : ''} See --help.`;
}

function assign(raw: RawInputs, flag: string, given: string | undefined): string | undefined {
  const negated = flag.startsWith('no-') && given === undefined ? optionNamed(flag.slice(3)) : undefined;
  const name = negated && isBoolean(negated) ? negated : optionNamed(flag);
  if (!name) return flag === 'profile' ? 'this needs a value.' : unknownFlag(flag);
  const value = given ?? (isBoolean(name) ? String(name !== negated) : undefined);
  if (value === undefined) return `this needs a value. Write --${name}=VALUE if the value starts with "-".`;
  const switchedOff = isBoolean(name) && parseBoolean(value) === false;
  if (namesIn('GitHub').includes(name) && value && !switchedOff) {
    return 'this works only in the GitHub Action. Remove it.';
  }
  const earlier = raw[name];
  if (earlier !== undefined && !OPTIONS[name].kind.repeats) return 'this is given twice. Keep one.';
  raw[name] = earlier === undefined ? value : `${earlier}\n${value}`;
  return undefined;
}
