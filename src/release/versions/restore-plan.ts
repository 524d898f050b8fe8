import type { ContainerDefinition, Service } from '@aws-sdk/client-ecs';
import { commitOf, hasMovingTag, parseImage } from '../../common/names.js';
import { series } from '../../common/words.js';
import type { RestorePoint, Version } from '../../model/history.js';
import type { Restore, RunningImage } from '../../model/plan.js';
import { taskGroupsOf } from '../../model/service.js';
import { applicationContainers, isStockServer } from '../definition/containers.js';
import { equivalent } from '../definition/diff.js';
import { markCopy, pinsOf, withPins, type Pin } from '../definition/pins.js';
import { mergeImages } from '../session/running-images.js';
import {
  applicationImages,
  digestOf,
  hasOtherDigest,
  originOfVersion,
  sameDefinition,
  sameVersion,
  unpinned,
} from './compare.js';

/** What the registry says of a version's images. */
export interface Tags {
  /** Where its tags point now, as far as that is known. */
  now: RunningImage[];
  /** Its images that can no longer be pulled. */
  deleted: string[];
  /** The containers among those whose tag has moved on, so that they could still run a newer build. */
  expired: string[];
}

/** The deployment that a rollback undoes. */
export interface Leaving extends Version {
  /** Whether the platform's own rollback can still undo it. */
  stoppable: boolean;
  /** Whether settings go back too, so that a deployment is needed even for the same version. */
  changedSettings: boolean;
}

const byTag = ({ image = '' }: ContainerDefinition) => !parseImage(image).digest;

/** How to get from one version back to another. The dry run shows this, and every rollback carries it out. */
export function planRestore(to: RestorePoint, leaving: Leaving, tags: Tags, service: Service): Restore {
  const old = unpinned(to).containerDefinitions ?? [];
  const application = applicationContainers(
    { ...to.revision?.definition, containerDefinitions: old },
    service,
  );
  const tagOf = ({ name }: ContainerDefinition) =>
    tags.now.find(({ container }) => container === name)?.digest;
  const mayHaveMoved = (container: ContainerDefinition) =>
    byTag(container) && (!tagOf(container) || tagOf(container) !== digestOf(to, container.name));

  // ECS's own rollback reuses the digests that it pinned. A container that opts out pulls its tag again.
  const optedOut = application.filter(
    (one) =>
      one.versionConsistency === 'disabled' && mayHaveMoved(one) && (hasMovingTag(one.image) || tagOf(one)),
  );
  if (leaving.stoppable && to.native && !optedOut.some(({ name }) => digestOf(to, name))) {
    const keptTasks = taskGroupsOf(service).some(
      (group) => group.taskDefinition === to.revisionArn && group.runningCount,
    );
    if (tags.deleted.length === 0 || keptTasks) return { how: 'native', unknownDigests: namesOf(optedOut) };
  }
  if (tags.deleted.length > 0) return withoutDeleted(to, leaving, tags, service);

  // The images that the deployment being undone has pulled, or will pull.
  const pulled = {
    ...leaving,
    images: mergeImages(leaving.images, sameDefinition(to, leaving) ? tags.now : []),
  };
  const isSame = sameVersion(to, pulled, service) === true && !leaving.changedSettings;
  const sidecars = old.filter((one) => !application.includes(one) && byTag(one) && digestOf(to, one.name));
  const movedSidecars = isSame
    ? sidecars.filter(({ name }) => digestOf(pulled, name) !== digestOf(to, name))
    : [];
  if (isSame && movedSidecars.length === 0) return { how: 'nothing' };

  const unknownDigests = withoutDigests(to, leaving, application);
  if (
    unknownDigests &&
    sameDefinition(to, leaving) &&
    !leaving.changedSettings &&
    !hasOtherDigest(pulled, to.images)
  ) {
    return { how: 'impossible', why: 'A redeploy would pull the same tag again.', unknownDigests };
  }
  if (!to.revision) return { how: 'redeploy', unknownDigests };

  // A new deployment resolves tags again, so each image is pinned unless its tag is known to point to the old digest.
  const earlier = pinsOf(to.revision.definition);
  const wasPinned = ({ name }: ContainerDefinition) => earlier.some(({ container }) => container === name);
  const isPinned = (one: ContainerDefinition) =>
    movedSidecars.includes(one) || wasPinned(one) || isStockServer(one);
  const pins = [...application, ...sidecars.filter(isPinned)]
    .filter(mayHaveMoved)
    .flatMap(({ name: container = '', image = '' }): Pin[] => {
      const digest = digestOf(to, container);
      const rejected = [
        ...earlier.flatMap((pin) => (pin.container === container ? pin.rejected : [])),
        ...[...to.rejected, ...pulled.images].flatMap((other) =>
          other.container === container ? other.digest : [],
        ),
      ];
      const others = rejected.filter((other) => other !== digest);
      // If the rejected build never ran, it is what the tag points to now. Without a digest, no later push could lift the pin.
      const now = tags.now.flatMap((one) =>
        one.container === container && one.digest !== digest ? one.digest : [],
      );
      const known = others.length > 0 ? others : now;
      // Where the version that is undone ran the same build, none is rejected, and the next deploy may drop the pin.
      const temporary =
        known.length === 0 && !wasPinned({ name: container }) && digestOf(pulled, container) === digest;
      return digest ? [{ container, image, digest, rejected: known, temporary }] : [];
    });
  const wanted = withPins(to.revision.definition, pins);
  const asItIs = to.revision.active && equivalent(wanted, markCopy(to.revision.definition, undefined));
  return {
    how: 'redeploy',
    copy: asItIs ? undefined : markCopy(wanted, originOfVersion(to)),
    unknownDigests,
  };
}

/** Restores the rest of a version where only a helper's old build is gone. The helper runs what its tag points to now. */
function withoutDeleted(to: RestorePoint, leaving: Leaving, tags: Tags, service: Service): Restore {
  const { now, deleted, expired } = tags;
  const isExpired = ({ container }: { container: string }) => expired.includes(container);
  const rest = { ...to, native: false, images: mergeImages(now.filter(isExpired), to.images) };
  const isWorthIt = expired.length === deleted.length && !applicationImages(to, service).every(isExpired);
  const way = isWorthIt && planRestore(rest, leaving, { now, deleted: [], expired: [] }, service);
  return way && way.how === 'redeploy'
    ? { ...way, expired }
    : { how: 'impossible', why: `ECR no longer has ${series(deleted)}.` };
}

function namesOf(containers: ContainerDefinition[]): string[] | undefined {
  return containers.length > 0 ? containers.map(({ name }) => name ?? '') : undefined;
}

/** The application containers whose old image may not be the one that comes back. Empty if not even their names are known. */
function withoutDigests(
  to: Version,
  leaving: Version,
  application: ContainerDefinition[],
): string[] | undefined {
  const left = leaving.revision && unpinned(leaving).containerDefinitions;
  // Without the old definition nothing can be pinned, and the new one is the best guess at how images are named.
  if (!to.revision) return left ? namesOf(left.filter(({ image }) => hasMovingTag(image))) : [];

  // If the release kept every image name, any tag but a commit may have moved. Otherwise only the names that it changed matter.
  const isIn = (containers: ContainerDefinition[] | undefined, { image }: ContainerDefinition) =>
    containers?.some((other) => other.image === image);
  const namedAnother = left?.some((container) => !isIn(unpinned(to).containerDefinitions, container));
  const inDoubt = (one: ContainerDefinition) =>
    namedAnother ? hasMovingTag(one.image) && !isIn(left, one) : !commitOf(one.image ?? '');
  return namesOf(application.filter((one) => byTag(one) && !digestOf(to, one.name) && inDoubt(one)));
}
