import { lastPart } from './errors.js';
import { ACCOUNT } from './settings.js';

/** The values of every key "roleArn", at any depth. */
const roleArnsIn = (value) =>
  Object.entries(value && typeof value === 'object' ? value : {}).flatMap(([key, field]) =>
    key === 'roleArn' ? field : roleArnsIn(field),
  );

/** What IAM checks for one request, each as { action, resource, context }. From the Service Authorization Reference. */
export function checksOf(sim, action, input, region) {
  const partition = sim.arn('').split(':')[1];
  const arn = (service, resource, account = ACCOUNT) =>
    `arn:${partition}:${service}:${region}:${account}:${resource}`;
  const cluster = lastPart(input.cluster ?? 'default');
  const inCluster = { 'ecs:cluster': arn('ecs', `cluster/${cluster}`) };
  const on = (resources, context, checked = action) =>
    [resources].flat().map((resource) => ({ action: checked, resource, context }));

  const service = (name) => arn('ecs', `service/${cluster}/${lastPart(name)}`);
  const withService = (child) => [child, child.replace(/:service-\w+(\/.+)\/[^/]+$/, ':service$1')];
  const pass = (roles, to) =>
    on(
      roles.flatMap((role) =>
        !role ? [] : role.startsWith('arn:') ? role : `arn:${partition}:iam::${ACCOUNT}:role/${role}`,
      ),
      { 'iam:PassedToService': to },
      'iam:PassRole',
    );
  const taskRoles = (holder) =>
    pass([holder?.taskRoleArn, holder?.executionRoleArn], 'ecs-tasks.amazonaws.com');
  const infrastructureRoles = () => pass(roleArnsIn(input), 'ecs.amazonaws.com');
  const tags = (resource) =>
    input.tags?.length ? on(resource, { 'ecs:CreateAction': action.split(':')[1] }, 'ecs:TagResource') : [];
  const named = () => input.taskDefinition && sim.taskDefinitions.find(input.taskDefinition)?.taskDefinition;

  const application = arn('codedeploy', `application:${input.applicationName}`);
  const config = (name) => arn('codedeploy', `deploymentconfig:${name}`);
  const group = (applicationName, name) => arn('codedeploy', `deploymentgroup:${applicationName}/${name}`);
  const namedGroup = group(input.applicationName, input.deploymentGroupName);
  const groupOf = (id) => {
    const found = sim.codeDeploy.deployments.get(id)?.group;
    return found ? group(found.application, found.name) : [];
  };

  switch (action) {
    case 'ecs:DescribeServices':
      return on((input.services ?? []).map(service), inCluster);
    case 'ecs:UpdateService':
      return [...on(service(input.service), inCluster), ...taskRoles(named()), ...infrastructureRoles()];
    case 'ecs:ListServiceDeployments':
      return on(service(input.service), inCluster);
    case 'ecs:DescribeServiceDeployments':
      return on(input.serviceDeploymentArns.flatMap(withService));
    case 'ecs:DescribeServiceRevisions':
      return on(input.serviceRevisionArns.flatMap(withService));
    case 'ecs:StopServiceDeployment':
    case 'ecs:ContinueServiceDeployment':
      return on(withService(input.serviceDeploymentArn));
    case 'ecs:ListServices':
    case 'ecs:ListTasks':
      return on('*', inCluster);
    case 'ecs:DescribeTasks':
      return on(
        // A bare id that ECS does not know has no cluster in its ARN.
        (input.tasks ?? []).map((task) => (task.startsWith('arn:') ? task : arn('ecs', `task/${task}`))),
        inCluster,
      );
    case 'ecs:RegisterTaskDefinition': {
      const family = arn('ecs', `task-definition/${input.family}:*`);
      return [...on(family), ...taskRoles(input), ...tags(family)];
    }
    case 'ecs:RunTask': {
      const definition = named();
      return [
        ...on(definition?.taskDefinitionArn ?? input.taskDefinition, inCluster),
        ...taskRoles({ ...definition, ...input.overrides }),
        ...infrastructureRoles(),
        ...tags(arn('ecs', `task/${cluster}/*`)),
      ];
    }
    case 'ecs:DescribeContainerInstances':
      return on(input.containerInstances, inCluster);
    case 'events:ListTargetsByRule':
      return on(arn('events', `rule/${input.Rule}`));
    case 'events:PutTargets':
      return [
        ...on(arn('events', `rule/${input.Rule}`)),
        ...pass(
          input.Targets.map(({ RoleArn }) => RoleArn),
          'events.amazonaws.com',
        ),
      ];
    case 'scheduler:GetSchedule':
    case 'scheduler:UpdateSchedule':
      return [
        ...on(arn('scheduler', `schedule/${input.GroupName ?? 'default'}/${input.Name}`)),
        ...pass([input.Target?.RoleArn], 'scheduler.amazonaws.com'),
      ];
    case 'ecr:BatchGetImage':
      return on(arn('ecr', `repository/${input.repositoryName}`, input.registryId));
    case 'logs:GetLogEvents':
      return on(arn('logs', `log-group:${input.logGroupName}:log-stream:${input.logStreamName}`));
    case 'codedeploy:CreateDeployment': {
      const known = sim.codeDeploy.groups.get(`${input.applicationName} ${input.deploymentGroupName}`);
      return [
        ...on(namedGroup),
        ...on(application, {}, 'codedeploy:RegisterApplicationRevision'),
        ...on(application, {}, 'codedeploy:GetApplicationRevision'),
        ...on(config(input.deploymentConfigName ?? known?.config), {}, 'codedeploy:GetDeploymentConfig'),
      ];
    }
    case 'codedeploy:GetDeploymentGroup':
    case 'codedeploy:ListDeployments':
      return on(namedGroup);
    case 'codedeploy:GetDeployment':
      return on(groupOf(input.deploymentId));
    case 'codedeploy:BatchGetDeployments':
      return on(input.deploymentIds.flatMap(groupOf));
    case 'codedeploy:GetApplicationRevision':
      return on(application);
    case 'codedeploy:GetDeploymentConfig':
      return on(config(input.deploymentConfigName));
    default:
      // An action with no resource type, which only "Resource": "*" allows.
      return on('*');
  }
}

const like = (pattern, value) =>
  new RegExp(`^${pattern.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*')}$`).test(value);
const OPERATORS = { StringEquals: (wanted, value) => wanted === value, ArnLike: like };

/** Allow statements only. A condition on a key that the request lacks is false, as in IAM. */
export function allows({ Statement }, { action, resource, context = {} }) {
  const holds = ([operator, keys]) =>
    Object.entries(keys).every(
      ([key, wanted]) =>
        key in context && [wanted].flat().some((one) => OPERATORS[operator](one, context[key])),
    );
  return Statement.some(
    ({ Effect, Action, Resource, Condition = {} }) =>
      Effect === 'Allow' &&
      [Action].flat().includes(action) &&
      [Resource].flat().some((pattern) => like(pattern, resource)) &&
      Object.entries(Condition).every(holds),
  );
}
