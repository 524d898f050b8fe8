import { asCommand } from '../report/next-steps.js';
import type { Printer } from '../report/printer.js';

/** Progress goes to stderr, which leaves stdout to --json. */
export function terminalPrinter(write: (line: string) => void): Printer {
  return {
    invocation: asCommand,
    line: write,
    group: (title, lines) => [title, ...lines.map((line) => `  ${line}`)].forEach((line) => write(line)),
    warning: (text) => write(`Warning: ${text}`),
    error: (text) => write(`Error: ${text}`),
    annotate: () => undefined,
  };
}
