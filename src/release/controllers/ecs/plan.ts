import { shortName } from '../../../common/names.js';
import { PASSED, warned } from '../../../model/plan.js';
import { primaryOf } from '../../../model/service.js';
import { settingsAfter } from '../../definition/service-settings.js';
import { ecsBakeMs } from '../bake-time.js';
import type { Controller } from '../controller.js';

export const ECS_PLANNER: Controller['planner'] = {
  keepsRevision: true,
  settings: () => Promise.resolve({}),

  plan(_session, service, settings) {
    const { deploymentConfiguration, loadBalancers = [] } = settingsAfter(service, settings);
    return Promise.resolve({
      extraWaitMs: ecsBakeMs(deploymentConfiguration),
      pauses:
        deploymentConfiguration?.lifecycleHooks?.some(({ targetType }) => targetType === 'PAUSE') ?? false,
      loadBalancers,
      loadBalancerSource: 'loadBalancers in "service-overrides"',
    });
  },

  checkInProgress({ action, service, restoreTo, startsDeployment, target }) {
    if (!startsDeployment || action === 'rollback') return undefined;
    const primary = primaryOf(service);
    const which = `deployment ${primary?.id ?? ''} of ${shortName(primary?.taskDefinition)}`;
    if (primary?.rolloutState === 'IN_PROGRESS') {
      return warned(`${which} is still in progress. This run will supersede it.`);
    }
    if (primary?.rolloutState !== 'FAILED' || !target.keepsRunning) return PASSED;
    const advice =
      (restoreTo ?? { revisionArn: primary.taskDefinition }).revisionArn === primary.taskDefinition
        ? 'Check that its image has been fixed.'
        : 'To roll back instead, use "operation: rollback".';
    return warned(`${which} failed, and this run deploys that revision again. ${advice}`);
  },
};
