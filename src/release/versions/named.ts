import { groupBy } from '../../common/fields.js';
import { parseImage } from '../../common/names.js';
import { age, series } from '../../common/words.js';
import { neverRan, servedBy, type PastDeployment } from '../../model/history.js';
import type { Revision } from '../../model/plan.js';
import { applicationImages, hasTag, originOfVersion, sameVersion } from './compare.js';
import { alreadyThere, cannotRead, type Choice } from './destination.js';
import type { History, HistoryStep, KnownVersion } from './history.js';

/** Which version a tag or a revision that the user names stands for. */

const MOST_TAGS = 10;

/** The steps that a user can name by their tag. A service at a count of 0 need not have run them. */
function nameableSteps({ service, steps }: History): HistoryStep[] {
  return steps.filter(
    ({ deployment }) => servedBy(deployment) !== 'no' || (!service.desiredCount && neverRan(deployment)),
  );
}

/** The last version that served a tag. One that keeps crashing is taken only if there is no other. */
export function versionWithTag(history: History, tag: string): KnownVersion | undefined {
  const versions = nameableSteps(history)
    .filter(({ deployment }) => hasTag(deployment, history.service, tag))
    .map(({ version }) => version);
  return versions.findLast(({ crashes }) => !crashes) ?? versions.at(-1);
}

export function chooseTag(history: History, tag: string): Choice {
  const { service, current, incomplete, now } = history;
  const to = versionWithTag(history, tag);
  if (to && current && (to === current || sameVersion(to, current, service))) {
    return alreadyThere(history, 'it is set to run that already.');
  }
  if (to) return { action: 'rollback', to };
  if (incomplete) return cannotRead(incomplete);
  const served = nameableSteps(history)
    .toReversed()
    .flatMap((step) =>
      applicationImages(step.deployment, service).map(({ image }) => [parseImage(image).tag, step] as const),
    );
  const tags = [...groupBy(served, ([one]) => one)].flatMap(([one, [[, step]]]) =>
    one ? `${one} (${age(now - step.version.first.startedAt)} ago)` : [],
  );
  const others =
    tags.length > 0 ? ` Set "image-tag" to one that did: ${series(tags.slice(0, MOST_TAGS), 'or')}.` : '';
  return { action: 'refuse', explanation: `the tag ${tag} is not on record as having served.${others}` };
}

/** The version that a revision last served as. */
export function versionOfRevision({ steps }: History, revision: Revision): KnownVersion | undefined {
  const origin = originOfVersion({ revisionArn: revision.arn, revision, images: [] });
  return steps.findLast(
    ({ deployment }) =>
      servedBy(deployment) !== 'no' &&
      (deployment.revisionArn === revision.arn || originOfVersion(deployment) === origin),
  )?.version;
}

/** For a rollback to a named revision, on the images that it last ran with. */
export function chooseRevision(history: History, revision: Revision): Choice {
  const { current, service } = history;
  const named = { revisionArn: revision.arn, revision, images: [] };
  const to = versionOfRevision(history, revision);
  if (to && to !== current) {
    return { action: 'rollback', to, explanation: 'that is the image which the revision last ran with.' };
  }
  if (to ?? (current && sameVersion(named, current, service) !== false)) {
    return alreadyThere(history, 'it is set to run that already.');
  }
  const first: PastDeployment = { ...named, id: '', startedAt: Infinity, status: 'completed' };
  return {
    action: 'rollback',
    to: { ...named, first, served: 'no', crashes: false },
    explanation: 'there is no record that it ever served, so its images are pulled by their tags.',
  };
}
