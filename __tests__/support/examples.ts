import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';

export const THIS_ACTION = 'OWNER/ecs-rollout@v1';
export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  '.github/CONTRIBUTING.md',
  '.github/SECURITY.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name.replaceAll('\\', '/')}`),
];

/** The code blocks of one language in a page, each with the heading that it stands under. */
export function blocksOf(page, language) {
  const text = readFileSync(page, 'utf8');
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map((block) => ({
    heading: text
      .slice(0, block.index)
      .match(/(?<=^#+ ).*/gm)
      .at(-1),
    code: block[1],
  }));
}

/** Every YAML example of the manual as a whole workflow. One that is only a list of steps gets a job around it. */
export function exampleWorkflows() {
  return PAGES.flatMap((page) =>
    blocksOf(page, 'yaml').map(({ heading, code }) => {
      const parsed = parse(code);
      const workflow = Array.isArray(parsed)
        ? { on: 'push', jobs: { deploy: { 'runs-on': 'ubuntu-latest', steps: parsed } } }
        : parsed;
      return { title: `${page}: ${heading}`, workflow };
    }),
  );
}
