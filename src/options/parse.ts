import { Refusal } from '../model/errors.js';
import type { ReadFile } from '../model/ports.js';
import { OPERATIONS, type RunRequest, type ServiceInputs } from '../model/request.js';
import { findConflicts, withoutEffect, type IsGiven } from './conflicts.js';
import { loadAppSpec, loadDefinitionFile, loadTaskDefinition, refuseIdlePlaceholders } from './files.js';
import { overlayInputs, textsOfEntry } from './per-service.js';
import { bySpelling, collect, readInputSet, type InputSet, type RawInputs } from './read-inputs.js';
import { toRequest, toServiceInputs } from './request.js';
import type { Inputs, OptionName } from './table.js';

/** Reads every input and file, and refuses with all of their problems at once. */
export async function parseInputs(
  raw: RawInputs,
  readFile: ReadFile,
): Promise<{ request: RunRequest; inputs: Inputs }> {
  const problems: string[] = [];
  const texts = bySpelling(raw, problems);
  const operation = OPERATIONS.find(
    (name) => name === (texts.get('operation')?.trim().toLowerCase() || 'deploy'),
  );
  const options = { operation, allowUnknown: /unknown-keys/i.test(texts.get('skip-checks') ?? '') };
  const shared = await readInputSet(texts, { ...options, defaults: true });
  const inputs = shared.values as Inputs;
  const given: IsGiven = (name) => shared.given.has(name);

  const sets = new Map<string, { set: InputSet; own: OptionName[] }>();
  for (const [service, entry] of inputs['per-service'] ?? []) {
    const found: string[] = [];
    const own = await readInputSet(textsOfEntry(entry, found), { ...options, defaults: false });
    sets.set(service, {
      set: overlayInputs(shared, { ...own, problems: [...found, ...own.problems] }),
      own: Object.keys(own.values) as OptionName[],
    });
  }

  const main = await resolve(shared, [], readFile);
  const perService = new Map<string, Resolved>();
  for (const [service, { set, own }] of sets) perService.set(service, await resolve(set, own, readFile));
  // A shared input has an effect if it has one for any service.
  const holdsForAll = (problem: string) =>
    [...perService.values()].every((other) => other.problems.includes(problem));
  problems.push(
    ...shared.problems,
    ...main.problems.filter((problem) => !main.ineffective.includes(problem) || holdsForAll(problem)),
  );
  for (const [service, { problems: found }] of perService) {
    const own = [
      ...(sets.get(service)?.set.problems ?? []),
      ...found.filter((problem) => !main.problems.includes(problem)),
    ];
    problems.push(...own.map((problem) => `per-service: ${service}: ${problem}`));
  }
  const taskDefinition = await collect(problems, 'run-task-definition', () =>
    loadTaskDefinition(inputs, given, readFile),
  );

  if (problems.length > 0) throw new Refusal(...problems);
  const services = new Map([...perService].map(([service, resolved]) => [service, resolved.inputs()]));
  return {
    request: {
      ...toRequest(inputs, given, taskDefinition?.value),
      ...main.inputs(),
      perService: services,
      expectedPlan: shared.empty.includes('expect-plan') ? '' : inputs['expect-plan'],
    },
    inputs,
  };
}

interface Resolved {
  problems: string[];
  /** Those of the problems that only say that an input has no effect. */
  ineffective: string[];
  /** Only to be called once no input has a problem. */
  inputs(): ServiceInputs;
}

/** Checks a set of inputs against each other, and reads the files that it names. */
async function resolve(
  { values, given: names, empty }: InputSet,
  own: OptionName[],
  readFile: ReadFile,
): Promise<Resolved> {
  const given: IsGiven = (name) => names.has(name);
  const ineffective = [...withoutEffect(values, given)];
  if (given('placeholders')) {
    await collect(ineffective, 'placeholders', () => refuseIdlePlaceholders(values, readFile));
  }
  const problems = [...ineffective, ...findConflicts(values, given)];
  const file = await collect(problems, 'task-definition', () => loadDefinitionFile(values, given, readFile));
  let loaded: ReturnType<typeof loadAppSpec> | undefined;
  const appSpec = () => (loaded ??= loadAppSpec(values, readFile));
  if (given('codedeploy-appspec')) await collect(problems, 'codedeploy-appspec', appSpec);
  return {
    problems,
    ineffective,
    inputs: () => ({
      ...toServiceInputs(values as Inputs, given, file?.value, appSpec),
      own,
      emptyInputs: empty.filter((name) => name !== 'expect-plan'),
    }),
  };
}
