import { createHash } from 'node:crypto';
import { context } from '@actions/github';
import { familyOf, shortName } from '../common/names.js';
import { parseReleaseId } from '../model/release-id.js';
import type { Report } from '../model/report.js';
import { clusterOfArn } from '../options/conflicts.js';
import type { OptionName } from '../options/table.js';
import { renderComment } from '../report/comment.js';
import { githubClient, statusOf, withKnownCommit, type Octokit } from './client.js';
import { workflowCommit } from './event.js';
import { origin } from './origin.js';
import { runnerPrinter, warn } from './runner.js';

/** The inputs as they were typed, since a run whose inputs are refused has a comment to edit too. */
type Texts = Map<OptionName, string>;

const TIMEOUT_MS = 20_000;

/** Never rejects: a comment says nothing about the rollout. */
export async function commentOnPullRequest(report: Report, texts: Texts): Promise<void> {
  try {
    const deadline = AbortSignal.timeout(TIMEOUT_MS);
    const octokit = githubClient(texts.get('github-token')?.trim() ?? '', () => deadline);
    const number = await pullRequestOf(octokit, report);
    if (!number) {
      runnerPrinter.line('Note: No comment is made, since this run belongs to no pull request.');
      return;
    }
    const marker = markerFor(report, texts);
    const body = `${marker}\n${renderComment(report, origin(report.plan))}`;
    const { issues } = octokit.rest;
    const on = { ...context.repo, issue_number: number };
    const comments = await octokit.paginate(issues.listComments, { ...on, per_page: 100 });
    const marked = comments.filter((comment) => comment.body?.startsWith(marker));
    // Anyone can paste the marker, and could then edit what a reviewer takes for the plan.
    const login = marked.length > 0 ? await ownLogin(octokit) : undefined;
    const own = marked.findLast(({ user }) => (login ? user?.login === login : user?.type === 'Bot'));
    await (own
      ? issues.updateComment({ ...context.repo, comment_id: own.id, body })
      : issues.createComment({ ...on, body }));
  } catch (error) {
    const status = statusOf(error);
    const fix =
      status === 403 || status === 404
        ? ' (the job needs "permissions: pull-requests: write", which a fork or Dependabot never gets)'
        : '';
    warn(`The pull request comment could not be written${fix}`, error);
  }
}

/** After a merge, the deployed commit leads back to its pull request. */
async function pullRequestOf(octokit: Octokit, { plan }: Report): Promise<number | undefined> {
  const { pull_request: pullRequest, issue } = context.payload;
  const known = pullRequest ?? (issue?.pull_request ? issue : undefined);
  if (known) return known.number;
  const own = workflowCommit() ?? context.sha;
  // A rollback is news for the pull request that it undoes, and not for the one that it restores.
  const deployed = plan?.operation === 'rollback' ? undefined : origin(plan).commit?.sha;
  const { data } = await withKnownCommit(deployed ?? own, own, (sha) =>
    octokit.rest.repos.listPullRequestsAssociatedWithCommit({ ...context.repo, commit_sha: sha }),
  );
  return data[0]?.number;
}

/** Undefined for the workflow's token or an app's, which may not ask, and which write as a bot. */
function ownLogin(octokit: Octokit): Promise<string | undefined> {
  return octokit.rest.users.getAuthenticated().then(
    ({ data }) => data.login,
    () => undefined,
  );
}

function markerFor({ region }: Report, texts: Texts): string {
  const text = (name: OptionName) => texts.get(name)?.trim() ?? '';
  const release = parseReleaseId(text('release-id'));
  const named = text('service')
    .split(/[\s,]+/)
    .filter(Boolean);
  const services = [...new Set(release?.deployments.keys() ?? named.map(shortName))].sort();
  const subject = [
    region ?? (text('aws-region') || process.env.AWS_REGION),
    release?.cluster ?? named.map(clusterOfArn).find(Boolean) ?? text('cluster'),
    // It changes nothing, so it must not replace a plan.
    text('operation').toLowerCase() === 'status',
    services.length > 0 ? services : [text('task-definition'), familyOf(text('revision'))],
  ];
  return `<!-- ecs-rollout ${createHash('sha256').update(JSON.stringify(subject)).digest('hex').slice(0, 16)} -->`;
}
