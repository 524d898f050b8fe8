const atStart = (stoppedReason) => ({ phase: 'start', stopCode: 'TaskFailedToStart', stoppedReason });
const pull = (detail) =>
  atStart(`CannotPullContainerError: pull image manifest has been retried 7 time(s): ${detail}`);
const resource = (detail) =>
  atStart(
    `ResourceInitializationError: unable to pull secrets or registry auth: execution resource retrieval failed: ${detail}`,
  );
const exit = (exitCode, more = {}) => ({
  phase: 'run',
  stopCode: 'EssentialContainerExited',
  stoppedReason: 'Essential container in task exited',
  exitCode,
  ...more,
});
const unhealthy = (stoppedReason, event) => ({
  phase: 'health',
  stopCode: 'ServiceSchedulerInitiated',
  stoppedReason,
  event,
});
const eventOnly = (event) => ({ phase: 'launch', event });

const unplaced = (reason) => eventOnly(`was unable to place a task${reason}`);
const noInstance = (detail) =>
  unplaced(
    ` because no container instance met all of its requirements. The closest matching (container-instance 0a1) ${detail}.`,
  );
const envFile = (detail) =>
  atStart(`ResourceInitializationError: failed to download env files: file download command: ${detail}`);
const NO_MANAGED_INSTANCE =
  'ResourceInitializationError: Unable to launch instance(s) for capacity provider managed.';

/**
 * The ways in which a task fails, in the words that ECS is reported to use. An `innocent` one says nothing about
 * the release, and one of `placement` may pass. With `livesMs` the task is healthy until it ends.
 */
export const FAILURES = {
  tagMissing: pull('failed to resolve ref registry/app:tag: registry/app:tag: not found'),
  pullDenied: pull('pull access denied, repository does not exist or may require authorization'),
  pullLimit: pull('toomanyrequests: You have reached your pull rate limit'),
  pullTimeout: pull('failed to do request: dial tcp 192.0.2.7:443: i/o timeout'),
  diskFull: pull('write /var/lib/layer: no space left on device'),
  wrongIndex: pull("image Manifest does not contain descriptor matching platform 'linux/amd64'"),
  wrongBinary: exit(255, { log: ['exec /app/server: exec format error'] }),
  secretDenied: resource('unable to retrieve secret from asm: AccessDeniedException: not authorized'),
  secretMissing: resource('unable to retrieve secret from asm: ResourceNotFoundException: no such secret'),
  secretKey: resource('unable to retrieve secret from asm: retrieved secret did not contain json key TOKEN'),
  parameterDenied: resource('unable to retrieve secrets from ssm: AccessDeniedException: not authorized'),
  noRouteToSecrets: resource(
    'unable to retrieve secret from asm: RequestCanceled: context deadline exceeded',
  ),
  noRouteToEcr: resource(
    'unable to retrieve ecr registry auth: RequestError: send request failed: i/o timeout',
  ),
  noRouteToEcrNewer: resource('There is a connection issue between the task and Amazon ECR.'),
  ecrDenied: resource('unable to retrieve ecr registry auth: AccessDeniedException: not authorized'),
  logGroup: atStart(
    'ResourceInitializationError: failed to validate logger args: The specified log group does not exist',
  ),
  logDriver: atStart('CannotStartContainerError: failed to initialize logging driver: AccessDeniedException'),
  efs: atStart(
    'ResourceInitializationError: failed to invoke EFS utils commands to set up EFS volumes: mount.nfs4: Connection timed out',
  ),
  eniTimeout: atStart('Timeout waiting for network interface provisioning to complete.'),
  noAddresses: atStart(
    "Unexpected EC2 error while attempting to Create Network Interface in subnet 'subnet-0a1': InsufficientFreeAddressesInSubnet",
  ),
  noMemory: { ...atStart('TaskFailedToStart: RESOURCE:MEMORY'), placement: true },
  noManagedInstance: { ...atStart(NO_MANAGED_INSTANCE), placement: true },
  noRouteToLogs: atStart(
    'ResourceInitializationError: failed to validate logger args: The task cannot find the Amazon CloudWatch log group defined in the task definition. There is a connection issue between the task and Amazon CloudWatch. Check your network configuration.',
  ),
  explicitDeny: resource(
    'unable to retrieve secret from asm: AccessDeniedException: not authorized to perform: secretsmanager:GetSecretValue with an explicit deny in a service control policy',
  ),
  envFileDenied: envFile('AccessDenied: Access Denied status code: 403'),
  envFileMissing: envFile('NoSuchKey: The specified key does not exist. status code: 404'),
  noRouteToEnvFile: envFile('RequestCanceled: request context canceled'),
  noShebang: exit(255, { log: ['exec /app/start.sh: exec format error'] }),
  recycles: exit(0, { livesMs: 45_000, innocent: true }),
  lateCrash: exit(1, { livesMs: 150_000, innocent: true }),
  zoneNotEnabled: unhealthy(
    'Task failed ELB health checks in (target-group TARGET_GROUP)',
    '(task TASK) (port 3000) is unhealthy in (target-group TARGET_GROUP) due to (reason Target is in an Availability Zone that is not enabled for the load balancer).',
  ),
  unregistered: {
    phase: 'stall',
    event:
      'failed to register targets in (target-group TARGET_GROUP) with (error The maximum number of targets has been reached)',
  },
  groupDeleted: {
    phase: 'stall',
    event:
      'failed to register targets in (target-group TARGET_GROUP) with (error The target group does not exist)',
  },
  badCommand: atStart(
    'CannotStartContainerError: OCI runtime create failed: executable file not found in $PATH',
  ),
  noDetail: atStart('Task failed to start'),
  detailInContainer: {
    ...atStart('Task failed to start'),
    containerReason: 'CannotPullContainerError: ref not found',
  },
  crash: exit(1, { log: ['Booting', 'Error: DATABASE_URL is not set'] }),
  cleanExit: exit(0),
  outOfMemory: exit(137, { containerReason: 'OutOfMemoryError: Container killed due to memory usage' }),
  loadBalancerCheck: unhealthy(
    'Task failed ELB health checks in (target-group TARGET_GROUP)',
    '(task TASK) (port 3000) is unhealthy in (target-group TARGET_GROUP) due to (reason Health checks failed with these codes: [503]).',
  ),
  containerCheck: unhealthy(
    'Task failed container health checks',
    '(task TASK) failed container health checks.',
  ),
  spot: {
    phase: 'run',
    stopCode: 'SpotInterruption',
    stoppedReason: 'Your Spot Task was interrupted.',
    innocent: true,
  },
  hostGone: {
    phase: 'run',
    stopCode: 'TerminationNotice',
    stoppedReason: 'Host EC2 (instance i-0a1) stopped/terminated',
    innocent: true,
  },
  role: eventOnly(
    "failed to launch a task with (error ECS was unable to assume the role 'arn:aws:iam::111122223333:role/web-task' that was provided for this task.).",
  ),
  pullAtPlacement: eventOnly(
    'was unable to place a task. Reason: CannotPullContainerError: registry/app:tag: not found.',
  ),
  noFargateCapacity: eventOnly(
    'was unable to place a task. Reason: Capacity is unavailable at this time. Please try again later.',
  ),
  noInstance: eventOnly(
    'was unable to place a task because no container instance met all of its requirements. The closest matching (container-instance 0a1) has insufficient CPU units available.',
  ),
  emptyCluster: unplaced(
    ' because no container instance met all of its requirements. The reason for failure is No Container Instances were found in your cluster.',
  ),
  portTaken: noInstance('is already using a port required by your task'),
  noAttribute: noInstance('is missing an attribute required by your task'),
  noManagedInstanceEvent: unplaced(`. Reason: ${NO_MANAGED_INSTANCE}`),
  vcpuQuota: unplaced(". Reason: You've reached the limit on the number of vCPUs you can run concurrently."),
  internalError: unplaced('. Reason: Internal error.'),
  inconsistent: eventOnly('is unable to consistently start tasks successfully.'),
  schedulerThrottled: eventOnly('operations are being throttled. Will try again later.'),
};
