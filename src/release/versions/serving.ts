import type { Service, Task } from '@aws-sdk/client-ecs';
import { eventsOf, eventsSince, lastEventAt, type EcsEvent } from '../../model/events.js';
import type { PastDeployment, Served } from '../../model/history.js';
import {
  controllerOf,
  hasTrafficChecks,
  isRolling,
  primaryOf,
  scaleInProvesHealth,
  taskGroupsOf,
} from '../../model/service.js';
import { ecsBakeMs } from '../controllers/bake-time.js';
import { containerAtFault } from '../diagnosis/containers.js';
import { isComplaint } from '../diagnosis/events.js';
import { breakerThreshold } from '../diagnosis/failure-count.js';
import { Streak } from '../diagnosis/streak.js';
import { isCrash, kindOfStop, stoppingTime } from '../diagnosis/task-failures.js';

/** Whether a deployment's tasks serve, or ever did. ECS also reports COMPLETED at a count of 0, and just before a crash. */

/** Tasks that ECS replaced longer ago than this say nothing about today. */
const RECENT_MS = 15 * 60_000;

/** Whether the service shows no reason to look at its tasks: it has them all, and has replaced none lately. */
export function isAtRest(service: Service, now: number): boolean {
  const { desiredCount = 0, runningCount = 0, pendingCount = 0 } = service;
  const { rolloutState = 'COMPLETED', failedTasks = 0 } = primaryOf(service) ?? {};
  const latest = eventsOf(service).find(({ kind }) => kind === 'tasks-started' || kind === 'completed');
  const replacesTasks = latest?.kind === 'tasks-started' && now - latest.at < RECENT_MS;
  return (
    taskGroupsOf(service).length === 1 &&
    rolloutState === 'COMPLETED' &&
    runningCount >= desiredCount &&
    pendingCount + failedTasks === 0 &&
    !replacesTasks
  );
}

/**
 * `tasks` are those of one deployment, running and stopped. One task that crashed and was replaced is not enough:
 * the replacement must have failed too, or still be too young to tell.
 */
export function keepsCrashing(service: Service, tasks: Task[], now: number): boolean {
  const streak = new Streak();
  const others: Task[] = [];
  let lastFailedAt = 0;
  for (const task of tasks) {
    const kind = kindOfStop(task, containerAtFault(task, undefined, service), service, true);
    if (isCrash(kind)) streak.addFailure(task, kind);
    if (kind) lastFailedAt = Math.max(lastFailedAt, stoppingTime(task));
    else if (hasRun(task)) others.push(task);
  }
  streak.addSurvivors(others, now);
  const { provingMs } = streak;
  const anyStayedUp = others.some(
    (task) => (stoppingTime(task) || now) > Math.max(lastFailedAt, Number(task.startedAt) + provingMs),
  );
  return streak.length >= (anyStayedUp ? breakerThreshold(service) : 1);
}

/** Whether ECS kept replacing a new deployment's tasks until the count went to 0, as "rollback-on" leaves a first release. */
export function failedUntilScaledToZero(service: Service, startedAt: number, until: number): boolean {
  const events = service.desiredCount ? [] : eventsSince(service, startedAt);
  const starts = events.filter(({ kind }) => kind === 'tasks-started');
  const [lastStart, lastStop] = [starts.at(-1)?.at ?? 0, lastEventAt(service, 'tasks-stopped')];
  const cameUp = events.some(({ kind, at }) => kind === 'steady' && lastStart < at && at < lastStop);
  return (
    starts.length > 1 && !cameUp && lastStart < lastStop && lastStop < Math.min(until, startedAt + RECENT_MS)
  );
}

function hasRun({ startedAt }: Task): boolean {
  return startedAt !== undefined;
}

/** A service keeps this many events. */
const MOST_EVENTS = 100;
/** A target group's longest deregistration delay, with time for the tasks to start. */
const LONGEST_DRAIN_MS = 75 * 60_000;
/** Within this time of being launched, or of running, a task has passed or failed the usual health checks. */
const CHECKED_WITHIN_MS = { ofItsStart: 180_000, ofRunning: 120_000 };
/** For a service that is at a count of 0 now, this is taken as the count that it had during earlier deployments. */
const USUAL_COUNT = 2;
/** ECS takes a task without checks as healthy after this long, but can complete a deployment sooner. */
export const UNCHECKED_MS = 40_000;

export interface Signs {
  service: Service;
  /** The deployment's tasks, as far as ECS still lists them. */
  tasks: Task[];
  /** When the next deployment began, or now. */
  until: number;
  now: number;
  /** Whether the application has since come from another repository. */
  isPlaceholderImage: boolean;
  /** Whether its digests would be on record, had a task pulled them. */
  recordsDigests: boolean;
  /** Whether any of the service's records has a digest. */
  hasDigests: boolean;
  /** Whether no earlier deployment has a task left. */
  isOldestRunning: boolean;
  /** Whether the platform rolled a later deployment back to it. */
  wasRestored: boolean;
}

/** A deployment's part of the service's events. */
interface Trace {
  events: EcsEvent[];
  /** Whether the events reach back to the deployment's start. If so, what they do not show did not happen. */
  isCovered: boolean;
  /** When ECS started tasks. */
  starts: number[];
  hasPulled: boolean;
}

export function judgeServed(deployment: PastDeployment, signs: Signs): Served {
  const { service, tasks, until } = signs;
  const { status, startedAt, images, served } = deployment;
  const all = eventsOf(service);
  const events = eventsSince(service, startedAt).filter(({ at }) => at <= until);
  const reachesBack = Number(all.at(-1)?.at) <= startedAt || (events.length > 0 && all.length < MOST_EVENTS);
  const hasAlwaysSlept = !service.desiredCount && !all.some(({ kind }) => kind?.startsWith('tasks-'));
  const trace = {
    events,
    isCovered: reachesBack || hasAlwaysSlept,
    starts: events.flatMap(({ kind, at }) => (kind === 'tasks-started' ? at : [])),
    hasPulled: images.length > 0 || tasks.some(hasRun),
  };
  // The stages of blue/green and of CodeDeploy say where the traffic was, but they also pass at a count of 0.
  if (status === 'completed' || served === 'yes') return hadTasks(trace, signs);
  if (served || !['superseded', 'in-progress'].includes(status)) return served ?? 'no';
  return isRolling(service) && controllerOf(service) === 'ECS'
    ? judgeUnfinished(deployment, trace, signs)
    : 'no';
}

function hadTasks({ starts, isCovered, hasPulled }: Trace, signs: Signs): Served {
  const { service, isPlaceholderImage, wasRestored, recordsDigests, hasDigests } = signs;
  if (starts.length > 0) return 'yes';
  // When a first release also raises the count, ECS runs the placeholder until the release's tasks are up. That is not serving.
  if (isCovered && isPlaceholderImage && !wasRestored) return 'no';
  if (hasPulled) return 'yes';
  if (isCovered || (isPlaceholderImage && recordsDigests)) return 'no';
  // A record with no digest is of a deployment at a count of 0, and the service may or may not have been scaled up on it.
  if (recordsDigests && hasDigests) return service.desiredCount ? 'unknown' : 'no';
  return 'yes';
}

/** A rolling deployment can have all the traffic for minutes before it completes, while the old tasks drain. */
function judgeUnfinished({ startedAt }: PastDeployment, trace: Trace, signs: Signs): Served {
  const { service, tasks, until } = signs;
  const { events, isCovered, starts, hasPulled } = trace;
  const lastStart = starts.at(-1);
  // A deployment that replaced it, and whose own tasks never came up, has left it with the traffic.
  const sinceChecks = { ...signs, until: signs.now - CHECKED_WITHIN_MS.ofItsStart };
  if (signs.isOldestRunning && judgeByUptime(sinceChecks) === 'yes') return 'yes';
  if (!isCovered && !lastStart) {
    const wouldHaveCompleted =
      until - startedAt > LONGEST_DRAIN_MS + ecsBakeMs(service.deploymentConfiguration);
    return hasPulled && !wouldHaveCompleted ? 'unknown' : 'no';
  }
  if (!lastStart || events.some(({ message, at }) => at > lastStart && isComplaint(message))) return 'no';

  // ECS stops the last old task when the last new one is healthy. Below 100%, it also stops some at the very start.
  const provesHealth = scaleInProvesHealth({ ...service, desiredCount: service.desiredCount || USUAL_COUNT });
  const lastStop = events.findLast(({ kind }) => kind === 'tasks-stopped')?.at ?? 0;
  if (lastStop - lastStart > (provesHealth ? 2000 : 20_000)) return 'yes';
  if (provesHealth) return 'no';
  if (tasks.length > 0) return judgeByUptime(signs);
  if (starts.length > 1 || !hasPulled) return 'no';
  return until - lastStart >= CHECKED_WITHIN_MS.ofItsStart ? 'yes' : 'unknown';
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
