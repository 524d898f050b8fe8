import type { ContainerDefinition } from '@aws-sdk/client-ecs';
import { familyOf, hasMovingTag, parseImage, repositoryOf, shortName } from '../../common/names.js';
import { age, series } from '../../common/words.js';
import { Refusal } from '../../model/errors.js';
import { isBackedOut, type Version } from '../../model/history.js';
import { formatReleaseId } from '../../model/release-id.js';
import type { RunRequest } from '../../model/request.js';
import { revisionOf } from '../../model/service.js';
import { applicationContainers } from '../definition/containers.js';
import type { Existing } from '../plan/existing.js';
import type { Session } from '../session/session.js';
import { applicationImages } from '../versions/compare.js';
import { UNCLEAR_FOR_MS, whatIsMeant } from '../versions/going-back.js';
import { changesVersion, type History, type HistoryStep } from '../versions/history.js';
import { revisionsOf } from '../versions/read.js';
import { deploymentIdsOf, newestOf, type PastRelease, type Releases } from '../versions/releases.js';

/** The step that each service is to undo, for a rollback that names no revision. It refuses where that cannot be known. */
export async function whatToUndo(
  session: Session,
  { deploymentIds }: RunRequest,
  existing: Existing[],
  releases: Releases,
): Promise<PastRelease> {
  const meaning = whatIsMeant(releases, session.clock.now());
  const undo: PastRelease = deploymentIds
    ? new Map(existing.map(({ name, step }) => [name, step]))
    : meaning.undo;
  const release = releaseThatStays(releases, undo, meaning.release);
  const offer = (one: PastRelease) => {
    const id = formatReleaseId({
      region: session.region,
      cluster: session.cluster,
      deployments: deploymentIdsOf(one),
    });
    const { deployment } = newestOf(one)?.[1] ?? {};
    const what = `${shortName(deployment?.revisionArn)} of ${age(session.clock.now() - (deployment?.startedAt ?? 0))} ago`;
    return `To undo the last release, ${what}, run the rollback with "release-id: ${id}".`;
  };

  if (!deploymentIds && meaning.release && canBeUndone(releases, meaning.release)) {
    const doubt = meaning.doubt ?? (await findUndeployed(session, existing));
    if (doubt) throw new Refusal(`It is not clear what to roll back. ${doubt} ${offer(meaning.release)}`);
    refuseIfMaybeRestart(releases, meaning.undo);
  }
  if (release && canBeUndone(releases, release, undo)) {
    const what = [...undo.values()].some(changesVersion)
      ? 'may be only a restart, since its image is not known'
      : 'brought no new version';
    session.note(
      'warning',
      `The last deployment of ${series([...undo.keys()])} ${what}, so the release before it stays. ${offer(release)}`,
    );
  }
  return meaning.doubt && !deploymentIds ? (meaning.release ?? undo) : undo;
}

/** `first` is undone before it. */
function canBeUndone({ histories }: Releases, release: PastRelease, first?: PastRelease): boolean {
  return [...histories].some(([name, { current, lineage }]) => {
    const version = release.get(name)?.version;
    const isOnTop = version === current || version === first?.get(name)?.from;
    return version !== undefined && isOnTop && lineage.indexOf(version) > 0;
  });
}

/** The last release, where a rollback undoes something that came after it and leaves it as it is. */
function releaseThatStays(
  releases: Releases,
  undo: PastRelease,
  last: PastRelease | undefined,
): PastRelease | undefined {
  const steps = [...undo.values()];
  if (steps.length === 0) return undefined;
  if (steps.every(({ kind }) => kind === 'restart' || kind === 'settings')) return last;
  const isStopped = ({ kind, deployment }: HistoryStep) =>
    kind === 'unclear' && (deployment.status === 'in-progress' || deployment.stoppedByUser);
  if (!steps.every(isStopped)) return undefined;
  const earlierChanges = (history: History) =>
    history.steps
      .filter((step) => changesVersion(step) && !steps.includes(step) && !isBackedOut(step.deployment))
      .slice(-1);
  const [name, step] =
    newestOf([...releases.histories].map(([service, history]) => [service, earlierChanges(history)[0]])) ??
    [];
  return name && step ? releases.around(name, step, earlierChanges) : undefined;
}

/** A finished deployment of a moving tag whose digest nothing has recorded. */
function refuseIfMaybeRestart({ histories }: Releases, undo: PastRelease): void {
  const inDoubt = [...histories].filter(([name, { service, previous }]) => {
    const step = undo.get(name);
    const hasDigests = (version: Version | undefined) =>
      version && applicationImages(version, service).every(({ digest }) => digest);
    return (
      step?.kind === 'unclear' &&
      step.deployment.status === 'completed' &&
      !hasDigests(step.deployment) &&
      hasDigests(previous)
    );
  });
  if (undo.size === 0 || inDoubt.length < undo.size) return;
  const names = series([...undo.keys()]);
  throw new Refusal(
    `It is not clear what to roll back. ${names} was last deployed on a tag that can move, and no record says whether that brought a new image. ` +
      'To return to the image before it, run the rollback with "revision: previous".',
  );
}

/** A revision with another tag that was registered lately and never deployed, as after a failed migration. */
async function findUndeployed(session: Session, existing: Existing[]): Promise<string | undefined> {
  const now = session.clock.now();
  const steps = existing.flatMap(({ history }) => history.steps);
  const since = Math.max(
    now - UNCLEAR_FOR_MS,
    ...steps.flatMap(({ kind, deployment }) => (kind === 'restart' ? [] : deployment.startedAt)),
  );

  async function findFor({ service, history: { current } }: Existing): Promise<string | undefined> {
    const running = current ? applicationImages(current, service) : [];
    const deployed = steps.flatMap(({ deployment }) => applicationImages(deployment, service));
    // Terraform registers its revisions with a tag that was deployed long ago, or with one such as "latest".
    const isNew = ({ image = '' }: ContainerDefinition) =>
      !hasMovingTag(image) &&
      running.some((other) => repositoryOf(other.image) === repositoryOf(image)) &&
      !deployed.some(
        (other) =>
          other.image === image ||
          (parseImage(image).tag && parseImage(other.image).tag === parseImage(image).tag),
      );
    for await (const { arn, definition, registeredAt = 0 } of revisionsOf(
      session,
      familyOf(revisionOf(service)),
    )) {
      if (registeredAt <= since) break;
      const image = applicationContainers(definition, service).find(isNew)?.image;
      if (image) {
        return `${age(now - registeredAt)} ago, ${shortName(arn)} was registered with ${image} and never deployed, as happens when a migration fails. A rollback does not undo a migration.`;
      }
    }
    return undefined;
  }
  return (await Promise.all(existing.map(findFor))).find(Boolean);
}
