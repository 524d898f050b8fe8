import type { Container, Task } from '@aws-sdk/client-ecs';
import { unlessCancelled } from '../../model/errors.js';
import { logStreamUrl } from '../../model/links.js';
import { shortName } from '../../model/names.js';
import type { Cause, Evidence } from '../../model/report.js';
import type { Definition } from '../../model/request.js';
import type { Ending } from '../../model/verdict.js';
import { cut } from '../../model/words.js';
import { diagnose, type Setting } from '../diagnosis/diagnose.js';
import {
  distinctFailures,
  evidenceOf,
  LOG_LINES,
  logStreamOf,
  LONGEST_LOG_LINE,
} from '../diagnosis/evidence.js';
import type { Run, WritingRun } from '../session/session.js';
import type { Follower } from './tracker.js';
import { lastSeen, type Rollout } from './rollout.js';

const MOST_KINDS = 3;
/** A container's last lines reach CloudWatch a little after its task has stopped. */
const LOG_LAG_MS = 2000;

type Gathered = Pick<Cause, 'evidence' | 'missing'>;

/** Says why a rollout did not end well. Evidence that cannot be read is named, and hides nothing else. */
export async function explain(run: WritingRun, rollout: Rollout, ending: Ending): Promise<Cause | undefined> {
  const { follower, plan, narrator } = rollout;
  const setting: Setting = {
    definition: plan.target.definition,
    service: lastSeen(rollout),
    record: follower?.snapshot?.record,
    events: narrator.events,
  };
  const gathered: Gathered = { evidence: [], missing: [] };
  if (follower && ['failed', 'timed-out', 'halted'].includes(ending.state)) {
    await unlessCancelled(gather(run, follower, setting, gathered));
  }
  const words = diagnose(ending, shortName(rollout.revision), gathered.evidence, setting);
  return words && { ...words, ...gathered };
}

async function gather(run: WritingRun, follower: Follower, setting: Setting, into: Gathered): Promise<void> {
  const { stopped } = follower;
  await follower.scan(run.brief);
  if (stopped.trouble) into.missing.push(`Stopped tasks: ${stopped.trouble}`);
  const failures = distinctFailures(
    [...stopped.failures.values()].map(({ task }) => task),
    setting.definition,
    setting.service,
  ).slice(0, MOST_KINDS);
  await Promise.all(
    failures.map(async ({ task, container, tasks }) => {
      const evidence = evidenceOf(task, container, tasks);
      into.evidence.push(evidence);
      // A container that never started has written nothing.
      if (!container || task.stopCode === 'TaskFailedToStart') return;
      const age = run.clock.now() - (stopped.failures.get(task.taskArn ?? '')?.seenAt ?? 0);
      const trouble = await addLog(run, evidence, { task, container, definition: setting.definition, age });
      if (trouble) into.missing.push(`The log of container "${container.name ?? ''}": ${trouble}`);
    }),
  );
}

/** Returns why there is no log, if there is none. */
async function addLog(
  run: Run,
  evidence: Evidence,
  {
    task,
    container,
    definition,
    age,
  }: { task: Task; container: Container; definition?: Definition; age: number },
): Promise<string | undefined> {
  const stream = logStreamOf(task, container.name ?? '', definition, run.region);
  if (typeof stream === 'string') return stream;
  evidence.logUrl = logStreamUrl(stream);
  if (age < LOG_LAG_MS) await run.clock.sleep(LOG_LAG_MS - age, run.signal);
  const { value: lines, error } = await run.bonus(run.brief.lastLogLines(stream, LOG_LINES));
  if (error?.code === 'ResourceNotFoundException') return 'it has no log stream';
  if (error) return error.inShort;
  evidence.log = lines.map((line) => cut(line, LONGEST_LOG_LINE));
  return lines.length === 0 ? 'it is empty so far' : undefined;
}
