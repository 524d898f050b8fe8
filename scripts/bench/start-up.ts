import {
  BRISK,
  COMMAND,
  liveSimulator,
  run,
  runAction,
  sealedEnv,
} from '../../__tests__/support/processes.js';
import { addService, definition } from '../../__tests__/support/samples.js';
import { median, peakMiB, REPORT_MEMORY, rounded } from './figures.js';

const RUNS = 15;
const STEP = { cluster: 'prod', service: 'web', 'wait-for-service-stability': false };
const FLAGS = Object.entries(STEP).map(([name, value]) => `--${name}=${value}`);
const options = { nodeArgs: REPORT_MEMORY, files: { 'task.json': definition('web', { memory: '1024' }) } };

const CASES = {
  'bare Node': (endpoint) =>
    run(process.execPath, [...REPORT_MEMORY, '-e', ''], { env: sealedEnv(endpoint) }),
  'action, plain redeploy': (endpoint) => runAction(endpoint, STEP, options),
  'action, with a file': (endpoint) =>
    runAction(endpoint, { ...STEP, 'task-definition': 'task.json' }, options),
  'command, plain redeploy': (endpoint) =>
    run(process.execPath, [...REPORT_MEMORY, COMMAND, ...FLAGS], { env: sealedEnv(endpoint) }),
};

export async function startUp() {
  const rows = {};
  for (const [name, start] of Object.entries(CASES)) {
    const runs = [];
    for (let index = 0; index < RUNS; index++) {
      const { sim, endpoint, close } = await liveSimulator(BRISK);
      addService(sim);
      const began = Date.now();
      const { stderr } = await start(endpoint);
      const [write] = sim.writes;
      runs.push({
        total: Date.now() - began,
        write: write?.at - began,
        reads: sim.calls.indexOf(write),
        memory: peakMiB(stderr),
      });
      close();
    }
    const middle = (key) => rounded(median(runs.map((entry) => entry[key])), 0);
    const writes = runs[0].reads >= 0 && {
      'to first write (ms)': middle('write'),
      'reads before it': middle('reads'),
    };
    rows[name] = { 'whole process (ms)': middle('total'), 'peak MiB': middle('memory'), ...writes };
  }
  return rows;
}
