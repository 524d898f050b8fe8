import type { Deployment, Service, TaskSet } from '@aws-sdk/client-ecs';
import { cut } from '../../common/words.js';
import { isOfEarlierRelease, type RunningImage } from '../../model/plan.js';
import { TASKS_PER_CALL, type Reader } from '../../model/ports.js';
import type { Definition } from '../../model/request.js';
import {
  activityOf,
  eventsSince,
  isRolling,
  scaleInProvesHealth,
  taskGroupsOf,
} from '../../model/service.js';
import { isStale, STALE, type DeploymentRef, type Stage, type Verdict } from '../../model/verdict.js';
import type { FoundDeployment, Observer } from '../controllers/controller.js';
import type { Explanation, FailureContext } from '../diagnosis/diagnose.js';
import { TASKS_STARTED } from '../diagnosis/events.js';
import { failedByEcs, othersAreLaunching } from '../diagnosis/failure-count.js';
import type { ServiceContext } from '../rollout/rollout.js';
import type { Session } from '../session/session.js';
import { Probation } from './probation.js';
import { StoppedTasks } from './stopped-tasks.js';

/** The least time between scans: after a sign of a failed task, while tasks start, and once they are all up. */
const SCAN_EVERY_MS = { prompted: 2000, starting: 4500, settled: 15_000 };
/** Two intervals of a default target group. */
const CHECKS_WITHIN_MS = 60_000;
const OUTDATED_MS = 3000;
const SETTLED: Stage[] = ['draining', 'baking', 'completing'];
/** ECS completes a deployment a few seconds after its counts match. After longer, it waits for something else. */
const COMPLETES_WITHIN_MS = 10_000;
/** Half of ECS's refill rate for task reads. */
const CALL_EVERY_MS = 100;

/** The latest known state of one deployment. The same for a release, a rollback and someone else's deployment. */
export class Tracker {
  readonly ref: DeploymentRef;
  readonly revision: string;
  readonly stopped: StoppedTasks;
  /** The latest read that was not stale. */
  service: Service;
  seenAt: number;
  /** Whether another deployment has been seen to start tasks, so that an event may be about one of those. */
  sharedEvents = false;
  /** The highest that ECS's own count of failed tasks has been. */
  mostFailedByEcs = 0;
  /** Whether the run has given up on it for its failed tasks. */
  gaveUp = false;
  /** The stage, as it is shown, at the latest read. */
  label = STALE.label;
  stage = STALE.stage;
  /** Set while its tasks wait for an unhealthy container. */
  blocked?: Explanation;
  readonly probation: Probation;
  /** Since when it has had all its tasks, and whether the run saw it before that. */
  allUpAt?: number;
  sawTasksStart = false;
  /** Whether ECS had old tasks to keep until it had found the new ones healthy. */
  readonly oldTasksOutlastedChecks: boolean;
  private wasHealthy = false;
  /** How often the deployment has been seen with fewer tasks than before. */
  losses = { tasks: 0, seen: 0 };
  private readonly observer: Observer;
  private scanned: { at: number; signs?: string };
  private steady = { state: '', since: 0 };

  constructor(
    { clock, shown }: Session,
    private readonly following: ServiceContext,
    found: FoundDeployment,
    public definition: Definition | undefined,
  ) {
    ({ ref: this.ref, revision: this.revision, service: this.service } = found);
    this.observer = following.plan.controller.observer;
    this.stopped = new StoppedTasks(following.log);
    this.probation = new Probation(this, following.log);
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
    // A random start spreads the scans of many services over time.
    this.scanned = {
      at: this.seenAt - clock.random() * Math.max(following.scanEveryMs - SCAN_EVERY_MS.prompted, 0),
    };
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
    const events = eventsSince(service, ref.since).map(({ message = '' }) => cut(message, 1000));
    return { definition, service, sharedEvents, events };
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

  async poll(session: Session, read: Reader): Promise<Verdict> {
    const service = await read.service(this.following.plan.name);
    const now = session.clock.now();
    const state = activityOf(service);
    if (state !== this.steady.state) this.steady = { state, since: now };
    const verdict = await this.observer.observe(session, read, this.ref, {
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

  /** For a deployment that is read as part of another's poll. */
  see({ service, seenAt }: Tracker): void {
    this.service = service;
    this.seenAt = seenAt;
    this.remember(service);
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
    return this.observer.images(session, session.quick, this.service, this.taskGroup);
  }

  /**
   * Scans when it is this service's turn, or sooner if there are signs of a failed task, and says whether it did.
   * Long lists are read less often. `alsoRead` is how many more tasks the caller reads after each scan.
   */
  async scanIfDue(session: Session, alsoRead = 0): Promise<boolean> {
    const calls = Math.max(Math.ceil((this.stopped.listed + alsoRead) / TASKS_PER_CALL), 1);
    const prompted = this.scanned.signs !== this.failureSigns();
    const turn = calls * (prompted ? CALL_EVERY_MS : this.following.scanEveryMs);
    const settled = SETTLED.includes(this.stage) && alsoRead === 0 && !this.stopped.error;
    const least = SCAN_EVERY_MS[prompted ? 'prompted' : settled ? 'settled' : 'starting'];
    if (session.clock.now() - this.scanned.at < Math.max(turn, least)) return false;
    await this.scan(session, session.once);
    return true;
  }

  async scan(session: Session, read: Reader): Promise<void> {
    const { taskGroup: id, service, ref, definition, wasHealthy } = this;
    this.scanned = { at: session.clock.now(), signs: this.failureSigns() };
    if (id) await this.stopped.scan(session, read, { id, service, since: ref.since, definition, wasHealthy });
  }

  /** A failed task shows as a count that ECS keeps, as one task fewer, or as one more start. */
  private failureSigns(): string {
    const starts = eventsSince(this.service, this.ref.since).filter(({ message = '' }) =>
      TASKS_STARTED.test(message),
    );
    // By its id, since the list of events has a fixed length.
    return [failedByEcs(this.service, this.ref.id), this.losses.seen, starts.slice(1).at(-1)?.id].join();
  }
}
