import { series } from '../../common/words.js';
import { Refusal } from '../../model/errors.js';
import type { ReadFile } from '../../model/ports.js';
import { emptyReport } from '../../model/report.js';
import { parseInputs } from '../../options/parse.js';
import type { RawInputs } from '../../options/read-inputs.js';
import type { Printer } from '../../report/printer.js';
import { printReport } from '../../report/text.js';
import { ROLE_PLACEHOLDER } from './definitions.js';
import { policyFor } from './policy.js';

/** IAM's limits, in characters other than white space. */
const MANAGED_POLICY = 6144;
const INLINE_POLICIES = 10_240;

/** For --print-iam-policy. Returns false, and writes nothing, if the inputs are refused. */
export async function printPolicy(
  raw: RawInputs,
  readFile: ReadFile,
  printer: Printer,
  write: (text: string) => void,
): Promise<boolean> {
  try {
    const policy = policyFor((await parseInputs(raw, readFile, { allowUnfilled: true })).request);
    write(`${JSON.stringify(policy, undefined, 2)}\n`);
    const text = JSON.stringify(policy);
    const placeholders = [...new Set(text.match(new RegExp(`${ROLE_PLACEHOLDER}\\w+`, 'g')))];
    if (placeholders.length > 0) {
      printer.line(
        `The inputs do not name every role that is passed to ECS, so iam:PassRole has ${series(placeholders)}. ` +
          "Put each role's name in its place, or remove the line if there is no such role.",
      );
    }
    const { length } = text;
    if (length > MANAGED_POLICY) {
      printer.line(
        `This policy has ${length} characters. IAM takes ${MANAGED_POLICY} in a managed policy and ${INLINE_POLICIES} inline. ` +
          'To shorten it, remove the statements that you do not need, or name the services with a "*".',
      );
    }
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    printReport(printer, emptyReport('refused', error.problems));
    return false;
  }
}
