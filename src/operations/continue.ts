import type { Report } from '../model/report.js';
import type { RunRequest } from '../model/request.js';
import { dryRunReport, releaseReport } from '../release/outcome/release-report.js';
import { liveRevisions } from '../release/outcome/schedule-report.js';
import { planWait } from '../release/plan/plan-wait.js';
import { afterFailure } from '../release/rollback/after-failure.js';
import { answerPause, attachAll, followAll } from '../release/rollout/existing.js';
import { moveSchedules } from '../release/schedules/move.js';
import type { AllowWrites, Session } from '../release/session/session.js';

export async function continueDeployment(
  reading: Session,
  request: RunRequest,
  allowWrites: AllowWrites,
): Promise<Report> {
  const plan = await planWait(reading, request);
  if (request.dryRun) return dryRunReport(reading, plan);

  const session = allowWrites();
  const continued = await Promise.all(attachAll(session, plan).map((launch) => answerPause(session, launch)));
  const followed = await followAll(session, continued, request.rollbackOn);
  const rollouts = await afterFailure(session, followed, request.rollbackOn, allowWrites);
  const schedules = await moveSchedules(session, plan, liveRevisions(session, rollouts));
  return releaseReport(session, { plan, rollouts, schedules });
}
