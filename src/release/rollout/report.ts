import type { Service } from '@aws-sdk/client-ecs';
import { groupBy } from '../../common/fields.js';
import { atDigest, shortName } from '../../common/names.js';
import { count, series } from '../../common/words.js';
import { serviceUrl } from '../../model/links.js';
import type { RunningImage, ServicePlan } from '../../model/plan.js';
import { isSuccess, type Outcome, type Rollback, type ServiceReport } from '../../model/report.js';
import type { Operation } from '../../model/request.js';
import { revisionOf, taskGroupsOf } from '../../model/service.js';
import { sidecarsOf } from '../definition/containers.js';
import { pinsOf } from '../definition/pins.js';
import type { Monitor } from '../monitor/monitor.js';
import { compareImages, mergeImages } from '../session/running-images.js';
import { wroteAnything, type Session } from '../session/session.js';
import { applicationImages, imageInput } from '../versions/compare.js';
import { rulesFor } from './endings.js';
import { namesOf } from './follow.js';
import { lastSeen, type Finished, type ServiceContext } from './rollout.js';
import { deployedVersion } from '../../model/history.js';

/** One service's part of a run, once nothing is left to do about it. */
export interface ServiceResult {
  plan: ServicePlan;
  report: ServiceReport;
  /** Whether someone else has deployed since it completed. */
  overtaken?: boolean;
  /** Under "max-parallel": the service whose failure kept this one from starting. */
  skippedFor?: string;
}

export function reportUntouched(
  session: Session,
  plan: ServicePlan,
  outcome: Outcome,
  revision: string | undefined,
): ServiceReport {
  const { service } = plan;
  const { definition } = plan.target;
  const toRestore = plan.restoreTo ? applicationImages(plan.restoreTo, service) : [];
  const pins = [...toRestore, ...pinsOf(plan.running), ...pinsOf(definition)];
  return {
    service: plan.name,
    outcome,
    changed: plan.changed,
    goesBack: session.operation === 'rollback',
    changes: [...(plan.definitionChanges ?? []), ...plan.settingChanges],
    taskDefinitionArn: revision,
    previousTaskDefinitionArn: revisionOf(service),
    images: [],
    sidecars: sidecarsOf(definition, service),
    unpinned: new Map(
      pins.flatMap(({ image, digest }) => (digest ? [[atDigest(image, digest), image]] : [])),
    ),
    image: imageInput(plan.before, service, plan.target.editedContainers),
    explanation: plan.action === 'stay' ? plan.explanation : undefined,
    nextOperations: [],
    seconds: 0,
    runningNow: `${tasksRunning(service)}. The service was not touched.`,
    consoleUrl: serviceUrl(session.region, session.cluster, plan.name),
    events: [],
    timeline: [],
  };
}

/** What is said in the same way of a release and of a rollback. */
export function reportFollowed(
  session: Session,
  {
    plan,
    monitor,
    revision,
    log,
    timeline: { spans },
  }: ServiceContext & { monitor?: Monitor; revision: string },
): ServiceReport {
  const untouched = reportUntouched(session, plan, 'unchanged', revision);
  return {
    ...untouched,
    deploymentId: monitor?.ref.id,
    outsideRelease: monitor?.isOfRelease === false,
    codeDeployDeploymentId: plan.controller.name === 'codedeploy' ? monitor?.ref.id : undefined,
    seconds: Math.round(((spans.at(-1)?.endMs ?? 0) - (spans[0]?.startMs ?? 0)) / 1000),
    consoleUrl: monitor ? plan.controller.observer.url(session, monitor.ref) : untouched.consoleUrl,
    events: log.events,
    timeline: spans,
  };
}

export function reportRollout(session: Session, finished: Finished): ServiceResult {
  const { plan, monitor, undone, ending, skippedFor } = finished;
  const { rollback, redeployed } = undone ?? {};
  const service = lastSeen(redeployed ?? finished);
  const rules = rulesFor(ending, namesOf(finished));
  const outcome = outcomeOf(session, finished, rules.outcome);
  const goesOn =
    changedNothing(rollback) &&
    ending.state !== 'succeeded' &&
    rulesFor(finished.latest ?? ending, namesOf(finished)).goesOn;
  const images = undone?.images ?? finished.images;
  const followed = reportFollowed(session, finished);
  const hasFailed = !isSuccess(outcome) && (ending.state === 'failed' || rollback?.status === 'failed');
  const report: ServiceReport = {
    ...followed,
    outcome,
    rollbackDeploymentId: redeployed?.monitor?.ref.id,
    tasks: tasksOf(finished, service),
    images: compareImages(plan.before?.images ?? [], images),
    image: imageLeftOn(finished, service, rules.reads === 'images') ?? followed.image,
    previousTaskDefinitionArn:
      plan.action === 'deploy' || plan.action === 'stay'
        ? followed.previousTaskDefinitionArn
        : plan.before?.revisionArn,
    nextOperations: nextOperations(session, finished, rules.next),
    runningNow: [`${tasksRunning(service, monitor?.taskGroup)}.`, goesOn].filter(Boolean).join(' '),
    wayBack: hasFailed && !isBack(rollback) ? plan.furtherBack : undefined,
    pause: ending.state === 'paused' && !rollback ? ending.pause : undefined,
    cause: finished.cause,
    rollback,
  };
  return {
    plan,
    report,
    skippedFor,
    overtaken: ending.state === 'succeeded' && ending.overtakenBy !== undefined,
  };
}

function tasksOf({ plan, monitor }: Finished, { desiredCount = 0 }: Service): ServiceReport['tasks'] {
  if (!monitor || !plan.wait.enabled) return undefined;
  return { running: monitor.group?.runningCount ?? 0, desired: desiredCount };
}

/** The "image" output, or undefined if the service is left on what it had. */
function imageLeftOn(finished: Finished, service: Service, wentLive: boolean): string | undefined {
  const { plan, monitor, undone, revision: arn } = finished;
  const images = undone?.images ?? finished.images;
  if (isBack(undone?.rollback)) return imageAfterRollback(plan, images);
  if (!monitor || !wentLive || !changedNothing(undone?.rollback)) return undefined;
  return imageInput(deployedVersion(arn, monitor.definition, images), service, plan.target.editedContainers);
}

/** "rolled-back" only once the old version is really back. */
function outcomeOf(
  session: Session,
  { plan, monitor, joined, updated, undone, ending }: Finished,
  own: Outcome,
): Outcome {
  if ((ending.state === 'not-started' || ending.state === 'not-continued') && !wroteAnything(session)) {
    return 'refused';
  }
  if (own === 'cancelled' || own === 'superseded') return own;
  if (undone?.rollback.status === 'completed') return 'rolled-back';
  if (!isSuccess(own)) return own;
  if (undone && undone.rollback.status !== 'skipped') return 'failed';
  const wasAskedToWait = plan.action === 'stay' ? session.operation !== 'rollback' : plan.action !== 'deploy';
  const wrote = (monitor !== undefined && !joined) || updated !== undefined;
  return wrote || wasAskedToWait || ending.state === 'paused' ? own : 'unchanged';
}

function changedNothing(rollback: Rollback | undefined): boolean {
  return !rollback || rollback.status === 'impossible' || rollback.skipped === 'nothing-differs';
}

export function isBack(rollback: Rollback | undefined): boolean {
  return rollback?.status === 'completed' || rollback?.status === 'partial';
}

/** `images` are those that its tasks were seen with afterwards. */
export function imageAfterRollback(
  { restoreTo, service, target }: ServicePlan,
  images: RunningImage[],
): string | undefined {
  const version = { revisionArn: '', ...restoreTo, images: mergeImages(images, restoreTo?.images ?? []) };
  return imageInput(version, service, target.editedContainers);
}

function nextOperations(
  session: Session,
  { plan, monitor, undone, latest, ending }: Finished,
  next: Operation[],
): Operation[] {
  const { state } = latest ?? ending;
  if (undone?.redeployed?.ending.state === 'paused') return ['continue'];
  if (!monitor?.isOfRelease || state === 'succeeded' || state === 'superseded') return [];
  // Waiting for a rollback is running it again.
  if (session.operation === 'rollback') return next.filter((operation) => operation === 'continue');
  if (undone && !changedNothing(undone.rollback)) {
    return undone.rollback.status === 'started' ? ['rollback'] : [];
  }
  // A rollback that was not possible or not needed would end in the same way again, and one after "revision: previous" would only wait.
  const canUndo = !undone && plan.restoreTo && !plan.furtherBack;
  return next.filter((operation) => operation !== 'rollback' || canUndo);
}

/** Such as "web:41 (2 tasks) and web:42 (1 task)". */
export function tasksRunning(service: Service, newId?: string): string {
  const busy = taskGroupsOf(service).filter(({ runningCount }) => runningCount);
  const revisions = groupBy(busy, ({ taskDefinition }) => shortName(taskDefinition));
  const parts = [...revisions].map(([revision, groups]) => {
    const tasks = groups.reduce((sum, { runningCount = 0 }) => sum + runningCount, 0);
    // After a plain redeploy both sides have one revision, and only the deployment tells them apart.
    const fresh = groups.length > 1 ? groups.find(({ id }) => id === newId)?.runningCount : undefined;
    return `${revision} (${count(tasks, 'task')}${fresh ? `, ${fresh} of them new` : ''})`;
  });
  return series(parts) || 'no tasks';
}
