import { commitOf, parseImage, repositoryOf } from '../../common/names.js';
import type { ApplicationImage } from '../../model/history.js';
import { formatReleaseId, type ReleaseId } from '../../model/release-id.js';
import { changesVersion, repeatsVersion } from './classify.js';
import { applicationImages, sameImage } from './compare.js';
import { isUnpulledMovingTag, type History, type HistoryStep } from './history.js';

/** Which deployments were one release? ECS records no actor, so their images and their times have to show it. */

export const DAY_MS = 24 * 3_600_000;
/** One step starts its deployments at most this far apart. */
const ONE_STEP_MS = 2000;
/** Deployments further apart than this were not made by one run of a workflow. */
const LONGEST_GAP_MS = 120_000;
/** A run that waits only until one service is serving starts the next before the first has ended. */
const LONGEST_ROLLOUT_MS = 30 * 60_000;
/** The two-minute rule looks no further than this before a service's last change, which bounds its work. */
const STEPS_BEFORE = 15;

/** The steps of one release, by service name. */
export type PastRelease = Map<string, HistoryStep>;

export type Where = Omit<ReleaseId, 'deployments'>;

export const nameOf = ({ service }: Pick<HistoryStep, 'service'>) => service.serviceName ?? '';
export const startOf = ({ deployment }: HistoryStep) => deployment.startedAt;

/** The application images that a step brought, and those that they replaced. */
export function imageChanges(step: HistoryStep): Record<'brought' | 'replaced', ApplicationImage[]> {
  const { service, deployment, from } = step;
  if (repeatsVersion(step)) return { brought: [], replaced: [] };
  const [before, after] = [
    from ? applicationImages(from, service) : [],
    applicationImages(deployment, service),
  ];
  const notIn = (others: ApplicationImage[]) => (image: ApplicationImage) => !shareAny([image], others);
  return { brought: after.filter(notIn(before)), replaced: before.filter(notIn(after)) };
}

export function shareAny(
  a: ApplicationImage[],
  b: ApplicationImage[],
  test: (a: ApplicationImage, b: ApplicationImage) => unknown = sameImage,
): boolean {
  return a.some((one) => b.some((other) => test(one, other)));
}

/** What names the builds that a step brought: a digest, and a version or a commit, which is the same in any repository. */
function buildsOf(step: HistoryStep): string[] {
  return imageChanges(step).brought.flatMap(({ image, digest, canMove }) => [
    ...(digest ? [digest] : []),
    ...(canMove ? [] : [commitOf(image) ?? parseImage(image).tag ?? image]),
  ]);
}

export class Releases {
  readonly histories: Map<string, History>;
  readonly now: number;
  /** For each step, lists of steps that are one release with it, by a build that they brought or by their start. */
  private readonly links = new Map<HistoryStep, HistoryStep[][]>();
  private readonly known = new Map<HistoryStep, PastRelease>();
  private runs?: Map<HistoryStep, Set<HistoryStep>>;

  constructor(services: { history: History }[]) {
    this.histories = new Map(services.map(({ history }) => [nameOf(history), history]));
    this.now = Math.max(...services.map(({ history }) => history.now));
    const steps = services.flatMap(({ history }) => history.steps).sort((a, b) => startOf(b) - startOf(a));

    const lists = new Map<string | number, HistoryStep[]>();
    let chain = 0;
    for (const [index, step] of steps.entries()) {
      if (startOf(steps[index - 1] ?? step) - startOf(step) > ONE_STEP_MS) chain++;
      const own = [chain, ...buildsOf(step)].map(
        (key) => lists.set(key, lists.get(key) ?? []).get(key) ?? [],
      );
      for (const list of own) list.push(step);
      this.links.set(step, own);
    }
  }

  /** The release that a step is part of, among the steps that changed a version. */
  of(step: HistoryStep): PastRelease {
    const release = this.known.get(step) ?? this.around(step, changesVersion);
    for (const member of release.values()) if (!this.known.has(member)) this.known.set(member, release);
    return release;
  }

  /** The same, among the steps that `isCandidate` picks. Every member leads to the same release, as a second rollback needs. */
  around(step: HistoryStep, isCandidate: (other: HistoryStep) => boolean): PastRelease {
    const release: PastRelease = new Map([[nameOf(step), step]]);
    const isOpen = (other: HistoryStep) => !release.has(nameOf(other)) && isCandidate(other);
    for (const member of release.values()) {
      if (release.size === this.histories.size) break;
      for (const other of this.linkedTo(member, isOpen)) release.set(nameOf(other), other);
    }
    return this.inOrder(release);
  }

  /** In the order in which the services were named. */
  inOrder(...releases: PastRelease[]): PastRelease {
    const all = new Map(releases.flatMap((release) => [...release]));
    return new Map(
      [...this.histories.keys()].flatMap((name) => {
        const step = all.get(name);
        return step ? [[name, step]] : [];
      }),
    );
  }

  /** The steps that one run of a workflow seems to have started with this one, by the two-minute rule. */
  runOf(step: HistoryStep): HistoryStep[] {
    this.runs ??= groupByTime(this.histories);
    return [...(this.runs.get(step) ?? [])];
  }

  private *linkedTo(step: HistoryStep, isOpen: (other: HistoryStep) => boolean): Generator<HistoryStep> {
    for (const other of this.links.get(step)?.flat() ?? []) {
      if (
        isOpen(other) &&
        Math.abs(startOf(step) - startOf(other)) <= DAY_MS &&
        this.agreeOnRun(step, other)
      ) {
        yield other;
      }
    }
    for (const other of this.runOf(step)) if (isOpen(other) && this.timeIsEnough(step, other)) yield other;
  }

  /** A step at a count of 0 shows what its tag points to now, which may be a later release. Its own run says more. */
  private agreeOnRun(a: HistoryStep, b: HistoryStep): boolean {
    return [a, b].filter(isUnpulledMovingTag).every((step) => {
      const run = this.runOf(step);
      const hasWitness = run.some((other) => changesVersion(other) && !isUnpulledMovingTag(other));
      return !hasWitness || run.includes(step === a ? b : a);
    });
  }

  /** Whether being in one run is enough to join two steps. For two changes of version, both must be of moving tags. */
  private timeIsEnough(a: HistoryStep, b: HistoryStep): boolean {
    if (!changesVersion(a) || !changesVersion(b)) return true;
    if (isUnpulledMovingTag(a) || isUnpulledMovingTag(b)) return true;
    const [ofA, ofB] = [imageChanges(a), imageChanges(b)];
    if (![ofA, ofB].every(({ brought }) => brought.some(({ canMove }) => canMove))) return false;
    const isOtherBuild = (one: ApplicationImage, other: ApplicationImage) =>
      repositoryOf(one.image) === repositoryOf(other.image) && sameImage(one, other) === false;
    const haveParted =
      shareAny(ofA.replaced, ofB.replaced) && shareAny(ofA.brought, ofB.brought, isOtherBuild);
    // A service that got the image which the other was leaving is a release behind.
    const isBehind = shareAny(ofA.replaced, ofB.brought) || shareAny(ofB.replaced, ofA.brought);
    return !haveParted && !isBehind;
  }
}

/** The two-minute rule. A run deploys each service once, and starts them together or one after another. So the closest are joined first. */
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

export function newestOf(steps: (HistoryStep | undefined)[]): HistoryStep | undefined {
  return steps
    .filter((step) => step !== undefined)
    .sort((a, b) => startOf(a) - startOf(b))
    .at(-1);
}

export function idOf(release: PastRelease, { region, cluster }: Where): string {
  const deployments = new Map([...release].map(([name, { deployment }]) => [name, deployment.id]));
  return formatReleaseId({ region, cluster, deployments });
}
