import { shortName } from '../../common/names.js';
import { age } from '../../common/words.js';
import { allOrRefuse } from '../../model/errors.js';
import { isBackedOut, isUnfinished } from '../../model/history.js';
import type { Plan, StartingPoint } from '../../model/plan.js';
import type { RunRequest } from '../../model/request.js';
import { completedDeployment } from '../controllers/controller.js';
import { planSchedules } from '../schedules/plan.js';
import type { Session } from '../session/session.js';
import { keepWhatWasSet } from '../versions/asleep.js';
import { historyOf, startingPoint, type HistoryStep } from '../versions/history.js';
import { TO_GO_BACK, withWayBack } from '../versions/read.js';
import { DAY_MS, newestOf, Releases } from '../versions/releases.js';
import {
  findExisting,
  planSuperseded,
  planToStay,
  toFollow,
  unchanged,
  withTargets,
  type Existing,
  type ExistingPlan,
} from './existing.js';
import { showPlan } from './plan.js';

/** For "wait" and "continue". */
export async function planWait(session: Session, request: RunRequest): Promise<Plan<ExistingPlan>> {
  const reading = request.rollbackOn.length > 0 ? TO_GO_BACK : { depth: 'recent' as const };
  const existing = await findExisting(session, request, () => reading);
  const superseded = await planSuperseded(session, request, existing, replacedBy);
  if (superseded) return superseded;
  const steps = new Set(existing.map(({ step }) => step));
  const newest = newestOf([...steps]);
  const release = newest && new Releases(existing).around(newest, (step) => steps.has(step));
  const services = keepWhatWasSet(
    await allOrRefuse(existing.map((one) => planOne(session, request, one, release?.has(one.name) ?? false))),
  );
  const schedules = await planSchedules(session, request, withTargets(services));
  return showPlan(session, request, { ...withTargets(services), schedules });
}

/** The step that has put another version in place. A deployment that was rolled back is reported as failed, and not as replaced. */
function replacedBy({ history: { steps, current }, step }: Existing): HistoryStep | undefined {
  return step.version === current || isBackedOut(step.deployment)
    ? undefined
    : steps.findLast(({ version }) => version === current);
}

async function planOne(
  session: Session,
  request: RunRequest,
  one: Existing,
  inNewestRelease: boolean,
): Promise<ExistingPlan> {
  const { operation, rollbackOn, deploymentIds } = request;
  const { name, service, history, step } = one;
  const { deployment } = step;
  const ageMs = session.clock.now() - (deployment.endedAt ?? deployment.startedAt);
  const endedOverADayAgo = !deploymentIds && !isUnfinished(deployment) && ageMs > DAY_MS;
  const hasFailed = isBackedOut(deployment) || deployment.status === 'failed';
  if (endedOverADayAgo && hasFailed && history.live && (service.runningCount || !service.desiredCount)) {
    const serves = `${shortName(history.live.revisionArn)} serves`;
    session.note('warning', `The last deployment of ${name} failed ${age(ageMs)} ago, and ${serves}.`);
    return planToStay(session, request, one, `${serves}, and nothing has been deployed for ${age(ageMs)}.`);
  }

  // If a restart or a change of settings replaced this deployment before it finished, the run waits for that one.
  const later = history.steps.slice(history.steps.indexOf(step) + 1);
  const latest = isBackedOut(deployment)
    ? step
    : (later.findLast((other) => !isBackedOut(other.deployment)) ?? step);
  if (deployment.status === 'completed' && latest.deployment.status !== 'completed') {
    return planToStay(
      session,
      request,
      one,
      'its deployment has completed. A later one of the same version is no part of this release.',
    );
  }
  const found =
    endedOverADayAgo && isBackedOut(deployment)
      ? completedDeployment(service)
      : await toFollow(session, one, history, latest);
  const inRelease =
    deploymentIds !== undefined ||
    (inNewestRelease && !endedOverADayAgo) ||
    (isUnfinished(deployment) && ageMs <= DAY_MS);
  const isRollback = step.kind === 'rollback' || found.ref.kind === 'restored';
  // Undoing a rollback would deploy the version that was backed out of.
  const { before, ...wayBack } = await startingPointOf(session, one);
  const definition = latest.deployment.revision?.definition;
  return {
    ...(await unchanged(session, request, one)),
    ...{ found, definition, before, deployedSettings: latest.deployment.settings },
    action: operation === 'continue' ? 'continue' : 'follow',
    explanation: isRollback ? 'it is a rollback.' : undefined,
    target: { revision: found.revision, definition, keepsRunning: true, editedContainers: [] },
    ofEarlierRelease: !inRelease,
    ...(isRollback ? {} : wayBack),
    mayRollBack: rollbackOn.length > 0 && inRelease && !isRollback,
  };
}

/** What the service had before the deployment that the run is about. */
async function startingPointOf(session: Session, { history, step }: Existing): Promise<StartingPoint> {
  const { service, steps, now } = history;
  const earlier = steps.slice(0, steps.indexOf(step)).map(({ deployment }) => deployment);
  return withWayBack(session, startingPoint({ ...historyOf(service, earlier, now), steps }, step.version));
}
