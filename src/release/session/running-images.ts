import type { Service, ServiceRevision, Task } from '@aws-sdk/client-ecs';
import { groupBy } from '../../common/fields.js';
import type { RunningImage } from '../../model/plan.js';
import { TASKS_PER_CALL } from '../../model/ports.js';
import type { ImageReport } from '../../model/report.js';
import type { Session } from './session.js';

/** As many of a service's tasks as one call describes. None where they cannot be read. */
export async function sampleTasks(
  session: Session,
  service: string,
  status: 'RUNNING' | 'STOPPED',
): Promise<Task[]> {
  const { value: arns = [] } = await session.ask((aws) => aws.taskArns(service, status));
  return (await session.ask((aws) => aws.tasks(arns.slice(0, TASKS_PER_CALL)))).value ?? [];
}

/** The running tasks of a service, and those that have stopped within the hour. Undefined where they cannot be read. */
export async function readTasks(
  session: Session,
  { serviceName = '' }: Service,
): Promise<Task[] | undefined> {
  const { value } = await session.ask(async (aws) => {
    const arns = await Promise.all([
      aws.taskArns(serviceName, 'RUNNING'),
      aws.taskArns(serviceName, 'STOPPED'),
    ]);
    return aws.tasks([...new Set(arns.flat())]);
  });
  return value;
}

/** What a deployment's tasks really run, whatever was recorded for it. */
export async function imagesOfTasks(
  session: Session,
  service: Service,
  groupId: string | undefined,
): Promise<RunningImage[]> {
  const tasks = await sampleTasks(session, service.serviceName ?? '', 'RUNNING');
  return imagesAmong(
    session,
    tasks.filter(({ startedBy }) => startedBy === groupId),
  );
}

/** Where nothing pins a tag, a later task may have pulled a later push. The first has what was deployed. */
export async function imagesAmong(session: Session, tasks: Task[]): Promise<RunningImage[]> {
  const [first] = tasks
    .filter(({ startedAt }) => startedAt)
    .sort((a, b) => Number(a.startedAt) - Number(b.startedAt));
  if (!first) return [];
  const declared = (await session.revision(first.taskDefinitionArn ?? '')).value?.definition
    .containerDefinitions;
  return (first.containers ?? []).flatMap(({ name, image = '', imageDigest: digest }) => {
    // ECS adds the digest to the image of every task but a deployment's first.
    const asDeclared = declared
      ? declared.find((container) => container.name === name)?.image
      : image.replace(/(:[^/@]+)@.*/, '$1');
    return name && asDeclared && digest ? { container: name, image: asDeclared, digest } : [];
  });
}

/** A container has no digest there until the first task has pulled, and never if it opts out of version consistency. */
export function recordedImages(revision: ServiceRevision | undefined): RunningImage[] {
  return (revision?.containerImages ?? []).flatMap(
    ({ containerName: container, image, imageDigest: digest }) =>
      container && image && digest ? { container, image, digest } : [],
  );
}

/** For each container, the first that is known. */
export function mergeImages(...sources: RunningImage[][]): RunningImage[] {
  return [...groupBy(sources.flat(), ({ container }) => container).values()].map(([first]) => first);
}

export function compareImages(before: RunningImage[], now: RunningImage[]): ImageReport[] {
  return now.map((image) => {
    const { image: previousImage, digest: previousDigest } =
      before.find(({ container }) => container === image.container) ?? {};
    return {
      ...image,
      previousImage,
      previousDigest,
      changed: previousDigest ? previousDigest !== image.digest : undefined,
    };
  });
}
