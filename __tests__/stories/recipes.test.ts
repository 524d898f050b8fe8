import { expect, test } from '@jest/globals';
import { exampleWorkflows, THIS_ACTION } from '../support/examples.js';
import { APP, container, definition, REGISTRY } from '../support/samples.js';
import { World, worldWith } from '../support/world.js';

const SHA = '4f2c9a1e7b3d5c8f0a6e2d4b9c1f7a3e5d8b0c6f';
const MAIL = `${REGISTRY}/mail`;
const EXPRESSIONS = { 'github.sha': SHA };

/** The inputs of each step under a heading of the page, as the runner would pass them. */
function recipe(heading) {
  const filled = (value) => String(value).replace(/\$\{\{ (.*?) \}\}/g, (_whole, name) => EXPRESSIONS[name]);
  return exampleWorkflows()
    .filter(({ title }) => title === `docs/recipes.md: ${heading}`)
    .flatMap(({ workflow }) => workflow.jobs.deploy.steps.filter(({ uses }) => uses === THIS_ACTION))
    .map((step) =>
      Object.fromEntries(Object.entries(step.with).map(([name, value]) => [name, filled(value)])),
    );
}

async function succeeds(world, inputs) {
  const { outcome, result } = await world.deploy(inputs);
  expect([outcome, result.notes.filter(({ level }) => level === 'warning')]).toEqual(['succeeded', []]);
}

function running(world, name = 'web') {
  const { memory, containerDefinitions } = world.registered(
    world.sim.services.get(name).fields.taskDefinition,
  );
  return [containerDefinitions[0].image, memory];
}
const standIn = { containerDefinitions: [container('app', { image: `${APP}:bootstrap` })] };

test('Beside Terraform', async () => {
  const [release, afterApply, wait] = recipe('Beside Terraform');
  const world = worldWith({}, { wire: false });
  const apply = (memory) => world.sim.taskDefinitions.register(definition('web', { ...standIn, memory }));
  world.service('worker');
  world.push(SHA);

  apply('1024');
  await succeeds(world, release);
  expect(running(world)).toEqual([`${APP}:${SHA}`, '1024']);
  apply('2048');
  await succeeds(world, afterApply);
  expect(running(world)).toEqual([`${APP}:${SHA}`, '2048']);
  expect((await world.deploy(wait)).outcome).toBe('succeeded');
});

test('The first deploy to a new service', async () => {
  const world = new World({ wire: false });
  const web = world.service('web', { desiredCount: 0, definition: standIn });
  world.push(SHA);
  await succeeds(world, recipe('The first deploy to a new service')[0]);
  expect([running(world)[0], web.fields.desiredCount]).toEqual([`${APP}:${SHA}`, 2]);
});

test('several services each get the tag on their own repository', async () => {
  const world = worldWith({}, { wire: false });
  for (const image of [`${MAIL}:v1`, `${MAIL}:${SHA}`, `${APP}:${SHA}`]) world.sim.registry.push(image);
  const containerDefinitions = [container('mailer', { image: `${MAIL}:v1` })];
  world.service('worker-mail', { loadBalancers: [], definition: { containerDefinitions } });
  await succeeds(world, recipe('Several services')[0]);
  expect([running(world)[0], running(world, 'worker-mail')[0]]).toEqual([`${APP}:${SHA}`, `${MAIL}:${SHA}`]);
});
