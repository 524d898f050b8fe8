import type { LoadBalancer, RunTaskRequest, Service } from '@aws-sdk/client-ecs';
import { familyOf } from '../common/names.js';
import type { RestorePoint, Version } from './history.js';
import type { CheckName, Command, Definition, Operation, Settings, WaitSettings } from './request.js';
import type { SchedulePlan } from './schedules.js';

export interface Revision {
  arn: string;
  active: boolean;
  definition: Definition;
  registeredAt?: number;
}

export interface Change {
  kind: 'added' | 'removed' | 'changed';
  path: string;
  /** Both are absent where the value may be secret. */
  before?: string;
  after?: string;
}

/** The task definition that a service or the one-off task is to run. */
export interface DefinitionChoice {
  /** An ARN, or family[:number] where it could not be looked up. Absent until a new revision is registered. */
  revision?: string;
  /** Absent when the role may not read it. */
  definition?: Definition;
  inactive?: boolean;
  /** Nothing about the definition was asked for, so the service keeps whichever it has. */
  keepsRunning: boolean;
  /** The registered revision that it was made from. */
  basedOn?: Revision;
  /** The containers that the variables and the one-off command apply to. */
  editedContainers: string[];
  /** What "image" or "image-tag" came to, by container. */
  images?: Map<string, string>;
}

export interface RunningImage {
  container: string;
  image: string;
  digest: string;
}

/** How a rollback gets back to a version. */
export type Restore = (
  | { how: 'native' }
  /** `copy` is set when the old revision cannot be named as it is: it needs pinning, or is INACTIVE. `expired` images stay behind. */
  | { how: 'redeploy'; copy?: Definition; expired?: string[] }
  | { how: 'nothing' }
  | { how: 'impossible'; why: string }
) & {
  /** Set when an old image may not be the one that comes back: the containers, as far as they are known. */
  unknownDigests?: string[];
};

/** What the service's deployment controller adds to its plan. */
export interface ControllerPlan {
  /** Bake and traffic-shift time, added to the deadline. */
  extraWaitMs: number;
  /** The containers and ports that will get traffic, and where a user changes them. */
  loadBalancers: Pick<LoadBalancer, 'containerName' | 'containerPort'>[];
  loadBalancerSource: string;
  /** Such as "CodeDeploy group web". */
  through?: string;
  /** Whether a deployment stops for someone to continue it. */
  pauses: boolean;
  /** A line for the plan. */
  remark?: string;
  /** What else the deployment is made from, for the plan's id. */
  inputs?: object;
}

/** What every plan says of a service: how it is, and what the run would change. */
interface ServiceChanges extends ControllerPlan {
  name: string;
  /** As it was read for the plan. */
  service: Service;
  /** The version that it has. */
  before?: Version;
  /** The definition that it is set to run. */
  running?: Definition;
  target: DefinitionChoice;
  /** Absent when the two definitions could not both be read. */
  definitionChanges?: Change[];
  settings: Settings;
  settingChanges: Change[];
  changed: boolean;
  startsDeployment: boolean;
  wait: WaitSettings;
  /** Where a rollback leads. Absent when no earlier version has served. */
  restoreTo?: RestorePoint;
  /** What a service at a count of 0 is set to run, if no task has run it. */
  neverRan?: RestorePoint;
  /** Whether "rollback-on" applies to it. */
  mayRollBack: boolean;
  /** Why, for any action but `deploy`. */
  explanation?: string;
  /** For a run that goes back: what to do if that version fails too. */
  furtherBack?: string;
}

export interface DeployPlan extends ServiceChanges {
  action: 'deploy';
  force: boolean;
  /** Whether the run asks for a desired count, even the one that the service has. */
  namesCount: boolean;
}

/** Waits for a deployment that the run did not start. `continue` answers its pause first. */
export interface FollowPlan extends ServiceChanges {
  action: 'follow' | 'continue';
  /** The service settings that its deployment has. */
  deployedSettings?: Settings;
  /** Its deployment is no part of the newest release, so its failure is not that release's. */
  ofEarlierRelease?: boolean;
}

export interface RestorePlan extends ServiceChanges {
  action: 'rollback';
  restoreTo: RestorePoint;
  restore: Restore;
  /** What it undoes, such as "v3 (web:3, deployed 1 minute ago)". Absent if the version stays the same. */
  undoes?: string;
  /** Whether it stops a change of settings, which no deployment of the same version can undo. */
  stopsSettings: boolean;
}

export interface StayPlan extends ServiceChanges {
  action: 'stay';
  /** Set when someone has deployed another version since "release-id". */
  supersededBy?: string;
}

export type ServicePlan = DeployPlan | FollowPlan | RestorePlan | StayPlan;

export type StartingPoint = Pick<ServicePlan, 'before' | 'restoreTo' | 'neverRan'>;

export interface TaskPlan {
  target: DefinitionChoice;
  /** Whether the target is the task's alone, and not the first service's. */
  ownTarget: boolean;
  container: string;
  command?: Command;
  request: Omit<RunTaskRequest, 'taskDefinition'>;
  wait: Pick<WaitSettings, 'enabled' | 'timeoutMs'>;
}

export interface CheckResult {
  name: CheckName;
  status: 'passed' | 'failed' | 'warned' | 'skipped';
  service?: string;
  message?: string;
}

/** Undefined where a check does not apply. */
export type CheckOutcome = Pick<CheckResult, 'status' | 'message'> | undefined;

export const PASSED: CheckOutcome = { status: 'passed' };
export const failed = (message: string): CheckOutcome => ({ status: 'failed', message });
export const warned = (message: string): CheckOutcome => ({ status: 'warned', message });

export interface Plan<S extends ServicePlan = ServicePlan> {
  operation: Operation;
  region: string;
  cluster: string;
  /** Whether what goes live is the commit that the workflow runs on, and not an earlier one. */
  deploysHead: boolean;
  services: S[];
  /** One for each service, or the only one of a deploy without services. Then the one-off task's own. */
  targets: DefinitionChoice[];
  task?: TaskPlan;
  checks: CheckResult[];
  schedules: SchedulePlan[];
  /** The digest that each image's tag points to, where that could be read. */
  digests: Map<string, string>;
  /** What "expect-plan" is compared with. */
  id: string;
}

export function isOfEarlierRelease(plan: ServicePlan): boolean {
  return 'ofEarlierRelease' in plan && plan.ofEarlierRelease === true;
}

export function familyOfTarget({ definition, revision }: DefinitionChoice): string {
  return definition?.family ?? familyOf(revision);
}
