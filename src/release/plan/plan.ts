import { groupBy } from '../../common/fields.js';
import { shortName } from '../../common/names.js';
import { series } from '../../common/words.js';
import { allOrRefuse, Refusal } from '../../model/errors.js';
import type { CheckResult, DefinitionChoice, Plan, ServicePlan } from '../../model/plan.js';
import {
  needsRunning,
  onlyImages,
  requestFor,
  type Edits,
  type RunRequest,
  type ServiceInputs,
} from '../../model/request.js';
import { misusedCodeDeployInputs } from '../controllers/codedeploy/plan.js';
import { controllerFor } from '../controllers/select.js';
import { unmatchedContainers } from '../definition/edits.js';
import { planSchedules } from '../schedules/plan.js';
import type { Session } from '../session/session.js';
import { keepWhatWasSet } from '../versions/asleep.js';
import { readTags } from '../versions/registry.js';
import { nameOf } from '../versions/releases.js';
import { resolveTarget } from './definition.js';
import { findServices } from './find-services.js';
import { warnOfPastVersions } from './past-versions.js';
import { planId, whyNotExpected } from './plan-id.js';
import { preflight } from './preflight.js';
import { resolvePrevious } from './previous.js';
import { planService, type PlannedDeploy } from './service-plan.js';
import { planOneOffTask } from './task-definition.js';
import { warnOfSurprises } from './warnings.js';

export type ReleasePlan = Plan<PlannedDeploy>;

/** Works out everything that the run would do, shows it, and refuses if a check fails. */
export async function planDeploy(session: Session, request: RunRequest): Promise<ReleasePlan> {
  const plan = await session.timeline.during({ label: 'plan' }, async () => {
    const found = await findServices(session, request);
    const edited = found.length > 1 ? forSeveral(request) : request;
    const controlled = found.map((service) => ({
      service,
      controller: controllerFor(session.cluster, service, request),
    }));
    const previous = await resolvePrevious(session, request, controlled);
    const planning = controlled.map((on) =>
      planService(session, edited, on, { previous: previous.get(nameOf(on)) }),
    );
    const services = keepWhatWasSet(await allOrRefuse(planning));
    const [first] = services;
    const alone =
      first || (request.task?.own && !request.file && request.revision === 'running')
        ? []
        : [await resolveTarget(session, request)];
    const main = [...services.map(({ target }) => target), ...alone];
    const source = first && { service: first.service, settings: first.settings };
    // The one-off task belongs to the whole release, so it gets the shared time limit and not the first service's.
    const ofTask = { ...requestFor(request, first?.name), wait: request.wait };
    const task = await planOneOffTask(session, ofTask, main[0], source);
    const targets = task?.ownTarget ? [...main, task.target] : main;
    await refuseUnusedInputs(request, services, targets);
    warnOfSurprises(session, request, services, main);
    const schedules = await planSchedules(session, request, { services, targets });
    const checked = await preflight(session, request, { services, targets, task }, schedules);
    const deploying = services.filter(({ startsDeployment }) => startsDeployment);
    await Promise.all([
      warnOfPastVersions(session.hurried, request, deploying, checked.digests),
      ...deploying.map((service) => warnIfNoWayBack(session.hurried, service)),
    ]);
    return { services, targets, task, schedules, ...checked };
  });
  return showPlan(session, request, plan);
}

/** For "operation: run-task", where the service only lends its definition, network and capacity. */
export async function planTaskAlone(session: Session, shared: RunRequest): Promise<ReleasePlan> {
  const [service] = await findServices(session, shared);
  const request = { ...requestFor(shared, service?.serviceName), force: false };
  const on = service && { service, controller: controllerFor(session.cluster, service, request) };
  const previous = (await resolvePrevious(session, request, on ? [on] : [])).get(service?.serviceName ?? '');
  // A task with a definition of its own needs the service's only to work out a tag, or "running".
  const lends = !request.task?.own || (on && needsRunning(request.edits));
  const edits = request.task?.own
    ? { ...onlyImages(request.edits), containerNames: request.edits.containerNames }
    : request.edits;
  const borrowed = lends ? await resolveTarget(session, { ...request, edits }, on, previous) : undefined;
  const task = await planOneOffTask(session, request, borrowed, service && { service, settings: {} });
  const targets = task ? [task.target] : [];
  await refuseUnusedInputs(request, [], targets);
  warnOfSurprises(session, request, [], []);
  const checked = await preflight(session, request, { services: [], targets, task });
  await warnOfPastVersions(
    session.hurried,
    request,
    on && task ? [{ ...on, target: task.target }] : [],
    checked.digests,
  );
  return showPlan(session, request, { services: [], targets, task, ...checked });
}

export type PlanParts<S extends ServicePlan> = Pick<Plan<S>, 'services' | 'targets' | 'task'> &
  Partial<Pick<Plan, 'checks' | 'schedules' | 'digests'>>;

/** Shows the plan, and refuses if a check has failed or another plan was expected. */
export function showPlan<S extends ServicePlan>(
  session: Session,
  request: RunRequest,
  { digests = new Map(), checks = [], schedules = [], ...parts }: PlanParts<S>,
): Plan<S> {
  const { operation, revision, expectedPlan } = request;
  const deploysHead =
    (operation === 'deploy' || operation === 'run-task') && !/^(previous|\d+)$/.test(revision);
  const where = { region: session.region, cluster: shortName(session.cluster) };
  const made = { ...parts, ...where, checks, schedules, digests, operation, deploysHead };
  const plan = { ...made, id: planId(made, request) };
  session.shown.plan = plan;
  session.emit({ type: 'plan', plan });
  enforceChecks(session, checks);
  const mismatch = expectedPlan && whyNotExpected(plan.id, expectedPlan);
  if (mismatch) {
    throw new Refusal(
      `expect-plan: this run's plan is ${plan.id}, not ${expectedPlan}. ${mismatch} Review this plan, and run again with its id.`,
    );
  }
  return plan;
}

export function enforceChecks(session: Session, checks: CheckResult[]): void {
  const describe = (status: CheckResult['status']) =>
    [
      ...groupBy(
        checks.filter((check) => check.status === status),
        ({ message }) => message ?? '',
      ),
    ].map(([message, same]) => {
      const services = [...new Set(same.flatMap(({ service }) => service ?? []))];
      const text = services.length > 0 ? `${series(services)}: ${message}` : message;
      return status === 'failed'
        ? `${text} (If this check is wrong, set "skip-checks: ${same[0].name}".)`
        : text;
    });
  for (const warning of describe('warned')) session.note('warning', warning);
  const problems = describe('failed');
  if (problems.length > 0) throw new Refusal(...problems);
}

async function warnIfNoWayBack(
  session: Session,
  { name, mayRollBack, restoreTo }: ServicePlan,
): Promise<void> {
  const { deleted } = mayRollBack && restoreTo ? await readTags(session, restoreTo, []) : { deleted: [] };
  if (deleted.length === 0) return;
  session.note(
    'warning',
    `${name}: ECR no longer has ${series(deleted)}, so "rollback-on" cannot start new tasks of the version that runs now.`,
  );
}

function forSeveral(request: RunRequest): RunRequest {
  const mark = <T extends ServiceInputs>(inputs: T): T => ({
    ...inputs,
    edits: { ...inputs.edits, existingContainersOnly: true },
  });
  const perService = [...request.perService].map(
    ([name, inputs]) =>
      [name, inputs.own.includes('task-definition-overrides') ? inputs : mark(inputs)] as const,
  );
  return { ...mark(request), perService: new Map(perService) };
}

/** A shared input must have an effect on some service, and a service's own input on that service. */
async function refuseUnusedInputs(
  request: RunRequest,
  services: PlannedDeploy[],
  targets: DefinitionChoice[],
): Promise<void> {
  const unmatched = (edits: Edits, among: DefinitionChoice[]) =>
    among.every(({ definition }) => definition)
      ? unmatchedContainers(
          edits,
          among.flatMap(({ definition }) => definition ?? []),
        )
      : [];
  const problems = [
    ...unmatched(request.edits, targets),
    ...(await misusedCodeDeployInputs(request, services)),
  ];
  for (const { name, target } of services) {
    const { edits, own } = requestFor(request, name);
    const imagesByContainer = new Map(
      [...edits.imagesByContainer].filter(([container]) => !request.edits.imagesByContainer.has(container)),
    );
    const containerNames = own.includes('container-name') ? edits.containerNames : [];
    const found = unmatched({ ...edits, imagesByContainer, containerNames, overrides: undefined }, [target]);
    problems.push(...found.map((problem) => `per-service: ${name}: ${problem}`));
  }
  if (problems.length > 0) throw new Refusal(...problems);
}
