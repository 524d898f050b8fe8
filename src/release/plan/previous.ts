import { parseImage, shortName } from '../../common/names.js';
import { series } from '../../common/words.js';
import { allOrRefuse, Refusal } from '../../model/errors.js';
import type { Version } from '../../model/history.js';
import { requestFor, type Definition, type RunRequest } from '../../model/request.js';
import type { ControlledService } from '../controllers/controller.js';
import { pinsOf } from '../definition/pins.js';
import { mergeImages } from '../session/running-images.js';
import type { Session } from '../session/session.js';
import { followOthers } from '../versions/asleep.js';
import { changesVersion } from '../versions/classify.js';
import { applicationImages, sameImage } from '../versions/compare.js';
import {
  choosePrevious,
  furtherBack,
  UNCHANGED_BY_RELEASE,
  versionBefore,
  type Choice,
} from '../versions/destination.js';
import { releaseOfCurrent } from '../versions/going-back.js';
import { restorePoint, sharingMovedTags, type History, type KnownVersion } from '../versions/history.js';
import { choicesToUndo, describeRelease, question, whyUnsure } from '../versions/questions.js';
import { readHistory, TO_GO_BACK, withDefinition } from '../versions/read.js';
import { readTags } from '../versions/registry.js';
import { nameOf, Releases, shareAny } from '../versions/releases.js';
import { planRestore } from '../versions/restore-plan.js';

/** What "revision: previous" stands for on one service. */
export interface Previous {
  revision: string;
  /** Set where the revision alone would not bring its images back. */
  copy?: Definition;
  /** What to do if that version fails too. */
  furtherBack?: string;
}

/**
 * Where "revision: previous" leads each of these services. A shared one takes back one release, and so only the
 * services which that changed.
 */
export function choosePreviousOf<T extends { history: History }>(
  session: Session,
  request: RunRequest,
  asking: T[],
): (T & { choice: Choice })[] {
  const releases = new Releases(asking);
  const last = releaseOfCurrent(releases);
  const isShared = (name: string) => !requestFor(request, name).own.includes('revision');
  // A release-id has said which services are meant.
  const maybe = last.maybe.filter((one) => !request.deploymentIds && [...one.keys()].some(isShared));
  const why = whyUnsure({ ...last, maybe });
  if (why) {
    const isLast = ({ history }: T) => history.steps.findLast(changesVersion)?.version === history.current;
    throw question(why, [
      ...(asking.every(isLast) ? choicesToUndo(session, releases, last) : []),
      `To take back only ${describeRelease(last.release, releases.now)}, set "service: ${[...last.release.keys()].join()}".`,
      'To take back several services, give each its own "revision: previous" in "per-service".',
    ]);
  }
  const release = request.deploymentIds ? releases.inOrder(last.release, ...last.maybe) : last.release;
  const choices = asking.map((one) => {
    const { history } = one;
    const stays = isShared(nameOf(history)) && release.size > 0 && !release.has(nameOf(history));
    return {
      ...one,
      choice: stays ? UNCHANGED_BY_RELEASE : choosePrevious(history, versionBefore(history, history.current)),
    };
  });
  return followOthers(choices, release, releases);
}

/** For a deploy, or a one-off task. It is the version that a rollback would return to, with the same images. */
export async function resolvePrevious(
  session: Session,
  request: RunRequest,
  all: ControlledService[],
): Promise<Map<string, Previous>> {
  const asking = await Promise.all(
    all
      .filter(({ service }) => requestFor(request, service.serviceName).revision === 'previous')
      .map(async (on) => ({
        name: on.service.serviceName ?? '',
        history: await readHistory(session, on, TO_GO_BACK),
      })),
  );
  const choices = choosePreviousOf(session, request, sharingMovedTags(asking));
  const anyGoesBack = choices.some(({ choice }) => choice.action === 'rollback');
  warnOfSplit(session, choices);

  const entries = choices.map(async ({ name, history, choice }): Promise<[string, Previous]> => {
    if (choice.action === 'rollback') return [name, await asPrevious(session, history, choice.to)];
    if (choice.action === 'refuse' || (choice.action === 'nowhere' && !anyGoesBack)) {
      throw new Refusal(
        `revision: "${name}" has no previous version: ${choice.explanation} Name the revision by its number instead.`,
      );
    }
    session.note('warning', `"revision: previous" leaves ${name} on its version: ${choice.explanation}`);
    return [name, { revision: 'running' }];
  });
  return new Map(await allOrRefuse(entries));
}

/** For a service that stays on an image which the run takes off another, as when it got that image days earlier. */
export function warnOfSplit(session: Session, choices: { history: History; choice: Choice }[]): void {
  const moves = choices.map(({ history, choice }) => {
    const imagesOf = (version: Version | undefined) =>
      version ? applicationImages(version, history.service) : [];
    const after = imagesOf(choice.action === 'rollback' ? choice.to : history.current);
    const takenOff = imagesOf(history.current).filter((image) =>
      after.every((other) => sameImage(image, other) === false),
    );
    return { name: nameOf(history), after, takenOff };
  });
  for (const { name, after } of moves) {
    for (const kept of after) {
      const others = moves.filter(({ takenOff }) => shareAny(takenOff, [kept])).map((move) => move.name);
      if (others.length === 0) continue;
      session.note(
        'warning',
        `${name} stays on ${kept.image}, the image that this run takes off ${series(others)}.`,
      );
    }
  }
}

async function asPrevious(session: Session, history: History, version: KnownVersion): Promise<Previous> {
  const { service, current = version } = history;
  const to = await withDefinition(session, restorePoint(history, version));
  const tags = await readTags(session, to, current.images);
  // A deploy's role may not be allowed to register, so an image is pinned only where its tag is known to have moved.
  const now = mergeImages(
    tags.now,
    to.images.filter(({ image }) => !parseImage(image).digest),
  );
  const isUnsure = applicationImages(to, service).some(
    ({ container, canMove }) => canMove && !tags.now.some((known) => known.container === container),
  );
  // Deleted images are left to the image check, which names them.
  const restore = planRestore(
    to,
    { ...current, stoppable: false, changedSettings: true },
    { now, deleted: [], expired: [] },
    service,
  );
  if (restore.unknownDigests ?? (isUnsure && pinsOf(to.revision?.definition).length === 0)) {
    session.note(
      'warning',
      `"revision: previous" deploys ${shortName(to.revisionArn)} by its tags, which may not bring back the image that it ran. "operation: rollback" pins it, where its digest is on record.`,
    );
  }
  const copy = restore.how === 'redeploy' ? restore.copy : undefined;
  return { revision: to.revisionArn, copy, furtherBack: furtherBack(history, version) };
}
