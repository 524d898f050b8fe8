// Rewrites the generated files. With --check it only lists those that are out of date.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { GENERATED } from './generated/index.js';

for (const [filepath, make] of Object.entries(GENERATED)) {
  const text = await format(make(), { ...(await resolveConfig(filepath)), filepath });
  if (existsSync(filepath) && readFileSync(filepath, 'utf8') === text) continue;
  if (process.argv.includes('--check')) {
    console.error(`${filepath} is out of date. Run "npm run generate".`);
    process.exitCode = 1;
  } else {
    writeFileSync(filepath, text);
  }
}
