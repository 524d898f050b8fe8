import type { ServiceDeployment, ServiceDeploymentBrief } from '@aws-sdk/client-ecs';
import { shortName } from '../../../common/names.js';
import { isKnownDeployment, type DeploymentRef } from '../../../model/verdict.js';
import { poll } from '../../session/poll.js';
import type { Session } from '../../session/session.js';

/** A record appears a moment after the update, and some kinds of service may never get one. */
const MOST_MISSES = 20;
const RECORD_LAG_MS = 2400;

/** The record's own ARN ends in an unrelated id, but its target revision ends in the deployment's number. */
function isRecordOf({ targetServiceRevisionArn }: ServiceDeploymentBrief, { id }: DeploymentRef): boolean {
  return shortName(targetServiceRevisionArn) === shortName(id);
}

/** The service deployments of one service: ECS's records of its deployments. Every read of them is optional. */
export class ServiceDeployments {
  /** The deployment that this run has asked ECS to roll back. */
  stoppedId?: string;
  readonly answeredHooks = new Set<string | undefined>();
  private readonly arns = new Map<string, string | undefined>();
  private misses = 0;
  private mayList = true;
  private mayDescribe = true;

  constructor(readonly service: string) {}

  /** The list's short entry stands in where the record cannot be described. */
  async poll(session: Session, ref: DeploymentRef): Promise<ServiceDeployment | undefined> {
    const mustList = (!this.arns.has(ref.id) || !this.mayDescribe) && this.misses < MOST_MISSES;
    const listed = mustList ? await this.find(session, ref) : undefined;
    const arn = this.arns.get(ref.id);
    if (!arn || !this.mayDescribe) return listed;
    const { value, error } = await session.ask((aws) => aws.serviceDeployment(arn));
    this.mayDescribe = error?.fault !== 'denied';
    const lifecycleHookDetails = value?.lifecycleHookDetails?.filter(
      ({ hookId }) => !this.answeredHooks.has(hookId),
    );
    return value ? { ...value, lifecycleHookDetails } : listed;
  }

  async find(session: Session, ref: DeploymentRef): Promise<ServiceDeploymentBrief | undefined> {
    const listed = await this.list(session);
    const record = listed?.find((entry) => isRecordOf(entry, ref));
    if (record) this.arns.set(ref.id, record.serviceDeploymentArn);
    if (listed) this.misses = record ? 0 : this.misses + 1;
    return record;
  }

  async awaitArn(session: Session, ref: DeploymentRef): Promise<string | undefined> {
    await poll(session, { intervalMs: 800, timeoutMs: RECORD_LAG_MS, immediately: true }, async () => {
      if (!this.arns.has(ref.id)) await this.find(session, ref);
      return this.arns.has(ref.id) || !this.mayList ? { done: true } : undefined;
    });
    return this.arns.get(ref.id);
  }

  async hasNewer(session: Session, ref: DeploymentRef): Promise<boolean> {
    const newestFirst = (await this.list(session)) ?? [];
    const newer = newestFirst.slice(
      0,
      Math.max(
        newestFirst.findIndex((entry) => isRecordOf(entry, ref)),
        0,
      ),
    );
    return newer.some(
      (entry) => !isKnownDeployment(ref, `ecs-svc/${shortName(entry.targetServiceRevisionArn)}`),
    );
  }

  private async list(session: Session): Promise<ServiceDeploymentBrief[] | undefined> {
    if (!this.mayList) return undefined;
    const { value, error } = await session.ask((aws) => aws.serviceDeployments(this.service));
    this.mayList = error?.fault !== 'denied';
    return value;
  }
}
