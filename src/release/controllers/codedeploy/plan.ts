import type { DeploymentGroupInfo } from '@aws-sdk/client-codedeploy';
import { Refusal } from '../../../model/errors.js';
import { shortName } from '../../../model/names.js';
import { failed } from '../../../model/plan.js';
import type { CodeDeployRequest } from '../../../model/request.js';
import { taskSetSettings } from '../../../model/service.js';
import { series } from '../../../model/words.js';
import { onlyChanged, redeploySettings } from '../../changes/service-settings.js';
import type { Session } from '../../session/session.js';
import { builtInRouting, codeDeployBakeMs } from '../bake-time.js';
import type { Controller, PlannedService } from '../controller.js';
import { appSpecFor } from './appspec.js';
import { alreadyActive, type DeploymentGroup } from './deployment-group.js';

export function codeDeployPlanner(group: DeploymentGroup): Controller['planner'] {
  const { inputs } = group;
  return {
    keepsRevision: false,
    // What an AppSpec sets is a change to the service like any other: planned, reported and rolled back.
    settings: async () => taskSetSettings((await inputs.appSpec())?.properties ?? {}),

    async plan(session, service, settings) {
      const changed = redeploySettings(onlyChanged(service, settings));
      const impossible = Object.keys(changed).filter((key) => !(key in taskSetSettings(changed)));
      if (impossible.length > 0) {
        throw new Refusal(
          `service-overrides: CodeDeploy cannot change ${series(impossible)} of service "${group.service}". Leave that out.`,
        );
      }
      group.info = await readGroup(session, group);
      group.busy = group.activeId && (await alreadyActive(session, group, group.activeId));
      const { loadBalancerInfo } = appSpecFor(service, await inputs.appSpec(), settings).properties;
      if (!loadBalancerInfo) {
        throw new Refusal(
          `codedeploy-appspec: service "${group.service}" reports no load balancer. Give an AppSpec with LoadBalancerInfo.`,
        );
      }
      const config = inputs.config ?? group.info?.deploymentConfigName;
      const routing = config
        ? (builtInRouting(config) ?? (await session.optional(session.quick.trafficRouting(config))).value)
        : undefined;
      return {
        extraWaitMs: codeDeployBakeMs(group.info, routing),
        loadBalancers: [loadBalancerInfo],
        loadBalancerSource: 'the AppSpec',
        through: `CodeDeploy group ${group.deploymentGroupName}`,
      };
    },

    checkInProgress({ action, startsDeployment, target }) {
      const joins = action !== 'deploy' || (!startsDeployment && target.kept);
      return group.busy && !joins ? failed(`it ${group.busy}`) : undefined;
    },
  };
}

async function readGroup(session: Session, group: DeploymentGroup): Promise<DeploymentGroupInfo | undefined> {
  const { service, applicationName, deploymentGroupName: name } = group;
  const { value: info, error } = await group.read(session, session.retrying);
  if (error?.code.endsWith('DoesNotExistException')) {
    throw new Refusal(
      `codedeploy-deployment-group: CodeDeploy has no group "${name}" in application "${applicationName}" in ${session.region}. ` +
        `Set "codedeploy-application" and "codedeploy-deployment-group" to those of service "${service}".`,
    );
  }
  const members = info?.ecsServices?.map(
    (member) => `${shortName(member.clusterName)}/${shortName(member.serviceName)}`,
  );
  if (members?.length && !members.includes(`${shortName(session.cluster)}/${service}`)) {
    throw new Refusal(
      `codedeploy-deployment-group: "${name}" deploys ${series(members)}, not service "${service}". Name that service's own group.`,
    );
  }
  return info;
}

/** The codedeploy-* inputs that have no service, or that suit one service only. */
export async function misusedCodeDeployInputs(
  inputs: CodeDeployRequest,
  services: PlannedService[],
): Promise<string[]> {
  const users = services.filter(({ controller }) => controller.name === 'codedeploy').length;
  if (users === 0) {
    return inputs.inputsGiven.map(
      (input) => `${input}: no service of this run has the CODE_DEPLOY controller. Remove this.`,
    );
  }
  if (users === 1) return [];
  const { networkConfiguration, capacityProviderStrategy } = (await inputs.appSpec())?.properties ?? {};
  return [
    inputs.group &&
      'codedeploy-deployment-group: a group deploys one service. Use the default names, or one step for each service.',
    (networkConfiguration ?? capacityProviderStrategy) &&
      'codedeploy-appspec: the AppSpec sets a network or capacity, which would go to every service. Remove that from it, or use one step for each service.',
  ].flatMap((problem) => problem || []);
}
