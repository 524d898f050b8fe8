import type { Service } from '@aws-sdk/client-ecs';
import type { RunningImage } from '../../model/plan.js';
import type { Cause, Rollback } from '../../model/report.js';
import type { Ending } from '../../model/verdict.js';
import type { PlannedService } from '../controllers/controller.js';
import { settingsAfter } from '../definition/service-settings.js';
import type { Monitor } from '../monitor/monitor.js';
import type { Watched } from '../monitor/tracker.js';
import { ProgressLog } from '../session/progress-log.js';
import type { Session } from '../session/session.js';
import { Timeline } from '../session/timeline.js';
import { turnsToVerify, type TurnToVerify } from './shared-url.js';

/** Half of ECS's refill rate for task reads, shared by all the services of a run. */
const SCANS_A_SECOND = 10;

/** One service, with what the run needs to follow it. */
export interface ServiceContext extends Watched {
  timeline: Timeline;
  pollEveryMs: number;
  /** Absent when the service has no "verify-url" to answer. */
  turnToVerify?: TurnToVerify;
}

/** A service whose deployment has been started or found, or that has none. */
export type Launch = ServiceContext & {
  revision: string;
  /** Whether the deployment is someone else's, and not this run's to roll back. */
  joined?: boolean;
  /** The reply to this run's UpdateService, if it sent one. */
  updated?: Service;
} & ({ monitor: Monitor; ending?: Ending } | { monitor?: undefined; ending: Ending });

/** A service whose wait has ended. */
export type Rollout = Launch & {
  ending: Ending;
  cause?: Cause;
  images: RunningImage[];
  /** Under "max-parallel": the service whose failure kept this one from starting. */
  skippedFor?: string;
};

export interface RollbackResult {
  rollback: Rollback;
  /** The deployment of the old version, where it took one. */
  redeployed?: Rollout;
  /** What runs after the rollback. */
  images?: RunningImage[];
  /** Why the old version did not come up. */
  cause?: Cause;
}

/** A service whose wait has ended, and any rollback after that. */
export type Finished = Rollout & {
  undone?: RollbackResult;
  /** What became of the deployment after the run had given up on it. */
  latest?: Ending;
};

export function contextsFor<P extends PlannedService>(
  session: Session,
  services: P[],
): (ServiceContext & { plan: P })[] {
  const costs = services.map(({ controller, service, settings }) =>
    controller.observer.pollCost(settingsAfter(service, settings)),
  );
  const shared = costs.reduce((sum, { perServiceMs }) => sum + perServiceMs, 0);
  const turns = turnsToVerify(session, services);
  return services.map((plan) => ({
    plan,
    turnToVerify: turns.get(plan.name),
    log: new ProgressLog(session, plan.name),
    timeline: new Timeline(session.elapsed),
    pollEveryMs: Math.max(shared, ...costs.map(({ intervalMs }) => intervalMs)),
    scanEveryMs: (services.length * 1000) / SCANS_A_SECOND,
  }));
}

export function lastSeen({ monitor, updated, plan }: Launch): Service {
  return monitor?.service ?? updated ?? plan.service;
}
