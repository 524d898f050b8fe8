import { accountOf, shortName } from '../../common/names.js';
import type { ResourceKind, Use } from '../../model/iam.js';
import { requestFor, type RunRequest } from '../../model/request.js';
import { infrastructureRoles, knownDefinitions, ROLE_PLACEHOLDER, type Known } from './definitions.js';

export interface Scope {
  Resource: string[];
  Condition?: Record<string, Record<string, string | string[]>>;
}

/** The AWS CLI cuts each part of CodeDeploy's default names to this length. */
const NAME_PART = 46;

const PARTITIONS: [region: RegExp, partition: string][] = [
  [/^cn-/, 'aws-cn'],
  [/^us-gov-/, 'aws-us-gov'],
  [/^[a-z]{2}-[a-z]+-\d+$/, 'aws'],
];

/** Each kind of resource, as narrowly as the request alone can name it. */
export function scopesOf(request: RunRequest, uses: Record<Use, boolean>): Record<ResourceKind, Scope> {
  const { services, schedules, region = '*' } = request;
  const given = [request.cluster, ...services].find((name) => name.startsWith('arn:'));
  const partition = given?.split(':')[1] ?? PARTITIONS.find(([form]) => form.test(region))?.[1] ?? '*';
  const account = accountOf(given) ?? '*';
  const cluster = shortName(request.cluster);
  const arn = (service: string, resource: string, where = `${region}:${account}`) =>
    `arn:${partition}:${service}:${where}:${resource}`;

  // An ARN is kept as it was given, since that of a service from before 2021 may lack the cluster.
  const serviceArns = services.flatMap((name) => [
    ...(name.startsWith('arn:') ? [name] : []),
    arn('ecs', `service/${cluster}/${shortName(name)}`),
  ]);
  const underServices = (kind: string) => [
    ...serviceArns,
    ...services.map((name) => arn('ecs', `${kind}/${cluster}/${shortName(name)}/*`)),
  ];
  const inCluster = { ArnLike: { 'ecs:cluster': arn('ecs', `cluster/${cluster}`) } };
  const tasks = [arn('ecs', `task/${cluster}/*`)];

  const deployed = knownDefinitions(request);
  // A rollback returns to whatever ran before, of which the inputs say nothing.
  const known: Omit<Known, 'roles'> =
    uses.rollback || request.operation === 'rollback' ? { mayHaveTags: true } : deployed;
  const namesAllRoles = !deployed.roles.some((role) => role.startsWith(ROLE_PLACEHOLDER));
  const earlierRoles =
    uses.rollback && request.file && namesAllRoles ? [`${ROLE_PLACEHOLDER}ROLE_OF_AN_EARLIER_REVISION`] : [];
  const families = ({ families: names = ['*'] }: Pick<Known, 'families'>) =>
    names.map((family) => arn('ecs', `task-definition/${family}:*`));
  const roles = (names: string[], passedTo: string | string[]): Scope => ({
    Resource: names.flatMap((name) =>
      name.startsWith('arn:')
        ? name
        : // A role's name does not show its path.
          (name.startsWith(ROLE_PLACEHOLDER) ? [name] : [name, `*/${name}`]).map((path) =>
            arn('iam', `role/${path}`, `:${account}`),
          ),
    ),
    Condition: { StringEquals: { 'iam:PassedToService': passedTo } },
  });
  const onCreation = (action: string) => ({ StringEquals: { 'ecs:CreateAction': action } });

  const codeDeploy = [...services, ...request.perService.keys()].map((name) => {
    const { application, group, config } = requestFor(request, shortName(name)).codeDeploy;
    const suffix = `${cluster.slice(0, NAME_PART)}-${namePart(shortName(name))}`;
    return { application: application ?? `AppECS-${suffix}`, group: group ?? `DgpECS-${suffix}`, config };
  });

  return {
    anything: { Resource: ['*'] },
    cluster: { Resource: ['*'], Condition: inCluster },
    services: { Resource: serviceArns },
    deployments: { Resource: underServices('service-deployment') },
    serviceRevisions: { Resource: underServices('service-revision') },
    tasks: { Resource: tasks },
    instances: { Resource: [arn('ecs', `container-instance/${cluster}/*`)] },
    rules: {
      Resource: schedules.flatMap((name) => (name.includes('/') ? [] : arn('events', `rule/${name}`))),
    },
    schedules: {
      Resource: schedules.map((name) =>
        arn('scheduler', `schedule/${name.includes('/') ? name : `*/${name}`}`),
      ),
    },
    scheduleRoles: roles(
      [`${ROLE_PLACEHOLDER}SCHEDULE_ROLE`],
      ['events.amazonaws.com', 'scheduler.amazonaws.com'],
    ),
    families: { Resource: families(known) },
    familiesToRun: { Resource: families(deployed), Condition: inCluster },
    familyTags: {
      Resource: known.mayHaveTags ? families(known) : [],
      Condition: onCreation('RegisterTaskDefinition'),
    },
    taskTags: { Resource: tasks, Condition: onCreation('RunTask') },
    taskRoles: roles([...deployed.roles, ...earlierRoles], 'ecs-tasks.amazonaws.com'),
    infrastructureRoles: roles(infrastructureRoles(request), 'ecs.amazonaws.com'),
    repositories: {
      Resource: known.images?.map((image) =>
        arn('ecr', `repository/${image.repositoryName}`, `${image.region}:${image.account}`),
      ) ?? [arn('ecr', 'repository/*', '*:*')],
    },
    logs: {
      Resource: (known.logGroups ?? [{ name: '*', region: '*' }]).map((group) =>
        arn('logs', `log-group:${group.name}:log-stream:*`, `${group.region ?? region}:${account}`),
      ),
    },
    applications: {
      Resource: codeDeploy.map(({ application }) => arn('codedeploy', `application:${application}`)),
    },
    groups: {
      Resource: codeDeploy.map(({ application, group }) =>
        arn('codedeploy', `deploymentgroup:${application}/${group}`),
      ),
    },
    configs: {
      Resource: codeDeploy.map(({ config = '*' }) =>
        arn('codedeploy', `deploymentconfig:${uses.rollback ? '*' : config}`),
      ),
    },
  };
}

/** What follows a "*" may be cut from a long name, so it cannot be matched. */
function namePart(service: string): string {
  const [start = '', ...rest] = service.split('*');
  return `${start.slice(0, NAME_PART)}${rest.length > 0 ? '*' : ''}`;
}
