import { duration } from '../../common/words.js';
import { TASKS_PER_CALL } from '../../model/ports.js';
import type { Definition } from '../../model/request.js';
import type { Progressing, Stage, Verdict } from '../../model/verdict.js';
import type { FoundDeployment } from '../controllers/controller.js';
import type { Session } from '../session/session.js';
import { FailureLimit } from './failure-limit.js';
import { HoldUp } from './hold-up.js';
import { Probation, stayingUp } from './probation.js';
import { StoppedTasks } from './stopped-tasks.js';
import { Tracker, type Watched } from './tracker.js';

/** The least time between scans: after a sign of a failed task, while tasks start, and once they are all up. */
const SCAN_EVERY_MS = { prompted: 2000, starting: 4500, settled: 15_000 };
const SETTLED: Stage[] = ['draining', 'baking', 'completing'];
/** Half of ECS's refill rate for task reads. */
const CALL_EVERY_MS = 100;

/** Judges a deployment by its tasks as well as by the platform's word. Every wait asks `check`, and none adds a rule. */
export class Monitor extends Tracker {
  readonly stopped: StoppedTasks;
  /** Whether the platform has completed the deployment. */
  hasCompleted = false;
  /** Whether the latest verdict holds green back, although the deployment may have completed or be serving. */
  inDoubt = false;
  /** Whether the run has given up on the deployment for its failed tasks. */
  gaveUp = false;
  /** Whether the latest check read the stopped tasks. */
  hasJustScanned = false;
  readonly holdUp: HoldUp;
  private readonly limit: FailureLimit;
  private readonly probation: Probation;
  private scanned: { at: number; signs?: string };

  constructor(
    session: Session,
    watched: Watched,
    found: FoundDeployment,
    definition: Definition | undefined,
  ) {
    super(session, watched, found, definition);
    const { maxFailedTasks } = watched.plan.wait;
    this.stopped = new StoppedTasks(watched.log);
    this.limit = new FailureLimit(this, this.stopped, maxFailedTasks);
    this.holdUp = new HoldUp(this, this.stopped, maxFailedTasks);
    this.probation = new Probation(this, this.stopped, watched.log);
    // A random start spreads the scans of many services over time.
    const spreadMs = Math.max(watched.scanEveryMs - SCAN_EVERY_MS.prompted, 0);
    this.scanned = { at: this.seenAt - session.clock.random() * spreadMs };
  }

  /** One read, and what it means. `alsoRead` is how many more tasks the caller reads after each scan. */
  async check(session: Session, alsoRead = 0): Promise<Verdict> {
    const reported = await this.poll(session);
    const progress = reported.state === 'progressing' ? reported : undefined;
    const completed = reported.state === 'succeeded' && !reported.overtakenBy;
    if (!completed && (!progress || progress.stale)) return reported;

    const needsScan = completed && !this.hasCompleted && (await this.probation.begin(session.patient));
    this.hasCompleted ||= completed;
    this.hasJustScanned = needsScan || this.isScanDue(session, alsoRead, completed);
    if (this.hasJustScanned) await this.scan(session);
    const { error } = this.stopped;
    if (error && !error.isAnswer && this.hasJustScanned) {
      // Green must not rest on a read that failed, where the service shows that a task has gone.
      if (completed && this.mayHaveCrashed) throw error;
      session.poller.slowDown(error);
    }

    const pending =
      (completed ? this.probation.pending(session) : undefined) ?? (await this.unproven(session));
    this.inDoubt = pending !== undefined;
    const verdict = progress ?? pending;
    if (!verdict) return reported;
    const failure = await this.limit.check(session);
    this.gaveUp = failure !== undefined;
    return failure ?? (await this.holdUp.check(session)) ?? verdict;
  }

  async scan(session: Session): Promise<void> {
    const { taskGroup: id, service, ref, definition, wasHealthy, failureSigns } = this;
    const since = new Date(Math.max(Number(ref.since), this.probation.healthyAt));
    if (id) await this.stopped.scan(session, { id, service, since, definition, wasHealthy });
    const isRead = this.stopped.error?.isAnswer ?? true;
    this.scanned = { at: session.clock.now(), signs: isRead ? failureSigns : undefined };
  }

  /** Whether a task has gone since the stopped tasks were last read. */
  private get mayHaveCrashed(): boolean {
    return this.scanned.signs !== this.failureSigns && !this.stopped.denied && this.hasLostTasks;
  }

  /** It is this service's turn, or there are signs of a failed task. Long lists are read less often. */
  private isScanDue({ clock }: Session, alsoRead: number, completed: boolean): boolean {
    if (completed && !this.inDoubt) return this.mayHaveCrashed;
    if (this.limit.isNewlyReached() || (completed && this.mayHaveCrashed)) return true;
    const calls = Math.max(Math.ceil((this.stopped.listed + alsoRead) / TASKS_PER_CALL), 1);
    const prompted = this.scanned.signs !== this.failureSigns && !this.stopped.error;
    const turn = calls * (prompted ? CALL_EVERY_MS : this.following.scanEveryMs);
    const settled = SETTLED.includes(this.stage) && alsoRead === 0 && !this.stopped.error;
    const least = SCAN_EVERY_MS[prompted ? 'prompted' : settled ? 'settled' : 'starting'];
    return clock.now() - this.scanned.at >= Math.max(turn, least);
  }

  /** The one rule for crashes: once a new task has crashed, green waits until another has outlived it. */
  private async unproven(session: Session): Promise<Progressing | undefined> {
    const { streak } = this.stopped;
    if (!this.service.desiredCount || streak.unprovenMs === undefined) return undefined;
    if (this.hasCompleted || this.allUpAt) await this.limit.findSurvivor(session);
    const neededMs = streak.unprovenMs as number | undefined;
    if (neededMs === undefined) return undefined;
    return stayingUp(this, `a task to stay up for ${duration(neededMs)}, longer than any that crashed`);
  }
}
