import type { ServiceRevision } from '@aws-sdk/client-ecs';
import { serviceUrl } from '../../../model/links.js';
import type { Settings } from '../../../model/request.js';
import { completesEarly, isRolling, primaryOf, serviceRevisionArn } from '../../../model/service.js';
import { isKnownDeployment } from '../../../model/verdict.js';
import { imagesOfTasks, mergeImages, recordedImages } from '../../session/running-images.js';
import type { Observer } from '../controller.js';
import { primaryDeployment, scalingDeployment } from './find-deployment.js';
import { ecsDeployments } from './history.js';
import type { ServiceDeployments } from './service-deployments.js';
import { tasksAreServing, whyServingIsUnknown } from './serving.js';
import { TargetHealth } from './target-health.js';
import { judgeEcs } from './verdict.js';

/** Whether only the service deployment can say how far a deployment has come. */
function needsRecord(settings: Settings): boolean {
  const { lifecycleHooks = [] } = settings.deploymentConfiguration ?? {};
  return !isRolling(settings) || completesEarly(settings) || lifecycleHooks.length > 0;
}

export function ecsObserver(records: ServiceDeployments): Observer {
  const targets = new TargetHealth();
  const revisions = new Map<string, ServiceRevision | undefined>();
  return {
    targets,
    // Many services get half of ECS's refill rate. Ten share a read of the service, but each reads its own record.
    pollCost: (settings) =>
      needsRecord(settings)
        ? { intervalMs: 1500, perServiceMs: 100 }
        : { intervalMs: 1000, perServiceMs: 10 },
    current: (_session, service) => Promise.resolve(primaryDeployment(service)),
    deployments: (session, service, depth) => ecsDeployments(session, service, depth, revisions),
    scaling: scalingDeployment,

    async observe(session, ref, latest) {
      const primary = primaryOf(latest.service);
      const asPlanned =
        primary?.id === ref.id && primary.rolloutState !== 'FAILED' && records.stoppedId !== ref.id;
      // A rolling deployment that is going as planned says all there is in the service itself.
      const enough =
        !latest.service || ref.kind !== 'deploying' || (asPlanned && !needsRecord(latest.service));
      return judgeEcs(ref, {
        ...latest,
        record: enough ? undefined : await records.poll(session, ref),
      });
    },

    async isServing(session, facts) {
      const { ref, service, stage, lastScaledInAt } = facts;
      if (ref.kind !== 'deploying' || stage === 'stopping') return false;
      const observed = await targets.areServing(session, facts);
      if (observed !== undefined || !facts.scanned) return observed ?? false;

      const unknown = whyServingIsUnknown(facts);
      if (unknown) {
        session.note(
          'info',
          `Waiting for ${records.service} to complete, since it is not known when it is serving: ${unknown}.`,
        );
      }
      if (unknown || !isRolling(service) || !lastScaledInAt) return false;

      const { value: arns = [] } = await session.ask((aws) => aws.taskArns(records.service, 'RUNNING'));
      // While old tasks are still wanted the list is longer than the count, and describing it would say no more.
      if (arns.length !== service.desiredCount) return false;
      const { value: wanted = [] } = await session.ask((aws) => aws.tasks(arns));
      return tasksAreServing(facts, wanted);
    },

    taskGroup: ({ id }) => id,

    async images(session, service, id) {
      if (!id) return [];
      const { value } = await session.ask((aws) => aws.serviceRevision(serviceRevisionArn(service, id)));
      const recorded = recordedImages(value);
      const hasAll = recorded.length > 0 && recorded.length === value?.containerImages?.length;
      return hasAll ? recorded : mergeImages(recorded, await imagesOfTasks(session, service, id));
    },

    ignorePause: (hookId) => void records.answeredHooks.add(hookId),
    hasNewer: (session, ref) => records.hasNewer(session, ref),
    showsUnknownDeployment: (ref, service) => !isKnownDeployment(ref, primaryOf(service)?.id),

    url: ({ region, cluster }) => serviceUrl(region, cluster, records.service),
  };
}
