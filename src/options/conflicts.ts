import { regionOfArn, shortName } from '../common/names.js';
import { quoted } from '../common/words.js';
import { RUNNING_IMAGE } from '../model/request.js';
import { namesIn, type Inputs, type OptionName } from './table.js';

/** Whether an input is set to something other than its default, even to a value that was refused. */
export type IsGiven = (name: OptionName) => boolean;

/** UpdateService fields that have an input of their own. */
export const SETTING_INPUTS = {
  desiredCount: 'desired-count',
  platformVersion: 'platform-version',
  placementStrategy: 'placement-strategy',
  placementConstraints: 'placement-constraints',
  capacityProviderStrategy: 'capacity-provider-strategy',
  enableECSManagedTags: 'enable-ecs-managed-tags',
  propagateTags: 'propagate-tags',
  volumeConfigurations: 'service-managed-ebs-volume',
} as const satisfies Record<string, OptionName>;

const NEVER_OVERRIDDEN = {
  service: 'service',
  cluster: 'cluster',
  taskDefinition: 'revision',
  forceNewDeployment: 'force-new-deployment',
} as const satisfies Record<string, OptionName>;

/** Inputs that contradict each other. */
export function findConflicts(inputs: Partial<Inputs>, given: IsGiven): string[] {
  return [...aboutTheSource(inputs, given), ...contradictions(inputs, given)];
}

export function runsTask(inputs: Partial<Inputs>, given: IsGiven): boolean {
  return given('run-task-command') || inputs['run-task'] === true || inputs.operation === 'run-task';
}

export function* withoutEffect(inputs: Partial<Inputs>, given: IsGiven): Generator<string> {
  function* needs(what: string, met: boolean, ...names: OptionName[]) {
    for (const name of met ? [] : names.filter(given)) {
      yield `${name}: this has no effect without ${what}. Add that, or remove this.`;
    }
  }
  const task = runsTask(inputs, given);
  const settings = namesIn('Changes to the service').filter(
    (name) => name !== 'force-new-deployment' && !(task && name === 'enable-ecs-managed-tags'),
  );
  const waiting: OptionName[] = ['wait-until', 'max-failed-tasks', 'max-parallel', 'verify-url'];
  if (inputs['rollback-on']?.some((trigger) => trigger !== 'none')) waiting.push('rollback-on');
  const usesContainer = (
    ['image', 'image-tag', 'environment-variables', 'secrets', 'remove-variables'] as const
  ).some(given);

  yield* needs(
    '"service"',
    given('service') || given('release-id'),
    ...settings,
    ...waiting,
    ...namesIn('CodeDeploy'),
  );
  yield* needs(
    '"wait-for-service-stability: true"',
    inputs['wait-for-service-stability'] !== false,
    ...waiting,
    ...(given('service') || given('release-id') ? (['schedules'] as const) : []),
  );
  // "run-task: false" beside its settings is a switch that a workflow flips, not a mistake.
  yield* needs(
    '"run-task" or "run-task-command"',
    task || given('run-task'),
    ...namesIn('One-off task').filter((name) => name !== 'wait-for-task-stopped'),
  );
  yield* needs(
    '"image", a variable or a one-off task',
    usesContainer || task || given('run-task'),
    'container-name',
  );

  yield* needs('"verify-url"', given('verify-url'), 'verify-text', 'verify-minutes');
  yield* needs('"github-environment"', given('github-environment'), 'environment-url');
  for (const volume of ['service-managed-ebs-volume', 'run-task-managed-ebs-volume'] as const) {
    // AWS's action spells "no volume" as {}, which reads as no value.
    const described = given(volume) && !(volume in inputs && inputs[volume] === undefined);
    yield* needs(`"${volume}"`, described, `${volume}-name`);
    yield* needs(`"${volume}-name"`, !described || given(`${volume}-name`), volume);
  }
}

export function hasFile(inputs: Partial<Inputs>): boolean {
  return inputs['task-definition']?.startsWith('arn:') === false;
}

function* aboutTheSource({ operation, revision }: Partial<Inputs>, given: IsGiven): Generator<string> {
  if (given('release-id')) return;
  if (operation && operation !== 'deploy' && operation !== 'run-task') {
    const alternative = operation === 'status' ? '' : ', or give the "release-id" of a step that has run';
    if (!given('service')) yield `service: name the services for "operation: ${operation}"${alternative}.`;
    if (given('image-tag') && given('revision') && revision !== 'running') {
      yield 'revision: "image-tag" already says which version to return to. Keep one of the two.';
    }
  } else if (given('task-definition') && given('revision')) {
    yield 'revision: "task-definition" already says which definition to use. Keep one of the two.';
  } else if (!given('service') && !given('task-definition') && !given('run-task-definition')) {
    if (!given('revision')) {
      yield 'service: name a service to deploy, or give "task-definition" or "revision" to only register or run a task.';
    } else if (revision && /^(running|latest|previous|\d+)$/i.test(revision)) {
      yield `revision: "${revision}" is relative to a service. Add "service", or give a family, family:number or an ARN.`;
    }
  }
}

function* contradictions(inputs: Partial<Inputs>, given: IsGiven): Generator<string> {
  if (inputs['run-task'] === false && given('run-task-command')) {
    yield 'run-task-command: "run-task" is false, so this would not run. Remove one of the two.';
  }
  const { service: services = [], operation, image } = inputs;
  if (given('image') && given('image-tag')) {
    yield 'image-tag: "image" already says which image to use. Keep one of the two.';
  }
  if (!given('service') && [image?.bare, ...(image?.byContainer.values() ?? [])].includes(RUNNING_IMAGE)) {
    yield 'image: "running" is relative to a service. Add "service", or give a URI.';
  }
  if (operation === 'run-task' && (services.length > 1 || services.some((name) => name.includes('*')))) {
    yield 'service: "operation: run-task" takes its settings from one service. Name only that one.';
  }
  for (const name of (['task-definition', 'revision'] as const).filter(given)) {
    if (operation !== 'run-task' || !given('run-task-definition')) continue;
    yield `${name}: "run-task-definition" already says which definition the task runs. Keep one of the two.`;
  }
  if (inputs['run-task-overrides']?.containerOverrides) {
    yield 'run-task-overrides: containerOverrides cannot be given here. Use the input "run-task-container-overrides".';
  }
  const variables = [...(inputs['environment-variables']?.keys() ?? [])];
  const secrets = [...(inputs.secrets?.keys() ?? [])];
  const both = secrets.filter((name) => variables.includes(name));
  if (both.length > 0) yield `secrets: ${quoted(both)} is also in "environment-variables". Keep it in one.`;
  const blank = secrets.filter((name) => !inputs.secrets?.get(name)?.trim());
  if (blank.length > 0) {
    yield `secrets: ${quoted(blank)} has no value. Give the ARN or name of the secret or parameter.`;
  }
  const removed = inputs['remove-variables']?.filter(
    (name) => variables.includes(name) || secrets.includes(name),
  );
  if (removed?.length) yield `remove-variables: ${quoted(removed)} is also being set. Do one or the other.`;

  const overrides = inputs['service-overrides'] ?? {};
  for (const [field, input] of Object.entries(NEVER_OVERRIDDEN)) {
    if (field in overrides) {
      yield `service-overrides: ${field} cannot be given here. Use the input "${input}".`;
    }
  }
  for (const [field, input] of Object.entries(SETTING_INPUTS)) {
    if (field in overrides && given(input)) {
      yield `service-overrides: ${field} is also set by "${input}". Keep one.`;
    }
  }
}

/** The cluster that a service's ARN names. ARNs of the old format name none. */
export function clusterOfArn(service: string): string | undefined {
  return /:service\/([^/]+)\/[^/]+$/.exec(service)?.[1];
}

/** A run acts on one cluster in one region. */
export function* conflictingArns(inputs: Partial<Inputs>, given: IsGiven): Generator<string> {
  const { cluster = '', service: services = [] } = inputs;
  const distinct = (values: (string | undefined)[]) => [...new Set(values.flatMap((value) => value || []))];
  const clusters = distinct([
    given('cluster') ? shortName(cluster) : undefined,
    ...services.map(clusterOfArn),
    inputs['release-id']?.cluster,
  ]);
  if (clusters.length > 1) {
    yield `service: the inputs name the clusters ${quoted(clusters)}. Use one step for each cluster.`;
  }
  const regions = distinct([
    inputs['aws-region'],
    inputs['release-id']?.region,
    ...[cluster, ...services].map(regionOfArn),
  ]);
  if (regions.length > 1) {
    yield `aws-region: the inputs name the regions ${quoted(regions)}. Use one step for each region.`;
  }
}
