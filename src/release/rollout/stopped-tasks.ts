import type { Service, Task } from '@aws-sdk/client-ecs';
import type { AwsError } from '../../model/errors.js';
import type { Reader } from '../../model/ports.js';
import { reasonWithExitCode } from '../../model/report.js';
import type { Definition } from '../../model/request.js';
import { evidenceOf } from '../diagnosis/evidence.js';
import { containerAtFault, hasStopDetails, isFailure, wasScaledIn } from '../diagnosis/task-failures.js';
import { BoundedSet } from '../session/bounded-set.js';
import type { ProgressLog } from '../session/progress-log.js';
import type { Session } from '../session/session.js';

const FAILURES_KEPT = 20;

interface Owner {
  /** The id in the startedBy of the deployment's tasks. */
  id: string;
  service: Service;
  since: Date;
  definition?: Definition;
}

/** Finds, prints and counts the stopped tasks of one deployment. */
export class StoppedTasks {
  count = 0;
  readonly failures = new Map<string, { task: Task; seenAt: number }>();
  lastScaledInAt = 0;
  /** Why the last scan saw nothing. */
  error?: AwsError;
  private readonly finished = new BoundedSet(2000);
  private readonly counted = new BoundedSet(2000);

  constructor(private readonly log: ProgressLog) {}

  get denied(): boolean {
    return this.error?.fault === 'denied';
  }

  async scan(session: Session, read: Reader, owner: Owner): Promise<void> {
    if (this.denied) return;
    const { value: tasks = [], error } = await session.optional(
      read
        .taskArns(owner.service.serviceName ?? '', 'STOPPED')
        .then((arns) => read.tasks(arns.filter((arn) => !this.finished.has(arn)))),
    );
    this.error = error;
    const oldestFirst = tasks.toSorted((a, b) => Number(a.createdAt) - Number(b.createdAt));
    for (const task of oldestFirst) this.add(task, owner, session.clock.now());
  }

  private add(task: Task, { id, service, since, definition }: Owner, seenAt: number): void {
    const arn = task.taskArn ?? '';
    // An id is live again after a rollback, so it alone does not make a task ours.
    if (task.startedBy !== id || Number(task.stoppingAt ?? task.stoppedAt) < Number(since)) {
      if (wasScaledIn(task)) {
        this.lastScaledInAt = Math.max(this.lastScaledInAt, Number(task.stoppingAt ?? 0));
      }
      if (task.stoppedReason ?? task.stoppedAt) this.finished.add(arn);
      return;
    }
    if (isFailure(task)) {
      if (this.counted.add(arn)) this.count++;
      this.failures.set(arn, { task, seenAt });
      if (this.failures.size > FAILURES_KEPT) this.failures.delete(this.failures.keys().next().value ?? '');
    }
    if (!hasStopDetails(task)) return;
    this.finished.add(arn);
    const evidence = evidenceOf(
      task,
      isFailure(task) ? containerAtFault(task, definition, service) : undefined,
    );
    this.log.print({ type: 'task-stopped', taskId: evidence.taskId, reason: reasonWithExitCode(evidence) });
  }
}
