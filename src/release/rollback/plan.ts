import { familyOf, isFamily, shortName } from '../../common/names.js';
import { age, quoted } from '../../common/words.js';
import { allOrRefuse, Refusal } from '../../model/errors.js';
import { isBackedOut, isUnfinished } from '../../model/history.js';
import type { Plan, RestorePlan } from '../../model/plan.js';
import { requestFor, type RunRequest, type Settings } from '../../model/request.js';
import { revisionOf } from '../../model/service.js';
import { completedDeployment } from '../controllers/controller.js';
import { diff } from '../definition/diff.js';
import { referenceFor } from '../plan/definition.js';
import {
  findExisting,
  planSuperseded,
  planToStay,
  releasesOf,
  toFollow,
  unchanged,
  withTargets,
  type Existing,
  type ExistingPlan,
} from '../plan/existing.js';
import { showPlan } from '../plan/plan.js';
import { preflight } from '../plan/preflight.js';
import { choosePreviousOf, warnOfSplit } from '../plan/previous.js';
import { planSchedules } from '../schedules/plan.js';
import type { Session } from '../session/session.js';
import {
  chooseForStep,
  choosePrevious,
  chooseRevision,
  furtherBack,
  type Choice,
} from '../versions/destination.js';
import { supersedingStep } from '../versions/going-back.js';
import { restorePoint, type HistoryStep } from '../versions/history.js';
import { findRevision } from '../versions/read.js';
import { DAY_MS, type PastRelease, type Releases } from '../versions/releases.js';
import { whatToUndo } from './meaning.js';
import { planWayBack } from './restore.js';
import { imageMayNotBeBack, whyImpossible } from './result.js';
import { warnOfKeptSettings } from './settings.js';

/** Decides for each service which version it returns to, if any, and how. */
export async function planRollback(session: Session, request: RunRequest): Promise<Plan<ExistingPlan>> {
  const existing = await session.timeline.during({ label: 'plan' }, () =>
    findExisting(session, request, 'all'),
  );
  const supersededBy = ({ history, step }: Existing) => supersedingStep(history, step);
  if (existing.some(supersededBy)) {
    return showPlan(
      session,
      request,
      withTargets(await planSuperseded(session, request, existing, supersededBy)),
    );
  }

  refuseSharedNumber(request, existing);
  const releases = releasesOf(existing);
  const byDefault = existing.some((one) => revisionAskedFor(request, one) === 'running');
  const undo = byDefault ? await whatToUndo(session, request, existing, releases) : undefined;
  const choices = await allOrRefuse(
    existing.map(async (one) => ({ ...one, choice: await choose(session, request, one, releases, undo) })),
  );
  // A service with no earlier version stays, unless it is all that there is to roll back.
  const concerned = choices.filter(({ name, choice }) => choice.action !== 'stay' || undo?.has(name));
  const goesNowhere = concerned.every(({ choice }) => choice.action === 'nowhere');
  const refused = choices.filter(
    ({ choice }) => choice.action === 'refuse' || (goesNowhere && choice.action === 'nowhere'),
  );
  if (refused.length > 0) {
    throw new Refusal(...refused.map(({ name, choice }) => cannotRollBack(name, choice.explanation)));
  }
  warnOfSplit(session, choices);

  const services = await allOrRefuse(
    choices.map((one) => planOne(session, request, one, one.choice, undo?.get(one.name))),
  );
  const checked = await preflight(session, request, { services, targets: [] });
  const schedules = await planSchedules(session, request, withTargets(services));
  return showPlan(session, request, { ...withTargets(services), ...checked, schedules });
}

/** Beside a release-id, the "revision" that the release itself deployed is left over from that step. */
function revisionAskedFor(request: RunRequest, { name, service, step }: Existing): string {
  const { revision, deploymentIds } = requestFor(request, name);
  const reference = shortName(referenceFor(revision, service));
  const isLeftOver = isFamily(reference)
    ? revision !== 'previous'
    : reference === shortName(step.deployment.revisionArn);
  return deploymentIds && isLeftOver && step.kind !== 'rollback' ? 'running' : revision;
}

function cannotRollBack(name: string, why: string): string {
  const advice = /"(revision|image|codedeploy)/.test(why)
    ? ''
    : ' To name the revision yourself, set "revision".';
  return `service: "${name}" cannot be rolled back: ${why}${advice}`;
}

/** Each family counts its own revisions, so one number is a different release in each. */
function refuseSharedNumber(request: RunRequest, existing: Existing[]): void {
  const sharing = existing.filter(
    (one) =>
      !requestFor(request, one.name).own.includes('revision') && revisionAskedFor(request, one) !== 'running',
  );
  const families = new Set(sharing.map(({ service }) => familyOf(revisionOf(service))));
  if (!/^\d+$/.test(request.revision) || families.size < 2 || request.skipChecks.includes('mixed-services')) {
    return;
  }
  throw new Refusal(
    `revision: ${request.revision} is a different release in each of the families ${quoted([...families])}. ` +
      'Name one service, use "revision: previous", or give each its own "revision" in "per-service".',
  );
}

async function choose(
  session: Session,
  request: RunRequest,
  one: Existing,
  releases: Releases,
  undo: PastRelease | undefined,
): Promise<Choice> {
  const { name, service, history } = one;
  const revision = revisionAskedFor(request, one);
  if (revision === 'previous') return choosePreviousOf(request, releases, name, history);
  if (revision === 'running') {
    return undo?.size
      ? chooseForStep(history, undo.get(name))
      : choosePrevious({ ...history, previous: undefined });
  }
  const reference = referenceFor(revision, service);
  const { value, error } = await findRevision(session, reference);
  if (value) return chooseRevision(history, value);
  throw new Refusal(
    `revision: ${error?.message ?? `ECS has no task definition ${shortName(reference)} in ${session.region}. "operation: status" lists the versions.`}`,
  );
}

async function planOne(
  session: Session,
  request: RunRequest,
  one: Existing,
  choice: Choice,
  undone: HistoryStep | undefined,
): Promise<ExistingPlan> {
  const { name, service, controller, history } = one;
  if (choice.action !== 'rollback' && choice.action !== 'follow') {
    if (choice.action === 'nowhere') {
      session.note('warning', `${name} is not rolled back: ${choice.explanation}`);
    }
    return planToStay(session, request, one, choice.explanation);
  }
  // What is joined or undone is always the newest deployment, which may be an earlier rollback of the named one.
  const newest = history.steps.at(-1) ?? one.step;
  const { deployment } = newest;
  const common = {
    ...(await unchanged(session, request, one)),
    found:
      choice.action === 'follow' && !isUnfinished(deployment)
        ? completedDeployment(service)
        : await toFollow(session, one, history, newest),
    definition: deployment.revision?.definition,
    furtherBack: furtherBack(history, choice.action === 'rollback' ? choice.to : history.current),
  };
  if (choice.action !== 'rollback') {
    const left = isUnfinished(deployment) && newest.kind === 'rollback' ? newest.from : undefined;
    return { ...common, before: left ?? common.before, action: 'follow', explanation: choice.explanation };
  }

  const to = {
    ...restorePoint(history, choice.to),
    revision: (await session.revision(choice.to.revisionArn)).value,
  };
  const leaving = {
    ...(isBackedOut(deployment) ? (history.current ?? deployment) : deployment),
    stoppable: isUnfinished(deployment),
    changedSettings: deployment.status === 'failed',
  };
  const restore = await planWayBack(session, service, to, leaving);
  if (restore.how === 'impossible') {
    const further = restore.unknownDigests
      ? 'Deploy the old digest with "image".'
      : (common.furtherBack ?? 'Deploy an image that exists with "image".');
    throw new Refusal(
      cannotRollBack(name, `${whyImpossible(session, to, restore).replace(/^The /, 'the ')} ${further}`),
    );
  }
  if (restore.how === 'nothing') return planToStay(session, request, one, 'it runs that version already.');

  const copy = restore.how === 'redeploy' ? restore.copy : undefined;
  const definition = copy ?? to.revision?.definition;
  const changesRevision = copy !== undefined || to.revisionArn !== revisionOf(service);
  const plan = {
    ...common,
    ...{
      action: 'rollback' as const,
      restoreTo: to,
      restore,
      stopsSettings: undone?.kind === 'settings' && restore.how === 'native',
      changed: true,
      startsDeployment: restore.how === 'redeploy',
    },
    explanation: [
      choice.explanation,
      undone && ageOf(session, name, undone),
      restore.how === 'native' && `${controller.title}'s own rollback does it.`,
    ]
      .filter(Boolean)
      .join(' '),
    target: {
      revision: copy ? undefined : to.revisionArn,
      definition,
      keepsRunning: false,
      editedContainers: [],
    },
    definitionChanges: changesRevision
      ? common.running && definition && diff(common.running, definition)
      : [],
  };
  warnOfLimits(session, plan, deployment.settings);
  return plan;
}

function ageOf(session: Session, name: string, { deployment }: HistoryStep): string {
  const ageMs = session.clock.now() - deployment.startedAt;
  if (ageMs > DAY_MS && !isBackedOut(deployment)) {
    session.note('warning', `The release that this rollback undoes on ${name} is ${age(ageMs)} old.`);
  }
  return `What it undoes was deployed ${age(ageMs)} ago.`;
}

function warnOfLimits(session: Session, plan: RestorePlan, settings: Settings | undefined): void {
  const { name, restore, restoreTo, pauses } = plan;
  if (restore.unknownDigests) {
    session.note('warning', `${name}: ${imageMayNotBeBack(session, restoreTo, restore.unknownDigests)}`);
  }
  if (restore.how !== 'redeploy') return;
  warnOfKeptSettings(session, plan, settings);
  if (pauses) {
    session.note(
      'warning',
      `The rollback of ${name} is a new deployment, and stops at the service's own pause until "operation: continue" is run.`,
    );
  }
}
