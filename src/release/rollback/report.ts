import { shortName } from '../../common/names.js';
import type { RestorePlan } from '../../model/plan.js';
import { isSuccess, type Cause, type Outcome, type ServiceReport } from '../../model/report.js';
import { primaryGroupOf } from '../../model/service.js';
import { NO_EVIDENCE } from '../monitor/collect-evidence.js';
import { Monitor } from '../monitor/monitor.js';
import type { ExistingPlan } from '../plan/existing.js';
import { rulesFor } from '../rollout/endings.js';
import { namesOf } from '../rollout/follow.js';
import {
  imageAfterRollback,
  isBack,
  reportFollowed,
  tasksRunning,
  type ServiceResult,
} from '../rollout/report.js';
import type { RollbackResult, ServiceContext } from '../rollout/rollout.js';
import { isLive, verify } from '../rollout/verify.js';
import { compareImages } from '../session/running-images.js';
import { wroteAnything, type Session, type WriteSession } from '../session/session.js';
import { restoreUnlessCancelled } from './after-failure.js';
import { ended, type Undo } from './result.js';

type RestoringPlan = Extract<ExistingPlan, { action: 'rollback' }>;

/** For "operation: rollback": carries out one service's plan. The old version coming back is the success. */
export async function rollBackAsPlanned(
  session: WriteSession,
  context: ServiceContext,
  plan: RestoringPlan,
): Promise<ServiceResult> {
  context.log.skipEvents(plan.service.events);
  const undo = { ...context, monitor: new Monitor(session, context, plan.found, plan.definition) };
  const result = session.signal.aborted
    ? ended('failed', 'The run was cancelled before the rollback began.')
    : ((await restoreUnlessCancelled(session, undo, plan.restore)) ??
      ended('failed', 'The service has been deleted.'));
  const revision = result.rollback.taskDefinitionArn ?? plan.restoreTo.revisionArn;

  // "verify-url" is about the old version, by whichever way that came back.
  const check =
    result.rollback.status === 'completed' && context.turnToVerify?.() ? plan.wait.verify : undefined;
  const verified = check && (await verify(session, context, check, { from: { state: 'succeeded' } }));
  const rules = verified && !isLive(verified) ? rulesFor(verified, namesOf({ plan, revision })) : undefined;
  const diagnosis = rules?.diagnose?.([], { events: [] });

  const outcome = rules?.outcome ?? outcomeOf(session, plan, result);
  const cause = diagnosis
    ? { ...diagnosis, ...NO_EVIDENCE }
    : isSuccess(outcome)
      ? undefined
      : causeOf(plan, result, outcome);
  return {
    plan,
    report: {
      ...reportOf(session, undo, result, revision),
      outcome,
      cause,
      wayBack: result.rollback.status === 'failed' && result.cause ? plan.furtherBack : undefined,
    },
  };
}

function outcomeOf(
  session: Session,
  { wait }: RestorePlan,
  { rollback, redeployed }: RollbackResult,
): Outcome {
  if (rollback.status === 'completed') return 'succeeded';
  if (rollback.skipped === 'taken-over') return 'superseded';
  if (session.signal.aborted) return 'cancelled';
  if (rollback.status !== 'started') {
    return wroteAnything(session) ||
      rollback.by !== 'ecs-rollout' ||
      !['failed', 'impossible'].includes(rollback.status)
      ? 'failed'
      : 'refused';
  }
  if (redeployed) return rulesFor(redeployed.ending, namesOf(redeployed)).outcome;
  return wait.enabled ? 'timed-out' : 'started';
}

function causeOf({ restoreTo }: RestorePlan, { rollback, cause }: RollbackResult, outcome: Outcome): Cause {
  const again = 'Run the rollback again. It joins this one, and finishes whatever is left.';
  if (cause) {
    return ['timeout', 'cancelled', 'lost-sight'].includes(cause.code) ? { ...cause, next: again } : cause;
  }
  return {
    code:
      outcome === 'timed-out'
        ? 'timeout'
        : outcome === 'cancelled' || outcome === 'superseded'
          ? outcome
          : 'rollback-failed',
    what: `${shortName(restoreTo.revisionArn)} is not confirmed to be back.`,
    why: rollback.detail,
    next:
      rollback.status === 'started' || outcome === 'cancelled'
        ? again
        : '"operation: status" shows what runs, and the versions to choose from.',
    ...NO_EVIDENCE,
  };
}

function reportOf(
  session: Session,
  undo: Undo,
  { rollback, redeployed, images = [] }: RollbackResult,
  revision: string,
): ServiceReport {
  const { plan } = undo;
  // The platform's own rollback is part of the deployment that it undoes.
  const monitor = redeployed?.monitor ?? undo.monitor;
  const { service } = monitor;
  const running = (redeployed ? monitor.group : primaryGroupOf(service))?.runningCount ?? 0;
  const followed = reportFollowed(session, { ...undo, monitor, revision });
  const pause = redeployed?.ending.state === 'paused' ? redeployed.ending.pause : undefined;
  return {
    ...followed,
    previousTaskDefinitionArn: plan.before?.revisionArn,
    tasks: plan.wait.enabled ? { running, desired: service.desiredCount ?? 0 } : undefined,
    images: compareImages(plan.before?.images ?? [], images),
    image: isBack(rollback) ? imageAfterRollback(plan, images) : followed.image,
    runningNow: `${tasksRunning(service, redeployed && monitor.taskGroup)}.`,
    nextOperations:
      pause || (monitor.stage === 'paused' && redeployed?.ending.state === 'timed-out') ? ['continue'] : [],
    pause,
    rollback,
  };
}
