import type { Task } from '@aws-sdk/client-ecs';
import { hasMovingTag, parseImage, repositoryOf } from '../../common/names.js';
import { eventsOf } from '../../model/events.js';
import { isBackedOut, neverRan, type PastDeployment } from '../../model/history.js';
import type { Revision, RunningImage } from '../../model/plan.js';
import type { Definition } from '../../model/request.js';
import { taskGroupsOf } from '../../model/service.js';
import type { ControlledService } from '../controllers/controller.js';
import { applicationContainers, sidecarsOf } from '../definition/containers.js';
import { keepsFailingByEcs } from '../diagnosis/failure-count.js';
import { imagesAmong, mergeImages } from '../session/running-images.js';
import type { Session } from '../session/session.js';
import { applicationImages } from './compare.js';
import { askEcr, resolveTags } from './registry.js';
import { failedUntilScaledToZero, judgeServed, keepsCrashing } from './serving.js';

/** Adds to a deployment's record what its definition, its tasks and the service's events show. */

/** What is the same for all deployments of a service. */
export interface Scene extends ControlledService {
  tasks: Task[];
  /** The tasks by the deployment that started them. */
  groups: Map<string | undefined, Task[]>;
  /** The definition that the service runs, or that the run is about to deploy. */
  reference?: Definition;
  /** Whether any of the service's records has a digest. */
  hasDigests: boolean;
}

/** What came after a deployment. */
export interface Sequel {
  next?: PastDeployment;
  /** Whether the platform rolled a later deployment back to it. */
  wasRestored: boolean;
}

export async function examine(
  session: Session,
  scene: Scene,
  recorded: PastDeployment,
  { next, wasRestored }: Sequel,
): Promise<PastDeployment> {
  const { service, controller, reference, hasDigests } = scene;
  const { status, revision } = recorded;
  const now = session.clock.now();
  const until = next?.startedAt ?? Math.max(now, (eventsOf(service)[0]?.at ?? 0) + 1);
  const group = groupOf(scene, recorded);
  const own = scene.groups.get(group) ?? [];
  // Naming the images of tasks takes their definition, which is not worth a read where the record has the images.
  const ofTasks = revision || recorded.images.length === 0 ? await imagesAmong(session, own) : [];
  const pulled = mergeImages(recorded.images, ofTasks);
  const deployment = { ...recorded, images: mergeImages(pulled, namedByDigest(revision)) };
  if (!revision) deployment.sidecars = sidecarsOf(reference, service);

  // A restart that completes at once has yet to outlive the tasks that crashed before it.
  const alike = status === 'completed' ? earlierTwins(scene.tasks, own) : [];
  deployment.crashes =
    keepsCrashing(service, [...alike, ...own], now) ||
    keepsFailingByEcs(service, group) ||
    failedUntilScaledToZero(service, recorded.startedAt, until);
  const isPlaceholderImage = isOtherApplication(revision?.definition, scene);
  const running = taskGroupsOf(service).filter(({ runningCount }) => runningCount);
  const ours = running.find(({ id }) => id === group);
  const isRunning = ours !== undefined;
  const signs = {
    ...{ service, isPlaceholderImage, wasRestored, hasDigests, now, until, tasks: own },
    isOldestRunning: isRunning && running.every((other) => Number(other.createdAt) >= Number(ours.createdAt)),
    recordsDigests: controller.name === 'ecs' && recorded.settings !== undefined,
  };
  deployment.served =
    status === 'completed' && isRunning && !isPlaceholderImage
      ? 'yes'
      : judgeServed({ ...recorded, images: pulled }, signs);
  // Where ECR cannot resolve a moving tag, a rollback cannot tell a new restart from a release, and stops it.
  if (!next && deployment.stoppedByUser) {
    const moving = applicationImages(deployment, service).filter(({ image }) => hasMovingTag(image));
    deployment.mayEndRollback = (
      await Promise.all(moving.map(({ image }) => askEcr(session, image)))
    ).includes(undefined);
  }
  return next || isBackedOut(deployment) ? deployment : examineNewest(session, scene, deployment, own);
}

/** The newest deployment may have the traffic before any record says so, or be yet to pull its images. */
async function examineNewest(session: Session, scene: Scene, deployment: PastDeployment, own: Task[]) {
  const isInProgress = deployment.status === 'in-progress';
  if (isInProgress && deployment.served !== 'yes' && (await hasTraffic(session, scene, deployment))) {
    deployment.served = 'yes';
  }
  const now = await resolveTags(session, deployment, scene.service);
  const isYetToPull = isInProgress
    ? own.every(({ desiredStatus }) => desiredStatus === 'RUNNING')
    : neverRan(deployment);
  return isYetToPull
    ? { ...deployment, images: mergeImages(deployment.images, now) }
    : { ...deployment, tagsNow: now };
}

function isOtherApplication(definition: Definition | undefined, { service, reference }: Scene): boolean {
  const repositoriesOf = (one: Definition) =>
    applicationContainers(one, service).map(({ image }) => repositoryOf(image));
  if (!definition || !reference) return false;
  return !repositoriesOf(definition).some((one) => repositoriesOf(reference).includes(one));
}

/** The tasks that ran the same revision and images as a deployment's own, and began before them. */
function earlierTwins(tasks: Task[], own: Task[]): Task[] {
  const versionOf = ({ taskDefinitionArn, containers = [] }: Task) =>
    [taskDefinitionArn, ...containers.map(({ imageDigest }) => imageDigest).sort()].join();
  const [version, ...others] = new Set(own.map(versionOf));
  if (!version || others.length > 0) return [];
  const began = own.reduce((first, { createdAt }) => Math.min(first, Number(createdAt)), Infinity);
  return tasks.filter((task) => Number(task.createdAt) < began && versionOf(task) === version);
}

/** The id that a deployment's tasks have in startedBy. */
export function groupOf(
  { service, controller }: ControlledService,
  { id, startedAt }: PastDeployment,
): string {
  return controller.observer.taskGroup({ kind: 'deploying', id, since: new Date(startedAt) }, service) ?? id;
}

export function namedByDigest(revision: Revision | undefined): RunningImage[] {
  return (revision?.definition.containerDefinitions ?? []).flatMap(({ name = '', image = '' }) => {
    const { digest } = parseImage(image);
    return digest ? { container: name, image, digest } : [];
  });
}

/** Whether the deployment in progress has the traffic, by its stage or by the load balancer. */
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
