import type { Service } from '@aws-sdk/client-ecs';
import { Refusal } from '../../model/errors.js';
import { familyOf, isFamily, shortName } from '../../model/names.js';
import type { Plan } from '../../model/plan.js';
import { scheduleReport, type ScheduleReport } from '../../model/schedules.js';
import { revisionOf } from '../../model/service.js';
import type { Finished } from '../rollback/decisions.js';
import { FOLLOWS_LATEST } from '../schedules/choose.js';
import { findSchedules } from '../schedules/find.js';
import type { Session } from '../session/session.js';
import { reportRollout } from './service-report.js';

/** The revision of each service, if every one of them is live. */
export function liveRevisions(
  session: Session,
  rollouts: Finished[],
): Map<string, string | undefined> | undefined {
  const reports = rollouts.map((rollout) => reportRollout(session, rollout));
  return reports.every(({ outcome }) => outcome === 'succeeded' || outcome === 'unchanged')
    ? new Map(reports.map(({ service, taskDefinitionArn }) => [service, taskDefinitionArn]))
    : undefined;
}

/** For a run that did not get as far as moving them. */
export function unmovedSchedules(plan: Plan | undefined): ScheduleReport[] {
  return (plan?.schedules ?? []).map(({ task, follows, leftBecause }) => {
    const current = shortName(task.revision) === shortName(follows.target.revision);
    return scheduleReport(task, leftBecause ? 'left' : current ? 'current' : 'behind', leftBecause);
  });
}

/** For "operation: status", where a problem with them must not hide the services. */
export async function readScheduleStatus(
  session: Session,
  patterns: string[],
  services: Service[],
): Promise<ScheduleReport[]> {
  const clusterArn = services[0]?.clusterArn;
  if (patterns.length === 0 || !clusterArn) return [];
  const running = services.map((service) => shortName(revisionOf(service)));
  const tasks = await findSchedules(session, patterns, clusterArn).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    for (const problem of error.problems) session.note('warning', problem);
    return [];
  });
  return tasks
    .filter(({ revision }) => running.some((other) => familyOf(other) === familyOf(revision)))
    .map((task) =>
      isFamily(task.revision)
        ? scheduleReport(task, 'left', FOLLOWS_LATEST)
        : scheduleReport(task, running.includes(shortName(task.revision)) ? 'current' : 'behind'),
    );
}
