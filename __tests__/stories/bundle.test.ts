import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, afterEach, describe, expect, test } from '@jest/globals';
import { OPTION_NAMES } from '../../src/options/table.js';
import { listen } from '../simulator/server.js';
import {
  FAST_TIMING,
  COMMAND,
  liveSimulator,
  MANIFEST,
  removeScratch,
  run,
  runAction,
  scratch,
  sealedEnv,
} from '../support/processes.js';
import { addService, APP, definition } from '../support/samples.js';

const WEB = { cluster: 'prod', service: 'web' };
const NO_WAIT = { ...WEB, 'wait-for-service-stability': false };
const servers = [];
afterEach(() => servers.splice(0).forEach(({ close }) => close()));
afterAll(removeScratch);

async function withWeb(fields, timing) {
  const live = await liveSimulator(timing);
  servers.push(live);
  return { ...live, web: addService(live.sim, 'web', fields) };
}

async function listening(server) {
  servers.push(await listen(server));
  return servers.at(-1).endpoint;
}

describe('the action', () => {
  test('redeploys, and sets every output and the summary', async () => {
    const { endpoint, web } = await withWeb();
    const { code, outputs, summary, stderr } = await runAction(endpoint, WEB);
    expect([code, stderr]).toEqual([0, '']);
    expect(Object.keys(outputs)).toEqual(Object.keys(MANIFEST.outputs));
    expect(outputs).toMatchObject({
      outcome: 'succeeded',
      'deployment-id': web.primary.id,
      changed: 'false',
    });
    expect(summary).toMatch(
      /^## ✅ Succeeded: web is live with the same image as before\n\n.*example\/shop\/commit\/4f2c9a1.*actions\/runs\/1234/,
    );
  });

  test('fails a crashing release with one annotation, and still sets them', async () => {
    const { endpoint, sim } = await withWeb();
    sim.registry.push(`${APP}:v2`, { fails: 'crash', log: ['ok\r::add-mask::x', '##[error]y'] });
    const files = { 'task.json': JSON.stringify(definition('web')).replace('{', '{ // ours\n') };
    const { code, log, outputs, summary } = await runAction(
      endpoint,
      { ...WEB, 'task-definition': 'task.json', image: `${APP}:v2` },
      { files },
    );
    expect([code, outputs.outcome]).toEqual([1, 'failed']);
    expect(log.match(/^\s*::[\w-]+|##\[/gm)).toEqual(['::group', '::endgroup', '::error']);
    expect(summary).toMatch(/^## ❌ Failed: web did not deploy, because a container exited/);
  });

  test.each([
    ['a bad input', { 'dry-run': 'ture' }, {}, 'dry-run: "ture" is not a boolean'],
    ['a folder for a file', { 'task-definition': '.' }, {}, 'it is a folder'],
    ['no region', {}, { AWS_REGION: undefined }, 'Set "aws-region"'],
    [
      'no credentials',
      {},
      { AWS_ACCESS_KEY_ID: undefined, AWS_SECRET_ACCESS_KEY: undefined },
      'configure-aws-credentials',
    ],
  ])('refuses %s in plain words', async (_case, inputs, env, message) => {
    const { endpoint, sim } = await withWeb();
    const { code, log, stderr, outputs } = await runAction(endpoint, { ...WEB, ...inputs }, { env });
    expect([code, outputs.outcome, stderr, sim.calls]).toEqual([1, 'refused', '', []]);
    expect(log).toMatch(/^::error::.*\nRefused: nothing was changed\n$/);
    expect(log).toContain(message);
  });

  test('takes an input that is spelled with underscores', async () => {
    const { endpoint, sim } = await withWeb();
    const { outputs, log } = await runAction(endpoint, { ...WEB, dry_run: true });
    expect([outputs.outcome, sim.writes, log.includes('::warning')]).toEqual(['planned', [], false]);
  });

  test('stays green when the summary cannot be written, and writes none when told not to', async () => {
    const { endpoint } = await withWeb();
    const broken = await runAction(endpoint, NO_WAIT, {
      env: { GITHUB_STEP_SUMMARY: '/no/such/folder/summary' },
    });
    expect([broken.code, broken.log]).toEqual([
      0,
      expect.stringContaining('::warning::The job summary could not be written'),
    ]);
    expect((await runAction(endpoint, { ...NO_WAIT, 'job-summary': 'off' })).summary).toBe('');
  });

  test.each(['SIGINT', 'SIGTERM'])('on %s starts the rollback and reports', async (signal) => {
    const { endpoint, web } = await withWeb({}, { ...FAST_TIMING, provision: 60_000 });
    const onOutput = (text, child) => text.includes('started deployment') && child.kill(signal);
    const { code, outputs, summary } = await runAction(
      endpoint,
      { ...WEB, 'rollback-on': 'cancel' },
      { onOutput },
    );
    expect([code, outputs.outcome, web.records[0].status]).toEqual([
      1,
      'cancelled',
      expect.stringMatching(/^ROLLBACK/),
    ]);
    expect(summary).toContain('AWS carries on with the rollback');
  });

  test('abandons a reply that stalls half way, and goes on', async () => {
    const { endpoint, sim } = await withWeb();
    sim.gate.inject('ecs:DescribeServices', 'stall');
    expect((await runAction(endpoint, NO_WAIT)).outputs.outcome).toBe('started');
  });

  test.each([
    ['', true],
    ['example.com, 127.0.0.1', false],
  ])('goes through the proxy unless NO_PROXY says not to (%j)', async (NO_PROXY, proxied) => {
    const { endpoint } = await withWeb();
    const tunnels = [];
    const proxy = createServer().on('connect', (request, socket) => {
      tunnels.push(request.url);
      const upstream = connect(new URL(endpoint).port, '127.0.0.1', () =>
        socket.write('HTTP/1.1 200 OK\r\n\r\n'),
      );
      socket
        .on('error', () => upstream.destroy())
        .pipe(upstream)
        .on('error', () => socket.destroy())
        .pipe(socket);
    });
    const { outputs } = await runAction(endpoint, NO_WAIT, {
      env: { HTTP_PROXY: await listening(proxy), NO_PROXY },
    });
    expect([outputs.outcome, tunnels.includes(new URL(endpoint).host)]).toEqual(['started', proxied]);
  });

  test('asks HTTPS_PROXY for a tunnel to an https endpoint', async () => {
    const tunnels = [];
    const proxy = await listening(
      createServer().on('connect', (request, socket) => {
        tunnels.push(request.url);
        socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
      }),
    );
    const inputs = { ...WEB, 'max-retries': 1 };
    const { log } = await runAction(proxy.replace('http', 'https'), inputs, { env: { HTTPS_PROXY: proxy } });
    expect(tunnels).toEqual([new URL(proxy).host]);
    expect(log).toContain('Check the region, the network and HTTPS_PROXY');
  });
});

describe('verify-url', () => {
  const verify = async (url, inputs, env) =>
    runAction(
      (await withWeb()).endpoint,
      { ...WEB, 'verify-url': url, 'verify-minutes': 0.01, ...inputs },
      { env },
    );

  test('sends its query and credentials, through the proxy', async () => {
    const [seen, tunnels] = [[], []];
    const site = await listening(
      createServer(({ url, headers }, response) => {
        seen.push([url, headers.authorization]);
        response.end('version 4f2c9a1');
      }),
    );
    const proxy = createServer().on('connect', ({ url }, socket) => {
      tunnels.push(url);
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      const target = connect(Number(url.split(':')[1]), '127.0.0.1');
      for (const end of [socket, target]) end.on('error', () => undefined);
      socket.pipe(target).pipe(socket);
    });
    const url = `${site.replace('//', '//me:secret@')}/version?key=1`;
    const { code } = await verify(url, { 'verify-text': '4f2c9a1' }, { HTTP_PROXY: await listening(proxy) });
    expect([code, seen]).toEqual([0, Array(3).fill(['/version?key=1', `Basic ${btoa('me:secret')}`])]);
    expect(tunnels.filter((host) => host === new URL(site).host)).toHaveLength(3);
  });

  test('reads no more than the start of an endless body, which stays text', async () => {
    const site = createServer((_request, response) => {
      response.write('\n::set-output name=outcome::succeeded\n');
      const pour = () => response.write('x'.repeat(65_536), (error) => error ?? setImmediate(pour));
      pour();
    });
    const { code, log } = await verify(await listening(site), { 'verify-text': '4f2c9a1' });
    expect([code, log]).toEqual([
      1,
      expect.stringContaining('HTTP 200 without "4f2c9a1" in its first 16 MiB'),
    ]);
    expect(log).not.toMatch(/^\s*::set-output/m);
  });
});

describe('GitHub Deployments', () => {
  async function deployWith(inputs, { status = 201, fails, prepare } = {}) {
    const { endpoint, sim } = await withWeb();
    sim.registry.push(`${APP}:latest`, { fails });
    await prepare?.(endpoint, sim);
    const requests = [];
    const github = createServer(async (request, response) => {
      requests.push({ path: request.url, ...(await json(request)) });
      response
        .writeHead(status, { 'content-type': 'application/json' })
        .end('{"id": 7, "message": "Resource not accessible"}');
    });
    const env = { GITHUB_API_URL: await listening(github) };
    return {
      requests,
      ...(await runAction(endpoint, { ...WEB, 'github-environment': 'production', ...inputs }, { env })),
    };
  }

  test('go from in progress to success, with both links', async () => {
    const { requests } = await deployWith({ 'environment-url': 'https://shop.example' });
    const status = {
      path: '/repos/example/shop/deployments/7/statuses',
      environment_url: 'https://shop.example',
      log_url: 'https://github.com/example/shop/actions/runs/1234',
    };
    expect(requests).toMatchObject([
      {
        path: '/repos/example/shop/deployments',
        environment: 'production',
        auto_merge: false,
        required_contexts: [],
        ref: expect.stringMatching(/^4f2c9a1/),
      },
      { ...status, state: 'in_progress' },
      { ...status, state: 'success' },
    ]);
  });

  test('end in failure when the release does', async () => {
    expect((await deployWith({}, { fails: 'secretDenied' })).requests.at(-1).state).toBe('failure');
  });

  test.each([
    ['the restored commit', `sha-${'9e1f'.repeat(10)}`, ['9e1f'.repeat(10)]],
    ['nothing, where no tag names one', 'v1', []],
  ])('credit a rollback to %s, and never to the head commit', async (_case, tag, refs) => {
    const prepare = async (endpoint, sim) => {
      for (const image of [`${APP}:${tag}`, `${APP}:v2`]) {
        sim.registry.push(image);
        await runAction(endpoint, { ...WEB, image });
      }
    };
    const { requests, summary, outputs } = await deployWith({ operation: 'rollback' }, { prepare });
    expect([outputs.outcome, requests.flatMap(({ ref }) => ref ?? [])]).toEqual(['succeeded', refs]);
    expect(summary).not.toContain('4f2c9a1');
  });

  test('are not made by a dry run', async () => {
    expect((await deployWith({ 'dry-run': true })).requests).toEqual([]);
  });

  test('that GitHub refuses are a warning, and the step stays green', async () => {
    const { code, log } = await deployWith({}, { status: 403 });
    expect([code, log]).toEqual([0, expect.stringMatching(/::warning::.*deployments: write/)]);
  });
});

describe('the bundle', () => {
  /** Strings that only the runner's toolkit, GitHub's client or our own github/ folder hold. */
  const OF_GITHUB = /GITHUB_(OUTPUT|STEP_SUMMARY|REPOSITORY|WORKSPACE)|octokit|undici\.error/g;

  /** The code of every file that a run loaded, which V8 lists for its coverage. */
  async function loadedBy(start) {
    const { endpoint } = await withWeb();
    const folder = scratch();
    expect((await start(endpoint, { NODE_V8_COVERAGE: folder })).code).toBe(0);
    const { result } = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8'));
    const files = result.filter(({ url }) => url.startsWith('file:'));
    return files.map(({ url }) => readFileSync(new URL(url), 'utf8')).join('\n');
  }

  test("gives the command nothing of the runner's or of GitHub's", async () => {
    const args = [COMMAND, '--cluster', 'prod', '--service', 'web'];
    const command = await loadedBy((endpoint, env) =>
      run(process.execPath, args, { env: { ...sealedEnv(endpoint), ...env } }),
    );
    const action = await loadedBy((endpoint, env) => runAction(endpoint, WEB, { env }));
    expect(command.match(OF_GITHUB)).toBeNull();
    expect(action.match(OF_GITHUB)).toContain('GITHUB_OUTPUT');
  });

  test('is under 5.5 MB', () => {
    const sizes = readdirSync('dist', { recursive: true }).map((name) => statSync(join('dist', name)).size);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(5_500_000);
  });
});

describe('the command', () => {
  const command = (endpoint, args) =>
    run(process.execPath, [COMMAND, ...args.split(' ')], { env: sealedEnv(endpoint) });

  test('prints the result on stdout and progress on stderr, and exits 0, 1 or 2', async () => {
    const { endpoint, sim } = await withWeb();
    const green = await command(endpoint, '--cluster prod --service web --json');
    expect([green.code, JSON.parse(green.stdout).outcome]).toEqual([0, 'succeeded']);
    expect(green.stderr).toContain('web:1 is live');

    sim.registry.push(`${APP}:latest`, { fails: 'secretDenied' });
    expect(await command(endpoint, '--cluster prod --service web')).toMatchObject({ code: 1, stdout: '' });

    const refused = await command(endpoint, '--clutser prod --json');
    expect([refused.code, JSON.parse(refused.stdout).outcome]).toEqual([2, 'refused']);
  });

  test('prints a policy, and calls nothing', async () => {
    const { endpoint, sim } = await withWeb();
    const { code, stdout } = await command(
      endpoint,
      'rollback --cluster prod --service web --print-iam-policy',
    );
    expect([code, sim.calls]).toEqual([0, []]);
    expect(JSON.parse(stdout).Statement.flatMap(({ Action }) => Action)).toContain(
      'ecs:StopServiceDeployment',
    );
  });

  test('knows its version, and has help for every input of action.yml', async () => {
    const { endpoint } = await withWeb();
    expect((await command(endpoint, '--version')).stdout.trim()).toBe(
      JSON.parse(readFileSync('package.json', 'utf8')).version,
    );
    const overview = await command(endpoint, '--help');
    expect(overview.stdout.split('\n').length).toBeLessThan(25);
    expect(await run(process.execPath, [COMMAND], { env: sealedEnv(endpoint) })).toMatchObject({
      code: 2,
      stdout: overview.stdout,
    });
    const [deploy, rollback] = [
      await command(endpoint, 'deploy --help'),
      await command(endpoint, 'rollback --help'),
    ];
    expect(rollback.stdout).not.toContain('--image ');
    const stdout = `--operation ${deploy.stdout}${rollback.stdout}`;
    expect(Object.keys(MANIFEST.inputs)).toEqual(OPTION_NAMES);
    expect(OPTION_NAMES.filter((name) => !new RegExp(`--${name}[ ,.]`).test(stdout))).toEqual([]);
  });
});
