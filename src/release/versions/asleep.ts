import type { Service } from '@aws-sdk/client-ecs';
import { repositoryOf } from '../../common/names.js';
import { neverRan, type ApplicationImage, type Version } from '../../model/history.js';
import type { ServicePlan } from '../../model/plan.js';
import { pinsOf } from '../definition/pins.js';
import { changesVersion } from './classify.js';
import { applicationImages, sameDefinition, sameImages } from './compare.js';
import { NOWHERE, type Choice } from './destination.js';
import { cameWithRestart } from './going-back.js';
import { type History, type HistoryStep, type KnownVersion } from './history.js';
import { imageChanges, nameOf, shareAny, startOf, type PastRelease, type Releases } from './releases.js';

/** A service at a count of 0 has no task to show that a version is good, so it goes back to the same release as the others. */

interface Chosen {
  history: History;
  choice: Choice;
}

/** A service with tasks that undoes the release, and the version that it ends on. */
interface Witness {
  history: History;
  from: KnownVersion;
  to: KnownVersion;
}

export function followOthers<T extends Chosen>(
  all: T[],
  undo: PastRelease,
  releases: Releases,
  mayFollow: (one: T) => boolean = () => true,
): T[] {
  const witnesses = all.flatMap(({ history, choice }): Witness | [] => {
    const from = undo.get(nameOf(history))?.version;
    const to = choice.action === 'rollback' ? choice.to : history.current;
    return history.service.desiredCount && from && to && to !== from ? { history, from, to } : [];
  });
  return all.map((one) => {
    const { service, current, steps } = one.history;
    if (service.desiredCount || !mayFollow(one)) return one;
    const undone = undo.get(nameOf(one.history));
    const goesBack =
      undone?.version === current && one.choice.action !== 'stay' && one.choice.action !== 'follow';
    if (witnesses.length === 0) {
      return { ...one, choice: (undone && goesBack && rejoin(one.history, releases)) || one.choice };
    }
    const isYetToPull = steps.slice(-1).some(({ deployment }) => neverRan(deployment));
    const choice =
      undone && goesBack
        ? follow(one, undone, witnesses, releases)
        : isYetToPull && stayOffTag(one.history, witnesses);
    return choice ? { ...one, choice } : one;
  });
}

const SAME_RELEASE = 'it is at a count of 0, and goes back to the same release as the others.';

/** What a service was set to before a release of sleeping services alone, if it never ran that and `to` lies further back. */
export function untriedBefore(
  { lineage }: History,
  to: KnownVersion,
  undo: PastRelease,
): KnownVersion | undefined {
  const before = lineage.at(-2);
  if (!before || before.served !== 'no' || before.crashes || !neverRan(before.first)) return undefined;
  const isAlone = [...undo.values()].every(({ service }) => !service.desiredCount);
  const hasOwnNumber = lineage.filter((version) => sameDefinition(version, before)).length === 1;
  return isAlone && hasOwnNumber && to !== lineage.at(-1) ? before : undefined;
}

/** For a release that changed no service with tasks. The version before it is good if the others still run that release. */
function rejoin({ service, steps, lineage }: History, releases: Releases): Choice | undefined {
  const step = steps.findLast((one) => changesVersion(one) && one.version === lineage.at(-2));
  if (!step || !neverRan(step.deployment)) return undefined;
  const running = [...releases.of(step)].flatMap(([name, other]) =>
    other.service.desiredCount && other.version === releases.histories.get(name)?.live ? other.version : [],
  );
  const to = running.length > 0 && withDigestsOf(step.version, running, service);
  return to ? { action: 'rollback', to, explanation: SAME_RELEASE } : undefined;
}

/** A service with no version to go back to would still run the rejected build, if it has the tag that the release moved. */
function stayOffTag({ service, current, steps }: History, witnesses: Witness[]): Choice | undefined {
  if (!current || pinsOf(steps.at(-1)?.deployment.revision?.definition).length > 0) return undefined;
  const moved = witnesses.flatMap(({ history, from }) => applicationImages(from, history.service));
  const isMovingTag = (a: ApplicationImage, b: ApplicationImage) => a.canMove && a.image === b.image;
  const destinations = witnesses.map(({ to }) => to);
  const to =
    shareAny(applicationImages(current, service), moved, isMovingTag) &&
    withDigestsOf(current, destinations, service);
  return to ? { action: 'rollback', to, explanation: SAME_RELEASE } : undefined;
}

function follow(
  { history, choice }: Chosen,
  undone: HistoryStep,
  witnesses: Witness[],
  releases: Releases,
): Choice | undefined {
  const { service, steps, lineage } = history;
  const ownPartOf = (step: HistoryStep) => releases.of(step).get(nameOf(history)) ?? [];
  // A release that crashes on one service is still good if another returns to it.
  const kept = witnesses.flatMap(broughtDestination).flatMap(ownPartOf);
  const rejected = witnesses
    .flatMap(passedOver)
    .flatMap(ownPartOf)
    .filter((step) => !kept.includes(step));
  const rejectedImages = rejected.flatMap((step) => imageChanges(step).brought);
  const repositories = applicationImages(undone.version, service).map(({ image }) => repositoryOf(image));
  const isGood = (step: HistoryStep) => {
    const { version, deployment } = step;
    // A definition that came with a rejected release stays rejected through later deploys of its moving tag.
    const rulesOut = (other: HistoryStep) =>
      other === step || (other.kind === 'release' && other.version === version);
    if (!lineage.includes(version) || rejected.some(rulesOut) || version.crashes) return false;
    // With blue/green, a deployment takes its time even at a count of 0, and the next one can replace it.
    const hadNoTask = neverRan(deployment) || (deployment.status === 'superseded' && !deployment.images[0]);
    const images = applicationImages(version, service);
    // Where no task pulled a moving tag, its digest is only what the tag points to now.
    const certain = images.filter(({ canMove }) => !canMove || !hadNoTask);
    if (shareAny(certain, rejectedImages)) return false;
    const isPlaceholder = !images.some(({ image }) => repositories.includes(repositoryOf(image)));
    return version.served === 'yes' || (hadNoTask && !isPlaceholder);
  };
  const good = steps.slice(0, steps.indexOf(undone)).filter(isGood);
  const version = good.at(-1)?.version;
  const isRejected = choice.action === 'rollback' && rejected.some((step) => step.version === choice.to);
  if (!version) return stayOffTag(history, witnesses) ?? (isRejected ? NOWHERE : undefined);
  const destinations = witnesses.map(({ to }) => to);
  const to = version.served === 'yes' ? version : withDigestsOf(version, destinations, service);
  if (to) return { action: 'rollback', to, explanation: SAME_RELEASE };

  // A moving tag that no other service runs has left no digest, so the service returns to the last one that it ran.
  const sleptThroughRelease = good.some(
    (step) => step.version === version && !cameWithRestart(releases, step),
  );
  const caveat = `${nameOf(history)} had no task during the release that the others return to, so its digest of that release is not on record.`;
  return sleptThroughRelease && choice.action === 'rollback' ? { ...choice, caveat } : undefined;
}

function broughtDestination({ history, to }: Witness): HistoryStep[] {
  return history.steps.filter((step) => changesVersion(step) && step.version === to);
}

/** The changes that a service with tasks leaves behind. */
function passedOver({ history: { service, steps }, to }: Witness): HistoryStep[] {
  const later = steps.filter((step) => changesVersion(step) && startOf(step) > to.first.startedAt);
  return later.filter(({ version }) => !sameImages(version, to, service));
}

/** A version that never ran, with the digests that others ran under the same names. Undefined if a moving tag is left without. */
function withDigestsOf<V extends Version>(version: V, others: Version[], service: Service): V | undefined {
  const known = others.flatMap((other) => applicationImages(other, {}));
  const images = applicationImages(version, service).map((own) => ({
    ...own,
    digest: known.find(({ image }) => image === own.image)?.digest,
  }));
  if (images.some(({ digest, canMove }) => canMove && !digest)) return undefined;
  return {
    ...version,
    images: images.flatMap(({ container, image, digest }) => (digest ? { container, image, digest } : [])),
  };
}

/** For "rollback-on": a service that never ran what it was set to returns to that all the same. */
export function keepWhatWasSet<P extends ServicePlan>(plans: P[]): P[] {
  const served = plans.flatMap(({ service, restoreTo }) => (service.desiredCount && restoreTo) || []);
  return plans.map((plan) => {
    const to = plan.neverRan && withDigestsOf(plan.neverRan, served, plan.service);
    return to ? { ...plan, restoreTo: to } : plan;
  });
}
