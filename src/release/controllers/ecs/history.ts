import type { Deployment, Service, ServiceDeploymentBrief, ServiceRevision } from '@aws-sdk/client-ecs';
import { shortName } from '../../../common/names.js';
import { eventsOf, lastEventAt, saysRollingBack } from '../../../model/events.js';
import { isBackedOut, type PastDeployment } from '../../../model/history.js';
import { isRolling, primaryOf } from '../../../model/service.js';
import { redeploySettings } from '../../definition/service-settings.js';
import { recordedImages } from '../../session/running-images.js';
import type { Session } from '../../session/session.js';
import type { Deployments, Depth } from '../controller.js';
import { primaryDeployment } from './find-deployment.js';

const RECORD_STATUS: Record<string, PastDeployment['status']> = {
  SUCCESSFUL: 'completed',
  ROLLBACK_REQUESTED: 'rolling-back',
  ROLLBACK_IN_PROGRESS: 'rolling-back',
  ROLLBACK_SUCCESSFUL: 'rolled-back',
  ROLLBACK_FAILED: 'failed',
  STOPPED: 'superseded',
};
/** Each costs a read of its record. */
const MOST_SUPERSEDED = 5;
const FIRST_PAGE = 100;

/**
 * From the service deployments and their service revisions, with the service's own entries where those lag or are denied.
 * `ofEnded` keeps the revisions of all but the newest, so that a deeper read describes only what is new to it.
 */
export async function ecsDeployments(
  session: Session,
  service: Service,
  depth: Depth,
  ofEnded: Map<string, ServiceRevision | undefined>,
): Promise<Deployments> {
  const enough = depth === 'recent' ? undefined : depth === 'first' ? FIRST_PAGE : depth;
  const { value: records = [], error } = await session.ask((aws) =>
    aws.serviceDeployments(service.serviceName ?? '', enough),
  );
  const recorded = records.map((record) => ({
    ...fromRecord(record, service),
    arn: record.targetServiceRevisionArn,
  }));
  const hasAll = typeof depth === 'number' && records.length < depth;
  const oldest = hasAll ? records.at(-1)?.serviceDeploymentArn : undefined;
  // A version that ran for longer than ECS keeps records is named only as the source of the next deployment.
  const [source] =
    (oldest && (await session.ask((aws) => aws.serviceDeployment(oldest))).value?.sourceServiceRevisions) ||
    [];
  if (source) recorded.push({ ...BEFORE_RECORDS, id: `ecs-svc/${shortName(source.arn)}`, arn: source.arn });

  const described = await session.ask((aws) =>
    Promise.all(
      recorded.map(async ({ arn = '' }, index) => {
        const revision = ofEnded.get(arn) ?? (await aws.serviceRevision(arn));
        if (index > 0) ofEnded.set(arn, revision);
        return revision;
      }),
    ),
  );
  const known = recorded.map((deployment, index): PastDeployment => {
    const revision = described.value?.[index];
    const entry = service.deployments?.find(({ id }) => id === deployment.id);
    return {
      ...deployment,
      revisionArn: revision?.taskDefinition ?? entry?.taskDefinition ?? '',
      startedAt: Number(entry?.createdAt ?? (deployment.startedAt || revision?.createdAt) ?? 0),
      images: recordedImages(revision),
      settings: revision && redeploySettings(revision),
    };
  });
  const deployments = withUnrecorded(service, known);
  if (depth !== 'recent' && !isRolling(service)) {
    const superseded = deployments.filter(({ status }) => status === 'superseded').slice(-MOST_SUPERSEDED);
    await Promise.all(superseded.map((deployment) => readTraffic(session, deployment, records)));
  }
  const unread = error ?? described.error;
  const none = records.length === 0 ? 'ECS has no record of its deployments in the last 90 days.' : undefined;
  const incomplete = unread?.message ?? none;
  return { deployments, incomplete, hasMore: !hasAll && !incomplete, unanswered: unread?.isAnswer === false };
}

const BEFORE_RECORDS = {
  revisionArn: '',
  images: [],
  startedAt: 0,
  status: 'completed',
} satisfies Partial<PastDeployment>;

function fromRecord(record: ServiceDeploymentBrief, service: Service): PastDeployment {
  const id = `ecs-svc/${shortName(record.targetServiceRevisionArn)}`;
  const status = RECORD_STATUS[record.status ?? ''] ?? 'in-progress';
  // ECS also stops a deployment that fails with no rollback set, and that one stays PRIMARY.
  const failed =
    status === 'superseded' && primaryOf(service)?.id === id && primaryOf(service)?.rolloutState === 'FAILED';
  return {
    ...BEFORE_RECORDS,
    id,
    startedAt: Number(record.createdAt),
    endedAt: record.finishedAt && Number(record.finishedAt),
    status: failed ? 'failed' : status,
    stoppedByUser: record.status === 'ROLLBACK_REQUESTED' || /by user/i.test(record.statusReason ?? ''),
  };
}

function statusOf(entry: Deployment, service: Service): PastDeployment['status'] {
  const primary = primaryOf(service);
  if (Number(entry.createdAt) > Number(primary?.createdAt)) return 'rolling-back';
  if (entry.rolloutState === 'FAILED') {
    return saysRollingBack(primary) ? 'rolling-back' : 'failed';
  }
  if (entry.id !== primary?.id) {
    // A superseded entry may say COMPLETED too, but its reason goes on saying that it is in progress.
    const { rolloutState, rolloutStateReason = '' } = entry;
    const hasCompleted = rolloutState
      ? rolloutState === 'COMPLETED' && !/in progress/i.test(rolloutStateReason)
      : service.deployments?.every((other) => Number(other.createdAt) >= Number(entry.createdAt));
    return hasCompleted ? 'completed' : 'superseded';
  }
  // Alone, or restored, it has completed. A blue/green entry may say COMPLETED while the old one still has the traffic.
  const older = service.deployments?.some((other) => Number(other.createdAt) < Number(entry.createdAt));
  const finished = entry.rolloutState
    ? entry.rolloutState === 'COMPLETED' && (isRolling(service) || !older)
    : !older;
  return finished || primaryDeployment(service)?.ref.kind === 'restored' ? 'completed' : 'in-progress';
}

function withUnrecorded(service: Service, known: PastDeployment[]): PastDeployment[] {
  const rolledBackAt = lastEventAt(service, 'rolling-back');
  // ECS reuses the old id for a rollback, but nothing promises that.
  const isRestoredCopy = ({ createdAt }: Deployment) =>
    known.length > 0 &&
    (Math.abs(Number(createdAt) - rolledBackAt) <= 1000 ||
      known.some(
        (other) =>
          isBackedOut(other) &&
          other.startedAt < Number(createdAt) &&
          Number(createdAt) < (other.endedAt ?? 0),
      ));
  const unrecorded = (service.deployments ?? [])
    .filter((entry) => !known.some(({ id }) => id === entry.id) && !isRestoredCopy(entry))
    .map((entry) => ({
      ...BEFORE_RECORDS,
      id: entry.id ?? '',
      revisionArn: entry.taskDefinition ?? '',
      startedAt: Number(entry.createdAt),
      status: statusOf(entry, service),
    }));
  const all: PastDeployment[] = [...known, ...unrecorded].sort((a, b) => a.startedAt - b.startedAt);
  if (
    known.length > 0 ||
    all.some(({ startedAt, status }) => status === 'rolling-back' || startedAt > rolledBackAt + 1000)
  ) {
    return all;
  }
  return rolledBackAt > 0 ? [...all, fromEvents(service, rolledBackAt)] : all;
}

/** A deployment that ECS has rolled back drops out of the service, and without records only its events are left. */
function fromEvents(service: Service, rolledBackAt: number): PastDeployment {
  const before = eventsOf(service).filter(({ at }) => at <= rolledBackAt);
  const steadyAt = before.find(({ kind }) => kind === 'steady')?.at ?? 0;
  const id = before.find(({ kind, at }) => kind === 'failed' && at > steadyAt)?.deploymentId;
  return { ...BEFORE_RECORDS, id: id ?? '', startedAt: steadyAt + 1, status: 'rolled-back' };
}

/** One that was superseded while it baked never completes, though it had every task and all the traffic. */
async function readTraffic(
  session: Session,
  deployment: PastDeployment,
  records: ServiceDeploymentBrief[],
): Promise<void> {
  const arn = records.find(
    (record) => shortName(record.targetServiceRevisionArn) === shortName(deployment.id),
  )?.serviceDeploymentArn;
  const record = arn ? (await session.ask((aws) => aws.serviceDeployment(arn))).value : undefined;
  if (record?.targetServiceRevision?.requestedProductionTrafficWeight === 100) deployment.served = 'yes';
}
