import { execute } from './app.js';
import { proxyFor } from './aws/proxy.js';
import { sdkTransport } from './aws/sdk.js';
import { parseBoolean } from './common/booleans.js';
import { thisWorkflow } from './github/event.js';
import { publish, readInputs, runnerPrinter, warn } from './github/runner.js';
import { isSuccess, type Report } from './model/report.js';
import { bySpelling } from './options/read-inputs.js';
import { systemClock } from './system/clock.js';
import { filesIn } from './system/files.js';
import { pagesThrough } from './system/pages.js';
import { cancelSignal, exit, ignoreClosedPipes } from './system/process.js';

/** What is left of the runner's 7.5 s once a rollback has had its turn. */
const GITHUB_AFTER_CANCEL_MS = 6800;

ignoreClosedPipes();
const cancel = cancelSignal();
const outOfTime = new Promise<void>((resolve) => {
  cancel.addEventListener('abort', () => setTimeout(resolve, GITHUB_AFTER_CANCEL_MS));
});
const raw = readInputs();
let deployment: Promise<(report: Report) => Promise<void>> | undefined;

const report = await execute(raw, {
  readFile: filesIn(process.env.GITHUB_WORKSPACE ?? process.cwd()),
  readPage: pagesThrough(proxyFor),
  transport: (region) => sdkTransport({ region }),
  clock: systemClock,
  cancel,
  printer: runnerPrinter,
  workflow: thisWorkflow(),
  onProgress(progress, inputs) {
    if (progress.type !== 'writing' || !inputs['github-environment']) return;
    deployment = import('./github/deployment.js').then(({ openDeployment }) =>
      openDeployment(inputs, progress.plan),
    );
  },
});

const texts = bySpelling(raw, []);
await publish(report, texts);
const recorded = deployment
  ?.then((close) => close(report))
  .catch((error: unknown) => warn('The GitHub Deployment could not be recorded', error));
const commented =
  parseBoolean(texts.get('pull-request-comment') ?? '') &&
  import('./github/comment.js').then(({ commentOnPullRequest }) => commentOnPullRequest(report, texts));
await Promise.race([Promise.all([recorded, commented]), outOfTime]);
await exit(isSuccess(report.outcome) ? 0 : 1);
