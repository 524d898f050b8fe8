import type { Service } from '@aws-sdk/client-ecs';
import { count, duration } from '../../common/words.js';
import { eventsOf, lastEventAt } from '../../model/events.js';
import { completesEarly, hasContainerChecks, hasTrafficChecks, taskCounts } from '../../model/service.js';
import { STALE, type Progressing } from '../../model/verdict.js';
import { keepsFailingByEcs } from '../diagnosis/failure-count.js';
import type { ProgressLog } from '../session/progress-log.js';
import { readTasks } from '../session/running-images.js';
import type { Session } from '../session/session.js';
import { isAtRest, keepsCrashing, UNCHECKED_MS } from '../versions/serving.js';
import type { StoppedTasks } from './stopped-tasks.js';
import type { Tracker } from './tracker.js';

export function stayingUp({ group, service }: Readonly<Tracker>, waitingFor: string): Progressing {
  const status = taskCounts(group ?? {}, service.desiredCount);
  return { state: 'progressing', stage: 'health-checks', label: 'staying up', waitingFor, status };
}

/** Decides when a deployment that the platform has completed has its tasks, and they have been up for long enough. */
export class Probation {
  /** When the run found it well, if it had completed before the run looked. What stopped before then is history. */
  healthyAt = 0;
  /** Set once it has been seen with no task, or losing tasks. It then has to reach its count, as a scale-up has. */
  private inDoubt = false;
  private lossesAtStart = 0;
  private failures = 0;
  private allUpAt?: number;

  constructor(
    private readonly tracker: Readonly<Tracker>,
    private readonly stopped: StoppedTasks,
    private readonly log: ProgressLog,
  ) {}

  /** Called when the platform first reports completion. True if the stopped tasks must be read. */
  async begin(session: Session): Promise<boolean> {
    const { tracker } = this;
    if (!tracker.service.desiredCount) return false;
    this.lossesAtStart = tracker.losses.seen;
    this.failures = this.failuresSoFar();
    this.allUpAt = tracker.allUpAt;
    if (!tracker.sawTasksStart || !tracker.isOfRelease) await this.lookBack(session);
    if (this.isUnchecked() && session.clock.now() - (this.allUpAt ?? Infinity) < UNCHECKED_MS) {
      this.log.milestone(
        `it has no health check, so the run waits until its tasks have been up for ${UNCHECKED_MS / 1000} s`,
      );
    }
    return this.inDoubt;
  }

  /** Undefined once it is live. */
  pending(session: Session): Progressing | undefined {
    const { tracker } = this;
    const { desiredCount = 0 } = tracker.service;
    const { runningCount = 0 } = tracker.group ?? {};
    if (desiredCount === 0) return undefined;
    this.inDoubt ||= runningCount === 0 || tracker.losses.seen > this.lossesAtStart;
    if (this.failuresSoFar() > this.failures || runningCount === 0) this.allUpAt = undefined;
    this.failures = this.failuresSoFar();

    if (runningCount < desiredCount && this.inDoubt) {
      const waitingFor = `${count(desiredCount - runningCount, 'task')} to start`;
      return { ...stayingUp(tracker, waitingFor), stage: STALE.stage, label: STALE.label };
    }
    if (runningCount < desiredCount) {
      warnIfShort(session, tracker.service, runningCount);
      return undefined;
    }
    this.allUpAt ??= session.clock.now();
    const isSteady = eventsOf(tracker.service)[0]?.kind === 'steady';
    const mustStayUp = this.isUnchecked() || (this.inDoubt && (!isSteady || this.stopped.count > 0));
    if (!mustStayUp || session.clock.now() - this.allUpAt >= UNCHECKED_MS) return undefined;
    return stayingUp(tracker, `the tasks to stay up for ${duration(UNCHECKED_MS)}`);
  }

  private failuresSoFar(): number {
    return this.stopped.denied ? this.tracker.losses.seen : this.stopped.count;
  }

  /** Whether nothing has checked the tasks: no health check, and not ECS before it stopped the old ones. */
  private isUnchecked(): boolean {
    const { service, definition, oldTasksOutlastedChecks } = this.tracker;
    const isChecked = hasTrafficChecks(service) || hasContainerChecks(definition);
    return !isChecked && !oldTasksOutlastedChecks && !completesEarly(service);
  }

  /** For a deployment that had tasks before the run looked. */
  private async lookBack(session: Session): Promise<void> {
    const { service, taskGroup } = this.tracker;
    const now = session.clock.now();
    if (!isAtRest(service, now) || this.isUnchecked()) {
      const tasks =
        (await readTasks(session, service))?.filter(({ startedBy }) => startedBy === taskGroup) ?? [];
      const running = tasks.filter(
        ({ desiredStatus, startedAt }) => desiredStatus === 'RUNNING' && startedAt,
      );
      // Without the tasks, ECS's last start of one has to do. A task is up within minutes of that.
      const upAt =
        running.length > 0
          ? Math.max(...running.map(({ startedAt }) => Number(startedAt)))
          : lastEventAt(service, 'tasks-started') + 5 * 60_000;
      this.allUpAt &&= Math.min(this.allUpAt, upAt);
      this.inDoubt = keepsCrashing(service, tasks, now) || keepsFailingByEcs(service, taskGroup);
    }
    if (!this.inDoubt && !this.tracker.sawTasksStart) this.healthyAt = now;
  }
}

function warnIfShort(session: Session, service: Service, running: number): void {
  if (completesEarly(service)) return;
  const { serviceName = '', desiredCount = 0 } = service;
  session.note(
    'warning',
    `${serviceName} is live, but only ${running} of its ${desiredCount} tasks are running.`,
  );
}
