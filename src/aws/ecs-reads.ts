import type { DescribeTaskDefinitionResponse } from '@aws-sdk/client-ecs';
import { pickFields } from '../common/fields.js';
import { shortName } from '../common/names.js';
import { READ_ONLY_FIELDS } from '../model/api-fields.js';
import { attempt } from '../model/errors.js';
import type { Revision } from '../model/plan.js';
import { TASKS_PER_CALL, type Clock, type Reader } from '../model/ports.js';
import { withOwnTags, type Definition } from '../model/request.js';
import { batched, batchedByService, paged } from './batching.js';
import type { Call } from './retry.js';
import type { Input } from './transport.js';

const RECENT_DEPLOYMENTS = 20;

export function ecsReads(call: Call, clock: Clock, cluster: string) {
  const containerInstance = batched(
    clock,
    100,
    async (containerInstances) =>
      (await call('ecs:DescribeContainerInstances', { cluster, containerInstances })).containerInstances ??
      [],
    (instance, arn) => instance.containerInstanceArn === arn,
  );
  const listTasks = (filter: Input<'ecs:ListTasks'>, enough?: number) =>
    paged(async (nextToken) => {
      const page = await call('ecs:ListTasks', { cluster, ...filter, nextToken });
      return [page.taskArns, page.nextToken];
    }, enough);

  return {
    instanceId: async (arn) => (await containerInstance(arn))?.ec2InstanceId,

    service: batched(
      clock,
      10,
      async (services) => (await call('ecs:DescribeServices', { cluster, services })).services ?? [],
      (service, key) => service.serviceName === shortName(key),
    ),

    serviceNames: () =>
      paged(async (nextToken) => {
        const page = await call('ecs:ListServices', { cluster, maxResults: 100, nextToken });
        return [page.serviceArns?.map(shortName), page.nextToken];
      }),

    clusterNames: () =>
      paged(async (nextToken) => {
        const page = await call('ecs:ListClusters', { nextToken });
        return [page.clusterArns?.map(shortName), page.nextToken];
      }),

    async revision(taskDefinition) {
      const { value, error } = await attempt(
        call('ecs:DescribeTaskDefinition', { taskDefinition, include: ['TAGS'] }),
      );
      if (value) return toRevision(value);
      // ECS has no error type for "not found".
      if (error.fault === 'rejected' && /unable to describe|not found|does not exist/i.test(error.message)) {
        return undefined;
      }
      throw error;
    },

    // ECS documents startedBy as allowing no other filter, so callers filter the described tasks.
    taskArns: (serviceName, desiredStatus) => listTasks({ serviceName, desiredStatus }),
    taskArnsOfFamily: (family) => listTasks({ family }),

    stoppedTaskArns: (family, enough) => listTasks({ family, desiredStatus: 'STOPPED' }, enough),

    async tasks(arns) {
      const pages = [];
      for (let from = 0; from < arns.length; from += TASKS_PER_CALL) {
        pages.push(call('ecs:DescribeTasks', { cluster, tasks: arns.slice(from, from + TASKS_PER_CALL) }));
      }
      return (await Promise.all(pages)).flatMap(({ tasks = [] }) => tasks);
    },

    async serviceDeployments(service, enough = RECENT_DEPLOYMENTS) {
      const maxResults = Math.min(enough, 100);
      const records = await paged(async (nextToken) => {
        const page = await call('ecs:ListServiceDeployments', { cluster, service, maxResults, nextToken });
        return [page.serviceDeployments, page.nextToken];
      }, enough);
      return records.sort((a, b) => Number(b.createdAt) - Number(a.createdAt));
    },

    serviceDeployment: batchedByService(
      clock,
      20,
      async (serviceDeploymentArns) =>
        (await call('ecs:DescribeServiceDeployments', { serviceDeploymentArns })).serviceDeployments ?? [],
      (record, arn) => record.serviceDeploymentArn === arn,
    ),

    serviceRevision: batchedByService(
      clock,
      20,
      async (serviceRevisionArns) =>
        (await call('ecs:DescribeServiceRevisions', { serviceRevisionArns })).serviceRevisions ?? [],
      (revision, arn) => revision.serviceRevisionArn === arn,
    ),
  } satisfies Partial<Reader>;
}

function toRevision({ taskDefinition, tags }: DescribeTaskDefinitionResponse): Revision | undefined {
  if (!taskDefinition?.taskDefinitionArn) return undefined;
  const writable = pickFields(taskDefinition, (key) => !READ_ONLY_FIELDS.has(key));
  return {
    arn: taskDefinition.taskDefinitionArn,
    active: (taskDefinition.status ?? 'ACTIVE') === 'ACTIVE',
    registeredAt: taskDefinition.registeredAt && Number(taskDefinition.registeredAt),
    definition: withOwnTags({ ...writable, tags } as Definition),
  };
}
