import { repositoryOf } from '../../common/names.js';
import { count, isPlain, quoted } from '../../common/words.js';
import type { DefinitionChoice } from '../../model/plan.js';
import type { Definition, ServiceInputs } from '../../model/request.js';
import type { Session } from '../session/session.js';

/** Says which parts of the inputs leave no trace in the edited definition. */
export function noteIdleEdits(
  session: Session,
  { edits, file }: ServiceInputs,
  { family = '', containerDefinitions: containers = [] }: Definition,
  { editedContainers, images }: Pick<DefinitionChoice, 'editedContainers' | 'images'>,
): void {
  const variables = containers
    .filter(({ name = '' }) => editedContainers.includes(name))
    .flatMap(({ environment = [], secrets = [] }) => [...environment, ...secrets].map(({ name }) => name));
  const absent = edits.removeVariables.filter((name) => !variables.includes(name));
  // A variable that is already gone gets no warning, since every run after the one that removed it would print one.
  const names = absent.every(isPlain) ? quoted(absent, 'or') : `variable for ${count(absent.length, 'name')}`;
  if (absent.length > 0) session.note('info', `remove-variables: ${family} has no ${names}.`);

  for (const { name = '', image } of edits.imageTag ? containers : []) {
    const [written, kept] = [repositoryOf(image), repositoryOf(images?.get(name) ?? image)];
    const isPlaceholderImage =
      !image || file?.unfilled.some(({ key, value }) => key === 'image' && value === image);
    if (written === kept || isPlaceholderImage) continue;
    session.note(
      'warning',
      `image-tag: container "${name}" stays on the service's repository, ${kept}, though its new definition names ${written}. To choose, give the whole URI in "image".`,
    );
  }
}
