import type { Service } from '@aws-sdk/client-ecs';
import { hasMovingTag, repositoryOf } from '../../common/names.js';
import { neverRan, type Version } from '../../model/history.js';
import type { ServicePlan } from '../../model/plan.js';
import { applicationImages } from './compare.js';
import type { Choice } from './destination.js';
import {
  changesVersion,
  isUnpulledMovingTag,
  type History,
  type HistoryStep,
  type KnownVersion,
} from './history.js';
import { imageChanges, nameOf, shareAny, type PastRelease, type Releases } from './releases.js';

/** A service at a count of 0 has no task to show that a version is good, so it goes back to the same release as the others. */

interface Chosen {
  history: History;
  choice: Choice;
}

/** A service with tasks, the step that it undoes, and the version that it ends on. */
interface Witness {
  history: History;
  undone: HistoryStep;
  to: KnownVersion;
}

export function followOthers<T extends Chosen>(all: T[], undo: PastRelease, releases: Releases): T[] {
  const witnesses = all.flatMap(({ history, choice }): Witness | [] => {
    const undone = undo.get(nameOf(history));
    const to = choice.action === 'rollback' ? choice.to : history.current;
    return history.service.desiredCount && undone && to && to !== undone.version
      ? { history, undone, to }
      : [];
  });
  return all.map((one) => {
    const { service, current } = one.history;
    const undone = undo.get(nameOf(one.history));
    const goesBack = undone?.version === current && ['rollback', 'nowhere'].includes(one.choice.action);
    if (service.desiredCount || !undone || !goesBack || witnesses.length === 0) return one;
    return { ...one, choice: follow(one, undone, witnesses, releases) };
  });
}

function follow(
  { history, choice }: Chosen,
  undone: HistoryStep,
  witnesses: Witness[],
  releases: Releases,
): Choice {
  const { service, steps, lineage } = history;
  const ownPartOf = (step: HistoryStep) => releases.of(step).get(nameOf(history)) ?? [];
  const changesOf = ({ history: { steps: theirs } }: Witness) => theirs.filter(changesVersion);
  const rejected = witnesses
    .flatMap((one) =>
      changesOf(one).slice(changesOf(one).findLastIndex(({ version }) => version === one.to) + 1),
    )
    .flatMap(ownPartOf);
  const rejectedImages = rejected.flatMap((step) => imageChanges(step).brought);
  const repositories = applicationImages(undone.version, service).map(({ image }) => repositoryOf(image));

  const isGood = (step: HistoryStep) => {
    const { version, deployment } = step;
    const images = applicationImages(version, service);
    if (!lineage.includes(version) || rejected.includes(step) || version.crashes) return false;
    if (!isUnpulledMovingTag(step) && shareAny(images, rejectedImages)) return false;
    const isPlaceholder = !images.some(({ image }) => repositories.includes(repositoryOf(image)));
    return version.served === 'yes' || (neverRan(deployment) && !isPlaceholder);
  };
  const version = steps.slice(0, steps.indexOf(undone)).findLast(isGood)?.version;
  if (!version) return choice;
  const to =
    version.served === 'yes'
      ? version
      : withDigestsOf(
          version,
          witnesses.map((one) => one.to),
          service,
        );
  const explanation = 'it is at a count of 0, and goes back to the same release as the others.';
  if (to) return { action: 'rollback', to, explanation };

  const sleptThrough = witnesses
    .flatMap((one) => changesOf(one).filter((step) => step.version === one.to))
    .flatMap(ownPartOf)
    .some(isUnpulledMovingTag);
  const caveat =
    'It had no task during the release that the others return to, so its digest of that release is not on record.';
  return sleptThrough && choice.action === 'rollback' ? { ...choice, caveat } : choice;
}

/** A version that never ran, with the digests that others ran under the same names. Undefined if a moving tag is left without. */
function withDigestsOf<V extends Version>(version: V, others: Version[], service: Service): V | undefined {
  const known = others.flatMap((other) => applicationImages(other, {}));
  const images = applicationImages(version, service).map(({ container, image }) => ({
    container,
    image,
    digest: known.find((other) => other.image === image)?.digest,
  }));
  if (images.some(({ image, digest }) => !digest && hasMovingTag(image))) return undefined;
  return {
    ...version,
    images: images.flatMap(({ digest, ...named }) => (digest ? { ...named, digest } : [])),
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
