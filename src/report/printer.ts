import { logLine } from './escape.js';
import type { Invocation } from './next-steps.js';

/** Where the log goes: the runner's, or a terminal. */
export interface Printer {
  invocation: Invocation;
  line(text: string): void;
  /** Folded where that is possible. */
  group(title: string, lines: string[]): void;
  warning(text: string): void;
  error(text: string): void;
  /** Repeats on the run's page what the log has said already. */
  annotate(title: string, lines: string[]): void;
}

/** Everything is printed through this, so no caller has to know which of its text came from outside. */
export function asText(printer: Printer): Printer {
  return {
    invocation: printer.invocation,
    line: (text) => printer.line(logLine(text)),
    group: (title, lines) => printer.group(logLine(title), lines.map(logLine)),
    warning: (text) => printer.warning(logLine(text)),
    error: (text) => printer.error(logLine(text)),
    annotate: (title, lines) => printer.annotate(logLine(title), lines.map(logLine)),
  };
}

/** A large release prints one line for each service and change, since nobody could follow more. */
export function isLarge(services: unknown[]): boolean {
  return services.length > 10;
}
