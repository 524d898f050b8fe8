import { attempt, unlessCancelled } from '../../model/errors.js';
import type { Verdict } from '../../model/verdict.js';
import { poll } from '../session/poll.js';
import type { Session } from '../session/session.js';
import { follow, warnOfOvertaking, type FollowOptions } from './follow.js';
import type { Rollout } from './rollout.js';
import { explainIfSlow } from './slow-release.js';
import { isLive } from './verify.js';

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
  const checked = await Promise.all(rollouts.map((rollout) => checkStillLive(session, rollout, options)));
  await explainIfSlow(session, checked);
  return checked;
}

/** A service that was live long before the others may have been deployed again since, or have lost a task. */
async function checkStillLive(session: Session, rollout: Rollout, options: FollowOptions): Promise<Rollout> {
  const { monitor, ending, plan } = rollout;
  if (!monitor || !isLive(ending)) return rollout;
  const isDue = ending.state === 'succeeded' && monitor.isOutdated(session);
  const verdict = isDue ? (await unlessCancelled(attempt(monitor.check(session.hurried))))?.value : undefined;
  // A release that has failed already need not wait to learn whether this part of it recovers.
  if (!options.release?.failure.signal.aborted && (monitor.inDoubt || monitor.gaveUp)) {
    return follow(session, { ...rollout, ending: undefined, turnToVerify: undefined }, options);
  }
  const overtakenBy =
    verdict?.state === 'succeeded' ? verdict.overtakenBy : verdict?.state === 'superseded' && verdict.by;
  if (!overtakenBy) return rollout;
  warnOfOvertaking(session, plan.name, overtakenBy);
  return { ...rollout, ending: { state: 'succeeded', overtakenBy } };
}

async function watchServing(
  session: Session,
  rollout: Rollout,
  halt: AbortSignal,
  options: FollowOptions,
): Promise<Rollout> {
  const { monitor, plan, pollEveryMs } = rollout;
  if (!monitor) return rollout;
  const result = await poll<Exclude<Verdict, { state: 'progressing' }>>(
    session,
    { intervalMs: pollEveryMs, timeoutMs: Infinity, halt },
    async (polling) => {
      const done = await monitor.check(polling);
      return done.state !== 'progressing' ? { done } : { waitingFor: 'the other services', unhurried: true };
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
