import { expect, test } from '@jest/globals';
import { APP } from '../support/samples.js';
import { worldWith } from '../support/world.js';

async function deployWith(ecrFailures) {
  const world = worldWith();
  world.push('v2', { ecrFailures });
  const run = await world.deploy({ image: `${APP}:v2`, 'wait-for-service-stability': false });
  return { ...run, writes: world.sim.writes };
}

test.each([
  ['ImageInaccessible', 'If it is archived, restore it first.'],
  ['InvalidImageTag', 'Correct the tag.'],
  ['InvalidImageDigest', 'Correct the digest.'],
])('%s refuses the release', async (failureCode, advice) => {
  const { outcome, writes, log } = await deployWith([{ failureCode, failureReason: 'Its reason' }]);
  expect([outcome, writes]).toEqual(['refused', []]);
  expect(log).toContain(`cannot be pulled. ECR said: ${failureCode}: Its reason. ${advice}`);
  expect(log).not.toContain('does not have');
});

test.each(['KmsError', 'UpstreamAccessDenied', 'UpstreamTooManyRequests', 'UpstreamUnavailable', 'NewCode'])(
  '%s skips the check, with the reason',
  async (failureCode) => {
    const { outcome, log } = await deployWith([{ failureCode, failureReason: 'Its reason' }]);
    expect(outcome).toBe('started');
    expect(log).toContain(`ECR did not say whether it has the image. It said: ${failureCode}: Its reason.`);
  },
);

test('neither an image nor a failure is no pass', async () => {
  expect((await deployWith([])).log).toContain('ECR did not say whether it has the image');
});
