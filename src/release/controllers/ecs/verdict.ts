import type { Deployment, Service, ServiceDeployment } from '@aws-sdk/client-ecs';
import { shortName } from '../../../common/names.js';
import { eventsSince, saysRollingBack, type EventKind } from '../../../model/events.js';
import { isRolling, primaryOf, willRollBack } from '../../../model/service.js';
import {
  DELETED,
  isKnownDeployment,
  STALE,
  type DeploymentRef,
  type NativeRollbackState,
  type Verdict,
} from '../../../model/verdict.js';
import type { ServiceRead } from '../controller.js';
import { describeProgress } from './stages.js';

/** ECS stamps the parts of one change a moment apart. */
const SAME_MOMENT_MS = 1000;
const LASTING_MS = 15_000;

/** Matching counts come before health. ECS itself takes a task without checks as healthy after 40 s. */
const HEALTHY_AFTER_MS = 45_000;

const RECORD_FAILED = ['ROLLBACK_IN_PROGRESS', 'ROLLBACK_SUCCESSFUL', 'ROLLBACK_FAILED'];

/** One poll, from the point of view of the deployment that we follow. */
interface View {
  ref: DeploymentRef;
  service: Service;
  record?: ServiceDeployment;
  ours?: Deployment;
  primary?: Deployment;
  steadyForMs: number;
  /** What the events since our write say. They outlive the entries, which drop out of the list. */
  logged: { completed: boolean; steady: boolean; failed?: string; rolledBackAt?: number };
}

/**
 * What has become of the deployment that we follow, under the ECS controller. It goes by the deployment's
 * id: a forced deployment has the same task definition as its own rollback, and counts match after both.
 */
export function judgeEcs(
  ref: DeploymentRef,
  { service, record, steadyForMs = 0 }: ServiceRead & { record?: ServiceDeployment },
): Verdict {
  if (service?.status !== 'ACTIVE') return DELETED;
  const view = viewOf(ref, service, record, steadyForMs);
  const { ours, primary, logged } = view;

  const failure = failureOf(view);
  if (failure) {
    // The record can be ahead of the service.
    const stale = !ours && !isRestored(view) && !(primary && isNewer(primary, view));
    const details = {
      rollbackReason: record?.statusReason,
      triggeredAlarms: record?.alarms?.triggeredAlarmNames,
    };
    return {
      state: 'failed',
      kind: 'deployment',
      reason: failure,
      rollback: rollbackOf(view),
      stale,
      ...details,
    };
  }

  if (primary && isNewer(primary, view) && !isRestored(view)) {
    // The rolloutState of a superseded entry proves nothing, so only an event or the record counts here.
    const completed = ref.kind === 'deploying' && (logged.completed || record?.status === 'SUCCESSFUL');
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
      rollback: rollbackOf(view),
    };
  }
  if (!ours || ours !== primary || predatesScaling(view)) return STALE;
  return isComplete(ours, view) ? { state: 'succeeded' } : describeProgress(ours, service, record);
}

function viewOf(
  ref: DeploymentRef,
  service: Service,
  record: ServiceDeployment | undefined,
  steadyForMs: number,
): View {
  const events = eventsSince(service, ref.since);
  const ofOurs = (wanted: EventKind) =>
    events.find(({ kind, deploymentId }) => kind === wanted && deploymentId === ref.id);
  const last = events.at(-1);
  return {
    ref,
    service,
    record,
    steadyForMs,
    ours: service.deployments?.find(({ id }) => id === ref.id),
    primary: primaryOf(service),
    logged: {
      completed: ofOurs('completed') !== undefined,
      // Where there are no events, as when no task had to start or stop, the counts are all there is.
      steady: !last || last.kind === 'steady' || last.kind === 'completed',
      failed: ofOurs('failed')?.message.replace(/.*(?=deployment failed: )/, ''),
      rolledBackAt: events.findLast(({ kind }) => kind === 'rolling-back')?.at,
    },
  };
}

/** ECS's own words for why the deployment failed, if it has. */
function failureOf({ ours, record, logged }: View): string | undefined {
  const status = record?.status ?? '';
  const stoppedAsFailed =
    status === 'STOPPED' && /circuit breaker|alarm|hook|fail/i.test(record?.statusReason ?? '');
  if (RECORD_FAILED.includes(status) || stoppedAsFailed) {
    return (
      record?.rollback?.reason ?? record?.statusReason ?? logged.failed ?? `the deployment ended as ${status}`
    );
  }
  if (ours?.rolloutState === 'FAILED') {
    return logged.failed ?? ours.rolloutStateReason ?? 'ECS marked it FAILED';
  }
  return logged.failed;
}

function isNewer(deployment: Deployment, { ref }: View): boolean {
  return !isKnownDeployment(ref, deployment.id) && Number(deployment.createdAt) >= Number(ref.since);
}

/** Whether the PRIMARY deployment is one that ECS went back to, as opposed to a stale read or another run's. */
function isRestored(view: View): boolean {
  const { ref, ours, primary, logged } = view;
  if (!primary || primary.id === ref.id) return false;
  // ECS reuses the old id, but nothing promises that.
  if (isNewer(primary, view)) {
    return (
      saysRollingBack(primary) || Number(primary.createdAt) <= (logged.rolledBackAt ?? 0) + SAME_MOMENT_MS
    );
  }
  // A read from before our write holds nothing later than our write. That is weak evidence, so it has to last, or the record has to agree.
  const isConfirmed = view.steadyForMs >= LASTING_MS || view.record?.status === 'ROLLBACK_SUCCESSFUL';
  const touchedSince = Number(primary.updatedAt) > Number(ref.since) + SAME_MOMENT_MS && isConfirmed;
  return (
    ours !== undefined || logged.failed !== undefined || logged.rolledBackAt !== undefined || touchedSince
  );
}

function rollbackOf(view: View): NativeRollbackState {
  const { service, record, ours, primary } = view;
  if (primary && isRestored(view)) {
    if (primary.rolloutState === 'FAILED') return 'failed';
    const settled = primary.rolloutState ? primary.rolloutState === 'COMPLETED' : !ours;
    const scaledUp = !ours?.runningCount && (primary.runningCount ?? 0) >= (service.desiredCount ?? 0);
    return settled && scaledUp ? 'done' : record?.status === 'ROLLBACK_FAILED' ? 'failed' : 'in-progress';
  }
  if (primary && isNewer(primary, view)) return 'taken-over';
  if (record?.status === 'ROLLBACK_FAILED') return 'failed';
  if (record?.status?.startsWith('ROLLBACK') || ours !== primary) return 'in-progress';
  return willRollBack(service, view.logged.failed ?? ours?.rolloutStateReason) ? 'expected' : 'none';
}

/** A change of count alone starts no deployment, so only the count can show that a read is stale. */
function predatesScaling({ ref, service, ours }: View): boolean {
  return (
    ref.kind === 'scaling' &&
    service.desiredCount === ref.from &&
    Number(ours?.updatedAt) <= Number(ref.since) + SAME_MOMENT_MS
  );
}

function isComplete(ours: Deployment, { ref, service, record, logged, steadyForMs }: View): boolean {
  const others = (service.deployments ?? []).filter((entry) => entry !== ours);
  const { runningCount, pendingCount } = others.length === 0 ? service : ours;
  const countsMatch = runningCount === service.desiredCount && !pendingCount;
  const steady = countsMatch && (logged.steady || steadyForMs >= HEALTHY_AFTER_MS);
  // It may have completed long ago, in which case its counts are all there is to wait for.
  if (ref.kind === 'completed') return true;
  if (ref.kind === 'scaling') {
    return steady && (ours.rolloutState ?? 'COMPLETED') === 'COMPLETED';
  }
  if (record?.status === 'SUCCESSFUL') return true;
  // Behind a Classic Load Balancer there is no state. The service's count is used, since an entry starts at 0 of 0.
  if (!ours.rolloutState) {
    return steady && others.length === 0;
  }
  if (ours.rolloutState !== 'COMPLETED') return false;
  if (isRolling(service)) return true;
  // What rolloutState says during blue/green stages is not documented, and the old tasks stay for the whole bake.
  const cleanedUp =
    others.every(({ runningCount }) => !runningCount) && !/in progress/i.test(ours.rolloutStateReason ?? '');
  return !record && (logged.completed || cleanedUp);
}

function nameOf({ id = '', taskDefinition }: Deployment): string {
  return `deployment ${id} of ${shortName(taskDefinition)}`;
}
