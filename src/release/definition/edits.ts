import type { ContainerDefinition } from '@aws-sdk/client-ecs';
import { withoutUndefined } from '../../common/fields.js';
import { quoted } from '../../common/words.js';
import { Refusal } from '../../model/errors.js';
import { editsVariables, withOwnTags, type Definition, type Edits } from '../../model/request.js';
import { namesOfContainers } from './containers.js';
import { reachOf, type Reach, type Running } from './images.js';
import { overlayDefinition } from './overlay.js';
import { withoutPinLabel } from './pins.js';

export function containerNames({ containerDefinitions }: Definition): string[] {
  return namesOfContainers(containerDefinitions);
}

/** The overrides go on first, so that the more specific inputs have the last word. */
export function applyEdits(
  base: Definition,
  edits: Edits,
  running: Running = {},
): Reach & { definition: Definition } {
  const overlaid = overlayOverrides(base, edits);
  const reach = reachOf(overlaid, edits, running);
  const containerDefinitions = overlaid.containerDefinitions?.map((container) => {
    const { name = '' } = container;
    const image = reach.images.get(name);
    const withImage = image ? withoutPinLabel({ ...container, image }) : container;
    return reach.editedContainers.includes(name) ? withVariables(withImage, edits) : withImage;
  });
  const runtimePlatform = edits.runtimePlatform && { ...overlaid.runtimePlatform, ...edits.runtimePlatform };
  const definition = withOwnTags({
    ...overlaid,
    containerDefinitions,
    runtimePlatform: runtimePlatform ?? overlaid.runtimePlatform,
  });
  return { ...reach, definition };
}

function patchedContainers({ overrides }: Edits): ContainerDefinition[] {
  return (overrides as Partial<Definition> | undefined)?.containerDefinitions ?? [];
}

function overlayOverrides(base: Definition, edits: Edits): Definition {
  const patched = patchedContainers(edits);
  if (!edits.overrides) return base;
  if (patched.some(({ name }) => !name)) {
    throw new Refusal(
      `task-definition-overrides: give each container its name, such as ${quoted(containerNames(base), 'or')}.`,
    );
  }
  const applies = patched.filter(
    ({ name = '', image }) => image ?? (!edits.existingContainersOnly || containerNames(base).includes(name)),
  );
  const patch =
    patched.length > 0
      ? { ...edits.overrides, containerDefinitions: applies.length > 0 ? applies : undefined }
      : edits.overrides;
  const overlaid = overlayDefinition(base, withoutUndefined(patch));
  return {
    ...overlaid,
    containerDefinitions: overlaid.containerDefinitions?.map((container) =>
      withoutClashes(container, applies),
    ),
  };
}

/** ECS refuses a name that is both a variable and a secret, so the one that the override sets drops the other. */
function withoutClashes(container: ContainerDefinition, patches: ContainerDefinition[]): ContainerDefinition {
  const patch = patches.find(({ name }) => name === container.name);
  const without = <T extends { name?: string }>(
    items: T[] | undefined,
    set: { name?: string }[] = [],
    kept: { name?: string }[] = [],
  ) => items?.filter(({ name }) => ![set, kept].every((list) => list.some((other) => other.name === name)));
  const environment = without(container.environment, patch?.secrets, container.secrets);
  return withoutUndefined({
    ...container,
    environment,
    secrets: without(container.secrets, patch?.environment, environment),
  });
}

function withVariables(container: ContainerDefinition, edits: Edits): ContainerDefinition {
  if (!editsVariables(edits)) return container;
  // ECS refuses a name that is both a variable and a secret, so setting either drops the other.
  const replaced = new Set([...edits.removeVariables, ...edits.environment.keys(), ...edits.secrets.keys()]);
  const merge = <T extends { name?: string }>(existing: T[] | undefined, added: T[]) =>
    existing || added.length > 0
      ? [...(existing ?? []).filter(({ name = '' }) => !replaced.has(name)), ...added]
      : undefined;
  return withoutUndefined({
    ...container,
    environment: merge(
      container.environment,
      [...edits.environment].map(([name, value]) => ({ name, value })),
    ),
    secrets: merge(
      container.secrets,
      [...edits.secrets].map(([name, valueFrom]) => ({ name, valueFrom })),
    ),
  });
}

/** Containers that the inputs name and that no definition of the release has. Most likely typos. */
export function unmatchedContainers(edits: Edits, definitions: Definition[]): string[] {
  const known = [...new Set(definitions.flatMap(containerNames))];
  const problems = (input: string, names: string[]) =>
    names
      .filter((name) => !known.includes(name))
      .map((name) => `${input}: there is no container "${name}". Choose from ${quoted(known)}.`);
  return [
    ...problems('container-name', edits.containerNames),
    ...problems(
      'task-definition-overrides',
      patchedContainers(edits).flatMap(({ name = '', image }) => (image ? [] : name)),
    ),
    ...problems('image', [...edits.imagesByContainer.keys()]),
  ];
}
