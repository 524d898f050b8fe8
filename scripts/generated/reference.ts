import { GROUPS } from '../../src/options/table.js';
import { OUTPUTS } from '../../src/report/outputs.js';

const cell = (text) => text.replace(/[|<$_*[]/g, '\\$&');
const table = (header, rows) =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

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

/** Fills the marked parts of the page, and leaves the rest as it was written. */
export function reference(page) {
  const parts = { inputs, outputs };
  return page.replace(
    /(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g,
    (_all, open, name, close) => `${open}\n\n${parts[name]()}\n\n${close}`,
  );
}
