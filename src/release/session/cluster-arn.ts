import { familyOfTarget, type Plan } from '../../model/plan.js';
import type { Session } from './session.js';

/** Without a service, only the ARN of a revision or of a role shows the account. */
export async function clusterArnOf(
  session: Session,
  { services: [first], targets: [target] }: Pick<Plan, 'services' | 'targets'>,
): Promise<string | undefined> {
  const { cluster, region } = session;
  const known = first?.service.clusterArn ?? (cluster.startsWith('arn:') ? cluster : undefined);
  if (known ?? !target) return known;
  const arn =
    (await session.revision(familyOfTarget(target))).value?.arn ?? target.definition?.executionRoleArn;
  const [, partition, , , account] = arn?.split(':') ?? [];
  return partition && account && `arn:${partition}:ecs:${region}:${account}:cluster/${cluster}`;
}
