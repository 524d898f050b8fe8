import { readFileSync } from 'node:fs';
import { Refusal } from '../../src/model/errors.js';
import { parseInputs } from '../../src/options/parse.js';

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

/** Inputs and files as a user gives them, to either { request } or { problems }. Anything else throws. */
export async function parse(inputs, files = {}, workflow = {}) {
  const readFile = async (path) => (Object.hasOwn(files, path) ? Buffer.from(files[path]) : undefined);
  try {
    return await parseInputs({ service: 'web', ...inputs }, readFile, workflow);
  } catch (error) {
    if (error instanceof Refusal) return { problems: error.problems };
    throw error;
  }
}

export async function readDefinition(content, inputs = {}) {
  const { request, problems } = await parse(
    { 'task-definition': 'task.txt', ...inputs },
    { 'task.txt': content },
  );
  return { fields: request?.file.fields, unfilled: request?.file.unfilled, problems };
}
