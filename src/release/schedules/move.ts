import type { GetScheduleOutput } from '@aws-sdk/client-scheduler';
import { attempt, unlessCancelled } from '../../model/errors.js';
import { familyOf, shortName } from '../../common/names.js';
import type { Plan } from '../../model/plan.js';
import {
  describeSchedule,
  scheduleReport,
  type ScheduledTask,
  type SchedulePlan,
  type ScheduleReport,
} from '../../model/schedules.js';
import { revisionFor } from '../definition/revisions.js';
import type { WriteSession } from '../session/session.js';
import { slotsByKind } from './find.js';
import { asUpdate, revisionRunBy, withRevision } from './schedule-target.js';
import { safeUpdate, SPENT } from './timing.js';

const CONFLICT = /ConcurrentModification|Conflict/;
const MOST_TRIES = 5;
const PAUSE_MS = 1000;

/** By service: the revision that is live, and those that it took over from. */
export type LiveRevisions = Map<string, { revision?: string; replaced: (string | undefined)[] }>;

/** CloudFormation ends a name that it makes up with 12 or 13 random characters, and CDK has fixed words for these roles. */
const GENERATED_NAME = /-(?=\w*[A-Z]\w*[A-Z])[A-Za-z0-9]{12,13}$|EventsRole|SchedulerRoleForTarget/;

/** Not written, because this was no safe moment. */
interface Later {
  waitMs: number;
}

/** Moves nothing until the whole release is live: `live` has the revision of each service only then. */
export async function moveSchedules(
  session: WriteSession,
  { schedules }: Plan,
  live: LiveRevisions | undefined,
): Promise<ScheduleReport[] | undefined> {
  if (!live || schedules.length === 0) return undefined;
  const inTurn = slotsByKind();
  const reports = await session.timeline.during({ label: 'scheduled tasks' }, () =>
    Promise.all(schedules.map((plan) => inTurn[plan.task.kind](() => moveOne(session, plan, live)))),
  );
  const isGenerated = ({ name, roleArn = '' }: ScheduledTask) =>
    GENERATED_NAME.test(name) || GENERATED_NAME.test(roleArn);
  if (schedules.some(({ task }, index) => reports[index]?.state === 'moved' && isGenerated(task))) {
    session.note(
      'info',
      "A scheduled task's own role needs ecs:RunTask on the new revision. If it allows one revision only, as CDK writes it, later runs are denied.",
    );
  }
  return reports;
}

async function moveOne(
  session: WriteSession,
  { task, follows, leftBecause }: SchedulePlan,
  live: LiveRevisions,
): Promise<ScheduleReport> {
  if (leftBecause) return scheduleReport(task, 'left', leftBecause);
  const ofService = live.get(follows.service ?? '');
  const to = shortName(
    ofService ? ofService.revision : revisionFor(follows.target, session.journal.registered),
  );
  if (!to) return leftAlone(session, task, `someone else has since deployed ${follows.service ?? ''}.`);
  if (familyOf(to) !== familyOf(task.revision)) {
    return leftAlone(session, task, `${follows.service ?? ''} now runs ${to}, which is in another family.`);
  }
  // A release that overlapped this one may have moved it since the plan, to the revision that is now replaced.
  const from = [task.revision, ...(ofService?.replaced ?? [])].map(shortName).filter(Boolean);
  if (from.every((revision) => revision === to)) return scheduleReport(task, 'current');

  const moving = async () => {
    for (let tries = 1; ; tries++) {
      const { value, error } = await attempt(rewrite(session, task, from, to));
      if (value && 'state' in value) return value;
      if ((error && !CONFLICT.test(error.code)) || tries === MOST_TRIES) {
        return scheduleReport(
          task,
          'failed',
          error?.message ?? 'AWS took no update between two of its runs.',
        );
      }
      await session.clock.sleep(value?.waitMs ?? tries * PAUSE_MS, session.signal);
    }
  };
  return (await unlessCancelled(moving())) ?? scheduleReport(task, 'failed', 'The run was cancelled first.');
}

/** Neither service has a conditional write, so the target is read again just before it is sent back. */
async function rewrite(
  session: WriteSession,
  task: ScheduledTask,
  from: string[],
  to: string,
): Promise<ScheduleReport | Later> {
  const { revision: now, write } = await readAgain(session, task);
  const asRead = { ...task, revision: now ?? task.revision };
  if (shortName(now) === to) return scheduleReport(asRead, 'current');
  if (!now || !from.includes(shortName(now))) {
    return leftAlone(
      session,
      asRead,
      'someone has deleted it, or changed its revision, since the plan was made.',
    );
  }
  const revision = now.replace(/[^/]*$/, to);
  const unwritten = await write(revision);
  if (!unwritten) {
    return { ...scheduleReport({ ...task, revision }, 'moved'), previousTaskDefinitionArn: now };
  }
  return 'why' in unwritten ? leftAlone(session, asRead, unwritten.why) : unwritten;
}

function leftAlone(session: WriteSession, task: ScheduledTask, why: string): ScheduleReport {
  const report = scheduleReport(task, 'left', why);
  if (why !== SPENT) session.note('warning', `The ${describeSchedule(report)} was not moved: ${why}`);
  return report;
}

type Unwritten = Later | { why: string };

async function readAgain(
  session: WriteSession,
  task: ScheduledTask,
): Promise<{ revision?: string; write: (revision: string) => Promise<Unwritten | undefined> }> {
  if (task.kind === 'rule') {
    const target = (await session.read.ruleTargets(task.name)).find(({ Id }) => Id === task.targetId);
    return {
      revision: revisionRunBy(target, task.clusterArn),
      async write(revision) {
        if (target) await session.write.putRuleTarget(task.name, withRevision(target, revision));
        return undefined;
      },
    };
  }
  const { Target, ...schedule } = (await session.read.schedule(task.group, task.name)) ?? {};
  return {
    revision: revisionRunBy(Target, task.clusterArn),
    write: async (revision) =>
      Target && updateSafely(session, { ...schedule, Target: withRevision(Target, revision) }),
  };
}

async function updateSafely(
  { write, clock }: WriteSession,
  schedule: GetScheduleOutput,
): Promise<Unwritten | undefined> {
  const update = safeUpdate(schedule, clock.now());
  if (update.action === 'leave') return { why: update.why };
  if (update.action === 'wait') return { waitMs: update.milliseconds };
  const inTime = () => clock.now() < update.before;
  const { error } = await attempt(
    write.updateSchedule(asUpdate({ ...schedule, ...update.dates }), () => Promise.resolve(inTime())),
  );
  if (error?.transient && !inTime()) return { waitMs: 0 };
  if (error) throw error;
  return undefined;
}
