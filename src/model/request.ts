import type {
  AwsVpcConfiguration,
  CapacityProviderStrategyItem,
  NetworkConfiguration,
  RegisterTaskDefinitionRequest,
  RunTaskRequest,
  RuntimePlatform,
  UpdateServiceRequest,
} from '@aws-sdk/client-ecs';
import { withoutUndefined, type Fields } from '../common/fields.js';

export type Definition = RegisterTaskDefinitionRequest;
export type Settings = Omit<
  UpdateServiceRequest,
  'service' | 'cluster' | 'taskDefinition' | 'forceNewDeployment'
>;

export const CHECK_NAMES = [
  'image',
  'architecture',
  'load-balancer',
  'placement',
  'percentages',
  'revision',
  'fargate-size',
  'in-progress',
  'placeholders',
  'unknown-keys',
  'mixed-services',
  'task-access',
  'settings',
] as const;
export type CheckName = (typeof CHECK_NAMES)[number];

export const OPERATIONS = ['deploy', 'status', 'wait', 'continue', 'rollback', 'run-task'] as const;
export type Operation = (typeof OPERATIONS)[number];

export const ROLLBACK_TRIGGERS = ['failure', 'timeout', 'cancel'] as const;
export type RollbackTrigger = (typeof ROLLBACK_TRIGGERS)[number];

export const WAIT_GOALS = ['completed', 'serving', 'paused'] as const;
type WaitGoal = (typeof WAIT_GOALS)[number];

/** A value in a user's file that still looks like a template. An input may yet replace it. */
export interface Unfilled {
  key: string;
  value: string;
  /** Whether ECS could not use the value as it stands. */
  fatal: boolean;
  message: string;
}

export interface DefinitionFile {
  path: string;
  fields: Fields;
  /** A bare list of containers, which needs a running revision under it. */
  containersOnly: boolean;
  unfilled: Unfilled[];
}

/** In the place of an image: the one that the service's running definition has. */
export const RUNNING_IMAGE = 'running';

export interface Edits {
  /** A URI that was given without a container's name. */
  image?: string;
  imagesByContainer: Map<string, string>;
  imageTag?: string;
  containerNames: string[];
  environment: Map<string, string>;
  secrets: Map<string, string>;
  removeVariables: string[];
  runtimePlatform?: RuntimePlatform;
  overrides?: Fields;
  /** In a release of several services, an override must not add a container to those that lack it. */
  existingContainersOnly?: boolean;
}

export const NO_EDITS: Edits = {
  imagesByContainer: new Map(),
  containerNames: [],
  environment: new Map(),
  secrets: new Map(),
  removeVariables: [],
};

/** The entries of "image", without their containers. */
export function imageEntries({ image, imagesByContainer }: Edits): string[] {
  return [...(image ? [image] : []), ...imagesByContainer.values()];
}

export function namesImage(edits: Edits): boolean {
  return imageEntries(edits).length > 0 || edits.imageTag !== undefined;
}

export function keepsRunningImage(edits: Edits): boolean {
  return imageEntries(edits).includes(RUNNING_IMAGE);
}

/** Whether an image depends on the one that the service runs. */
export function needsRunning(edits: Edits): boolean {
  return edits.imageTag !== undefined || keepsRunningImage(edits);
}

export function onlyImages({ image, imagesByContainer, imageTag }: Edits): Edits {
  return { ...NO_EDITS, image, imagesByContainer, imageTag };
}

export function hasEdits(edits: Edits): boolean {
  return (
    namesImage(edits) ||
    editsVariables(edits) ||
    edits.runtimePlatform !== undefined ||
    edits.overrides !== undefined
  );
}

export function editsVariables({ environment, secrets, removeVariables }: Edits): boolean {
  return environment.size + secrets.size + removeVariables.length > 0;
}

export interface Command {
  words: string[];
  /** As it was typed, since the runner masks a secret only where it finds it unchanged. */
  text: string;
}

export interface TaskRequest {
  command?: Command;
  container?: string;
  /** From "run-task-definition". */
  own?: Pick<ServiceInputs, 'file' | 'revision'>;
  /** Neither a launch type nor capacity providers are to be sent. */
  onClusterDefault: boolean;
  wait: boolean;
  network: Partial<AwsVpcConfiguration>;
  given: Omit<RunTaskRequest, 'taskDefinition'>;
}

export interface AppSpec {
  path?: string;
  properties: {
    loadBalancerInfo?: { containerName?: string; containerPort?: number };
    platformVersion?: string;
    networkConfiguration?: NetworkConfiguration;
    capacityProviderStrategy?: CapacityProviderStrategyItem[];
  };
  hooks?: Fields[];
  /** The file's own spelling of each key, by its lower-case form. */
  spellings?: Map<string, string>;
}

export interface CodeDeployRequest {
  application?: string;
  group?: string;
  description?: string;
  config?: string;
  /** The codedeploy-* inputs that were set. */
  inputsGiven: string[];
  /** A function, because a stray appspec.yaml must not matter to a service that does not use CodeDeploy. */
  appSpec: () => Promise<AppSpec | undefined>;
}

export interface Verification {
  url: URL;
  text?: string;
  timeoutMs: number;
}

export interface WaitSettings {
  enabled: boolean;
  until: WaitGoal;
  timeoutMs: number;
  maxFailedTasks?: number;
  verify?: Verification;
}

/** The inputs that describe what is to happen to one service. */
export interface ServiceInputs {
  file?: DefinitionFile;
  /** "running", "latest", "previous", a number, a family, family:number or an ARN. */
  revision: string;
  edits: Edits;
  /** As given: a nested block may be partial, and null removes. */
  settings: Fields;
  force: boolean;
  wait: WaitSettings;
  codeDeploy: CodeDeployRequest;
  /** The inputs that "per-service" gives for this service. */
  own: string[];
}

export interface RunRequest extends ServiceInputs {
  operation: Operation;
  region?: string;
  cluster: string;
  services: string[];
  /** From "release-id": the one deployment to act on for each service. */
  deploymentIds?: Map<string, string>;
  perService: Map<string, ServiceInputs>;
  maxParallel?: number;
  maxPollDelayMs?: number;
  maxAttempts?: number;
  rollbackOn: RollbackTrigger[];
  dryRun: boolean;
  skipChecks: CheckName[];
  task?: TaskRequest;
  /** Names or patterns of rules and schedules. A schedule's may start with GROUP/. */
  schedules: string[];
  expectedPlan?: string;
  /** Whether containers' log lines are printed. */
  containerLogs: boolean;
  /** What is odd about the inputs and files, and may yet be meant. */
  warnings: string[];
}

/** The request as it applies to one service. */
export function requestFor(request: RunRequest, service: string | undefined): RunRequest {
  return { ...request, ...request.perService.get(service ?? ''), perService: new Map() };
}

/** ECS refuses both an empty list of tags and the reserved "aws:" prefix. */
export function withOwnTags<T extends Pick<Definition, 'tags'>>(definition: T): T {
  const tags = definition.tags?.filter(({ key }) => !/^aws:/i.test(key ?? ''));
  return withoutUndefined({ ...definition, tags: tags?.length ? tags : undefined });
}

/** The parts of the ECS API that an input can hold. */
export type StructureName =
  | 'taskDefinition'
  | 'service'
  | 'placementStrategy'
  | 'placementConstraints'
  | 'capacityProviderStrategy'
  | 'serviceVolume'
  | 'taskVolume'
  | 'containerOverrides'
  | 'taskOverrides'
  | 'tags';
