import type { Service, Task } from '@aws-sdk/client-ecs';
import { shortName } from '../../common/names.js';
import { allOrRefuse, Cancelled, Refusal } from '../../model/errors.js';
import { isBackedOut } from '../../model/history.js';
import type { FollowPlan, Plan, RestorePlan, StayPlan } from '../../model/plan.js';
import { requestFor, type Definition, type RunRequest } from '../../model/request.js';
import { primaryOf, revisionOf, taskGroupsOf } from '../../model/service.js';
import type {
  ControlledService,
  Deployments,
  Depth,
  FoundDeployment,
  PlannedService,
} from '../controllers/controller.js';
import { controllerFor } from '../controllers/select.js';
import { poll } from '../session/poll.js';
import type { Session } from '../session/session.js';
import { sharingMovedTags, type History, type HistoryStep } from '../versions/history.js';
import { readHistory, type Reading } from '../versions/read.js';
import { findServices } from './find-services.js';
import { showPlan, type PlanParts } from './plan.js';

/** A record appears about 1.6 s after an update. The service itself can lag for longer, and AWS gives no bound. */
const RECORD_LAG_MS = 2500;
const CONFIRM_WITHOUT_RECORDS_MS = 10_000;
const LONGEST_LAG_MS = 30_000;

/** A service with the deployment that an operation is about: the one in "release-id", or else its newest. */
export interface Existing extends ControlledService {
  name: string;
  history: History & { tasks?: Task[] };
  step: HistoryStep;
}

/** The plan for a service whose deployment the run does not start. */
export type ExistingPlan = PlannedService<
  StayPlan | ((FollowPlan | RestorePlan) & { found: FoundDeployment; definition?: Definition })
>;

export async function findExisting(
  session: Session,
  request: RunRequest,
  readingFor: (service: Service) => Reading | Promise<Reading>,
): Promise<Existing[]> {
  const services = await findServices(session, request);
  const found = await allOrRefuse(
    services.map(async (first) => {
      const name = first.serviceName ?? '';
      const id = request.deploymentIds?.get(name);
      const controller = controllerFor(session.cluster, first, request);
      const reading = await readingFor(first);
      const { service, recorded } = await upToDate(
        session,
        { service: first, controller },
        reading.depth,
        id,
      );
      const finds = (history: History) =>
        (!id || history.steps.some(({ deployment }) => deployment.id === id)) &&
        reading.finds?.(history) !== false;
      const history = await readHistory(session, { service, controller }, { ...reading, recorded, finds });
      return { name, service, controller, history };
    }),
  );
  return allOrRefuse(
    sharingMovedTags(found).map((one) => withStep(one, request.deploymentIds?.get(one.name))),
  );
}

function withStep(found: Omit<Existing, 'step'>, id: string | undefined): Promise<Existing> {
  const {
    name,
    history: { steps, incomplete },
  } = found;
  const step = id ? steps.find(({ deployment }) => deployment.id === id) : steps.at(-1);
  const problem = id
    ? `release-id: "${name}" has no deployment ${id} that can be found. ${incomplete ?? 'Check the account, or use "service" instead.'}`
    : `service: "${name}" has no deployment that can be found. ${incomplete ?? ''}`;
  return step ? Promise.resolve({ ...found, step }) : Promise.reject(new Refusal(problem));
}

/** A step that runs just after an update can read the state before it, and would then act on the wrong deployment. */
async function upToDate(
  session: Session,
  { service: first, controller: { observer } }: ControlledService,
  depth: Depth,
  id: string | undefined,
): Promise<{ service: Service; recorded?: Deployments }> {
  let service = first;
  let recorded: Deployments | undefined;
  const newestOf = (seen: Service) =>
    Math.max(...taskGroupsOf(seen).map(({ createdAt, updatedAt }) => Number(updatedAt ?? createdAt)));
  const result = await poll(
    session,
    { intervalMs: RECORD_LAG_MS, timeoutMs: LONGEST_LAG_MS },
    async ({ read, patient }, waitedMs) => {
      const fresh = await read.service(first.serviceName ?? '');
      if (fresh && newestOf(fresh) >= newestOf(service)) service = fresh;
      recorded = await observer.deployments(patient, service, depth);
      const { deployments, incomplete } = recorded;
      const newest = deployments.at(-1);
      if (!newest || (id && !deployments.some((past) => past.id === id))) {
        return waitedMs >= CONFIRM_WITHOUT_RECORDS_MS * 1.5 ? { done: true } : undefined;
      }
      const lagging =
        primaryOf(service) &&
        !isBackedOut(newest) &&
        !service.deployments?.some((entry) => entry.id === newest.id);
      const isConfirmed = waitedMs >= (incomplete ? CONFIRM_WITHOUT_RECORDS_MS : RECORD_LAG_MS);
      return !lagging && isConfirmed ? { done: true } : undefined;
    },
  );
  if (result.state === 'cancelled') throw new Cancelled();
  return { service, recorded };
}

export async function toFollow(
  session: Session,
  { service, controller }: ControlledService,
  { steps }: History,
  { deployment }: HistoryStep,
): Promise<FoundDeployment> {
  const { id, startedAt, revisionArn } = deployment;
  const current = await controller.observer.current(session, service);
  if (current?.ref.id === id && current.ref.kind === 'restored') return current;
  const earlierIds = steps.flatMap(({ deployment: other }) =>
    other.startedAt < startedAt || isBackedOut(other) ? other.id : [],
  );
  return {
    ref: { kind: 'deploying', id, since: new Date(startedAt), earlierIds },
    service,
    revision: revisionArn,
  };
}

/** What is common to the plans of all operations but a deploy. It changes nothing. */
export async function unchanged(
  session: Session,
  request: RunRequest,
  { name, service, controller, history }: Existing,
) {
  const before = history.current;
  const running = (await session.revision(revisionOf(service) ?? '')).value?.definition;
  return {
    ...(await controller.planner.plan(session, service, {})),
    ...{
      name,
      service,
      controller,
      before,
      running,
      settings: {},
      settingChanges: [],
      definitionChanges: [],
    },
    ...{ changed: false, startsDeployment: false, mayRollBack: false },
    wait: requestFor(request, name).wait,
    target: { revision: revisionOf(service), definition: running, keepsRunning: true, editedContainers: [] },
  };
}

export async function planToStay(
  session: Session,
  request: RunRequest,
  one: Existing,
  explanation: string,
): Promise<ExistingPlan> {
  return { ...(await unchanged(session, request, one)), action: 'stay', explanation };
}

/** Once someone else has deployed another version to any service of a release, none is touched. Undefined if nobody has. */
export async function planSuperseded(
  session: Session,
  request: RunRequest,
  existing: Existing[],
  by: (one: Existing) => HistoryStep | undefined,
): Promise<Plan<ExistingPlan> | undefined> {
  if (!existing.some(by)) return undefined;
  const services = existing.map(async (one) => {
    const later = by(one)?.deployment;
    const supersededBy =
      later && `deployment ${later.id} of ${shortName(later.revisionArn) || 'another revision'}`;
    const explanation = supersededBy
      ? `someone has since started ${supersededBy}.`
      : 'another service of the release has been deployed since.';
    return { ...(await planToStay(session, request, one, explanation)), supersededBy };
  });
  return showPlan(session, request, withTargets(await allOrRefuse(services)));
}

export function withTargets(services: ExistingPlan[]): Pick<PlanParts<ExistingPlan>, 'services' | 'targets'> {
  return { services, targets: services.map(({ target }) => target) };
}
