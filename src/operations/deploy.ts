import { AwsError, Cancelled, Refusal } from '../model/errors.js';
import type { Ports } from '../model/ports.js';
import { isGreen, type Report } from '../model/report.js';
import type { DeployRequest } from '../model/request.js';
import { conclude, type Interruption } from '../release/outcome/release-report.js';
import { runOneOffTask } from '../release/one-off-task/run.js';
import { enforceChecks, makePlan } from '../release/plan/plan.js';
import { registerRevisions } from '../release/rollout/register.js';
import { newRelease, type Release } from '../release/rollout/release.js';
import { settle } from '../release/rollback/after-failure.js';
import { awaitVerdicts } from '../release/rollout/await-verdicts.js';
import { startRollouts } from '../release/rollout/start.js';
import { allowWrites, beginRun } from '../release/session/session.js';

/** One release, from the first read to the report. A failed release is a report too; only a bug throws. */
export async function deploy(request: DeployRequest, ports: Ports): Promise<Report> {
  const reading = beginRun(request, ports);
  let release: Release | undefined;
  try {
    const plan = await reading.timeline.during('plan', () => makePlan(reading));
    release = newRelease(plan);
    reading.emit({ type: 'plan', plan });
    enforceChecks(reading, plan);
    if (request.dryRun) return conclude(reading, release);

    const run = allowWrites(reading, ports);
    await registerRevisions(run, release);
    await runOneOffTask(run, release);
    if (release.task && !isGreen(release.task.outcome)) return conclude(run, release);

    await startRollouts(run, release);
    await awaitVerdicts(run, release);
    await settle(run, release);
    return conclude(run, release);
  } catch (error) {
    return conclude(reading, release, interruptionOf(error));
  }
}

function interruptionOf(error: unknown): Interruption {
  if (error instanceof Cancelled) {
    return { cancelled: true, problems: ['The run was cancelled before any service was touched.'] };
  }
  if (error instanceof Refusal) return { cancelled: false, problems: error.problems };
  if (error instanceof AwsError) return { cancelled: false, problems: [error.message] };
  throw error;
}
