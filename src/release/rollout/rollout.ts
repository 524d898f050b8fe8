import type { Service } from '@aws-sdk/client-ecs';
import type { RunningImage, ServicePlan } from '../../model/plan.js';
import type { Cause, Rollback } from '../../model/report.js';
import type { Ending } from '../../model/verdict.js';
import type { Timeline } from '../session/timeline.js';
import type { Controller } from '../controllers/controller.js';
import type { Follower } from './tracker.js';
import type { Narrator } from '../session/progress-log.js';
import type { Poller } from '../session/poll.js';

/** One service's part in a release. Each phase fills in what it learns. */
export interface Rollout {
  readonly plan: ServicePlan;
  readonly controller: Controller;
  readonly narrator: Narrator;
  readonly timeline: Timeline;
  readonly poller: Poller;
  revision: string;
  /** Absent when no deployment was started or found under way. */
  follower?: Follower;
  /** Follows the deployment that takes the service back, where it took one. */
  returning?: Follower;
  url?: string;
  ending?: Ending;
  /** What became of the deployment after the run had given up on it. */
  latest?: Ending;
  cause?: Cause;
  stopCommand?: string;
  rollback?: Rollback;
  images: RunningImage[];
}

export function lastSeen({ returning, follower, controller, plan }: Rollout): Service {
  return (returning ?? follower)?.service ?? controller.updated ?? plan.baseline.service;
}
