// Usage: npm run bench -- [part …]. docs/contributing/performance.md says what each part measures.
import { cpus } from 'node:os';
import { removeScratch } from '../__tests__/support/processes.js';
import { idleTime, redVerdict } from './bench/idle.js';
import { firstWrite, growth } from './bench/history.js';
import { longLog } from './bench/long-log.js';
import { longWait } from './bench/long-wait.js';
import { manyServices } from './bench/many-services.js';
import { neighbour } from './bench/neighbour.js';
import { wholeOperations } from './bench/operations.js';
import { parallelJobs } from './bench/parallel-jobs.js';
import { manySchedules } from './bench/schedules.js';
import { handOver, serving } from './bench/serving.js';
import { startUp } from './bench/start-up.js';

const PARTS = {
  idle: idleTime,
  red: redVerdict,
  serving,
  'hand-over': handOver,
  scale: manyServices,
  operations: wholeOperations,
  'first-write': firstWrite,
  growth,
  parallel: parallelJobs,
  neighbour,
  schedules: manySchedules,
  'start-up': startUp,
  'long-wait': longWait,
  'long-log': longLog,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const name of chosen) {
  if (!PARTS[name]) {
    throw new Error(`There is no part "${name}". Choose from ${Object.keys(PARTS).join(', ')}.`);
  }
  console.log(`\n${name}`);
  console.table(await PARTS[name]());
}
removeScratch();
