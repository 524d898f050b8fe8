import { releaseIdFor } from '../model/release-id.js';
import type { Report, ServiceReport } from '../model/report.js';
import type { Operation } from '../model/request.js';
import { earlierTagInputs, healthOf } from './status.js';

const LABELS = { continue: 'To continue', wait: 'To wait', rollback: 'To roll back' };
const OFFERED = ['continue', 'wait', 'rollback'] as const;

/** How a user starts an operation on a release: with inputs in a workflow, and with flags in a terminal. */
export type Invocation = (operation: Operation, inputs: Record<string, string>) => string;

export const asInputs: Invocation = (operation, inputs) =>
  `with: { ${[`operation: ${operation}`, ...Object.entries(inputs).map(([name, value]) => `${name}: '${value}'`)].join(', ')} }`;

export const asCommand: Invocation = (operation, inputs) =>
  ['ecs-rollout', operation, ...Object.entries(inputs).map(([name, value]) => `--${name} ${value}`)].join(
    ' ',
  );

/** "status" looks at deployments, but follows none. */
export function releaseIdOf(report: Report): string {
  return releaseIdFor(report, report.operation === 'status' ? [] : report.services);
}

/** What can be done next about deployments that have not ended well, or not yet. */
export function nextSteps(report: Report, invocation: Invocation): [label: string, text: string][] {
  if (report.operation === 'status') return afterStatus(report, invocation);
  const open = report.services.filter(({ nextOperations }) => nextOperations.length > 0);
  const rollingBack = open
    .filter(
      ({ rollbackDeploymentId, nextOperations }) =>
        rollbackDeploymentId && nextOperations.includes('continue'),
    )
    .map((service) => ({ ...service, deploymentId: service.rollbackDeploymentId }));
  const releaseId = releaseIdFor(report, rollingBack.length > 0 ? rollingBack : report.services);
  return offer(
    open.flatMap(({ nextOperations }) => nextOperations),
    releaseId,
    invocation,
  );
}

/** Only the last release's id is offered, since a rollback with an older one would end as "superseded". */
function afterStatus(report: Report, invocation: Invocation): [label: string, text: string][] {
  const failing = (service: ServiceReport) => healthOf(service) === 'failing';
  const open = report.services.filter(({ nextOperations }) => nextOperations.length > 0);
  if (open.length > 0) {
    const operations = open
      .flatMap(({ nextOperations }) => nextOperations)
      .filter((operation) => operation !== 'wait' || !open.every(failing));
    return offer(operations, releaseIdFor(report, open), invocation);
  }
  const { cluster = '', region = '', services } = report;
  const last = services.find(({ status }) => status?.lastRelease)?.status?.lastRelease;
  const earlier = earlierTagInputs(services);
  const steps: [string, Record<string, string> | undefined][] = [
    [`To undo ${last?.what ?? ''}`, last && { 'release-id': last.releaseId }],
    ['To return to an earlier tag', earlier && { 'aws-region': region, cluster, ...earlier }],
  ];
  return steps.flatMap(([label, inputs]) => (inputs ? [[label, invocation('rollback', inputs)]] : []));
}

function offer(operations: Operation[], releaseId: string, invocation: Invocation): [string, string][] {
  return OFFERED.filter((operation) => operations.includes(operation)).map((operation) => [
    LABELS[operation],
    invocation(operation, { 'release-id': releaseId }),
  ]);
}
