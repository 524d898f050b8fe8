import { createHash } from 'node:crypto';
import { CodeDeploy } from './codedeploy.js';
import { ApiError, lastPart } from './errors.js';
import { Gate } from './gate.js';
import { LoadBalancer } from './load-balancer.js';
import { Logs } from './logs.js';
import * as records from './records.js';
import { Registry } from './registry.js';
import { beginDeployment, complete, failDeployment, stepService } from './scheduler.js';
import { Schedules } from './schedules.js';
import { describeServices, listClusters, listServices, serviceNamed, updateService } from './service-api.js';
import { Service } from './service.js';
import { ACCOUNT, OPEN_QUESTIONS, TIMING } from './settings.js';
import { Site } from './site.js';
import {
  forgetStoppedTasks,
  describeContainerInstances,
  describeTasks,
  listTasks,
  runTask,
  stepTasks,
} from './task-api.js';
import { TaskDefinitions } from './task-definitions.js';

const IN_A_CLUSTER =
  /^ecs:(DescribeServices|ListServices|UpdateService|ListTasks|DescribeTasks|DescribeContainerInstances|RunTask|ListServiceDeployments)$/;
const STEADY_EVERY_MS = 6 * 3_600_000;
const WRITES = /:(Register|Update|Run|Stop|Create|Continue|Put)/;

const OPERATIONS = {
  'ecs:DescribeServices': describeServices,
  'ecs:UpdateService': (sim, input) => updateService(sim, input),
  'ecs:ListServices': listServices,
  'ecs:ListClusters': listClusters,
  'ecs:RegisterTaskDefinition': (sim, input) => sim.taskDefinitions.register(input),
  'ecs:DescribeTaskDefinition': (sim, input) => sim.taskDefinitions.describe(input),
  'ecs:ListTasks': listTasks,
  'ecs:DescribeTasks': describeTasks,
  'ecs:DescribeContainerInstances': describeContainerInstances,
  'ecs:RunTask': runTask,
  'ecs:ListServiceDeployments': (sim, input) =>
    records.listServiceDeployments(serviceNamed(sim, input.service), input),
  'ecs:DescribeServiceDeployments': records.describeServiceDeployments,
  'ecs:DescribeServiceRevisions': records.describeServiceRevisions,
  'ecs:StopServiceDeployment': records.stopServiceDeployment,
  'ecs:ContinueServiceDeployment': records.continueServiceDeployment,
  'ecr:BatchGetImage': (sim, input, region) => sim.registry.batchGetImage(input, region),
  'elasticloadbalancing:DescribeTargetHealth': (sim, input) => sim.loadBalancer.describeTargetHealth(input),
  'elasticloadbalancing:DescribeTargetGroups': (sim, input) => sim.loadBalancer.describeTargetGroups(input),
  'elasticloadbalancing:DescribeTargetGroupAttributes': (sim, input) =>
    sim.loadBalancer.describeTargetGroupAttributes(input),
  'events:ListRuleNamesByTarget': (sim, input) => sim.schedules.listRuleNamesByTarget(input),
  'events:ListTargetsByRule': (sim, input) => sim.schedules.listTargetsByRule(input),
  'events:PutTargets': (sim, input) => sim.schedules.putTargets(input),
  'scheduler:ListSchedules': (sim, input) => sim.schedules.listSchedules(input),
  'scheduler:GetSchedule': (sim, input) => sim.schedules.getSchedule(input),
  'scheduler:UpdateSchedule': (sim, input) => sim.schedules.updateSchedule(input),
  'logs:GetLogEvents': (sim, input, region) => sim.logs.getLogEvents(input, region),
  'codedeploy:GetDeploymentGroup': (sim, input) => sim.codeDeploy.getDeploymentGroup(input),
  'codedeploy:GetDeploymentConfig': (sim, input) => sim.codeDeploy.getDeploymentConfig(input),
  'codedeploy:CreateDeployment': (sim, input) => sim.codeDeploy.createDeployment(input),
  'codedeploy:GetDeployment': (sim, input) => sim.codeDeploy.getDeployment(input),
  'codedeploy:GetDeploymentTarget': (sim, input) => sim.codeDeploy.getDeploymentTarget(input),
  'codedeploy:ListDeployments': (sim, input) => sim.codeDeploy.listDeployments(input),
  'codedeploy:BatchGetDeployments': (sim, input) => sim.codeDeploy.batchGetDeployments(input),
  'codedeploy:GetApplicationRevision': (sim, input) => sim.codeDeploy.getApplicationRevision(input),
  'codedeploy:StopDeployment': (sim, input) => sim.codeDeploy.stopDeployment(input),
  'codedeploy:ContinueDeployment': (sim, input) => sim.codeDeploy.continueDeployment(input),
};

/** One cluster of ECS, with the services beside it that a release touches. Its time is that of the clock it is given. */
export class Simulator {
  services = new Map();
  tasks = new Map();
  oneOffTasks = [];
  runTaskTokens = new Map();
  /** How the next one-off task behaves: exitCode, runsMs, log, placementFailure, or fields of its ending. */
  oneOff = {};
  /** Every request, as { action, input, region, at, error }. Set to undefined to keep none. */
  calls = [];
  /** Whether every list begins with an empty page, and goes on with short ones, as AWS allows. */
  shortPages = false;
  /** The names of fields that replies may have although the SDK does not know them. */
  newerFields = [];
  /** Capacity providers with no instance, and subnets that do not exist. */
  emptyProviders = [];
  deletedSubnets = [];
  serial = 0;
  launched = 0;

  constructor(clock, { cluster = 'prod', region = 'eu-west-1', timing = {}, questions = {} } = {}) {
    Object.assign(this, {
      clock,
      cluster,
      region,
      timing: { ...TIMING, ...timing },
      questions: { ...OPEN_QUESTIONS, ...questions },
    });
    this.now = this.steppedAt = Math.floor(clock.now());
    this.gate = new Gate(this);
    this.registry = new Registry();
    this.loadBalancer = new LoadBalancer(this);
    this.schedules = new Schedules(this);
    this.site = new Site(this);
    this.logs = new Logs(this);
    this.taskDefinitions = new TaskDefinitions(this);
    this.codeDeploy = new CodeDeploy(this);
  }

  arn(resource) {
    const partition = this.region.startsWith('cn-')
      ? 'aws-cn'
      : this.region.startsWith('us-gov-')
        ? 'aws-us-gov'
        : 'aws';
    return `arn:${partition}:ecs:${this.region}:${ACCOUNT}:${resource}`;
  }

  hex(length) {
    return createHash('sha256').update(String(this.serial++)).digest('hex').slice(0, length);
  }

  digits(length) {
    return BigInt(`0x${this.hex(32)}`)
      .toString()
      .slice(-length);
  }

  /** For a refusal whose real wording is not known. */
  unsure(text) {
    return this.questions.unknownErrorText ?? text;
  }

  /** A service that has been running for an hour. `fields` are those of CreateService. */
  addService(name, { taskDefinition, codeDeploy, ...fields }) {
    const daemon = fields.schedulingStrategy === 'DAEMON';
    const service = new Service(this, name, {
      desiredCount: 2,
      schedulingStrategy: 'REPLICA',
      ...(codeDeploy && { deploymentController: { type: 'CODE_DEPLOY' } }),
      ...fields,
      taskDefinition: this.taskDefinitions.usable(taskDefinition).taskDefinitionArn,
      deploymentConfiguration: {
        minimumHealthyPercent: daemon ? 0 : 100,
        maximumPercent: daemon ? 100 : 200,
        ...fields.deploymentConfiguration,
      },
    });
    this.services.set(name, service);
    this.now -= 3_600_000;
    const deployment = beginDeployment(service, 'setup');
    deployment.desiredCount = deployment.healthy = service.fields.desiredCount;
    service.launch(deployment, deployment.desiredCount);
    complete(service);
    this.now += 3_600_000;
    if (codeDeploy) service.group = this.codeDeploy.addGroup(service, codeDeploy);
    return service;
  }

  /** Runs the scheduler up to the clock's time. */
  advance() {
    const now = Math.floor(this.clock.now());
    while (this.steppedAt + this.timing.step <= now) {
      this.now = this.steppedAt += this.timing.step;
      stepTasks(this);
      for (const service of this.services.values()) {
        if (service.group) this.codeDeploy.step(service.group);
        else if (service.status === 'ACTIVE') stepService(service);
      }
    }
    this.now = now;
  }

  /** Catches up with the clock without running the scheduler, for gaps of days. ECS still repeats its steady state. */
  jump() {
    const now = Math.floor(this.clock.now());
    const steady = [...this.services.values()].filter(({ events }) => events[0].message.includes('steady'));
    for (this.now += STEADY_EVERY_MS; this.now < now; this.now += STEADY_EVERY_MS) {
      for (const service of steady) service.event('has reached a steady state.');
    }
    this.now = this.steppedAt = now;
    forgetStoppedTasks(this);
  }

  /** Someone else's UpdateService. */
  compete(name, update = {}) {
    this.advance();
    return updateService(this, { service: name, forceNewDeployment: true, ...update }, 'other');
  }

  /** Fails the deployment under way, for "alarm", "hook" or "user". */
  fail(name, cause) {
    this.advance();
    failDeployment(this.services.get(name), cause);
  }

  /** Answers one request, or throws an ApiError. */
  call(action, input, region = this.region) {
    this.advance();
    const entry = { action, input, region, at: this.now };
    this.calls?.push(entry);
    try {
      if (!OPERATIONS[action]) throw new ApiError('UnknownOperationException', action);
      this.gate.admit(action, input, region);
      if (
        IN_A_CLUSTER.test(action) &&
        (lastPart(input.cluster ?? 'default') !== this.cluster || region !== this.region)
      ) {
        throw new ApiError('ClusterNotFoundException', 'Cluster not found.');
      }
      return OPERATIONS[action](this, input, region);
    } catch (error) {
      entry.error = error.type;
      throw error;
    }
  }

  /** The requests of one action that took effect. */
  sent(action) {
    return this.calls.filter((call) => call.action === action && !call.error).map(({ input }) => input);
  }

  get writes() {
    return this.calls.filter(({ action, error }) => WRITES.test(action) && !error);
  }
}
