import type { Service } from '@aws-sdk/client-ecs';
import { shortName } from '../../model/names.js';
import type { Reader } from '../../model/ports.js';
import type { Definition } from '../../model/request.js';
import { isStale, type Followed, type Snapshot, type Verdict } from '../../model/verdict.js';
import { eventsSince, taskGroupsOf } from '../../model/service.js';
import type { WritingRun } from '../session/session.js';
import type { Controller, Started } from '../controllers/controller.js';
import type { Narrator } from '../session/progress-log.js';
import { StoppedTasks } from './stopped-tasks.js';

const SCAN_EVERY_MS = 2900;
/** Half of ECS's refill rate for task reads, shared by all the services of a run. */
const SCANS_A_SECOND = 10;

/** Keeps one deployment in view. The same for a release and for the deployment that takes it back. */
export class Follower {
  readonly followed: Followed;
  readonly revision: string;
  readonly stopped: StoppedTasks;
  /** The latest read that was not stale. */
  service: Service;
  snapshot?: Snapshot;
  seenAt: number;
  private scannedAt: number;
  private signs = '';
  private steady = { state: '', since: 0 };

  constructor(
    private readonly run: WritingRun,
    private readonly controller: Controller,
    private readonly narrator: Narrator,
    started: Started,
    private readonly definition: Definition | undefined,
  ) {
    this.followed = started.followed;
    this.revision = shortName(started.revision);
    this.service = started.service;
    this.stopped = new StoppedTasks(run, narrator);
    this.seenAt = run.clock.now();
    // A random start spreads the scans of many services over time.
    this.scannedAt = this.seenAt - run.clock.random() * (this.scanInterval() - SCAN_EVERY_MS);
  }

  get taskGroup(): string | undefined {
    return this.controller.taskGroup(this.followed, this.service);
  }

  async look(run: WritingRun, read: Reader): Promise<Verdict> {
    const service = await read.service(this.service.serviceName ?? '');
    const snapshot = {
      ...(await this.controller.snapshot(run, read, this.followed, service)),
      steadyForMs: this.steadyFor(service),
    };
    const verdict = this.controller.judge(this.followed, snapshot);
    if (service && !isStale(verdict)) {
      this.service = service;
      this.snapshot = snapshot;
      this.seenAt = run.clock.now();
      this.narrator.serviceEvents(eventsSince(service, this.followed.since));
    }
    return verdict;
  }

  /** Scans when it is this service's turn, or sooner if its counts or events have moved. Whether it did. */
  async scanIfDue(): Promise<boolean> {
    const since = this.run.clock.now() - this.scannedAt;
    if (since < (this.signs === this.currentSigns() ? this.scanInterval() : SCAN_EVERY_MS)) return false;
    await this.scan(this.run.glance);
    return true;
  }

  async scan(read: Reader): Promise<void> {
    const id = this.taskGroup;
    this.scannedAt = this.run.clock.now();
    this.signs = this.currentSigns();
    if (id) {
      await this.stopped.scan(read, this.service, {
        id,
        since: this.followed.since,
        definition: this.definition,
      });
    }
  }

  private steadyFor(service: Service | undefined): number {
    const state = [service?.runningCount, service?.pendingCount, service?.events?.[0]?.id].join();
    if (state !== this.steady.state) this.steady = { state, since: this.run.clock.now() };
    return this.run.clock.now() - this.steady.since;
  }

  private scanInterval(): number {
    return Math.max(SCAN_EVERY_MS, (this.run.request.services.length * 1000) / SCANS_A_SECOND);
  }

  /** A failed task shows as a count that ECS keeps, or as one more start. */
  private currentSigns(): string {
    const mine = taskGroupsOf(this.service).find(({ id }) => id === this.taskGroup);
    const starts = eventsSince(this.service, this.followed.since).filter(({ message }) =>
      message?.includes('has started'),
    );
    return `${mine && 'failedTasks' in mine ? (mine.failedTasks ?? 0) : 0} ${Math.max(starts.length, 1)}`;
  }
}
