import { groupBy } from '../common/fields.js';
import { shortName } from '../common/names.js';
import { duration, someOf } from '../common/words.js';
import { isSuccess, OUTCOMES, type Outcome, type Report, type ServiceReport } from '../model/report.js';
import { imageText } from './images.js';

/** The wording that the log, the annotations and the summary share. */

export const OUTCOME_WORDS: Record<Outcome, string> = {
  planned: 'Dry run',
  reported: 'Status',
  registered: 'Registered',
  unchanged: 'Unchanged',
  succeeded: 'Succeeded',
  started: 'Started',
  paused: 'Paused',
  superseded: 'Superseded',
  'rolled-back': 'Rolled back',
  cancelled: 'Cancelled',
  'timed-out': 'Timed out',
  refused: 'Refused',
  failed: 'Failed',
};

export function hasRun({ outcome }: Report): boolean {
  return outcome !== 'planned' && outcome !== 'refused' && outcome !== 'reported';
}

export function nameAll(services: ServiceReport[]): string {
  return someOf(services.map(({ service }) => service));
}

/** Services that did the same. */
export type Alike = [ServiceReport, ...ServiceReport[]];

/** The worst come first, and among them those that failed by themselves. */
export function groupAlike({ services }: Report): Alike[] {
  const rank = (service: ServiceReport) =>
    isUntouched(service)
      ? 0
      : OUTCOMES.indexOf(service.outcome) + (isOwnFailure(service) ? OUTCOMES.length : 0);
  const key = (service: ServiceReport) =>
    JSON.stringify([resultOf(service), service.cause?.code, imageText(service, ' '), remarkOn(service)]);
  return [
    ...groupBy(
      services.toSorted((a, b) => rank(b) - rank(a)),
      key,
    ).values(),
  ];
}

export function isOwnFailure({ cause }: ServiceReport): boolean {
  return cause !== undefined && cause.code !== 'release-failed';
}

export function isUntouched({ outcome, cause }: ServiceReport): boolean {
  return !isSuccess(outcome) && !cause;
}

export function resultOf(service: ServiceReport): string {
  const { outcome, explanation, rollback } = service;
  if (isUntouched(service)) return explanation ? 'Not started' : 'Not touched';
  if (outcome === 'rolled-back' && isOwnFailure(service)) return 'Failed, and rolled back';
  return OUTCOME_WORDS[outcome === 'succeeded' && rollback?.status === 'completed' ? 'rolled-back' : outcome];
}

export function remarkOn({ explanation, pause }: ServiceReport): string | undefined {
  return pause ? `Paused at ${pause.at}.` : explanation && `Left as it is: ${explanation}`;
}

export function revisions(service: ServiceReport): string[] {
  const { previousTaskDefinitionArn, taskDefinitionArn, changed, outcome, rollback } = service;
  const [before, after] = [shortName(previousTaskDefinitionArn), shortName(taskDefinitionArn)];
  if (isUntouched(service)) return [before];
  const back =
    rollback?.status === 'completed' && outcome !== 'succeeded'
      ? [shortName(rollback.taskDefinitionArn) || before]
      : [];
  const path = [before, after || (changed ? 'new revision' : before), ...back];
  return path.filter((name, index) => name && name !== path[index - 1]);
}

/** The new tasks, which a rollback has stopped. */
export function taskCount(services: Alike): string | undefined {
  const counted = services.flatMap(({ tasks, outcome }) => (outcome === 'rolled-back' ? [] : (tasks ?? [])));
  const sum = (field: 'running' | 'desired') => counted.reduce((total, tasks) => total + tasks[field], 0);
  return counted.length > 0 ? `${sum('running')} of ${sum('desired')}` : undefined;
}

export function slowestOf(services: Alike): ServiceReport {
  return services.reduce((a, b) => (b.seconds > a.seconds ? b : a));
}

export function timeTaken(services: Alike): string | undefined {
  const { seconds, timeline } = slowestOf(services);
  return timeline.length > 0 ? duration(seconds * 1000) : undefined;
}
