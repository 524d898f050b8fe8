import { matchesPattern, shortName } from '../common/names.js';
import { closeMatch, quoted } from '../common/words.js';
import { asInputText } from '../documents/input-text.js';
import { DocumentError, type Entry } from '../documents/tree.js';
import { RUNNING_IMAGE } from '../model/request.js';
import { isPerService } from './operations.js';
import { bySpelling, type InputSet, type RawInputs } from './read-inputs.js';
import { OPTION_NAMES, optionNamed, OPTIONS, type Inputs, type OptionName } from './table.js';

const PER_SERVICE = OPTION_NAMES.filter(isPerService);
const MOST_NAMES = 10;

/** One service's entry of "per-service", as the text of each input. */
export function textsOfEntry(entry: Entry[], problems: string[]): Map<OptionName, string> {
  const raw: RawInputs = {};
  for (const [index, { key, value }] of entry.entries()) {
    const name = optionNamed(key);
    if (!name) {
      const likely = closeMatch(key, PER_SERVICE);
      problems.push(
        `key ${index + 1} is not an input.${likely ? ` Did you mean "${likely}"?` : ' See the reference.'}`,
      );
    } else if (!PER_SERVICE.includes(name)) {
      problems.push(`${name}: this is for the whole run. Move it out of "per-service".`);
    } else {
      try {
        raw[key] = asInputText(value, OPTIONS[name].kind.nesting);
      } catch (error) {
        if (!(error instanceof DocumentError)) throw error;
        problems.push(`${name}, line ${error.line ?? value.line}: ${error.message}`);
      }
    }
  }
  return bySpelling(raw, problems);
}

/** A problem if "per-service" has entries for services that "service" does not name. */
export function strayEntries({ service = [], 'per-service': entries }: Partial<Inputs>): string[] {
  const names = new Set(service.map(shortName));
  const patterns = service.filter((name) => name.includes('*'));
  const strays = [...(entries?.keys() ?? [])].filter(
    (name) => !names.has(name) && !patterns.some((pattern) => matchesPattern(pattern, name)),
  );
  if (strays.length === 0) return [];
  const more = strays.length > MOST_NAMES ? `, nor ${strays.length - MOST_NAMES} more` : '';
  return [
    `per-service: "service" does not name ${quoted(strays.slice(0, MOST_NAMES), 'or')}${more}. Add it there, or remove it here.`,
  ];
}

/** Each two name the same thing, so a service's own value for either replaces the shared one of both. */
const TWINS: Partial<Record<OptionName, OptionName>> = {
  revision: 'task-definition',
  'task-definition': 'revision',
  image: 'image-tag',
  'image-tag': 'image',
};

/** A service's own value replaces the shared one, and pairs merge by name. "unchanged" and "none" switch it off. */
export function overlayInputs(shared: InputSet, own: InputSet, texts: Map<OptionName, string>): InputSet {
  const [base, mine] = [shared.values, own.values];
  const given = new Set([...shared.given, ...own.given]);
  const values = { ...base, ...mine };
  const switchedOff = [...texts].flatMap(([name, text]) =>
    text.trim() === OPTIONS[name].whenAbsent ? name : [],
  );
  const replaced = [...switchedOff, ...[...switchedOff, ...own.given].flatMap((name) => TWINS[name] ?? [])];
  // In a rollback, a tag and a revision both name the version.
  if (base.operation === 'rollback' && (mine.revision ?? mine['image-tag'])) {
    replaced.push('revision', 'image-tag');
  }
  for (const name of replaced.filter((name) => !own.given.has(name))) {
    Object.assign(values, { [name]: undefined });
    given.delete(name);
  }
  // A shared file or revision holds a stand-in, which only the shared image would have replaced.
  const losesImage = (base.image ?? base['image-tag']) && !values.image && !values['image-tag'];
  if (losesImage && !mine['task-definition'] && !mine.revision) {
    values.image = mine.image = { bare: RUNNING_IMAGE, byContainer: new Map() };
  }
  const named = [
    ...(mine['environment-variables']?.keys() ?? []),
    ...(mine.secrets?.keys() ?? []),
    ...(mine['remove-variables'] ?? []),
  ];
  for (const input of ['environment-variables', 'secrets', 'placeholders'] as const) {
    const kept = [...(base[input] ?? [])].filter(
      ([name]) => input === 'placeholders' || !named.includes(name),
    );
    values[input] = new Map([...kept, ...(mine[input] ?? [])]);
  }
  if (!mine['remove-variables']) {
    values['remove-variables'] = base['remove-variables']?.filter((name) => !named.includes(name));
  }
  if (mine.image && !mine.image.bare) {
    values.image = { byContainer: new Map([...(base.image?.byContainer ?? []), ...mine.image.byContainer]) };
  }
  const empty = [...new Set([...shared.empty.filter((name) => !own.given.has(name)), ...own.empty])];
  return { values, given, empty, problems: own.problems, warnings: own.warnings };
}
