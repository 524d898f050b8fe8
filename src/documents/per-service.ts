import { parseDocument } from './parse.js';
import { Source } from './source.js';
import { DocumentError, type Entry, type Tree } from './tree.js';

/** One input's value in the forms that the kinds of input read. */
export interface InputText {
  /** For a structure or a command. */
  json: string;
  /** For anything else: a scalar as it is, a list's entries a line each, and a map as NAME=value pairs. */
  lines: string;
}

function asJson(tree: Tree): string {
  if (tree.kind === 'list') return `[${tree.items.map(asJson).join(', ')}]`;
  if (tree.kind === 'mapping') {
    return `{${tree.entries.map(({ key, value }) => `${JSON.stringify(key)}: ${asJson(value)}`).join(', ')}}`;
  }
  if (tree.blank) {
    throw new DocumentError('a key has no value. Give it one, or write null to remove it.', tree.line);
  }
  // A number keeps its spelling, so that 1.10 stays 1.10.
  return tree.value === null
    ? 'null'
    : JSON.stringify(String(tree.value) === tree.text ? tree.value : tree.text);
}

function asLines(tree: Tree): string {
  if (tree.kind === 'scalar') return tree.value === null ? '' : tree.text;
  if (tree.kind === 'list') return tree.items.map(asLines).join('\n');
  const pair = (name: string, value: string) =>
    value.includes('\n') ? `${name}<<\0\n${value}\n\0` : `${name}=${value}`;
  return tree.entries.map(({ key, value }) => pair(key, asLines(value))).join('\n');
}

function inputText(tree: Tree): InputText {
  const lines = asLines(tree);
  return { lines, json: tree.kind === 'scalar' ? lines : asJson(tree) };
}

export function readPerService(input: string, text: string): Map<string, Map<string, InputText>> {
  const source = new Source(input);
  function entriesOf(tree: Tree, expected: string): Entry[] {
    if (tree.kind === 'scalar' && tree.value === null) return [];
    if (tree.kind !== 'mapping') throw new DocumentError(expected, tree.line);
    const repeated = tree.entries.find(
      ({ key }, index) => tree.entries.findIndex((other) => other.key === key) < index,
    );
    if (repeated) throw new DocumentError('this key is given twice. Keep one.', repeated.line);
    return tree.entries;
  }
  return source.read(() => {
    const services = entriesOf(
      parseDocument(text),
      "write each service's name as a key, with its inputs indented under it.",
    );
    return new Map(
      services.map(({ key, value }) => {
        const inputs = entriesOf(value, 'a service takes inputs, as in "web: { desired-count: 3 }".');
        return [key, new Map(inputs.map((entry) => [entry.key, inputText(entry.value)]))];
      }),
    );
  });
}
