import type { Service } from '@aws-sdk/client-ecs';
import { count, duration } from '../../common/words.js';
import {
  completesEarly,
  hasContainerChecks,
  hasTrafficChecks,
  lastEventAt,
  taskCounts,
} from '../../model/service.js';
import { STALE, type Progressing, type Stage } from '../../model/verdict.js';
import { TASKS_STARTED } from '../diagnosis/events.js';
import { keepsFailingByEcs } from '../diagnosis/failure-count.js';
import type { ProgressLog } from '../session/progress-log.js';
import { readTasks } from '../session/running-images.js';
import type { Session } from '../session/session.js';
import { isAtRest, keepsCrashing, UNCHECKED_MS } from '../versions/serving.js';
import type { Tracker } from './tracker.js';

/** Decides when a deployment that the platform has completed is live. */
export class Probation {
  /** Whether the platform has completed the deployment. */
  begun = false;
  /** Set once it has been seen with no task, or losing tasks. It then has to reach its count, as a scale-up has. */
  private inDoubt = false;
  private lossesAtStart = 0;
  private failures = 0;
  private allUpAt?: number;

  constructor(
    private readonly tracker: Tracker,
    private readonly log: ProgressLog,
  ) {}

  /** Undefined once it is live. */
  async pending(session: Session): Promise<Progressing | undefined> {
    const { tracker } = this;
    const { desiredCount = 0 } = tracker.service;
    if (desiredCount === 0) return undefined;
    if (!this.begun) await this.begin(session);
    const { runningCount = 0 } = tracker.group ?? {};
    const at = (stage: Stage, label: string, waitingFor: string): Progressing => {
      return {
        state: 'progressing',
        stage,
        label,
        waitingFor,
        status: taskCounts(tracker.group ?? {}, desiredCount),
      };
    };

    this.inDoubt ||= runningCount === 0 || tracker.losses.seen > this.lossesAtStart;
    const failures = tracker.stopped.denied ? tracker.losses.seen : tracker.stopped.count;
    if (failures > this.failures || runningCount === 0) this.allUpAt = undefined;
    this.failures = failures;
    if (runningCount < desiredCount && this.inDoubt) {
      return at('starting', STALE.label, `${count(desiredCount - runningCount, 'task')} to start`);
    }
    if (runningCount < desiredCount) {
      warnIfShort(session, tracker.service, runningCount);
      return undefined;
    }
    this.allUpAt ??= session.clock.now();
    const neededMs = this.neededMs();
    if (session.clock.now() - this.allUpAt >= neededMs) return undefined;
    return at('health-checks', 'staying up', `the tasks to stay up for ${duration(neededMs)}`);
  }

  private neededMs(): number {
    const { service, stopped } = this.tracker;
    if (this.inDoubt && stopped.count > 0) return Math.max(stopped.streak.provingMs, UNCHECKED_MS);
    const isSteady = service.events?.[0]?.message?.includes('steady state');
    return this.isUnproven() || (this.inDoubt && !isSteady) ? UNCHECKED_MS : 0;
  }

  /** Whether nothing has checked the tasks: no health check, and not ECS before it stopped the old ones. */
  private isUnproven(): boolean {
    const { service, definition, oldTasksOutlastedChecks } = this.tracker;
    const isChecked = hasTrafficChecks(service) || hasContainerChecks(definition);
    return !isChecked && !oldTasksOutlastedChecks && !completesEarly(service);
  }

  private async begin(session: Session): Promise<void> {
    const { tracker } = this;
    this.begun = true;
    this.lossesAtStart = tracker.losses.seen;
    this.failures = tracker.stopped.denied ? tracker.losses.seen : tracker.stopped.count;
    this.allUpAt = tracker.allUpAt;
    if (!tracker.sawTasksStart || !tracker.isOfRelease) await this.lookBack(session);
    if (this.isUnproven() && session.clock.now() - (this.allUpAt ?? Infinity) < UNCHECKED_MS) {
      this.log.milestone(
        `it has no health check, so the run waits until its tasks have been up for ${UNCHECKED_MS / 1000} s`,
      );
    }
  }

  /** For a deployment that had tasks before the run looked. */
  private async lookBack(session: Session): Promise<void> {
    const { service, taskGroup } = this.tracker;
    const now = session.clock.now();
    if (isAtRest(service, now) && !this.isUnproven()) return;
    const tasks =
      (await readTasks(session, service))?.filter(({ startedBy }) => startedBy === taskGroup) ?? [];
    const running = tasks.filter(({ desiredStatus, startedAt }) => desiredStatus === 'RUNNING' && startedAt);
    // Without the tasks, ECS's last start of one has to do. A task is up within minutes of that.
    const upAt =
      running.length > 0
        ? Math.max(...running.map(({ startedAt }) => Number(startedAt)))
        : lastEventAt(service, TASKS_STARTED) + 5 * 60_000;
    this.allUpAt &&= Math.min(this.allUpAt, upAt);
    this.inDoubt = keepsCrashing(service, tasks, now) || keepsFailingByEcs(service, taskGroup);
    if (!this.inDoubt) return;
    await this.tracker.scan(session, session.quick);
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
