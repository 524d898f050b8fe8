import { ApiError } from './errors.js';

const FAILING = {
  State: 'unhealthy',
  Reason: 'Target.ResponseCodeMismatch',
  Description: 'Health checks failed with these codes: [503]',
};
const NOT_IN_USE = {
  State: 'unused',
  Reason: 'Target.NotInUse',
  Description: 'Target group is not configured to receive traffic from the load balancer',
};

/** Target groups. Any that a service names exists, unless it is `deleted`. */
export class LoadBalancer {
  groups = new Map();

  constructor(readonly sim) {}

  /**
   * A group's settings, to read or to change: `deleted`, `unused`, `interval`, `strangers` (healthy targets of no
   * task), and `slowerMs`, by which its checks pass later than the task's others.
   */
  group(arn) {
    if (!this.groups.has(arn)) this.groups.set(arn, { interval: 30, strangers: [], slowerMs: 0 });
    return this.groups.get(arn);
  }

  existing(arn) {
    if (this.group(arn).deleted) {
      throw new ApiError('TargetGroupNotFound', `Target groups '${arn}' not found`);
    }
    return this.group(arn);
  }

  /** Undefined when the task is not registered. */
  healthOf(task, arn) {
    const { now, timing } = this.sim;
    const group = this.group(arn);
    if (!task.running || task.failure?.phase === 'stall') return undefined;
    if (now >= task.ending?.at + timing.deregister) {
      return { State: 'draining', Reason: 'Target.DeregistrationInProgress' };
    }
    if (group.unused) return NOT_IN_USE;
    if (now >= task.checkedAt + group.slowerMs) return { State: 'healthy' };
    return task.failure?.phase === 'health' && now >= task.runningAt + timing.healthCheck / 2
      ? FAILING
      : { State: 'initial', Reason: 'Elb.InitialHealthChecking' };
  }

  describeTargetHealth({ TargetGroupArn: arn }) {
    const group = this.existing(arn);
    const ofTasks = [...this.sim.services.values()].flatMap(({ tasks }) =>
      tasks.flatMap((task) =>
        task.loadBalancers
          .filter(({ targetGroupArn }) => targetGroupArn === arn)
          .map(({ containerPort }) => ({
            Target: task.awsvpc
              ? { Id: task.address, Port: containerPort }
              : { Id: `i-${task.host}`, Port: task.hostPort(containerPort) },
            TargetHealth: this.healthOf(task, arn),
          })),
      ),
    );
    const strangers = group.strangers.map((Target) => ({ Target, TargetHealth: { State: 'healthy' } }));
    return { TargetHealthDescriptions: [...strangers, ...ofTasks.filter((entry) => entry.TargetHealth)] };
  }

  describeTargetGroups({ TargetGroupArns }) {
    const describe = (arn) => ({
      TargetGroupArn: arn,
      HealthCheckIntervalSeconds: this.existing(arn).interval,
    });
    return { TargetGroups: TargetGroupArns.map(describe) };
  }

  describeTargetGroupAttributes({ TargetGroupArn }) {
    this.existing(TargetGroupArn);
    const Value = String(Math.round(this.sim.timing.drain / 1000));
    return {
      Attributes: [
        { Key: 'stickiness.enabled', Value: 'false' },
        { Key: 'deregistration_delay.timeout_seconds', Value },
      ],
    };
  }
}
