import type { Task, TaskOverride } from '@aws-sdk/client-ecs';
import { shortName } from '../../common/names.js';
import { Cancelled, Refusal } from '../../model/errors.js';
import { familyOfTarget, type Plan } from '../../model/plan.js';
import type { RunRequest } from '../../model/request.js';
import { poll, type Check } from '../session/poll.js';
import { ProgressLog } from '../session/progress-log.js';
import type { Session } from '../session/session.js';

/** Whether the container that does a one-off task's work has finished. */
export function hasEnded({ lastStatus, containers = [] }: Task, container: string): boolean {
  const exited = containers.some(({ name, exitCode }) => name === container && exitCode !== undefined);
  return exited || lastStatus === 'STOPPED';
}

/** For a command of the AWS CLI. */
export function whereFlags({ cluster, region }: Session): string {
  return `--cluster ${shortName(cluster)} --region ${region}`;
}

function commandsOf({ containerOverrides = [] }: TaskOverride = {}): string {
  return JSON.stringify(
    containerOverrides.flatMap(({ command }) => (command?.length ? [command] : [])).sort(),
  );
}

/** A run that was cancelled or killed leaves its migration running, and two at once can corrupt a database. */
export async function awaitEarlierTask(
  session: Session,
  { task: plan }: Plan,
  { skipChecks }: RunRequest,
): Promise<void> {
  if (!plan || skipChecks.includes('in-progress')) return;
  const family = familyOfTarget(plan.target);
  const isTwin = ({ group = '', overrides }: Task) =>
    !group.startsWith('service:') && commandsOf(overrides) === commandsOf(plan.request.overrides);
  const log = new ProgressLog(session, 'task');
  const seen = new Set<string>();
  let twins: string[] = [];

  // The list is read again each time, since another run may be waiting for the same task.
  async function look(): Promise<Check<true>> {
    const { value: listed = [] } = await session.ask((aws) => aws.taskArnsOfFamily(family));
    const fresh = listed.filter((arn) => !seen.has(arn));
    const { value: tasks = [] } = await session.ask((aws) => aws.tasks([...twins, ...fresh]));
    twins = tasks.flatMap(
      (task) => (isTwin(task) && !hasEnded(task, plan?.container ?? '') && task.taskArn) || [],
    );
    for (const arn of twins.filter((arn) => !seen.has(arn))) {
      session.note(
        'info',
        `Task ${shortName(arn)} of ${family} is still running the same command. This run waits for it to end, and then runs its own.`,
      );
    }
    for (const { taskArn = '' } of tasks) seen.add(taskArn);
    return twins.length > 0 ? { waitingFor: 'the earlier task to end', unhurried: true } : { done: true };
  }

  const result = await poll(
    session,
    { intervalMs: 1000, timeoutMs: plan.wait.timeoutMs, immediately: true, log },
    look,
  );
  if (result.state === 'done') return;
  if (result.state === 'cancelled') throw new Cancelled();
  throw new Refusal(
    twins[0]
      ? `An earlier task is still running the same command, so this run has not started its own. Run again when it has ended, or stop it with: aws ecs stop-task --task ${twins[0]} ${whereFlags(session)}`
      : `It is not known whether an earlier task is still running the same command. ${'message' in result ? result.message : 'AWS did not answer ecs:ListTasks.'}`,
  );
}
