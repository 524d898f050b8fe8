import type { Service } from '@aws-sdk/client-ecs';
import { familyOf, isFamily, shortName } from '../../common/names.js';
import { quoted } from '../../common/words.js';
import { allOrRefuse, Refusal } from '../../model/errors.js';
import type { Revision } from '../../model/plan.js';
import { keepsRunningImage, requestFor, type RunRequest } from '../../model/request.js';
import { revisionOf } from '../../model/service.js';
import { referenceFor } from '../plan/definition.js';
import type { Existing } from '../plan/existing.js';
import { choosePreviousOf } from '../plan/previous.js';
import type { Session } from '../session/session.js';
import { followOthers, untriedBefore } from '../versions/asleep.js';
import { askIfServed, chooseForStep, choosePrevious, NOWHERE, type Choice } from '../versions/destination.js';
import { findRevision } from '../versions/family.js';
import type { History, HistoryStep } from '../versions/history.js';
import { chooseRevision, chooseTag, versionOfRevision, versionWithTag } from '../versions/named.js';
import { TO_GO_BACK, type Reading } from '../versions/read.js';
import { Releases, startOf, type PastRelease } from '../versions/releases.js';
import { whatToUndo } from './meaning.js';

/** Turns a rollback's inputs into a choice for each service. */

/** What a service is asked to return to. `last` undoes the last release, and `stay` is "image-tag: unchanged". */
type Wish =
  { to: 'last' | 'previous' | 'stay' } | { to: 'tag'; tag: string } | { to: 'revision'; reference: string };

export type Chosen = Existing & { choice: Choice };

function wishOf(request: RunRequest, service: Service): Wish {
  const { revision, edits } = requestFor(request, service.serviceName);
  if (edits.imageTag) return { to: 'tag', tag: edits.imageTag };
  if (keepsRunningImage(edits)) return { to: 'stay' };
  if (revision === 'running' || revision === 'previous') {
    return { to: revision === 'running' ? 'last' : revision };
  }
  return { to: 'revision', reference: referenceFor(revision, service) };
}

/** Beside a release-id, the "revision" that the release itself deployed is left over from that step. */
function wishOfExisting(request: RunRequest, { service, step }: Existing): Wish {
  const wish = wishOf(request, service);
  if (wish.to !== 'revision' || !request.deploymentIds || step.kind === 'rollback') return wish;
  const name = shortName(wish.reference);
  return isFamily(name) || name === shortName(step.deployment.revisionArn) ? { to: 'last' } : wish;
}

/** How far back a service's history has to be read. */
export async function readingFor(session: Session, request: RunRequest, service: Service): Promise<Reading> {
  const wish = wishOf(request, service);
  if (wish.to === 'tag') {
    return { ...TO_GO_BACK, finds: (history) => versionWithTag(history, wish.tag) !== undefined };
  }
  const { value: named } = wish.to === 'revision' ? await findRevision(session, wish.reference) : {};
  if (!named) return TO_GO_BACK;
  // No deployment from before a revision was registered can have run it.
  const isReached = ({ steps: [oldest] }: History) =>
    oldest !== undefined && startOf(oldest) < (named.registeredAt ?? 0);
  const finds = (history: History) => versionOfRevision(history, named) !== undefined || isReached(history);
  return { ...TO_GO_BACK, finds: (history) => finds(history) && TO_GO_BACK.finds(history) };
}

export async function chooseAll(
  session: Session,
  request: RunRequest,
  existing: Existing[],
): Promise<{ choices: Chosen[]; undo: PastRelease }> {
  const wishes = new Map(existing.map((one) => [one, wishOfExisting(request, one)]));
  const wishing = (to: Wish['to']) => existing.filter((one) => wishes.get(one)?.to === to);
  refuseSharedNumber(request, wishing('revision'));
  const releases = new Releases(existing);
  const { undo = new Map<string, HistoryStep>(), caveat } =
    wishing('last').length > 0 ? await whatToUndo(session, request, existing, releases) : {};
  const previous = choosePreviousOf(session, request, wishing('previous'));

  async function choose({ name, history }: Existing, wish: Wish): Promise<Choice> {
    if (wish.to === 'tag') return chooseTag(history, wish.tag);
    if (wish.to === 'revision') return chooseRevision(history, await revisionNamed(session, wish.reference));
    if (wish.to === 'stay') return { action: 'stay', explanation: 'its "image-tag" is unchanged.' };
    if (wish.to === 'previous') return previous.find((one) => one.name === name)?.choice ?? NOWHERE;
    if (undo.size === 0) return choosePrevious(history, undefined);
    const others = existing.flatMap((other) => (other.name === name ? [] : other.name));
    const choice = chooseForStep(history, undo.get(name), others);
    if (choice.action !== 'rollback') return choice;
    const untried = untriedBefore(history, choice.to, undo);
    return untried ? askIfServed(history, untried, others) : { ...choice, caveat };
  }
  const choices = await allOrRefuse(
    [...wishes].map(async ([one, wish]) => ({ ...one, wish, choice: await choose(one, wish) })),
  );
  return { choices: followOthers(choices, undo, releases, ({ wish }) => wish.to === 'last'), undo };
}

async function revisionNamed(session: Session, reference: string): Promise<Revision> {
  const { value, error } = await findRevision(session, reference);
  if (value) return value;
  throw new Refusal(
    `revision: ${error?.message ?? `ECS has no task definition ${shortName(reference)} in ${session.region}. "operation: status" lists the versions.`}`,
  );
}

/** Each family counts its own revisions, so one number is a different release in each. */
function refuseSharedNumber(request: RunRequest, naming: Existing[]): void {
  const sharing = naming.filter(({ name }) => !requestFor(request, name).own.includes('revision'));
  const families = new Set(sharing.map(({ service }) => familyOf(revisionOf(service))));
  if (!/^\d+$/.test(request.revision) || families.size < 2 || request.skipChecks.includes('mixed-services')) {
    return;
  }
  throw new Refusal(
    `revision: ${request.revision} is a different release in each of the families ${quoted([...families])}. ` +
      'Name the release with "image-tag", name one service, or give each its own "revision" in "per-service".',
  );
}
