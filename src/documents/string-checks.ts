import type { Unfilled } from '../model/request.js';
import { mayBeSecret } from '../model/secrecy.js';
import type { Place } from './conform.js';
import { imageProblem, valueFromProblem } from './grammar.js';
import { describeTokens, placeholdersIn, unfilledMessage } from './placeholders.js';
import { inBaseUnits } from './scalars.js';
import type { Scalar } from './tree.js';

/** In free text, "$HOME" and "<html>" are ordinary. */
const LIKELY_PLACEHOLDER = /\$\{[A-Za-z_]\w*\}|\{\{ *[A-Za-z_]\w* *\}\}|<[A-Z][A-Z0-9]*_[A-Z0-9_]+>/g;

/** For variables only: a log option such as "tag" is itself a Go template. */
const TEMPLATE_FORMS = [
  /^\$([A-Za-z_]\w*|\{[A-Za-z_][^{}]*\}|\([A-Za-z_][^()]*\))$/,
  /^(%[A-Z_][A-Z\d_]*%|#\{[\w.]+\}#?|PLACEHOLDER_\w+)$/,
  /\{\{-? *[.$A-Za-z_][^{}]{0,200}\}\}|<%=[^%]{1,200}%>/,
];

const SIZES = new Map([
  ['cpu', 'is not a size. Write CPU units or vCPUs, such as 512 or "1 vCPU".'],
  ['memory', 'is not a size. Write MiB or GB, such as 1024 or "2GB".'],
]);

/** Why ECS cannot use this string of a task definition, with the fix, as the end of a sentence. */
export function unusable(text: string, { keys }: Place): string | undefined {
  const field = keys.join('.');
  if (field === 'containerDefinitions.image') return imageProblem(text.trim());
  if (/\.(secrets|secretOptions)\.valueFrom$/.test(field)) return valueFromProblem(text.trim());
  const isSize = /^(\d+\.?\d*|\.\d+)$/.test(inBaseUnits(field, text).trim());
  return isSize ? undefined : SIZES.get(field);
}

/** Checks one string of a task definition file. `location` is the file and the line. */
export function findUnfilled(scalar: Scalar, place: Place, location: string): Unfilled | undefined {
  const { keys, path, variable } = place;
  const { text: value } = scalar;
  const key = keys.at(-1) ?? '';
  // A shell expands its own variables.
  if (key === 'command' || key === 'entryPoint') return undefined;
  const found = (fatal: boolean, message: string) => ({
    key,
    value,
    fatal,
    message: `${location}: ${message}`,
  });

  const tokens = takesNoFreeText(keys, value) ? placeholdersIn(value) : [];
  // A password in the place of a valueFrom may have a "$" in it.
  const mayBePassword = key === 'valueFrom' && !/^(arn:|\/|\$?\{|<|\$[A-Z_]+\b|PLACEHOLDER_)/.test(value);
  if (tokens.length > 0 && !mayBePassword) {
    const otherFix = key === 'image' ? ' or "image"' : '';
    return found(true, unfilledMessage(path, describeTokens(tokens, scalar), otherFix));
  }
  const problem = unusable(value, place);
  if (problem) return found(true, `${path} ${problem}`);

  const likely = [...new Set(value.match(LIKELY_PLACEHOLDER))];
  const advice = 'looks like a placeholder. If it is one, fill it with "placeholders"';
  if (keys.includes('environment')) {
    if (likely.length === 0 && !TEMPLATE_FORMS.some((form) => form.test(value))) return undefined;
    const subject = variable ? `variable "${variable}": ${path}` : path;
    return found(false, `${subject} holds something that ${advice}, or render the file first.`);
  }
  return likely.length > 0
    ? found(false, `${path} holds ${describeTokens(likely, scalar)}, which ${advice}.`)
    : undefined;
}

function takesNoFreeText(keys: string[], value: string): boolean {
  const key = keys.at(-1) ?? '';
  if (key === 'valueFrom' || /^(cpu|memory|containerDefinitions\.name)$/.test(keys.join('.'))) return true;
  return (
    (/^(family|image|credentialsParameter|.*Arn)$/.test(key) || value.startsWith('arn:')) &&
    !mayBeSecret(keys)
  );
}
