import type { Deployment, Service, ServiceDeployment } from '@aws-sdk/client-ecs';
import { shortName } from '../../../model/names.js';
import {
  isOursOrEarlier,
  type Failed,
  type Followed,
  type Snapshot,
  type Verdict,
  type WayBack,
} from '../../../model/verdict.js';
import { describeProgress, STALE } from './stages.js';
import { eventsSince, isRolling, primaryOf } from '../../../model/service.js';

/** ECS stamps the parts of one change a moment apart. */
const SAME_MOMENT_MS = 1000;
const LASTING_MS = 15_000;

/** Matching counts come before health. ECS itself takes a task without checks as healthy after 40 s. */
const HEALTHY_AFTER_MS = 45_000;

const RECORD_FAILED = ['ROLLBACK_IN_PROGRESS', 'ROLLBACK_SUCCESSFUL', 'ROLLBACK_FAILED'];

export const DELETED: Failed = {
  state: 'failed',
  kind: 'service-deleted',
  reason: 'the service was deleted during the rollout',
  back: 'none',
};

/** One poll, sorted out from the point of view of the deployment that we follow. */
interface View {
  followed: Followed;
  service: Service;
  record?: ServiceDeployment;
  mine?: Deployment;
  primary?: Deployment;
  steadyForMs: number;
  /** What the events since our write say. They outlive the entries, which drop out of the list. */
  said: { completed: boolean; steady: boolean; failed?: string; rolledBackAt?: number };
}

/**
 * What has become of the deployment that we follow, under the ECS controller. It goes by the deployment's
 * id: a forced deployment has the same task definition as its own rollback, and counts match after both.
 */
export function judgeEcs(followed: Followed, { service, record, steadyForMs = 0 }: Snapshot): Verdict {
  if (service?.status !== 'ACTIVE') return DELETED;
  const view = viewOf(followed, service, record, steadyForMs);
  const { mine, primary, said } = view;

  const failure = failureOf(view);
  if (failure) {
    // The record can be ahead of the service.
    const stale = !mine && !isRestored(view) && !(primary && isNewer(primary, view));
    return { state: 'failed', kind: 'deployment', reason: failure, back: wayBackOf(view), stale };
  }

  if (primary && isNewer(primary, view) && !isRestored(view)) {
    // The rolloutState of a superseded entry proves nothing, so only an event or the record counts here.
    const completed = !followed.adopted && (said.completed || record?.status === 'SUCCESSFUL');
    return completed
      ? { state: 'succeeded', overtakenBy: nameOf(primary) }
      : { state: 'superseded', by: nameOf(primary) };
  }
  if (record?.status === 'STOPPED') return { state: 'superseded', by: 'a newer deployment' };
  if (isRestored(view)) {
    return {
      state: 'failed',
      kind: 'deployment',
      reason: 'ECS rolled the deployment back',
      back: wayBackOf(view),
    };
  }
  if (!mine || mine !== primary || predatesScaling(view)) return STALE;
  return isComplete(mine, view) ? { state: 'succeeded' } : describeProgress(mine, service, record);
}

function viewOf(
  followed: Followed,
  service: Service,
  record: ServiceDeployment | undefined,
  steadyForMs: number,
): View {
  const events = eventsSince(service, followed.since);
  const aboutMine = events
    .map(({ message = '' }) => message)
    .filter((text) => text.includes(`(deployment ${followed.id})`));
  const rollingBack = events.findLast(({ message }) => message?.includes('rolling back to deployment'));
  return {
    followed,
    service,
    record,
    steadyForMs,
    mine: service.deployments?.find(({ id }) => id === followed.id),
    primary: primaryOf(service),
    said: {
      completed: aboutMine.some((text) => text.includes('deployment completed')),
      // Where there are no events, as when no task had to start or stop, the counts are all there is.
      steady: /steady state|deployment completed/.test(events.at(-1)?.message ?? 'steady state'),
      failed: aboutMine.map((text) => /deployment failed: .*/.exec(text)?.[0]).find(Boolean),
      rolledBackAt: rollingBack && Number(rollingBack.createdAt),
    },
  };
}

/** ECS's own words for why the deployment failed, if it has. */
function failureOf({ mine, record, said }: View): string | undefined {
  const status = record?.status ?? '';
  const stoppedAsFailed =
    status === 'STOPPED' && /circuit breaker|alarm|hook|fail/i.test(record?.statusReason ?? '');
  if (RECORD_FAILED.includes(status) || stoppedAsFailed) {
    return (
      record?.rollback?.reason ?? record?.statusReason ?? said.failed ?? `the deployment ended as ${status}`
    );
  }
  if (mine?.rolloutState === 'FAILED') {
    return said.failed ?? mine.rolloutStateReason ?? 'ECS marked it FAILED';
  }
  return said.failed;
}

function isNewer(deployment: Deployment, { followed }: View): boolean {
  return !isOursOrEarlier(followed, deployment.id) && Number(deployment.createdAt) >= Number(followed.since);
}

/** Whether the PRIMARY deployment is one that ECS went back to, as opposed to a stale read or another run's. */
function isRestored(view: View): boolean {
  const { followed, mine, primary, said } = view;
  if (!primary || primary.id === followed.id) return false;
  const saysSo = /rolling back/i.test(primary.rolloutStateReason ?? '');
  // ECS reuses the old id, but nothing promises that.
  if (isNewer(primary, view)) {
    return saysSo || Number(primary.createdAt) <= (said.rolledBackAt ?? 0) + SAME_MOMENT_MS;
  }
  // A read from before our write holds nothing later than our write. That is thin proof alone, so it has to last.
  const touchedSince =
    Number(primary.updatedAt) > Number(followed.since) + SAME_MOMENT_MS && view.steadyForMs >= LASTING_MS;
  return mine !== undefined || said.failed !== undefined || said.rolledBackAt !== undefined || touchedSince;
}

function wayBackOf(view: View): WayBack {
  const { service, record, mine, primary } = view;
  if (primary && isRestored(view)) {
    if (primary.rolloutState === 'FAILED') return 'failed';
    const settled = primary.rolloutState ? primary.rolloutState === 'COMPLETED' : !mine;
    const whole = !mine?.runningCount && (primary.runningCount ?? 0) >= (service.desiredCount ?? 0);
    return settled && whole ? 'done' : record?.status === 'ROLLBACK_FAILED' ? 'failed' : 'under-way';
  }
  if (primary && isNewer(primary, view)) return 'taken-over';
  if (record?.status === 'ROLLBACK_FAILED') return 'failed';
  if (record?.status?.startsWith('ROLLBACK') || mine !== primary) return 'under-way';
  return willRollBack(service, view.said.failed ?? mine?.rolloutStateReason) ? 'expected' : 'none';
}

/** Whether the breaker or the alarm, whichever the reason names, is set to roll back and has somewhere to go. */
export function willRollBack(service: Service, reason = ''): boolean {
  const { alarms, deploymentCircuitBreaker: breaker } = service.deploymentConfiguration ?? {};
  const monitor = /alarm/i.test(reason) ? alarms : breaker;
  const hasTarget = service.deployments?.some(({ rolloutState }) => rolloutState === 'COMPLETED');
  return Boolean(monitor?.enable && monitor.rollback && hasTarget);
}

/** A change of count alone starts no deployment, so only the count can show that a read is stale. */
function predatesScaling({ followed, service, mine }: View): boolean {
  const stale = followed.adopted?.staleDesiredCount;
  return (
    stale !== undefined &&
    service.desiredCount === stale &&
    Number(mine?.updatedAt) <= Number(followed.since) + SAME_MOMENT_MS
  );
}

function isComplete(mine: Deployment, { followed, service, record, said, steadyForMs }: View): boolean {
  const others = (service.deployments ?? []).filter((entry) => entry !== mine);
  const { runningCount, pendingCount } = others.length === 0 ? service : mine;
  const countsMatch = runningCount === service.desiredCount && !pendingCount;
  const steady = countsMatch && (said.steady || steadyForMs >= HEALTHY_AFTER_MS);
  // It may have completed long ago, in which case its counts are all there is to wait for.
  if (followed.adopted) return steady && (mine.rolloutState ?? 'COMPLETED') === 'COMPLETED';
  if (record?.status === 'SUCCESSFUL') return true;
  // Behind a Classic Load Balancer there is no state. The service's count is used, since an entry starts at 0 of 0.
  if (!mine.rolloutState) {
    return steady && others.length === 0;
  }
  if (mine.rolloutState !== 'COMPLETED') return false;
  if (isRolling(service)) return true;
  // What rolloutState says during blue/green stages is not documented, and the old tasks stay for the whole bake.
  const cleanedUp =
    others.every(({ runningCount }) => !runningCount) && !/in progress/i.test(mine.rolloutStateReason ?? '');
  return !record && (said.completed || cleanedUp);
}

function nameOf({ id = '', taskDefinition }: Deployment): string {
  return `deployment ${id} of ${shortName(taskDefinition)}`;
}
