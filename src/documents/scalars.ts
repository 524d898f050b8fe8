import { normalizeKey } from './tree.js';

const SIZE = /^(\d+\.?\d*|\.\d+) ?(vcpus?|gi?b|mi?b)$/i;

/** "1 vCPU" is 1024 CPU units and "2GB" is 2048 MiB, as ECS itself reads them. Other text is returned as it is. */
export function inBaseUnits(key: string, text: string): string {
  const [, amount, unit = ''] = SIZE.exec(text.trim()) ?? [];
  const fits = key === 'cpu' ? /^v/i.test(unit) : /^memory(Reservation)?$/.test(key) && /b$/i.test(unit);
  return fits ? String(Number(amount) * (/^m/i.test(unit) ? 1 : 1024)) : text;
}

/** The schemas do not tell whole numbers from fractions. These are the API's only fractions. */
const FRACTIONS = new Set(['stepPercent', 'canaryPercent']);

export function toNumber(key: string, text: string): number | undefined {
  const digits = inBaseUnits(key, text).trim();
  if (!/^[+-]?(\d+\.?\d*|\.\d+)(e\+?\d)?$/i.test(digits)) return undefined;
  const number = Number(digits);
  return FRACTIONS.has(key) || Number.isSafeInteger(number) ? number : undefined;
}

export function toChoice(text: string, choices: string[]): string | undefined {
  return choices.find((choice) => normalizeKey(choice) === normalizeKey(text.trim()));
}
