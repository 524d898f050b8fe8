import { hasMovingTag, parseImage, shortDigest } from '../../common/names.js';
import { series } from '../../common/words.js';
import type { Version } from '../../model/history.js';
import { failed, type CheckResult, type ServicePlan } from '../../model/plan.js';
import { RUNNING_IMAGE, type Definition, type Edits } from '../../model/request.js';
import type { ControlledService } from '../controllers/controller.js';
import { namesOfContainers } from '../definition/containers.js';
import type { Reach } from '../definition/images.js';
import { isLasting, pinsOf, type Pin } from '../definition/pins.js';
import type { Session } from '../session/session.js';
import { digestOf, unpinned } from '../versions/compare.js';
import { readRecent } from '../versions/read.js';
import { askEcr } from '../versions/registry.js';
import { named } from './checks.js';

/** Wherever a definition comes from, it takes over the pins of the running one, unless the run names the image. */
export async function carryPins(
  session: Session,
  edits: Edits,
  { definition, images }: Reach & { definition: Definition },
  { on, running, serving }: { on?: ControlledService; running?: Definition; serving?: Version },
): Promise<Pin[]> {
  const inherited = pinsOf(running).filter(
    ({ container, image }) =>
      !images.has(container) &&
      definition.containerDefinitions?.some((one) => one.name === container && one.image === image),
  );
  const pins = [...inherited, ...pinsOf(definition)];
  if (!serving) return pinsToKeep(session, pins, definition, on);
  const kept = [...images].filter(
    ([name]) => (edits.imagesByContainer.get(name) ?? edits.image) === RUNNING_IMAGE,
  );
  const held = await Promise.all(
    kept.map(([container, image]) => holdBuild(session, serving, container, image)),
  );
  return [...held.flat(), ...pins];
}

/** For "image: running". A new deployment resolves tags again, so one that may have moved is pinned to what serves. */
async function holdBuild(
  session: Session,
  serving: Version,
  container: string,
  image: string,
): Promise<Pin | []> {
  const sources = namesOfContainers(
    unpinned(serving).containerDefinitions?.filter((one) => one.image === image),
  );
  const source = sources.includes(container) ? container : sources[0];
  const pin = pinsOf(serving.revision?.definition).find((one) => one.container === source);
  if (pin && !pin.temporary) return { ...pin, container };
  const digest = digestOf(serving, source);
  if (!digest || parseImage(image).digest) return [];
  const answer = await askEcr(session, image);
  if (answer ? answer.manifest?.digest === digest : !hasMovingTag(image)) return [];
  session.note(
    'info',
    `${image} ${answer ? 'has' : 'may have'} moved, so the build that serves, ${shortDigest(digest)}, is pinned until the next deploy.`,
  );
  return { container, image, digest, rejected: [], temporary: true };
}

/** The pins that are still needed, because their tag points to an image that was rolled back, or ECR cannot say. */
async function pinsToKeep(
  session: Session,
  pins: Pin[],
  definition: Definition,
  on: ControlledService | undefined,
): Promise<Pin[]> {
  const kept = await Promise.all(
    pins.map(async (pin) => {
      if (!isLasting(pin, definition, on?.service)) return [];
      const digest = (await askEcr(session, pin.image))?.manifest?.digest;
      if (!digest) return pin;
      const rejected =
        pin.rejected.length > 0 || !on ? pin.rejected : await rejectedByHistory(session, pin, on);
      if (digest !== pin.digest && (rejected.length === 0 || rejected.includes(digest))) return pin;
      session.note(
        'info',
        `${pin.image} no longer points to the image that was rolled back, so its pin is dropped.`,
      );
      return [];
    }),
  );
  return kept.flat();
}

/** Version 1.0.0 recorded no rejected digest with a pin, but ECS knows what was deployed in between. */
async function rejectedByHistory(
  session: Session,
  { container, digest }: Pin,
  on: ControlledService,
): Promise<string[]> {
  const { deployments } = await readRecent(session, on);
  const digests = deployments.flatMap(({ images }) =>
    images.flatMap((image) => (image.container === container ? image.digest : [])),
  );
  return digests.filter((other) => other !== digest);
}

/** Services that name one tag must not end up on two images, because only some of them are pinned. */
export function checkSplitByPin(services: ServicePlan[]): CheckResult[] {
  return services.flatMap(({ name, action, target }) =>
    (action === 'deploy' ? pinsOf(target.definition) : []).flatMap(({ image, digest, temporary }) => {
      if (temporary) return [];
      // A version's tag is not made to move, so a service that runs the pinned digest by that tag will pull it again.
      const runsItToo = ({ before }: ServicePlan) =>
        !hasMovingTag(image) &&
        !before?.images.some((other) => other.image === image && other.digest !== digest);
      const others = services.filter(
        (other) =>
          other.startsDeployment &&
          !runsItToo(other) &&
          other.target.definition?.containerDefinitions?.some((container) => container.image === image),
      );
      const message =
        `a rollback pinned it to an older image than ${image}, which ${series(others.map((other) => other.name))} would pull. ` +
        `Push a fixed image to that tag first, or set "image" to put every service on the same one.`;
      return others.length > 0 ? named({ 'mixed-services': failed(message) }, name) : [];
    }),
  );
}
