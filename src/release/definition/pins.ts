import { isDeepStrictEqual } from 'node:util';
import type { ContainerDefinition, Service } from '@aws-sdk/client-ecs';
import { withoutUndefined } from '../../common/fields.js';
import { atDigest, parseEcrImage, parseImage, PINNED_FROM, shortName } from '../../common/names.js';
import { quoted } from '../../common/words.js';
import type { Definition } from '../../model/request.js';
import { isSidecar, isStockServer } from './containers.js';

// Docker labels, since a tag would need ecs:TagResource. Version 1.0.0 wrote only PINNED_FROM.
/** The digests that the rollback left, separated by commas. "unknown" if none was recorded, and "none" for a temporary pin. */
const REJECTED = 'ecs-rollout.rejected-digests';
/** On the first container of a copy: the revision that it stands for. */
const COPY_OF = 'ecs-rollout.copy-of';
const MOST_REJECTED = 10;

export interface Pin {
  container: string;
  /** The image by its tag. */
  image: string;
  digest: string;
  rejected: string[];
  /** Set by "image: running", which rejects no build. The next deploy drops such a pin. */
  temporary?: boolean;
}

function withLabels(
  container: ContainerDefinition,
  changes: Record<string, string | undefined>,
): ContainerDefinition {
  const labels = withoutUndefined({ ...container.dockerLabels, ...changes }) as Record<string, string>;
  if (isDeepStrictEqual(labels, container.dockerLabels ?? {})) return container;
  return withoutUndefined({
    ...container,
    dockerLabels: Object.keys(labels).length > 0 ? labels : undefined,
  });
}

function mapContainers(
  definition: Definition,
  to: (container: ContainerDefinition, index: number) => ContainerDefinition,
): Definition {
  return { ...definition, containerDefinitions: definition.containerDefinitions?.map(to) };
}

export function withoutPinLabel(container: ContainerDefinition): ContainerDefinition {
  return withLabels(container, { [PINNED_FROM]: undefined, [REJECTED]: undefined });
}

export function pinsOf(definition: Definition | undefined): Pin[] {
  return (definition?.containerDefinitions ?? []).flatMap(({ name = '', image = '', dockerLabels = {} }) => {
    const [tagged, { digest }] = [dockerLabels[PINNED_FROM], parseImage(image)];
    const rejected = dockerLabels[REJECTED]?.match(/sha256:\w+/g) ?? [];
    const temporary = dockerLabels[REJECTED] === 'none';
    return tagged && digest ? { container: name, image: tagged, digest, rejected, temporary } : [];
  });
}

/** The definition with exactly these pins, each on the container that still has its image. It is no longer a copy. */
export function withPins(definition: Definition, pins: Pin[]): Definition {
  const existing = pinsOf(definition);
  return mapContainers(definition, (container) => {
    const image = existing.find((pin) => pin.container === container.name)?.image ?? container.image;
    const pin = pins.find((candidate) => candidate.container === container.name && candidate.image === image);
    const digests = [...new Set(pin?.rejected)].slice(-MOST_REJECTED).join();
    const rejected = pin && (pin.temporary ? 'none' : digests || 'unknown');
    return withLabels(
      { ...container, image: pin ? atDigest(pin.image, pin.digest) : image },
      { [PINNED_FROM]: pin?.image, [REJECTED]: rejected, [COPY_OF]: undefined },
    );
  });
}

/** `of` is undefined for a definition that has been edited, and so stands for no other. */
export function markCopy(definition: Definition, of: string | undefined): Definition {
  return mapContainers(definition, (container, index) =>
    withLabels(container, { [COPY_OF]: index === 0 ? of : undefined }),
  );
}

/** Such as "web:41": the revision that a copy stands for, or the revision itself. */
export function originOf(arn: string, definition: Definition | undefined): string {
  return (
    definition?.containerDefinitions?.map(({ dockerLabels }) => dockerLabels?.[COPY_OF]).find(Boolean) ??
    shortName(arn)
  );
}

/** Whether a rollback registered it. */
export function isCopy(definition: Definition | undefined): boolean {
  return (definition?.containerDefinitions ?? []).some(
    ({ dockerLabels = {} }) =>
      COPY_OF in dockerLabels || (PINNED_FROM in dockerLabels && !(REJECTED in dockerLabels)),
  );
}

/** A helper is pinned only to get one rollback through. A proxy's pin lasts, since every request passes through it. */
export function isLasting(
  { container, image, temporary }: Pin,
  definition: Definition,
  service?: Service,
): boolean {
  return !temporary && (isStockServer({ image }) || !isSidecar(container, definition, service));
}

/** Says how to unpin a definition that a rollback pinned. */
export function pinWarning(definition: Definition, service?: Service): string | undefined {
  const pins = pinsOf(definition).filter(({ temporary }) => !temporary);
  if (pins.length === 0) return undefined;
  if (!pins.some((pin) => isLasting(pin, definition, service))) {
    return `A rollback pinned the sidecar ${quoted(pins.map(({ container }) => container))} of ${definition.family ?? ''} to its old image. The next deploy drops that pin.`;
  }
  const byItself = pins.every(({ image }) => parseEcrImage(image))
    ? 'A deploy drops the pin once ECR shows a new image under the tag.'
    : 'A newer push to the tag is not picked up.';
  const pairs = pins.map(({ container, image }) => `${container}=${image}`).join(', ');
  return `A rollback pinned ${definition.family ?? ''} to an image digest. ${byItself} To unpin it now, deploy once with "image: ${pairs}".`;
}

/** For a plain redeploy, which people run to pick up a new image. */
export function digestNote({ family = '', containerDefinitions = [] }: Definition): string | undefined {
  const names = containerDefinitions.flatMap(({ name = '', image = '' }) =>
    parseImage(image).digest ? name : [],
  );
  if (names.length === 0) return undefined;
  return `In ${family}, ${quoted(names)} is pinned to a digest, so no newer image is picked up. To unpin it, deploy once with its tag in "image".`;
}
