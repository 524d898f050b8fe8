import type { Service } from '@aws-sdk/client-ecs';
import type { RunningImage } from '../../model/plan.js';
import type { Reader } from '../../model/ports.js';
import type { ImageReport } from '../../model/report.js';
import type { Session } from './session.js';

const MOST_TASKS = 100;

/** What the tasks really run, whatever was recorded for their deployment. */
export async function imagesOfTasks(
  session: Session,
  read: Reader,
  service: Service,
  groupId: string | undefined,
): Promise<RunningImage[]> {
  const { value: arns = [] } = await session.optional(read.taskArns(service.serviceName ?? '', 'RUNNING'));
  const { value: tasks = [] } = await session.optional(read.tasks(arns.slice(0, MOST_TASKS)));
  const task = tasks.find(({ startedBy, lastStatus }) => startedBy === groupId && lastStatus === 'RUNNING');
  return withDigests(task?.containers);
}

export function withDigests(
  containers: { name?: string; image?: string; imageDigest?: string }[] = [],
): RunningImage[] {
  return containers.flatMap(({ name, image, imageDigest }) =>
    name && image && imageDigest ? [{ container: name, image, digest: imageDigest }] : [],
  );
}

export function compareImages(before: RunningImage[], now: RunningImage[]): ImageReport[] {
  return now.map((image) => {
    const previousDigest = before.find(({ container }) => container === image.container)?.digest;
    return {
      ...image,
      previousDigest,
      changed: previousDigest ? previousDigest !== image.digest : undefined,
    };
  });
}
