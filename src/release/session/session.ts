import { setMaxListeners } from 'node:events';
import { attempt, type Attempt, type AwsError } from '../../model/errors.js';
import type { Plan, Revision } from '../../model/plan.js';
import type { Clock, Journal, Ports, Reader, Writer } from '../../model/ports.js';
import type { Note, TaskReport } from '../../model/report.js';
import type { Operation, RunRequest } from '../../model/request.js';
import { Poller } from './poller.js';
import { Timeline } from './timeline.js';

/** The runner kills 7.5 s after a cancel at the earliest. The rest is for the outputs, the summary and GitHub. */
const GRACE_PERIOD_MS = 5000;

/** What every phase shares. It has no writer, so a function that is given one cannot write. */
export interface Session {
  operation: Operation;
  region: string;
  cluster: string;
  containerLogs: boolean;
  clock: Clock;
  signal: AbortSignal;
  /** For reads that the run cannot do without. */
  retrying: Reader;
  /** For reads that the run can do without, but that are worth waiting out throttling for. */
  patient: Reader;
  /** Gives up soon. For evidence and checks, which must not hold up the run. */
  quick: Reader;
  /** One attempt. For polls, since the next poll is the retry. */
  once: Reader;
  poller: Poller;
  /** The same session, but it goes on for a few seconds after a cancel: enough to start a rollback. */
  gracePeriod: Session;
  journal: Journal;
  /** What the user has been told so far, for the report of a run that is interrupted. */
  shown: {
    verified: string[];
    notes: Note[];
    deployments: Map<string, string>;
    plan?: Plan;
    task?: TaskReport;
    slowPhases?: string[];
  };
  timeline: Timeline;
  elapsed: () => number;
  note(level: Note['level'], text: string): void;
  emit: Ports['emit'];
  readPage: Ports['readPage'];
  /** Reads that hold nothing up, and that end before the report is printed. */
  background: Promise<void>[];
  /** The optional calls that were denied, for one note at the end of the run. */
  doneWithout: Set<string>;
  /** For a call that the run can do without. */
  optional<T>(call: Promise<T>): Promise<Attempt<T>>;
  /** Cached, since many services share one definition. */
  revision(reference: string): Promise<Attempt<Revision | undefined>>;
}

export interface WriteSession extends Session {
  write: Writer;
  gracePeriod: WriteSession;
}

export type AllowWrites = () => WriteSession;

export function openSession({ operation, cluster, containerLogs, maxPollDelayMs }: RunRequest, ports: Ports) {
  const { clock, cancel, region } = ports;
  const began = clock.now();
  const elapsed = () => clock.now() - began;
  const revisions = new Map<string, ReturnType<Session['revision']>>();
  const journal: Journal = { writes: [], registered: [], updated: new Map() };
  const grace = new AbortController();
  cancel.addEventListener('abort', () => void clock.sleep(GRACE_PERIOD_MS).then(() => grace.abort()));

  const onThrottled = (action: string) =>
    shared.note('info', `AWS is throttling ${action}. The run waits that out.`);

  const onGivenUp = ({ action }: AwsError) =>
    shared.note('info', `AWS does not answer ${action}, so the run goes on without it.`);

  function readers(signal: AbortSignal) {
    // Each waiting service listens for it.
    setMaxListeners(0, signal);
    return {
      signal,
      retrying: ports.reader({ signal, onThrottled }),
      patient: ports.reader({ signal, onThrottled, timeoutMs: 4000, giveUp: { afterMs: 7000, onGivenUp } }),
      quick: ports.reader({ signal, attempts: 3, timeoutMs: 4000 }),
      once: ports.reader({ signal, attempts: 1 }),
      poller: new Poller(clock, signal, maxPollDelayMs),
    };
  }

  const shared: Omit<Session, 'gracePeriod'> = {
    ...{ operation, region, cluster, containerLogs, clock, journal, elapsed, ...readers(cancel) },
    shown: { notes: [], verified: [], deployments: new Map() },
    timeline: new Timeline(elapsed),
    emit: (progress) => ports.emit(progress),
    readPage: ports.readPage,
    background: [],
    doneWithout: new Set(),

    note(level, text) {
      if (shared.shown.notes.some((note) => note.text === text)) return;
      shared.shown.notes.push({ level, text });
      ports.emit({ type: 'note', note: { level, text } });
    },

    async optional(call) {
      const result = await attempt(call);
      if (result.error?.fault === 'denied') shared.doneWithout.add(result.error.action);
      return result;
    },

    revision(reference) {
      const known = revisions.get(reference) ?? shared.optional(shared.patient.revision(reference));
      revisions.set(reference, known);
      return known;
    },
  };
  const afterCancel = { ...shared, ...readers(grace.signal) };

  let writing: WriteSession | undefined;
  const allowWrites: AllowWrites = () => {
    const { plan } = shared.shown;
    if (!writing && plan) ports.emit({ type: 'writing', plan });
    return (writing ??= withGracePeriod(
      { ...shared, write: ports.writer({ signal: cancel, abandon: grace.signal, onThrottled }, journal) },
      { ...afterCancel, write: ports.writer({ signal: grace.signal, onThrottled }, journal) },
    ));
  };
  const session: Session = withGracePeriod(shared, afterCancel);
  return { session, allowWrites };
}

type WithGracePeriod<T> = T & { gracePeriod: WithGracePeriod<T> };

function withGracePeriod<T>(session: T, afterCancel: T): WithGracePeriod<T> {
  const gracePeriod = { ...afterCancel } as WithGracePeriod<T>;
  gracePeriod.gracePeriod = gracePeriod;
  return { ...session, gracePeriod };
}

/** The line between the outcomes "refused" and "failed". A write whose reply was lost counts as made. */
export function wroteAnything({ journal }: Session): boolean {
  return journal.writes.some(({ state }) => state !== 'rejected');
}
