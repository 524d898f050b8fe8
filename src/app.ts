import { connect } from './aws/connect.js';
import { recordingDenials } from './aws/denials.js';
import type { Transport } from './aws/transport.js';
import { Refusal, type Denial } from './model/errors.js';
import type { Clock, Progress, ReadFile, ReadPage, Workflow } from './model/ports.js';
import { emptyReport, type Report } from './model/report.js';
import type { Operation } from './model/request.js';
import { continueDeployment } from './operations/continue.js';
import { deploy } from './operations/deploy.js';
import { rollback } from './operations/rollback.js';
import { runTask } from './operations/run-task.js';
import type { Run } from './operations/run.js';
import { status } from './operations/status.js';
import { wait } from './operations/wait.js';
import { parseInputs } from './options/parse.js';
import type { RawInputs } from './options/read-inputs.js';
import type { Inputs } from './options/table.js';
import { interruptedReport } from './release/outcome/release-report.js';
import { openSession } from './release/session/session.js';
import { denialNotes } from './report/permissions.js';
import { asText, type Printer } from './report/printer.js';
import { ProgressPrinter } from './report/progress.js';
import { printReport } from './report/text.js';

const BY_NAME: Record<Operation, Run> = {
  deploy,
  status,
  wait,
  continue: continueDeployment,
  rollback,
  'run-task': runTask,
};

/** All that the action, the command and the tests each supply in their own way. */
export interface Host {
  readFile: ReadFile;
  readPage: ReadPage;
  transport(region: string | undefined): Transport;
  clock: Clock;
  cancel: AbortSignal;
  printer: Printer;
  workflow?: Partial<Workflow>;
  onProgress?(progress: Progress, inputs: Inputs): void;
}

/** From inputs as they were typed to a printed report. It never throws, so that outputs are always set. */
export async function execute(raw: RawInputs, host: Host): Promise<Report> {
  const printer = asText(host.printer);
  const report = await run(raw, host, printer).catch((error: unknown) => {
    if (error instanceof Refusal) return emptyReport('refused', error.problems);
    const trace = error instanceof Error ? (error.stack ?? error.message) : String(error);
    printer.group('Stack trace', trace.split('\n'));
    return emptyReport('failed', [BUG]);
  });
  printReport(printer, report);
  return report;
}

const BUG =
  'ecs-rollout met an error of its own. Please report it with the stack trace. A deployment may be in progress, ' +
  'so look at the service before you run again.';

async function run(raw: RawInputs, host: Host, printer: Printer): Promise<Report> {
  const { request, inputs, policyFlags } = await parseInputs(raw, host.readFile, host.workflow);
  const log = new ProgressPrinter(printer, request.dryRun);
  const denied = new Map<string, Denial>();
  const transport = recordingDenials(host.transport(request.region), denied);
  const { session, allowWrites } = openSession(request, {
    ...connect(transport, host.clock, request),
    region: await transport.region(),
    clock: host.clock,
    cancel: host.cancel,
    readPage: host.readPage,
    emit(progress) {
      log.print(progress);
      host.onProgress?.(progress, inputs);
    },
  });
  for (const warning of request.warnings) session.note('warning', warning);
  const operation = BY_NAME[request.operation];
  const report = await operation(session, request, allowWrites)
    .catch((error: unknown) => interruptedReport(session, error))
    .finally(() => Promise.all(session.background));
  for (const { level, text } of denialNotes(report, denied, session.doneWithout, policyFlags)) {
    session.note(level, text);
  }
  return { ...report, notes: session.shown.notes };
}
