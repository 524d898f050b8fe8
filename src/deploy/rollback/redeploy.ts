import { attempt, AwsError } from '../../model/errors.js';
import { parseEcrImage, shortName } from '../../model/names.js';
import type { RunningImage } from '../../model/plan.js';
import type { Rollback } from '../../model/report.js';
import { isStale, type Ending } from '../../model/verdict.js';
import { quoted, series } from '../../model/words.js';
import { pinWarning } from '../../rules/pins.js';
import { primaryOf, revisionOf } from '../../rules/service.js';
import { isEmpty, undoSettings } from '../../rules/settings.js';
import { planReturn } from '../../rules/way-back.js';
import { imagesOf } from '../images.js';
import { register } from '../register.js';
import type { Release } from '../release.js';
import { NotStarted } from '../rollout/controller.js';
import { Follower } from '../rollout/follower.js';
import type { Rollout } from '../rollout/rollout.js';
import { launch } from '../rollout/start.js';
import { watch } from '../rollout/watch.js';
import type { WritingRun } from '../run.js';
import { followReturn } from './follow-return.js';
import { freshVerdict, rollbackWaitMs, STOOD_ASIDE, takenOver } from './fresh-verdict.js';

const ours = (status: Rollback['status'], detail: string): Rollback => ({
  by: 'ecs-rollout',
  status,
  detail,
});

/** Goes back by deploying what was recorded before the write. For when AWS's own rollback is denied or too late. */
export async function redeployBaseline(
  run: WritingRun,
  release: Release,
  rollout: Rollout,
  follower: Follower,
): Promise<Rollback> {
  try {
    return await redeploy(run, release, rollout, follower);
  } catch (error) {
    if (error instanceof AwsError)
      return ours('failed', `The old version could not be brought back. ${error.message}`);
    throw error;
  }
}

async function redeploy(
  run: WritingRun,
  release: Release,
  rollout: Rollout,
  follower: Follower,
): Promise<Rollback> {
  const { baseline, plan, narrator } = rollout;
  const late = run.pastCancel;
  if (!baseline.revisionArn)
    return ours('impossible', 'No earlier deployment of this service has completed.');
  const { unmoved, gone } = await surveyTags(late, rollout, follower);
  if (gone.length > 0)
    return ours('impossible', `The old image cannot be brought back: ECR no longer has ${series(gone)}.`);

  const { copy, doubtful } = planReturn(baseline, plan.target.definition, unmoved);
  const { undo, stuck } = undoSettings(baseline.service, plan.settings, follower.service);
  const unknown = `the digest that ${quoted(doubtful)} ran is unknown (it takes ecs:DescribeTaskDefinition, and ecs:DescribeServiceRevisions or ecs:ListTasks with ecs:DescribeTasks)`;
  if (!copy && baseline.revisionArn === rollout.revision && isEmpty(undo)) {
    return doubtful.length > 0
      ? ours(
          'impossible',
          `The old image cannot be brought back: ${unknown}, and a redeploy would pull the same tag again.`,
        )
      : ours(
          'skipped',
          'The revision and its images are those that ran before, so there is nothing to go back to.',
        );
  }

  // Asked before registering so as to leave nothing behind, and again after since registering takes time.
  let held = copy && (await reasonToHoldBack(run, rollout, follower));
  if (held) return held;
  const revision = copy ? await register(late, release, copy) : baseline.revisionArn;
  held = await reasonToHoldBack(run, rollout, follower);
  if (held) return held;
  const beforeRetry = async () => {
    held = await reasonToHoldBack(run, rollout, follower);
    if (held) throw new NotStarted(held.detail, false);
  };

  narrator.milestone(
    `going back to ${shortName(baseline.revisionArn)}${copy ? `, as ${shortName(revision)}` : ''}`,
  );
  const before = follower.service;
  const order = {
    before,
    revision,
    nameRevision: revision !== revisionOf(before),
    settings: undo,
    force: true,
    startsDeployment: true,
    goingBack: true,
    beforeRetry,
  };
  const returning = await launch(late, rollout, order, copy ?? baseline.revision?.definition);
  if (!(returning instanceof Follower))
    return (
      (held as Rollback | undefined) ??
      ours('failed', `The old version could not be brought back. ${whyNot(returning)}`)
    );
  rollout.returning = returning;
  const pinned = copy && pinWarning(copy);
  if (pinned) run.note('warning', pinned);

  const ending = await watch(run, rollout, returning, {
    goal: 'paused',
    waitMs: rollbackWaitMs(run) + plan.extraWaitMs,
    stage: 'rolling back',
  });
  const caveats = [
    ...(doubtful.length > 0
      ? [`The old image may not be back: ${unknown}, so its tag was pulled again.`]
      : []),
    ...(stuck.length > 0 ? [`ECS has no way to unset ${series(stuck)}.`] : []),
  ];
  rollout.images = [];
  if (ending.state === 'succeeded') narrator.milestone(`${returning.revision} is live`);
  const what = copy
    ? `${returning.revision}, a copy of ${shortName(baseline.revisionArn)}${pinned ? ' pinned to the old digest' : ''},`
    : returning.revision;
  return { ...conclude(ending, what, caveats), taskDefinitionArn: revision };
}

/** Which tags still point where they did, and which old images have been deleted. Only ECR can be asked. */
async function surveyTags(
  run: WritingRun,
  { baseline }: Rollout,
  follower: Follower,
): Promise<{ unmoved: string[]; gone: string[] }> {
  const justResolved =
    baseline.images.length > 0 ? await imagesOf(run, run.brief, follower.service, follower.taskGroup) : [];
  const unmoved: string[] = [];
  const gone: string[] = [];
  async function survey({ container, image, digest }: RunningImage): Promise<void> {
    const inEcr = parseEcrImage(image);
    const tagged = inEcr && (await run.bonus(run.brief.image(inEcr)));
    const current =
      tagged && !tagged.error
        ? tagged.value?.digest
        : justResolved.find((other) => other.image === image)?.digest;
    if (current === digest) unmoved.push(container);
    else if (inEcr && !tagged?.error) {
      const old = await attempt(run.brief.image({ ...inEcr, digest }));
      if (!old.error && !old.value) gone.push(`${inEcr.repositoryName}@${digest}`);
    }
  }
  await Promise.all(baseline.images.map(survey));
  return { unmoved, gone };
}

/** ECS has no conditional update, so the best there is is a look from two sides just before the write. */
async function reasonToHoldBack(
  run: WritingRun,
  rollout: Rollout,
  follower: Follower,
): Promise<Rollback | undefined> {
  const { controller } = rollout;
  const { followed } = follower;
  if (await controller.hasNewerDeployment(run.pastCancel, followed)) return STOOD_ASIDE;
  // The read that is retried comes last, so that its answer is the newest thing known at the write.
  const verdict = await freshVerdict(run, follower);
  const primary = primaryOf(follower.service);
  const someoneElses =
    controller.name === 'ecs' &&
    primary?.id !== followed.id &&
    Number(primary?.createdAt) >= Number(followed.since);
  if (takenOver(verdict) || someoneElses) return STOOD_ASIDE;
  if (isStale(verdict))
    return ours(
      'failed',
      "ECS was not showing this run's deployment yet, so it was not safe to deploy over it.",
    );
  const begunMeanwhile = verdict.state === 'failed' && verdict.back === 'under-way';
  return begunMeanwhile ? (await followReturn(run, rollout, follower, controller.name)).rollback : undefined;
}

function conclude(ending: Ending, what: string, caveats: string[]): Rollback {
  switch (ending.state) {
    case 'succeeded':
      return caveats.length > 0
        ? ours('partial', [`${what} is running.`, ...caveats].join(' '))
        : ours('completed', `${what} is back.`);
    case 'superseded':
      return STOOD_ASIDE;
    case 'failed':
      return ours('failed', `${what} failed too: ${ending.reason}`);
    default:
      return ours('started', [`${what} is being deployed. ${whyNot(ending)}`, ...caveats].join(' '));
  }
}

function whyNot(ending: Ending | undefined): string {
  if (ending?.state === 'paused')
    return `It waits at a pause hook. Continue it with: ${ending.pause.command}`;
  if (ending?.state === 'timed-out') return `Time ran out while waiting for ${ending.waitingFor}.`;
  return ending && 'message' in ending ? ending.message : 'The run was cancelled, so it was not followed.';
}
