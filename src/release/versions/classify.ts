import type { Service } from '@aws-sdk/client-ecs';
import { familyOf, parseImage, revisionNumber } from '../../common/names.js';
import { isBackedOut, neverRan, servedBy, type PastDeployment, type Version } from '../../model/history.js';
import { isCopy } from '../definition/pins.js';
import {
  applicationImages,
  changedSettings,
  digestOf,
  hasOtherDigest,
  originOfVersion,
  sameDefinition,
  sameImages,
  sameVersion,
} from './compare.js';
import type { HistoryStep, KnownVersion } from './history.js';

/** What one deployment was: a release, a restart, a change of settings or a rollback. */

/** A deployment is compared with this many earlier versions at most, so that a long history costs no more than its length. */
const MOST_COMPARED = 100;

export function changesVersion({ kind }: HistoryStep): boolean {
  return kind === 'release' || kind === 'unclear';
}

export function repeatsVersion({ kind }: HistoryStep): boolean {
  return kind === 'restart' || kind === 'settings';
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
export function classify(
  deployment: PastDeployment,
  replay: Replay,
): { step: HistoryStep; after: KnownVersion[] } {
  const { service, steps, base } = replay;
  const from = base.at(-1);
  const { revisionArn, revision, images, sidecars, movedTags, settings } = deployment;
  const version = { revisionArn, revision, images, sidecars, movedTags, settings };
  const fresh: KnownVersion = { ...version, first: deployment, served: 'no', crashes: false };
  const replaced = steps.findLast((step) => !isBackedOut(step.deployment))?.deployment;
  const own = { deployment, changedSettings: changedSettings(replaced?.settings, settings) };
  const as = (kind: HistoryStep['kind'], version: KnownVersion, kept: KnownVersion[]) => ({
    step: { ...own, service, version, from, kind },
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
    return { step: { ...last, ...own, kind: 'unclear' }, after: base };
  }
  const same = isSameAsBefore(deployment, from, replay);
  if (same) {
    // A rollback's copy of the same version has undone a restart or new settings, or else a release whose digest is not on record.
    const undidRestart = last && repeatsVersion(last) && sameVersion(last.deployment, from, service);
    if (isNewCopy && !undidRestart) return as('rollback', from, base);
    deployment.mayEndRollback ||= isNewCopy;
    return as(own.changedSettings.length > 0 ? 'settings' : 'restart', from, base);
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
      // A version's revision may itself be a copy whose definition was not read, so its first one counts too.
      return [version.first, version].some((one) =>
        isCopy(deployment.revision?.definition)
          ? sameDefinition(deployment, one)
          : originOfVersion(one) === origin,
      );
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
