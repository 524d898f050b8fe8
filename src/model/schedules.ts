import type { GetScheduleOutput } from '@aws-sdk/client-scheduler';
import type { DefinitionChoice } from './plan.js';

/** What says when a Scheduler schedule runs. */
export type Timing = Pick<
  GetScheduleOutput,
  | 'ScheduleExpression'
  | 'ScheduleExpressionTimezone'
  | 'State'
  | 'StartDate'
  | 'EndDate'
  | 'LastModificationDate'
>;

/** An ECS target of an EventBridge rule, or a Scheduler schedule that runs an ECS task. */
export type ScheduledTask = {
  name: string;
  clusterArn: string;
  /** As the target has it: an ARN or a name, with or without a number. */
  revision: string;
  overriddenContainers: string[];
  roleArn?: string;
} & ({ kind: 'rule'; targetId: string } | { kind: 'schedule'; group: string; timing: Timing });

export interface SchedulePlan {
  task: ScheduledTask;
  /** The definition that it is to run. With a service, whichever revision that one ends on. */
  follows: { target: DefinitionChoice; service?: string };
  /** Why it stays on its revision. */
  leftBecause?: string;
}

export interface ScheduleReport {
  kind: ScheduledTask['kind'];
  /** The rule's name, or the schedule's as GROUP/NAME. */
  name: string;
  targetId?: string;
  /** `behind` runs another revision than the release, and no move was tried. */
  state: 'moved' | 'current' | 'behind' | 'left' | 'failed';
  taskDefinitionArn: string;
  previousTaskDefinitionArn?: string;
  explanation?: string;
}

export function scheduleName(task: ScheduledTask): string {
  return task.kind === 'rule' ? task.name : `${task.group}/${task.name}`;
}

/** Such as "rule nightly (target report)" or "schedule default/nightly". */
export function describeSchedule({
  kind,
  name,
  targetId,
}: Pick<ScheduleReport, 'kind' | 'name' | 'targetId'>): string {
  return `${kind} ${name}${targetId ? ` (target ${targetId})` : ''}`;
}

export function scheduleReport(
  task: ScheduledTask,
  state: ScheduleReport['state'],
  explanation?: string,
): ScheduleReport {
  const targetId = task.kind === 'rule' ? task.targetId : undefined;
  return {
    kind: task.kind,
    name: scheduleName(task),
    targetId,
    state,
    taskDefinitionArn: task.revision,
    explanation,
  };
}
