// The three programs that a run on a real account starts: the AWS CLI, Docker and the built command.
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND, run, scratch } from '../support/processes.js';
import { withRoles } from '../support/roles.js';
import { PORT } from './services.js';

const BASE = 'public.ecr.aws/docker/library/busybox:stable';
const PLATFORM = '--platform=linux/amd64';
const SCRIPTS = {
  healthy: `mkdir /www; echo ok > /www/index.html; httpd -p 0.0.0.0:${PORT} -h /www; sleep 86400 & wait`,
  unhealthy: 'sleep 86400 & wait',
  exits: 'sleep 15 & wait; echo Exiting; exit 1',
};

async function succeed(file, args, options) {
  const { code, stdout, stderr } = await run(file, args, options).catch((error) => {
    throw error.code === 'ENOENT' ? new Error(`This needs the program "${file}" on the PATH.`) : error;
  });
  if (code !== 0) throw new Error(`${file} ${args.slice(0, 2).join(' ')} failed: ${stderr.trim()}`);
  return stdout;
}

/** A call is detached so that Ctrl-C lets it finish, and the clean-up sees whatever it made. */
export function awsCli(region, env) {
  const settings = {
    AWS_PAGER: '',
    AWS_CLI_AUTO_PROMPT: 'off',
    AWS_RETRY_MODE: 'standard',
    AWS_MAX_ATTEMPTS: '8',
  };
  return async (action, input = {}, { detached = true } = {}) => {
    const [api, operation] = action.replace('elasticloadbalancing', 'elbv2').split(':');
    const args = [
      api,
      operation.replace(/\B[A-Z]/g, '-$&').toLowerCase(),
      '--region',
      region,
      '--output',
      'json',
    ];
    args.push('--cli-input-json', JSON.stringify(input));
    return JSON.parse((await succeed('aws', args, { env: { ...env, ...settings }, detached })) || '{}');
  };
}

export function docker(env, signal) {
  // Without attestations an image is one manifest, so ECR and ECS cannot mean different digests.
  const call = (args, input) =>
    succeed('docker', args, { env: { ...env, BUILDX_NO_DEFAULT_ATTESTATIONS: '1' }, signal, input });
  return {
    pull: () => call(['pull', PLATFORM, BASE]),
    logIn: (registry, password) =>
      call(['login', '--username', 'AWS', '--password-stdin', registry], password),
    async push(image, behaviour) {
      const command = JSON.stringify(['sh', '-c', `trap 'exit 0' TERM; ${SCRIPTS[behaviour]}`]);
      const dockerfile = `FROM ${BASE}\nLABEL build=${randomUUID()} behaviour=${behaviour}\nCMD ${command}\n`;
      await call(['build', PLATFORM, '--tag', image, '-'], dockerfile);
      await call(['push', image]).finally(() => call(['rmi', image]));
    },
  };
}

const flagsOf = ({ operation = 'deploy', ...inputs }) => [
  operation,
  ...Object.entries(inputs).map(([name, value]) => `--${name}=${value}`),
];

export async function printedPolicy(inputs, env, roles) {
  const args = [COMMAND, ...flagsOf(inputs), '--print-iam-policy'];
  return JSON.stringify(withRoles(JSON.parse(await succeed(process.execPath, args, { env })), roles));
}

export async function runCommand(inputs, env, signal) {
  const REPLIES = join(scratch(), 'replies');
  writeFileSync(REPLIES, '');
  const recorder = new URL('record-replies.mjs', import.meta.url).href;
  const args = ['--import', recorder, COMMAND, ...flagsOf(inputs), '--json'];
  const options = { env: { ...env, REPLIES }, signal, killSignal: 'SIGKILL' };
  const { code, stdout, stderr } = await run(process.execPath, args, options);
  const lines = readFileSync(REPLIES, 'utf8').split('\n').filter(Boolean);
  const replies = lines.map((line) => {
    const { text, ...reply } = JSON.parse(line);
    return { ...reply, body: text.startsWith('{') ? JSON.parse(text) : { xml: text } };
  });
  return { code, result: JSON.parse(stdout || '{}'), log: stderr, replies };
}
