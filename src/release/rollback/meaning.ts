import { age, series } from '../../common/words.js';
import { isBackedOut, type Version } from '../../model/history.js';
import type { RunRequest } from '../../model/request.js';
import { primaryOf } from '../../model/service.js';
import type { Existing } from '../plan/existing.js';
import type { Session } from '../session/session.js';
import { changesVersion, repeatsVersion } from '../versions/classify.js';
import { applicationImages, describeVersion } from '../versions/compare.js';
import { describeAged, versionBefore } from '../versions/destination.js';
import { canBeUndone, whatIsMeant, type Meaning } from '../versions/going-back.js';
import { isUnpulledMovingTag, type HistoryStep } from '../versions/history.js';
import { choicesToUndo, question, whyUnsure } from '../versions/questions.js';
import { nameOf, newestOf, startOf, type PastRelease, type Releases } from '../versions/releases.js';
import { findFailedMigration } from './migration.js';

/** The step that each service is to undo, for a rollback that names no version. It asks where that cannot be known. With a `caveat`, undoing them is right but may not be all that was meant. */
export async function whatToUndo(
  session: Session,
  { deploymentIds }: RunRequest,
  existing: Existing[],
  releases: Releases,
): Promise<{ undo: PastRelease; caveat?: string }> {
  const meaning = whatIsMeant(releases);
  const undo: PastRelease = deploymentIds
    ? new Map(existing.map(({ name, step }) => [name, step]))
    : meaning.undo;
  if (!deploymentIds) await askIfUnclear(session, existing, releases, meaning);

  // A service at a count of 0 only follows the others, where there are any.
  const withTasks = [...undo.values()].filter(({ service }) => service.desiredCount);
  const steps = withTasks.length > 0 ? withTasks : [...undo.values()];
  const release = releaseThatStays(releases, undo, steps, meaning.release);
  if (release && canBeUndone(releases, release, undo)) {
    const what = steps.some(changesVersion)
      ? 'may be only a restart, since its image is not known'
      : 'brought no new version';
    const offer = choicesToUndo(session, releases, { release, maybe: [] }).join();
    const doubt = `The last deployment of ${series([...undo.keys()])} ${what}, so the release before it stays. ${offer}`;
    session.note('warning', doubt);
    // A deployment whose tasks fail is what someone would roll back, whatever it is.
    const looksWell = ({ kind, deployment, service }: HistoryStep) =>
      kind === 'unclear' && !deployment.crashes && !primaryOf(service)?.failedTasks;
    if (!deploymentIds && steps.every(looksWell)) return { undo, caveat: doubt };
  }
  return { undo };
}

async function askIfUnclear(
  session: Session,
  existing: Existing[],
  releases: Releases,
  meaning: Meaning,
): Promise<void> {
  const { release, undo, since } = meaning;
  const choices = () => choicesToUndo(session, releases, meaning);
  const unsure = undo === release ? whyUnsure(meaning) : undefined;
  if (canBeUndone(releases, release)) {
    const why = since ? whatHappened(releases, since) : await findFailedMigration(session, existing);
    if (why) {
      throw question(why, [...choices(), ...(since ? choicesAtZero(session, releases, since, release) : [])]);
    }
    if (undo === release) askIfRerun(releases, release, choices);
    askIfMaybeRestart(releases, undo);
  }
  if (unsure) throw question(unsure, choices());
}

/** For a deployment at a count of 0 that may have been a release: to undo it alone, or with the release before it. */
function choicesAtZero(session: Session, releases: Releases, step: HistoryStep, last: PastRelease): string[] {
  const release = new Map([[nameOf(step), step]]);
  return isUnpulledMovingTag(step) && canBeUndone(releases, release)
    ? choicesToUndo(session, releases, { release, maybe: last.has(nameOf(step)) ? [] : [last] })
    : [];
}

function whatHappened({ now }: Releases, step: HistoryStep): string {
  const when = `${age(now - startOf(step))} ago`;
  if (step.kind === 'unclear') {
    return `${when}, ${nameOf(step)} was deployed at a count of 0 on a tag that can move, and no record says whether that brought a new image.`;
  }
  if (step.kind === 'restart') {
    return `A restart of ${nameOf(step)} from ${when} has been rolled back. If that is what you meant, there is nothing left to undo.`;
  }
  return `${when}, ${nameOf(step)} was deployed with other settings (${series(step.changedSettings)}) and the same version. A rollback does not undo that: deploy the earlier settings.`;
}

/** Undoing a release that went back to an older version would bring back what someone may have just fled from. */
function askIfRerun({ histories }: Releases, release: PastRelease, choices: () => string[]): void {
  for (const [name, history] of histories) {
    const { version, from } = release.get(name) ?? {};
    if (!version?.repeats || version !== history.current || !from) continue;
    const further = version.isRerun && versionBefore(history, version);
    const [left, now] = [
      describeVersion(from, history.service, version),
      describeAged(history, version, from),
    ];
    throw question(
      `${name} went back from ${left} to ${now}, as when an old workflow is run again. That was a rollback by other means, and undoing it would return to ${left}.`,
      [
        ...(further
          ? [
              `To go further back, to ${describeAged(history, further)}, run the rollback with "revision: previous".`,
            ]
          : []),
        ...choices(),
      ],
    );
  }
}

/** A finished deployment of a moving tag whose digest nothing has recorded may have been a release or a restart. */
function askIfMaybeRestart({ histories }: Releases, undo: PastRelease): void {
  const isInDoubt = ({ service, kind, deployment }: HistoryStep) => {
    const hasDigests = (version: Version | undefined) =>
      version && applicationImages(version, service).every(({ digest }) => digest);
    const { previous } = histories.get(nameOf({ service })) ?? {};
    return (
      kind === 'unclear' &&
      deployment.status === 'completed' &&
      !hasDigests(deployment) &&
      hasDigests(previous)
    );
  };
  if (![...undo.values()].every(isInDoubt)) return;
  throw question(
    `${series([...undo.keys()])} was last deployed on a tag that can move, and no record says whether that brought a new image.`,
    ['To return to the image before it, run the rollback with "revision: previous".'],
  );
}

/** The last release, where a rollback only stops something that came after it. */
function releaseThatStays(
  releases: Releases,
  undo: PastRelease,
  steps: HistoryStep[],
  last: PastRelease,
): PastRelease | undefined {
  if (steps.length === 0) return undefined;
  if (steps.every(repeatsVersion)) return last;
  const isStopped = ({ kind, deployment, from }: HistoryStep) =>
    kind === 'unclear' &&
    from?.served === 'yes' &&
    (deployment.status === 'in-progress' || deployment.stoppedByUser);
  if (!steps.every(isStopped)) return undefined;
  const isEarlier = (step: HistoryStep) =>
    changesVersion(step) && undo.get(nameOf(step)) !== step && !isBackedOut(step.deployment);
  const earlier = [...releases.histories.values()].map((history) => history.steps.findLast(isEarlier));
  const newest = newestOf(earlier);
  return newest && releases.around(newest, (step) => earlier.includes(step));
}
