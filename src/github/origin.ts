import type { Origin } from '../report/summary.js';

/** The commit and the run that this step belongs to. */
export function origin(): Origin {
  const {
    GITHUB_SERVER_URL = 'https://github.com',
    GITHUB_REPOSITORY,
    GITHUB_SHA: sha,
    GITHUB_RUN_ID,
  } = process.env;
  if (!GITHUB_REPOSITORY) return {};
  const repository = `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`;
  return {
    commit: sha ? { sha, url: `${repository}/commit/${sha}` } : undefined,
    runUrl: GITHUB_RUN_ID && `${repository}/actions/runs/${GITHUB_RUN_ID}`,
  };
}
