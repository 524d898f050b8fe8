import pLimit, { type LimitFunction } from 'p-limit';
import { allOrRefuse, attempt, Refusal, type AwsError } from '../../model/errors.js';
import { groupBy } from '../../common/fields.js';
import { matchesPattern, shortName } from '../../common/names.js';
import type { ScheduledTask } from '../../model/schedules.js';
import type { Session } from '../session/session.js';
import { isUniversal, overriddenContainers, revisionRunBy } from './schedule-target.js';

/** Enough to keep up with the pace that the calls are given. */
const CALLS_AT_ONCE = 10;

/** The two services have a rate limit each, so neither waits for the other. */
export function slotsByKind(): Record<ScheduledTask['kind'], LimitFunction> {
  return { rule: pLimit(CALLS_AT_ONCE), schedule: pLimit(CALLS_AT_ONCE) };
}

/** "nightly" is a rule, or a schedule in any group. "jobs/nightly" is a schedule in the group jobs. */
export function isNamedBy(pattern: string, { name, group }: { name: string; group?: string }): boolean {
  return pattern.includes('/')
    ? group !== undefined && matchesPattern(pattern, `${group}/${name}`)
    : matchesPattern(pattern, name);
}

/** What "schedules" names that runs a task in the cluster. Many roles may use only one of the two services. */
export async function findSchedules(
  session: Session,
  patterns: string[],
  clusterArn: string,
): Promise<ScheduledTask[]> {
  const [rules, schedules] = await Promise.all([
    attempt(session.read.ruleNames(clusterArn)),
    attempt(listSchedules(session, patterns)),
  ]);
  const errors = [rules.error, schedules.error].filter((error) => error !== undefined);
  if (errors.length > 1 || errors.some(({ fault }) => fault !== 'denied')) {
    throw new Refusal(...errors.map(({ message }) => `schedules: ${message}`));
  }
  const [denied] = errors;
  const named = (entry: { name: string; group?: string }) =>
    patterns.some((pattern) => isNamedBy(pattern, entry));
  const inTurn = slotsByKind();
  const reads = [
    ...(rules.value ?? [])
      .filter((name) => named({ name }))
      .map((name) => inTurn.rule(() => tasksOfRule(session, name, clusterArn))),
    ...(schedules.value ?? [])
      .filter(({ arn, ...entry }) => named(entry) && (arn === clusterArn || isUniversal(arn)))
      .map((entry) => inTurn.schedule(() => tasksOfSchedule(session, entry, clusterArn))),
  ];
  const found = (await allOrRefuse(reads)).flat();
  reportUnmatched(session, patterns, found, denied);
  return found;
}

/** An account may have millions, so AWS is asked for no more than the patterns can match. */
async function listSchedules(session: Session, patterns: string[]) {
  const filters = patterns.map((pattern) => {
    const [name = '', group] = pattern.split('/').reverse();
    return { group: group?.includes('*') ? undefined : group, prefix: name.split('*')[0] || undefined };
  });
  const distinct = [...groupBy(filters, (filter) => JSON.stringify(filter)).values()];
  const lists = await Promise.all(distinct.map(([filter]) => session.read.schedules(filter)));
  const entries = lists.flat().map(({ Name = '', GroupName = 'default', Target }) => ({
    name: Name,
    group: GroupName,
    arn: Target?.Arn,
  }));
  return [...groupBy(entries, ({ group, name }) => `${group}/${name}`).values()].map(([entry]) => entry);
}

async function tasksOfRule(session: Session, name: string, clusterArn: string): Promise<ScheduledTask[]> {
  return (await session.read.ruleTargets(name)).flatMap((target) => {
    const revision = revisionRunBy(target, clusterArn);
    if (!revision) return [];
    const task = { name, clusterArn, revision, overriddenContainers: overriddenContainers(target) };
    return { ...task, roleArn: target.RoleArn, kind: 'rule', targetId: target.Id ?? '' };
  });
}

async function tasksOfSchedule(
  session: Session,
  { name, group }: { name: string; group: string },
  clusterArn: string,
): Promise<ScheduledTask[]> {
  const { Target, ...timing } = (await session.read.schedule(group, name)) ?? {};
  const revision = revisionRunBy(Target, clusterArn);
  if (!revision) return [];
  const task = { name, clusterArn, revision, overriddenContainers: overriddenContainers(Target) };
  return [{ ...task, roleArn: Target?.RoleArn, kind: 'schedule', group, timing }];
}

function reportUnmatched(
  session: Session,
  patterns: string[],
  found: ScheduledTask[],
  denied: AwsError | undefined,
): void {
  const unmatched = patterns.filter((pattern) => !found.some((task) => isNamedBy(pattern, task)));
  const say = (pattern: string) =>
    `schedules: "${pattern}" matches no rule or schedule that runs a task in cluster "${shortName(session.cluster)}" in ${session.region}.`;
  const names = unmatched.filter((pattern) => !pattern.includes('*'));
  if (names.length > 0) {
    throw new Refusal(...names.map((name) => `${say(name)} ${denied?.message ?? 'Check the name.'}`));
  }
  for (const pattern of unmatched) session.note('warning', say(pattern));
  if (!denied) return;
  // A full name has been found where the role may look. A pattern may match more where it may not.
  session.doneWithout.add(denied.action);
  if (patterns.some((pattern) => pattern.includes('*'))) {
    session.note('warning', `schedules: ${denied.summary}, so a pattern may match more than was found.`);
  }
}
