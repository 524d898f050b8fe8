import { distance } from 'fastest-levenshtein';

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** "a, b and c" */
export function series(words: readonly string[], conjunction = 'and'): string {
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1) ?? ''}`;
}

export const MOST_NAMES = 3;

/** "web and worker", or "web, worker, mail and 27 more". */
export function someOf(names: string[], most = MOST_NAMES): string {
  const more = names.length - most;
  return series(more > 1 ? [...names.slice(0, most), `${more} more`] : names);
}

export function quoted(words: readonly string[], conjunction?: string): string {
  return series(
    words.map((word) => `"${word}"`),
    conjunction,
  );
}

/**
 * Whether an input's value is safe to quote, even in a pull request comment, where nothing is masked. JSON, YAML,
 * NAME=value and a URL's credentials are not.
 */
export function isPlain(value: string): boolean {
  return /^[\w.,:*/\\ -]{1,200}$/.test(value) && !/: |:\/\//.test(value);
}

export function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 60) return `${seconds}s`;
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return seconds % 60 ? `${minutes}m ${seconds % 60}s` : `${minutes}m`;
  return `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

/** Such as "12 minutes" or "20 days". */
export function age(milliseconds: number): string {
  const minutes = Math.max(Math.round(milliseconds / 60_000), 1);
  if (minutes < 120) return count(minutes, 'minute');
  return minutes < 48 * 60
    ? count(Math.round(minutes / 60), 'hour')
    : count(Math.round(minutes / (24 * 60)), 'day');
}

export function cut(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(text: string): string {
  const trimmed = text.trim();
  return /[.!?…]$/.test(trimmed) ? trimmed : `${trimmed}.`;
}

/** The candidates, most alike first. */
export function nearest(word: string, candidates: Iterable<string>, most = 1): string[] {
  const sought = word.slice(0, 100).toLowerCase();
  const scored = [...candidates].map((candidate) => {
    const lower = candidate.toLowerCase();
    const edits = distance(sought, lower) / Math.max(sought.length, lower.length);
    const contained = lower.includes(sought) || sought.includes(lower);
    return { candidate, score: contained ? Math.min(edits, 0.3 + edits / 10) : edits };
  });
  return scored
    .sort((a, b) => a.score - b.score)
    .slice(0, most)
    .map(({ candidate }) => candidate);
}

/** The candidate that `word` is a typo of, if there is one. Case, "-" and "_" do not count. */
export function closeMatch(word: string, candidates: Iterable<string>): string | undefined {
  const letters = (text: string) => text.toLowerCase().replace(/[_-]/g, '');
  const sorted = (text: string) => text.split('').sort().join('');
  const sought = letters(word.slice(0, 100));
  let best: string | undefined;
  let limit = Math.min(2, Math.floor(sought.length / 3));
  for (const candidate of candidates) {
    const other = letters(candidate);
    const edits = distance(sought, other);
    // Two swapped letters are one slip, but two edits.
    const slips = edits === 2 && sorted(sought) === sorted(other) ? 1 : edits;
    if (slips <= limit) [best, limit] = [candidate, slips - 1];
  }
  return best;
}
