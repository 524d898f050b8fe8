import { closeMatch } from '../common/words.js';
import { hasEdits, type RunRequest, type ServiceInputs } from '../model/request.js';
import type { InputSet, RawInputs } from './read-inputs.js';
import { OPTION_NAMES, optionNamed, OPTIONS, type OptionName } from './table.js';

/** Inputs that were mistyped, or whose expression came out empty. */

/** The runner passes an unknown input on with only a warning, and "dry-rum: true" would then deploy. */
export function nearMisses(raw: RawInputs): string[] {
  return Object.keys(raw).flatMap((spelling) => {
    const likely = optionNamed(spelling) ? undefined : closeMatch(spelling, OPTION_NAMES);
    return likely ? `"${spelling}" is not an input. Did you mean "${likely}"?` : [];
  });
}

/** Without its value, each of these would put something else live than was meant. */
const NEVER_EMPTY: OptionName[] = ['image', 'image-tag', 'task-definition', 'expect-plan'];

export function emptyProblems(names: OptionName[]): string[] {
  return names
    .filter((name) => NEVER_EMPTY.includes(name))
    .map(
      (name) =>
        `${name}: this is written, but came out empty. GitHub empties a job's output that holds a masked value, such as the account id. ` +
        `Where it may be left out, end its expression with || '${OPTIONS[name].whenAbsent ?? ''}'.`,
    );
}

/** Whether a manual form that is sent with blank fields can only mean one thing: a restart, at any count, or a plain rollback. */
export function blanksArePlain(request: RunRequest, empty: OptionName[]): boolean {
  if (request.operation === 'rollback') return !empty.includes('expect-plan');
  const changesNothing = ({ file, revision, edits, settings }: ServiceInputs) =>
    !file &&
    revision === 'running' &&
    !hasEdits(edits) &&
    Object.keys(settings).every((field) => field === 'desiredCount');
  return !request.task && [request, ...request.perService.values()].every(changesNothing);
}

/** What it means for the run that an input came out empty. Undefined where it makes no difference. */
function effectOfEmpty(name: OptionName, { values }: InputSet): string | undefined {
  switch (name) {
    case 'verify-url':
      return values['verify-url'] ? 'so the shared one is used.' : 'so the release is not verified.';
    case 'verify-text':
      if (values['verify-text']) return 'so the shared one is used.';
      return values['verify-url'] && 'so any 2xx answer of "verify-url" passes.';
    case 'run-task-command':
      if (values['run-task'] === false) return undefined;
      return values['run-task'] || values.operation === 'run-task'
        ? "so the one-off task runs its container's own command, which may be a server that never exits."
        : 'so no one-off task runs.';
    default:
      return values.operation === 'rollback' ? undefined : 'so the run only restarts the running version.';
  }
}

export function emptyWarnings(names: OptionName[], set: InputSet): string[] {
  return names.flatMap((name) => {
    const effect = effectOfEmpty(name, set);
    const fix = `Where that is meant, write "${OPTIONS[name].whenAbsent ?? ''}".`;
    return effect ? `"${name}" is written, but came out empty, ${effect} ${fix}` : [];
  });
}
