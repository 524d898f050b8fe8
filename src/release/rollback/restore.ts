import type { Service } from '@aws-sdk/client-ecs';
import { shortName } from '../../common/names.js';
import { deployedVersion, type RestorePoint } from '../../model/history.js';
import type { Restore, RunningImage } from '../../model/plan.js';
import type { NativeRollbackState, Verdict } from '../../model/verdict.js';
import { isEmpty, redeploySettings } from '../definition/service-settings.js';
import type { RollbackResult } from '../rollout/rollout.js';
import type { Session, WriteSession } from '../session/session.js';
import { readTags } from '../versions/registry.js';
import { planRestore, type Leaving } from '../versions/restore-plan.js';
import type { GuardOptions } from './guard.js';
import { followNativeRollback, type NativeEnd } from './native.js';
import { redeploy } from './redeploy.js';
import {
  ended,
  imageMayNotBeBack,
  TAKEN_OVER,
  takenOver,
  whyImpossible,
  withCaveat,
  type Undo,
} from './result.js';
import { restoreSettings, settingsToUndo } from './settings.js';
import { applicationImages } from '../versions/compare.js';

const ROLLS_BACK_BY_ITSELF: NativeRollbackState[] = ['expected', 'in-progress', 'done', 'not-needed'];

export async function planWayBack(
  session: Session,
  service: Service,
  to: RestorePoint,
  leaving: Leaving,
): Promise<Restore> {
  // Only a deploy has just resolved its tags. After an earlier one, a moving tag may have left the build that both versions share.
  const mayHaveLeft = ({ digest }: RunningImage) =>
    session.operation !== 'deploy' &&
    applicationImages(to, service).some((image) => image.canMove && image.digest === digest);
  const pulled = leaving.images.filter((image) => !mayHaveLeft(image));
  return planRestore(to, leaving, await readTags(session, to, pulled), service);
}

/** What the platform is doing with the deployment that is to be undone. */
type PlatformState = 'deploying' | 'stopping' | 'about-to-roll-back' | 'rolling-back' | 'finished';

function platformState(verdict: Verdict): PlatformState {
  if (verdict.state === 'progressing') return verdict.stage === 'stopping' ? 'stopping' : 'deploying';
  if (verdict.state !== 'failed' || !ROLLS_BACK_BY_ITSELF.includes(verdict.rollback)) return 'finished';
  return verdict.rollback === 'in-progress' ? 'rolling-back' : 'about-to-roll-back';
}

/** Rolls one service back, whoever asked. `planned` is followed for as long as it still can be. */
export async function restore(
  session: WriteSession,
  undo: Undo,
  planned?: Restore,
): Promise<RollbackResult | undefined> {
  const { monitor, plan } = undo;
  const grace = session.gracePeriod;
  // A stale read will do here: the platform's own rollback can only ever stop the deployment that is named.
  const verdict = await monitor.poll(grace);
  if (takenOver(verdict)) return TAKEN_OVER;
  if (verdict.state === 'failed' && verdict.kind === 'service-deleted') return undefined;

  const state = platformState(verdict);
  const stoppable = state !== 'finished';
  const first =
    planned && (planned.how !== 'native' || stoppable) ? planned : await replan(session, undo, stoppable);
  const { followed, native } = await tryPlatform(session, undo, first, state);
  if (native?.isFinal) return native;
  if (plan.action === 'rollback' && plan.stopsSettings && !native) {
    return ended(
      'failed',
      'The change of settings could not be stopped. To undo it, deploy the earlier settings.',
    );
  }

  const way = first.how === 'native' || followed ? await replan(session, undo, false, followed) : first;
  const yieldsToPlatform = !followed && (first.how === 'native' || !stoppable);
  const result = await carryOut(session, undo, way, { yieldsToPlatform });
  // A rollback's deployment restores the settings too. Where there was none, those that need no deployment are restored here.
  if (result.redeployed || result.rollback.skipped === 'taken-over') return result;
  return withCaveat(result, await restoreSettings(grace, undo));
}

/** Asks for the platform's own rollback where that helps, and follows it. A result that `isFinal` needs no deployment. */
async function tryPlatform(
  session: WriteSession,
  undo: Undo,
  way: Restore,
  state: PlatformState,
): Promise<{ followed: boolean; native?: NativeEnd }> {
  const { monitor, log, plan } = undo;
  const { controller, restoreTo } = plan;
  // Under CodeDeploy nothing can be deployed until the deployment in progress has gone.
  const needsRoom = way.how === 'redeploy' && !controller.driver.canSupersede;
  if (state === 'finished' || (way.how === 'redeploy' && !needsRoom)) return { followed: false };
  if (state === 'deploying') {
    const helps = way.how === 'native' || needsRoom;
    if (!helps || !(await controller.driver.stop(session.gracePeriod, monitor.ref))) {
      return { followed: false };
    }
    log.milestone(`asked ${controller.title} to roll ${shortName(monitor.revision)} back`);
  }

  // A service revision holds no count, placement or deployment configuration, so those do not come back with it.
  const caveat = await restoreSettings(session.gracePeriod, undo);
  const by = state === 'deploying' || state === 'stopping' ? 'ecs-rollout' : controller.name;
  const native = await followNativeRollback(session, undo, by, state !== 'about-to-roll-back');
  if (!native) return { followed: true };
  const isBack =
    native.rollback.status === 'completed' && isEmpty(redeploySettings(settingsToUndo(undo).undo));
  const doubt = restoreTo && way.unknownDigests && imageMayNotBeBack(session, restoreTo, way.unknownDigests);
  const isFinal = isBack || native.isFinal || !restoreTo;
  return {
    followed: true,
    native: { ...[doubt, caveat, restoreTo?.caveat].reduce(withCaveat, native), isFinal },
  };
}

/** Plans the way back from what runs now. `mustDeploy` is set once the platform's own rollback has failed to bring the version back. */
async function replan(
  session: Session,
  undo: Undo,
  stoppable: boolean,
  mustDeploy = false,
): Promise<Restore> {
  const { plan, monitor } = undo;
  if (!plan.restoreTo) return { how: 'impossible', why: 'No earlier version of this service has served.' };
  // After a cancel there is time for one write, and none for the registry.
  if (session.signal.aborted && stoppable && plan.restoreTo.native) return { how: 'native' };
  const grace = session.gracePeriod;
  const leaving = {
    ...deployedVersion(monitor.revision, monitor.definition, await monitor.images(grace)),
    stoppable,
    changedSettings: mustDeploy || !isEmpty(redeploySettings(settingsToUndo(undo).undo)),
  };
  return planWayBack(grace, monitor.service, plan.restoreTo, leaving);
}

async function carryOut(
  session: WriteSession,
  undo: Undo,
  way: Restore,
  options: GuardOptions,
): Promise<RollbackResult> {
  const { restoreTo } = undo.plan;
  if (way.how === 'impossible') {
    return ended(
      'impossible',
      restoreTo ? `The old image cannot be brought back: ${whyImpossible(session, restoreTo, way)}` : way.why,
    );
  }
  if (way.how === 'redeploy' && restoreTo) return redeploy(session, undo, restoreTo, way, options);
  return ended(
    'skipped',
    'The revision and its images are those that ran before, so there is nothing to roll back.',
    'nothing-differs',
  );
}
