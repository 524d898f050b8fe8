import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import { OPTION_NAMES } from '../../src/options/table.js';
import {
  COMMAND,
  liveSimulator,
  removeScratch,
  run,
  runAction,
  scratch,
  sealedEnv,
} from '../support/processes.js';
import { addService, APP, container } from '../support/samples.js';
import { worldWith } from '../support/world.js';

afterAll(removeScratch);

const everything = ({ log, summary, annotations, outputs, comment }) =>
  [log, summary, ...annotations, ...Object.values(outputs), comment].join('\n');

describe("a container's log", () => {
  const environment = [
    { name: 'API_TOKEN', value: 'hunter2-known' },
    { name: 'QUEUE', value: 'amqp://jobs:hunter2-queue@mq.internal' },
    { name: 'DB_HOST', value: 'db.internal' },
    { name: 'TOKEN_TTL', value: '60' },
  ];
  const secrets = [{ name: 'MAILER', valueFrom: '/shop/mailer' }];
  const fields = { definition: { containerDefinitions: [container('app', { environment, secrets })] } };
  const LINES = [
    ['cannot reach postgres://shop:hunter2@db:5432/shop', 'cannot reach postgres://shop:***@db:5432/shop'],
    ['redis://:hun@ter/2hunter2@cache', 'redis://:***@cache'],
    ['INFO:root:STRIPE_KEY=hunter2 DB_HOST=db.internal', 'INFO:root:STRIPE_KEY=*** DB_HOST=db.internal'],
    ['{"dbPassword":"hunter2 \\" hunter2","port":60}', '{"dbPassword":***,"port":60}'],
    ['\x1b[1mPGPASSWORD\x1b[0m=hunter2', 'PGPASSWORD=***'],
    ['Authorization: Bearer hunter2', 'Authorization: ***'],
    ['spring.datasource.password = hunter2', 'spring.datasource.password = ***'],
    ['MAILER: two words hunter2', 'MAILER: ***'],
    ['{"MAILER"=>"hunter2", "MODE"=>"live"}', '{"MAILER"=>***, "MODE"=>"live"}'],
    ['rejected hunter2-known, then hunter2-queue', 'rejected ***, then ***'],
    ["KeyError: 'DB_HOST' in secrets.py:12 after 60 s"],
    ['no access to arn:aws:secretsmanager:eu-west-1:111122223333:secret:db'],
    ['GET http://api.internal:8080/users?mail=a@example.com'],
  ];
  const log = LINES.map(([line]) => line);
  const shown = LINES.map(([line, expected = line]) => expected);

  async function runs(inputs, options) {
    const world = worldWith(fields, { wire: false });
    world.sim.oneOff = { log };
    const green = await world.deploy({ 'run-task-command': 'migrate', ...inputs }, options);
    world.sim.oneOff = { log, exitCode: 1 };
    const red = await world.deploy({ 'run-task-command': 'migrate', ...inputs }, options);
    world.push('latest', { fails: 'crash', log });
    const crash = await world.deploy(inputs, options);
    return [green, red, crash, await world.deploy({ operation: 'status', ...inputs }, options)];
  }

  test('shows no secret, and all else, in a migration, a crash and a status', async () => {
    const all = await runs();
    const [green, red, crash, status] = all;
    const logs = [
      green.result.task,
      red.result.task,
      crash.first.cause.evidence[0],
      status.first.status.cause.evidence[0],
    ];
    expect(logs.map((one) => one.log)).toEqual([shown, shown, shown, shown]);
    expect(all.map(everything).join()).not.toContain('hunter2');
  });

  test.each([
    ['in a public repository', {}, { workflow: { isPublic: true } }],
    ['when that is asked for', { 'container-logs': false }, {}],
  ])('is left out %s, and linked to', async (_case, inputs, options) => {
    for (const one of await runs(inputs, options)) {
      expect(everything(one)).not.toMatch(/cannot reach postgres|api\.internal/);
      for (const text of [one.log, one.summary]) expect(text).toContain('#logsV2:log-groups');
    }
  });

  test('still gives the cause when it is left out', async () => {
    const world = worldWith();
    world.push('latest', { fails: 'wrongBinary' });
    const crash = await world.deploy({ 'container-logs': false });
    expect([crash.first.cause.code, everything(crash).includes('/app/server')]).toEqual([
      'wrong-architecture',
      false,
    ]);
  });

  test("the action and the command both know a public repository by the workflow's event", async () => {
    const { sim, endpoint, close } = await liveSimulator();
    addService(sim);
    sim.registry.push(`${APP}:latest`, { fails: 'crash' });
    const env = { GITHUB_EVENT_PATH: join(scratch(), 'event.json') };
    writeFileSync(env.GITHUB_EVENT_PATH, JSON.stringify({ repository: { private: false } }));
    const where = { cluster: 'prod', service: 'web' };
    const status = [COMMAND, 'status', '--cluster=prod', '--service=web'];
    const logs = [
      (await runAction(endpoint, where, { env })).log,
      (await run(process.execPath, status, { env: { ...sealedEnv(endpoint), ...env } })).stdout,
      (await runAction(endpoint, { ...where, 'container-logs': true }, { env })).log,
    ];
    close();
    expect(logs.map((text) => text.includes('DATABASE_URL'))).toEqual([false, false, true]);
  });
});

test.each([
  '{"family":"web","containerDefinitions":[{"name":"app","environment":[{"name":"A","value":"hunter2"}]}]}',
  'environment:\n  - name: A\n    value: hunter2',
  'password: hunter2',
  'deploy:hunter2@registry.example/shop:v1',
  'postgres://shop:hunter2@db/shop?sslmode=require',
])('no input that is wrongly given %j is quoted', async (value) => {
  // The command is the user's own, and the plan shows it where the runner masks secrets.
  const leaking = [];
  for (const name of OPTION_NAMES.filter((name) => name !== 'run-task-command')) {
    const world = worldWith({ codeDeploy: {} }, { wire: false });
    const inputs = { 'run-task-command': 'migrate', 'dry-run': true, [name]: value };
    if (everything(await world.deploy(inputs)).includes('hunter2')) leaking.push(name);
  }
  expect(leaking).toEqual([]);
});
