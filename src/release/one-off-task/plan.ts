import type { ContainerOverride, NetworkConfiguration, RunTaskRequest, Service } from '@aws-sdk/client-ecs';
import { withoutUndefined } from '../../common/fields.js';
import { quoted } from '../../common/words.js';
import { Refusal } from '../../model/errors.js';
import type { DefinitionChoice, TaskPlan } from '../../model/plan.js';
import type { Settings, TaskRequest, WaitSettings } from '../../model/request.js';
import { isOnFargate } from '../../model/service.js';
import { isSidecar } from '../definition/containers.js';
import { containerNames } from '../definition/edits.js';
import { settingsAfter } from '../definition/service-settings.js';
import { commandAfterEntryPoint } from './entry-point.js';

const LONGEST_OVERRIDES = 8192;

/** The first service, which lends the task what is not given, with the settings that this run changes. */
export interface SourceService {
  service: Service;
  settings: Settings;
}

export function planTask(
  task: TaskRequest,
  { timeoutMs }: WaitSettings,
  target: DefinitionChoice,
  source: SourceService | undefined,
): TaskPlan {
  const { command, given } = task;
  const settings: Settings = source ? settingsAfter(source.service, source.settings) : {};
  const container = chooseContainer(task, target, source?.service);
  const containerOverrides = withCommand(
    given.overrides?.containerOverrides ?? [],
    container,
    command?.words,
  ).map((override) => {
    const input =
      command && override.name === container ? 'run-task-command' : 'run-task-container-overrides';
    const declared = target.definition?.containerDefinitions?.find(({ name }) => name === override.name);
    return override.command
      ? { ...override, command: commandAfterEntryPoint(input, override.command, declared) }
      : override;
  });
  const overrides = withoutUndefined({
    ...given.overrides,
    containerOverrides: containerOverrides.length > 0 ? containerOverrides : undefined,
  });
  if (JSON.stringify(overrides).length > LONGEST_OVERRIDES) {
    throw new Refusal(
      `run-task-container-overrides: with "run-task-command" and "run-task-overrides", this is over the ${LONGEST_OVERRIDES} characters that ECS takes. Shorten them.`,
    );
  }
  const ownCapacity = task.onClusterDefault || Boolean(given.launchType ?? given.capacityProviderStrategy);
  const onFargate = ownCapacity
    ? isOnFargate({ launchType: given.launchType }, given)
    : source && isOnFargate(source.service, settings);
  const request = withoutUndefined({
    ...(ownCapacity ? {} : inheritedCapacity(source?.service, settings)),
    volumeConfigurations: inheritedVolumes(target, settings),
    ...given,
    platformVersion: onFargate ? settings.platformVersion : undefined,
    networkConfiguration: networkOf(task, target, settings),
    overrides: Object.keys(overrides).length > 0 ? overrides : undefined,
  });
  return {
    target,
    ownTarget: task.own !== undefined,
    container,
    command,
    request,
    wait: { enabled: task.wait, timeoutMs },
  };
}

/** Never Fargate Spot, which can interrupt a migration half way. */
function inheritedCapacity(
  service: Service | undefined,
  { capacityProviderStrategy = [] }: Settings,
): Pick<RunTaskRequest, 'launchType' | 'capacityProviderStrategy'> {
  const onSpot = capacityProviderStrategy.some(({ capacityProvider }) => capacityProvider === 'FARGATE_SPOT');
  if (!service || onSpot) return { launchType: 'FARGATE' };
  return capacityProviderStrategy.length > 0
    ? { capacityProviderStrategy }
    : { launchType: service.launchType };
}

/** RunTask refuses a definition whose volume is configured at launch, unless it is given the settings. */
function inheritedVolumes(
  { definition }: DefinitionChoice,
  { volumeConfigurations = [] }: Settings,
): RunTaskRequest['volumeConfigurations'] {
  const volumes = volumeConfigurations
    .filter(
      ({ name }) =>
        !definition ||
        definition.volumes?.some((volume) => volume.name === name && volume.configuredAtLaunch),
    )
    .map(({ name, managedEBSVolume: volume }) => {
      // A task has no service to take tags from.
      const tagSpecifications = volume?.tagSpecifications?.map((tags) =>
        tags.propagateTags === 'SERVICE' ? { ...tags, propagateTags: undefined } : tags,
      );
      return { name, managedEBSVolume: volume && withoutUndefined({ ...volume, tagSpecifications }) };
    });
  return volumes.length > 0 ? volumes : undefined;
}

/** The one container that runs the command, and whose exit code decides. */
function chooseContainer(
  { command, container, given, wait }: TaskRequest,
  { definition, editedContainers }: DefinitionChoice,
  service: Service | undefined,
): string {
  const overrides = given.overrides?.containerOverrides ?? [];
  const overridden = overrides.map(({ name }) => name ?? '');
  const all = definition ? containerNames(definition) : [];
  const unknown = definition ? overridden.filter((name) => !all.includes(name)) : [];
  if (unknown.length > 0) {
    throw new Refusal(
      `run-task-container-overrides: there is no container ${quoted(unknown, 'or')}. Choose from ${quoted(all)}.`,
    );
  }
  if (container && definition && !all.includes(container)) {
    throw new Refusal(
      `run-task-container: there is no container "${container}". Choose from ${quoted(all)}.`,
    );
  }
  if (container) return container;
  const withOwnCommand = overrides.filter((override) => override.command).map(({ name }) => name ?? '');
  const main = all.filter((name) => !isSidecar(name, definition, service));
  // Nothing is judged where nothing is waited for, so any container will do.
  const candidates = command
    ? [editedContainers, main, overridden]
    : [withOwnCommand, editedContainers, overridden, main, wait ? [] : all.slice(0, 1)];
  const [chosen] = candidates.find((names) => new Set(names).size === 1) ?? [];
  if (chosen) return chosen;
  const choices = definition
    ? `Choose one of ${quoted(all)}.`
    : 'The task definition could not be read (ecs:DescribeTaskDefinition).';
  throw new Refusal(
    `run-task-container: name the one container that does the one-off task's work. ${choices}`,
  );
}

function withCommand(
  overrides: ContainerOverride[],
  name: string,
  command: string[] | undefined,
): ContainerOverride[] {
  if (!command) return overrides;
  const existing = overrides.find((override) => override.name === name);
  if (existing?.command) {
    throw new Refusal(
      `run-task-command: "run-task-container-overrides" also gives container "${name}" a command. Keep one.`,
    );
  }
  return [...overrides.filter((override) => override !== existing), { ...existing, name, command }];
}

function networkOf(
  { network }: TaskRequest,
  { definition }: DefinitionChoice,
  settings: Settings,
): NetworkConfiguration | undefined {
  const merged = { subnets: undefined, ...settings.networkConfiguration?.awsvpcConfiguration, ...network };
  if (definition && definition.networkMode !== 'awsvpc') {
    if (!network.subnets && !network.securityGroups) return undefined;
    throw new Refusal(
      'run-task-subnets: ECS takes subnets and security groups only for networkMode awsvpc. Leave them out.',
    );
  }
  if (merged.subnets?.length) return { awsvpcConfiguration: merged };
  if (!definition) return undefined;
  throw new Refusal(
    'run-task-subnets: a task with networkMode awsvpc needs subnets, and there is no service to take them from. List them.',
  );
}
