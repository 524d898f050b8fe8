import { isMap, isPair, isScalar, visit, type Document, type Node, type Scalar } from 'yaml';
import { DocumentError, normalizeKey } from './tree.js';

/** Fields whose text may really start with "&". Elsewhere an anchor that is not used does no harm. */
const FREE_TEXT = /^(value|command|entrypoint|options|dockerlabels|labels|driveropts)$/;

/** Refuses valid YAML in which a part of an unquoted value is read as syntax, and so lost. */
export function refuseLostText(document: Document, lineAt: (offset: number) => number): void {
  const lost = (node: Node, message: string) => new DocumentError(message, lineAt(node.range?.[0] ?? 0));
  const latestAnchors = new Map<string, Node>();
  const suspects = new Set<Node>();
  visit(document, {
    Pair(_index, { key, value }, path) {
      const parent = path.at(-1);
      if (value === null && isScalar(key) && isMap(parent) && parent.flow) {
        throw lost(key, 'text inside { } has no key. If it is part of a value, put that value in quotes.');
      }
    },
    Alias(_index, { source }) {
      const target = latestAnchors.get(source);
      if (target) suspects.delete(target);
    },
    Value(_index, node, path) {
      if (node.anchor) latestAnchors.set(node.anchor, node);
      if (!isScalar(node) || node.type !== 'PLAIN') return;
      if (node.tag === '!') throw lost(node, 'a value starts with "!", which YAML drops. Put it in quotes.');
      if (node.anchor && (isEmpty(node) || isFreeText(path))) suspects.add(node);
    },
  });
  const [unused] = suspects;
  if (unused) {
    throw lost(
      unused,
      'a value starts with "&", which YAML reads as an anchor, and no alias uses it. Put the value in quotes, ' +
        'or remove the anchor.',
    );
  }
}

function isEmpty({ value, source }: Scalar): boolean {
  return value === null && !source;
}

function isFreeText(path: readonly unknown[]): boolean {
  const keys = path.filter(isPair).map(({ key }) => (isScalar(key) ? normalizeKey(key.source ?? '') : ''));
  return keys.slice(-2).some((key) => FREE_TEXT.test(key));
}
