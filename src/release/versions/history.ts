import type { Service } from '@aws-sdk/client-ecs';
import {
  isBackedOut,
  neverRan,
  servedBy,
  type PastDeployment,
  type RestorePoint,
  type Served,
  type Version,
} from '../../model/history.js';
import type { StartingPoint } from '../../model/plan.js';
import { isCopy } from '../definition/pins.js';
import { mergeImages } from '../session/running-images.js';
import { classify } from './classify.js';
import { describeVersion, movedTagsIn, sameImages, sameVersion } from './compare.js';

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
  /** The service settings in which it differs from the deployment that it replaced. */
  changedSettings: string[];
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

/** What has the traffic. At a count of 0, that is what the next task will run. */
export function servingVersion({ service, live, current }: History): KnownVersion | undefined {
  return (service.desiredCount ? live : undefined) ?? current;
}

/** A deployment of a moving tag at a count of 0 shows only what it would pull. */
export function isUnpulledMovingTag({ kind, deployment }: HistoryStep): boolean {
  return kind === 'unclear' && neverRan(deployment);
}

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
