import type { ContainerDefinition, Service, Task } from '@aws-sdk/client-ecs';
import {
  atDigest,
  isFamily,
  parseEcrImage,
  parseImage,
  repositoryOf,
  revisionNumber,
} from '../../common/names.js';
import { eventsOf } from '../../model/events.js';
import { isBackedOut, neverRan, type PastDeployment, type Version } from '../../model/history.js';
import type { DefinitionChoice, Revision, RunningImage, ServicePlan } from '../../model/plan.js';
import type { ImageManifest } from '../../model/ports.js';
import type { Definition } from '../../model/request.js';
import { primaryGroupOf, revisionOf, taskGroupsOf } from '../../model/service.js';
import type { ControlledService, Deployments } from '../controllers/controller.js';
import { applicationContainers } from '../definition/containers.js';
import { isCopy } from '../definition/pins.js';
import { keepsFailingByEcs } from '../diagnosis/failure-count.js';
import { imagesAmong, mergeImages, readTasks } from '../session/running-images.js';
import type { Session } from '../session/session.js';
import { applicationImages, digestOf, unpinned } from './compare.js';
import { historyOf, restorePoint, servingVersion, type History } from './history.js';
import type { Tags } from './restore-plan.js';
import { isAtRest, judgeServed, keepsCrashing } from './serving.js';

/** The one place that asks AWS about a service's versions. Every read here is optional. */

/** Definitions tell copies and identical revisions apart. That matters only for the versions that a rollback can reach. */
const DEFINITIONS_READ = { recent: 3, all: 15 };
/** Bounds the walk back through a family that rollbacks have filled with copies. */
const MOST_COPIES = 25;

export type Depth = keyof typeof DEFINITIONS_READ;

const recentOf = new WeakMap<Service, Deployments>();

/** The last deployments as they are recorded, without their definitions and tasks. Two calls, once for each read of a service. */
export async function readRecent(
  session: Session,
  { service, controller }: ControlledService,
): Promise<Deployments> {
  const known = recentOf.get(service) ?? (await controller.observer.deployments(session, service, 'recent'));
  if (!known.unanswered) recentOf.set(service, known);
  return known;
}

/** `coming` is the definition that the run is about to deploy. */
export async function readHistory(
  session: Session,
  on: ControlledService,
  depth: Depth,
  coming?: Definition,
): Promise<History & { tasks?: Task[] }> {
  const { service, controller } = on;
  const [{ deployments, incomplete }, tasks] = await Promise.all([
    depth === 'all' ? controller.observer.deployments(session, service, depth) : readRecent(session, on),
    depth === 'all' || !isAtRest(service, session.clock.now()) ? readTasks(session, service) : undefined,
  ]);
  const arns = [...new Set(deployments.toReversed().map(({ revisionArn }) => revisionArn))].filter(Boolean);
  const described = arns.slice(0, DEFINITIONS_READ[depth]);
  const now = session.clock.now();

  const repositoriesOf = (definition: Definition | undefined) =>
    applicationContainers(definition, service).map(({ image }) => repositoryOf(image));
  const repositories = repositoriesOf(
    coming ?? (await session.revision(revisionOf(service) ?? '')).value?.definition,
  );
  const isOtherApplication = (revision: Revision | undefined) =>
    revision !== undefined &&
    repositories.length > 0 &&
    !repositoriesOf(revision.definition).some((one) => repositories.includes(one));

  async function complete(recorded: PastDeployment, index: number): Promise<PastDeployment> {
    const { revisionArn, status } = recorded;
    const next = deployments[index + 1];
    const ended = deployments
      .slice(index + 1)
      .find((later) => later.status === 'completed' || isBackedOut(later));
    const group = groupOf(on, recorded);
    const own = tasks?.filter(({ startedBy }) => startedBy === group) ?? [];
    const revision = described.includes(revisionArn)
      ? (await session.revision(revisionArn)).value
      : undefined;
    const pulled = mergeImages(recorded.images, await imagesAmong(session, own));
    const entry = taskGroupsOf(service).find(({ id }) => id === group);
    const deployment = { ...recorded, revision, images: mergeImages(pulled, namedByDigest(revision)) };

    // A restart that completes at once has yet to outlive the tasks that crashed before it.
    const alike =
      status === 'completed' && own.length > 0
        ? tasks?.filter((task) => isEarlierTwin(task, own))
        : undefined;
    deployment.crashes =
      keepsCrashing(service, [...(alike ?? []), ...own], now) || keepsFailingByEcs(service, group);
    deployment.served =
      status === 'completed' && entry?.runningCount && !isOtherApplication(revision)
        ? 'yes'
        : judgeServed(
            { ...recorded, images: pulled },
            {
              service,
              isPlaceholderImage: isOtherApplication(revision),
              recordsDigests: controller.name === 'ecs' && recorded.settings !== undefined,
              wasRestored: ended !== undefined && isBackedOut(ended),
              tasks: own,
              until: next?.startedAt ?? Math.max(now, (eventsOf(service)[0]?.at ?? 0) + 1),
            },
          );
    if (next || isBackedOut(deployment)) return deployment;
    if (
      status === 'in-progress' &&
      deployment.served !== 'yes' &&
      (await hasTraffic(session, on, deployment))
    ) {
      deployment.served = 'yes';
    }
    // Its first task is still to pull, and will get what the tags point to now.
    const isYetToPull =
      status === 'in-progress'
        ? own.every(({ desiredStatus }) => desiredStatus === 'RUNNING')
        : neverRan(deployment);
    if (isYetToPull) {
      deployment.images = mergeImages(deployment.images, await resolveTags(session, deployment, service));
    }
    return deployment;
  }
  const all = await Promise.all(deployments.map(complete));
  const idle = all.slice(all.findLastIndex((deployment) => !neverRan(deployment)) + 1);
  for (const deployment of idle) {
    const newest = idle.at(-1) ?? deployment;
    if (deployment.revisionArn === newest.revisionArn) deployment.images = newest.images;
  }
  return { ...historyOf(service, all, incomplete), tasks };
}

/** Whether a task ran the same revision and images as these, and began before them. */
function isEarlierTwin(task: Task, own: Task[]): boolean {
  const versionOf = ({ taskDefinitionArn, containers = [] }: Task) =>
    [taskDefinitionArn, ...containers.map(({ imageDigest }) => imageDigest).sort()].join();
  return own.every(
    (other) => Number(task.createdAt) < Number(other.createdAt) && versionOf(task) === versionOf(other),
  );
}

/** The id that a deployment's tasks have in startedBy. */
export function groupOf(
  { service, controller }: ControlledService,
  { id, startedAt }: PastDeployment,
): string {
  return controller.observer.taskGroup({ kind: 'deploying', id, since: new Date(startedAt) }, service) ?? id;
}

function namedByDigest(revision: Revision | undefined): RunningImage[] {
  return (revision?.definition.containerDefinitions ?? []).flatMap(({ name = '', image = '' }) => {
    const { digest } = parseImage(image);
    return digest ? { container: name, image, digest } : [];
  });
}

/** What ECR has under an image's name now. Undefined where ECR cannot be asked. */
export async function askEcr(
  session: Session,
  image: string,
): Promise<{ manifest?: ImageManifest } | undefined> {
  const inEcr = parseEcrImage(image);
  // A runner that cannot reach ECR at all gets by with "skip-checks: image".
  const asking = session.skipChecks.includes('image') ? session.hurried : session;
  const answer = inEcr && (await asking.ask((aws) => aws.image(inEcr)));
  return answer && !answer.error ? { manifest: answer.value } : undefined;
}

async function resolveTags(session: Session, version: Version, service: Service): Promise<RunningImage[]> {
  const unknown = applicationImages(version, service).filter(({ digest }) => !digest);
  const resolved = await Promise.all(
    unknown.map(async ({ container, image }) => {
      const digest = (await askEcr(session, image))?.manifest?.digest;
      return digest ? { container, image, digest } : [];
    }),
  );
  return resolved.flat();
}

/** For the deployment in progress, by its stage or by the load balancer. */
async function hasTraffic(
  session: Session,
  { service, controller }: ControlledService,
  { id, startedAt, revision }: PastDeployment,
): Promise<boolean> {
  const { observer } = controller;
  const ref = { kind: 'deploying' as const, id, since: new Date(startedAt) };
  const { value: verdict } = await session.ask(() => observer.observe(session, ref, { service }));
  if (verdict?.state !== 'progressing') return verdict?.state === 'succeeded';
  if (verdict.serving || verdict.hasTraffic) return true;
  const facts = { ref, service, definition: revision?.definition, scanEveryMs: 0 };
  return verdict.stage !== 'starting' && (await observer.targets?.areServing(session, facts)) === true;
}

/** What a service runs before a deploy, and where undoing that deploy would lead. */
export async function readStartingPoint(
  session: Session,
  on: ControlledService,
  mayRollBack: boolean,
  target?: Promise<DefinitionChoice>,
): Promise<Pick<ServicePlan, 'before' | 'restoreTo'>> {
  const { service, controller } = on;
  const { id, taskDefinition: revisionArn } = primaryGroupOf(service) ?? {};
  if (!revisionArn) return {};
  if (!service.desiredCount || !isAtRest(service, session.clock.now())) {
    const history = await readHistory(
      session,
      on,
      mayRollBack ? 'all' : 'recent',
      (await target)?.definition,
    );
    const { lastServed } = history;
    return {
      before: servingVersion(history),
      restoreTo: lastServed?.revisionArn ? restorePoint(history, lastServed) : undefined,
    };
  }
  // A service at rest is its own history. The digests are read now, since the old tasks will be gone.
  const [{ value: revision }, images] = await Promise.all([
    session.revision(revisionArn),
    controller.observer.images(session, service, id),
  ]);
  const before = { revisionArn, revision, images: mergeImages(images, namedByDigest(revision)) };
  return { before, restoreTo: { ...before, native: true, rejected: [] } };
}

export async function readServing(session: Session, on: ControlledService): Promise<Version | undefined> {
  return (await readStartingPoint(session, on, false)).before;
}

/**
 * Where the tags of a version point now, and which of its images have been deleted. Only ECR can be asked. For another
 * registry, the deployment that is `leaving` has just resolved any tag that it shares.
 */
export async function readTags(session: Session, version: Version, leaving: RunningImage[]): Promise<Tags> {
  const tags: Tags = { now: [], deleted: [] };
  async function check({ name: container = '', image = '' }: ContainerDefinition): Promise<void> {
    const digest = digestOf(version, container);
    const answer = await askEcr(session, image);
    const now = answer ? answer.manifest?.digest : leaving.find((other) => other.image === image)?.digest;
    if (now) tags.now.push({ container, image, digest: now });
    if (!answer || now === digest) return;
    const old = digest ? await askEcr(session, atDigest(image, digest)) : answer;
    if (old && (!old.manifest || old.manifest.unpullable)) {
      tags.deleted.push(digest ? atDigest(image, digest) : image);
    }
  }
  await Promise.all((unpinned(version).containerDefinitions ?? []).map(check));
  return tags;
}

/** A family's ACTIVE revisions that are not a rollback's copies, newest first. */
export async function* revisionsOf(session: Session, family: string): AsyncGenerator<Revision> {
  const { value: newest } = await session.revision(family);
  const last = Number(revisionNumber(newest?.arn ?? '0'));
  for (let number = last; number > Math.max(last - MOST_COPIES, 0); number--) {
    const revision = number === last ? newest : (await session.revision(`${family}:${number}`)).value;
    if (revision?.active && !isCopy(revision.definition)) yield revision;
  }
}

/** A family's latest revision is never a rollback's copy of an older one, unless it has no other. */
export async function findRevision(session: Session, reference: string): ReturnType<Session['revision']> {
  if (isFamily(reference)) for await (const value of revisionsOf(session, reference)) return { value };
  return session.revision(reference);
}
