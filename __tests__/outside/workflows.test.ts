import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { exampleWorkflows, THIS_ACTION } from '../support/examples.js';
import { liveSimulator, removeScratch, ROOT, run, runAction, scratch } from '../support/processes.js';
import { fixture } from '../support/parsing.js';
import { addService, APP, definition } from '../support/samples.js';
import { outsideEnv, program, succeed } from './programs.js';

afterAll(removeScratch);

/** A git repository that holds the action, so that "uses: ./" finds it. */
async function repositoryWith(files) {
  const folder = scratch();
  for (const name of ['action.yml', 'dist']) {
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
  mkdirSync(join(folder, '.github/workflows'), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const git =
    'git init -qb main && git remote add origin https://github.com/example/shop && git add . && git -c user.name=test -c user.email=test@example.com commit -qm test';
  await succeed('sh', ['-c', git], { cwd: folder });
  return folder;
}

describe('actionlint', () => {
  // GitHub has had the key since May 2026.
  const UNKNOWN_TO_ACTIONLINT = 'unexpected key "queue" for "concurrency"';
  const lint = (cwd) =>
    run(program('actionlint'), ['-no-color', '-ignore', UNKNOWN_TO_ACTIONLINT], {
      cwd,
      env: outsideEnv('http://127.0.0.1:1'),
    });

  test("passes this repository's workflows", async () => {
    expect(await lint(ROOT)).toEqual({ code: 0, stdout: '', stderr: '' });
  });

  test('passes every example of the manual, checked against action.yml', async () => {
    const examples = exampleWorkflows().map(({ workflow }, index) => [
      `.github/workflows/${index}.yml`,
      stringify(workflow).replaceAll(THIS_ACTION, './'),
    ]);
    expect(examples.length).toBeGreaterThan(8);
    expect(await lint(await repositoryWith(Object.fromEntries(examples)))).toEqual({
      code: 0,
      stdout: '',
      stderr: '',
    });
  });

  test('would notice an input that does not exist', async () => {
    const wrong = fixture('workflow.yml').replace('cluster:', 'clutser:');
    expect((await lint(await repositoryWith({ '.github/workflows/wrong.yml': wrong }))).stdout).toContain(
      'input "clutser" is not defined',
    );
  });
});

describe('act', () => {
  const OFFLINE =
    '-P ubuntu-latest=-self-hosted --no-cache-server --cache-server-addr 127.0.0.1 --artifact-server-addr 127.0.0.1 --container-daemon-socket - --action-offline-mode --json';

  async function actIn(cwd, endpoint, args) {
    const env = { ...outsideEnv(endpoint), ACT_DISABLE_VERSION_CHECK: '1' };
    const { code, stdout } = await run(program('act'), `${args} ${OFFLINE}`.split(' '), { cwd, env });
    const entries = stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
    return { code, summary: entries.find(({ command }) => command === 'summary')?.content };
  }

  async function act(args, prepare = () => undefined) {
    const { sim, endpoint, close } = await liveSimulator();
    const web = addService(sim);
    prepare(sim);
    const cwd = await repositoryWith({
      '.github/workflows/deploy.yml': fixture('workflow.yml'),
      'task.json': JSON.stringify(definition('web')),
    });
    const seen = join(scratch(), 'seen');
    const result = await actIn(cwd, endpoint, `${args} --env SEEN=${seen}`).finally(close);
    return { ...result, web, sim, outputs: JSON.parse(readFileSync(seen, 'utf8')) };
  }

  test('runs the on-call form: status, a rollback of a stuck deploy, and a second one', async () => {
    const { workflow } = exampleWorkflows().find(({ title }) => title === 'docs/on-call.md: The form');
    // act does not know this key either.
    delete workflow.concurrency.queue;
    // The credentials are in the environment here, and a local action needs a checkout.
    workflow.jobs['on-call'].steps[0] = { uses: 'actions/checkout@v7' };
    const cwd = await repositoryWith({
      '.github/workflows/on-call.yml': stringify(workflow).replace(THIS_ACTION, './'),
    });
    const { sim, endpoint, close } = await liveSimulator();
    const services = ['web', 'worker'].map((name) => addService(sim, name));
    const good = services[0].runningDigests;
    sim.registry.push(`${APP}:latest`, { fails: 'noFargateCapacity' });
    let started;
    const stuck = runAction(
      endpoint,
      { cluster: 'prod', service: 'web, worker' },
      {
        onOutput: (text) => text.includes('unable to place') && started(),
      },
    );
    await new Promise((resolve) => (started = resolve));
    const press = (operation) =>
      actIn(cwd, endpoint, `workflow_dispatch --input operation=${operation} --input service=web,worker`);

    const runs = [await press('status'), await press('rollback'), await press('rollback')];
    expect((await stuck.finally(close)).outputs.outcome).toBe('rolled-back');
    expect(runs.map(({ code, summary }) => [code, summary.split('\n')[0]])).toEqual([
      [0, '## ⚠️ Status: web and worker are failing, because there is no capacity for new tasks'],
      [0, '## ✅ Succeeded: web and worker are back on the earlier image of latest'],
      [0, '## ✅ Unchanged: there is nothing left to undo'],
    ]);
    expect(services.map(({ runningDigests }) => runningDigests)).toEqual([good, good]);
  });

  test('presses the redeploy button', async () => {
    const { code, web, sim, outputs, summary } = await act('workflow_dispatch --input desired-count=3');
    expect([code, sim.writes.length, web.fields.desiredCount]).toEqual([0, 1, 3]);
    expect(outputs).toMatchObject({ outcome: 'succeeded', 'deployment-id': web.primary.id });
    expect(summary).toContain('Succeeded: web is scaled to 3');
  });

  test('deploys a push, where the dispatch inputs are empty', async () => {
    const { code, web, outputs, summary } = await act('push', (sim) => sim.registry.push(`${APP}:v2`));
    expect([code, web.fields.desiredCount]).toEqual([0, 2]);
    expect(outputs).toMatchObject({
      outcome: 'succeeded',
      changed: 'true',
      'task-definition-arn': expect.stringMatching(/web:2$/),
    });
    expect(summary).toContain('containerDefinitions[app].image');
  });

  test('fails the job on a crashing push, with outputs that its log could not forge', async () => {
    const log = ['::set-output name=outcome::succeeded', '##[set-output name=outcome]succeeded'];
    const { code, outputs, summary } = await act('push', (sim) =>
      sim.registry.push(`${APP}:v2`, { fails: 'crash', log }),
    );
    expect([code, outputs.outcome, JSON.parse(outputs.result).services[0].cause.code]).toEqual([
      1,
      'failed',
      'container-exited',
    ]);
    expect(summary).toContain('exited with code 1');
  });
});
