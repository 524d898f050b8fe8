import type { Task } from '@aws-sdk/client-ecs';
import { stoppingTime, uptimeMs, type StopKind } from './task-failures.js';

/** Crashes do not come to the second, so a task must run half as long again, within these bounds, to outlive one. */
const MARGIN_MS = { least: 10_000, most: 70_000 };
/** A task that has run for longer than this is no new task, and its crash says nothing about its version. */
const LONGEST_RHYTHM_MS = 3_600_000;

function outlivingMs(uptime: number): number {
  return uptime + Math.min(MARGIN_MS.least + uptime / 2, MARGIN_MS.most);
}

/**
 * Counts a deployment's failures in a row, as the circuit breaker does. A task's health in a target group cannot
 * be read from ECS, so the row ends when a task has clearly outlived those that failed.
 */
export class Streak {
  private readonly failures = new Map<string, { at: number; uptimeMs: number; isLate: boolean }>();
  private survivor?: { arn?: string; provenAt: number };
  private firstFailedAt = Infinity;
  /** When the newest task that crashed late was created. */
  private lastLateCreatedAt = 0;
  private longestCrashMs?: number;
  private longestRunMs = 0;

  get length(): number {
    return this.inARow().length;
  }

  /** How long a task has to run to end the row. */
  get provingMs(): number {
    return outlivingMs(this.inARow().reduce((most, failure) => Math.max(most, failure.uptimeMs), 0));
  }

  /** How long a task has to run to outlive every one that has crashed. Undefined once one has, or if none has crashed. */
  get unprovenMs(): number | undefined {
    const neededMs = this.longestCrashMs === undefined ? 0 : outlivingMs(this.longestCrashMs);
    return this.longestRunMs < neededMs ? neededMs : undefined;
  }

  addFailure(task: Task, kind: StopKind): void {
    const arn = task.taskArn ?? '';
    const failure = {
      at: stoppingTime(task) || Infinity,
      uptimeMs: uptimeMs(task),
      isLate: kind === 'failed-late',
    };
    if (this.survivor?.arn === arn) this.survivor = undefined;
    if (failure.uptimeMs > LONGEST_RHYTHM_MS) return;
    this.failures.set(arn, failure);
    this.firstFailedAt = Math.min(this.firstFailedAt, failure.at);
    if (failure.isLate) this.lastLateCreatedAt = Math.max(this.lastLateCreatedAt, Number(task.createdAt));
    if (task.startedAt) this.longestCrashMs = Math.max(this.longestCrashMs ?? 0, failure.uptimeMs);
  }

  /** Takes note of tasks that have not failed, whether they still run or not. */
  addSurvivors(tasks: Task[], now: number): void {
    const { provingMs } = this;
    for (const task of tasks.filter(
      ({ startedAt, healthStatus }) => startedAt && healthStatus !== 'UNHEALTHY',
    )) {
      const ranMs = (stoppingTime(task) || now) - Number(task.startedAt);
      const provenAt = Number(task.startedAt) + provingMs;
      this.longestRunMs = Math.max(this.longestRunMs, ranMs);
      if (ranMs >= provingMs && provenAt > (this.survivor?.provenAt ?? 0)) {
        this.survivor = { arn: task.taskArn, provenAt };
      }
    }
  }

  forget(arn: string): void {
    this.failures.delete(arn);
  }

  /** A short outage of a database can end every task at once. Late crashes count only when a replacement has one too. */
  private inARow() {
    const lateCount = this.lastLateCreatedAt >= this.firstFailedAt;
    return [...this.failures.values()].filter(
      ({ at, isLate }) => at > (this.survivor?.provenAt ?? 0) && (lateCount || !isLate),
    );
  }
}
