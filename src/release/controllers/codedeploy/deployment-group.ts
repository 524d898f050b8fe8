import type { DeploymentGroupInfo } from '@aws-sdk/client-codedeploy';
import type { Attempt } from '../../../model/errors.js';
import { codeDeployUrl } from '../../../model/links.js';
import { shortName } from '../../../model/names.js';
import type { Reader } from '../../../model/ports.js';
import type { CodeDeployRequest } from '../../../model/request.js';
import type { Session } from '../../session/session.js';

/** The AWS CLI cuts each part of its default names to this length. */
const NAME_PART = 46;
const FINISHED = ['Succeeded', 'Failed', 'Stopped'];

/** The deployment group of one service. */
export class DeploymentGroup {
  readonly applicationName: string;
  readonly deploymentGroupName: string;
  /** As read while planning. Absent when the role may not read it. */
  info?: DeploymentGroupInfo;

  constructor(
    cluster: string,
    readonly service: string,
    readonly inputs: CodeDeployRequest,
  ) {
    const suffix = [shortName(cluster), service].map((part) => part.slice(0, NAME_PART)).join('-');
    this.applicationName = inputs.application ?? `AppECS-${suffix}`;
    this.deploymentGroupName = inputs.group ?? `DgpECS-${suffix}`;
  }

  get activeId(): string | undefined {
    const { deploymentId, status } = this.info?.lastAttemptedDeployment ?? {};
    return status && !FINISHED.includes(status) ? deploymentId : undefined;
  }

  read(session: Session, read: Reader): Promise<Attempt<DeploymentGroupInfo>> {
    return session.optional(read.deploymentGroup(this.applicationName, this.deploymentGroupName));
  }

  async lastAttemptedId(session: Session, read: Reader): Promise<string | undefined> {
    return (await this.read(session, read)).value?.lastAttemptedDeployment?.deploymentId;
  }
}

export function stopDeploymentCommand(region: string, id: string): string {
  return `aws deploy stop-deployment --deployment-id ${id} --auto-rollback-enabled --region ${region}`;
}

export function alreadyActive({ region }: Session, id: string): string {
  return (
    `already has an active CodeDeploy deployment, ${id}, and CodeDeploy runs one at a time. Wait for it ` +
    `(${codeDeployUrl(region, id)}), or stop it with: ${stopDeploymentCommand(region, id)}`
  );
}
