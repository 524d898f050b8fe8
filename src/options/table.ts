import type * as ecs from '@aws-sdk/client-ecs';
import type { Fields } from '../common/fields.js';
import { normalizeKey } from '../documents/tree.js';
import { parseReleaseId, type ReleaseId } from '../model/release-id.js';
import { CHECK_NAMES, OPERATIONS, ROLLBACK_TRIGGERS, WAIT_GOALS } from '../model/request.js';
import { command } from './command.js';
import {
  boolean,
  images,
  listOf,
  matching,
  oneOf,
  pairs,
  path,
  perService,
  positiveNumber,
  positiveWholeNumber,
  refuse,
  runtimePlatform,
  secretPairs,
  structure,
  text,
  variableNames,
  webAddress,
  wholeNumber,
  type Kind,
} from './values.js';

export interface Option<T = unknown> {
  kind: Kind<T>;
  about: string;
  default?: string;
  /** Spelled and meant as in aws-actions/amazon-ecs-deploy-task-definition. */
  aws?: true;
  /** The default in action.yml alone. It means "left out", so that an empty value means "written, and came out empty". */
  whenAbsent?: string;
}

function option<T>(kind: Kind<T>, about: string): Option<T>;
function option<T>(kind: Kind<T>, about: string, fallback: string): Option<T> & { default: string };
function option<T>(kind: Kind<T>, about: string, fallback?: string): Option<T> {
  return { kind, about, default: fallback };
}

const aws = <T extends Option>(declared: T): T => ({ ...declared, aws: true });

const unlessEmpty = <T extends Option>(declared: T, whenAbsent = 'unchanged'): T => ({
  ...declared,
  whenAbsent,
});

const serviceName = matching(
  'name',
  /^(arn:[\w:/-]+\/[\w-]{1,255}|[\w*-]{1,255})$/,
  'a name, a pattern or an ARN. Separate names with commas',
);
const name = matching(
  'name',
  /^(arn:[\w:/-]+\/)?[\w-]{1,255}$/,
  'a name or an ARN. Separate names with commas',
);
const word = matching('text', /^[\w-]+$/, 'one word. Separate entries with commas');
const codeDeployName = matching('text', /^[\w+=,.@-]{1,100}$/, 'a name that CodeDeploy takes');
const imageTag = matching(
  'tag',
  /^\w[\w.-]{0,127}$/,
  'a tag, which is up to 128 letters, digits, "_", "." and "-". A whole URI or a digest goes in "image"',
);
const releaseId: Kind<ReleaseId> = {
  label: 'text',
  read: (value) =>
    parseReleaseId(value.trim()) ?? refuse(value.trim(), 'the "release-id" output of an earlier step'),
};
const capacity = structure<ecs.CapacityProviderStrategyItem[]>('capacityProviderStrategy');

/** Every option, once. action.yml, the flags, --help and docs/reference.md are made from this. */
// prettier-ignore
export const GROUPS = {
  Where: {
    operation: option(oneOf(OPERATIONS), 'deploy; status shows what runs and the last versions; wait follows the newest deployment; continue answers a pause; rollback undoes the last release; run-task runs the one-off task alone.', 'deploy'),
    cluster: aws(option(name, 'Name or ARN of the cluster.', 'default')),
    service: aws(option(listOf(serviceName), 'Names or ARNs of the services. A name may hold *. Without any, the run only registers a revision or only runs the one-off task.')),
    'per-service': option(perService, "A YAML map from a service's name to its own inputs. A value replaces the shared one, and pairs merge by name."),
    'max-parallel': option(positiveWholeNumber, 'How many services roll out at once, in the order given. After a failure no further one starts. Default: all.'),
    'release-id': option(releaseId, 'For wait, continue and rollback: the output of an earlier step, to act on exactly its deployments. With service, only on those of the named services.'),
    'aws-region': option(matching('region', /^[a-z]+(-[a-z]+)+-\d+$/, 'a region such as eu-west-1'), 'The region. Default: that of an ARN given as cluster or service, else from the environment.'),
    'container-logs': option(boolean, "Print containers' log lines, with passwords and keys hidden. Default: true, except in a public repository."),
  },
  'Which task definition': {
    'task-definition': aws(unlessEmpty(option(path, 'A JSON or YAML file, relative to the workspace. An ARN here means the same as revision.'))),
    revision: option(matching('revision', /^(arn:[\w:-]+\/)?[\w-]{1,255}(:\d+)?$/, 'running, latest, previous, a number, a family, family:number or an ARN'), 'running (the default), latest, previous, a number, a family, family:number or an ARN. With rollback: the revision to return to.'),
  },
  'Changes to the task definition': {
    image: unlessEmpty(option(images, 'An image URI, or container=URI pairs. A bare URI goes to container-name, else to the only container, else to those on its repository. running keeps the builds that serve now.')),
    'image-tag': unlessEmpty(option(imageTag, 'A new tag on the repository that each service already has: for container-name, else for the application. With rollback: the tag to return to.')),
    'container-name': option(listOf(word), 'The containers that image, image-tag, the variables and the one-off command apply to. The run asks for it where the images do not settle that.'),
    'environment-variables': option(pairs, 'NAME=value pairs, merged into the environment by name.'),
    secrets: option(secretPairs, 'NAME=valueFrom pairs, merged into the secrets by name.'),
    'remove-variables': option(variableNames, 'Names to drop from the environment and the secrets.'),
    'runtime-platform': option(runtimePlatform, 'OS/ARCH, such as linux/arm64 or WINDOWS_SERVER_2022_CORE/X86_64.'),
    'task-definition-overrides': option(structure<Fields>('taskDefinition'), 'A structure laid over the definition. Named lists merge by name, and null removes.'),
    placeholders: option(pairs, 'NAME=value pairs that fill ${NAME}, $NAME, <NAME> and {{NAME}} in the task definition file and the AppSpec.'),
    'keep-null-value-keys': aws(option(listOf(text), 'Accepted and not needed: empty values that mean something are always kept.')),
  },
  'Changes to the service': {
    'force-new-deployment': aws(option(boolean, 'Start a deployment on every run, whether or not anything changed.', 'true')),
    'desired-count': aws(option(wholeNumber, 'The number of tasks to run.')),
    'platform-version': option(matching('version', /^(\d+\.\d+\.\d+|LATEST)$/i, 'LATEST or a version such as 1.4.0'), 'The Fargate platform version.'),
    'placement-strategy': option(structure<ecs.PlacementStrategy[]>('placementStrategy'), 'A structure, or one shorthand a line (type=spread,field=instanceId). Order is kept, and [] clears.'),
    'placement-constraints': option(structure<ecs.PlacementConstraint[]>('placementConstraints'), 'A structure, or one shorthand a line (type=distinctInstance). [] clears.'),
    'capacity-provider-strategy': option(capacity, 'A structure, or one shorthand a line (capacityProvider=FARGATE_SPOT,weight=1). A change forces a deployment.'),
    'service-overrides': option(structure<Fields>('service'), 'Any other UpdateService fields. A nested block is merged over the live one.'),
    'enable-ecs-managed-tags': aws(option(boolean, 'Whether ECS tags new tasks with their cluster and service. Applies to the one-off task too.')),
    'propagate-tags': aws(option(oneOf(['SERVICE', 'TASK_DEFINITION', 'NONE']), 'Where new tasks take their tags from.')),
    'service-managed-ebs-volume-name': aws(option(word, 'The volume of the task definition that service-managed-ebs-volume configures.')),
    'service-managed-ebs-volume': aws(option(structure<ecs.ServiceManagedEBSVolumeConfiguration>('serviceVolume'), 'The managedEBSVolume settings of the service.')),
  },
  'Waiting and rolling back': {
    'wait-for-service-stability': aws(option(boolean, 'Wait for the deployment that this run started.', 'true')),
    'wait-until': option(oneOf(WAIT_GOALS), 'serving returns once the new tasks are healthy and have the traffic. paused waits like completed, but also returns at a pause hook or when CodeDeploy is Ready.', 'completed'),
    'wait-for-minutes': aws(option(positiveNumber, 'How long to wait, for the one-off task and for the rollout each. Configured bake and traffic-shift times are added.', '30')),
    'wait-max-delay-seconds': aws(option(positiveNumber, 'Upper bound on the time between polls, which is 1 to 2.3 s and grows to 10 s under throttling.')),
    'max-retries': aws(option(wholeNumber, 'Attempts per AWS call. By default, an outage is waited out for two minutes, and throttling until the deadline.')),
    'max-failed-tasks': option(wholeNumber, "Give up once this many of the new tasks have failed in a row; 0 never does. Default: the circuit breaker's threshold, or ECS's default for the service's size."),
    'verify-url': unlessEmpty(option(webAddress, 'An address that must answer 2xx three times in a row once the new version has the traffic. If not, the release has failed.'), 'none'),
    // In brackets, since a page may well have to say "none".
    'verify-text': unlessEmpty(option(text, 'Text that the answer of verify-url must hold, such as the commit.'), '(none)'),
    'verify-minutes': option(positiveNumber, 'How long to keep trying verify-url.', '2'),
    'rollback-on': option(listOf(oneOf([...ROLLBACK_TRIGGERS, 'none'])), 'Any of failure, timeout and cancel. The whole release is rolled back, and the step still fails.'),
  },
  'Reviewing a plan': {
    'dry-run': option(boolean, 'Check everything, show the plan and write nothing.', 'false'),
    'expect-plan': unlessEmpty(option(matching('text', /^[0-9a-f]{20}(-[0-9a-f]{12})?$/, 'the "plan-id" output of an earlier run'), "A plan-id. If this run's differs, the run shows its own plan and is refused."), 'none'),
    'skip-checks': option(listOf(oneOf(CHECK_NAMES)), `Checks to leave out: ${CHECK_NAMES.join(', ')}.`),
  },
  'Scheduled tasks': {
    schedules: option(listOf(matching('name', /^([\w.*-]{1,64}\/)?[\w.*-]{1,64}$/, 'the name of a rule or a schedule, GROUP/NAME, or a pattern with *')), 'Names or * patterns of EventBridge rules and Scheduler schedules (GROUP/NAME narrows it to a group). Those that run a family of this release in this cluster move to its revision once the services are live.'),
  },
  'One-off task': {
    'run-task-command': unlessEmpty(option(command, 'A command to run on the new revision before any service changes, quoted as in a shell or as a JSON list. Implies run-task.'), 'none'),
    'run-task': aws(option(boolean, 'Run a one-off task before any service changes.')),
    'run-task-container': option(word, 'The container that runs the command and is judged. It does not narrow image.'),
    'run-task-definition': option(path, 'A file or a revision for the task alone. image applies to its containers on that repository.'),
    'run-task-overrides': option(structure<ecs.TaskOverride>('taskOverrides'), "The other fields of RunTask's overrides, such as taskRoleArn, cpu and memory. Nothing of it is registered."),
    'wait-for-task-stopped': aws(option(boolean, 'Wait for the task, show its log, and stop the release if it fails.', 'true')),
    'run-task-container-overrides': aws(option(structure<ecs.ContainerOverride[]>('containerOverrides'), 'A list of container overrides.')),
    'run-task-subnets': aws(option(listOf(word), 'Subnets. Default: those of the first service.')),
    'run-task-security-groups': aws(option(listOf(word), 'Security groups. Default: those of the first service.')),
    'run-task-assign-public-IP': aws(option(oneOf(['ENABLED', 'DISABLED']), 'Whether the task gets a public address. Default: as the first service.')),
    'run-task-launch-type': aws(option(oneOf(['FARGATE', 'EC2', 'EXTERNAL', 'MANAGED_INSTANCES']), 'Default: as the first service, or FARGATE without one.')),
    'run-task-capacity-provider-strategy': aws(option(capacity, 'A list of capacity providers. Takes the place of the launch type, and [] means the default of the cluster.')),
    'run-task-started-by': aws(option(matching('text', /^[\w/-]{1,128}$/, 'up to 128 letters, digits, "-", "_" and "/"'), 'The startedBy label of the task.', 'GitHub-Actions')),
    'run-task-tags': aws(option(structure<ecs.Tag[]>('tags'), 'A list of tags, each with key and value.')),
    'run-task-managed-ebs-volume-name': aws(option(word, 'The volume of the task definition that run-task-managed-ebs-volume configures.')),
    'run-task-managed-ebs-volume': aws(option(structure<ecs.TaskManagedEBSVolumeConfiguration>('taskVolume'), 'The managedEBSVolume settings of the task.')),
  },
  CodeDeploy: {
    'codedeploy-appspec': aws(option(path, 'The AppSpec file. Default: appspec.yaml if it exists, else one made from the service.')),
    'codedeploy-application': aws(option(codeDeployName, 'Default: AppECS-{cluster}-{service}.')),
    'codedeploy-deployment-group': aws(option(codeDeployName, 'Default: DgpECS-{cluster}-{service}.')),
    'codedeploy-deployment-description': aws(option(text, 'A description of the deployment, cut to 512 characters.')),
    'codedeploy-deployment-config': aws(option(codeDeployName, "A deployment configuration to use in place of the group's.")),
  },
  GitHub: {
    'github-environment': option(text, 'Record the rollout as a GitHub Deployment to this environment. Needs the deployments: write permission.'),
    'environment-url': option(matching('url', /^https?:\/\/\S+$/, 'an http or https address'), 'The address that the GitHub Deployment links to.'),
    'pull-request-comment': option(boolean, 'Put the plan or the outcome on the pull request, in one comment that later runs edit. Needs the pull-requests: write permission.', 'false'),
    'github-token': option(text, 'The token for the GitHub Deployment and the comment.', '${{ github.token }}'),
    'job-summary': option(boolean, 'Write the job summary.', 'true'),
  },
};

type Groups = typeof GROUPS;
type Merged<U> = (U extends unknown ? (group: U) => void : never) extends (all: infer I) => void ? I : never;
type Options = Merged<Groups[keyof Groups]>;

export type OptionName = keyof Options;

/** The value of each option. One with a default always has one. */
export type Inputs = {
  [Name in OptionName]: Options[Name] extends Option<infer T>
    ? Options[Name] extends { default: string }
      ? T
      : T | undefined
    : never;
};

export const OPTIONS = Object.assign({}, ...Object.values(GROUPS)) as Record<OptionName, Option>;
export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

export function namesIn(group: keyof Groups): OptionName[] {
  return Object.keys(GROUPS[group]) as OptionName[];
}

const BY_LETTERS = new Map(OPTION_NAMES.map((name) => [normalizeKey(name), name]));

/** "dry_run", "dryrun" and "Dry-Run" are "dry-run". */
export function optionNamed(spelling: string): OptionName | undefined {
  return BY_LETTERS.get(normalizeKey(spelling));
}
