export const id = 78;
export const ids = [78];
export const modules = {

/***/ 9078:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  placeholderNames: () => (/* reexport */ placeholderNames),
  readAppSpec: () => (/* reexport */ readAppSpec),
  readPerService: () => (/* reexport */ readPerService),
  readStructure: () => (/* reexport */ readStructure),
  readTaskDefinition: () => (/* reexport */ readTaskDefinition)
});

// EXTERNAL MODULE: ./src/common/booleans.ts
var booleans = __webpack_require__(8856);
// EXTERNAL MODULE: ./src/common/fields.ts
var common_fields = __webpack_require__(1840);
// EXTERNAL MODULE: ./src/common/words.ts
var words = __webpack_require__(3596);
// EXTERNAL MODULE: ./src/documents/grammar.ts
var grammar = __webpack_require__(9539);
// EXTERNAL MODULE: ./src/documents/tree.ts
var documents_tree = __webpack_require__(8528);
;// CONCATENATED MODULE: ./src/documents/placeholders.ts


const PLACEHOLDER = /\$\{([\w.-]+)\}|\{\{ *([\w.-]+) *\}\}|<([\w.-]+)>|\$([A-Za-z_]\w*)|\b(PLACEHOLDER_\w+)/g;
/**
 * Parses a template. Each placeholder is swapped for a run of digits, which is valid inside quotes and
 * outside them, and is filled only after parsing. So a value stays one value, whatever it holds.
 */
function parseTemplate(text, values, parse) {
    let mark = '7391';
    while (text.includes(mark))
        mark += String((mark.length * 7) % 10);
    const replacements = [];
    const originals = [];
    const masked = text.replace(PLACEHOLDER, (whole, ...groups) => {
        const name = groups.slice(0, 5).find((group) => group !== undefined) ?? '';
        const value = values.get(name);
        // Only the forms with braces would break the syntax if they were left alone.
        if (value === undefined && !whole.endsWith('}'))
            return whole;
        originals.push(value === undefined ? whole : '');
        return `${mark}${String(replacements.push(value ?? whole) - 1).padStart(6, '0')}`;
    });
    if (replacements.length === 0)
        return parse(text);
    const marks = new RegExp(`${mark}(\\d{6})`, 'g');
    let added = 0;
    const fill = (part) => part.replace(marks, (whole, index) => {
        const replacement = replacements[Number(index)] ?? whole;
        added += replacement.length;
        if (added > documents_tree/* LIMITS */.b1.bytes)
            throw new documents_tree/* DocumentError */.Mi('it is over 1 MiB once "placeholders" is filled in.');
        return replacement;
    });
    const filled = (tree) => {
        if (tree.kind === 'list')
            return { ...tree, items: tree.items.map(filled) };
        if (tree.kind === 'mapping') {
            return {
                ...tree,
                entries: tree.entries.map((e) => ({ ...e, key: fill(e.key), value: filled(e.value) })),
            };
        }
        const text = fill(tree.text);
        if (text === tree.text)
            return tree;
        const template = tree.text.replace(marks, (_whole, index) => originals[Number(index)] ?? '');
        return { ...tree, text, value: text, template };
    };
    return filled(parse(masked));
}
/** Where none of these characters can be meant: a name, an image, an ARN, a number. */
const ANY_PLACEHOLDER = /\$\{[^{}]{1,80}\}+|\$?\{\{[^{}]{1,80}\}\}|<[^<>]{1,80}>|\$[A-Za-z_]\w*|\bPLACEHOLDER_\w+/g;
function placeholdersIn(text) {
    return [...new Set(text.match(ANY_PLACEHOLDER))];
}
function fillableNames(text) {
    return [...text.matchAll(PLACEHOLDER)].map(([, ...groups]) => groups.find(Boolean) ?? '');
}
/** Leaves out the tokens that came in with a value of "placeholders", since they are pieces of that value. */
function describeTokens(tokens, { text, template = text }) {
    return (0,words/* quoted */.TL)(tokens.filter((token) => template.includes(token))) || 'a placeholder';
}
/** What to do about these tokens in a file, as the end of a sentence. "placeholders" fills only its own forms. */
function howToFill(tokens, { text, template = text }) {
    if (!tokens.some((token) => template.includes(token)))
        return 'correct its value in "placeholders"';
    return tokens.every((token) => token.match(PLACEHOLDER)?.[0] === token)
        ? 'fill it with "placeholders"'
        : 'render the file first, or write ${NAME} in its place and fill that with "placeholders"';
}
function unfilledMessage(path, tokens, scalar) {
    return `${path} still holds ${describeTokens(tokens, scalar)}. Replace it, or ${howToFill(tokens, scalar)}.`;
}

;// CONCATENATED MODULE: ./src/documents/scalars.ts

const SIZE = /^(\d+\.?\d*|\.\d+) ?(vcpus?|gi?b|mi?b)$/i;
/** "1 vCPU" is 1024 CPU units and "2GB" is 2048 MiB, as ECS itself reads them. Other text is returned as it is. */
function inBaseUnits(key, text) {
    const [, amount, unit = ''] = SIZE.exec(text.trim()) ?? [];
    const fits = key === 'cpu' ? /^v/i.test(unit) : /^memory(Reservation)?$/.test(key) && /b$/i.test(unit);
    return fits ? String(Number(amount) * (/^m/i.test(unit) ? 1 : 1024)) : text;
}
/** The schemas do not tell whole numbers from fractions. These are the API's only fractions. */
const FRACTIONS = new Set(['stepPercent', 'canaryPercent']);
function toNumber(key, text) {
    const digits = inBaseUnits(key, text).trim();
    if (!/^[+-]?(\d+\.?\d*|\.\d+)(e\+?\d)?$/i.test(digits))
        return undefined;
    const number = Number(digits);
    return FRACTIONS.has(key) || Number.isSafeInteger(number) ? number : undefined;
}
function toChoice(text, choices) {
    return choices.find((choice) => (0,documents_tree/* normalizeKey */.l5)(choice) === (0,documents_tree/* normalizeKey */.l5)(text.trim()));
}

// EXTERNAL MODULE: ./node_modules/@aws-sdk/client-ecs/dist-cjs/index.js
var dist_cjs = __webpack_require__(212);
var dist_cjs_namespaceObject = /*#__PURE__*/__webpack_require__.t(dist_cjs, 2);
// EXTERNAL MODULE: ./node_modules/@smithy/core/dist-cjs/submodules/schema/index.js
var schema = __webpack_require__(6890);
// EXTERNAL MODULE: ./src/model/api-fields.ts
var api_fields = __webpack_require__(1415);
;// CONCATENATED MODULE: ./src/documents/shapes.ts




const REQUIRED_COUNT = 6;
function fromSchema(schema, member = '') {
    if (schema.isListSchema())
        return { kind: 'list', item: fromSchema(schema.getValueSchema(), member) };
    if (schema.isMapSchema())
        return { kind: 'map' };
    if (schema.isNumericSchema())
        return { kind: 'number' };
    if (schema.isBooleanSchema())
        return { kind: 'boolean' };
    if (schema.isStringSchema())
        return { kind: 'string', choices: choicesOf(member) };
    return schema.isStructSchema() ? struct(schema.getSchema()) : { kind: 'anything' };
}
function struct(source) {
    const members = [...schema.NormalizedSchema.of(source).structIterator()];
    return {
        kind: 'struct',
        fields: Object.fromEntries(members.map(([key, member]) => [key, fromSchema(member, `${source[2]}.${key}`)])),
        // A schema lists its required members first, and says how many they are.
        required: members.slice(0, source[REQUIRED_COUNT] ?? 0).map(([key]) => key),
    };
}
function choicesOf(member) {
    const name = api_fields/* ENUM_FIELDS */.my[member];
    return name ? Object.values(Reflect.get(dist_cjs_namespaceObject, name)) : undefined;
}
const TASK_DEFINITION = struct(dist_cjs.RegisterTaskDefinitionRequest$);
const SERVICE_UPDATE = struct(dist_cjs.UpdateServiceRequest$);
const RUN_TASK = struct(dist_cjs.RunTaskRequest$);
const SERVICE_CREATION = struct(dist_cjs.CreateServiceRequest$);
/** The shape of a field, or of a field of a list's items. */
function shapeAt(root, ...keys) {
    return keys.reduce((shape, key) => {
        const parent = shape.kind === 'list' ? shape.item : shape;
        const field = parent.kind === 'struct' ? parent.fields[key] : undefined;
        if (!field)
            throw new Error(`The SDK's schema has no field ${keys.join('.')}`);
        return field;
    }, root);
}
function fieldNamed({ fields }, key) {
    if (Object.hasOwn(fields, key))
        return key;
    return Object.keys(fields).find((field) => (0,documents_tree/* normalizeKey */.l5)(field) === (0,documents_tree/* normalizeKey */.l5)(key));
}
/** The shallowest place under a shape that has this key, such as "containerDefinitions[].image". */
function findPath(root, key) {
    const queue = [[root, '']];
    for (const [shape, path] of queue) {
        if (shape.kind === 'list')
            queue.push([shape.item, `${path}[]`]);
        if (shape.kind !== 'struct')
            continue;
        const join = (field) => (path ? `${path}.${field}` : field);
        const field = fieldNamed(shape, key);
        if (field)
            return join(field);
        for (const [name, member] of Object.entries(shape.fields))
            queue.push([member, join(name)]);
    }
    return undefined;
}
/** Where a key that is unknown in its place really belongs, with the way to put it there. */
function misplacedKeyHint(key, root) {
    const onDefinition = root === SERVICE_UPDATE ? findPath(TASK_DEFINITION, key) : undefined;
    if (onDefinition && !fieldNamed(SERVICE_UPDATE, key)) {
        const input = onDefinition === 'runtimePlatform' ? 'runtime-platform' : 'task-definition-overrides';
        const creationOnly = fieldNamed(SERVICE_CREATION, key);
        if (!creationOnly)
            return `belongs on the task definition, as ${onDefinition}. Give it in "${input}".`;
    }
    const inRoot = findPath(root, key);
    if (inRoot)
        return `is in the wrong place: it belongs at ${inRoot}. Move it there.`;
    if (root !== TASK_DEFINITION && root !== SERVICE_UPDATE)
        return undefined;
    const onService = findPath(SERVICE_UPDATE, key);
    if (onService)
        return `belongs on the service, as ${onService}. Give it in "service-overrides".`;
    if (fieldNamed(SERVICE_CREATION, key)) {
        return 'belongs on the service, and a deployment cannot change it. Remove it.';
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/documents/conform.ts








const ARGUMENT_LISTS = new Set(['command', 'entryPoint']);
const VARIABLE_LISTS = new Set(['environment', 'secrets']);
const UNIQUE_LISTS = new Set(['containerDefinitions', 'containerOverrides', 'volumes']);
const PASSED_ON = 'is newer than the bundled AWS SDK, or wrong. It is sent to ECS as written.';
const SKIP_HINT = 'If ECS has added it since, set "skip-checks: unknown-keys".';
/** Turns a document into the API's own shape: its key spellings, its types, and no empty fields. */
function conform(tree, shape, options) {
    return new Conformer(shape, options).read(tree, shape, { keys: [], path: '' });
}
class Conformer {
    root;
    options;
    problems = 0;
    /** Whether the last known key held a variable or a secret, whose rest may be the keys that follow. */
    afterVariable = false;
    constructor(root, options) {
        this.root = root;
        this.options = options;
    }
    read(tree, shape, place) {
        if (shape.kind === 'anything')
            return (0,documents_tree/* toPlain */.Ul)(tree) ?? undefined;
        if (place.keys.slice(0, -1).some((key) => VARIABLE_LISTS.has(key)))
            this.afterVariable = true;
        if (tree.kind === 'scalar') {
            if (tree.value === null)
                return this.nullValue(tree, place);
            if (tree.text === '')
                return place.keys.at(-1) === 'value' ? '' : undefined;
            return this.scalar(tree, shape, place);
        }
        if (shape.kind === 'list' && tree.kind === 'list')
            return this.list(tree, shape.item, place);
        if (shape.kind === 'struct' && tree.kind === 'mapping')
            return this.struct(tree, shape, place);
        if (shape.kind === 'map' && tree.kind === 'mapping')
            return this.map(tree, place);
        // An empty list or block stands for nothing, except where "[]" or "{}" could be the text itself.
        const isText = shape.kind === 'string' && place.keys.at(-1) === 'value';
        if (isText || (tree.kind === 'list' ? tree.items : tree.entries).length > 0) {
            this.mismatch(tree, shape, place);
        }
        return undefined;
    }
    /** In a patch, null removes. A blank is refused, since it may be an expression that came out empty. */
    nullValue({ blank, commented, line }, { keys, path }) {
        if (commented && keys.at(-1) === 'value') {
            this.options.warning?.(line, `${path} is empty, since "#" starts a comment. If that is the value, put it in quotes.`);
        }
        if (!this.options.patch)
            return undefined;
        if (!blank)
            return null;
        if (keys.at(-1) !== 'value') {
            this.refuse(line, `${path} has no value. Give it one, or write null to remove it.`);
        }
        return undefined;
    }
    scalar(tree, shape, place) {
        const key = place.keys.at(-1) ?? '';
        let value;
        if (shape.kind === 'number')
            value = toNumber(key, tree.text);
        if (shape.kind === 'boolean')
            value = (0,booleans/* parseBoolean */.y)(tree.text);
        if (shape.kind === 'string' && shape.choices) {
            value = toChoice(tree.text, shape.choices) ?? this.unknownChoice(tree, place);
        }
        else if (shape.kind === 'string') {
            value = inBaseUnits(key, tree.text);
            this.options.onString?.(tree, place);
        }
        if (value === undefined)
            this.mismatch(tree, shape, place);
        return value;
    }
    unknownChoice({ text, line }, { path }) {
        if (this.options.allowUnknown)
            return text;
        if (!this.options.fromEcs || !/^[\w.-]+$/.test(text) || placeholdersIn(text).length > 0)
            return undefined;
        this.options.warning?.(line, `the value of ${path} ${PASSED_ON}`);
        return text;
    }
    list(tree, item, { keys, path }) {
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
            : this.read(node, item, { keys, path: `${path}[${index}]` }))
            .filter((value) => value !== undefined && value !== null);
        if (isArguments && this.options.dropEmptyCommands && items.length === 1 && items[0] === '') {
            return undefined;
        }
        return items.length > 0 || (this.options.patch && tree.items.length === 0) ? items : undefined;
    }
    refuseRepeatedNames({ items }, path) {
        const names = items.map((item) => (0,documents_tree/* child */.jf)(item, 'name')).filter((name) => name?.kind === 'scalar');
        for (const [first, second] of (0,common_fields/* groupBy */.$z)(names, ({ text }) => text).values()) {
            if (!second?.text)
                continue;
            this.refuse(second.line, `${path || 'it'} has the name on line ${first.line} twice. Keep one, or rename one.`);
        }
    }
    map(tree, place) {
        const entries = new Map();
        for (const [index, { key, line, value }] of tree.entries.entries()) {
            const inner = {
                keys: [...place.keys, key],
                path: `${place.path}.${isPlainKey(key) ? key : `(key ${index + 1})`}`,
            };
            if (entries.has(key))
                this.refuse(line, `${inner.path} is given twice. Keep one.`);
            if (value.kind !== 'scalar')
                this.mismatch(value, { kind: 'string' }, inner);
            else if (value.value !== null) {
                entries.set(key, value.text);
                this.options.onString?.(value, inner);
            }
            else if (this.nullValue(value, inner) === null)
                entries.set(key, null);
        }
        return entries.size > 0 ? Object.fromEntries(entries) : undefined;
    }
    struct(tree, shape, place) {
        const problemsBefore = this.problems;
        const fields = new Map();
        const variable = this.variableName(tree, place);
        for (const [index, entry] of tree.entries.entries()) {
            const key = fieldNamed(shape, entry.key);
            const field = key && shape.fields[key];
            if (field)
                this.afterVariable = false;
            const value = field
                ? this.read(entry.value, field, { ...childOf(place, key), variable })
                : this.unknown(entry, index + 1, shape, place);
            if (value === undefined)
                continue;
            const name = key ?? entry.key;
            if (fields.has(name)) {
                const what = key ? childOf(place, key).path : `key ${index + 1} in ${place.path || 'it'}`;
                this.refuse(entry.line, `${what} is given twice. Keep one.`);
            }
            fields.set(name, value);
        }
        if ([...fields.values()].every((value) => value === ''))
            return undefined;
        const isVariable = ['environment', 'properties'].includes(place.keys.at(-1) ?? '') && 'value' in shape.fields;
        if (isVariable && !fields.has('value'))
            fields.set('value', '');
        const required = isVariable ? ['name'] : this.options.patch || !place.path ? [] : shape.required;
        const missing = required.filter((key) => !fields.has(key));
        // A misspelt key has been reported already, and is the likely reason.
        if (missing.length > 0 && this.problems === problemsBefore) {
            this.refuse(tree.line, `${place.path} lacks ${(0,words/* quoted */.TL)(missing)}. Add it.`);
        }
        return Object.fromEntries(fields);
    }
    /** The plan prints names, so one that holds its value, as Compose's "NAME=value" does, is refused. */
    variableName(tree, { keys, path }) {
        const name = VARIABLE_LISTS.has(keys.at(-1) ?? '') ? (0,documents_tree/* child */.jf)(tree, 'name') : undefined;
        if (name?.kind !== 'scalar')
            return undefined;
        if ((0,grammar/* isVariableName */.KL)(name.text))
            return name.text;
        if (/=|:\/\//.test(name.text) || (tree.entries.length === 1 && /\S\s+\S/.test(name.text))) {
            this.refuse(name.line, `${path}.name cannot be a variable's name. Give the value under its own key.`);
        }
        return undefined;
    }
    unknown(entry, position, shape, place) {
        const { key, line, value, unquoted } = entry;
        const { patch, allowUnknown, fromEcs } = this.options;
        const plain = (0,documents_tree/* toPlain */.Ul)(value);
        // The rest of an unquoted value can read as a key, and must be neither dropped nor printed.
        const mayBeValue = unquoted === true && this.afterVariable;
        const isStray = place.keys.at(-1) === 'environment' && !isNameOrValue(key);
        const isLeftover = isStray && value.kind === 'scalar' && value.blank === true;
        if (!isLeftover && !patch && isEmpty(plain))
            return undefined;
        if (!isLeftover && allowUnknown)
            return plain;
        if (isStray && (mayBeValue || !fromEcs)) {
            this.refuse(line, `${place.path} has a key other than "name" and "value". Quote a value that holds a comma.`);
            return undefined;
        }
        const known = Object.keys(shape.fields);
        const likely = (0,words/* closeMatch */.AB)(key, known);
        // Deeper down, a new field may well share its name with an old one elsewhere.
        const misplaced = fromEcs && place.keys.length > 1 ? undefined : misplacedKeyHint(key, this.root);
        const named = isPlainKey(key) && (!mayBeValue || likely || misplaced) ? `"${key}"` : `key ${position}`;
        const subject = place.path ? `${named} in ${place.path}` : named;
        if (fromEcs && !likely && !misplaced && !mayBeValue && /^[A-Za-z]\w*$/.test(key)) {
            this.options.warning?.(line, `${subject} ${PASSED_ON}`);
            return plain;
        }
        let fix = known.length <= 6 ? `Use ${(0,words/* quoted */.TL)(known, 'or')}.` : 'Remove it.';
        if (mayBeValue)
            fix = 'If it is part of the value above, put that value in quotes. Otherwise remove it.';
        const suggestion = likely ?? known.find((field) => lacksOneWord(key, field));
        if (suggestion)
            fix = `Did you mean "${suggestion}"?`;
        this.refuse(line, `${subject} ${misplaced ?? `is not a known key. ${fix} ${SKIP_HINT}`}`);
        return undefined;
    }
    mismatch(tree, shape, { keys, path }) {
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
    refuse(line, message) {
        this.problems++;
        this.options.problem(line, message);
    }
}
function childOf({ keys, path }, key) {
    return { keys: [...keys, key], path: path ? `${path}.${key}` : key };
}
/** As "AfterTestTraffic" is to "AfterAllowTestTraffic". A single word is too little to go on. */
function lacksOneWord(key, field) {
    const words = field.split(/(?=[A-Z])/);
    const without = (skipped) => words.filter((_word, index) => index !== skipped).join('');
    return words.length > 2 && words.some((_word, index) => (0,documents_tree/* normalizeKey */.l5)(without(index)) === (0,documents_tree/* normalizeKey */.l5)(key));
}
function isPlainKey(key) {
    return /^[\w$./-]{1,60}$/.test(key);
}
function isEmpty(value) {
    return (value === null ||
        ((0,common_fields/* isList */.Lv)(value) ? value.length === 0 : (0,common_fields/* isFields */.Ce)(value) && Object.keys(value).length === 0));
}
function isNameOrValue(key) {
    return /^([name]{3,5}|[value]{3,6}|key|values|value_?from)$/i.test(key);
}
function expectation(shape) {
    const keysOf = ({ fields }) => `{${Object.keys(fields).slice(0, 2).join(': …, ')}: …}`;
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

;// CONCATENATED MODULE: ./src/documents/decode.ts

const NOT_TEXT = 'this is not UTF-8 or UTF-16 text. Save the file as UTF-8.';
/** Text from bytes, as editors, PowerShell's ">" and Git on Windows save them. */
function decode(bytes) {
    const encoding = encodingOf(bytes);
    let text;
    try {
        text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    }
    catch {
        // A legacy code page cannot be told from another, and a wrong guess would change values in silence.
        const lossy = new TextDecoder(encoding).decode(bytes);
        const line = lossy.slice(0, lossy.indexOf('\ufffd')).split('\n').length;
        throw new documents_tree/* DocumentError */.Mi(NOT_TEXT, line);
    }
    if (text.includes('\0'))
        throw new documents_tree/* DocumentError */.Mi(NOT_TEXT);
    // Ctrl-Z is the end-of-file mark that "copy a+b" leaves on Windows.
    return text.endsWith('\x1a') ? text.slice(0, -1) : text;
}
function encodingOf([first, second]) {
    if ((first === 0xff && second === 0xfe) || (first && second === 0))
        return 'utf-16le';
    if ((first === 0xfe && second === 0xff) || (first === 0 && second))
        return 'utf-16be';
    return 'utf-8';
}

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(9547);
;// CONCATENATED MODULE: ./src/documents/json.ts


const HINTS = {
    CommaExpected: 'a comma is missing before this point. Add one after the previous value.',
    ColonExpected: 'a colon is missing after the key. Add one.',
    CloseBraceExpected: 'a "{" is never closed. Add the "}".',
    CloseBracketExpected: 'a "[" is never closed. Add the "]".',
    PropertyNameExpected: 'a key in double quotes should come here. Look for a stray comma or bracket.',
    ValueExpected: 'a value should come here. Look for a stray comma or bracket.',
    UnexpectedEndOfString: 'a string is not closed on its line. Add the double quote, or write a line break as \\n.',
    UnexpectedEndOfComment: 'a comment is never closed. Add the "*/".',
    InvalidEscapeCharacter: 'a backslash starts an escape that JSON does not have. Write \\\\ for a backslash.',
    InvalidCharacter: 'a string holds a raw control character. Write a tab as \\t.',
    InvalidSymbol: 'this is not a JSON value. Put text in straight double quotes.',
};
const TRAILING_TEXT = 'there is more text after the document has ended. Remove it if it is shell text, such as EOF or "> file", or look for a stray bracket.';
class JsonError extends documents_tree/* DocumentError */.Mi {
    /** Whether the text may be YAML's flow style instead, as in {cpu: 256}. */
    unquoted;
    constructor(code, line, afterEnd) {
        const name = (0,main.printParseErrorCode)(code);
        const hint = afterEnd && name !== 'UnexpectedEndOfComment' ? TRAILING_TEXT : HINTS[name];
        super(`broken JSON: ${hint ?? 'this is not a valid number or escape. Correct it.'}`, line);
        this.unquoted = name === 'InvalidSymbol';
    }
}
/** JSON with comments and trailing commas. */
function parseJson(text) {
    const root = { kind: 'list', line: 1, items: [] };
    const open = [root];
    let property = { key: '', line: 0 };
    function add(value) {
        const parent = open.at(-1);
        if (parent?.kind === 'mapping')
            parent.entries.push({ ...property, value });
        else
            parent?.items.push(value);
        if (value.kind !== 'scalar' && open.push(value) > documents_tree/* LIMITS */.b1.depth)
            throw (0,documents_tree/* tooDeep */.DI)(value.line);
    }
    (0,main.visit)(text, {
        onObjectBegin: (_offset, _length, line) => add({ kind: 'mapping', line: line + 1, entries: [] }),
        onArrayBegin: (_offset, _length, line) => add({ kind: 'list', line: line + 1, items: [] }),
        onObjectEnd: () => void open.pop(),
        onArrayEnd: () => void open.pop(),
        onObjectProperty: (key, _offset, _length, line) => (property = { key, line: line + 1 }),
        onLiteralValue(value, offset, length, line) {
            const spelled = typeof value === 'string' ? value : text.slice(offset, offset + length);
            add({ kind: 'scalar', line: line + 1, value, text: value === null ? '' : spelled });
        },
        onError(code, _offset, _length, line) {
            throw new JsonError(code, line + 1, open.length === 1 && root.items.length > 0);
        },
    }, { allowTrailingComma: true, allowEmptyContent: true });
    return root.items[0] ?? { kind: 'scalar', line: 1, text: '', value: null };
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/documents/yaml-pitfalls.ts


/** Fields whose text may really start with "&". Elsewhere an anchor that is not used does no harm. */
const FREE_TEXT = /^(value|command|entrypoint|options|dockerlabels|labels|driveropts)$/;
/** Refuses valid YAML in which a part of an unquoted value is read as syntax, and so lost. */
function refuseLostText(document, lineAt) {
    const lost = (node, message) => new documents_tree/* DocumentError */.Mi(message, lineAt(node.range?.[0] ?? 0));
    const latestAnchors = new Map();
    const suspects = new Set();
    (0,dist/* visit */.YR)(document, {
        Pair(_index, { key, value }, path) {
            const parent = path.at(-1);
            if (value === null && (0,dist/* isScalar */.jn)(key) && (0,dist/* isMap */.jh)(parent) && parent.flow) {
                throw lost(key, 'text inside { } has no key. If it is part of a value, put that value in quotes.');
            }
        },
        Alias(_index, { source }) {
            const target = latestAnchors.get(source);
            if (target)
                suspects.delete(target);
        },
        Value(_index, node, path) {
            if (node.anchor)
                latestAnchors.set(node.anchor, node);
            if (!(0,dist/* isScalar */.jn)(node) || node.type !== 'PLAIN')
                return;
            if (node.tag === '!')
                throw lost(node, 'a value starts with "!", which YAML drops. Put it in quotes.');
            if (node.anchor && (yaml_pitfalls_isEmpty(node) || isFreeText(path)))
                suspects.add(node);
        },
    });
    const [unused] = suspects;
    if (unused) {
        throw lost(unused, 'a value starts with "&", which YAML reads as an anchor, and no alias uses it. Put the value in quotes, ' +
            'or remove the anchor.');
    }
}
function yaml_pitfalls_isEmpty({ value, source }) {
    return value === null && !source;
}
function isFreeText(path) {
    const keys = path.filter(dist/* isPair */.tO).map(({ key }) => ((0,dist/* isScalar */.jn)(key) ? (0,documents_tree/* normalizeKey */.l5)(key.source ?? '') : ''));
    return keys.slice(-2).some((key) => FREE_TEXT.test(key));
}

;// CONCATENATED MODULE: ./src/documents/yaml.ts




// The library's own messages quote the text, which may be a variable's value.
const yaml_HINTS = {
    BAD_INDENT: 'the indentation does not line up, or a bracket is not closed. Align the line with its neighbours.',
    TAB_AS_INDENT: 'tabs and spaces are mixed in the indentation. Indent with spaces.',
    BAD_DQ_ESCAPE: 'a backslash starts an escape that YAML does not have. Write \\\\ or use single quotes.',
    MISSING_CHAR: 'a quote, comma, colon or "-" is missing. Add it, or check the indentation.',
    BLOCK_AS_IMPLICIT_KEY: 'a value holds ": ", or the next line is indented too far. Quote the value or align the line.',
    MULTILINE_IMPLICIT_KEY: 'a key has no colon. Add it, or check the indentation.',
    TAG_RESOLVE_FAILED: 'a value starts with "!", which YAML reads as a tag. Put the value in quotes.',
};
const TAB_WIDTHS = [2, 4, 8];
function parseYaml(text) {
    try {
        return parseStrict(text);
    }
    catch (error) {
        if (!(error instanceof documents_tree/* DocumentError */.Mi) || !/^ *\t/m.test(text))
            throw error;
        // YAML forbids tabs as indentation. They are accepted when every width that parses means the same.
        const [tree, ...others] = TAB_WIDTHS.flatMap((width) => parseWithTabs(text, width));
        if (tree && others.every((other) => (0,external_node_util_.isDeepStrictEqual)((0,documents_tree/* toPlain */.Ul)(other), (0,documents_tree/* toPlain */.Ul)(tree)))) {
            return tree;
        }
        throw error;
    }
}
function parseWithTabs(text, width) {
    try {
        return [parseStrict(text.replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', ' '.repeat(width))))];
    }
    catch {
        return [];
    }
}
function parseStrict(text) {
    checkLimits(text);
    const lineCounter = new dist/* LineCounter */.HN();
    const lineAt = (offset) => lineCounter.linePos(offset).line;
    // The library's check for repeated keys takes quadratic time; the schema reader does its own.
    const documents = (0,dist/* parseAllDocuments */.hR)(text, { lineCounter, prettyErrors: false, uniqueKeys: false });
    for (const { errors, warnings } of documents) {
        const [error] = [...errors, ...warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')];
        if (!error)
            continue;
        if (error.code === 'RESOURCE_EXHAUSTION')
            throw (0,documents_tree/* tooDeep */.DI)();
        const fix = yaml_HINTS[error.code] ?? 'something unexpected is here. Check the indentation, and quote the value.';
        throw new documents_tree/* DocumentError */.Mi(`broken YAML: ${fix}`, lineAt(error.pos[0]));
    }
    const [tree, second] = documents
        .map(({ contents }) => new Converter(lineAt).convert(contents, 1, 0))
        .filter((document) => document.kind !== 'scalar' || document.value !== null);
    for (const document of documents)
        refuseLostText(document, lineAt);
    if (second)
        throw new documents_tree/* DocumentError */.Mi('a second YAML document starts here. Keep one in a file.', second.line);
    return tree ?? { kind: 'scalar', line: 1, text: '', value: null };
}
/** Lexing is cheap and flat, so it finds what would keep the parser busy or overflow its stack. */
function checkLimits(text) {
    let depth = 0;
    let onThisLine = 0;
    let tokens = 0;
    for (const token of new dist/* Lexer */.JG().lex(text)) {
        if (token === '[' || token === '{')
            depth++;
        else if (token === ']' || token === '}')
            depth--;
        else if (token === '-' || token === '?')
            onThisLine++;
        else if (token === '\n')
            onThisLine = 0;
        if (depth + onThisLine > documents_tree/* LIMITS */.b1.depth)
            throw (0,documents_tree/* tooDeep */.DI)();
        if (++tokens > 3 * documents_tree/* LIMITS */.b1.values)
            throw tooMany();
    }
}
function tooMany(line) {
    const fix = 'Check that it is the right file, and that its aliases do not multiply.';
    return new documents_tree/* DocumentError */.Mi(`it holds too many values (the limit is ${documents_tree/* LIMITS */.b1.values}). ${fix}`, line);
}
class Converter {
    lineAt;
    anchors = new Map();
    values = 0;
    characters = 0;
    deepest = 0;
    constructor(lineAt) {
        this.lineAt = lineAt;
    }
    convert(node, parentLine, depth) {
        const line = node ? this.lineAt(node.range[0]) : parentLine;
        if ((0,dist/* isAlias */.Vj)(node)) {
            const target = this.anchors.get(node.source);
            if (!target) {
                throw new documents_tree/* DocumentError */.Mi('a value starts with "*" but names no earlier anchor. Quote it.', line);
            }
            this.countSize(target.values, target.characters, depth + target.height, line);
            return target.tree;
        }
        const before = { values: this.values, characters: this.characters, deepest: this.deepest };
        this.deepest = depth;
        this.countSize(1, (0,dist/* isScalar */.jn)(node) ? node.source.length : 0, depth, line);
        const tree = this.build(node, line, depth);
        if (node?.anchor) {
            const size = { values: this.values - before.values, characters: this.characters - before.characters };
            this.anchors.set(node.anchor, { tree, ...size, height: this.deepest - depth });
        }
        this.deepest = Math.max(this.deepest, before.deepest);
        return tree;
    }
    /** An alias costs what it would expand to, so a bomb is refused before anything expands. */
    countSize(values, characters, depth, line) {
        this.values += values;
        this.characters += characters;
        this.deepest = Math.max(this.deepest, depth);
        if (depth > documents_tree/* LIMITS */.b1.depth)
            throw (0,documents_tree/* tooDeep */.DI)(line);
        if (this.values > documents_tree/* LIMITS */.b1.values || this.characters > 4 * documents_tree/* LIMITS */.b1.bytes)
            throw tooMany(line);
    }
    build(node, line, depth) {
        if ((0,dist/* isSeq */.oP)(node)) {
            return { kind: 'list', line, items: node.items.map((item) => this.convert(item, line, depth + 1)) };
        }
        if ((0,dist/* isMap */.jh)(node)) {
            const entries = node.items.map((pair) => {
                const key = this.convert(pair.key, line, depth + 1);
                if (key.kind !== 'scalar') {
                    throw new documents_tree/* DocumentError */.Mi('a key must be plain text. Quote the value.', key.line);
                }
                const value = this.convert(pair.value, key.line, depth + 1);
                return {
                    key: key.text,
                    line: key.line,
                    value,
                    unquoted: (0,dist/* isScalar */.jn)(pair.key) && pair.key.type === 'PLAIN',
                };
            });
            return { kind: 'mapping', line, entries: withMerges(entries) };
        }
        if (!(0,dist/* isScalar */.jn)(node) || (node.value === null && !node.source)) {
            return {
                kind: 'scalar',
                line,
                text: '',
                value: null,
                blank: true,
                commented: /^\S/.test(node?.comment ?? ''),
            };
        }
        const simple = node.value === null || ['number', 'boolean'].includes(typeof node.value);
        return {
            kind: 'scalar',
            line,
            text: node.source,
            value: simple ? node.value : node.source,
        };
    }
}
/** Resolves "<<: *defaults". A mapping's own keys win, then those of the earlier source. */
function withMerges(entries) {
    const merged = entries.filter(({ key }) => key !== '<<');
    const taken = new Set(merged.map(({ key }) => key));
    for (const { value, line } of entries.filter(({ key }) => key === '<<')) {
        for (const source of value.kind === 'list' ? value.items : [value]) {
            if (source.kind !== 'mapping')
                throw new documents_tree/* DocumentError */.Mi('"<<" needs an alias of a mapping.', line);
            for (const entry of source.entries) {
                if (!taken.has(entry.key))
                    merged.push(entry);
                taken.add(entry.key);
            }
        }
    }
    return merged;
}

;// CONCATENATED MODULE: ./src/documents/parse.ts




function tooLarge() {
    return new documents_tree/* DocumentError */.Mi('it is larger than 1 MiB, and ECS takes 64 KiB. Check that it is the right file.');
}
/** JSON or YAML, told apart by the text and never by a file's extension. */
function parseDocument(text, placeholders = new Map()) {
    if (text.length > documents_tree/* LIMITS */.b1.bytes)
        throw tooLarge();
    // "\r\r\n" is one line ending converted twice.
    const normalized = text.replace(/^\ufeff+/, '').replace(/\r{0,2}\n|\r/g, '\n');
    return parseTemplate(normalized, placeholders, parseWithHints);
}
/** What a document picks up from a web page, a script or a template, which the parsers' errors do not explain. */
const LINE_HINTS = [
    [/^\s*```/, 'this line is a Markdown fence. Remove the fences around the document.'],
    [/:\u00a0|^ *\u00a0/, 'this line has a no-break space where a space should be. Type it again.'],
    [
        /^\s*(cat\s.*<<|echo\s|(EO[FTM]|END)\s*$|>>?\s*[\w./-]+\s*$)/,
        'this line is shell text, and no part of the document. Remove it.',
    ],
    [
        /(^|:\s|-\s)\s*\{\{[^{}]{1,200}\}\}|\{\{[^{}"]{1,200} "[^{}]{1,200}\}\}/,
        'this line has a template expression. Render the file first, or write ${NAME} and fill it with "placeholders".',
    ],
];
function parseWithHints(text) {
    try {
        return parseJsonOrYaml(text);
    }
    catch (error) {
        if (!(error instanceof documents_tree/* DocumentError */.Mi) || !error.line)
            throw error;
        const line = text.split('\n', error.line).at(-1) ?? '';
        const [, message] = LINE_HINTS.find(([mark]) => mark.test(line)) ?? [];
        throw message ? new documents_tree/* DocumentError */.Mi(message, error.line) : error;
    }
}
function parseJsonOrYaml(text) {
    if (!/^\s*([[{]|\/[/*])/.test(text))
        return parseYaml(text);
    try {
        return parseJson(text);
    }
    catch (error) {
        // YAML would take a "//" comment or a curly quote for part of a value.
        const outsideQuotes = text.replace(/"(?:[^"\\\n]|\\.){0,4096}"|'[^'\n]{0,4096}'/g, '""');
        if (!(error instanceof JsonError && error.unquoted) || /(^|[\s,])\/[/*]|[“”\u00a0]/.test(outsideQuotes)) {
            throw error;
        }
        try {
            return parseYaml(text);
        }
        catch (yamlError) {
            throw /^[\s[{]*"/.test(text) ? error : yamlError;
        }
    }
}

;// CONCATENATED MODULE: ./src/documents/files.ts




function fileText(bytes) {
    if (bytes.length > documents_tree/* LIMITS */.b1.bytes)
        throw tooLarge();
    return decode(bytes);
}
/** The names that "placeholders" can fill in a file. A stray appspec.yaml that is not text has none. */
function placeholderNames(bytes) {
    try {
        return fillableNames(fileText(bytes));
    }
    catch (error) {
        if (error instanceof documents_tree/* DocumentError */.Mi)
            return [];
        throw error;
    }
}

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
;// CONCATENATED MODULE: ./src/documents/source.ts



const MAX_PROBLEMS = 20;
/** One file or input being read. Collects its problems, each with the place. */
class Source {
    label;
    warn;
    problems = [];
    /** The label is the input's name, with the path if it names a file. */
    constructor(label, warn) {
        this.label = label;
        this.warn = warn;
    }
    place(line) {
        return line ? `${this.label}, line ${line}` : this.label;
    }
    problem = (line, message) => {
        this.problems.push(`${this.place(line)}: ${message}`);
    };
    warning = (line, message) => this.warn?.(`${this.place(line)}: ${message}`);
    /** Returns what `read` returns, or refuses with every problem found on the way. */
    read(read) {
        try {
            const result = read();
            if (this.problems.length === 0)
                return result;
        }
        catch (error) {
            if (!(error instanceof documents_tree/* DocumentError */.Mi))
                throw error;
            this.problem(error.line, error.message);
        }
        const more = this.problems.length - MAX_PROBLEMS;
        throw new errors/* Refusal */.P_(...this.problems.slice(0, MAX_PROBLEMS), ...(more > 0 ? [`${this.label}: ${(0,words/* count */.U9)(more, 'more problem')}.`] : []));
    }
}

;// CONCATENATED MODULE: ./src/documents/appspec.ts







const TEXT = { kind: 'string' };
const appspec_struct = (fields, ...required) => ({
    kind: 'struct',
    fields,
    required,
});
const listOf = (item) => ({ kind: 'list', item });
// CodeDeploy takes an AppSpec as one string, so no SDK has a schema for its outer layers.
const PROPERTIES = appspec_struct({
    taskDefinition: TEXT,
    loadBalancerInfo: appspec_struct({ containerName: TEXT, containerPort: { kind: 'number' } }, 'containerName', 'containerPort'),
    platformVersion: TEXT,
    networkConfiguration: shapeAt(SERVICE_UPDATE, 'networkConfiguration'),
    capacityProviderStrategy: shapeAt(SERVICE_UPDATE, 'capacityProviderStrategy'),
});
const HOOK = appspec_struct({
    BeforeInstall: TEXT,
    AfterInstall: TEXT,
    AfterAllowTestTraffic: TEXT,
    BeforeAllowTraffic: TEXT,
    AfterAllowTraffic: TEXT,
});
const APPSPEC = appspec_struct({
    version: TEXT,
    resources: listOf(appspec_struct({ targetService: appspec_struct({ type: TEXT, properties: PROPERTIES }) })),
    hooks: listOf(HOOK),
});
function readAppSpec(path, bytes, { placeholders, allowUnknown }) {
    const source = new Source(`codedeploy-appspec: ${path}`);
    return source.read(() => {
        const tree = parseDocument(fileText(bytes), placeholders);
        refuseEc2AppSpec(tree, allowUnknown);
        const { resources = [], hooks } = (conform(tree, APPSPEC, {
            allowUnknown,
            unfilled: source.problem,
            problem: source.problem,
            onString(scalar, { keys, path: field }) {
                // The task definition is always replaced by this run's.
                const tokens = keys.at(-1) === 'taskDefinition' ? [] : placeholdersIn(scalar.text.replace(/:\$LATEST$/, ''));
                if (tokens.length > 0) {
                    source.problem(scalar.line, unfilledMessage(field, tokens, scalar));
                }
            },
        }) ?? {});
        const properties = resources[0]?.targetService?.properties;
        if (!properties || resources.length > 1) {
            throw new documents_tree/* DocumentError */.Mi('it needs exactly one entry in Resources, a TargetService with Properties.');
        }
        const keys = [...(0,documents_tree/* descendants */.DG)(tree)].flatMap((node) => (node.kind === 'mapping' ? node.entries : []));
        return { properties, hooks, spellings: new Map(keys.map(({ key }) => [key.toLowerCase(), key])) };
    });
}
function refuseEc2AppSpec(tree, allowUnknown) {
    const hooks = (0,documents_tree/* child */.jf)(tree, 'hooks');
    const script = hooks && [...(0,documents_tree/* descendants */.DG)(hooks)].find((node) => (0,documents_tree/* child */.jf)(node, 'location'));
    const sections = allowUnknown ? [] : ['os', 'files', 'permissions'].map((key) => (0,documents_tree/* child */.jf)(tree, key));
    const found = [...sections, script].find((node) => node && [...(0,documents_tree/* descendants */.DG)(node)].some(hasText));
    if (!found)
        return;
    throw new documents_tree/* DocumentError */.Mi('this is written for EC2. An ECS AppSpec has no "os", "files" or "permissions", and its hooks name Lambda ' +
        'functions, not scripts: write "Hooks: [{AfterInstall: my-function}]".', found.line);
}
function hasText(tree) {
    return tree.kind === 'scalar' && tree.value !== null;
}

;// CONCATENATED MODULE: ./src/documents/shorthand.ts

function isShorthand(text) {
    return /^\s*(#.*\n\s*)*["']?[A-Za-z_]+ *=/.test(text);
}
/**
 * The AWS CLI's "type=spread,field=instanceId", one entry a line. A comma starts a new key only where one
 * follows, so that "expression=attribute:zone in [a, b]" stays whole.
 */
function parseShorthand(text) {
    const items = text.split(/\r\n?|\n/).flatMap((raw, index) => {
        const written = raw.trim();
        if (!written || written.startsWith('#'))
            return [];
        return entriesOf(unquoted(written), index + 1);
    });
    return { kind: 'list', line: 1, items };
}
function entriesOf(written, line) {
    const firstKey = /^[A-Za-z_]+/.exec(written)?.[0] ?? '';
    // On a command line, entries are separated by spaces, and people paste them that way.
    return written.split(new RegExp(`(?<=[^,\\s]) +(?=${firstKey}=(?![=~]))`)).map((entry) => ({
        kind: 'mapping',
        line,
        entries: entry.split(/, ?(?= *[A-Za-z_]+ *=(?![=~]))/).map((pair) => {
            const [, key, value] = /^ *([A-Za-z_]+) *=(.*)$/s.exec(pair) ?? [];
            if (!key || value === undefined) {
                throw new documents_tree/* DocumentError */.Mi('write each entry as key=value,key=value.', line);
            }
            const text = unquoted(value.trim());
            return { key, line, value: { kind: 'scalar', line, text, value: text } };
        }),
    }));
}
function unquoted(text) {
    return /^(["']).*\1$/s.test(text) ? text.slice(1, -1) : text;
}

// EXTERNAL MODULE: ./src/model/secrecy.ts
var secrecy = __webpack_require__(6225);
;// CONCATENATED MODULE: ./src/documents/string-checks.ts




/** In free text, "$HOME" and "<html>" are ordinary. */
const LIKELY_PLACEHOLDER = /\$\{[A-Za-z_]\w*\}|\{\{ *[A-Za-z_]\w* *\}\}|<[A-Z][A-Z0-9]*_[A-Z0-9_]+>/g;
/** For variables only: a log option such as "tag" is itself a Go template. */
const TEMPLATE_FORMS = [
    /^\$([A-Za-z_]\w*|\{[A-Za-z_][^{}]*\}|\([A-Za-z_][^()]*\))$/,
    /^(%[A-Z_][A-Z\d_]*%|#\{[\w.]+\}#?|PLACEHOLDER_\w+)$/,
    /\$?\{\{-? *[.$A-Za-z_][^{}]{0,200}\}\}|<%=[^%]{1,200}%>/,
];
/** ecspresso's, which no log driver or label means. */
const TEMPLATE_CALL = /\{\{-? *(must_env|env|tfstate|ssm) [^{}]{1,200}\}\}/;
const SIZES = new Map([
    ['cpu', 'is not a size. Write CPU units or vCPUs, such as 512 or "1 vCPU".'],
    ['memory', 'is not a size. Write MiB or GB, such as 1024 or "2GB".'],
]);
/** Why ECS cannot use this string of a task definition, with the fix, as the end of a sentence. */
function unusable(text, { keys }) {
    const field = keys.join('.');
    if (field === 'containerDefinitions.image')
        return (0,grammar/* imageProblem */.JC)(text.trim());
    if (/\.(secrets|secretOptions)\.valueFrom$/.test(field))
        return (0,grammar/* valueFromProblem */.pO)(text.trim());
    const isSize = /^(\d+\.?\d*|\.\d+)$/.test(inBaseUnits(field, text).trim());
    return isSize ? undefined : SIZES.get(field);
}
/** Checks one string of a task definition file. `location` is the file and the line. */
function findUnfilled(scalar, place, location) {
    const { keys, path, variable } = place;
    const { text: value } = scalar;
    const key = keys.at(-1) ?? '';
    // A shell expands its own variables.
    if (key === 'command' || key === 'entryPoint')
        return undefined;
    const found = (fatal, message) => ({
        key,
        value,
        fatal,
        message: `${location}: ${message}`,
    });
    const tokens = takesNoFreeText(keys, value) ? placeholdersIn(value) : [];
    // A password in the place of a valueFrom may have a "$" in it.
    const mayBePassword = key === 'valueFrom' && !/^(arn:|\/|\$?\{|<|\$[A-Z_]+\b|PLACEHOLDER_)/.test(value);
    if (tokens.length > 0 && !mayBePassword) {
        const otherFix = key === 'image' ? ' The input "image" replaces it too.' : '';
        return found(true, unfilledMessage(path, tokens, scalar) + otherFix);
    }
    const problem = unusable(value, place);
    if (problem)
        return found(true, `${path} ${problem}`);
    const likely = [...new Set(value.match(LIKELY_PLACEHOLDER))];
    const isVariable = keys.includes('environment');
    const others = (isVariable ? TEMPLATE_FORMS : [TEMPLATE_CALL]).flatMap((form) => form.exec(value)?.[0] ?? []);
    if (likely.length + others.length === 0)
        return undefined;
    const subject = variable ? `variable "${variable}": ${path}` : path;
    // A template's call may hold a default value.
    const what = isVariable || others.length > 0 ? 'something that' : `${describeTokens(likely, scalar)}, which`;
    const advice = howToFill([...likely, ...others], scalar);
    return found(false, `${subject} holds ${what} looks like a placeholder. If it is one, ${advice}.`);
}
function takesNoFreeText(keys, value) {
    const key = keys.at(-1) ?? '';
    if (key === 'valueFrom' || /^(cpu|memory|containerDefinitions\.name)$/.test(keys.join('.')))
        return true;
    return ((/^(family|image|credentialsParameter|.*Arn)$/.test(key) || value.startsWith('arn:')) &&
        !(0,secrecy/* mayBeSecret */.l)(keys));
}

;// CONCATENATED MODULE: ./src/documents/structures.ts







const SHAPES = {
    taskDefinition: TASK_DEFINITION,
    service: SERVICE_UPDATE,
    placementStrategy: shapeAt(SERVICE_UPDATE, 'placementStrategy'),
    placementConstraints: shapeAt(SERVICE_UPDATE, 'placementConstraints'),
    capacityProviderStrategy: shapeAt(SERVICE_UPDATE, 'capacityProviderStrategy'),
    serviceVolume: shapeAt(SERVICE_UPDATE, 'volumeConfigurations', 'managedEBSVolume'),
    taskVolume: shapeAt(RUN_TASK, 'volumeConfigurations', 'managedEBSVolume'),
    containerOverrides: shapeAt(RUN_TASK, 'overrides', 'containerOverrides'),
    taskOverrides: shapeAt(RUN_TASK, 'overrides'),
    tags: shapeAt(RUN_TASK, 'tags'),
};
/** Reads an input that holds part of an API request. Undefined when it holds nothing, as "{}" does. */
function readStructure(input, name, text, { allowUnknown, warn }) {
    const source = new Source(input, warn);
    const shape = SHAPES[name];
    const patch = name === 'taskDefinition' || name === 'service';
    return source.read(() => {
        const tree = shape.kind === 'list' && isShorthand(text) ? parseShorthand(text) : parseDocument(text);
        if (tree.kind === 'list' && tree.items.length === 0 && shape.kind === 'list')
            return [];
        if (tree.kind === 'scalar' && tree.value === null) {
            throw new documents_tree/* DocumentError */.Mi('it holds no value. Give one, or leave it out.');
        }
        return conform(asListIfNeeded(tree, shape), shape, {
            patch,
            allowUnknown,
            problem: source.problem,
            warning: source.warning,
            onString(scalar, place) {
                const problem = unusable(scalar.text, place);
                if (problem)
                    source.problem(scalar.line, `${place.path} ${problem}`);
            },
        });
    });
}
function asListIfNeeded(tree, shape) {
    return shape.kind === 'list' && tree.kind === 'mapping'
        ? { kind: 'list', line: tree.line, items: [tree] }
        : tree;
}

// EXTERNAL MODULE: ./src/model/request.ts
var request = __webpack_require__(6968);
;// CONCATENATED MODULE: ./src/documents/task-definition.ts










const IGNORED_KEYS = new Set([...api_fields/* READ_ONLY_FIELDS */.O6, '$schema', '$metadata', 'ResponseMetadata'].map(documents_tree/* normalizeKey */.l5));
/** People also write the wrapper, "status" and "compatibilities" by hand, so those are no sign that ECS wrote a file. */
const MARKS_OF_ECS = ['taskDefinitionArn', 'revision', 'registeredAt', 'registeredBy', 'requiresAttributes'];
const CLOUDFORMATION = /^[\s"'{]{0,40}(AWSTemplateFormatVersion["']?\s*:|Type["']?\s*:\s*["']?AWS::ECS::TaskDefinition)/m;
/** `isOverridden` says whether another input may replace the value of a field. */
function readTaskDefinition(path, bytes, { placeholders, allowUnknown, warn, isOverridden, allowUnfilled, input = 'task-definition', }) {
    const source = new Source(`${input}: ${path}`, warn);
    const unfilled = [];
    return source.read(() => {
        const text = fileText(bytes);
        // Looked for in the text, since a template's !Ref would otherwise be reported as a YAML error.
        const template = CLOUDFORMATION.exec(text);
        if (template)
            throw cloudFormation(text.slice(0, template.index + template[0].length).split('\n').length);
        const tree = parseDocument(text, placeholders);
        const whole = unwrap(tree);
        const fromEcs = MARKS_OF_ECS.some((key) => (0,documents_tree/* child */.jf)(whole, key));
        const entries = whole.entries.filter(({ key }) => !IGNORED_KEYS.has((0,documents_tree/* normalizeKey */.l5)(key)));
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
                if (found)
                    unfilled.push(found);
            },
        });
        if (!(0,common_fields/* isFields */.Ce)(fields) || !fields.containerDefinitions) {
            throw new documents_tree/* DocumentError */.Mi('it defines no container. Add "containerDefinitions".');
        }
        const compatibilities = (0,documents_tree/* child */.jf)(whole, 'compatibilities');
        if (compatibilities?.kind === 'list' && !fromEcs && !fields.requiresCompatibilities) {
            source.warning(compatibilities.line, 'ECS works out "compatibilities" itself, so it is left out. Did you mean "requiresCompatibilities"?');
        }
        for (const blank of emptyNames(definition, tree.kind === 'list', isOverridden('image'))) {
            source.problem(...blank);
        }
        // A value that an input may replace is checked after the inputs have been applied.
        const pending = unfilled.filter(({ key }) => !allowUnfilled && !isOverridden(key));
        if (pending.some(({ fatal }) => fatal))
            source.problems.push(...pending.map(({ message }) => message));
        return { path, fields: (0,request/* withOwnTags */._T)(fields), containersOnly: tree.kind === 'list', unfilled };
    });
}
function cloudFormation(line) {
    return new documents_tree/* DocumentError */.Mi('this is a CloudFormation template, not a task definition. Leave "task-definition" out to start from the ' +
        'running revision, or save one with "aws ecs describe-task-definition".', line);
}
/** Finds the definition in a bare list of containers or in the output of describe-task-definition. */
function unwrap(tree) {
    const { line } = tree;
    if (tree.kind === 'list') {
        return { kind: 'mapping', line, entries: [{ key: 'containerDefinitions', line, value: tree }] };
    }
    if (tree.kind === 'scalar') {
        const found = tree.text ? 'it holds plain text' : 'it is empty';
        throw new documents_tree/* DocumentError */.Mi(`${found}, where a task definition in JSON or YAML should be. Check how it was made.`);
    }
    if ((0,documents_tree/* child */.jf)(tree, 'Resources')?.kind === 'mapping')
        throw cloudFormation();
    if ((0,documents_tree/* child */.jf)(tree, 'Resources')) {
        throw new documents_tree/* DocumentError */.Mi('this is an AppSpec. Give it as "codedeploy-appspec".');
    }
    if ((0,documents_tree/* child */.jf)(tree, 'services')?.kind === 'mapping' && !(0,documents_tree/* child */.jf)(tree, 'containerDefinitions')) {
        throw new documents_tree/* DocumentError */.Mi('this is a Compose file. Write each service as an entry of "containerDefinitions".');
    }
    const inner = (0,documents_tree/* child */.jf)(tree, 'taskDefinition');
    const entries = inner?.kind === 'mapping'
        ? [...inner.entries, ...tree.entries.filter(({ value }) => value !== inner)]
        : tree.entries;
    return { kind: 'mapping', line, entries };
}
/** Names and images left as "", as in an untouched skeleton. Absent ones may still come from elsewhere. */
function* emptyNames(definition, containersOnly, imageGiven) {
    const isBlank = (tree) => tree?.kind === 'scalar' && tree.value === '';
    const family = (0,documents_tree/* child */.jf)(definition, 'family');
    if (family && isBlank(family))
        yield [family.line, 'family is empty. Name the family.'];
    const containers = (0,documents_tree/* child */.jf)(definition, 'containerDefinitions');
    for (const [index, container] of containers?.kind === 'list' ? containers.items.entries() : []) {
        if (container.kind !== 'mapping' || container.entries.length === 0)
            continue;
        const name = (0,documents_tree/* child */.jf)(container, 'name');
        const image = (0,documents_tree/* child */.jf)(container, 'image');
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

;// CONCATENATED MODULE: ./src/documents/per-service.ts



function per_service_entriesOf(tree, expected) {
    if (tree.kind === 'scalar' && tree.value === null)
        return [];
    if (tree.kind !== 'mapping')
        throw new documents_tree/* DocumentError */.Mi(expected, tree.line);
    const seen = new Set();
    for (const { key, line } of tree.entries) {
        if (seen.has(key))
            throw new documents_tree/* DocumentError */.Mi('this key is given twice. Keep one.', line);
        seen.add(key);
    }
    return tree.entries;
}
/** The inputs of each service, as they were written. */
function readPerService(input, text) {
    return new Source(input).read(() => {
        const services = per_service_entriesOf(parseDocument(text), "write each service's name as a key, with its inputs indented under it.");
        return new Map(services.map(({ key, value }) => [
            key,
            per_service_entriesOf(value, 'a service takes inputs, as in "web: { desired-count: 3 }".'),
        ]));
    });
}

;// CONCATENATED MODULE: ./src/documents/index.ts
// Loaded on demand as one chunk: a plain redeploy reads no document, and should not pay for the parsers.







/***/ })

};
