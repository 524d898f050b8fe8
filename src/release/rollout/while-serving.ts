import type { Verdict } from '../../model/verdict.js';
import { poll } from '../session/poll.js';
import type { Session } from '../session/session.js';
import { FailureLimit } from './failure-limit.js';
import { follow, type FollowOptions } from './follow.js';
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
  return explainIfSlow(session, rollouts);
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
      const verdict = await tracker.poll(session, read);
      if (verdict.state !== 'progressing') return { done: verdict };
      const failure = verdict.stale
        ? undefined
        : await limit.check(session, await tracker.scanIfDue(session));
      return failure ? { done: failure } : { waitingFor: verdict.waitingFor, unhurried: true };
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
