// Usage: npm run test:sequences -- [sequences] [first seed]. With one sequence, it prints the log of each run.
import { runSequence } from '../__tests__/support/random-sequence.js';

const [sequences = 5000, first = 1] = process.argv.slice(2).map(Number);
const outcomes = {};
let failed = 0;

for (let seed = first; seed < first + sequences; seed++) {
  const { broken, story, outcomes: seen } = await runSequence(seed);
  for (const outcome of seen) outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  if (sequences === 1) console.log(story);
  if (broken.length > 0) console.log(`seed ${seed}: ${broken.join('; ')}`);
  failed += Math.sign(broken.length);
}

console.log(outcomes);
console.log(`${sequences - failed} passed, ${failed} failed`);
process.exitCode = Math.sign(failed);
