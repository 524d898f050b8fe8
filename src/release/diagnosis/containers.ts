import type { Container, Service, Task } from '@aws-sdk/client-ecs';
import type { Definition } from '../../model/request.js';
import { isSidecar } from '../definition/containers.js';

export function isInitContainer(
  name: string | undefined,
  { containerDefinitions = [] }: Definition,
): boolean {
  return containerDefinitions.some(({ dependsOn }) =>
    dependsOn?.some(({ containerName, condition }) => containerName === name && condition === 'SUCCESS'),
  );
}

/** When one container ends ECS stops the others, which then show 0, 137, 143 or nothing. Anything else is its own end. */
export function endedByItself({ exitCode, reason }: Container): boolean {
  return (exitCode !== undefined && ![0, 137, 143].includes(exitCode)) || /OutOfMemory/i.test(reason ?? '');
}

/** The essential containers of a task that stopped because one of them exited. ECS does not say which that was. */
export function essentialExits(
  { stopCode, containers = [] }: Task,
  definition: Definition | undefined,
): Container[] {
  const essential = definition?.containerDefinitions?.filter((one) => one.essential !== false) ?? [];
  const exited = essential.flatMap((one) =>
    containers.filter(({ name, exitCode }) => name === one.name && exitCode !== undefined),
  );
  return stopCode === 'EssentialContainerExited' ? exited : [];
}

/** `likeliest` alone, unless nothing shows that it ended first. Then the other essential containers follow it. */
export function suspectsOf(task: Task, likeliest: Container | undefined, definition: Definition | undefined) {
  const exited = essentialExits(task, definition);
  const isOpen = likeliest && exited.includes(likeliest) && !exited.some(endedByItself);
  return isOpen ? [...new Set([likeliest, ...exited])] : [likeliest];
}

/** The container that most likely made a task stop. */
export function containerAtFault(
  task: Task,
  definition?: Definition,
  service?: Service,
): Container | undefined {
  const balanced = service?.loadBalancers?.map(({ containerName }) => containerName) ?? [];
  const byLoadBalancer = /ELB health/i.test(task.stoppedReason ?? '');
  const neverRan = task.stopCode === 'TaskFailedToStart';
  const blame = (container: Container) => {
    const { name = '', exitCode, reason, healthStatus } = container;
    const declared = definition?.containerDefinitions?.find((one) => one.name === name);
    const addedByAws = definition ? !declared : /^(aws-guardduty-agent|ecs-service-connect)-/.test(name);
    const failed = endedByItself(container);
    // Strongest sign first.
    const signs = [
      // Of what AWS adds, only Service Connect's proxy can take a task down.
      !addedByAws || (name.startsWith('ecs-service-connect') && failed),
      byLoadBalancer && balanced.includes(name),
      healthStatus === 'UNHEALTHY',
      // The containers that waited for it have a reason too, but they never ran.
      failed && (definition ? isInitContainer(name, definition) : neverRan),
      declared?.essential !== false || neverRan,
      task.stopCode === 'EssentialContainerExited' && exitCode !== undefined,
      Boolean(reason),
      failed,
      !addedByAws && !isSidecar(name, definition, service),
      balanced.includes(name),
      exitCode === 0,
    ];
    return signs.reduce((score, sign) => score * 2 + Number(sign), 0);
  };
  return task.containers?.toSorted((a, b) => blame(b) - blame(a))[0];
}
