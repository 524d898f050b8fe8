import type { Service, Task } from '@aws-sdk/client-ecs';
import { lastEventAt, messagesSince } from '../../../model/events.js';
import {
  hasContainerChecks,
  hasTrafficChecks,
  isRolling,
  scaleInProvesHealth,
} from '../../../model/service.js';
import type { ServingFacts, TargetFacts } from '../controller.js';

/** Whether ECS has reported an unhealthy task since the service was last steady. */
function wasUnhealthy(service: Service): boolean {
  return messagesSince(service, lastEventAt(service, 'steady') + 1).some((message) =>
    /unhealthy|health check/.test(message),
  );
}

/** Why `wait-until: serving` cannot tell when the deployment serves, if it cannot. */
export function whyServingIsUnknown({
  service,
  definition,
  hadTasks,
  stage,
  tasksDenied,
}: ServingFacts): string | undefined {
  // With a readable record the stage would be one of ECS's own by the time that the new tasks are up.
  if (!isRolling(service)) {
    return stage === 'health-checks' ? 'its blue/green stages cannot be read' : undefined;
  }
  if (tasksDenied) return tasksDenied;
  if (!hadTasks) {
    return 'it had no running tasks, whose draining would show that the new ones are healthy';
  }
  if (hasContainerChecks(definition) && !hasTrafficChecks(service)) return undefined;
  if (wasUnhealthy(service)) {
    return 'some of its tasks are unhealthy, and ECS stops those without waiting for healthy ones';
  }
  if (scaleInProvesHealth(service)) return undefined;
  return 'ECS may stop its old tasks before the new ones are healthy (minimumHealthyPercent is below 100)';
}

/** A task can pass the load balancer's check and fail its container's.  */
export function containersAreHealthy({ definition }: TargetFacts, tasks: Task[]): boolean {
  const checked = hasContainerChecks(definition);
  return tasks.every(({ healthStatus }) =>
    checked ? healthStatus === 'HEALTHY' : healthStatus !== 'UNHEALTHY',
  );
}

/** Whether the new tasks of a rolling deployment are healthy and have all the traffic. `wanted` are those that ECS means to keep. */
export function tasksAreServing(
  { ref: { id }, service, lastScaledInAt }: ServingFacts,
  wanted: Task[],
): boolean {
  const allNewAndUp = wanted.every((task) => task.startedBy === id && task.lastStatus === 'RUNNING');
  if (!allNewAndUp || wanted.length === 0 || wanted.length < (service.desiredCount ?? 0)) return false;
  if (!hasTrafficChecks(service) && wanted.every(({ healthStatus }) => healthStatus === 'HEALTHY')) {
    return true;
  }
  // Nothing shows the health of a task that started after the last old one was told to stop.
  const provenHealthy = wanted.every(
    (task) => task.healthStatus !== 'UNHEALTHY' && Number(task.startedAt) < lastScaledInAt,
  );
  return scaleInProvesHealth(service) && !wasUnhealthy(service) && provenHealthy;
}
