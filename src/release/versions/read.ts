import type { Service, Task } from '@aws-sdk/client-ecs';
import { groupBy } from '../../common/fields.js';
import { isBackedOut, neverRan, type PastDeployment, type Version } from '../../model/history.js';
import type { DefinitionChoice, StartingPoint } from '../../model/plan.js';
import type { Definition } from '../../model/request.js';
import { primaryGroupOf, revisionOf } from '../../model/service.js';
import type { ControlledService, Deployments, Depth } from '../controllers/controller.js';
import { mergeImages, readTasks } from '../session/running-images.js';
import type { Session } from '../session/session.js';
import { describeVersion, movedTagsIn } from './compare.js';
import { versionBefore } from './destination.js';
import { examine, namedByDigest, type Scene, type Sequel } from './examine.js';
import { historyOf, startingPoint, type History, type KnownVersion } from './history.js';
import { isAtRest } from './serving.js';

/** Reads a service's history from the newest end, and only as far as an answer needs. Every read here is optional. */

/** Definitions tell copies and identical revisions apart. The newest are always read, and others once they matter. */
const FIRST_DEFINITIONS = 3;
const SECOND_DEPTH = 500;
/** Where the records have no images, this many definitions are read to see whether a release repeats an older one. */
const MOST_BLANK = 15;

export interface Reading {
  depth: Depth;
  /** The deployments at that depth, if they have just been read. */
  recorded?: Deployments;
  definitions?: number;
  /** The version that the answer rests on. The definitions of all later ones are read, to be sure that they differ. */
  restsOn?: (history: History) => KnownVersion | undefined;
  /** The run reads further back until this holds, or the records end. */
  finds?: (history: History) => boolean;
  /** The definition that the run is about to deploy. */
  coming?: Definition;
}

/** What it takes to undo a service's current version. At a count of 0, that may lead to a version that never ran. */
export const TO_GO_BACK = {
  depth: 'first',
  restsOn: ({ service, previous, lineage }) => (service.desiredCount ? previous : lineage.slice(-5)[0]),
  // The version before that is offered if the rollback fails, or if it is not known whether the previous one served.
  finds: (history) => versionBefore(history, versionBefore(history, history.current)) !== undefined,
} satisfies Reading;

const recentOf = new WeakMap<Service, Deployments>();

/** The last deployments as they are recorded, without their definitions and tasks. It costs two calls for each service. */
export async function readRecent(
  session: Session,
  { service, controller }: ControlledService,
): Promise<Deployments> {
  const known = recentOf.get(service) ?? (await controller.observer.deployments(session, service, 'recent'));
  if (!known.unanswered) recentOf.set(service, known);
  return known;
}

export async function readHistory(
  session: Session,
  on: ControlledService,
  reading: Reading,
): Promise<History & { tasks?: Task[] }> {
  const { service, controller } = on;
  const read = (depth: Depth) =>
    depth === 'recent' ? readRecent(session, on) : controller.observer.deployments(session, service, depth);
  let { depth } = reading;
  const [first, tasks, reference] = await Promise.all([
    reading.recorded ?? read(depth),
    depth !== 'recent' || !isAtRest(service, session.clock.now()) ? readTasks(session, service) : undefined,
    reading.coming ?? session.revision(revisionOf(service) ?? '').then(({ value }) => value?.definition),
  ]);
  const scene = {
    ...on,
    reference,
    hasDigests: first.deployments.some(({ images }) => images.length > 0),
    tasks: tasks ?? [],
    groups: groupBy(tasks ?? [], ({ startedBy }) => startedBy),
  };
  const described = new Set(
    revisionsIn(first.deployments).slice(0, reading.definitions ?? FIRST_DEFINITIONS),
  );
  const examineAll = examiner(session, scene, described);

  for (let recorded = first; ;) {
    const history = historyOf(
      service,
      await examineAll(recorded.deployments),
      session.clock.now(),
      recorded.incomplete,
    );
    const { revisions, needsOlder } = whatIsMissing(history, reading);
    const unread = revisions.filter((arn) => !described.has(arn));
    // Each round reads twice as much as all before it, so a long search takes few rounds.
    for (const arn of unread.slice(0, 2 * described.size || 1)) described.add(arn);
    if (unread.length > 0) continue;
    if (!needsOlder || !recorded.hasMore || depth === 'recent') return { ...history, tasks };
    depth = depth === 'first' ? SECOND_DEPTH : depth * 5;
    recorded = await read(depth);
  }
}

/** Newest first. */
function revisionsIn(deployments: PastDeployment[]): string[] {
  return [...new Set(deployments.toReversed().map(({ revisionArn }) => revisionArn))].filter(Boolean);
}

function whatIsMissing(history: History, { restsOn, finds }: Reading) {
  const { steps } = history;
  const version = restsOn?.(history);
  const from = steps.findLastIndex(
    (step) => step.version === version && step.deployment.revisionArn === version.revisionArn,
  );
  const since = version ? steps.slice(Math.max(from, 0)) : [];
  const isFound = finds?.(history) ?? true;
  // Under CodeDeploy and at a count of 0, only a deployment's definition names its images.
  const blank = steps.filter(
    ({ deployment }) => deployment.status === 'completed' && deployment.images.length === 0,
  );
  const compared = finds ? blank.filter(({ version }) => version.served === 'yes').slice(-MOST_BLANK) : [];
  const returnsToUnknown = since.some(
    ({ kind, deployment, version }) => kind === 'rollback' && version.first === deployment,
  );
  return {
    revisions: revisionsIn([...(isFound ? compared : blank), ...since].map(({ deployment }) => deployment)),
    needsOlder: !isFound || returnsToUnknown,
  };
}

/** Examines each deployment once, and once more if its definition has been read since. */
function examiner(session: Session, scene: Scene, described: Set<string>) {
  const known = new Map<string, Promise<PastDeployment>>();
  async function examineOne(recorded: PastDeployment, sequel: Sequel): Promise<PastDeployment> {
    const { value: revision } = described.has(recorded.revisionArn)
      ? await session.revision(recorded.revisionArn)
      : {};
    return examine(session, scene, { ...recorded, revision }, sequel);
  }

  return async (deployments: PastDeployment[]): Promise<PastDeployment[]> => {
    let sequel: Sequel = { wasRestored: false };
    const newestFirst = await Promise.all(
      deployments.toReversed().map((recorded) => {
        const key = `${recorded.id} ${String(described.has(recorded.revisionArn))}`;
        const examined = known.get(key) ?? examineOne(recorded, sequel);
        known.set(key, examined);
        const wasRestored = isBackedOut(recorded) || (recorded.status !== 'completed' && sequel.wasRestored);
        sequel = { next: recorded, wasRestored };
        return examined;
      }),
    );
    const movedTags = movedTagsIn(newestFirst);
    for (const deployment of newestFirst) deployment.movedTags = movedTags;
    // The last deployments at a count of 0 will all pull what the newest would.
    const [newest] = newestFirst;
    for (const deployment of newestFirst) {
      if (!neverRan(deployment)) break;
      if (deployment.revisionArn === newest?.revisionArn) deployment.images = newest.images;
    }
    return newestFirst.toReversed();
  };
}

/** What a service runs before a deploy, and where undoing that deploy would lead. */
export async function readStartingPoint(
  session: Session,
  on: ControlledService,
  mayRollBack: boolean,
  target?: Promise<DefinitionChoice>,
): Promise<StartingPoint> {
  const { service, controller } = on;
  const { id, taskDefinition: revisionArn } = primaryGroupOf(service) ?? {};
  if (!revisionArn) return {};
  if (!service.desiredCount || !isAtRest(service, session.clock.now())) {
    const coming = (await target)?.definition;
    const restsOn = ({ service, lastServed }: History) => (service.desiredCount ? lastServed : undefined);
    const recent = await readHistory(session, on, { depth: 'recent', definitions: 1, restsOn, coming });
    const isPlain =
      recent.lastServed === recent.current && recent.steps.at(-1)?.deployment.status === 'completed';
    if (!mayRollBack) return startingPoint(recent);
    const finds = ({ lastServed }: History) => lastServed !== undefined;
    const history = isPlain
      ? recent
      : await readHistory(session, on, { depth: 'first', restsOn, finds, coming });
    return withWayBack(session, startingPoint(history));
  }
  // A service at rest is its own history. The digests are read now, since the old tasks will be gone.
  const [{ value: revision }, images] = await Promise.all([
    session.patient.revision(revisionArn),
    controller.observer.images(session, service, id),
  ]);
  const before = { revisionArn, revision, images: mergeImages(images, namedByDigest(revision)) };
  return {
    before,
    restoreTo: { ...before, name: describeVersion(before, service), native: true, rejected: [] },
  };
}

/** A version that lies far back is found by its record alone. */
export async function withDefinition<V extends Version>(session: Session, version: V): Promise<V> {
  return { ...version, revision: version.revision ?? (await session.revision(version.revisionArn)).value };
}

export async function withWayBack(session: Session, start: StartingPoint): Promise<StartingPoint> {
  return { ...start, restoreTo: start.restoreTo && (await withDefinition(session, start.restoreTo)) };
}

export async function readServing(session: Session, on: ControlledService): Promise<Version | undefined> {
  return (await readStartingPoint(session, on, false)).before;
}
