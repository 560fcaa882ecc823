import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { LogKeeper } from '../src/runs/log-keeper.js';
import { eventually } from './support/client.js';

const withLine = (entry) => ({ ...entry, lines: [{ text: 'hello' }], dropped: 0 });

it('stores the newest state of each entry once the store is back', async () => {
  const stored = [];
  let away = true;
  const keeper = new LogKeeper({
    putLog: async (_, entry) => (away ? Promise.reject(new Error('away')) : stored.push(entry)),
  });
  const entries = [{ id: 'a', unfinished: true }, { id: 'a' }, { id: 'b' }].map(withLine);
  for (const entry of entries) keeper.put('run', entry);
  await setImmediate();
  away = false;
  await eventually(() => expect(stored).toEqual(entries.slice(1)));
  await keeper.close();
  expect(stored).toHaveLength(2);
});

it('counts the lines that a full store has no room for, and keeps those that it has', async () => {
  const stored = new Map();
  let full = false;
  const keeper = new LogKeeper({
    async putLog(_, entry) {
      if (full && entry.lines.length > 0) throw new Error('full');
      stored.set(entry.id, entry);
    },
  });
  const begun = withLine({ id: 'a', unfinished: true });
  keeper.put('run', begun);
  full = true;
  const ended = [{ id: 'a' }, { id: 'b' }].map(withLine);
  for (const entry of ended) keeper.put('run', entry);
  await eventually(() => expect([...stored.values()]).toEqual([begun, { id: 'b', lines: [], dropped: 1 }]));
  full = false;
  await keeper.close();
  expect([...stored.values()]).toEqual(ended);
});
