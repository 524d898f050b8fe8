import { parseBoolean } from '../model/booleans.js';
import { isFields, isList, type Fields } from '../model/fields.js';
import { cut, nearest, quoted } from '../model/words.js';
import { placeholdersIn, unfilledMessage } from './placeholders.js';
import { inBaseUnits, toChoice, toNumber } from './scalars.js';
import { fieldNamed, misplacedKeyHint, type Shape, type Struct } from './shapes.js';
import { toPlain, type Entry, type List, type Mapping, type Scalar, type Tree } from './tree.js';

export interface Options {
  /** A patch is merged into something else: null removes, [] clears, and required fields may be left out. */
  patch?: boolean;
  /** Keys and enum values that the bundled SDK does not know go to ECS as they are. */
  allowUnknown?: boolean;
  problem(line: number, message: string): void;
  onString?(keys: string[], value: string, line: number, path: string): void;
}

/** Where a value is: `keys` for rules, and `path`, with list positions, for people. */
interface Place {
  keys: string[];
  path: string;
}

const ARGUMENT_LISTS = new Set(['command', 'entryPoint']);
const SKIP_HINT = 'If ECS has added it since, set "skip-checks: unknown-keys".';

/** Turns a document into the API's own shape: its key spellings, its types, and no empty fields. */
export function conform(tree: Tree, shape: Shape, options: Options): unknown {
  return new Conformer(shape, options).read(tree, shape, { keys: [], path: '' });
}

class Conformer {
  private problems = 0;

  constructor(
    private readonly root: Shape,
    private readonly options: Options,
  ) {}

  read(tree: Tree, shape: Shape, place: Place): unknown {
    if (shape.kind === 'anything') return toPlain(tree) ?? undefined;
    if (tree.kind === 'scalar') {
      if (tree.value === null) return this.nullValue(tree, place);
      if (tree.text === '') return place.keys.at(-1) === 'value' ? '' : undefined;
      return this.scalar(tree, shape, place);
    }
    if (shape.kind === 'list' && tree.kind === 'list') return this.list(tree, shape.item, place);
    if (shape.kind === 'struct' && tree.kind === 'mapping') return this.struct(tree, shape, place);
    if (shape.kind === 'map' && tree.kind === 'mapping') return this.map(tree, place);
    if ((tree.kind === 'list' ? tree.items : tree.entries).length > 0) this.mismatch(tree, shape, place);
    return undefined;
  }

  /** In a patch, null removes. A blank is refused, since it may be an expression that came out empty. */
  private nullValue({ blank, line }: Scalar, { keys, path }: Place): null | undefined {
    if (!this.options.patch) return undefined;
    if (!blank) return null;
    if (keys.at(-1) !== 'value') {
      this.refuse(line, `${path} has no value. Give it one, or write null to remove it.`);
    }
    return undefined;
  }

  private scalar(tree: Scalar, shape: Shape, place: Place): unknown {
    const key = place.keys.at(-1) ?? '';
    let value: unknown;
    if (shape.kind === 'number') value = toNumber(key, tree.text);
    if (shape.kind === 'boolean') value = parseBoolean(tree.text);
    if (shape.kind === 'string' && shape.choices) {
      value = toChoice(tree.text, shape.choices) ?? (this.options.allowUnknown ? tree.text : undefined);
    } else if (shape.kind === 'string') {
      value = inBaseUnits(key, tree.text);
      this.options.onString?.(place.keys, tree.text, tree.line, place.path);
    }
    if (value === undefined) this.mismatch(tree, shape, place);
    return value;
  }

  private list(tree: List, item: Shape, { keys, path }: Place): unknown[] | undefined {
    const isArguments = ARGUMENT_LISTS.has(keys.at(-1) ?? '');
    const items = tree.items
      .map((node, index) =>
        // "" is an argument, and so is YAML's "~". JSON's null has no text.
        isArguments && node.kind === 'scalar' && (node.value !== null || node.text)
          ? node.text
          : this.read(node, item, { keys, path: `${path}[${index}]` }),
      )
      .filter((value) => value !== undefined && value !== null);
    return items.length > 0 || (this.options.patch && tree.items.length === 0) ? items : undefined;
  }

  private map(tree: Mapping, place: Place): Fields | undefined {
    const entries = new Map<string, string | null>();
    for (const { key, line, value } of tree.entries) {
      const inner = childOf(place, key);
      if (entries.has(key)) this.refuse(line, `${inner.path} is given twice. Keep one.`);
      if (value.kind !== 'scalar') this.mismatch(value, { kind: 'string' }, inner);
      else if (value.value !== null) {
        entries.set(key, value.text);
        this.options.onString?.(inner.keys, value.text, line, inner.path);
      } else if (this.nullValue(value, inner) === null) entries.set(key, null);
    }
    return entries.size > 0 ? Object.fromEntries(entries) : undefined;
  }

  private struct(tree: Mapping, shape: Struct, place: Place): Fields | undefined {
    const problemsBefore = this.problems;
    const fields = new Map<string, unknown>();
    for (const entry of tree.entries) {
      const key = fieldNamed(shape, entry.key);
      const field = key && shape.fields[key];
      const value = field
        ? this.read(entry.value, field, childOf(place, key))
        : this.unknown(entry, shape, place);
      if (value === undefined) continue;
      const name = key ?? entry.key;
      if (fields.has(name)) this.refuse(entry.line, `${childOf(place, name).path} is given twice. Keep one.`);
      fields.set(name, value);
    }
    if ([...fields.values()].every((value) => value === '')) return undefined;

    const isVariable =
      ['environment', 'properties'].includes(place.keys.at(-1) ?? '') && 'value' in shape.fields;
    if (isVariable && !fields.has('value')) fields.set('value', '');
    const required = isVariable ? ['name'] : this.options.patch || !place.path ? [] : shape.required;
    const missing = required.filter((key) => !fields.has(key));
    // A misspelt key has been reported already, and is the likely reason.
    if (missing.length > 0 && this.problems === problemsBefore) {
      this.refuse(tree.line, `${place.path} lacks ${quoted(missing)}. Add it.`);
    }
    return Object.fromEntries(fields);
  }

  private unknown({ key, line, value }: Entry, shape: Struct, place: Place): unknown {
    const plain = toPlain(value);
    if (!this.options.patch && isEmpty(plain)) return undefined;
    if (this.options.allowUnknown) return plain;
    const where = place.path ? ` in ${place.path}` : '';
    // "- NAME=value" read as a key, or a value that lost its quotes, would put a variable's value here.
    const named = /^[\w$.-]{1,60}$/.test(key) ? `"${key}"` : 'a key';
    const misplaced = misplacedKeyHint(key, this.root);
    const [likely = ''] = nearest(key, Object.keys(shape.fields));
    if (place.keys.at(-1) === 'environment' && !isNameOrValue(key)) {
      this.refuse(
        line,
        `${place.path} has a key other than "name" and "value". Quote a value that holds a comma.`,
      );
    } else if (misplaced) this.refuse(line, `${named}${where} ${misplaced}`);
    else this.refuse(line, `${named}${where} is not a known key. Did you mean "${likely}"? ${SKIP_HINT}`);
    return undefined;
  }

  private mismatch(tree: Tree, shape: Shape, { keys, path }: Place): void {
    const tokens = tree.kind === 'scalar' && !keys.includes('environment') ? placeholdersIn(tree.text) : [];
    if (tokens.length > 0 && !ARGUMENT_LISTS.has(keys.at(-1) ?? '')) {
      this.refuse(tree.line, unfilledMessage(path || 'it', tokens));
    } else this.refuse(tree.line, `${path || 'it'} must be ${expectation(shape)}`);
  }

  private refuse(line: number, message: string): void {
    this.problems++;
    this.options.problem(line, message);
  }
}

function childOf({ keys, path }: Place, key: string): Place {
  return { keys: [...keys, key], path: path ? `${path}.${cut(key, 60)}` : cut(key, 60) };
}

function isEmpty(value: unknown): boolean {
  return (
    value === null ||
    (isList(value) ? value.length === 0 : isFields(value) && Object.keys(value).length === 0)
  );
}

function isNameOrValue(key: string): boolean {
  return /^([name]{3,5}|[value]{3,6}|key|values|value_?from)$/i.test(key);
}

function expectation(shape: Shape): string {
  const keysOf = ({ fields }: Struct) => `{${Object.keys(fields).slice(0, 2).join(': …, ')}: …}`;
  switch (shape.kind) {
    case 'list':
      return `a list, such as [${shape.item.kind === 'struct' ? keysOf(shape.item) : '"a", "b"'}].`;
    case 'struct':
      return `keys with values, such as ${keysOf(shape)}.`;
    case 'map':
      return 'keys with values, such as {key: "text"}.';
    case 'string':
      return shape.choices ? `one of ${shape.choices.join(', ')}. ${SKIP_HINT}` : 'text. Put it in quotes.';
    case 'number':
      return 'a whole number.';
    default:
      return 'true or false.';
  }
}
