import type { Service } from '@aws-sdk/client-ecs';
import { blamesAlarm, blamesHook, withoutNames } from '../../common/aws-text.js';
import { duration, sentence, series } from '../../common/words.js';
import { exitCodesOf, type Cause, type Evidence } from '../../model/report.js';
import type { Definition } from '../../model/request.js';
import type { Ending, Failed } from '../../model/verdict.js';
import { findCause } from './causes.js';
import type { Facts } from './causes/facts.js';
import { isComplaint, isFailedLaunch, standingComplaints } from './events.js';

export type Explanation = Pick<Cause, 'code' | 'why' | 'next'>;

export interface FailureContext {
  definition?: Definition;
  service?: Service;
  /** Since the deployment began, oldest first. */
  events: string[];
  /** Whether another deployment was starting tasks too, so that an event may be about one of those. */
  sharedEvents?: boolean;
}

export const NO_GUESS = "Start with AWS's reason.";

function explain(
  text: string,
  evidence: Evidence | undefined,
  context: FailureContext,
): Explanation | undefined {
  const containers = context.definition?.containerDefinitions ?? [];
  const declared =
    containers.find(({ name }) => name === evidence?.container) ??
    (containers.length === 1 ? containers[0] : undefined);
  const name = evidence?.container ?? declared?.name;
  const container = name ? `container "${name}"` : 'container';
  const facts: Facts = {
    ...context,
    text,
    words: withoutNames(text),
    formatError: evidence?.formatError,
    container,
    exitCode: evidence?.exitCode,
    declared,
  };
  const known = findCause(facts);
  return known && { code: known.code, why: known.why(facts), next: known.next(facts) ?? NO_GUESS };
}

/** Where the cause or its fix is not known, it keeps ECS's words. */
export function explainTask(evidence: Evidence, context: FailureContext): Explanation {
  const said = sentence(evidence.reason);
  const known = explain(evidence.reason, evidence, context);
  if (known?.code === 'container-exited' && evidence.isUnproven) {
    return {
      ...known,
      why: `An essential container exited, and ECS then stopped the others. The exit codes do not show which ended first: ${exitCodesOf(evidence)}.`,
      next: 'Read the end of the log of each of these containers. The one that ended first was not asked to stop.',
    };
  }
  if (known && known.next !== NO_GUESS) return known;
  const next = evidence.log?.length ? "Start with AWS's reason and the task's log." : NO_GUESS;
  return known
    ? { ...known, why: `${known.why} ECS said: ${said}`, next }
    : { code: 'unknown', why: said, next };
}

export function explainText(text: string, context: FailureContext): Explanation | undefined {
  return explain(text, undefined, context);
}

export const VAGUE = ['tasks-not-starting', 'unknown'];

export function explainEvent(event: string, context: FailureContext): Explanation {
  const why = `ECS said: ${event}`;
  if (context.sharedEvents && isFailedLaunch(event)) {
    const next =
      'The event names no deployment, and older tasks were starting too. Check which the stopped tasks belong to.';
    return { code: 'unknown', why, next };
  }
  const known = explainText(event, context);
  return known ? { ...known, why: `${known.why} ${why}` } : { code: 'unknown', why, next: NO_GUESS };
}

/** The latest complaint. That tasks keep failing to start is only a summary of the others. */
function explainEvents(complaints: string[], context: FailureContext): Explanation | undefined {
  const explained = complaints.map((event) => explainEvent(event, context));
  return explained.findLast(({ code }) => code !== 'tasks-not-starting') ?? explained.at(-1);
}

const READ_EVENTS = "Start with the service's events and its stopped tasks.";

/** Reasons for which ECS or CodeDeploy fail a deployment whose tasks may be fine. */
const DEPLOYMENT_CAUSES: [code: string, matches: (reason: string) => boolean, next: string][] = [
  [
    'alarm',
    blamesAlarm,
    "Look at the alarm's metric since the deployment began, and at the new tasks' logs.",
  ],
  [
    'lifecycle-hook',
    blamesHook,
    "Read the log of the hook's Lambda function, or continue a pause before it expires.",
  ],
  [
    'stopped-by-user',
    (reason) => /by user|^MANUAL_STOP/i.test(reason),
    'Find out who stopped it before you deploy again.',
  ],
];

export type Diagnosis = Omit<Cause, 'evidence' | 'missing'>;

export function diagnoseFailure(
  failure: Failed,
  revision: string,
  evidence: Evidence[],
  context: FailureContext,
): Diagnosis {
  const { kind, reason, triggeredAlarms = [] } = failure;
  const what = `The deployment of ${revision} failed.`;
  if (kind === 'service-deleted') {
    const next = 'Find out who deleted it, and create it again.';
    return { code: 'service-deleted', what, why: 'The service was deleted during the rollout.', next };
  }
  const [code, , next] =
    (kind === 'deployment' && DEPLOYMENT_CAUSES.find(([, matches]) => matches(reason))) || [];
  if (code && next) {
    const watched = context.service?.deploymentConfiguration?.alarms?.alarmNames ?? [];
    const alarms =
      triggeredAlarms.length > 0
        ? ` In ALARM: ${series(triggeredAlarms)}.`
        : watched.length > 0
          ? ` It watches ${series(watched)}.`
          : '';
    return { code, what, why: `AWS said: ${sentence(reason)}${code === 'alarm' ? alarms : ''}`, next };
  }
  const fromEvents = explainEvents(context.events.filter(isComplaint), context);
  // A reason of AWS's that is not about tasks says more than an event does.
  const aboutTasks = kind === 'tasks' || /\btasks?\b|circuit breaker|time(d )?out/i.test(reason);
  const known = evidence[0] ? explainTask(evidence[0], context) : aboutTasks ? fromEvents : undefined;
  if (kind === 'tasks') {
    // The run gave up by itself, so AWS has not failed the deployment, and has given no reason.
    const why = 'Nothing that the run could read gives the reason.';
    return {
      what: sentence(reason.replace(/ failed$/, ` of ${revision} failed`)),
      ...(known ?? { code: 'unknown', why, next: READ_EVENTS }),
    };
  }
  const detailed = `The deployment of ${revision} failed: ${reason.replace(/^deployment failed: /, '')}`;
  return known
    ? { what: sentence(detailed), ...known }
    : { code: 'unknown', what, why: sentence(reason), next: READ_EVENTS };
}

export function diagnoseTimeout(
  { waitedMs, waitingFor, stage }: Extract<Ending, { state: 'timed-out' }>,
  revision: string,
  evidence: Evidence[],
  context: FailureContext,
): Diagnosis {
  const what = `${revision} had not finished after ${duration(waitedMs)}, still waiting for ${waitingFor}.`;
  // By then the new tasks are up, so one that failed earlier does not explain the wait.
  const fromTasks =
    stage !== 'draining' && stage !== 'baking' && evidence[0] ? explainTask(evidence[0], context) : undefined;
  const next =
    stage === 'draining'
      ? 'Shorten the target group\'s deregistration delay, use "wait-until: serving", or raise "wait-for-minutes".'
      : stage === 'paused'
        ? 'It waits for a person: use "operation: continue". To end the run at a pause, use "wait-until: paused".'
        : 'Raise "wait-for-minutes" if the rollout is only slow.';
  const slow = { code: 'timeout', why: `Time ran out while waiting for ${waitingFor}.`, next };
  const fromEvents = explainEvents(standingComplaints(context.events, stage), context);
  const causes = [fromEvents, fromTasks].filter((cause) => cause !== undefined);
  return { what, ...(causes.find(({ code }) => !VAGUE.includes(code)) ?? causes[0] ?? slow) };
}

/** For a service that was healthy. `by` is the one that failed, and is absent after a cancel. */
export function stoppedWithRelease(revision: string, by: string | undefined): Diagnosis {
  return {
    code: 'release-failed',
    what: `${revision} was stopped because ${by ? `${by} failed` : 'the run was cancelled'}.`,
    why: `A release is rolled back as a whole, and ${by ? `${by} did not deploy` : 'the run was cancelled'}.`,
    next: by ? `Fix ${by} first, then release again.` : 'Release again when you are ready.',
  };
}
