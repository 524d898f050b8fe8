import type { Plan } from '../model/plan.js';
import { deployedCommit } from '../report/commit.js';
import type { Origin } from '../report/summary.js';
import { workflowCommit } from './event.js';

/** The commit that the step deploys, where that is known, and the run that it belongs to. */
export function origin(plan: Plan | undefined): Origin {
  const { GITHUB_SERVER_URL = 'https://github.com', GITHUB_REPOSITORY, GITHUB_RUN_ID } = process.env;
  if (!GITHUB_REPOSITORY) return {};
  const repository = `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`;
  const sha = deployedCommit(plan, workflowCommit());
  return {
    commit: sha ? { sha, url: `${repository}/commit/${sha}` } : undefined,
    repositoryUrl: repository,
    runUrl: GITHUB_RUN_ID && `${repository}/actions/runs/${GITHUB_RUN_ID}`,
  };
}
