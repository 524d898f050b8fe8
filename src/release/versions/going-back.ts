import { age, series } from '../../common/words.js';
import { isBackedOut } from '../../model/history.js';
import { changedSettings, sameVersion } from './compare.js';
import { changesVersion, isUnpulledMovingTag, type History, type HistoryStep } from './history.js';
import { newestOf, type PastRelease, type Releases } from './releases.js';

/** What does going back mean now? This picks the deployments to undo, and `destination.ts` where each service then goes. */

/** For this long after a change that a rollback does not undo, it is not clear that the release before it is meant. */
export const UNCLEAR_FOR_MS = 3_600_000;

export interface Meaning {
  /** The step that each service is to undo. A service that is not in it stays. */
  undo: PastRelease;
  /** The newest change of version. It is `undo`, unless something else has happened since. */
  release?: PastRelease;
  /** What has happened since, where that leaves it open what is meant. */
  doubt?: string;
}

/** Without its records, a service's first known deployment may have been a change like any other. */
function lastChange({ steps, incomplete }: History): HistoryStep | undefined {
  return steps.findLast(
    (step) =>
      changesVersion(step) ||
      (step.kind === 'first' && Boolean(incomplete ?? step.deployment.replacedAnother)),
  );
}

/** There are several where a service at a count of 0 was given one moving tag again and again. */
function lastChanges(history: History): HistoryStep[] {
  const last = lastChange(history);
  return history.steps.filter(
    (step) => step === last || (changesVersion(step) && step.version === last?.version),
  );
}

export function whatIsMeant(releases: Releases, now: number): Meaning {
  const { histories } = releases;
  const newestWhere = (test: (step: HistoryStep, history: History) => boolean) =>
    newestOf(
      [...histories].map(([name, history]) => [name, history.steps.findLast((step) => test(step, history))]),
    );
  const isChange = (step: HistoryStep, history: History) =>
    step === lastChange(history) || (step.kind === 'rollback' && lastChange(history) !== undefined);

  const isSure = (step: HistoryStep, { service, previous }: History) => {
    if (!isUnpulledMovingTag(step)) return true;
    // ECR says that it would pull another image. Where the other services were only restarted with it, that is old news.
    const others = [...histories.values()].flatMap(({ steps }) => steps);
    const cameWithRestart = others.some(
      (other) =>
        other.kind !== 'release' && !isUnpulledMovingTag(other) && releases.startedTogether(step, other),
    );
    return (
      previous !== undefined && sameVersion(step.deployment, previous, service) === false && !cameWithRestart
    );
  };

  // After a rollback, the last release is the one that it undid.
  const [name = '', newest] =
    newestWhere((step, history) => isChange(step, history) && isSure(step, history)) ??
    newestWhere(isChange) ??
    [];
  const history = histories.get(name);
  const change = history && lastChange(history);
  const release = change && releases.around(name, change, lastChanges);

  const [otherName = '', other] = newestWhere((step, one) => isInterruption(step, one, now)) ?? [];
  const isNewer = other && !(newest && newest.deployment.startedAt > other.deployment.startedAt);
  const isOfRelease =
    other &&
    !release?.has(otherName) &&
    [...(release?.values() ?? [])].some(
      (step) => !isUnpulledMovingTag(step) && releases.startedTogether(step, other),
    );
  if (!other || !isNewer || isOfRelease) {
    return { undo: release ?? new Map<string, HistoryStep>(), release };
  }
  const stoppable = (one: History) =>
    one.steps.slice(-1).filter((step) => isInterruption(step, one, now) && canBeStopped(step, one));
  const otherHistory = histories.get(otherName);
  if (otherHistory && (isBackedOut(other.deployment) || stoppable(otherHistory).includes(other))) {
    return { undo: releases.around(otherName, other, stoppable), release };
  }
  const fields = series(
    changedSettings(
      otherHistory?.steps[otherHistory.steps.indexOf(other) - 1]?.deployment.settings,
      other.deployment.settings,
    ),
  );
  const doubt = `${age(now - other.deployment.startedAt)} ago, ${otherName} was deployed with other settings (${fields}) and the same version. A rollback does not undo that: deploy the earlier settings.`;
  return { undo: new Map(), release, doubt };
}

/** A deployment of the same version that a rollback does not look past: new settings, or one that a person has stopped. */
function isInterruption(
  { kind, deployment, version }: HistoryStep,
  { current }: History,
  now: number,
): boolean {
  // Stopping it has undone the release too, if that had never completed.
  if (version !== current) return false;
  if (kind === 'restart') return deployment.stoppedByUser === true;
  const { status, endedAt, startedAt } = deployment;
  return (
    kind === 'settings' &&
    (!['completed', 'superseded'].includes(status) || now - (endedAt ?? startedAt) < UNCLEAR_FOR_MS)
  );
}

export function canBeStopped({ deployment, version }: HistoryStep, { lastCompleted }: History): boolean {
  return isBackedOut(deployment) || (deployment.status === 'in-progress' && version === lastCompleted);
}

/** A later restart or change of settings leaves a release as it is, and so does a rollback. Another version replaces it. */
export function supersedingStep({ steps }: History, step: HistoryStep): HistoryStep | undefined {
  return steps
    .slice(steps.indexOf(step) + 1)
    .findLast(
      (later) =>
        later.kind === 'release' ||
        (later.kind === 'unclear' && !isBackedOut(later.deployment) && !isUnpulledMovingTag(later)),
    );
}

/** The services that "revision: previous" takes back: those that the release of the newest running version changed. */
export function releaseOfCurrent(releases: Releases): PastRelease {
  const broughtCurrent = ({ steps, current }: History) =>
    steps.filter(
      (step) =>
        step.version === current &&
        (changesVersion(step) || step.deployment === current.first) &&
        step.kind !== 'first',
    );
  const [name, step] =
    newestOf(
      [...releases.histories].map(([service, history]) => [
        service,
        broughtCurrent(history).find((step) => !isUnpulledMovingTag(step) || releases.histories.size === 1),
      ]),
    ) ?? [];
  return name && step ? releases.around(name, step, broughtCurrent) : new Map<string, HistoryStep>();
}
