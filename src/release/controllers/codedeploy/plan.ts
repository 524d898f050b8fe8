import type { DeploymentGroupInfo } from '@aws-sdk/client-codedeploy';
import type { Service } from '@aws-sdk/client-ecs';
import { Refusal } from '../../../model/errors.js';
import { codeDeployUrl } from '../../../model/links.js';
import { shortName } from '../../../model/names.js';
import type { CodeDeployPlan } from '../../../model/plan.js';
import type { AppSpec, Settings } from '../../../model/request.js';
import { series } from '../../../model/words.js';
import { appSpecOf, withSettings } from './appspec.js';
import { builtInRouting, codeDeployBakeMs } from '../bake-time.js';
import { taskSetSettings } from '../../../model/service.js';
import { onlyChanged, replacingTasks } from '../../changes/service-settings.js';
import type { Run } from '../../session/session.js';

/** The AWS CLI cuts each part of its default names to this length. */
const NAME_PART = 46;
const FINISHED = ['Succeeded', 'Failed', 'Stopped'];

export async function planCodeDeploy(
  run: Run,
  service: Service,
  settings: Settings,
  fromFile: AppSpec | undefined,
) {
  const { codeDeploy: given, cluster } = run.request;
  const name = service.serviceName ?? '';
  const suffix = [shortName(cluster), name].map((part) => part.slice(0, NAME_PART)).join('-');
  const applicationName = given.application ?? `AppECS-${suffix}`;
  const deploymentGroupName = given.group ?? `DgpECS-${suffix}`;

  const changed = replacingTasks(onlyChanged(service, settings));
  const impossible = Object.keys(changed).filter((key) => !(key in taskSetSettings(changed)));
  if (impossible.length > 0) {
    throw new Refusal(
      `service-overrides: CodeDeploy cannot change ${series(impossible)} of service "${name}". Leave that out.`,
    );
  }
  const group = await readGroup(run, name, applicationName, deploymentGroupName);
  const generated = appSpecOf(service);
  const { loadBalancerInfo } = generated.properties;
  const appSpec = withSettings(
    fromFile ? { ...fromFile, properties: { loadBalancerInfo, ...fromFile.properties } } : generated,
    settings,
  );
  if (!appSpec.properties.loadBalancerInfo) {
    throw new Refusal(
      `codedeploy-appspec: service "${name}" reports no load balancer. Give an AppSpec with LoadBalancerInfo.`,
    );
  }

  const config = given.config ?? group?.deploymentConfigName;
  const routing = config
    ? (builtInRouting(config) ?? (await run.bonus(run.brief.trafficRouting(config))).value)
    : undefined;
  const lastDeploymentId = group?.lastAttemptedDeployment?.deploymentId;
  const placesTasks = Boolean(
    fromFile?.properties.networkConfiguration ?? fromFile?.properties.capacityProviderStrategy,
  );
  const plan: CodeDeployPlan = {
    applicationName,
    deploymentGroupName,
    appSpec,
    placesTasks,
    lastDeploymentId,
  };
  return { plan, bakeMs: codeDeployBakeMs(group, routing) };
}

async function readGroup(
  run: Run,
  service: string,
  application: string,
  name: string,
): Promise<DeploymentGroupInfo | undefined> {
  const { value: group, error } = await run.bonus(run.read.deploymentGroup(application, name));
  if (error?.code.endsWith('DoesNotExistException')) {
    throw new Refusal(
      `codedeploy-deployment-group: CodeDeploy has no group "${name}" in application "${application}" in ${run.region}. ` +
        `Set "codedeploy-application" and "codedeploy-deployment-group" to those of service "${service}".`,
    );
  }
  const members = group?.ecsServices ?? [];
  const isOurs = ({ serviceName, clusterName }: (typeof members)[number]) =>
    shortName(serviceName) === service && shortName(clusterName) === shortName(run.request.cluster);
  if (members.length > 0 && !members.some(isOurs)) {
    const other = `${members[0]?.clusterName ?? ''}/${members[0]?.serviceName ?? ''}`;
    throw new Refusal(
      `codedeploy-deployment-group: "${name}" deploys ${other}, not service "${service}". Name that service's own group.`,
    );
  }
  const { deploymentId, status } = group?.lastAttemptedDeployment ?? {};
  if (
    deploymentId &&
    status &&
    !FINISHED.includes(status) &&
    !run.request.skipChecks.includes('in-progress')
  ) {
    throw new Refusal(`service: ${alreadyActive(run, service, deploymentId)}`);
  }
  return group;
}

export function stopDeploymentCommand(region: string, id: string): string {
  return `aws deploy stop-deployment --deployment-id ${id} --auto-rollback-enabled --region ${region}`;
}

export function alreadyActive({ region }: Run, service: string, id: string): string {
  return (
    `"${service}" already has an active CodeDeploy deployment, ${id}, and CodeDeploy runs one at a time. Wait for it ` +
    `(${codeDeployUrl(region, id)}), or stop it with: ${stopDeploymentCommand(region, id)}`
  );
}
