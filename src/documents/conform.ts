import { parseBoolean } from '../common/booleans.js';
import { groupBy, isFields, isList, type Fields } from '../common/fields.js';
import { closeMatch, quoted } from '../common/words.js';
import { isVariableName } from './grammar.js';
import { placeholdersIn, unfilledMessage } from './placeholders.js';
import { inBaseUnits, toChoice, toNumber } from './scalars.js';
import { fieldNamed, misplacedKeyHint, type Shape, type Struct } from './shapes.js';
import {
  child,
  normalizeKey,
  toPlain,
  type Entry,
  type List,
  type Mapping,
  type Scalar,
  type Tree,
} from './tree.js';

export interface Options {
  /** A patch is merged into something else: null removes, [] clears, and required fields may be left out. */
  patch?: boolean;
  /** Its lists are merged into others by name, as a patch's are. */
  merged?: boolean;
  /** Keys and enum values that the bundled SDK does not know go to ECS as they are. */
  allowUnknown?: boolean;
  /** ECS wrote the document, so what the bundled SDK does not know is likely newer, and only gets a warning. */
  fromEcs?: boolean;
  /** Whether [""] is the AWS CLI skeleton's way to write no command. */
  dropEmptyCommands?: boolean;
  problem(line: number, message: string): void;
  /** For a placeholder in the place of a number, a choice or a block. Absent where nothing fills placeholders. */
  unfilled?(line: number, message: string): void;
  warning?(line: number, message: string): void;
  onString?(scalar: Scalar, place: Place): void;
}

/** Where a value is: `keys` for rules, and `path`, with list positions, for people. */
export interface Place {
  keys: string[];
  path: string;
  /** The name of the environment variable that this is the value of. */
  variable?: string;
}

const ARGUMENT_LISTS = new Set(['command', 'entryPoint']);
const VARIABLE_LISTS = new Set(['environment', 'secrets']);
const UNIQUE_LISTS = new Set(['containerDefinitions', 'containerOverrides', 'volumes']);
const PASSED_ON = 'is newer than the bundled AWS SDK, or wrong. It is sent to ECS as written.';
const SKIP_HINT = 'If ECS has added it since, set "skip-checks: unknown-keys".';

/** Turns a document into the API's own shape: its key spellings, its types, and no empty fields. */
export function conform(tree: Tree, shape: Shape, options: Options): unknown {
  return new Conformer(shape, options).read(tree, shape, { keys: [], path: '' });
}

class Conformer {
  private problems = 0;
  /** Whether the last known key held a variable or a secret, whose rest may be the keys that follow. */
  private afterVariable = false;

  constructor(
    private readonly root: Shape,
    private readonly options: Options,
  ) {}

  read(tree: Tree, shape: Shape, place: Place): unknown {
    if (shape.kind === 'anything') return toPlain(tree) ?? undefined;
    if (place.keys.slice(0, -1).some((key) => VARIABLE_LISTS.has(key))) this.afterVariable = true;
    if (tree.kind === 'scalar') {
      if (tree.value === null) return this.nullValue(tree, place);
      if (tree.text === '') return place.keys.at(-1) === 'value' ? '' : undefined;
      return this.scalar(tree, shape, place);
    }
    if (shape.kind === 'list' && tree.kind === 'list') return this.list(tree, shape.item, place);
    if (shape.kind === 'struct' && tree.kind === 'mapping') return this.struct(tree, shape, place);
    if (shape.kind === 'map' && tree.kind === 'mapping') return this.map(tree, place);
    // An empty list or block stands for nothing, except where "[]" or "{}" could be the text itself.
    const isText = shape.kind === 'string' && place.keys.at(-1) === 'value';
    if (isText || (tree.kind === 'list' ? tree.items : tree.entries).length > 0) {
      this.mismatch(tree, shape, place);
    }
    return undefined;
  }

  /** In a patch, null removes. A blank is refused, since it may be an expression that came out empty. */
  private nullValue({ blank, commented, line }: Scalar, { keys, path }: Place): null | undefined {
    if (commented && keys.at(-1) === 'value') {
      this.options.warning?.(
        line,
        `${path} is empty, since "#" starts a comment. If that is the value, put it in quotes.`,
      );
    }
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
      value = toChoice(tree.text, shape.choices) ?? this.unknownChoice(tree, place);
    } else if (shape.kind === 'string') {
      value = inBaseUnits(key, tree.text);
      this.options.onString?.(tree, place);
    }
    if (value === undefined) this.mismatch(tree, shape, place);
    return value;
  }

  private unknownChoice({ text, line }: Scalar, { path }: Place): string | undefined {
    if (this.options.allowUnknown) return text;
    if (!this.options.fromEcs || !/^[\w.-]+$/.test(text) || placeholdersIn(text).length > 0) return undefined;
    this.options.warning?.(line, `the value of ${path} ${PASSED_ON}`);
    return text;
  }

  private list(tree: List, item: Shape, { keys, path }: Place): unknown[] | undefined {
    const isArguments = ARGUMENT_LISTS.has(keys.at(-1) ?? '');
    // ECS itself registers a variable twice, so only a merge would lose one.
    if (this.options.patch || this.options.merged || !path || UNIQUE_LISTS.has(keys.at(-1) ?? '')) {
      this.refuseRepeatedNames(tree, path);
    }
    const items = tree.items
      .map((node, index) =>
        // "" is an argument, and so is YAML's "~". JSON's null has no text.
        isArguments && node.kind === 'scalar' && (node.value !== null || node.text)
          ? node.text
          : this.read(node, item, { keys, path: `${path}[${index}]` }),
      )
      .filter((value) => value !== undefined && value !== null);
    if (isArguments && this.options.dropEmptyCommands && items.length === 1 && items[0] === '') {
      return undefined;
    }
    return items.length > 0 || (this.options.patch && tree.items.length === 0) ? items : undefined;
  }

  private refuseRepeatedNames({ items }: List, path: string): void {
    const names = items.map((item) => child(item, 'name')).filter((name) => name?.kind === 'scalar');
    for (const [first, second] of groupBy(names, ({ text }) => text).values()) {
      if (!second?.text) continue;
      this.refuse(
        second.line,
        `${path || 'it'} has the name on line ${first.line} twice. Keep one, or rename one.`,
      );
    }
  }

  private map(tree: Mapping, place: Place): Fields | undefined {
    const entries = new Map<string, string | null>();
    for (const [index, { key, line, value }] of tree.entries.entries()) {
      const inner = {
        keys: [...place.keys, key],
        path: `${place.path}.${isPlainKey(key) ? key : `(key ${index + 1})`}`,
      };
      if (entries.has(key)) this.refuse(line, `${inner.path} is given twice. Keep one.`);
      if (value.kind !== 'scalar') this.mismatch(value, { kind: 'string' }, inner);
      else if (value.value !== null) {
        entries.set(key, value.text);
        this.options.onString?.(value, inner);
      } else if (this.nullValue(value, inner) === null) entries.set(key, null);
    }
    return entries.size > 0 ? Object.fromEntries(entries) : undefined;
  }

  private struct(tree: Mapping, shape: Struct, place: Place): Fields | undefined {
    const problemsBefore = this.problems;
    const fields = new Map<string, unknown>();
    const variable = this.variableName(tree, place);
    for (const [index, entry] of tree.entries.entries()) {
      const key = fieldNamed(shape, entry.key);
      const field = key && shape.fields[key];
      if (field) this.afterVariable = false;
      const value = field
        ? this.read(entry.value, field, { ...childOf(place, key), variable })
        : this.unknown(entry, index + 1, shape, place);
      if (value === undefined) continue;
      const name = key ?? entry.key;
      if (fields.has(name)) {
        const what = key ? childOf(place, key).path : `key ${index + 1} in ${place.path || 'it'}`;
        this.refuse(entry.line, `${what} is given twice. Keep one.`);
      }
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

  /** The plan prints names, so one that holds its value, as Compose's "NAME=value" does, is refused. */
  private variableName(tree: Mapping, { keys, path }: Place): string | undefined {
    const name = VARIABLE_LISTS.has(keys.at(-1) ?? '') ? child(tree, 'name') : undefined;
    if (name?.kind !== 'scalar') return undefined;
    if (isVariableName(name.text)) return name.text;
    if (/=|:\/\//.test(name.text) || (tree.entries.length === 1 && /\S\s+\S/.test(name.text))) {
      this.refuse(name.line, `${path}.name cannot be a variable's name. Give the value under its own key.`);
    }
    return undefined;
  }

  private unknown(entry: Entry, position: number, shape: Struct, place: Place): unknown {
    const { key, line, value, unquoted } = entry;
    const { patch, allowUnknown, fromEcs } = this.options;
    const plain = toPlain(value);
    // The rest of an unquoted value can read as a key, and must be neither dropped nor printed.
    const mayBeValue = unquoted === true && this.afterVariable;
    const isStray = place.keys.at(-1) === 'environment' && !isNameOrValue(key);
    const isLeftover = isStray && value.kind === 'scalar' && value.blank === true;
    if (!isLeftover && !patch && isEmpty(plain)) return undefined;
    if (!isLeftover && allowUnknown) return plain;
    if (isStray && (mayBeValue || !fromEcs)) {
      this.refuse(
        line,
        `${place.path} has a key other than "name" and "value". Quote a value that holds a comma.`,
      );
      return undefined;
    }
    const known = Object.keys(shape.fields);
    const likely = closeMatch(key, known);
    // Deeper down, a new field may well share its name with an old one elsewhere.
    const misplaced = fromEcs && place.keys.length > 1 ? undefined : misplacedKeyHint(key, this.root);
    const named = isPlainKey(key) && (!mayBeValue || likely || misplaced) ? `"${key}"` : `key ${position}`;
    const subject = place.path ? `${named} in ${place.path}` : named;
    if (fromEcs && !likely && !misplaced && !mayBeValue && /^[A-Za-z]\w*$/.test(key)) {
      this.options.warning?.(line, `${subject} ${PASSED_ON}`);
      return plain;
    }
    let fix = known.length <= 6 ? `Use ${quoted(known, 'or')}.` : 'Remove it.';
    if (mayBeValue) fix = 'If it is part of the value above, put that value in quotes. Otherwise remove it.';
    const suggestion = likely ?? known.find((field) => lacksOneWord(key, field));
    if (suggestion) fix = `Did you mean "${suggestion}"?`;
    this.refuse(line, `${subject} ${misplaced ?? `is not a known key. ${fix} ${SKIP_HINT}`}`);
    return undefined;
  }

  private mismatch(tree: Tree, shape: Shape, { keys, path }: Place): void {
    const subject = path || 'it';
    this.afterVariable ||= VARIABLE_LISTS.has(keys.at(-1) ?? '');
    if (tree.kind === 'scalar' && !keys.includes('environment') && !ARGUMENT_LISTS.has(keys.at(-1) ?? '')) {
      // Text in the place of a list or a block may be NAME=value, so no part of it is quoted.
      const isSimple = ['string', 'number', 'boolean'].includes(shape.kind);
      const tokens = placeholdersIn(tree.text).filter((token) => isSimple || token === tree.text);
      if (tokens.length > 0 && this.options.unfilled) {
        this.problems++;
        this.options.unfilled(tree.line, unfilledMessage(subject, tokens, tree));
        return;
      }
    }
    this.refuse(tree.line, `${subject} must be ${expectation(shape)}`);
  }

  private refuse(line: number, message: string): void {
    this.problems++;
    this.options.problem(line, message);
  }
}

function childOf({ keys, path }: Place, key: string): Place {
  return { keys: [...keys, key], path: path ? `${path}.${key}` : key };
}

/** As "AfterTestTraffic" is to "AfterAllowTestTraffic". A single word is too little to go on. */
function lacksOneWord(key: string, field: string): boolean {
  const words = field.split(/(?=[A-Z])/);
  const without = (skipped: number) => words.filter((_word, index) => index !== skipped).join('');
  return words.length > 2 && words.some((_word, index) => normalizeKey(without(index)) === normalizeKey(key));
}

function isPlainKey(key: string): boolean {
  return /^[\w$./-]{1,60}$/.test(key);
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
