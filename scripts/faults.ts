// Usage: npm run test:faults -- [runs] [first seed]. With one run, it prints that run's log.
import { brokenPromises, runScenario } from '../__tests__/support/random-run.js';

const [runs = 20_000, first = 1] = process.argv.slice(2).map(Number);
const outcomes = {};
let failed = 0;

for (let seed = first; seed < first + runs; seed++) {
  const scenario = await runScenario(seed);
  const { run, inputs, world } = scenario;
  outcomes[run.outcome] = (outcomes[run.outcome] ?? 0) + 1;
  if (runs === 1) console.log(inputs, world.sim.questions, world.sim.gate.denied, `\n${run.log}`);
  const broken = brokenPromises(scenario);
  if (broken.length > 0) console.log(`seed ${seed}: ${broken.join('; ')}`);
  failed += Math.sign(broken.length);
}

console.log(outcomes);
console.log(`${runs - failed} passed, ${failed} failed`);
process.exitCode = Math.sign(failed);
