import type { DeploymentGroupInfo, TrafficRoutingConfig } from '@aws-sdk/client-codedeploy';
import type { DeploymentConfiguration } from '@aws-sdk/client-ecs';

const MINUTE = 60_000;

/** There is no wait after the last step. */
function linearMinutes(stepPercent: number, stepMinutes: number): number {
  return (Math.ceil(100 / Math.max(stepPercent, 1)) - 1) * stepMinutes;
}

/** Time that ECS is told to spend waiting. The fallbacks are ECS's defaults. */
export function ecsBakeMs(configuration: DeploymentConfiguration = {}): number {
  const {
    strategy,
    bakeTimeInMinutes = 0,
    linearConfiguration: linear,
    canaryConfiguration: canary,
  } = configuration;
  let shifting = 0;
  if (strategy === 'LINEAR') {
    shifting = linearMinutes(linear?.stepPercent ?? 10, linear?.stepBakeTimeInMinutes ?? 6);
  }
  if (strategy === 'CANARY') shifting = canary?.canaryBakeTimeInMinutes ?? 10;
  return (bakeTimeInMinutes + shifting) * MINUTE;
}

export function codeDeployBakeMs(
  group: DeploymentGroupInfo | undefined,
  routing: TrafficRoutingConfig | undefined,
) {
  const { deploymentReadyOption: ready, terminateBlueInstancesOnDeploymentSuccess: termination } =
    group?.blueGreenDeploymentConfiguration ?? {};
  const { linearPercentage = 100, linearInterval = 0 } = routing?.timeBasedLinear ?? {};
  const shifting =
    linearMinutes(linearPercentage, linearInterval) + (routing?.timeBasedCanary?.canaryInterval ?? 0);
  return (
    ((ready?.waitTimeInMinutes ?? 0) + (termination?.terminationWaitTimeInMinutes ?? 0) + shifting) * MINUTE
  );
}

/** CodeDeploy's own configurations say in their names how they shift traffic, which saves a permission. */
export function builtInRouting(name: string): TrafficRoutingConfig | undefined {
  const [, linearPercentage, linearInterval] = /ECSLinear(\d+)PercentEvery(\d+)Minutes$/.exec(name) ?? [];
  if (linearPercentage) {
    return {
      timeBasedLinear: { linearPercentage: Number(linearPercentage), linearInterval: Number(linearInterval) },
    };
  }
  const [, canaryInterval] = /ECSCanary\d+Percent(\d+)Minutes$/.exec(name) ?? [];
  if (canaryInterval) return { timeBasedCanary: { canaryInterval: Number(canaryInterval) } };
  return name.endsWith('ECSAllAtOnce') ? {} : undefined;
}
