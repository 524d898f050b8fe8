import { readFileSync } from 'node:fs';
import { apiFields } from './api-fields.js';
import { iam } from './iam.js';
import { actionManifest } from './manifest.js';
import { reference } from './reference.js';

const read = (path) => readFileSync(path, 'utf8');

/** Each generated file, with what it should hold before formatting. */
export const GENERATED = {
  'action.yml': actionManifest,
  'docs/iam.md': () => iam(read('docs/iam.md')),
  'docs/reference.md': () => reference(read('docs/reference.md')),
  'src/model/api-fields.ts': apiFields,
  'src/model/version.ts': () =>
    `// Made from package.json by "npm run generate". Do not edit.\nexport const VERSION = '${JSON.parse(read('package.json')).version}';\n`,
};
