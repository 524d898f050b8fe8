import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { DocumentError, LIMITS, tooDeep, type List, type Mapping, type Tree } from './tree.js';

const HINTS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'a comma is missing before this point. Add one after the previous value.',
  ColonExpected: 'a colon is missing after the key. Add one.',
  CloseBraceExpected: 'a "{" is never closed. Add the "}".',
  CloseBracketExpected: 'a "[" is never closed. Add the "]".',
  PropertyNameExpected: 'a key in double quotes should come here. Look for a stray comma or bracket.',
  ValueExpected: 'a value should come here. Look for a stray comma or bracket.',
  UnexpectedEndOfString:
    'a string is not closed on its line. Add the double quote, or write a line break as \\n.',
  UnexpectedEndOfComment: 'a comment is never closed. Add the "*/".',
  InvalidEscapeCharacter: 'a backslash starts an escape that JSON does not have. Write \\\\ for a backslash.',
  InvalidCharacter: 'a string holds a raw control character. Write a tab as \\t.',
  InvalidSymbol: 'this is not a JSON value. Put text in straight double quotes.',
};

const TRAILING_TEXT =
  'there is more text after the document has ended. Remove it if it is shell text, such as EOF or "> file", or look for a stray bracket.';

export class JsonError extends DocumentError {
  /** Whether the text may be YAML's flow style instead, as in {cpu: 256}. */
  readonly unquoted: boolean;

  constructor(code: ParseErrorCode, line: number, afterEnd: boolean) {
    const name = printParseErrorCode(code);
    const hint = afterEnd && name !== 'UnexpectedEndOfComment' ? TRAILING_TEXT : HINTS[name];
    super(`broken JSON: ${hint ?? 'this is not a valid number or escape. Correct it.'}`, line);
    this.unquoted = name === 'InvalidSymbol';
  }
}

/** JSON with comments and trailing commas. */
export function parseJson(text: string): Tree {
  const root: List = { kind: 'list', line: 1, items: [] };
  const open: (List | Mapping)[] = [root];
  let property = { key: '', line: 0 };

  function add(value: Tree) {
    const parent = open.at(-1);
    if (parent?.kind === 'mapping') parent.entries.push({ ...property, value });
    else parent?.items.push(value);
    if (value.kind !== 'scalar' && open.push(value) > LIMITS.depth) throw tooDeep(value.line);
  }

  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => add({ kind: 'mapping', line: line + 1, entries: [] }),
      onArrayBegin: (_offset, _length, line) => add({ kind: 'list', line: line + 1, items: [] }),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty: (key, _offset, _length, line) => (property = { key, line: line + 1 }),
      onLiteralValue(value: string | number | boolean | null, offset, length, line) {
        const spelled = typeof value === 'string' ? value : text.slice(offset, offset + length);
        add({ kind: 'scalar', line: line + 1, value, text: value === null ? '' : spelled });
      },
      onError(code, _offset, _length, line) {
        throw new JsonError(code, line + 1, open.length === 1 && root.items.length > 0);
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return root.items[0] ?? { kind: 'scalar', line: 1, text: '', value: null };
}
