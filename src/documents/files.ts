import type { ReadFile } from '../model/ports.js';
import { decode } from './decode.js';
import { tooLarge } from './parse.js';
import { LIMITS } from './tree.js';

export interface FileOptions {
  placeholders: Map<string, string>;
  allowUnknown: boolean;
}

export function loadBytes(readFile: ReadFile, path: string): Promise<Uint8Array | undefined> {
  return readFile(path, LIMITS.bytes);
}

export function textOf(bytes: Uint8Array): string {
  if (bytes.length > LIMITS.bytes) throw tooLarge();
  return decode(bytes);
}
