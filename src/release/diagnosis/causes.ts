import type { ContainerDefinition, Service } from '@aws-sdk/client-ecs';
import { shortName } from '../../model/names.js';
import type { Definition } from '../../model/request.js';
import { series } from '../../model/words.js';

/** What is known of a failure. Everything but the text may be missing for want of a permission. */
export interface Facts {
  /** ECS's words: a task's stop reason with its container's, or a service event. */
  text: string;
  log: string;
  events: string[];
  /** Such as: container "web". */
  container: string;
  exitCode?: number;
  declared?: ContainerDefinition;
  definition?: Definition;
  service?: Service;
}

export interface KnownCause {
  code: string;
  /** Short fragments, since AWS rewords its messages. */
  when: RegExp | ((facts: Facts) => boolean);
  why(facts: Facts): string;
  next(facts: Facts): string;
}

const image = ({ declared }: Facts) => declared?.image ?? 'the image';
const architecture = ({ definition }: Facts) => definition?.runtimePlatform?.cpuArchitecture ?? 'X86_64';
const crashed = ({ text, exitCode }: Facts) => exitCode !== undefined || /essential container/i.test(text);

function executionRole({ definition }: Facts): string {
  if (definition?.executionRoleArn) return `the execution role ${shortName(definition.executionRoleArn)}`;
  return definition ? 'an execution role (the definition has no executionRoleArn)' : 'the execution role';
}

function routeTo(destination: string, { service }: Facts): string {
  const network = service?.networkConfiguration?.awsvpcConfiguration;
  const subnets = network?.subnets?.length ? series(network.subnets) : "the task's subnets";
  const address = network?.assignPublicIp === 'ENABLED' ? '' : ' (the task has no public IP)';
  return `Give ${subnets} a route to ${destination}${address}, and allow outbound port 443 in the security group.`;
}

function memoryLimit({ declared, definition }: Facts): string {
  if (declared?.memory) return `its limit is ${declared.memory} MiB`;
  return definition?.memory ? `the task's limit is ${definition.memory} MiB` : 'ECS killed it';
}

function failedTargetCheck({ events, text, service }: Facts): string {
  const event = [...events, text].findLast((message) => /is unhealthy in/.test(message)) ?? '';
  const codes = /codes: \[([\d, ]+)\]/.exec(event)?.[1];
  const port =
    service?.loadBalancers?.length === 1
      ? service.loadBalancers[0]?.containerPort
      : /\(port (\d+)\)/.exec(event)?.[1];
  const result = codes ? `got HTTP ${codes}` : /timed out/i.test(event) ? 'timed out' : 'failed';
  return `The load balancer's health check${port ? ` on port ${port}` : ''} ${result}.`;
}

const EXIT_CODES: Record<number, string> = {
  0: 'A service task must keep running. Start the process in the foreground, or mark the container as not essential.',
  126: 'Its command is not executable. Check the file mode of the entry point.',
  127: 'Its command was not found. Check entryPoint and command against the image.',
  137: 'It was killed (SIGKILL), often for memory or after ignoring SIGTERM. Start with its log.',
  139: 'It crashed with a segmentation fault. Start with its log.',
  143: 'It ended on SIGTERM. Start with its log.',
};

/** The first match wins, so a specific cause stands before a general one. To add a cause, add an entry. */
export const CAUSES: KnownCause[] = [
  {
    code: 'wrong-architecture',
    when: ({ text, log }) =>
      /matching platform|no matching manifest|exec format error/i.test(`${text} ${log}`),
    why: (f) => `The image of ${f.container} is not built for the task's architecture, ${architecture(f)}.`,
    next: (f) =>
      `Build ${image(f)} for linux/${architecture(f) === 'ARM64' ? 'arm64' : 'amd64'}, or set "runtime-platform" to what it is built for.`,
  },
  {
    code: 'out-of-memory',
    when: /OutOfMemory|due to memory usage/i,
    why: (f) => `The ${f.container} ran out of memory: ${memoryLimit(f)}.`,
    next: () =>
      'Raise memory in the task definition or with "task-definition-overrides", or make the application use less.',
  },
  {
    code: 'role-not-assumable',
    when: /unable to assume the role/i,
    why: ({ text }) => `ECS cannot assume the role ${/role '([^']+)'/.exec(text)?.[1] ?? 'of the task'}.`,
    next: () =>
      'Check that the role exists, and that its trust policy lets ecs-tasks.amazonaws.com assume it.',
  },
  {
    code: 'ecr-permission',
    when: /ecr registry auth.*(AccessDenied|not authorized)/is,
    why: () => 'The task may not sign in to ECR.',
    next: (f) =>
      `Allow ecr:GetAuthorizationToken, ecr:BatchGetImage and ecr:GetDownloadUrlForLayer for ${executionRole(f)}.`,
  },
  {
    code: 'no-route-to-ecr',
    when: /ecr registry auth|between the task and Amazon ECR/i,
    why: () => 'The task cannot reach ECR.',
    next: (f) => routeTo('ECR, through a NAT gateway or VPC endpoints for ecr.api, ecr.dkr and S3', f),
  },
  {
    code: 'no-route-to-secrets',
    when: /(from (asm|ssm)).*(timeout|deadline exceeded|send request failed)|between the task and AWS (Secrets|Systems)/is,
    why: () => 'The task cannot reach Secrets Manager or Parameter Store.',
    next: (f) => routeTo('that service, through a NAT gateway or a VPC endpoint', f),
  },
  {
    code: 'secret-missing',
    when: /from (asm|ssm).*(ResourceNotFound|did not contain json key|invalid (ssm )?parameters)/is,
    why: () => 'A secret that the task definition names does not exist, or lacks the JSON key.',
    next: (f) =>
      `Check each valueFrom in "secrets" (name, region, JSON key), and that ${executionRole(f)} may read it.`,
  },
  {
    code: 'secret-unreadable',
    when: /from (asm|ssm)|unable to pull secrets/i,
    why: () => 'The task could not read one of its secrets.',
    next: (f) =>
      `Allow ${/from ssm/i.test(f.text) ? 'ssm:GetParameters' : 'secretsmanager:GetSecretValue'} on it for ${executionRole(f)}, and kms:Decrypt if it has a key of its own.`,
  },
  {
    code: 'pull-denied',
    when: /CannotPull.*(access denied|403 Forbidden|unauthorized)/is,
    why: (f) => `The registry denied the pull of ${image(f)}.`,
    next: (f) =>
      `Check the repository's name. For ECR, let ${executionRole(f)} pull from it; for another private registry, set repositoryCredentials.`,
  },
  {
    code: 'pull-rate-limit',
    when: /toomanyrequests|CannotPull.*Too Many Requests/is,
    why: (f) => `The registry is rate-limiting pulls of ${image(f)}.`,
    next: () => 'Sign in to it with repositoryCredentials, or copy the image to ECR.',
  },
  {
    code: 'disk-full',
    when: /no space left on device/i,
    why: (f) => `There is no disk space for ${image(f)}.`,
    next: ({ definition }) =>
      `On Fargate, raise ephemeralStorage (now ${definition?.ephemeralStorage?.sizeInGiB ?? 20} GiB); on EC2, free the instances' disks. Or shrink the image.`,
  },
  {
    code: 'no-route-to-registry',
    when: /CannotPull.*(timeout|deadline exceeded|no such host)/is,
    why: (f) => `The task cannot reach the registry of ${image(f)}.`,
    next: (f) => routeTo('the registry', f),
  },
  {
    code: 'image-missing',
    when: /CannotPull.*(not found|manifest unknown)/is,
    why: (f) => `The registry does not have ${image(f)}.`,
    next: () => 'Check the tag, and that the push finished before this step.',
  },
  {
    code: 'log-setup',
    when: /validate logger args|initialize logging driver/i,
    why: ({ text, container }) =>
      `The log driver of ${container} could not start${/group does not exist/i.test(text) ? ': its log group does not exist' : ''}.`,
    next: (f) =>
      `Create the log group ${f.declared?.logConfiguration?.options?.['awslogs-group'] ?? 'that it names'}, and allow logs:CreateLogStream and logs:PutLogEvents on it for ${executionRole(f)}.`,
  },
  {
    code: 'efs-mount',
    when: /EFS (utils|volume)/i,
    why: () => 'An EFS volume could not be mounted.',
    next: ({ definition }) =>
      `Check that ${series(definition?.volumes?.flatMap((v) => v.efsVolumeConfiguration?.fileSystemId ?? []) ?? []) || 'the file system'} has a mount target in each zone of the task, open to it on port 2049.`,
  },
  {
    code: 'network-interface',
    when: /network interface/i,
    why: () => 'ECS could not give the task a network interface.',
    next: ({ text, service }) =>
      /timeout/i.test(text)
        ? 'This time-out is usually transient. Deploy again.'
        : `Check that ${series(service?.networkConfiguration?.awsvpcConfiguration?.subnets ?? []) || 'the subnets'} still have free IP addresses, or add a subnet.`,
  },
  {
    code: 'bad-command',
    when: /CannotStartContainer|OCI runtime create failed/i,
    why: ({ text, container }) =>
      /executable file not found/i.test(text)
        ? `The command of ${container} is not in its image.`
        : `The ${container} could not be started.`,
    next: (f) =>
      `Check entryPoint, command and mountPoints against ${image(f)}. Each word of a command is a list item of its own.`,
  },
  {
    code: 'no-capacity',
    when: /RESOURCE:|\b(ATTRIBUTE|AGENT|LOCATION)\b|EMPTY CAPACITY PROVIDER|[Cc]apacity is unavailable|no container instance met/,
    why: ({ text }) =>
      `ECS has nowhere to place the task${/insufficient (CPU|memory|GPU)|RESOURCE:(\w+)/i.exec(text)?.[0].replace(/.+/, ': $&') ?? ''}.`,
    next: ({ text, definition }) =>
      /capacity is unavailable/i.test(text)
        ? 'Fargate is short of capacity. Deploy again later, or add subnets in other zones.'
        : `Add instances with room for it${definition?.cpu && definition.memory ? ` (cpu ${definition.cpu}, memory ${definition.memory})` : ''}, ask for less, or loosen its placement constraints.`,
  },
  {
    code: 'load-balancer-health-check',
    when: /ELB health check|is unhealthy in/i,
    why: failedTargetCheck,
    next: ({ service }) =>
      `Check the target group's health check path and the security group. If the application starts slowly, raise healthCheckGracePeriodSeconds (now ${service?.healthCheckGracePeriodSeconds ?? 0} s).`,
  },
  {
    code: 'container-health-check',
    when: /failed container health check/i,
    why: ({ container }) => `The health check of ${container} failed.`,
    next: ({ declared }) =>
      `Run its healthCheck.command inside the image. If the application starts slowly, raise startPeriod (now ${declared?.healthCheck?.startPeriod ?? 0} s).`,
  },
  {
    code: 'interrupted',
    when: /Spot Task was interrupted|Host EC2 .*(stopped|terminated)/i,
    why: () => 'AWS took away the capacity that the task ran on.',
    next: () =>
      'This says nothing about the release. Run again, on capacity other than Spot if the task must not be cut short.',
  },
  {
    code: 'no-room-to-replace',
    when: /unable to stop or start tasks/i,
    why: () => 'minimumHealthyPercent and maximumPercent leave ECS no room to stop or start a task.',
    next: () =>
      'Raise maximumPercent or lower minimumHealthyPercent, under deploymentConfiguration in "service-overrides".',
  },
  {
    code: 'protected-tasks',
    when: /under protection|task protection|tasks? (is |are )?protected|protected tasks?/i,
    why: () => 'Old tasks have scale-in protection, so ECS cannot stop them.',
    next: () =>
      'Let their work finish, or lift it with "aws ecs update-task-protection --no-protection-enabled".',
  },
  {
    code: 'scheduler-throttled',
    when: /operations are being throttled/i,
    why: () => "AWS is throttling the ECS scheduler's own calls.",
    next: () => 'Raise "wait-for-minutes", or deploy fewer services at once.',
  },
  {
    code: 'tasks-not-starting',
    when: /unable to consistently start tasks|^Task failed to start\W*$/i,
    why: () => 'The tasks do not start, and ECS gives no detail.',
    next: (f) => `Check that ${image(f)} can be pulled, and what ${executionRole(f)} may do.`,
  },
  {
    code: 'container-exited',
    when: crashed,
    why: ({ container, exitCode }) =>
      `The ${container} exited${exitCode === undefined ? '' : ` with code ${exitCode}`}.`,
    next: ({ exitCode }) => EXIT_CODES[exitCode ?? -1] ?? 'Its log should say why. Fix that and run again.',
  },
];

export function findCause(facts: Facts): KnownCause | undefined {
  return CAUSES.find(({ when }) => (when instanceof RegExp ? when.test(facts.text) : when(facts)));
}
