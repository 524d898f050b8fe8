import {
  COMMAND,
  FAST_TIMING,
  liveSimulator,
  run,
  runAction,
  sealedEnv,
} from '../../__tests__/support/processes.js';
import { addService, APP } from '../../__tests__/support/samples.js';
import { LATENCY_MS, rounded } from './figures.js';

const OPERATIONS = {
  deploy: { 'image-tag': 'v2' },
  status: {},
  wait: {},
  continue: {},
  rollback: {},
  'run-task': { service: 'svc-0', 'run-task-command': 'migrate' },
};

const WAYS = {
  action: runAction,
  command(endpoint, inputs) {
    const flags = Object.entries(inputs).map(([name, value]) => `--${name}=${value}`);
    return run(process.execPath, [COMMAND, ...flags], { env: sealedEnv(endpoint) });
  },
};

/** Seconds for each whole operation of the built bundle, on the real clock. A rollout and a one-off task take half a second. */
export async function wholeOperations() {
  const rows = {};
  for (const count of [1, 20]) {
    for (const [way, start] of Object.entries(WAYS)) {
      const { sim, endpoint, close } = await liveSimulator(FAST_TIMING, { latencyMs: LATENCY_MS });
      const service = Array.from(
        { length: count },
        (_, index) => addService(sim, `svc-${index}`).name,
      ).join();
      sim.registry.push(`${APP}:v2`);
      sim.oneOff = { runsMs: 350 };
      for (const [operation, inputs] of Object.entries(OPERATIONS)) {
        const began = Date.now();
        const { code } = await start(endpoint, { operation, cluster: 'prod', service, ...inputs });
        const seconds = code === 0 ? rounded((Date.now() - began) / 1000, 1) : `exit ${code}`;
        rows[operation] = { ...rows[operation], [`${way}, ${count}`]: seconds };
      }
      close();
    }
  }
  return rows;
}
