import type { ContainerDefinition } from '@aws-sdk/client-ecs';
import { parseImage } from '../../model/names.js';
import type { Baseline } from '../../model/plan.js';
import type { Rollback } from '../../model/report.js';
import type { Definition, RollbackTrigger } from '../../model/request.js';
import type { Ending, Verdict } from '../../model/verdict.js';
import { pinned } from '../changes/digest-pins.js';

/** Being superseded or losing sight is no sign that the release is bad, so neither takes it back. */
export function triggerOf(ending: Ending): RollbackTrigger | undefined {
  if (ending.state === 'failed' || ending.state === 'not-started') return 'failure';
  if (ending.state === 'timed-out') return 'timeout';
  return ending.state === 'cancelled' ? 'cancel' : undefined;
}

export function takenOver(verdict: Verdict): boolean {
  if (verdict.state === 'failed') return verdict.back === 'taken-over';
  return (
    verdict.state === 'superseded' || (verdict.state === 'succeeded' && verdict.overtakenBy !== undefined)
  );
}

export function ownRollback(status: Rollback['status'], detail: string): Rollback {
  return { by: 'ecs-rollout', status, detail };
}

export const STOOD_ASIDE = ownRollback(
  'skipped',
  "Another deployment has taken over, and going back would undo someone else's work.",
);

export const NOTHING_DIFFERS = ownRollback(
  'skipped',
  'The revision and its images are those that ran before, so there is nothing to go back to.',
);

/** A rollback that leaves anything in doubt is not a completed one. */
export function withCaveat(rollback: Rollback, caveat: string | undefined): Rollback {
  if (!caveat) return rollback;
  const status = rollback.status === 'completed' ? 'partial' : rollback.status;
  return { ...rollback, status, detail: `${rollback.detail} ${caveat}` };
}

export interface ReturnPlan {
  /** Set when the old revision cannot be named as it is: it needs pinning, or is INACTIVE. */
  copy?: Definition;
  /** Set when an old image may not be the one that comes back: the containers, as far as they are known. */
  doubtful?: string[];
}

/**
 * How to deploy what ran before. Any new deployment resolves tags again, so an image is pinned to the digest
 * that was running unless its container is in `unmoved`, where the tag is known to point there still.
 */
export function planReturn(
  { revision, images }: Baseline,
  deployed: Definition | undefined,
  unmoved: string[],
): ReturnPlan {
  const digestOf = ({ name }: ContainerDefinition) =>
    images.find(({ container }) => container === name)?.digest;
  const byTag = ({ image = '' }: ContainerDefinition) => !parseImage(image).digest;
  // A version or a commit has a digit in it. "latest", "prod" and "main" are made to move.
  const floats = ({ image = '' }: ContainerDefinition) => !/\d/.test(parseImage(image).tag ?? 'latest');
  const names = (containers: ContainerDefinition[]) =>
    containers.length > 0 ? containers.map(({ name }) => name ?? '') : undefined;
  const fresh = deployed?.containerDefinitions;

  // Without the old definition nothing can be pinned, and the new one is the best guess at how images are named.
  if (!revision) return { doubtful: fresh ? names(fresh.filter(byTag).filter(floats)) : [] };

  const old = revision.definition.containerDefinitions ?? [];
  const pins = (container: ContainerDefinition) =>
    byTag(container) && !unmoved.includes(container.name ?? '') ? digestOf(container) : undefined;
  const containerDefinitions = old.map((container) => {
    const digest = pins(container);
    return digest ? pinned(container, digest) : container;
  });
  // A release that named another image went out by that name. One that named none went out by moving a tag.
  const namedAnother = fresh?.some(({ image }) => !old.some((container) => container.image === image));
  return {
    copy: old.some(pins) || !revision.active ? { ...revision.definition, containerDefinitions } : undefined,
    doubtful: names(
      old.filter(
        (container) => byTag(container) && !digestOf(container) && (floats(container) || !namedAnother),
      ),
    ),
  };
}
