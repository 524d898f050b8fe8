import { groupBy } from '../../common/fields.js';
import {
  familyOf,
  hasMovingTag,
  parseImage,
  revisionNumber,
  shortDigest,
  shortName,
} from '../../common/names.js';
import { lastEventAt } from '../../model/events.js';
import { deployedVersion, isBackedOut, type Version } from '../../model/history.js';
import { familyOfTarget, type DefinitionChoice } from '../../model/plan.js';
import { namesImage, requestFor, type Definition, type RunRequest } from '../../model/request.js';
import { revisionOf } from '../../model/service.js';
import type { ControlledService } from '../controllers/controller.js';
import { applicationContainers } from '../definition/containers.js';
import { diff } from '../definition/diff.js';
import { isCopy, originOf, pinsOf, withPins } from '../definition/pins.js';
import type { Session } from '../session/session.js';
import { sameImage } from '../versions/compare.js';
import { findRevision } from '../versions/family.js';
import { historyOf, type History, type HistoryStep } from '../versions/history.js';
import { readRecent } from '../versions/read.js';
import type { Digests } from './plan-id.js';
import { warnOnceEach } from './warnings.js';

/** A service, and the definition that the run is about to deploy to it, or to run as a one-off task. */
interface Deploying extends ControlledService {
  running?: Definition;
  target: DefinitionChoice;
}

/** Services that run one revision have mostly had the same releases, so a few of their histories stand for all. */
const MOST_OF_A_REVISION = 10;

/** Warns when a run brings back what was rolled back, or is older than what runs. It costs two calls a service at most. */
export async function warnOfPastVersions(
  session: Session,
  request: RunRequest,
  all: Deploying[],
  digests: Digests,
): Promise<void> {
  const sampled = new Set(
    [...groupBy(all, ({ service }) => revisionOf(service)).values()].flatMap((same) =>
      same.slice(0, MOST_OF_A_REVISION),
    ),
  );
  const warnings = await Promise.all(
    all.map(async (one) => {
      const name = one.service.serviceName ?? '';
      if (requestFor(request, name).revision === 'previous') return [];
      await noteNewerRevision(session, request, one);
      if (!isWorthAsking(one) || !(sampled.has(one) || lastEventAt(one.service, 'rolling-back'))) return [];
      const history = await recentHistory(session, one, one.running);
      const texts = pastImages(one, history, digests);
      return (texts.length > 0 ? texts : pastBase(one, history)).map((text) => ({ name, text }));
    }),
  );
  warnOnceEach(session, warnings.flat());
}

/** Says when the family's latest revision has changes, such as Terraform's, that the run leaves out. */
async function noteNewerRevision(session: Session, request: RunRequest, one: Deploying): Promise<void> {
  const { service, running, target } = one;
  const runningArn = revisionOf(service) ?? '';
  if (!running || !target.basedOn || familyOfTarget(target) !== familyOf(runningArn)) return;
  const { value: latest } = await findRevision(session, familyOf(runningArn));
  const numberOf = (arn: string) => Number(revisionNumber(arn));
  if (
    !latest ||
    numberOf(latest.arn) <= Math.max(numberOf(originOf(runningArn, running)), numberOf(target.basedOn.arn))
  ) {
    return;
  }
  // A revision that differs in its images alone is a release that did not go out, as after a failed migration.
  const hasNews = (other: Definition = running) =>
    diff(withPins(other, []), withPins(latest.definition, [])).some(({ path }) => !path.endsWith('.image'));
  if (!hasNews() || !hasNews(target.definition)) return;
  const { deployments, incomplete } = await readRecent(session, one);
  if (deployments.some(({ revisionArn }) => revisionArn === latest.arn) || (incomplete && isCopy(running))) {
    return;
  }

  const name = shortName(latest.arn);
  const { edits } = requestFor(request, service.serviceName);
  const inputs = `"revision: ${name}"${namesImage(edits) ? '' : ' and "image: running"'}`;
  const where =
    request.services.length > 1 || request.services[0]?.includes('*')
      ? ' for this service in "per-service"'
      : '';
  const hidden = target.revision
    ? ''
    : ' It registers a later revision, so "revision: latest" will no longer find them.';
  session.note(
    hidden ? 'warning' : 'info',
    `${name} is newer than ${shortName(target.basedOn.arn)}, which this run starts from, and has changes that were never deployed, such as Terraform's.${hidden} To deploy them, set ${inputs}${where}.`,
  );
}

/** CodeDeploy records no images, and a restart brings nothing back unless something was rolled back. */
function isWorthAsking({ service, controller, running, target }: Deploying): boolean {
  const runningArn = revisionOf(service);
  if (controller.name === 'codedeploy') {
    return target.basedOn !== undefined && target.basedOn.arn !== runningArn;
  }
  return (
    target.revision !== runningArn || lastEventAt(service, 'rolling-back') > 0 || pinsOf(running).length > 0
  );
}

async function recentHistory(
  session: Session,
  on: ControlledService,
  running: Definition | undefined,
): Promise<History> {
  const { deployments } = await readRecent(session, on);
  const { revisionArn: arn, revision } = deployedVersion(revisionOf(on.service) ?? '', running, []);
  return historyOf(
    on.service,
    deployments.map((past) => (past.revisionArn === arn ? { ...past, revision } : past)),
    session.clock.now(),
  );
}

function pastImages({ service, target }: Deploying, history: History, digests: Digests): string[] {
  return applicationContainers(target.definition, service).flatMap(({ name: container = '', image = '' }) => {
    const wanted = {
      container,
      image,
      digest: parseImage(image).digest ?? digests.get(image),
      canMove: hasMovingTag(image),
    };
    const has = ({ images }: Version) => images.some((other) => sameImage(wanted, other));
    const step = history.steps.findLast(({ deployment }) => has(deployment));
    if (!step || [history.current, history.live].some((version) => version && has(version))) return [];
    const what =
      wanted.canMove && wanted.digest ? `${image} points to ${shortDigest(wanted.digest)}, which` : image;
    const earlier = history.lineage.findLast(has);
    return `${what} ${earlier?.served === 'yes' ? `is older than what runs: it was replaced on ${endOf(step, history)}` : fateOf(step, history)}. This run brings it back.`;
  });
}

/** For a run that starts from another revision, and so takes over more of it than the image. */
function pastBase({ running, target: { basedOn, images } }: Deploying, history: History): string[] {
  const step = history.steps.findLast(({ deployment }) => deployment.revisionArn === basedOn?.arn);
  if (!step || !basedOn || !running || step.version === history.current) return [];
  if (history.lineage.includes(step.version) && step.version.served === 'yes') return [];
  const changes = diff(withPins(running, []), basedOn.definition).filter(
    ({ path }) => !(images?.size && path.endsWith('.image')),
  );
  return changes.length > 0
    ? [
        `${shortName(basedOn.arn)} ${fateOf(step, history)}. This run starts from it, and so brings its changes back.`,
      ]
    : [];
}

function fateOf(step: HistoryStep, history: History): string {
  const fate = history.lineage.includes(step.version)
    ? 'was replaced before it completed,'
    : 'was rolled back';
  return `${fate} on ${endOf(step, history)}`;
}

function endOf(step: HistoryStep, { steps }: History): string {
  const { deployment } = step;
  const next = isBackedOut(deployment) ? undefined : steps[steps.indexOf(step) + 1]?.deployment;
  const at = new Date(next?.startedAt ?? deployment.endedAt ?? deployment.startedAt);
  return `${at.toISOString().slice(0, 16).replace('T', ' at ')} UTC`;
}
