import { OUTCOMES, type Report } from '../model/report.js';
import { planMarkdown } from './comment.js';
import { releaseIdOf } from './next-steps.js';
import { resultOutput } from './result.js';

interface Output {
  about: string;
  of(report: Report): string | undefined;
}

/** Every output, once. With several services, those that hold one value describe the first. */
export const OUTPUTS: Record<string, Output> = {
  outcome: {
    about: `The worst of the services' outcomes: ${OUTCOMES.join(', ')}. Those before superseded are successes.`,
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
  'release-id': {
    about:
      'Names the deployments that this run started or followed, for the "release-id" input of a later step or job. Never empty.',
    of: releaseIdOf,
  },
  image: {
    about:
      'What the first service\'s application runs when the step ends, by digest where that is known. Several images are container=URI pairs. The "image" input takes it.',
    of: ({ services }) => services[0]?.image,
  },
  changed: {
    about: 'Whether the task definition or a service setting differs from what ran before.',
    of: ({ changed }) => String(changed),
  },
  plan: { about: 'The plan as Markdown.', of: ({ plan }) => plan && planMarkdown(plan) },
  'plan-id': {
    about:
      'Equal for two runs that would make the same changes to the same starting state. The "expect-plan" input takes it.',
    of: ({ plan }) => plan?.id,
  },
  result: { about: 'The whole report as JSON.', of: resultOutput },
  'run-task-arn': {
    about: "The one-off task's ARN, in a JSON list.",
    of: ({ task }) => task?.taskArn && JSON.stringify([task.taskArn]),
  },
  'codedeploy-deployment-id': {
    about: 'The id of the CodeDeploy deployment.',
    of: ({ services }) => services.find((service) => service.codeDeployDeploymentId)?.codeDeployDeploymentId,
  },
};
