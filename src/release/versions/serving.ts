import type { Service, Task } from '@aws-sdk/client-ecs';
import type { PastDeployment, Served } from '../../model/history.js';
import {
  controllerOf,
  eventsSince,
  hasTrafficChecks,
  isRolling,
  primaryOf,
  scaleInProvesHealth,
  taskGroupsOf,
} from '../../model/service.js';
import { ecsBakeMs } from '../controllers/bake-time.js';
import { containerAtFault } from '../diagnosis/containers.js';
import { isComplaint, TASKS_STARTED } from '../diagnosis/events.js';
import { breakerThreshold } from '../diagnosis/failure-count.js';
import { Streak } from '../diagnosis/streak.js';
import { kindOfStop, stoppingTime } from '../diagnosis/task-failures.js';

/** Does it serve? ECS's COMPLETED says neither that a deployment does nor that it did. */

/** Tasks that ECS replaced longer ago than this say nothing about today. */
const RECENT_MS = 15 * 60_000;

/** Whether the service shows no reason to look at its tasks: it has them all, and has replaced none lately. */
export function isAtRest(service: Service, now: number): boolean {
  const { desiredCount = 0, runningCount = 0, pendingCount = 0, events = [] } = service;
  const { rolloutState = 'COMPLETED', failedTasks = 0 } = primaryOf(service) ?? {};
  const latest = events.find(
    ({ message = '' }) => TASKS_STARTED.test(message) || message.includes('deployment completed'),
  );
  const replacesTasks =
    TASKS_STARTED.test(latest?.message ?? '') && now - Number(latest?.createdAt) < RECENT_MS;
  return (
    taskGroupsOf(service).length === 1 &&
    rolloutState === 'COMPLETED' &&
    runningCount >= desiredCount &&
    pendingCount + failedTasks === 0 &&
    !replacesTasks
  );
}

/** `tasks` are those of one deployment, running and stopped. One task that crashed and was replaced is not enough. */
export function keepsCrashing(service: Service, tasks: Task[], now: number): boolean {
  const kindOf = (task: Task) => kindOfStop(task, containerAtFault(task, undefined, service), service, true);
  const streak = new Streak();
  for (const task of tasks) if (kindOf(task) === 'failed') streak.addFailure(task);
  const others = tasks.filter((task) => !kindOf(task) && hasRun(task));
  streak.addSurvivors(others, now);
  const lastFailedAt = Math.max(...tasks.filter(kindOf).map(stoppingTime));
  const anyStayedUp = others.some(
    (task) => (stoppingTime(task) || now) > Math.max(lastFailedAt, Number(task.startedAt) + streak.provingMs),
  );
  return streak.length >= (anyStayedUp ? breakerThreshold(service) : 1);
}

function hasRun({ startedAt }: Task): boolean {
  return startedAt !== undefined;
}

const TASKS_STOPPED = /has stopped \d+ running tasks/;
/** A service keeps this many events. */
const MOST_EVENTS = 100;
/** A target group's longest deregistration delay, with time for the tasks to start. */
const LONGEST_DRAIN_MS = 75 * 60_000;
/** By then a task has started, and has passed or failed the usual health checks. */
const CHECKED_WITHIN_MS = { ofItsStart: 180_000, ofRunning: 120_000 };
/** Stands in for the count that a service had before it was scaled to 0. */
const USUAL_COUNT = 2;
/** ECS takes a task without checks as healthy after this long, but can complete a deployment sooner. */
export const UNCHECKED_MS = 40_000;

export interface Signs {
  service: Service;
  /** The deployment's own, as far as ECS still lists them. */
  tasks: Task[];
  /** When the next deployment began, or now. */
  until: number;
  /** Whether the application has since come from another repository. */
  isPlaceholderImage: boolean;
  /** Whether its digests would be on record, had a task pulled them. */
  recordsDigests: boolean;
  /** Whether the platform rolled a later deployment back to it. */
  wasRestored: boolean;
}

export function judgeServed(deployment: PastDeployment, signs: Signs): Served {
  const { service, tasks, until } = signs;
  const { status, startedAt, images, served } = deployment;
  const all = service.events ?? [];
  const events = eventsSince(service, new Date(startedAt)).filter(
    ({ createdAt }) => Number(createdAt) <= until,
  );
  const isCovered =
    Number(all.at(-1)?.createdAt) <= startedAt || (events.length > 0 && all.length < MOST_EVENTS);
  const timesOf = (pattern: RegExp) =>
    events.flatMap(({ message = '', createdAt }) => (pattern.test(message) ? Number(createdAt) : []));
  const [starts, stops] = [timesOf(TASKS_STARTED), timesOf(TASKS_STOPPED)];
  const hasPulled = images.length > 0 || tasks.some(hasRun);

  // The stages of blue/green and of CodeDeploy say where the traffic was, but they also pass at a count of 0.
  if (status === 'completed' || served === 'yes') {
    if (starts.length > 0) return 'yes';
    // A first release that also raises the count starts tasks of the placeholder, for as long as its own take.
    if (isCovered && signs.isPlaceholderImage && !signs.wasRestored) return 'no';
    return hasPulled || !(isCovered || (signs.isPlaceholderImage && signs.recordsDigests)) ? 'yes' : 'no';
  }
  if (served || !['superseded', 'in-progress'].includes(status)) return served ?? 'no';
  if (!isRolling(service) || controllerOf(service) !== 'ECS') return 'no';
  const lastStart = starts.at(-1);
  if (!isCovered && !lastStart) {
    const wouldHaveCompleted =
      until - startedAt > LONGEST_DRAIN_MS + ecsBakeMs(service.deploymentConfiguration);
    return hasPulled && !wouldHaveCompleted ? 'unknown' : 'no';
  }
  if (
    !lastStart ||
    events.some(({ message = '', createdAt }) => Number(createdAt) > lastStart && isComplaint(message))
  ) {
    return 'no';
  }
  // ECS answers the last new task's health by stopping the last old one. Below 100%, it stops some at the very start.
  const provesHealth = scaleInProvesHealth({ ...service, desiredCount: service.desiredCount || USUAL_COUNT });
  if ((stops.at(-1) ?? 0) - lastStart > (provesHealth ? 2000 : 20_000)) return 'yes';
  if (provesHealth) return 'no';
  if (tasks.length > 0) return judgeByUptime(signs);
  return starts.length > 1 || !hasPulled
    ? 'no'
    : until - lastStart >= CHECKED_WITHIN_MS.ofItsStart
      ? 'yes'
      : 'unknown';
}

/** For a service that stops its old tasks without waiting for the new ones. */
function judgeByUptime({ service, tasks, until }: Signs): Served {
  const up = tasks.filter((task) => Number(task.startedAt) < until && !(stoppingTime(task) < until));
  if (up.length < Math.max(service.desiredCount ?? 0, 1)) return 'no';
  const uptimeMs = until - Math.max(...up.map(({ startedAt }) => Number(startedAt)));
  if (hasTrafficChecks(service)) return uptimeMs >= CHECKED_WITHIN_MS.ofRunning ? 'yes' : 'unknown';
  return uptimeMs >= UNCHECKED_MS || up.every(({ healthStatus }) => healthStatus === 'HEALTHY')
    ? 'yes'
    : 'no';
}
