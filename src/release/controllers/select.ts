import type { Service } from '@aws-sdk/client-ecs';
import { requestFor, type RunRequest } from '../../model/request.js';
import { controllerOf } from '../../model/service.js';
import { DeploymentGroup } from './codedeploy/deployment-group.js';
import { codeDeployDriver } from './codedeploy/driver.js';
import { codeDeployObserver } from './codedeploy/observer.js';
import { codeDeployPlanner } from './codedeploy/plan.js';
import type { Controller } from './controller.js';
import { ecsDriver } from './ecs/driver.js';
import { ecsObserver } from './ecs/observer.js';
import { ECS_PLANNER } from './ecs/plan.js';
import { ServiceDeployments } from './ecs/service-deployments.js';

export function controllerFor(cluster: string, service: Service, request: RunRequest): Controller {
  const name = service.serviceName ?? '';
  if (controllerOf(service) === 'CODE_DEPLOY') {
    const group = new DeploymentGroup(cluster, name, requestFor(request, name).codeDeploy);
    const [planner, observer, driver] = [
      codeDeployPlanner(group),
      codeDeployObserver(group),
      codeDeployDriver(group),
    ];
    return { name: 'codedeploy', title: 'CodeDeploy', planner, observer, driver };
  }
  const records = new ServiceDeployments(name);
  return {
    name: 'ecs',
    title: 'ECS',
    planner: ECS_PLANNER,
    observer: ecsObserver(records),
    driver: ecsDriver(records),
  };
}
