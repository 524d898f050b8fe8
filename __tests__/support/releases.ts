import { FAILURES } from '../simulator/failures.js';
import { APP, container } from './samples.js';
import { worldWith } from './world.js';

export const KINDS = {
  rolling: {},
  'blue/green': { deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 1 } },
  CodeDeploy: { codeDeploy: { terminationMinutes: 1 } },
};
export const NO_WAIT = { 'wait-for-service-stability': false };
export const ON_FAILURE = { 'rollback-on': 'failure' };
export const CRASH = { fails: 'crash' };
export const BOTH = { service: 'web, worker' };
export const rollback = (world, inputs) => world.writesOf(() => world.run('rollback', inputs));
export const onImage = (image, ...sidecars) => ({
  definition: { containerDefinitions: [...sidecars, container('app', { image })] },
});

/** The service web, after a release of each tag. `digests` has those of the tags, and `first` the one before. */
export async function released(tags, fields, options) {
  const world = worldWith(fields, { wire: false, ...options });
  world.digests = { first: world.web.tasks[0]?.digests.app };
  world.release = (tag, inputs, behaviour) => {
    world.digests[tag] = world.push(tag, behaviour);
    return world.deploy({ image: `${APP}:${tag}`, ...inputs });
  };
  /** The tags whose images have the traffic. */
  world.serving = (service = world.web) => {
    const digests = service.tasks.filter((task) => task.healthy).map((task) => task.digests.app);
    return Object.keys(world.digests).filter((tag) => digests.includes(world.digests[tag]));
  };
  /** Lets hours or days go by, in which nothing happens. */
  world.skip = async (seconds) => {
    await world.pass(Math.min(seconds, 400));
    world.clock.time += Math.max(seconds - 400, 0) * 1000;
    world.sim.jump();
  };
  for (const tag of tags) await world.release(tag);
  return world;
}

export async function withWorker(tags, fields, options) {
  const world = await released([], {}, options);
  world.worker = world.service('worker', fields);
  for (const tag of tags) await world.release(tag, BOTH);
  return world;
}

export const DAY = 86_400;

/** The inputs that a text offers. */
export const offered = (text) =>
  Object.fromEntries(
    [...text.matchAll(/"(operation|release-id|service|per-service|revision|image-tag|image): ([^"]+)"/g)].map(
      ([, name, value]) => [name, value],
    ),
  );

export const warningsOf = ({ result }) =>
  result.notes.flatMap(({ level, text }) => (level === 'warning' ? text : [])).join('\n');

/** The running tasks of a tag crash, and so do that many of those that replace them. */
export function crash({ sim, digests }, tag, times = Infinity) {
  Object.assign(sim.registry.images.get(digests[tag]), { failure: FAILURES.crash, times });
  for (const task of sim.tasks.values()) {
    if (task.digests.app === digests[tag]) {
      Object.assign(task, { failure: { ...FAILURES.crash, container: 'app' }, failsAt: 0 });
    }
  }
}
