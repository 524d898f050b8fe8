import type { Service } from '@aws-sdk/client-ecs';
import { familyOf, parseImage, revisionNumber } from '../../common/names.js';
import {
  isBackedOut,
  neverRan,
  type ApplicationImage,
  type PastDeployment,
  type RestorePoint,
  type Served,
  type Version,
} from '../../model/history.js';
import type { StartingPoint } from '../../model/plan.js';
import { isCopy } from '../definition/pins.js';
import { mergeImages } from '../session/running-images.js';
import {
  applicationImages,
  changedSettings,
  describeVersion,
  digestOf,
  movedTagsIn,
  originOfVersion,
  sameDefinition,
  sameImages,
  sameVersion,
} from './compare.js';

/** A version in a service's history. Its digests and its revision are those of the last deployment that served it. */
export interface KnownVersion extends Version {
  first: PastDeployment;
  served: Served;
  crashes: boolean;
  /** The older version that it brought back under a new revision, as a re-run of an old workflow does. */
  repeats?: KnownVersion;
  /** Set once it has served, if that brought older images back. It then takes the older version's place in the lineage. */
  isRerun?: boolean;
}

export interface HistoryStep {
  service: Service;
  deployment: PastDeployment;
  version: KnownVersion;
  /** What the service was set to run until then. The first step on record has none. */
  from?: KnownVersion;
  /** `unclear` is a release or a restart, where a tag can move and a digest is not known. A `rollback` may be anyone's. */
  kind: 'first' | 'release' | 'unclear' | 'restart' | 'settings' | 'rollback';
}

export interface History {
  service: Service;
  /** Oldest first. */
  steps: HistoryStep[];
  /** The versions that have not been backed out of, oldest first. */
  lineage: KnownVersion[];
  /** What the service is set to run. */
  current?: KnownVersion;
  /** What has the traffic, or had it when the service last had tasks. */
  live?: KnownVersion;
  /** Where undoing the current version leads. It is not sure to have served. */
  previous?: KnownVersion;
  /** Where undoing a further deployment would lead. */
  lastServed?: KnownVersion;
  /** Where the platform's own rollback leads. */
  lastCompleted?: KnownVersion;
  /** When it was read. */
  now: number;
  /** Why deployments may be missing. */
  incomplete?: string;
}

export function servedBy({ served, status }: PastDeployment): Served {
  return served ?? (status === 'completed' ? 'yes' : 'no');
}

/** What has the traffic. At a count of 0, that is what the next task will run. */
export function servingVersion({ service, live, current }: History): KnownVersion | undefined {
  return (service.desiredCount ? live : undefined) ?? current;
}

export function changesVersion({ kind }: HistoryStep): boolean {
  return kind === 'release' || kind === 'unclear';
}

/** A deployment of a moving tag at a count of 0 shows only what it would pull. */
export function isUnpulledMovingTag({ kind, deployment }: HistoryStep): boolean {
  return kind === 'unclear' && neverRan(deployment);
}

/** A deployment is compared with this many earlier versions at most, so that a long history costs no more than its length. */
const MOST_COMPARED = 100;

/**
 * Replays a service's deployments, oldest first. A release adds a version, and a rollback drops those after its own.
 *
 *     deployment            lineage     base        reachable   completed
 *     v1 completes          v1          v1          v1          v1
 *     v2 has the traffic    v1 v2       v1 v2       v1 v2       v1
 *     v3 fails, and ECS     v1          v1          v1 v2       v1          ECS knows only what completed
 *       rolls it back
 *     a rollback to v2      v1 v2       v1 v2       v1 v2       v1 v2       v2 was still reachable
 */
export function historyOf(
  service: Service,
  deployments: PastDeployment[],
  now: number,
  incomplete?: string,
): History {
  const steps: HistoryStep[] = [];
  let lineage: KnownVersion[] = [];
  /** What the next deployment starts from. That is the lineage, unless a rollback has failed. */
  let base = lineage;
  /** What a rollback can return to. */
  let reachable = lineage;
  let completed = lineage;
  const lastWithTasks = deployments.findLastIndex((deployment) => !neverRan(deployment));

  for (const [index, deployment] of deployments.entries()) {
    const next = deployments[index + 1];
    const wasUndone = isCopy(next?.revision?.definition) && next?.revisionArn !== deployment.revisionArn;
    const matters = !next || index > lastWithTasks || wasUndone;
    const { step, after } = classify(deployment, { service, steps, base, reachable, matters });
    steps.push(step);
    noteOutcome(step);
    const hasFailed =
      step.kind === 'rollback' && (deployment.crashes === true || deployment.status === 'failed');
    lineage = isBackedOut(deployment) ? completed : after;
    const isStillGood = (one: KnownVersion) =>
      lineage.includes(one) || (one === step.version ? one.served === 'yes' : one.served !== 'no');
    reachable = isBackedOut(deployment) ? base.filter(isStillGood) : lineage;
    base = hasFailed && !isBackedOut(deployment) && deployment.status !== 'completed' ? base : lineage;
    if (deployment.status === 'completed') completed = lineage;
  }

  const current = lineage.at(-1);
  const isOther = (version: KnownVersion) => !current || !sameVersion(version, current, service);
  // When the platform rolls a deployment back, it also removes an earlier one that served but never completed.
  const lastBackedOut = deployments.findLastIndex(isBackedOut);
  const lastUp = steps.findLast(
    ({ deployment }, index) =>
      !isBackedOut(deployment) &&
      servedBy(deployment) === 'yes' &&
      (deployment.status === 'completed' || index > lastBackedOut),
  );
  return {
    ...{ service, steps, lineage, current, now, incomplete },
    live: lastUp?.version.served === 'yes' ? lastUp.version : undefined,
    previous: withoutFled(lineage.slice(0, -1)).findLast(
      (version) => version.served !== 'no' && isOther(version),
    ),
    lastServed: withoutFled(base).findLast(({ served }) => served === 'yes'),
    lastCompleted: completed.at(-1),
  };
}

/** Leaves out the versions that someone got away from by running an old workflow again. */
export function withoutFled(lineage: KnownVersion[]): KnownVersion[] {
  const kept: KnownVersion[] = [];
  for (const version of lineage) {
    const place = version.isRerun && version.repeats ? kept.indexOf(version.repeats) : -1;
    if (place >= 0) kept.length = place;
    kept.push(version);
  }
  return kept;
}

/** One service's records can show that a tag moves where another's cannot, as at a count of 0. */
export function sharingMovedTags<T extends { history: History }>(services: T[]): T[] {
  const deploymentsOf = ({ history }: T) => history.steps.map(({ deployment }) => deployment);
  const movedTags = movedTagsIn(services.flatMap(deploymentsOf));
  return services.map((one) => {
    const { service, steps, now, incomplete } = one.history;
    if (steps[0]?.deployment.movedTags?.size === movedTags.size) return one;
    const deployments = deploymentsOf(one).map((deployment) => ({ ...deployment, movedTags }));
    return { ...one, history: { ...one.history, ...historyOf(service, deployments, now, incomplete) } };
  });
}

interface Replay {
  service: Service;
  steps: HistoryStep[];
  base: KnownVersion[];
  reachable: KnownVersion[];
  /** Whether it counts even if no task pulled its images: nothing has run since, or a rollback had to undo it. */
  matters: boolean;
}

/** What a deployment did, and the lineage that it leads to. */
function classify(deployment: PastDeployment, replay: Replay): { step: HistoryStep; after: KnownVersion[] } {
  const { service, steps, base } = replay;
  const from = base.at(-1);
  const { revisionArn, revision, images, sidecars, movedTags, settings } = deployment;
  const version = { revisionArn, revision, images, sidecars, movedTags, settings };
  const fresh: KnownVersion = { ...version, first: deployment, served: 'no', crashes: false };
  const as = (kind: HistoryStep['kind'], version: KnownVersion, kept: KnownVersion[]) => ({
    step: { service, deployment, version, from, kind },
    after: kept.includes(version) ? kept : [...kept, version],
  });
  if (!from) return as('first', fresh, []);

  const isNewCopy =
    isCopy(revision?.definition) && !steps.some((step) => step.deployment.revisionArn === revisionArn);
  // At a count of 0 nothing is pulled, so repeated deploys of one moving tag are one version.
  const last = steps.at(-1);
  const isAsleep =
    last &&
    (changesVersion(last) || last.kind === 'first') &&
    neverRan(last.deployment) &&
    neverRan(deployment);
  const canMove = applicationImages(deployment, service).some((image) => image.canMove);
  if (isAsleep && canMove && !isNewCopy && sameDefinition(deployment, from)) {
    return { step: { ...last, deployment, kind: 'unclear' }, after: base };
  }
  const same = isSameAsBefore(deployment, from, replay);
  if (same) {
    // A rollback's copy of the same version has undone a restart, or else a release whose digest is not on record.
    const undidRestart = last?.kind === 'restart' && sameVersion(last.deployment, from, service);
    if (isNewCopy && !undidRestart) return as('rollback', from, base);
    deployment.mayEndRollback ||= isNewCopy;
    const before = steps.findLast((step) => !isBackedOut(step.deployment))?.deployment;
    return as(changedSettings(before?.settings, settings).length > 0 ? 'settings' : 'restart', from, base);
  }
  const earlier = returnsTo(deployment, from, replay);
  if (earlier) {
    const line = base.includes(earlier) ? base : replay.reachable;
    const version = sameVersion(deployment, earlier, service) === false && revision ? fresh : earlier;
    return as('rollback', version, line.slice(0, line.indexOf(earlier) + 1));
  }
  if (isNewCopy || isFromBeforeRecords(deployment, from, steps)) return as('rollback', fresh, base);
  fresh.repeats = repeatedVersion(deployment, from, replay);
  return as(
    same === undefined || (neverRan(deployment) && sameDefinition(deployment, from)) ? 'unclear' : 'release',
    fresh,
    base,
  );
}

function isSameAsBefore(deployment: PastDeployment, from: KnownVersion, { service, base, matters }: Replay) {
  const same = sameVersion(deployment, from, service);
  if (same !== undefined) return same;
  const { status, crashes, images } = deployment;
  // A deployment that was replaced before any of its tasks had pulled an image changed nothing.
  if (!matters && !crashes && servedBy(deployment) === 'no' && ['completed', 'superseded'].includes(status)) {
    return true;
  }
  // Under the narrowest role not even the tags are known, so the same revision counts as the same version.
  if (!deployment.revision && images.length + from.images.length === 0 && status === 'completed') return true;
  const lastServed = base.findLast(({ served }) => served === 'yes');
  return from.served === 'no' && lastServed && sameVersion(deployment, lastServed, service) === false
    ? false
    : undefined;
}

/** The earlier version that a deployment returns to. An equal definition under a new number is a release like any other. */
function returnsTo(deployment: PastDeployment, from: KnownVersion, { service, base, reachable }: Replay) {
  const origin = originOfVersion(deployment);
  const candidates = [...new Set([...base.slice(-MOST_COMPARED), ...reachable.slice(-MOST_COMPARED)])].filter(
    (version) => {
      if (version === from) return false;
      // A copy whose definition was not read shows only in its images, which are named by their digests.
      if (!deployment.revision && deployment.images.some(({ image }) => parseImage(image).digest)) {
        return deployment.images.every(
          ({ container, image, digest }) =>
            !parseImage(image).digest || digestOf(version, container) === digest,
        );
      }
      return isCopy(deployment.revision?.definition)
        ? sameDefinition(deployment, version)
        : [version.first, version].map(originOfVersion).includes(origin);
    },
  );
  const images = applicationImages(deployment, service);
  const exact = candidates.findLast(
    (version) => !hasOtherDigest(version, images) && sameVersion(deployment, version, service),
  );
  // Naming an old revision is a rollback even if its tag has moved since. Naming the running one is not.
  if (!sameDefinition(deployment, from)) return exact ?? candidates.at(-1);
  return exact?.served !== 'no' || isCopy(deployment.revision?.definition) ? exact : undefined;
}

/** Much cheaper than comparing two versions, and enough to tell most of them apart. */
function hasOtherDigest(version: Version, images: ApplicationImage[]): boolean {
  return images.some(
    ({ container, digest }) => digest && (digestOf(version, container) ?? digest) !== digest,
  );
}

/** The served version, older than `from`, that a release brings back: its images, or else its whole definition. */
function repeatedVersion(deployment: PastDeployment, from: KnownVersion, { service, base }: Replay) {
  const images = applicationImages(deployment, service);
  const hasImages = (version: Version) =>
    !hasOtherDigest(version, images) && sameImages(deployment, version, service);
  const keepsImages = hasImages(from);
  return base
    .slice(-MOST_COMPARED, -1)
    .findLast(
      (version) =>
        version.served !== 'no' &&
        hasImages(version) &&
        (!keepsImages || sameVersion(deployment, version, service)),
    );
}

/**
 * Whether a deployment returns to a revision that may have run before the oldest record. One that was registered
 * since then, and is on no record, is a release, though a hotfix with a higher number went out ahead of it.
 */
function isFromBeforeRecords(deployment: PastDeployment, from: Version, [oldest]: HistoryStep[]): boolean {
  // A copy that version 1.0.0 wrote does not name its origin, so dropping its pin also leads to a lower number.
  if (sameDefinition(deployment, from)) return false;
  const [a, b] = [originOfVersion(deployment), originOfVersion(from)];
  const isLower =
    a !== '' && familyOf(a) === familyOf(b) && Number(revisionNumber(a)) < Number(revisionNumber(b));
  return isLower && (deployment.revision?.registeredAt ?? 0) <= (oldest?.deployment.startedAt ?? 0);
}

/** A restart that fails says nothing against a version whose older tasks go on serving. */
function noteOutcome({ service, deployment, version, from, kind }: HistoryStep): void {
  const served = servedBy(deployment);
  const { revisionArn, revision, images, settings = version.settings } = deployment;
  if (served === 'yes' && !isBackedOut(deployment)) {
    Object.assign(version, { revisionArn, revision, settings, served, crashes: false });
    version.images = mergeImages(images, version.images);
    if (version.repeats && from && from !== version) version.isRerun ??= !sameImages(version, from, service);
  } else if (served === 'unknown' && version.served === 'no') version.served = served;
  if (deployment.crashes && (served === 'yes' || kind === 'rollback' || version.served !== 'yes')) {
    Object.assign(version, { served: 'no', crashes: true });
  }
}

/** `leaving` is the version that a rollback to it would replace. */
export function restorePoint(
  { service, steps, current, lastCompleted }: History,
  version: KnownVersion,
  leaving: Version | undefined = current,
): RestorePoint {
  const later = steps.filter(({ deployment }) => deployment.startedAt > version.first.startedAt);
  return {
    ...version,
    name: describeVersion(version, service, leaving),
    native: version === lastCompleted,
    rejected: later.flatMap(({ deployment }) => deployment.images),
  };
}

/** What a service has before a deployment, and where undoing that deployment would lead. */
export function startingPoint(history: History, leaving?: Version): StartingPoint {
  const { service, current, lastServed } = history;
  const point = (version: KnownVersion | undefined) =>
    version?.revisionArn ? restorePoint(history, version, leaving) : undefined;
  const isAsleep =
    !service.desiredCount && current?.served === 'no' && neverRan(current.first) && !current.crashes;
  // The platform's own rollback pins nothing, and a moving tag that never ran needs a pin.
  const asSet = isAsleep ? point(current) : undefined;
  return {
    before: servingVersion(history),
    restoreTo: point(lastServed),
    neverRan: asSet && { ...asSet, native: false },
  };
}
