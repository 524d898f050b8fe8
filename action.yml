# Made from src/options/table.ts and src/report/outputs.ts by "npm run generate". Do not edit.
name: ECS Rollout
description: Force a new Amazon ECS deployment, wait for it, and tell the truth about it
branding:
  icon: refresh-cw
  color: orange
inputs:
  operation:
    description: deploy; status shows what runs and the last versions; wait follows the newest deployment;
      continue answers a pause; rollback undoes the last release; run-task runs the one-off task alone.
    default: deploy
  cluster:
    description: Name or ARN of the cluster.
    default: default
  service:
    description:
      Names or ARNs of the services. A name may hold *. Without any, the run only registers a revision
      or only runs the one-off task.
  per-service:
    description:
      A YAML map from a service's name to its own inputs. A value replaces the shared one, and pairs
      merge by name.
  max-parallel:
    description:
      'How many services roll out at once, in the order given. After a failure no further one starts.
      Default: all.'
  release-id:
    description: 'For wait, continue and rollback: the output of an earlier step, to act on exactly its
      deployments. With service, only on those of the named services.'
  aws-region:
    description: 'The region. Default: that of an ARN given as cluster or service, else from the environment.'
  container-logs:
    description:
      "Print containers' log lines, with passwords and keys hidden. Default: true, except in a public
      repository."
  task-definition:
    description: A JSON or YAML file, relative to the workspace. An ARN here means the same as revision.
    default: unchanged
  revision:
    description: 'running (the default), latest, previous, a number, a family, family:number or an ARN. With
      rollback: the revision to return to.'
  image:
    description: An image URI, or container=URI pairs. A bare URI goes to container-name, else to the only
      container, else to those on its repository. running keeps the builds that serve now.
    default: unchanged
  image-tag:
    description: 'A new tag on the repository that each service already has: for container-name, else for the
      application. With rollback: the tag to return to.'
    default: unchanged
  container-name:
    description: The containers that image, image-tag, the variables and the one-off command apply to. The run
      asks for it where the images do not settle that.
  environment-variables:
    description: NAME=value pairs, merged into the environment by name.
  secrets:
    description: NAME=valueFrom pairs, merged into the secrets by name.
  remove-variables:
    description: Names to drop from the environment and the secrets.
  runtime-platform:
    description: OS/ARCH, such as linux/arm64 or WINDOWS_SERVER_2022_CORE/X86_64.
  task-definition-overrides:
    description: A structure laid over the definition. Named lists merge by name, and null removes.
  placeholders:
    description:
      NAME=value pairs that fill ${NAME}, $NAME, <NAME> and {{NAME}} in the task definition file and
      the AppSpec.
  keep-null-value-keys:
    description: 'Accepted and not needed: empty values that mean something are always kept.'
  force-new-deployment:
    description: Start a deployment on every run, whether or not anything changed.
    default: 'true'
  desired-count:
    description: The number of tasks to run.
  platform-version:
    description: The Fargate platform version.
  placement-strategy:
    description: A structure, or one shorthand a line (type=spread,field=instanceId). Order is kept, and [] clears.
  placement-constraints:
    description: A structure, or one shorthand a line (type=distinctInstance). [] clears.
  capacity-provider-strategy:
    description:
      A structure, or one shorthand a line (capacityProvider=FARGATE_SPOT,weight=1). A change forces a
      deployment.
  service-overrides:
    description: Any other UpdateService fields. A nested block is merged over the live one.
  enable-ecs-managed-tags:
    description: Whether ECS tags new tasks with their cluster and service. Applies to the one-off task too.
  propagate-tags:
    description: Where new tasks take their tags from.
  service-managed-ebs-volume-name:
    description: The volume of the task definition that service-managed-ebs-volume configures.
  service-managed-ebs-volume:
    description: The managedEBSVolume settings of the service.
  wait-for-service-stability:
    description: Wait for the deployment that this run started.
    default: 'true'
  wait-until:
    description:
      serving returns once the new tasks are healthy and have the traffic. paused waits like completed,
      but also returns at a pause hook or when CodeDeploy is Ready.
    default: completed
  wait-for-minutes:
    description: How long to wait, for the one-off task and for the rollout each. Configured bake and
      traffic-shift times are added.
    default: '30'
  wait-max-delay-seconds:
    description: Upper bound on the time between polls, which is 1 to 2.3 s and grows to 10 s under throttling.
  max-retries:
    description:
      Attempts per AWS call. By default, an outage is waited out for two minutes, and throttling until
      the deadline.
  max-failed-tasks:
    description:
      "Give up once this many of the new tasks have failed in a row; 0 never does. Default: the circuit
      breaker's threshold, or ECS's default for the service's size."
  verify-url:
    description: An address that must answer 2xx three times in a row once the new version has the traffic. If
      not, the release has failed.
    default: none
  verify-text:
    description: Text that the answer of verify-url must hold, such as the commit.
    default: (none)
  verify-minutes:
    description: How long to keep trying verify-url.
    default: '2'
  rollback-on:
    description: Any of failure, timeout and cancel. The whole release is rolled back, and the step still fails.
  dry-run:
    description: Check everything, show the plan and write nothing.
    default: 'false'
  expect-plan:
    description: A plan-id. If this run's differs, the run shows its own plan and is refused.
    default: none
  skip-checks:
    description: 'Checks to leave out: image, architecture, load-balancer, placement, percentages, revision,
      fargate-size, in-progress, placeholders, unknown-keys, mixed-services, task-access, settings.'
  schedules:
    description: Names or * patterns of EventBridge rules and Scheduler schedules (GROUP/NAME narrows it to a
      group). Those that run a family of this release in this cluster move to its revision once the services
      are live.
  run-task-command:
    description: A command to run on the new revision before any service changes, quoted as in a shell or as a
      JSON list. Implies run-task.
    default: none
  run-task:
    description: Run a one-off task before any service changes.
  run-task-container:
    description: The container that runs the command and is judged. It does not narrow image.
  run-task-definition:
    description: A file or a revision for the task alone. image applies to its containers on that repository.
  run-task-overrides:
    description:
      The other fields of RunTask's overrides, such as taskRoleArn, cpu and memory. Nothing of it is
      registered.
  wait-for-task-stopped:
    description: Wait for the task, show its log, and stop the release if it fails.
    default: 'true'
  run-task-container-overrides:
    description: A list of container overrides.
  run-task-subnets:
    description: 'Subnets. Default: those of the first service.'
  run-task-security-groups:
    description: 'Security groups. Default: those of the first service.'
  run-task-assign-public-IP:
    description: 'Whether the task gets a public address. Default: as the first service.'
  run-task-launch-type:
    description: 'Default: as the first service, or FARGATE without one.'
  run-task-capacity-provider-strategy:
    description:
      A list of capacity providers. Takes the place of the launch type, and [] means the default of the
      cluster.
  run-task-started-by:
    description: The startedBy label of the task.
    default: GitHub-Actions
  run-task-tags:
    description: A list of tags, each with key and value.
  run-task-managed-ebs-volume-name:
    description: The volume of the task definition that run-task-managed-ebs-volume configures.
  run-task-managed-ebs-volume:
    description: The managedEBSVolume settings of the task.
  codedeploy-appspec:
    description: 'The AppSpec file. Default: appspec.yaml if it exists, else one made from the service.'
  codedeploy-application:
    description: 'Default: AppECS-{cluster}-{service}.'
  codedeploy-deployment-group:
    description: 'Default: DgpECS-{cluster}-{service}.'
  codedeploy-deployment-description:
    description: A description of the deployment, cut to 512 characters.
  codedeploy-deployment-config:
    description: A deployment configuration to use in place of the group's.
  github-environment:
    description: 'Record the rollout as a GitHub Deployment to this environment. Needs the deployments: write permission.'
  environment-url:
    description: The address that the GitHub Deployment links to.
  pull-request-comment:
    description:
      'Put the plan or the outcome on the pull request, in one comment that later runs edit. Needs the
      pull-requests: write permission.'
    default: 'false'
  github-token:
    description: The token for the GitHub Deployment and the comment.
    default: ${{ github.token }}
  job-summary:
    description: Write the job summary.
    default: 'true'
outputs:
  outcome:
    description: "The worst of the services' outcomes: planned, reported, registered, unchanged, succeeded,
      started, paused, superseded, rolled-back, cancelled, timed-out, refused, failed. Those before superseded
      are successes."
  task-definition-arn:
    description: The revision that this run deployed or registered.
  previous-task-definition-arn:
    description: The revision that the service had before.
  deployment-id:
    description: The id of the deployment that this run followed.
  release-id:
    description:
      Names the deployments that this run started or followed, for the "release-id" input of a later
      step or job. Never empty.
  image:
    description: What the first service's application runs when the step ends, by digest where that is known.
      Several images are container=URI pairs. The "image" input takes it.
  changed:
    description: Whether the task definition or a service setting differs from what ran before.
  plan:
    description: The plan as Markdown.
  plan-id:
    description:
      Equal for two runs that would make the same changes to the same starting state. The "expect-plan"
      input takes it.
  result:
    description: The whole report as JSON.
  run-task-arn:
    description: The one-off task's ARN, in a JSON list.
  codedeploy-deployment-id:
    description: The id of the CodeDeploy deployment.
runs:
  using: node24
  main: dist/index.js
