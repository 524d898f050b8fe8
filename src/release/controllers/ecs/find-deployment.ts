import type { Service } from '@aws-sdk/client-ecs';
import { lastEventAt, saysRollingBack } from '../../../model/events.js';
import { primaryOf } from '../../../model/service.js';
import type { DeploymentRef } from '../../../model/verdict.js';
import type { FoundDeployment } from '../controller.js';

/** The PRIMARY deployment, to be followed from its own start. */
export function primaryDeployment(service: Service): FoundDeployment | undefined {
  const primary = primaryOf(service);
  if (!primary?.id) return undefined;
  const others = (service.deployments ?? []).filter(({ id }) => id !== primary.id);
  const createdAt = Number(primary.createdAt);
  // One that ECS has returned to was created long before the rollback began.
  const isRestored = saysRollingBack(primary) || others.some((other) => Number(other.createdAt) > createdAt);
  const restoredAt = isRestored ? lastEventAt(service, 'rolling-back') || Number(primary.updatedAt) : 0;
  // Behind a Classic Load Balancer there is no state, and only this event says that it once completed.
  const steadyAt = primary.rolloutState ? 0 : lastEventAt(service, 'steady') + 1;
  const since = new Date(Math.max(createdAt, restoredAt, steadyAt));
  const ref: DeploymentRef = {
    kind: isRestored ? 'restored' : 'deploying',
    id: primary.id,
    since,
    earlierIds: others.map(({ id }) => id),
  };
  return { ref, service, revision: primary.taskDefinition ?? '' };
}

export function scalingDeployment(service: Service, from: number | undefined): FoundDeployment | undefined {
  const found = primaryDeployment(service);
  const times = [found?.ref.since, primaryOf(service)?.updatedAt, service.events?.[0]?.createdAt];
  const since = new Date(Math.max(...times.map((at) => Number(at ?? 0))) + 1);
  return found && { ...found, ref: { ...found.ref, since, kind: 'scaling', from } };
}
