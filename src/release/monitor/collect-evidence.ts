import type { Task } from '@aws-sdk/client-ecs';
import { unlessCancelled } from '../../model/errors.js';
import type { Cause } from '../../model/report.js';
import { suspectsOf } from '../diagnosis/containers.js';
import type { FailureContext } from '../diagnosis/diagnose.js';
import { distinctFailures, evidenceOf, hasRun } from '../diagnosis/evidence.js';
import { ContainerLog } from '../monitor/container-log.js';
import type { Session } from '../session/session.js';
import type { Monitor } from './monitor.js';
import type { StoppedTasks } from './stopped-tasks.js';

const MOST_KINDS = 3;
/** A container's last lines reach CloudWatch a little after its task has stopped. */
const LOG_LAG_MS = 2000;

type Collected = Pick<Cause, 'evidence' | 'missing'>;

export const NO_EVIDENCE: Collected = { evidence: [], missing: [] };

/** The failed tasks with their logs. What cannot be read is named, and hides nothing else. */
export async function collectEvidence({ hurried: session }: Session, monitor: Monitor): Promise<Collected> {
  const { stopped } = monitor;
  await unlessCancelled(monitor.scan(session));
  const tasks = tellingTasks(monitor);
  const arn = tasks[0]?.taskDefinitionArn;
  if (arn) monitor.definition ??= (await unlessCancelled(session.revision(arn)))?.value?.definition;
  const { evidence, missing } = await evidenceFrom(session, tasks, monitor, stopped);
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
      // Where the exit codes blame no container, each essential one gets its own evidence and log.
      .flatMap((failure) =>
        suspectsOf(failure.task, failure.container, definition).map((container) => ({
          ...failure,
          container,
        })),
      )
      .map(async ({ task, container, tasks: alike }) => {
        const evidence = { ...evidenceOf(task, container, definition), tasks: alike };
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
function tellingTasks({ stopped, gaveUp }: Monitor): Task[] {
  const lacksRoom = !gaveUp && stopped.ofKind('failed', 'no-capacity').at(-1)?.kind === 'no-capacity';
  const stops = lacksRoom ? stopped.ofKind('no-capacity') : stopped.ofKind('failed', 'failed-late');
  return stops.map(({ task }) => task);
}

async function readLog(session: Session, log: ContainerLog, ageMs: number): Promise<void> {
  if (ageMs < LOG_LAG_MS) await session.clock.sleep(LOG_LAG_MS - ageMs, session.signal);
  await log.readLastLines();
}
