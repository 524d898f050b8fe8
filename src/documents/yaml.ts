import { isDeepStrictEqual } from 'node:util';
import { isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, parseAllDocuments } from 'yaml';
import type { ErrorCode, ParsedNode } from 'yaml';
import { DocumentError, LIMITS, tooDeep, toPlain, type Entry, type Scalar, type Tree } from './tree.js';
import { refuseLostText } from './yaml-pitfalls.js';

// The library's own messages quote the text, which may be a variable's value.
const HINTS: Partial<Record<ErrorCode, string>> = {
  BAD_INDENT:
    'the indentation does not line up, or a bracket is not closed. Align the line with its neighbours.',
  TAB_AS_INDENT: 'tabs and spaces are mixed in the indentation. Indent with spaces.',
  BAD_DQ_ESCAPE: 'a backslash starts an escape that YAML does not have. Write \\\\ or use single quotes.',
  MISSING_CHAR: 'a quote, comma, colon or "-" is missing. Add it, or check the indentation.',
  BLOCK_AS_IMPLICIT_KEY:
    'a value holds ": ", or the next line is indented too far. Quote the value or align the line.',
  MULTILINE_IMPLICIT_KEY: 'a key has no colon. Add it, or check the indentation.',
  TAG_RESOLVE_FAILED: 'a value starts with "!", which YAML reads as a tag. Put the value in quotes.',
};

const TAB_WIDTHS = [2, 4, 8];

export function parseYaml(text: string): Tree {
  try {
    return parseStrict(text);
  } catch (error) {
    if (!(error instanceof DocumentError) || !/^ *\t/m.test(text)) throw error;
    // YAML forbids tabs as indentation. They are accepted when every width that parses means the same.
    const [tree, ...others] = TAB_WIDTHS.flatMap((width) => parseWithTabs(text, width));
    if (tree && others.every((other) => isDeepStrictEqual(toPlain(other), toPlain(tree)))) {
      return tree;
    }
    throw error;
  }
}

function parseWithTabs(text: string, width: number): Tree[] {
  try {
    return [parseStrict(text.replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', ' '.repeat(width))))];
  } catch {
    return [];
  }
}

function parseStrict(text: string): Tree {
  checkLimits(text);
  const lineCounter = new LineCounter();
  const lineAt = (offset: number) => lineCounter.linePos(offset).line;
  // The library's check for repeated keys takes quadratic time; the schema reader does its own.
  const documents = parseAllDocuments(text, { lineCounter, prettyErrors: false, uniqueKeys: false });
  for (const { errors, warnings } of documents) {
    const [error] = [...errors, ...warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')];
    if (!error) continue;
    if (error.code === 'RESOURCE_EXHAUSTION') throw tooDeep();
    const fix =
      HINTS[error.code] ?? 'something unexpected is here. Check the indentation, and quote the value.';
    throw new DocumentError(`broken YAML: ${fix}`, lineAt(error.pos[0]));
  }
  const [tree, second] = documents
    .map(({ contents }) => new Converter(lineAt).convert(contents, 1, 0))
    .filter((document) => document.kind !== 'scalar' || document.value !== null);
  for (const document of documents) refuseLostText(document, lineAt);
  if (second) throw new DocumentError('a second YAML document starts here. Keep one in a file.', second.line);
  return tree ?? { kind: 'scalar', line: 1, text: '', value: null };
}

/** Lexing is cheap and flat, so it finds what would keep the parser busy or overflow its stack. */
function checkLimits(text: string): void {
  let depth = 0;
  let onThisLine = 0;
  let tokens = 0;
  for (const token of new Lexer().lex(text)) {
    if (token === '[' || token === '{') depth++;
    else if (token === ']' || token === '}') depth--;
    else if (token === '-' || token === '?') onThisLine++;
    else if (token === '\n') onThisLine = 0;
    if (depth + onThisLine > LIMITS.depth) throw tooDeep();
    if (++tokens > 3 * LIMITS.values) throw tooMany();
  }
}

function tooMany(line?: number): DocumentError {
  const fix = 'Check that it is the right file, and that its aliases do not multiply.';
  return new DocumentError(`it holds too many values (the limit is ${LIMITS.values}). ${fix}`, line);
}

class Converter {
  private readonly anchors = new Map<
    string,
    { tree: Tree; values: number; characters: number; height: number }
  >();
  private values = 0;
  private characters = 0;
  private deepest = 0;

  constructor(private readonly lineAt: (offset: number) => number) {}

  convert(node: ParsedNode | null, parentLine: number, depth: number): Tree {
    const line = node ? this.lineAt(node.range[0]) : parentLine;
    if (isAlias(node)) {
      const target = this.anchors.get(node.source);
      if (!target) {
        throw new DocumentError('a value starts with "*" but names no earlier anchor. Quote it.', line);
      }
      this.countSize(target.values, target.characters, depth + target.height, line);
      return target.tree;
    }
    const before = { values: this.values, characters: this.characters, deepest: this.deepest };
    this.deepest = depth;
    this.countSize(1, isScalar(node) ? node.source.length : 0, depth, line);
    const tree = this.build(node, line, depth);
    if (node?.anchor) {
      const size = { values: this.values - before.values, characters: this.characters - before.characters };
      this.anchors.set(node.anchor, { tree, ...size, height: this.deepest - depth });
    }
    this.deepest = Math.max(this.deepest, before.deepest);
    return tree;
  }

  /** An alias costs what it would expand to, so a bomb is refused before anything expands. */
  private countSize(values: number, characters: number, depth: number, line: number): void {
    this.values += values;
    this.characters += characters;
    this.deepest = Math.max(this.deepest, depth);
    if (depth > LIMITS.depth) throw tooDeep(line);
    if (this.values > LIMITS.values || this.characters > 4 * LIMITS.bytes) throw tooMany(line);
  }

  private build(node: ParsedNode | null, line: number, depth: number): Tree {
    if (isSeq<ParsedNode>(node)) {
      return { kind: 'list', line, items: node.items.map((item) => this.convert(item, line, depth + 1)) };
    }
    if (isMap<ParsedNode, ParsedNode | null>(node)) {
      const entries = node.items.map((pair) => {
        const key = this.convert(pair.key, line, depth + 1);
        if (key.kind !== 'scalar') {
          throw new DocumentError('a key must be plain text. Quote the value.', key.line);
        }
        const value = this.convert(pair.value, key.line, depth + 1);
        return {
          key: key.text,
          line: key.line,
          value,
          unquoted: isScalar(pair.key) && pair.key.type === 'PLAIN',
        };
      });
      return { kind: 'mapping', line, entries: withMerges(entries) };
    }
    if (!isScalar(node) || (node.value === null && !node.source)) {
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
      value: simple ? (node.value as Scalar['value']) : node.source,
    };
  }
}

/** Resolves "<<: *defaults". A mapping's own keys win, then those of the earlier source. */
function withMerges(entries: Entry[]): Entry[] {
  const merged = entries.filter(({ key }) => key !== '<<');
  const taken = new Set(merged.map(({ key }) => key));
  for (const { value, line } of entries.filter(({ key }) => key === '<<')) {
    for (const source of value.kind === 'list' ? value.items : [value]) {
      if (source.kind !== 'mapping') throw new DocumentError('"<<" needs an alias of a mapping.', line);
      for (const entry of source.entries) {
        if (!taken.has(entry.key)) merged.push(entry);
        taken.add(entry.key);
      }
    }
  }
  return merged;
}
