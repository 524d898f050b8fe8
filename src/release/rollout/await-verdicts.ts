import { unlessCancelled } from '../../model/errors.js';
import type { Ending } from '../../model/verdict.js';
import { triggerOf } from '../rollback/decisions.js';
import { imagesOf } from '../session/running-images.js';
import type { Release } from './release.js';
import type { WritingRun } from '../session/session.js';
import { explain } from './collect-evidence.js';
import type { Follower } from './tracker.js';
import type { Rollout } from './rollout.js';
import { watch } from './watch.js';

/** Gives every service its verdict, with the evidence for a bad one, before anything is rolled back. */
export async function awaitVerdicts(run: WritingRun, release: Release): Promise<void> {
  await Promise.all(release.rollouts.map((rollout) => awaitVerdict(run, rollout, release)));
}

/** Without `release`, the service neither halts the others nor is halted by them. */
export async function awaitVerdict(run: WritingRun, rollout: Rollout, release?: Release): Promise<void> {
  const { waitUntil: goal, waitMs, rollbackOn } = run.request;
  const { follower, plan } = rollout;
  if (follower && !rollout.ending) {
    const haltedBy = () => release?.haltedBy;
    rollout.ending = await watch(run, rollout, follower, {
      goal,
      waitMs: waitMs + plan.extraWaitMs,
      haltedBy,
    });
    announce(run, rollout, follower, rollout.ending);
  }
  const { ending } = rollout;
  if (!ending) return;
  const trigger = triggerOf(ending);
  if (release && trigger && trigger !== 'cancel' && rollbackOn.includes(trigger)) {
    release.haltedBy ??= plan.name;
  }

  rollout.cause = await explain(run, rollout, ending);
  if (follower && (ending.state === 'succeeded' || ending.state === 'serving')) {
    rollout.images =
      (await unlessCancelled(imagesOf(run, run.brief, follower.service, follower.taskGroup))) ?? [];
  }
}

function announce(
  run: WritingRun,
  { narrator, plan, controller }: Rollout,
  { revision, service }: Follower,
  ending: Ending,
): void {
  if (ending.state === 'serving') {
    narrator.milestone(`${revision} is serving; only draining or bake time is left`);
  }
  if (ending.state === 'superseded') narrator.milestone(`${revision} was superseded by ${ending.by}`);
  if (ending.state === 'timed-out') narrator.milestone(`time ran out while waiting for ${ending.waitingFor}`);
  if (ending.state === 'failed') {
    const returning = ending.back === 'under-way' || ending.back === 'done';
    narrator.milestone(
      `${revision} failed (${ending.reason.replace(/\.$/, '')})${returning ? `; ${controller.title} is rolling back` : ''}`,
    );
  }
  if (ending.state !== 'succeeded') return;
  narrator.milestone(`${revision} is live`);
  if (ending.overtakenBy) {
    run.note('warning', `${plan.name} completed, but someone else has since started ${ending.overtakenBy}.`);
  }
  if (service.desiredCount === 0) {
    run.note('info', `${plan.name} has a desired count of 0, so no task has tried ${revision}.`);
  }
}
