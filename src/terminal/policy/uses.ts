import { isFields, isList, pickFields } from '../../common/fields.js';
import type { Use } from '../../model/iam.js';
import {
  hasEdits,
  needsRunning,
  onlyImages,
  type Operation,
  type RunRequest,
  type ServiceInputs,
} from '../../model/request.js';

/** Whether an operation works out a task definition from the inputs, and whether it follows a deployment. */
const TRAITS: Record<Operation, { builds: boolean; follows: boolean }> = {
  deploy: { builds: true, follows: true },
  'run-task': { builds: true, follows: false },
  status: { builds: false, follows: false },
  wait: { builds: false, follows: true },
  continue: { builds: false, follows: true },
  rollback: { builds: false, follows: true },
};

// prettier-ignore
const SETTINGS_WITH_ROLES = [
  'volumeConfigurations', 'deploymentConfiguration', 'loadBalancers', 'vpcLatticeConfigurations', 'serviceConnectConfiguration',
];

/** The inputs that a task definition can come from: the shared ones, each service's own and the one-off task's. */
export function allInputs(request: RunRequest): ServiceInputs[] {
  const own = request.task?.own;
  const edits = request.operation === 'run-task' ? request.edits : onlyImages(request.edits);
  return [request, ...request.perService.values(), ...(own ? [{ ...request, ...own, edits }] : [])];
}

/** The blocks of the request that may carry an infrastructure role to ECS. */
export function blocksWithRoles(request: RunRequest): unknown[] {
  const ofServices = allInputs(request).flatMap(({ settings }) =>
    Object.values(pickFields(settings, (key) => SETTINGS_WITH_ROLES.includes(key))),
  );
  return [...ofServices, request.task?.given.volumeConfigurations].filter(
    (block) => isFields(block) || isList(block),
  );
}

/** What a run of this request may do, whatever it then finds in AWS. */
export function usesOf(request: RunRequest): Record<Use, boolean> {
  const { operation, services, dryRun, rollbackOn, task, deploymentIds, schedules } = request;
  const { builds, follows } = TRAITS[operation];
  const some = (test: (inputs: ServiceInputs) => boolean) => allInputs(request).some(test);
  const service = services.length > 0;
  const follow = service && follows && !dryRun;
  const deploy = follow && builds;
  const registers = builds && !dryRun;
  const undoes = operation === 'rollback' || rollbackOn.length > 0;
  const edited = ({ file, edits }: ServiceInputs) => file !== undefined || hasEdits(edits);
  const chosen = ({ revision }: ServiceInputs) => revision !== 'running';
  const looksBack =
    operation === 'status' || deploymentIds !== undefined || some(({ revision }) => revision === 'previous');
  return {
    anyRun: true,
    service,
    pattern: services.some((name) => name.includes('*')),
    plan: builds || operation === 'rollback',
    baseRevision: some(
      (inputs) =>
        needsRunning(inputs.edits) || (inputs.file?.containersOnly ?? (edited(inputs) || chosen(inputs))),
    ),
    history: service && (undoes || looksBack),
    pause: service && (operation === 'continue' || some(({ wait }) => wait.until === 'paused')),
    serving: follow && some(({ wait }) => wait.until === 'serving'),
    follow,
    deploy,
    newRevision: registers && some(edited),
    otherRevision: deploy && some(chosen),
    unpin: registers && some((inputs) => inputs.force || chosen(inputs)),
    roleSettings: !dryRun && blocksWithRoles(request).length > 0,
    rollback: follow && undoes,
    continue: follow && operation === 'continue',
    task: !dryRun && task !== undefined,
    schedules: schedules.length > 0,
    moveSchedules: schedules.length > 0 && !dryRun && operation !== 'status',
    taskTags: !dryRun && task?.given.tags !== undefined,
  };
}
