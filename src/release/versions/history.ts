import type { Service } from '@aws-sdk/client-ecs';
import { familyOf, hasMovingTag, parseImage, revisionNumber } from '../../common/names.js';
import {
  isBackedOut,
  neverRan,
  type PastDeployment,
  type RestorePoint,
  type Served,
  type Version,
} from '../../model/history.js';
import { isCopy } from '../definition/pins.js';
import { mergeImages } from '../session/running-images.js';
import {
  applicationImages,
  changedSettings,
  digestOf,
  originOfVersion,
  sameDefinition,
  sameVersion,
} from './compare.js';

/** A version in a service's history. Its digests and its revision are those of the last deployment that served it. */
export interface KnownVersion extends Version {
  first: PastDeployment;
  served: Served;
  crashes: boolean;
}

export interface HistoryStep {
  deployment: PastDeployment;
  version: KnownVersion;
  /** What the service was set to run until then. The first step on record has none. */
  from?: KnownVersion;
  /** `unclear` is a release or a restart: a tag can move, and a digest is not known. `return` is a rollback, by anyone. */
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

/** Replays a service's deployments, oldest first: a release adds a version, and a return drops those after its own. */
export function historyOf(service: Service, deployments: PastDeployment[], incomplete?: string): History {
  const steps: HistoryStep[] = [];
  let lineage: KnownVersion[] = [];
  /** What the next deployment starts from. That is the lineage, unless a return has failed. */
  let base = lineage;
  /** What a return can go back to. The platform's own rollback drops a version that served, but never completed. */
  let reachable = lineage;
  let completed = lineage;
  for (const [index, deployment] of deployments.entries()) {
    const isNewest = deployments.slice(index + 1).every((later) => neverRan(deployment) && neverRan(later));
    const { step, after } = classify(deployment, { service, steps, base, reachable, isNewest });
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
  const lastUp = steps.findLast(
    ({ deployment }) =>
      !isBackedOut(deployment) && servedBy(deployment) === 'yes' && !isPassedOver(deployment, steps),
  );
  return {
    ...{ service, steps, lineage, current, incomplete },
    live: lastUp?.version.served === 'yes' ? lastUp.version : undefined,
    previous: lineage.slice(0, -1).findLast((version) => version.served !== 'no' && isOther(version)),
    lastServed: base.findLast(({ served }) => served === 'yes'),
    lastCompleted: completed.at(-1),
  };
}

/** The platform's own rollback of a later deployment also removes one that served and never completed. */
function isPassedOver(deployment: PastDeployment, steps: HistoryStep[]): boolean {
  return (
    deployment.status !== 'completed' &&
    steps.some((step) => step.deployment.startedAt > deployment.startedAt && isBackedOut(step.deployment))
  );
}

interface Replay {
  service: Service;
  steps: HistoryStep[];
  base: KnownVersion[];
  reachable: KnownVersion[];
  /** Whether it is the last deployment, or one of several last ones that no task has run. */
  isNewest: boolean;
}

/** What a deployment did, and the lineage that it leads to. */
function classify(deployment: PastDeployment, replay: Replay): { step: HistoryStep; after: KnownVersion[] } {
  const { service, steps, base } = replay;
  const from = base.at(-1);
  const { revisionArn, revision, images, settings } = deployment;
  const fresh: KnownVersion = {
    revisionArn,
    revision,
    images,
    settings,
    first: deployment,
    served: 'no',
    crashes: false,
  };
  const as = (kind: HistoryStep['kind'], version: KnownVersion, kept: KnownVersion[]) => ({
    step: { deployment, version, from, kind },
    after: kept.includes(version) ? kept : [...kept, version],
  });
  if (!from) return as('first', fresh, []);

  const isNewCopy =
    isCopy(revision?.definition) && !steps.some((step) => step.deployment.revisionArn === revisionArn);
  // With no task, each of these stands for whatever the tags point to when the service next has one.
  const last = steps.at(-1);
  const isAsleep = last && changesVersion(last) && neverRan(last.deployment) && neverRan(deployment);
  const canMove = applicationImages(deployment, service).some(({ image }) => hasMovingTag(image));
  if (isAsleep && canMove && !isNewCopy && sameDefinition(deployment, from)) {
    return { step: { ...last, deployment, kind: 'unclear' }, after: base };
  }
  const same = isSameAsBefore(deployment, from, replay);
  if (same) {
    const before = steps.findLast((step) => !isBackedOut(step.deployment))?.deployment;
    return as(
      isNewCopy
        ? 'rollback'
        : changedSettings(before?.settings, settings).length > 0
          ? 'settings'
          : 'restart',
      from,
      base,
    );
  }
  const earlier = returnsTo(deployment, from, replay);
  if (earlier) {
    const line = base.includes(earlier) ? base : replay.reachable;
    const version = sameVersion(deployment, earlier, service) === false && revision ? fresh : earlier;
    return as('rollback', version, line.slice(0, line.indexOf(earlier) + 1));
  }
  if (isNewCopy || isOlderRevision(deployment, from)) return as('rollback', fresh, base);
  return as(
    same === undefined || (neverRan(deployment) && sameDefinition(deployment, from)) ? 'unclear' : 'release',
    fresh,
    base,
  );
}

function isSameAsBefore(deployment: PastDeployment, from: KnownVersion, { service, base, isNewest }: Replay) {
  const same = sameVersion(deployment, from, service);
  if (same !== undefined) return same;
  const { status, crashes, images } = deployment;
  // It was replaced before any task had pulled, so it changed nothing.
  if (
    !isNewest &&
    !crashes &&
    servedBy(deployment) === 'no' &&
    ['completed', 'superseded'].includes(status)
  ) {
    return true;
  }
  // Not even the tags are known, as under the narrowest role.
  if (!deployment.revision && images.length + from.images.length === 0 && status === 'completed') return true;
  const lastServed = base.findLast(({ served }) => served === 'yes');
  return from.served === 'no' && lastServed && sameVersion(deployment, lastServed, service) === false
    ? false
    : undefined;
}

/** The earlier version that a deployment returns to. An equal definition under a new number is a release like any other. */
function returnsTo(deployment: PastDeployment, from: KnownVersion, { service, base, reachable }: Replay) {
  const origin = originOfVersion(deployment);
  const candidates = [...new Set([...base, ...reachable])].filter((version) => {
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
  });
  const exact = candidates.findLast((version) => sameVersion(deployment, version, service));
  // Naming an old revision is a return even if its tag has moved since. Naming the running one is not.
  if (!sameDefinition(deployment, from)) return exact ?? candidates.at(-1);
  return exact?.served !== 'no' || isCopy(deployment.revision?.definition) ? exact : undefined;
}

/** For a return to a version from before the records. */
function isOlderRevision(version: Version, than: Version): boolean {
  // A copy that version 1.0.0 wrote does not name its origin, and dropping its pin leads to a lower number.
  if (sameDefinition(version, than)) return false;
  const [a, b] = [originOfVersion(version), originOfVersion(than)];
  return a !== '' && familyOf(a) === familyOf(b) && Number(revisionNumber(a)) < Number(revisionNumber(b));
}

/** A restart that fails says nothing against a version whose older tasks go on serving. */
function noteOutcome({ deployment, version, kind }: HistoryStep): void {
  const served = servedBy(deployment);
  const { revisionArn, revision, images, settings = version.settings } = deployment;
  if (served === 'yes' && !isBackedOut(deployment)) {
    Object.assign(version, { revisionArn, revision, settings, served, crashes: false });
    version.images = mergeImages(images, version.images);
  } else if (served === 'unknown' && version.served === 'no') version.served = served;
  if (deployment.crashes && (served === 'yes' || kind === 'rollback' || version.served !== 'yes')) {
    Object.assign(version, { served: 'no', crashes: true });
  }
}

export function restorePoint({ steps, lastCompleted }: History, version: KnownVersion): RestorePoint {
  const later = steps.filter(({ deployment }) => deployment.startedAt > version.first.startedAt);
  return {
    ...version,
    native: version === lastCompleted,
    rejected: later.flatMap(({ deployment }) => deployment.images),
  };
}
