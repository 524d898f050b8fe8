import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Refusal } from '../model/errors.js';
import type { ReadFile } from '../model/ports.js';

export function filesIn(folder: string): ReadFile {
  return async (path, maxBytes) => {
    try {
      return await buffer(createReadStream(resolve(folder, path), { end: maxBytes }));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ENOENT' || code === 'ENOTDIR' || code === 'ENAMETOOLONG') return undefined;
      const reason = code === 'EISDIR' ? 'it is a folder' : (code ?? 'unknown error');
      throw new Refusal(`${path} cannot be read (${reason}). Give the path of a readable file.`);
    }
  };
}
