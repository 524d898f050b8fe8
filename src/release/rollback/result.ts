import type { Service } from '@aws-sdk/client-ecs';
import { quoted, series } from '../../common/words.js';
import type { Version } from '../../model/history.js';
import type { Restore, RunningImage, ServicePlan } from '../../model/plan.js';
import type { Rollback } from '../../model/report.js';
import type { WaitSettings } from '../../model/request.js';
import type { Verdict } from '../../model/verdict.js';
import type { Monitor } from '../monitor/monitor.js';
import type { RollbackResult, ServiceContext } from '../rollout/rollout.js';
import type { Session } from '../session/session.js';
import { applicationImages } from '../versions/compare.js';

/** The deployment that a rollback undoes, with what the run needs to follow it. */
export interface Undo extends ServiceContext {
  monitor: Monitor;
  /** The reply to this run's UpdateService, if it sent one. */
  updated?: Service;
}

export function takenOver(verdict: Verdict): boolean {
  if (verdict.state === 'failed') return verdict.rollback === 'taken-over';
  return (
    verdict.state === 'superseded' || (verdict.state === 'succeeded' && verdict.overtakenBy !== undefined)
  );
}

/** After a failure, a rollback gets at least ten minutes. It returns at a pause, since nobody is there to continue it. */
export function rollbackWait({ wait: given, action }: ServicePlan): WaitSettings {
  // After a failure, "verify-text" describes the failed release. "operation: rollback" verifies at its end.
  const wait = { ...given, verify: undefined };
  return action === 'rollback'
    ? wait
    : { ...wait, until: 'paused', timeoutMs: Math.max(wait.timeoutMs, 10 * 60_000) };
}

export function ended(
  status: Rollback['status'],
  detail: string,
  skipped?: Rollback['skipped'],
): RollbackResult {
  return { rollback: { by: 'ecs-rollout', status, detail, skipped } };
}

export const TAKEN_OVER = ended(
  'skipped',
  "Another deployment has taken over, and a rollback would undo someone else's work.",
  'taken-over',
);

/** A rollback that leaves anything in doubt is not a completed one. */
export function withCaveat(result: RollbackResult, caveat: string | undefined): RollbackResult {
  if (!caveat) return result;
  const { status, detail } = result.rollback;
  return {
    ...result,
    rollback: {
      ...result.rollback,
      status: status === 'completed' ? 'partial' : status,
      detail: `${detail} ${caveat}`,
    },
  };
}

/** The application containers that run another image than they did. */
export function movedImages({ restoreTo, service }: ServicePlan, images: RunningImage[]): string | undefined {
  const moved = (restoreTo ? applicationImages(restoreTo, service) : []).filter(({ container, digest }) =>
    images.some((now) => now.container === container && digest && now.digest !== digest),
  );
  return moved.length > 0
    ? `${quoted(moved.map(({ container }) => container))} does not run the image that it ran before.`
    : undefined;
}

export function notRestorable(containers: string[]): string {
  return `ECR no longer has the old image of ${quoted(containers)}, which runs what its tag points to now.`;
}

/** A permission is named only where a read that could have given the digest was denied. */
function whyNoDigest({ doneWithout }: Session, to: Version, containers: string[]): string {
  const optedOut = to.revision?.definition.containerDefinitions?.some(
    ({ name = '', versionConsistency }) => containers.includes(name) && versionConsistency === 'disabled',
  );
  const denied = [...doneWithout].filter((action) =>
    /^ecs:(DescribeTask|ListTasks|DescribeServiceRevisions)/.test(action),
  );
  const why = optedOut
    ? ', since it has versionConsistency: disabled'
    : denied.length > 0
      ? `, and reading it takes ${series(denied)}`
      : '';
  return `${containers.length > 0 ? `The old digest of ${quoted(containers)}` : 'The old digest'} is not on record${why}.`;
}

export function imageMayNotBeBack(session: Session, to: Version, containers: string[]): string {
  return `${whyNoDigest(session, to, containers)} Its tag may have moved, so new tasks may not get the old image.`;
}

export function whyImpossible(
  session: Session,
  to: Version,
  { why, unknownDigests }: Extract<Restore, { how: 'impossible' }>,
): string {
  return unknownDigests ? `${whyNoDigest(session, to, unknownDigests)} ${why}` : why;
}
