import { withoutNames } from '../../common/aws-text.js';
import { TASKS_STARTED } from '../../model/events.js';
import type { Stage } from '../../model/verdict.js';
import { isLackOfCapacity } from './causes/placement.js';

const COMPLAINT =
  /\b(unable|fail\w*|unhealthy|throttled|protect\w*|error|cannot|could not|exceed\w*|insufficient|timed out)\b/i;
/** These have such words too, but tell what ECS did about a problem. */
const CONSEQUENCE = /has started|deployment failed:|replaced \d+ tasks/;

/** Each kind of complaint, the later event that resolves it, and the stages that it cannot be holding up. */
const KINDS: [about: RegExp, resolvedBy: RegExp, pastIn: Stage[]][] = [
  [
    /unable to (place|consistently start)|failed to launch/,
    TASKS_STARTED,
    ['health-checks', 'draining', 'baking', 'completing'],
  ],
  [/failed to register/, /\bregistered \d+ /, ['draining', 'baking']],
  [/unhealthy|health check/, TASKS_STARTED, ['draining', 'baking']],
];

/** A launch that leaves an event and perhaps no task. */
export function isFailedLaunch(event: string): boolean {
  return (
    /failed to launch a task|unable to place a task\. Reason: (CannotPull|ResourceInitialization)/i.test(
      event,
    ) && !isLackOfCapacity(event)
  );
}

export function isComplaint(event: string): boolean {
  const words = withoutNames(event);
  return COMPLAINT.test(words) && !CONSEQUENCE.test(words);
}

/** The complaints that nothing has resolved since. Both lists are oldest first. */
export function standingComplaints(events: string[], stage: Stage | undefined): string[] {
  return events.filter((event, index) => {
    if (!isComplaint(event)) return false;
    const [, resolvedBy = TASKS_STARTED, pastIn = ['baking']] =
      KINDS.find(([about]) => about.test(withoutNames(event))) ?? [];
    return (
      !pastIn.some((past) => past === stage) &&
      !events.slice(index + 1).some((later) => resolvedBy.test(later))
    );
  });
}
