import type { Clock, Ports } from '../model/ports.js';
import type { RunRequest } from '../model/request.js';
import { codeDeployReads } from './codedeploy-reads.js';
import { ecrReads } from './ecr-reads.js';
import { ecsReads } from './ecs-reads.js';
import { logReads } from './log-reads.js';
import { pacer } from './pacing.js';
import { retrying, type Connection } from './retry.js';
import { scheduleReads } from './schedule-reads.js';
import { targetReads } from './target-reads.js';
import type { Transport } from './transport.js';
import { writes } from './writes.js';

/** What a rollback gets, however short the wait that ran out. */
const LEAST_THROTTLE_TIMEOUT_MS = 10 * 60_000;

/** A reply's time is in whole seconds, and takes a moment to arrive. */
const LEAST_SKEW_MS = 3000;

export function connect(
  transport: Transport,
  clock: Clock,
  { cluster, maxAttempts, wait }: RunRequest,
): Pick<Ports, 'reader' | 'writer' | 'awsClock'> {
  const throttleTimeoutMs = Math.max(wait.timeoutMs, LEAST_THROTTLE_TIMEOUT_MS);
  let skewMs: number | undefined;
  const connection: Connection = {
    ...{ transport, clock, maxAttempts, throttleTimeoutMs },
    pace: pacer(clock),
    hasAnswered: () => skewMs !== undefined,
    onAnswer() {
      const aheadMs = (transport.repliedAt?.() ?? NaN) - clock.now();
      // Set once, so that no later reply can move a deadline.
      skewMs ??= Math.abs(aheadMs) >= LEAST_SKEW_MS ? aheadMs : 0;
    },
  };
  return {
    awsClock: {
      now: () => clock.now() + (skewMs ?? 0),
      sleep: (milliseconds, signal) => clock.sleep(milliseconds, signal),
      random: () => clock.random(),
    },
    reader(policy) {
      const call = retrying(connection, policy);
      return {
        ...ecsReads(call, clock, cluster),
        ...ecrReads(call),
        ...logReads(call),
        ...targetReads(call),
        ...codeDeployReads(call, clock, cluster),
        ...scheduleReads(call),
      };
    },
    writer: (policy, journal) => writes(retrying(connection, policy, journal), cluster, journal),
  };
}
