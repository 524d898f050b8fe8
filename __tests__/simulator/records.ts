import { ApiError, invalid, lastPart } from './errors.js';
import { page } from './paging.js';

const revisionArn = (service, { id }) =>
  service.sim.arn(`service-revision/${service.sim.cluster}/${service.name}/${lastPart(id)}`);

export function openRecord(service, deployment) {
  const { sim } = service;
  const arn = sim.arn(`service-deployment/${sim.cluster}/${service.name}/${sim.hex(21)}`);
  const record = {
    arn,
    service,
    deployment,
    source: service.lastCompleted,
    status: 'IN_PROGRESS',
    visibleAt: sim.now + sim.timing.record,
  };
  const unusual =
    service.classic || service.fields.schedulingStrategy === 'DAEMON' || service.underCodeDeploy;
  if (!unusual || sim.questions.recordsForAll) service.records.unshift(record);
  return record;
}

/** When it completed, or failed and was rolled back, or else when the next began. */
function finishedAt({ history }, deployment, status) {
  if (/IN_PROGRESS|REQUESTED/.test(status)) return undefined;
  const next = history[history.indexOf(deployment) + 1];
  return new Date(
    deployment.completedAt ?? (deployment.failedAt && deployment.failedAt + 1) ?? next.createdAt,
  );
}

const KEPT_MS = 90 * 24 * 3_600_000;

function brief({ arn, service, deployment, status, statusReason }) {
  const { sim } = service;
  return {
    serviceDeploymentArn: arn,
    serviceArn: service.arn,
    createdAt: new Date(deployment.createdAt),
    finishedAt: finishedAt(service, deployment, status),
    status:
      status === 'IN_PROGRESS' && sim.now < deployment.createdAt + sim.timing.pickUp ? 'PENDING' : status,
    statusReason,
  };
}

const missing = (arns) => arns.map((arn) => ({ arn, reason: 'MISSING' }));

function findRecord(sim, arn) {
  return sim.services.get(arn.split('/').at(-2))?.records.find((record) => record.arn === arn);
}

function existing(sim, arn) {
  const record = findRecord(sim, arn);
  if (!record) {
    throw new ApiError('ServiceDeploymentNotFoundException', 'The service deployment was not found.');
  }
  return record;
}

export function listServiceDeployments(service, { status, maxResults = 20, nextToken: token }) {
  const listed = service.records.filter(
    (record) =>
      service.sim.now >= record.visibleAt &&
      service.sim.now < record.deployment.createdAt + KEPT_MS &&
      (status?.includes(record.status) ?? true),
  );
  const entry = (record) => ({
    ...brief(record),
    targetServiceRevisionArn: revisionArn(service, record.deployment),
  });
  const [records, nextToken] = page(service.sim, listed, maxResults, token);
  return { serviceDeployments: records.map(entry), nextToken };
}

function requireOneService(sim, arns) {
  if (arns.length > 20) throw invalid('Service Deployment ARN count cannot exceed 20');
  if (new Set(arns.map((arn) => arn.split('/').at(-2))).size !== 1) {
    throw invalid(sim.unsure('Give the ARNs of one service.'));
  }
}

export function describeServiceDeployments(sim, { serviceDeploymentArns: arns }) {
  requireOneService(sim, arns);
  const describe = (record) => {
    const { service, deployment, status, cause } = record;
    return {
      ...brief(record),
      deploymentConfiguration: service.configuration,
      lifecycleStage: status === 'IN_PROGRESS' ? deployment.stage : undefined,
      lifecycleHookDetails: sim.now < record.stale?.until ? record.stale.hooks : deployment.hooks,
      sourceServiceRevisions: record.source ? [{ arn: revisionArn(service, record.source) }] : [],
      targetServiceRevision: {
        arn: revisionArn(service, deployment),
        requestedProductionTrafficWeight: deployment.traffic,
      },
      rollback: record.rollback && {
        ...record.rollback,
        serviceRevisionArn: record.restored && revisionArn(service, record.restored),
      },
      deploymentCircuitBreaker: cause === 'breaker' ? { status: 'TRIGGERED' } : undefined,
      alarms:
        cause === 'alarm'
          ? { status: 'TRIGGERED', triggeredAlarmNames: service.configuration.alarms?.alarmNames.slice(0, 1) }
          : undefined,
    };
  };
  return {
    serviceDeployments: arns.flatMap((arn) => findRecord(sim, arn) ?? []).map(describe),
    failures: missing(arns.filter((arn) => !findRecord(sim, arn))),
  };
}

export function describeServiceRevisions(sim, { serviceRevisionArns: arns }) {
  requireOneService(sim, arns);
  const describe = (arn) => {
    const service = sim.services.get(arn.split('/').at(-2));
    const deployment = service?.records.find(
      (record) => revisionArn(service, record.deployment) === arn,
    )?.deployment;
    if (!deployment) return [];
    const { containerDefinitions } = sim.taskDefinitions.find(
      deployment.revision.taskDefinition,
    ).taskDefinition;
    const containerImages = containerDefinitions.map((container) => ({
      containerName: container.name,
      image: container.image,
      imageDigest:
        sim.now >= deployment.pulledAt && service.pins(deployment, container)
          ? deployment.digests?.[container.name]
          : undefined,
    }));
    return {
      createdAt: new Date(deployment.createdAt),
      serviceRevisionArn: arn,
      serviceArn: service.arn,
      ...deployment.revision,
      containerImages,
    };
  };
  const serviceRevisions = arns.flatMap(describe);
  const found = serviceRevisions.map(({ serviceRevisionArn }) => serviceRevisionArn);
  return { serviceRevisions, failures: missing(arns.filter((arn) => !found.includes(arn))) };
}

/** Asynchronous: the deployment may still complete before the rollback begins. */
export function stopServiceDeployment(sim, { serviceDeploymentArn: arn, stopType }) {
  const record = existing(sim, arn);
  // One that is rolling back, or that an earlier stop has ended, takes the call and stays as it is.
  const stopped = record.cause === 'user' || /ROLLBACK_(REQUESTED|IN_PROGRESS)/.test(record.status);
  if (stopped) return { serviceDeploymentArn: arn };
  if (record.status !== 'IN_PROGRESS') {
    throw new ApiError(
      'ConflictException',
      `ServiceDeployment is stopping or has already finished for arn: ${arn}`,
    );
  }
  if (stopType !== 'ROLLBACK') {
    throw new ApiError('UnsupportedFeatureException', sim.unsure('Only ROLLBACK is supported.'));
  }
  record.status = 'ROLLBACK_REQUESTED';
  Object.assign(record.deployment, { failsAt: sim.now + sim.timing.stop, cause: 'user' });
  return { serviceDeploymentArn: arn };
}

export function continueServiceDeployment(sim, { serviceDeploymentArn: arn, hookId, action = 'CONTINUE' }) {
  const record = existing(sim, arn);
  const { deployment } = record;
  record.answered ??= new Set();
  if (record.answered.has(hookId)) return { serviceDeploymentArn: arn };
  const hook = deployment.hooks?.find(
    (candidate) => candidate.hookId === hookId && candidate.status === 'AWAITING_ACTION',
  );
  if (!hook) throw invalid('No such hook is awaiting an action.');
  record.answered.add(hookId);
  record.stale = {
    hooks: deployment.hooks.map((each) => ({ ...each })),
    until: sim.now + sim.questions.staleMs,
  };
  hook.status = action === 'CONTINUE' ? 'SUCCEEDED' : 'FAILED';
  if (action !== 'CONTINUE') Object.assign(deployment, { failsAt: sim.now, cause: 'hook' });
  return { serviceDeploymentArn: arn };
}
