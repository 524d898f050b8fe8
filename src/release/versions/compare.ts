import type { Service } from '@aws-sdk/client-ecs';
import { groupBy } from '../../common/fields.js';
import { atDigest, commitOf, hasMovingTag, parseImage, shortDigest, shortName } from '../../common/names.js';
import {
  describeImages,
  type ApplicationImage,
  type PastDeployment,
  type Version,
} from '../../model/history.js';
import type { Definition, Settings } from '../../model/request.js';
import { applicationContainers, distinctImages } from '../definition/containers.js';
import { diff, equivalent } from '../definition/diff.js';
import { originOf, withPins } from '../definition/pins.js';

/** What tells one version from another: its definition, and the images of its application containers. */

/** The definition as it was before any rollback pinned it. Where it cannot be read, its containers are those with digests. */
export function unpinned({
  revision,
  images,
  sidecars = [],
}: Version): Pick<Definition, 'containerDefinitions'> {
  if (revision) return withPins(revision.definition, []);
  const own = images.filter(({ container }) => !sidecars.includes(container));
  return { containerDefinitions: own.map(({ container, image }) => ({ name: container, image })) };
}

export function digestOf({ images }: Version, name: string | undefined): string | undefined {
  return images.find(({ container }) => container === name)?.digest;
}

/** Whether the version is known to have another build in any of these containers. Much cheaper than comparing two versions. */
export function hasOtherDigest(
  version: Version,
  images: Pick<ApplicationImage, 'container' | 'digest'>[],
): boolean {
  return images.some(
    ({ container, digest }) => digest && (digestOf(version, container) ?? digest) !== digest,
  );
}

export function applicationImages(version: Version, service: Service): ApplicationImage[] {
  return applicationContainers(unpinned(version), service).map(({ name = '', image = '' }) => ({
    container: name,
    image,
    digest: digestOf(version, name),
    canMove: hasMovingTag(image) || version.movedTags?.has(parseImage(image).tag) === true,
  }));
}

/** Such as "v2 (web:2)". An image has its digest too if `other` has another build under the same tag. */
export function describeVersion(
  version: Version,
  service: Service,
  other?: Version,
  remark?: string,
): string {
  const others = other ? applicationImages(other, service) : [];
  const tags = describeImages(applicationImages(version, service), ({ image, digest }) =>
    others.some((one) => one.image === image && one.digest !== digest),
  );
  const [name, ...details] = [tags, shortName(version.revisionArn), remark].filter(Boolean);
  return `${name ?? 'a deployment'}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
}

/** Whether an application image has the tag. A commit may be cut short, and a build of a moving tag goes by its digest. */
export function hasTag(version: Version, service: Service, tag: string): boolean {
  return applicationImages(version, service).some(({ image, digest }) => {
    const own = parseImage(image).tag;
    const isCommit = tag.length >= 7 && commitOf(image)?.length === 40 && own?.startsWith(tag) === true;
    return own === tag || isCommit || (digest !== undefined && tag === digestAsTag(digest));
  });
}

/** The 12 characters of a digest that reports show. */
export function digestAsTag(digest: string): string {
  return shortDigest(digest).replace('sha256:', '');
}

/** The application's images by digest, as the "image" input takes them: one URI, or container=URI pairs. */
export function imageInput(
  version: Version | undefined,
  service: Service,
  editedContainers: string[] = [],
): string | undefined {
  const all = version ? applicationImages(version, service) : [];
  const edited = all.filter(({ container }) => editedContainers.includes(container));
  const uri = ({ image, digest }: ApplicationImage) => (digest ? atDigest(image, digest) : image);
  const [only] = [edited, all].find((images) => distinctImages(images).length === 1) ?? [];
  return only ? uri(only) : all.map((one) => `${one.container}=${uri(one)}`).join() || undefined;
}

export function originOfVersion({ revisionArn, revision }: Version): string {
  return originOf(revisionArn, revision?.definition);
}

/** Tools register an identical revision on every run, and a rollback registers a pinned one. */
export function sameDefinition(a: Version, b: Version): boolean {
  if (originOfVersion(a) === originOfVersion(b)) return true;
  return Boolean(a.revision && b.revision && equivalent(unpinned(a), unpinned(b)));
}

/** Undefined when a tag can move, and the digest of one of the two is not known. */
export function sameImage(a: ApplicationImage, b: Omit<ApplicationImage, 'canMove'>): boolean | undefined {
  if (a.digest && b.digest) return a.digest === b.digest;
  if (a.image !== b.image) return false;
  return a.canMove ? undefined : true;
}

/** The tags that the deployments show with more than one digest in one repository. */
export function movedTagsIn(deployments: PastDeployment[]): Set<string | undefined> {
  const seen = deployments.flatMap(({ images, tagsNow = [] }) => [...images, ...tagsNow]);
  const moved = [...groupBy(seen, ({ image }) => image).values()].filter((all) =>
    all.some(({ digest }) => digest !== all[0].digest),
  );
  return new Set(moved.map(([{ image }]) => parseImage(image).tag ?? 'latest'));
}

/** Whether `b` is known to have every application image of `a`. */
export function sameImages(a: Version, b: Version, service: Service): boolean {
  const others = applicationImages(b, service);
  return applicationImages(a, service).every((image) => others.some((other) => sameImage(image, other)));
}

/** Undefined when they differ in nothing that is known, and may differ in an image. */
export function sameVersion(a: Version, b: Version, service: Service): boolean | undefined {
  if (!sameDefinition(a, b)) return false;
  const named = a.revision || a.images.length > 0 ? a : b;
  const answers = applicationImages(named, service).map((image) =>
    sameImage(
      { ...image, digest: digestOf(a, image.container) },
      { ...image, digest: digestOf(b, image.container) },
    ),
  );
  if (answers.includes(false)) return false;
  return answers.length === 0 || answers.includes(undefined) ? undefined : true;
}

/** The fields in which the settings of two deployments differ, where both are known. */
export function changedSettings(a: Settings | undefined, b: Settings | undefined): string[] {
  return a && b ? [...new Set(diff(a, b).map(({ path }) => path.replace(/[.[].*/, '')))] : [];
}
