import { revisionNumber } from '../../common/names.js';
import { age, count, series } from '../../common/words.js';
import { isBackedOut, type Version } from '../../model/history.js';
import { repeatsVersion } from './classify.js';
import {
  applicationImages,
  describeVersion,
  digestAsTag,
  originOfVersion,
  sameDefinition,
  sameVersion,
} from './compare.js';
import { canBeStopped } from './going-back.js';
import { withoutFled, type History, type HistoryStep, type KnownVersion } from './history.js';
import { nameOf } from './releases.js';

/** Which version one service goes back to, and why. `going-back.ts` decides what is to be undone. */

export type Choice =
  | { action: 'rollback'; to: KnownVersion; explanation?: string; caveat?: string }
  /** `follow` joins a rollback that is under way. `nowhere` has no earlier version, which holds no other service up. */
  | { action: 'follow' | 'stay' | 'nowhere' | 'refuse'; explanation: string };

export const UNCHANGED_BY_RELEASE: Choice = {
  action: 'stay',
  explanation: 'the last release did not change it.',
};

export const NOWHERE: Choice = {
  action: 'nowhere',
  explanation: 'there is no record of an earlier version that served.',
};

/** The input that leads to a version. Two versions can have one revision, and then its number cannot tell them apart. */
function revisionInput({ current }: History, version: KnownVersion): string {
  const origin = originOfVersion(version);
  return `revision: ${current && originOfVersion(current) === origin ? 'previous' : revisionNumber(origin)}`;
}

/** How to give an input to this service: alone, or in a run that names `others` too. */
function inputsFor(history: History, input: string, others: string[] = []): string {
  const name = nameOf(history);
  return others.length > 0 ? `"per-service: {${name}: {${input}}}"` : `"service: ${name}" and "${input}"`;
}

/** Such as "v2 (web:2, deployed 3 days ago)". */
export function describeAged(
  { service, current, now }: History,
  version: KnownVersion,
  other = current,
): string {
  const { startedAt } = version.first;
  return describeVersion(
    version,
    service,
    other,
    startedAt ? `deployed ${age(now - startedAt)} ago` : undefined,
  );
}

const describe = ({ service, current }: History, version: Version) =>
  describeVersion(version, service, current);

/** A version that never ran is offered all the same, since people may know better than the records. */
function nowhere(history: History): Choice {
  const { lineage, current } = history;
  const earlier = lineage.at(-2);
  if (!current || !earlier?.revisionArn || earlier.crashes || sameDefinition(earlier, current)) {
    return NOWHERE;
  }
  const offer = `To return to ${describeAged(history, earlier)} all the same, run the rollback with ${inputsFor(history, revisionInput(history, earlier))}.`;
  return { ...NOWHERE, explanation: `${NOWHERE.explanation} ${offer}` };
}

/** The version that served before `from`. */
export function versionBefore(
  { lineage, service }: History,
  from: KnownVersion | undefined,
): KnownVersion | undefined {
  const earlier = withoutFled(lineage.slice(0, from ? lineage.indexOf(from) + 1 : 0)).slice(0, -1);
  return earlier.findLast((one) => one.served !== 'no' && from && !sameVersion(one, from, service));
}

/** How to get to the version before `from`, once the service is set to run `from`. */
export function furtherBack(history: History, from = history.current): string | undefined {
  const version = versionBefore(history, from);
  return (
    version &&
    `To go further back, to ${describeAged(history, version, from)}, run the rollback with ${inputsFor(history, revisionInput({ ...history, current: from }, version))}.`
  );
}

/** For a service that is on the wanted version already, or is being rolled back to it. */
export function alreadyThere(history: History, why: string): Choice {
  const { steps, current, previous } = history;
  const newest = steps.at(-1)?.deployment;
  const joins = 'a rollback is in progress already, so this run joins it.';
  if (!current || !newest) return NOWHERE;
  const byPlatform = isBackedOut(newest) && !newest.stoppedByUser;
  if (current.crashes && byPlatform && previous) {
    return {
      action: 'rollback',
      to: previous,
      explanation: `AWS went back to ${describe(history, current)}, which keeps crashing.`,
    };
  }
  if (newest.status === 'rolling-back') return { action: 'rollback', to: current, explanation: joins };
  if (
    newest.status === 'in-progress' &&
    steps.findLast(({ kind }) => kind !== 'restart')?.kind === 'rollback'
  ) {
    return { action: 'follow', explanation: joins };
  }
  if (newest.status === 'failed' && steps.at(-1)?.kind === 'rollback') {
    return {
      action: 'rollback',
      to: current,
      explanation: 'the last attempt to deploy that version failed.',
    };
  }
  if (current.crashes) return { action: 'follow', explanation: `${why} That version keeps crashing.` };
  if (newest.status === 'in-progress' && current.served !== 'yes') {
    return { action: 'follow', explanation: why };
  }
  return { action: 'stay', explanation: [why, furtherBack(history)].filter(Boolean).join(' ') };
}

/** What undoing a release means for one service. `step` is its part in that release, if it had one, and `others` are the other named services. */
export function chooseForStep(
  history: History,
  step: HistoryStep | undefined,
  others: string[] = [],
): Choice {
  const { current, steps, incomplete } = history;
  const newest = steps.at(-1);
  if (!step) {
    const { deployment, kind } = newest ?? {};
    const hasFailed = deployment?.status === 'failed' || deployment?.crashes;
    const isRollingBack =
      deployment?.status === 'rolling-back' ||
      (kind === 'rollback' && (deployment?.status === 'in-progress' || hasFailed));
    return isRollingBack ? alreadyThere(history, '') : UNCHANGED_BY_RELEASE;
  }
  if (step.kind === 'rollback') return alreadyThere(history, 'that deployment was a rollback.');
  if (repeatsVersion(step)) {
    const what = step.kind === 'restart' ? 'a restart' : 'a change of settings';
    if (isBackedOut(step.deployment)) {
      return alreadyThere(history, `its last deployment was ${what}, and has been rolled back.`);
    }
    return current && step === newest && canBeStopped(step, history)
      ? { action: 'rollback', to: current, explanation: `that stops ${what} which is in progress.` }
      : { action: 'stay', explanation: `that deployment was only ${what}.` };
  }
  const later = steps.slice(steps.indexOf(step));
  if (
    step.version !== current ||
    later.some(({ kind, version }) => kind === 'rollback' && version === current)
  ) {
    return alreadyThere(history, `${describe(history, step.version)} has been rolled back already.`);
  }
  // Without the older records, a finished deployment cannot be told from a restart or from a rollback.
  if (incomplete && newest?.deployment.status === 'completed' && steps.length <= 2) {
    return cannotRead(incomplete);
  }
  const choice = choosePrevious(history, history.previous);
  return choice.action === 'rollback' && choice.to.served === 'unknown'
    ? askIfServed(history, choice.to, others)
    : choice;
}

/** Offers a version that may not have served, beside the last one that did. */
export function askIfServed(history: History, unsure: KnownVersion, others: string[]): Choice {
  const { service, lineage, current = unsure } = history;
  // "revision" finds the last version of a revision, so an earlier build of the same one needs its digest.
  const wayTo = (version: KnownVersion) => {
    const [{ digest } = {}] = applicationImages(version, service);
    const isHidden = [current, unsure].map(originOfVersion).includes(originOfVersion(version));
    const byDigest = digest && version !== unsure && isHidden;
    return inputsFor(
      history,
      byDigest ? `image-tag: ${digestAsTag(digest)}` : revisionInput(history, version),
      others,
    );
  };
  const certain = lineage.slice(0, -1).findLast(({ served }) => served === 'yes');
  const why =
    unsure.first.status === 'completed' ? 'was deployed at a count of 0' : 'was replaced before it completed';
  const sentences = [
    `${describeAged(history, unsure)} ${why}, and nothing shows whether it served.`,
    `To return to it, run again with ${wayTo(unsure)}.`,
    certain && `For ${describeAged(history, certain)}, which did, use ${wayTo(certain)}.`,
    others.length > 0 && `For the other services alone, use "service: ${others.join()}".`,
  ];
  return { action: 'refuse', explanation: sentences.filter(Boolean).join(' ') };
}

export function cannotRead(why: string): Choice {
  return { action: 'refuse', explanation: `its history cannot be read in full. ${why}` };
}

/** Goes back from the version that the service is set to run, and says what it passes on the way. */
export function choosePrevious(history: History, previous: KnownVersion | undefined): Choice {
  const { current, lineage, steps, incomplete } = history;
  if (!current || !previous?.revisionArn) return incomplete ? cannotRead(incomplete) : nowhere(history);
  const restarts = steps.filter(
    ({ version, deployment }) => version === current && deployment !== current.first,
  ).length;
  const skipped = lineage
    .slice(lineage.indexOf(previous) + 1, -1)
    .filter(({ served }) => served === 'no')
    .map(
      (version) =>
        `${describe(history, version)}, which ${version.crashes ? 'kept crashing' : 'never served'}`,
    );
  const remarks = [
    restarts > 0 && `looking past ${count(restarts, 'later deployment')} of the same version`,
    skipped.length > 0 && `passing over ${series(skipped)}`,
  ].filter(Boolean);
  return {
    action: 'rollback',
    to: previous,
    explanation: remarks.length > 0 ? `${remarks.join(', and ')}.` : undefined,
  };
}
