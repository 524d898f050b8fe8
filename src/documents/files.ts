import { decode } from './decode.js';
import { tooLarge } from './parse.js';
import { LIMITS } from './tree.js';

export interface FileOptions {
  placeholders: Map<string, string>;
  allowUnknown: boolean;
}

export function fileText(bytes: Uint8Array): string {
  if (bytes.length > LIMITS.bytes) throw tooLarge();
  return decode(bytes);
}
