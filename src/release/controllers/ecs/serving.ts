import type { Service, Task } from '@aws-sdk/client-ecs';
import type { Followed } from '../../../model/verdict.js';
import { taskBounds } from '../../../model/service.js';

function hasTrafficChecks(service: Service): boolean {
  const lattice = service.deployments?.some(
    ({ vpcLatticeConfigurations }) => vpcLatticeConfigurations?.length,
  );
  return Boolean(service.loadBalancers?.length || lattice);
}

/** ECS then retires an old task only after a new one has passed every check, the load balancer's included. */
function retiringProvesHealth(service: Service): boolean {
  return service.schedulingStrategy !== 'DAEMON' && taskBounds(service).floor >= (service.desiredCount ?? 0);
}

/** Whether ECS has complained of a task's health since the service was last steady. */
function wasUnhealthy({ events = [] }: Service): boolean {
  const telling = events.find(({ message = '' }) => /steady state|unhealthy|health check/.test(message));
  return telling?.message?.includes('steady state') === false;
}

/** Why `wait-until: serving` cannot tell when a rolling deployment serves, if it cannot. */
export function whyServingIsUnknown(
  service: Service,
  before: Service,
  hasContainerChecks: boolean,
): string | undefined {
  if (!before.runningCount) {
    return 'it had no running tasks, whose draining would show that the new ones are healthy';
  }
  if (hasContainerChecks && !hasTrafficChecks(service)) return undefined;
  if (wasUnhealthy(service)) {
    return 'some of its tasks are unhealthy, and ECS stops those without waiting for healthy ones';
  }
  if (retiringProvesHealth(service)) return undefined;
  return 'ECS may stop its old tasks before the new ones are healthy (minimumHealthyPercent is below 100)';
}

/**
 * Whether the new tasks of a rolling deployment are healthy and have all the traffic. `wanted` are the tasks
 * that ECS means to keep, and `lastRetiredAt` is when it last told an old one to drain.
 */
export function isServing(
  { id }: Followed,
  service: Service,
  wanted: Task[],
  lastRetiredAt: number,
): boolean {
  const allNewAndUp = wanted.every((task) => task.startedBy === id && task.lastStatus === 'RUNNING');
  if (!allNewAndUp || wanted.length === 0 || wanted.length < (service.desiredCount ?? 0)) return false;
  if (!hasTrafficChecks(service) && wanted.every(({ healthStatus }) => healthStatus === 'HEALTHY')) {
    return true;
  }
  // A task that started after the last old one was retired has been vouched for by nothing.
  const vouchedFor = wanted.every(
    (task) => task.healthStatus !== 'UNHEALTHY' && Number(task.startedAt) < lastRetiredAt,
  );
  return retiringProvesHealth(service) && !wasUnhealthy(service) && vouchedFor;
}
