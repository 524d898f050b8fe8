import type { DeploymentGroupInfo } from '@aws-sdk/client-codedeploy';
import { Refusal } from '../../../model/errors.js';
import { shortName } from '../../../common/names.js';
import { failed, type ServicePlan } from '../../../model/plan.js';
import { requestFor, type RunRequest } from '../../../model/request.js';
import { taskSetSettings } from '../../../model/service.js';
import { series } from '../../../common/words.js';
import { onlyChanged, redeploySettings } from '../../definition/service-settings.js';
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
      const {
        path,
        hooks,
        properties: { loadBalancerInfo },
      } = appSpecFor(service, await inputs.appSpec(), settings);
      if (!loadBalancerInfo) {
        throw new Refusal(
          `codedeploy-appspec: service "${group.service}" reports no load balancer. Give an AppSpec with LoadBalancerInfo.`,
        );
      }
      const config = inputs.config ?? group.info?.deploymentConfigName;
      const routing = config ? (builtInRouting(config) ?? (await readRouting(session, config))) : undefined;
      return {
        extraWaitMs: codeDeployBakeMs(group.info, routing),
        pauses: Boolean(
          group.info?.blueGreenDeploymentConfiguration?.deploymentReadyOption?.waitTimeInMinutes,
        ),
        loadBalancers: [loadBalancerInfo],
        loadBalancerSource: 'the AppSpec',
        remark: path
          ? `the AppSpec is ${path}`
          : 'the AppSpec is made from the service, so it has no lifecycle hooks',
        inputs: { config, hooks, loadBalancerInfo, application: group.applicationName },
        through: `CodeDeploy group ${group.deploymentGroupName}`,
      };
    },

    checkInProgress({ action, startsDeployment, target }) {
      const joins = action !== 'deploy' || (!startsDeployment && target.keepsRunning);
      return group.busy && !joins ? failed(`it ${group.busy}`) : undefined;
    },
  };
}

async function readRouting(session: Session, config: string) {
  const { value, error } = await session.ask((aws) => aws.trafficRouting(config));
  if (error?.code === 'DeploymentConfigDoesNotExistException' && session.operation === 'deploy') {
    throw new Refusal(
      `codedeploy-deployment-config: there is no configuration "${config}" in ${session.region}. "aws deploy list-deployment-configs" lists them.`,
    );
  }
  return value;
}

async function readGroup(session: Session, group: DeploymentGroup): Promise<DeploymentGroupInfo | undefined> {
  const { service, deploymentGroupName: name } = group;
  const { value: info, error } = await group.read(session);
  const missing = group.adviceIfMissing(session, error);
  if (missing) throw new Refusal(`codedeploy-deployment-group: ${missing}`);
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

/** The codedeploy-* inputs that have no service, or that are shared though they suit one service only. */
export async function misusedCodeDeployInputs(
  request: RunRequest,
  services: PlannedService[],
): Promise<string[]> {
  const { codeDeploy: inputs } = request;
  const ownOf = ({ name }: ServicePlan) => requestFor(request, name).own;
  const users = services.filter(({ controller }) => controller.name === 'codedeploy');
  const unused = [
    ...(users.length === 0 ? inputs.inputsGiven.map((input) => `${input}: no service of this run has`) : []),
    ...services.flatMap((plan) =>
      ownOf(plan).flatMap((input) =>
        input.startsWith('codedeploy-') && !users.includes(plan)
          ? `per-service: ${plan.name}: ${input}: it does not have`
          : [],
      ),
    ),
  ].map((start) => `${start} the CODE_DEPLOY controller. Remove this.`);

  const shared = (input: string) => users.filter((plan) => !ownOf(plan).includes(input)).length > 1;
  const { networkConfiguration, capacityProviderStrategy } =
    (shared('codedeploy-appspec') && (await inputs.appSpec())?.properties) || {};
  return [
    ...unused,
    inputs.group &&
      shared('codedeploy-deployment-group') &&
      'codedeploy-deployment-group: a group deploys one service. Use the default names, or give each its own in "per-service".',
    (networkConfiguration ?? capacityProviderStrategy) &&
      'codedeploy-appspec: the AppSpec sets a network or capacity, which would go to every service. Remove that from it, or give each its own in "per-service".',
  ].flatMap((problem) => problem || []);
}
