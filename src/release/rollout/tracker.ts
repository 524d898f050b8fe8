import type { Service } from '@aws-sdk/client-ecs';
import type { RunningImage } from '../../model/plan.js';
import { TASKS_PER_CALL, type Reader } from '../../model/ports.js';
import type { Definition } from '../../model/request.js';
import { activityOf, eventsSince, isRolling, taskBounds, taskGroupsOf } from '../../model/service.js';
import { isStale, STALE, type DeploymentRef, type Stage, type Verdict } from '../../model/verdict.js';
import type { FoundDeployment, Observer } from '../controllers/controller.js';
import { TASKS_STARTED } from '../diagnosis/events.js';
import { failedByEcs, othersAreLaunching } from '../diagnosis/failure-count.js';
import type { Session } from '../session/session.js';
import type { ServiceContext } from './rollout.js';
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
  private wasHealthy = false;
  /** How often the deployment has been seen with fewer tasks than before. */
  private losses = { tasks: 0, seen: 0 };
  private readonly observer: Observer;
  private scanned: { at: number; signs?: string };
  private steady = { state: '', since: 0 };

  constructor(
    { clock, shown }: Session,
    private readonly context: ServiceContext,
    found: FoundDeployment,
    public definition: Definition | undefined,
  ) {
    ({ ref: this.ref, revision: this.revision, service: this.service } = found);
    this.observer = context.plan.controller.observer;
    this.stopped = new StoppedTasks(context.log);
    this.seenAt = clock.now();
    if (this.isOfRelease) shown.deployments.set(context.plan.name, this.ref.id);
    this.remember(found.service);
    // A random start spreads the scans of many services over time.
    this.scanned = {
      at: this.seenAt - clock.random() * Math.max(context.scanEveryMs - SCAN_EVERY_MS.prompted, 0),
    };
  }

  /** Not so for a deployment that is only being scaled, or that ended before the release began. Undoing that would undo an older release. */
  get isOfRelease(): boolean {
    return this.ref.staleDesiredCount === undefined && !this.context.plan.ofEarlierRelease;
  }

  get taskGroup(): string | undefined {
    return this.observer.taskGroup(this.ref, this.service);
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
    const service = await read.service(this.context.plan.name);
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
      this.context.log.serviceEvents(eventsSince(service, this.ref.since));
    }
    return verdict;
  }

  /** What a later read may no longer show. */
  private remember(service: Service, verdict?: Verdict): void {
    this.sharedEvents ||= othersAreLaunching(service, this.taskGroup);
    this.mostFailedByEcs = Math.max(this.mostFailedByEcs, failedByEcs(service, this.ref.id));
    if (verdict?.state === 'progressing') ({ stage: this.stage, label: this.label } = verdict);
    const { runningCount = 0, pendingCount = 0 } =
      taskGroupsOf(service).find(({ id }) => id === this.taskGroup) ?? {};
    const tasks = runningCount + pendingCount;
    this.losses = { tasks, seen: this.losses.seen + Number(tasks < this.losses.tasks) };
    const pastChecks = verdict?.state === 'progressing' && ['draining', 'baking'].includes(verdict.stage);
    // Below a minimumHealthyPercent of 100, the old tasks go before the new ones are healthy.
    this.wasHealthy ||=
      pastChecks && (!isRolling(service) || taskBounds(service).floor >= (service.desiredCount ?? 0));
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
    const turn = calls * (prompted ? CALL_EVERY_MS : this.context.scanEveryMs);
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
