/** Something that a run may do, on which the need for a permission depends. */
// prettier-ignore
export type Use =
  | 'anyRun' | 'service' | 'pattern' | 'plan' | 'baseRevision' | 'history' | 'pause' | 'serving' | 'follow' | 'deploy'
  | 'newRevision' | 'otherRevision' | 'unpin' | 'roleSettings' | 'rollback' | 'continue' | 'task' | 'taskTags'
  | 'schedules' | 'moveSchedules';

// prettier-ignore
export type ResourceKind =
  | 'anything' | 'cluster' | 'services' | 'deployments' | 'serviceRevisions' | 'tasks' | 'families' | 'familiesToRun'
  | 'familyTags' | 'taskTags' | 'taskRoles' | 'infrastructureRoles' | 'repositories' | 'logs'
  | 'applications' | 'groups' | 'configs' | 'instances' | 'rules' | 'schedules' | 'scheduleRoles';

/** A call is required for some uses and optional for others. A run with none of them does not make it. */
export interface Grant {
  on: ResourceKind;
  required?: Use[];
  optional?: Use[];
}

export interface Permission extends Grant {
  /** What the permission adds, for the manual. */
  adds: string;
  /** For an action that AWS checks on further kinds of resource. */
  also?: Grant[];
}

const TASKS = 'stopped tasks with their reasons, an early verdict on crashes, and "wait-until: serving"';
const RULES = 'the scheduled tasks in EventBridge rules';
const SCHEDULES = 'the scheduled tasks in EventBridge Scheduler';
const CODEDEPLOY_HISTORY = 'the history of versions under CodeDeploy';

/** Every call, and the actions that AWS checks on behalf of a call. docs/iam.md and --print-iam-policy come from this. */
// prettier-ignore
export const PERMISSIONS = {
  'ecs:DescribeServices': {
    on: 'services', required: ['service'],
    adds: 'the state of a service, and the verdict',
  },
  'ecs:UpdateService': {
    on: 'services', required: ['deploy', 'rollback'],
    adds: 'new deployments and changes to settings',
  },
  'ecs:ListServices': {
    on: 'cluster', required: ['pattern'], optional: ['service'],
    adds: 'the nearest names when a service is not found',
  },
  'ecs:ListClusters': {
    on: 'anything', optional: ['service'],
    adds: 'the nearest names when a cluster is not found',
  },
  'ecs:DescribeTaskDefinition': {
    on: 'anything', required: ['baseRevision', 'history', 'task', 'schedules'], optional: ['anyRun'],
    adds: 'a plan of changes, the preflight checks, reuse of an identical revision, and logs',
  },
  'ecs:RegisterTaskDefinition': {
    on: 'families', required: ['newRevision', 'rollback'], optional: ['unpin'],
    adds: "new revisions, such as a rollback's copy that is pinned to the old digest",
  },
  'ecs:TagResource': {
    on: 'familyTags', required: ['newRevision', 'rollback'], optional: ['unpin'],
    also: [{ on: 'taskTags', required: ['taskTags'] }],
    adds: 'tags on a new revision or on the one-off task',
  },
  'iam:PassRole': {
    on: 'taskRoles', required: ['newRevision', 'otherRevision', 'rollback', 'task'], optional: ['unpin'],
    also: [{ on: 'infrastructureRoles', required: ['roleSettings'] }, { on: 'scheduleRoles', required: ['moveSchedules'] }],
    adds: 'the use of a revision, a setting or a scheduled task that names a role',
  },
  'ecs:RunTask': {
    on: 'familiesToRun', required: ['task'],
    adds: 'the one-off task',
  },
  'ecs:ListTasks': {
    on: 'cluster', required: ['serving', 'rollback'], optional: ['service', 'task'],
    adds: `${TASKS}. Also the wait for an earlier one-off task`,
  },
  'ecs:DescribeTasks': {
    on: 'tasks', required: ['serving', 'rollback', 'task'], optional: ['service'],
    adds: TASKS,
  },
  'ecs:ListServiceDeployments': {
    on: 'services', required: ['history', 'pause'], optional: ['service'],
    adds: "ECS's own rollback, blue/green stages and pauses, and the history of versions",
  },
  'ecs:DescribeServiceDeployments': {
    on: 'deployments', required: ['history', 'pause'], optional: ['service'],
    adds: 'blue/green stages and pauses, and the names of the alarms that fired',
  },
  'ecs:DescribeServiceRevisions': {
    on: 'serviceRevisions', required: ['history'], optional: ['service'],
    adds: 'image digests without reading tasks, and the history of versions',
  },
  'ecs:StopServiceDeployment': {
    on: 'deployments', required: ['rollback'],
    adds: "ECS's own rollback, which is faster and pins nothing",
  },
  'ecs:ContinueServiceDeployment': {
    on: 'deployments', required: ['continue'],
    adds: 'the answer to a pause',
  },
  'ecs:DescribeContainerInstances': {
    on: 'instances', optional: ['follow'],
    adds: 'target health for tasks in bridge or host mode',
  },
  'elasticloadbalancing:DescribeTargetHealth': {
    on: 'anything', optional: ['follow'],
    adds: "the moment when the new tasks have the traffic, and the load balancer's reason for a failed check",
  },
  'elasticloadbalancing:DescribeTargetGroups': {
    on: 'anything', optional: ['follow'],
    adds: 'the health check interval when a rollout is slow',
  },
  'elasticloadbalancing:DescribeTargetGroupAttributes': {
    on: 'anything', optional: ['follow'],
    adds: 'the deregistration delay when a rollout is slow',
  },
  'ecr:BatchGetImage': {
    on: 'repositories', optional: ['plan', 'service'],
    adds: 'a check that the image exists and fits the architecture, and where a tag points',
  },
  'logs:GetLogEvents': {
    on: 'logs', optional: ['follow', 'task'],
    adds: 'the log of a failing container and of the one-off task',
  },
  'events:ListRuleNamesByTarget': { on: 'anything', required: ['schedules'], adds: RULES },
  'events:ListTargetsByRule': { on: 'rules', required: ['schedules'], adds: RULES },
  'events:PutTargets': { on: 'rules', required: ['moveSchedules'], adds: "moving a rule's target" },
  'scheduler:ListSchedules': { on: 'anything', required: ['schedules'], adds: SCHEDULES },
  'scheduler:GetSchedule': { on: 'schedules', required: ['schedules'], adds: SCHEDULES },
  'scheduler:UpdateSchedule': { on: 'schedules', required: ['moveSchedules'], adds: 'moving a schedule' },
  'codedeploy:CreateDeployment': {
    on: 'groups', required: ['deploy', 'rollback'],
    adds: 'new deployments',
  },
  'codedeploy:RegisterApplicationRevision': {
    on: 'applications', required: ['deploy', 'rollback'],
    adds: 'the AppSpec of a new deployment',
  },
  'codedeploy:GetApplicationRevision': {
    on: 'applications', required: ['deploy', 'history'], optional: ['service'],
    adds: CODEDEPLOY_HISTORY,
  },
  'codedeploy:GetDeploymentConfig': {
    on: 'configs', required: ['deploy', 'rollback'], optional: ['service'],
    adds: 'the traffic-shift time of a custom configuration in the deadline',
  },
  'codedeploy:GetDeployment': {
    on: 'groups', required: ['follow', 'history'], optional: ['service'],
    adds: 'the state of a deployment, and the verdict',
  },
  'codedeploy:GetDeploymentGroup': {
    on: 'groups', required: ['follow', 'history'], optional: ['service'],
    adds: "a check for an active deployment, and the group's wait times in the deadline",
  },
  'codedeploy:GetDeploymentTarget': {
    on: 'anything', required: ['serving'], optional: ['service'],
    adds: 'lifecycle events and the share of traffic',
  },
  'codedeploy:ListDeployments': {
    on: 'groups', required: ['history'], optional: ['plan'],
    adds: CODEDEPLOY_HISTORY,
  },
  'codedeploy:BatchGetDeployments': {
    on: 'groups', required: ['history'], optional: ['plan'],
    adds: CODEDEPLOY_HISTORY,
  },
  'codedeploy:StopDeployment': {
    on: 'anything', required: ['rollback'],
    adds: 'rolling back a CodeDeploy deployment that is in progress',
  },
  'codedeploy:ContinueDeployment': {
    on: 'anything', required: ['continue'],
    adds: 'the answer to a pause',
  },
} satisfies Record<string, Permission>;
