import { expect, it } from 'vitest';
import { LogKeeper } from '../src/runs/log-keeper.js';
import { eventually } from './support/client.js';

it('stores the newest state of each entry once the store is back', async () => {
  const stored = [];
  let away = true;
  const keeper = new LogKeeper({
    putLog: async (_, entry) => (away ? Promise.reject(new Error('away')) : stored.push(entry)),
  });
  const entries = [{ id: 'a', unfinished: true }, { id: 'a' }, { id: 'b' }];
  for (const entry of entries) keeper.put('run', entry);
  away = false;
  await eventually(() => expect(stored).toEqual(entries.slice(1)));
  await keeper.close();
  expect(stored).toHaveLength(2);
});
