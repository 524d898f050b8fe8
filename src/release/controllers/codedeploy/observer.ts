import type { ECSTarget } from '@aws-sdk/client-codedeploy';
import { codeDeployUrl } from '../../../model/links.js';
import { revisionOf } from '../../../model/service.js';
import { imagesOfTasks } from '../../session/running-images.js';
import type { Observer } from '../controller.js';
import type { DeploymentGroup } from './deployment-group.js';
import { codeDeployDeployments } from './history.js';
import { judgeCodeDeploy, taskSetOf } from './verdict.js';

/** Lifecycle events are only shown, so they are read less often than the status. */
const TARGET_EVERY_MS = 4000;

export function codeDeployObserver(group: DeploymentGroup): Observer {
  const taskSetIds = new Map<string, string | undefined>();
  const answered = new Set<string>();
  const rollbackIds = new Set<string | undefined>();
  let target: { value?: ECSTarget; nextReadAt: number } = { nextReadAt: 0 };
  return {
    pollCost: () => ({ intervalMs: 1500, perServiceMs: 200 }),

    current(_session, service) {
      const id = group.activeId;
      const since = group.info?.lastAttemptedDeployment?.createTime ?? new Date(0);
      const revision = service.taskSets?.find(({ externalId }) => externalId === id)?.taskDefinition;
      return Promise.resolve(
        id
          ? {
              ref: { kind: 'deploying', id, since },
              service,
              revision: revision ?? revisionOf(service) ?? '',
            }
          : undefined,
      );
    },
    deployments: (session, service, depth) => codeDeployDeployments(session, group, service, depth),
    scaling: () => undefined,

    async observe(session, ref, { service }) {
      // The task set that a service was created with has no CodeDeploy deployment.
      if (!ref.id.startsWith('d-')) return { state: 'succeeded' };
      const info = await session.read.codeDeployment(ref.id);
      const deployment =
        info.status === 'Ready' && answered.has('READY_WAIT')
          ? { ...info, status: 'InProgress' as const }
          : info;
      // CreateDeployment returns no time, so the start was only a lower bound until now.
      if (deployment.createTime) ref.since = deployment.createTime;
      const rollbackId = deployment.rollbackInfo?.rollbackDeploymentId;
      if (rollbackId) {
        rollbackIds.add(rollbackId);
        return judgeCodeDeploy(ref, service, {
          deployment,
          rollback: await session.read.codeDeployment(rollbackId),
        });
      }
      if (session.clock.now() >= target.nextReadAt) {
        const { value, error } = await session.ask((aws) => aws.codeDeployTarget(ref.id, group.service));
        target = {
          value,
          nextReadAt: error?.fault === 'denied' ? Infinity : session.clock.now() + TARGET_EVERY_MS,
        };
      }
      return judgeCodeDeploy(ref, service, { deployment, target: target.value });
    },

    isServing: () => Promise.resolve(false),

    /** Remembered, since a failed deployment's task set is deleted while its stopped tasks still say why. */
    taskGroup(ref, service) {
      taskSetIds.set(ref.id, taskSetOf(ref, service)?.id ?? taskSetIds.get(ref.id));
      return taskSetIds.get(ref.id);
    },

    images: async (session, service, id) => (id ? imagesOfTasks(session, service, id) : []),
    ignorePause: (wait) => void answered.add(wait),

    async hasNewer(session, { id }) {
      const last = (await group.lastAttemptedId(session)) ?? id;
      return last !== id && !rollbackIds.has(last);
    },

    showsUnknownDeployment: () => false,
    url: ({ region }, { id }) => codeDeployUrl(region, id),
  };
}
