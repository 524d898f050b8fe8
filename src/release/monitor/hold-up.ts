import { duration } from '../../common/words.js';
import type { Failed } from '../../model/verdict.js';
import { explainBlockedTask, waitsForHealth } from '../diagnosis/dependencies.js';
import { explainText, type Explanation } from '../diagnosis/diagnose.js';
import { isFailedLaunch, standingComplaints } from '../diagnosis/events.js';
import { sampleTasks } from '../session/running-images.js';
import type { Session } from '../session/session.js';
import type { StoppedTasks } from './stopped-tasks.js';
import type { Tracker } from './tracker.js';

const LOOK_EVERY_MS = 60_000;
/** A container that is only slow to start has turned healthy by then. */
const LONGEST_BLOCKED_MS = 5 * 60_000;

/** Names what keeps a deployment from going on, while there is still time to put it right. */
export class HoldUp {
  /** Set while the new tasks wait for an unhealthy container. */
  blocked?: Explanation;
  private progress = { state: '', since: 0 };
  private blockedSince?: number;
  private readonly warned = new Set<string>();

  constructor(
    private readonly tracker: Readonly<Tracker>,
    private readonly stopped: StoppedTasks,
    private readonly maxFailedTasks: number | undefined,
  ) {}

  /** Capacity may come, so that is only a warning. Tasks that stay blocked are a failure, which ECS never reports. */
  async check(session: Session): Promise<Failed | undefined> {
    const { tracker } = this;
    const now = session.clock.now();
    const state = `${tracker.stage} ${tracker.group?.runningCount ?? 0}`;
    if (state !== this.progress.state) {
      this.progress = { state, since: now };
      this.blockedSince = this.blocked = undefined;
    }
    if (now - this.progress.since < LOOK_EVERY_MS) return undefined;
    this.progress.since = now;

    this.blocked = await this.findBlocked(session.hurried);
    this.blockedSince = this.blocked && (this.blockedSince ?? now);
    const cause = this.blocked ?? this.standingCause();
    if (cause && !this.warned.has(cause.code)) {
      this.warned.add(cause.code);
      session.note('warning', `${tracker.service.serviceName ?? ''} is held up. ${cause.why} ${cause.next}`);
    }
    if (now - (this.blockedSince ?? now) < LONGEST_BLOCKED_MS || this.maxFailedTasks === 0) return undefined;
    const reason = `its tasks have been blocked for ${duration(LONGEST_BLOCKED_MS)}`;
    return { state: 'failed', kind: 'tasks', reason, rollback: 'none' };
  }

  private async findBlocked(session: Session): Promise<Explanation | undefined> {
    const { service, definition, group } = this.tracker;
    if (!group?.pendingCount || this.stopped.denied || (definition && !waitsForHealth(definition))) {
      return undefined;
    }
    const tasks = await sampleTasks(session, service.serviceName ?? '', 'RUNNING');
    return explainBlockedTask(
      tasks.filter(({ startedBy }) => startedBy === group.id),
      definition,
    );
  }

  /** Failing tasks are the failure limit's business, and a target group has a warning of its own. */
  private standingCause(): Explanation | undefined {
    const { stopped } = this;
    const { stage, context } = this.tracker;
    const unplaced = stage === 'starting' ? stopped.ofKind('no-capacity').at(-1)?.task : undefined;
    const text = unplaced?.stoppedReason ?? standingComplaints(context.events, stage).at(-1);
    const isCounted = stopped.count > 0 || isFailedLaunch(text ?? '');
    return text && !isCounted && !/target.group/.test(text) ? explainText(text, context) : undefined;
  }
}
