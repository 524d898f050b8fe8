import { shortName } from '../../common/names.js';
import { unlessCancelled } from '../../model/errors.js';
import { isOfEarlierRelease } from '../../model/plan.js';
import { isSuccess } from '../../model/report.js';
import type { RollbackTrigger, WaitSettings } from '../../model/request.js';
import type { Ending } from '../../model/verdict.js';
import { VAGUE, type Diagnosis } from '../diagnosis/diagnose.js';
import { targetsMayExplain, withTargetProblem } from '../diagnosis/targets.js';
import { collectEvidence, NO_EVIDENCE } from '../monitor/collect-evidence.js';
import { failedTasksOf } from '../monitor/failure-warning.js';
import type { Session } from '../session/session.js';
import { rulesFor, type Names } from './endings.js';
import { lastSeen, type Launch, type Rollout } from './rollout.js';
import { verify } from './verify.js';
import { watch } from './watch.js';

/** Ties services together. Each signal fires with the name of a service. */
export interface ReleaseSignals {
  rollbackOn: RollbackTrigger[];
  /** One has ended without success, so no further one starts. */
  failure: AbortController;
  /** One has ended in a way that `rollbackOn` names, so the waits of the others end too. */
  halt: AbortController;
}

export function releaseSignals(rollbackOn: RollbackTrigger[]): ReleaseSignals {
  return { rollbackOn, failure: new AbortController(), halt: new AbortController() };
}

/** The value of "rollback-on" that a service's ending answers to. An earlier release's failure is not this one's. */
export function triggerOf(launch: Launch, ending: Ending): RollbackTrigger | undefined {
  return isOfEarlierRelease(launch.plan) ? undefined : rulesFor(ending, namesOf(launch)).trigger;
}

export interface FollowOptions {
  release?: ReleaseSignals;
  /** In place of the plan's. */
  wait?: WaitSettings;
  rollback?: boolean;
}

/** Waits for a service's verdict, and gathers the evidence for a bad one before anything is rolled back. */
export async function follow(
  session: Session,
  launch: Launch,
  options: FollowOptions = {},
): Promise<Rollout> {
  const { plan, monitor } = launch;
  const { release } = options;
  const ending = await endingOf(session, launch, options);
  const rules = rulesFor(ending, namesOf(launch));
  const isIdle = ending.state === 'succeeded' && monitor?.service.desiredCount === 0;
  if (monitor) announce(session, launch, ending, isIdle ? 'it has a desired count of 0' : rules.milestone);
  const trigger = triggerOf(launch, ending);
  if (!isSuccess(rules.outcome)) release?.failure.abort(plan.name);
  // A cancel ends every wait by itself.
  if (trigger && trigger !== 'cancel' && release?.rollbackOn.includes(trigger)) release.halt.abort(plan.name);

  const collected =
    monitor && rules.reads === 'evidence' ? await collectEvidence(session, monitor) : NO_EVIDENCE;
  const fromEcs = rules.diagnose?.(
    collected.evidence,
    monitor?.context ?? { service: lastSeen(launch), events: [] },
  );
  const diagnosis = fromEcs && (await lookFurther(session, launch, ending, fromEcs));
  const images =
    monitor && rules.reads === 'images' ? await unlessCancelled(monitor.images(session.hurried)) : [];
  return { ...launch, ending, cause: diagnosis && { ...diagnosis, ...collected }, images: images ?? [] };
}

async function endingOf(session: Session, launch: Launch, options: FollowOptions): Promise<Ending> {
  const { plan, monitor, ending } = launch;
  const { release, wait = plan.wait, rollback } = options;
  const halt = release?.halt.signal;
  // With nothing to deploy it is verified too, or running a failed step again would make it pass.
  if (!monitor && ending.state === 'succeeded' && wait.verify && launch.turnToVerify?.()) {
    return verify(session, launch, wait.verify, { from: ending, halt });
  }
  if (ending) return ending;
  return monitor && wait.enabled
    ? watch(session, launch, monitor, { wait, rollback, halt })
    : { state: 'not-awaited' };
}

/** For what ECS's events and stopped tasks do not show. */
async function lookFurther(
  session: Session,
  { plan, monitor }: Launch,
  ending: Ending,
  diagnosis: Diagnosis,
): Promise<Diagnosis> {
  const blocked = monitor?.holdUp.blocked;
  if (blocked && ['timeout', ...VAGUE].includes(diagnosis.code)) return { ...diagnosis, ...blocked };
  const { targets } = plan.controller.observer;
  if (!monitor || !targets || !targetsMayExplain(diagnosis, ending)) return diagnosis;
  return withTargetProblem(diagnosis, await unlessCancelled(targets.problem(session.hurried, monitor)));
}

export function namesOf({ revision, plan }: Pick<Launch, 'revision' | 'plan'>): Names {
  return { revision: shortName(revision) || 'the new version', platform: plan.controller.title };
}

function announce(session: Session, launch: Launch, ending: Ending, milestone: string | undefined): void {
  const { log, plan, revision } = launch;
  if (milestone) log.milestone(milestone);
  if (ending.state !== 'succeeded') return;
  if (ending.overtakenBy) warnOfOvertaking(session, plan.name, ending.overtakenBy);
  const { monitor } = launch;
  if (
    monitor?.service.desiredCount === 0 &&
    monitor.ref.kind === 'deploying' &&
    !launch.joined &&
    !failedTasksOf(monitor)
  ) {
    session.note(
      'info',
      `${plan.name} has a desired count of 0, so no task has tried ${shortName(revision)}.`,
    );
  }
}

export function warnOfOvertaking(session: Session, service: string, by: string): void {
  session.note('warning', `${service} completed, but someone else has since started ${by}.`);
}
