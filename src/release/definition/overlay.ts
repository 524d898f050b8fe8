import { isFields, isList, own, type Fields } from '../../common/fields.js';
import type { Definition } from '../../model/request.js';
import { withoutFilledIn } from './normalize.js';

/**
 * Lays a patch over a structure. Blocks merge key by key and null removes. A list whose items all have a
 * name merges by name; any other list is replaced, and [] clears.
 */
export function overlay(base: object | undefined, patch: Fields): Fields {
  const merged = new Map<string, unknown>(Object.entries(base ?? {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else merged.set(key, overlayValue(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

/** What ECS has filled in is taken out first, or a port that moves would keep its old hostPort. */
export function overlayDefinition(base: Definition, patch: Fields): Definition {
  return overlay(withoutFilledIn(base), patch) as unknown as Definition;
}

function overlayValue(base: unknown, patch: unknown): unknown {
  if (isFields(patch)) return overlay(isFields(base) ? base : undefined, patch);
  if (!isList(patch) || patch.length === 0) return patch;
  const existing = isList(base) ? base : [];
  if (![...existing, ...patch].every((item) => nameOf(item) !== undefined)) {
    return patch.map((item) => overlayValue(undefined, item));
  }
  let items = existing;
  for (const change of patch.filter(isFields)) {
    const named = (item: unknown) => nameOf(item) === nameOf(change);
    // A variable, secret or tag without its value is nothing, so null there removes the item.
    if (change.value === null || change.valueFrom === null) items = items.filter((item) => !named(item));
    else if (items.some(named)) {
      items = items.map((item) => (named(item) ? overlayValue(item, change) : item));
    } else items = [...items, overlay(undefined, change)];
  }
  return items;
}

function nameOf(item: unknown): unknown {
  return isFields(item) ? (own(item, 'name') ?? own(item, 'key')) : undefined;
}
