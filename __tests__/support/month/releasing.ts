import { FAILURES } from '../../simulator/failures.js';
import { definition, NETWORK } from '../samples.js';
import { judgeWayBack } from './going-back.js';

const NO_WAIT = { 'wait-for-service-stability': false };
const BAD_BUILDS = ['crash', 'secretDenied', { ...FAILURES.crash, afterMs: 15_000 }];

/** CodeDeploy takes one deployment at a time, so the team stops or awaits one before it releases again. */
async function clearCodeDeploy(team) {
  const isBusy = ({ group }) =>
    group?.last && !['Succeeded', 'Failed', 'Stopped'].includes(group.last.status);
  if (team.services.some(isBusy)) await team.pass(240);
  for (const { group } of team.services.filter(isBusy)) {
    team.sim.codeDeploy.stopDeployment({ deploymentId: group.last.id, autoRollbackEnabled: true });
    await team.pass(15);
  }
}

/** A page that fails, although the tasks are healthy. */
function pageIsDown(team) {
  team.sim.site.answer = () => ({ status: 503, body: '' });
  return { 'verify-url': 'http://127.0.0.1/', 'verify-minutes': 0.2 };
}

async function begin(team, what, doing = {}) {
  await clearCodeDeploy(team);
  team.tell(what);
  team.ledger.doing = doing;
}

function judgeRelease(team, run, services, { honest, wayBack }) {
  const { ledger, sim } = team;
  const meant = ({ name }) => sim.registry.resolve(team.imageOf(name, team.build));
  if (honest) team.promise('an honest release succeeds', run.green || run.outcome === 'started');
  for (const service of run.green ? services : []) {
    const { digest } = ledger.current(service);
    team.promise(
      `green means that the build serves on ${service.name}`,
      digest === meant(service) && team.runs(service, digest),
    );
  }
  if (wayBack && !run.green && run.outcome !== 'refused') wayBack(run);
}

/** In one step, in a job for each service, or under max-parallel. */
export async function release(team, { again = false, fails } = {}) {
  const { pick, chance } = team;
  await begin(team, again ? 'the last release is run again' : 'a release', { restart: again });
  if (!again) {
    const [first, ...others] = team.services;
    team.released = chance(0.75) ? team.services : [pick(first, ...others)];
    team.push(team.released, { fails: fails ?? (chance(0.25) ? pick(...BAD_BUILDS) : undefined) });
    team.workflows.push({ build: team.build, services: team.released });
  }
  const services = team.released;
  // A forced deployment does not lift the pin of a build that has been rolled back. It says so, and how to.
  if (
    team.tagMoves &&
    team.inEcr &&
    services.some(({ name }) => team.ledger.wasUndone(team.sim.registry.resolve(team.imageOf(name))))
  ) {
    return;
  }
  const wait = pick(
    {},
    {},
    { 'wait-until': 'serving' },
    { 'rollback-on': 'failure' },
    { 'rollback-on': 'failure' },
    NO_WAIT,
  );
  const verify = wait !== NO_WAIT && chance(0.08) && pageIsDown(team);
  const honest =
    !verify &&
    services.every(({ name }) => team.isHealthy(team.sim.registry.resolve(team.imageOf(name, team.build))));
  const how = services.length > 1 && wait !== NO_WAIT ? pick('step', 'step', 'jobs', 'in turn') : 'step';
  const step = async (named, more) => {
    const before = new Map(named.map((service) => [service, { ...team.ledger.current(service) }]));
    const wayBack = wait['rollback-on'] && ((run) => judgeWayBack(team, run, before));
    // What a step starts after its first deployment is its rollback.
    const run = await team.ledger.backingOutAfterFirst(named, () =>
      team.run(team.inputsFor(named, { ...wait, ...verify, ...more })),
    );
    judgeRelease(team, run, named, { honest, wayBack });
  };
  if (how !== 'jobs') await step(services, how === 'in turn' ? { 'max-parallel': 1 } : {});
  else {
    const apart = pick(20, 150, 400);
    await Promise.all(
      services.map((service, index) =>
        team.world.clock.runUntil(team.world.clock.sleep(index * apart * 1000)).then(() => step([service])),
      ),
    );
  }
  await team.pass(10);
}

export async function failedMigration(team) {
  await begin(team, 'a release whose migration fails');
  team.released = team.services;
  team.push(team.services);
  team.sim.oneOff = { exitCode: 1 };
  const run = await team.run(
    team.inputsFor(team.services, { 'run-task-command': 'migrate', 'run-task-container': 'app' }),
  );
  team.promise(
    'a failed migration touches no service',
    !run.green && !run.writes.includes('ecs:UpdateService'),
  );
  if (run.outcome !== 'refused') team.ledger.noteOther('the release whose migration failed');
}

/** The revisions of a build are registered, as for an approval, and other releases go out before they do. */
export async function registerEarly(team) {
  const services = team.services.filter((service) => !team.ledger.current(service).image.startsWith('nginx'));
  if (team.tagMoves || services.length === 0) return;
  await begin(team, 'a release is registered, and waits');
  team.push(services);
  const revisions = services.map(({ name, fields }) => {
    const { containerDefinitions, memory } = team.sim.taskDefinitions.find(
      fields.taskDefinition,
    ).taskDefinition;
    const image = team.imageOf(name, team.build);
    const containers = containerDefinitions.map((one) =>
      one.name === 'app' ? { ...one, image, dockerLabels: {} } : { ...one, dockerLabels: {} },
    );
    const { taskDefinition } = team.sim.taskDefinitions.register(
      definition(name, { memory, containerDefinitions: containers }),
    );
    return [name, { revision: taskDefinition.revision }];
  });
  await team.pass(team.pick(600, 7200, 86_400));
  await release(team);
  await team.pass(team.pick(600, 7200, 86_400));
  await begin(team, 'the release that waited goes out');
  team.released = undefined;
  const run = await team.run({
    service: services.map(({ name }) => name).join(),
    'per-service': Object.fromEntries(revisions),
  });
  team.promise('a release that was registered early succeeds', run.green);
}

/** Someone goes back by running the workflow of an earlier release again. */
export async function rerunOlder(team) {
  const isOlder = ({ build, services }) =>
    services.every((service) => {
      const digest = team.sim.registry.resolve(team.imageOf(service.name, build));
      const entry = team.ledger.previousGood(service, (one) => one.digest === digest && one.served);
      return entry && team.isHealthy(digest) && team.ledger.current(service).digest !== digest;
    });
  const { build, services } = (!team.tagMoves && team.workflows.findLast(isOlder)) || {};
  if (!services) return;
  await begin(team, `the workflow of build ${build} is run again`, {
    rerun: true,
    release: `re-run at ${team.sim.now}`,
  });
  team.released = undefined;
  team.promise('a re-run succeeds', (await team.run(team.inputsFor(services, {}, build))).green);
}

/** On a moving tag a restart pulls whatever the tag has, unless a rollback has pinned the service. */
export async function restart(team, what = 'a restart', inputs = {}) {
  await begin(
    team,
    what,
    inputs['environment-variables'] ? { release: `step at ${team.sim.now}` } : { restart: true },
  );
  const services = (team.chance(0.6) ? team.services : [team.pick(...team.services)]).filter(
    // A deregistered revision cannot be deployed through CodeDeploy, and a placeholder has nothing to restart.
    (service) => !team.ledger.current(service).image.startsWith('nginx'),
  );
  if (services.length === 0) return undefined;
  const before = services.map((service) => team.ledger.current(service).digest);
  const wait = team.pick({}, {}, NO_WAIT);
  const verify = wait !== NO_WAIT && team.chance(0.08) && { ...pageIsDown(team), 'rollback-on': 'failure' };
  const run = await team.ledger.backingOutAfterFirst(services, () =>
    team.run({ service: services.map(({ name }) => name).join(), ...wait, ...verify, ...inputs }),
  );
  const honest = !verify && !team.tagMoves && before.every((digest) => team.isHealthy(digest));
  if (honest) team.promise('an honest restart succeeds', run.green || run.outcome === 'started');
  for (const [index, service] of run.green ? services.entries() : []) {
    const { digest } = team.ledger.current(service);
    team.promise(
      `a green restart serves on ${service.name}`,
      team.runs(service, digest) && (team.tagMoves || digest === before[index]),
    );
  }
  if (run.outcome === 'started' && team.chance(0.5)) await team.pass(10);
  return run;
}

export function changeVariable(team) {
  return restart(team, 'a change of a variable', {
    'environment-variables': `AT=${team.sim.now}`,
    'container-name': 'app',
  });
}

export async function changeSettings(team) {
  const awsvpcConfiguration = { ...NETWORK.awsvpcConfiguration, securityGroups: [`sg-${team.sim.hex(8)}`] };
  const { newest } = team.ledger;
  const run = await restart(team, 'a change of security groups', {
    'service-overrides': { networkConfiguration: { awsvpcConfiguration } },
  });
  team.ledger.settings = team.services
    .map((service) => ({ service, id: service.group?.last?.id ?? service.primary.id }))
    .filter(({ id }) => run?.outputs.result.includes(id));
  await team.pass(10);
  if (run?.green && team.ledger.newest === newest) team.ledger.noteOther('the change of security groups');
}

export function autoScale(team) {
  const service = team.pick(...team.services);
  const { desiredCount } = service.fields;
  if (desiredCount === 0) return;
  team.tell(`auto scaling changes the count of ${service.name}`);
  team.sim.compete(service.name, {
    desiredCount: desiredCount > 2 ? 2 : desiredCount + 1,
    forceNewDeployment: false,
  });
}

export async function scale(team) {
  const service = team.pick(...team.services);
  const { image, digest } = team.ledger.current(service);
  if (image.startsWith('nginx') || !team.isHealthy(digest) || service.primary.state !== 'COMPLETED') return;
  // A task that nothing pins pulls whatever the tag has by then.
  if (team.sim.registry.resolve(image) !== digest) return;
  team.tell(`${service.name} is scaled`);
  team.ledger.doing = {};
  const count = service.fields.desiredCount === 0 ? 2 : 0;
  const run = await team.run({
    service: service.name,
    'desired-count': count,
    'force-new-deployment': false,
  });
  team.promise('scaling succeeds', run.green && team.runs(service, digest));
}
