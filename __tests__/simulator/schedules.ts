import { ApiError } from './errors.js';
import { page } from './paging.js';
import { isAboutToRun, startsAtOnce } from './schedule-times.js';
import { ACCOUNT } from './settings.js';

const OLDEST_START_MS = 5 * 60_000;
const UNIVERSAL = 'arn:aws:scheduler:::aws-sdk:ecs:runTask';

const invalid = (message) => new ApiError('ValidationException', message);
const notFound = (what) => new ApiError('ResourceNotFoundException', `${what} does not exist.`, 404);

/** EventBridge's rules on the default bus, and Scheduler's schedules. */
export class Schedules {
  rules = new Map();
  schedules = new Map();
  /** What the next calls of PutTargets report behind an HTTP 200, as { ErrorCode, ErrorMessage }. */
  failedEntries = [];
  /** How many of the next calls of UpdateSchedule meet another's. */
  conflicts = 0;
  /** The schedules whose job an update has started, and those that it may have cost a run. */
  started = [];
  skipped = [];

  constructor(readonly sim) {}

  target(revision, { cluster = this.sim.cluster, ...fields } = {}) {
    return {
      Arn: this.sim.arn(`cluster/${cluster}`),
      RoleArn: `arn:aws:iam::${ACCOUNT}:role/scheduled-tasks`,
      ...fields,
      EcsParameters: {
        TaskDefinitionArn: this.sim.arn(`task-definition/${revision}`),
        TaskCount: 1,
        ...fields.EcsParameters,
      },
    };
  }

  universalTarget(input) {
    return { Arn: UNIVERSAL, RoleArn: `arn:aws:iam::${ACCOUNT}:role/scheduled-tasks`, Input: input };
  }

  /** Each target is a revision, or a whole target. */
  addRule(name, ...targets) {
    const whole = (target) => (typeof target === 'string' ? this.target(target) : target);
    const rule = { targets: targets.map((target, index) => ({ Id: `task-${index + 1}`, ...whole(target) })) };
    this.rules.set(name, rule);
    return rule;
  }

  addSchedule(Name, target, { GroupName = 'default', ...fields } = {}) {
    const Target = typeof target === 'string' ? this.target(target) : target;
    const required = { ScheduleExpression: 'cron(0 3 * * ? *)', FlexibleTimeWindow: { Mode: 'OFF' } };
    this.schedules.set(`${GroupName}/${Name}`, {
      Name,
      GroupName,
      State: 'ENABLED',
      LastModificationDate: new Date(this.sim.now - 3_600_000),
      ...required,
      Target,
      ...fields,
    });
  }

  /** What each rule's targets and each schedule run, by name. */
  get revisions() {
    const of = ({ EcsParameters, Input }) =>
      (EcsParameters?.TaskDefinitionArn ?? JSON.parse(Input).TaskDefinition).split('/').at(-1);
    return Object.fromEntries([
      ...[...this.rules].map(([name, { targets }]) => [name, targets.map(of).join()]),
      ...[...this.schedules].map(([name, { Target }]) => [name, of(Target)]),
    ]);
  }

  rule(name) {
    if (!this.rules.has(name)) {
      throw new ApiError('ResourceNotFoundException', `Rule ${name} does not exist.`);
    }
    return this.rules.get(name);
  }

  listRuleNamesByTarget({ TargetArn, Limit = 100, NextToken }) {
    const names = [...this.rules].flatMap(([name, { targets }]) =>
      targets.filter(({ Arn }) => Arn === TargetArn).map(() => name),
    );
    const [RuleNames, next] = page(this.sim, names, Limit, NextToken);
    return { RuleNames, NextToken: next };
  }

  listTargetsByRule({ Rule, NextToken }) {
    const [Targets, next] = page(this.sim, this.rule(Rule).targets, 3, NextToken);
    return { Targets, NextToken: next };
  }

  putTargets({ Rule, Targets }) {
    const rule = this.rule(Rule);
    if (rule.managed) throw new ApiError('ManagedRuleException', `${Rule} is a managed rule.`);
    const failure = this.failedEntries.shift();
    if (failure) return { FailedEntryCount: 1, FailedEntries: [{ TargetId: Targets[0].Id, ...failure }] };
    for (const target of Targets) {
      const index = rule.targets.findIndex(({ Id }) => Id === target.Id);
      rule.targets[index < 0 ? rule.targets.length : index] = target;
    }
    return { FailedEntryCount: 0, FailedEntries: [] };
  }

  listSchedules({ GroupName: group, NamePrefix = '', MaxResults = 100, NextToken }) {
    const groups = ['default', ...[...this.schedules.values()].map(({ GroupName }) => GroupName)];
    if (group && !groups.includes(group)) throw notFound(`Schedule group ${group}`);
    const all = [...this.schedules.values()].filter(
      ({ Name, GroupName }) => Name.startsWith(NamePrefix) && GroupName === (group ?? GroupName),
    );
    const [items, next] = page(this.sim, all, MaxResults, NextToken);
    const summary = ({ Name, GroupName, State, Target }) => ({
      Name,
      GroupName,
      State,
      Target: { Arn: Target.Arn },
    });
    return { Schedules: items.map(summary), NextToken: next };
  }

  getSchedule({ Name, GroupName = 'default' }) {
    const schedule = this.schedules.get(`${GroupName}/${Name}`);
    if (!schedule) throw notFound(`Schedule ${Name}`);
    const Arn = `arn:aws:scheduler:${this.sim.region}:${ACCOUNT}:schedule/${GroupName}/${Name}`;
    const RetryPolicy = { MaximumEventAgeInSeconds: 86_400, MaximumRetryAttempts: 185 };
    const defaults = { ActionAfterCompletion: 'NONE', ScheduleExpressionTimezone: 'UTC' };
    return {
      ...defaults,
      ...schedule,
      Target: { RetryPolicy, ...schedule.Target },
      Arn,
      CreationDate: new Date(0),
    };
  }

  /** Whatever is left out is reset. */
  updateSchedule({ GroupName = 'default', State = 'ENABLED', ...fields }) {
    const { Arn, ...before } = this.getSchedule({ Name: fields.Name, GroupName });
    delete fields.ClientToken;
    const stray = ['Arn', 'CreationDate', 'LastModificationDate'].find((key) => key in fields);
    const lacking = ['ScheduleExpression', 'Target', 'FlexibleTimeWindow'].find((key) => !fields[key]);
    if (stray || lacking) throw invalid(`${stray ?? lacking} is ${stray ? 'not a parameter' : 'required'}.`);
    if (this.conflicts-- > 0) throw new ApiError('ConflictException', 'Concurrent modification.', 409);
    for (const key of ['StartDate', 'EndDate'].filter((name) => name in fields)) {
      fields[key] = new Date(typeof fields[key] === 'number' ? fields[key] * 1000 : fields[key]);
    }
    const { now } = this.sim;
    const past = ['StartDate', 'EndDate'].find((key) => fields[key] < now - OLDEST_START_MS);
    if (past) throw invalid(`The ${past} you specify cannot be earlier than 5 minutes ago.`);
    if (fields.StartDate >= fields.EndDate) throw invalid('The StartDate must come before the EndDate.');
    const schedule = { ...fields, GroupName, State, LastModificationDate: new Date(now) };
    if (startsAtOnce(schedule, now)) this.started.push(fields.Name);
    if (isAboutToRun(before, now)) this.skipped.push(fields.Name);
    this.schedules.set(`${GroupName}/${fields.Name}`, schedule);
    return { ScheduleArn: Arn };
  }
}

/** Scheduler speaks REST, so the operation and some of its input are in the method and the URL. */
export function readRestRequest({ method, url }, body) {
  const { pathname, searchParams } = new URL(url, 'http://127.0.0.1');
  const query = Object.fromEntries(searchParams);
  const Name = pathname.split('/')[2];
  if (method === 'PUT') return { operation: 'UpdateSchedule', input: { ...JSON.parse(body), Name } };
  if (Name) return { operation: 'GetSchedule', input: { Name, GroupName: query.groupName } };
  const { ScheduleGroup: GroupName, ...input } = query;
  return { operation: 'ListSchedules', input: { ...input, GroupName } };
}
