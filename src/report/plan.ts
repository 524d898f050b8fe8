import { groupBy } from '../common/fields.js';
import { accountOf, familyOf, shortName } from '../common/names.js';
import { count, duration } from '../common/words.js';
import type { Change, CheckResult, DefinitionChoice, Plan, ServicePlan } from '../model/plan.js';
import { revisionOf } from '../model/service.js';
import { isLarge } from './printer.js';
import { schedulePlanLine } from './schedules.js';
import { wrap } from './wrap.js';

const WIDTH = 120;
const SIGNS = { added: '+', removed: '-', changed: '~' };

interface PlanStyle {
  /** False where the runner hides no secret, which leaves out the task's command. */
  masked?: boolean;
  /** For a "diff" block in Markdown, which colours a line by its first character. */
  diff?: boolean;
  /** For a terminal, where a whole ECR address would break the tag across two lines. */
  narrow?: boolean;
  advice?: (text: string) => string;
}

const ECR_HOST = /^\d{12}\.dkr[.-][^/]+/;

function changeLines({ kind, path, before, after }: Change, { diff, narrow }: PlanStyle): string[] {
  const host = narrow ? ECR_HOST.exec(before ?? '')?.[0] : undefined;
  const shorten = (value: string) =>
    host && after?.startsWith(`${host}/`) ? value.replace(host, '…') : value;
  const values = [before, after].flatMap((value) =>
    value === undefined ? [] : value.length > 300 ? '(a long value)' : shorten(value),
  );
  const line = (sign: string, ...shown: string[]) => {
    const text = `${path}${shown.length > 0 ? `: ${shown.join(' -> ')}` : ''}`;
    return diff ? `${sign.replace('~', '!')} ${text}` : `  ${sign} ${text}`;
  };
  const whole = line(SIGNS[kind], ...values);
  // Two ECR addresses on one line would push the new tag off the screen.
  const split = values.length === 2 && (diff || whole.length > WIDTH);
  return split ? values.map((value, index) => line(index === 0 ? '-' : '+', value)) : [whole];
}

function changesOf({ definitionChanges, settingChanges }: ServicePlan): Change[] {
  const settings = settingChanges.map((change) => ({ ...change, path: `service.${change.path}` }));
  return [...(definitionChanges ?? []), ...settings];
}

const changesKey = (plan: ServicePlan) => JSON.stringify(changesOf(plan));

/** Services with the same changes share one list of them. Undefined where the plan compares nothing. */
export function changeCount({ services }: Plan): number | undefined {
  const counted =
    services.some(({ action }) => action === 'deploy' || action === 'rollback') &&
    services.every(({ definitionChanges }) => definitionChanges);
  return counted
    ? [...groupBy(services, changesKey).values()].flatMap(([first]) => changesOf(first)).length
    : undefined;
}

function nameOf({ revision, definition }: DefinitionChoice): string {
  return revision ? shortName(revision) : `a new revision of ${definition?.family ?? ''}`;
}

function deployIntent({
  target,
  service,
  definitionChanges,
  startsDeployment,
  changed,
  through: controller,
}: ServicePlan): string {
  if (!startsDeployment) {
    return changed ? 'change settings, with no new deployment' : 'nothing to change, and not forced';
  }
  const through = controller ? ` through ${controller}` : '';
  const running = shortName(revisionOf(service));
  if (definitionChanges?.length === 0 && nameOf(target) === running) {
    return `${changed ? 'redeploy' : 'force a new deployment of'} ${running}${through}`;
  }
  return `deploy ${nameOf(target)} in place of ${running}${through}`;
}

function intent(plan: ServicePlan): string {
  const { action, target, restoreTo, explanation } = plan;
  const deployment = `the deployment${target.revision ? ` of ${shortName(target.revision)}` : ''}`;
  const undoes = action === 'rollback' && plan.undoes ? `from ${plan.undoes} ` : '';
  const words = {
    deploy: deployIntent(plan),
    follow: `wait for ${deployment}`,
    continue: `continue ${deployment}, and wait for it`,
    rollback: `roll back ${undoes}to ${restoreTo?.name ?? ''}${target.revision ? '' : ', as a copy'}`,
    stay: 'leave as it is',
  }[action];
  return explanation ? `${words}: ${explanation}` : words;
}

function remarks(plan: ServicePlan): string[] {
  const { restoreTo, definitionChanges, extraWaitMs, startsDeployment, mayRollBack, remark } = plan;
  const rollbackTarget = restoreTo
    ? `"rollback-on" would return to ${restoreTo.name}`
    : '"rollback-on" has no earlier version to return to';
  return [
    ...(definitionChanges ? [] : ['(the task definitions could not be read, so they are not compared)']),
    ...(extraWaitMs > 0 && startsDeployment
      ? [`${duration(extraWaitMs)} of bake and traffic-shift time is added to the deadline`]
      : []),
    ...(remark && startsDeployment && plan.action === 'deploy' ? [remark] : []),
    ...(mayRollBack ? [rollbackTarget] : []),
  ];
}

/** Deploys that differ only in the revision that each service starts from. */
function patternOf(plan: ServicePlan): string {
  if (plan.action !== 'deploy') return plan.name;
  const words = [intent(plan), ...remarks(plan)].join();
  const own = shortName(revisionOf(plan.service));
  const ofFamily = `a new revision of ${familyOf(own)} `;
  return (
    changesKey(plan) +
    words
      .replace(ofFamily, '')
      .replaceAll(own, '')
      .replace(/ at sha256:\w+/, '')
  );
}

function serviceLines(services: ServicePlan[], style: PlanStyle): string[] {
  const { advice = (text: string) => text } = style;
  const alike = groupBy(services, changesKey);
  const groups = groupBy(services, isLarge(services) ? patternOf : ({ name }) => name);
  return [...groups.values()].flatMap(([plan, ...others]) => {
    const changes = changesOf(plan);
    const first = alike.get(changesKey(plan))?.[0] ?? plan;
    const shared = first !== plan && changes.length > 0;
    const names = others.map(({ name }) => name);
    return [
      `${plan.name}${shared ? ` (changes as for ${first.name})` : ''}: ${advice(intent(plan))}`,
      ...(shared ? [] : changes.flatMap((change) => changeLines(change, style))),
      ...remarks(plan).map((remark) => `  ${advice(remark)}`),
      ...(names.length > 0
        ? wrap(`  likewise, each from its own revision: ${names.join(', ')}`, style.narrow ? 76 : WIDTH, 4)
        : []),
    ];
  });
}

/** Of those that pass, only the checks that asked the registry tell something that the plan does not. */
function checkLines(checks: CheckResult[]): string[] {
  const telling = checks.filter(
    ({ name, status }) => status !== 'passed' || name === 'image' || name === 'architecture',
  );
  return [
    ...groupBy(telling, ({ status, message }) =>
      status === 'skipped' ? `skipped (${message ?? ''})` : status,
    ),
  ].map(([status, same]) => `Checks ${status}: ${[...new Set(same.map(({ name }) => name))].join(', ')}`);
}

/** Staging and production look alike but for these. */
export function planTitle(plan: Plan): string {
  const { services, targets, region, cluster } = plan;
  const changes = changeCount(plan);
  const account = accountOf(
    services[0]?.service.serviceArn ?? targets[0]?.revision ?? targets[0]?.definition?.executionRoleArn,
  );
  const where = `cluster ${cluster} (${region}${account ? `, account ${account}` : ''})`;
  return `Plan: ${services.length > 0 ? count(services.length, 'service') : 'no service'} in ${where}${changes === undefined ? '' : `, ${count(changes, 'change')}`}`;
}

export function planLines(
  { services, targets: [first], task, checks, schedules }: Plan,
  style: PlanStyle = {},
): string[] {
  const { masked = true } = style;
  const alone =
    first && (first.revision ? `${nameOf(first)} is registered already` : `register ${nameOf(first)}`);
  const typed = task?.command?.text;
  // Whole or not at all, since the runner would not recognise a secret in a cut or rejoined copy.
  const command = typed
    ? masked && typed.length <= 300 && !/\p{C}/u.test(typed)
      ? `: ${typed}`
      : ', with "run-task-command"'
    : '';
  return [
    ...(services.length === 0 && alone && !task
      ? [`No service was named, so none is deployed: ${alone}`]
      : []),
    ...(task
      ? [
          `One-off task${services.length > 0 ? ' first' : ''}, in container "${task.container}" of ${nameOf(task.target)}${command}`,
        ]
      : []),
    ...serviceLines(services, style),
    ...schedules.map(schedulePlanLine),
    ...checkLines(checks),
  ];
}
