import type { Service } from '@aws-sdk/client-ecs';
import { commitOf, hasMovingTag, parseImage, repositoryOf } from '../../common/names.js';
import { series } from '../../common/words.js';
import type { ApplicationImage, Version } from '../../model/history.js';
import { applicationImages, sameImage } from './compare.js';
import { changesVersion, isUnpulledMovingTag, type History, type HistoryStep } from './history.js';

/** What was the last release? ECS records no actor, so the images say which deployments belong together. */

export const DAY_MS = 24 * 3_600_000;
/** Deployments further apart than this were not made by one run of a workflow. */
const LONGEST_GAP_MS = 120_000;
/** A run that waits only until one service is serving starts the next before the first has ended. */
const LONGEST_ROLLOUT_MS = 30 * 60_000;
/** Bounds the work. No way back looks further than this before a service's last change. */
const STEPS_BEFORE = 15;

/** The steps of one release, by service name. */
export type PastRelease = Map<string, HistoryStep>;

/** The application images that a step brought, and those that they replaced. */
function imageChanges({ deployment, from, kind }: HistoryStep, service: Service) {
  const before = from ? applicationImages(from, service) : [];
  const after = kind === 'restart' || kind === 'settings' ? before : applicationImages(deployment, service);
  const notIn = (others: ApplicationImage[]) => (image: ApplicationImage) =>
    !others.some((other) => sameImage(image, other));
  return after === before
    ? { brought: [], replaced: [] }
    : { brought: after.filter(notIn(before)), replaced: before.filter(notIn(after)) };
}

/** A version or a commit, which names one build in any repository. */
function fixedTag({ image }: ApplicationImage): string | undefined {
  return commitOf(image) ?? (hasMovingTag(image) ? undefined : parseImage(image).tag);
}

function shareAny(
  a: ApplicationImage[],
  b: ApplicationImage[],
  test: (a: ApplicationImage, b: ApplicationImage) => unknown,
) {
  return a.some((one) => b.some((other) => test(one, other)));
}

export class Releases {
  private readonly runs: Map<HistoryStep, Set<HistoryStep>>;

  constructor(readonly histories: Map<string, History>) {
    this.runs = groupByTime(histories);
  }

  /** The release that a step is part of. `candidates` picks the steps of a service that could be. */
  around(name: string, step: HistoryStep, candidates: (history: History) => HistoryStep[]): PastRelease {
    const release: PastRelease = new Map([[name, step]]);
    // Whichever service it starts from, it finds the same release, so a second rollback finds what the first did.
    for (const member of release) {
      for (const [other, history] of this.histories) {
        const found =
          !release.has(other) &&
          candidates(history).findLast((one) => this.belongTogether(member, [other, one]));
        if (found) release.set(other, found);
      }
    }
    const order = [...this.histories.keys()];
    return new Map([...release].sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)));
  }

  /** Whether one run of a workflow seems to have started both. */
  startedTogether(a: HistoryStep, b: HistoryStep): boolean {
    return this.runs.get(a)?.has(b) ?? false;
  }

  private belongTogether([aName, a]: [string, HistoryStep], [bName, b]: [string, HistoryStep]): boolean {
    if (Math.abs(a.deployment.startedAt - b.deployment.startedAt) > DAY_MS) return false;
    if (this.goesWithItsRun(a) || this.goesWithItsRun(b)) return this.startedTogether(a, b);
    const [ofA, ofB] = [this.changesOf(aName, a), this.changesOf(bName, b)];
    const isOneBuild = (one: ApplicationImage, other: ApplicationImage) =>
      sameImage(one, other) === true || (fixedTag(one) !== undefined && fixedTag(one) === fixedTag(other));
    if (shareAny(ofA.brought, ofB.brought, isOneBuild)) return true;
    const twoCommits = shareAny(
      ofA.brought,
      ofB.brought,
      (one, other) => commitOf(one.image) && commitOf(other.image),
    );
    // They ran one image, and have gone to two.
    const haveParted =
      shareAny(ofA.replaced, ofB.replaced, sameImage) &&
      shareAny(
        ofA.brought,
        ofB.brought,
        (one, other) =>
          repositoryOf(one.image) === repositoryOf(other.image) && sameImage(one, other) === false,
      );
    // One was given the image that the other was leaving, so it is a release behind.
    const isBehind =
      shareAny(ofA.replaced, ofB.brought, sameImage) || shareAny(ofB.replaced, ofA.brought, sameImage);
    return !twoCommits && !haveParted && !isBehind && this.startedTogether(a, b);
  }

  /** What a tag points to now may be a later release's image. The services that were deployed with it say more. */
  private goesWithItsRun(step: HistoryStep): boolean {
    const run = [...(this.runs.get(step) ?? [])];
    return (
      isUnpulledMovingTag(step) && run.some((other) => changesVersion(other) && !isUnpulledMovingTag(other))
    );
  }

  changesOf(name: string, step: HistoryStep): ReturnType<typeof imageChanges> {
    return imageChanges(step, this.histories.get(name)?.service ?? {});
  }
}

/** A run deploys each service once, and starts them together or one after another. So the closest are joined first. */
function groupByTime(histories: Map<string, History>): Map<HistoryStep, Set<HistoryStep>> {
  const all = [...histories]
    .flatMap(([service, { steps }]) =>
      steps
        .slice(Math.max(steps.findLastIndex(changesVersion) - STEPS_BEFORE, 0))
        .map((step) => ({ service, step, ...step.deployment })),
    )
    .sort((a, b) => a.startedAt - b.startedAt);

  const gaps = all.slice(1).map(({ startedAt }, index) => {
    const before = all.slice(Math.max(index + 1 - histories.size, 0), index + 1);
    const distances = before.flatMap(({ startedAt: start, endedAt: end, status }) => [
      startedAt - start,
      status === 'completed' ? Math.abs(startedAt - (end ?? Infinity)) : Infinity,
      (end ?? start) > startedAt && startedAt - start < LONGEST_ROLLOUT_MS ? LONGEST_GAP_MS : Infinity,
    ]);
    return { index, gap: Math.min(...distances) };
  });

  const runs = all.map(({ service, step }): PastRelease => new Map([[service, step]]));
  for (const { index } of gaps.filter(({ gap }) => gap <= LONGEST_GAP_MS).sort((a, b) => a.gap - b.gap)) {
    const [left, right] = [runs[index], runs[index + 1]];
    if (!left || !right || [...right.keys()].some((service) => left.has(service))) continue;
    // A rollback that follows a release at once is no part of it.
    const steps = [...left.values(), ...right.values()];
    if (steps.some(changesVersion) && steps.some(({ kind }) => kind === 'rollback')) continue;
    for (const [service, step] of right) left.set(service, step);
    runs.fill(left, index + 1, runs.lastIndexOf(right) + 1);
  }
  return new Map(
    [...new Set(runs)].flatMap((run) => {
      const steps = new Set(run.values());
      return [...steps].map((step) => [step, steps] as const);
    }),
  );
}

/** The entry whose deployment started last. */
export function newestOf(
  steps: Iterable<[string, HistoryStep | undefined]>,
): [string, HistoryStep] | undefined {
  return [...steps]
    .flatMap(([name, step]): [string, HistoryStep][] => (step ? [[name, step]] : []))
    .sort(([, a], [, b]) => a.deployment.startedAt - b.deployment.startedAt)
    .at(-1);
}

export function deploymentIdsOf(release: PastRelease): Map<string, string> {
  return new Map([...release].map(([name, { deployment }]) => [name, deployment.id]));
}

/** For a run that goes back. `after` is what each named service is to run, and `before` what it is set to run now. */
export function leftOnRejectedImage(
  services: { service: Service; before?: Version; after?: Version }[],
): string[] {
  const imagesOf = (version: Version | undefined, service: Service) =>
    version ? applicationImages(version, service) : [];
  const takenOff = services.map(({ service, before, after }) => ({
    name: service.serviceName ?? '',
    images: imagesOf(before, service).filter((image) =>
      imagesOf(after, service).every((other) => sameImage(image, other) === false),
    ),
  }));
  return services.flatMap(({ service, after }) =>
    imagesOf(after, service).flatMap((kept) => {
      const others = takenOff
        .filter(({ images }) => images.some((image) => sameImage(image, kept)))
        .map(({ name }) => name);
      return others.length > 0
        ? `${service.serviceName ?? ''} stays on ${kept.image}, the image that this run takes off ${series(others)}.`
        : [];
    }),
  );
}
