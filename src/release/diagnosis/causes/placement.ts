import { withoutNames } from '../../../common/aws-text.js';
import type { Facts, KnownCause } from './facts.js';

const STOP_FIRST = 'If the old tasks take up the room, lower minimumHealthyPercent so that one stops first.';

function capacityAdvice({ words, definition }: Facts): string | undefined {
  if (/capacity is unavailable/i.test(words)) {
    return 'AWS is short of capacity. Deploy again later, or add subnets in other zones.';
  }
  if (/No Container Instances|NO ACTIVE INSTANCES|EMPTY CAPACITY PROVIDER/.test(words)) {
    return 'The cluster has no instance for it. Start one, and check that it joins the cluster.';
  }
  if (/missing an attribute|\bATTRIBUTE\b|constraint|\bLOCATION\b/.test(words)) {
    return "Compare the task's required attributes, placement constraints and subnets with the instances.";
  }
  if (/\bagent\b/i.test(words)) return 'Reconnect or update the ECS agent on the instances.';
  if (/RESOURCE:ENI/.test(words)) {
    return `Add instances, or turn on awsvpcTrunking for more network interfaces. ${STOP_FIRST}`;
  }
  if (!/insufficient (CPU|memory|GPU)|RESOURCE:(CPU|MEMORY|GPU)/i.test(words)) return undefined;
  const size =
    definition?.cpu && definition.memory ? ` (cpu ${definition.cpu}, memory ${definition.memory})` : '';
  return `Add instances with room for it${size}, or ask for less. ${STOP_FIRST}`;
}

const PORT_TAKEN = /already using a port|RESOURCE:PORTS/i;
const QUOTA = /reached the limit on the number of|VcpuLimitExceeded|above your limit/i;
const NO_CAPACITY =
  /RESOURCE:|\b(ATTRIBUTE|AGENT|LOCATION)\b|EMPTY CAPACITY PROVIDER|[Cc]apacity is unavailable|no container instance met|Unable to launch instance|MemberOf placement constraint|No Container Instances|NO ACTIVE INSTANCES/;

/** It often passes, and says nothing about the release. */
export function isLackOfCapacity(text: string): boolean {
  const words = withoutNames(text);
  return [PORT_TAKEN, QUOTA, NO_CAPACITY].some((pattern) => pattern.test(words));
}

/** Why ECS finds no place for a task. */
export const PLACEMENT_CAUSES: KnownCause[] = [
  {
    code: 'host-port-taken',
    when: PORT_TAKEN,
    why: () => 'The task needs a fixed host port, which is in use on every instance that could take it.',
    next: () =>
      'Set hostPort to 0 in bridge mode, add an instance, or lower minimumHealthyPercent so that an old task stops first.',
  },
  {
    code: 'quota',
    when: QUOTA,
    why: () => 'The account has reached a quota on tasks or vCPUs.',
    next: () => 'Raise it in Service Quotas, or lower maximumPercent so that fewer tasks run at once.',
  },
  {
    code: 'no-capacity',
    when: NO_CAPACITY,
    why: ({ text }) =>
      `ECS has nowhere to place the task${/insufficient (CPU|memory|GPU)|RESOURCE:(\w+)/i.exec(text)?.[0].replace(/.+/, ': $&') ?? ''}.`,
    next: capacityAdvice,
  },
];
