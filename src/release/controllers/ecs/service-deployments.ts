import type { ServiceDeployment, ServiceDeploymentBrief } from '@aws-sdk/client-ecs';
import { shortName } from '../../../model/names.js';
import type { Reader } from '../../../model/ports.js';
import type { Followed } from '../../../model/verdict.js';
import type { Run } from '../../session/session.js';

/** A record appears a moment after the update, and some kinds of service may never get one. */
const MOST_MISSES = 20;
const AWAIT_SEARCHES = 4;

/** The record's own ARN ends in an unrelated id, but its target revision ends in the deployment's number. */
function isRecordOf({ targetServiceRevisionArn }: ServiceDeploymentBrief, { id }: Followed): boolean {
  return shortName(targetServiceRevisionArn) === shortName(id);
}

/** The service deployment records of one service. Every read of them is optional. */
export class Records {
  private readonly arns = new Map<string, string | undefined>();
  private misses = 0;
  private mayList = true;
  private mayDescribe = true;

  constructor(private readonly service: string) {}

  /** One call at most. The list's short entry stands in until the ARN is known, or where it cannot be described. */
  async poll(run: Run, read: Reader, followed: Followed): Promise<ServiceDeployment | undefined> {
    const arn = this.arns.get(followed.id);
    if (!arn || !this.mayDescribe) {
      return this.misses < MOST_MISSES ? this.find(run, read, followed) : undefined;
    }
    const { value, error } = await run.bonus(read.serviceDeployment(arn));
    this.mayDescribe = error?.fault !== 'denied';
    return value;
  }

  async find(run: Run, read: Reader, followed: Followed): Promise<ServiceDeploymentBrief | undefined> {
    const listed = await this.list(run, read);
    const record = listed?.find((entry) => isRecordOf(entry, followed));
    if (record) this.arns.set(followed.id, record.serviceDeploymentArn);
    if (listed) this.misses = record ? 0 : this.misses + 1;
    return record;
  }

  async awaitArn(run: Run, followed: Followed): Promise<string | undefined> {
    for (let search = 0; search < AWAIT_SEARCHES && this.mayList && !this.arns.has(followed.id); search++) {
      if (search > 0) await run.clock.sleep(800, run.signal);
      await this.find(run, run.brief, followed);
    }
    return this.arns.get(followed.id);
  }

  async hasNewer(run: Run, followed: Followed): Promise<boolean> {
    const newestFirst = (await this.list(run, run.brief)) ?? [];
    return newestFirst.findIndex((entry) => isRecordOf(entry, followed)) > 0;
  }

  private async list(run: Run, read: Reader): Promise<ServiceDeploymentBrief[] | undefined> {
    if (!this.mayList) return undefined;
    const { value, error } = await run.bonus(read.serviceDeployments(this.service));
    this.mayList = error?.fault !== 'denied';
    return value;
  }
}
