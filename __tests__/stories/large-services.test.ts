import { expect, test } from '@jest/globals';
import { worldWith } from '../support/world.js';

const OPTIONS = { wire: false, latencyMs: 20, timing: { step: 2000 } };
const taskReads = ({ sim }) => sim.calls.filter(({ action }) => /ListTasks|DescribeTasks/.test(action));

test('a crash loop shows among thousands of stopped tasks, each of which is described once', async () => {
  const world = worldWith({ desiredCount: 3000 }, OPTIONS);
  world.web.fields.desiredCount = 1;
  await world.pass(30);
  world.push('latest', { fails: 'crash' });
  const run = await world.deploy();
  const described = world.sim.sent('ecs:DescribeTasks').flatMap(({ tasks }) => tasks);
  const deciding = [...world.sim.tasks.values()].filter((task) => task.ending?.exitCode === 1)[2];
  expect(run.first.cause).toMatchObject({ code: 'container-exited', evidence: [{ tasks: 3 }] });
  expect(world.clock.now() - deciding.stoppedAt).toBeLessThanOrEqual(6000);
  expect(described.length).toBeLessThan(3010);
  expect(taskReads(world).filter(({ error }) => error)).toEqual([]);
}, 60_000);

test("a service of thousands is seen to be serving, within half of ECS's rate for task reads", async () => {
  const world = worldWith({ desiredCount: 2500 }, { ...OPTIONS, timing: { step: 2000, drain: 300_000 } });
  const run = await world.deploy({ 'wait-until': 'serving' });
  expect([run.outcome, world.web.primary.state]).toEqual(['succeeded', 'IN_PROGRESS']);
  expect(taskReads(world).length / run.seconds).toBeLessThan(10);
}, 60_000);
