import { JsonError, parseJson } from './json.js';
import { parseTemplate } from './placeholders.js';
import { DocumentError, LIMITS, type Tree } from './tree.js';
import { parseYaml } from './yaml.js';

export function tooLarge(): DocumentError {
  return new DocumentError('it is larger than 1 MiB, and ECS takes 64 KiB. Check that it is the right file.');
}

/** JSON or YAML, told apart by the text and never by a file's extension. */
export function parseDocument(text: string, placeholders = new Map<string, string>()): Tree {
  if (text.length > LIMITS.bytes) throw tooLarge();
  // "\r\r\n" is one line ending converted twice.
  const normalized = text.replace(/^\ufeff+/, '').replace(/\r{0,2}\n|\r/g, '\n');
  return parseTemplate(normalized, placeholders, parseWithHints);
}

/** What a document picks up from a web page, a script or a template, which the parsers' errors do not explain. */
const LINE_HINTS: [RegExp, string][] = [
  [/^\s*```/, 'this line is a Markdown fence. Remove the fences around the document.'],
  [/:\u00a0|^ *\u00a0/, 'this line has a no-break space where a space should be. Type it again.'],
  [
    /^\s*(cat\s.*<<|echo\s|(EO[FTM]|END)\s*$|>>?\s*[\w./-]+\s*$)/,
    'this line is shell text, and no part of the document. Remove it.',
  ],
  [
    /(^|:\s|-\s)\s*\{\{[^{}]{1,200}\}\}|\{\{[^{}"]{1,200} "[^{}]{1,200}\}\}/,
    'this line has a template expression. Render the file first, or write ${NAME} and fill it with "placeholders".',
  ],
];

function parseWithHints(text: string): Tree {
  try {
    return parseJsonOrYaml(text);
  } catch (error) {
    if (!(error instanceof DocumentError) || !error.line) throw error;
    const line = text.split('\n', error.line).at(-1) ?? '';
    const [, message] = LINE_HINTS.find(([mark]) => mark.test(line)) ?? [];
    throw message ? new DocumentError(message, error.line) : error;
  }
}

function parseJsonOrYaml(text: string): Tree {
  if (!/^\s*([[{]|\/[/*])/.test(text)) return parseYaml(text);
  try {
    return parseJson(text);
  } catch (error) {
    // YAML would take a "//" comment or a curly quote for part of a value.
    const outsideQuotes = text.replace(/"(?:[^"\\\n]|\\.){0,4096}"|'[^'\n]{0,4096}'/g, '""');
    if (!(error instanceof JsonError && error.unquoted) || /(^|[\s,])\/[/*]|[“”\u00a0]/.test(outsideQuotes)) {
      throw error;
    }
    try {
      return parseYaml(text);
    } catch (yamlError) {
      throw /^[\s[{]*"/.test(text) ? error : yamlError;
    }
  }
}
