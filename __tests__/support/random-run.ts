import { isDeepStrictEqual } from 'node:util';
import { FAILURES } from '../simulator/failures.js';
import { RECORDED_TIMING } from '../simulator/settings.js';
import { updateService } from '../simulator/service-api.js';
import { seededRandom } from './fake-clock.js';
import { APP, definition, ON_EC2 } from './samples.js';
import { World } from './world.js';

const OPTIONAL = [
  'ecs:DescribeTaskDefinition',
  'ecs:ListTasks',
  'ecs:DescribeTasks',
  'ecs:ListServiceDeployments',
  'ecs:DescribeServiceDeployments',
  'ecs:DescribeServiceRevisions',
  'ecs:StopServiceDeployment',
  'ecr:BatchGetImage',
  'logs:GetLogEvents',
  'codedeploy:GetDeploymentGroup',
  'codedeploy:GetDeploymentTarget',
  'codedeploy:StopDeployment',
];

/** Seeds past the first 500 that have shown a fault. They draw none of the extra conditions, which would hide it. */
export const REGRESSION_SEEDS = [6102, 838, 906, 1026, 2326, 2380, 4478, 7413, 11_580];

/** Ways to stop or stall that say nothing against the release. */
const HARMLESS = [
  'spot',
  'noInstance',
  'noManagedInstanceEvent',
  'vcpuQuota',
  'noMemory',
  'noManagedInstance',
  'recycles',
];

const KINDS = {
  rolling: {},
  alarms: { deploymentConfiguration: { alarms: { enable: true, rollback: true, alarmNames: ['errors'] } } },
  classic: {
    ...ON_EC2,
    loadBalancers: [{ loadBalancerName: 'old', containerName: 'app', containerPort: 3000 }],
  },
  daemon: { ...ON_EC2, schedulingStrategy: 'DAEMON' },
  blueGreen: { deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 0.25 } },
  codeDeploy: { codeDeploy: { terminationMinutes: 0.1 } },
};

export const GAVE_UP = /new tasks? of \S+ failed/;
const MONITORING = { metricConfigurations: [{ metricNames: ['CPUUtilization'], resolutionSeconds: 20 }] };

/** A whole run under random conditions. The seed alone decides them. `prepare` gets the world just before the run. */
export async function runScenario(seed, prepare) {
  const random = seededRandom(Math.imul(seed, 2654435761));
  const chance = (probability) => random() < probability;
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];

  // A sequence of its own, so that these conditions do not shift the others.
  const extra = seededRandom(Math.imul(seed, 40_503) + 7);
  const sometimes = (probability) => extra() < probability && !REGRESSION_SEEDS.includes(seed);

  const recorded = seed % 7 === 5;
  const world = new World({
    seed,
    wire: false,
    latencyMs: 20,
    timing: {
      provision: pick(2000, 6000),
      drain: pick(500, 5000),
      unchecked: 6000,
      completion: pick(0, 3600),
      breaker: pick(0, 10_000),
      alarmBake: 10_000,
      ...(recorded && { ...RECORDED_TIMING, unchecked: 40_000, step: 1000 }),
    },
    questions: {
      staleMs: pick(0, 0, 3000, 8000),
      staleFlips: chance(0.5),
      showsDraining: chance(0.5),
      completesWhileDraining: chance(0.3),
      supersededState: pick('IN_PROGRESS', 'COMPLETED'),
      stateAfterStop: pick('FAILED', 'IN_PROGRESS'),
      stateDuringStages: pick('IN_PROGRESS', 'COMPLETED'),
      rollbackMintsId: chance(0.2),
      rollbackToInactive: chance(0.7),
      recordsForAll: chance(0.5),
      breakerSeesExits: chance(0.7),
      tasksShowUnpinnedDigests: chance(0.3),
      codeDeployReportsBaking: chance(0.5),
    },
  });
  const { sim, clock } = world;
  const oldDigest = world.push('latest');
  const services = ['web', 'worker', 'cron'].slice(0, pick(1, 1, 2, 3)).map((name) => {
    const kind = pick('rolling', 'rolling', ...Object.keys(KINDS));
    const deploymentCircuitBreaker = { enable: chance(0.6), rollback: chance(0.6) };
    const deploymentConfiguration = { deploymentCircuitBreaker, ...KINDS[kind].deploymentConfiguration };
    const resourceManagementType = kind === 'blueGreen' && sometimes(0.4) ? 'ECS' : 'CUSTOMER';
    return Object.assign(
      world.service(name, {
        ...KINDS[kind],
        desiredCount: pick(1, 2, 4),
        deploymentConfiguration,
        resourceManagementType,
      }),
      { kind, guardDuty: sometimes(0.3) },
    );
  });
  const [victim] = services;
  const rival = sim.taskDefinitions.register({
    ...definition('rival', KINDS[victim.kind].definition),
    containerDefinitions: [{ name: 'app', image: 'rival:1' }],
  });

  const drawn = pick(
    undefined,
    undefined,
    'crash',
    'secretDenied',
    'loadBalancerCheck',
    'noInstance',
    'spot',
  );
  const tag = pick('latest', 'v2');
  const times = pick(1, Infinity, Infinity);
  const harmless = sometimes(0.25) && HARMLESS[Math.floor(extra() * HARMLESS.length)];
  const fails = harmless || drawn;
  world.push(tag, { fails, times: harmless ? 6 : times });
  const inputs = {
    service: [...services.map(({ name }) => name), ...(chance(0.03) ? ['missing'] : [])].join(),
    image: tag === 'v2' ? `${APP}:${chance(0.05) ? 'never-pushed' : tag}` : 'unchanged',
    'rollback-on': pick('', 'failure', 'failure, timeout, cancel'),
    'wait-for-minutes': pick(0.3, 1.5, 4) * (recorded ? 4 : 1),
    'dry-run': chance(0.05),
    'enable-ecs-managed-tags': chance(0.3) ? 'true' : '',
    'run-task-command': chance(0.1) ? 'migrate' : '',
  };

  if (sometimes(0.2)) inputs['wait-until'] = 'serving';
  if (sometimes(0.15) && services.every(({ group }) => !group)) {
    inputs['service-overrides'] = { monitoring: MONITORING };
  }

  // Chosen by the seed itself, so that the regression seeds still draw the runs that they did.
  if (seed % 4 === 3) {
    inputs['force-new-deployment'] = false;
    const ahead = random();
    if (ahead < 0.6 && victim.kind !== 'codeDeploy') {
      updateService(sim, { service: 'web', forceNewDeployment: true }, 'earlier');
      await world.pass(sim.questions.staleMs / 1000 + ahead * 30);
    }
  }

  if (sometimes(0.2) && seed % 4 !== 3 && !victim.group) victim.startDoomedPulls(3);

  sim.gate.deny(...OPTIONAL.filter(() => chance(pick(0, 0.3))));
  if (chance(0.03)) sim.gate.deny('ecs:UpdateService');
  if (chance(0.1)) sim.taskDefinitions.deregister('web:1');
  const faultRate = pick(0, 0, 0.05, 0.25);
  sim.gate.randomFault = () => {
    if (!chance(faultRate)) return undefined;
    const kind = pick('throttle', 'throttle', 'serverError', 'reset', 'hang');
    return { kind, landed: kind !== 'throttle' && chance(0.5) };
  };

  const happened = {};
  const perhaps = (name, probability, act) => {
    if (!chance(probability)) return;
    world.after(0.013 + random() * (recorded ? 400 : 40), () => {
      happened[name] = clock.now();
      act();
    });
  };
  perhaps('cancel', 0.12, () => world.cancel());
  if (victim.kind !== 'codeDeploy') {
    perhaps('rival', 0.25, () =>
      sim.compete('web', { taskDefinition: rival.taskDefinition.taskDefinitionArn }),
    );
    perhaps('failure', 0.1, () => sim.fail('web', victim.kind === 'alarms' ? 'alarm' : 'user'));
    perhaps('scaling', 0.15, () => (victim.fields.desiredCount += 1));
  }

  prepare?.(world);
  const run = await world.deploy(inputs);
  return { world, services, inputs, fails, faultRate, happened, oldDigest, run, endedAt: clock.now() };
}

/** The promises that the run broke, judged against what really happened in the simulator. */
export function brokenPromises({
  world: { sim },
  services,
  inputs,
  fails,
  faultRate,
  happened,
  oldDigest,
  run,
  endedAt,
}) {
  const broken = [];
  const promise = (name, kept) => kept || broken.push(name);

  const readOnly = inputs['dry-run'] || run.outcome === 'refused';
  promise('no write in a dry run or after a refusal', !readOnly || sim.writes.length === 0);
  promise('a one-off task runs once at most', sim.oneOffTasks.length <= 1);
  promise('a cancelled run ends in time', !(endedAt - happened.cancel > 6000));

  for (const service of services) {
    const report = run.result.services.find((entry) => entry.service === service.name) ?? {};
    const codeDeployed = [...sim.codeDeploy.deployments.values()].filter(
      ({ group }) => group === service.group,
    );
    const [ours, ...later] = (service.group ? codeDeployed : service.history).filter(
      ({ by }) => by === 'run',
    );
    const rival = service.history.find(({ by }) => by === 'other');
    const of = (name) => `${service.name} (${service.kind}): ${name}`;

    const joined = service.history.find(({ by }) => by === 'earlier');
    if (['succeeded', 'unchanged'].includes(report.outcome) && !ours) {
      const last = joined?.completedAt
        ? joined
        : service.history.findLast(({ by }) => by !== 'other' && by !== 'earlier');
      const ended =
        !joined ||
        inputs['wait-until'] === 'serving' ||
        joined.completedAt <= endedAt ||
        // A rival can take over before the run has joined anything.
        service.history.some(
          ({ id, by, completedAt }) =>
            by === 'other' &&
            (report.deploymentId === undefined || id === report.deploymentId) &&
            completedAt <= endedAt,
        ) ||
        (joined.failedAt && last.completedAt);
      promise(
        of('green without a deployment only when unforced, and none is left unfinished'),
        inputs['force-new-deployment'] === false && ended,
      );
    } else if (report.outcome === 'succeeded' && inputs['wait-until'] === 'serving') {
      // A failure can go unseen for as long as reads are stale or get no answer.
      const seen = !happened.cancel && !faultRate && ours.failedAt + sim.questions.staleMs + 5000 < endedAt;
      promise(
        of('serving is not green once ECS has failed the deployment'),
        !seen || run.outcome !== 'succeeded',
      );
    } else if (report.outcome === 'succeeded') {
      promise(
        of('green only when our deployment completed'),
        ours?.id === report.deploymentId && ours.completedAt <= endedAt,
      );
    }
    // Where no task can be read, ECS's count is all there is, and it may include tasks that found no capacity.
    const tasksDenied = ['ecs:ListTasks', 'ecs:DescribeTasks'].some((action) => sim.gate.denied.has(action));
    const blind = tasksDenied && FAILURES[fails]?.placement;
    const neverPushed = inputs.image.endsWith('never-pushed');
    if ((!fails || HARMLESS.includes(fails)) && !blind && !neverPushed) {
      promise(of('never gives up on a healthy release'), !GAVE_UP.test(report.cause?.what));
      promise(of("never blames its image for an old task's pull"), report.cause?.code !== 'image-missing');
    }
    promise(
      of('never blames a container that AWS added'),
      !report.cause?.evidence.some(({ container }) => container?.includes('guardduty')),
    );
    // A Classic Load Balancer leaves no trace of a completion once another deployment has followed it.
    const traceable = !(rival && service.kind === 'classic');
    // Nor does anything show it before the old tasks have gone.
    const visibleAt = ours?.completedAt + (service.kind === 'classic' ? sim.timing.drain : 0);
    // ECS completes a daemon before its tasks have stayed up, so Spot can go on taking them afterwards.
    const losses = [...sim.tasks.values()]
      .filter((task) => service.kind === 'daemon' && task.failure && task.startedBy === ours?.id)
      .map(({ failsAt }) => failsAt);
    const inTime =
      Math.max(visibleAt, ...losses) + 60_000 < ours?.createdAt + inputs['wait-for-minutes'] * 60_000;
    const gaveUp =
      report.rollback ||
      GAVE_UP.test(report.cause?.what) ||
      /could not be confirmed|was stopped because/.test(report.cause?.what);
    if (inTime && traceable && !happened.cancel && !gaveUp) {
      promise(of('never red when it completed in time'), report.outcome === 'succeeded');
    }
    // It may stand aside for a rival, and find nothing to undo where no image changed or the old one is not on record.
    const isTriggered = inputs['rollback-on'].includes(
      { failed: 'failure', 'timed-out': 'timeout' }[report.outcome] ?? '?',
    );
    const isUnseen = /AWS to answer/.test(report.cause?.what) || report.cause?.code === 'lost-sight';
    if (isTriggered && ours && !isUnseen) promise(of('rollback-on acts, or says why not'), report.rollback);
    const canGoBack = !rival && !joined && !happened.cancel && !faultRate && sim.gate.denied.size === 0;
    if (
      ours &&
      canGoBack &&
      inputs['rollback-on'] &&
      GAVE_UP.test(report.cause?.what) &&
      service.kind !== 'codeDeploy'
    ) {
      promise(of('rollback-on brings the old image back'), service.primary.digests?.app === oldDigest);
    }

    const mayGoBack = inputs['rollback-on'] !== '' && run.outcome !== 'succeeded';
    promise(of('no second deployment of our own'), later.length <= (mayGoBack ? 1 : 0));
    promise(of('a second deployment is a reported rollback'), later.length === 0 || report.rollback);
    // ECS has no conditional update, so a rival that no read can show yet cannot be allowed for.
    const hiddenMs = sim.questions.staleMs + 100;
    promise(
      of("never undoes someone else's"),
      !(rival?.createdAt > ours?.createdAt && later[0]?.createdAt > rival.createdAt + hiddenMs),
    );
    // A deployment that the run only joined is not its to undo.
    if (report.outcome === 'rolled-back' && ours && !rival && !joined?.completedAt) {
      const triggered = inputs['rollback-on'].includes(
        /not finished/.test(report.cause.what) ? 'timeout' : 'failure',
      );
      const serving = service.tasks.filter((task) => task.wanted && task.running);
      promise(
        of('rolled back means the old image'),
        serving.every((task) => task.digests.app === oldDigest),
      );
      promise(
        of('rollback-on takes settings back'),
        !triggered ||
          (!service.fields.enableECSManagedTags && !isDeepStrictEqual(service.fields.monitoring, MONITORING)),
      );
    }
  }
  return broken;
}

const OUTAGES = [3, 10, 60];
const isSlow = ({ sim }) => sim.timing.drain === RECORDED_TIMING.drain;

/** What each service is left on, once AWS has finished whatever the run set in motion. */
async function servingBuilds({ world, services }) {
  await world.pass(isSlow(world) ? 900 : 150);
  return services
    .map(({ tasks }) =>
      [...new Set(tasks.filter((task) => task.healthy).map((task) => task.digests.app))].sort(),
    )
    .join(' / ');
}

/**
 * For each call of a run in turn, an outage must end on the builds that the run ends on without it, or write nothing.
 * A deadline, a rival and an image that fails six times all race with any delay. So these runs have time enough, no
 * other faults, and images that fail never, once or always.
 */
export async function brokenByOutages(seed) {
  const calm = (world) => {
    world.sim.gate.randomFault = undefined;
    world.clock.timers.clear();
    for (const image of world.sim.registry.images.values()) if (image.times === 6) image.times = 1;
    const deploy = world.deploy.bind(world);
    world.deploy = (inputs) => deploy({ ...inputs, 'wait-for-minutes': isSlow(world) ? 16 : 4 });
  };
  const plain = await runScenario(seed, calm);
  const calls = plain.world.sim.calls.map(({ action }) => action);
  const expected = await servingBuilds(plain);
  const broken = [];
  for (const action of new Set(calls)) {
    const count = calls.filter((one) => one === action).length;
    for (const [index, seconds] of OUTAGES.entries()) {
      // The outage begins at the action's first call, its last, or one in between.
      const fromCall = [1, count, 1 + (seed % count)][(seed + index) % 3];
      const kind = ['serverError', 'throttle', 'reset', 'hang'][(seed + index) % 4];
      const scenario = await runScenario(
        seed,
        (world) => (calm(world), world.sim.gate.outage(action, seconds, { kind, fromCall })),
      );
      const wroteNothing = scenario.world.sim.writes.length === 0;
      if (!wroteNothing && (await servingBuilds(scenario)) !== expected) {
        broken.push({ action, seconds, kind, fromCall, plain: plain.run.log, log: scenario.run.log });
      }
    }
  }
  return broken;
}
