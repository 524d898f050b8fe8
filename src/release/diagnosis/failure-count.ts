import type { Deployment, Service, TaskSet } from '@aws-sdk/client-ecs';
import { count } from '../../common/words.js';
import { eventsSince, messagesSince } from '../../model/events.js';
import { desiredCountOf, taskGroupsOf, willRollBack } from '../../model/service.js';
import type { Failed } from '../../model/verdict.js';
import { isLackOfCapacity } from './causes/placement.js';
import { isFailedLaunch } from './events.js';

export function breakerThreshold({ desiredCount = 0, deploymentConfiguration }: Service): number {
  const { type = 'BOUNDED_PERCENT', value = 50 } =
    deploymentConfiguration?.deploymentCircuitBreaker?.thresholdConfiguration ?? {};
  if (type === 'COUNT') return Math.max(value, 1);
  const share = Math.ceil((desiredCount * value) / 100);
  return type === 'BOUNDED_PERCENT' ? Math.min(Math.max(share, 3), 200) : Math.max(share, 1);
}

export function countsInARow({ deploymentConfiguration }: Service): boolean {
  return deploymentConfiguration?.deploymentCircuitBreaker?.resetOnHealthyTask !== false;
}

/** ECS's own count for a deployment. A task set has none. */
export function failedByEcs({ deployments }: Service, id: string | undefined): number {
  return deployments?.find((deployment) => deployment.id === id)?.failedTasks ?? 0;
}

/** Whether ECS's own count shows that a deployment's tasks keep failing. It also counts lack of capacity, which does not. */
export function keepsFailingByEcs(service: Service, id: string | undefined): boolean {
  const { createdAt = new Date(0) } = service.deployments?.find((one) => one.id === id) ?? {};
  return (
    failedByEcs(service, id) >= breakerThreshold(service) &&
    !messagesSince(service, createdAt).some(isLackOfCapacity)
  );
}

/** Whether ECS is starting tasks for another deployment too. */
export function othersAreLaunching(service: Service, id: string | undefined): boolean {
  return taskGroupsOf(service).some(
    (group) =>
      group.id !== id && (Boolean(group.pendingCount) || (group.runningCount ?? 0) < desiredCountOf(group)),
  );
}

export interface Reported {
  /** The deployment or task set. */
  id: string | undefined;
  since: Date;
  /** Whether another deployment has been seen to start tasks. */
  sharedEvents: boolean;
  tasksAreRead: boolean;
  /** Whether tasks may have stopped for reasons that do not count. */
  inDoubt: boolean;
}

/** The failures that the service itself shows: launches that leave only an event, and ECS's count. */
export function reportedFailures(
  service: Service,
  { id, since, sharedEvents, tasksAreRead, inDoubt }: Reported,
): number {
  const events = messagesSince(service, since);
  const groups = taskGroupsOf(service);
  const ours = groups.find((group) => group.id === id);
  const inARow = events.slice(
    eventsSince(service, since).findLastIndex(({ kind }) => kind === 'tasks-started') + 1,
  );
  // These events name no deployment, so something else has to show that they are ours.
  const launches =
    ours && !sharedEvents && startsNothing(ours, groups.length === 1)
      ? inARow.filter(isFailedLaunch).length
      : 0;
  // ECS's count may include lack of capacity and exits that do no harm.
  const byEcs = inDoubt || events.some(isLackOfCapacity) ? 0 : failedByEcs(service, id);
  // Where the tasks are counted one by one, it only shows whose events these are.
  const vouched = tasksAreRead ? events.filter(isFailedLaunch).length : byEcs;
  return Math.max(launches, Math.min(byEcs, vouched));
}

function startsNothing(group: Deployment | TaskSet, alone: boolean): boolean {
  const { pendingCount, runningCount = 0 } = group;
  // Beside old tasks, a deployment that has some of its own may only be waiting for room.
  return !pendingCount && runningCount < desiredCountOf(group) && (alone || runningCount === 0);
}

/** The verdict on a deployment that ECS has not given up: its breaker may be off, or may not count a crash. */
export function givenUp(service: Service, id: string | undefined, failures: number): Failed {
  const breakerIsTripping =
    failedByEcs(service, id) > 0 && failures >= breakerThreshold(service) && willRollBack(service);
  const reason = `${count(failures, 'new task')} failed`;
  return { state: 'failed', kind: 'tasks', reason, rollback: breakerIsTripping ? 'expected' : 'none' };
}

/** The count at which the circuit breaker will roll back, if it is set to and is counting these failures. */
export function breakerRollsBackAt(service: Service, id: string | undefined): number | undefined {
  return failedByEcs(service, id) > 0 && willRollBack(service) ? breakerThreshold(service) : undefined;
}
