import { expect, test } from '@jest/globals';
import { ASKS, LAYOUTS, tryLayout, worldOf } from '../support/layouts.js';
import { APP, REGISTRY } from '../support/samples.js';

test.each(LAYOUTS)('$containers, with $inputs and the file $file', async (layout) => {
  const { run, happened } = await tryLayout(layout);
  expect([happened, run.outcome]).toEqual(layout.asks ? [ASKS, 'refused'] : [layout.meant, 'succeeded']);
  if (layout.asks) expect(run.result.problems.join()).toMatch(/container-name|run-task-container/);
});

const NGINX = '*proxy=nginx:1.27 app=ECR/shop:v1';

test('behind nginx, the headline, status and the output name the application', async () => {
  const world = worldOf(NGINX);
  const release = await world.deploy({ 'image-tag': 'v2' });
  const status = await world.run('status');
  const digest = world.sim.registry.resolve(`${APP}:v2`);
  expect(release.result.headline).toBe('Succeeded: web is live with image v2');
  expect([release.outputs.image, status.outputs.image]).toEqual([`${APP}@${digest}`, `${APP}@${digest}`]);
  expect(status.log).toMatch(/web:2 +live +\S+ +v2\n +web:1 .* v1\n/);
});

test.each([NGINX, '*proxy=ECR/proxy:v1 app=ECR/shop:v1', '*proxy=ECR/shop:proxy-v1 app=ECR/shop:v1'])(
  'the output of %s promotes all of the application, and nothing else',
  async (containers) => {
    const world = worldOf(containers);
    world.service('prod', { taskDefinition: 'web:1', loadBalancers: world.web.fields.loadBalancers });
    const own = containers.includes('ECR/proxy') ? `, proxy=${REGISTRY}/proxy:v2` : '';
    await world.deploy({ image: `app=${APP}:v2${own}` });
    const { outputs } = await world.run('status');

    expect((await world.deploy({ service: 'prod', image: outputs.image })).outcome).toBe('succeeded');
    expect(world.sim.services.get('prod').runningDigests).toEqual(world.web.runningDigests);
    expect(outputs.image).not.toContain('nginx');
  },
);
