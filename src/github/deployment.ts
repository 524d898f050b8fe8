import { context } from '@actions/github';
import { cut } from '../common/words.js';
import type { Plan } from '../model/plan.js';
import type { Outcome, Report } from '../model/report.js';
import type { Inputs } from '../options/table.js';
import { headline } from '../report/headline.js';
import { githubClient, statusOf, withKnownCommit } from './client.js';
import { workflowCommit } from './event.js';
import { origin } from './origin.js';
import { runnerPrinter, warn } from './runner.js';

type State = 'in_progress' | 'success' | 'failure' | 'error' | 'inactive';

/** GitHub has no cancelled state. A rollout that nobody saw finish stays in progress. */
const STATES: Record<Outcome, State> = {
  planned: 'inactive',
  reported: 'inactive',
  registered: 'success',
  unchanged: 'success',
  succeeded: 'success',
  started: 'in_progress',
  paused: 'in_progress',
  superseded: 'inactive',
  'rolled-back': 'failure',
  cancelled: 'error',
  'timed-out': 'failure',
  refused: 'error',
  failed: 'failure',
};

const TIMEOUT_MS = 10_000;
const LONGEST_DESCRIPTION = 140;

/** Records the rollout as in progress, and returns the way to record its end. Never rejects. */
export async function openDeployment(inputs: Inputs, plan: Plan): Promise<(report: Report) => Promise<void>> {
  const warnOf = (error: unknown) => {
    const status = statusOf(error);
    const fix = status === 403 || status === 404 ? ' (the job needs "permissions: deployments: write")' : '';
    warn(`The GitHub Deployment could not be recorded${fix}`, error);
  };
  const { commit, runUrl } = origin(plan);
  if (!commit) {
    runnerPrinter.line(
      'Note: No GitHub Deployment is recorded, since no image tag says which commit this step puts live.',
    );
    return () => Promise.resolve();
  }
  try {
    const { repos } = githubClient(inputs['github-token'], () => AbortSignal.timeout(TIMEOUT_MS)).rest;
    const create = async (sha: string) =>
      repos.createDeployment({
        ...context.repo,
        // A deployment takes only a whole commit id.
        ref: sha.length < 40 ? (await repos.getCommit({ ...context.repo, ref: sha })).data.sha : sha,
        environment: inputs['github-environment'],
        description: cut(
          `Amazon ECS: ${plan.services.map(({ name }) => name).join(', ') || inputs.cluster}`,
          LONGEST_DESCRIPTION,
        ),
        // By default GitHub would merge the default branch into the ref, and refuse while this very job is running.
        auto_merge: false,
        required_contexts: [],
      });
    const { data } = await withKnownCommit(
      commit.sha,
      plan.deploysHead ? workflowCommit() : undefined,
      create,
    );
    if (!('id' in data)) throw new Error(data.message);

    const record = (state: State, description: string) =>
      repos
        .createDeploymentStatus({
          ...context.repo,
          deployment_id: data.id,
          state,
          description: cut(description, LONGEST_DESCRIPTION),
          log_url: runUrl,
          environment_url: inputs['environment-url'],
        })
        .then(() => undefined, warnOf);
    await record('in_progress', 'Rolling out');
    return (report) => record(STATES[report.outcome], headline(report));
  } catch (error) {
    warnOf(error);
    return () => Promise.resolve();
  }
}
