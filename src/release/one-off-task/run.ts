import type { Task } from '@aws-sdk/client-ecs';
import { attempt, Cancelled, unlessCancelled } from '../../model/errors.js';
import { logStreamUrl, taskUrl } from '../../model/links.js';
import { shortName } from '../../model/names.js';
import type { TaskPlan } from '../../model/plan.js';
import type { Cause, Outcome, TaskReport } from '../../model/report.js';
import { duration } from '../../model/words.js';
import { explainTask, explainText, type Setting } from '../diagnosis/diagnose.js';
import { evidenceOf, logStreamOf } from '../diagnosis/evidence.js';
import { containerAtFault } from '../diagnosis/task-failures.js';
import type { Release } from '../rollout/release.js';
import { Narrator } from '../session/progress-log.js';
import { Poller } from '../session/poll.js';
import type { WritingRun } from '../session/session.js';
import { TaskLog } from './log-tail.js';

const SUBJECT = 'task';
/** How long AWS says that a fresh task may take to show. */
const LONGEST_MISSING_MS = 5 * 60_000;

type Result = Pick<TaskReport, 'outcome' | 'exitCode' | 'cause' | 'runningNow'>;
type Words = Omit<Cause, 'evidence' | 'missing'>;

export async function runOneOffTask(run: WritingRun, release: Release): Promise<void> {
  const { task: plan, services } = release.plan;
  if (!plan) return;
  const setting = { definition: plan.target.definition, service: services[0]?.baseline.service, events: [] };
  const task = new OneOffTask(run, plan, release.revisions.get(plan.target) ?? '', setting);
  release.task = await run.timeline.during('one-off task', () => task.runToEnd());
}

class OneOffTask {
  private arn?: string;
  private log?: TaskLog;
  private whyNoLog?: string;

  constructor(
    private readonly run: WritingRun,
    private readonly plan: TaskPlan,
    private readonly revision: string,
    private readonly setting: Setting,
  ) {}

  async runToEnd(): Promise<TaskReport> {
    const { run } = this;
    if (run.signal.aborted) throw new Cancelled();
    const began = run.clock.now();
    const result =
      (await unlessCancelled(this.startAndWait())) ??
      this.unfinished('cancelled', {
        code: 'cancelled',
        what: 'The run was cancelled during the one-off task.',
        why: 'The step was told to stop.',
      });
    return {
      ...result,
      taskArn: this.arn,
      container: this.plan.container,
      seconds: Math.round((run.clock.now() - began) / 1000),
      consoleUrl: this.arn && taskUrl(run.region, run.request.cluster, this.arn),
      log: this.log?.lastLines ?? [],
    };
  }

  private async startAndWait(): Promise<Result> {
    const { run } = this;
    const { value: reply, error } = await attempt(
      run.write.runTask({ ...this.plan.request, taskDefinition: this.revision }),
    );
    if (error?.fault === 'reply-lost') {
      return this.unfinished('failed', {
        code: 'not-started',
        what: 'The one-off task could not be confirmed.',
        why: error.message,
      });
    }
    this.arn = reply?.tasks?.[0]?.taskArn;
    if (!this.arn) {
      // A task that cannot be placed is an HTTP 200 with a list of failures.
      const said =
        error?.message ??
        `ECS said: ${reply?.failures?.map((f) => [f.reason, f.detail].filter(Boolean).join(': ')).join('; ') ?? 'nothing'}`;
      const known = explainText(said, this.setting);
      const words = known
        ? { ...known, why: `${known.why} ${said}` }
        : { code: 'not-started', why: said, next: 'Mend that, and run again.' };
      return {
        outcome: 'failed',
        cause: { ...words, what: 'The one-off task did not start.', evidence: [], missing: [] },
      };
    }
    const url = taskUrl(run.region, run.request.cluster, this.arn);
    run.step(SUBJECT, {
      type: 'started',
      what: `task ${shortName(this.arn)} of ${shortName(this.revision)}`,
      url,
    });
    return run.request.task?.wait ? this.wait(this.arn) : { outcome: 'started' };
  }

  private async wait(arn: string): Promise<Result> {
    const { run, plan } = this;
    const poller = new Poller(run, 1500);
    const narrator = new Narrator(run, SUBJECT);
    const began = run.clock.now();
    let seenAt = began;
    for (;;) {
      await poller.tick();
      const { value: [task] = [], error } = await attempt(run.glance.tasks([arn]));
      if (error) poller.slowDown();
      if (task || error) seenAt = run.clock.now();
      if ((error && !error.passing) || run.clock.now() - seenAt > LONGEST_MISSING_MS) {
        const why = error?.message ?? 'ECS has reported it as MISSING for five minutes.';
        return this.unfinished('failed', {
          code: 'lost-sight',
          what: 'The one-off task could not be followed.',
          why,
        });
      }
      if (task) {
        narrator.status({ revision: shortName(this.revision), stage: task.lastStatus ?? '', status: '' });
        if (await this.logOf(task)?.catchUp()) narrator.spoke();
        const exitCode = task.containers?.find(({ name }) => name === plan.container)?.exitCode;
        if (exitCode !== undefined || task.lastStatus === 'STOPPED') return this.judge(task, exitCode);
      }
      narrator.heartbeat(`container "${plan.container}" to exit`);
      if (run.clock.now() - began >= run.request.waitMs) {
        const what = `The one-off task had not finished after ${duration(run.request.waitMs)}.`;
        return this.unfinished('timed-out', {
          code: 'timeout',
          what,
          why: 'It needs longer than "wait-for-minutes", or it is stuck.',
        });
      }
    }
  }

  private logOf(task: Task): TaskLog | undefined {
    if (this.log || ['PROVISIONING', 'PENDING'].includes(task.lastStatus ?? '')) return this.log;
    const stream = logStreamOf(task, this.plan.container, this.setting.definition, this.run.region);
    if (typeof stream === 'string') this.whyNoLog = stream;
    else this.log = new TaskLog(this.run, SUBJECT, stream);
    return this.log;
  }

  /** By the container that ran the command alone: ECS kills the sidecars. No exit code is not 0. */
  private async judge(task: Task, exitCode: number | undefined): Promise<Result> {
    const { log, plan, setting } = this;
    if (log && exitCode !== undefined) await unlessCancelled(log.readToEnd());
    const trouble = exitCode === undefined ? undefined : (log?.trouble ?? this.whyNoLog);
    const missing = trouble
      ? [`The log of the one-off task's container "${plan.container}": ${trouble}`]
      : [];
    if (exitCode === 0) {
      if (trouble) this.run.note('info', `The one-off task's log is not shown in full: ${trouble}`);
      this.run.step(SUBJECT, { type: 'milestone', text: `container "${plan.container}" exited with code 0` });
      return { outcome: 'succeeded', exitCode };
    }
    const own = task.containers?.find(({ name }) => name === plan.container);
    const container = exitCode === undefined ? containerAtFault(task, setting.definition) : own;
    const evidence = {
      ...evidenceOf(task, container),
      log: log?.lastLines,
      logUrl: log && logStreamUrl(log.stream),
    };
    const explanation = explainTask(evidence, setting);
    const next =
      explanation.code === 'container-exited' && exitCode === undefined
        ? 'It ended before the command could. Start with its log.'
        : explanation.next;
    const what =
      exitCode === undefined ? 'The one-off task stopped without an exit code.' : 'The one-off task failed.';
    return {
      outcome: 'failed',
      exitCode,
      cause: { ...explanation, next, what, evidence: [evidence], missing },
    };
  }

  /** The task is never stopped for the user: half a migration is worse than a slow one. */
  private unfinished(outcome: Outcome, words: Omit<Words, 'next'>): Result {
    const { region, request } = this.run;
    const where = `--cluster ${shortName(request.cluster)} --region ${region}`;
    const next = this.arn
      ? `Let it finish before you run again, or stop it with: aws ecs stop-task --task ${this.arn} ${where}`
      : `Before you run again, look for it with: aws ecs list-tasks --started-by ${this.plan.request.startedBy ?? ''} ${where}`;
    const runningNow = this.arn
      ? `Task ${shortName(this.arn)} was not stopped, and is still running as far as is known.`
      : 'The task may have started.';
    return { outcome, runningNow, cause: { ...words, next, evidence: [], missing: [] } };
  }
}
