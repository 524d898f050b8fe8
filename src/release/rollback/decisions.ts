import type { ContainerDefinition } from '@aws-sdk/client-ecs';
import { parseImage } from '../../model/names.js';
import type { Baseline, RunningImage, ServicePlan } from '../../model/plan.js';
import type { Rollback } from '../../model/report.js';
import type { Definition } from '../../model/request.js';
import type { Ending, Verdict } from '../../model/verdict.js';
import { pinned } from '../changes/digest-pins.js';
import type { Rollout } from '../rollout/rollout.js';

/** What a rollback, or following one, adds to a rollout. */
export interface Recovery {
  rollback?: Rollback;
  /** The deployment of the old version, where it took one. */
  redeployed?: Rollout;
  /** What runs after the rollback. */
  images?: RunningImage[];
  /** What became of the deployment after the run had given up on it. */
  latest?: Ending;
  stopCommand?: string;
}

export type Finished = Rollout & Recovery;

export function takenOver(verdict: Verdict): boolean {
  if (verdict.state === 'failed') return verdict.rollback === 'taken-over';
  return (
    verdict.state === 'superseded' || (verdict.state === 'succeeded' && verdict.overtakenBy !== undefined)
  );
}

/** A rollback needs its own time, however short the wait that ran out. */
export function rollbackTimeoutMs({ wait }: ServicePlan): number {
  return Math.max(wait.timeoutMs, 10 * 60_000);
}

export function ownRollback(status: Rollback['status'], detail: string): Rollback {
  return { by: 'ecs-rollout', status, detail };
}

export const TAKEN_OVER: Rollback = {
  ...ownRollback(
    'skipped',
    "Another deployment has taken over, and a rollback would undo someone else's work.",
  ),
  skipped: 'taken-over',
};

export const NOTHING_DIFFERS: Rollback = {
  ...ownRollback(
    'skipped',
    'The revision and its images are those that ran before, so there is nothing to roll back.',
  ),
  skipped: 'nothing-differs',
};

/** A rollback that leaves anything in doubt is not a completed one. */
export function withCaveat(rollback: Rollback, caveat: string | undefined): Rollback {
  if (!caveat) return rollback;
  const status = rollback.status === 'completed' ? 'partial' : rollback.status;
  return { ...rollback, status, detail: `${rollback.detail} ${caveat}` };
}

export interface RedeployPlan {
  /** Set when the old revision cannot be named as it is: it needs pinning, or is INACTIVE. */
  copy?: Definition;
  /** Set when an old image may not be the one that comes back: the containers, as far as they are known. */
  unknownDigests?: string[];
}

/**
 * How to deploy what ran before. Any new deployment resolves tags again, so an image is pinned to the digest
 * that was running unless its container is in `unmoved`, where the tag is known to point there still.
 */
export function planRedeploy(
  { revision, images }: Baseline,
  deployed: Definition | undefined,
  unmoved: string[],
): RedeployPlan {
  const digestOf = ({ name }: ContainerDefinition) =>
    images.find(({ container }) => container === name)?.digest;
  const byTag = ({ image = '' }: ContainerDefinition) => !parseImage(image).digest;
  // A version or a commit has a digit in it. "latest", "prod" and "main" are made to move.
  const hasMovingTag = ({ image = '' }: ContainerDefinition) => !/\d/.test(parseImage(image).tag ?? 'latest');
  const names = (containers: ContainerDefinition[]) =>
    containers.length > 0 ? containers.map(({ name }) => name ?? '') : undefined;
  const fresh = deployed?.containerDefinitions;

  // Without the old definition nothing can be pinned, and the new one is the best guess at how images are named.
  if (!revision) return { unknownDigests: fresh ? names(fresh.filter(byTag).filter(hasMovingTag)) : [] };

  const old = revision.definition.containerDefinitions ?? [];
  const pins = (container: ContainerDefinition) =>
    byTag(container) && !unmoved.includes(container.name ?? '') ? digestOf(container) : undefined;
  const containerDefinitions = old.map((container) => {
    const digest = pins(container);
    return digest ? pinned(container, digest) : container;
  });
  // A release that names no new image was made by moving a tag.
  const namedAnother = fresh?.some(({ image }) => !old.some((container) => container.image === image));
  return {
    copy: old.some(pins) || !revision.active ? { ...revision.definition, containerDefinitions } : undefined,
    unknownDigests: names(
      old.filter(
        (container) => byTag(container) && !digestOf(container) && (hasMovingTag(container) || !namedAnother),
      ),
    ),
  };
}
