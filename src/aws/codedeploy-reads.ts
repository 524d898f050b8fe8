import { shortName } from '../model/names.js';
import type { Reader } from '../model/ports.js';
import type { Call } from './retry.js';

export function codeDeployReads(call: Call, cluster: string) {
  return {
    async deploymentGroup(applicationName, deploymentGroupName) {
      const reply = await call('codedeploy:GetDeploymentGroup', { applicationName, deploymentGroupName });
      return reply.deploymentGroupInfo ?? {};
    },

    async trafficRouting(deploymentConfigName) {
      const reply = await call('codedeploy:GetDeploymentConfig', { deploymentConfigName });
      return reply.deploymentConfigInfo?.trafficRoutingConfig;
    },

    async codeDeployment(deploymentId) {
      return (await call('codedeploy:GetDeployment', { deploymentId })).deploymentInfo ?? {};
    },

    async codeDeployTarget(deploymentId, service) {
      const targetId = `${shortName(cluster)}:${service}`;
      return (await call('codedeploy:GetDeploymentTarget', { deploymentId, targetId })).deploymentTarget
        ?.ecsTarget;
    },
  } satisfies Partial<Reader>;
}
