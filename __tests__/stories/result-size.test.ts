import { expect, test } from '@jest/globals';
import { APP } from '../support/samples.js';
import { World } from '../support/world.js';

const LOG = Array.from({ length: 30 }, (_, line) => `${line} ${'語'.repeat(600)}`);
const variables = Array.from({ length: 40 }, (_, index) => `SOME_LONG_VARIABLE_NAME_${index}=1`).join('\n');

function fleet(size) {
  const world = new World({ wire: false, timing: { provision: 1000, step: 1000 } });
  const service = Array.from(
    { length: size },
    (_, index) => world.service(`checkout-service-${index}`).name,
  ).join();
  return { world, service };
}

test.each([
  [10, ''],
  [50, ''],
  [50, 'failure'],
])(
  'the result of %i crashing services stays under 100 KB with every field (rollback-on: %j)',
  async (size, trigger) => {
    const crash = async (count) => {
      const { world, service } = fleet(count);
      world.push('v2', { fails: 'crash', log: LOG });
      return world.deploy({
        service,
        image: `${APP}:v2`,
        'environment-variables': variables,
        'rollback-on': trigger,
      });
    };
    const [large, small] = [await crash(size), await crash(1)];
    expect(Buffer.byteLength(large.outputs.result)).toBeLessThan(100_000);
    expect([large.result.shortened, small.result.shortened]).toEqual([true, undefined]);
    for (const service of large.result.services) {
      expect([Object.keys(service), Object.keys(service.cause)]).toEqual([
        Object.keys(small.first),
        Object.keys(small.first.cause),
      ]);
    }
    const logs = large.result.services.flatMap(({ cause }) => cause.evidence.flatMap(({ log }) => log));
    expect(logs.some((line) => line.startsWith('29 '))).toBe(true);
  },
);

test('so does the status of 50 services with long histories', async () => {
  const { world, service } = fleet(50);
  for (let release = 0; release < 6; release++) {
    world.push('latest');
    await world.deploy({ service });
  }
  const { outputs, result } = await world.run('status', { service });
  expect(Buffer.byteLength(outputs.result)).toBeLessThan(100_000);
  expect(result.services.map(({ status }) => status.versions[0].state)).toEqual(Array(50).fill('live'));
});
