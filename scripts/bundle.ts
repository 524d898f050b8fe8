// Builds dist/. The command has a bundle of its own, so that it loads nothing of @actions/core.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';

const BUNDLES = { dist: 'src/main.ts', 'dist/cli': 'src/cli.ts' };
const CORE = 'node_modules/@actions/core/package.json';

// @actions/core imports an HTTP client of 1 MB for getIDToken, which the action never calls. Webpack leaves it out of
// the start-up path once it knows that the package has no side effects, and ncc has no option that says so.
const original = readFileSync(CORE, 'utf8');
writeFileSync(CORE, JSON.stringify({ ...JSON.parse(original), sideEffects: false }));
try {
  rmSync('dist', { recursive: true, force: true });
  for (const [folder, entry] of Object.entries(BUNDLES)) {
    const options = [
      '--out',
      folder,
      '--license',
      'licenses.txt',
      '--transpile-only',
      '--no-cache',
      '--quiet',
    ];
    execFileSync(process.execPath, ['node_modules/@vercel/ncc/dist/ncc/cli.js', 'build', entry, ...options], {
      stdio: 'inherit',
    });
  }
} finally {
  writeFileSync(CORE, original);
}
