import { age } from '../../common/words.js';
import { allOrRefuse, Refusal } from '../../model/errors.js';
import { isBackedOut, isUnfinished, type RestorePoint, type PastDeployment } from '../../model/history.js';
import type { Plan, Restore, RestorePlan } from '../../model/plan.js';
import type { RunRequest, Settings } from '../../model/request.js';
import { revisionOf } from '../../model/service.js';
import { completedDeployment } from '../controllers/controller.js';
import { diff } from '../definition/diff.js';
import {
  findExisting,
  planSuperseded,
  planToStay,
  toFollow,
  unchanged,
  withTargets,
  type Existing,
  type ExistingPlan,
} from '../plan/existing.js';
import { showPlan } from '../plan/plan.js';
import { preflight } from '../plan/preflight.js';
import { warnOfSplit } from '../plan/previous.js';
import { planSchedules } from '../schedules/plan.js';
import type { Session } from '../session/session.js';
import { applicationImages } from '../versions/compare.js';
import { describeAged, furtherBack, type Choice } from '../versions/destination.js';
import { supersedingStep } from '../versions/going-back.js';
import { restorePoint, type History, type HistoryStep } from '../versions/history.js';
import { withDefinition } from '../versions/read.js';
import { DAY_MS, nameOf, startOf } from '../versions/releases.js';
import { chooseAll, readingFor } from './wishes.js';
import { planWayBack } from './restore.js';
import { imageMayNotBeBack, notRestorable, whyImpossible } from './result.js';
import { warnOfKeptSettings } from './settings.js';

/** Decides for each service which version it returns to, if any, and how. */
export async function planRollback(session: Session, request: RunRequest): Promise<Plan<ExistingPlan>> {
  const existing = await session.timeline.during({ label: 'plan' }, () =>
    findExisting(session, request, (service) => readingFor(session, request, service)),
  );
  const supersededBy = ({ history, step }: Existing) => supersedingStep(history, step);
  const superseded = await planSuperseded(session, request, existing, supersededBy);
  if (superseded) return superseded;

  const { choices, undo } = await chooseAll(session, request, existing);
  // A service with no earlier version stays, unless it is all that there is to roll back.
  const concerned = choices.filter(({ name, choice }) => choice.action !== 'stay' || undo.has(name));
  const goesNowhere = concerned.every(({ choice }) => choice.action === 'nowhere');
  const refused = choices.filter(
    ({ choice }) => choice.action === 'refuse' || (goesNowhere && choice.action === 'nowhere'),
  );
  if (refused.length > 0) {
    throw new Refusal(...refused.map(({ name, choice }) => cannotRollBack(name, choice.explanation ?? '')));
  }
  warnOfSplit(session, choices);

  const services = await allOrRefuse(
    choices.map((one) => planOne(session, request, one, one.choice, undo.get(one.name))),
  );
  const checked = await preflight(session, request, { services, targets: [] });
  const schedules = await planSchedules(session, request, withTargets(services));
  return showPlan(session, request, { ...withTargets(services), ...checked, schedules });
}

function cannotRollBack(name: string, why: string): string {
  const advice = /"(revision|image|codedeploy|per-service)/.test(why)
    ? ''
    : ' To name the revision yourself, set "revision".';
  return `service: "${name}" cannot be rolled back: ${why}${advice}`;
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

  const { to, restore } = await wayTo(session, history, choice, deployment);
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
    undoes:
      history.current && history.current !== choice.to
        ? describeAged(history, history.current, choice.to)
        : undefined,
    explanation: [
      choice.explanation,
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
  if (undone) warnIfOld(session, undone);
  return plan;
}

/** How a service gets from its newest deployment to the chosen version. */
async function wayTo(
  session: Session,
  history: History,
  choice: Extract<Choice, { action: 'rollback' }>,
  newest: PastDeployment,
): Promise<{ to: RestorePoint; restore: Restore }> {
  const { service, current = newest, lastCompleted } = history;
  const point = restorePoint(history, await withDefinition(session, choice.to));
  // The platform's own rollback pins nothing, and at a count of 0 there is no task that has the old build.
  const needsPin =
    !service.desiredCount &&
    applicationImages(point, service).some(({ canMove, digest }) => canMove && digest);
  const to = { ...point, caveat: choice.caveat, native: choice.to === lastCompleted && !needsPin };
  const leaving = {
    ...(isBackedOut(newest) ? current : newest),
    stoppable: isUnfinished(newest),
    changedSettings: newest.status === 'failed',
  };
  return { to, restore: await planWayBack(session, service, to, leaving) };
}

function warnIfOld(session: Session, step: HistoryStep): void {
  const ageMs = session.clock.now() - startOf(step);
  if (ageMs > DAY_MS && !isBackedOut(step.deployment)) {
    session.note('warning', `The release that this rollback undoes on ${nameOf(step)} is ${age(ageMs)} old.`);
  }
}

function warnOfLimits(session: Session, plan: RestorePlan, settings: Settings | undefined): void {
  const { name, restore, restoreTo, pauses } = plan;
  if (restore.unknownDigests) {
    session.note('warning', `${name}: ${imageMayNotBeBack(session, restoreTo, restore.unknownDigests)}`);
  }
  if (restore.how !== 'redeploy') return;
  if (restore.expired) session.note('warning', `${name}: ${notRestorable(restore.expired)}`);
  if (restoreTo.caveat) session.note('warning', restoreTo.caveat);
  warnOfKeptSettings(session, plan, settings);
  if (pauses) {
    session.note(
      'warning',
      `The rollback of ${name} is a new deployment, and stops at the service's own pause until "operation: continue" is run.`,
    );
  }
}
