import { shortName } from '../../common/names.js';
import { series } from '../../common/words.js';
import { attempt, unlessCancelled } from '../../model/errors.js';
import { isOfEarlierRelease } from '../../model/plan.js';
import type { RollbackTrigger } from '../../model/request.js';
import type { NativeRollbackState } from '../../model/verdict.js';
import { inPlaceSettings, isEmpty } from '../definition/service-settings.js';
import { stoppedWithRelease } from '../diagnosis/diagnose.js';
import { NO_EVIDENCE } from '../monitor/collect-evidence.js';
import { rulesFor } from '../rollout/endings.js';
import { follow, namesOf, triggerOf } from '../rollout/follow.js';
import type { Finished, RollbackResult, Rollout } from '../rollout/rollout.js';
import type { AllowWrites, Session, WriteSession } from '../session/session.js';
import { followNativeRollback } from './native.js';
import { restore } from './restore.js';
import { ended, TAKEN_OVER, withCaveat } from './result.js';
import { restoreSettings, settingsToUndo } from './settings.js';

const WORTH_FOLLOWING: NativeRollbackState[] = ['expected', 'in-progress', 'done', 'failed'];

/** Rolls the release back if that was asked for, and otherwise follows any rollback that AWS began by itself. */
export async function afterFailure(
  reading: Session,
  rollouts: Rollout[],
  rollbackOn: RollbackTrigger[],
  allowWrites: AllowWrites,
): Promise<Finished[]> {
  const triggering = rollouts.find((rollout) =>
    rollbackOn.some((trigger) => trigger === triggerOf(rollout, rollout.ending)),
  );
  if (!triggering) return Promise.all(rollouts.map((rollout) => observeRollback(reading, rollout)));
  const session = allowWrites();
  const failedService = triggering.ending.state === 'cancelled' ? undefined : triggering.plan.name;

  return Promise.all(
    rollouts.map(async (rollout): Promise<Finished> => {
      if (isOfEarlierRelease(rollout.plan)) return observeRollback(session, rollout);
      const undone = await rollBack(session, rollout);
      // This service's deployment changed nothing and goes on, so the run keeps watching it.
      if (
        undone?.rollback.skipped === 'nothing-differs' &&
        rollout.monitor &&
        rollout.ending.state === 'halted'
      ) {
        return { ...(await follow(session, { ...rollout, ending: undefined })), undone };
      }
      const stopped = { ...stoppedWithRelease(shortName(rollout.revision), failedService), ...NO_EVIDENCE };
      return {
        ...rollout,
        undone,
        cause: rollout.cause ?? (undone && !undone.rollback.skipped ? stopped : undefined),
      };
    }),
  );
}

async function rollBack(session: WriteSession, rollout: Rollout): Promise<RollbackResult | undefined> {
  const { monitor, ending } = rollout;
  if ('mayHaveLanded' in ending && ending.mayHaveLanded) {
    return ended('impossible', 'It is not known which deployment, if any, this run started.');
  }
  if (monitor && ending.state === 'superseded') return TAKEN_OVER;
  if (monitor && !rollout.joined) return restoreUnlessCancelled(session, { ...rollout, monitor });

  // The service got no deployment from this run.
  if (!rollout.updated || isEmpty(inPlaceSettings(settingsToUndo(rollout).undo))) return undefined;
  const settings = await unlessCancelled(
    restoreSettings(session.gracePeriod, rollout).then((problem) => ({ problem })),
  );
  const problem = settings ? settings.problem : UNCONFIRMED;
  const result = problem
    ? ended('failed', problem)
    : ended('completed', 'Its settings are back as they were.');
  return withCaveat(
    result,
    monitor?.isOfRelease ? "The deployment is not this run's, and was left alone." : undefined,
  );
}

const UNCONFIRMED = 'The run was cancelled before a rollback could be confirmed.';

export async function restoreUnlessCancelled(
  ...args: Parameters<typeof restore>
): ReturnType<typeof restore> {
  const tried = await unlessCancelled(attempt(restore(...args)));
  if (!tried) return ended('failed', UNCONFIRMED);
  return tried.error
    ? ended('failed', `A read that the rollback needs failed. ${tried.error.message}`)
    : tried.value;
}

/** Without "rollback-on", the run only follows any rollback by AWS, so as to report what runs now. */
async function observeRollback(session: Session, rollout: Rollout): Promise<Finished> {
  return { ...rollout, ...(await unlessCancelled(observe(session, rollout))) };
}

async function observe(session: Session, rollout: Rollout): Promise<Pick<Finished, 'undone' | 'latest'>> {
  const { monitor, ending, plan } = rollout;
  if (!monitor || !rulesFor(ending, namesOf(rollout)).trigger) return {};
  const verdict = monitor.isOutdated(session)
    ? (await attempt(monitor.poll(session.hurried))).value
    : undefined;
  const latest = verdict?.state === 'progressing' || monitor.hasCompleted ? undefined : verdict;
  const failure = [latest, ending].find((known) => known?.state === 'failed');
  if (!failure || !WORTH_FOLLOWING.includes(failure.rollback)) return { latest };

  const undone = await followNativeRollback(
    session,
    { ...rollout, monitor },
    plan.controller.name,
    failure.rollback === 'in-progress',
  );
  const kept = Object.keys(inPlaceSettings(settingsToUndo(rollout).undo));
  if (undone && kept.length > 0) {
    session.note(
      'warning',
      `${plan.name} keeps this run's ${series(kept)}. Only "rollback-on" restores settings too.`,
    );
  }
  return { undone, latest };
}
