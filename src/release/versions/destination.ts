import { revisionNumber } from '../../common/names.js';
import { count, series } from '../../common/words.js';
import { describeVersion, isBackedOut, isUnfinished, type PastDeployment } from '../../model/history.js';
import type { Revision } from '../../model/plan.js';
import { originOfVersion, sameDefinition, sameVersion } from './compare.js';
import { canBeStopped } from './going-back.js';
import { servedBy, type History, type HistoryStep, type KnownVersion } from './history.js';

/** Which version one service goes back to, and why. `going-back.ts` decides what is to be undone. */

export type Choice =
  | { action: 'rollback'; to: KnownVersion; explanation: string }
  /** `follow` joins a rollback that is under way. `nowhere` has no earlier version, which holds no other service up. */
  | { action: 'follow' | 'stay' | 'nowhere' | 'refuse'; explanation: string };

const NOWHERE: Choice = {
  action: 'nowhere',
  explanation: 'there is no record of an earlier version that served.',
};

/** The inputs that lead to a version. Two versions can have one revision, and then its number cannot tell them apart. */
function inputsFor({ service, current }: History, version: KnownVersion): string {
  const origin = originOfVersion(version);
  const revision = current && originOfVersion(current) === origin ? 'previous' : revisionNumber(origin);
  return `"service: ${service.serviceName ?? ''}" and "revision: ${revision}"`;
}

/** People may know better than the records, as on a service that sleeps. */
function nowhere(history: History): Choice {
  const { lineage, current } = history;
  const earlier = lineage.at(-2);
  if (!current || !earlier?.revisionArn || earlier.crashes || sameDefinition(earlier, current)) {
    return NOWHERE;
  }
  const offer = `To return to ${describeVersion(earlier)} all the same, run the rollback with ${inputsFor(history, earlier)}.`;
  return { ...NOWHERE, explanation: `${NOWHERE.explanation} ${offer}` };
}

/** How to get to the version before `from`, once the service is set to run `from`. */
export function furtherBack(history: History, from = history.current): string | undefined {
  const { lineage, service } = history;
  const earlier = lineage.slice(0, Math.max(from ? lineage.indexOf(from) : 0, 0));
  const version = earlier.findLast((one) => one.served !== 'no' && from && !sameVersion(one, from, service));
  return (
    version &&
    `To go further back, to ${describeVersion(version)}, run the rollback with ${inputsFor({ ...history, current: from }, version)}.`
  );
}

/** For a service that is on the wanted version, or on its way there. */
function alreadyThere(history: History, why: string): Choice {
  const { steps, current, previous } = history;
  const newest = steps.at(-1)?.deployment;
  const joins = 'a rollback is in progress already, so this run joins it.';
  if (!current || !newest) return NOWHERE;
  const byPlatform = isBackedOut(newest) && !newest.stoppedByUser;
  if (current.crashes && byPlatform && previous) {
    return {
      action: 'rollback',
      to: previous,
      explanation: `AWS went back to ${describeVersion(current)}, which keeps crashing.`,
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
  return { action: 'stay', explanation: [why, furtherBack(history)].filter(Boolean).join(' ') };
}

/** What undoing a release means for one service. `step` is its part in that release, if it had one. */
export function chooseForStep(history: History, step: HistoryStep | undefined): Choice {
  const { current, steps, incomplete } = history;
  const newest = steps.at(-1);
  if (!step) {
    const isRollingBack =
      newest &&
      isUnfinished(newest.deployment) &&
      (newest.kind === 'rollback' || isBackedOut(newest.deployment));
    return isRollingBack
      ? alreadyThere(history, '')
      : { action: 'stay', explanation: 'the last release did not change it.' };
  }
  if (step.kind === 'rollback') return alreadyThere(history, 'that deployment was a rollback.');
  if (step.kind === 'restart' || step.kind === 'settings') {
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
    return alreadyThere(history, `${describeVersion(step.version)} has been rolled back already.`);
  }
  // Without the older records, a finished deployment cannot be told from a restart or from a rollback.
  if (incomplete && newest?.deployment.status === 'completed' && steps.length <= 2) {
    return cannotRead(incomplete);
  }
  const choice = choosePrevious(history);
  if (choice.action !== 'rollback') return choice;
  if (choice.to.served === 'unknown') {
    const certain = history.lineage.slice(0, -1).findLast(({ served }) => served === 'yes');
    const orElse =
      certain && ![current, choice.to].map(originOfVersion).includes(originOfVersion(certain))
        ? ` For ${describeVersion(certain)}, which did, use ${inputsFor(history, certain)}.`
        : '';
    return {
      action: 'refuse',
      explanation: `${describeVersion(choice.to)} was replaced before it completed, and nothing shows whether it served. To return to it, run again with ${inputsFor(history, choice.to)}.${orElse}`,
    };
  }
  return choice;
}

function cannotRead(why: string): Choice {
  return { action: 'refuse', explanation: `its history cannot be read in full. ${why}` };
}

/** One version back from the one that the service is set to run. */
export function choosePrevious(history: History): Choice {
  const { current, previous, lineage, steps, incomplete } = history;
  if (!current || !previous?.revisionArn) return incomplete ? cannotRead(incomplete) : nowhere(history);
  const restarts = steps.filter(
    ({ version, deployment }) => version === current && deployment !== current.first,
  ).length;
  const skipped = lineage
    .slice(lineage.indexOf(previous) + 1, -1)
    .filter(({ served }) => served === 'no')
    .map(
      (version) => `${describeVersion(version)}, which ${version.crashes ? 'kept crashing' : 'never served'}`,
    );
  const remarks = [
    restarts > 0 && `, looking past ${count(restarts, 'later deployment')} of the same version`,
    skipped.length > 0 && `, passing over ${series(skipped)}`,
  ];
  return {
    action: 'rollback',
    to: previous,
    explanation: `it ran before ${describeVersion(current)}${remarks.filter(Boolean).join('')}.`,
  };
}

/** For a rollback to a named revision, on the images that it last ran with. */
export function chooseRevision(history: History, revision: Revision): Choice {
  const { steps, current, service } = history;
  const named = { revisionArn: revision.arn, revision, images: [] };
  const ran = ({ deployment }: HistoryStep) =>
    servedBy(deployment) !== 'no' &&
    (deployment.revisionArn === revision.arn || originOfVersion(deployment) === originOfVersion(named));
  const to = steps.findLast(ran)?.version;
  if (to && to !== current) {
    return { action: 'rollback', to, explanation: 'that is the image which the revision last ran with.' };
  }
  if (to ?? (current && sameVersion(named, current, service) !== false)) {
    return alreadyThere(history, 'it is set to run that already.');
  }
  const first: PastDeployment = { ...named, id: '', startedAt: Infinity, status: 'completed' };
  return {
    action: 'rollback',
    to: { ...named, first, served: 'no', crashes: false },
    explanation: 'there is no record that it ever served, so its images are pulled by their tags.',
  };
}
