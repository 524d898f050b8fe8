import type { Task } from '@aws-sdk/client-ecs';
import { shortName } from '../../common/names.js';
import { duration } from '../../common/words.js';
import { attempt, Cancelled, unlessCancelled } from '../../model/errors.js';
import { taskUrl } from '../../model/links.js';
import type { Plan, TaskPlan } from '../../model/plan.js';
import type { Outcome, TaskReport } from '../../model/report.js';
import type { Interrupted, NotStarted } from '../../model/verdict.js';
import { revisionFor, type Revisions } from '../definition/revisions.js';
import { containerAtFault, endedByItself, essentialExits } from '../diagnosis/containers.js';
import { explainTask, explainText, type FailureContext } from '../diagnosis/diagnose.js';
import { evidenceOf, hasRun } from '../diagnosis/evidence.js';
import { poll } from '../session/poll.js';
import { ProgressLog } from '../session/progress-log.js';
import { imagesAmong } from '../session/running-images.js';
import type { Session, WriteSession } from '../session/session.js';
import { hasEnded, whereFlags } from './earlier-task.js';
import { LogTail } from './log-tail.js';

/** How long AWS says that a fresh task may take to show. */
const LONGEST_MISSING_MS = 5 * 60_000;

type Result = Pick<TaskReport, 'outcome' | 'exitCode' | 'image' | 'cause' | 'runningNow'>;

interface OneOffTask {
  plan: TaskPlan;
  revision: string;
  context: FailureContext;
  log: ProgressLog;
  tail: LogTail;
}

export async function runOneOffTask(
  session: WriteSession,
  { task: plan, services }: Plan,
  revisions: Revisions,
): Promise<TaskReport | undefined> {
  if (!plan) return undefined;
  if (session.signal.aborted) throw new Cancelled();
  const began = session.clock.now();
  const log = new ProgressLog(session, 'task');
  const tail = new LogTail(session, log, plan);
  const context = { definition: plan.target.definition, service: services[0]?.service, events: [] };
  const task = { plan, revision: revisionFor(plan.target, revisions) ?? '', context, log, tail };
  const result = await session.timeline.during({ label: 'one-off task' }, () => startAndWait(session, task));
  const seconds = Math.round((session.clock.now() - began) / 1000);
  const { log: lines = [], logUrl } = tail.source?.evidence ?? {};
  return (session.shown.task = { ...result, container: plan.container, seconds, log: lines, logUrl });
}

async function startAndWait(
  session: WriteSession,
  task: OneOffTask,
): Promise<Result & Pick<TaskReport, 'taskArn' | 'consoleUrl'>> {
  const { plan, revision, log } = task;
  const sent = await unlessCancelled(
    attempt(session.write.runTask({ ...plan.request, taskDefinition: revision })),
  );
  if (!sent) return unfinished(session, plan, undefined, { state: 'cancelled' });
  const { value: reply, error } = sent;
  if (error?.fault === 'reply-lost') {
    return unfinished(session, plan, undefined, {
      state: 'not-started',
      message: error.message,
      mayHaveLanded: true,
    });
  }
  const taskArn = reply?.tasks?.[0]?.taskArn;
  if (!taskArn) {
    // A task that cannot be placed is an HTTP 200 with a list of failures.
    const failures = reply?.failures?.map(({ reason, detail }) =>
      [reason, detail].filter(Boolean).join(': '),
    );
    const said = error?.message ?? `ECS said: ${failures?.join('; ') ?? 'nothing'}`;
    const known = explainText(said, task.context);
    const words = known
      ? { ...known, why: `${known.why} ${said}` }
      : { code: 'not-started', why: said, next: 'Fix that and run again.' };
    return {
      outcome: 'failed',
      cause: { ...words, what: 'The one-off task did not start.', evidence: [], missing: [] },
    };
  }
  const consoleUrl = taskUrl(session.region, session.cluster, taskArn);
  log.print({
    type: 'started',
    what: `task ${shortName(taskArn)} of ${shortName(revision)}`,
    url: consoleUrl,
  });
  const result: Result = plan.wait.enabled ? await wait(session, task, taskArn) : { outcome: 'started' };
  return { ...result, taskArn, consoleUrl };
}

async function wait(session: Session, task: OneOffTask, arn: string): Promise<Result> {
  const { plan, log, tail } = task;
  let seenAt = 0;
  const options = { intervalMs: 1000, timeoutMs: plan.wait.timeoutMs, log };
  const result = await poll<Task | undefined>(session, options, async ({ read }, waitedMs) => {
    const [seen] = await read.tasks([arn]);
    if (!seen && waitedMs - seenAt > LONGEST_MISSING_MS) return { done: undefined };
    if (seen) {
      seenAt = waitedMs;
      log.status({ revision: shortName(task.revision), label: seen.lastStatus ?? '', status: '' });
      await tail.catchUp(seen);
      if (hasEnded(seen, plan.container)) return { done: seen };
    }
    return { waitingFor: `container "${plan.container}" to exit` };
  });
  if (result.state !== 'done') return unfinished(session, plan, arn, result);
  if (result.value) return judge(session, task, result.value);
  return unfinished(session, plan, arn, {
    state: 'lost-sight',
    message: 'ECS has reported it as MISSING for five minutes.',
  });
}

/** By the container that ran the command: ECS kills the sidecars. No exit code is not 0. */
async function judge(
  session: Session,
  { plan, context, log, tail }: OneOffTask,
  task: Task,
): Promise<Result> {
  const { definition } = context;
  const own = task.containers?.find(({ name }) => name === plan.container);
  const exitCode = own?.exitCode;
  const exited = exitCode !== undefined;
  const others = essentialExits(task, definition).filter((other) => other !== own);
  // A process that handles SIGTERM exits with 0 when AWS, a person or the end of a sidecar stops it half way.
  const interrupted =
    (task.stopCode !== undefined && task.stopCode !== 'EssentialContainerExited') ||
    others.some(({ reason }) => /OutOfMemory/i.test(reason ?? ''));
  if (exitCode === 0 && !interrupted) {
    for (const other of others.filter(endedByItself)) {
      session.note(
        'warning',
        `The one-off task's essential container "${other.name ?? ''}" exited with code ${other.exitCode ?? 0}. If it ended first, ECS stopped the command before it had finished.`,
      );
    }
    tail.finishInBackground(task);
    const codes = others.map((other) => `, and "${other.name ?? ''}" with ${other.exitCode ?? 0}`);
    log.milestone(`container "${plan.container}" exited with code 0${codes.join('')}`);
    const images = await imagesAmong(session.hurried, [task]);
    return {
      outcome: 'succeeded',
      exitCode,
      image: images.find(({ container }) => container === plan.container),
    };
  }

  if (exited) await tail.readToEnd(task);
  const isOwnFault = own && exited && (endedByItself(own) || !others.some(endedByItself));
  const evidence = {
    ...evidenceOf(task, isOwnFault ? own : containerAtFault(task, definition), definition),
    ...(hasRun(task, own) && tail.source?.evidence),
  };
  const explanation = explainTask(evidence, context);
  const next =
    explanation.code === 'container-exited' && (!exited || interrupted)
      ? 'The task stopped before the command finished. Start with its log.'
      : explanation.next;
  const what =
    exitCode === 0
      ? 'The one-off task was stopped before it finished.'
      : exited
        ? 'The one-off task failed.'
        : 'The one-off task stopped without an exit code.';
  const problem = exited && tail.source?.problem;
  const missing = problem ? [`The log of the one-off task's container "${plan.container}": ${problem}`] : [];
  return {
    outcome: 'failed',
    exitCode,
    cause: { ...explanation, next, what, evidence: [evidence], missing },
  };
}

/** The task is never stopped for the user: half a migration is worse than a slow one. */
function unfinished(
  session: Session,
  plan: TaskPlan,
  arn: string | undefined,
  ending: Interrupted | NotStarted,
): Result {
  const where = whereFlags(session);
  const next = arn
    ? `Let it finish before you run again, or stop it with: aws ecs stop-task --task ${arn} ${where}`
    : `Before you run again, look for it with: aws ecs list-tasks --started-by ${plan.request.startedBy ?? ''} ${where}`;
  const runningNow = arn
    ? `Task ${shortName(arn)} was not stopped, and is still running as far as is known.`
    : 'The task may have started.';
  const as = (outcome: Outcome, code: string, what: string, why: string) => ({
    outcome,
    runningNow,
    cause: { code, what, why, next, evidence: [], missing: [] },
  });
  switch (ending.state) {
    case 'not-started':
      return as('failed', 'not-started', 'The one-off task could not be confirmed.', ending.message);
    case 'lost-sight':
      return as('failed', 'lost-sight', 'The one-off task could not be followed.', ending.message);
    case 'timed-out': {
      const what = `The one-off task had not finished after ${duration(plan.wait.timeoutMs)}.`;
      return as('timed-out', 'timeout', what, 'It needs longer than "wait-for-minutes", or it is stuck.');
    }
    case 'cancelled':
    case 'halted':
      return as(
        'cancelled',
        'cancelled',
        'The run was cancelled during the one-off task.',
        'The step was told to stop.',
      );
  }
}
