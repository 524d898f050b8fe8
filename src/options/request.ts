import { groupBy, withoutUndefined, type Fields } from '../common/fields.js';
import { matchesPattern, regionOfArn, shortName } from '../common/names.js';
import { cut } from '../common/words.js';
import type { ReleaseId } from '../model/release-id.js';
import type {
  CodeDeployRequest,
  DefinitionFile,
  Edits,
  RunRequest,
  ServiceInputs,
  TaskRequest,
} from '../model/request.js';
import { clusterOfArn, runsTask, SETTING_INPUTS, type IsGiven } from './conflicts.js';
import { namesIn, type Inputs } from './table.js';

const LONGEST_DESCRIPTION = 512;

/** From inputs that are known to be valid, to what holds for the whole run. */
export function toRequest(
  inputs: Inputs,
  given: IsGiven,
  taskDefinition: TaskRequest['own'],
): Omit<RunRequest, keyof ServiceInputs | 'perService' | 'warnings' | 'containerLogs'> {
  // A service may be named twice, once by its ARN. The ARN is kept, since it also says which account.
  const services = [...groupBy(inputs.service ?? [], shortName).values()].map(
    (names) => names.find((name) => name.startsWith('arn:')) ?? names[0],
  );
  const maxDelay = inputs['wait-max-delay-seconds'];
  const retries = inputs['max-retries'];
  const release = inputs['release-id'];
  return {
    operation: inputs.operation,
    region:
      inputs['aws-region'] ?? release?.region ?? [inputs.cluster, ...services].map(regionOfArn).find(Boolean),
    cluster: given('cluster')
      ? inputs.cluster
      : (release?.cluster ?? services.map(clusterOfArn).find(Boolean) ?? inputs.cluster),
    services: release ? narrowed(release, services) : services,
    deploymentIds: release?.deployments,
    maxParallel: inputs['max-parallel'],
    maxPollDelayMs: maxDelay && maxDelay * 1000,
    maxAttempts: retries === undefined ? undefined : Math.max(retries, 1),
    rollbackOn: inputs['rollback-on']?.filter((trigger) => trigger !== 'none') ?? [],
    dryRun: inputs['dry-run'],
    schedules: inputs.schedules ?? [],
    expectedPlan: inputs['expect-plan'],
    skipChecks: inputs['skip-checks'] ?? [],
    task: runsTask(inputs, given) ? taskOf(inputs, taskDefinition) : undefined,
  };
}

/** Beside a release-id, "service" picks among the services of that release. */
export function narrowed({ deployments }: ReleaseId, services: string[] = []): string[] {
  const isNamed = (name: string) => services.some((pattern) => matchesPattern(shortName(pattern), name));
  return [...deployments.keys()].filter((name) => services.length === 0 || isNamed(name));
}

export function toServiceInputs(
  inputs: Inputs,
  given: IsGiven,
  file: DefinitionFile | undefined,
  appSpec: CodeDeployRequest['appSpec'],
): Omit<ServiceInputs, 'own'> {
  const revision = (file ? undefined : inputs['task-definition']) ?? inputs.revision ?? 'running';
  const description = inputs['codedeploy-deployment-description'];
  return {
    file,
    revision: /^(running|latest|previous)$/i.test(revision) ? revision.toLowerCase() : revision,
    edits: editsOf(inputs),
    settings: settingsOf(inputs),
    force: inputs['force-new-deployment'],
    wait: {
      enabled: inputs['wait-for-service-stability'],
      until: inputs['wait-until'],
      timeoutMs: inputs['wait-for-minutes'] * 60_000,
      maxFailedTasks: inputs['max-failed-tasks'],
      verify: inputs['verify-url'] && {
        url: inputs['verify-url'],
        text: inputs['verify-text'],
        timeoutMs: inputs['verify-minutes'] * 60_000,
      },
    },
    codeDeploy: {
      application: inputs['codedeploy-application'],
      group: inputs['codedeploy-deployment-group'],
      description: description && cut(description, LONGEST_DESCRIPTION),
      config: inputs['codedeploy-deployment-config'],
      inputsGiven: namesIn('CodeDeploy').filter(given),
      appSpec,
    },
  };
}

function editsOf(inputs: Inputs): Edits {
  return {
    image: inputs.image?.bare,
    imagesByContainer: inputs.image?.byContainer ?? new Map<string, string>(),
    imageTag: inputs['image-tag'],
    containerNames: inputs['container-name'] ?? [],
    environment: inputs['environment-variables'] ?? new Map<string, string>(),
    secrets: new Map([...(inputs.secrets ?? [])].map(([name, valueFrom]) => [name, valueFrom.trim()])),
    removeVariables: inputs['remove-variables'] ?? [],
    runtimePlatform: inputs['runtime-platform'],
    overrides: inputs['task-definition-overrides'],
  };
}

function settingsOf(inputs: Inputs): Fields {
  const named = withoutUndefined({
    ...Object.fromEntries(Object.entries(SETTING_INPUTS).map(([field, input]) => [field, inputs[input]])),
    platformVersion: inputs['platform-version']?.toUpperCase(),
    volumeConfigurations: volumes(
      inputs['service-managed-ebs-volume-name'],
      inputs['service-managed-ebs-volume'],
    ),
  });
  return { ...inputs['service-overrides'], ...named };
}

function volumes<T>(name: string | undefined, managedEBSVolume: T | undefined) {
  return name && managedEBSVolume ? [{ name, managedEBSVolume }] : undefined;
}

function taskOf(inputs: Inputs, own: TaskRequest['own']): TaskRequest {
  const unlessEmpty = <T>(list: T[] | undefined) => (list?.length ? list : undefined);
  const containerOverrides = unlessEmpty(inputs['run-task-container-overrides']);
  const capacityProviderStrategy = unlessEmpty(inputs['run-task-capacity-provider-strategy']);
  return {
    command: inputs['run-task-command'],
    container: inputs['run-task-container'],
    own,
    onClusterDefault:
      inputs['run-task-capacity-provider-strategy']?.length === 0 && !inputs['run-task-launch-type'],
    wait: inputs['wait-for-task-stopped'],
    network: withoutUndefined({
      subnets: inputs['run-task-subnets'],
      securityGroups: inputs['run-task-security-groups'],
      assignPublicIp: inputs['run-task-assign-public-IP'],
    }),
    given: withoutUndefined({
      startedBy: inputs['run-task-started-by'],
      overrides: { ...inputs['run-task-overrides'], containerOverrides },
      capacityProviderStrategy,
      launchType: capacityProviderStrategy ? undefined : inputs['run-task-launch-type'],
      tags: unlessEmpty(inputs['run-task-tags']),
      enableECSManagedTags: inputs['enable-ecs-managed-tags'],
      volumeConfigurations: volumes(
        inputs['run-task-managed-ebs-volume-name'],
        inputs['run-task-managed-ebs-volume'],
      ),
    }),
  };
}
