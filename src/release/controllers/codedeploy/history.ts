import type { DeploymentInfo } from '@aws-sdk/client-codedeploy';
import type { Service } from '@aws-sdk/client-ecs';
import type { PastDeployment } from '../../../model/history.js';
import type { Session } from '../../session/session.js';
import type { Deployments, Depth } from '../controller.js';
import { settingsIn } from './appspec.js';
import type { DeploymentGroup } from './deployment-group.js';

/** Each may cost a read of its AppSpec. */
const MOST_DEPLOYMENTS = 50;
const TASK_DEFINITION_ARN = /arn:[\w-]+:ecs:[\w-]+:\d+:task-definition\/[\w-]+:\d+/;

/** CodeDeploy records the AppSpec of each deployment, and no digests. */
export async function codeDeployDeployments(
  session: Session,
  group: DeploymentGroup,
  service: Service,
  depth: Depth,
): Promise<Deployments> {
  const listed =
    depth !== 'recent'
      ? await session.ask((aws) => aws.codeDeployments(group.applicationName, group.deploymentGroupName))
      : undefined;
  const infos = listed?.value ?? (await recentDeployments(session, group, service));
  const statusOf = ({ status, rollbackInfo }: DeploymentInfo): PastDeployment['status'] => {
    const rollback = infos.find(({ deploymentId }) => deploymentId === rollbackInfo?.rollbackDeploymentId);
    if (status === 'Succeeded') return 'completed';
    if (status !== 'Failed' && status !== 'Stopped') return 'in-progress';
    if (
      !rollbackInfo?.rollbackDeploymentId ||
      rollback?.status === 'Failed' ||
      rollback?.status === 'Stopped'
    ) {
      return 'failed';
    }
    return !rollback || rollback.status === 'Succeeded' ? 'rolled-back' : 'rolling-back';
  };
  const own = infos
    .filter(({ rollbackInfo }) => !rollbackInfo?.rollbackTriggeringDeploymentId)
    .sort((a, b) => Number(a.createTime) - Number(b.createTime))
    .slice(-MOST_DEPLOYMENTS);

  const deployments: PastDeployment[] = [];
  for (const info of own) {
    const taskSet = service.taskSets?.find(({ externalId }) => externalId === info.deploymentId);
    const status = statusOf(info);
    const appSpec = (listed || !taskSet ? await readAppSpec(session, group, info) : undefined) ?? '';
    deployments.push({
      id: info.deploymentId ?? '',
      revisionArn: taskSet?.taskDefinition ?? TASK_DEFINITION_ARN.exec(appSpec)?.[0] ?? '',
      settings: settingsIn(appSpec),
      images: [],
      startedAt: Number(info.createTime),
      endedAt: info.completeTime && Number(info.completeTime),
      // One that failed before it had the traffic left the old task set in place.
      status: status === 'failed' && taskSet?.status !== 'PRIMARY' ? 'rolled-back' : status,
      replacedAnother: true,
      stoppedByUser: info.errorInformation?.code === 'MANUAL_STOP',
    });
  }
  // The task set that the service was created with has no deployment.
  const first = service.taskSets?.find(
    ({ createdAt }) => Number(createdAt) < (deployments[0]?.startedAt ?? Infinity),
  );
  if (first) {
    const { id = '', externalId, taskDefinition = '', createdAt } = first;
    deployments.unshift({
      id: externalId ?? id,
      revisionArn: taskDefinition,
      images: [],
      startedAt: Number(createdAt),
      status: 'completed',
    });
  }
  const unknown = deployments.some(({ revisionArn }) => !revisionArn)
    ? 'Some of its AppSpecs could not be read, as one in S3 cannot.'
    : undefined;
  return {
    deployments,
    incomplete: group.adviceIfMissing(session, listed?.error) ?? listed?.error?.message ?? unknown,
  };
}

async function recentDeployments(
  session: Session,
  group: DeploymentGroup,
  service: Service,
): Promise<DeploymentInfo[]> {
  const ids = new Set([
    await group.lastAttemptedId(session),
    ...(service.taskSets ?? []).map(({ externalId }) => externalId),
  ]);
  const infos: DeploymentInfo[] = [];
  for (const id of ids) {
    const info = id?.startsWith('d-')
      ? (await session.ask((aws) => aws.codeDeployment(id))).value
      : undefined;
    if (!info) continue;
    infos.push(info);
    ids.add(info.rollbackInfo?.rollbackTriggeringDeploymentId);
  }
  return infos;
}

async function readAppSpec(
  session: Session,
  group: DeploymentGroup,
  { revision }: DeploymentInfo,
): Promise<string | undefined> {
  if (!revision?.appSpecContent) return undefined;
  return (
    revision.appSpecContent.content ??
    (await session.ask((aws) => aws.appSpecOfRevision(group.applicationName, revision))).value
  );
}
