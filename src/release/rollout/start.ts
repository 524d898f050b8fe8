import type { Service } from '@aws-sdk/client-ecs';
import pLimit from 'p-limit';
import { shortName } from '../../common/names.js';
import { attempt, Cancelled, Refusal, unlessCancelled } from '../../model/errors.js';
import type { Definition, RunRequest } from '../../model/request.js';
import { revisionOf } from '../../model/service.js';
import type { Ending, Interrupted } from '../../model/verdict.js';
import {
  completedDeployment,
  type Controller,
  type DeploymentSpec,
  type StartResult,
} from '../controllers/controller.js';
import { revisionFor, type Revisions } from '../definition/revisions.js';
import { Monitor } from '../monitor/monitor.js';
import type { ReleasePlan } from '../plan/plan.js';
import { replan } from '../plan/replan.js';
import type { PlannedDeploy } from '../plan/service-plan.js';
import type { Session, WriteSession } from '../session/session.js';
import { isAtRest } from '../versions/serving.js';
import { awaitRelease } from './await-release.js';
import { follow, releaseSignals } from './follow.js';
import { contextsFor, type Launch, type Rollout, type ServiceContext } from './rollout.js';

/** Starts and follows every service's deployment. One that cannot start is a result, not an error. */
export function rollOut(
  session: WriteSession,
  request: RunRequest,
  plan: ReleasePlan,
  revisions: Revisions,
): Promise<Rollout[]> {
  const { rollbackOn, maxParallel = Infinity } = request;
  const release = releaseSignals(rollbackOn);
  const inTurn = pLimit(maxParallel);

  async function rollOutOne(
    planned: ServiceContext & { plan: PlannedDeploy },
    queued: boolean,
  ): Promise<Rollout> {
    const revision =
      (planned.plan.target.keepsRunning
        ? revisionOf(planned.plan.service)
        : revisionFor(planned.plan.target, revisions)) ?? '';
    const by = release.failure.signal.aborted && String(release.failure.signal.reason);
    if (queued && by) {
      return { ...planned, revision, ending: { state: 'halted', by }, images: [], skippedFor: by };
    }
    const current = queued
      ? await replanQueued(session, request, { ...plan, services: [planned.plan] })
      : planned.plan;
    if ('state' in current) return follow(session, { ...planned, revision, ending: current }, { release });

    const { service, target, settings, force, startsDeployment } = current;
    const running = revisionOf(service);
    // Named even when it seems to be running already, in case that read was stale.
    const nameRevision =
      startsDeployment && !target.keepsRunning && !(target.inactive && revision === running);
    const spec = {
      before: service,
      revision: (target.keepsRunning && running) || revision,
      nameRevision,
      settings,
      force,
      startsDeployment,
    };
    return follow(session, await launch(session, { ...planned, plan: current }, spec, target.definition), {
      release,
    });
  }

  const waits = contextsFor(session, plan.services).map((context, index) =>
    inTurn(() => rollOutOne(context, index >= maxParallel)),
  );
  return awaitRelease(session, waits, { release });
}

/** A service that has waited its turn may have changed meanwhile. */
async function replanQueued(
  session: Session,
  request: RunRequest,
  plan: ReleasePlan,
): Promise<PlannedDeploy | Ending> {
  try {
    const [service] = (await replan(session, request, plan)).services;
    return service ?? { state: 'succeeded' };
  } catch (error) {
    if (error instanceof Cancelled) return { state: 'cancelled', mayHaveLanded: false };
    if (error instanceof Refusal) {
      return { state: 'not-started', message: error.message, mayHaveLanded: false };
    }
    throw error;
  }
}

export async function launch(
  session: WriteSession,
  context: ServiceContext,
  spec: DeploymentSpec,
  definition: Definition | undefined,
): Promise<Launch> {
  const { plan, log } = context;
  const result = await start(session, plan.controller, spec);
  const base = { ...context, revision: spec.revision, updated: session.journal.updated.get(plan.name) };
  if (result.state === 'no-deployment') {
    const joined = await unlessCancelled(join(session, context, base.updated ?? spec.before));
    return { ...base, ...(joined ?? { ending: { state: 'cancelled' } }) };
  }
  if (result.state !== 'started') return { ...base, ending: result };
  const what = `deployment ${result.ref.id} of ${shortName(result.revision)}`;
  log.print({ type: 'started', what, url: plan.controller.observer.url(session, result.ref) });
  return { ...base, revision: result.revision, monitor: new Monitor(session, context, result, definition) };
}

async function start(
  session: WriteSession,
  { driver }: Controller,
  spec: DeploymentSpec,
): Promise<StartResult | Interrupted> {
  const result = await unlessCancelled(attempt(driver.start(session, spec)));
  if (result?.value) return result.value;
  // After a cancel, a write in flight gets 5 s to return.
  const mayHaveLanded = result ? result.error.fault === 'reply-lost' : session.gracePeriod.signal.aborted;
  if (!result || session.signal.aborted) return { state: 'cancelled', mayHaveLanded };
  return { state: 'not-started', message: result.error.message, mayHaveLanded };
}

/** Success means live even with no deployment of our own, so one in progress, or a new count, is followed to its end. */
async function join(
  session: Session,
  context: ServiceContext,
  service: Service,
): Promise<{ ending: Ending } | { monitor: Monitor; revision: string; joined: true }> {
  const { controller, service: before, settings, target } = context.plan;
  const namesCount = context.plan.action === 'deploy' && context.plan.namesCount;
  const { observer } = controller;
  const current = await observer.current(session, service);
  const verdict =
    current && (await attempt(observer.observe(session.hurried, current.ref, { service }))).value;
  const isShort = (service.runningCount ?? 0) < (service.desiredCount ?? 0);
  const rescaled = settings.desiredCount !== undefined && settings.desiredCount !== before.desiredCount;
  // A scale-up that has failed changes nothing when it is run again, and must not pass for that.
  const scaled = rescaled || (namesCount && isShort);
  const scaling = scaled ? observer.scaling(service, rescaled ? before.desiredCount : undefined) : undefined;
  const restless =
    scaled || isAtRest(service, session.clock.now()) ? undefined : completedDeployment(service);
  const found = current && verdict?.state !== 'succeeded' ? current : (scaling ?? restless);
  if (!found) return { ending: { state: scaled ? 'not-awaited' : 'succeeded' } };
  if (found.ref.kind === 'restored') {
    session.note(
      'warning',
      `${context.plan.name} is being rolled back to ${shortName(found.revision)} by ${controller.title}, after a deployment that failed.`,
    );
  } else if (context.plan.mayRollBack && found.ref.kind === 'deploying') {
    session.note(
      'warning',
      `"rollback-on" does not apply to the deployment of ${context.plan.name}, which this run did not start. It does with "operation: wait".`,
    );
  }
  context.log.skipEvents(service.events);
  context.log.milestone(
    `no new deployment is needed; following deployment ${found.ref.id} of ${shortName(found.revision)}`,
  );
  return {
    monitor: new Monitor(session, context, found, target.definition),
    revision: found.revision,
    joined: true,
  };
}
