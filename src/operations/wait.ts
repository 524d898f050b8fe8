import type { Report } from '../model/report.js';
import type { RunRequest } from '../model/request.js';
import { dryRunReport, releaseReport } from '../release/outcome/release-report.js';
import { planWait } from '../release/plan/plan-wait.js';
import { afterFailure } from '../release/rollback/after-failure.js';
import { attachAll, followAll } from '../release/rollout/existing.js';
import type { AllowWrites, Session } from '../release/session/session.js';

export async function wait(session: Session, request: RunRequest, allowWrites: AllowWrites): Promise<Report> {
  const plan = await planWait(session, request);
  if (request.dryRun) return dryRunReport(session, plan);

  const followed = await followAll(session, attachAll(session, plan), request.rollbackOn);
  const rollouts = await afterFailure(session, followed, request.rollbackOn, allowWrites);
  return releaseReport(session, { plan, rollouts });
}
