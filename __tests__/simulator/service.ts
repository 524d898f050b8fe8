import { FAILURES } from './failures.js';
import { nextFailure, resolveDigests, Task } from './task.js';

/** What a service revision holds, and so what comes back with a native rollback. */
export const REVISION_FIELDS = [
  'taskDefinition',
  'networkConfiguration',
  'platformVersion',
  'loadBalancers',
  'serviceRegistries',
  'capacityProviderStrategy',
  'serviceConnectConfiguration',
  'volumeConfigurations',
  'vpcLatticeConfigurations',
  'monitoring',
  'gatewayConnectors',
];
const ON_DEPLOYMENT_ONLY = REVISION_FIELDS.slice(-5, -2);
const ON_REVISION_ONLY = REVISION_FIELDS.slice(-2);
const LAUNCH_RETRY_MS = 10_000;

const pick = (fields, keys) => Object.fromEntries(keys.map((key) => [key, fields[key]]));

/** A service's state. `fields` are those that UpdateService sets; a deployment doubles as a task set. */
export class Service {
  status = 'ACTIVE';
  deployments = [];
  /** Every deployment there has been, as the truth that tests compare a run with. */
  history = [];
  records = [];
  events = [];
  tasks = [];
  protectedTasks = false;
  guardDuty = false;

  constructor(sim, name, fields) {
    Object.assign(this, { sim, name, fields, arn: sim.arn(`service/${sim.cluster}/${name}`) });
  }

  get primary() {
    return this.deployments.find(({ status }) => status === 'PRIMARY');
  }

  get configuration() {
    return this.fields.deploymentConfiguration;
  }

  get underCodeDeploy() {
    return this.fields.deploymentController?.type === 'CODE_DEPLOY';
  }

  get express() {
    return this.fields.resourceManagementType === 'ECS';
  }

  get classic() {
    return this.fields.loadBalancers?.some(({ loadBalancerName }) => loadBalancerName);
  }

  /** The digests that its running tasks have. */
  get runningDigests() {
    return [
      ...new Set(this.tasks.filter((task) => task.running).flatMap((task) => Object.values(task.digests))),
    ];
  }

  event(message) {
    const { sim } = this;
    this.events.unshift({
      id: sim.hex(32),
      createdAt: new Date(sim.now),
      message: `(service ${this.name}) ${message}`,
    });
    this.events.length = Math.min(this.events.length, 100);
  }

  addDeployment(by, revision = pick(this.fields, REVISION_FIELDS)) {
    const { now } = this.sim;
    const id = `ecs-svc/${this.sim.digits(19)}`;
    const deployment = {
      id,
      by,
      revision,
      createdAt: now,
      updatedAt: now,
      desiredCount: 0,
      failedTasks: 0,
      status: 'ACTIVE',
    };
    this.setState(deployment, 'IN_PROGRESS', `ECS deployment ${id} in progress.`);
    this.deployments.unshift(deployment);
    this.history.push(deployment);
    return deployment;
  }

  makePrimary(deployment) {
    for (const other of this.deployments) other.status = 'ACTIVE';
    this.deployments = [deployment, ...this.deployments.filter((other) => other !== deployment)];
    Object.assign(deployment, { status: 'PRIMARY', updatedAt: this.sim.now });
    Object.assign(this.fields, deployment.revision);
  }

  setState(deployment, state, reason) {
    Object.assign(deployment, { state, reason, updatedAt: this.sim.now });
  }

  tasksOf(deployment) {
    return this.tasks.filter((task) => task.startedBy === deployment.id);
  }

  /** Whether the later tasks of a deployment get the digest that its first one resolved. */
  pins(deployment, { versionConsistency }) {
    const wasAtZero = deployment.completedAtZero && !this.sim.questions.pinsAfterZero;
    return versionConsistency !== 'disabled' && !this.underCodeDeploy && !wasAtZero;
  }

  /** Starts up to `count` tasks. Returns the failure of a launch that left only an event. */
  launch(deployment, count) {
    const { sim } = this;
    if (count <= 0 || sim.now < deployment.retryAt) return undefined;
    const definition = sim.taskDefinitions.find(deployment.revision.taskDefinition).taskDefinition;
    const resolved = resolveDigests(sim, definition);
    deployment.digests ??= resolved;
    const pinned = definition.containerDefinitions.flatMap((c) => (this.pins(deployment, c) ? c.name : []));
    const digests = { ...resolved, ...pick(deployment.digests, pinned) };
    const checked =
      this.fields.loadBalancers?.length > 0 || definition.containerDefinitions.some((c) => c.healthCheck);
    const { loadBalancers = [] } = deployment.revision;
    const groupIsGone = loadBalancers.some(
      ({ targetGroupArn }) => sim.loadBalancer.group(targetGroupArn).deleted,
    );
    const started = [];
    let refusal;
    while (started.length < count && !refusal) {
      const failure = nextFailure(sim, digests) ?? (groupIsGone ? FAILURES.groupDeleted : undefined);
      const options = {
        definition,
        digests,
        pinned: deployment.launched ? pinned : [],
        failure,
        checked,
        loadBalancers,
        startedBy: deployment.id,
        group: `service:${this.name}`,
        service: this,
      };
      if (failure?.phase === 'launch') refusal = failure;
      else started.push(new Task(sim, options));
      deployment.launched ||= !refusal;
    }
    this.tasks.push(...started);
    deployment.pulledAt = Math.min(deployment.pulledAt ?? Infinity, ...started.map((task) => task.pulledAt));
    if (started.length > 0) {
      this.event(
        `has started ${started.length} tasks: ${started.map(({ id }) => `(task ${id})`).join(' ')}.`,
      );
    }
    if (refusal) {
      this.event(refusal.event);
      deployment.retryAt = sim.now + LAUNCH_RETRY_MS;
    }
    return refusal;
  }

  /** Tasks of today's deployment that are stuck in a pull. Their events come later, and name no deployment. */
  startDoomedPulls(count) {
    const { sim, primary } = this;
    const { taskDefinition: definition } = sim.taskDefinitions.find(primary.revision.taskDefinition);
    for (let index = 0; index < count; index++) {
      const failure = { ...FAILURES.tagMissing, event: FAILURES.pullAtPlacement.event, innocent: true };
      const options = {
        definition,
        digests: {},
        failure,
        startedBy: primary.id,
        group: `service:${this.name}`,
      };
      this.tasks.push(Object.assign(new Task(sim, options), { pulling: true }));
    }
  }

  retire(tasks) {
    if (tasks.length === 0) return;
    for (const task of tasks) {
      const stoppedReason = `Scaling activity initiated by (deployment ${task.startedBy})`;
      task.stop({ stopCode: 'ServiceSchedulerInitiated', stoppedReason }, this.sim.timing.drain);
    }
    this.event(
      `has stopped ${tasks.length} running tasks: ${tasks.map(({ id }) => `(task ${id})`).join(' ')}.`,
    );
  }

  /** Stops the tasks whose time to fail has come, and returns them. */
  failTasks() {
    const failing = this.tasks.filter((task) => task.wanted && this.sim.now >= task.failsAt);
    const targetGroup = this.fields.loadBalancers?.[0]?.targetGroupArn;
    for (const task of failing) {
      const worded = (text) => text.replace('TARGET_GROUP', targetGroup).replace('TASK', task.id);
      const { failure } = task;
      if (failure.phase === 'stall' || failure.phase === 'dependency') task.failsAt = Infinity;
      else {
        task.stop(
          { ...failure, stoppedReason: worded(failure.stoppedReason) },
          failure.phase === 'health' ? this.sim.timing.drain : 0,
        );
      }
      if (failure.event) this.event(worded(failure.event));
    }
    this.tasks = this.tasks.filter((task) => !task.stopped);
    return failing.filter((task) => !task.wanted);
  }

  counts(tasks) {
    const runningCount = tasks.filter((task) => task.running).length;
    return { runningCount, pendingCount: tasks.filter((task) => task.wanted && !task.running).length };
  }

  describeDeployment(deployment) {
    const { id, status, state, reason, revision, desiredCount, failedTasks } = deployment;
    const tasks = this.tasksOf(deployment);
    const common = {
      id,
      status:
        status === 'ACTIVE' && this.sim.questions.showsDraining && !tasks.some((task) => task.wanted)
          ? 'DRAINING'
          : status,
      ...pick(revision, [
        'taskDefinition',
        'networkConfiguration',
        'platformVersion',
        'capacityProviderStrategy',
      ]),
      ...(revision.platformVersion === 'LATEST' && { platformVersion: '1.4.0' }),
      ...this.counts(tasks),
      createdAt: new Date(deployment.createdAt),
      updatedAt: new Date(deployment.updatedAt),
    };
    if (this.underCodeDeploy) {
      const steady = tasks.length === desiredCount && tasks.every((task) => task.healthy);
      const stabilityStatus = steady ? 'STEADY_STATE' : 'STABILIZING';
      return {
        ...common,
        externalId: deployment.externalId,
        startedBy: 'CodeDeploy',
        computedDesiredCount: desiredCount,
        stabilityStatus,
      };
    }
    const rollout = this.classic
      ? {}
      : { rolloutState: deployment.shownState ?? state, rolloutStateReason: reason };
    // No SDK models these two on a deployment.
    const unmodelled = { scale: { value: 100, unit: 'PERCENT' }, stabilityStatus: 'STEADY_STATE' };
    return {
      ...common,
      ...pick(revision, ON_DEPLOYMENT_ONLY),
      desiredCount,
      failedTasks,
      ...rollout,
      ...unmodelled,
    };
  }

  describe() {
    const { fields, sim } = this;
    return {
      ...fields,
      ...pick({}, [...ON_DEPLOYMENT_ONLY, ...ON_REVISION_ONLY, ...(this.express ? ['taskDefinition'] : [])]),
      ...(fields.capacityProviderStrategy?.length
        ? { launchType: undefined }
        : { capacityProviderStrategy: undefined }),
      ...(this.underCodeDeploy && fields.platformVersion === 'LATEST' && { platformVersion: '1.4.0' }),
      deploymentConfiguration: {
        strategy: 'ROLLING',
        bakeTimeInMinutes: 0,
        ...this.configuration,
        deploymentCircuitBreaker: {
          enable: false,
          rollback: false,
          resetOnHealthyTask: true,
          thresholdConfiguration: { type: 'BOUNDED_PERCENT', value: 50 },
          ...this.configuration.deploymentCircuitBreaker,
        },
      },
      serviceArn: this.arn,
      serviceName: this.name,
      clusterArn: sim.arn(`cluster/${sim.cluster}`),
      status: this.status,
      ...this.counts(this.tasks),
      [this.underCodeDeploy ? 'taskSets' : 'deployments']: this.deployments.map((entry) =>
        this.describeDeployment(entry),
      ),
      currentServiceDeployment: this.records[sim.questions.currentServiceDeploymentIsStale ? 1 : 0]?.arn,
      events: [...this.events],
    };
  }
}
