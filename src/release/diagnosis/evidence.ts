import type { Container, Service, Task } from '@aws-sdk/client-ecs';
import { groupBy } from '../../common/fields.js';
import { shortName } from '../../common/names.js';
import type { LogStream } from '../../model/ports.js';
import type { Evidence } from '../../model/report.js';
import type { Definition } from '../../model/request.js';
import { neverStarted, NO_REASON } from './causes/facts.js';
import { containerAtFault, essentialExits, suspectsOf } from './containers.js';
import { hasStopDetails } from './task-failures.js';

function stopReason(task: Task, container: Container | undefined): string {
  const reasons = new Set([task.stoppedReason, container?.reason].filter(Boolean));
  return [...reasons].join(': ') || NO_REASON;
}

/** Whether the container can have written a log. */
export function hasRun(task: Task, container: Container | undefined): boolean {
  if (neverStarted(container?.reason ?? '')) return false;
  return task.stopCode !== 'TaskFailedToStart' || container?.exitCode !== undefined;
}

export function evidenceOf(
  task: Task,
  container: Container | undefined,
  definition: Definition | undefined,
): Evidence {
  const others = container ? essentialExits(task, definition).filter((other) => other !== container) : [];
  return {
    tasks: 1,
    taskId: shortName(task.taskArn),
    otherExits: others.map(({ name = '', exitCode = 0 }) => ({ name, exitCode })),
    isUnproven: suspectsOf(task, container, definition).length > 1,
    container: container?.name,
    exitCode: container?.exitCode,
    reason: stopReason(task, container),
  };
}

/** One example of each way in which tasks failed, the commonest first. The earliest has the fullest log. */
export function distinctFailures(tasks: Task[], definition?: Definition, service?: Service) {
  const finished = tasks.some(hasStopDetails) ? tasks.filter(hasStopDetails) : tasks;
  const failures = finished.map((task) => ({ task, container: containerAtFault(task, definition, service) }));
  const groups = groupBy(failures, ({ task, container }) => {
    // Request ids, addresses and retry counts differ between otherwise identical failures.
    const wording = stopReason(task, container).replace(/[0-9a-f-]{8,}|\d+/g, '#');
    return `${container?.name ?? ''} ${task.stopCode === 'EssentialContainerExited' ? String(container?.exitCode) : ''} ${wording}`;
  });
  return [...groups.values()]
    .map((group) => ({ ...group[0], tasks: group.length }))
    .sort((a, b) => b.tasks - a.tasks);
}

/** Where a container's log is, or why that cannot be known. */
export function logStreamOf(
  task: Task,
  name: string,
  definition: Definition | undefined,
  region: string,
): { stream: LogStream; why?: undefined } | { stream?: undefined; why: string } {
  if (!definition) return { why: 'the task definition, which names the log group, could not be read' };
  const { logDriver, options = {} } =
    definition.containerDefinitions?.find((c) => c.name === name)?.logConfiguration ?? {};
  if (logDriver !== 'awslogs') {
    return { why: logDriver ? `it logs through ${logDriver}, not awslogs` : 'it has no logConfiguration' };
  }
  const prefix = options['awslogs-stream-prefix'];
  const stream = prefix
    ? `${prefix}/${name}/${shortName(task.taskArn)}`
    : task.containers?.find((c) => c.name === name)?.runtimeId;
  const group = options['awslogs-group'];
  if (!group || !stream) {
    return { why: 'its logConfiguration names no awslogs-group or awslogs-stream-prefix' };
  }
  const named = options['awslogs-region'] ?? '';
  return { stream: { region: /^[a-z0-9-]+$/.test(named) ? named : region, group, stream } };
}
