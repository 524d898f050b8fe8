import { setMaxListeners } from 'node:events';
import { attempt, type Attempt } from '../../model/errors.js';
import type { Revision } from '../../model/plan.js';
import type { Clock, Ports, Reader, ReadPorts, Step, Writer } from '../../model/ports.js';
import type { Note } from '../../model/report.js';
import type { DeployRequest } from '../../model/request.js';
import { GAINS } from './optional-permissions.js';
import { Timeline } from './timeline.js';

/** The runner kills 7.5 s after a cancel at the earliest. The rest is for the outputs, the summary and GitHub. */
const LAST_CALL_MS = 5000;

/** What every phase shares. It has no writer, so whatever is handed one of these cannot write. */
export interface Run {
  request: DeployRequest;
  region: string;
  clock: Clock;
  signal: AbortSignal;
  /** Retries patiently. For what the run cannot do without. */
  read: Reader;
  /** Gives up soon. For evidence and checks, which must not hold up the run. */
  brief: Reader;
  /** One attempt. For polls, since the next poll is the retry. */
  glance: Reader;
  notes: Note[];
  timeline: Timeline;
  elapsed: () => number;
  note(level: Note['level'], text: string): void;
  step(subject: string, step: Step): void;
  emit: ReadPorts['emit'];
  /** For a call that the run can do without. A denial is noted once, with what the permission would add. */
  bonus<T>(call: Promise<T>): Promise<Attempt<T>>;
  /** As it was when this run first asked. Many services share one definition. */
  revision(reference: string): Promise<Attempt<Revision | undefined>>;
}

export interface WritingRun extends Run {
  write: Writer;
  /** The same run, with a few seconds' life after a cancel: enough to start a rollback. */
  pastCancel: WritingRun;
}

function readers(ports: ReadPorts, signal: AbortSignal) {
  // Each waiting service listens for it.
  setMaxListeners(0, signal);
  return {
    signal,
    read: ports.reader({ signal }),
    brief: ports.reader({ signal, attempts: 3, timeoutMs: 4000 }),
    glance: ports.reader({ signal, attempts: 1 }),
  };
}

export function beginRun(request: DeployRequest, ports: ReadPorts): Run {
  const began = ports.clock.now();
  const elapsed = () => ports.clock.now() - began;
  const revisions = new Map<string, Promise<Attempt<Revision | undefined>>>();
  const run: Run = {
    request,
    region: ports.region,
    clock: ports.clock,
    ...readers(ports, ports.cancel),
    notes: [],
    timeline: new Timeline(elapsed),
    elapsed,
    emit: (progress) => ports.emit(progress),
    step: (subject, step) => ports.emit({ ...step, subject, elapsedMs: elapsed() }),

    note(level, text) {
      if (run.notes.some((note) => note.text === text)) return;
      run.notes.push({ level, text });
      ports.emit({ type: 'note', note: { level, text } });
    },

    async bonus(call) {
      const result = await attempt(call);
      if (result.error?.fault === 'denied') {
        const { action } = result.error;
        run.note('info', `Going on without ${action}, which would add ${GAINS[action] ?? 'detail'}.`);
      }
      return result;
    },

    revision(reference) {
      const known = revisions.get(reference) ?? run.bonus(run.read.revision(reference));
      revisions.set(reference, known);
      return known;
    },
  };
  return run;
}

export function allowWrites(run: Run, ports: Ports): WritingRun {
  run.emit({ type: 'writing' });
  const lastCall = new AbortController();
  const countDown = () => void run.clock.sleep(LAST_CALL_MS).then(() => lastCall.abort());
  if (run.signal.aborted) countDown();
  else run.signal.addEventListener('abort', countDown);

  const pastCancel: WritingRun = {
    ...run,
    ...readers(ports, lastCall.signal),
    write: ports.writer({ signal: lastCall.signal }),
    get pastCancel() {
      return pastCancel;
    },
  };
  return { ...run, write: ports.writer({ signal: run.signal, abandon: lastCall.signal }), pastCancel };
}
