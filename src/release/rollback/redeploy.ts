import { AwsError } from '../../model/errors.js';
import { shortName } from '../../model/names.js';
import type { Rollback } from '../../model/report.js';
import type { Definition, Settings } from '../../model/request.js';
import type { Ending } from '../../model/verdict.js';
import { quoted, series } from '../../model/words.js';
import { rollbackWaitMs } from '../controllers/bake-time.js';
import { pinWarning } from '../changes/digest-pins.js';
import { revisionOf } from '../../model/service.js';
import { isEmpty } from '../changes/service-settings.js';
import { NOTHING_DIFFERS, ownRollback, planReturn, STOOD_ASIDE, withCaveat } from './decisions.js';
import { register } from '../rollout/register.js';
import type { Release } from '../rollout/release.js';
import { Follower } from '../rollout/tracker.js';
import type { Rollout } from '../rollout/rollout.js';
import { launch } from '../rollout/start.js';
import { watch } from '../rollout/watch.js';
import type { WritingRun } from '../session/session.js';
import { settingsToUndo } from './restore-settings.js';
import { ensureStillOurs, HeldBack } from './takeover-guard.js';
import { surveyTags } from './image-tags.js';

const DIGEST_PERMISSIONS = 'ecs:DescribeTaskDefinition and ecs:DescribeServiceRevisions';

/** Goes back by deploying what was recorded before the write. For when AWS's own rollback is denied or too late. */
export async function redeployBaseline(
  run: WritingRun,
  release: Release,
  rollout: Rollout,
  follower: Follower,
): Promise<Rollback> {
  const { plan } = rollout;
  const { baseline } = plan;
  const { revisionArn } = baseline;
  if (!revisionArn) return ownRollback('impossible', 'No earlier deployment of this service has completed.');
  const { unmoved, gone } = await surveyTags(run.pastCancel, baseline, follower);
  if (gone.length > 0) return imageIsLost(`ECR no longer has ${series(gone)}.`);

  const { copy, doubtful } = planReturn(baseline, plan.target.definition, unmoved);
  const { undo, caveat } = settingsToUndo(rollout);
  const doubt =
    doubtful &&
    `${doubtful.length > 0 ? `the digest of ${quoted(doubtful)}` : 'its digest'} was not recorded (that takes ${DIGEST_PERMISSIONS})`;
  if (!copy && revisionArn === rollout.revision && isEmpty(undo)) {
    return doubt ? imageIsLost(`${doubt}, and a redeploy would pull the same tag again.`) : NOTHING_DIFFERS;
  }

  try {
    // Asked before registering too, so as to leave no revision behind.
    if (copy) await ensureStillOurs(run, rollout, follower);
    const revision = copy ? await register(run.pastCancel, release, copy) : revisionArn;
    const rollback = await deployAndWatch(run, rollout, follower, { revision, copy, settings: undo });
    if (!rollout.returning || rollback.status === 'skipped') return rollback;
    const imageCaveat = doubt && `The old image may not be back: ${doubt}, and its tag may have moved.`;
    return { ...withCaveat(withCaveat(rollback, imageCaveat), caveat), taskDefinitionArn: revision };
  } catch (error) {
    if (error instanceof HeldBack) return error.rollback;
    if (error instanceof AwsError) return notBroughtBack(error.message);
    throw error;
  }
}

async function deployAndWatch(
  run: WritingRun,
  rollout: Rollout,
  follower: Follower,
  { revision, copy, settings }: { revision: string; copy?: Definition; settings: Settings },
): Promise<Rollback> {
  const { plan, narrator } = rollout;
  const { baseline } = plan;
  const beforeRetry = () => ensureStillOurs(run, rollout, follower);
  await beforeRetry();
  const pinned = copy && pinWarning(copy);
  const origin = `, a copy of ${shortName(baseline.revisionArn)}${pinned ? ' pinned to the old digest' : ''}`;
  narrator.milestone(`going back to ${shortName(revision)}${copy ? origin : ''}`);

  const before = follower.service;
  const nameRevision = revision !== revisionOf(before);
  const order = {
    before,
    revision,
    nameRevision,
    settings,
    force: true,
    startsDeployment: true,
    goingBack: true,
    beforeRetry,
  };
  const returning = await launch(run.pastCancel, rollout, order, copy ?? baseline.revision?.definition);
  if (!(returning instanceof Follower)) return notBroughtBack(whyUnfinished(returning));
  rollout.returning = returning;
  rollout.images = [];
  if (pinned) run.note('warning', pinned);

  const waitMs = rollbackWaitMs(run.request.waitMs) + plan.extraWaitMs;
  const ending = await watch(run, rollout, returning, { goal: 'paused', waitMs, stage: 'rolling back' });
  const what = `${returning.revision}${copy ? `${origin},` : ''}`;
  if (ending.state === 'superseded') return STOOD_ASIDE;
  if (ending.state === 'failed') return ownRollback('failed', `${what} failed too: ${ending.reason}`);
  if (ending.state !== 'succeeded') {
    return ownRollback('started', `${what} is being deployed. ${whyUnfinished(ending)}`);
  }
  narrator.milestone(`${returning.revision} is live`);
  const byTag =
    baseline.images.length === 0 ? ' Its digests were not recorded, so it was pulled by its tags.' : '';
  return ownRollback('completed', `${what} is running.${byTag}`);
}

function imageIsLost(why: string): Rollback {
  return ownRollback('impossible', `The old image cannot be brought back: ${why}`);
}

function notBroughtBack(why: string): Rollback {
  return ownRollback('failed', `The old version could not be brought back. ${why}`);
}

function whyUnfinished(ending: Ending | undefined): string {
  if (ending?.state === 'paused') {
    return `It waits at a pause hook. Continue it with: ${ending.pause.command}`;
  }
  if (ending?.state === 'timed-out') return `Time ran out while waiting for ${ending.waitingFor}.`;
  return ending && 'message' in ending ? ending.message : 'The run was cancelled, so it was not followed.';
}
