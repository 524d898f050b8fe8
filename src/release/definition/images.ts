import type { ContainerDefinition, Service } from '@aws-sdk/client-ecs';
import { hasMovingTag, parseEcrImage, parseImage, repositoryOf, shortName } from '../../common/names.js';
import { quoted, series } from '../../common/words.js';
import { Refusal } from '../../model/errors.js';
import {
  editsVariables,
  keepsRunningImage,
  RUNNING_IMAGE,
  type Definition,
  type Edits,
} from '../../model/request.js';
import {
  applicationContainers,
  distinctImages,
  isAgent,
  isBalanced,
  isStockServer,
  namesOfContainers,
} from './containers.js';
import { withPins } from './pins.js';

/** Which containers does an input change? Where the running images do not settle that, the run asks. */

/** What the service runs. "image-tag" and "image: running" are relative to it. */
export interface Running {
  service?: Service;
  /** Without its pins. */
  definition?: Definition;
}

export interface Reach {
  /** The image that the inputs give to each container that they reach. */
  images: Map<string, string>;
  /** The containers that the variables and the one-off command apply to. Empty where that is not settled. */
  editedContainers: string[];
}

/** The containers of the new definition, each with the image that it runs now in place of a file's stand-in. */
interface Layout {
  family: string;
  containers: ContainerDefinition[];
  application: ContainerDefinition[];
  /** By container: the image in the new definition, and the one that runs, if it has one. */
  written: Map<string | undefined, string | undefined>;
  running: Map<string | undefined, string | undefined>;
}

export function reachOf(base: Definition, edits: Edits, running: Running): Reach {
  const layout = layoutOf(base, edits, running);
  const { containers } = layout;
  const named = containers.filter(({ name = '' }) => edits.containerNames.includes(name));
  if (edits.containerNames.length > 0 && named.length === 0) {
    throw ask(`container-name: there is no container ${quoted(edits.containerNames, 'or')}.`, layout);
  }
  const chosen = named.length > 0 ? named : containers.length === 1 ? containers : undefined;
  const shared = sharedImages(layout, edits, chosen, running.service);

  const images = new Map<string, string>();
  const renewed: ContainerDefinition[] = [];
  for (const container of containers) {
    const { name = '' } = container;
    const given = edits.imagesByContainer.get(name) ?? shared.get(container);
    if (given === RUNNING_IMAGE) images.set(name, requireRunning(name, layout, running));
    else if (given) {
      images.set(name, given);
      renewed.push({ name, image: given });
    }
  }
  return { images, editedContainers: namesOfContainers(chosen ?? forVariables(layout, edits, renewed)) };
}

function layoutOf(base: Definition, edits: Edits, { service, definition }: Running): Layout {
  const declared = withPins(base, []).containerDefinitions ?? [];
  const running = new Map(declared.map((one) => [one.name, runningImage(one, declared, definition)]));
  const containers = declared.map((one) => {
    const image = running.get(one.name);
    // A new service often runs nginx until its first release, and then the new definition knows better.
    const isReplaced = isStockServer({ image }) && hasRepository(one) && !keepsRunningImage(edits);
    return { ...one, image: isReplaced ? one.image : (image ?? one.image) };
  });
  return {
    family: base.family ?? '',
    containers,
    application: applicationContainers({ ...base, containerDefinitions: containers }, service),
    written: new Map(declared.map(({ name, image }) => [name, image])),
    running,
  };
}

/** A new container follows one that has the same stand-in, and a renamed one is found by its repository. */
function runningImage(
  container: ContainerDefinition,
  declared: ContainerDefinition[],
  definition: Definition | undefined,
): string | undefined {
  const running = definition?.containerDefinitions ?? [];
  const alike = [container, ...declared.filter(({ image }) => image === container.image)];
  const gone = running.filter(({ name }) => !declared.some((other) => other.name === name));
  const found =
    alike.map(({ name }) => running.find((other) => other.name === name)).find(Boolean) ??
    gone.find(({ image }) => repositoryOf(image) === repositoryOf(container.image));
  return found?.image;
}

function hasRepository({ image = '' }: ContainerDefinition): boolean {
  return /^[a-z0-9][\w.:/-]*$/.test(parseImage(image).repository);
}

/** What "image-tag", or an "image" that names no container, gives to each container. */
function sharedImages(
  layout: Layout,
  { image, imageTag, imagesByContainer }: Edits,
  chosen: ContainerDefinition[] | undefined,
  service: Service | undefined,
): Map<ContainerDefinition, string> {
  if (imageTag) {
    return new Map((chosen ?? forTag(layout, service)).map((one) => [one, withTag(one, imageTag)]));
  }
  if (!image) return new Map();
  const unpaired = layout.containers.filter(({ name = '' }) => !imagesByContainer.has(name));
  const reached = image === RUNNING_IMAGE ? forRunning(layout) : (chosen ?? forUri(image, unpaired, layout));
  return new Map(reached.map((one) => [one, image]));
}

function withTag(container: ContainerDefinition, tag: string): string {
  if (hasRepository(container)) return `${parseImage(container.image ?? '').repository}:${tag}`;
  throw new Refusal(
    `image-tag: container "${container.name ?? ''}" has no repository to put the tag on. Give the whole URI in "image".`,
  );
}

/** Such as "registry.example/team:v1". Images that share it look like the parts of one build. */
function pathAndTag({ image = '' }: ContainerDefinition): string | undefined {
  const { tag = 'latest', digest } = parseImage(image);
  const path = repositoryOf(image).split('/').slice(0, -1).join('/');
  return path && !digest ? `${path}:${tag}` : undefined;
}

function forTag(layout: Layout, service: Service | undefined): ContainerDefinition[] {
  const { containers, application } = layout;
  const builds = new Set(application.map((one) => !hasMovingTag(one.image) && pathAndTag(one)));
  const isOneBuild =
    distinctImages(application).length === 1 || (builds.size === 1 && [...builds].every(Boolean));
  const reached = isOneBuild ? application : behindLoadBalancer(application, service);
  const isBuiltWith = (other: ContainerDefinition) =>
    reached.some((one) =>
      // nginx may serve files that a container which is not essential brings, and the tag is then that one's.
      isStockServer(one)
        ? !isStockServer(other) && !isAgent(other)
        : pathAndTag(one) !== undefined && pathAndTag(one) === pathAndTag(other),
    );
  if (reached.length > 0 && !containers.some((one) => !reached.includes(one) && isBuiltWith(one))) {
    return reached;
  }
  throw ask(
    'image-tag: it is not clear which containers should get the tag. Name them in "container-name".',
    layout,
  );
}

/** The containers on the only image in ECR, if the load balancer uses that one and the others run other tags. */
function behindLoadBalancer(
  application: ContainerDefinition[],
  service: Service | undefined,
): ContainerDefinition[] {
  const inEcr = application.filter(({ image = '' }) => parseEcrImage(image));
  const tagOf = ({ image = '' }: ContainerDefinition) => parseImage(image).tag ?? 'latest';
  const sharesTag = application.some((one) => !inEcr.includes(one) && inEcr.map(tagOf).includes(tagOf(one)));
  const isPlain = distinctImages(inEcr).length === 1 && inEcr.some((one) => isBalanced(one, service));
  return isPlain && !sharesTag ? inEcr : [];
}

/** A container that is new keeps the image that its definition gives it, unless the whole application is new. */
function forRunning({ application, running }: Layout): ContainerDefinition[] {
  const known = application.filter(({ name }) => running.get(name));
  return known.length > 0 ? known : application;
}

function forUri(uri: string, containers: ContainerDefinition[], layout: Layout): ContainerDefinition[] {
  const isOnRepository = (image: string | undefined) => repositoryOf(image) === repositoryOf(uri);
  const byRunning = containers.filter(({ image }) => isOnRepository(image));
  // A file that moves a container to a repository, or away from it, has the last word.
  const byFile = containers.filter((one) => {
    const image = layout.written.get(one.name);
    return hasRepository({ image }) ? isOnRepository(image) : byRunning.includes(one);
  });
  const reached = byFile.length > 0 ? byFile : byRunning;
  if (distinctImages(reached).length === 1) return reached;
  const problem =
    reached.length > 0
      ? 'the containers on that repository run different images, so it is not clear which should get this one.'
      : 'no container uses that repository yet, so it is not clear which one should. For a new tag on the same repository, use "image-tag".';
  throw ask(`image: ${problem} Write container=image, or set "container-name".`, layout);
}

function requireRunning(name: string, layout: Layout, { definition }: Running): string {
  const image = layout.running.get(name);
  if (image) return image;
  throw new Refusal(
    definition
      ? `image: the running definition has no container "${name}", and none on its repository, so "running" names no image for it. Write ${name}=URI.`
      : 'image: to keep the running image, the run must read the running definition first, which takes ecs:DescribeTaskDefinition.',
  );
}

/** `renewed` are the containers that get a new image, with that image. */
function forVariables(layout: Layout, edits: Edits, renewed: ContainerDefinition[]): ContainerDefinition[] {
  if (renewed.length > 0 && !(edits.imageTag && distinctImages(renewed).length > 1)) return renewed;
  if (!editsVariables(edits)) return [];
  const { containers, application } = layout;
  // A proxy takes variables too, as nginx does for its templates.
  const hasProxy = containers.some(
    (one) => !application.includes(one) && isStockServer(one) && one.essential !== false,
  );
  if (application.length === 1 && !hasProxy) return application;
  throw ask('container-name: say which container the variables are for.', layout);
}

function ask(question: string, { family, containers }: Layout): Refusal {
  const seen = containers.map(({ name = '', image = '' }) => `"${name}" (${shortName(image) || 'no image'})`);
  return new Refusal(`${question} Task definition ${family} has ${series(seen)}.`);
}
