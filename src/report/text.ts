import {
  isSuccess,
  type Evidence,
  type Report,
  type ServiceReport,
  type StatusReport,
} from '../model/report.js';
import { count } from '../model/words.js';
import { nextSteps } from './next-steps.js';
import type { Printer } from './printer.js';
import { statusFacts, versionTable } from './status.js';
import {
  evidenceLine,
  failureViews,
  headline,
  imageLine,
  OUTCOME_WORDS,
  revisions,
  rollbackText,
  taskCount,
  timeTaken,
  type FailureView,
} from './wording.js';

/** The runner cuts an annotation at 4,096 characters. */
const ANNOTATED_LOG_LINES = 5;

/** The closing lines of the log. */
export function printReport(printer: Printer, report: Report): void {
  if (report.plan) printer.line('');
  for (const problem of report.problems) printer.error(problem);
  printer.line(headline(report));
  if (report.outcome === 'planned') return;
  const fine = report.services.filter(({ outcome }) => isSuccess(outcome));
  for (const line of fine.flatMap((service) =>
    service.status ? statusLines(service, service.status) : successLines(service),
  )) {
    printer.line(line);
  }

  const failures = failureViews(report);
  for (const failure of failures) {
    const lines = failure.sameAs
      ? [...answerLines(failure), label('Evidence', `As for ${failure.sameAs}.`)]
      : failureLines(failure, Infinity);
    for (const line of [`${failure.subject}: ${failure.what}`, ...lines.map((text) => `  ${text}`)]) {
      printer.line(line);
    }
  }
  for (const [name, text] of nextSteps(report, printer.invocation)) {
    printer.line(`${`${name}:`.padEnd(15)}${text}`);
  }
  for (const failure of failures) {
    printer.annotate(`${failure.subject} did not succeed`, [
      `${failure.subject}: ${failure.what}`,
      ...failureLines(failure, ANNOTATED_LOG_LINES),
    ]);
  }
}

function statusLines(service: ServiceReport, status: StatusReport): string[] {
  const lines = [
    ...statusFacts(service, status).map(([name, text]) => label(name, text)),
    ...versionTable(status),
  ];
  return ['', service.service, ...lines.map((line) => `  ${line}`)];
}

function successLines(service: ServiceReport): string[] {
  const tasks = taskCount(service);
  const facts = [
    OUTCOME_WORDS[service.outcome].toLowerCase(),
    revisions(service).join(' -> '),
    tasks && `${tasks} tasks`,
    timeTaken(service),
  ];
  return [
    `${service.service}: ${facts.filter(Boolean).join(', ')}`,
    ...service.images.map((image) => `  ${imageLine(image)}`),
    ...(service.explanation ? [`  It stays as it is: ${service.explanation}`] : []),
    ...(service.pause ? [`  Paused at ${service.pause.at}`] : []),
    ...(service.rollback ? [`  Rollback: ${rollbackText(service.rollback)}`] : []),
  ];
}

function label(name: string, text: string): string {
  return `${`${name}:`.padEnd(13)}${text}`;
}

function answerLines({ answers }: FailureView): string[] {
  return answers.map(([name, text]) => label(name, text));
}

function failureLines(failure: FailureView, logLines: number): string[] {
  return [
    ...answerLines(failure),
    ...failure.evidence.flatMap((evidence) => evidenceLines(evidence, logLines)),
    ...failure.missing.map((text) => label('Not read', text)),
  ];
}

function evidenceLines(evidence: Evidence, logLines: number): string[] {
  const log = evidence.log?.slice(-logLines) ?? [];
  return [
    label('Evidence', evidenceLine(evidence)),
    ...(log.length > 0
      ? [`Log of container "${evidence.container ?? ''}", last ${count(log.length, 'line')}:`]
      : []),
    ...log.map((line) => `| ${line}`),
    ...(evidence.logUrl ? [label('Full log', evidence.logUrl)] : []),
  ];
}
