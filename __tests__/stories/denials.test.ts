import { expect, test } from '@jest/globals';
import { worldWith } from '../support/world.js';

test.each([
  ['with an explicit deny in an identity-based policy', 'an identity-based policy explicitly denies'],
  ['with an explicit deny in a service control policy', 'a service control policy explicitly denies'],
  ['with an explicit deny in a permissions boundary', 'a permissions boundary explicitly denies'],
  ['with an explicit deny', 'a policy explicitly denies'],
  ['because no service control policy allows it', 'the service control policy must allow'],
  ['because no permissions boundary allows it', 'the permissions boundary must allow'],
  ['because no VPC endpoint policy allows it', 'the VPC endpoint policy must allow'],
])('a denial "%s" is not answered with a grant to the role', async (denialReason, remedy) => {
  for (const action of ['ecs:UpdateService', 'ecs:RunTask', 'iam:PassRole']) {
    const world = worldWith({}, { wire: false });
    Object.assign(world.sim.gate, { denialReason }).deny(action);
    const { log } = await world.deploy({ 'run-task-command': 'migrate' });
    expect(log).toContain(`Permission denied: ${remedy} ${action}`);
    expect(log).not.toContain(`add ${action}`);
  }
});
