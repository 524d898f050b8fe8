import type { CheckResult, Plan } from '../../model/plan.js';
import { clusterArnOf } from '../session/cluster-arn.js';
import type { Session } from '../session/session.js';

/** IAM decides before ECS looks for the task, so one that does not exist shows whether the role may ask. */
const NO_TASK = '0'.repeat(32);

/** A migration that nobody can watch would leave the release neither done nor safe to run again. */
export async function checkTaskAccess(
  session: Session,
  parts: Pick<Plan, 'services' | 'targets' | 'task'>,
): Promise<CheckResult[]> {
  const cluster = parts.task?.wait.enabled && (await clusterArnOf(session, parts));
  if (!cluster) return [];
  // IAM sees a bare id without its cluster, which a policy for the cluster's tasks would not allow.
  const { error } = await session.ask((aws) =>
    aws.tasks([`${cluster.replace(':cluster/', ':task/')}/${NO_TASK}`]),
  );
  if (error?.fault !== 'denied') return [];
  const message = `The one-off task is not started, since the run could not see how it ends. ${error.message}`;
  return [{ name: 'task-access', status: 'failed', message }];
}
