import { attempt, unlessCancelled } from '../../model/errors.js';
import type { Plan } from '../../model/plan.js';
import type { RollbackTrigger } from '../../model/request.js';
import { Monitor } from '../monitor/monitor.js';
import type { ExistingPlan } from '../plan/existing.js';
import { poll } from '../session/poll.js';
import type { Session, WriteSession } from '../session/session.js';
import { awaitRelease } from './await-release.js';
import { follow, releaseSignals } from './follow.js';
import { contextsFor, type Launch, type Rollout, type ServiceContext } from './rollout.js';

/** How long reads may go on showing a pause that has been answered. */
const CONFIRM_ANSWER_MS = 12_000;

/** Takes up a deployment that the run did not start. */
export function attach(session: Session, context: ServiceContext & { plan: ExistingPlan }): Launch {
  const plan: ExistingPlan = context.plan;
  const base = { ...context, revision: plan.target.revision ?? '', joined: !plan.mayRollBack };
  if (plan.action === 'stay') {
    return {
      ...base,
      ending: plan.supersededBy ? { state: 'superseded', by: plan.supersededBy } : { state: 'succeeded' },
    };
  }
  context.log.skipEvents(plan.service.events);
  return {
    ...base,
    revision: plan.found.revision,
    monitor: new Monitor(session, context, plan.found, plan.definition),
  };
}

export function attachAll(session: Session, { services }: Plan<ExistingPlan>): Launch[] {
  return contextsFor(session, services).map((context) => attach(session, context));
}

export function followAll(
  session: Session,
  launches: Launch[],
  rollbackOn: RollbackTrigger[],
): Promise<Rollout[]> {
  const release = releaseSignals(rollbackOn);
  return awaitRelease(
    session,
    launches.map((launch) => follow(session, launch, { release })),
    { release },
  );
}

/** Answers the pause that the deployment is at now, and no later one. */
export async function answerPause(session: WriteSession, launch: Launch): Promise<Launch> {
  const { monitor, plan, log } = launch;
  if (!monitor) return launch;
  const { driver, observer } = plan.controller;
  const pauseNow = async (reading: Session) => {
    const verdict = await monitor.poll(reading);
    return verdict.state === 'progressing' ? (verdict.pause ?? verdict.skippable) : undefined;
  };
  const read = await unlessCancelled(attempt(pauseNow(session)));
  if (!read) return { ...launch, ending: { state: 'cancelled' } };
  if (read.error) return { ...launch, ending: { state: 'not-continued', message: read.error.message } };
  const pause = read.value;
  if (!pause) session.note('info', `${plan.name} shows no pause, so there is nothing to continue.`);

  for (const answer of pause?.answers ?? []) {
    const sent = await unlessCancelled(attempt(driver.continue(session, monitor.ref, answer)));
    if (!sent) return { ...launch, ending: { state: 'cancelled' } };
    const { error } = sent;
    // A repeat after a lost reply is refused, and so is an answer that someone else gave first.
    const confirmed =
      !error ||
      (error.fault !== 'denied' &&
        (
          await poll(session, { intervalMs: 1500, timeoutMs: CONFIRM_ANSWER_MS }, async (polling) =>
            (await pauseNow(polling))?.answers.includes(answer) ? undefined : { done: true },
          )
        ).state === 'done');
    if (!confirmed) return { ...launch, ending: { state: 'not-continued', message: error.message } };
    observer.ignorePause(answer);
  }
  if (pause) log.milestone(`continued at ${pause.at}`);
  return launch;
}
