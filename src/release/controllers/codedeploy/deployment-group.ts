import type { DeploymentGroupInfo } from '@aws-sdk/client-codedeploy';
import { shortName } from '../../../common/names.js';
import { attempt, type Attempt, type AwsError } from '../../../model/errors.js';
import { codeDeployUrl } from '../../../model/links.js';
import { formatReleaseId } from '../../../model/release-id.js';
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
  /** Why no deployment can start now, if that is so. */
  busy?: string;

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

  /** What to do when CodeDeploy has no group of these names. */
  adviceIfMissing({ region }: Session, error: AwsError | undefined): string | undefined {
    if (!error?.code.endsWith('DoesNotExistException')) return undefined;
    return (
      `CodeDeploy has no group "${this.deploymentGroupName}" in application "${this.applicationName}" in ${region}. ` +
      `Set "codedeploy-application" and "codedeploy-deployment-group" to those of service "${this.service}".`
    );
  }

  read(session: Session): Promise<Attempt<DeploymentGroupInfo>> {
    return session.ask((aws) => aws.deploymentGroup(this.applicationName, this.deploymentGroupName));
  }

  async lastAttemptedId(session: Session): Promise<string | undefined> {
    return (await this.read(session)).value?.lastAttemptedDeployment?.deploymentId;
  }
}

export async function alreadyActive(
  session: Session,
  { service }: DeploymentGroup,
  id: string,
): Promise<string> {
  const { region, cluster } = session;
  const releaseId = `"release-id: ${formatReleaseId({ region, cluster, deployments: new Map([[service, id]]) })}"`;
  const { value: info } = await attempt(session.hurried.read.codeDeployment(id));
  // Stopping it now would roll the live release back.
  const advice = info?.instanceTerminationWaitTimeStarted
    ? `It is live, and only waits to stop the old tasks. To end that wait, run "operation: continue" with ${releaseId}.`
    : `With ${releaseId}, "operation: wait" follows it and "operation: rollback" undoes it.`;
  return `already has an active CodeDeploy deployment, ${id}, and CodeDeploy runs one at a time. ${advice} ${codeDeployUrl(region, id)}`.trim();
}
