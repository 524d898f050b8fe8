import { isBackedOut, neverRan, servedBy } from '../../model/history.js';
import { changesVersion } from './classify.js';
import { applicationImages, sameVersion } from './compare.js';
import { isUnpulledMovingTag, type History, type HistoryStep } from './history.js';
import { nameOf, newestOf, shareAny, startOf, type PastRelease, type Releases } from './releases.js';

/** What does going back mean now? This picks the deployments to undo, and `destination.ts` where each service then goes. */

/** Two things that happened within this time may belong together. */
export const UNCLEAR_FOR_MS = 3_600_000;

export interface LastRelease {
  /** The newest change of version, with those that surely went out with it. Empty if no version has changed. */
  release: PastRelease;
  /** Changes of other services that may have gone out with it too, newest first. */
  maybe: PastRelease[];
}

export interface Meaning extends LastRelease {
  /** The step that each service is to undo. It is `release`, unless a change of settings is there to be stopped. */
  undo: PastRelease;
  /** A later deployment that may have brought no new version, after which it is not plain that the release is meant. */
  since?: HistoryStep;
}

/** Without its records, a service's first known deployment may have been a change like any other. */
function lastChange({ steps, incomplete }: History): HistoryStep | undefined {
  return steps.findLast(
    (step) =>
      changesVersion(step) ||
      (step.kind === 'first' && Boolean(incomplete ?? step.deployment.replacedAnother)),
  );
}

/** A service at a count of 0 that was given one moving tag again and again has several steps for its last change. */
function lastChanges(history: History): HistoryStep[] {
  const last = lastChange(history);
  return history.steps.filter(
    (step) => step === last || (changesVersion(step) && step.version === last?.version),
  );
}

/** At a count of 0 a restart of a moving tag looks like a release. It is one if ECR has a new image, and the others got theirs with it. */
function isRealChange(releases: Releases, step: HistoryStep): boolean {
  if (!isUnpulledMovingTag(step)) return true;
  const { previous } = releases.histories.get(nameOf(step)) ?? {};
  const isOther = previous && sameVersion(step.deployment, previous, step.service) === false;
  return isOther === true && !cameWithRestart(releases, step);
}

export function cameWithRestart(releases: Releases, step: HistoryStep): boolean {
  return releases.runOf(step).some((other) => other.kind !== 'release' && !isUnpulledMovingTag(other));
}

/** A deployment at a count of 0 that went out by itself, and of which nothing shows whether it was a release. */
function isBlind(releases: Releases, step: HistoryStep): boolean {
  if (!isUnpulledMovingTag(step) || isRealChange(releases, step)) return false;
  const running = [...releases.histories.values()].flatMap(({ service, live }) =>
    live ? applicationImages(live, service) : [],
  );
  const hasNothingNew = applicationImages(step.deployment, step.service).every((image) =>
    shareAny([image], running),
  );
  return !hasNothingNew && releases.runOf(step).every(isUnpulledMovingTag);
}

/** At a count of 0, a recent change of settings on a moving tag looks like a release of whatever the tag has now. */
function mayBeSettings(releases: Releases, step: HistoryStep): boolean {
  const isRecent = releases.now - startOf(step) < UNCLEAR_FOR_MS;
  if (!isRecent || !isUnpulledMovingTag(step) || step.changedSettings.length === 0) return false;
  return releases.runOf(step).every(isUnpulledMovingTag);
}

/** Sorts the other services' changes into those that go back with the newest, those that stay, and those in doubt. */
function releaseOf(
  releases: Releases,
  newest: HistoryStep | undefined,
  changesOf: (history: History) => HistoryStep[],
): LastRelease {
  if (!newest) return { release: new Map(), maybe: [] };
  const histories = [...releases.histories.values()];
  const changes = new Set(histories.flatMap(changesOf));
  const release = releases.around(newest, (step) => changes.has(step));
  const others = histories.filter((history) => !release.has(nameOf(history)));
  const replaced =
    others.length > 0 ? [...release.values()].flatMap((step) => replacedBy(releases, step)) : [];
  const beforeHotfix = new Set([...new Set(replaced)].flatMap((one) => [...one.values()]));
  const starts = [newest, ...earlierAttempts(releases, newest)].map(startOf);
  const inDoubt = new Set(
    others
      .flatMap((history) =>
        changesOf(history)
          .slice(-1)
          .filter(({ version }) => version === history.current),
      )
      .filter((step) => starts.some((start) => Math.abs(start - startOf(step)) <= UNCLEAR_FOR_MS))
      .filter((step) => step.kind !== 'rollback' && !beforeHotfix.has(step) && isRealChange(releases, step))
      .sort((a, b) => startOf(b) - startOf(a)),
  );
  const maybe: PastRelease[] = [];
  for (const step of inDoubt) {
    const group = releases.around(step, (other) => inDoubt.has(other));
    for (const member of group.values()) inDoubt.delete(member);
    maybe.push(group);
  }
  return { release, maybe };
}

/** The deployments just before a step that never served. No digest tells them from it, so it may only have tried them again. */
function earlierAttempts({ histories }: Releases, step: HistoryStep): HistoryStep[] {
  const { steps = [] } = histories.get(nameOf(step)) ?? {};
  const before = steps.slice(0, steps.indexOf(step));
  const isAttempt = ({ deployment }: HistoryStep) =>
    ['superseded', 'failed'].includes(deployment.status) &&
    servedBy(deployment) === 'no' &&
    sameVersion(deployment, step.deployment, step.service) === undefined;
  return before.slice(before.findLastIndex((one) => !isAttempt(one)) + 1);
}

/** The release that served until a step replaced it. */
function replacedBy(releases: Releases, step: HistoryStep): PastRelease[] {
  const { steps = [], previous } = releases.histories.get(nameOf(step)) ?? {};
  return steps
    .filter((one) => changesVersion(one) && one.version !== step.version && one.version.served === 'yes')
    .filter(({ version }) => version === step.from || version === previous)
    .map((one) => releases.of(one));
}

export function whatIsMeant(releases: Releases): Meaning {
  const histories = [...releases.histories.values()];
  const newestWhere = (test: (step: HistoryStep, history: History) => boolean) =>
    newestOf(histories.map((history) => history.steps.findLast((step) => test(step, history))));
  const lastOf = new Map(histories.map((history) => [history.service, lastChange(history)]));
  // A service at a count of 0 may only have been pinned beside the others, after a later release that it had no part in.
  const isRollback = ({ service, kind, deployment }: HistoryStep) =>
    kind === 'rollback' &&
    ((service.desiredCount && !neverRan(deployment)) ||
      lastOf.get(service) === newestOf([...lastOf.values()]));
  const isChange = (step: HistoryStep) =>
    step === lastOf.get(step.service) || (isRollback(step) && lastOf.get(step.service) !== undefined);
  const newest =
    newestWhere((step) => isChange(step) && isRealChange(releases, step)) ?? newestWhere(isChange);
  // After a rollback, the last release is the one that it undid.
  const last = releaseOf(releases, newest && lastOf.get(newest.service), lastChanges);

  const since = newestWhere(
    (step, history) =>
      isInterruption(step, history) ||
      (step === history.steps.at(-1) && mayBeSettings(releases, step)) ||
      (step.version === history.current && step !== newest && isBlind(releases, step)),
  );
  const isOfRelease = (step: HistoryStep) =>
    !last.release.has(nameOf(step)) &&
    releases
      .runOf(step)
      .some((other) => last.release.get(nameOf(other)) === other && !isUnpulledMovingTag(other));
  if (!since || (newest && startOf(newest) > startOf(since)) || isOfRelease(since)) {
    return { ...last, undo: last.release };
  }
  const stoppable = new Set(
    histories.flatMap((history) =>
      history.steps.slice(-1).filter((step) => isInterruption(step, history) && canBeStopped(step, history)),
    ),
  );
  return since.kind === 'settings' && (isBackedOut(since.deployment) || stoppable.has(since))
    ? { ...last, undo: releases.around(since, (step) => stoppable.has(step)) }
    : { ...last, undo: last.release, since };
}

/** A recent deployment of the same version that a rollback does not simply look past. */
function isInterruption(step: HistoryStep, { current, now }: History): boolean {
  const { kind, deployment, version } = step;
  const { status, startedAt, endedAt = startedAt, mayEndRollback = false } = deployment;
  // If the release before it had never completed, stopping this deployment has undone that release too.
  if (version !== current) return false;
  const isRecent = status === 'in-progress' || status === 'failed' || now - endedAt < UNCLEAR_FOR_MS;
  return isRecent && (kind === 'settings' || (kind === 'restart' && mayEndRollback));
}

export function canBeStopped({ deployment, version }: HistoryStep, { lastCompleted }: History): boolean {
  return isBackedOut(deployment) || (deployment.status === 'in-progress' && version === lastCompleted);
}

/** Whether any service still runs what the release brought, and had another version before. `first` is undone ahead of it. */
export function canBeUndone({ histories }: Releases, release: PastRelease, first?: PastRelease): boolean {
  return [...release].some(([name, { version }]) => {
    const { current, lineage = [] } = histories.get(name) ?? {};
    return (version === current || version === first?.get(name)?.from) && lineage.indexOf(version) > 0;
  });
}

/** The later step that brought another version. A restart, a change of settings or a rollback does not replace a release. */
export function supersedingStep({ steps }: History, step: HistoryStep): HistoryStep | undefined {
  return steps
    .slice(steps.indexOf(step) + 1)
    .findLast(
      (later) =>
        later.kind === 'release' ||
        (later.kind === 'unclear' && !isBackedOut(later.deployment) && !isUnpulledMovingTag(later)),
    );
}

/** What a shared "revision: previous" takes back: the release of the newest version that a service is set to run. */
export function releaseOfCurrent(releases: Releases): LastRelease {
  const broughtCurrent = ({ steps, current }: History) =>
    steps.filter(
      (step) =>
        step.version === current &&
        (changesVersion(step) || step.deployment === current.first) &&
        step.kind !== 'first',
    );
  const isKnown = (step: HistoryStep) => !isUnpulledMovingTag(step) || releases.histories.size === 1;
  const newest = newestOf(
    [...releases.histories.values()].map((history) => broughtCurrent(history).find(isKnown)),
  );
  return releaseOf(releases, newest, broughtCurrent);
}
