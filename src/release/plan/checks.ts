import type { Service } from '@aws-sdk/client-ecs';
import { revisionNumber, shortName } from '../../common/names.js';
import { count, quoted, series } from '../../common/words.js';
import {
  failed,
  PASSED,
  warned,
  type CheckOutcome,
  type CheckResult,
  type DefinitionChoice,
  type ServicePlan,
} from '../../model/plan.js';
import type { CheckName, Definition, Settings } from '../../model/request.js';
import { controllerOf, isRolling, revisionOf, taskBounds } from '../../model/service.js';
import type { PlannedService } from '../controllers/controller.js';
import { containerNames } from '../definition/edits.js';
import { settingsAfter } from '../definition/service-settings.js';
import { updateRefusals } from './update-refusals.js';

export const UNREADABLE: CheckOutcome = {
  status: 'skipped',
  message: 'the task definition could not be read',
};

export function named(outcomes: Partial<Record<CheckName, CheckOutcome>>, service?: string): CheckResult[] {
  return Object.entries<CheckOutcome>(outcomes).flatMap(([name, outcome]) =>
    outcome ? [{ name: name as CheckName, service, ...outcome }] : [],
  );
}

/** The checks of a service that need no further read. */
export function checkService(plan: PlannedService): CheckResult[] {
  const { planner } = plan.controller;
  const { service } = plan;
  const after = settingsAfter(service, plan.settings);
  // A service may go on running a deregistered revision. Only naming one is refused.
  const { revision } = plan.target;
  const namesRevision = revision && (revision !== revisionOf(service) || !planner.keepsRevision);
  const refusals = updateRefusals(plan);
  const isRefused = refusals.some(({ name }) => name === 'percentages');
  const checks = named(
    {
      revision: namesRevision && plan.startsDeployment ? checkActive(plan.target) : undefined,
      'load-balancer': plan.startsDeployment ? checkLoadBalancers(plan) : undefined,
      percentages: plan.startsDeployment && !isRefused ? checkPercentages(service, after) : undefined,
      'in-progress': planner.checkInProgress(plan),
    },
    plan.name,
  );
  return [...checks, ...refusals];
}

export function checkActive({
  revision,
  inactive,
  definition,
  keepsRunning,
}: DefinitionChoice): CheckOutcome {
  if (!definition) return UNREADABLE;
  if (!inactive) return PASSED;
  return failed(
    `${shortName(revision)} is INACTIVE, and ECS starts nothing new from a deregistered revision. ` +
      (keepsRunning
        ? 'Start from an ACTIVE one with "revision: latest", or make any edit, such as "image", which registers a new one.'
        : `"operation: rollback" with "revision: ${revisionNumber(revision ?? '')}" deploys a copy of it, and any edit, such as "image", registers one.`),
  );
}

function checkLoadBalancers({
  target: { definition },
  loadBalancers,
  loadBalancerSource,
}: ServicePlan): CheckOutcome {
  if (loadBalancers.length === 0) return undefined;
  if (!definition) return UNREADABLE;
  const fix = `or change ${loadBalancerSource}.`;
  for (const { containerName = '', containerPort = 0 } of loadBalancers) {
    const container = definition.containerDefinitions?.find(({ name }) => name === containerName);
    if (!container) {
      return failed(
        `the load balancer sends traffic to container "${containerName}", but the task definition has only ` +
          `${quoted(containerNames(definition))}. Keep the container's name, ${fix}`,
      );
    }
    const listens = container.portMappings?.some(({ containerPort: port, containerPortRange }) => {
      const [low = port, high = port] = containerPortRange?.split('-').map(Number) ?? [];
      return Number(low) <= containerPort && containerPort <= Number(high);
    });
    if (!listens) {
      return failed(
        `the load balancer sends traffic to port ${containerPort} of container "${containerName}", which does ` +
          `not map that port. Add it to portMappings, ${fix}`,
      );
    }
  }
  return PASSED;
}

function checkPercentages(service: Service, after: Settings): CheckOutcome {
  const { desiredCount = 0, deploymentConfiguration: configuration } = after;
  const rolling = controllerOf(service) === 'ECS' && isRolling(after);
  if (!rolling || service.schedulingStrategy === 'DAEMON' || desiredCount === 0 || !service.runningCount) {
    return undefined;
  }
  const { floor, ceiling } = taskBounds(after);
  if (floor < desiredCount || ceiling > desiredCount) return PASSED;
  return failed(
    `with ${count(desiredCount, 'task')}, minimumHealthyPercent ${configuration?.minimumHealthyPercent ?? 100} and ` +
      `maximumPercent ${configuration?.maximumPercent ?? 200}, ECS can neither stop a task nor start one, and the ` +
      'rollout would hang. Set "service-overrides: {deploymentConfiguration: {maximumPercent: 200}}".',
  );
}

/** The memory sizes in MiB that go with each number of CPU units. */
const FARGATE_SIZES: Record<string, number[]> = {
  256: [512, 1024, 2048],
  512: steps(1024, 4096, 1024),
  1024: steps(2048, 8192, 1024),
  2048: steps(4096, 16384, 1024),
  4096: steps(8192, 30720, 1024),
  8192: steps(16384, 61440, 4096),
  16384: steps(32768, 122880, 8192),
  32768: [61440, 122880, 249856],
};

function steps(least: number, most: number, step: number): number[] {
  return Array.from({ length: (most - least) / step + 1 }, (_, index) => least + index * step);
}

/** Only a warning: the table grows, and ECS decides when the revision is registered. */
export function checkFargateSize({
  requiresCompatibilities,
  cpu = 'unset',
  memory = 'unset',
}: Definition): CheckOutcome {
  if (!requiresCompatibilities?.includes('FARGATE')) return undefined;
  const sizes = FARGATE_SIZES[Number(cpu)];
  if (sizes?.includes(Number(memory))) return PASSED;
  const known = sizes
    ? `With that cpu, memory runs from ${sizes[0] ?? 0} to ${sizes.at(-1) ?? ''} in fixed steps`
    : `Known cpu values are ${series(Object.keys(FARGATE_SIZES))}`;
  return warned(
    `cpu ${cpu} with memory ${memory} is not a known Fargate size, and ECS may refuse it. ${known}.`,
  );
}

/** Such as "linux/arm64". Undefined on EC2 without runtimePlatform, where the instances decide. */
export function platformOf({ runtimePlatform }: Definition, onFargate: boolean): string | undefined {
  if (!onFargate && !runtimePlatform?.cpuArchitecture) return undefined;
  const os = runtimePlatform?.operatingSystemFamily?.startsWith('WINDOWS') ? 'windows' : 'linux';
  return `${os}/${runtimePlatform?.cpuArchitecture === 'ARM64' ? 'arm64' : 'amd64'}`;
}
