import { LIMITS } from '../documents/tree.js';
import { Refusal } from '../model/errors.js';
import type { ReadFile } from '../model/ports.js';
import type { AppSpec, DefinitionFile } from '../model/request.js';
import { hasFile, type IsGiven } from './conflicts.js';
import type { Inputs } from './table.js';

const DEFAULT_APPSPEC = 'appspec.yaml';

const documents = () => import('../documents/index.js');

function fileOptions(inputs: Partial<Inputs>) {
  return {
    placeholders: inputs.placeholders ?? new Map<string, string>(),
    allowUnknown: inputs['skip-checks']?.includes('unknown-keys') ?? false,
  };
}

function noSuchFile(input: string, path: string, alternative = ''): Refusal {
  return new Refusal(
    `${input}: there is no file ${path}. Check the path, which is relative to the workspace, and that the ` +
      `repository is checked out.${alternative}`,
  );
}

export async function loadDefinitionFile(
  inputs: Partial<Inputs>,
  given: IsGiven,
  readFile: ReadFile,
): Promise<DefinitionFile | undefined> {
  const path = inputs['task-definition'];
  if (!path || !hasFile(inputs)) return undefined;
  if (/^[[{]|\n/.test(path)) {
    throw new Refusal(
      'task-definition: give the path of a file. Inline fields go in "task-definition-overrides".',
    );
  }
  const bytes = await readFile(path, LIMITS.bytes);
  const isOverridden = (key: string) =>
    given('task-definition-overrides') ||
    inputs['skip-checks']?.includes('placeholders') === true ||
    (key === 'image' && given('image')) ||
    (key === 'valueFrom' &&
      (given('secrets') || given('remove-variables') || given('environment-variables')));
  if (bytes) {
    return (await documents()).readTaskDefinition(path, bytes, {
      ...fileOptions(inputs),
      isOverridden,
    });
  }
  const registered = /^[\w-]+(:\d+)?$/.test(path)
    ? ` For a registered revision, use "revision: ${path}".`
    : '';
  throw noSuchFile('task-definition', path, registered);
}

export async function refuseIdlePlaceholders(inputs: Partial<Inputs>, readFile: ReadFile): Promise<void> {
  if (hasFile(inputs) || inputs['codedeploy-appspec'] || (await readFile(DEFAULT_APPSPEC, 0))) return;
  throw new Refusal(
    'placeholders: this has no effect without a file in "task-definition", or an AppSpec. Add that, or remove this.',
  );
}

export async function loadAppSpec(inputs: Partial<Inputs>, readFile: ReadFile): Promise<AppSpec | undefined> {
  const named = inputs['codedeploy-appspec'];
  const path = named ?? DEFAULT_APPSPEC;
  const bytes = await readFile(path, LIMITS.bytes);
  if (!bytes && named) throw noSuchFile('codedeploy-appspec', path);
  return bytes && (await documents()).readAppSpec(path, bytes, fileOptions(inputs));
}
