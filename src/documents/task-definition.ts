import { READ_ONLY_FIELDS } from '../model/api-fields.js';
import { isFields } from '../common/fields.js';
import { withOwnTags, type DefinitionFile, type Unfilled } from '../model/request.js';
import { conform } from './conform.js';
import { fileText, type FileOptions } from './files.js';
import { parseDocument } from './parse.js';
import { TASK_DEFINITION } from './shapes.js';
import { Source } from './source.js';
import { findUnfilled } from './string-checks.js';
import { child, DocumentError, normalizeKey, type Mapping, type Tree } from './tree.js';

const IGNORED_KEYS = new Set(
  [...READ_ONLY_FIELDS, '$schema', '$metadata', 'ResponseMetadata'].map(normalizeKey),
);
/** People also write the wrapper, "status" and "compatibilities" by hand, so those are no sign that ECS wrote a file. */
const MARKS_OF_ECS = ['taskDefinitionArn', 'revision', 'registeredAt', 'registeredBy', 'requiresAttributes'];
const CLOUDFORMATION =
  /^[\s"'{]{0,40}(AWSTemplateFormatVersion["']?\s*:|Type["']?\s*:\s*["']?AWS::ECS::TaskDefinition)/m;

/** `isOverridden` says whether another input may replace the value of a field. */
export function readTaskDefinition(
  path: string,
  bytes: Uint8Array,
  {
    placeholders,
    allowUnknown,
    warn,
    isOverridden,
    allowUnfilled,
    input = 'task-definition',
  }: FileOptions & { input?: string; allowUnfilled: boolean; isOverridden: (key: string) => boolean },
): DefinitionFile {
  const source = new Source(`${input}: ${path}`, warn);
  const unfilled: Unfilled[] = [];

  return source.read(() => {
    const text = fileText(bytes);
    // Looked for in the text, since a template's !Ref would otherwise be reported as a YAML error.
    const template = CLOUDFORMATION.exec(text);
    if (template) throw cloudFormation(text.slice(0, template.index + template[0].length).split('\n').length);
    const tree = parseDocument(text, placeholders);
    const whole = unwrap(tree);
    const fromEcs = MARKS_OF_ECS.some((key) => child(whole, key));
    const entries = whole.entries.filter(({ key }) => !IGNORED_KEYS.has(normalizeKey(key)));
    const definition = { ...whole, entries };
    const fields = conform(definition, TASK_DEFINITION, {
      allowUnknown,
      fromEcs,
      merged: tree.kind === 'list',
      dropEmptyCommands: true,
      problem: source.problem,
      unfilled: allowUnfilled ? source.warning : source.problem,
      warning: source.warning,
      onString(scalar, place) {
        const found = findUnfilled(scalar, place, source.place(scalar.line));
        if (found) unfilled.push(found);
      },
    });
    if (!isFields(fields) || !fields.containerDefinitions) {
      throw new DocumentError('it defines no container. Add "containerDefinitions".');
    }
    const compatibilities = child(whole, 'compatibilities');
    if (compatibilities?.kind === 'list' && !fromEcs && !fields.requiresCompatibilities) {
      source.warning(
        compatibilities.line,
        'ECS works out "compatibilities" itself, so it is left out. Did you mean "requiresCompatibilities"?',
      );
    }
    for (const blank of emptyNames(definition, tree.kind === 'list', isOverridden('image'))) {
      source.problem(...blank);
    }
    // A value that an input may replace is checked after the inputs have been applied.
    const pending = unfilled.filter(({ key }) => !allowUnfilled && !isOverridden(key));
    if (pending.some(({ fatal }) => fatal)) source.problems.push(...pending.map(({ message }) => message));
    return { path, fields: withOwnTags(fields), containersOnly: tree.kind === 'list', unfilled };
  });
}

function cloudFormation(line?: number): DocumentError {
  return new DocumentError(
    'this is a CloudFormation template, not a task definition. Leave "task-definition" out to start from the ' +
      'running revision, or save one with "aws ecs describe-task-definition".',
    line,
  );
}

/** Finds the definition in a bare list of containers or in the output of describe-task-definition. */
function unwrap(tree: Tree): Mapping {
  const { line } = tree;
  if (tree.kind === 'list') {
    return { kind: 'mapping', line, entries: [{ key: 'containerDefinitions', line, value: tree }] };
  }
  if (tree.kind === 'scalar') {
    const found = tree.text ? 'it holds plain text' : 'it is empty';
    throw new DocumentError(
      `${found}, where a task definition in JSON or YAML should be. Check how it was made.`,
    );
  }
  if (child(tree, 'Resources')?.kind === 'mapping') throw cloudFormation();
  if (child(tree, 'Resources')) {
    throw new DocumentError('this is an AppSpec. Give it as "codedeploy-appspec".');
  }
  if (child(tree, 'services')?.kind === 'mapping' && !child(tree, 'containerDefinitions')) {
    throw new DocumentError(
      'this is a Compose file. Write each service as an entry of "containerDefinitions".',
    );
  }
  const inner = child(tree, 'taskDefinition');
  const entries =
    inner?.kind === 'mapping'
      ? [...inner.entries, ...tree.entries.filter(({ value }) => value !== inner)]
      : tree.entries;
  return { kind: 'mapping', line, entries };
}

/** Names and images left as "", as in an untouched skeleton. Absent ones may still come from elsewhere. */
function* emptyNames(
  definition: Mapping,
  containersOnly: boolean,
  imageGiven: boolean,
): Generator<[number, string]> {
  const isBlank = (tree: Tree | undefined) => tree?.kind === 'scalar' && tree.value === '';
  const family = child(definition, 'family');
  if (family && isBlank(family)) yield [family.line, 'family is empty. Name the family.'];
  const containers = child(definition, 'containerDefinitions');
  for (const [index, container] of containers?.kind === 'list' ? containers.items.entries() : []) {
    if (container.kind !== 'mapping' || container.entries.length === 0) continue;
    const name = child(container, 'name');
    const image = child(container, 'image');
    if (name ? isBlank(name) : containersOnly) {
      yield [
        name?.line ?? container.line,
        `containerDefinitions[${index}].name is empty. Name the container.`,
      ];
    }
    if (image && isBlank(image) && !imageGiven) {
      yield [image.line, `containerDefinitions[${index}].image is empty. Fill it in, or give "image".`];
    }
  }
}
