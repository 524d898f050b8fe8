import { isDeepStrictEqual } from 'node:util';
import type { Service } from '@aws-sdk/client-ecs';
import { familyOf, shortName } from '../../common/names.js';
import { Refusal } from '../../model/errors.js';
import type { DefinitionChoice, Revision } from '../../model/plan.js';
import { hasEdits, keepsRunningImage, type Definition, type RunRequest } from '../../model/request.js';
import { revisionOf } from '../../model/service.js';
import type { ControlledService } from '../controllers/controller.js';
import { equivalent } from '../definition/diff.js';
import { applyEdits } from '../definition/edits.js';
import { overlay } from '../definition/overlay.js';
import { isCopy, markCopy, originOf, pinsOf, withPins } from '../definition/pins.js';
import { stillUnfilled, validateDefinition } from '../definition/validate.js';
import type { Session } from '../session/session.js';
import { findRevision, readRecent } from '../versions/read.js';
import { noteIdleEdits } from './idle-edits.js';
import { pinsToKeep } from './pins.js';
import type { Previous } from './previous.js';

/** The definition that a service is to run, and the revision that already holds it, if one does. */
export async function resolveTarget(
  session: Session,
  request: RunRequest,
  on?: ControlledService,
  previous?: Previous,
): Promise<DefinitionChoice> {
  const { file, edits } = request;
  const revision = previous?.revision ?? request.revision;
  const runningArn = on && revisionOf(on.service);
  const wholeFile = file?.containersOnly === false ? (file.fields as unknown as Definition) : undefined;
  if (file && !wholeFile && !on) {
    throw new Refusal(
      `task-definition: ${file.path} is a bare list of containers, which is laid over a service's running revision. Add "service", or put the list under "containerDefinitions" and add "family".`,
    );
  }
  const reference = wholeFile ? undefined : referenceFor(revision, on?.service);
  const family = wholeFile ? wholeFile.family : familyOf(reference);
  const lookUp = async (wanted: string | undefined) =>
    wanted ? await findRevision(session, wanted) : undefined;
  const [chosen, running, latest] = await Promise.all([reference, runningArn, family].map(lookUp));

  if (reference && !chosen?.error && !chosen?.value && (revision !== 'running' || file || hasEdits(edits))) {
    const newest = latest?.value
      ? ` The latest is ${shortName(latest.value.arn)}.`
      : ' Check the family and the region.';
    throw new Refusal(
      `revision: ECS has no task definition ${shortName(reference)} in ${session.region}.${newest}`,
    );
  }
  if (on && latest?.value && !wholeFile && request.revision === 'running') {
    await noteLatest(session, on, running?.value, latest.value);
  }

  const base = wholeFile ?? previous?.copy ?? chosen?.value?.definition;
  const unedited = !file && !hasEdits(edits);
  if (previous?.copy && unedited) {
    return { definition: previous.copy, keepsRunning: false, editedContainers: edits.containerNames };
  }
  if (!base) {
    if (unedited)
      return {
        revision: reference,
        keepsRunning: revision === 'running',
        editedContainers: edits.containerNames,
      };
    throw new Refusal(
      `To change ${shortName(reference)}, the run must read it first. ${chosen?.error?.message ?? ''}`,
    );
  }
  const withFile = file && !wholeFile ? (overlay(base, file.fields) as unknown as Definition) : base;
  const edited = applyEdits(withFile, edits, {
    service: on?.service,
    definition: running?.value?.definition,
  });
  const { editedContainers, images } = edited;
  noteIdleEdits(session, request, withFile, edited);
  // Wherever the definition comes from, it takes over the pins of the running one, unless the run names the image.
  const isOwnCopy = revision !== 'running' && pinsOf(chosen?.value?.definition).length > 0;
  const follows =
    !isOwnCopy &&
    !(previous && revision !== 'running') &&
    (request.force || !unedited || revision !== 'running') &&
    !keepsRunningImage(edits);
  const inherited = pinsOf(running?.value?.definition).filter(
    ({ container, image }) =>
      !images.has(container) &&
      edited.definition.containerDefinitions?.some((one) => one.name === container && one.image === image),
  );
  const pins = follows ? [...inherited, ...pinsOf(edited.definition)] : [];
  const keptPins = await pinsToKeep(session, pins, edited.definition, on);
  // Writing the same pins again would add a label to one of version 1.0.0, and so need a new revision.
  const samePins = unedited && isDeepStrictEqual(keptPins, pinsOf(edited.definition));
  const definition =
    pins.length > 0 && !samePins
      ? withPins(edited.definition, keptPins)
      : markCopy(edited.definition, undefined);
  const isSame = (known: Revision | undefined) =>
    known !== undefined && equivalent(markCopy(known.definition, undefined), definition);
  if (unedited && isSame(chosen?.value)) {
    return {
      ...registeredAs(chosen?.value),
      definition: base,
      basedOn: chosen?.value,
      editedContainers,
      keepsRunning: revision === 'running',
    };
  }

  refuseIfIncomplete(session, definition, request);
  // A service can be forced on a deregistered revision that it already runs. Nothing else can use one.
  const mayBeInactive = on?.controller.planner.keepsRevision && !request.task;
  const newest = definition.family === family ? latest : await lookUp(definition.family);
  const identical = [running?.value, chosen?.value, newest?.value].find(
    (known) => known && (known.active || (mayBeInactive && known.arn === runningArn)) && isSame(known),
  );
  return {
    ...registeredAs(identical),
    definition: identical?.definition ?? definition,
    basedOn: chosen?.value,
    editedContainers,
    images,
    keepsRunning: false,
  };
}

function registeredAs(revision: Revision | undefined): Pick<DefinitionChoice, 'revision' | 'inactive'> {
  return revision ? { revision: revision.arn, inactive: !revision.active } : {};
}

/** Turns the "revision" input into something that ECS can look up. */
export function referenceFor(revision: string, service: Service | undefined): string {
  const running = service && revisionOf(service);
  if (!running) return revision;
  if (revision === 'running') return running;
  if (revision === 'latest') return familyOf(running);
  return /^\d+$/.test(revision) ? `${familyOf(running)}:${revision}` : revision;
}

/** Says when the family has a newer revision than the running one. One that the service has left is no news. */
async function noteLatest(
  session: Session,
  on: ControlledService,
  running: Revision | undefined,
  latest: Revision,
): Promise<void> {
  const runningArn = revisionOf(on.service) ?? '';
  const name = shortName(latest.arn);
  if (name === originOf(runningArn, running?.definition) || latest.arn === runningArn) return;
  const { deployments, incomplete } = await readRecent(session, on);
  if (
    deployments.some(({ revisionArn }) => revisionArn === latest.arn) ||
    (incomplete && isCopy(running?.definition))
  ) {
    return;
  }
  session.note(
    'info',
    `The family's latest revision is ${name}, but this run starts from the running one, ${shortName(runningArn)}. If it holds changes that should go out, such as Terraform's, and is not a release whose migration failed, set "revision: latest".`,
  );
}

function refuseIfIncomplete(
  session: Session,
  definition: Definition,
  { file, skipChecks }: RunRequest,
): void {
  const unfilled =
    file && !skipChecks.includes('placeholders') ? stillUnfilled(definition, file.unfilled) : [];
  const messages = unfilled.map(({ message }) => message);
  const problems = validateDefinition(
    definition,
    file ? `task-definition: ${file.path}` : 'task-definition-overrides',
  );
  if (problems.length > 0 || unfilled.some(({ fatal }) => fatal)) throw new Refusal(...problems, ...messages);
  for (const message of messages) session.note('warning', message);
}
