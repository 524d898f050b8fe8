import { createHash } from 'node:crypto';
import { pickFields } from '../../common/fields.js';
import { shortName } from '../../common/names.js';
import type { Plan, ServicePlan, DefinitionChoice, TaskPlan } from '../../model/plan.js';
import { requestFor, type RunRequest } from '../../model/request.js';
import { scheduleReport } from '../../model/schedules.js';
import { liveSettings, revisionOf } from '../../model/service.js';
import { normalize } from '../definition/normalize.js';
import { onlyChanged } from '../definition/service-settings.js';

export type Digests = Plan['digests'];

const sorted = (items: unknown[]) => items.map((item) => JSON.stringify(item)).sort();
const hash = (value: unknown, length: number) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, length);

/** The digests get a separate part of the id, so that a plan made before its image was pushed can still be compared in all else. */
export function planId(plan: Omit<Plan, 'id'>, request: RunRequest): string {
  const { operation, region, cluster, services, targets, task, schedules, digests } = plan;
  const changes = [
    [operation, region, cluster],
    sorted(services.map((service) => ofService(service, requestFor(request, service.name)))),
    sorted(targets.map(ofTarget)),
    task && ofTask(task),
    sorted(
      schedules.map(({ task: scheduled, leftBecause }) =>
        scheduleReport(scheduled, leftBecause ? 'left' : 'behind'),
      ),
    ),
  ];
  return [hash(changes, 20), ...(digests.size > 0 ? [hash(sorted([...digests]), 12)] : [])].join('-');
}

/** A definition counts by its content and not by its number, since a run that failed half way has registered it already. */
function ofTarget({ definition, revision }: DefinitionChoice): unknown {
  return definition ? normalize(definition) : shortName(revision);
}

function ofService(plan: ServicePlan, { settings }: RunRequest): unknown {
  const { action, service, target, startsDeployment, through, inputs } = plan;
  // Auto scaling moves the count, so what matters is the one that was asked for.
  const changed = pickFields(onlyChanged(service, plan.settings), (key) => key !== 'desiredCount');
  const before = pickFields(liveSettings(service), (key) => key in changed);
  return [
    [service.serviceArn, revisionOf(service), action, startsDeployment, through, inputs],
    ofTarget(target),
    [Object.keys(changed).sort(), normalize(before), normalize(changed), settings.desiredCount],
    plan.action === 'rollback'
      ? [sorted(plan.before?.images ?? []), sorted(plan.restoreTo.images)]
      : undefined,
  ];
}

function ofTask({ target, container, request }: TaskPlan): unknown {
  const { containerOverrides = [], ...overrides } = request.overrides ?? {};
  // startedBy often holds the id of the workflow run, so it is left out.
  const rest = normalize({ ...request, overrides: undefined, startedBy: undefined });
  return [ofTarget(target), container, rest, normalize(overrides), sorted(containerOverrides.map(normalize))];
}

/** Undefined when the plan is the one that was expected. */
export function whyNotExpected(id: string, expected: string): string | undefined {
  const [changes, digests] = id.split('-');
  if (expected === id || expected === changes) return undefined;
  if (expected.split('-')[0] !== changes) return 'The inputs, or what they start from, have changed since.';
  return digests
    ? 'The changes are the same, but the digests of the images are not: a tag has been pushed to since.'
    : 'The changes are the same, but this run has not read the digests of the images, which takes ecr:BatchGetImage and the "image" check.';
}
