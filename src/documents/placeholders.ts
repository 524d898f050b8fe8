import { own } from '../model/fields.js';
import type { Unfilled } from '../model/request.js';
import { mayBeSecret } from '../model/secrecy.js';
import { quoted } from '../model/words.js';
import { DocumentError, LIMITS, type Tree } from './tree.js';

const PLACEHOLDER = /\$\{([\w.-]+)\}|\{\{ *([\w.-]+) *\}\}|<([\w.-]+)>|\$([A-Za-z_]\w*)|\b(PLACEHOLDER_\w+)/g;

/**
 * Parses a template. Each placeholder is swapped for a run of digits, which is valid inside quotes and
 * outside them, and is filled only after parsing. So a value stays one value, whatever it holds.
 */
export function parseTemplate(
  text: string,
  values: Map<string, string>,
  parse: (text: string) => Tree,
): Tree {
  let mark = '7391';
  while (text.includes(mark)) mark += String((mark.length * 7) % 10);
  const replacements: string[] = [];
  const masked = text.replace(PLACEHOLDER, (whole, ...groups: (string | undefined)[]) => {
    const name = groups.slice(0, 5).find((group) => group !== undefined) ?? '';
    const value = values.get(name);
    // Only the forms with braces would break the syntax if they were left alone.
    if (value === undefined && !whole.endsWith('}')) return whole;
    return `${mark}${String(replacements.push(value ?? whole) - 1).padStart(6, '0')}`;
  });
  if (replacements.length === 0) return parse(text);

  const marks = new RegExp(`${mark}(\\d{6})`, 'g');
  let added = 0;
  const fill = (part: string) =>
    part.replace(marks, (whole, index: string) => {
      const replacement = replacements[Number(index)] ?? whole;
      added += replacement.length;
      if (added > LIMITS.bytes) throw new DocumentError('it is over 1 MiB once "placeholders" is filled in.');
      return replacement;
    });
  const filled = (tree: Tree): Tree => {
    if (tree.kind === 'list') return { ...tree, items: tree.items.map(filled) };
    if (tree.kind === 'mapping') {
      return {
        ...tree,
        entries: tree.entries.map((e) => ({ ...e, key: fill(e.key), value: filled(e.value) })),
      };
    }
    const text = fill(tree.text);
    return text === tree.text ? tree : { ...tree, text, value: text };
  };
  return filled(parse(masked));
}

/** Where none of these characters can be meant: a name, an image, an ARN, a number. */
const ANY_PLACEHOLDER =
  /\$\{[^{}]{1,80}\}+|\{\{[^{}]{1,80}\}\}|<[^<>]{1,80}>|\$[A-Za-z_]\w*|\bPLACEHOLDER_\w+/g;
/** Elsewhere "$HOME" and "<html>" are ordinary text. */
const LIKELY_PLACEHOLDER = /\$\{[A-Za-z_]\w*\}|\{\{ *[A-Za-z_]\w* *\}\}|<[A-Z][A-Z0-9]*_[A-Z0-9_]+>/g;

export function placeholdersIn(text: string): string[] {
  return [...new Set(text.match(ANY_PLACEHOLDER))];
}

export function unfilledMessage(path: string, tokens: string[], fix = ''): string {
  return `${path} still holds ${quoted(tokens)}. Replace it, or fill it with "placeholders"${fix}.`;
}

const OTHER_FIXES: Record<string, string> = { image: ' or "image"' };

/** Checks one string of a task definition. `keys` leads to it, and `label` names it for a person. */
export function findUnfilled(keys: string[], value: string, label: string): Unfilled | undefined {
  const key = keys.at(-1) ?? '';
  // A shell expands its own variables.
  if (key === 'command' || key === 'entryPoint') return undefined;
  const secret = mayBeSecret(keys);
  const names = /^(family|image|valueFrom|credentialsParameter|.*Arn)$/.test(key) || value.startsWith('arn:');
  const fatal = (names && (!secret || key === 'valueFrom')) || keys.join('.') === 'containerDefinitions.name';
  const tokens = fatal ? placeholdersIn(value) : [...new Set(value.match(LIKELY_PLACEHOLDER))];
  if (tokens.length === 0) return undefined;
  if (fatal) return { key, value, fatal, message: unfilledMessage(label, tokens, own(OTHER_FIXES, key)) };
  const what = keys.includes('environment') ? 'something that' : `${quoted(tokens)}, which`;
  const message = `${label} holds ${what} looks like a placeholder. If it is one, fill it with "placeholders".`;
  return { key, value, fatal, message };
}
