import type { Service, Task } from '@aws-sdk/client-ecs';
import type { AwsError } from '../../../model/errors.js';
import { messagesSince } from '../../../model/events.js';
import { TASKS_PER_CALL, type Reader } from '../../../model/ports.js';
import { activityOf, isRolling, primaryOf } from '../../../model/service.js';
import { targetGroupsOf, type TargetProblem } from '../../../model/targets.js';
import { isComplaint } from '../../diagnosis/events.js';
import { explainTargets } from '../../diagnosis/targets.js';
import type { Session } from '../../session/session.js';
import type { Followed, TargetFacts, TargetObserver } from '../controller.js';
import { containersAreHealthy } from './serving.js';
import {
  canUseTargetHealth,
  groupProblems,
  hasOwnAddress,
  hasRecovered,
  otherTargets,
  targetHealthIsUnknown,
  targetsAreServing,
  unhealthyTarget,
  type TargetView,
} from './target-rules.js';

/** The list of tasks can lag behind the service, so it is read again even when the service shows no change. */
const TASKS_KEPT_MS = 10_000;

/** What the load balancer says of one service's deployment. Every read here is optional. */
export class TargetHealth implements TargetObserver {
  private unreadable = false;
  private nextLookAt = 0;
  private warnedAfter?: string;
  /** Kept, since a task that has failed its checks is soon deregistered, and its reason goes with it. */
  private lastUnhealthy?: { of: string; problem: TargetProblem };
  private running?: { tasks: Task[]; state: string; at: number };
  private readonly stopping = new Map<string, Task>();
  private readonly hosts: TargetView['hosts'] = new Map();

  async areServing(session: Session, facts: TargetFacts): Promise<boolean | undefined> {
    const { service, tasksDenied, scanEveryMs } = facts;
    if (this.unreadable || tasksDenied || !canUseTargetHealth(service)) return undefined;
    const allUp = (primaryOf(service)?.runningCount ?? 0) >= (service.desiredCount ?? 0);
    if (!allUp || session.clock.now() < this.nextLookAt) return false;
    const pages = Math.ceil((service.runningCount ?? 0) / TASKS_PER_CALL);
    this.nextLookAt = session.clock.now() + (2 * pages - 1) * scanEveryMs;

    const { value, error } = await session.ask(() => this.look(session, facts));
    if (!error) return value;
    this.noteFailure(session, error);
    return error.isAnswer ? undefined : false;
  }

  async warn(session: Session, { ref, service }: Followed, withoutEvent: boolean): Promise<void> {
    const complaint = messagesSince(service, ref.since).find(
      (message) => /target.group/i.test(message) && isComplaint(message),
    );
    const prompt = complaint ? `${ref.id} complaint` : withoutEvent ? ref.id : undefined;
    if (this.unreadable || !isRolling(service) || !prompt || prompt === this.warnedAfter) return;
    const { value: groups, error } = await session.ask((aws) => readGroups(aws, service));
    if (error) {
      this.noteFailure(session, error);
      return;
    }
    this.warnedAfter = prompt;
    for (const { why, next } of groupProblems(groups).map(explainTargets)) {
      session.note('warning', `${service.serviceName ?? ''}: ${why} ${next}`);
    }
  }

  async problem(session: Session, followed: Followed): Promise<TargetProblem | undefined> {
    const { ref, service } = followed;
    if (this.unreadable || !isRolling(service) || targetGroupsOf(service).length === 0) return undefined;
    const { value: groups } = await session.ask((aws) => readGroups(aws, service));
    const [ofGroup] = groups ? groupProblems(groups) : [];
    if (groups && !ofGroup) await session.ask(() => this.view(session, followed, groups));
    return ofGroup ?? (this.lastUnhealthy?.of === ref.id ? this.lastUnhealthy.problem : undefined);
  }

  private noteFailure(session: Session, error: AwsError): void {
    if (error.isAnswer) this.unreadable = true;
    else session.poller.slowDown(error);
  }

  private async look(session: Session, facts: TargetFacts): Promise<boolean | undefined> {
    const { read, clock } = session;
    const groups = await readGroups(read, facts.service);
    // Tasks that were read earlier are enough to say no.
    const { running } = this;
    if (running?.state === activityOf(facts.service) && clock.now() - running.at < TASKS_KEPT_MS) {
      const earlier = this.viewOf(facts, groups);
      if (!targetHealthIsUnknown(earlier) && !targetsAreServing(earlier)) return false;
    }
    const view = await this.view(session, facts, groups);
    if (targetHealthIsUnknown(view)) return undefined;
    if (!targetsAreServing(view) || !containersAreHealthy(facts, view.newTasks)) return false;
    if (otherTargets(view).length === 0) return true;
    // A task is told to stop before it is deregistered. A target that matches no stopping task is something else's.
    await this.readStopping(read, facts.service);
    return targetsAreServing(this.viewOf(facts, groups));
  }

  private async view(session: Session, followed: Followed, groups: TargetView['groups']) {
    const { read } = session;
    const { service } = followed;
    const tasks = await read.tasks(await read.taskArns(service.serviceName ?? '', 'RUNNING'));
    await this.readHosts(read, tasks);
    this.running = { tasks, state: activityOf(service), at: session.clock.now() };
    return this.viewOf(followed, groups);
  }

  private viewOf({ ref, service }: Followed, groups: TargetView['groups']): TargetView {
    const running = this.running?.tasks ?? [];
    const view = {
      service,
      groups,
      hosts: this.hosts,
      newTasks: running.filter((task) => task.startedBy === ref.id && task.desiredStatus === 'RUNNING'),
      old: [...running, ...this.stopping.values()].filter(({ startedBy }) => startedBy !== ref.id),
    };
    const problem = unhealthyTarget(view);
    if (problem) this.lastUnhealthy = { of: ref.id, problem };
    else if (this.lastUnhealthy && hasRecovered(this.lastUnhealthy.problem, groups)) {
      this.lastUnhealthy = undefined;
    }
    return view;
  }

  private async readStopping(read: Reader, { serviceName = '' }: Service): Promise<void> {
    const listed = new Set(await read.taskArns(serviceName, 'STOPPED'));
    const tasks = await read.tasks([...listed].filter((arn) => !this.stopping.has(arn)));
    await this.readHosts(read, tasks);
    for (const arn of this.stopping.keys()) if (!listed.has(arn)) this.stopping.delete(arn);
    for (const task of tasks) this.stopping.set(task.taskArn ?? '', task);
  }

  private async readHosts(read: Reader, tasks: Task[]): Promise<void> {
    const arns = tasks.flatMap((task) => (hasOwnAddress(task) ? [] : (task.containerInstanceArn ?? [])));
    const unknown = [...new Set(arns)].filter((arn) => !this.hosts.has(arn));
    await Promise.all(unknown.map(async (arn) => this.hosts.set(arn, await read.instanceId(arn))));
  }
}

async function readGroups(read: Reader, service: Service): Promise<TargetView['groups']> {
  const reads = targetGroupsOf(service).map(async (arn) => [arn, await read.targetHealth(arn)] as const);
  return new Map(await Promise.all(reads));
}
