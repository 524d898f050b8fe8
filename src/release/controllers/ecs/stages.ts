import type { Deployment, Service, ServiceDeployment } from '@aws-sdk/client-ecs';
import { regionOfArn } from '../../../model/names.js';
import type { Pause, Progressing } from '../../../model/verdict.js';
import { count } from '../../../model/words.js';

export const FIRST_STAGE = 'starting tasks';

export const STALE: Progressing = {
  state: 'progressing',
  stage: FIRST_STAGE,
  status: '',
  waitingFor: 'ECS to show the update',
  stale: true,
};

export function counts({ runningCount = 0, pendingCount = 0 }: Deployment, desired = 0): string {
  return `${runningCount} of ${desired} running${pendingCount > 0 ? `, ${pendingCount} pending` : ''}`;
}

/** Where an unfinished deployment stands, and what ECS is waiting for. */
export function describeProgress(
  mine: Deployment,
  service: Service,
  record?: ServiceDeployment,
): Progressing {
  const old = (service.deployments ?? []).filter(({ id }) => id !== mine.id);
  const oldTasks = old.reduce((sum, { runningCount = 0 }) => sum + runningCount, 0);
  const missing = (service.desiredCount ?? 0) - (mine.runningCount ?? 0);
  const status = `${counts(mine, service.desiredCount)}${oldTasks > 0 ? `, ${oldTasks} old` : ''}`;
  const at = (stage: string, waitingFor: string): Progressing => ({
    state: 'progressing',
    stage,
    status,
    waitingFor,
  });

  // This request can still be overtaken by success, so it is no verdict yet.
  if (record?.status?.endsWith('_REQUESTED')) {
    return at('stopping', 'ECS to act on a request to stop the deployment');
  }
  if (record?.lifecycleStage && record.deploymentConfiguration?.strategy !== 'ROLLING') {
    return describeStage(record, status, missing);
  }
  if (missing > 0) {
    return at(FIRST_STAGE, `${count(missing, 'new task')} to ${mine.pendingCount ? 'start' : 'be placed'}`);
  }
  if (oldTasks > 0) {
    const keptOn = old.some(({ desiredCount = 0 }) => desiredCount > 0);
    return keptOn
      ? at(
          'health checks',
          `the new tasks to pass their health checks, and ${count(oldTasks, 'old task')} to drain`,
        )
      : at('draining', `${count(oldTasks, 'old task')} to finish draining and stop`);
  }
  return service.deploymentConfiguration?.alarms?.enable && old.length > 0
    ? at('baking', 'the bake time to pass without an alarm')
    : at('completing', 'ECS to find the new tasks healthy and mark the deployment completed');
}

function describeStage(record: ServiceDeployment, taskCounts: string, missing: number): Progressing {
  const stage: string = record.lifecycleStage ?? '';
  const traffic = record.targetServiceRevision?.requestedProductionTrafficWeight;
  const pause = pauseOf(record);
  return {
    state: 'progressing',
    stage,
    status: traffic === undefined ? taskCounts : `${taskCounts}, ${traffic}% of traffic`,
    waitingFor: pause ? `someone to continue the deployment at ${stage}` : `stage ${stage} to end`,
    // The hooks after the traffic shift can still fail the deployment, so that stage does not count.
    serving: ['BAKE_TIME', 'CLEAN_UP'].includes(stage) && missing <= 0 && (traffic ?? 100) === 100,
    pause,
  };
}

function pauseOf({
  serviceDeploymentArn: arn = '',
  lifecycleStage,
  lifecycleHookDetails = [],
}: ServiceDeployment): Pause | undefined {
  // There is no paused status: only a hook says so.
  const waiting = lifecycleHookDetails.filter(({ status }) => status === 'AWAITING_ACTION');
  if (waiting.length === 0) return undefined;
  const commands = waiting.map(
    ({ hookId = '' }) =>
      `aws ecs continue-service-deployment --service-deployment-arn ${arn} --hook-id ${hookId} ` +
      `--action CONTINUE --region ${regionOfArn(arn) ?? ''}`,
  );
  return { at: lifecycleStage ?? '', command: commands.join(' && ') };
}
