import { escape } from 'node:querystring';
import { stripVTControlCharacters } from 'node:util';
import type { KeyValuePair } from '@aws-sdk/client-ecs';
import { cut } from '../../common/words.js';

/** Hides secrets in a container's log. Other values stay, since a hidden host name would hide the cause. */

const HIDDEN = '***';
/** Shorter values, such as "true" or "60", would match by chance. They are still hidden after their names. */
const SHORTEST_VALUE = 5;
/** More than any output shows of one line. */
const LONGEST_LINE = 8000;

const URL_PASSWORD = /(:\/\/[^\s:/@"]*:)(?!\d+[/?])([^\s"]+)@/g;
/** A name and what parts it from a value, as in A=b, A: b and "A" => "b". An ARN has colons, and is passed over. */
const ASSIGNMENT = /\barn:\S+|(?<![\w.-])([\w.-]+)\\?["']?\]?\s*(?:=>|[=:])\s*/g;
const QUOTED = /^(\\?["']).*?(?:(?<!\\)\1|$)/;
const ONE_WORD = /^(?:(?:Bearer|Basic) )?\S+/;
const UP_TO_NEXT_NAME = /^.*?(?=\s+[\w.-]+=|$)/;

function suggestsSecret(name: string): boolean {
  // The last part alone, so that "secrets.py:12" stays, and "KeyError: 'PORT'" is a cause and no variable.
  const last = name.slice(name.lastIndexOf('.') + 1);
  const words = last.replace(/([a-z])([A-Z])/g, '$1_$2').toLowerCase();
  return (
    /passw(or)?d|passphrase|secret|token(?!i)|credential|authorization|(api|access|private)key|(^|[_-])(keys?|pass|pwd|salt)(?![a-z])|[_-]auth$/.test(
      words,
    ) && !/(error|exception)$/.test(words)
  );
}

/** `variables` are those of the task's definition and of its overrides. `secrets` are the names of its secrets. */
export function secretHider(variables: KeyValuePair[], secrets: string[]): (line: string) => string {
  const values = variables
    .flatMap(({ name = '', value = '' }) => [
      ...(suggestsSecret(name.replaceAll('.', '_')) ? value.split(/\r?\n/) : []),
      ...[...value.matchAll(URL_PASSWORD)].map(([, , password = '']) => password),
    ])
    .filter((value) => value.length >= SHORTEST_VALUE && value !== 'false')
    .flatMap((value) => [value, JSON.stringify(value).slice(1, -1), escape(value)]);
  const longestFirst = [...new Set(values)].sort((a, b) => b.length - a.length);

  /** How much of the text after a name is its value. A declared secret may have spaces, and nothing says where it ends. */
  function valueLength(name: string, rest: string): number {
    const isDeclared = secrets.some((secret) => name === secret || name.endsWith(`.${secret}`));
    if (!isDeclared && !suggestsSecret(name)) return 0;
    return (QUOTED.exec(rest) ?? (isDeclared ? UP_TO_NEXT_NAME : ONE_WORD).exec(rest))?.[0].length ?? 0;
  }

  return (raw) => {
    // A colour code between a name and its value would hide that they belong together.
    const plain = stripVTControlCharacters(raw);
    const known = longestFirst.reduce((text, value) => text.replaceAll(value, HIDDEN), plain);
    const line = cut(known, LONGEST_LINE).replace(URL_PASSWORD, `$1${HIDDEN}@`);
    let [shown, from] = ['', 0];
    for (const { 0: whole, 1: name, index } of line.matchAll(ASSIGNMENT)) {
      const start = index + whole.length;
      const length = name && index >= from ? valueLength(name, line.slice(start)) : 0;
      if (length > 0) [shown, from] = [shown + line.slice(from, start) + HIDDEN, start + length];
    }
    return shown + line.slice(from);
  };
}
