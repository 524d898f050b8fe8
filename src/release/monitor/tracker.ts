import type { Deployment, Service, TaskSet } from '@aws-sdk/client-ecs';
import { eventsSince, messagesSince } from '../../model/events.js';
import { isOfEarlierRelease, type RunningImage } from '../../model/plan.js';
import type { Definition } from '../../model/request.js';
import { activityOf, isRolling, scaleInProvesHealth, taskGroupsOf } from '../../model/service.js';
import { isStale, STALE, type DeploymentRef, type Verdict } from '../../model/verdict.js';
import type { FoundDeployment, Observer, PlannedService } from '../controllers/controller.js';
import type { FailureContext } from '../diagnosis/diagnose.js';
import { failedByEcs, othersAreLaunching } from '../diagnosis/failure-count.js';
import type { ProgressLog } from '../session/progress-log.js';
import type { Session } from '../session/session.js';

/** Two intervals of a default target group. */
const CHECKS_WITHIN_MS = 60_000;
const OUTDATED_MS = 3000;
/** ECS completes a deployment a few seconds after its counts match. After longer, it waits for something else. */
const COMPLETES_WITHIN_MS = 10_000;
/** One reply that lacks the service does not show that it has been deleted. */
const GONE_FOR_MS = 5000;

/** One service, with what it takes to watch a deployment of it. */
export interface Watched {
  plan: PlannedService;
  log: ProgressLog;
  /** The shortest time between reads of its stopped tasks that the size of the run allows. */
  scanEveryMs: number;
}

/** What the platform has shown of one deployment. The same for a release, a rollback and someone else's deployment. */
export class Tracker {
  readonly ref: DeploymentRef;
  readonly revision: string;
  /** The latest read that was not stale. */
  service: Service;
  seenAt: number;
  /** Whether another deployment has been seen to start tasks, so that an event may be about one of those. */
  sharedEvents = false;
  /** The highest that ECS's own count of failed tasks has been. */
  mostFailedByEcs = 0;
  /** The stage, as it is shown, at the latest read. */
  label = STALE.label;
  stage = STALE.stage;
  /** Since when it has had all its tasks, and whether the run saw it before that. */
  allUpAt?: number;
  sawTasksStart = false;
  /** Whether ECS had old tasks to keep until it had found the new ones healthy. */
  readonly oldTasksOutlastedChecks: boolean;
  /** Whether ECS has found all its tasks healthy. */
  wasHealthy = false;
  /** How often the deployment has been seen with fewer tasks than before. */
  losses = { tasks: 0, seen: 0 };
  private readonly observer: Observer;
  private goneSince?: number;
  private steady = { state: '', since: 0 };

  constructor(
    { clock, shown }: Session,
    protected readonly following: Watched,
    found: FoundDeployment,
    public definition: Definition | undefined,
  ) {
    ({ ref: this.ref, revision: this.revision, service: this.service } = found);
    this.observer = following.plan.controller.observer;
    const old = taskGroupsOf(this.service).filter(({ id }) => id !== this.taskGroup);
    this.oldTasksOutlastedChecks =
      this.ref.kind !== 'restored' &&
      (scaleInProvesHealth(this.service) || !isRolling(this.service)) &&
      old.some(
        (group: Deployment) =>
          !group.failedTasks && (group.runningCount ?? 0) >= (this.service.desiredCount ?? 0),
      );
    this.seenAt = clock.now();
    if (this.isOfRelease) shown.deployments.set(following.plan.name, this.ref.id);
    this.remember(found.service);
  }

  /** Not so for a deployment that is only being scaled, or that ended before the release began. Undoing that would undo an older release. */
  get isOfRelease(): boolean {
    return ['deploying', 'restored'].includes(this.ref.kind) && !isOfEarlierRelease(this.following.plan);
  }

  get taskGroup(): string | undefined {
    return this.observer.taskGroup(this.ref, this.service);
  }

  get group(): Deployment | TaskSet | undefined {
    return taskGroupsOf(this.service).find(({ id }) => id === this.taskGroup);
  }

  get context(): FailureContext {
    const { definition, service, sharedEvents, ref } = this;
    return { definition, service, sharedEvents, events: messagesSince(service, ref.since) };
  }

  /** Other services may have kept the run waiting since this one was last read. */
  isOutdated({ clock, signal }: Session): boolean {
    return clock.now() - this.seenAt > OUTDATED_MS && !signal.aborted;
  }

  get isStuckInChecks(): boolean {
    return this.stage === 'health-checks' && this.seenAt - this.steady.since > CHECKS_WITHIN_MS;
  }

  get mayEndSoon(): boolean {
    return this.stage === 'completing' && this.seenAt - this.steady.since < COMPLETES_WITHIN_MS;
  }

  async poll(session: Session): Promise<Verdict> {
    const service = await session.read.service(this.following.plan.name);
    const now = session.clock.now();
    this.goneSince = service?.status === 'ACTIVE' ? undefined : (this.goneSince ?? now);
    if (now - (this.goneSince ?? -Infinity) < GONE_FOR_MS) return STALE;
    const state = activityOf(service);
    if (state !== this.steady.state) this.steady = { state, since: now };
    const verdict = await this.observer.observe(session, this.ref, {
      service,
      steadyForMs: now - this.steady.since,
    });
    if (service && !isStale(verdict)) {
      this.service = service;
      this.seenAt = now;
      this.remember(service, verdict);
      this.following.log.serviceEvents(eventsSince(service, this.ref.since));
    }
    return verdict;
  }

  /** What a later read may no longer show. */
  private remember(service: Service, verdict?: Verdict): void {
    this.sharedEvents ||= othersAreLaunching(service, this.taskGroup);
    this.mostFailedByEcs = Math.max(this.mostFailedByEcs, failedByEcs(service, this.ref.id));
    if (verdict?.state === 'progressing') ({ stage: this.stage, label: this.label } = verdict);
    const { runningCount = 0, pendingCount = 0 } = this.group ?? {};
    const allUp = runningCount >= (service.desiredCount ?? 0);
    this.sawTasksStart ||= !allUp && verdict?.state === 'progressing';
    this.allUpAt = allUp ? (this.allUpAt ?? this.seenAt) : undefined;
    const tasks = runningCount + pendingCount;
    this.losses = { tasks, seen: this.losses.seen + Number(tasks < this.losses.tasks) };
    const pastChecks = verdict?.state === 'progressing' && ['draining', 'baking'].includes(verdict.stage);
    // Below a minimumHealthyPercent of 100, the old tasks go before the new ones are healthy.
    this.wasHealthy ||= pastChecks && (!isRolling(service) || scaleInProvesHealth(service));
  }

  images(session: Session): Promise<RunningImage[]> {
    return this.observer.images(session, this.service, this.taskGroup);
  }

  /** A failed task shows as a count that ECS keeps, as one task fewer, or as one more start. This changes with each. */
  get failureSigns(): string {
    const starts = eventsSince(this.service, this.ref.since).filter(({ tasksStarted }) => tasksStarted);
    // By its id, since the list of events has a fixed length.
    return [failedByEcs(this.service, this.ref.id), this.losses.seen, starts.slice(1).at(-1)?.id].join();
  }

  /** Whether the service itself shows that a task of the deployment has gone. */
  get hasLostTasks(): boolean {
    const started = eventsSince(this.service, this.ref.since).reduce(
      (sum, event) => sum + event.tasksStarted,
      0,
    );
    return this.mostFailedByEcs + this.losses.seen > 0 || started > (this.service.desiredCount ?? 0);
  }
}
