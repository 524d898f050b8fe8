import { duration } from '../../common/words.js';
import { attempt } from '../../model/errors.js';
import type { Page } from '../../model/ports.js';
import type { Verification } from '../../model/request.js';
import type { Ending } from '../../model/verdict.js';
import { judgePage, MOST_BODY_BYTES, PASSES_NEEDED, shownUrl } from '../diagnosis/verification.js';
import type { Monitor } from '../monitor/monitor.js';
import { poll, type Check } from '../session/poll.js';
import type { Session } from '../session/session.js';
import { VERIFYING } from '../session/timeline.js';
import type { ServiceContext } from './rollout.js';

const REQUEST_TIMEOUT_MS = 10_000;

export type Live = Extract<Ending, { state: 'succeeded' | 'serving' }>;

export function isLive(ending: Ending): ending is Live {
  return ending.state === 'succeeded' || ending.state === 'serving';
}

/**
 * Asks the URL until it has passed or its time is up. The deployment, where there is one, stays watched: its own
 * failure says more than the URL does, and once someone else has deployed the answers are not about this release.
 */
export async function verify(
  session: Session,
  { plan, log, timeline, pollEveryMs, monitor }: ServiceContext & { monitor?: Monitor },
  check: Verification,
  { from, halt }: { from: Live; halt?: AbortSignal },
): Promise<Ending> {
  const url = shownUrl(check.url);
  const tally = { tries: 0, passes: 0, inARow: 0, lastAnswer: '' };
  const time = { askedMs: 0, untilMs: 0 };
  let latest: Ending = from;

  log.milestone(`verifying ${url}`);
  const options = { intervalMs: pollEveryMs, timeoutMs: Infinity, immediately: true, log, halt };
  const result = await timeline.during(VERIFYING, () =>
    poll<Ending>(session, options, async (polling, waitedMs) => {
      const page = await request(session, check.url);
      const miss = judgePage(page, check);
      // Without a deployment to watch, AWS is asked only to learn whether this machine is online.
      const reading =
        monitor?.check(polling) ??
        (page.error ? polling.read.service(plan.name).then(() => undefined) : undefined);
      const { value, error } = await attempt(Promise.resolve(reading));
      if (error && !error.transient) throw error;
      if (error) session.poller.slowDown(error);

      // A machine that reaches neither the URL nor AWS has learnt nothing about the release, so that time does not count.
      const isOffline = page.error !== undefined && error !== undefined && error.fault !== 'throttled';
      time.askedMs += isOffline ? 0 : waitedMs - time.untilMs;
      time.untilMs = waitedMs;
      if (isOffline) return offline(url, error, waitedMs >= plan.wait.timeoutMs + check.timeoutMs);

      tally.tries++;
      tally.passes += miss ? 0 : 1;
      tally.inARow = miss ? 0 : tally.inARow + 1;
      if (miss && miss.answer !== tally.lastAnswer) log.milestone(`${url}: ${miss.answer}`);
      tally.lastAnswer = miss?.answer ?? tally.lastAnswer;

      if (value && value.state !== 'progressing') latest = value;
      const ending = interruption(latest);
      if (ending) return { done: ending };
      if (tally.inARow >= PASSES_NEEDED) {
        log.milestone(`${url} passed ${PASSES_NEEDED} times in a row`);
        session.shown.verified.push(url);
        return { done: latest };
      }
      // Only a miss ends it, so that a run of good answers is never cut short by the deadline.
      if (miss && time.askedMs >= check.timeoutMs) {
        const { tries, passes } = tally;
        const completed = latest.state === 'succeeded';
        return { done: { state: 'unverified', url, waitedMs, tries, passes, completed, ...miss } };
      }
      return { waitingFor: `${url} to pass verification`, unhurried: miss !== undefined };
    }),
  );
  return result.state === 'done' ? result.value : result;
}

function offline(url: string, { message }: Error, isOutOfTime: boolean): Check<Ending> {
  if (!isOutOfTime) return { waitingFor: `AWS and ${url} to answer` };
  return {
    done: { state: 'lost-sight', message: `This machine reached neither ${url} nor AWS. ${message}` },
  };
}

/** How the release ended, if the URL's answers no longer matter. */
function interruption(latest: Ending): Ending | undefined {
  if (!isLive(latest)) return latest;
  const by = latest.state === 'succeeded' ? latest.overtakenBy : undefined;
  return by ? { state: 'superseded', by } : undefined;
}

async function request({ clock, signal, readPage }: Session, url: URL): Promise<Page> {
  const finished = new AbortController();
  const stop = () => finished.abort();
  signal.addEventListener('abort', stop);
  if (signal.aborted) stop();
  try {
    return await Promise.race([
      clock
        .sleep(REQUEST_TIMEOUT_MS, finished.signal)
        .then(() => ({ error: `nothing came within ${duration(REQUEST_TIMEOUT_MS)}` })),
      readPage(url, { signal: finished.signal, maxBytes: MOST_BODY_BYTES }),
    ]);
  } finally {
    signal.removeEventListener('abort', stop);
    stop();
  }
}
