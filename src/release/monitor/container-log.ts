import type { Task } from '@aws-sdk/client-ecs';
import { cut } from '../../common/words.js';
import { logStreamUrl } from '../../model/links.js';
import type { LogStream, Reader } from '../../model/ports.js';
import type { Evidence } from '../../model/report.js';
import type { Definition } from '../../model/request.js';
import { formatErrorIn } from '../diagnosis/causes/container.js';
import { logStreamOf } from '../diagnosis/evidence.js';
import { secretHider } from '../diagnosis/log-secrets.js';
import type { Session } from '../session/session.js';

const LOG_LINES = 25;
const LONGEST_KEPT_LINE = 500;

/** The one place where a container's log enters the run. No line leaves it with a secret, or against "container-logs". */
export class ContainerLog {
  readonly url?: string;
  /** Why the log is not shown, or not to its end. */
  problem?: string;
  private readonly stream?: LogStream;
  private readonly hide: (line: string) => string;
  private readonly last: string[] = [];
  private token?: string;
  private denied = false;

  constructor(
    private readonly session: Session,
    task: Task,
    container: string,
    definition: Definition | undefined,
  ) {
    ({ stream: this.stream, why: this.problem } = logStreamOf(task, container, definition, session.region));
    this.url = this.stream && logStreamUrl(this.stream);
    const declared = definition?.containerDefinitions ?? [];
    this.hide = secretHider(
      [...declared, ...(task.overrides?.containerOverrides ?? [])].flatMap(
        ({ environment = [] }) => environment,
      ),
      declared.flatMap(({ secrets = [] }) => secrets.map(({ name = '' }) => name)),
    );
  }

  get isReadable(): boolean {
    return this.stream !== undefined && !this.denied;
  }

  /** What the lines that have been read add to a report. The cause is found in them even where they are not shown. */
  get evidence(): Pick<Evidence, 'log' | 'logUrl' | 'formatError'> {
    const log = this.session.containerLogs && this.isReadable ? this.last : undefined;
    return { log, logUrl: this.url, formatError: formatErrorIn(this.last.join('\n')) };
  }

  async readLastLines(): Promise<void> {
    const lines = await this.read(this.session.hurried, (aws, stream) => aws.lastLogLines(stream, LOG_LINES));
    if (lines?.length === 0) this.problem = 'it is empty so far';
    this.admit(lines ?? []);
  }

  /** The lines of the next page that may be printed. Undefined when there is no further page yet. */
  async readPage(): Promise<string[] | undefined> {
    const page = await this.read(this.session.polling, (aws, stream) => aws.logPage(stream, this.token));
    if (!page || (page.lines.length === 0 && (!page.token || page.token === this.token))) return undefined;
    this.token = page.token;
    return this.admit(page.lines);
  }

  private async read<T>(
    session: Session,
    call: (aws: Reader, stream: LogStream) => Promise<T>,
  ): Promise<T | undefined> {
    const { stream } = this;
    if (!stream || this.denied) return undefined;
    const { value, error } = await session.ask((aws) => call(aws, stream));
    this.problem = error?.code === 'ResourceNotFoundException' ? 'it has no log stream' : error?.summary;
    this.denied = error?.fault === 'denied';
    return value;
  }

  private admit(raw: string[]): string[] {
    const { session } = this;
    const lines = (session.containerLogs ? raw : raw.slice(-LOG_LINES)).map(this.hide);
    this.last.push(...lines.slice(-LOG_LINES).map((line) => cut(line, LONGEST_KEPT_LINE)));
    this.last.splice(0, this.last.length - LOG_LINES);
    if (session.containerLogs || lines.length === 0) return lines;
    session.note(
      'info',
      'Containers\' log lines are left out, as is the default in a public repository. To print them, set "container-logs: true".',
    );
    return [];
  }
}
