import type { Deployment, Service, TaskSet } from '@aws-sdk/client-ecs';
import { blamesAlarm } from '../common/aws-text.js';
import { pickFields, withoutUndefined } from '../common/fields.js';
import { shortName } from '../common/names.js';
import type { Definition, Settings } from './request.js';

export function primaryOf(service: Service | undefined): Deployment | undefined {
  return service?.deployments?.find(({ status }) => status === 'PRIMARY');
}

export function primaryTaskSetOf(service: Service | undefined): TaskSet | undefined {
  return service?.taskSets?.find(({ status }) => status === 'PRIMARY');
}

/** The deployment or task set that the service is set to run. */
export function primaryGroupOf(service: Service): (Deployment & TaskSet) | undefined {
  return primaryTaskSetOf(service) ?? primaryOf(service);
}

export function controllerOf(service: Service): string {
  return service.deploymentController?.type ?? 'ECS';
}

export function isExpress({ resourceManagementType }: Service): boolean {
  return resourceManagementType === 'ECS';
}

/** The revision that the service is set to run. An Express Mode service names it only on its deployment. */
export function revisionOf(service: Service): string | undefined {
  return (
    primaryTaskSetOf(service)?.taskDefinition ?? service.taskDefinition ?? primaryOf(service)?.taskDefinition
  );
}

/** A service revision's ARN ends in the number of its deployment. */
export function serviceRevisionArn(
  { clusterArn = '', serviceName = '' }: Service,
  deploymentId: string,
): string {
  return `${clusterArn.replace(':cluster/', ':service-revision/')}/${serviceName}/${shortName(deploymentId)}`;
}

/** Deployments or task sets, whichever the service's controller reports. */
export function taskGroupsOf(service: Service): (Deployment | TaskSet)[] {
  return (controllerOf(service) === 'ECS' ? service.deployments : service.taskSets) ?? [];
}

export function desiredCountOf(group: Deployment & TaskSet): number {
  return group.desiredCount ?? group.computedDesiredCount ?? 0;
}

const ON_TASK_SET = ['networkConfiguration', 'platformVersion', 'capacityProviderStrategy'];

/** Under CodeDeploy these belong to the task set, and change only through the AppSpec. */
export function taskSetSettings(settings: Settings): Settings {
  return pickFields(settings, (key) => ON_TASK_SET.includes(key));
}

/** The service's settings as UpdateService names them. ECS reports some only on the deployment or task set. */
export function liveSettings(service: Service): Settings {
  const primary = primaryOf(service);
  const taskSet = primaryTaskSetOf(service) ?? {};
  return {
    ...service,
    ...withoutUndefined({
      serviceConnectConfiguration: primary?.serviceConnectConfiguration,
      volumeConfigurations: primary?.volumeConfigurations,
      vpcLatticeConfigurations: primary?.vpcLatticeConfigurations,
      ...taskSetSettings(taskSet),
    }),
  };
}

export function isOnFargate(service: Service, settings: Settings): boolean {
  const providers = settings.capacityProviderStrategy ?? service.capacityProviderStrategy ?? [];
  if (providers.length === 0) return service.launchType === 'FARGATE';
  return providers.some(({ capacityProvider = '' }) => /^FARGATE(_SPOT)?$/.test(capacityProvider));
}

/** Changes whenever a task starts or stops, or ECS logs an event. */
export function activityOf(service: Service | undefined): string {
  return [service?.runningCount, service?.pendingCount, service?.events?.[0]?.id].join();
}

export function usesVpcLattice({ deployments = [] }: Service): boolean {
  return deployments.some(({ vpcLatticeConfigurations }) => vpcLatticeConfigurations?.length);
}

export function hasTrafficChecks(service: Service): boolean {
  return Boolean(service.loadBalancers?.length) || usesVpcLattice(service);
}

/** ECS counts essential containers alone. */
export function hasContainerChecks(definition: Definition | undefined): boolean {
  return (definition?.containerDefinitions ?? []).some(
    ({ healthCheck, essential }) => healthCheck && essential !== false,
  );
}

/** ECS then stops an old task only after a new one has passed every check, the load balancer's included. */
export function scaleInProvesHealth(service: Service): boolean {
  return service.schedulingStrategy !== 'DAEMON' && taskBounds(service).floor >= (service.desiredCount ?? 0);
}

export function completesEarly({ deploymentConfiguration }: Settings): boolean {
  return deploymentConfiguration?.earlySuccessCriteria?.enable === true;
}

export function isRolling({ deploymentConfiguration }: Settings): boolean {
  return (deploymentConfiguration?.strategy ?? 'ROLLING') === 'ROLLING';
}

/** How few tasks may be healthy, and how many may exist, while a rolling deployment replaces them. */
export function taskBounds({ desiredCount = 0, deploymentConfiguration: configuration }: Settings) {
  return {
    floor: Math.ceil((desiredCount * (configuration?.minimumHealthyPercent ?? 100)) / 100),
    ceiling: Math.floor((desiredCount * (configuration?.maximumPercent ?? 200)) / 100),
  };
}

export function taskCounts({ runningCount = 0, pendingCount = 0 }: Deployment, desired = 0): string {
  return `${runningCount} of ${desired} running${pendingCount > 0 ? `, ${pendingCount} pending` : ''}`;
}

/** Whether the breaker or the alarm, whichever the reason names, is set to roll back and has a target. */
export function willRollBack(service: Service, reason = ''): boolean {
  const { alarms, deploymentCircuitBreaker: breaker } = service.deploymentConfiguration ?? {};
  const monitor = blamesAlarm(reason) ? alarms : breaker;
  const hasTarget = service.deployments?.some(
    ({ status, rolloutState }) => status !== 'PRIMARY' && rolloutState === 'COMPLETED',
  );
  return Boolean(monitor?.enable && monitor.rollback && hasTarget);
}
