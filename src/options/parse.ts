import { Refusal } from '../model/errors.js';
import type { ReadFile } from '../model/ports.js';
import { OPERATIONS, type RunRequest } from '../model/request.js';
import { findConflicts } from './conflicts.js';
import { loadAppSpec, loadDefinitionFile, refuseIdlePlaceholders } from './files.js';
import { asksNothing, INPUTS_OF, unusable } from './operations.js';
import { toRequest } from './request.js';
import { OPTION_NAMES, OPTIONS, type Inputs, type OptionName } from './table.js';
import { ValueError } from './values.js';

export type RawInputs = Partial<Record<OptionName, string>>;

/** Reads every input and file, and refuses with all of their problems at once. */
export async function parseInputs(
  typed: RawInputs,
  readFile: ReadFile,
): Promise<{ request: RunRequest; inputs: Inputs }> {
  const problems: string[] = [];
  async function collect<T>(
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

  const raw = { ...typed };
  const written = (name: OptionName) => {
    const text = raw[name] ?? '';
    // "${{ inputs.a }}, ${{ inputs.b }}" on a push is a list of nothing.
    return (OPTIONS[name].kind.label === 'list' ? /[^\s,]/ : /\S/).test(text) ? text : undefined;
  };
  // The runner fills in action.yml's defaults, so a default cannot be told from an input that was left out.
  const given = (name: OptionName) =>
    written(name) !== undefined && raw[name]?.trim() !== OPTIONS[name].default;
  const operation = OPERATIONS.find(
    (name) => name === (written('operation') ?? 'deploy').trim().toLowerCase(),
  );
  for (const name of OPTION_NAMES) {
    if (!operation || INPUTS_OF[operation].includes(name)) continue;
    if (given(name) && !asksNothing(name, raw[name] ?? '')) problems.push(unusable(name, operation));
    raw[name] = undefined;
  }
  const allowUnknown = /unknown-keys/i.test(raw['skip-checks'] ?? '');

  const values: Record<string, unknown> = {};
  for (const input of OPTION_NAMES) {
    const text = written(input) ?? OPTIONS[input].default;
    if (text === undefined) continue;
    const read = await collect(input, () => OPTIONS[input].kind.read(text, { input, allowUnknown }));
    if (read) values[input] = read.value;
  }
  const inputs = values as Inputs;
  problems.push(...findConflicts(inputs, given));

  const file = await collect('task-definition', () => loadDefinitionFile(inputs, given, readFile));
  if (given('placeholders')) await collect('placeholders', () => refuseIdlePlaceholders(inputs, readFile));
  let loaded: ReturnType<typeof loadAppSpec> | undefined;
  const appSpec = () => (loaded ??= loadAppSpec(inputs, readFile));
  if (given('codedeploy-appspec')) await collect('codedeploy-appspec', appSpec);

  if (problems.length > 0) throw new Refusal(...problems);
  return { request: toRequest(inputs, given, file?.value, appSpec), inputs };
}
