import type { Service } from '@aws-sdk/client-ecs';
import { shortDigest, shortName } from '../../common/names.js';
import { allOrRefuse, attempt, Refusal } from '../../model/errors.js';
import type { Definition, RunRequest } from '../../model/request.js';
import { revisionOf, taskGroupsOf } from '../../model/service.js';
import { controllerFor } from '../controllers/select.js';
import { applicationContainers } from '../definition/containers.js';
import type { Session } from '../session/session.js';
import { askEcr } from '../versions/read.js';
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
  const deploying = current.services.filter(({ startsDeployment }) => startsDeployment);
  const images = deploying.flatMap(({ target, service }) =>
    applicationContainers(target.definition, service).map(({ image = '' }) => image),
  );
  const pushed = await Promise.all(
    [...new Set(images)].map(async (image) => {
      const then = planned.digests.get(image);
      const now = then && (await askEcr(session, image))?.manifest?.digest;
      return now && now !== then ? `${image} has moved from ${shortDigest(then)} to ${shortDigest(now)}` : [];
    }),
  );
  // A service that keeps its revision gets whichever it has by now.
  const replaced = deploying.map(({ name, service, target, running }) => {
    const then = planned.services.find((one) => one.name === name)?.service;
    const imagesOf = (definition: Definition | undefined) =>
      applicationContainers(definition, service)
        .map(({ image }) => image)
        .join();
    const differs =
      target.keepsRunning &&
      then &&
      revisionOf(then) !== revisionOf(service) &&
      (!running || imagesOf(running) !== imagesOf(target.definition));
    return differs ? `someone else has deployed ${shortName(revisionOf(service))} to ${name}` : [];
  });
  return [...pushed, ...replaced].flat();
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

/** Its settings were completed from a service that may have changed since, and a rollback must return to what runs now. */
async function replanService(
  session: Session,
  request: RunRequest,
  plan: PlannedDeploy,
): Promise<PlannedDeploy> {
  const { name, target, service: earlier } = plan;
  const { value: service } = await attempt(session.retrying.service(name));
  if (!service) return plan;
  const [then, now] = [revisionOf(earlier), revisionOf(service)];
  if (then !== now && request.expectedPlan) {
    throw new Refusal(
      `expect-plan: since the plan was made, someone else has deployed ${shortName(now)} to ${name}. Make a new plan, and review it.`,
    );
  }
  if (then !== now && !target.keepsRunning) {
    session.note(
      'warning',
      `Since the plan was made, someone else has deployed ${shortName(now)} to ${name}. This run's revision replaces it.`,
    );
  }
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
    { target, start },
  );
}
