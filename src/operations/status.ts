import type { Report } from '../model/report.js';
import type { RunRequest } from '../model/request.js';
import { releaseReport } from '../release/outcome/release-report.js';
import { readScheduleStatus } from '../release/outcome/schedule-report.js';
import { readStatus } from '../release/outcome/status-report.js';
import { findServices } from '../release/plan/find-services.js';
import type { Session } from '../release/session/session.js';

export async function status(session: Session, request: RunRequest): Promise<Report> {
  const found = await findServices(session, request);
  const services = await readStatus(session.hurried, request, found);
  const schedules = await readScheduleStatus(session.hurried, request.schedules, found);
  const report = releaseReport(session, { schedules }, { outcome: 'reported', problems: [] });
  return { ...report, services, taskDefinitionArn: services[0]?.taskDefinitionArn };
}
