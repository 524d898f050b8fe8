import type { Task } from '@aws-sdk/client-ecs';
import type { TaskPlan } from '../../model/plan.js';
import { ContainerLog } from '../monitor/container-log.js';
import { poll } from '../session/poll.js';
import type { ProgressLog } from '../session/progress-log.js';
import type { Session } from '../session/session.js';

/** A busy stream may never report its end, and must not keep the run from looking at the task. */
const MOST_PAGES_AT_ONCE = 50;
/** The log driver sends its batches five seconds apart, so the last lines come after the exit code. */
const QUIET_MS = 6000;
const LONGEST_TRAIL_MS = 120_000;

/** Prints a container's log as it is written. */
export class LogTail {
  /** Absent until the task has started. */
  source?: ContainerLog;

  constructor(
    private readonly session: Session,
    private readonly log: ProgressLog,
    private readonly plan: TaskPlan,
  ) {}

  /** Whether any lines came. */
  async catchUp(task: Task): Promise<boolean> {
    const { session, plan } = this;
    if (['PROVISIONING', 'PENDING'].includes(task.lastStatus ?? '')) return false;
    // A stream that is named after the Docker container is known only once that has run.
    if (!this.source?.url) {
      this.source = new ContainerLog(session, task, plan.container, plan.target.definition);
      if (this.source.url) this.log.print({ type: 'log-link', url: this.source.url });
    }
    let pages = 0;
    for (let lines; pages < MOST_PAGES_AT_ONCE && (lines = await this.source.readPage()); pages++) {
      for (const line of lines) this.log.print({ type: 'log', line });
    }
    return pages > 0;
  }

  /** For a task that has succeeded: its last lines decide nothing, so the release does not wait for them. */
  finishInBackground(task: Task): void {
    const { session } = this;
    const reading = this.readToEnd(task).then(() => {
      const problem = this.source?.problem;
      if (problem) session.note('info', `The one-off task's log is not shown in full: ${problem}`);
    });
    // An error is thrown where the run awaits this, and must not end the process in mid-rollout.
    reading.catch(() => undefined);
    session.background.push(reading);
  }

  async readToEnd(task: Task): Promise<void> {
    if (!this.source?.isReadable) return;
    let quietSince = 0;
    await poll(
      this.session,
      { intervalMs: 1000, timeoutMs: LONGEST_TRAIL_MS },
      async (_polling, waitedMs) => {
        if (await this.catchUp(task)) quietSince = waitedMs;
        return waitedMs - quietSince >= QUIET_MS ? { done: true } : undefined;
      },
    );
  }
}
