import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { blocksOf } from '../support/examples.js';
import { liveSimulator, removeScratch, ROOT, scratch, sealedEnv } from '../support/processes.js';
import { addService } from '../support/samples.js';
import { outsideEnv, program, succeed } from './programs.js';

afterAll(removeScratch);

const SOURCES = {
  async 'npm pack'(env) {
    const folder = scratch();
    await succeed('npm', ['pack', '--pack-destination', folder], { cwd: ROOT, env });
    return join(folder, readdirSync(folder)[0]);
  },

  // A copy of the working tree, so that the test is of what is about to be committed.
  async 'a git URL'(env) {
    const folder = scratch();
    const tracked = await succeed('git', ['ls-files', '--cached', '--others', '--exclude-standard'], {
      cwd: ROOT,
    });
    for (const name of tracked.trim().split('\n')) {
      if (existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(folder, name));
    }
    await succeed(
      'sh',
      [
        '-c',
        'git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm test',
      ],
      { cwd: folder, env },
    );
    return `git+file://${folder}`;
  },
};

test.each([11, 12])("the manual's install and policy commands work on npm %d", async (version) => {
  const prefix = scratch();
  const base = outsideEnv('http://127.0.0.1:1');
  const env = {
    ...base,
    PATH: [join(prefix, 'bin'), program(`../npm-${version}/node_modules/.bin`), base.PATH].join(delimiter),
    npm_config_prefix: prefix,
    npm_config_offline: 'true',
    roles: '{"taskRoleArn": null, "executionRoleArn": "arn:aws:iam::111122223333:role/shop-execution"}',
  };
  const [commands, install] = /(npm install .*)\n[^]*?> policy.json/.exec(
    blocksOf('docs/first-deploy.md', 'sh')[0].code,
  );
  expect(readFileSync('README.md', 'utf8')).toContain(install);
  const script = `npm --version > version\n${commands.replace('github:OWNER/ecs-rollout', await SOURCES['a git URL'](env))}`;
  await succeed('sh', ['-ec', script], { cwd: prefix, env });
  const written = (name) => readFileSync(join(prefix, name), 'utf8');
  expect(parseInt(written('version'))).toBe(version);
  expect(JSON.parse(written('policy.json')).Statement.flatMap(({ Action }) => Action)).toContain(
    'ecs:UpdateService',
  );
  expect(written('policy.json')).not.toContain('REPLACE_WITH_TASK');
});

test.each(Object.keys(SOURCES))(
  'the command, installed from %s with no network, redeploys',
  async (source) => {
    const { sim, endpoint, close } = await liveSimulator();
    const web = addService(sim);
    const env = { ...sealedEnv(endpoint), npm_config_offline: 'true', npm_config_update_notifier: 'false' };
    const prefix = scratch();
    try {
      await succeed(
        'npm',
        ['install', '--global', '--allow-git=all', '--prefix', prefix, await SOURCES[source](env)],
        {
          cwd: prefix,
          env,
        },
      );
      const args = ['--cluster', 'prod', '--service', 'web', '--placement-strategy', '[]', '--json'];
      const result = JSON.parse(await succeed(join(prefix, 'bin/ecs-rollout'), args, { cwd: prefix, env }));
      expect(result).toMatchObject({ outcome: 'succeeded', services: [{ deploymentId: web.history[1].id }] });
    } finally {
      close();
    }
  },
);
