import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from '@jest/globals';

/** What each part of src/ may import, besides itself, model/ and common/. The entry points may import anything. */
const MAY_IMPORT = {
  common: [],
  model: [],
  documents: [],
  aws: [],
  system: [],
  report: [],
  options: ['documents'],
  release: [],
  operations: ['release'],
  terminal: ['options', 'report'],
  github: ['options', 'report'],
};

// prettier-ignore
const RELEASE_PARTS = ['outcome', 'rollback', 'rollout', 'plan', 'one-off-task', 'monitor', 'schedules', 'versions', 'controllers', 'diagnosis', 'definition', 'session'];

const PURE =
  /^report\/|^release\/(definition|diagnosis)\/|^release\/versions\/(?!read|examine|family|registry)|\/(verdict|stages|serving|target-rules|endings|decisions|appspec|bake-time|outcome|choose)\.ts$/;

/** Who may load a library at run time. Types are free. */
const OWNERS = [
  [/^@actions\//, ['github']],
  [/^@(aws-sdk|smithy)\//, ['aws', 'documents']],
  [/^node:(fs|http|net|child_process)/, ['system', 'github']],
];

const files = readdirSync('src', { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => {
    const path = name.replaceAll('\\', '/');
    const text = readFileSync(`src/${path}`, 'utf8');
    const imports = [
      ...text.matchAll(/^(?:import|export) (type )?[^;=]*?from '(.+?)'|\b(import)\('(.+?)'\)/gm),
    ].map(([, type, from, lazy, loaded]) => {
      const target = from ?? loaded;
      const local = target.startsWith('.');
      return {
        type,
        lazy,
        local,
        target: local ? posix.join(posix.dirname(path), target).replace(/\.js$/, '.ts') : target,
      };
    });
    return { path, text, imports, part: path.split('/')[0] };
  });
const inParts = files.filter(({ part }) => !part.endsWith('.ts'));

function reachable(from, follows, seen = new Set()) {
  for (const { target } of files.find(({ path }) => path === from)?.imports.filter(follows) ?? []) {
    if (!seen.has(target)) reachable(target, follows, seen.add(target));
  }
  return seen;
}

test('imports point one way', () => {
  const strays = inParts.flatMap(({ path, part, imports }) =>
    imports
      .filter(
        ({ local, target }) =>
          local && ![part, 'model', 'common', ...MAY_IMPORT[part]].includes(target.split('/')[0]),
      )
      .map(({ target }) => `${path} -> ${target}`),
  );
  expect(strays).toEqual([]);
});

test('no module loads itself in a circle', () => {
  expect(
    files.map(({ path }) => path).filter((path) => reachable(path, ({ type }) => !type).has(path)),
  ).toEqual([]);
});

test('each library that reaches the outside has its owner', () => {
  const strays = files.flatMap(({ path, part, imports }) =>
    imports
      .filter(
        ({ type, target }) =>
          !type && OWNERS.some(([pattern, owners]) => pattern.test(target) && !owners.includes(part)),
      )
      .map(({ target }) => `${path} -> ${target}`),
  );
  expect(strays).toEqual([]);
});

test('time, chance and the process are reached only at the edge', () => {
  const offenders = (parts, pattern) =>
    inParts.filter(({ part, text }) => parts.includes(part) && pattern.test(text)).map(({ path }) => path);
  expect(
    offenders(
      ['common', 'model', 'release', 'operations', 'report', 'options', 'documents'],
      /Date\.now|new Date\(\)|Math\.random|setTimeout|\b(process\.|console\.(log|error))/,
    ),
  ).toEqual([]);
});

test('the rules that decide are pure', () => {
  const pure = files.filter(({ path }) => PURE.test(path));
  expect(pure.length).toBeGreaterThan(25);
  expect(pure.filter(({ text }) => /\b(async|Promise|Session)\b/.test(text)).map(({ path }) => path)).toEqual(
    [],
  );
});

test('imports inside release/ point down its list of parts', () => {
  const depth = (path) => RELEASE_PARTS.indexOf(path.split('/')[1]);
  const strays = files
    .filter(({ part }) => part === 'release')
    .flatMap(({ path, imports }) =>
      imports
        .filter(({ target }) => target.startsWith('release/') && depth(target) < depth(path))
        .map(({ target }) => `${path} -> ${target}`),
    );
  expect(strays).toEqual([]);
});

test('only the poll loop waits for a tick', () => {
  expect(files.filter(({ text }) => text.includes('.tick(')).map(({ path }) => path)).toEqual([
    'release/session/poll.ts',
  ]);
});

test('planning and following cannot name a writer', () => {
  expect(
    files.filter(
      ({ path, text }) =>
        /^release\/plan\/|\/(observer|tracker|watch|follow|native)\.ts$/.test(path) &&
        /Writer|WriteSession|allowWrites/.test(text),
    ),
  ).toEqual([]);
});

test('a plain redeploy loads no parser, no second client and no GitHub client', () => {
  const atStart = reachable('main.ts', ({ type, lazy }) => !type && !lazy);
  expect(
    [...atStart].filter((target) =>
      /^(yaml|jsonc|https-proxy|@actions\/github|@aws-sdk\/client-(?!ecs))/.test(target),
    ),
  ).toEqual([]);
});

test('nothing is exported that no other file uses', () => {
  const others = ['__tests__', 'scripts'].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => readFileSync(`${folder}/${name}`, 'utf8')),
  );
  const unused = files.flatMap((file) => {
    const elsewhere = [...files.filter((other) => other !== file).map(({ text }) => text), ...others].join(
      '\n',
    );
    const names = file.text.match(/(?<=^export (?:async )?(?:function\*?|const|class) )\w+/gm) ?? [];
    return names
      .filter((name) => !new RegExp(`\\b${name}\\b`).test(elsewhere))
      .map((name) => `${file.path}: ${name}`);
  });
  expect(unused).toEqual([]);
});
