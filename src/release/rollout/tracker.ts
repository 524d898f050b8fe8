import type { Service } from '@aws-sdk/client-ecs';
import type { RunningImage } from '../../model/plan.js';
import type { Reader } from '../../model/ports.js';
import type { Definition } from '../../model/request.js';
import { eventsSince } from '../../model/service.js';
import { isStale, type DeploymentRef, type Verdict } from '../../model/verdict.js';
import type { FoundDeployment, Observer } from '../controllers/controller.js';
import type { Session } from '../session/session.js';
import type { ServiceContext } from './rollout.js';
import { StoppedTasks } from './stopped-tasks.js';

const SCAN_EVERY_MS = 2900;

/** The latest known state of one deployment. The same for a release, a rollback and someone else's deployment. */
export class Tracker {
  readonly ref: DeploymentRef;
  readonly revision: string;
  readonly stopped: StoppedTasks;
  /** The latest read that was not stale. */
  service: Service;
  seenAt: number;
  private readonly observer: Observer;
  private scanned: { at: number; signs?: string };
  private steady = { state: '', since: 0 };

  constructor(
    { clock }: Session,
    private readonly context: ServiceContext,
    found: FoundDeployment,
    readonly definition: Definition | undefined,
  ) {
    ({ ref: this.ref, revision: this.revision, service: this.service } = found);
    this.observer = context.plan.controller.observer;
    this.stopped = new StoppedTasks(context.log);
    this.seenAt = clock.now();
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
      this.context.log.serviceEvents(eventsSince(service, this.ref.since));
    }
    return verdict;
  }

  images(session: Session): Promise<RunningImage[]> {
    return this.observer.images(session, session.quick, this.service, this.taskGroup);
  }

  /** Scans when it is this service's turn, or sooner if there are signs of a failed task. Whether it did. */
  async scanIfDue(session: Session): Promise<boolean> {
    const turn = this.scanned.signs === this.failureSigns() ? this.context.scanEveryMs : 0;
    if (session.clock.now() - this.scanned.at < Math.max(turn, SCAN_EVERY_MS)) return false;
    await this.scan(session, session.once);
    return true;
  }

  async scan(session: Session, read: Reader): Promise<void> {
    const { taskGroup: id, service, ref, definition } = this;
    this.scanned = { at: session.clock.now(), signs: this.failureSigns() };
    if (id) await this.stopped.scan(session, read, { id, service, since: ref.since, definition });
  }

  /** A failed task shows as a count that ECS keeps, or as one more start. */
  private failureSigns(): string {
    const failed = this.service.deployments?.find(({ id }) => id === this.ref.id)?.failedTasks ?? 0;
    const starts = eventsSince(this.service, this.ref.since).filter(({ message }) =>
      message?.includes('has started'),
    );
    return `${failed} ${Math.max(starts.length, 1)}`;
  }
}
