import { describe, expect, test } from '@jest/globals';
import { FOREIGN_REPLIES } from '../simulator/gate.js';
import { worldWith } from '../support/world.js';

describe.each(Object.keys(FOREIGN_REPLIES))("a reply that is not AWS's (%s)", (kind) => {
  test('does not end a wait', async () => {
    const world = worldWith();
    world.after(5, () => world.sim.gate.inject('*', kind, { times: 8 }));
    expect([(await world.deploy()).outcome, world.sim.gate.faults[0].times]).toEqual(['succeeded', 0]);
  });

  test('to a migration that landed is repeated with the same token', async () => {
    const world = worldWith();
    world.sim.gate.inject('ecs:RunTask', kind, { landed: true });
    const run = await world.deploy({ 'run-task-command': 'migrate', 'wait-for-service-stability': false });
    expect([run.outcome, world.sim.oneOffTasks.length]).toEqual(['started', 1]);
  });

  test('is not quoted, nor taken to mean that the migration did not start', async () => {
    const world = worldWith();
    world.sim.gate.inject('ecs:RunTask', kind, { landed: true, times: Infinity });
    const { outcome, log, summary } = await world.deploy({ 'run-task-command': 'migrate' });
    expect([outcome, log]).toEqual(['failed', expect.stringContaining("that is not one of AWS's")]);
    expect(log + summary).not.toMatch(/did not start|Blocked|<html/);
  });

  test('is no answer about an image', async () => {
    const world = worldWith();
    world.sim.gate.inject('ecr:BatchGetImage', kind, { times: Infinity });
    expect((await world.deploy({ 'dry-run': true })).log).toContain('no usable answer to ecr:BatchGetImage');
  });
});
