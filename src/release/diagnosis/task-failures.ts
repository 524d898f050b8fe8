import type { Container, Service, Task } from '@aws-sdk/client-ecs';
import { isLackOfCapacity } from './causes/placement.js';

/** ECS itself takes a task without checks as healthy after this long. */
const STARTED_MS = 40_000;
const ESTABLISHED_MS = 120_000;
/** Past the grace period, the slowest usual health checks have had their say by then. */
const CHECKED_MS = 600_000;

export function wasScaledIn({ stoppedReason = '' }: Task): boolean {
  return /scaling activity/i.test(stoppedReason);
}

/** Scale-in, Spot, a lost host and a person's "stop" say nothing about the release. */
function isFailure({ stopCode, stoppedReason = '' }: Task): boolean {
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

export function stoppingTime({ stoppingAt, stoppedAt }: Task): number {
  return Number(stoppingAt ?? stoppedAt);
}

/** How long a stopped task had been running. */
export function uptimeMs(task: Task): number {
  const { startedAt, executionStoppedAt } = task;
  return startedAt
    ? Math.min(stoppingTime(task), Number(executionStoppedAt ?? Infinity)) - Number(startedAt) || 0
    : 0;
}

/** `failed-late` had been up for minutes. `recycled` exited with 0, as a worker does after so many jobs. */
export type StopKind = 'failed' | 'no-capacity' | 'failed-late' | 'recycled';

export function isCrash(kind: StopKind | undefined): kind is 'failed' | 'failed-late' {
  return kind === 'failed' || kind === 'failed-late';
}

/**
 * Undefined for a stop that says nothing about the release, or does not yet. `wasHealthy` is whether ECS has
 * found all the deployment's tasks healthy.
 */
export function kindOfStop(
  task: Task,
  atFault: Container | undefined,
  { healthCheckGracePeriodSeconds: grace = 0 }: Service,
  wasHealthy: boolean,
): StopKind | undefined {
  if (!isFailure(task)) return undefined;
  const { stopCode, stoppedReason = '' } = task;
  if (isLackOfCapacity(stoppedReason)) return 'no-capacity';
  const uptime = uptimeMs(task);
  if (stopCode !== 'EssentialContainerExited' && !/essential container/i.test(stoppedReason)) {
    return uptime >= grace * 1000 + CHECKED_MS ? 'failed-late' : 'failed';
  }
  if (uptime < STARTED_MS && !wasHealthy) return 'failed';
  if (!hasStopDetails(task)) return undefined;
  if (atFault?.exitCode === 0) return 'recycled';
  return uptime >= ESTABLISHED_MS ? 'failed-late' : 'failed';
}
