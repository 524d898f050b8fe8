export const table = (header, rows) =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** Fills the marked parts of a page, and leaves the rest as it was written. */
export function fillParts(page, parts) {
  return page.replace(
    /(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g,
    (_all, open, name, close) => `${open}\n\n${parts[name]}\n\n${close}`,
  );
}
