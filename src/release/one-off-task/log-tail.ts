import type { LogStream } from '../../model/ports.js';
import { cut } from '../../model/words.js';
import { LOG_LINES, LONGEST_LOG_LINE } from '../diagnosis/evidence.js';
import type { Run } from '../session/session.js';

/** A busy stream may never report its end, and must not keep the run from looking at the task. */
const MOST_PAGES_AT_ONCE = 50;
/** The log driver sends its batches five seconds apart, so the last lines come after the exit code. */
const QUIET_MS = 6000;
const LONGEST_TRAIL_MS = 120_000;

/** Prints a container's log as it is written. */
export class TaskLog {
  readonly lastLines: string[] = [];
  /** Why the log is not shown, or not to its end. */
  trouble?: string;
  private token?: string;
  private denied = false;

  constructor(
    private readonly run: Run,
    private readonly subject: string,
    readonly stream: LogStream,
  ) {}

  /** Whether any lines came. */
  async catchUp(): Promise<boolean> {
    let printed = false;
    for (let pages = 0; pages < MOST_PAGES_AT_ONCE && !this.denied; pages++) {
      const { value: page, error } = await this.run.bonus(this.run.glance.logPage(this.stream, this.token));
      this.trouble =
        error && (error.code === 'ResourceNotFoundException' ? 'it has no log stream' : error.message);
      this.denied = error?.fault === 'denied';
      if (!page) break;
      for (const line of page.lines) this.run.step(this.subject, { type: 'log', line });
      printed ||= page.lines.length > 0;
      this.lastLines.push(...page.lines.slice(-LOG_LINES).map((line) => cut(line, LONGEST_LOG_LINE)));
      this.lastLines.splice(0, this.lastLines.length - LOG_LINES);
      if (!page.token || page.token === this.token) break;
      this.token = page.token;
    }
    return printed;
  }

  async readToEnd(): Promise<void> {
    const { clock, signal } = this.run;
    const giveUpAt = clock.now() + LONGEST_TRAIL_MS;
    let quietSince = clock.now();
    while (!this.denied && clock.now() - quietSince < QUIET_MS && clock.now() < giveUpAt) {
      await clock.sleep(1000, signal);
      if (await this.catchUp()) quietSince = clock.now();
    }
  }
}
