import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { afterAll, afterEach, describe, expect, test } from '@jest/globals';
import { listen } from '../simulator/server.js';
import {
  FAST_TIMING,
  liveSimulator,
  removeScratch,
  ROOT,
  run,
  runAction,
  scratch,
  sealedEnv,
} from '../support/processes.js';
import { addService } from '../support/samples.js';

const WEB = { cluster: 'prod', service: 'web', 'wait-for-service-stability': false, 'max-retries': 1 };
const NO_KEYS = { AWS_ACCESS_KEY_ID: undefined, AWS_SECRET_ACCESS_KEY: undefined };
const servers = [];
afterEach(() => servers.splice(0).forEach(({ close }) => close()));
afterAll(removeScratch);

/** `signers` gathers the key and the region of each request. */
async function aws(options) {
  const signers = new Set();
  const onRequest = ({ headers }) =>
    signers.add(/Credential=(\w+)\/\d+\/([^/]+)/.exec(headers.authorization).slice(1).join(' '));
  const live = await liveSimulator(FAST_TIMING, { onRequest, ...options });
  servers.push(live);
  addService(live.sim, 'web');
  // The test certificate is for a name, as AWS's are.
  return { ...live, signers, endpoint: live.endpoint.replace('https://127.0.0.1', 'https://localhost') };
}

async function listening(server) {
  servers.push(await listen(server));
  return servers.at(-1).endpoint;
}

/** The variables for a home folder with these files under .aws. */
function home(files) {
  const folder = scratch();
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, '.aws', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  return { HOME: folder, USERPROFILE: folder };
}

/** A proxy that reaches only loopback. */
async function proxy() {
  const tunnels = new Set();
  const server = createServer().on('connect', (request, socket) => {
    tunnels.add(request.url);
    const upstream = connect(request.url.split(':')[1], '127.0.0.1', () =>
      socket.write('HTTP/1.1 200 OK\r\n\r\n'),
    );
    socket.on('error', () => upstream.destroy()).pipe(upstream);
    upstream.on('error', () => socket.destroy()).pipe(socket);
  });
  return { tunnels, url: await listening(server) };
}

test.each([
  ['the input', { 'aws-region': 'us-east-1' }, { AWS_REGION: 'us-east-2' }, 'us-east-1'],
  ['AWS_REGION', {}, { AWS_REGION: 'us-east-2', AWS_DEFAULT_REGION: 'us-west-1' }, 'us-east-2'],
  ['AWS_DEFAULT_REGION', {}, { AWS_REGION: undefined, AWS_DEFAULT_REGION: 'us-west-1' }, 'us-west-1'],
  ['the profile', {}, { AWS_REGION: '', AWS_DEFAULT_REGION: '' }, 'us-west-2'],
])('the region comes from %s, before anything later', async (_source, inputs, env, region) => {
  const { endpoint, signers } = await aws();
  const files = home({ config: '[default]\nregion = us-west-2' });
  await runAction(endpoint, { ...WEB, ...inputs }, { env: { ...files, ...env } });
  expect([...signers]).toEqual([`AKIDEXAMPLE ${region}`]);
});

describe('a profile that is asked for', () => {
  const SCRIPT = `
    const { sdkTransport } = await import('./src/aws/sdk.ts');
    const transport = sdkTransport({ profile: process.argv[1] });
    await transport.region().then(
      () => transport.send('ecs:ListClusters', {}, { signal: new AbortController().signal }),
      (error) => console.log(error.message),
    );`;

  async function callWith(profile) {
    const { endpoint, signers } = await aws();
    const section = (name, region) =>
      `[profile ${name}]\nregion = ${region}\naws_access_key_id = ${name}\naws_secret_access_key = dummy\n`;
    const files = home({ config: section('staging', 'us-west-2') + section('other', 'us-east-1') });
    const env = { ...sealedEnv(endpoint), ...files, AWS_REGION: undefined, AWS_PROFILE: 'other' };
    const args = ['--import', 'tsx', '--input-type=module', '--eval', SCRIPT, profile];
    const { stdout } = await run(process.execPath, args, { cwd: ROOT, env });
    return { stdout, signers: [...signers] };
  }

  test('gives its keys and its region, over AWS_PROFILE and the key variables', async () => {
    expect((await callWith('staging')).signers).toEqual(['staging us-west-2']);
  });

  test('must exist', async () => {
    expect(await callWith('stagign')).toEqual({
      stdout: expect.stringContaining('There is no AWS profile "stagign"'),
      signers: [],
    });
  });
});

describe('a clock that is an hour out', () => {
  test('is corrected, in every client', async () => {
    const { endpoint, sim } = await aws({ aheadMs: 3_600_000 });
    const { outputs } = await runAction(endpoint, WEB);
    expect([outputs.outcome, sim.sent('ecr:BatchGetImage').length]).toEqual(['started', 1]);
  });

  test('does not make a write that landed be repeated', async () => {
    const { endpoint, sim } = await aws({ aheadMs: 3_600_000 });
    sim.gate.inject('ecs:UpdateService', 'serverError', { landed: true });
    const { outputs } = await runAction(endpoint, WEB);
    expect([outputs.outcome, sim.writes.length]).toEqual(['started', 1]);
  });
});

describe('credentials that are fetched', () => {
  const START_URL = 'http://127.0.0.1/start';
  const expiry = new Date(Date.now() + 86_400_000);
  const SOURCES = {
    SSO: {
      files: {
        config: `[default]\nsso_start_url = ${START_URL}\nsso_region = eu-west-1\nsso_account_id = 111122223333\nsso_role_name = deploy`,
        [`sso/cache/${createHash('sha1').update(START_URL).digest('hex')}.json`]: JSON.stringify({
          accessToken: 'dummy',
          expiresAt: expiry,
        }),
      },
      reply: (accessKeyId) =>
        JSON.stringify({
          roleCredentials: {
            accessKeyId,
            secretAccessKey: 'dummy',
            sessionToken: 'dummy',
            expiration: +expiry,
          },
        }),
    },
    STS: {
      files: {
        config: '[default]\nrole_arn = arn:aws:iam::111122223333:role/deploy\nsource_profile = base',
        credentials: '[base]\naws_access_key_id = AKIDEXAMPLE\naws_secret_access_key = dummy',
      },
      reply: (key) =>
        `<AssumeRoleResponse><AssumeRoleResult><Credentials><AccessKeyId>${key}</AccessKeyId>` +
        '<SecretAccessKey>dummy</SecretAccessKey><SessionToken>dummy</SessionToken>' +
        `<Expiration>${expiry.toISOString()}</Expiration></Credentials></AssumeRoleResult></AssumeRoleResponse>`,
    },
  };

  async function issuer(name, answer) {
    let issued = 0;
    const issue = (_request, response) => response.end(SOURCES[name].reply(`KEY${++issued}`));
    const url = await listening(createServer(answer ?? issue));
    return { url, env: { ...NO_KEYS, ...home(SOURCES[name].files), [`AWS_ENDPOINT_URL_${name}`]: url } };
  }

  describe.each(Object.keys(SOURCES))('from %s', (name) => {
    test('come through the proxy', async () => {
      const [{ endpoint }, { url, env }, { url: HTTP_PROXY, tunnels }] = [
        await aws(),
        await issuer(name),
        await proxy(),
      ];
      const { outputs } = await runAction(endpoint, WEB, { env: { ...env, HTTP_PROXY } });
      expect([outputs.outcome, tunnels.has(new URL(url).host)]).toEqual(['started', true]);
    });

    test('are fetched again when AWS says that they have expired', async () => {
      const [{ endpoint, sim, signers }, { env }] = [await aws(), await issuer(name)];
      sim.gate.inject('ecs:UpdateService', 'expired');
      const { outputs } = await runAction(endpoint, WEB, { env });
      expect([outputs.outcome, ...signers]).toEqual(['started', 'KEY1 eu-west-1', 'KEY2 eu-west-1']);
    });

    test("are not said to be missing when a proxy's page comes in their place", async () => {
      const { env } = await issuer(name, (_request, response) =>
        response.writeHead(403, { 'content-type': 'text/html' }).end('<html>Blocked</html>'),
      );
      const { log } = await runAction((await aws()).endpoint, WEB, { env });
      expect(log).toMatch(/no usable answer.*not one of AWS's/);
    });
  });
});

describe('a private certificate authority', () => {
  const [keyFile, bundle] = [join(scratch(), 'key.pem'), join(scratch(), 'ca.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=loopback -addext subjectAltName=DNS:localhost';
  execFileSync('openssl', [...request.split(' '), '-keyout', keyFile, '-out', bundle], { stdio: 'ignore' });
  const tls = { key: readFileSync(keyFile), cert: readFileSync(bundle) };

  test.each([
    ['AWS_CA_BUNDLE', { AWS_CA_BUNDLE: bundle }],
    ['NODE_EXTRA_CA_CERTS', { NODE_EXTRA_CA_CERTS: bundle }],
    ["the profile's ca_bundle", home({ config: `[default]\nca_bundle = ${bundle}` })],
  ])('is trusted through %s, directly and behind a proxy that has no scheme', async (_source, env) => {
    const [{ endpoint }, { url, tunnels }] = [await aws({ tls }), await proxy()];
    for (const HTTPS_PROXY of ['', new URL(url).host]) {
      const { outputs } = await runAction(endpoint, WEB, { env: { ...env, HTTPS_PROXY } });
      expect([outputs.outcome, tunnels.size]).toEqual(['started', HTTPS_PROXY ? 1 : 0]);
    }
  });

  test.each([
    ['is not named', undefined, 'set AWS_CA_BUNDLE or NODE_EXTRA_CA_CERTS'],
    ['is not in the file named', keyFile, 'holds no certificate'],
    ['is in a file that is missing', `${bundle}.gone`, 'cannot be read (ENOENT). Set AWS_CA_BUNDLE'],
  ])('that %s is refused, with the setting to change', async (_case, AWS_CA_BUNDLE, message) => {
    const { outputs, log } = await runAction((await aws({ tls })).endpoint, WEB, { env: { AWS_CA_BUNDLE } });
    expect([outputs.outcome, log]).toEqual(['refused', expect.stringContaining(message)]);
  });
});
