import { quoted } from '../common/words.js';
import type { Entry } from '../documents/tree.js';
import { Refusal } from '../model/errors.js';
import type { ReadFile, Workflow } from '../model/ports.js';
import { OPERATIONS, type RunRequest, type ServiceInputs } from '../model/request.js';
import { conflictingArns, findConflicts, withoutEffect, type IsGiven } from './conflicts.js';
import {
  loadAppSpec,
  loadDefinitionFile,
  loadTaskDefinition,
  refuseIdlePlaceholders,
  unusedPlaceholders,
  type Files,
} from './files.js';
import { overlayInputs, strayEntries, textsOfEntry } from './per-service.js';
import { policyFlags } from './policy-flags.js';
import {
  bySpelling,
  collect,
  keepsDeployInputs,
  readInputSet,
  type InputSet,
  type RawInputs,
  type ReadOptions,
} from './read-inputs.js';
import { narrowed, toRequest, toServiceInputs } from './request.js';
import { blanksArePlain, emptyProblems, emptyWarnings, nearMisses } from './slips.js';
import type { Inputs } from './table.js';

/** Reads every input and file, and refuses with all of their problems at once. */
export async function parseInputs(
  raw: RawInputs,
  readFile: ReadFile,
  { allowUnfilled = false, isManual = false, isPublic = false }: Partial<Files & Workflow> = {},
): Promise<{ request: RunRequest; inputs: Inputs; policyFlags: string[] }> {
  const problems: string[] = [];
  const texts = bySpelling(raw, problems);
  const operation = OPERATIONS.find(
    (name) => name === (texts.get('operation')?.trim().toLowerCase() || 'deploy'),
  );
  const options = {
    operation,
    allowUnknown: /unknown-keys/i.test(texts.get('skip-checks') ?? ''),
    wasDeploy: keepsDeployInputs(texts, operation),
  };
  const shared = await readInputSet(texts, { ...options, defaults: true });
  const inputs = shared.values as Inputs;
  const given: IsGiven = (name) => shared.given.has(name);

  const files = { readFile, allowUnfilled };
  const main = await resolve(shared, {}, files);
  const perService = new Map<string, Resolved>();
  for (const [service, entry] of inputs['per-service'] ?? []) {
    perService.set(service, await resolveEntry(entry, shared, options, files));
  }
  const entries = [...perService.values()];
  // A shared input has an effect if it has one for any service.
  const holdsForAll = (problem: string) => entries.every((other) => other.ineffective.includes(problem));
  const ofServices = (kind: 'problems' | 'warnings' | 'blanks') => {
    const ofAll = new Set<string>(main[kind]);
    return [...perService].flatMap(([service, resolved]) =>
      (resolved[kind] ?? [])
        .filter((text) => !ofAll.has(text))
        .map((text) => `per-service: ${service}: ${text}`),
    );
  };
  const warnings = [...emptyWarnings(shared.empty, shared), ...main.warnings];
  const blanks = [...emptyProblems(shared.empty), ...ofServices('blanks')];
  problems.push(
    ...nearMisses(raw),
    ...(isManual ? [] : blanks),
    ...main.problems.filter((problem) => !main.ineffective.includes(problem) || holdsForAll(problem)),
    ...conflictingArns(inputs, given),
    ...(given('release-id') ? [] : strayEntries(inputs)),
    ...ofServices('problems'),
  );
  const taskDefinition = await collect(problems, 'run-task-definition', () =>
    loadTaskDefinition(inputs, given, files, (text) => warnings.push(text)),
  );
  const release = inputs['release-id'];
  const left = [...(release?.deployments.keys() ?? [])].filter(
    (name) => release && !narrowed(release, inputs.service).includes(name),
  );
  if (left.length > 0) {
    const text = `release-id: this release also has ${quoted(left)}, which "service" leaves out. Empty "service" to act on all of it.`;
    (left.length === release?.deployments.size ? problems : warnings).push(text);
  }
  if (problems.length > 0) throw new Refusal(...problems);

  const unused = await unusedPlaceholders([inputs, ...entries.map(({ values }) => values)], readFile);
  if (unused.length > 0) {
    warnings.push(`placeholders: no file holds ${quoted(unused, 'or')}. Check the name.`);
  }
  const request = {
    ...toRequest(inputs, given, taskDefinition?.value),
    ...main.inputs(),
    perService: new Map([...perService].map(([service, resolved]) => [service, resolved.inputs()])),
    containerLogs: inputs['container-logs'] ?? !isPublic,
    warnings: [...warnings, ...ofServices('warnings')],
  };
  if (blanks.length > 0 && !blanksArePlain(request, shared.empty)) throw new Refusal(...blanks);
  return {
    request,
    inputs,
    policyFlags: policyFlags(shared, new Map([...perService].map(([service, { own }]) => [service, own]))),
  };
}

interface Resolved {
  values: Partial<Inputs>;
  /** The values that "per-service" gives. */
  own: Partial<Inputs>;
  problems: string[];
  /** Those of the problems that only say that an input has no effect. */
  ineffective: string[];
  warnings: string[];
  /** The problems of a service's own inputs that came out empty. */
  blanks?: string[];
  /** Only to be called once no input has a problem. */
  inputs(): ServiceInputs;
}

/** One service's entry of "per-service", laid over the shared inputs. */
async function resolveEntry(
  entry: Entry[],
  shared: InputSet,
  options: Omit<ReadOptions, 'defaults'>,
  files: Files,
): Promise<Resolved> {
  const problems: string[] = [];
  const texts = textsOfEntry(entry, problems);
  const own = await readInputSet(texts, { ...options, defaults: false });
  const set = overlayInputs(shared, own, texts);
  // An empty shared text matters only beside an address, and that may be the service's own.
  const empty = set.empty.filter(
    (name) => own.empty.includes(name) || (name === 'verify-text' && !shared.values['verify-url']),
  );
  const resolved = await resolve(
    {
      ...set,
      problems: [...problems, ...own.problems],
      warnings: [...own.warnings, ...emptyWarnings(empty, set)],
    },
    own.values,
    files,
  );
  // A shared input need not have an effect on every service.
  const isOfShared = (problem: string) =>
    resolved.ineffective.includes(problem) && ![...own.given].some((name) => problem.startsWith(`${name}:`));
  const ownProblems = resolved.problems.filter((problem) => !isOfShared(problem));
  return { ...resolved, problems: ownProblems, blanks: emptyProblems(own.empty) };
}

/** Checks a set of inputs against each other, and reads the files that it names. */
async function resolve(set: InputSet, own: Partial<Inputs>, files: Files): Promise<Resolved> {
  const { readFile } = files;
  const { values } = set;
  const given: IsGiven = (name) => set.given.has(name);
  const ineffective = [...withoutEffect(values, given)];
  if (given('placeholders')) {
    await collect(ineffective, 'placeholders', () => refuseIdlePlaceholders(values, readFile));
  }
  const problems = [...set.problems, ...ineffective, ...findConflicts(values, given)];
  const warnings = [...set.warnings];
  const file = await collect(problems, 'task-definition', () =>
    loadDefinitionFile(values, given, files, (text) => warnings.push(text)),
  );
  let loaded: ReturnType<typeof loadAppSpec> | undefined;
  const appSpec = () => (loaded ??= loadAppSpec(values, readFile));
  if (given('codedeploy-appspec')) await collect(problems, 'codedeploy-appspec', appSpec);
  return {
    values,
    own,
    problems,
    ineffective,
    warnings,
    inputs: () => ({
      ...toServiceInputs(values as Inputs, given, file?.value, appSpec),
      own: Object.keys(own),
    }),
  };
}
