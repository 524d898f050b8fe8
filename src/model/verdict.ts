import type { DeploymentInfo, ECSTarget } from '@aws-sdk/client-codedeploy';
import type { Service, ServiceDeployment } from '@aws-sdk/client-ecs';

/** The deployment that a run follows: an ECS deployment id, or a CodeDeploy one. */
export interface Followed {
  id: string;
  /** By AWS's clock. Events and tasks from before this belong to someone else. */
  since: Date;
  /** The deployments that the service had before. */
  earlierIds?: (string | undefined)[];
  /** Set when the run started no deployment and follows the one that was already there. */
  adopted?: { staleDesiredCount?: number };
}

export function isOursOrEarlier(
  { id, earlierIds = [] }: Followed,
  deploymentId: string | undefined,
): boolean {
  return deploymentId === id || earlierIds.includes(deploymentId);
}

/** One poll of one service. */
export interface Snapshot {
  /** Absent when ECS no longer knows the service. */
  service?: Service;
  record?: ServiceDeployment;
  /** How long the service's counts and events have stood still. */
  steadyForMs?: number;
  codeDeploy?: { deployment: DeploymentInfo; target?: ECSTarget; rollback?: DeploymentInfo };
}

/** How far the service has gone back from a failed deployment. */
export type WayBack = 'none' | 'expected' | 'under-way' | 'done' | 'failed' | 'untouched' | 'taken-over';

export interface Pause {
  at: string;
  /** The AWS CLI command that lets the deployment go on. */
  command: string;
}

export interface Progressing {
  state: 'progressing';
  stage: string;
  /** Counts and traffic, such as "1 of 2 running, 1 pending". */
  status: string;
  waitingFor: string;
  /** The read is from before our write, and says nothing about our deployment. */
  stale?: boolean;
  /** Only bake time or clean-up is left. */
  serving?: boolean;
  pause?: Pause;
}

export interface Failed {
  state: 'failed';
  kind: 'deployment' | 'tasks' | 'service-deleted';
  reason: string;
  back: WayBack;
  stale?: boolean;
}

export type Verdict =
  Progressing | Failed | { state: 'succeeded'; overtakenBy?: string } | { state: 'superseded'; by: string };

export function isStale(verdict: Verdict): boolean {
  return 'stale' in verdict && verdict.stale === true;
}

/** How the wait for one service ended: with a final verdict, or for a reason of the run's own. */
export type Ending =
  | Exclude<Verdict, Progressing>
  | { state: 'serving' }
  | { state: 'paused'; pause: Pause }
  | { state: 'not-awaited' }
  | { state: 'timed-out'; waitedMs: number; waitingFor: string; stage?: string }
  | { state: 'cancelled'; mayHaveLanded?: boolean }
  | { state: 'halted'; by: string }
  | { state: 'lost-sight'; message: string }
  | { state: 'not-started'; message: string; mayHaveLanded: boolean };
