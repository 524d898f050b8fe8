import { repositoryOf } from '../../common/names.js';
import { Refusal } from '../../model/errors.js';
import type { DefinitionChoice, TaskPlan } from '../../model/plan.js';
import {
  hasEdits,
  imageEntries,
  namesImage,
  needsRunning,
  NO_EDITS,
  type Definition,
  type Edits,
  type RunRequest,
  type TaskRequest,
} from '../../model/request.js';
import { distinctImages } from '../definition/containers.js';
import { reachOf } from '../definition/images.js';
import { planTask, type SourceService } from '../one-off-task/plan.js';
import type { Session } from '../session/session.js';
import { findRevision } from '../versions/family.js';
import { resolveTarget } from './definition.js';

/** `borrowed` is the first service's new definition. The task runs that, unless it has one of its own. */
export async function planOneOffTask(
  session: Session,
  request: RunRequest,
  borrowed: DefinitionChoice | undefined,
  source: SourceService | undefined,
): Promise<TaskPlan | undefined> {
  const { task, wait } = request;
  const target = task?.own ? await ownTarget(session, request, task.own, borrowed) : borrowed;
  return task && target && planTask(task, wait, target, source);
}

/** "image" applies to containers that are on its repository already. In a deploy, the other edits are the services'. */
async function ownTarget(
  session: Session,
  request: RunRequest,
  { file, revision }: NonNullable<TaskRequest['own']>,
  lender: DefinitionChoice | undefined,
): Promise<DefinitionChoice> {
  const input = 'run-task-definition';
  if (file?.containersOnly) {
    throw new Refusal(
      `${input}: ${file.path} is a bare list of containers. Put it under "containerDefinitions", and add "family".`,
    );
  }
  const found = file ? undefined : await findRevision(session, revision);
  if (found && !found.value && !found.error) {
    throw new Refusal(
      `${input}: there is no file ${revision}, and ECS has no such task definition in ${session.region}. Check the name.`,
    );
  }
  const own = (file?.fields as Definition | undefined) ?? found?.value?.definition;
  if (!own && namesImage(request.edits)) {
    throw new Refusal(
      `${input}: to apply "image" to it, the run must read it first. ${found?.error?.message ?? ''}`,
    );
  }
  const images = imagesOfRun(request.edits, lender, own);
  const unfilled = (uri = '') => file?.unfilled.some(({ key, value }) => key === 'image' && value === uri);
  const pairs = (own?.containerDefinitions ?? []).flatMap(({ name = '', image }) => {
    // A placeholder stands for the new image, if there is only one.
    const uri = (!image || unfilled(image)) && images.length === 1 ? images[0] : undefined;
    const chosen = images.find((other) => repositoryOf(other) === repositoryOf(image)) ?? uri;
    return chosen ? [[name, chosen] as const] : [];
  });
  if (images.length > 0 && pairs.length === 0) {
    session.note(
      'warning',
      `"${request.edits.imageTag ? 'image-tag' : 'image'}" reaches no container of the one-off task, since none in "${input}" is on its repository.`,
    );
  }
  const others = { ...request.edits, image: undefined, imageTag: undefined, imagesByContainer: new Map() };
  const alone = request.operation === 'run-task';
  if (!alone && !lender && hasEdits(others)) {
    session.note(
      'warning',
      `In a deploy, only the image applies to "${input}", and there is no service for the other changes. To apply them to the task, set "operation: run-task".`,
    );
  }
  const edits = { ...(alone ? others : NO_EDITS), imagesByContainer: new Map(pairs) };
  return resolveTarget(session, { ...request, file, revision, edits });
}

/** The images that the run names, as URIs. A tag, or "running", means what it came to for the service. */
function imagesOfRun(
  edits: Edits,
  lender: DefinitionChoice | undefined,
  own: Definition | undefined,
): string[] {
  if (!needsRunning(edits)) return [...new Set(imageEntries(edits))];
  if (!lender) return own ? [...new Set(reachOf(own, edits, {}).images.values())] : [];
  const containers = lender.definition?.containerDefinitions ?? [];
  return distinctImages(containers.filter(({ name = '' }) => lender.images?.has(name)));
}
