import { existsSync, readFileSync } from 'node:fs';
import { parseFields } from '../common/fields.js';
import type { Workflow } from '../model/ports.js';

interface Event {
  repository?: { private?: boolean };
  workflow_run?: { head_sha?: string };
}

function event(): Event {
  const path = process.env.GITHUB_EVENT_PATH;
  return (path && existsSync(path) && parseFields(readFileSync(path, 'utf8'))) || {};
}

export function thisWorkflow(): Workflow {
  return {
    isManual: process.env.GITHUB_EVENT_NAME === 'workflow_dispatch',
    isPublic: event().repository?.private === false,
  };
}

/** Under workflow_run, GITHUB_SHA is the newest commit of the default branch, whichever commit was built. */
export function workflowCommit(): string | undefined {
  const { GITHUB_EVENT_NAME, GITHUB_SHA } = process.env;
  return GITHUB_EVENT_NAME === 'workflow_run' ? event().workflow_run?.head_sha : GITHUB_SHA;
}
