import type { Deployment, Service } from '@aws-sdk/client-ecs';
import { familyOf, shortName } from '../../../common/names.js';
import { eventsOf, saysRollingBack, type EcsEvent } from '../../../model/events.js';
import type { LookUp } from '../../../model/ports.js';
import { primaryOf } from '../../../model/service.js';
import type { DeploymentRef } from '../../../model/verdict.js';
import { isEmpty } from '../../definition/service-settings.js';
import { poll } from '../../session/poll.js';
import type { Session, WriteSession } from '../../session/session.js';
import type { DeploymentSpec, Driver, StartResult } from '../controller.js';
import type { ServiceDeployments } from './service-deployments.js';

/** Reads can show the state before a write for some seconds. AWS gives no bound; reports speak of about three. */
const LOOK_UP_MS = 15_000;

export function ecsDriver(records: ServiceDeployments): Driver {
  return {
    start: updateService,
    canSupersede: true,

    async continue(session, ref, hookId) {
      await session.write.continueServiceDeployment((await records.awaitArn(session, ref)) ?? '', hookId);
    },

    async stop(session, ref) {
      const arn = await records.awaitArn(session, ref);
      if (!arn) return false;
      const { error } = await session.hurried.ask(() => session.write.stopServiceDeployment(arn));
      // A conflict can mean that an earlier attempt landed, or that ECS is rolling back by itself.
      const stopping = !error || (await records.find(session, ref))?.status?.startsWith('ROLLBACK') === true;
      if (stopping) records.stoppedId = ref.id;
      return stopping;
    },
  };
}

async function updateService(session: WriteSession, spec: DeploymentSpec): Promise<StartResult> {
  const { before, revision, nameRevision, settings, force, startsDeployment, retryIf } = spec;
  if (!startsDeployment && isEmpty(settings)) return { state: 'no-deployment' };
  const update = {
    service: before.serviceName,
    ...settings,
    ...(nameRevision ? { taskDefinition: revision } : {}),
    ...(force ? { forceNewDeployment: true } : {}),
  };
  let wasLookedUp = false as boolean;
  // Repeated blindly, a call that deploys could supersede our own deployment or someone else's.
  const lookUp = async () => {
    const result = await findLanded(session.gracePeriod, spec);
    wasLookedUp = result.found !== undefined;
    return result;
  };
  const service = await session.write.updateService(update, {
    lookUp: startsDeployment ? lookUp : undefined,
    retryIf,
  });
  const primary = primaryOf(service);
  if (!wasLookedUp && primary && isNew(primary, before)) return started(primary, service, spec);
  if (!wasLookedUp && !force) return { state: 'no-deployment' };

  const later = wasLookedUp ? service : (await findLanded(session.gracePeriod, spec)).found;
  const deployment = ourDeployment(later, spec);
  if (later && deployment) return started(deployment, later, spec);
  return {
    state: 'not-started',
    message: 'ECS accepted the forced update, but shows no new deployment.',
    mayHaveLanded: true,
  };
}

function started(deployment: Deployment, service: Service, spec: DeploymentSpec): StartResult {
  const { id = '', createdAt = new Date(0), taskDefinition = spec.revision } = deployment;
  // The read before the update may have been too stale to show one that someone had just started.
  const missed = (service.deployments ?? []).filter(
    (other) => other !== deployment && Number(other.createdAt) <= Number(createdAt),
  );
  const ref: DeploymentRef = {
    kind: 'deploying',
    id,
    since: createdAt,
    earlierIds: [...(spec.before.deployments ?? []), ...missed].map((earlier) => earlier.id),
  };
  // The spec may name only a family. ECS's reply says which revision that was.
  const revision = spec.nameRevision && spec.revision.startsWith('arn:') ? spec.revision : taskDefinition;
  return { state: 'started', ref, service, revision };
}

function isNew({ id, createdAt }: Deployment, before: Service): boolean {
  return (before.deployments ?? []).every(
    (known) => known.id !== id && !(Number(known.createdAt) > Number(createdAt)),
  );
}

/** Nothing promises that ECS goes back under the old id, and after a forced deployment the revision is the same. */
function isRollback(deployment: Deployment, service: Service): boolean {
  const isItsEvent = ({ kind, at }: EcsEvent) =>
    kind === 'rolling-back' && Math.abs(at - Number(deployment.createdAt)) < 100;
  return saysRollingBack(deployment) || eventsOf(service).some(isItsEvent);
}

/** The first new deployment of the revision. */
function ourDeployment(
  service: Service | undefined,
  { before, revision }: DeploymentSpec,
): Deployment | undefined {
  return service?.deployments
    ?.filter((deployment) => isNew(deployment, before) && !isRollback(deployment, service))
    .sort((a, b) => Number(a.createdAt) - Number(b.createdAt))
    .find(({ taskDefinition }) =>
      [taskDefinition, shortName(taskDefinition), familyOf(taskDefinition)].includes(revision),
    );
}

async function findLanded(session: Session, spec: DeploymentSpec): ReturnType<LookUp<Service>> {
  const { before } = spec;
  const result = await poll<Awaited<ReturnType<LookUp<Service>>>>(
    session,
    { intervalMs: 1000, timeoutMs: LOOK_UP_MS },
    async ({ read }) => {
      const service = await read.service(before.serviceName ?? '');
      if (ourDeployment(service, spec)) return { done: { found: service } };
      const other = service?.deployments?.find(
        (deployment) => isNew(deployment, before) && !isRollback(deployment, service),
      );
      if (other) {
        return { done: { doubt: `someone else has deployed ${shortName(other.taskDefinition)} meanwhile` } };
      }
      return mentionsUnknownDeployment(service, before)
        ? { done: { doubt: 'a deployment has started and ended meanwhile' } }
        : undefined;
    },
  );
  if (result.state === 'done') return result.value;
  if (result.state === 'timed-out' && !result.unanswered) return {};
  return {
    doubt: `the service could not be read${result.state === 'lost-sight' ? ` (${result.message})` : ''}`,
  };
}

function mentionsUnknownDeployment(service: Service | undefined, before: Service): boolean {
  const known = JSON.stringify([before.deployments, before.events]);
  const newest = eventsOf(before)[0]?.at ?? 0;
  return eventsOf(service).some(
    ({ deploymentId, kind, at }) =>
      at > newest && (deploymentId ? !known.includes(deploymentId) : kind === 'rolling-back'),
  );
}
