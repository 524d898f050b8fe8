import { GROUPS } from '../../src/options/table.js';
import { OUTPUTS } from '../../src/report/outputs.js';
import { fillParts, table } from './markdown.js';

const cell = (text) => text.replace(/[|<$_*[]/g, '\\$&');

function inputs() {
  const row = ([name, { kind, about, whenAbsent, default: fallback = whenAbsent, aws }]) => [
    `\`${name}\`${aws ? ' ᴬ' : ''}`,
    kind.label.split('|').join(', '),
    fallback ? `\`${fallback}\`` : '',
    cell(about),
  ];
  return Object.entries(GROUPS)
    .map(
      ([title, options]) =>
        `### ${title}\n\n${table(['Input', 'Value', 'Default', 'Meaning'], Object.entries(options).map(row))}`,
    )
    .join('\n\n');
}

function outputs() {
  return table(
    ['Output', 'Meaning'],
    Object.entries(OUTPUTS).map(([name, { about }]) => [`\`${name}\``, cell(about)]),
  );
}

export const reference = (page) => fillParts(page, { inputs: inputs(), outputs: outputs() });
