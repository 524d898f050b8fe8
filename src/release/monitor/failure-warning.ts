import { shortName } from '../../common/names.js';
import { count, sentence } from '../../common/words.js';
import { unlessCancelled } from '../../model/errors.js';
import { reasonWithExitCode } from '../../model/report.js';
import { containerAtFault } from '../diagnosis/containers.js';
import { evidenceOf } from '../diagnosis/evidence.js';
import type { Session } from '../session/session.js';
import type { Monitor } from './monitor.js';

export function failedTasksOf({ stopped, mostFailedByEcs }: Monitor): number {
  return stopped.error && stopped.count === 0 ? mostFailedByEcs : stopped.count + stopped.lateFailures;
}

/** For a deployment that ends well although some of its tasks did not. */
export async function warnOfFailures(session: Session, name: string, tracker: Monitor): Promise<void> {
  const { service, stopped, definition } = tracker;
  // With no task wanted ECS completes a deployment at once, whatever became of its tasks.
  const scaledToZero = service.desiredCount === 0;
  if (scaledToZero) await unlessCancelled(tracker.scan(session.hurried));
  const failed = failedTasksOf(tracker);
  if (failed === 0) return;
  const task = stopped.ofKind('failed', 'failed-late').at(-1)?.task;
  const reason =
    task && reasonWithExitCode(evidenceOf(task, containerAtFault(task, definition, service), definition));
  const parts = [
    `${name}: ${count(failed, 'task')} of ${shortName(tracker.revision)} failed during the rollout.`,
    scaledToZero && 'The desired count is now 0, so its completion does not show that the revision can run.',
    reason && sentence(`The last: ${reason}`),
  ];
  session.note('warning', parts.filter(Boolean).join(' '));
}
