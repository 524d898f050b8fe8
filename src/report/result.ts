import type { Cause, Report, ServiceReport, TaskReport } from '../model/report.js';
import { releaseIdOf } from './next-steps.js';

/** GitHub takes 1 MB of outputs from a job, so a large release keeps the bulky parts for its first services only. */
const DETAILED_SERVICES = 10;
const MOST_CHANGES = 100;

/** Scripts depend on every field of the result, so each is named here, and no internal one gets in by accident. */
// prettier-ignore
const FIELDS = {
  report: ['operation', 'cluster', 'region', 'changed', 'taskDefinitionArn', 'registered', 'seconds', 'problems', 'notes'],
  check: ['name', 'status', 'service', 'message'],
  task: ['outcome', 'taskArn', 'container', 'exitCode', 'seconds', 'runningNow', 'consoleUrl', 'log'],
  service: ['service', 'outcome', 'changed', 'taskDefinitionArn', 'previousTaskDefinitionArn', 'deploymentId',
    'codeDeployDeploymentId', 'tasks', 'seconds', 'runningNow', 'wayBack', 'consoleUrl', 'image', 'explanation'],
  status: ['state', 'deployment', 'incomplete'],
  version: ['taskDefinitionArn', 'images', 'state', 'deploymentId', 'deployedAt', 'restarts', 'rollbackTarget'],
  change: ['kind', 'path', 'before', 'after'],
  image: ['container', 'image', 'digest', 'previousDigest', 'changed'],
  pause: ['at', 'command'],
  rollback: ['by', 'status', 'detail', 'taskDefinitionArn'],
  cause: ['code', 'what', 'why', 'next', 'missing'],
  evidence: ['tasks', 'taskId', 'container', 'exitCode', 'reason', 'logUrl'],
} as const;

function pick<T>(from: T | undefined, fields: readonly (keyof T)[]) {
  return from ? Object.fromEntries(fields.map((field) => [field, from[field]])) : undefined;
}

export function resultJson(report: Report, indent?: number): string {
  const { outcome, plan, services, task } = report;
  const withLogs = services.filter(({ cause }) => cause?.evidence.length).slice(0, DETAILED_SERVICES);
  const result = {
    outcome,
    releaseId: releaseIdOf(report),
    ...pick(report, FIELDS.report),
    checks: plan?.checks
      .filter(({ status }) => status !== 'passed')
      .map((check) => pick(check, FIELDS.check)),
    services: services.map((service, index) =>
      serviceResult(service, index < DETAILED_SERVICES, withLogs.includes(service)),
    ),
    task: task && { ...pick<TaskReport>(task, FIELDS.task), cause: causeResult(task.cause, true) },
  };
  // The same JSON, but harmless when a later step echoes it into the runner's log.
  return JSON.stringify(result, undefined, indent).replaceAll('##[', '#\\u0023[');
}

function serviceResult(service: ServiceReport, allChanges: boolean, keepLogs: boolean) {
  const changes = service.changes.slice(0, allChanges ? MOST_CHANGES : DETAILED_SERVICES);
  return {
    ...pick(service, FIELDS.service),
    changes: changes.map((change) => pick(change, FIELDS.change)),
    images: service.images.map((image) => pick(image, FIELDS.image)),
    status: service.status && {
      ...pick(service.status, FIELDS.status),
      versions: service.status.versions.map((version) => pick(version, FIELDS.version)),
    },
    pause: pick(service.pause, FIELDS.pause),
    cause: causeResult(service.cause, keepLogs),
    rollback: pick(service.rollback, FIELDS.rollback),
  };
}

function causeResult(cause: Cause | undefined, keepLogs: boolean) {
  const evidence = cause?.evidence.map((item) => ({
    ...pick(item, FIELDS.evidence),
    log: keepLogs ? item.log : undefined,
  }));
  return cause && { ...pick(cause, FIELDS.cause), evidence };
}
