import type { Plan } from '../model/plan.js';
import type { Report } from '../model/report.js';
import { describeSchedule } from '../model/schedules.js';
import { link, markdown, preformatted } from './escape.js';
import { planLines, planTitle } from './plan.js';
import { failedSchedules } from './schedules.js';
import { ICONS, table, type Origin } from './summary.js';
import { headline } from './wording.js';

/** A comment holds 65,536 characters. These leave room for the headline, the table and the fences. */
const ROOM = { plan: 40_000, notes: 8000 };
const LONGEST_LINE = 600;
const MOST_ROWS = 20;

/** GitHub finds mentions and references everywhere but in code, so all that came from outside goes in a block. */
function block(lines: string[], room: number): string {
  let left = room;
  const kept = lines.filter((line) => (left -= Math.min(line.length, LONGEST_LINE) + 1) >= 0);
  const more = lines.length - kept.length;
  return preformatted(
    more > 0 ? [...kept, `… and ${more} more lines in the step's log`] : kept,
    LONGEST_LINE,
  );
}

export function planMarkdown(plan: Plan): string {
  const lines = block(planLines(plan, false), ROOM.plan);
  return `**${markdown(planTitle(plan))}**\n\n${lines}\n\nPlan id: \`${plan.id}\``;
}

/**
 * The runner masks nothing in a comment, and anyone may read it. So it leaves out what a container, a URL or AWS
 * said of a failure, and the account id, which many workflows mask.
 */
export function renderComment(report: Report, { runUrl }: Origin): string {
  const { outcome, plan, services, task, problems, notes, schedules } = report;
  const remarks = [
    ...problems.map((problem) => `Error: ${problem}`),
    ...[task, ...services].flatMap((part) => (part?.cause ? `${part.cause.code}: ${part.cause.what}` : [])),
    ...failedSchedules({ schedules }).map((schedule) => `${describeSchedule(schedule)} could not be moved.`),
    ...notes.flatMap(({ level, text }) => (level === 'warning' ? `Warning: ${text}` : [])),
  ];
  const ran = outcome !== 'planned' && outcome !== 'refused';
  const blocks = [
    `### ${ICONS[outcome]} ${markdown(headline(report))}`,
    ran && services.length <= MOST_ROWS && table(report),
    remarks.length > 0 && block(remarks, ROOM.notes),
    plan && planMarkdown(plan),
  ];
  const text = blocks
    .filter(Boolean)
    .join('\n\n')
    .replace(/, account \d{12}/, '')
    .replace(/(?<=arn:[\w-]+:[\w-]+:[\w-]*:)\d{12}|\d{12}(?=\.dkr[.-])/g, 'ACCOUNT');
  return runUrl ? `${text}\n\n${link('The workflow run', runUrl)} has the details.` : text;
}
