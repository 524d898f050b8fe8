import { Refusal } from '../model/errors.js';
import type { ReadFile } from '../model/ports.js';
import type { AppSpec, DefinitionFile } from '../model/request.js';
import { hasFile, type IsGiven } from './conflicts.js';
import type { Inputs } from './table.js';

const DEFAULT_APPSPEC = 'appspec.yaml';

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
  const { loadBytes, readTaskDefinition } = await import('../documents/index.js');
  const bytes = await loadBytes(readFile, path);
  if (bytes) return readTaskDefinition(path, bytes, { ...fileOptions(inputs), imageGiven: given('image') });
  const registered = /^[\w-]+(:\d+)?$/.test(path)
    ? ` For a registered revision, use "revision: ${path}".`
    : '';
  throw noSuchFile('task-definition', path, registered);
}

export async function loadAppSpec(inputs: Partial<Inputs>, readFile: ReadFile): Promise<AppSpec | undefined> {
  const named = inputs['codedeploy-appspec'];
  const path = named ?? DEFAULT_APPSPEC;
  const { loadBytes, readAppSpec } = await import('../documents/index.js');
  const bytes = await loadBytes(readFile, path);
  if (!bytes && named) throw noSuchFile('codedeploy-appspec', path);
  return bytes && readAppSpec(path, bytes, fileOptions(inputs));
}
