import { attempt } from '../model/errors.js';
import type { Reader } from '../model/ports.js';
import type { Call } from './retry.js';

type TargetReads = Pick<Reader, 'targetHealth' | 'healthCheckInterval' | 'deregistrationDelay'>;

export function targetReads(call: Call): TargetReads {
  return {
    async targetHealth(TargetGroupArn) {
      const { value, error } = await attempt(
        call('elasticloadbalancing:DescribeTargetHealth', { TargetGroupArn }),
      );
      if (error?.code.startsWith('TargetGroupNotFound')) return undefined;
      if (error) throw error;
      return (value.TargetHealthDescriptions ?? []).map(({ Target, TargetHealth }) => ({
        id: Target?.Id ?? '',
        port: Target?.Port,
        state: TargetHealth?.State,
        reason: TargetHealth?.Reason,
        description: TargetHealth?.Description,
      }));
    },

    async healthCheckInterval(arn) {
      const reply = await call('elasticloadbalancing:DescribeTargetGroups', { TargetGroupArns: [arn] });
      return reply.TargetGroups?.[0]?.HealthCheckIntervalSeconds;
    },

    async deregistrationDelay(TargetGroupArn) {
      const reply = await call('elasticloadbalancing:DescribeTargetGroupAttributes', { TargetGroupArn });
      const delay = reply.Attributes?.find(({ Key }) => Key === 'deregistration_delay.timeout_seconds');
      return delay?.Value === undefined ? undefined : Number(delay.Value);
    },
  };
}
