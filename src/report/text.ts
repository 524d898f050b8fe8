import { isGreen, type Evidence, type Report, type ServiceReport } from '../model/report.js';
import { count } from '../model/words.js';
import { evidenceLine, findings, headline, imageLine, OUTCOME_WORDS, revisions } from './findings.js';
import { rollbackText, taskCount, timeTaken, type Finding } from './findings.js';
import type { Printer } from './printer.js';

/** The runner cuts an annotation at 4,096 characters. */
const ANNOTATED_LOG_LINES = 5;

/** The closing lines of the log. */
export function printReport(printer: Printer, report: Report): void {
  if (report.plan) printer.line('');
  for (const problem of report.problems) printer.error(problem);
  printer.line(headline(report));
  if (report.outcome === 'planned') return;
  for (const line of report.services.filter(({ outcome }) => isGreen(outcome)).flatMap(greenLines)) {
    printer.line(line);
  }

  const failures = findings(report);
  for (const finding of failures) {
    const lines = finding.sameAs
      ? [...answerLines(finding), label('Evidence', `As for ${finding.sameAs}.`)]
      : findingLines(finding, Infinity);
    for (const line of [`${finding.subject}: ${finding.what}`, ...lines.map((text) => `  ${text}`)]) {
      printer.line(line);
    }
  }
  for (const finding of failures) {
    printer.annotate(`${finding.subject} did not succeed`, [
      `${finding.subject}: ${finding.what}`,
      ...findingLines(finding, ANNOTATED_LOG_LINES),
    ]);
  }
}

function greenLines(service: ServiceReport): string[] {
  const tasks = taskCount(service);
  const facts = [
    OUTCOME_WORDS[service.outcome].toLowerCase(),
    revisions(service),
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

function answerLines({ answers }: Finding): string[] {
  return answers.map(([name, text]) => label(name, text));
}

function findingLines(finding: Finding, logLines: number): string[] {
  return [
    ...answerLines(finding),
    ...finding.evidence.flatMap((evidence) => evidenceLines(evidence, logLines)),
    ...finding.missing.map((text) => label('Not read', text)),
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
