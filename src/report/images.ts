import { commitOf, parseImage, repositoryOf, shortDigest, shortName } from '../common/names.js';
import type { ServiceReport } from '../model/report.js';

/** What a run did to one container's image. */
interface ImageMove {
  container: string;
  from?: string;
  to: string;
  /** Absent when a digest is unknown. */
  changed?: boolean;
  /** What runs after a rollback, where that is not what ran before the run. */
  restored?: string;
}

/**
 * The application's images that changed, or all of them where none did. The plan knows the names, and ECS the digests.
 * A sidecar counts only where the run gave it another image.
 */
function imageMoves({ changes, images, sidecars = [], unpinned }: ServiceReport): ImageMove[] {
  const byTag = (image: string | undefined) => image && (unpinned?.get(image) ?? image);
  const planned = changes.flatMap(({ path, before, after }) => {
    const container = /^containerDefinitions\[([^\]]+)\]\.image$/.exec(path)?.[1];
    const restored = byTag(images.find((image) => image.container === container && image.changed)?.image);
    const [from, to] = [byTag(before), byTag(after)];
    return container && to && to !== from ? [{ container, from, to, restored }] : [];
  });
  const seen = images
    .filter(
      ({ container }) =>
        !sidecars.includes(container) && !planned.some((move) => move.container === container),
    )
    .map(({ container, image, previousImage, changed }) => ({
      container,
      from: byTag(previousImage),
      to: byTag(image) ?? image,
      changed,
    }));
  const moved = [...planned, ...seen.filter(({ from, to, changed }) => changed ?? (from && from !== to))];
  return moved.length > 0 ? moved : seen;
}

function tagOf(image: string): string {
  const { tag, digest } = parseImage(image);
  return digest ? shortDigest(digest) : (tag ?? 'latest');
}

/** As git shows it, a whole commit id is cut to seven characters. */
function shortTag(image: string): string {
  return tagOf(image).replace(/[0-9a-f]{40}$/, (commit) => commit.slice(0, 7));
}

function withRepository(image: string): string {
  return `${shortName(repositoryOf(image))}${parseImage(image).digest ? '@' : ':'}${shortTag(image)}`;
}

function isRenamed(move: ImageMove): move is ImageMove & { from: string } {
  return move.from !== undefined && move.from !== move.to && move.changed !== false;
}

/** Such as "v1 -> v2", or "latest (same image as before)". Services on different repositories can share it. */
function moveText(move: ImageMove, arrow: string, direction: 'forward' | 'back' | 'there and back'): string {
  if (!isRenamed(move)) {
    const other = direction === 'forward' ? 'new image' : 'earlier image';
    const restored = direction === 'there and back' && move.changed === false;
    const remark =
      restored || move.changed === undefined ? '' : ` (${move.changed ? other : 'same image as before'})`;
    return shortTag(move.to) + remark;
  }
  const elsewhere = repositoryOf(move.from) !== repositoryOf(move.to);
  const path = [move.from, move.to, ...(direction === 'there and back' ? [move.restored ?? move.from] : [])];
  return path.map((image) => (elsewhere ? withRepository(image) : shortTag(image))).join(arrow);
}

export function imageText(service: ServiceReport, arrow: string): string {
  const isRestored = service.rollback?.status === 'completed';
  const direction = service.goesBack ? 'back' : isRestored ? 'there and back' : 'forward';
  const moves = imageMoves(service).map((move) => [move.container, moveText(move, arrow, direction)]);
  const texts = [...new Set(moves.map(([, text]) => text))];
  return texts.length > 1 ? moves.map((move) => move.join(': ')).join(', ') : (texts[0] ?? '');
}

/** The two commits that a service went between, older first. */
export function commitRange(service: ServiceReport): string | undefined {
  const [commits] = imageMoves(service)
    .filter(isRenamed)
    .map(({ from, to }) => [commitOf(from), commitOf(to)])
    .filter(([from, to]) => from && to && from !== to);
  return (service.goesBack ? commits?.toReversed() : commits)?.join('...');
}

/** Undefined unless one answer holds for every service. */
function sharedImage(
  services: ServiceReport[],
  ofSameTag: (move: ImageMove) => string | undefined,
): string | undefined {
  const answers = services.map((service) =>
    imageMoves(service)
      .filter(({ container }) => !service.sidecars?.includes(container))
      .map((move) => (isRenamed(move) ? `image ${shortTag(move.to)}` : ofSameTag(move))),
  );
  const distinct = new Set(answers.flatMap((answer) => (answer.length > 0 ? answer : [undefined])));
  return distinct.size === 1 ? [...distinct][0] : undefined;
}

/** How a headline goes on after "web is live with". */
export function liveImage(services: ServiceReport[]): string | undefined {
  return sharedImage(services, ({ to, changed }) => {
    if (changed === undefined) return undefined;
    return changed ? `a new image of ${shortTag(to)}` : 'the same image as before';
  });
}

/** How a headline goes on after "web is back on". */
export function restoredImage(services: ServiceReport[]): string | undefined {
  return sharedImage(services, ({ to, changed }) =>
    changed ? `the earlier image of ${shortTag(to)}` : undefined,
  );
}
