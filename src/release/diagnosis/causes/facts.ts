import type { ContainerDefinition, Service } from '@aws-sdk/client-ecs';
import type { Definition } from '../../../model/request.js';

/** What is known of a failure. Everything but the text may be missing for lack of a permission. */
export interface Facts {
  /** ECS's words: a task's stop reason with its container's, or a service event. */
  text: string;
  /** The text without the names in it. A cause is recognised by this. */
  words: string;
  formatError?: string;
  events: string[];
  /** Such as: container "web". */
  container: string;
  exitCode?: number;
  declared?: ContainerDefinition;
  definition?: Definition;
  service?: Service;
}

export interface KnownCause {
  code: string;
  /** Short fragments, since AWS rewords its messages. */
  when: RegExp | ((facts: Facts) => boolean);
  why(facts: Facts): string;
  /** Undefined unless the text proves the fix. The report then quotes ECS, and does not guess. */
  next(facts: Facts): string | undefined;
}

export const NO_REASON = 'ECS gave no reason';

export const image = ({ declared }: Facts) => declared?.image ?? 'the image';

/** Such a container has written no log, although Docker may give it an exit code. */
export function neverStarted(reason: string): boolean {
  return /Cannot(Pull|Create|Start)\w*Error|ResourceInitializationError|Could not transition to (created|started|running)/i.test(
    reason,
  );
}
