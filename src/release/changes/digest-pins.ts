import type { ContainerDefinition } from '@aws-sdk/client-ecs';
import { pickFields, withoutUndefined } from '../../model/fields.js';
import { parseImage } from '../../model/names.js';
import type { Definition } from '../../model/request.js';
import { quoted } from '../../model/words.js';

/** Remembers the tag that a rollback replaced. A Docker label, since a tag would need ecs:TagResource. */
const PIN_LABEL = 'ecs-rollout.pinned-from';

export function atDigest(image: string, digest: string): string {
  return `${parseImage(image).repository}@${digest}`;
}

export function pinned(container: ContainerDefinition, digest: string): ContainerDefinition {
  const { image = '', dockerLabels } = container;
  return {
    ...container,
    image: atDigest(image, digest),
    dockerLabels: { ...dockerLabels, [PIN_LABEL]: image },
  };
}

export function withoutPinLabel(container: ContainerDefinition): ContainerDefinition {
  if (!container.dockerLabels?.[PIN_LABEL]) return container;
  const rest = pickFields(container.dockerLabels, (key) => key !== PIN_LABEL) as Record<string, string>;
  return withoutUndefined({ ...container, dockerLabels: Object.keys(rest).length > 0 ? rest : undefined });
}

/** Says how to unpin a definition that a rollback pinned. */
export function pinWarning({ family = '', containerDefinitions = [] }: Definition): string | undefined {
  const pairs = containerDefinitions.flatMap(({ name = '', image = '', dockerLabels }) => {
    const tagged = dockerLabels?.[PIN_LABEL];
    return tagged && parseImage(image).digest ? [`${name}=${tagged}`] : [];
  });
  if (pairs.length === 0) return undefined;
  return (
    `A rollback pinned ${family} to an image digest, so a redeploy does not pick up a newer push to the tag. ` +
    `To unpin it, deploy once with "image: ${pairs.join(', ')}".`
  );
}

/** For a plain redeploy, which people run to pick up a new image. */
export function digestNote({ family = '', containerDefinitions = [] }: Definition): string | undefined {
  const names = containerDefinitions.flatMap(({ name = '', image = '' }) =>
    parseImage(image).digest ? name : [],
  );
  if (names.length === 0) return undefined;
  return `In ${family}, ${quoted(names)} is pinned to a digest, so no newer image is picked up. To unpin it, deploy once with its tag in "image".`;
}
