import type { Service } from '@aws-sdk/client-ecs';
import { shortName } from '../../model/names.js';
import type { RunningImage } from '../../model/plan.js';
import type { Reader } from '../../model/ports.js';
import { controllerOf } from '../../model/service.js';
import type { Run } from './session.js';

const MOST_TASKS = 100;

/** The digests of one deployment or task set. The service revision is asked first, since that read is batched. */
export async function imagesOf(
  run: Run,
  read: Reader,
  service: Service,
  groupId: string | undefined,
): Promise<RunningImage[]> {
  if (!groupId) return [];
  // Only the ECS controller has service revisions. Their ARNs end in the number of the deployment's id.
  if (controllerOf(service) === 'ECS') {
    const prefix = service.clusterArn?.replace(':cluster/', ':service-revision/') ?? '';
    const { value } = await run.bonus(
      read.serviceRevision(`${prefix}/${service.serviceName ?? ''}/${shortName(groupId)}`),
    );
    const images = withDigests(
      value?.containerImages?.map((image) => ({ ...image, name: image.containerName })),
    );
    if (images.length > 0) return images;
  }
  return imagesOfTasks(run, read, service, groupId);
}

/** What the tasks really run, whatever was recorded for their deployment. */
export async function imagesOfTasks(
  run: Run,
  read: Reader,
  service: Service,
  groupId: string | undefined,
): Promise<RunningImage[]> {
  const { value: arns = [] } = await run.bonus(read.taskArns(service.serviceName ?? '', 'RUNNING'));
  const { value: tasks = [] } = await run.bonus(read.tasks(arns.slice(0, MOST_TASKS)));
  const task = tasks.find(({ startedBy, lastStatus }) => startedBy === groupId && lastStatus === 'RUNNING');
  return withDigests(task?.containers);
}

function withDigests(
  containers: { name?: string; image?: string; imageDigest?: string }[] = [],
): RunningImage[] {
  return containers.flatMap(({ name, image, imageDigest }) =>
    name && image && imageDigest ? [{ container: name, image, digest: imageDigest }] : [],
  );
}
