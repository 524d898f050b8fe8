import type { ContainerOverride, NetworkConfiguration } from '@aws-sdk/client-ecs';
import { Refusal } from '../../model/errors.js';
import { withoutUndefined } from '../../model/fields.js';
import type { ServicePlan, Target, TaskPlan } from '../../model/plan.js';
import type { Settings, TaskRequest, WaitSettings } from '../../model/request.js';
import { isOnFargate } from '../../model/service.js';
import { quoted } from '../../model/words.js';
import { containerNames } from '../changes/edits.js';
import { settingsAfter } from '../changes/service-settings.js';
import { isSidecar } from '../diagnosis/containers.js';

const LONGEST_OVERRIDES = 8192;

/** What is not given comes from the first service, as it will be after this run. */
export function planTask(
  task: TaskRequest,
  { timeoutMs }: WaitSettings,
  target: Target,
  first: ServicePlan | undefined,
): TaskPlan {
  const { command, given } = task;
  const settings: Settings = first ? settingsAfter(first.baseline.service, first.settings) : {};
  const container = chooseContainer(task, target);
  const containerOverrides = withCommand(given.overrides?.containerOverrides ?? [], container, command);
  if (JSON.stringify({ containerOverrides }).length > LONGEST_OVERRIDES) {
    throw new Refusal(
      `run-task-container-overrides: with the command, this is over the ${LONGEST_OVERRIDES} characters that ECS takes. Shorten it.`,
    );
  }
  const ownCapacity = given.launchType ?? given.capacityProviderStrategy;
  const onFargate = ownCapacity
    ? isOnFargate({ launchType: given.launchType }, given)
    : first && isOnFargate(first.baseline.service, settings);
  const inherited = settings.capacityProviderStrategy?.length
    ? { capacityProviderStrategy: settings.capacityProviderStrategy }
    : { launchType: first ? first.baseline.service.launchType : 'FARGATE' };
  const request = withoutUndefined({
    ...(ownCapacity ? {} : inherited),
    ...given,
    platformVersion: onFargate ? settings.platformVersion : undefined,
    networkConfiguration: networkOf(task, target, settings),
    overrides: containerOverrides.length > 0 ? { containerOverrides } : undefined,
  });
  return { target, container, command, request, wait: { enabled: task.wait, timeoutMs } };
}

/** The one container that runs the command, and whose exit code decides. */
function chooseContainer({ command, given, wait }: TaskRequest, { definition, picked }: Target): string {
  const overrides = given.overrides?.containerOverrides ?? [];
  const overridden = overrides.map(({ name }) => name ?? '');
  const all = definition ? containerNames(definition) : [];
  const unknown = definition ? overridden.filter((name) => !all.includes(name)) : [];
  if (unknown.length > 0) {
    throw new Refusal(
      `run-task-container-overrides: there is no container ${quoted(unknown, 'or')}. Choose from ${quoted(all)}.`,
    );
  }
  const withOwnCommand = overrides.filter((override) => override.command).map(({ name }) => name ?? '');
  const main = all.filter((name) => !isSidecar(name, definition));
  // Nothing is judged where nothing is waited for, so any container will do.
  const candidates = command
    ? [picked, main, overridden]
    : [withOwnCommand, picked, overridden, main, wait ? [] : all.slice(0, 1)];
  const [chosen] = candidates.find((names) => new Set(names).size === 1) ?? [];
  if (chosen) return chosen;
  const choices = definition
    ? `Choose one of ${quoted(all)}.`
    : 'The task definition could not be read (ecs:DescribeTaskDefinition).';
  throw new Refusal(`container-name: name the one container that does the one-off task's work. ${choices}`);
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
  { definition }: Target,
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
