import { DocumentError, type List, type Mapping } from './tree.js';

export function isShorthand(text: string): boolean {
  return /^\s*(#.*\n\s*)*["']?[A-Za-z_]+ *=/.test(text);
}

/**
 * The AWS CLI's "type=spread,field=instanceId", one entry a line. A comma starts a new key only where one
 * follows, so that "expression=attribute:zone in [a, b]" stays whole.
 */
export function parseShorthand(text: string): List {
  const items = text.split(/\r\n?|\n/).flatMap((raw, index) => {
    const written = raw.trim();
    if (!written || written.startsWith('#')) return [];
    return entriesOf(unquoted(written), index + 1);
  });
  return { kind: 'list', line: 1, items };
}

function entriesOf(written: string, line: number): Mapping[] {
  const firstKey = /^[A-Za-z_]+/.exec(written)?.[0] ?? '';
  // On a command line, entries are separated by spaces, and people paste them that way.
  return written.split(new RegExp(`(?<=[^,\\s]) +(?=${firstKey}=(?![=~]))`)).map((entry) => ({
    kind: 'mapping',
    line,
    entries: entry.split(/, ?(?= *[A-Za-z_]+ *=(?![=~]))/).map((pair) => {
      const [, key, value] = /^ *([A-Za-z_]+) *=(.*)$/s.exec(pair) ?? [];
      if (!key || value === undefined) {
        throw new DocumentError('write each entry as key=value,key=value.', line);
      }
      const text = unquoted(value.trim());
      return { key, line, value: { kind: 'scalar', line, text, value: text } };
    }),
  }));
}

function unquoted(text: string): string {
  return /^(["']).*\1$/s.test(text) ? text.slice(1, -1) : text;
}
