import type { Clock, Ports } from '../model/ports.js';
import type { DeployRequest } from '../model/request.js';
import { codeDeployReads } from './codedeploy-reads.js';
import { ecrReads } from './ecr-reads.js';
import { ecsReads } from './ecs-reads.js';
import { logReads } from './log-reads.js';
import { pacer } from './pacing.js';
import { retrying } from './retry.js';
import type { Transport } from './transport.js';
import { writes } from './writes.js';

export function connect(
  transport: Transport,
  clock: Clock,
  { cluster, maxAttempts }: DeployRequest,
): Pick<Ports, 'reader' | 'writer'> {
  const connection = { transport, clock, maxAttempts, pace: pacer(clock) };
  return {
    reader(patience) {
      const call = retrying(connection, patience);
      return {
        ...ecsReads(call, clock, cluster),
        ...ecrReads(call),
        ...logReads(call),
        ...codeDeployReads(call, cluster),
      };
    },
    writer: (patience) => writes(retrying(connection, patience), cluster),
  };
}
