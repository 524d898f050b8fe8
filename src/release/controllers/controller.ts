import type { Service } from '@aws-sdk/client-ecs';
import type { PastDeployment } from '../../model/history.js';
import type { CheckOutcome, ControllerPlan, RunningImage, ServicePlan } from '../../model/plan.js';
import type { Definition, Settings } from '../../model/request.js';
import { primaryGroupOf } from '../../model/service.js';
import type { TargetProblem } from '../../model/targets.js';
import type { DeploymentRef, NotStarted, Stage, Verdict } from '../../model/verdict.js';
import type { Session, WriteSession } from '../session/session.js';

export interface DeploymentSpec {
  /** The service as it was last seen, to tell a new deployment from those it already had. */
  before: Service;
  /** What the service is to run. */
  revision: string;
  /** If false, the service keeps the revision that it has, which may be deregistered. */
  nameRevision: boolean;
  settings: Settings;
  force: boolean;
  startsDeployment: boolean;
  /** Set for a rollback: the service as it was before the deployment that is being undone. */
  restoring?: Service;
  /** Asked when the write has been held up by throttling or the network. */
  retryIf?: () => Promise<boolean>;
}

export interface FoundDeployment {
  ref: DeploymentRef;
  service: Service;
  revision: string;
}

export type StartResult = ({ state: 'started' } & FoundDeployment) | { state: 'no-deployment' } | NotStarted;

/** One read of a service. `steadyForMs` is how long its counts and events have not changed. */
export interface ServiceRead {
  service?: Service;
  steadyForMs?: number;
}

export type Followed = Pick<FoundDeployment, 'ref' | 'service'>;

/** What the load balancer says of a deployment. */
export interface TargetObserver {
  /** Undefined when the targets cannot tell. */
  areServing(session: Session, facts: TargetFacts): Promise<boolean | undefined>;
  /** Names a deleted or unused target group. It looks once ECS has complained of one, or else only if `withoutEvent`. */
  warn(session: Session, followed: Followed, withoutEvent: boolean): Promise<void>;
  problem(session: Session, followed: Followed): Promise<TargetProblem | undefined>;
}

export interface TargetFacts extends Followed {
  definition?: Definition;
  /** The shortest time between reads of its tasks. */
  scanEveryMs: number;
  tasksDenied?: string;
}

/** What is known of a deployment's tasks, for deciding whether they have the traffic. */
export interface ServingFacts extends TargetFacts {
  stage: Stage;
  /** Whether the service had tasks before the deployment. */
  hadTasks: boolean;
  /** When ECS last told an old task to drain, by its own clock. */
  lastScaledInAt: number;
  /** Whether the stopped tasks have just been read. */
  scanned: boolean;
}

/**
 * How far back to read. `recent` finds the newest deployments with the fewest reads and permissions. `first` is the
 * first page of the history. A number asks for at least that many, and then for what ran before the records.
 */
export type Depth = 'recent' | 'first' | number;

export interface Deployments {
  deployments: PastDeployment[];
  /** Whether a deeper read may find more. */
  hasMore?: boolean;
  /** Why only those that the service itself shows are known. */
  incomplete?: string;
  /** Whether that is for want of an answer, so that asking again may help. */
  unanswered?: boolean;
}

interface Planner {
  /** Whether a deployment can leave the revision unnamed, and so stay on an INACTIVE one. */
  keepsRevision: boolean;
  /** Service settings that come from the controller's own inputs. */
  settings(): Promise<Settings>;
  plan(session: Session, service: Service, settings: Settings): Promise<ControllerPlan>;
  checkInProgress(plan: ServicePlan): CheckOutcome;
}

/** Follows deployments. It only reads, and does not know who started them. */
export interface Observer {
  /** The shortest time between polls, and what each further service of the run adds to it. */
  pollCost(settings: Settings): { intervalMs: number; perServiceMs: number };
  /** The deployment that decides what the service will run, unless it is known to be over. */
  current(session: Session, service: Service): Promise<FoundDeployment | undefined>;
  /** Oldest first. */
  deployments(session: Session, service: Service, depth: Depth): Promise<Deployments>;
  /** What to follow when only the desired count has changed, if that can be followed. */
  scaling(service: Service, from: number | undefined): FoundDeployment | undefined;
  /** Reads whatever else a verdict needs. */
  observe(session: Session, ref: DeploymentRef, latest: ServiceRead): Promise<Verdict>;
  /** For a deployment whose stage does not say so. */
  isServing(session: Session, facts: ServingFacts): Promise<boolean>;
  targets?: TargetObserver;
  /** The id that the deployment's tasks have in startedBy. */
  taskGroup(ref: DeploymentRef, service: Service): string | undefined;
  images(session: Session, service: Service, taskGroup?: string): Promise<RunningImage[]>;

  /** Stale reads may go on showing a pause that has been answered. */
  ignorePause(answer: string): void;
  /** A second source, since a read of the service can be too stale to show another run's deployment. */
  hasNewer(session: Session, ref: DeploymentRef): Promise<boolean>;
  showsUnknownDeployment(ref: DeploymentRef, service: Service): boolean;
  url(session: Session, ref: DeploymentRef): string;
}

export interface Driver {
  start(session: WriteSession, spec: DeploymentSpec): Promise<StartResult>;
  /** Asks for the platform's own rollback. False when that is denied or too late. */
  stop(session: WriteSession, ref: DeploymentRef): Promise<boolean>;
  /** Answers one of a pause's `answers`. */
  continue(session: WriteSession, ref: DeploymentRef, answer: string): Promise<void>;
  /** Whether a deployment can start while another is in progress. */
  canSupersede: boolean;
}

/** All that differs between ECS's own deployments (rolling and blue/green alike) and CodeDeploy's, for one service. */
export interface Controller {
  name: 'ecs' | 'codedeploy';
  title: string;
  planner: Planner;
  observer: Observer;
  driver: Driver;
}

export type PlannedService<P = ServicePlan> = P & { controller: Controller };

export interface ControlledService {
  service: Service;
  controller: Controller;
}

/** What a service has at rest, for a run that only makes sure that it is live. */
export function completedDeployment(service: Service): FoundDeployment {
  const {
    id = '',
    externalId = id,
    createdAt = new Date(0),
    taskDefinition = '',
  } = primaryGroupOf(service) ?? {};
  const earlierIds = service.deployments?.map((entry) => entry.id);
  return {
    ref: { kind: 'completed', id: externalId, since: createdAt, earlierIds },
    service,
    revision: taskDefinition,
  };
}
