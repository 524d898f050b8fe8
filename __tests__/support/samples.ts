export const REGISTRY = '111122223333.dkr.ecr.eu-west-1.amazonaws.com';
export const APP = `${REGISTRY}/shop`;
export const TARGET_GROUP =
  'arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/web/6d0ecf831eec9f09';
export const NETWORK = {
  awsvpcConfiguration: {
    subnets: ['subnet-0a1', 'subnet-0b2'],
    securityGroups: ['sg-0c3'],
    assignPublicIp: 'DISABLED',
  },
};
export const BREAKER = { deploymentCircuitBreaker: { enable: true, rollback: true } };
export const PAUSE = {
  strategy: 'BLUE_GREEN',
  lifecycleHooks: [{ targetType: 'PAUSE', lifecycleStages: ['POST_TEST_TRAFFIC_SHIFT'] }],
};
export const NARROW_ROLE = ['ecs:UpdateService', 'ecs:DescribeServices'];

export function container(name, fields = {}) {
  const options = {
    'awslogs-group': `/ecs/${name}`,
    'awslogs-region': 'eu-west-1',
    'awslogs-stream-prefix': 'ecs',
  };
  return {
    name,
    image: `${APP}:latest`,
    portMappings: [{ containerPort: 3000 }],
    environment: [{ name: 'MODE', value: 'production-mode' }],
    logConfiguration: { logDriver: 'awslogs', options },
    ...fields,
  };
}

export function definition(family, fields = {}) {
  return {
    family,
    networkMode: 'awsvpc',
    requiresCompatibilities: ['FARGATE'],
    cpu: '256',
    memory: '512',
    executionRoleArn: 'arn:aws:iam::111122223333:role/shop-execution',
    containerDefinitions: [container('app')],
    ...fields,
  };
}

/** Two Fargate tasks behind one target group, on a family of the service's own name, unless `fields` say otherwise. */
export function addService(sim, name = 'web', { definition: changes, ...fields } = {}) {
  if (!sim.registry.resolve(`${APP}:latest`)) sim.registry.push(`${APP}:latest`);
  const {
    taskDefinition = sim.taskDefinitions.register(definition(name, changes)).taskDefinition.taskDefinitionArn,
  } = fields;
  const staged = (fields.deploymentConfiguration?.strategy ?? 'ROLLING') !== 'ROLLING';
  const advanced = staged && { advancedConfiguration: { alternateTargetGroupArn: `${TARGET_GROUP}b` } };
  return sim.addService(name, {
    launchType: 'FARGATE',
    platformVersion: '1.4.0',
    networkConfiguration: NETWORK,
    loadBalancers: [{ targetGroupArn: TARGET_GROUP, containerName: 'app', containerPort: 3000, ...advanced }],
    ...fields,
    taskDefinition,
  });
}

/** What addService needs for bridge-mode tasks on EC2 with no load balancer. */
export const ON_EC2 = {
  launchType: 'EC2',
  platformVersion: undefined,
  networkConfiguration: undefined,
  loadBalancers: [],
  definition: { networkMode: 'bridge', requiresCompatibilities: ['EC2'] },
};
