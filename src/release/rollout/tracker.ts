import type { Service } from '@aws-sdk/client-ecs';
import type { RunningImage } from '../../model/plan.js';
import type { Reader } from '../../model/ports.js';
import type { Definition } from '../../model/request.js';
import { eventsSince, isRolling, taskBounds } from '../../model/service.js';
import { isStale, type DeploymentRef, type Verdict } from '../../model/verdict.js';
import type { FoundDeployment, Observer } from '../controllers/controller.js';
import { TASKS_STARTED } from '../diagnosis/events.js';
import { failedByEcs, othersAreLaunching } from '../diagnosis/failure-count.js';
import type { Session } from '../session/session.js';
import type { ServiceContext } from './rollout.js';
import { StoppedTasks, TASKS_PER_CALL } from './stopped-tasks.js';

const SCAN_EVERY_MS = 2900;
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
  private wasHealthy = false;
  private readonly observer: Observer;
  private scanned: { at: number; signs?: string };
  private steady = { state: '', since: 0 };

  constructor(
    { clock }: Session,
    private readonly context: ServiceContext,
    found: FoundDeployment,
    public definition: Definition | undefined,
  ) {
    ({ ref: this.ref, revision: this.revision, service: this.service } = found);
    this.observer = context.plan.controller.observer;
    this.stopped = new StoppedTasks(context.log);
    this.seenAt = clock.now();
    this.remember(found.service);
    // A random start spreads the scans of many services over time.
    this.scanned = { at: this.seenAt - clock.random() * Math.max(context.scanEveryMs - SCAN_EVERY_MS, 0) };
  }

  get taskGroup(): string | undefined {
    return this.observer.taskGroup(this.ref, this.service);
  }

  async poll(session: Session, read: Reader): Promise<Verdict> {
    const service = await read.service(this.context.plan.name);
    const now = session.clock.now();
    const state = [service?.runningCount, service?.pendingCount, service?.events?.[0]?.id].join();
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
    const turn =
      calls * (this.scanned.signs === this.failureSigns() ? this.context.scanEveryMs : CALL_EVERY_MS);
    if (session.clock.now() - this.scanned.at < Math.max(turn, SCAN_EVERY_MS)) return false;
    await this.scan(session, session.once);
    return true;
  }

  async scan(session: Session, read: Reader): Promise<void> {
    const { taskGroup: id, service, ref, definition, wasHealthy } = this;
    this.scanned = { at: session.clock.now(), signs: this.failureSigns() };
    if (id) await this.stopped.scan(session, read, { id, service, since: ref.since, definition, wasHealthy });
  }

  /** A failed task shows as a count that ECS keeps, or as one more start. */
  private failureSigns(): string {
    const starts = eventsSince(this.service, this.ref.since).filter(({ message = '' }) =>
      TASKS_STARTED.test(message),
    );
    // By its id, since the list of events has a fixed length.
    return [failedByEcs(this.service, this.ref.id), starts.slice(1).at(-1)?.id].join();
  }
}
