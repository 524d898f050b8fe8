import type { ApplicationImage } from './history.js';
import type { Change, Plan, RunningImage } from './plan.js';
import type { Operation } from './request.js';
import type { ScheduleReport } from './schedules.js';
import type { Pause, Stage } from './verdict.js';

const SUCCESSES = [
  'planned',
  'reported',
  'registered',
  'unchanged',
  'succeeded',
  'started',
  'paused',
] as const;
const FAILURES = ['superseded', 'rolled-back', 'cancelled', 'timed-out', 'refused', 'failed'] as const;

/** From best to worst. */
export const OUTCOMES = [...SUCCESSES, ...FAILURES] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function isSuccess(outcome: Outcome): boolean {
  return OUTCOMES.indexOf(outcome) < SUCCESSES.length;
}

export function worstOf(outcomes: Outcome[]): Outcome {
  return outcomes.reduce((a, b) => (OUTCOMES.indexOf(b) > OUTCOMES.indexOf(a) ? b : a));
}

/** Tasks that stopped in the same way, with one of them as the example. */
export interface Evidence {
  tasks: number;
  taskId: string;
  container?: string;
  exitCode?: number;
  /** The other essential containers. */
  otherExits: { name: string; exitCode: number }[];
  /** Whether any of them may as well have ended first. */
  isUnproven: boolean;
  reason: string;
  log?: string[];
  logUrl?: string;
  /** The runtime's line in the log, when it could not execute the image. It is never printed. */
  formatError?: string;
}

/** Such as: container "app", exit code 0; container "router", exit code 137 */
export function exitCodesOf({ container = '', exitCode = 0, otherExits }: Evidence): string {
  return [{ name: container, exitCode }, ...otherExits]
    .map((one) => `container "${one.name}", exit code ${one.exitCode}`)
    .join('; ');
}

export function reasonWithExitCode(evidence: Evidence): string {
  return evidence.exitCode === undefined ? evidence.reason : `${evidence.reason} (${exitCodesOf(evidence)})`;
}

export interface Cause {
  code: string;
  what: string;
  why: string;
  next: string;
  evidence: Evidence[];
  /** Evidence that could not be read, each with the reason. */
  missing: string[];
}

export interface Rollback {
  by: 'ecs' | 'codedeploy' | 'ecs-rollout';
  /** Only `completed` means that the old version is back. */
  status: 'completed' | 'started' | 'partial' | 'failed' | 'impossible' | 'skipped';
  detail: string;
  /** Set when a revision had to be deployed to get back. */
  taskDefinitionArn?: string;
  skipped?: 'taken-over' | 'nothing-differs';
}

export interface Span {
  label: string;
  stage?: Stage;
  rollback?: boolean;
  startMs: number;
  endMs: number;
}

export interface ImageReport extends RunningImage {
  previousImage?: string;
  previousDigest?: string;
  /** Absent when the earlier digest is unknown. */
  changed?: boolean;
}

export interface VersionReport {
  taskDefinitionArn: string;
  images: RunningImage[];
  state: 'live' | 'deploying' | 'earlier' | 'failed' | 'rolled-back' | 'never-completed' | 'never-ran';
  deploymentId: string;
  deployedAt: string;
  ageMs?: number;
  /** Names its release, over the services that were asked for. */
  releaseId?: string;
  /** By tag, without pins. */
  application: ApplicationImage[];
  restarts: number;
  /** Whether "operation: rollback" for this service alone returns to it. */
  rollbackTarget: boolean;
}

export interface StatusReport {
  /** ACTIVE, or what a deleted service is. */
  state: string;
  deployment?: { id: string; taskDefinitionArn: string; stage: string; progress: string };
  /** Recent failures of the deployment in progress, or of the live one. */
  failedTasks?: number;
  cause?: Cause;
  /** Newest first. */
  versions: VersionReport[];
  /** The release that a rollback would undo, if that changed this service and is not in doubt. */
  lastRelease?: { what: string; releaseId: string };
  /** Why the list of versions is short. */
  incomplete?: string;
}

export interface ServiceReport {
  service: string;
  outcome: Outcome;
  changed: boolean;
  changes: Change[];
  taskDefinitionArn?: string;
  previousTaskDefinitionArn?: string;
  deploymentId?: string;
  /** Set where "release-id" must not name that deployment. */
  outsideRelease?: boolean;
  /** The deployment of the old version, where "rollback-on" made one. */
  rollbackDeploymentId?: string;
  codeDeployDeploymentId?: string;
  /** Absent when the service was not waited for. */
  tasks?: { running: number; desired: number };
  images: ImageReport[];
  /** The name by tag of each image that a pin names by digest. */
  unpinned?: Map<string, string>;
  /** Whether the run is "operation: rollback", so that its images are earlier ones. */
  goesBack?: boolean;
  /** The containers that are not the application's. */
  sidecars?: string[];
  /** What the application runs now, as the "image" input takes it. */
  image?: string;
  status?: StatusReport;
  /** Why the run left the service alone. */
  explanation?: string;
  /** The operations that make sense for its deployment now. */
  nextOperations: Operation[];
  seconds: number;
  runningNow: string;
  /** How to return to the earlier version, when nothing has. */
  wayBack?: string;
  pause?: Pause;
  cause?: Cause;
  rollback?: Rollback;
  consoleUrl: string;
  events: string[];
  timeline: Span[];
}

export interface TaskReport {
  outcome: Outcome;
  taskArn?: string;
  container: string;
  exitCode?: number;
  seconds: number;
  runningNow?: string;
  cause?: Cause;
  consoleUrl?: string;
  /** What its container ran. */
  image?: RunningImage;
  logUrl?: string;
  /** The last lines. The step's log has them all. */
  log: string[];
}

export interface Note {
  level: 'info' | 'warning';
  text: string;
}

/** The only source of the closing log, the summary, the outputs and the exit status. */
export interface Report {
  outcome: Outcome;
  operation?: Operation;
  region?: string;
  cluster?: string;
  plan?: Plan;
  /** What stopped the run before any service was touched. */
  problems: string[];
  notes: Note[];
  taskDefinitionArn?: string;
  registered: string[];
  changed: boolean;
  seconds: number;
  services: ServiceReport[];
  task?: TaskReport;
  schedules: ScheduleReport[];
  /** Each "verify-url" that passed. */
  verified?: string[];
  /** Where the time of a slow release went. */
  slowPhases?: string[];
  timeline: Span[];
}

/** The report of a run that stopped before it had a plan. */
export function emptyReport(outcome: Outcome, problems: string[]): Report {
  return {
    outcome,
    problems,
    notes: [],
    registered: [],
    changed: false,
    seconds: 0,
    services: [],
    schedules: [],
    timeline: [],
  };
}
