import type { Service, Task } from '@aws-sdk/client-ecs';
import type { AwsError } from '../../model/errors.js';
import { TASKS_PER_CALL, type Reader } from '../../model/ports.js';
import { reasonWithExitCode } from '../../model/report.js';
import type { Definition } from '../../model/request.js';
import { containerAtFault } from '../diagnosis/containers.js';
import { evidenceOf } from '../diagnosis/evidence.js';
import { Streak } from '../diagnosis/streak.js';
import {
  hasStopDetails,
  isCrash,
  kindOfStop,
  stoppingTime,
  wasScaledIn,
  type StopKind,
} from '../diagnosis/task-failures.js';
import type { ProgressLog } from '../session/progress-log.js';
import type { Session } from '../session/session.js';

const KEPT_OF_EACH_KIND = 20;
/** A list that changes between its pages can skip a task, which must not count again when it is back. */
const FORGET_AFTER_MS = 600_000;

interface Owner {
  /** The id in the startedBy of the deployment's tasks. */
  id: string;
  service: Service;
  since: Date;
  definition?: Definition;
  /** Whether ECS has found all its tasks healthy. */
  wasHealthy: boolean;
}

interface Stop {
  task: Task;
  kind: StopKind;
  seenAt: number;
}

/** Finds, prints and counts the stopped tasks of one deployment. */
export class StoppedTasks {
  readonly streak = new Streak();
  /** The latest of each kind. */
  readonly failures = new Map<string, Stop>();
  /** Tasks that failed as they started or soon after, and those that had been up for minutes. */
  count = 0;
  lateFailures = 0;
  lastScaledInAt = 0;
  /** Whether a task of another deployment has failed to start meanwhile, so that an event may be about that one. */
  othersFailedToStart = false;
  /** How many stopped tasks the service had at the last scan. */
  listed = 0;
  /** Why the last scan did not see everything. */
  error?: AwsError;
  /** As large as ECS's list, which holds a task for about an hour, so that none is described twice. */
  private readonly known = new Map<string, { listedAt: number; finished: boolean }>();

  constructor(private readonly log: ProgressLog) {}

  get denied(): boolean {
    return this.error?.fault === 'denied';
  }

  ofKind(...kinds: StopKind[]): Stop[] {
    return [...this.failures.values()].filter(({ kind }) => kinds.includes(kind));
  }

  async scan(session: Session, owner: Owner): Promise<void> {
    if (this.denied) return;
    const tasks: Task[] = [];
    const describeNew = async (read: Reader) => {
      const arns = this.unfinished(
        await read.taskArns(owner.service.serviceName ?? '', 'STOPPED'),
        session.clock.now(),
      );
      // A call at a time, so that one that is throttled does not cost what the others found.
      while (arns.length > 0) tasks.push(...(await read.tasks(arns.splice(0, TASKS_PER_CALL))));
    };
    this.error = (await session.ask(describeNew)).error;
    const now = session.clock.now();
    const survivors: Task[] = [];
    for (const task of tasks.sort((a, b) => Number(a.createdAt) - Number(b.createdAt))) {
      // An id is live again after a rollback, so it alone does not make a task ours.
      if (task.startedBy !== owner.id || stoppingTime(task) < Number(owner.since)) {
        this.addOther(task, owner, now);
      } else if (!isCrash(this.addOwn(task, owner, now)) && hasStopDetails(task)) survivors.push(task);
    }
    this.streak.addSurvivors(survivors, now);
  }

  private unfinished(arns: string[], listedAt: number): string[] {
    this.listed = arns.length;
    for (const arn of arns) this.known.set(arn, { finished: false, ...this.known.get(arn), listedAt });
    for (const [arn, entry] of this.known) {
      if (listedAt - entry.listedAt < FORGET_AFTER_MS) continue;
      this.known.delete(arn);
      this.streak.forget(arn);
    }
    return [...new Set(arns)].filter((arn) => !this.known.get(arn)?.finished);
  }

  private addOther(task: Task, { since }: Owner, now: number): void {
    this.othersFailedToStart ||= task.stopCode === 'TaskFailedToStart' && stoppingTime(task) >= Number(since);
    if (wasScaledIn(task)) this.lastScaledInAt = Math.max(this.lastScaledInAt, Number(task.stoppingAt ?? 0));
    if (task.stoppedReason ?? task.stoppedAt) {
      this.known.set(task.taskArn ?? '', { listedAt: now, finished: true });
    }
  }

  private addOwn(
    task: Task,
    { service, definition, wasHealthy }: Owner,
    seenAt: number,
  ): StopKind | undefined {
    const arn = task.taskArn ?? '';
    const atFault = containerAtFault(task, definition, service);
    const kind = this.failures.get(arn)?.kind ?? kindOfStop(task, atFault, service, wasHealthy);
    if (isCrash(kind) && !this.failures.has(arn)) {
      this.streak.addFailure(task, kind);
      this[kind === 'failed' ? 'count' : 'lateFailures']++;
    }
    if (kind) {
      this.failures.set(arn, { task, kind, seenAt });
      const [oldest, ...others] = this.ofKind(kind);
      if (others.length >= KEPT_OF_EACH_KIND) this.failures.delete(oldest?.task.taskArn ?? '');
    }
    if (!hasStopDetails(task)) return kind;
    this.known.set(arn, { listedAt: seenAt, finished: true });
    const evidence = evidenceOf(task, kind && atFault, definition);
    this.log.print({ type: 'task-stopped', taskId: evidence.taskId, reason: reasonWithExitCode(evidence) });
    return kind;
  }
}
