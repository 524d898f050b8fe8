import type { Task } from '@aws-sdk/client-ecs';
import { unlessCancelled } from '../../model/errors.js';
import type { Cause } from '../../model/report.js';
import type { Definition } from '../../model/request.js';
import type { FailureContext } from '../diagnosis/diagnose.js';
import { distinctFailures, evidenceOf, hasRun } from '../diagnosis/evidence.js';
import { ContainerLog } from '../monitor/container-log.js';
import type { Session } from '../session/session.js';
import type { StoppedTasks } from './stopped-tasks.js';
import type { Tracker } from './tracker.js';

const MOST_KINDS = 3;
/** A container's last lines reach CloudWatch a little after its task has stopped. */
const LOG_LAG_MS = 2000;

type Collected = Pick<Cause, 'evidence' | 'missing'>;

export const NO_EVIDENCE: Collected = { evidence: [], missing: [] };

/** The failed tasks with their logs. What cannot be read is named, and hides nothing else. */
export async function collectEvidence(session: Session, tracker: Tracker): Promise<Collected> {
  const { stopped } = tracker;
  await unlessCancelled(tracker.scan(session, session.quick));
  const tasks = tellingTasks(tracker);
  const arn = tasks[0]?.taskDefinitionArn;
  if (arn) tracker.definition ??= await unlessCancelled(readDefinition(session, arn));
  const { evidence, missing } = await evidenceFrom(session, tasks, tracker, stopped);
  return {
    evidence,
    missing: [...(stopped.error ? [`Stopped tasks: ${stopped.error.summary}`] : []), ...missing],
  };
}

/** `stopped` says when each task was first seen, where they have only just stopped. */
export async function evidenceFrom(
  session: Session,
  tasks: Task[],
  { definition, service }: Pick<FailureContext, 'definition' | 'service'>,
  stopped?: StoppedTasks,
): Promise<Collected> {
  const items = await Promise.all(
    distinctFailures(tasks, definition, service)
      .slice(0, MOST_KINDS)
      .map(async ({ task, container, tasks: alike }) => {
        const evidence = evidenceOf(task, container, alike);
        if (!container || !hasRun(task, container)) return { evidence, missing: [] };
        const { name = '' } = container;
        const age = session.clock.now() - (stopped?.failures.get(task.taskArn ?? '')?.seenAt ?? 0);
        const log = new ContainerLog(session, task, name, definition);
        if (log.isReadable) await unlessCancelled(readLog(session, log, age));
        return {
          evidence: { ...evidence, ...log.evidence },
          missing: log.problem ? [`The log of container "${name}": ${log.problem}`] : [],
        };
      }),
  );
  return {
    evidence: items.map(({ evidence }) => evidence),
    missing: items.flatMap(({ missing }) => missing),
  };
}

/** The stopped tasks that say most about why the deployment has not completed. */
function tellingTasks({ stopped, gaveUp }: Tracker): Task[] {
  const latest = gaveUp ? 'failed' : stopped.ofKind('failed', 'no-capacity').at(-1)?.kind;
  return stopped.ofKind(latest ?? 'failed-late').map(({ task }) => task);
}

async function readDefinition(session: Session, arn: string): Promise<Definition | undefined> {
  const cached = await session.revision(arn);
  // The cache also holds a read that got no answer when the plan was made.
  const { value } = cached.error?.transient ? await session.optional(session.quick.revision(arn)) : cached;
  return value?.definition;
}

async function readLog(session: Session, log: ContainerLog, ageMs: number): Promise<void> {
  if (ageMs < LOG_LAG_MS) await session.clock.sleep(LOG_LAG_MS - ageMs, session.signal);
  await log.readLastLines();
}
