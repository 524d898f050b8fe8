import type { Service, Task } from '@aws-sdk/client-ecs';
import { shortName } from '../../common/names.js';
import { count } from '../../common/words.js';
import { allOrRefuse } from '../../model/errors.js';
import { messagesSince } from '../../model/events.js';
import { isBackedOut, isUnfinished, type PastDeployment } from '../../model/history.js';
import { serviceUrl } from '../../model/links.js';
import type { ServiceReport, StatusReport, VersionReport } from '../../model/report.js';
import type { RunRequest } from '../../model/request.js';
import { revisionOf, taskGroupsOf } from '../../model/service.js';
import type { Stage } from '../../model/verdict.js';
import type { ControlledService } from '../controllers/controller.js';
import { controllerFor } from '../controllers/select.js';
import { containerAtFault } from '../diagnosis/containers.js';
import { explainBlockedTask } from '../diagnosis/dependencies.js';
import { explainEvent, explainTask } from '../diagnosis/diagnose.js';
import { standingComplaints } from '../diagnosis/events.js';
import { failedByEcs } from '../diagnosis/failure-count.js';
import { kindOfStop, stoppingTime } from '../diagnosis/task-failures.js';
import { evidenceFrom } from '../monitor/collect-evidence.js';
import { toFollow } from '../plan/existing.js';
import { tasksRunning } from '../rollout/report.js';
import type { Session } from '../session/session.js';
import { ROLLING_BACK } from '../session/timeline.js';
import { changesVersion, repeatsVersion } from '../versions/classify.js';
import { applicationImages, imageInput } from '../versions/compare.js';
import { chooseForStep } from '../versions/destination.js';
import { groupOf } from '../versions/examine.js';
import { canBeUndone, whatIsMeant } from '../versions/going-back.js';
import {
  servingVersion,
  sharingMovedTags,
  type History,
  type HistoryStep,
  type KnownVersion,
} from '../versions/history.js';
import { describeRelease } from '../versions/questions.js';
import { readHistory, TO_GO_BACK } from '../versions/read.js';
import { idOf, nameOf, Releases, type PastRelease } from '../versions/releases.js';
import { isAtRest } from '../versions/serving.js';

const VERSIONS_SHOWN = 10;
/** The evidence is a recent failure, but not one so recent that its log has yet to reach CloudWatch. */
const LOG_ARRIVED_MS = 20_000;

type Found = ControlledService & { name: string; history: Awaited<ReturnType<typeof readHistory>> };

export async function readStatus(
  session: Session,
  request: RunRequest,
  services: Service[],
): Promise<ServiceReport[]> {
  const reading = {
    ...TO_GO_BACK,
    // A status of many services prints few versions of each, and ECS describes only 20 definitions a second.
    definitions: services.length <= 10 ? 15 : undefined,
    finds: ({ steps }: History) => new Set(steps.map(({ version }) => version)).size >= VERSIONS_SHOWN,
  };
  const read = await allOrRefuse(
    services.map(async (service) => {
      const on = { service, controller: controllerFor(session.cluster, service, request) };
      return { ...on, name: service.serviceName ?? '', history: await readHistory(session, on, reading) };
    }),
  );
  const found = sharingMovedTags(read);
  const ids = releaseIdsOf(session, new Releases(found));
  return allOrRefuse(found.map((one) => reportStatus(session, one, ids)));
}

/** The id of each step's release, and the one that a rollback can use. A release that is in doubt has none. */
function releaseIdsOf(session: Session, releases: Releases) {
  const { release, maybe } = whatIsMeant(releases);
  const inDoubt = new Set(maybe.length > 0 ? [release, ...maybe].flatMap((one) => [...one.values()]) : []);
  const texts = new Map<PastRelease, string>();
  const textOf = (one: PastRelease) => texts.set(one, texts.get(one) ?? idOf(one, session)).get(one) ?? '';
  const isUsable = maybe.length === 0 && canBeUndone(releases, release);
  const last = isUsable
    ? { what: describeRelease(release, releases.now), releaseId: textOf(release) }
    : undefined;
  return {
    lastOf: (name: string) => (release.has(name) ? last : undefined),
    of(step: HistoryStep) {
      const isOfLast = release.get(nameOf(step))?.version === step.version;
      return inDoubt.has(step) ? undefined : textOf(isOfLast ? release : releases.of(step));
    },
  };
}

type ReleaseIds = ReturnType<typeof releaseIdsOf>;

async function reportStatus(session: Session, one: Found, ids: ReleaseIds): Promise<ServiceReport> {
  const { name, service, controller, history } = one;
  const newest = history.steps.at(-1);
  const unfinished = newest && isUnfinished(newest.deployment) ? newest.deployment : undefined;
  const found = newest && unfinished && (await toFollow(session, one, history, newest));
  const verdict =
    found && (await session.ask(() => controller.observer.observe(session, found.ref, { service }))).value;
  const progress = verdict?.state === 'progressing' ? verdict : undefined;
  const live = servingVersion(history);
  const isRollback = newest && (newest.kind === 'rollback' || isBackedOut(newest.deployment));
  return {
    ...{
      service: name,
      outcome: 'reported',
      changed: false,
      changes: [],
      seconds: 0,
      events: [],
      timeline: [],
    },
    taskDefinitionArn: revisionOf(service),
    deploymentId: newest?.deployment.id || undefined,
    tasks: { running: service.runningCount ?? 0, desired: service.desiredCount ?? 0 },
    images: live?.images ?? [],
    image: imageInput(live, service),
    runningNow: `${tasksRunning(service, unfinished?.id)}.`,
    pause: progress?.pause,
    nextOperations: unfinished
      ? [
          ...((progress?.pause ?? progress?.skippable) ? ['continue' as const] : []),
          ...(isRollback ? [] : ['wait' as const]),
          'rollback',
        ]
      : [],
    consoleUrl: serviceUrl(session.region, session.cluster, name),
    status: {
      state: service.status ?? 'ACTIVE',
      deployment: unfinished && {
        id: unfinished.id,
        taskDefinitionArn: unfinished.revisionArn,
        stage: unfinished.status === 'rolling-back' ? ROLLING_BACK.label : (progress?.label ?? 'in progress'),
        progress: progress?.status ?? '',
      },
      ...(await recentFailures(session, one, progress?.stage)),
      versions: versionsOf(history, ids),
      lastRelease: ids.lastOf(name),
      incomplete: history.incomplete,
    },
  };
}

/** Of the deployment that the service is set to run, or is changing to, and else of those that still have tasks. */
async function recentFailures(
  session: Session,
  one: Found,
  stage: Stage | undefined,
): Promise<Pick<StatusReport, 'failedTasks' | 'cause'>> {
  const {
    service,
    history: { steps, tasks },
  } = one;
  const hasTasks = (step: HistoryStep) =>
    taskGroupsOf(service).some(({ id }) => id === groupOf(one, step.deployment));
  for (const { deployment } of steps.filter(hasTasks).toReversed()) {
    const definition = deployment.revision?.definition;
    const group = groupOf(one, deployment);
    const own = tasks?.filter(({ startedBy }) => startedBy === group) ?? [];
    const failed = own.filter(
      (task) =>
        ![undefined, 'recycled'].includes(
          kindOfStop(task, containerAtFault(task, definition, service), service, true),
        ),
    );
    const events = messagesSince(service, deployment.startedAt);
    const context = { definition, service, events };
    const distance = (task: Task) => Math.abs(session.clock.now() - LOG_ARRIVED_MS - stoppingTime(task));
    const tellingFirst = failed.toSorted((a, b) => distance(a) - distance(b));
    const collected = await evidenceFrom(session, tellingFirst, context);
    const isShort = !isAtRest(service, session.clock.now());
    const complaint = isShort ? standingComplaints(events, stage).at(-1) : undefined;
    const [evidence] = collected.evidence;
    const explanation = evidence
      ? explainTask(evidence, context)
      : (explainBlockedTask(own, definition) ?? (complaint ? explainEvent(complaint, context) : undefined));
    const failedTasks = Math.max(failed.length, failedByEcs(service, group));
    const revision = shortName(deployment.revisionArn);
    const what =
      failedTasks > 0
        ? `${count(failedTasks, 'task')} of ${revision} failed within the last hour.`
        : `${revision} is held up.`;
    if (explanation ?? failedTasks > 0) {
      return { failedTasks, cause: explanation && { what, ...explanation, ...collected } };
    }
  }
  return { failedTasks: tasks && 0 };
}

function versionsOf(history: History, ids: ReleaseIds): VersionReport[] {
  const { service, steps, lineage, current, live, now } = history;
  const alone = whatIsMeant(new Releases([{ history }]));
  const choice = chooseForStep(history, alone.undo.get(nameOf(history)));
  const stateOf = (version: KnownVersion, { status }: PastDeployment): VersionReport['state'] => {
    if (version === live) return 'live';
    if (!lineage.includes(version)) return 'rolled-back';
    if (version === current && status === 'in-progress') return 'deploying';
    if (version.served === 'yes') return 'earlier';
    if (status === 'failed' || version.crashes) return 'failed';
    return status === 'completed' ? 'never-ran' : 'never-completed';
  };
  return [...new Set(steps.toReversed().map(({ version }) => version))]
    .slice(0, VERSIONS_SHOWN)
    .map((version) => {
      const own = steps.filter((step) => step.version === version);
      const repeats = own.filter(repeatsVersion);
      const { id, startedAt } = own.findLast((step) => !repeats.includes(step))?.deployment ?? version.first;
      const change = own.findLast(changesVersion) ?? own[0];
      return {
        taskDefinitionArn: version.revisionArn,
        images: version.images,
        application: applicationImages(version, service),
        state: stateOf(version, own.at(-1)?.deployment ?? version.first),
        deploymentId: id,
        releaseId: change && version.first.id ? ids.of(change) : undefined,
        deployedAt: new Date(startedAt).toISOString(),
        ageMs: now - startedAt,
        restarts: repeats.length,
        rollbackTarget: choice.action === 'rollback' && choice.to === version,
      };
    });
}
