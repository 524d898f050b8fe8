import type { Service } from '@aws-sdk/client-ecs';
import type { CheckResult, ServicePlan } from '../../model/plan.js';
import type { CheckName, Definition, Settings } from '../../model/request.js';
import { controllerOf, isExpress, isOnFargate, isRolling } from '../../model/service.js';
import { containerNames } from '../definition/edits.js';
import { isEmpty, settingsAfter } from '../definition/service-settings.js';

/** What UpdateService is sure to refuse. ECS would say so only after the migration has run. */

interface Update {
  service: Service;
  /** What the run sends, and what the service has afterwards. */
  sent: Settings;
  after: Settings;
  /** Absent when it cannot be read. */
  definition?: Definition;
}

/** Each rule says why ECS would refuse an update, and gives the fix. */
type Rule = (update: Update) => string | false | undefined;

const override = (fields: string) => `"service-overrides: {${fields}}"`;
const RAISE_MAXIMUM = `Set ${override('deploymentConfiguration: {maximumPercent: 200}')}`;
const isDaemon = (service: Service) => service.schedulingStrategy === 'DAEMON';

const PERCENTAGES: Rule = ({ service, after }) => {
  const { minimumHealthyPercent: minimum = 100, maximumPercent: maximum = 200 } =
    after.deploymentConfiguration ?? {};
  if (minimum > 100) return `minimumHealthyPercent is ${minimum}, and ECS takes at most 100. Lower it.`;
  if (isDaemon(service)) {
    return (
      (after.deploymentConfiguration?.maximumPercent ?? 100) > 100 &&
      'a DAEMON service takes no maximumPercent above 100. Leave that out.'
    );
  }
  if (minimum === 100 && maximum === 100) {
    return `ECS refuses a minimumHealthyPercent and a maximumPercent that are both 100. ${RAISE_MAXIMUM}.`;
  }
  return (
    maximum <= 100 &&
    after.availabilityZoneRebalancing === 'ENABLED' &&
    `zone rebalancing is on, and needs a maximumPercent above 100. ${RAISE_MAXIMUM}, or ${override('availabilityZoneRebalancing: DISABLED')}.`
  );
};

const PLACEMENT: Rule = ({ service, sent, after, definition }) => {
  const { placementStrategy: strategy = [], placementConstraints = [] } = after;
  const constraints = placementConstraints.length + (definition?.placementConstraints?.length ?? 0);
  if (isOnFargate(service, sent) && strategy.length + constraints > 0) {
    return 'Fargate takes no placement settings. Leave out "placement-strategy", "placement-constraints" and the task definition\'s placementConstraints, or clear them with [].';
  }
  if (strategy.length > 5 || constraints > 10) {
    return "ECS takes at most 5 placement strategies, and 10 constraints with the task definition's. Remove some.";
  }
  if (isDaemon(service) && strategy.length > 0) {
    return 'a DAEMON service has one task on every instance. Leave out "placement-strategy".';
  }
  return (
    placementConstraints.some(
      ({ type, expression }) => type === 'distinctInstance' && expression !== undefined,
    ) && 'the constraint distinctInstance takes no expression. Remove it, or use memberOf.'
  );
};

const NETWORK: Rule = ({ sent, after, definition }) => {
  const { subnets = [], securityGroups = [] } = after.networkConfiguration?.awsvpcConfiguration ?? {};
  if (subnets.length > 16 || securityGroups.length > 5) {
    return 'ECS takes at most 16 subnets and 5 security groups. Remove some from networkConfiguration.';
  }
  if (definition?.networkMode === 'awsvpc') {
    return (
      subnets.length === 0 &&
      `networkMode awsvpc needs subnets. Set ${override('networkConfiguration: {awsvpcConfiguration: {subnets: [SUBNET]}}')}.`
    );
  }
  return (
    definition &&
    sent.networkConfiguration &&
    'ECS takes a networkConfiguration only for networkMode awsvpc. Leave it out, or change the mode.'
  );
};

const KIND_OF_SERVICE: Rule = ({ service, sent }) => {
  if (isDaemon(service) && 'desiredCount' in sent) {
    return 'a DAEMON service has one task on every instance. Leave out "desired-count".';
  }
  const managed =
    isExpress(service) &&
    Object.keys(sent).find((key) => /^(loadBalancers|deploymentConfiguration)$/.test(key));
  return managed && `Express Mode manages ${managed} itself. Leave that out of "service-overrides".`;
};

const STRATEGY: Rule = ({ service, after }) =>
  controllerOf(service) === 'ECS' &&
  !isExpress(service) &&
  !isRolling(after) &&
  after.loadBalancers?.some(({ advancedConfiguration }) => !advancedConfiguration) &&
  'a strategy other than ROLLING needs an advancedConfiguration on every load balancer. Add it under loadBalancers in "service-overrides".';

/** A setting that names a part of the task definition, with the override that clears it. */
function refersTo(
  what: string,
  wanted: (after: Settings) => (string | undefined)[] | undefined,
  present: (definition: Definition) => (string | undefined)[],
  cleared: string,
): Rule {
  return ({ after, definition }) => {
    const lacking = definition && wanted(after)?.find((name) => name && !present(definition).includes(name));
    return (
      lacking &&
      `${what} "${lacking}", which the task definition lacks. Keep it there, or set ${override(cleared)}.`
    );
  };
}

const portNames = ({ containerDefinitions = [] }: Definition) =>
  containerDefinitions.flatMap(({ portMappings = [] }) => portMappings.map(({ name }) => name));

const RULES: [CheckName, Rule][] = [
  ['percentages', PERCENTAGES],
  ['placement', PLACEMENT],
  ['settings', NETWORK],
  ['settings', KIND_OF_SERVICE],
  ['load-balancer', STRATEGY],
  [
    'load-balancer',
    refersTo(
      'Service Connect uses the port name',
      ({ serviceConnectConfiguration: connect }) =>
        connect?.enabled ? connect.services?.map(({ portName }) => portName) : [],
      portNames,
      'serviceConnectConfiguration: {services: []}',
    ),
  ],
  [
    'load-balancer',
    refersTo(
      'VPC Lattice uses the port name',
      (after) => after.vpcLatticeConfigurations?.map(({ portName }) => portName),
      portNames,
      'vpcLatticeConfigurations: []',
    ),
  ],
  [
    'load-balancer',
    refersTo(
      'service discovery uses the container',
      (after) => after.serviceRegistries?.map(({ containerName }) => containerName),
      containerNames,
      'serviceRegistries: []',
    ),
  ],
  [
    'revision',
    refersTo(
      'the service configures the EBS volume',
      (after) => after.volumeConfigurations?.map(({ name }) => name),
      ({ volumes = [] }) => volumes.map((volume) => (volume.configuredAtLaunch ? volume.name : undefined)),
      'volumeConfigurations: []',
    ),
  ],
];

export function updateRefusals({ name: service, ...plan }: ServicePlan): CheckResult[] {
  if (!plan.startsDeployment && isEmpty(plan.settings)) return [];
  const after = settingsAfter(plan.service, plan.settings);
  const update = { service: plan.service, sent: plan.settings, after, definition: plan.target.definition };
  return RULES.flatMap(([name, rule]) => {
    const message = rule(update);
    return message ? { name, service, status: 'failed' as const, message } : [];
  });
}
