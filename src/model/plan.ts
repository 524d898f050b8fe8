import type { RunTaskRequest, Service } from '@aws-sdk/client-ecs';
import type { AppSpec, CheckName, Definition, Settings } from './request.js';

export interface Revision {
  arn: string;
  active: boolean;
  definition: Definition;
}

export interface Change {
  kind: 'added' | 'removed' | 'changed';
  path: string;
  /** Both are absent where the value may be secret. */
  before?: string;
  after?: string;
}

/** The task definition that a service or the one-off task is to run. */
export interface Target {
  /** An ARN, or family[:number] where it could not be looked up. Absent until a new revision is registered. */
  revision?: string;
  /** Absent when the role may not read it. */
  definition?: Definition;
  inactive?: boolean;
  /** Nothing about the definition was asked for, so the service keeps whichever it has. */
  kept: boolean;
  /** The containers that the variables and the one-off command apply to. */
  picked: string[];
}

export interface RunningImage {
  container: string;
  image: string;
  digest: string;
}

/** What ran before the first write: the place that a rollback returns to. */
export interface Baseline {
  service: Service;
  /** Absent when no deployment of the service has completed or has tasks. */
  revisionArn?: string;
  revision?: Revision;
  images: RunningImage[];
}

export interface CodeDeployPlan {
  applicationName: string;
  deploymentGroupName: string;
  appSpec: AppSpec;
  /** Whether the user's AppSpec says where tasks run, which suits one service only. */
  placesTasks: boolean;
  lastDeploymentId?: string;
}

export interface ServicePlan {
  name: string;
  baseline: Baseline;
  target: Target;
  /** Absent when the two definitions could not both be read. */
  definitionChanges?: Change[];
  settings: Settings;
  settingChanges: Change[];
  changed: boolean;
  force: boolean;
  startsDeployment: boolean;
  /** Bake and traffic-shift time, added to the deadline. */
  extraWaitMs: number;
  codeDeploy?: CodeDeployPlan;
}

export interface TaskPlan {
  target: Target;
  container: string;
  command?: string[];
  request: Omit<RunTaskRequest, 'taskDefinition'>;
}

export interface CheckResult {
  name: CheckName;
  status: 'passed' | 'failed' | 'warned' | 'skipped';
  service?: string;
  message?: string;
}

export interface Plan {
  region: string;
  services: ServicePlan[];
  /** One for each service, or the only one of a run without services. */
  targets: [Target, ...Target[]];
  task?: TaskPlan;
  checks: CheckResult[];
}
