import type { Clock } from '../model/ports.js';
import type { Action } from './transport.js';

interface Limit {
  actions: Action[];
  burst: number;
  perSecond: number;
}

/** AWS's token buckets. They are per account and region, so others may empty them: retries cover that. */
const LIMITS: Limit[] = [
  { actions: ['ecs:RegisterTaskDefinition'], burst: 20, perSecond: 1 },
  { actions: ['ecs:DescribeTaskDefinition'], burst: 50, perSecond: 20 },
  { actions: ['ecs:UpdateService'], burst: 50, perSecond: 5 },
  // AWS publishes no figure for this one, so it gets that of the other write to a service.
  { actions: ['ecs:StopServiceDeployment'], burst: 50, perSecond: 5 },
  { actions: ['ecs:DescribeServices', 'ecs:ListServices'], burst: 100, perSecond: 20 },
  { actions: ['ecs:DescribeTasks', 'ecs:ListTasks'], burst: 100, perSecond: 20 },
  { actions: ['ecs:ListServiceDeployments', 'ecs:DescribeServiceDeployments'], burst: 50, perSecond: 20 },
  { actions: ['ecs:DescribeServiceRevisions'], burst: 50, perSecond: 20 },
  { actions: ['logs:GetLogEvents'], burst: 10, perSecond: 10 },
  // A cautious figure, not a published one.
  { actions: ['elasticloadbalancing:DescribeTargetHealth'], burst: 40, perSecond: 10 },
  // AWS allows 50 a second and promises no burst.
  {
    actions: ['events:ListRuleNamesByTarget', 'events:ListTargetsByRule', 'events:PutTargets'],
    burst: 2,
    perSecond: 40,
  },
  {
    actions: ['scheduler:ListSchedules', 'scheduler:GetSchedule', 'scheduler:UpdateSchedule'],
    burst: 2,
    perSecond: 40,
  },
];

export type Pace = (action: Action, signal: AbortSignal) => Promise<void>;

/** Makes each call wait until its bucket has a token for it. */
export function pacer(clock: Clock): Pace {
  const fullAt = new Map<Limit, number>();
  return async (action, signal) => {
    const limit = LIMITS.find(({ actions }) => actions.includes(action));
    if (!limit) return;
    const tokenMs = 1000 / limit.perSecond;
    const full = Math.max(fullAt.get(limit) ?? 0, clock.now()) + tokenMs;
    fullAt.set(limit, full);
    // One token is held back, since requests do not arrive as evenly as they leave.
    const wait = full - clock.now() - (limit.burst - 1) * tokenMs;
    if (wait > 0) await clock.sleep(wait, signal);
  };
}
