import { commitOf } from '../common/names.js';
import { duration, MOST_NAMES, someOf } from '../common/words.js';
import type { Outcome, Report, TaskReport, VersionReport } from '../model/report.js';
import { link, markdown } from './escape.js';
import { commitRange, imageText } from './images.js';
import { VERSION_COLUMNS, versionCells } from './status.js';
import {
  groupAlike,
  hasRun,
  isUntouched,
  OUTCOME_WORDS,
  resultOf,
  revisions,
  taskCount,
  timeTaken,
  type Alike,
} from './wording.js';

/** The Markdown tables of the summary and the comment. */

const MOST_ROWS = 20;

export const ICONS: Record<Outcome, string> = {
  planned: '📝',
  reported: '🔎',
  registered: '✅',
  unchanged: '✅',
  succeeded: '✅',
  started: '🚀',
  paused: '⏸️',
  superseded: '⏭️',
  'rolled-back': '↩️',
  cancelled: '🛑',
  'timed-out': '⏱️',
  refused: '⛔',
  failed: '❌',
};

function markdownTable(header: string[], rows: string[][]): string {
  if (rows.length === 0) return '';
  const inUse = (cells: string[]) => cells.filter((_, column) => rows.some((row) => row[column]));
  return [header, header.map(() => '---'), ...rows]
    .map((cells) => `| ${inUse(cells).join(' | ')} |`)
    .join('\n');
}

/** One row for the services that did the same. A run that did nothing has no table. */
export function serviceTable(report: Report, repositoryUrl?: string): string {
  const { task } = report;
  if (!hasRun(report)) return '';
  const groups = groupAlike(report);
  const rest = groups.slice(MOST_ROWS).flat().length;
  const rows = [
    ...(task ? [taskRow(task)] : []),
    ...groups.slice(0, MOST_ROWS).map((alike) => serviceRow(alike, repositoryUrl)),
    ...(rest > 0 ? [[`and ${rest} more`, '', '', '', '', '']] : []),
  ];
  return markdownTable(['Service', 'Result', 'Image', 'Revision', 'New tasks', 'Time'], rows);
}

function serviceRow(alike: Alike, repositoryUrl: string | undefined): string[] {
  const [first] = alike;
  const touched = !isUntouched(first);
  const range = commitRange(first);
  const compare = repositoryUrl && range ? ` · ${link('compare', `${repositoryUrl}/compare/${range}`)}` : '';
  return [
    someOf(alike.map(({ service, consoleUrl }) => link(service, consoleUrl))),
    `${touched ? `${ICONS[first.outcome]} ` : ''}${resultOf(first)}`,
    touched ? markdown(imageText(first, ' → ')) + compare : '',
    alike.length <= MOST_NAMES
      ? alike.map((service) => markdown(revisions(service).join(' → '))).join('<br>')
      : '',
    taskCount(alike) ?? '',
    timeTaken(alike) ?? '',
  ];
}

function taskRow({ outcome, consoleUrl = '', logUrl, seconds }: TaskReport): string[] {
  const result = `${ICONS[outcome]} ${OUTCOME_WORDS[outcome]}${logUrl ? ` · ${link('log', logUrl)}` : ''}`;
  return [link('One-off task', consoleUrl), result, '', '', '', duration(seconds * 1000)];
}

export function versionTable(versions: VersionReport[], repositoryUrl?: string): string {
  const rows = versions.map((version) => {
    const [revision = '', state = '', ...others] = versionCells(version).map(markdown);
    const commit = version.application.map(({ image }) => commitOf(image)).find(Boolean);
    const commitCell = commit
      ? link(commit.slice(0, 7), repositoryUrl ? `${repositoryUrl}/commit/${commit}` : '')
      : '';
    const named = version.state === 'live' ? [`**${revision}**`, `🟢 **${state}**`] : [revision, state];
    return [...named, ...others, commitCell];
  });
  return markdownTable([...VERSION_COLUMNS, 'Commit'], rows);
}
