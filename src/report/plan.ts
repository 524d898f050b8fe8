import { join } from 'shlex';
import { groupBy } from '../model/fields.js';
import { shortName } from '../model/names.js';
import type { Change, CheckResult, Plan, ServicePlan, Target } from '../model/plan.js';
import { count, cut, duration } from '../model/words.js';

const WIDTH = 120;
const SIGNS = { added: '+', removed: '-', changed: '~' };

function changeLines({ kind, path, before, after }: Change): string[] {
  const values = [before, after].flatMap((value) => (value === undefined ? [] : cut(value, 300)));
  const line = `  ${SIGNS[kind]} ${path}${values.length > 0 ? `: ${values.join(' -> ')}` : ''}`;
  // Two ECR addresses on one line would push the new tag off the screen.
  if (values.length < 2 || line.length <= WIDTH) return [line];
  return [
    `  ${SIGNS[kind]} ${path}:`,
    ...values.map((value, index) => `    ${index > 0 ? '->' : '  '} ${value}`),
  ];
}

function nameOf({ revision, definition }: Target): string {
  return revision ? shortName(revision) : `a new revision of ${definition?.family ?? ''}`;
}

function intent({
  target,
  baseline,
  definitionChanges,
  startsDeployment,
  changed,
  through: controller,
}: ServicePlan): string {
  if (!startsDeployment) {
    return changed ? 'change settings, with no new deployment' : 'nothing to change, and not forced';
  }
  const through = controller ? ` through ${controller}` : '';
  const running = shortName(baseline.service.taskDefinition);
  if (definitionChanges?.length === 0 && nameOf(target) === running) {
    return `${changed ? 'redeploy' : 'force a new deployment of'} ${running}${through}`;
  }
  return `deploy ${nameOf(target)} in place of ${running}${through}`;
}

function serviceLines(plan: ServicePlan): string[] {
  const { name, definitionChanges, settingChanges, extraWaitMs, startsDeployment } = plan;
  return [
    `${name}: ${intent(plan)}`,
    ...(definitionChanges?.flatMap(changeLines) ?? [
      '  (the task definitions could not be read, so they are not compared)',
    ]),
    ...settingChanges.flatMap((change) => changeLines({ ...change, path: `service.${change.path}` })),
    ...(extraWaitMs > 0 && startsDeployment
      ? [`  ${duration(extraWaitMs)} of bake and traffic-shift time is added to the deadline`]
      : []),
  ];
}

function checkLines(checks: CheckResult[]): string[] {
  return [
    ...groupBy(checks, ({ status, message }) =>
      status === 'skipped' ? `skipped (${message ?? ''})` : status,
    ),
  ].map(([status, same]) => `Checks ${status}: ${[...new Set(same.map(({ name }) => name))].join(', ')}`);
}

export function planTitle({ services, region }: Plan): string {
  const changes = services.flatMap((plan) => [...(plan.definitionChanges ?? []), ...plan.settingChanges]);
  const size = services.some(({ definitionChanges }) => !definitionChanges)
    ? ''
    : `, ${count(changes.length, 'change')}`;
  return services.length > 0
    ? `Plan: ${count(services.length, 'service')} in ${region}${size}`
    : `Plan: no service, in ${region}`;
}

export function planLines({ services, targets: [first], task, checks }: Plan): string[] {
  const alone = first.revision ? `${nameOf(first)} is registered already` : `register ${nameOf(first)}`;
  const command = task?.command ? `: ${cut(join(task.command), 300)}` : '';
  return [
    ...(services.length === 0 ? [`No service was named, so none is deployed: ${alone}`] : []),
    ...(task
      ? [
          `One-off task${services.length > 0 ? ' first' : ''}, in container "${task.container}" of ${nameOf(task.target)}${command}`,
        ]
      : []),
    ...services.flatMap(serviceLines),
    ...checkLines(checks),
  ];
}
