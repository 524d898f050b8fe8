import type { Service, Task } from '@aws-sdk/client-ecs';
import type { Reader } from '../../model/ports.js';
import { reasonWithExitCode } from '../../model/report.js';
import type { Definition } from '../../model/request.js';
import { evidenceOf } from '../diagnosis/evidence.js';
import { containerAtFault, hasWholeStory, isFailure, wasRetired } from '../diagnosis/task-failures.js';
import type { Run } from '../session/session.js';
import type { Narrator } from '../session/progress-log.js';
import { Recent } from '../session/bounded-set.js';

const FAILURES_KEPT = 20;

export interface Owner {
  /** The id in the startedBy of our tasks. */
  id: string;
  since: Date;
  definition?: Definition;
}

/** Finds, prints and counts the stopped tasks of one deployment. */
export class StoppedTasks {
  count = 0;
  readonly failures = new Map<string, { task: Task; seenAt: number }>();
  /** When ECS last told an old task to drain, by its own clock. */
  lastRetiredAt = 0;
  /** Why the last scan saw nothing. */
  trouble?: string;
  denied = false;
  private readonly settled = new Recent(2000);
  private readonly counted = new Recent(2000);

  constructor(
    private readonly run: Run,
    private readonly narrator: Narrator,
  ) {}

  async scan(read: Reader, service: Service, owner: Owner): Promise<void> {
    if (this.denied) return;
    const listed = await this.run.bonus(read.taskArns(service.serviceName ?? '', 'STOPPED'));
    const described =
      listed.value &&
      (await this.run.bonus(read.tasks(listed.value.filter((arn) => !this.settled.has(arn)))));
    const error = listed.error ?? described?.error;
    this.denied = error?.fault === 'denied';
    this.trouble = error?.inShort;
    const oldestFirst = described?.value?.toSorted((a, b) => Number(a.createdAt) - Number(b.createdAt));
    for (const task of oldestFirst ?? []) this.take(task, service, owner);
  }

  private take(task: Task, service: Service, { id, since, definition }: Owner): void {
    const arn = task.taskArn ?? '';
    // An id is live again after a rollback, so it alone does not make a task ours.
    if (task.startedBy !== id || Number(task.stoppingAt ?? task.stoppedAt) < Number(since)) {
      if (wasRetired(task)) this.lastRetiredAt = Math.max(this.lastRetiredAt, Number(task.stoppingAt ?? 0));
      if (task.stoppedReason ?? task.stoppedAt) this.settled.add(arn);
      return;
    }
    if (isFailure(task)) {
      if (this.counted.add(arn)) this.count++;
      this.failures.set(arn, { task, seenAt: this.run.clock.now() });
      if (this.failures.size > FAILURES_KEPT) this.failures.delete(this.failures.keys().next().value ?? '');
    }
    if (!hasWholeStory(task)) return;
    this.settled.add(arn);
    const container = isFailure(task) ? containerAtFault(task, definition, service) : undefined;
    const evidence = evidenceOf(task, container);
    this.narrator.say({
      type: 'task-stopped',
      taskId: evidence.taskId,
      reason: reasonWithExitCode(evidence),
    });
  }
}
