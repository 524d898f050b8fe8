import { attempt } from '../model/errors.js';
import type { Reader } from '../model/ports.js';
import { paged } from './batching.js';
import type { Call } from './retry.js';

export function scheduleReads(
  call: Call,
): Pick<Reader, 'ruleNames' | 'ruleTargets' | 'schedules' | 'schedule'> {
  return {
    async ruleNames(TargetArn) {
      const names = await paged(async (NextToken) => {
        const page = await call('events:ListRuleNamesByTarget', { TargetArn, Limit: 100, NextToken });
        return [page.RuleNames, page.NextToken];
      });
      // A rule may be listed once for each of its targets.
      return [...new Set(names)];
    },

    ruleTargets: (Rule) =>
      paged(async (NextToken) => {
        const page = await unlessMissing(call('events:ListTargetsByRule', { Rule, NextToken }));
        return [page?.Targets, page?.NextToken];
      }),

    schedules: ({ group: GroupName, prefix: NamePrefix }) =>
      paged(async (NextToken) => {
        const input = { GroupName, NamePrefix, MaxResults: 100, NextToken };
        const page = await unlessMissing(call('scheduler:ListSchedules', input));
        return [page?.Schedules, page?.NextToken];
      }),

    schedule: (GroupName, Name) => unlessMissing(call('scheduler:GetSchedule', { GroupName, Name })),
  };
}

async function unlessMissing<T>(reply: Promise<T>): Promise<T | undefined> {
  const { value, error } = await attempt(reply);
  if (error && error.code !== 'ResourceNotFoundException') throw error;
  return value;
}
