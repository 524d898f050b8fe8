#!/usr/bin/env node
import { execute } from './app.js';
import { proxyFor } from './aws/proxy.js';
import { sdkTransport } from './aws/sdk.js';
import { thisWorkflow } from './github/event.js';
import { emptyReport, isSuccess } from './model/report.js';
import { VERSION } from './model/version.js';
import { asText } from './report/printer.js';
import { resultJson } from './report/result.js';
import { printReport } from './report/text.js';
import { systemClock } from './system/clock.js';
import { filesIn } from './system/files.js';
import { pagesThrough } from './system/pages.js';
import { cancelSignal, checkedOutput, exit, ignoreClosedPipes } from './system/process.js';
import { parseFlags } from './terminal/flags.js';
import { helpText } from './terminal/help.js';
import { screenOf, terminalPrinter } from './terminal/printer.js';

ignoreClosedPipes();
const args = process.argv.slice(2);
const { raw, switches, profile, problems } = parseFlags(args);
const stdout = checkedOutput(process.stdout);
const printer = terminalPrinter((text) => process.stderr.write(text), screenOf(process.stderr));
if (!switches.has('json')) printer.answers = terminalPrinter(stdout.write, screenOf(process.stdout));

async function finish(code: number): Promise<never> {
  const failure = await stdout.failure();
  if (failure) printer.error(`The output could not be written: ${failure.message}`);
  return exit(failure && code === 0 ? 1 : code);
}

const help = switches.has('help') || args.length === 0;
if (help || switches.has('version')) {
  stdout.write(`${help ? helpText(raw.operation) : VERSION}\n`);
  await finish(args.length === 0 ? 2 : 0);
}

let report = emptyReport('refused', problems);
if (problems.length > 0) {
  printReport(asText(printer), report);
} else if (switches.has('print-iam-policy')) {
  const { printPolicy } = await import('./terminal/policy/print.js');
  const printed = await printPolicy(raw, filesIn(process.cwd()), asText(printer), stdout.write);
  await finish(printed ? 0 : 2);
} else {
  report = await execute(raw, {
    readFile: filesIn(process.cwd()),
    readPage: pagesThrough(proxyFor),
    transport: (region) => sdkTransport({ region, profile }),
    clock: systemClock,
    cancel: cancelSignal(),
    // The command prints to the same log when it is a step of a workflow, but its flags are no form's fields.
    workflow: { isPublic: thisWorkflow().isPublic },
    printer,
  });
}

if (switches.has('json')) stdout.write(`${resultJson(report, 2)}\n`);
await finish(isSuccess(report.outcome) ? 0 : report.outcome === 'refused' ? 2 : 1);
