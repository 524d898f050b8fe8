import { isSuccess, type Evidence, type Report, type ServiceReport } from '../model/report.js';
import { count } from '../model/words.js';
import type { Printer } from './printer.js';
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
  for (const line of report.services.filter(({ outcome }) => isSuccess(outcome)).flatMap(successLines)) {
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
  for (const failure of failures) {
    printer.annotate(`${failure.subject} did not succeed`, [
      `${failure.subject}: ${failure.what}`,
      ...failureLines(failure, ANNOTATED_LOG_LINES),
    ]);
  }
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
    ...(service.pause ? [`  To continue: ${service.pause.command}`] : []),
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
