import { APP } from './samples.js';
import { worldWith } from './world.js';

export const KINDS = {
  rolling: {},
  'blue/green': { deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 1 } },
  CodeDeploy: { codeDeploy: { terminationMinutes: 1 } },
};
export const NO_WAIT = { 'wait-for-service-stability': false };

/** The service web, after a release of each tag. `digests` has those of the tags, and `first` the one before. */
export async function released(tags, fields, options) {
  const world = worldWith(fields, { wire: false, ...options });
  world.digests = { first: world.web.runningDigests[0] };
  world.release = (tag, inputs, behaviour) => {
    world.digests[tag] = world.push(tag, behaviour);
    return world.deploy({ image: `${APP}:${tag}`, ...inputs });
  };
  /** The tags whose images have the traffic. */
  world.serving = (service = world.web) => {
    const digests = service.tasks.filter((task) => task.healthy).map((task) => task.digests.app);
    return Object.keys(world.digests).filter((tag) => digests.includes(world.digests[tag]));
  };
  for (const tag of tags) await world.release(tag);
  return world;
}
