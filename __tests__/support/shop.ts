import { APP, container } from './samples.js';
import { worldWith } from './world.js';

export const revisionsOf = ({ sim }) =>
  [...sim.services.values()].map(({ fields }) => fields.taskDefinition.split('/')[1]);
export const outcomes = ({ result }) => result.services.map(({ outcome }) => outcome);

/** web and mail share a family. worker has its own, with an image of its own. */
export function shop({ worker, ...options } = {}) {
  const world = worldWith({}, options);
  world.service('mail', { taskDefinition: 'web:1' });
  world.service('worker', {
    loadBalancers: [],
    ...worker,
    definition: { memory: '1024', containerDefinitions: [container('jobs', { image: 'jobs:1' })] },
  });
  world.push('v2');
  return Object.assign(world, {
    release: { service: 'web, mail\nworker', image: `app=${APP}:v2, jobs=jobs:2` },
  });
}
