// Usage: npm run test:months -- [months] [first seed]. With one month, it prints the whole story.
import { runMonth } from '../__tests__/support/month/month.js';

const [months = 3000, first = 1] = process.argv.slice(2).map(Number);
const presses = [];
let failed = 0;

for (let seed = first; seed < first + months; seed++) {
  const month = await runMonth(seed);
  presses.push(...month.presses);
  if (months === 1) console.log(month.story);
  if (month.broken.length > 0) console.log(`seed ${seed}: ${month.broken.join('; ')}`);
  failed += Math.sign(month.broken.length);
}

const share = ({ length }) => `${length} (${((100 * length) / presses.length).toFixed(1)}%)`;
const endingIn = (verdict) => presses.filter(([one]) => one === verdict).map(([, cause]) => cause);
console.log(`${presses.length} presses`);
for (const verdict of ['right', 'asked', 'green and wrong', 'red and wrong']) {
  const causes = endingIn(verdict);
  console.log(`  ${verdict}: ${share(causes)}`);
  for (const cause of new Set(causes)) {
    console.log(`    ${cause}: ${share(causes.filter((one) => one === cause))}`);
  }
}
console.log(`${months - failed} passed, ${failed} failed`);
// Refusing is no way to pass.
const asksTooOften = months >= 1000 && endingIn('asked').length >= 0.08 * presses.length;
process.exitCode = Number(failed > 0 || asksTooOften);
