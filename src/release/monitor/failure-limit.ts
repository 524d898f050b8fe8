import { TASKS_PER_CALL, type Reader } from '../../model/ports.js';
import type { Failed, Progressing, Verdict } from '../../model/verdict.js';
import {
  breakerThreshold,
  countsInARow,
  failedByEcs,
  givenUp,
  reportedFailures,
} from '../diagnosis/failure-count.js';
import type { Session } from '../session/session.js';
import type { Tracker } from './tracker.js';

/** Decides when so many of a deployment's tasks have failed that the run gives up on it. */
export class FailureLimit {
  private lastReported = 0;

  constructor(
    private readonly tracker: Tracker,
    private readonly maxFailedTasks: number | undefined,
  ) {}

  /** One read of a deployment that is live already. Undefined while nothing has become of it. */
  async recheck(session: Session, read: Reader): Promise<Exclude<Verdict, Progressing> | undefined> {
    const verdict = await this.tracker.poll(session, read);
    if (verdict.state !== 'progressing') return verdict;
    return verdict.stale ? undefined : this.check(session, await this.tracker.scanIfDue(session));
  }

  /** `scanned` is whether the stopped tasks have been read since the service was. */
  async check(session: Session, scanned: boolean): Promise<Failed | undefined> {
    const { tracker } = this;
    const { service, stopped, ref, taskGroup: id, sharedEvents } = tracker;
    const limit = this.maxFailedTasks ?? breakerThreshold(service);
    if (limit === 0) return undefined;
    const fromService = () =>
      reportedFailures(service, {
        id,
        since: ref.since,
        sharedEvents: sharedEvents || stopped.othersFailedToStart,
        tasksAreRead: !stopped.denied,
        inDoubt:
          stopped.error?.transient === true ||
          stopped.ofKind('no-capacity', 'recycled', 'failed-late').length > 0,
      });

    // The service can be ahead of our scans, and the log should show the tasks before the verdict.
    const reported = Math.max(fromService(), failedByEcs(service, id));
    if (!scanned && reported >= limit && this.lastReported < limit) await tracker.scan(session, session.once);
    this.lastReported = reported;

    const own = countsInARow(service) ? await this.failuresInARow(session, limit) : stopped.count;
    const failures = Math.max(own, fromService());
    tracker.gaveUp = failures >= limit;
    return tracker.gaveUp ? givenUp(service, id, failures) : undefined;
  }

  /** Running tasks are read only when the verdict depends on them. Without an answer, it waits for the next poll. */
  private async failuresInARow(session: Session, limit: number): Promise<number> {
    const {
      service,
      stopped: { streak },
      ref,
      taskGroup: id,
    } = this.tracker;
    const running = this.tracker.group?.runningCount;
    const tooYoung = session.clock.now() - Number(ref.since) < streak.provingMs;
    if (streak.length < limit || !running || tooYoung) return streak.length;

    const findSurvivors = async () => {
      const arns = await session.once.taskArns(service.serviceName ?? '', 'RUNNING');
      while (arns.length > 0 && streak.length >= limit) {
        const tasks = await session.once.tasks(arns.splice(0, TASKS_PER_CALL));
        const ours = tasks.filter(
          ({ startedBy, desiredStatus }) => startedBy === id && desiredStatus === 'RUNNING',
        );
        streak.addSurvivors(ours, session.clock.now());
      }
    };
    const { error } = await session.optional(findSurvivors());
    if (!error?.transient) return streak.length;
    session.poller.slowDown(error);
    return 0;
  }
}
