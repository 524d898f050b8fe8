import { allOrRefuse, Refusal } from '../../model/errors.js';
import { groupBy } from '../../model/fields.js';
import { familyOf, shortName } from '../../model/names.js';
import type { CheckResult, Plan, ServicePlan, Target } from '../../model/plan.js';
import type { RunRequest } from '../../model/request.js';
import { revisionOf } from '../../model/service.js';
import { quoted, series } from '../../model/words.js';
import { digestNote, pinWarning } from '../changes/digest-pins.js';
import { unmatchedContainers } from '../changes/edits.js';
import { misusedCodeDeployInputs } from '../controllers/codedeploy/plan.js';
import type { PlannedService } from '../controllers/controller.js';
import { planTask } from '../one-off-task/plan.js';
import type { Session } from '../session/session.js';
import { findServices } from './find-services.js';
import { preflight } from './preflight.js';
import { planService, replanService } from './service-plan.js';
import { resolveTarget } from './target-definition.js';

export type ReleasePlan = Plan<PlannedService>;

/** Past this age, a plan is made again from a fresh read. */
const FRESH_MS = 5000;

/** Works out everything that the run would do, shows it, and refuses if a check fails. */
export async function planDeploy(session: Session, request: RunRequest): Promise<ReleasePlan> {
  const plan = await session.timeline.during({ label: 'plan' }, async () => {
    const found = await findServices(session, request);
    const services = await allOrRefuse(found.map((service) => planService(session, request, service)));
    const [first, ...others] = services.map(({ target }) => target);
    const main = first ?? (await resolveTarget(session, request));
    const targets = [main, ...others];
    await refuseUnusedInputs(request, services, targets);
    warnOfSurprises(session, services, targets);
    const task = request.task && planTask(request.task, request.wait, main, services[0]);
    const checks = await preflight(session, request, { services, targets, task });
    return { services, targets, task, checks };
  });
  return showPlan(session, request, plan);
}

/** Shows the plan, and refuses if a check has failed. */
export function showPlan(
  session: Session,
  { operation, revision }: RunRequest,
  parts: Pick<ReleasePlan, 'services' | 'targets' | 'task' | 'checks'>,
): ReleasePlan {
  const deploysHead = operation === 'deploy' && !/^(previous|\d+)$/.test(revision);
  const plan = {
    ...parts,
    operation,
    region: session.region,
    cluster: shortName(session.cluster),
    deploysHead,
  };
  session.shown.plan = plan;
  session.emit({ type: 'plan', plan });
  enforceChecks(session, plan);
  return plan;
}

/** For a plan that has waited, as for a migration. */
export async function replan(session: Session, request: RunRequest, plan: ReleasePlan): Promise<ReleasePlan> {
  if (session.elapsed() < FRESH_MS) return plan;
  const services = await allOrRefuse(
    plan.services.map((service) => replanService(session, request, service)),
  );
  return { ...plan, services };
}

function enforceChecks(session: Session, { checks }: Plan): void {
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

async function refuseUnusedInputs(
  request: RunRequest,
  services: PlannedService[],
  targets: Target[],
): Promise<void> {
  const definitions = targets.flatMap(({ definition }) => definition ?? []);
  const problems = [
    ...(definitions.length === targets.length ? unmatchedContainers(request.edits, definitions) : []),
    ...(await misusedCodeDeployInputs(request.codeDeploy, services)),
  ];
  if (problems.length > 0) throw new Refusal(...problems);
}

function warnOfSurprises(session: Session, services: ServicePlan[], targets: Target[]): void {
  for (const { definition, kept } of targets) {
    const pinned = definition && pinWarning(definition);
    if (pinned) session.note('warning', pinned);
    const byDigest = kept && !pinned && definition && digestNote(definition);
    if (byDigest) session.note('info', byDigest);
  }
  const families = (revisions: (string | undefined)[]) => [...new Set(revisions.map(familyOf))];
  const now = families(services.map(({ baseline }) => revisionOf(baseline.service)));
  const next = families(targets.map(({ definition, revision }) => definition?.family ?? revision));
  if (now.length > 1 && next.length === 1) {
    session.note(
      'warning',
      `The services run the families ${quoted(now)}, and will all run ${quoted(next)}. To change each on its own base, use "image" alone.`,
    );
  }
}
