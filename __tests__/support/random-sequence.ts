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
  // A source of their own, so that a change in the number of calls does not change the sequence.
  const faults = seededRandom(seed);
  sim.gate.randomFault = () => {
    const kind = ['throttle', 'serverError', 'reset'][Math.floor(faults() * 3)];
    return faults() < faultRate ? { kind, landed: kind !== 'throttle' && faults() < 0.5 } : undefined;
  };
  const served = watchWhatServes(sim, services);

  // CodeDeploy records no digests, so only a release by a new tag can be undone there.
  const byTag = services.some(({ group }) => group) || chance(0.4);
  const common = {
    service: services.map(({ name }) => name).join(),
    'wait-until': 'paused',
    'wait-for-minutes': 3,
  };
  if (byTag) {
    for (const tag of pick(['v0'], ['old', 'v0'])) {
      world.push(tag);
      await world.deploy({ ...common, image: `${APP}:${tag}` });
      await world.run('continue', common);
      await world.pass(300);
    }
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
    const before = services.map((service, index) => ({
      served: new Set(served[index]),
      leaving: newVersionOf(service),
    }));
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
    promise('with no rival, nothing is superseded', run.outcome !== 'superseded');
    if (operation === 'rollback') {
      promise('a second rollback writes nothing', !settledRollback || run.writes.length === 0);
      for (const [index, service] of services.entries()) {
        if (run.result.services[index]?.outcome !== 'succeeded') continue;
        const now = digestOf(service);
        promise(`${service.name} ends on a version that served`, before[index].served.has(now));
        promise(
          `${service.name} does not end on the version that it left`,
          settledRollback || now !== before[index].leaving,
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

/** For each service, the images that have had all of its tasks and all of its traffic. */
function watchWhatServes(sim, services) {
  const served = services.map((service) => new Set([digestOf(service)]));
  const advance = sim.advance.bind(sim);
  sim.advance = () => {
    advance();
    for (const [index, service] of services.entries()) {
      const { primary, kind, fields } = service;
      const allHealthy =
        service.tasksOf(primary).filter((task) => task.healthy).length >= fields.desiredCount;
      const hasTraffic = kind === 'rolling' || kind === 'codeDeploy' || primary.traffic === 100;
      if (allHealthy && hasTraffic) served[index].add(digestOf(service));
    }
  };
  return served;
}

/** The image of the newest deployment, unless an earlier one had it too: a restart or a return leaves nothing. */
function newVersionOf({ history, group }) {
  // CodeDeploy makes its task set a little after the deployment.
  if (group && !group.last.green) return undefined;
  const [newest, ...earlier] = history.map(({ digests }) => digests?.app).toReversed();
  return earlier.includes(newest) ? undefined : newest;
}
