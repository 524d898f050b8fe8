import type { Deployment, Service } from '@aws-sdk/client-ecs';
import { serviceUrl } from '../../../model/links.js';
import type { Reader } from '../../../model/ports.js';
import type { Followed, Snapshot } from '../../../model/verdict.js';
import { isRolling, primaryOf } from '../../../model/service.js';
import { isEmpty } from '../../changes/service-settings.js';
import { judgeEcs } from './verdict.js';
import type { WritingRun } from '../../session/session.js';
import type { Controller, Order, Started } from '../controller.js';
import { Records } from './service-deployments.js';
import { updateService } from './update-service.js';

/** Whether only the service deployment's record can say how far a deployment has come. */
export function needsRecord({ deploymentConfiguration }: Pick<Service, 'deploymentConfiguration'>): boolean {
  return (
    !isRolling({ deploymentConfiguration }) || deploymentConfiguration?.earlySuccessCriteria?.enable === true
  );
}

export class EcsController implements Controller {
  readonly name = 'ecs';
  readonly title = 'ECS';
  readonly judge = judgeEcs;
  updated?: Service;
  private readonly records: Records;
  private stoppedId?: string;

  constructor(private readonly serviceName: string) {
    this.records = new Records(serviceName);
  }

  async start(run: WritingRun, order: Order): Promise<Started | undefined> {
    const { before, settings } = order;
    const idle = !order.startsDeployment && isEmpty(settings);
    const { service, started } = idle
      ? { service: before, started: undefined }
      : await updateService(run, order);
    if (!idle) this.updated = service;
    const followed = started ? follow(started, before) : adopt(service, order);
    // The order may name only a family. ECS's reply says which revision that was.
    const named = order.nameRevision && order.revision.startsWith('arn:');
    const revision = named
      ? order.revision
      : ((started ?? primaryOf(service))?.taskDefinition ?? order.revision);
    const url = serviceUrl(run.region, run.request.cluster, this.serviceName);
    return followed && { followed, service, revision, url };
  }

  async snapshot(
    run: WritingRun,
    read: Reader,
    followed: Followed,
    service: Service | undefined,
  ): Promise<Snapshot> {
    if (!service || followed.adopted) return { service };
    const primary = primaryOf(service);
    const asPlanned =
      primary?.id === followed.id && primary.rolloutState !== 'FAILED' && this.stoppedId !== followed.id;
    // A rolling deployment that is going as planned says all there is in the service itself.
    return asPlanned && !needsRecord(service)
      ? { service }
      : { service, record: await this.records.poll(run, read, followed) };
  }

  taskGroup({ id }: Followed): string {
    return id;
  }

  async stop(run: WritingRun, followed: Followed): Promise<boolean> {
    const arn = await this.records.awaitArn(run, followed);
    if (!arn) return false;
    const { error } = await run.bonus(run.write.stopServiceDeployment(arn));
    // A conflict can mean that an earlier attempt landed, or that ECS is rolling back by itself.
    const stopping =
      !error || (await this.records.find(run, run.brief, followed))?.status?.startsWith('ROLLBACK') === true;
    if (stopping) this.stoppedId = followed.id;
    return stopping;
  }

  async stopCommand(run: WritingRun, followed: Followed): Promise<string | undefined> {
    const record = await this.records.find(run, run.brief, followed);
    if (record?.status !== 'IN_PROGRESS' && record?.status !== 'PENDING') return undefined;
    return (
      `aws ecs stop-service-deployment --service-deployment-arn ${record.serviceDeploymentArn ?? ''} ` +
      `--stop-type ROLLBACK --region ${run.region}`
    );
  }

  hasNewerDeployment(run: WritingRun, followed: Followed): Promise<boolean> {
    return this.records.hasNewer(run, followed);
  }
}

function follow({ id = '', createdAt = new Date(0) }: Deployment, before: Service): Followed {
  return { id, since: createdAt, earlierIds: before.deployments?.map((earlier) => earlier.id) };
}

/** With no deployment of our own, green still has to mean live: one under way, or a change of count, is seen to its end. */
function adopt(service: Service, { before, settings, startsDeployment }: Order): Followed | undefined {
  const primary = primaryOf(service);
  const scaled = settings.desiredCount !== undefined && settings.desiredCount !== before.desiredCount;
  const atRest = !scaled && !startsDeployment && (primary?.rolloutState ?? 'COMPLETED') === 'COMPLETED';
  if (!primary?.id || atRest) return undefined;
  const times = [primary.createdAt, primary.updatedAt, service.events?.[0]?.createdAt];
  const since = new Date(Math.max(...times.map((at) => Number(at ?? 0))) + 1);
  return { id: primary.id, since, adopted: { staleDesiredCount: scaled ? before.desiredCount : undefined } };
}
