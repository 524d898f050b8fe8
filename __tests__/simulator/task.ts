import { FAILURES } from './failures.js';

/** AWS adds it to a task, which runs on even when it cannot be pulled. */
const GUARD_DUTY = {
  name: 'aws-guardduty-agent-Xq3f',
  lastStatus: 'STOPPED',
  reason: 'CannotPullContainerError: pull image manifest has been retried 1 time(s): 403 Forbidden',
};

/** The digest of each container. A deployment resolves its tags once, and its later tasks reuse the result. */
export function resolveDigests(sim, definition) {
  return Object.fromEntries(
    definition.containerDefinitions.map(({ name, image }) => [name, sim.registry.resolve(image)]),
  );
}

/** The failure that the next task with these digests meets, and in which container. */
export function nextFailure(sim, digests) {
  for (const [container, digest] of Object.entries(digests)) {
    const image = sim.registry.images.get(digest);
    if (!image) return { ...FAILURES.tagMissing, container };
    if (image.failure && image.times-- > 0) {
      return { ...image.failure, log: image.log ?? image.failure.log, container };
    }
  }
  return undefined;
}

export class Task {
  constructor(sim, { checked, loadBalancers = [], pinned = [], ...fields }) {
    const { now, timing } = sim;
    const { definition, failure } = fields;
    Object.assign(this, fields, { sim, checked, loadBalancers, pinned, createdAt: now });
    this.number = ++sim.launched;
    this.awsvpc = definition.networkMode === 'awsvpc';
    this.address = `10.${this.number >> 16}.${(this.number >> 8) & 255}.${this.number & 255}`;
    this.host = `0a${this.number % 2}`;
    this.id = sim.hex(32);
    this.arn = sim.arn(`task/${sim.cluster}/${this.id}`);
    this.pulledAt = failure?.phase === 'start' ? Infinity : now + timing.provision * 0.9;
    this.runningAt = ['start', 'dependency'].includes(failure?.phase) ? Infinity : now + timing.provision;
    this.checkedAt =
      failure && !failure.livesMs
        ? Infinity
        : this.runningAt + (checked ? timing.healthCheck : timing.unchecked);
    const slower = loadBalancers.map(({ targetGroupArn }) => sim.loadBalancer.group(targetGroupArn).slowerMs);
    this.healthyAt = this.checkedAt + Math.max(0, ...slower);
    const lives = { start: 0, run: timing.failAfter, health: timing.healthCheck, stall: 0, dependency: 0 };
    this.failsAt = failure
      ? now + timing.provision + (failure.livesMs ?? failure.afterMs ?? lives[failure.phase])
      : Infinity;
    sim.tasks.set(this.arn, this);
    if (failure?.phase !== 'start' || failure.exitCode) {
      this.log(
        failure?.container,
        failure?.log ?? [],
        Math.min(this.failsAt, this.runningAt + timing.failAfter),
      );
    }
  }

  log(container, lines, at) {
    const options = this.definition.containerDefinitions.find(({ name }) => name === container)
      ?.logConfiguration?.options;
    if (!options?.['awslogs-group']) return;
    const prefix = options['awslogs-stream-prefix'];
    const stream = prefix ? `${prefix}/${container}/${this.id}` : `${this.id}-${container}`;
    this.sim.logs.write(`${options['awslogs-region']} ${options['awslogs-group']} ${stream}`, lines, at);
  }

  hostPort(containerPort) {
    return this.definition.networkMode === 'host'
      ? containerPort
      : 32_768 + this.number * 10 + (containerPort % 10);
  }

  get wanted() {
    return !this.ending;
  }

  get running() {
    return this.sim.now >= this.runningAt && !this.stopped && !(this.ending?.at < this.runningAt);
  }

  get healthy() {
    return this.wanted && this.sim.now >= this.healthyAt;
  }

  get stopped() {
    return this.sim.now >= this.stoppedAt;
  }

  stop(ending, drainMs = 0) {
    this.ending = { ...ending, at: this.sim.now };
    this.stoppedAt = this.sim.now + (this.sim.now >= this.runningAt ? drainMs : 0);
  }

  describe() {
    const { ending, stopped, running, definition } = this;
    const date = (time) => (time <= this.sim.now ? new Date(time) : undefined);
    const ran = this.runningAt <= Math.min(this.sim.now, ending?.at ?? Infinity);
    // Until then it has no address.
    const provisioning = this.awsvpc && this.sim.now < this.createdAt + this.sim.timing.provision * 0.2;
    const checks = definition.containerDefinitions.some(({ healthCheck }) => healthCheck);
    const container = ({ name, image, versionConsistency, portMappings = [] }) => {
      const blocks = this.failure?.phase === 'dependency' && name === this.failure.container && !ending;
      const unhealthy = blocks && this.sim.now >= this.pulledAt + this.sim.timing.healthCheck;
      const showsDigest =
        ran && (versionConsistency !== 'disabled' || this.sim.questions.tasksShowUnpinnedDigests);
      const atFault = name === ending?.container;
      const exitCode = atFault ? (ending.exitCode ?? 143) : (ending?.othersExitCode ?? 137);
      // An init container has run, although its task never did.
      const exited = stopped && (ran || (atFault && ending.exitCode)) && !ending.withoutExitCode;
      return {
        name,
        image: this.pinned.includes(name) && !image.includes('@') ? `${image}@${this.digests[name]}` : image,
        imageDigest: showsDigest ? this.digests[name] : undefined,
        healthStatus: unhealthy ? 'UNHEALTHY' : undefined,
        runtimeId: ran ? `${this.id}-${name}` : undefined,
        networkInterfaces: this.awsvpc && !provisioning ? [{ privateIpv4Address: this.address }] : [],
        networkBindings: (ran && !this.awsvpc ? portMappings : []).map(({ containerPort }) => ({
          containerPort,
          hostPort: this.hostPort(containerPort),
        })),
        lastStatus: stopped ? 'STOPPED' : running || unhealthy ? 'RUNNING' : 'PENDING',
        exitCode: exited ? exitCode : undefined,
        reason: atFault ? ending.containerReason : ending?.othersReason,
      };
    };
    const { provision, pullShare } = this.sim.timing;
    const added = this.service?.guardDuty ? [GUARD_DUTY] : [];
    const containers = [...definition.containerDefinitions.map(container), ...added];
    return {
      taskArn: this.arn,
      clusterArn: this.sim.arn(`cluster/${this.sim.cluster}`),
      taskDefinitionArn: definition.taskDefinitionArn,
      startedBy: this.startedBy,
      group: this.group,
      overrides: this.overrides,
      desiredStatus: ending ? 'STOPPED' : 'RUNNING',
      lastStatus: stopped
        ? 'STOPPED'
        : ending
          ? 'DEACTIVATING'
          : running
            ? 'RUNNING'
            : provisioning
              ? 'PROVISIONING'
              : 'PENDING',
      healthStatus: checks && this.healthy ? 'HEALTHY' : 'UNKNOWN',
      createdAt: new Date(this.createdAt),
      containerInstanceArn: this.awsvpc
        ? undefined
        : this.sim.arn(`container-instance/${this.sim.cluster}/${this.host}`),
      pullStartedAt: date(this.createdAt + provision * (0.9 - pullShare)),
      pullStoppedAt: ran ? date(this.createdAt + provision * 0.9) : undefined,
      startedAt: ran ? date(this.runningAt) : undefined,
      stoppingAt: date(ending?.at),
      stoppedAt: date(this.stoppedAt),
      stopCode: ending?.stopCode,
      stoppedReason: ending?.stoppedReason,
      // No order is promised.
      containers: parseInt(this.id[0], 16) % 2 ? containers : containers.reverse(),
    };
  }
}
