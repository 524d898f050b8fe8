import { PERMISSIONS, type Use } from '../../src/model/iam.js';

import { fillParts, table } from './markdown.js';

const USES: Record<Use, string> = {
  anyRun: 'any run',
  service: '`service`',
  pattern: 'a `*` in `service`',
  plan: 'a plan',
  baseRevision: 'edits without a whole file, `revision`',
  history: 'the history',
  pause: '`continue`, `wait-until: paused`',
  serving: '`wait-until: serving`',
  follow: 'following a deployment',
  deploy: '`deploy`',
  newRevision: 'a file or edits',
  otherRevision: '`revision`',
  unpin: 'dropping a pin',
  roleSettings: 'volumes, `deploymentConfiguration`, load balancers, VPC Lattice, Service Connect',
  rollback: 'a rollback',
  continue: '`continue`',
  task: 'a one-off task',
  taskTags: '`run-task-tags`',
  schedules: '`schedules`',
  moveSchedules: 'moving `schedules`',
};

function actions() {
  const rows = Object.entries(PERMISSIONS).map(([action, permission]) => {
    const required = [permission, permission.also ?? []].flat().flatMap((one) => one.required ?? []);
    return [
      `\`${action}\``,
      [...new Set(required.map((use) => USES[use]))].join(', '),
      permission.optional ? permission.adds.replace(/"(.+?)"/g, '`$1`') : '',
    ];
  });
  return table(['Action', 'Required for', 'Otherwise it adds'], rows);
}

export const iam = (page) => fillParts(page, { actions: actions() });
