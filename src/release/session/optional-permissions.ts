const TASKS = 'stopped tasks with their reasons, an early verdict on crashes, and "wait-until: serving"';
const RECORDS = "ECS's own rollback, blue/green stages and pauses, and the history of versions";
const CODEDEPLOY_HISTORY = 'the history of versions under CodeDeploy';

/** What each optional permission adds. A run that is denied one goes on, and says this once. */
export const OPTIONAL_PERMISSIONS: Record<string, string> = {
  'ecs:DescribeTaskDefinition':
    'a plan of changes, the preflight checks, reuse of an identical revision, and logs',
  'ecs:ListServices': 'the nearest names when a service is not found',
  'ecs:ListClusters': 'the nearest names when a cluster is not found',
  'ecs:ListTasks': TASKS,
  'ecs:DescribeTasks': TASKS,
  'ecs:ListServiceDeployments': RECORDS,
  'ecs:DescribeServiceDeployments': 'blue/green stages and pauses, and the names of the alarms that fired',
  'ecs:DescribeServiceRevisions': 'image digests without reading tasks, and the history of versions',
  'ecs:StopServiceDeployment': "ECS's own rollback, which is faster and pins nothing",
  'ecr:BatchGetImage': 'a check that the image exists and fits the architecture',
  'logs:GetLogEvents': 'the log of a failing container and of the one-off task',
  'codedeploy:GetDeploymentGroup':
    "a check for an active deployment, and the group's wait times in the deadline",
  'codedeploy:GetDeploymentConfig': 'the traffic-shift time of a custom configuration in the deadline',
  'codedeploy:GetDeploymentTarget': 'lifecycle events and the share of traffic',
  'codedeploy:ListDeployments': CODEDEPLOY_HISTORY,
  'codedeploy:BatchGetDeployments': CODEDEPLOY_HISTORY,
  'codedeploy:GetApplicationRevision': CODEDEPLOY_HISTORY,
  'codedeploy:StopDeployment': 'rolling back a CodeDeploy deployment that is under way',
};
