// Builds dist/. The command has a bundle of its own, so that it loads nothing of @actions/core.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';

const BUNDLES = { dist: 'src/main.ts', 'dist/cli': 'src/cli.ts' };

rmSync('dist', { recursive: true, force: true });
for (const [folder, entry] of Object.entries(BUNDLES)) {
  const options = ['--out', folder, '--license', 'licenses.txt', '--transpile-only', '--no-cache', '--quiet'];
  execFileSync(process.execPath, ['node_modules/@vercel/ncc/dist/ncc/cli.js', 'build', entry, ...options], {
    stdio: 'inherit',
  });
}
