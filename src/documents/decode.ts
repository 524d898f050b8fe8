import { DocumentError } from './tree.js';

const NOT_TEXT = 'this is not UTF-8 or UTF-16 text. Save the file as UTF-8.';

/** Text from bytes, as editors, PowerShell's ">" and Git on Windows save them. */
export function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // A legacy code page cannot be told from another, and a wrong guess would change values in silence.
    const lossy = new TextDecoder(encoding).decode(bytes);
    const line = lossy.slice(0, lossy.indexOf('\ufffd')).split('\n').length;
    throw new DocumentError(NOT_TEXT, line);
  }
  if (text.includes('\0')) throw new DocumentError(NOT_TEXT);
  // Ctrl-Z is the end-of-file mark that "copy a+b" leaves on Windows.
  return text.endsWith('\x1a') ? text.slice(0, -1) : text;
}

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}
