import { shortName } from '../common/names.js';
import { count, MOST_NAMES, series } from '../common/words.js';
import {
  isSuccess,
  type Evidence,
  type Report,
  type ServiceReport,
  type StatusReport,
} from '../model/report.js';
import { evidenceLine, failureViews, WHY, type FailureView } from './failures.js';
import { headline } from './headline.js';
import { imageText } from './images.js';
import { nextSteps } from './next-steps.js';
import { isLarge, type Look, type Printer } from './printer.js';
import { failedSchedules, scheduleLine, scheduleLines } from './schedules.js';
import {
  healthOf,
  isWell,
  SERVICE_COLUMNS,
  serviceCells,
  statuses,
  statusFacts,
  VERSION_COLUMNS,
  versionCells,
} from './status.js';
import {
  groupAlike,
  isOwnFailure,
  isUntouched,
  nameAll,
  remarkOn,
  resultOf,
  revisions,
  taskCount,
  timeTaken,
  type Alike,
} from './wording.js';

/** The runner cuts an annotation at 4,096 characters. */
const ANNOTATED_LOG_LINES = 5;
/** It shows no more than this for a step. */
const MOST_ANNOTATIONS = 10;
const LABEL_WIDTH = 13;

type Line = [text: string, look?: Look];

/** The closing lines of the log. */
export function printReport(progress: Printer, report: Report): void {
  const { outcome, services, problems, registered } = report;
  const printer = ((outcome === 'planned' || outcome === 'reported') && progress.answers) || progress;
  const print = (lines: Line[]) => lines.forEach(([text, look]) => printer.line(text, look));
  const advise = (text: string): Line => [printer.advice(text), { hang: 2 }];
  const failures = failureViews(report);
  const good = isSuccess(outcome) && (outcome !== 'reported' || services.every(isWell));

  progress.live?.([]);
  if (report.plan) printer.line('');
  for (const problem of problems) printer.error(problem);
  // The last screen of a large release is for the verdict and the first cause.
  const later = isLarge(services) ? failures.slice(1) : [];
  if (later.length > 0) {
    printer.group(
      'Other failures',
      later.flatMap((failure) => failureLines(printer, failure).map(([text]) => text)),
    );
  }
  printer.line(printer.advice(headline(report)), { tone: good ? 'good' : 'bad', hang: 2 });
  if (outcome === 'planned') {
    printer.line(`Plan id: ${report.plan?.id ?? ''}`);
    return;
  }
  if (problems.length > 0 && registered.length > 0) {
    printer.line(`Registered: ${series(registered.map(shortName))}`);
  }

  print(
    failures
      .filter((failure) => !later.includes(failure))
      .flatMap((failure) => failureLines(printer, failure)),
  );
  if (outcome === 'reported') print(statusLines(printer, report));
  else print(groupAlike(report).flatMap((alike) => serviceLines(printer, alike, report)));
  const closing = [
    ...scheduleLines(report).map(advise),
    ...nextSteps(report, printer.invocation).flatMap(([label, text]): Line[] =>
      label.length < 14
        ? [[`${`${label}:`.padEnd(15)}${text}`]]
        : [[`${label}:`, { hang: 2 }], [`  ${text}`]],
    ),
    ...(report.slowPhases ?? []).map(advise),
  ];
  print(outcome === 'reported' && closing.length > 0 ? [[''], ...closing] : closing);

  const stuck = failedSchedules(report).map((schedule) => scheduleLine(schedule, report));
  if (stuck.length > 0) printer.annotate('Scheduled tasks could not be moved', stuck);
  for (const failure of failures.slice(0, MOST_ANNOTATIONS)) {
    const lines = failureLines(printer, failure, ANNOTATED_LOG_LINES).map(([text]) =>
      text.replace(/^ {2}/, ''),
    );
    printer.annotate(`${failure.subject} did not succeed`, lines);
  }
}

function serviceLines(printer: Printer, alike: Alike, { outcome }: Report): Line[] {
  const [first] = alike;
  const touched = !isUntouched(first);
  // The failure's own lines, or the headline, have said it all.
  if (touched ? alike.length === 1 && isOwnFailure(first) : !first.explanation) return [];
  const tasks = taskCount(alike);
  const facts = [
    resultOf(first).toLowerCase(),
    ...(touched && alike.length <= MOST_NAMES ? alike.map((service) => revisions(service).join(' -> ')) : []),
    tasks && `${tasks} tasks`,
    timeTaken(alike),
  ];
  const image = touched && imageText(first, ' -> ');
  // Where nothing happened, the plan just above has the reason.
  const remark = outcome !== 'unchanged' && remarkOn(first);
  return [
    `${nameAll(alike)}: ${facts.filter(Boolean).join(', ')}`,
    ...(image ? [`  Image: ${image}`] : []),
    ...(remark ? [`  ${printer.advice(remark)}`] : []),
  ].map((text) => [text, { hang: 4 }]);
}

function labelled(name: string, text: string): Line {
  return [`  ${`${name}:`.padEnd(LABEL_WIDTH)}${text}`, { hang: LABEL_WIDTH + 2 }];
}

function answerLines(printer: Printer, answers: [string, string][]): Line[] {
  return answers.map(([name, text]) => labelled(name, name === WHY ? text : printer.advice(text)));
}

function failureLines(printer: Printer, failure: FailureView, logLines = Infinity): Line[] {
  return [
    [failure.title, { tone: 'strong', hang: 2 }],
    ...answerLines(printer, failure.answers),
    ...failure.evidence.flatMap((evidence) => evidenceLines(evidence, logLines)),
    ...failure.missing.map((text) => labelled('Not read', text)),
  ];
}

function evidenceLines(evidence: Evidence, logLines: number): Line[] {
  const log = evidence.log?.slice(-logLines) ?? [];
  const title = `  Log of container "${evidence.container ?? ''}", last ${count(log.length, 'line')}:`;
  return [
    labelled('Evidence', evidenceLine(evidence)),
    ...(log.length > 0 ? [title, ...log.map((line) => `  | ${line}`)] : []).map((text): Line => [text]),
    ...(evidence.logUrl ? [labelled('Full log', evidence.logUrl)] : []),
  ];
}

/** Among many services, one that is well gets a row, so that the others stay in sight. */
function statusLines(printer: Printer, report: Report): Line[] {
  const brief = isLarge(report.services) ? report.services.filter(isWell) : [];
  const whole = statuses(report).filter(([service]) => !brief.includes(service));
  const rows = [SERVICE_COLUMNS, ...brief.map(serviceCells)].map(([name = '', ...cells]) => [
    `  ${name}`,
    ...cells,
  ]);
  const table: Line[] = [
    [''],
    ['Without failures (name fewer services to see their versions):', { tone: 'strong', hang: 2 }],
    ...aligned(rows, printer.width)
      .flat()
      .map((text): Line => [text]),
  ];
  return [
    ...whole.flatMap(([service, status]) => serviceStatus(printer, report, service, status)),
    ...(brief.length > 0 ? table : []),
  ];
}

function serviceStatus(
  printer: Printer,
  { cluster = '', region = '' }: Report,
  service: ServiceReport,
  status: StatusReport,
): Line[] {
  const { versions, cause } = status;
  const marked = ([name = '', ...cells]: string[], live = false) => [`${live ? '*' : ' '} ${name}`, ...cells];
  const rows = versions.map((version) => marked(versionCells(version), version.state === 'live'));
  const table = rows.length > 0 ? aligned([marked(VERSION_COLUMNS), ...rows], printer.width) : [];
  return [
    [''],
    [
      `${service.service} in ${cluster} (${region}): ${healthOf(service)}`,
      { tone: isWell(service) ? 'strong' : 'bad' },
    ],
    ...answerLines(printer, statusFacts(service, status)),
    ...(cause?.evidence ?? []).flatMap((evidence) => evidenceLines(evidence, ANNOTATED_LOG_LINES)),
    ...(cause?.missing ?? []).map((text) => labelled('Not read', text)),
    ...(table.length > 0 ? [[''] as Line] : []),
    ...table.flatMap((lines, row) => {
      const tone = row === 0 ? 'quiet' : versions[row - 1]?.state === 'live' ? 'good' : undefined;
      return lines.map((text): Line => [text, { tone }]);
    }),
  ];
}

/** The lines of each row. The last cell is for copying, so where the table is too wide it gets a line of its own. */
function aligned(rows: string[][], width = Infinity): string[][] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number) => cell.padEnd(widths?.[column] ?? 0);
  const join = (cells: string[]) => cells.map(pad).join('  ').trimEnd();
  const fits = rows.every((row) => join(row).length <= width);
  return rows.map((row) => (fits ? [join(row)] : [join(row.slice(0, -1)), `    ${row.at(-1) ?? ''}`]));
}
