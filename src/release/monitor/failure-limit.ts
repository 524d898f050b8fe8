import type { Task } from '@aws-sdk/client-ecs';
import { TASKS_PER_CALL } from '../../model/ports.js';
import type { Failed } from '../../model/verdict.js';
import {
  breakerThreshold,
  countsInARow,
  failedByEcs,
  givenUp,
  reportedFailures,
} from '../diagnosis/failure-count.js';
import type { Session } from '../session/session.js';
import type { StoppedTasks } from './stopped-tasks.js';
import type { Tracker } from './tracker.js';

/** While no task has started, the running ones are read this often. */
const LOOK_EVERY_MS = 5000;

/** Decides when so many of a deployment's tasks have failed that the run gives up on it. */
export class FailureLimit {
  private lastReported = 0;
  /** When the oldest running task will have outlived the crashes. */
  private nextLookAt = 0;

  constructor(
    private readonly tracker: Readonly<Tracker>,
    private readonly stopped: StoppedTasks,
    private readonly maxFailedTasks: number | undefined,
  ) {}

  private get limit(): number {
    return (this.maxFailedTasks ?? breakerThreshold(this.tracker.service)) || Infinity;
  }

  /** The service can be ahead of the scans, and the log should show the tasks before the verdict. */
  isNewlyReached(): boolean {
    const before = this.lastReported;
    this.lastReported = Math.max(
      this.fromService(),
      failedByEcs(this.tracker.service, this.tracker.taskGroup),
    );
    return this.lastReported >= this.limit && before < this.limit;
  }

  async check(session: Session): Promise<Failed | undefined> {
    const { service, taskGroup, group, ref } = this.tracker;
    const { streak, count } = this.stopped;
    const mayBeOver =
      Boolean(group?.runningCount) && session.clock.now() - Number(ref.since) >= streak.provingMs;
    const isSure =
      streak.length < this.limit ||
      !mayBeOver ||
      (await this.readRunning(session, () => streak.length >= this.limit));
    const failures = Math.max(
      isSure ? streak.length : 0,
      countsInARow(service) ? 0 : count,
      this.fromService(),
    );
    return failures >= this.limit ? givenUp(service, taskGroup, failures) : undefined;
  }

  /** Looks for a task that has outlived the crashes, once one can have. */
  async findSurvivor(session: Session): Promise<void> {
    const { streak } = this.stopped;
    const now = session.clock.now();
    if (now < this.nextLookAt) return;
    let oldest = now;
    await this.readRunning(session, (tasks) => {
      oldest = tasks.reduce((first, { startedAt }) => Math.min(first, Number(startedAt ?? first)), oldest);
      return streak.unprovenMs !== undefined;
    });
    this.nextLookAt = oldest < now ? oldest + (streak.unprovenMs ?? 0) : now + LOOK_EVERY_MS;
  }

  /** Reads running tasks a call at a time, while `needsMore` says so. False when AWS gave no answer. */
  private async readRunning(session: Session, needsMore: (tasks: Task[]) => boolean): Promise<boolean> {
    const { service, taskGroup } = this.tracker;
    const { error } = await session.ask(async (aws) => {
      const arns = await aws.taskArns(service.serviceName ?? '', 'RUNNING');
      for (let more = true; more && arns.length > 0;) {
        const tasks = await aws.tasks(arns.splice(0, TASKS_PER_CALL));
        const ours = tasks.filter((task) => task.startedBy === taskGroup && task.desiredStatus === 'RUNNING');
        this.stopped.streak.addSurvivors(ours, session.clock.now());
        more = needsMore(ours);
      }
    });
    if (error && !error.isAnswer) session.poller.slowDown(error);
    return error?.isAnswer ?? true;
  }

  private fromService(): number {
    const { service, taskGroup: id, ref, sharedEvents } = this.tracker;
    const { stopped } = this;
    return reportedFailures(service, {
      id,
      since: ref.since,
      sharedEvents: sharedEvents || stopped.othersFailedToStart,
      tasksAreRead: !stopped.denied,
      inDoubt:
        stopped.error?.isAnswer === false ||
        stopped.ofKind('no-capacity', 'recycled', 'failed-late').length > 0,
    });
  }
}
