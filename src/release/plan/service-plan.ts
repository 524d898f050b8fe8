import type { Service } from '@aws-sdk/client-ecs';
import { shortName } from '../../common/names.js';
import { Refusal } from '../../model/errors.js';
import type { DefinitionChoice, DeployPlan, ServicePlan, StartingPoint } from '../../model/plan.js';
import { requestFor, type Definition, type RunRequest } from '../../model/request.js';
import { controllerOf, primaryOf, revisionOf, serviceRevisionArn } from '../../model/service.js';
import type { ControlledService, PlannedService } from '../controllers/controller.js';
import { diff } from '../definition/diff.js';
import {
  isEmpty,
  needsServiceRevision,
  onlyChanged,
  redeploySettings,
  resolveSettings,
  settingChanges,
  withRevisionSettings,
} from '../definition/service-settings.js';
import { breakerThreshold } from '../diagnosis/failure-count.js';
import type { Session } from '../session/session.js';
import { readStartingPoint } from '../versions/read.js';
import { resolveTarget } from './definition.js';
import type { Previous } from './previous.js';

export type PlannedDeploy = PlannedService<DeployPlan>;

/** What the run would do to one service. `known` holds the parts that need not be worked out again. */
export async function planService(
  session: Session,
  shared: RunRequest,
  { service: described, controller }: ControlledService,
  known: {
    target?: DefinitionChoice;
    start?: StartingPoint;
    previous?: Previous;
    furtherBack?: string;
  },
): Promise<PlannedDeploy> {
  const request = requestFor(shared, described.serviceName);
  const service = await completed(session, request, described);
  const named = { ...(await controller.planner.settings()), ...resolveSettings(request.settings, service) };
  const mayRollBack = request.rollbackOn.length > 0;
  const changedSettings = onlyChanged(service, named);
  refuseOtherController(service, changedSettings);

  const runningArn = revisionOf(service);
  const choosing = Promise.resolve(
    known.target ?? resolveTarget(session, request, { service, controller }, known.previous),
  );
  const [target, { before, restoreTo, neverRan }, running, fromController] = await Promise.all([
    choosing,
    known.start ?? // Without "rollback-on", the version that runs is only shown.
      readStartingPoint(
        mayRollBack ? session : session.hurried,
        { service, controller },
        mayRollBack,
        choosing,
      ),
    runningArn ? session.revision(runningArn) : undefined,
    controller.planner.plan(session, service, named),
  ]);
  const newRevision =
    !target.keepsRunning &&
    (!target.revision || ![runningArn, shortName(runningArn)].includes(target.revision));
  const sides = { service, target, before, running: running?.value?.definition };
  const definitionChanges = failsOverAnother(sides)
    ? changesSinceServing(session, request, sides)
    : newRevision
      ? changesFrom(sides.running, target)
      : [];

  // ECS refuses a change of capacity that is not forced.
  const force = request.force || 'capacityProviderStrategy' in changedSettings;
  // Unforced, a setting that is sent again unchanged could start a deployment, or be refused because it starts none.
  const settings = force ? named : changedSettings;
  return {
    ...fromController,
    name: service.serviceName ?? '',
    action: 'deploy',
    mayRollBack,
    controller,
    wait: request.wait,
    ...sides,
    restoreTo,
    neverRan,
    furtherBack: known.previous?.furtherBack ?? known.furtherBack,
    definitionChanges,
    settings,
    settingChanges: settingChanges(service, settings),
    namesCount: 'desiredCount' in named,
    changed: definitionChanges?.length !== 0 || !isEmpty(changedSettings),
    force,
    startsDeployment: force || newRevision || !isEmpty(redeploySettings(changedSettings)),
  };
}

type Sides = Pick<DeployPlan, 'service' | 'target' | 'before'>;

function changesFrom(from: Definition | undefined, { definition }: DefinitionChoice) {
  return from && definition && diff(from, definition);
}

/** Whether the run edits or replaces a revision whose deployment is failing while another revision serves. */
function failsOverAnother({ service, target, before }: Sides): boolean {
  if (target.keepsRunning || before?.revisionArn === revisionOf(service)) return false;
  const { rolloutState, failedTasks = 0 } = primaryOf(service) ?? {};
  return (
    rolloutState === 'FAILED' || (rolloutState === 'IN_PROGRESS' && failedTasks >= breakerThreshold(service))
  );
}

/** Compares with the revision that serves. Users do not have the failed one, so showing only the edit would hide most of the change. */
function changesSinceServing(session: Session, request: RunRequest, { service, target, before }: Sides) {
  const startsFromRunning = request.revision === 'running' && request.file?.containersOnly !== false;
  if (startsFromRunning && target.revision !== before?.revisionArn) {
    session.note(
      'warning',
      `${service.serviceName ?? ''}: this edit starts from ${shortName(revisionOf(service))}, whose deployment has failed, and so deploys its changes again. The plan compares with ${shortName(before?.revisionArn) || 'nothing'}, which serves. To start from that, set "revision: previous".`,
    );
  }
  return changesFrom(before?.revision?.definition, target);
}

/** Adds the settings that only the service revision shows, if the run names one. */
async function completed(session: Session, { settings }: RunRequest, service: Service): Promise<Service> {
  const id = primaryOf(service)?.id;
  if (!id || !needsServiceRevision(settings)) return service;
  const { value } = await session.ask((aws) => aws.serviceRevision(serviceRevisionArn(service, id)));
  return value ? withRevisionSettings(service, value) : service;
}

function refuseOtherController(service: Service, changed: ServicePlan['settings']): void {
  const name = service.serviceName ?? '';
  if (changed.deploymentController && changed.deploymentController.type !== controllerOf(service)) {
    throw new Refusal(
      `service-overrides: a rollout cannot be followed across a change of deploymentController. Change that of "${name}" on its own first.`,
    );
  }
}
