import { parseEcrImage, parseImage, repositoryOf, shortName } from '../../common/names.js';
import { failed, type CheckResult, type DefinitionChoice } from '../../model/plan.js';
import type { Definition } from '../../model/request.js';
import type { Session } from '../session/session.js';
import { named } from './checks.js';

/** Names that can only be meant as a tag, since Docker Hub has no official image that is called so. */
const BARE_VERSION = /^(v?\d+([._-][\w.-]+)?|latest|sha-[0-9a-f]{7,40})$/;

/** ECS takes an image without a registry for one on Docker Hub, so a short name deploys someone else's image. */
export async function checkShortImages(
  session: Session,
  { name, target, running }: { name?: string; target: DefinitionChoice; running?: Definition },
): Promise<CheckResult[]> {
  const current = (running?.containerDefinitions ?? []).map(({ image = '' }) => image);

  async function problemWith(image: string): Promise<string | undefined> {
    if (current.some((other) => repositoryOf(other) === repositoryOf(image))) return undefined;
    if (BARE_VERSION.test(image)) {
      return `"${image}" is a tag with no repository, which ECS would look for on Docker Hub. Write "image-tag: ${image}".`;
    }
    const { repository, tag, digest } = parseImage(image);
    const own = current.find((other) => {
      const path = parseEcrImage(other)?.repositoryName;
      return repository === path || repository === shortName(path);
    });
    if (!own || !(tag ?? digest)) return undefined;
    const meant = parseImage(own).repository + image.slice(repository.length);
    const inEcr = parseEcrImage(meant);
    if (!inEcr || !(await session.ask((aws) => aws.image(inEcr))).value) return undefined;
    const fix = tag && !digest ? `"image-tag: ${tag}"` : 'that in full';
    return `"${image}" is an image on Docker Hub, but the service's own repository has it too, as ${meant}. Write ${fix}, or "docker.io/${image}" if Docker Hub's is meant.`;
  }

  const images = new Set(target.definition?.containerDefinitions?.map(({ image = '' }) => image));
  const problems = await Promise.all([...images].map(problemWith));
  return problems.flatMap((problem) => (problem ? named({ image: failed(problem) }, name) : []));
}
