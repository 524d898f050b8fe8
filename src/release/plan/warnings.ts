import type { ContainerDefinition } from '@aws-sdk/client-ecs';
import { groupBy } from '../../common/fields.js';
import { familyOf, parseImage, repositoryOf } from '../../common/names.js';
import { quoted, series } from '../../common/words.js';
import { familyOfTarget, type DefinitionChoice, type ServicePlan } from '../../model/plan.js';
import { namesImage, requestFor, type RunRequest } from '../../model/request.js';
import { revisionOf } from '../../model/service.js';
import { applicationContainers, namesOfContainers } from '../definition/containers.js';
import { digestNote, pinWarning } from '../definition/pins.js';
import type { Session } from '../session/session.js';
import { commandsOf, repositoryChanges } from './mixed-services.js';

/** Warns of what is allowed, and is seldom what the user meant. */
export function warnOfSurprises(
  session: Session,
  request: RunRequest,
  services: ServicePlan[],
  targets: DefinitionChoice[],
): void {
  for (const { definition, keepsRunning } of targets) {
    const pinned = definition && pinWarning(definition);
    if (pinned) session.note('warning', pinned);
    const byDigest = keepsRunning && !pinned && definition && digestNote(definition);
    if (byDigest) session.note('info', byDigest);
  }
  warnOnceEach(
    session,
    services.flatMap((plan) => [...surprisesOf(plan, request)].map((text) => ({ name: plan.name, text }))),
  );
}

/** Services that get the same warning share it. */
export function warnOnceEach(session: Session, warnings: { name: string; text: string }[]): void {
  for (const [text, same] of groupBy(warnings, (warning) => warning.text)) {
    session.note('warning', `${series(same.map(({ name }) => name))}: ${text}`);
  }
}

function* surprisesOf(plan: ServicePlan, shared: RunRequest): Generator<string> {
  const { edits, revision } = requestFor(shared, plan.name);
  const { running, target, startsDeployment, changed } = plan;
  const containers = target.definition?.containerDefinitions ?? [];
  const [from, to] = [familyOf(revisionOf(plan.service)), familyOfTarget(target)];
  if (from !== to) yield `this changes its family from "${from}" to "${to}".`;
  for (const { name = '', before, after } of from === to ? repositoryChanges(plan) : []) {
    yield `container "${name}" moves from the repository ${before} to ${after}.`;
  }
  if (
    from === to &&
    revision === 'latest' &&
    running &&
    target.definition &&
    commandsOf(running) !== commandsOf(target.definition)
  ) {
    yield `the family's latest revision has another command or other containers. Check that it was registered for this service.`;
  }

  const reached = containers.filter(({ name = '' }) => target.images?.has(name));
  const others = containers.filter((container) => !reached.includes(container));
  if (namesImage(edits) && containers.length > 0 && reached.length === 0) {
    yield `no "image" pair names its ${quoted(namesOfContainers(containers), 'or')}, so it keeps the image that it has.`;
  }
  const behind = others.filter(({ image }) =>
    reached.some((other) => repositoryOf(other.image) === repositoryOf(image) && other.image !== image),
  );
  if (behind.length > 0) {
    yield `container ${quoted(behind.map(({ name = '' }) => name))} is on the same repository, and keeps its old image. To choose only the one-off task's container, use "run-task-container".`;
  }
  const displaced = !edits.image && !edits.imageTag;
  const application = applicationContainers(target.definition, plan.service);
  const isMissed = (one: ContainerDefinition) =>
    shared.edits.imageTag
      ? application.includes(one) && !application.some((other) => reached.includes(other))
      : repositoryOf(one.image) === repositoryOf(shared.edits.image);
  const missed = displaced && reached.length > 0 ? others.filter(isMissed) : [];
  if (missed.length > 0) {
    yield `its own "image" replaces the shared one, so container ${quoted(missed.map(({ name = '' }) => name))} keeps its old image. Add a pair for it.`;
  }
  if (
    !startsDeployment &&
    !changed &&
    !target.keepsRunning &&
    containers.some(({ image = '' }) => !parseImage(image).digest)
  ) {
    yield 'nothing differs and "force-new-deployment" is false, so nothing is deployed, even if a tag now points to a new image. Remove that input to deploy on every run.';
  }
}
