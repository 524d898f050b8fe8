#!/usr/bin/env node
import { execute } from './app.js';
import { proxyFor } from './aws/proxy.js';
import { sdkTransport } from './aws/sdk.js';
import { emptyReport, isSuccess } from './model/report.js';
import { VERSION } from './model/version.js';
import { asText } from './report/printer.js';
import { resultJson } from './report/result.js';
import { printReport } from './report/text.js';
import { systemClock } from './system/clock.js';
import { filesIn } from './system/files.js';
import { pagesThrough } from './system/pages.js';
import { cancelSignal, exit, ignoreClosedPipes } from './system/process.js';
import { parseFlags } from './terminal/flags.js';
import { helpText } from './terminal/help.js';
import { terminalPrinter } from './terminal/printer.js';

ignoreClosedPipes();
const args = process.argv.slice(2);
const { raw, switches, profile, problems } = parseFlags(args);
const help = switches.has('help') || args.length === 0;
if (help || switches.has('version')) {
  process.stdout.write(`${help ? helpText(raw.operation) : VERSION}\n`);
  await exit(args.length === 0 ? 2 : 0);
}

const printer = terminalPrinter((line) => process.stderr.write(`${line}\n`));
let report = emptyReport('refused', problems);
if (problems.length > 0) {
  printReport(asText(printer), report);
} else if (switches.has('print-iam-policy')) {
  const { printPolicy } = await import('./terminal/policy/print.js');
  const printed = await printPolicy(raw, filesIn(process.cwd()), asText(printer), (text) =>
    process.stdout.write(text),
  );
  await exit(printed ? 0 : 2);
} else {
  report = await execute(raw, {
    readFile: filesIn(process.cwd()),
    readPage: pagesThrough(proxyFor),
    transport: (region) => sdkTransport({ region, profile }),
    clock: systemClock,
    cancel: cancelSignal(),
    printer,
  });
}

if (switches.has('json')) process.stdout.write(`${resultJson(report, 2)}\n`);
await exit(isSuccess(report.outcome) ? 0 : report.outcome === 'refused' ? 2 : 1);
