import { isSuccess, type Report } from '../model/report.js';
import type { RunRequest } from '../model/request.js';
import { runOneOffTask } from '../release/one-off-task/run.js';
import { dryRunReport, releaseReport } from '../release/outcome/release-report.js';
import { liveRevisions } from '../release/outcome/schedule-report.js';
import { planDeploy, replan } from '../release/plan/plan.js';
import { afterFailure } from '../release/rollback/after-failure.js';
import { registerRevisions } from '../release/rollout/register.js';
import { rollOut } from '../release/rollout/start.js';
import { moveSchedules } from '../release/schedules/move.js';
import type { AllowWrites, Session } from '../release/session/session.js';

export async function deploy(
  reading: Session,
  request: RunRequest,
  allowWrites: AllowWrites,
): Promise<Report> {
  const plan = await planDeploy(reading, request);
  if (request.dryRun) return dryRunReport(reading, plan);

  const session = allowWrites();
  const revisions = await registerRevisions(session, plan);
  const task = await runOneOffTask(session, plan, revisions);
  if (task && !isSuccess(task.outcome)) return releaseReport(session, { plan, task });

  const current = await replan(session, request, plan);
  const started = await rollOut(session, request, current, revisions);
  const rollouts = await afterFailure(session, started, request.rollbackOn, allowWrites);
  const schedules = await moveSchedules(session, plan, liveRevisions(session, rollouts));
  return releaseReport(session, { plan, task, rollouts, schedules });
}
