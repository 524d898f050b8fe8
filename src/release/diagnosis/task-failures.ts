import type { Container, Service, Task } from '@aws-sdk/client-ecs';
import type { Definition } from '../../model/request.js';
import { eventsSince, willRollBack } from '../../model/service.js';
import type { DeploymentRef, Failed } from '../../model/verdict.js';
import { count } from '../../model/words.js';

export function wasScaledIn({ stoppedReason = '' }: Task): boolean {
  return /scaling activity/i.test(stoppedReason);
}

/** Scale-in, Spot, a lost host and a person's "stop" say nothing about the release. */
export function isFailure({ stopCode, stoppedReason = '' }: Task): boolean {
  if (stopCode === 'TaskFailedToStart' || stopCode === 'EssentialContainerExited') return true;
  if (stopCode && stopCode !== 'ServiceSchedulerInitiated') return false;
  return /failed .*health check|essential container|failed to start|^Cannot\w+Error|^Resource\w+Error/i.test(
    stoppedReason,
  );
}

/** A task is listed as stopped while it drains, before it has its reason or its exit code. */
export function hasStopDetails({ lastStatus, stopCode, stoppedReason, containers = [] }: Task): boolean {
  if (lastStatus === 'STOPPED') return true;
  if (stopCode === 'EssentialContainerExited') {
    return containers.some(({ exitCode }) => exitCode !== undefined);
  }
  return Boolean(stoppedReason);
}

/** dependsOn is no sign: an application waits for its agent as often as a web server waits for its application. */
export function isSidecar(name: string | undefined, definition: Definition | undefined): boolean {
  const container = definition?.containerDefinitions?.find((candidate) => candidate.name === name);
  const isProxy = name !== undefined && definition?.proxyConfiguration?.containerName === name;
  return container?.essential === false || container?.firelensConfiguration !== undefined || isProxy;
}

/** When one container ends ECS stops the others, which then show 0, 137, 143 or nothing. */
export function containerAtFault(
  task: Task,
  definition?: Definition,
  service?: Service,
): Container | undefined {
  const balanced = service?.loadBalancers?.map(({ containerName }) => containerName) ?? [];
  const byLoadBalancer = /ELB health/i.test(task.stoppedReason ?? '');
  const blame = ({ name, exitCode, reason, healthStatus }: Container) => {
    const declared = definition?.containerDefinitions?.find((container) => container.name === name);
    // Strongest sign first.
    const signs = [
      byLoadBalancer && balanced.includes(name),
      healthStatus === 'UNHEALTHY',
      declared?.essential !== false || task.stopCode === 'TaskFailedToStart',
      Boolean(reason),
      exitCode !== undefined && ![0, 137, 143].includes(exitCode),
      !isSidecar(name, definition),
      balanced.includes(name),
      exitCode === 0,
    ];
    return signs.reduce((score, sign) => score * 2 + Number(sign), 0);
  };
  return task.containers?.toSorted((a, b) => blame(b) - blame(a))[0];
}

function breakerThreshold({ desiredCount = 0, deploymentConfiguration }: Service): number {
  const { type = 'BOUNDED_PERCENT', value = 50 } =
    deploymentConfiguration?.deploymentCircuitBreaker?.thresholdConfiguration ?? {};
  if (type === 'COUNT') return Math.max(value, 1);
  const share = Math.ceil((desiredCount * value) / 100);
  return type === 'BOUNDED_PERCENT' ? Math.min(Math.max(share, 3), 200) : Math.max(share, 1);
}

/** Launches that leave an event and perhaps no task. Lack of capacity is not one, since it is often transient. */
const FAILED_LAUNCH =
  /failed to launch a task|unable to place a task\. Reason: (CannotPull|ResourceInitialization)/i;

/** Gives up on a deployment that ECS has not. `stopped` is our own count: the breaker may be off, or may not count a crash. */
export function tooManyFailures(
  ref: DeploymentRef,
  service: Service,
  stopped: number,
  limit?: number,
): Failed | undefined {
  const byEcs = service.deployments?.find(({ id }) => id === ref.id)?.failedTasks ?? 0;
  const launches = eventsSince(service, ref.since).filter(({ message = '' }) => FAILED_LAUNCH.test(message));
  const failures = Math.max(stopped, byEcs, launches.length);
  const threshold = breakerThreshold(service);
  if (limit === 0 || failures < (limit ?? threshold)) return undefined;
  const breakerIsTripping = byEcs > 0 && failures >= threshold && willRollBack(service);
  const reason = `${count(failures, 'new task')} failed`;
  return { state: 'failed', kind: 'tasks', reason, rollback: breakerIsTripping ? 'expected' : 'none' };
}
