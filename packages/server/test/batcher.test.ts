import { expect, it } from 'vitest';
import { Batcher } from '../src/drivers/redis/batcher.js';

it('gathers small requests to Redis, and sends large ones a few at a time, in order', async () => {
  const batches = [];
  const batcher = new Batcher(
    async (items) => void batches.push(items.map(({ index }) => index)),
    (item) => item,
  );
  const lengths = [...Array(5).fill(1_100_000), 1, 1, 1];
  await Promise.all(lengths.map((length, index) => batcher.add({ index, text: 'x'.repeat(length) })));
  expect(batches).toEqual([
    [0, 1],
    [2, 3],
    [4, 5, 6, 7],
  ]);
});
