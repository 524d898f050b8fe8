/** A parsed JSON or YAML document. Scalars keep their spelling, since only the API's schema knows their type. */
export type Tree = Scalar | List | Mapping;

export interface Scalar {
  kind: 'scalar';
  line: number;
  text: string;
  /** What the syntax alone makes of it. */
  value: string | number | boolean | null;
  /** A YAML key with nothing after it, which is what an unset variable leaves behind. */
  blank?: boolean;
  /** A blank followed by "#text", which may have been meant as the value. */
  commented?: boolean;
  /** The text without what "placeholders" put into it, if it put anything. Messages quote only from this. */
  template?: string;
}

export interface List {
  kind: 'list';
  line: number;
  items: Tree[];
}

export interface Entry {
  key: string;
  line: number;
  value: Tree;
  /** A YAML key without quotes, which the rest of an unquoted value can turn into. */
  unquoted?: boolean;
}

export interface Mapping {
  kind: 'mapping';
  line: number;
  entries: Entry[];
}

/** ECS takes 64 KiB, so no real definition comes near these. */
export const LIMITS = { bytes: 1024 * 1024, depth: 64, values: 100_000 };

/** Something wrong with a document as a whole. The message never quotes the document. */
export class DocumentError extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

export function tooDeep(line?: number): DocumentError {
  return new DocumentError(
    `it is nested more than ${LIMITS.depth} levels deep. Check that it is the right file.`,
    line,
  );
}

/** "runtime_platform", "RuntimePlatform" and "runtimePlatform" are one key. */
export function normalizeKey(key: string): string {
  return key.replace(/[_-]/g, '').toLowerCase();
}

export function child(tree: Tree | undefined, key: string): Tree | undefined {
  if (tree?.kind !== 'mapping') return undefined;
  return tree.entries.find((entry) => normalizeKey(entry.key) === normalizeKey(key))?.value;
}

export function* descendants(tree: Tree): Generator<Tree> {
  yield tree;
  if (tree.kind === 'list') for (const item of tree.items) yield* descendants(item);
  if (tree.kind === 'mapping') for (const { value } of tree.entries) yield* descendants(value);
}

export function toPlain(tree: Tree): unknown {
  if (tree.kind === 'scalar') return tree.value;
  if (tree.kind === 'list') return tree.items.map(toPlain);
  return Object.fromEntries(tree.entries.map(({ key, value }) => [key, toPlain(value)]));
}
