import { groupBy } from '../../common/fields.js';
import { familyOf, shortName } from '../../common/names.js';
import { quoted } from '../../common/words.js';
import { Refusal } from '../../model/errors.js';
import type { Plan } from '../../model/plan.js';
import type { RunRequest } from '../../model/request.js';
import { scheduleName, type ScheduledTask, type SchedulePlan } from '../../model/schedules.js';
import { revisionOf } from '../../model/service.js';
import { clusterArnOf } from '../session/cluster-arn.js';
import type { Session } from '../session/session.js';
import { strayOverrides, willMove } from './checks.js';
import { chooseDestinations, pullsRejectedImage } from './choose.js';
import { findSchedules, isNamedBy } from './find.js';
import { safeUpdate, SPENT } from './timing.js';

const MOST_NAMES = 5;

type Parts = Pick<Plan, 'services' | 'targets'>;

/** Reads nothing unless "schedules" is set. */
export async function planSchedules(
  session: Session,
  { schedules: patterns, operation }: RunRequest,
  parts: Parts,
): Promise<SchedulePlan[]> {
  if (patterns.length === 0 || parts.targets.length === 0) return [];
  const clusterArn = await clusterArnOf(session, parts);
  if (!clusterArn) {
    throw new Refusal(
      'schedules: the account is not known, since no service is named and the family has no revision that can be read. Give "cluster" as an ARN.',
    );
  }
  const found = await findSchedules(session, patterns, clusterArn);
  const plans = chooseDestinations(found, { ...parts, operation }).map((plan) =>
    willMove(plan) ? { ...plan, leftBecause: obstacleTo(session, plan, parts) } : plan,
  );
  for (const { task } of plans.filter(willMove)) warnOfMissingStartDate(session, task);
  const planned = new Set(plans.map(({ task }) => task));
  for (const pattern of patterns) {
    const matches = found.filter((task) => isNamedBy(pattern, task));
    const others = matches.filter((task) => !planned.has(task));
    if (others.length > 0) noteOtherFamilies(session, others, others.length === matches.length, parts);
  }
  for (const { name } of parts.services.filter(pullsRejectedImage)) {
    const task = plans.find(({ follows }) => follows.service === name)?.task;
    if (!task) continue;
    session.note(
      'warning',
      `${name} returns to its old image, but "${scheduleName(task)}" pulls the tag, which still points to the new one. Push the old image to it again.`,
    );
  }
  return plans;
}

/** Why a scheduled task that should move cannot. Unless it will never run again, that is a warning. */
function obstacleTo(session: Session, plan: SchedulePlan, { services }: Parts): string | undefined {
  const { task, follows } = plan;
  const { inactive, revision } = follows.target;
  const isRollback = session.operation === 'rollback';
  const restored = isRollback ? services.find(({ name }) => name === follows.service)?.restoreTo : undefined;
  const update = task.kind === 'schedule' ? safeUpdate(task.timing, session.clock.now()) : undefined;

  let why: string | undefined;
  if (update?.action === 'leave') why = update.why;
  else if (inactive ?? (revision && restored?.revision?.active === false)) {
    why = `${shortName(revision)} is deregistered, so no task can be started from it.`;
  } else if (session.operation !== 'deploy') {
    // A deploy is refused for this. A rollback, or a release that waits for approval, must not be held up.
    why = strayOverrides(plan);
  }
  if (why && why !== SPENT) {
    session.note(
      'warning',
      `schedules: "${scheduleName(task)}" stays on ${shortName(task.revision)}: ${why}`,
    );
  }
  return why;
}

function warnOfMissingStartDate(session: Session, task: ScheduledTask): void {
  if (task.kind === 'rule') return;
  const { ScheduleExpression: expression = '', StartDate, State } = task.timing;
  if (!/^\s*rate/i.test(expression) || StartDate || State === 'DISABLED') return;
  session.note(
    'warning',
    `schedules: "${scheduleName(task)}" runs at ${expression} with no StartDate, so an update could start it at once. ` +
      'It gets one: its next run, counted from when it was last changed. To choose the time yourself, give it a StartDate.',
  );
}

/** A pattern may well match the jobs of other applications. It is a warning where that can hardly be meant. */
function noteOtherFamilies(
  session: Session,
  tasks: ScheduledTask[],
  alone: boolean,
  { services }: Parts,
): void {
  const leaving = services.map(({ service }) => familyOf(revisionOf(service)));
  for (const [family, ofFamily] of groupBy(tasks, ({ revision }) => familyOf(revision))) {
    const names = [...new Set(ofFamily.map(scheduleName))];
    const rest = names.length > MOST_NAMES ? ` (and ${names.length - MOST_NAMES} more)` : '';
    const [is, runs] = names.length > 1 ? ['are', 'they run'] : ['is', 'it runs'];
    session.note(
      alone || leaving.includes(family) ? 'warning' : 'info',
      `schedules: ${quoted(names.slice(0, MOST_NAMES))}${rest} ${is} left alone, since ${runs} the family "${family}", which is not in this release.`,
    );
  }
}
