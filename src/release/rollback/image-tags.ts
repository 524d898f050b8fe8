import { attempt } from '../../model/errors.js';
import { parseEcrImage } from '../../model/names.js';
import type { Baseline, RunningImage } from '../../model/plan.js';
import { imagesOf } from '../session/running-images.js';
import type { Follower } from '../rollout/tracker.js';
import type { Run } from '../session/session.js';

/**
 * The containers whose tags still point where they did, and the old images that have been deleted. Only ECR can
 * be asked. For another registry, the failed deployment has just resolved any tag that it shares.
 */
export async function surveyTags(run: Run, { images }: Baseline, follower: Follower) {
  const justResolved =
    images.length > 0 ? await imagesOf(run, run.brief, follower.service, follower.taskGroup) : [];
  const unmoved: string[] = [];
  const gone: string[] = [];

  async function survey({ container, image, digest }: RunningImage): Promise<void> {
    const inEcr = parseEcrImage(image);
    const tagged = inEcr && (await run.bonus(run.brief.image(inEcr)));
    const answered = tagged && !tagged.error;
    const current = answered ? tagged.value : justResolved.find((other) => other.image === image);
    if (current?.digest === digest) {
      unmoved.push(container);
    } else if (answered) {
      const old = await attempt(run.brief.image({ ...inEcr, digest }));
      if (!old.error && !old.value) gone.push(`${inEcr.repositoryName}@${digest}`);
    }
  }

  await Promise.all(images.map(survey));
  return { unmoved, gone };
}
