import { shortName } from '../../common/names.js';
import { attempt } from '../../model/errors.js';
import type { RestorePoint } from '../../model/history.js';
import type { Restore } from '../../model/plan.js';
import type { Definition } from '../../model/request.js';
import { revisionOf } from '../../model/service.js';
import type { Ending } from '../../model/verdict.js';
import { pinWarning } from '../definition/pins.js';
import { follow } from '../rollout/follow.js';
import { register } from '../rollout/register.js';
import type { RollbackResult, Rollout } from '../rollout/rollout.js';
import { launch } from '../rollout/start.js';
import { isLive } from '../rollout/verify.js';
import type { WriteSession } from '../session/session.js';
import { findObstacle, guardAgainstTakeover, type GuardOptions } from './guard.js';
import {
  ended,
  imageMayNotBeBack,
  movedImages,
  notRestorable,
  rollbackWait,
  TAKEN_OVER,
  withCaveat,
  type Undo,
} from './result.js';
import { settingsToUndo, warnOfKeptSettings } from './settings.js';

/** Rolls back by deploying the old version. For when the platform's own rollback is denied, too late, or leads elsewhere. */
export async function redeploy(
  session: WriteSession,
  undo: Undo,
  to: RestorePoint,
  { copy, unknownDigests, expired }: Extract<Restore, { how: 'redeploy' }>,
  options: GuardOptions,
): Promise<RollbackResult> {
  const guard = () => guardAgainstTakeover(session, undo, options);
  // The guard is also asked before registering, so that a rollback which stands aside leaves no revision behind.
  const instead = copy && (await guard());
  if (instead) return instead;
  const { value: revision = to.revisionArn, error } = copy
    ? await attempt(register(session.gracePeriod, copy))
    : {};
  // A role that may not register can still name the old revision, which is better than staying on the failed one.
  const byName = error?.fault === 'denied' && to.revision?.active && to.revisionArn !== undo.monitor.revision;
  if (error && !byName) return notRestored(error.message);

  const { caveat } = settingsToUndo(undo);
  const result =
    (await guard()) ??
    (await deployAndFollow(session, undo, { revision, copy: error ? undefined : copy }, options));
  const { rollback, redeployed, images = [] } = result;
  if (!redeployed || rollback.skipped) return result;

  const unpinned =
    error &&
    `It was pulled by its tags, which may have moved, since no pinned copy could be registered (${error.summary}).`;
  const caveats = [
    expired ? notRestorable(expired) : movedImages(undo.plan, images),
    to.caveat,
    unknownDigests && imageMayNotBeBack(session, to, unknownDigests),
    images.length === 0 ? unpinned : undefined,
    caveat,
  ];
  const byTag = rollback.status === 'completed' && to.images.length === 0 && !unknownDigests;
  const detail = [
    rollback.detail,
    byTag && 'Its digests were not recorded, so it was pulled by its tags.',
    images.length > 0 && unpinned,
  ]
    .filter(Boolean)
    .join(' ');
  return caveats.reduce(withCaveat, {
    ...result,
    rollback: { ...rollback, detail, taskDefinitionArn: revision },
  });
}

async function deployAndFollow(
  session: WriteSession,
  undo: Undo,
  { revision, copy }: { revision: string; copy?: Definition },
  options: GuardOptions,
): Promise<RollbackResult> {
  const { plan, log, timeline, pollEveryMs, scanEveryMs, monitor } = undo;
  const { restoreTo } = plan;
  const pinned = copy && pinWarning(copy, plan.service);
  const origin = copy
    ? `, a copy of ${shortName(restoreTo?.revisionArn)}${pinned ? ' pinned to the old digest' : ''}`
    : '';
  log.milestone(`rolling back to ${shortName(revision)}${origin}`);

  const spec = {
    ...{
      before: monitor.service,
      revision,
      settings: settingsToUndo(undo).undo,
      force: true,
      startsDeployment: true,
    },
    nameRevision: revision !== revisionOf(monitor.service),
    restoring: plan.service,
    retryIf: async () => !(await findObstacle(session, undo, options)),
  };
  const context = { plan, log, timeline, pollEveryMs, scanEveryMs };
  const launched = await launch(session.gracePeriod, context, spec, copy ?? restoreTo?.revision?.definition);
  if (!launched.monitor) {
    return (
      (await guardAgainstTakeover(session, undo, options)) ?? notRestored(whyUnfinished(launched.ending))
    );
  }
  if (pinned) session.note('warning', pinned);
  warnOfKeptSettings(session, plan, 'deployedSettings' in plan ? plan.deployedSettings : undefined);

  const redeployed = await follow(session, launched, { wait: rollbackWait(plan), rollback: true });
  const what = `${shortName(redeployed.revision)}${origin && `${origin},`}`;
  return {
    ...resultOf(redeployed, what),
    redeployed,
    images: redeployed.images,
    cause: redeployed.cause,
  };
}

function resultOf({ ending, cause, monitor }: Rollout, what: string): RollbackResult {
  if (ending.state === 'superseded') return TAKEN_OVER;
  if (ending.state === 'failed') return ended('failed', `${what} failed too. ${cause?.why ?? ending.reason}`);
  if (!isLive(ending)) return ended('started', `${what} is being deployed. ${whyUnfinished(ending)}`);
  return ended(
    'completed',
    `${what} is ${monitor?.service.desiredCount ? 'running' : 'back, at a desired count of 0'}.`,
  );
}

function notRestored(why: string): RollbackResult {
  return ended('failed', `The old version could not be brought back. ${why}`);
}

function whyUnfinished(ending: Ending): string {
  if (ending.state === 'paused') return 'It waits at a pause. "operation: continue" lets it go on.';
  if (ending.state === 'not-awaited') return 'It was not waited for.';
  if (ending.state === 'timed-out') return `Time ran out while waiting for ${ending.waitingFor}.`;
  return 'message' in ending ? ending.message : 'The run was cancelled, so it was not followed.';
}
