import { isDeepStrictEqual } from 'node:util';
import type { Service } from '@aws-sdk/client-ecs';
import { familyOf, isFamily, shortName } from '../../common/names.js';
import { Refusal } from '../../model/errors.js';
import type { DefinitionChoice, Revision } from '../../model/plan.js';
import { hasEdits, keepsRunningImage, type Definition, type RunRequest } from '../../model/request.js';
import { revisionOf } from '../../model/service.js';
import type { ControlledService } from '../controllers/controller.js';
import { equivalent } from '../definition/diff.js';
import { applyEdits } from '../definition/edits.js';
import { overlayDefinition } from '../definition/overlay.js';
import { markCopy, pinsOf, withPins, type Pin } from '../definition/pins.js';
import { stillUnfilled, validateDefinition } from '../definition/validate.js';
import type { Session } from '../session/session.js';
import { findRevision } from '../versions/family.js';
import { readServing } from '../versions/read.js';
import { noteIdleEdits } from './idle-edits.js';
import { carryPins } from './pins.js';
import type { Previous } from './previous.js';

/** The revisions that a new definition is made from, or compared with. */
interface Sources {
  /** What "revision" names. A whole file leaves it out. */
  reference?: string;
  chosen?: Revision;
  running?: Revision;
  /** The definition to edit. Absent when the role may not read it, and then nothing is edited. */
  base?: Definition;
}

/** The definition that a service is to run, and the revision that already holds it, if one does. */
export async function resolveTarget(
  session: Session,
  request: RunRequest,
  on?: ControlledService,
  previous?: Previous,
): Promise<DefinitionChoice> {
  const { file, edits } = request;
  const revision = previous?.revision ?? request.revision;
  const sources = await readSources(session, { ...request, revision }, on, previous?.copy);
  const { reference, chosen, running, base } = sources;
  const unedited = !file && !hasEdits(edits);
  const asItIs = { keepsRunning: revision === 'running', editedContainers: edits.containerNames };
  if (!base) return { ...asItIs, revision: reference };
  if (unedited && previous?.copy) return { ...asItIs, definition: base };

  const serving = on && keepsRunningImage(edits) ? await readServing(session, on) : undefined;
  const current = serving?.revision ?? running;
  const edited = applyEdits(base, edits, {
    service: on?.service,
    definition: current && withPins(current.definition, []),
  });
  noteIdleEdits(session, request, base, edited);

  const earlierPins = pinsOf(edited.definition);
  const pins =
    // "revision: previous" has worked out its own pins.
    serving || (followsTags({ ...request, revision }, sources) && (!previous || revision === 'running'))
      ? await carryPins(session, edits, edited, { on, running: running?.definition, serving })
      : earlierPins;
  // Writing the same pins again would add a label to one of version 1.0.0, and so need a new revision.
  const definition = isDeepStrictEqual(pins, earlierPins)
    ? markCopy(edited.definition, undefined)
    : withPins(edited.definition, pins);

  const choice = { ...edited, basedOn: chosen, keepsRunning: false };
  if (unedited && holds(chosen, definition)) return { ...choice, ...registeredAs(chosen), ...asItIs };
  return {
    ...choice,
    ...(await reuseRevision(session, request, definition, [running, chosen, current], on)),
  };
}

async function readSources(
  session: Session,
  { file, edits, revision }: RunRequest,
  on: ControlledService | undefined,
  copy: Definition | undefined,
): Promise<Sources> {
  const lookUp = async (wanted: string | undefined) => (wanted ? findRevision(session, wanted) : undefined);
  const runningArn = on && revisionOf(on.service);
  if (file?.containersOnly === false) {
    return { running: (await lookUp(runningArn))?.value, base: file.fields as unknown as Definition };
  }
  if (file && !on) {
    throw new Refusal(
      `task-definition: ${file.path} is a bare list of containers, which is laid over a service's running revision. Add "service", or put the list under "containerDefinitions" and add "family".`,
    );
  }
  const reference = referenceFor(revision, on?.service);
  const [chosen, running, latest] = await Promise.all(
    [reference, runningArn, familyOf(reference)].map(lookUp),
  );
  const isEdited = file !== undefined || hasEdits(edits);
  if (!chosen?.error && !chosen?.value && (revision !== 'running' || isEdited)) {
    const advice = latest?.value
      ? `The latest is ${shortName(latest.value.arn)}.`
      : 'Check the family and the region.';
    throw new Refusal(
      `revision: ECS has no task definition ${shortName(reference)} in ${session.region}. ${advice}`,
    );
  }
  const base = copy ?? chosen?.value?.definition;
  if (!base && isEdited) {
    throw new Refusal(
      `To change ${shortName(reference)}, the run must read it first. ${chosen?.error?.message ?? ''}`,
    );
  }
  return {
    reference,
    chosen: chosen?.value,
    running: running?.value,
    base: base && file ? overlayDefinition(base, file.fields) : base,
  };
}

/** Whether pins are looked at again. A pinned revision that the run names, or one that it only scales, stays as it is. */
function followsTags(request: RunRequest, { reference = '', chosen }: Sources): boolean {
  const { revision, force, file, edits } = request;
  if (revision === 'running') return force || file !== undefined || hasEdits(edits);
  const isNamedPin = ({ temporary }: Pin) => !temporary || !isFamily(reference);
  return !pinsOf(chosen?.definition).some(isNamedPin);
}

function holds(known: Revision | undefined, definition: Definition): boolean {
  return known !== undefined && equivalent(markCopy(known.definition, undefined), definition);
}

function registeredAs(known: Revision | undefined) {
  return known && { revision: known.arn, inactive: !known.active, definition: known.definition };
}

/** One of `candidates`, or the family's latest, if it holds the definition already. */
async function reuseRevision(
  session: Session,
  request: RunRequest,
  definition: Definition,
  candidates: (Revision | undefined)[],
  on: ControlledService | undefined,
): Promise<Pick<DefinitionChoice, 'revision' | 'inactive' | 'definition'>> {
  refuseIfIncomplete(session, definition, request);
  // A service can be forced on a deregistered revision that it already runs. Nothing else can use one.
  const mayBeInactive = on?.controller.planner.keepsRevision && !request.task && revisionOf(on.service);
  const { value: latest } = await findRevision(session, definition.family ?? '');
  const identical = [...candidates, latest].find(
    (known) => known && (known.active || known.arn === mayBeInactive) && holds(known, definition),
  );
  return registeredAs(identical) ?? { definition };
}

/** Turns the "revision" input into something that ECS can look up. */
export function referenceFor(revision: string, service: Service | undefined): string {
  const running = service && revisionOf(service);
  if (!running) return revision;
  if (revision === 'running') return running;
  if (revision === 'latest') return familyOf(running);
  return /^\d+$/.test(revision) ? `${familyOf(running)}:${revision}` : revision;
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
