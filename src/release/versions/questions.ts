import { groupBy } from '../../common/fields.js';
import { shortName } from '../../common/names.js';
import { age, someOf } from '../../common/words.js';
import { Refusal } from '../../model/errors.js';
import { describeImages, type ApplicationImage } from '../../model/history.js';
import type { LastRelease } from './going-back.js';
import {
  idOf,
  imageChanges,
  nameOf,
  startOf,
  type PastRelease,
  type Releases,
  type Where,
} from './releases.js';

/** What a run says when it cannot know what to undo. Each choice is one line, with the input that takes it. */

/** Such as "v3 on web and worker (2 minutes ago)". */
export function describeRelease(release: PastRelease, now: number): string {
  const steps = [...release.values()];
  const byChange = groupBy(steps, (step) => {
    const { brought, replaced } = imageChanges(step);
    const sharesTag = ({ image }: ApplicationImage) => replaced.some((other) => other.image === image);
    return describeImages(brought, sharesTag) || `the change to ${shortName(step.deployment.revisionArn)}`;
  });
  const parts = [...byChange].map(([change, same]) => `${change} on ${someOf(same.map(nameOf))}`);
  return `${someOf(parts)} (${age(now - Math.max(...steps.map(startOf)))} ago)`;
}

/** The last release alone, and then with each change in doubt added to those before it. */
export function choicesToUndo(where: Where, releases: Releases, { release, maybe }: LastRelease): string[] {
  return [release, ...maybe].map((added, index) => {
    const id = idOf(releases.inOrder(release, ...maybe.slice(0, index)), where);
    const what = describeRelease(added, releases.now);
    const amount = index > 0 ? `${index > 1 ? 'all of that' : 'that'} and ` : maybe.length > 0 ? 'only ' : '';
    return `To undo ${amount}${what}, run the rollback with "release-id: ${id}".`;
  });
}

export function whyUnsure({ release, maybe }: LastRelease): string | undefined {
  const others = maybe.flatMap((one) => [...one.keys()]);
  if (others.length === 0) return undefined;
  return `${someOf(others)} changed within an hour of ${someOf([...release.keys()])}, and nothing shows whether that was one release.`;
}

export function question(why: string, choices: string[]): Refusal {
  return new Refusal(`It is not clear what to roll back. ${why}`, ...choices);
}
