import type { Service } from '@aws-sdk/client-ecs';
import { shortDigest, shortName } from '../../common/names.js';
import { allOrRefuse, Refusal } from '../../model/errors.js';
import type { Definition, RunRequest } from '../../model/request.js';
import { primaryOf, revisionOf, taskGroupsOf } from '../../model/service.js';
import { controllerFor } from '../controllers/select.js';
import { applicationContainers, distinctImages } from '../definition/containers.js';
import { equivalent } from '../definition/diff.js';
import { pinsOf, withPins } from '../definition/pins.js';
import type { Session } from '../session/session.js';
import { askEcr } from '../versions/registry.js';
import { isAtRest } from '../versions/serving.js';
import { checkService } from './checks.js';
import { enforceChecks, type ReleasePlan } from './plan.js';
import { withSkipped } from './preflight.js';
import { planService, type PlannedDeploy } from './service-plan.js';

/** Past this age, a plan is made again from a fresh read. */
const FRESH_MS = 5000;

/** Before the first service is touched. A migration or a reviewed plan ties the run to the images that it planned with. */
export async function replanAfterTask(
  session: Session,
  request: RunRequest,
  plan: ReleasePlan,
): Promise<ReleasePlan> {
  const tie = plan.task ? 'the one-off task has run on' : request.expectedPlan && 'the reviewed plan has';
  if (!plan.task && session.elapsed() < FRESH_MS) return plan;
  const current = await replan(session, request, plan);
  const changes = tie ? await changedImages(session, plan, current) : [];
  if (tie && changes.length > 0) {
    throw new Refusal(
      ...changes.map(
        (change) =>
          `Since the plan was made, ${change}, so the services would not get the image that ${tie}. Run again.`,
      ),
    );
  }
  return current;
}

async function changedImages(
  session: Session,
  planned: ReleasePlan,
  current: ReleasePlan,
): Promise<string[]> {
  const images = current.services
    .filter(({ startsDeployment }) => startsDeployment)
    .flatMap(({ target, service }) => distinctImages(applicationContainers(target.definition, service)));
  const pushed = await Promise.all(
    [...new Set(images)].map(async (image) => {
      const then = planned.digests.get(image);
      const now = then && (await askEcr(session, image))?.manifest?.digest;
      return now && now !== then ? `${image} has moved from ${shortDigest(then)} to ${shortDigest(now)}` : [];
    }),
  );
  return pushed.flat();
}

/** For a plan that has waited, as for a migration or for its turn. */
export async function replan(session: Session, request: RunRequest, plan: ReleasePlan): Promise<ReleasePlan> {
  const services = await allOrRefuse(
    plan.services.map((service) => replanService(session, request, service)),
  );
  // The images have been checked, and the deployments in progress warned of, but the services may have changed.
  const checks = withSkipped(request, services.flatMap(checkService));
  enforceChecks(
    session,
    checks.filter(({ status }) => status === 'failed'),
  );
  return { ...plan, services };
}

/** Plans a service again from a fresh read, since its settings may have changed, and a rollback must return to what runs now. */
async function replanService(
  session: Session,
  request: RunRequest,
  plan: PlannedDeploy,
): Promise<PlannedDeploy> {
  const { name, service: earlier } = plan;
  const service = await session.read.service(name);
  if (!service) return plan;
  // ECS has gone back from a deployment that was failing when the plan was made. That is nobody's new work, so the plan stands.
  const hasFailed = isUndone(plan, service) && primaryOf(earlier)?.failedTasks;
  if (!hasFailed || request.expectedPlan) await refuseIfDeployedSince(session, request, plan, service);
  const target = hasFailed ? { ...plan.target, keepsRunning: false } : plan.target;
  const deploymentIds = (seen: Service) =>
    taskGroupsOf(seen)
      .map(({ id }) => id)
      .join();
  const start =
    deploymentIds(service) === deploymentIds(earlier) && isAtRest(earlier, session.clock.now())
      ? plan
      : undefined;
  return planService(
    session,
    request,
    { service, controller: controllerFor(session.cluster, service, request) },
    { target, start, furtherBack: plan.furtherBack },
  );
}

/** Whether a service that the run is to deploy has since been rolled back to another revision. */
function isUndone({ service, startsDeployment }: PlannedDeploy, now: Service): boolean {
  const isOlder = Number(primaryOf(now)?.createdAt) < Number(primaryOf(service)?.createdAt);
  return startsDeployment && isOlder && revisionOf(now) !== revisionOf(service);
}

/** A restart or scaling loses nothing to this run. Another definition would be overwritten, or meet a migration that was not made for it. */
async function refuseIfDeployedSince(
  session: Session,
  { expectedPlan, task }: RunRequest,
  plan: PlannedDeploy,
  now: Service,
): Promise<void> {
  const { name, service, target, running } = plan;
  const arn = revisionOf(now) ?? '';
  if (arn === revisionOf(service)) return;
  const isRestored = isUndone(plan, now);
  const deployed = isRestored
    ? `${name} has been rolled back to ${shortName(arn)}`
    : `someone else has deployed ${shortName(arn)} to ${name}`;
  if (expectedPlan) {
    throw new Refusal(`expect-plan: since the plan was made, ${deployed}. Make a new plan, and review it.`);
  }
  const theirs = (await session.revision(arn)).value?.definition;
  const lasting = (one: Definition) =>
    withPins(
      one,
      pinsOf(one).filter(({ temporary }) => !temporary),
    );
  const isKnown = [running, target.definition].some(
    (known) => known && theirs && equivalent(lasting(known), lasting(theirs)),
  );
  // A run that names no revision goes on with the one that someone else has deployed, if that has the images which the one-off task ran on.
  const imagesOf = (one: Definition | undefined) =>
    distinctImages(applicationContainers(one, service)).join();
  const suits =
    target.keepsRunning &&
    !isRestored &&
    (!task || (theirs && imagesOf(theirs) === imagesOf(target.definition)));
  if (isKnown || suits) return;
  throw new Refusal(
    `Since the plan was made, ${deployed}, so ${name} is left as it is. Run again, to start from that revision.`,
  );
}
