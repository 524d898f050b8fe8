import { pickFields } from '../model/fields.js';
import { OUTCOMES, type Cause, type Report, type ServiceReport } from '../model/report.js';

/** GitHub takes 1 MB of outputs from a job, so a large release keeps the bulky parts for its first services only. */
const DETAILED_SERVICES = 10;
const MOST_CHANGES = 100;

interface Output {
  about: string;
  of(report: Report): string | undefined;
}

/** Every output, once. With several services, those that hold one value describe the first. */
export const OUTPUTS: Record<string, Output> = {
  outcome: {
    about: `The worst of the services' outcomes: ${OUTCOMES.join(', ')}. The first six are green.`,
    of: ({ outcome }) => outcome,
  },
  'task-definition-arn': {
    about: 'The revision that this run deployed or registered.',
    of: ({ taskDefinitionArn }) => taskDefinitionArn,
  },
  'previous-task-definition-arn': {
    about: 'The revision that the service had before.',
    of: ({ services }) => services[0]?.previousTaskDefinitionArn,
  },
  'deployment-id': {
    about: 'The id of the deployment that this run followed.',
    of: ({ services }) => services[0]?.deploymentId,
  },
  changed: {
    about: 'Whether the task definition or a service setting differs from what ran before.',
    of: ({ changed }) => String(changed),
  },
  result: { about: 'The whole report as JSON.', of: (report) => resultJson(report) },
  'run-task-arn': {
    about: "The one-off task's ARN, in a JSON list.",
    of: ({ task }) => task?.taskArn && JSON.stringify([task.taskArn]),
  },
  'codedeploy-deployment-id': {
    about: 'The id of the CodeDeploy deployment.',
    of: ({ services }) => services.find((service) => service.codeDeployDeploymentId)?.codeDeployDeploymentId,
  },
};

export function resultJson(report: Report, indent?: number): string {
  const { outcome, cluster, plan, changed, taskDefinitionArn, registered, seconds, problems, notes, task } =
    report;
  const withLogs = report.services.filter(({ cause }) => cause?.evidence.length).slice(0, DETAILED_SERVICES);
  const services = report.services.map((service, index) =>
    serviceResult(service, index < DETAILED_SERVICES, withLogs.includes(service)),
  );
  const checks = plan?.checks.filter(({ status }) => status !== 'passed');
  const result = {
    outcome,
    cluster,
    region: plan?.region,
    changed,
    taskDefinitionArn,
    registered,
    seconds,
    problems,
    notes,
    checks,
    services,
    task,
  };
  // The same JSON, but harmless when a later step echoes it into the runner's log.
  return JSON.stringify(result, undefined, indent).replaceAll('##[', '#\\u0023[');
}

function serviceResult(service: ServiceReport, allChanges: boolean, keepLogs: boolean) {
  const withoutLogs = (cause: Cause) => ({
    ...cause,
    evidence: cause.evidence.map((item) => ({ ...item, log: undefined })),
  });
  return {
    ...pickFields(service, (key) => key !== 'events' && key !== 'timeline'),
    changes: service.changes.slice(0, allChanges ? MOST_CHANGES : DETAILED_SERVICES),
    cause: service.cause && (keepLogs ? service.cause : withoutLogs(service.cause)),
  };
}
