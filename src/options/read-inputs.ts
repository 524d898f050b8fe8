import { Refusal } from '../model/errors.js';
import type { Operation } from '../model/request.js';
import { INPUTS_OF, isNeutral, unusable } from './operations.js';
import { OPTION_NAMES, optionNamed, OPTIONS, type Inputs, type OptionName } from './table.js';
import { ValueError } from './values.js';

export type RawInputs = Partial<Record<string, string>>;

/** One set of inputs as it was read: the shared ones, or those of one service. */
export interface InputSet {
  values: Partial<Inputs>;
  /** Those that are set to something other than their default, even to a value that was refused. */
  given: Set<OptionName>;
  empty: OptionName[];
  problems: string[];
  warnings: string[];
}

/** Adds the problems of a read to the list, so that they can all be reported at once. */
export async function collect<T>(
  problems: string[],
  input: OptionName,
  read: () => T | Promise<T>,
): Promise<{ value: T } | undefined> {
  try {
    return { value: await read() };
  } catch (error) {
    if (error instanceof Refusal) problems.push(...error.problems);
    else if (error instanceof ValueError) problems.push(`${input}: ${error.message}`);
    else throw error;
    return undefined;
  }
}

function isWritten(name: OptionName, text: string): boolean {
  // "${{ inputs.a }}, ${{ inputs.b }}" on a push is a list of nothing.
  return (
    (OPTIONS[name].kind.label === 'list' ? /[^\s,]/ : /\S/).test(text) &&
    text.trim() !== OPTIONS[name].whenAbsent
  );
}

// The runner fills in action.yml's defaults, so a default cannot be told from an input that was left out.
const isGiven = (name: OptionName, text: string) =>
  isWritten(name, text) && text.trim() !== OPTIONS[name].default;

/** By each input's own name. Another spelling of it takes the place of its default. */
export function bySpelling(raw: RawInputs, problems: string[]): Map<OptionName, string> {
  const texts = new Map<OptionName, string>();
  for (const [spelling, text = ''] of Object.entries(raw)) {
    const name = optionNamed(spelling);
    if (!name || raw[spelling] === undefined) continue;
    const earlier = texts.get(name);
    if (
      earlier === undefined ||
      (!isGiven(name, earlier) && (isGiven(name, text) || spelling.toLowerCase() !== name.toLowerCase()))
    ) {
      texts.set(name, text);
    } else if (isGiven(name, text) && text.trim() !== earlier.trim()) {
      problems.push(`${name}: this is given twice, in two spellings. Keep one.`);
    }
  }
  return texts;
}

export interface ReadOptions {
  operation: Operation | undefined;
  allowUnknown: boolean;
  /** Whether it is a deploy's step to which another operation and a release-id were added, as our advice says. */
  wasDeploy: boolean;
  defaults: boolean;
}

function asksForSomething(name: OptionName, text: string): boolean {
  return isGiven(name, text) && !isNeutral(name, text);
}

/** A release-id says exactly what is meant, so beside it a deploy's inputs cannot mislead. */
export function keepsDeployInputs(texts: Map<OptionName, string>, operation: Operation | undefined): boolean {
  if (!operation || !INPUTS_OF[operation].includes('release-id') || !texts.get('release-id')?.trim()) {
    return false;
  }
  const isOfDeploy = (name: OptionName) =>
    name === 'service' || name === 'image-tag' || !INPUTS_OF[operation].includes(name);
  return [...texts].some(([name, text]) => isOfDeploy(name) && asksForSomething(name, text));
}

export async function readInputSet(
  texts: Map<OptionName, string>,
  { operation, allowUnknown, defaults, wasDeploy }: ReadOptions,
): Promise<InputSet> {
  const set: InputSet = { values: {}, given: new Set(), empty: [], problems: [], warnings: [] };
  const warn = (message: string) => void set.warnings.push(message);
  for (const input of OPTION_NAMES) {
    const { kind, default: fallback, whenAbsent } = OPTIONS[input];
    let text = texts.get(input);
    const isUnusable = operation && !INPUTS_OF[operation].includes(input);
    const isAboutTheRelease =
      wasDeploy && operation === 'rollback' && ['image-tag', 'verify-text', 'expect-plan'].includes(input);
    if (text !== undefined && operation && (isUnusable || isAboutTheRelease)) {
      if (asksForSomething(input, text)) {
        if (wasDeploy) {
          warn(`${input}: this belongs to the deploy, so "operation: ${operation}" leaves it out.`);
        } else set.problems.push(unusable(input, operation));
      }
      text = undefined;
    }
    if (whenAbsent && text?.trim() === '') set.empty.push(input);
    if (text !== undefined && isGiven(input, text)) set.given.add(input);
    const chosen = text !== undefined && isWritten(input, text) ? text : defaults ? fallback : undefined;
    if (chosen === undefined) continue;
    const read = await collect(set.problems, input, () => kind.read(chosen, { input, allowUnknown, warn }));
    if (read) Object.assign(set.values, { [input]: read.value });
  }
  return set;
}
