import type { Report } from '../model/report.js';
import type { RunRequest } from '../model/request.js';
import { runOneOffTask } from '../release/one-off-task/run.js';
import { dryRunReport, releaseReport } from '../release/outcome/release-report.js';
import { planTaskAlone } from '../release/plan/plan.js';
import { registerRevisions } from '../release/rollout/register.js';
import type { AllowWrites, Session } from '../release/session/session.js';

export async function runTask(
  reading: Session,
  request: RunRequest,
  allowWrites: AllowWrites,
): Promise<Report> {
  const plan = await planTaskAlone(reading, request);
  if (request.dryRun) return dryRunReport(reading, plan);

  const session = allowWrites();
  const revisions = await registerRevisions(session, plan);
  const task = await runOneOffTask(session, plan, revisions);
  return releaseReport(session, { plan, task });
}
