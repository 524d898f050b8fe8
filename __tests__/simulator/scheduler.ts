import { pausedBeforeRolling, stepStages } from './blue-green.js';
import { openRecord } from './records.js';

const UNFINISHED = ['PENDING', 'IN_PROGRESS', 'ROLLBACK_REQUESTED', 'ROLLBACK_IN_PROGRESS'];

const REASONS = {
  breaker: {
    event: 'tasks failed to start.',
    state: 'ECS deployment circuit breaker: tasks failed to start.',
    record: 'because the circuit breaker threshold was exceeded.',
  },
  alarm: {
    event: 'alarm detected.',
    state: 'ECS deployment alarm detected.',
    record: 'because of one or more active alarms.',
  },
  hook: { state: 'ECS deployment failed.', record: 'because POST_SCALE_UP lifecycle hook(s) failed.' },
  user: { state: 'ECS deployment stopped.', record: 'by user.' },
};

export function beginDeployment(service, by) {
  const previous = service.primary;
  if (previous?.state === 'IN_PROGRESS') {
    Object.assign(previous, { shownState: service.sim.questions.supersededState, failsAt: undefined });
    const record = previous.restores ?? previous.record;
    if (UNFINISHED.includes(record.status)) {
      Object.assign(record, { status: 'STOPPED', statusReason: 'Replaced by a new service deployment.' });
    }
  }
  const deployment = service.addDeployment(by);
  service.makePrimary(deployment);
  deployment.record = openRecord(service, deployment);
  return deployment;
}

/** Fails the PRIMARY deployment for one of REASONS, and rolls back if that is set and there is a place to go. */
export function failDeployment(service, cause) {
  const { sim, primary: failed, configuration } = service;
  if (failed.state !== 'IN_PROGRESS') return;
  const reason = REASONS[cause];
  const rolls =
    { breaker: configuration.deploymentCircuitBreaker, alarm: configuration.alarms }[cause]?.rollback ?? true;
  service.setState(failed, 'FAILED', reason.state);
  Object.assign(failed, {
    desiredCount: 0,
    shownState: cause === 'user' ? sim.questions.stateAfterStop : undefined,
    failedAt: sim.now,
  });
  if (reason.event) service.event(`(deployment ${failed.id}) deployment failed: ${reason.event}`);

  const record = failed.restores ?? failed.record;
  record.cause = cause;
  const target = service.lastCompleted;
  const inactive =
    target && sim.taskDefinitions.find(target.revision.taskDefinition).taskDefinition.status !== 'ACTIVE';
  if (rolls) {
    record.rollback = {
      reason: `Service deployment rolled back ${reason.record}`,
      startedAt: new Date(sim.now),
    };
  }
  if (!rolls) {
    Object.assign(record, { status: 'STOPPED', statusReason: `Service deployment stopped ${reason.record}` });
  } else if (target?.state !== 'COMPLETED' || (inactive && !sim.questions.rollbackToInactive)) {
    Object.assign(record, {
      status: 'ROLLBACK_FAILED',
      statusReason: 'No rollback candidate was found to run the rollback.',
    });
  } else {
    Object.assign(record, {
      status: 'ROLLBACK_IN_PROGRESS',
      statusReason: `Service deployment rolled back ${reason.record}`,
    });
    record.restored = target;
    restore(service, target, record);
  }
}

function restore(service, target, record) {
  const { questions } = service.sim;
  const restored = questions.rollbackMintsId ? service.addDeployment('rollback', target.revision) : target;
  Object.assign(restored, {
    restores: record,
    digests: target.digests,
    failedTasks: 0,
    settledAt: undefined,
    shownState: undefined,
  });
  if (!questions.rollbackRestoresDigest) {
    restored.digests = undefined;
    service.retire(service.tasksOf(target).filter((task) => task.wanted));
  }
  service.makePrimary(restored);
  service.setState(
    restored,
    'IN_PROGRESS',
    `ECS deployment circuit breaker: rolling back to deploymentId ${target.id}.`,
  );
  service.event(`rolling back to deployment ${target.id}.`);
}

export function stepService(service) {
  const { sim } = service;
  for (const task of service.failTasks()) {
    const blind = task.failure.phase === 'run' && !sim.questions.breakerSeesExits;
    if (!task.failure.innocent && !blind && task.startedBy === service.primary.id) countFailure(service);
  }
  if (sim.now >= service.primary.failsAt) {
    const { cause } = service.primary;
    service.primary.failsAt = undefined;
    failDeployment(service, cause);
  }
  const { primary } = service;
  if (primary.state === 'FAILED' || sim.now < primary.createdAt + sim.timing.pickUp) return;
  primary.desiredCount = service.fields.desiredCount;

  const healthy = service.tasksOf(primary).filter((task) => task.healthy).length;
  if (
    healthy > primary.healthy &&
    service.configuration.deploymentCircuitBreaker?.resetOnHealthyTask !== false
  ) {
    primary.failedTasks = 0;
  }
  primary.healthy = healthy;

  const staged =
    (service.configuration.strategy ?? 'ROLLING') !== 'ROLLING' &&
    !primary.restores &&
    primary.state === 'IN_PROGRESS';
  if (staged) stepStages(service, () => place(service, Infinity));
  else if (!pausedBeforeRolling(service)) roll(service);
  else return;
  if (!staged || primary.stage === 'CLEAN_UP') finishIfDone(service);
}

function countFailure(service) {
  const { primary, configuration, fields, sim } = service;
  const { enable, thresholdConfiguration: { type = 'BOUNDED_PERCENT', value = 50 } = {} } =
    configuration.deploymentCircuitBreaker ?? {};
  const share = Math.ceil((fields.desiredCount * value) / 100);
  const threshold = {
    COUNT: value,
    UNBOUNDED_PERCENT: share,
    BOUNDED_PERCENT: Math.min(Math.max(share, 3), 200),
  }[type];
  if (++primary.failedTasks >= threshold && enable && !service.classic && primary.failsAt === undefined) {
    Object.assign(primary, { failsAt: sim.now + sim.timing.breaker, cause: 'breaker' });
  }
}

/** Brings the PRIMARY deployment towards its count, with at most `room` more tasks. */
function place(service, room) {
  const { primary } = service;
  const wanted = service.tasksOf(primary).filter((task) => task.wanted);
  service.retire(wanted.slice(primary.desiredCount));
  const refusal = service.launch(primary, Math.min(primary.desiredCount - wanted.length, room));
  if (refusal) countFailure(service);
}

function roll(service) {
  const { primary, configuration } = service;
  const floor = Math.ceil((primary.desiredCount * configuration.minimumHealthyPercent) / 100);
  const ceiling = Math.floor((primary.desiredCount * configuration.maximumPercent) / 100);
  const old = service.tasks.filter((task) => task.wanted && task.startedBy !== primary.id);
  const spare = Math.max(service.tasks.filter((task) => task.healthy).length - floor, 0);
  const retiring = [
    ...old.filter((task) => !task.healthy && !task.pulling),
    ...old.filter((task) => task.healthy).slice(0, spare),
  ];
  const deferred = configuration.earlySuccessCriteria?.sourceServiceRevisionCleanup === 'DEFERRED';

  const complain = (message) => {
    if (primary.complaint !== message) service.event(message);
    primary.complaint = message;
  };
  if (service.protectedTasks && retiring.length > 0) {
    complain(`was unable to scale in due to (reason ${old.length} tasks under protection).`);
  } else if (!deferred) service.retire(retiring);
  if (
    old.length > 0 &&
    floor >= primary.desiredCount &&
    ceiling <= primary.desiredCount &&
    primary.desiredCount > 0
  ) {
    complain(
      'was unable to stop or start tasks during a deployment because of the service deployment configuration.',
    );
  }
  place(service, ceiling - service.tasks.filter((task) => task.wanted).length);
  for (const other of service.deployments.filter((entry) => entry !== primary && entry.state !== 'FAILED')) {
    other.desiredCount = service.tasksOf(other).filter((task) => task.wanted).length;
  }
}

function finishIfDone(service) {
  const { primary, configuration, sim } = service;
  const { alarms, earlySuccessCriteria: early, bakeTimeInMinutes } = configuration;
  const needed = Math.ceil((primary.desiredCount * (early?.enable ? early.healthyPercent : 100)) / 100);
  const old = service.tasks.filter((task) => task.startedBy !== primary.id);
  const oldAreGone =
    old.every((task) => !task.wanted && sim.questions.completesWhileDraining) ||
    early?.sourceServiceRevisionCleanup === 'DEFERRED';
  const baking =
    alarms?.enable &&
    primary.state === 'IN_PROGRESS' &&
    !primary.restores &&
    (configuration.strategy ?? 'ROLLING') === 'ROLLING';
  // During an alarm's bake time the empty old entry stays listed.
  if (!baking) {
    service.deployments = service.deployments.filter(
      (entry) => entry === primary || service.tasksOf(entry).length > 0,
    );
  }
  const steady = service.tasks.length === primary.desiredCount && primary.healthy === primary.desiredCount;
  if (primary.state === 'COMPLETED' && steady && !service.events[0].message.includes('steady')) {
    service.event('has reached a steady state.');
  }
  if (primary.state !== 'IN_PROGRESS') return;
  // Only the stop of an old task waits out the 40 s of a task that has no check. Completion does not.
  const up = service
    .tasksOf(primary)
    .filter((task) => task.healthy || (!task.checked && task.wanted && task.running));
  if (up.length < needed || !oldAreGone) {
    primary.settledAt = undefined;
    return;
  }
  primary.settledAt ??= sim.now;
  const bake = baking ? bakeTimeInMinutes * 60_000 || sim.timing.alarmBake : 0;
  if (sim.now >= primary.settledAt + bake + (service.classic ? 0 : sim.timing.completion)) complete(service);
}

export function complete(service) {
  const { primary, sim } = service;
  service.setState(primary, 'COMPLETED', `ECS deployment ${primary.id} completed.`);
  primary.shownState = service.configuration.earlySuccessCriteria?.enable
    ? sim.questions.stateAfterEarlySuccess
    : undefined;
  if (primary.restores) primary.restores.status = 'ROLLBACK_SUCCESSFUL';
  else primary.record.status = 'SUCCESSFUL';
  Object.assign(primary, {
    restores: undefined,
    failsAt: undefined,
    completedAt: primary.completedAt ?? sim.now,
    completedAtZero: primary.completedAtZero ?? !primary.launched,
  });
  service.lastCompleted = primary;
  if (!service.classic) service.event(`(deployment ${primary.id}) deployment completed.`);
  service.event('has reached a steady state.');
}
