import { parseImage, shortName } from '../common/names.js';
import { count } from '../common/words.js';
import { describeImages } from '../model/history.js';
import type { Report, ServiceReport, StatusReport, VersionReport } from '../model/report.js';
import { answered, WHY } from './failures.js';

export const VERSION_COLUMNS = ['Revision', 'State', 'Age', 'Image tag'];

/** The worst first. */
export const UNWELL = [
  'failing',
  'deleted',
  'short of tasks',
  'running with recent failures',
  'paused',
  'deploying',
] as const;

export function healthOf({ status, tasks, pause }: ServiceReport) {
  if (status?.state !== 'ACTIVE') return 'deleted';
  const isShort = tasks !== undefined && tasks.running < tasks.desired;
  if (status.cause ?? status.failedTasks) {
    const hasRecovered =
      !status.deployment && !isShort && status.versions.some(({ state }) => state === 'live');
    return hasRecovered ? 'running with recent failures' : 'failing';
  }
  if (status.deployment) return pause ? 'paused' : 'deploying';
  if (!tasks?.desired) return 'scaled to 0';
  return isShort ? 'short of tasks' : 'running';
}

export function isWell(service: ServiceReport): boolean {
  return ['running', 'scaled to 0'].includes(healthOf(service));
}

/** Those that need a person come first. */
export function statuses({ services }: Report): [ServiceReport, StatusReport][] {
  return services
    .toSorted((a, b) => Number(isWell(a)) - Number(isWell(b)))
    .flatMap((service) => (service.status ? [[service, service.status]] : []));
}

/** What is known of the service beside its versions. */
export function statusFacts(
  { runningNow, tasks, pause }: ServiceReport,
  { state, deployment, incomplete, failedTasks, cause }: StatusReport,
): [string, string][] {
  const stage = `${pause ? 'paused at ' : ''}${[deployment?.stage, deployment?.progress].filter(Boolean).join(': ')}`;
  return answered([
    ['State', state !== 'ACTIVE' && `${state}: it has been deleted.`],
    ['Running now', `${runningNow} The desired count is ${tasks?.desired ?? 0}.`],
    ['Deploying', deployment && `${shortName(deployment.taskDefinitionArn)}, ${stage}.`],
    ['Failures', failedTasks ? (cause?.what ?? `${count(failedTasks, 'task')} failed.`) : undefined],
    [WHY, cause?.why],
    ['Next step', cause?.next],
    ['History', incomplete && `Incomplete. ${incomplete}`],
  ]);
}

function stateOf({ state, restarts, rollbackTarget }: VersionReport): string {
  const facts = [
    (state !== 'earlier' || !rollbackTarget) && state.replace('-', ' '),
    restarts > 0 && count(restarts, 'restart'),
    rollbackTarget && 'rollback target',
  ];
  return facts.filter(Boolean).join(', ');
}

function age(milliseconds: number): string {
  const minutes = Math.max(Math.floor(milliseconds / 60_000), 0);
  if (minutes < 120) return `${minutes}m`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)}h` : `${Math.floor(minutes / (24 * 60))}d`;
}

export function versionCells(version: VersionReport): string[] {
  const { taskDefinitionArn, ageMs } = version;
  return [
    shortName(taskDefinitionArn) || 'unknown',
    stateOf(version),
    ageMs === undefined ? '' : age(ageMs),
    describeImages(version.application) || 'not known',
  ];
}

/** The inputs of a rollback to an earlier tag: one that all the services have served, or else one of the first that has any. */
export function earlierTagInputs(services: ServiceReport[]): Record<string, string> | undefined {
  const tagOf = ({ application: [first] }: VersionReport) =>
    first && !first.canMove ? parseImage(first.image).tag : undefined;
  const earlierTags = ({ status, tasks }: ServiceReport) => {
    const versions = status?.versions ?? [];
    const later = versions.filter(({ state }, index) => index === 0 || state === 'live').map(tagOf);
    const canReturn = ({ state }: VersionReport) =>
      state === 'earlier' || (state === 'never-ran' && !tasks?.desired);
    return versions
      .flatMap((version) => (canReturn(version) && tagOf(version)) || [])
      .filter((tag) => !later.includes(tag));
  };
  const one = services.find((service) => earlierTags(service).length > 0);
  const tags = one ? earlierTags(one) : [];
  const shared = tags.find((tag) => services.every((service) => earlierTags(service).includes(tag)));
  const named = shared ? services : [one];
  return tags[0]
    ? { service: named.map((each) => each?.service).join(), 'image-tag': shared ?? tags[0] }
    : undefined;
}

export const SERVICE_COLUMNS = ['Service', 'Tasks', 'Revision', 'Age', 'Image tag'];

/** A service that is well, in one row. */
export function serviceCells({ service, tasks, status }: ServiceReport): string[] {
  const live = status?.versions.find(({ state }) => state === 'live') ?? status?.versions[0];
  const [revision = '', , ...others] = live ? versionCells(live) : ['', '', '', ''];
  return [service, `${tasks?.running ?? 0} of ${tasks?.desired ?? 0}`, revision, ...others];
}
