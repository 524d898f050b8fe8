const STAGES = [
  'PRE_SCALE_UP',
  'SCALE_UP',
  'POST_SCALE_UP',
  'TEST_TRAFFIC_SHIFT',
  'POST_TEST_TRAFFIC_SHIFT',
  'PRE_PRODUCTION_TRAFFIC_SHIFT',
  'PRODUCTION_TRAFFIC_SHIFT',
  'POST_PRODUCTION_TRAFFIC_SHIFT',
  'BAKE_TIME',
  'CLEAN_UP',
];
const MINUTE = 60_000;
const STAGE_MS = 2000;

/** The next share of production traffic, and how long it is held. */
function nextShift(
  { strategy, linearConfiguration: linear = {}, canaryConfiguration: canary = {} },
  traffic,
) {
  if (strategy === 'CANARY' && traffic === 0) {
    return [canary.canaryPercent ?? 5, (canary.canaryBakeTimeInMinutes ?? 10) * MINUTE];
  }
  const share = strategy === 'LINEAR' ? traffic + (linear.stepPercent ?? 10) : 100;
  return share < 100 ? [share, (linear.stepBakeTimeInMinutes ?? 6) * MINUTE] : [100, STAGE_MS];
}

function enter(service, stage) {
  const { primary, configuration, sim } = service;
  let lasts = stage === 'BAKE_TIME' ? (configuration.bakeTimeInMinutes ?? 0) * MINUTE : STAGE_MS;
  if (stage === 'PRODUCTION_TRAFFIC_SHIFT') {
    [primary.traffic, lasts] = nextShift(configuration, primary.traffic);
  }
  if (stage === 'CLEAN_UP') {
    service.retire(service.tasks.filter((task) => task.wanted && task.startedBy !== primary.id));
  }
  if (stage === 'POST_SCALE_UP') primary.shownState = sim.questions.stateDuringStages;
  const pauses = (configuration.lifecycleHooks ?? []).filter(
    (hook) => hook.targetType === 'PAUSE' && hook.lifecycleStages.includes(stage),
  );
  const hooks = pauses.map(({ timeoutConfiguration: { timeoutInMinutes = 1440 } = {} }) => ({
    hookId: `ecs-pause-${sim.hex(12)}`,
    targetType: 'PAUSE',
    status: 'AWAITING_ACTION',
    expiresAt: new Date(sim.now + timeoutInMinutes * MINUTE),
    timeoutAction: 'ROLLBACK',
  }));
  Object.assign(primary, { stage, stageEndsAt: sim.now + lasts, hooks });
}

/** BLUE_GREEN, LINEAR and CANARY. Both revisions run at full size until the bake ends. */
export function stepStages(service, place) {
  const { primary, sim } = service;
  if (!primary.stage) {
    primary.traffic = 0;
    enter(service, STAGES[0]);
  }
  if (primary.stage !== 'PRE_SCALE_UP') place();
  const waiting = primary.hooks.filter(({ status }) => status === 'AWAITING_ACTION');
  if (waiting.some(({ expiresAt }) => sim.now >= expiresAt)) {
    Object.assign(primary, { failsAt: sim.now, cause: 'hook' });
  }
  const scaling = primary.stage === 'SCALE_UP' && primary.healthy < primary.desiredCount;
  if (waiting.length > 0 || scaling || sim.now < primary.stageEndsAt || primary.stage === 'CLEAN_UP') return;
  const again = primary.stage === 'PRODUCTION_TRAFFIC_SHIFT' && primary.traffic < 100;
  enter(service, STAGES[STAGES.indexOf(primary.stage) + (again ? -1 : 1)]);
}

/** A rolling deployment has no stages to speak of, but a pause hook can hold it before it starts a task. */
export function pausedBeforeRolling(service) {
  const { primary, configuration } = service;
  if (primary.state !== 'IN_PROGRESS' || primary.restores || !configuration.lifecycleHooks?.length) {
    return false;
  }
  if (!primary.stage) enter(service, 'PRE_SCALE_UP');
  return primary.hooks.some(({ status }) => status === 'AWAITING_ACTION');
}
