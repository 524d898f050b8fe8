import { closeSync, existsSync, openSync } from 'node:fs';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { afterAll, describe, expect, test } from '@jest/globals';
import { split } from 'shlex';
import { OPERATIONS } from '../../src/model/request.js';
import { withFlags } from '../../src/terminal/advice.js';
import { parseFlags } from '../../src/terminal/flags.js';
import { helpText } from '../../src/terminal/help.js';
import { terminalPrinter } from '../../src/terminal/printer.js';
import { COMMAND, liveSimulator, removeScratch, run, scratch, sealedEnv } from '../support/processes.js';
import { addService, APP } from '../support/samples.js';
import { worldWith } from '../support/world.js';

afterAll(removeScratch);

/** A run on a terminal of 80 columns. `lines` is what is left on it at the end. */
async function onTerminal(world, inputs, colours = true) {
  const writes = [];
  const screen = { columns: 80, rows: 24, hasColors: () => colours };
  const { result } = await world.deploy(inputs, {
    printer: terminalPrinter((text) => writes.push(text), screen),
  });
  const lines = [];
  for (const text of writes) {
    lines.length -= Number(/^\r.\[(\d+)A/.exec(text)?.[1] ?? 0);
    lines.push(...stripVTControlCharacters(text).replace('\r', '').split('\n').slice(0, -1));
  }
  return { result, written: writes.join(''), lines };
}

describe('on a terminal', () => {
  test('each service has a line that updates, and none is left at the end', async () => {
    const world = worldWith({}, { wire: false, timing: { drain: 200_000 } });
    world.service('worker');
    const { written, lines } = await onTerminal(world, { service: 'web,worker' });
    expect(stripVTControlCharacters(written)).toMatch(
      /\[web] {5}2:0\d {2}2 of 2 running, 2 old; waiting for .*\n\[worker] {2}2:0\d {2}2 of 2 running/,
    );
    expect(lines.filter((line) => line.includes('waiting for'))).toEqual([]);
    expect(lines.filter((line) => /:1 is live$/.test(line))).toHaveLength(2);
  });

  test('a failure and a status fit the width, but for what is to be copied', async () => {
    const world = worldWith({}, { wire: false });
    const tag = 'a-very-long-branch-name-4f2c9a1e7b3d5c8f0a6e2d4b9c1f7a3e5d8b0c6f';
    world.push(tag);
    await world.deploy({ image: `${APP}:${tag}` });
    world.push('v2', { fails: 'loadBalancerCheck' });
    const runs = [
      await onTerminal(world, { image: `${APP}:v2` }),
      await onTerminal(world, { operation: 'status' }),
    ];
    const wide = runs.flatMap(({ lines }) => lines).filter((line) => line.length > 80);
    expect(wide.filter((line) => !/https:|arn:|--release-id/.test(line))).toEqual([]);
    expect(runs[1].lines).toContain(`    ${tag}`);
  });

  test('the verdict has a colour, unless the terminal wants none', async () => {
    const written = async (colours) =>
      (await onTerminal(worldWith({}, { wire: false }), {}, colours)).written;
    expect(await written(true)).toContain('\x1b[32mSucceeded');
    expect(await written(false)).not.toMatch(/\[\d+m/);
  });
});

describe('advice', () => {
  test('names flags, while a log line and the result stay as they are', async () => {
    const world = worldWith({}, { wire: false, timing: { drain: 200_000 } });
    const slow = await onTerminal(world, { 'wait-for-minutes': 1 });
    expect(slow.lines.join(' ').replace(/ +/g, ' ')).toContain(
      'use --wait-until serving, or raise --wait-for-minutes',
    );
    expect(slow.result.services[0].cause.next).toContain('"wait-until: serving"');
    world.push('v2', { fails: 'crash', log: ['set "dry-run: true"'] });
    expect((await onTerminal(world, { image: `${APP}:v2` })).lines).toContain('  | set "dry-run: true"');
  });

  test.each([
    ['"operation: rollback" with "revision: 3"', '"ecs-rollout rollback" with --revision 3'],
    ['desired-count: "dry-run" is not a number', '--desired-count: "dry-run" is not a number'],
    ['container "image" of "service"', 'container "image" of "service"'],
    ['Give "schedules" too', 'Give --schedules too'],
    ['"permissions: id-token: write"', '"permissions: id-token: write"'],
  ])('%s', (text, expected) => expect(withFlags(text)).toBe(expected));

  test('can be pasted into a shell', () => {
    const overrides = '{deploymentConfiguration: {maximumPercent: 200}}';
    expect(parseFlags(split(withFlags(`"service-overrides: ${overrides}"`))).raw).toEqual({
      'service-overrides': overrides,
    });
  });
});

describe('the command line', () => {
  const parse = (line) => parseFlags(line.split(' '));

  test.each([
    '--region eu-west-1 rollback',
    '--dry-run rollback',
    '--no-dry-run rollback',
    '--json rollback',
  ])('%s', (line) => expect(parse(line)).toMatchObject({ raw: { operation: 'rollback' }, problems: [] }));

  test('takes a service that is named like an operation', () => {
    expect(parse('--service status').raw).toEqual({ service: 'status' });
  });

  test.each(['help wait', 'wait help', '--help wait'])('%s', (line) =>
    expect(parse(line)).toMatchObject({ raw: { operation: 'wait' }, switches: new Set(['help']) }),
  );

  test.each([
    ['--no-wait', 'Did you mean --no-wait-for-service-stability?'],
    ['--service web worker', 'separate them with commas'],
    ['--cluster prod rolback', 'Did you mean rollback?'],
    ['--cluster prod now', 'left over after the value of --cluster. Remove it.'],
    ['restart --cluster prod', 'Type "deploy --image running"'],
    ['status wait', 'a second operation'],
  ])('%s is refused', (line, advice) =>
    expect(parse(line).problems).toEqual([expect.stringContaining(advice)]),
  );

  test.each([undefined, ...OPERATIONS])('the help for %s fits 80 columns', (operation) => {
    expect(
      helpText(operation)
        .split('\n')
        .filter((line) => line.length > 80),
    ).toEqual([]);
  });
});

describe('the streams', () => {
  test('stdout has a status or a plan, or else the JSON, and stderr all progress', async () => {
    const { sim, endpoint, close } = await liveSimulator();
    addService(sim);
    const command = (line) =>
      run(process.execPath, [COMMAND, ...`--cluster prod --service web ${line}`.trim().split(' ')], {
        env: sealedEnv(endpoint),
      });
    const [status, plan, json] = await Promise.all(['status', '--dry-run', 'status --json'].map(command));
    const deploy = await command('').finally(close);
    expect([status.stdout, status.stderr]).toEqual([expect.stringMatching(/^Status: web/), '']);
    expect([plan.stdout, plan.stderr]).toEqual([expect.stringMatching(/^Plan: [^]*Plan id: /), '']);
    expect([JSON.parse(json.stdout).outcome, json.stderr]).toEqual([
      'reported',
      expect.stringMatching(/^Status/),
    ]);
    expect([deploy.stdout, deploy.stderr]).toEqual(['', stripVTControlCharacters(deploy.stderr)]);
  });

  (process.platform === 'linux' ? test : test.skip)(
    'a second Ctrl-C ends a command that reads a pipe',
    async () => {
      const pipe = join(scratch(), 'task.json');
      spawnSync('mkfifo', [pipe]);
      const args = [COMMAND, '--cluster', 'prod', '--service', 'web', '--task-definition', pipe];
      const child = spawn(process.execPath, args, { env: sealedEnv('http://127.0.0.1:1'), stdio: 'ignore' });
      // Opening a pipe for writing returns once the command has opened it for reading.
      const writer = await open(pipe, 'w');
      const presses = setInterval(() => child.kill('SIGINT'), 300);
      const [, signal] = await once(child, 'close');
      clearInterval(presses);
      await writer.close();
      expect(signal).toBe('SIGINT');
    },
  );

  (existsSync('/dev/full') ? test : test.skip)('a full disk is no success', () => {
    const full = openSync('/dev/full', 'w');
    const { status, stderr } = spawnSync(process.execPath, [COMMAND, '--version'], {
      stdio: ['ignore', full, 'pipe'],
      env: sealedEnv('http://127.0.0.1:1'),
    });
    closeSync(full);
    expect([status, String(stderr)]).toEqual([1, expect.stringContaining('could not be written: ENOSPC')]);
  });
});
