import type { Deployment, Service } from '@aws-sdk/client-ecs';
import { attempt } from '../../../model/errors.js';
import { familyOf, shortName } from '../../../model/names.js';
import { primaryOf } from '../../../model/service.js';
import type { WritingRun } from '../../session/session.js';
import { NotStarted, type Order } from '../controller.js';

/** Reads can show the state before a write for some seconds. AWS gives no bound; reports speak of about three. */
const LOOK_UP_MS = 15_000;

/** Sends one UpdateService, and returns the service with the deployment that it started, if it started one. */
export async function updateService(
  run: WritingRun,
  order: Order,
): Promise<{ service: Service; started?: Deployment }> {
  const { before, revision, nameRevision, settings, force, beforeRetry } = order;
  const update = {
    service: before.serviceName,
    ...settings,
    ...(nameRevision ? { taskDefinition: revision } : {}),
    ...(force ? { forceNewDeployment: true } : {}),
  };
  let found: Deployment | undefined;
  const lookUp = async () => {
    const landed = await findLanded(run.pastCancel, order);
    found = landed?.started;
    return landed?.service;
  };
  // Repeated blindly, a call that deploys could supersede our own deployment or someone else's.
  const service = await run.write.updateService(update, {
    lookUp: order.startsDeployment ? lookUp : undefined,
    beforeRetry,
  });
  const primary = primaryOf(service);
  const started = found ?? (primary && isNew(primary, before) ? primary : undefined);
  if (started || !force) return { service, started };

  const late = await findLanded(run.pastCancel, order);
  if (late) return late;
  throw new NotStarted('ECS accepted the forced update, but shows no new deployment.', true);
}

function isNew({ id, createdAt }: Deployment, before: Service): boolean {
  return (before.deployments ?? []).every(
    (known) => known.id !== id && !(Number(known.createdAt) > Number(createdAt)),
  );
}

function runs({ taskDefinition }: Deployment, revision: string): boolean {
  return [taskDefinition, shortName(taskDefinition), familyOf(taskDefinition)].includes(revision);
}

/** Undefined only when it is safe to send the update again. */
async function findLanded(run: WritingRun, { before, revision }: Order) {
  const unsure = (why: string) =>
    new NotStarted(`The reply to UpdateService was lost, and ${why}, so it was not sent again.`, true);
  const began = run.clock.now();
  for (;;) {
    await run.clock.sleep(1000, run.signal);
    const waited = run.clock.now() - began;
    const { value: service, error } = await attempt(run.read.service(before.serviceName ?? ''));
    if (error) throw unsure(`the service could not be read (${error.message})`);
    const fresh = (service?.deployments ?? []).filter((deployment) => isNew(deployment, before));
    const [started] = fresh
      .filter((deployment) => runs(deployment, revision))
      .sort((a, b) => Number(a.createdAt) - Number(b.createdAt));
    if (service && started) return { service, started };
    if (fresh.length > 0) {
      throw unsure(`someone else has deployed ${shortName(fresh[0]?.taskDefinition)} meanwhile`);
    }
    if (mentionsUnknownDeployment(service, before)) throw unsure('a deployment has come and gone meanwhile');
    if (waited >= LOOK_UP_MS) return undefined;
  }
}

function mentionsUnknownDeployment(service: Service | undefined, before: Service): boolean {
  const known = JSON.stringify([before.deployments, before.events]);
  const newest = Number(before.events?.[0]?.createdAt ?? 0);
  return (service?.events ?? []).some(({ message = '', createdAt }) => {
    const id = /\(deployment (ecs-svc\/\d+)\)/.exec(message)?.[1];
    const telling = id ? !known.includes(id) : message.includes('rolling back');
    return telling && Number(createdAt) > newest;
  });
}
