import type { Progress, Step } from '../model/ports.js';
import { STALE } from '../model/verdict.js';
import type { Invocation } from './next-steps.js';
import { planLines, planTitle } from './plan.js';
import { isLarge, type Look, type Printer } from './printer.js';

/** How long a wait stays silent: at first, and once it has said what it waits for. */
const QUIET_MS = { first: 60_000, again: 120_000 };
/** The lines before and after them say as much. One that lasts, as with a slow hook, gets a line of waiting. */
const PLAIN_STAGES = new RegExp(
  `^(${STALE.label}|completing|(PRE|POST)_\\w+|Created|InProgress|(DE)?PROVISIONING|PENDING|STOPPED)$`,
);

type Timed = Extract<Progress, { subject: string }>;

/** Decides which of the things that happen are worth a line. */
export class ProgressPrinter {
  private large = false;
  private nameWidth = 0;
  /** The stages and stop reasons of each service that have had their line. */
  private readonly said = new Map<string, Set<string>>();
  private readonly printedAt = new Map<string, number>();
  /** By what is waited for, so that services in the same wait share a line. */
  private readonly remindedAt = new Map<string, number>();
  private readonly counts = new Map<string, string>();
  private readonly waits = new Map<string, string>();

  constructor(
    private readonly printer: Printer,
    private readonly dryRun: boolean,
  ) {}

  print(progress: Progress): void {
    const { printer } = this;
    if (progress.type === 'plan') {
      const { plan } = progress;
      this.large = isLarge(plan.services);
      this.nameWidth = Math.max(
        plan.task ? 'task'.length : 0,
        ...plan.services.map(({ name }) => name.length),
      );
      const to = (this.dryRun && printer.answers) || printer;
      to.group(
        planTitle(plan),
        planLines(plan, { advice: (text) => printer.advice(text), narrow: to.width !== undefined }),
      );
    } else if (progress.type === 'note') {
      const { level, text } = progress.note;
      if (level === 'warning') printer.warning(text);
      else printer.line(`Note: ${printer.advice(text)}`, { hang: 2 });
    } else if ('subject' in progress) {
      this.printStep(progress);
    }
  }

  private printStep(step: Timed): void {
    const { printer, waits, counts } = this;
    const { subject, elapsedMs } = step;
    const prefix = `${`[${subject}]`.padEnd(this.nameWidth + 2)} ${clockTime(elapsedMs)}  `;
    if (step.type === 'status') counts.set(subject, step.status);
    if (step.type === 'milestone') counts.delete(subject);
    const count = counts.get(subject);
    const wait =
      step.type === 'heartbeat' ? `waiting for ${step.waitingFor}${count ? ` (${count})` : ''}` : '';
    if (printer.live && (wait || step.type === 'milestone')) {
      // The counts lead, since a narrow terminal cuts the line.
      if (step.type === 'heartbeat') {
        waits.set(subject, `${prefix}${count ? `${count}; ` : ''}waiting for ${step.waitingFor}`);
      } else waits.delete(subject);
      printer.live([...waits.values()]);
    }
    if (!this.isNews(step)) return;
    this.printedAt.set(subject, elapsedMs);
    const lines = wait ? [`still ${wait}`] : stepLines(step, printer.invocation, !this.large);
    for (const line of lines) printer.line(prefix + line, lookOf(step, prefix.length));
  }

  private isNews(step: Timed): boolean {
    const { subject, elapsedMs } = step;
    if (!this.printedAt.has(subject)) this.printedAt.set(subject, elapsedMs);
    switch (step.type) {
      case 'heartbeat': {
        const kind = step.waitingFor.replace(/^\d+/, '');
        const silent = elapsedMs - (this.printedAt.get(subject) ?? 0) >= QUIET_MS.first;
        const due = elapsedMs - (this.remindedAt.get(kind) ?? -Infinity) >= QUIET_MS.again;
        if (this.printer.live || !silent || !due) return false;
        this.remindedAt.set(kind, elapsedMs);
        return true;
      }
      case 'status': {
        // Task counts change all the time, but each step of a traffic shift is news.
        const shift = step.status.match(/\d+%/g)?.join() ?? '';
        const entered = this.isFirst(subject, `${step.revision} ${step.label} ${shift}`);
        if (entered) this.printedAt.set(subject, elapsedMs);
        return entered && !this.large && !PLAIN_STAGES.test(step.label);
      }
      case 'task-stopped':
        return this.isFirst(subject, step.reason);
      default:
        return true;
    }
  }

  private isFirst(subject: string, text: string): boolean {
    const said = this.said.get(subject) ?? new Set();
    this.said.set(subject, said);
    return said.size < said.add(text).size;
  }
}

function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`.padStart(5);
}

function lookOf({ type }: Step, hang: number): Look {
  return type === 'log' || type === 'paused'
    ? {}
    : { hang, tone: type === 'task-stopped' ? 'bad' : undefined };
}

function stepLines(step: Step, invocation: Invocation, withUrl: boolean): string[] {
  switch (step.type) {
    case 'started':
      return [`started ${step.what}${withUrl && step.url ? `: ${step.url}` : ''}`];
    case 'status':
      return [`${step.revision} ${step.label}${step.status && `: ${step.status}`}`];
    case 'heartbeat':
      return [];
    case 'service-event':
      return [`ECS: ${step.message.replace(/^\(service [\w-]+\) /, '')}`];
    case 'task-stopped':
      return [`task ${step.taskId.slice(0, 8)} stopped: ${step.reason}`];
    case 'log':
      return [`| ${step.line}`];
    case 'log-link':
      return [`full log: ${step.url}`];
    case 'paused':
      return [
        `paused at ${step.at}`,
        `to continue:  ${invocation('continue', { 'release-id': step.releaseId })}`,
        ...(step.ofRollback
          ? []
          : [`to roll back: ${invocation('rollback', { 'release-id': step.releaseId })}`]),
      ];
    case 'milestone':
      return [step.text];
  }
}
