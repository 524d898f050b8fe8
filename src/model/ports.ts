import type {
  CreateDeploymentInput,
  DeploymentGroupInfo,
  DeploymentInfo,
  ECSTarget,
  RevisionLocation,
  TrafficRoutingConfig,
} from '@aws-sdk/client-codedeploy';
import type {
  RunTaskRequest,
  RunTaskResponse,
  Service,
  ServiceDeployment,
  ServiceDeploymentBrief,
  ServiceRevision,
  Task,
  UpdateServiceRequest,
} from '@aws-sdk/client-ecs';
import type { Target as RuleTarget } from '@aws-sdk/client-eventbridge';
import type { GetScheduleOutput, ScheduleSummary, UpdateScheduleInput } from '@aws-sdk/client-scheduler';
import type { EcrImage } from '../common/names.js';
import type { AwsError } from './errors.js';
import type { Plan, Revision } from './plan.js';
import type { Note } from './report.js';
import type { Definition } from './request.js';
import type { LoadBalancerTarget } from './targets.js';
import type { Pause } from './verdict.js';

/** As many as ListTasks returns, and DescribeTasks takes. */
export const TASKS_PER_CALL = 100;

export interface Clock {
  now(): number;
  /** Rejects with Cancelled when the signal fires. */
  sleep(milliseconds: number, signal?: AbortSignal): Promise<void>;
  /** From 0 up to 1, for jitter. */
  random(): number;
}

export interface LogStream {
  region: string;
  group: string;
  stream: string;
}

export interface ImageManifest {
  digest?: string;
  /** Such as "linux/arm64". Absent for a single image, whose manifest does not say. */
  platforms?: string[];
  /** Why no task can pull it, when ECR says so in place of giving the image. */
  unpullable?: string;
}

/** Reads of one thing each. Those made at the same moment share a call where AWS has a batched one. */
export interface Reader {
  service(nameOrArn: string): Promise<Service | undefined>;
  serviceNames(): Promise<string[]>;
  clusterNames(): Promise<string[]>;
  revision(reference: string): Promise<Revision | undefined>;
  taskArns(service: string, desiredStatus: 'RUNNING' | 'STOPPED'): Promise<string[]>;
  /** Those that are meant to run, whoever started them. */
  taskArnsOfFamily(family: string): Promise<string[]>;
  /** Those that have stopped within the hour, of a family or of the whole cluster. It ends on the page that reaches `enough`. */
  stoppedTaskArns(family: string | undefined, enough?: number): Promise<string[]>;
  tasks(arns: string[]): Promise<Task[]>;
  /** Newest first. The last 20, or `enough` of them. */
  serviceDeployments(service: string, enough?: number): Promise<ServiceDeploymentBrief[]>;
  serviceDeployment(arn: string): Promise<ServiceDeployment | undefined>;
  serviceRevision(arn: string): Promise<ServiceRevision | undefined>;
  /** The EC2 instance behind a container instance. */
  instanceId(containerInstance: string): Promise<string | undefined>;
  /** Undefined when there is no such target group. */
  targetHealth(group: string): Promise<LoadBalancerTarget[] | undefined>;
  /** In seconds. */
  healthCheckInterval(group: string): Promise<number | undefined>;
  /** In seconds. */
  deregistrationDelay(group: string): Promise<number | undefined>;
  image(image: EcrImage): Promise<ImageManifest | undefined>;
  lastLogLines(stream: LogStream, count: number): Promise<string[]>;
  /** One page, oldest first. The stream is read to its end when `token` comes back unchanged. */
  logPage(stream: LogStream, token?: string): Promise<{ lines: string[]; token?: string }>;
  deploymentGroup(application: string, group: string): Promise<DeploymentGroupInfo>;
  trafficRouting(deploymentConfig: string): Promise<TrafficRoutingConfig | undefined>;
  codeDeployment(id: string): Promise<DeploymentInfo>;
  codeDeployments(application: string, group: string): Promise<DeploymentInfo[]>;
  appSpecOfRevision(application: string, revision: RevisionLocation): Promise<string | undefined>;
  codeDeployTarget(id: string, service: string): Promise<ECSTarget | undefined>;
  /** The rules of the default bus that have the cluster as a target. */
  ruleNames(clusterArn: string): Promise<string[]>;
  /** None when there is no such rule. */
  ruleTargets(rule: string): Promise<RuleTarget[]>;
  schedules(filter: { group?: string; prefix?: string }): Promise<ScheduleSummary[]>;
  schedule(group: string, name: string): Promise<GetScheduleOutput | undefined>;
}

/** Asked after a lost reply. The write is sent again only if it was not `found`, and there is no `doubt`. */
export type LookUp<T> = () => Promise<{ found?: T; doubt?: string }>;

type WriteState = 'sent' | 'landed' | 'rejected' | 'unknown';

/** Every write of a run, kept by the writer, so that even an interrupted run can say what it did. */
export interface Journal {
  writes: { state: WriteState }[];
  registered: { arn: string; definition: Definition }[];
  /** The latest reply to UpdateService, by service name. */
  updated: Map<string, Service>;
}

export interface Writer {
  register(definition: Definition, lookUp: LookUp<string>): Promise<string>;
  /** `retryIf` is asked before each retry, since waiting can make a write wrong. */
  updateService(
    update: UpdateServiceRequest,
    options?: { lookUp?: LookUp<Service>; retryIf?: () => Promise<boolean> },
  ): Promise<Service>;
  stopServiceDeployment(arn: string): Promise<void>;
  continueServiceDeployment(arn: string, hookId: string): Promise<void>;
  continueCodeDeployment(id: string, wait: 'READY_WAIT' | 'TERMINATION_WAIT'): Promise<void>;
  runTask(request: RunTaskRequest): Promise<RunTaskResponse>;
  createCodeDeployment(input: CreateDeploymentInput, lookUp: LookUp<string>): Promise<string>;
  stopCodeDeployment(id: string): Promise<void>;
  /** Both replace the whole of what they write. */
  putRuleTarget(rule: string, target: RuleTarget): Promise<void>;
  updateSchedule(schedule: UpdateScheduleInput, retryIf: () => Promise<boolean>): Promise<void>;
}

export interface RetryPolicy {
  /** Ends every wait, and lets no further request leave. */
  signal: AbortSignal;
  /** Abandons a request that has left. A write outlives `signal`, since its reply names what it started. */
  abandon?: AbortSignal;
  attempts?: number;
  timeoutMs?: number;
  /** Called while a call waits out throttling that has lasted. */
  onThrottled?: (action: string) => void;
  /** For reads that are only shown: an action that has failed for this long is given up, also for later calls. */
  giveUp?: { afterMs: number; onGivenUp: (error: AwsError) => void };
}

/** Something that happened to a service, or to the one-off task. */
export type Step =
  | { type: 'started'; what: string; url: string }
  | { type: 'status'; revision: string; label: string; status: string }
  | { type: 'heartbeat'; waitingFor: string }
  | { type: 'service-event'; message: string }
  | { type: 'task-stopped'; taskId: string; reason: string }
  | { type: 'log'; line: string }
  | { type: 'log-link'; url: string }
  | ({ type: 'paused'; releaseId: string; ofRollback: boolean } & Pause)
  | { type: 'milestone'; text: string };

export type Progress =
  | { type: 'plan'; plan: Plan }
  /** The checks have passed, and the first write comes next. */
  | { type: 'writing'; plan: Plan }
  | { type: 'note'; note: Note }
  | (Step & { subject: string; elapsedMs: number });

/** The answer to a GET, or why there was none. A `partial` body was cut at `maxBytes`. */
export type Page = { status: number; body: string; partial?: boolean; error?: undefined } | { error: string };

export interface PageOptions {
  signal: AbortSignal;
  maxBytes: number;
}

export type ReadPage = (url: URL, options: PageOptions) => Promise<Page>;

export interface Ports {
  readPage: ReadPage;
  region: string;
  reader(policy: RetryPolicy): Reader;
  clock: Clock;
  /** The same clock, set to AWS's time from the first reply on. A runner's own can be minutes off. */
  awsClock: Clock;
  cancel: AbortSignal;
  emit(progress: Progress): void;
  writer(policy: RetryPolicy, journal: Journal): Writer;
}

/** What is known of the workflow that the run is a step of. */
export interface Workflow {
  /** Whether its inputs come from a form that a person has filled in. */
  isManual: boolean;
  /** Whether anyone can read its log. */
  isPublic: boolean;
}

/** Undefined when there is no such file. A longer file comes back cut, one byte past `maxBytes`. */
export type ReadFile = (path: string, maxBytes: number) => Promise<Uint8Array | undefined>;
