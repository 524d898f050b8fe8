import type { Service, ServiceDeployment } from '@aws-sdk/client-ecs';
import type { Cause, Evidence } from '../../model/report.js';
import type { Definition } from '../../model/request.js';
import type { Ending } from '../../model/verdict.js';
import { duration, sentence, series } from '../../model/words.js';
import { findCause, type Facts } from './causes.js';

type Explanation = Pick<Cause, 'code' | 'why' | 'next'>;

export interface Setting {
  definition?: Definition;
  service?: Service;
  record?: ServiceDeployment;
  /** Since the deployment began, oldest first. */
  events: string[];
}

function explain(text: string, evidence: Evidence | undefined, setting: Setting): Explanation | undefined {
  const containers = setting.definition?.containerDefinitions ?? [];
  const declared =
    containers.find(({ name }) => name === evidence?.container) ??
    (containers.length === 1 ? containers[0] : undefined);
  const name = evidence?.container ?? declared?.name;
  const container = name ? `container "${name}"` : 'container';
  const facts: Facts = {
    ...setting,
    text,
    log: evidence?.log?.join('\n') ?? '',
    container,
    exitCode: evidence?.exitCode,
    declared,
  };
  const known = findCause(facts);
  return known && { code: known.code, why: known.why(facts), next: known.next(facts) };
}

/** An unknown cause keeps ECS's words. */
export function explainTask(evidence: Evidence, setting: Setting): Explanation {
  const next = "Start with ECS's reason and the task's log.";
  return (
    explain(evidence.reason, evidence, setting) ?? { code: 'unknown', why: sentence(evidence.reason), next }
  );
}

export function explainText(text: string, setting: Setting): Explanation | undefined {
  return explain(text, undefined, setting);
}

/** The latest complaint of the scheduler that it has not since got past. */
function explainEvents(setting: Setting, onlyStanding: boolean): Explanation | undefined {
  const moved = onlyStanding
    ? setting.events.findLastIndex((event) => /has started \d+ tasks/.test(event))
    : -1;
  const complaints = setting.events
    .slice(moved + 1)
    .filter((event) => /unable|fail|unhealthy|throttled|protect/i.test(event));
  const explained = complaints.flatMap((event) => {
    // A service's name could hold any word that a cause is known by.
    const known = explainText(event.replace(/^\(service [^)]*\) /, ''), setting);
    return known ? [{ ...known, why: `${known.why} ECS said: ${event}` }] : [];
  });
  return explained.findLast(({ code }) => code !== 'tasks-not-starting') ?? explained.at(-1);
}

const READ_EVENTS = "Start with the service's events and its stopped tasks.";

/** Reasons for which ECS or CodeDeploy fail a deployment whose tasks may be fine. */
const DEPLOYMENT_CAUSES: [code: string, pattern: RegExp, next: string][] = [
  ['alarm', /alarm/i, "Look at the alarm's metric since the deployment began, and at the new tasks' logs."],
  [
    'lifecycle-hook',
    /hook/i,
    "Read the log of the hook's Lambda function, or continue a pause before it expires.",
  ],
  ['stopped-by-user', /by user|MANUAL_STOP/i, 'Find out who stopped it before you deploy again.'],
];

function explainFailure(reason: string, fromTasks: Explanation | undefined, setting: Setting): Explanation {
  const [code, , next] = DEPLOYMENT_CAUSES.find(([, pattern]) => pattern.test(reason)) ?? [];
  if (!code || !next) {
    return (
      fromTasks ??
      explainEvents(setting, false) ?? { code: 'unknown', why: sentence(reason), next: READ_EVENTS }
    );
  }
  const triggered = setting.record?.alarms?.triggeredAlarmNames;
  const watched = setting.service?.deploymentConfiguration?.alarms?.alarmNames;
  const alarms = triggered?.length
    ? ` In ALARM: ${series(triggered)}.`
    : watched?.length
      ? ` It watches ${series(watched)}.`
      : '';
  return { code, why: `AWS said: ${sentence(reason)}${code === 'alarm' ? alarms : ''}`, next };
}

/** What failed, why, and the next step, for a rollout of `revision` that did not end well. */
export function diagnose(
  ending: Ending,
  revision: string,
  evidence: Evidence[],
  setting: Setting,
): Omit<Cause, 'evidence' | 'missing'> | undefined {
  const fromTasks = evidence[0] && explainTask(evidence[0], setting);
  switch (ending.state) {
    case 'failed': {
      if (ending.kind === 'service-deleted') {
        const next = 'Find out who deleted it, and create it again.';
        return {
          code: 'service-deleted',
          what: `${revision} did not deploy.`,
          why: 'The service was deleted during the rollout.',
          next,
        };
      }
      const explanation = explainFailure(ending.reason, fromTasks, setting);
      const how = explanation.why.includes(ending.reason)
        ? ''
        : `: ${ending.reason.replace(/^deployment failed: /, '')}`;
      return { what: sentence(`${revision} did not deploy${how}`), ...explanation };
    }
    case 'timed-out': {
      const what = `${revision} had not finished after ${duration(ending.waitedMs)}, still waiting for ${ending.waitingFor}.`;
      // By then the new tasks are up, so one that failed earlier is not what the time went on.
      const tasksAreUp = ['draining', 'baking', 'BAKE_TIME'].includes(ending.stage ?? '');
      const next =
        ending.stage === 'draining'
          ? 'Shorten the target group\'s deregistration delay, use "wait-until: serving", or raise "wait-for-minutes".'
          : 'Raise "wait-for-minutes" if the rollout is merely slow.';
      const slow = {
        code: 'timeout',
        why: `Time ran out while waiting for ${ending.waitingFor}.`,
        next,
      };
      return {
        what,
        ...(explainEvents(setting, true) ?? (tasksAreUp ? undefined : fromTasks) ?? slow),
      };
    }
    case 'superseded':
      return {
        code: 'superseded',
        what: `${revision} was superseded before it finished.`,
        why: `Someone else started ${ending.by}.`,
        next: 'Follow that deployment instead. To keep runs from overlapping, give the workflow a "concurrency" group.',
      };
    case 'lost-sight':
      return {
        code: 'lost-sight',
        what: `The rollout of ${revision} could not be followed to its end, and may yet succeed.`,
        why: ending.message,
        next: 'Look at the deployment in the console, and mend the access before the next run.',
      };
    case 'not-started':
      return {
        code: 'not-started',
        what: `The deployment of ${revision} ${ending.mayHaveLanded ? 'could not be confirmed' : 'was not started'}.`,
        why: ending.message,
        next: ending.mayHaveLanded
          ? 'It may have started. Look at the service in the console before you run again.'
          : 'Mend that, and run again.',
      };
    case 'cancelled':
      return {
        code: 'cancelled',
        what: `The run was cancelled before ${revision} was live.`,
        why: 'The step was told to stop, by a cancel or by its timeout-minutes.',
        next: 'Look at the service in the console to see where it ends up.',
      };
    case 'halted':
      return { ...calledOff(revision, ending.by), ...fromTasks };
    default:
      return undefined;
  }
}

/** For a service that did nothing wrong. `by` is the one that did, and is absent after a cancel. */
export function calledOff(revision: string, by: string | undefined): Explanation & { what: string } {
  return {
    code: 'release-failed',
    what: `${revision} was called off with the release.`,
    why: `A release goes out or back as a whole, and ${by ? `${by} did not deploy` : 'the run was cancelled'}.`,
    next: by ? `Mend ${by} first, then release again.` : 'Release again when you are ready.',
  };
}
