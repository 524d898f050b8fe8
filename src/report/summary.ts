import { atDigest, shortName } from '../common/names.js';
import { duration, MOST_NAMES } from '../common/words.js';
import {
  isSuccess,
  type Cause,
  type Report,
  type ServiceReport,
  type StatusReport,
} from '../model/report.js';
import { link, markdown, preformatted, prose } from './escape.js';
import { culprits, evidenceLine, failureViews, type FailureView } from './failures.js';
import { headline } from './headline.js';
import { asInputs, nextSteps } from './next-steps.js';
import { planLines, planTitle } from './plan.js';
import { isLarge } from './printer.js';
import { scheduleLines } from './schedules.js';
import { healthOf, isWell, statuses, statusFacts } from './status.js';
import { ICONS, serviceTable, versionTable } from './tables.js';
import { timelineChart } from './timeline.js';
import { groupAlike, hasRun, nameAll, remarkOn, resultOf, revisions } from './wording.js';

/** The runner drops a summary over 1 MiB whole. The margin is for masking, which can lengthen it. */
const MOST_BYTES = 900 * 1024;
const MOST_FOLDED_LINES = 500;
const LONGEST_ID = 20_000;

export interface Origin {
  commit?: { sha: string; url: string };
  runUrl?: string;
  repositoryUrl?: string;
}

/** The job summary. What matters most comes first, so that what does not fit is what matters least. */
export function renderSummary(report: Report, origin: Origin): string {
  const { outcome, services, problems, notes, verified = [] } = report;
  const schedules = scheduleLines(report);
  const [firstFailure, ...otherFailures] = failureViews(report).map(failureBlock);
  const [firstStatus, ...otherStatuses] = statuses(report).map((pair) =>
    statusBlock(...pair, isLarge(services), origin),
  );
  const blocks = [
    heading('##', report),
    byline(report, origin),
    list(problems.map(prose)),
    firstFailure,
    firstStatus,
    ...nextSteps(report, asInputs).map(
      ([label, text]) => `**${markdown(label)}:**\n\n${preformatted([text], LONGEST_ID)}`,
    ),
    serviceTable(report, origin.repositoryUrl),
    list([
      ...(isSuccess(outcome) ? verified.map((url) => `✅ Verified: ${prose(url)}`) : []),
      ...(hasRun(report) ? groupAlike(report) : []).flatMap((alike) => {
        const remark = remarkOn(alike[0]);
        return remark ? `**${markdown(nameAll(alike))}:** ${markdown(remark)}` : [];
      }),
    ]),
    ...otherFailures,
    ...otherStatuses,
    schedules.length > 0 ? '### Scheduled tasks' : undefined,
    list(schedules.map(prose)),
    ...notes.map(({ level, text }) => `${level === 'warning' ? '⚠️' : 'ℹ️'} ${prose(text)}`),
    timelineChart(report),
    ...(report.slowPhases ?? []).map(prose),
    ...folds(report),
  ];
  return fit(blocks.filter((block): block is string => Boolean(block)));
}

function folds(report: Report): (string | undefined)[] {
  const { outcome, plan, services, task } = report;
  const ran = hasRun(report);
  return [
    plan &&
      folded(planTitle(plan), [...planLines(plan, { diff: true }), `Plan id: ${plan.id}`], {
        open: !ran,
        language: 'diff',
      }),
    folded('Revisions and image digests', ran || outcome === 'reported' ? services.flatMap(digestLines) : []),
    task && !task.cause?.evidence.length ? folded('Last lines of the one-off task', task.log) : undefined,
    ...culprits(report)
      .slice(0, MOST_NAMES)
      .map(({ service, events }) => folded(`Events of ${service}`, events)),
  ];
}

export function heading(level: string, report: Report): string {
  const unwell = report.services.some(({ status }) => status?.cause ?? status?.failedTasks);
  return `${level} ${unwell ? '⚠️' : ICONS[report.outcome]} ${markdown(headline(report))}`;
}

function fit(blocks: string[]): string {
  let room = MOST_BYTES;
  const kept = blocks.filter((block) => {
    const size = Buffer.byteLength(block) + 2;
    if (size > room) return false;
    room -= size;
    return true;
  });
  if (kept.length < blocks.length) {
    kept.push("Some detail is left out to fit GitHub's limit. The step's log has all of it.");
  }
  return `${kept.join('\n\n')}\n`;
}

function byline({ cluster, region, seconds }: Report, { commit, runUrl }: Origin): string {
  return [
    cluster && `Cluster **${markdown(cluster)}**${region ? ` in ${markdown(region)}` : ''}`,
    commit && `commit ${link(commit.sha.slice(0, 7), commit.url)}`,
    runUrl && link('workflow run', runUrl),
    seconds > 0 && duration(seconds * 1000),
  ]
    .filter(Boolean)
    .join(' · ');
}

function list(items: string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

function answerList(answers: [string, string][]): string {
  return list(answers.map(([label, text]) => `**${label}:** ${prose(text)}`));
}

function evidenceBlocks({ evidence, missing }: Pick<Cause, 'evidence' | 'missing'>): string[] {
  return [
    ...evidence.flatMap((item) => [
      `**Evidence:** ${prose(evidenceLine(item))}${item.logUrl ? ` · ${link('full log', item.logUrl)}` : ''}`,
      ...(item.log?.length ? [preformatted(item.log)] : []),
    ]),
    ...missing.map((text) => `**Not read:** ${prose(text)}`),
  ];
}

function failureBlock(failure: FailureView): string {
  return [`### ${prose(failure.title)}`, answerList(failure.answers), ...evidenceBlocks(failure)].join(
    '\n\n',
  );
}

function statusBlock(service: ServiceReport, status: StatusReport, large: boolean, origin: Origin): string {
  const body = [
    answerList(statusFacts(service, status)),
    ...(status.cause ? evidenceBlocks(status.cause) : []),
    versionTable(status.versions, origin.repositoryUrl),
  ].join('\n\n');
  return large && isWell(service)
    ? details(`${service.service}: ${healthOf(service)}`, body)
    : `### ${link(service.service, service.consoleUrl)}: ${healthOf(service)}\n\n${body}`;
}

/** Whole, so that they can be pasted into "image". */
function digestLines(service: ServiceReport): string[] {
  const own = {
    name: `${resultOf(service).toLowerCase()}, ${revisions(service).join(' -> ')}`,
    images: service.images,
  };
  const versions = service.status?.versions.map(({ taskDefinitionArn, deployedAt, images }) => ({
    name: `${shortName(taskDefinitionArn)}, deployed ${deployedAt.slice(0, 16).replace('T', ' ')} UTC`,
    images,
  }));
  return (versions ?? [own]).flatMap(({ name, images }) => [
    `${service.service}: ${name}`,
    ...images.map(({ container, image, digest }) => `  ${container}=${atDigest(image, digest)}`),
  ]);
}

export function details(title: string, body: string, open = false): string {
  return `<details${open ? ' open' : ''}><summary>${markdown(title)}</summary>\n\n${body}\n\n</details>`;
}

function folded(
  title: string,
  lines: string[],
  { open = false, language = '', length = 600 } = {},
): string | undefined {
  if (lines.length === 0) return undefined;
  const more = lines.length - MOST_FOLDED_LINES;
  const shown = more > 0 ? [...lines.slice(0, MOST_FOLDED_LINES), `… and ${more} more lines`] : lines;
  return details(title, preformatted(shown, length, language), open);
}
