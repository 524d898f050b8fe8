import { ApiError, clientError, invalid, lastPart } from './errors.js';
import { page } from './paging.js';
import { serviceNamed } from './service-api.js';
import { nextFailure, resolveDigests, Task } from './task.js';

const KEPT_MS = 3_600_000;

export function listTasks(
  sim,
  { serviceName, desiredStatus, startedBy, family, maxResults = 100, nextToken: token },
) {
  if (startedBy && (serviceName || family || (desiredStatus && !sim.questions.startedByAllowsStatus))) {
    throw invalid(sim.unsure('startedBy cannot be combined with another filter.'));
  }
  if (family && serviceName) throw invalid('cannot specify family with serviceName');
  if (serviceName) serviceNamed(sim, serviceName);
  const matching = [...sim.tasks.values()].filter(
    (task) =>
      (!serviceName || task.group === `service:${serviceName}`) &&
      (!startedBy || task.startedBy === startedBy) &&
      (!family || task.definition.family === family) &&
      (task.wanted ? 'RUNNING' : 'STOPPED') === (desiredStatus ?? 'RUNNING'),
  );
  // No order is promised, and the ids are random.
  const [taskArns, nextToken] = page(sim, matching.map(({ arn }) => arn).sort(), maxResults, token);
  return { taskArns, nextToken };
}

export function describeTasks(sim, { tasks }) {
  if (!tasks?.length) throw invalid('Tasks cannot be empty.');
  if (tasks.length > 100) throw invalid('taskIds can have at most 100 items.');
  const visible = (arn) => sim.tasks.has(arn) && !(sim.now < sim.tasks.get(arn).visibleAt);
  return {
    tasks: tasks.filter(visible).map((arn) => sim.tasks.get(arn).describe()),
    failures: tasks.filter((arn) => !visible(arn)).map((arn) => ({ arn, reason: 'MISSING' })),
  };
}

export function describeContainerInstances(sim, { containerInstances }) {
  if (!containerInstances?.length || containerInstances.length > 100) {
    throw invalid(sim.unsure('Give 1 to 100 container instances.'));
  }
  const describe = (arn) => ({ containerInstanceArn: arn, ec2InstanceId: `i-${lastPart(arn)}` });
  return { containerInstances: containerInstances.map(describe), failures: [] };
}

export function runTask(sim, { clientToken, ...request }) {
  const earlier = sim.runTaskTokens.get(clientToken);
  if (earlier && earlier.request !== JSON.stringify(request)) {
    throw new ApiError('ConflictException', 'The token was used for another request.');
  }
  const reply = earlier?.reply ?? launch(sim, request);
  if (clientToken) sim.runTaskTokens.set(clientToken, { request: JSON.stringify(request), reply });
  return reply;
}

function launch(
  sim,
  { taskDefinition, launchType, capacityProviderStrategy, networkConfiguration, overrides, ...rest },
) {
  const definition = sim.taskDefinitions.usable(taskDefinition);
  if (launchType && capacityProviderStrategy) {
    throw invalid('Specifying both a launch type and capacity provider strategy is not supported.');
  }
  if ((definition.networkMode === 'awsvpc') !== Boolean(networkConfiguration)) {
    throw invalid("Network Configuration goes with networkMode 'awsvpc' alone.");
  }
  if (rest.platformVersion && launchType === 'EC2') {
    throw invalid('The platform version must be null when specifying an EC2 launch type.');
  }
  if (rest.platformVersion === '1.3.0') {
    throw new ApiError(
      'AccessDeniedException',
      'You do not have authorization to access the specified platform.',
    );
  }
  const empty = capacityProviderStrategy?.find((one) => sim.emptyProviders.includes(one.capacityProvider));
  if (empty) {
    throw invalid(
      `The specified capacity provider '${empty.capacityProvider}' contains no container instances.`,
    );
  }
  const subnet = networkConfiguration?.awsvpcConfiguration.subnets.find((id) =>
    sim.deletedSubnets.includes(id),
  );
  if (subnet) {
    throw invalid(
      `Error retrieving subnet information for [${subnet}]: The subnet ID '${subnet}' does not exist`,
    );
  }
  if (rest.propagateTags === 'SERVICE' || rest.tags?.length === 0) throw invalid('The tags are not valid.');
  if (JSON.stringify(overrides ?? {}).length > 8192) {
    throw invalid('Container Overrides length must be at most 8192');
  }
  if (!/^[\w/-]{0,128}$/.test(rest.startedBy ?? '')) throw invalid(sim.unsure('startedBy is not valid.'));
  const configured = rest.volumeConfigurations?.map(({ name }) => name) ?? [];
  if (
    definition.volumes.some(
      ({ name, configuredAtLaunch }) => configuredAtLaunch && !configured.includes(name),
    )
  ) {
    throw invalid(sim.unsure('A configuredAtLaunch volume has no volume configuration.'));
  }
  const names = definition.containerDefinitions.map(({ name }) => name);
  const stray = overrides?.containerOverrides?.find(({ name }) => !names.includes(name));
  if (stray) {
    throw invalid(`Override for container named ${stray.name} is not a container in the TaskDefinition.`);
  }

  const { placementFailure, exitCode = 0, runsMs = 5000, log = [], ...ending } = sim.oneOff;
  if (placementFailure) {
    return { tasks: [], failures: [{ arn: sim.arn('container-instance/0a1'), reason: placementFailure }] };
  }
  const digests = resolveDigests(sim, definition);
  const failure = nextFailure(sim, digests);
  if (failure?.phase === 'launch') throw clientError(failure.event.replace(/.*\(error (.*)\)\.$/, '$1'));
  const startedBy = rest.startedBy;
  const task = new Task(sim, {
    definition,
    digests,
    failure: failure?.phase === 'start' ? failure : undefined,
    startedBy,
    overrides,
    group: `family:${lastPart(definition.family)}`,
  });
  task.visibleAt = sim.now + sim.timing.missing;
  if (!task.failure) {
    const container = overrides?.containerOverrides?.find(({ command }) => command)?.name ?? names[0];
    task.failsAt = task.runningAt + runsMs;
    task.failure = {
      stopCode: 'EssentialContainerExited',
      stoppedReason: 'Essential container in task exited',
      container,
      exitCode,
      ...ending,
    };
    log.forEach((line, index) =>
      task.log(container, [line], task.runningAt + (runsMs * (index + 1)) / log.length),
    );
  }
  sim.oneOffTasks.push(task);
  return { tasks: [task.describe()], failures: [] };
}

export function stepTasks(sim) {
  for (const task of sim.oneOffTasks) if (task.wanted && sim.now >= task.failsAt) task.stop(task.failure);
  if (sim.now % 60_000 < sim.timing.step) forgetStoppedTasks(sim);
}

export function forgetStoppedTasks(sim) {
  for (const [arn, task] of sim.tasks) if (sim.now > task.stoppedAt + KEPT_MS) sim.tasks.delete(arn);
}
