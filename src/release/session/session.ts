import { setMaxListeners } from 'node:events';
import { attempt, type Attempt, type AwsError } from '../../model/errors.js';
import type { Plan, Revision } from '../../model/plan.js';
import type { Clock, Journal, Ports, Reader, RetryPolicy, Writer } from '../../model/ports.js';
import type { Note, TaskReport } from '../../model/report.js';
import type { RunRequest } from '../../model/request.js';
import { Poller } from './poller.js';
import { Timeline } from './timeline.js';

/** The runner kills 7.5 s after a cancel at the earliest. The rest is for the outputs, the summary and GitHub. */
const GRACE_PERIOD_MS = 5000;

/** What is the same for the whole run. */
interface Run extends Pick<RunRequest, 'operation' | 'cluster' | 'containerLogs' | 'skipChecks'> {
  region: string;
  /** It keeps AWS's time, so that it can be compared with the times of tasks and events. */
  clock: Clock;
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
}

/**
 * What every phase shares. It has no writer, so a function that is given one cannot write.
 *
 * A read ends in an answer, in a denial, or in no answer. The session that an operation starts with waits an outage
 * out, and then throws, so nothing is decided on a read that failed. Its two other forms give the error instead.
 */
export interface Session extends Run {
  signal: AbortSignal;
  poller: Poller;
  /** For a read that the run cannot do without. Every error is thrown. */
  read: Reader;
  /** For a call that the role need not be allowed. A denial is returned, and the run goes on without the call. */
  ask<T>(call: (aws: Reader) => Promise<T>): Promise<Attempt<T>>;
  /** Like `ask`. Answers and denials are kept, since many services share one definition. */
  revision(reference: string): Promise<Attempt<Revision | undefined>>;
  /** The session that the operation started with. */
  patient: Session;
  /** Gives up within seconds. For what is only shown: evidence, warnings and a status. */
  hurried: Session;
  /** Makes one attempt, since the next poll is the retry. */
  polling: Session;
  /** The same session, but it goes on for a few seconds after a cancel: enough to start a rollback. */
  gracePeriod: Session;
}

export interface WriteSession extends Session {
  write: Writer;
  gracePeriod: WriteSession;
}

export type AllowWrites = () => WriteSession;

export function openSession(request: RunRequest, ports: Ports) {
  const { clock, cancel } = ports;
  const run = startRun(request, ports);
  const grace = new AbortController();
  cancel.addEventListener('abort', () => void clock.sleep(GRACE_PERIOD_MS).then(() => grace.abort()));

  const onThrottled = (action: string) =>
    run.note('info', `AWS is throttling ${action}. The run waits that out.`);
  const onGivenUp = ({ action }: AwsError) =>
    run.note('info', `AWS does not answer ${action}, so the run goes on without it.`);
  const revisions = new Map<string, Attempt<Revision | undefined>>();

  function open(signal: AbortSignal, afterCancel?: Session): Session {
    // Each waiting service listens for the signal.
    setMaxListeners(0, signal);
    const poller = new Poller(clock, signal, request.maxPollDelayMs);
    const form = (policy: Omit<RetryPolicy, 'signal'>, isTolerant: boolean) =>
      ({
        ...run,
        signal,
        poller,
        ...reads(run, ports.reader({ signal, ...policy }), revisions, isTolerant),
      }) as Session;
    const forms = {
      patient: form({ onThrottled }, false),
      hurried: form({ timeoutMs: 4000, giveUp: { afterMs: 7000, onGivenUp } }, true),
      polling: form({ attempts: 1 }, true),
    };
    for (const one of Object.values(forms)) {
      Object.assign(one, forms, { gracePeriod: afterCancel ?? forms.patient });
    }
    return forms.patient;
  }
  const session = open(cancel, open(grace.signal));

  let writing: WriteSession | undefined;
  const allowWrites: AllowWrites = () => {
    if (writing) return writing;
    if (run.shown.plan) ports.emit({ type: 'writing', plan: run.shown.plan });
    const writer = (signal: AbortSignal) =>
      ports.writer({ signal, abandon: grace.signal, onThrottled }, run.journal);
    const gracePeriod = { ...session.gracePeriod, write: writer(grace.signal) } as WriteSession;
    gracePeriod.gracePeriod = gracePeriod;
    return (writing = { ...session, write: writer(cancel), gracePeriod });
  };
  return { session, allowWrites };
}

function startRun({ operation, cluster, containerLogs, skipChecks }: RunRequest, ports: Ports): Run {
  const { clock, region, readPage } = ports;
  const began = clock.now();
  const elapsed = () => clock.now() - began;
  const notes: Note[] = [];
  return {
    ...{ operation, cluster, containerLogs, skipChecks, region, readPage, elapsed },
    clock: ports.awsClock,
    journal: { writes: [], registered: [], updated: new Map() },
    shown: { notes, verified: [], deployments: new Map() },
    timeline: new Timeline(elapsed),
    emit: (progress) => ports.emit(progress),
    background: [],
    doneWithout: new Set(),
    note(level, text) {
      if (notes.some((note) => note.text === text)) return;
      notes.push({ level, text });
      ports.emit({ type: 'note', note: { level, text } });
    },
  };
}

function reads(
  { doneWithout }: Run,
  read: Reader,
  answers: Map<string, Attempt<Revision | undefined>>,
  isTolerant: boolean,
): Pick<Session, 'read' | 'ask' | 'revision'> {
  const ask: Session['ask'] = async (call) => {
    const result = await attempt(call(read));
    if (result.error && !result.error.isAnswer && !isTolerant) throw result.error;
    if (result.error?.fault === 'denied') doneWithout.add(result.error.action);
    return result;
  };
  const underWay = new Map<string, ReturnType<Session['revision']>>();
  async function revision(reference: string) {
    const reading =
      answers.get(reference) ?? underWay.get(reference) ?? ask((aws) => aws.revision(reference));
    underWay.set(reference, Promise.resolve(reading));
    const result = await Promise.resolve(reading).finally(() => underWay.delete(reference));
    if (!result.error || result.error.isAnswer) answers.set(reference, result);
    return result;
  }
  return { read, ask, revision };
}

/** The line between the outcomes "refused" and "failed". A write whose reply was lost counts as made. */
export function wroteAnything({ journal }: Session): boolean {
  return journal.writes.some(({ state }) => state !== 'rejected');
}
