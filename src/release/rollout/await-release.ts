import { attempt, unlessCancelled } from '../../model/errors.js';
import type { Verdict } from '../../model/verdict.js';
import { FailureLimit } from '../monitor/failure-limit.js';
import { poll } from '../session/poll.js';
import type { Session } from '../session/session.js';
import { follow, warnOfOvertaking, type FollowOptions } from './follow.js';
import type { Rollout } from './rollout.js';
import { explainIfSlow } from './slow-release.js';

/**
 * Waits for every service of a release. One that is serving can still fail or be rolled back, so it stays
 * watched until the last wait has ended.
 */
export async function awaitRelease(
  session: Session,
  waits: Promise<Rollout>[],
  options: FollowOptions,
): Promise<Rollout[]> {
  const allEnded = new AbortController();
  let open = waits.length;
  const rollouts = await Promise.all(
    waits.map(async (wait) => {
      const rollout = await wait.finally(() => {
        if (--open === 0) allEnded.abort();
      });
      const watched = rollout.ending.state === 'serving' && open > 0;
      return watched ? watchServing(session, rollout, allEnded.signal, options) : rollout;
    }),
  );
  const checked = await Promise.all(rollouts.map((rollout) => checkStillLive(session, rollout)));
  await explainIfSlow(session, checked);
  return checked;
}

/** A service that completed long before the others may have been deployed again since. */
async function checkStillLive(session: Session, rollout: Rollout): Promise<Rollout> {
  const { tracker, ending, plan } = rollout;
  if (!tracker || ending.state !== 'succeeded' || !tracker.isOutdated(session)) return rollout;
  const verdict = (await unlessCancelled(attempt(tracker.poll(session, session.quick))))?.value;
  const overtakenBy =
    verdict?.state === 'superseded'
      ? verdict.by
      : verdict?.state === 'succeeded'
        ? verdict.overtakenBy
        : undefined;
  if (!overtakenBy) return rollout;
  warnOfOvertaking(session, plan.name, overtakenBy);
  return { ...rollout, ending: { ...ending, overtakenBy } };
}

async function watchServing(
  session: Session,
  rollout: Rollout,
  halt: AbortSignal,
  options: FollowOptions,
): Promise<Rollout> {
  const { tracker, plan, pollEveryMs } = rollout;
  if (!tracker) return rollout;
  const limit = new FailureLimit(tracker, plan.wait.maxFailedTasks);
  const result = await poll<Exclude<Verdict, { state: 'progressing' }>>(
    session,
    { intervalMs: pollEveryMs, timeoutMs: Infinity, halt },
    async (read) => {
      const done = await limit.recheck(session, read);
      return done ? { done } : { waitingFor: 'the other services', unhurried: true };
    },
  );
  if (result.state === 'lost-sight') {
    session.note(
      'warning',
      `${plan.name} was serving, but could not be watched after that. ${result.message}`,
    );
  }
  return result.state === 'done' ? follow(session, { ...rollout, ending: result.value }, options) : rollout;
}
