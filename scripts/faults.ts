// Usage: npm run test:faults -- [runs] [first seed]. With one run, it prints that run's log.
import { brokenByOutages, brokenPromises, runScenario } from '../__tests__/support/random-run.js';

const [runs = 20_000, first = 1] = process.argv.slice(2).map(Number);
const outcomes = {};
let failed = 0;

for (let seed = first; seed < first + runs; seed++) {
  const scenario = await runScenario(seed);
  const { run, inputs, world } = scenario;
  outcomes[run.outcome] = (outcomes[run.outcome] ?? 0) + 1;
  if (runs === 1) console.log(inputs, world.sim.questions, world.sim.gate.denied, `\n${run.log}`);
  const broken = brokenPromises(scenario);
  // Each of these takes some 30 runs.
  for (const { plain, log, ...outage } of seed % 19 === 0 || runs === 1 ? await brokenByOutages(seed) : []) {
    if (runs === 1) console.log(`\nWithout an outage:\n${plain}\n\nWith ${JSON.stringify(outage)}:\n${log}`);
    broken.push(`an outage of ${outage.action} for ${outage.seconds} s changes what serves`);
  }
  if (broken.length > 0) console.log(`seed ${seed}: ${broken.join('; ')}`);
  failed += Math.sign(broken.length);
}

console.log(outcomes);
console.log(`${runs - failed} passed, ${failed} failed`);
process.exitCode = Math.sign(failed);
