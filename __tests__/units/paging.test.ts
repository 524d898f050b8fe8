import { expect, test } from '@jest/globals';
import { paged } from '../../src/aws/batching.js';

test('every page is read, past an empty one', async () => {
  const items = await paged(async (token = '0') => {
    const page = Number(token);
    return [page === 3 ? undefined : [{ page }], page < 24 ? String(page + 1) : undefined];
  });
  expect([items.length, items.at(-1)]).toEqual([24, { page: 24 }]);
});

test('a token that comes back unchanged is the end', async () => {
  expect(await paged(async (token) => [token ? [] : ['only'], 'same'])).toEqual(['only']);
});
