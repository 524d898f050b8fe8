import type { Service, TaskSet } from '@aws-sdk/client-ecs';
import { regionOfArn, shortName } from '../../../model/names.js';
import type { Followed, Progressing, Snapshot, Verdict, WayBack } from '../../../model/verdict.js';
import { counts, STALE } from '../ecs/stages.js';
import { primaryTaskSetOf } from '../../../model/service.js';
import { DELETED } from '../ecs/verdict.js';

type Seen = NonNullable<Snapshot['codeDeploy']>;

/** A group runs one deployment at a time, so a task set that names none is ours if it is new. */
export function taskSetOf({ id, since }: Followed, service: Service | undefined): TaskSet | undefined {
  return service?.taskSets?.find(({ externalId, createdAt }) =>
    externalId ? externalId === id : Number(createdAt) >= Number(since),
  );
}

/** What has become of the CodeDeploy deployment that we follow. */
export function judgeCodeDeploy(followed: Followed, { service, codeDeploy }: Snapshot): Verdict {
  if (service?.status !== 'ACTIVE') return DELETED;
  if (!codeDeploy) return STALE;
  const { status, errorInformation: error } = codeDeploy.deployment;
  const mine = taskSetOf(followed, service);
  const primary = primaryTaskSetOf(service);
  const other =
    primary && primary !== mine && Number(primary.createdAt) > Number(followed.since) ? primary : undefined;

  if (status === 'Succeeded') {
    return {
      state: 'succeeded',
      overtakenBy:
        other?.externalId && `deployment ${other.externalId} of ${shortName(other.taskDefinition)}`,
    };
  }
  if (status === 'Failed' || status === 'Stopped') {
    const reason = error?.code ? `${error.code}: ${error.message ?? ''}` : `CodeDeploy ended it as ${status}`;
    return {
      state: 'failed',
      kind: 'deployment',
      reason,
      back: other ? 'taken-over' : wayBackOf(codeDeploy, mine),
    };
  }
  return describeProgress(followed, service, codeDeploy, mine);
}

/** CodeDeploy's rollback is a deployment of its own. */
function wayBackOf({ deployment, target, rollback }: Seen, mine: TaskSet | undefined): WayBack {
  if (deployment.rollbackInfo?.rollbackDeploymentId) {
    // The service was read first, and the report says from it what runs now.
    if (rollback?.status === 'Succeeded' && mine?.status !== 'PRIMARY') return 'done';
    return rollback?.status === 'Failed' || rollback?.status === 'Stopped' ? 'failed' : 'under-way';
  }
  if (!mine) return 'untouched';
  if (deployment.autoRollbackConfiguration?.enabled) return 'expected';
  return mine.status !== 'PRIMARY' && trafficOf(target, mine) === 0 ? 'untouched' : 'none';
}

function trafficOf(target: Seen['target'], mine: TaskSet | undefined): number | undefined {
  // "identifer" is the API's own spelling.
  return target?.taskSetsInfo?.find(({ identifer }) => identifer === mine?.id)?.trafficWeight;
}

function describeProgress(
  followed: Followed,
  service: Service,
  seen: Seen,
  mine: TaskSet | undefined,
): Progressing {
  const { deployment, target } = seen;
  const desired = mine?.computedDesiredCount ?? service.desiredCount ?? 0;
  const traffic = trafficOf(target, mine);
  const status = `${counts(mine ?? {}, desired)}${traffic === undefined ? '' : `, ${traffic}% of traffic`}`;
  const at = (stage: string, waitingFor: string): Progressing => ({
    state: 'progressing',
    stage,
    status,
    waitingFor,
  });

  if (deployment.status === 'Ready') {
    const command =
      `aws deploy continue-deployment --deployment-id ${followed.id} --deployment-wait-type READY_WAIT ` +
      `--region ${regionOfArn(service.serviceArn ?? '') ?? ''}`;
    return { ...at('Ready', 'someone to let the traffic shift'), pause: { at: 'Ready', command } };
  }
  if (deployment.instanceTerminationWaitTimeStarted) {
    // Traffic can move all at once before the load balancer has judged the tasks. STEADY_STATE includes its checks.
    const serving =
      mine?.stabilityStatus === 'STEADY_STATE' &&
      (mine.runningCount ?? 0) >= desired &&
      (traffic ?? 100) === 100;
    return { ...at('baking', "the old tasks' termination wait to pass"), serving };
  }
  const event = target?.lifecycleEvents?.find((entry) => entry.status === 'InProgress')?.lifecycleEventName;
  return event
    ? at(event, `lifecycle event ${event} to end`)
    : at(deployment.status ?? 'Created', 'CodeDeploy to go on');
}
