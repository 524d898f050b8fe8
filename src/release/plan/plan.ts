import { allOrRefuse, Refusal } from '../../model/errors.js';
import { groupBy } from '../../model/fields.js';
import { familyOf } from '../../model/names.js';
import type { CheckResult, Plan, ServicePlan, Target } from '../../model/plan.js';
import { quoted, series } from '../../model/words.js';
import { unmatchedContainers } from '../changes/edits.js';
import { planTask } from '../one-off-task/plan.js';
import { digestNote, pinWarning } from '../changes/digest-pins.js';
import { revisionOf } from '../../model/service.js';
import type { Run } from '../session/session.js';
import { preflight } from './preflight.js';
import { planService } from './service-plan.js';
import { findServices } from './find-services.js';
import { resolveTarget } from './target-definition.js';

/** Works out and checks everything that the run would do. */
export async function makePlan(run: Run): Promise<Plan> {
  const found = await findServices(run);
  const services = await allOrRefuse(found.map((service) => planService(run, service)));
  const [first, ...others] = services.map(({ target }) => target);
  const targets: Plan['targets'] = [first ?? (await resolveTarget(run, undefined)), ...others];
  refuseUnusedInputs(run, services, targets);
  warnOfSurprises(run, services, targets);
  const task = run.request.task && planTask(run.request.task, targets[0], services[0]);
  return {
    region: run.region,
    services,
    targets,
    task,
    checks: await preflight(run, services, targets[0], task),
  };
}

/** Warns of what the checks doubt, and refuses what they are sure of. */
export function enforceChecks(run: Run, { checks }: Plan): void {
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
  for (const warning of describe('warned')) run.note('warning', warning);
  const problems = describe('failed');
  if (problems.length > 0) throw new Refusal(...problems);
}

function refuseUnusedInputs({ request }: Run, services: ServicePlan[], targets: Target[]): void {
  const definitions = targets.flatMap(({ definition }) => definition ?? []);
  const problems =
    definitions.length === targets.length ? unmatchedContainers(request.edits, definitions) : [];
  const underCodeDeploy = services.filter(({ codeDeploy }) => codeDeploy).length;
  if (underCodeDeploy === 0) {
    const unused = (input: string) =>
      `${input}: no service of this run has the CODE_DEPLOY controller. Remove this.`;
    problems.push(...request.codeDeploy.inputsGiven.map(unused));
  } else if (underCodeDeploy > 1 && request.codeDeploy.group) {
    problems.push(
      'codedeploy-deployment-group: a group deploys one service. Use the default names, or one step for each service.',
    );
  }
  if (underCodeDeploy > 1 && services.some(({ codeDeploy }) => codeDeploy?.placesTasks)) {
    problems.push(
      'codedeploy-appspec: the AppSpec sets a network or capacity, which would go to every service. Remove that from it, or use one step for each service.',
    );
  }
  if (problems.length > 0) throw new Refusal(...problems);
}

function warnOfSurprises(run: Run, services: ServicePlan[], targets: Target[]): void {
  for (const { definition, kept } of targets) {
    const pinned = definition && pinWarning(definition);
    if (pinned) run.note('warning', pinned);
    const byDigest = kept && !pinned && definition && digestNote(definition);
    if (byDigest) run.note('info', byDigest);
  }
  const families = (revisions: (string | undefined)[]) => [...new Set(revisions.map(familyOf))];
  const now = families(services.map(({ baseline }) => revisionOf(baseline.service)));
  const next = families(targets.map(({ definition, revision }) => definition?.family ?? revision));
  if (now.length > 1 && next.length === 1) {
    run.note(
      'warning',
      `The services run the families ${quoted(now)}, and will all run ${quoted(next)}. To change each on its own base, use "image" alone.`,
    );
  }
}
