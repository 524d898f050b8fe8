import type { ContainerDefinition, Service } from '@aws-sdk/client-ecs';
import { atDigest, parseEcrImage } from '../../common/names.js';
import type { Version } from '../../model/history.js';
import type { RunningImage } from '../../model/plan.js';
import type { ImageManifest } from '../../model/ports.js';
import type { Session } from '../session/session.js';
import { applicationImages, digestOf, unpinned } from './compare.js';
import type { Tags } from './restore-plan.js';

/** What the registry says of a version's images. Only ECR can be asked. */

/** What ECR has under an image's name now. Undefined where ECR cannot be asked. */
export async function askEcr(
  session: Session,
  image: string,
): Promise<{ manifest?: ImageManifest } | undefined> {
  const inEcr = parseEcrImage(image);
  // A runner that cannot reach ECR at all gets by with "skip-checks: image".
  const asking = session.skipChecks.includes('image') ? session.hurried : session;
  const answer = inEcr && (await asking.ask((aws) => aws.image(inEcr)));
  return answer && !answer.error ? { manifest: answer.value } : undefined;
}

/** The digests that a deployment will get, for the images that it has not pulled yet. */
export async function resolveTags(
  session: Session,
  version: Version,
  service: Service,
): Promise<RunningImage[]> {
  const unknown = applicationImages(version, service).filter(({ digest }) => !digest);
  const resolved = await Promise.all(
    unknown.map(async ({ container, image }) => {
      const digest = (await askEcr(session, image))?.manifest?.digest;
      return digest ? { container, image, digest } : [];
    }),
  );
  return resolved.flat();
}

/**
 * Where the tags of a version point now, and which of its images have been deleted. For a registry other than ECR,
 * `pulled` has to do: the images that the deployment which is undone got under the same tags.
 */
export async function readTags(session: Session, version: Version, pulled: RunningImage[]): Promise<Tags> {
  const tags: Tags = { now: [], deleted: [], expired: [] };
  async function check({ name: container = '', image = '' }: ContainerDefinition): Promise<void> {
    const digest = digestOf(version, container);
    const answer = await askEcr(session, image);
    const now = answer ? answer.manifest?.digest : pulled.find((other) => other.image === image)?.digest;
    if (now) tags.now.push({ container, image, digest: now });
    if (!answer || now === digest) return;
    const old = digest ? await askEcr(session, atDigest(image, digest)) : answer;
    if (old && (!old.manifest || old.manifest.unpullable)) {
      tags.deleted.push(digest ? atDigest(image, digest) : image);
      if (now) tags.expired.push(container);
    }
  }
  await Promise.all((unpinned(version).containerDefinitions ?? []).map(check));
  return tags;
}
