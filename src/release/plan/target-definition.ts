import type { Service } from '@aws-sdk/client-ecs';
import { Refusal } from '../../model/errors.js';
import { familyOf, shortName } from '../../model/names.js';
import type { Revision, Target } from '../../model/plan.js';
import type { Definition, RunRequest } from '../../model/request.js';
import { revisionOf } from '../../model/service.js';
import { equivalent } from '../changes/diff.js';
import { applyEdits, hasEdits } from '../changes/edits.js';
import { overlay } from '../changes/overlay.js';
import { stillUnfilled, validateDefinition } from '../changes/validate.js';
import type { Controller } from '../controllers/controller.js';
import type { Session } from '../session/session.js';
import { referenceFor } from './resolve-revision.js';

/** The definition that a service is to run, and the revision that already holds it, if one does. */
export async function resolveTarget(
  session: Session,
  request: RunRequest,
  service?: Service,
  controller?: Controller,
): Promise<Target> {
  const { file, edits, revision } = request;
  const runningArn = service && revisionOf(service);
  const wholeFile = file?.containersOnly === false ? (file.fields as unknown as Definition) : undefined;
  if (file && !wholeFile && !service) {
    throw new Refusal(
      `task-definition: ${file.path} is a bare list of containers, which is laid over a service's running revision. Add "service", or put the list under "containerDefinitions" and add "family".`,
    );
  }
  const reference = wholeFile ? undefined : await referenceFor(session, revision, service);
  const family = wholeFile ? wholeFile.family : familyOf(reference);
  const lookUp = async (wanted: string | undefined) => (wanted ? await session.revision(wanted) : undefined);
  const [chosen, running, latest] = await Promise.all([reference, runningArn, family].map(lookUp));

  if (reference && !chosen?.error && !chosen?.value && (revision !== 'running' || file || hasEdits(edits))) {
    const newest = latest?.value
      ? ` The latest is ${shortName(latest.value.arn)}.`
      : ' Check the family and the region.';
    throw new Refusal(
      `revision: ECS has no task definition ${shortName(reference)} in ${session.region}.${newest}`,
    );
  }
  if (revision === 'running' && !wholeFile) noteNewerRevision(session, runningArn, latest?.value);

  const base = wholeFile ?? chosen?.value?.definition;
  const unedited = !file && !hasEdits(edits);
  if (!base) {
    if (unedited) return { revision: reference, kept: revision === 'running', picked: edits.containerNames };
    throw new Refusal(
      `To change ${shortName(reference)}, the run must read it first. ${chosen?.error?.message ?? ''}`,
    );
  }
  const { definition, picked } = applyEdits(
    file && !wholeFile ? (overlay(base, file.fields) as unknown as Definition) : base,
    edits,
  );
  if (unedited) return { ...registeredAs(chosen?.value), definition, picked, kept: revision === 'running' };

  refuseIfIncomplete(session, definition, request);
  // A service can be forced on a deregistered revision that it already runs. Nothing else can use one.
  const mayBeInactive = controller?.planner.keepsRevision && !request.task;
  const newest = definition.family === family ? latest : await lookUp(definition.family);
  const identical = [running?.value, chosen?.value, newest?.value].find(
    (known) =>
      known &&
      (known.active || (mayBeInactive && known.arn === runningArn)) &&
      equivalent(known.definition, definition),
  );
  return { ...registeredAs(identical), definition, picked, kept: false };
}

function registeredAs(revision: Revision | undefined): Pick<Target, 'revision' | 'inactive'> {
  return revision ? { revision: revision.arn, inactive: !revision.active } : {};
}

function noteNewerRevision(
  session: Session,
  runningArn: string | undefined,
  latest: Revision | undefined,
): void {
  if (!latest || latest.arn === runningArn) return;
  session.note(
    'info',
    `The family's latest revision is ${shortName(latest.arn)}, but this run starts from the running one, ` +
      `${shortName(runningArn)}. To start from the latest, set "revision: latest".`,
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
  for (const message of [...(file?.warnings ?? []), ...messages]) session.note('warning', message);
}
