import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { definition } from '../support/samples.js';
import { worldWith } from '../support/world.js';

const PIECE = 8;

// No vowels, so that no piece is also a word of a message.
const word = fc.string({ unit: fc.constantFrom(...'bcdfghjkqwxzBCDFGHJKQWXZ'), minLength: 9, maxLength: 14 });
const SEPARATORS = [
  ',',
  ', ',
  ': ',
  ' ',
  '\n',
  '\n  ',
  '"',
  '", "',
  "'",
  '$',
  ' #',
  ' &',
  '}',
  '@',
  ':',
  '\\',
  '\t',
];
const mixed = fc
  .tuple(
    fc.constantFrom('', '', '&', '*', '!', '$', '#', '{', '[', '"', 'arn:'),
    word,
    fc.array(fc.tuple(fc.constantFrom(...SEPARATORS), word), { maxLength: 3 }),
  )
  .map((parts) => parts.flat(2).join(''));
const value = fc.oneof(
  { arbitrary: mixed, weight: 3 },
  fc
    .tuple(word, word, word)
    .chain(([a, b, c]) =>
      fc.constantFrom(
        `postgres://${a}:${b}@db/${c}?ssl=true`,
        `{"${a}":"${b}=${c}"}`,
        `${a}\${${b}}${c}`,
        `${a}\n${b}: ${c}`,
        `${a},${b}: ${c}`,
        `${a.repeat(10)} ${b}`,
      ),
    ),
  fc
    .uint8Array({ minLength: 32, maxLength: 120 })
    .map((bytes) => Buffer.from(bytes).toString('base64').replace(/.{64}/g, '$&\n')),
);

const HEAD = definition('web');
delete HEAD.containerDefinitions;
const APP = 'containerDefinitions:\n  - name: app\n    image: shop:2\n';
const inJson = (fields) => `{"containerDefinitions": [{"name": "app", "image": "shop:2", ${fields}}]}`;

const DOCUMENTS = [
  (text) => inJson(`"environment": [{"name": "A", "value": ${JSON.stringify(text)}}]`),
  (text) => inJson(`"environment": [{"name": "A", "value": "${text}"}]`),
  (text) => inJson(`"environment": [{"name": ${JSON.stringify(`A=${text}`)}}]`),
  (text) => inJson(`"environment": {"A": ${JSON.stringify(text)}}`),
  (text) => inJson(`"secrets": [${JSON.stringify(`A=${text}`)}]`),
  (text) => `${APP}    environment:\n      - name: A\n        value: ${text}\n`,
  (text) => `${APP}    environment:\n      - {name: A, value: ${text}}\n`,
  (text) => `${APP}    environment:\n      - A=${text}\n`,
  (text) => `${APP}    secrets:\n      - {name: A, valueFrom: x${text}}\n`,
];
const TEMPLATE = `${APP}    environment: [{name: A, value: $V}]\n    dockerLabels: {a: $V}\n`;
const PAIRS = [
  (text) => `A=${text}`,
  (text) => `A=\n${text}`,
  (text) => `A<<END\n${text}\nEND`,
  (text) => `A: ${text}`,
];

/** A file with these top-level fields before the rest, in the document's own syntax. */
function asFile(document, inputs = {}, top = {}) {
  const head = Object.entries({ ...HEAD, ...top }).map(
    ([key, field]) => `"${key}": ${JSON.stringify(field)}`,
  );
  const file = document.startsWith('{')
    ? `{${head.join(', ')}, ${document.slice(1)}`
    : [...head, document].join('\n');
  return { file, inputs: { 'task-definition': 'task', ...inputs } };
}

const WAYS = {
  'environment-variables': PAIRS.map((pair) => (text) => ({
    inputs: { 'environment-variables': pair(text) },
  })),
  secrets: PAIRS.map((pair) => (text) => ({ inputs: { secrets: pair(text) } })),
  placeholders: [
    ...PAIRS.map((pair) => (text) => asFile(TEMPLATE, { placeholders: pair(text).replace('A', 'V') })),
    (text) => asFile(`${APP}    cpu: $V\n`, { placeholders: `V=${text}` }),
  ],
  'task-definition-overrides': DOCUMENTS.map((write) => (text) => ({
    inputs: { 'task-definition-overrides': write(text) },
  })),
  'a file': DOCUMENTS.map((write) => (text) => asFile(write(text))),
  'a described file': DOCUMENTS.map((write) => (text) => asFile(write(text), {}, { revision: 1 })),
};

test.each(Object.entries(WAYS))("no piece of a variable's value is shown: %s", async (_name, ways) => {
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(value, fc.constantFrom(...ways), async (text, way) => {
      const { file, inputs } = way(text);
      const world = worldWith({ loadBalancers: [] }, { wire: false });
      world.files.task = file;
      const { log, summary, comment, outputs, annotations, outcome } = await world.deploy({
        ...inputs,
        'dry-run': true,
      });
      const shown = [log, summary, comment, ...annotations, ...Object.values(outputs)].join('\n');
      const pieces = Array.from({ length: text.length - PIECE + 1 }, (_, at) => text.slice(at, at + PIECE));
      expect(pieces.filter((piece) => shown.includes(piece))).toEqual([]);
      outcomes.add(outcome);
    }),
    { seed: 5, numRuns: 200 },
  );
  // Both plans and refusals were searched.
  expect(outcomes.size).toBe(2);
});
