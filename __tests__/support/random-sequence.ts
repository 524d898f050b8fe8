import { seededRandom } from './fake-clock.js';
import { APP, PAUSE } from './samples.js';
import { World } from './world.js';

const KINDS = {
  rolling: {},
  blueGreen: { deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 0.5 } },
  paused: { deploymentConfiguration: PAUSE },
  codeDeploy: { codeDeploy: { terminationMinutes: 0.2, readyMinutes: 30 } },
};
const SUCCESSES = ['succeeded', 'unchanged'];

/** The image that a service is set to run, once a deployment has resolved it. */
const digestOf = (service) => service.primary.digests?.app;

/** Two to six operations on one account, judged against the simulator. The seed alone decides them. */
export async function runSequence(seed) {
  const random = seededRandom(Math.imul(seed, 2246822519));
  const chance = (probability) => random() < probability;
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const questions = {
    staleMs: pick(0, 0, 3000, 8000),
    staleFlips: chance(0.5),
    supersededState: pick('IN_PROGRESS', 'COMPLETED'),
    stateAfterStop: pick('FAILED', 'IN_PROGRESS'),
    stateDuringStages: pick('IN_PROGRESS', 'COMPLETED'),
    rollbackMintsId: chance(0.2),
  };
  const world = new World({
    seed,
    wire: false,
    latencyMs: 20,
    questions,
    timing: { provision: 3000, drain: pick(1000, 8000) },
  });
  const { sim } = world;
  const services = ['web', 'worker'].slice(0, pick(1, 2)).map((name) => {
    const kind = pick('rolling', ...Object.keys(KINDS));
    const deploymentCircuitBreaker = { enable: chance(0.5), rollback: chance(0.7) };
    const deploymentConfiguration = { deploymentCircuitBreaker, ...KINDS[kind].deploymentConfiguration };
    return Object.assign(world.service(name, { ...KINDS[kind], deploymentConfiguration }), { kind });
  });
  const faultRate = pick(0, 0, 0.05);
  sim.gate.randomFault = () => {
    const kind = pick('throttle', 'serverError', 'reset');
    return chance(faultRate) ? { kind, landed: kind !== 'throttle' && chance(0.5) } : undefined;
  };

  // CodeDeploy records no digests, so only a release by a new tag can be undone there.
  const byTag = services.some(({ group }) => group) || chance(0.4);
  const common = {
    service: services.map(({ name }) => name).join(),
    'wait-until': 'paused',
    'wait-for-minutes': 3,
  };
  if (byTag) {
    world.push('v0');
    await world.deploy({ ...common, image: `${APP}:v0` });
    await world.run('continue', common);
    await world.pass(30);
  }

  const [broken, story, outcomes] = [[], [], []];
  let last;
  let settledRollback = false;
  let [wasWhole, unfinished] = [true, false];
  for (let step = 1, steps = pick(2, 3, 4, 5, 6); step <= steps; step++) {
    const choice = pick(
      'release',
      'release',
      'release',
      'redeploy',
      'rollback',
      'rollback',
      'rollback',
      'again',
      'continue',
      'wait',
      'status',
    );
    let inputs = choice === 'again' && last ? last : { ...common };
    if (choice === 'release') {
      const tag = byTag ? `v${step}` : 'latest';
      world.push(tag, { fails: pick(undefined, undefined, 'crash') });
      const wait = pick(
        {},
        { 'rollback-on': 'failure' },
        { 'wait-for-minutes': 0.1 },
        { 'wait-until': '', 'wait-for-service-stability': false },
      );
      Object.assign(inputs, byTag && { image: `${APP}:${tag}` }, wait);
    } else if (choice === 'status') inputs = { operation: 'status', service: common.service };
    else if (['rollback', 'continue', 'wait'].includes(choice)) inputs.operation = choice;
    if (choice === 'rollback' && chance(0.2)) inputs['wait-for-minutes'] = 0.1;
    last = inputs;

    const { operation = 'deploy' } = inputs;
    const before = services.map((service) => service.group?.last?.green ?? service.primary);
    const run = await world.writesOf(() => world.deploy(inputs));
    story.push(`=== ${JSON.stringify(inputs)}\n${run.log}`);
    outcomes.push(`${operation}: ${run.outcome}`);
    const promise = (name, kept) =>
      kept || broken.push(`step ${step} (${operation}, ${run.outcome}): ${name}`);

    promise(
      'status and wait never write',
      !['status', 'wait'].includes(operation) || run.writes.length === 0,
    );
    promise('status always succeeds', operation !== 'status' || run.outcome === 'reported');
    if (operation === 'rollback') {
      promise('a second rollback writes nothing', !settledRollback || run.writes.length === 0);
      for (const [index, service] of services.entries()) {
        if (run.result.services[index]?.outcome !== 'succeeded') continue;
        const now = service.primary;
        const served = service.history.some(
          (past) =>
            past.digests?.app === digestOf(service) &&
            past.completedAt &&
            (past !== now || past.createdAt < before[index].createdAt || past === before[index]),
        );
        promise(`${service.name} ends on a version that served`, served || hadTraffic(service, now));
        const left = before[index];
        const wrote = run.writes.length > 0 && !settledRollback && left.digests && left !== now;
        const restarted = service.history.some(
          (past) =>
            past !== left && past.createdAt < left.createdAt && past.digests?.app === left.digests?.app,
        );
        promise(
          `${service.name} does not end on the version that it left`,
          !wrote || restarted || left.digests.app !== digestOf(service),
        );
      }
      const reports = run.result.services.map(({ outcome }) => outcome);
      settledRollback =
        reports.length > 0 &&
        reports.every((outcome) => [...SUCCESSES, 'timed-out', 'paused'].includes(outcome));
    } else if (operation === 'deploy' && run.writes.length > 0) settledRollback = false;
    if (operation === 'deploy' && run.outcome === 'succeeded') {
      // A plain redeploy of services that name different tags is no release.
      const oneRelease = !byTag || inputs.image;
      promise('no green release is split', !oneRelease || new Set(services.map(digestOf)).size === 1);
    }
    if (operation === 'rollback' && run.outcome === 'succeeded' && wasWhole) {
      promise('no green rollback splits a release', new Set(services.map(digestOf)).size === 1);
    }
    // After a release that only some services completed, each may have another version to go back to.
    if (operation === 'deploy' && run.writes.length > 0) {
      wasWhole &&= !unfinished;
      unfinished = run.outcome !== 'succeeded';
    }
    await world.pass(pick(0, 0, 5, 60, 600));
  }
  return {
    broken,
    outcomes,
    story: [`${JSON.stringify(questions)} ${services.map(({ kind }) => kind)}`, ...story].join('\n'),
  };
}

/** One that was superseded while it baked served without ever completing. */
function hadTraffic({ history }, now) {
  return history.some(
    (past) =>
      past !== now && past.digests?.app === now.digests.app && (past.traffic === 100 || past.healthy >= 2),
  );
}
