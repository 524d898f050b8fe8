import { isFields, isList, own, withoutUndefined, type Fields } from '../../common/fields.js';
import { FIELD_NAMES } from '../../model/api-fields.js';
import type { Definition } from '../../model/request.js';

/** Lists whose order ECS acts on. */
export const ORDERED_LISTS: ReadonlySet<string> = new Set([
  'command',
  'entryPoint',
  'environmentFiles',
  'placementStrategy',
  'dnsServers',
  'dnsSearchDomains',
  'mountOptions',
]);

/**
 * Lists whose order means nothing, with the fields that identify an item. No fields: the item is its own
 * identity. A list in neither table is newer than this code, and is taken as ordered so that no edit is missed.
 */
export const UNORDERED_LISTS: Record<string, string[]> = {
  containerDefinitions: ['name'],
  environment: ['name'],
  secrets: ['name'],
  secretOptions: ['name'],
  properties: ['name'],
  volumes: ['name'],
  volumeConfigurations: ['name'],
  ulimits: ['name'],
  tags: ['key'],
  portMappings: ['containerPort', 'containerPortRange', 'protocol'],
  mountPoints: ['containerPath'],
  tmpfs: ['containerPath'],
  volumesFrom: ['sourceContainer'],
  dependsOn: ['containerName'],
  devices: ['hostPath'],
  extraHosts: ['hostname'],
  systemControls: ['namespace'],
  resourceRequirements: ['type'],
  inferenceAccelerators: ['deviceName'],
  placementConstraints: ['type', 'expression'],
  capacityProviderStrategy: ['capacityProvider'],
  loadBalancers: ['targetGroupArn', 'loadBalancerName'],
  serviceRegistries: ['registryArn'],
  vpcLatticeConfigurations: ['targetGroupArn'],
  lifecycleHooks: ['targetType', 'hookTargetArn'],
  services: ['portName'],
  clientAliases: ['dnsName', 'port'],
  gatewayConnectors: ['portName'],
  tagSpecifications: ['resourceType'],
  metricConfigurations: ['resolutionSeconds'],
  containerConfigurations: ['logLevel'],
  accessTypes: [],
  add: [],
  alarmNames: [],
  credentialSpecs: [],
  dockerSecurityOptions: [],
  drop: [],
  ignoredExitCodes: [],
  lifecycleStages: [],
  links: [],
  metricNames: [],
  permissions: [],
  requiresCompatibilities: [],
  securityGroups: [],
  subnets: [],
};

/** Blocks whose keys are the user's own. */
export const FREE_FORM: ReadonlySet<string> = new Set([
  'options',
  'dockerLabels',
  'driverOpts',
  'labels',
  'hookDetails',
]);

/** What ECS takes a field to be when it is left out, and may fill in when it describes. */
export const DEFAULTS: Record<string, unknown> = {
  networkMode: 'bridge',
  cpuArchitecture: 'X86_64',
  operatingSystemFamily: 'LINUX',
  enableFaultInjection: false,
  cpu: 0,
  essential: true,
  protocol: 'tcp',
  hostPort: 0,
  interval: 30,
  timeout: 5,
  retries: 3,
  startPeriod: 0,
  readOnly: false,
  privileged: false,
  readonlyRootFilesystem: false,
  disableNetworking: false,
  interactive: false,
  pseudoTerminal: false,
  initProcessEnabled: false,
  configuredAtLaunch: false,
  rootDirectory: '/',
  transitEncryption: 'DISABLED',
  iam: 'DISABLED',
  weight: 0,
  base: 0,
  assignPublicIp: 'DISABLED',
  propagateTags: 'NONE',
  enableECSManagedTags: false,
  enableExecuteCommand: false,
  healthCheckGracePeriodSeconds: 0,
  strategy: 'ROLLING',
  enable: false,
  enabled: false,
  rollback: false,
  resetOnHealthyTask: true,
};

/** A definition or a set of service settings, with everything that makes no difference to ECS taken out. */
export function normalize(fields: object): Fields {
  return (reduce(withoutFilledIn(fields), '') as Fields | undefined) ?? {};
}

function reduce(value: unknown, key: string): unknown {
  if (value === null || value === '' || value === own(DEFAULTS, key)) return undefined;
  if (isList(value)) {
    if (value.length === 0) return undefined;
    if (key === 'command' || key === 'entryPoint' || !FIELD_NAMES.has(key)) return value;
    const items = value.map((item) => reduce(item, key)).filter((item) => item !== undefined);
    return items.length === 0 ? undefined : own(UNORDERED_LISTS, key) ? sorted(items) : items;
  }
  if (!isFields(value)) return value;

  const verbatim = FREE_FORM.has(key) || (key !== '' && !FIELD_NAMES.has(key));
  const entries = Object.entries(value)
    .map(([name, field]) => [name, verbatim ? field : reduce(field, name)] as const)
    .filter(([, field]) => field !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Without the values that ECS works out from other fields: a port's hostPort, and the user of a FireLens router. */
export function withoutFilledIn(definition: Partial<Definition>): Partial<Definition> {
  const samePorts = definition.networkMode === 'awsvpc' || definition.networkMode === 'host';
  const containerDefinitions = definition.containerDefinitions?.map((container) => {
    const portMappings = container.portMappings?.map(({ hostPort, ...port }) =>
      hostPort && !(samePorts && hostPort === port.containerPort) ? { ...port, hostPort } : port,
    );
    const user = container.firelensConfiguration && container.user === '0' ? undefined : container.user;
    return withoutUndefined({ ...container, portMappings, user });
  });
  return withoutUndefined({ ...definition, containerDefinitions });
}

function sorted(items: unknown[]): unknown[] {
  return items
    .map((item) => ({ item, text: JSON.stringify(item) }))
    .sort((a, b) => (a.text < b.text ? -1 : 1))
    .map(({ item }) => item);
}
