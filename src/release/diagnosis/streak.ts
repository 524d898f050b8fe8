import type { Task } from '@aws-sdk/client-ecs';
import { stoppingTime, uptimeMs } from './task-failures.js';

const MARGIN_MS = 10_000;

/**
 * Counts a deployment's failures in a row, as the circuit breaker does. A task's health in a target group cannot
 * be read from ECS, so the row ends when a task has clearly outlived those that failed.
 */
export class Streak {
  total = 0;
  private readonly failures = new Map<string, { at: number; uptimeMs: number }>();
  private survivor?: { arn?: string; provenAt: number };

  get length(): number {
    return this.survivor ? this.inARow().length : this.total;
  }

  /** How long a task has to run to end the row. */
  get provingMs(): number {
    return this.inARow().reduce((most, failure) => Math.max(most, failure.uptimeMs), 0) * 1.5 + MARGIN_MS;
  }

  addFailure(task: Task): void {
    const arn = task.taskArn ?? '';
    if (this.failures.has(arn)) return;
    this.total++;
    this.failures.set(arn, { at: stoppingTime(task) || Infinity, uptimeMs: uptimeMs(task) });
    if (this.survivor?.arn === arn) this.survivor = undefined;
  }

  /** Takes note of tasks that have not failed, whether they still run or not. */
  addSurvivors(tasks: Task[], now: number): void {
    const { provingMs } = this;
    for (const task of tasks) {
      const provenAt = Number(task.startedAt) + provingMs;
      const proven = provenAt <= (stoppingTime(task) || now) && task.healthStatus !== 'UNHEALTHY';
      if (proven && provenAt > (this.survivor?.provenAt ?? 0)) {
        this.survivor = { arn: task.taskArn, provenAt };
      }
    }
  }

  forget(arn: string): void {
    this.failures.delete(arn);
  }

  private inARow() {
    return [...this.failures.values()].filter(({ at }) => at > (this.survivor?.provenAt ?? 0));
  }
}
