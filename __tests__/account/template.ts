import { DRAIN_SECONDS, firstTagOf, PORT, SERVICES } from './services.js';

/** The name of each role's one policy. CloudFormation deletes it with the role, whatever it then says. */
export const POLICY = 'only';

const NETWORK = '10.99.0.0/16';
const ref = (Ref) => ({ Ref });
const sub = (text) => ({ 'Fn::Sub': text });
const arn = (name) => ({ 'Fn::GetAtt': [name, 'Arn'] });
const resource = (type, Properties, DependsOn) => ({ Type: `AWS::${type}`, Properties, DependsOn });
const allow = (...statements) => ({
  Version: '2012-10-17',
  Statement: statements.map((statement) => ({ Effect: 'Allow', ...statement })),
});
const policies = (...statements) => [{ PolicyName: POLICY, PolicyDocument: allow(...statements) }];
const role = (trust, fields) =>
  resource('IAM::Role', {
    AssumeRolePolicyDocument: allow({ Action: 'sts:AssumeRole', ...trust }),
    ...fields,
  });
const roleOf = (services, fields) =>
  role({ Principal: { Service: services.map((name) => `${name}.amazonaws.com`) } }, fields);
const managed = (name) => ({ ManagedPolicyArns: [sub(`arn:\${AWS::Partition}:iam::aws:policy/${name}`)] });

const SUBNETS = [ref('Subnet0'), ref('Subnet1')];
const VpcId = ref('Vpc');
// The public address is for reaching ECR without a NAT gateway. The security group lets nothing in from outside.
const PLACE = { Subnets: SUBNETS, SecurityGroups: [ref('SecurityGroup')], AssignPublicIp: 'ENABLED' };

const subnet = (index) => ({
  [`Subnet${index}`]: resource('EC2::Subnet', {
    VpcId,
    CidrBlock: `10.99.${index}.0/24`,
    AvailabilityZone: { 'Fn::Select': [index, { 'Fn::GetAZs': '' }] },
  }),
  [`Routing${index}`]: resource('EC2::SubnetRouteTableAssociation', {
    SubnetId: SUBNETS[index],
    RouteTableId: ref('Routes'),
  }),
});

// prettier-ignore
const foundation = (name) => ({
  Vpc: resource('EC2::VPC', { CidrBlock: NETWORK, EnableDnsHostnames: true }),
  Gateway: resource('EC2::InternetGateway', {}),
  Attachment: resource('EC2::VPCGatewayAttachment', { VpcId, InternetGatewayId: ref('Gateway') }),
  Routes: resource('EC2::RouteTable', { VpcId }),
  Route: resource('EC2::Route', {
    RouteTableId: ref('Routes'), DestinationCidrBlock: '0.0.0.0/0', GatewayId: ref('Gateway'),
  }, 'Attachment'),
  ...subnet(0),
  ...subnet(1),
  SecurityGroup: resource('EC2::SecurityGroup', {
    VpcId,
    GroupDescription: name,
    SecurityGroupIngress: [{ IpProtocol: 'tcp', FromPort: PORT, ToPort: PORT, CidrIp: NETWORK }],
  }),
  Balancer: resource('ElasticLoadBalancingV2::LoadBalancer', {
    Name: name, Scheme: 'internal', Subnets: SUBNETS, SecurityGroups: [ref('SecurityGroup')],
  }),
  Listener: resource('ElasticLoadBalancingV2::Listener', {
    LoadBalancerArn: ref('Balancer'), Protocol: 'HTTP', Port: PORT,
    DefaultActions: [{ Type: 'fixed-response', FixedResponseConfig: { StatusCode: '404', ContentType: 'text/plain' } }],
  }),
  Cluster: resource('ECS::Cluster', {
    ClusterName: name, ClusterSettings: [{ Name: 'containerInsights', Value: 'disabled' }],
  }),
  Repository: resource('ECR::Repository', { RepositoryName: name, EmptyOnDelete: true }),
  Logs: resource('Logs::LogGroup', { LogGroupName: name, RetentionInDays: 1 }),
  ExecutionRole: roleOf(['ecs-tasks'], { RoleName: `${name}-execution`, ...managed('service-role/AmazonECSTaskExecutionRolePolicy') }),
  BalancerRole: roleOf(['ecs'], { RoleName: `${name}-balancer`, ...managed('AmazonECSInfrastructureRolePolicyForLoadBalancers') }),
  JobRole: roleOf(['events', 'scheduler'], {
    RoleName: `${name}-jobs`,
    Policies: policies(
      { Action: 'ecs:RunTask', Resource: sub(`arn:\${AWS::Partition}:ecs:*:*:task-definition/${name}-timed:*`) },
      { Action: 'ecs:TagResource', Resource: sub(`arn:\${AWS::Partition}:ecs:*:*:task/${name}/*`) },
      { Action: 'iam:PassRole', Resource: arn('ExecutionRole') },
    ),
  }),
});

/** The printed policies are too long for a template together, so each replaces this one once its role exists. */
const commandRole = (name, index, userId) =>
  role(
    {
      Principal: { AWS: sub('arn:${AWS::Partition}:iam::${AWS::AccountId}:root') },
      Condition: { StringLike: { 'aws:userid': userId.replace(/:.*/, ':*') } },
    },
    { RoleName: `${name}-${index}`, Policies: policies({ Effect: 'Deny', Action: '*', Resource: '*' }) },
  );

// prettier-ignore
function balancing(service, groups, Priority) {
  const names = [`${service}Group`, `${service}Alternate`].slice(0, groups);
  const group = resource('ElasticLoadBalancingV2::TargetGroup', {
    VpcId, TargetType: 'ip', Protocol: 'HTTP', Port: PORT,
    HealthCheckIntervalSeconds: 5, HealthCheckTimeoutSeconds: 3, HealthyThresholdCount: 2,
    TargetGroupAttributes: [{ Key: 'deregistration_delay.timeout_seconds', Value: String(DRAIN_SECONDS) }],
  });
  const TargetGroups = names.map((name, index) => ({ TargetGroupArn: ref(name), Weight: index ? 0 : 100 }));
  return {
    ...Object.fromEntries(names.map((name) => [name, group])),
    [`${service}Rule`]: resource('ElasticLoadBalancingV2::ListenerRule', {
      ListenerArn: ref('Listener'), Priority,
      Conditions: [{ Field: 'path-pattern', PathPatternConfig: { Values: [`/${service}`] } }],
      Actions: [{ Type: 'forward', ForwardConfig: { TargetGroups } }],
    }),
  };
}

// prettier-ignore
function serviceResources({ name, repository, region }, service, index) {
  const { count = 1, groups, healthCheck, deployment } = SERVICES[service];
  const Options = { 'awslogs-group': ref('Logs'), 'awslogs-region': region, 'awslogs-stream-prefix': service };
  const AdvancedConfiguration = groups > 1 ? {
    AlternateTargetGroupArn: ref(`${service}Alternate`),
    ProductionListenerRule: ref(`${service}Rule`),
    RoleArn: arn('BalancerRole'),
  } : undefined;
  return {
    ...(groups && balancing(service, groups, index + 1)),
    [`${service}Definition`]: resource('ECS::TaskDefinition', {
      Family: `${name}-${service}`, ExecutionRoleArn: arn('ExecutionRole'),
      RequiresCompatibilities: ['FARGATE'], NetworkMode: 'awsvpc', Cpu: '256', Memory: '512',
      ContainerDefinitions: [{
        Name: 'app', Image: `${repository}:${firstTagOf(service)}`, PortMappings: [{ ContainerPort: PORT }],
        LogConfiguration: { LogDriver: 'awslogs', Options },
        HealthCheck: healthCheck && { Command: ['CMD-SHELL', 'test -e /www/index.html'], Interval: 5, Timeout: 3, StartPeriod: 120 },
      }],
    }),
    [`${service}Service`]: resource('ECS::Service', {
      Cluster: ref('Cluster'), ServiceName: service, TaskDefinition: ref(`${service}Definition`),
      LaunchType: 'FARGATE', DesiredCount: count, NetworkConfiguration: { AwsvpcConfiguration: PLACE },
      // Rebalancing is on by default, and refuses a maximum of 100%.
      DeploymentConfiguration: deployment, AvailabilityZoneRebalancing: 'DISABLED',
      ...(groups && {
        HealthCheckGracePeriodSeconds: 60,
        LoadBalancers: [
          { TargetGroupArn: ref(`${service}Group`), ContainerName: 'app', ContainerPort: PORT, AdvancedConfiguration },
        ],
      }),
    }, ['Route', 'Routing0', 'Routing1', ...(groups === 1 ? [`${service}Rule`] : [])]),
  };
}

// prettier-ignore
function schedules(name, start) {
  // A job's tasks are counted by their group.
  const target = (Group, network) => ({
    Arn: arn('Cluster'), RoleArn: arn('JobRole'),
    Input: JSON.stringify({ containerOverrides: [{ name: 'app', command: ['true'] }] }),
    EcsParameters: {
      TaskDefinitionArn: ref('timedDefinition'), LaunchType: 'FARGATE', TaskCount: 1, Group,
      NetworkConfiguration: { [network]: PLACE },
    },
  });
  const weekly = (job, StartDate) => resource('Scheduler::Schedule', {
    Name: `${name}-${job}`, ScheduleExpression: 'rate(7 days)', StartDate,
    FlexibleTimeWindow: { Mode: 'OFF' }, Target: target(job, 'AwsvpcConfiguration'),
  });
  return {
    Rule: resource('Events::Rule', {
      Name: `${name}-rule`, ScheduleExpression: 'cron(0 0 1 1 ? 2099)',
      Targets: [{ Id: 'job', ...target('rule', 'AwsVpcConfiguration') }],
    }),
    Dated: weekly('dated', start.toISOString()),
    Undated: weekly('undated'),
  };
}

/** Services cannot start before the stack's own repository has images, so they come in an update, with `start`. */
export function template(stack, start) {
  const { name, roles, userId } = stack;
  const Resources = foundation(name);
  for (let index = 0; index < roles; index++) {
    Resources[`CommandRole${index}`] = commandRole(name, index, userId);
  }
  if (start) {
    const services = Object.keys(SERVICES).map((service, index) => serviceResources(stack, service, index));
    Object.assign(Resources, ...services, schedules(name, start));
  }
  return JSON.stringify({ Description: 'A test of ecs-rollout. It is safe to delete.', Resources });
}
