import type { Service } from '@aws-sdk/client-ecs';
import { attempt, Refusal } from '../../model/errors.js';
import { shortName } from '../../model/names.js';
import type { Baseline, ServicePlan, Target } from '../../model/plan.js';
import { ecsBakeMs } from '../controllers/bake-time.js';
import { diff } from '../changes/diff.js';
import { controllerOf, revisionOf, taskGroupsOf, taskSetSettings } from '../../model/service.js';
import {
  isEmpty,
  onlyChanged,
  replacingTasks,
  resolveSettings,
  settingChanges,
  settingsAfter,
} from '../changes/service-settings.js';
import type { Run } from '../session/session.js';
import { recordBaseline } from './baseline.js';
import { planCodeDeploy } from '../controllers/codedeploy/plan.js';
import { resolveTarget } from './target-definition.js';

/** What the run would do to one service. `known` holds the parts that need not be worked out again. */
export async function planService(
  run: Run,
  service: Service,
  known: { target?: Target; baseline?: Baseline } = {},
): Promise<ServicePlan> {
  const { request } = run;
  const underCodeDeploy = controllerOf(service) === 'CODE_DEPLOY';
  const appSpec = underCodeDeploy ? await request.codeDeploy.appSpec() : undefined;
  // What an AppSpec sets is a change to the service like any other: planned, reported and taken back.
  const named = {
    ...taskSetSettings(appSpec?.properties ?? {}),
    ...resolveSettings(request.settings, service),
  };
  const changedSettings = onlyChanged(service, named);
  refuseUnsupported(service, changedSettings);

  const runningArn = revisionOf(service);
  const [target, baseline, running, codeDeploy] = await Promise.all([
    known.target ?? resolveTarget(run, service),
    known.baseline ?? recordBaseline(run, service),
    runningArn ? run.revision(runningArn) : undefined,
    underCodeDeploy ? planCodeDeploy(run, service, named, appSpec) : undefined,
  ]);
  const newRevision =
    !target.kept && (!target.revision || ![runningArn, shortName(runningArn)].includes(target.revision));
  const before = running?.value?.definition;
  const definitionChanges = newRevision ? before && target.definition && diff(before, target.definition) : [];
  // ECS refuses a change of capacity that is not forced.
  const force = request.force || 'capacityProviderStrategy' in changedSettings;
  // Unforced, a setting that is sent again unchanged could start a deployment, or be refused for want of one.
  const settings = force ? named : changedSettings;
  return {
    name: service.serviceName ?? '',
    baseline,
    target,
    definitionChanges,
    settings,
    settingChanges: settingChanges(service, settings),
    changed: definitionChanges?.length !== 0 || !isEmpty(changedSettings),
    force,
    startsDeployment: force || newRevision || !isEmpty(replacingTasks(changedSettings)),
    extraWaitMs: codeDeploy?.bakeMs ?? ecsBakeMs(settingsAfter(service, settings).deploymentConfiguration),
    codeDeploy: codeDeploy?.plan,
  };
}

/**
 * For a plan that has waited, as for a migration. Its settings were completed from a service that may have moved
 * on, and a rollback must return to what runs now.
 */
export async function replan(run: Run, plan: ServicePlan): Promise<ServicePlan> {
  const { name, target, baseline } = plan;
  const { value: service } = await attempt(run.read.service(name));
  if (!service) return plan;
  const [then, now] = [revisionOf(baseline.service), revisionOf(service)];
  if (then !== now && !target.kept) {
    run.note(
      'warning',
      `Since the plan was made, someone else has deployed ${shortName(now)} to ${name}. This run's revision replaces it.`,
    );
  }
  const shape = (seen: Service) =>
    taskGroupsOf(seen)
      .map(({ id }) => id)
      .join();
  const same = shape(service) === shape(baseline.service);
  return planService(run, service, { target, baseline: same ? { ...baseline, service } : undefined });
}

function refuseUnsupported(service: Service, changed: ServicePlan['settings']): void {
  const name = service.serviceName ?? '';
  if (changed.deploymentController && changed.deploymentController.type !== controllerOf(service)) {
    throw new Refusal(
      `service-overrides: a rollout cannot be followed across a change of deploymentController. Change that of "${name}" on its own first.`,
    );
  }
  if (service.schedulingStrategy !== 'DAEMON') return;
  const input =
    'desiredCount' in changed
      ? 'desired-count'
      : changed.placementStrategy?.length
        ? 'placement-strategy'
        : undefined;
  if (input) {
    throw new Refusal(
      `${input}: "${name}" is a DAEMON service, with one task on every instance. Leave this out.`,
    );
  }
}
