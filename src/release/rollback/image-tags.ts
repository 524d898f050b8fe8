import { attempt } from '../../model/errors.js';
import { parseEcrImage } from '../../model/names.js';
import type { Baseline, RunningImage } from '../../model/plan.js';
import type { Tracker } from '../rollout/tracker.js';
import type { Session } from '../session/session.js';

/**
 * The containers whose tags still point where they did, and the old images that have been deleted. Only ECR can
 * be asked. For another registry, the failed deployment has just resolved any tag that it shares.
 */
export async function checkTags(session: Session, { images }: Baseline, tracker: Tracker) {
  const justResolved = images.length > 0 ? await tracker.images(session) : [];
  const unmoved: string[] = [];
  const deleted: string[] = [];

  async function check({ container, image, digest }: RunningImage): Promise<void> {
    const inEcr = parseEcrImage(image);
    const tagged = inEcr && (await session.optional(session.quick.image(inEcr)));
    const answered = tagged && !tagged.error;
    const current = answered ? tagged.value : justResolved.find((other) => other.image === image);
    if (current?.digest === digest) {
      unmoved.push(container);
    } else if (answered) {
      const old = await attempt(session.quick.image({ ...inEcr, digest }));
      if (!old.error && !old.value) deleted.push(`${inEcr.repositoryName}@${digest}`);
    }
  }

  await Promise.all(images.map(check));
  return { unmoved, deleted };
}
