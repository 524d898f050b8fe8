import { stringify } from 'yaml';
import { OPTIONS } from '../../src/options/table.js';
import { OUTPUTS } from '../../src/report/outputs.js';

const mapValues = (record, to) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, to(value)]));

export function actionManifest() {
  const manifest = {
    name: 'ECS Rollout',
    description: 'Force a new Amazon ECS deployment, wait for it, and tell the truth about it',
    branding: { icon: 'refresh-cw', color: 'orange' },
    inputs: mapValues(OPTIONS, (option) => ({
      description: option.about,
      default: option.default ?? option.whenAbsent,
    })),
    outputs: mapValues(OUTPUTS, (output) => ({ description: output.about })),
    runs: { using: 'node24', main: 'dist/index.js' },
  };
  const origin =
    '# Made from src/options/table.ts and src/report/outputs.ts by "npm run generate". Do not edit.';
  return `${origin}\n${stringify(manifest, { lineWidth: 110, singleQuote: true })}`;
}
