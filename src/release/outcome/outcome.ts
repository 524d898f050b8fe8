import type { Service } from '@aws-sdk/client-ecs';
import { groupBy } from '../../model/fields.js';
import { shortName } from '../../model/names.js';
import type { Baseline, RunningImage } from '../../model/plan.js';
import type { ImageReport, Outcome, Rollback } from '../../model/report.js';
import type { Ending } from '../../model/verdict.js';
import { count, series } from '../../model/words.js';
import { atDigest } from '../changes/digest-pins.js';
import { taskGroupsOf } from '../../model/service.js';

const OUTCOME_OF: Record<Ending['state'], Outcome> = {
  succeeded: 'succeeded',
  serving: 'succeeded',
  paused: 'paused',
  'not-awaited': 'started',
  failed: 'failed',
  halted: 'failed',
  'lost-sight': 'failed',
  'not-started': 'failed',
  superseded: 'superseded',
  'timed-out': 'timed-out',
  cancelled: 'cancelled',
};

/** "rolled-back" only once the old version is really back. */
export function outcomeOf(ending: Ending, rollback: Rollback | undefined, wrote: boolean): Outcome {
  const own = OUTCOME_OF[ending.state];
  if (own === 'cancelled' || own === 'superseded') return own;
  if (rollback?.status === 'completed') return 'rolled-back';
  const wentWell = ['succeeded', 'paused', 'started'].includes(own);
  if (wentWell && rollback && rollback.status !== 'skipped') return 'failed';
  return wentWell && !wrote ? 'unchanged' : own;
}

/** Such as "web:41 (2 tasks) and web:42 (1 task)". */
export function tasksRunning(service: Service, newId?: string): string {
  const busy = taskGroupsOf(service).filter(({ runningCount }) => runningCount);
  const revisions = groupBy(busy, ({ taskDefinition }) => shortName(taskDefinition));
  const parts = [...revisions].map(([revision, groups]) => {
    const tasks = groups.reduce((sum, { runningCount = 0 }) => sum + runningCount, 0);
    // After a plain redeploy both sides have one revision, and only the deployment tells them apart.
    const fresh = groups.length > 1 ? groups.find(({ id }) => id === newId)?.runningCount : undefined;
    return `${revision} (${count(tasks, 'task')}${fresh ? `, ${fresh} of them new` : ''})`;
  });
  return series(parts) || 'no tasks';
}

/** What the platform goes on doing once the run has ended without a rollback. */
export function whatGoesOn(ending: Ending, platform: string, revision: string): string | undefined {
  if ('mayHaveLanded' in ending) {
    return ending.mayHaveLanded ? `A deployment of ${revision} may have started as well.` : undefined;
  }
  switch (ending.state) {
    case 'failed':
      if (ending.kind === 'tasks') return `${platform} is still trying to start ${revision}.`;
      return ending.kind === 'deployment' && ending.back === 'none'
        ? `${platform} has given up, and the service still names ${revision}.`
        : undefined;
    case 'timed-out':
    case 'cancelled':
    case 'halted':
    case 'lost-sight':
    case 'not-awaited':
      return `${platform} goes on deploying ${revision}.`;
    case 'succeeded':
      return `${revision} has since completed.`;
    case 'superseded':
      return `${platform} has moved on to ${ending.by}.`;
    case 'serving':
      return `${platform} goes on draining or baking, and can still roll back.`;
    default:
      return undefined;
  }
}

/** How to return to the baseline by hand. Naming its revision is not enough where a tag may have moved. */
export function wayBackTo(
  { revisionArn, images }: Baseline,
  deployed: string,
  deployedImages: (string | undefined)[],
): string | undefined {
  if (!revisionArn) return undefined;
  const shared = images.filter(
    ({ image }) => !image.includes('@') && (revisionArn === deployed || deployedImages.includes(image)),
  );
  const pins = shared.map(({ container, image, digest }) => `${container}=${atDigest(image, digest)}`);
  const inputs = [
    ...(revisionArn === deployed ? [] : [`"revision: ${shortName(revisionArn)}"`]),
    ...(pins.length > 0 ? [`"image: ${pins.join(', ')}"`] : []),
  ];
  return inputs.length > 0
    ? `Run again with ${series(inputs)}.`
    : 'Push the old image to its tag again, and redeploy.';
}

export function compareImages(before: RunningImage[], now: RunningImage[]): ImageReport[] {
  return now.map((image) => {
    const previousDigest = before.find(({ container }) => container === image.container)?.digest;
    return {
      ...image,
      previousDigest,
      changed: previousDigest ? previousDigest !== image.digest : undefined,
    };
  });
}
