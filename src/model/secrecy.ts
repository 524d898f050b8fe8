import { FIELD_NAMES } from './api-fields.js';

/** Blocks of free text, where people put passwords and tokens. */
const FREE_TEXT = new Set([
  'environment',
  'secrets',
  'secretOptions',
  'options',
  'dockerLabels',
  'driverOpts',
  'labels',
  'properties',
  'hookDetails',
  'testTrafficRules',
  'command',
  'entryPoint',
]);

/** Whether the value at the end of these keys is never to be printed. An unknown field might hold anything. */
export function mayBeSecret(keys: string[]): boolean {
  return keys.some((key) => FREE_TEXT.has(key) || !FIELD_NAMES.has(key));
}
