import { isPlain } from '../common/words.js';
import { LIMITS } from '../documents/tree.js';
import { Refusal } from '../model/errors.js';
import type { ReadFile } from '../model/ports.js';
import type { AppSpec, DefinitionFile, TaskRequest } from '../model/request.js';
import { hasFile, type IsGiven } from './conflicts.js';
import type { Inputs } from './table.js';

const DEFAULT_APPSPEC = 'appspec.yaml';

const documents = () => import('../documents/index.js');

export interface Files {
  readFile: ReadFile;
  /** For printing a policy, which needs no placeholder's value. */
  allowUnfilled: boolean;
}

type Warn = (message: string) => void;

function fileOptions(inputs: Partial<Inputs>, warn?: Warn) {
  return {
    warn,
    placeholders: inputs.placeholders ?? new Map<string, string>(),
    allowUnknown: inputs['skip-checks']?.includes('unknown-keys') ?? false,
  };
}

function replacesImage(key: string, given: IsGiven): boolean {
  return key === 'image' && (given('image') || given('image-tag'));
}

function noSuchFile(input: string, path: string, alternative = ''): Refusal {
  return new Refusal(
    `${input}: there is no file ${isPlain(path) ? path : 'of that name'}. Check the path, which is relative to the workspace, and that the ` +
      `repository is checked out.${alternative}`,
  );
}

export async function loadDefinitionFile(
  inputs: Partial<Inputs>,
  given: IsGiven,
  { readFile, allowUnfilled }: Files,
  warn: Warn,
): Promise<DefinitionFile | undefined> {
  const path = inputs['task-definition'];
  if (!path || !hasFile(inputs)) return undefined;
  const bytes = await readFile(path, LIMITS.bytes);
  const isOverridden = (key: string) =>
    given('task-definition-overrides') ||
    inputs['skip-checks']?.includes('placeholders') === true ||
    replacesImage(key, given) ||
    (key === 'valueFrom' &&
      (given('secrets') || given('remove-variables') || given('environment-variables')));
  if (bytes) {
    return (await documents()).readTaskDefinition(path, bytes, {
      ...fileOptions(inputs, warn),
      isOverridden,
      allowUnfilled,
    });
  }
  const registered = /^[\w-]{1,255}(:\d+)?$/.test(path)
    ? ` For a registered revision, use "revision: ${path}".`
    : '';
  throw noSuchFile('task-definition', path, registered);
}

/** A file if there is one of that name, and otherwise a revision. */
export async function loadTaskDefinition(
  inputs: Partial<Inputs>,
  given: IsGiven,
  { readFile, allowUnfilled }: Files,
  warn: Warn,
): Promise<TaskRequest['own']> {
  const input = 'run-task-definition';
  const path = inputs[input];
  if (!path) return undefined;
  const bytes = path.startsWith('arn:') ? undefined : await readFile(path, LIMITS.bytes);
  if (!bytes && /^(arn:[\w:-]+\/)?[\w-]{1,255}(:\d+)?$/.test(path)) return { revision: path };
  if (!bytes) throw noSuchFile(input, path);
  const isOverridden = (key: string) => replacesImage(key, given);
  const file = (await documents()).readTaskDefinition(path, bytes, {
    ...fileOptions(inputs, warn),
    isOverridden,
    allowUnfilled,
    input,
  });
  return { file, revision: 'running' };
}

export async function refuseIdlePlaceholders(inputs: Partial<Inputs>, readFile: ReadFile): Promise<void> {
  if (
    hasFile(inputs) ||
    inputs['codedeploy-appspec'] ||
    inputs['run-task-definition'] ||
    (await readFile(DEFAULT_APPSPEC, 0))
  ) {
    return;
  }
  throw new Refusal(
    'placeholders: this has no effect without a file in "task-definition", or an AppSpec. Add that, or remove this.',
  );
}

/** The names in "placeholders" that none of the files holds. For inputs whose files have been read without a problem. */
export async function unusedPlaceholders(sets: Partial<Inputs>[], readFile: ReadFile): Promise<string[]> {
  const filling = sets.filter(({ placeholders }) => placeholders?.size);
  const names = new Set(filling.flatMap(({ placeholders = [] }) => [...placeholders].map(([name]) => name)));
  const paths = filling.flatMap((inputs) => [
    inputs['task-definition'],
    inputs['run-task-definition'],
    inputs['codedeploy-appspec'] ?? DEFAULT_APPSPEC,
  ]);
  for (const path of new Set(paths)) {
    const bytes = path && !path.startsWith('arn:') ? await readFile(path, LIMITS.bytes) : undefined;
    for (const name of bytes ? (await documents()).placeholderNames(bytes) : []) names.delete(name);
  }
  return [...names];
}

export async function loadAppSpec(inputs: Partial<Inputs>, readFile: ReadFile): Promise<AppSpec | undefined> {
  const named = inputs['codedeploy-appspec'];
  const path = named ?? DEFAULT_APPSPEC;
  const bytes = await readFile(path, LIMITS.bytes);
  if (!bytes && named) throw noSuchFile('codedeploy-appspec', path);
  return bytes && { ...(await documents()).readAppSpec(path, bytes, fileOptions(inputs)), path };
}
