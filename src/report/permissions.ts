import { join } from 'shlex';
import { series } from '../common/words.js';
import type { Denial } from '../model/errors.js';
import { isSuccess, type Note, type Report } from '../model/report.js';

/** The log cuts a line at 2,000 characters, and a command that is cut would not run. */
const LONGEST_COMMAND = 1400;

/** What AWS denied, said once. `optional` are the calls that the run tried to do without. */
export function denialNotes(
  report: Report,
  denied: Map<string, Denial>,
  optional: Set<string>,
  flags: string[],
): Note[] {
  const lacking = [...denied].flatMap(([call, { permission }]) =>
    permission ? [[call, permission] as const] : [],
  );
  const ofOthers = [...denied]
    .filter(([call, { permission }]) => !permission && optional.has(call))
    .map(([call, { message }]): Note => ({ level: 'info', text: `The run did without ${call}. ${message}` }));
  return [
    ...ofOthers,
    ...(lacking.length > 0 ? [permissionsNote(report, new Map(lacking), optional, flags)] : []),
  ];
}

/** Each denial names one permission, so the note leads to the whole policy. */
function permissionsNote(
  { outcome, problems, region }: Report,
  lacking: Map<string, string>,
  optional: Set<string>,
  flags: string[],
): Note {
  const stoppedTheRun = (call: string) =>
    !isSuccess(outcome) && (!optional.has(call) || problems.some((problem) => problem.includes(call)));
  const permissions = (required: boolean) =>
    [
      ...new Set([...lacking].flatMap(([call, name]) => (stoppedTheRun(call) === required ? name : []))),
    ].sort();
  const [required, others] = [permissions(true), permissions(false)];
  const amount =
    others.length === 1 ? '1 optional permission is' : `${others.length} optional permissions are`;
  const command = join([
    'ecs-rollout',
    ...flags,
    ...(region ? ['--region', region] : []),
    '--print-iam-policy',
  ]);
  const sentences = [
    required.length > 0 && `AWS denied ${series(required)}.`,
    others.length > 0 && `${amount} missing: ${series(others)}.`,
    command.length > LONGEST_COMMAND
      ? 'To print the whole policy, run ecs-rollout with the same inputs as flags, and add --print-iam-policy.'
      : `To print the whole policy, run: ${command}`,
  ];
  return { level: required.length > 0 ? 'warning' : 'info', text: sentences.filter(Boolean).join(' ') };
}
