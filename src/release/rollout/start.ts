import { allOrRefuse, AwsError, Cancelled } from '../../model/errors.js';
import { shortName } from '../../model/names.js';
import type { ServicePlan } from '../../model/plan.js';
import type { Definition } from '../../model/request.js';
import type { Ending } from '../../model/verdict.js';
import { FIRST_STAGE } from '../controllers/ecs/stages.js';
import { revisionOf } from '../../model/service.js';
import { settingsAfter } from '../changes/service-settings.js';
import { replan } from '../plan/service-plan.js';
import type { Release } from './release.js';
import type { WritingRun } from '../session/session.js';
import { Timeline } from '../session/timeline.js';
import { CodeDeployController } from '../controllers/codedeploy/controller.js';
import { NotStarted, type Order } from '../controllers/controller.js';
import { EcsController, needsRecord } from '../controllers/ecs/controller.js';
import { Follower } from './tracker.js';
import { Narrator } from '../session/progress-log.js';
import { Poller } from '../session/poll.js';
import type { Rollout } from './rollout.js';

/** Past this age, a plan is made again from a fresh read. */
const FRESH_MS = 5000;

/** Starts every service's deployment. One that cannot start is a result, and stops no other. */
export async function startRollouts(run: WritingRun, release: Release): Promise<void> {
  const planned = release.plan.services;
  const services =
    run.elapsed() < FRESH_MS ? planned : await allOrRefuse(planned.map((plan) => replan(run, plan)));
  const poller = new Poller(run, pollInterval(services));
  release.rollouts = services.map((plan) => {
    const { baseline } = plan;
    return {
      plan,
      poller,
      controller: plan.codeDeploy
        ? new CodeDeployController(plan.name, plan.codeDeploy, baseline)
        : new EcsController(plan.name),
      narrator: new Narrator(run, plan.name),
      timeline: new Timeline(run.elapsed),
      revision: (plan.target.kept ? revisionOf(baseline.service) : release.revisions.get(plan.target)) ?? '',
      images: [],
    };
  });
  await Promise.all(release.rollouts.map((rollout) => start(run, rollout)));
}

/** Keeps one service to two calls a second, and many to half of ECS's refill rate. */
function pollInterval(services: ServicePlan[]): number {
  const twoReads = services.some(
    ({ codeDeploy, baseline, settings }) =>
      codeDeploy ?? needsRecord(settingsAfter(baseline.service, settings)),
  );
  const underCodeDeploy = services.filter(({ codeDeploy }) => codeDeploy).length;
  return Math.max(twoReads ? 1500 : 1000, services.length * 10, underCodeDeploy * 200);
}

async function start(run: WritingRun, rollout: Rollout): Promise<void> {
  const { plan, revision } = rollout;
  const { baseline, target, settings, force, startsDeployment } = plan;
  // Named even when it seems to be running already, in case that read was stale.
  const nameRevision =
    startsDeployment && !target.kept && !(target.inactive && revision === revisionOf(baseline.service));
  const order = { before: baseline.service, revision, nameRevision, settings, force, startsDeployment };
  const launched = await launch(run, rollout, order, target.definition);
  if (launched instanceof Follower) {
    rollout.follower = launched;
    if (run.request.wait) rollout.timeline.enter(FIRST_STAGE);
    else rollout.ending = { state: 'not-awaited' };
  } else {
    // Under CodeDeploy a new count has no deployment to wait on.
    rollout.ending = launched ?? {
      state: plan.codeDeploy && 'desiredCount' in settings ? 'not-awaited' : 'succeeded',
    };
  }
}

/** The follower of the new deployment, how the attempt ended, or undefined when there is nothing to follow. */
export async function launch(
  run: WritingRun,
  rollout: Rollout,
  order: Order,
  definition: Definition | undefined,
): Promise<Follower | Ending | undefined> {
  const { controller, narrator } = rollout;
  try {
    const started = await controller.start(run, order);
    if (!started) return undefined;
    const { followed, revision, url } = started;
    const what = `deployment ${followed.id} of ${shortName(revision)}`;
    if (followed.adopted) narrator.milestone(`no new deployment is needed; following ${what}`);
    else narrator.say({ type: 'started', what, url });
    if (!order.goingBack) {
      rollout.revision = revision;
      rollout.url = url;
    }
    return new Follower(run, controller, narrator, started, definition);
  } catch (error) {
    // A write that has left is given up only at the last call.
    if (error instanceof Cancelled) {
      return { state: 'cancelled', mayHaveLanded: run.pastCancel.signal.aborted };
    }
    if (error instanceof NotStarted) {
      return { state: 'not-started', message: error.message, mayHaveLanded: error.mayHaveLanded };
    }
    if (error instanceof AwsError) {
      return { state: 'not-started', message: error.message, mayHaveLanded: error.fault === 'reply-lost' };
    }
    throw error;
  }
}
