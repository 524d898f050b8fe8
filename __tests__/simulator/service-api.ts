import { isDeepStrictEqual } from 'node:util';
import { ApiError, invalid, lastPart } from './errors.js';
import { page } from './paging.js';
import { beginDeployment } from './scheduler.js';
import { REVISION_FIELDS } from './service.js';

const ONLY_THROUGH_CODEDEPLOY = {
  taskDefinition: 'Unable to update task definition on',
  forceNewDeployment: 'Cannot force a new deployment on',
  networkConfiguration: 'Unable to update network parameters on',
  platformVersion: 'Unable to update platform version on',
  loadBalancers: 'Unable to update load balancers on',
};

export function serviceNamed(sim, reference) {
  const service = sim.services.get(lastPart(reference));
  if (!service) throw new ApiError('ServiceNotFoundException', 'Service not found.');
  return service;
}

export function listServices(sim, { maxResults = 10, nextToken: token }) {
  const arns = [...sim.services.values()].flatMap(({ arn, status }) => (status === 'ACTIVE' ? arn : []));
  const [serviceArns, nextToken] = page(sim, arns, maxResults, token);
  return { serviceArns, nextToken };
}

export function listClusters(sim, { maxResults = 100, nextToken: token }) {
  const [clusterArns, nextToken] = page(sim, [sim.arn(`cluster/${sim.cluster}`)], maxResults, token);
  return { clusterArns, nextToken };
}

export function describeServices(sim, { services }) {
  if (!services?.length) throw invalid(sim.unsure('Give at least one service.'));
  if (services.length > 10) throw invalid('service names can have at most 10 items.');
  if (new Set(services.map(lastPart)).size < services.length) {
    throw invalid('Malformed request with duplicate service names.');
  }
  if (services.some((name) => (/:service\/([^/]+)\//.exec(name)?.[1] ?? sim.cluster) !== sim.cluster)) {
    throw invalid('Service is not within the provided Cluster.');
  }
  const known = (reference) => sim.services.has(lastPart(reference));
  const view = (service) => {
    const { stale } = service;
    const isStale = sim.now < stale?.until && (!sim.questions.staleFlips || stale.reads++ % 2 === 1);
    return isStale ? stale.view : service.describe();
  };
  return {
    services: services.filter(known).map((reference) => view(serviceNamed(sim, reference))),
    failures: services
      .filter((name) => !known(name))
      .map((name) => ({ arn: sim.arn(`service/${name}`), reason: 'MISSING' })),
  };
}

/** `by` says whose deployment it is: "run" for the product's, anything else for a competitor's. */
export function updateService(sim, request, by = 'run') {
  const service = serviceNamed(sim, request.service);
  if (service.status !== 'ACTIVE') throw new ApiError('ServiceNotActiveException', 'Service was not ACTIVE.');
  const { fields } = service;
  const changes = Object.fromEntries(
    Object.entries(request).filter(([key]) => !['service', 'cluster', 'forceNewDeployment'].includes(key)),
  );
  if (changes.taskDefinition) {
    changes.taskDefinition = sim.taskDefinitions.usable(changes.taskDefinition).taskDefinitionArn;
  }
  // Merged one level deep, and no deeper.
  const after = {
    ...fields,
    ...changes,
    deploymentConfiguration: { ...service.configuration, ...changes.deploymentConfiguration },
  };
  const differs = (key) => key in changes && !isDeepStrictEqual(changes[key], fields[key] ?? []);
  validate(sim, service, request, after, differs);

  if (sim.questions.staleMs > 0) {
    service.stale = { view: service.describe(), until: sim.now + sim.questions.staleMs, reads: 0 };
  }
  service.fields = after;
  const deploying = REVISION_FIELDS.filter(
    (key) => key !== 'gatewayConnectors' || sim.questions.connectorsStartDeployment,
  );
  if (request.forceNewDeployment || deploying.some(differs)) beginDeployment(service, by);
  return { service: service.describe() };
}

function validate(sim, service, request, after, differs) {
  const controller = service.fields.deploymentController?.type ?? 'ECS';
  const forbidden = controller !== 'ECS' && Object.keys(ONLY_THROUGH_CODEDEPLOY).find((key) => request[key]);
  if (forbidden) {
    throw invalid(
      `${ONLY_THROUGH_CODEDEPLOY[forbidden]} services with a ${controller} deployment controller. Use AWS CodeDeploy to trigger a new deployment.`,
    );
  }
  if (service.express && (request.loadBalancers || request.deploymentConfiguration)) {
    throw invalid(sim.unsure('Express Mode manages this setting.'));
  }
  const capacityCounts =
    differs('capacityProviderStrategy') ||
    (request.capacityProviderStrategy && sim.questions.unchangedCapacityNeedsForce);
  if (capacityCounts && !request.forceNewDeployment) {
    throw invalid(
      'When making a change to a capacity provider strategy on a service, you must force a new deployment.',
    );
  }
  const providers = after.capacityProviderStrategy?.map(({ capacityProvider }) => capacityProvider) ?? [];
  const onFargate =
    providers.length > 0 ? providers[0].startsWith('FARGATE') : after.launchType === 'FARGATE';
  if (onFargate && after.placementStrategy?.length) {
    throw invalid('Placement strategies are not supported with FARGATE launch type');
  }
  if (onFargate && after.placementConstraints?.length) {
    throw invalid('Placement constraints are not supported with FARGATE launch type.');
  }
  if (after.placementStrategy?.length > 5) throw invalid('At most 5 placement strategies.');
  if (after.placementConstraints?.length > 10) throw invalid('At most 10 placement constraints.');
  const { subnets, securityGroups } = after.networkConfiguration?.awsvpcConfiguration ?? {};
  if (subnets?.length > 16 || securityGroups?.length > 5) {
    throw invalid('At most 16 subnets and 5 security groups.');
  }
  if (after.placementConstraints?.some((c) => c.type === 'distinctInstance' && 'expression' in c)) {
    throw invalid('distinctInstance takes no expression.');
  }
  if (after.schedulingStrategy === 'DAEMON' && 'desiredCount' in request) {
    throw invalid(
      sim.unsure('The daemon scheduling strategy does not support a desired count for services.'),
    );
  }
  const { minimumHealthyPercent, maximumPercent, strategy = 'ROLLING' } = after.deploymentConfiguration;
  if (minimumHealthyPercent > 100) throw invalid('minimumHealthyPercent must be at most 100');
  if (minimumHealthyPercent === 100 && maximumPercent === 100) {
    throw invalid(
      'Both maximumPercent and minimumHealthyPercent cannot be 100 as this will block deployments.',
    );
  }
  if (after.schedulingStrategy === 'DAEMON' && (maximumPercent > 100 || after.placementStrategy?.length)) {
    const what = maximumPercent > 100 ? 'values above 100 for maximumPercent' : 'placement strategies';
    throw invalid(sim.unsure(`The daemon scheduling strategy does not support ${what}.`));
  }
  if (after.availabilityZoneRebalancing === 'ENABLED' && maximumPercent <= 100) {
    throw invalid(
      "The service couldn't be updated because Availability Zone Rebalancing does not support maximumPercent <= 100 % as deployment configuration.",
    );
  }
  const { containerDefinitions, volumes, networkMode } = sim.taskDefinitions.find(
    after.taskDefinition,
  ).taskDefinition;
  if (request.networkConfiguration && networkMode !== 'awsvpc') {
    throw invalid('Network Configuration is not valid for the given networkMode of this task definition.');
  }
  if (!after.networkConfiguration && networkMode === 'awsvpc') {
    throw invalid("Network Configuration must be provided when networkMode 'awsvpc' is specified.");
  }
  for (const { containerName, advancedConfiguration } of after.loadBalancers ?? []) {
    if (!containerDefinitions.some(({ name }) => name === containerName)) {
      throw invalid(`The container ${containerName} does not exist in the task definition.`);
    }
    if (strategy !== 'ROLLING' && !advancedConfiguration) {
      throw invalid(
        'advancedConfiguration field is required for all loadBalancers when using a non-ROLLING deployment strategy',
      );
    }
  }
  if (
    after.volumeConfigurations?.some(
      ({ name }) => !volumes.some((v) => v.name === name && v.configuredAtLaunch),
    )
  ) {
    throw invalid(
      'Volume configuration provided but no matching configuredAtLaunch volume found in task definition',
    );
  }
}
