import { expect, it } from 'vitest';
import { traceOfJournal } from '../src/profile/journal-trace.js';

it("counts as a possible set-up a module's long stretch, and one in which Node loaded a module of its own", () => {
  const slice = (name, start, end, loadsBuiltIn) => {
    return { file: `/app/node_modules/${name}/index.js`, start, end, loadsBuiltIn };
  };
  const slices = [
    slice('plain', 0, 3000),
    slice('agent', 3000, 4000, true),
    slice('plain', 4000, 7000),
    slice('dates', 7000, 17_000),
    slice('agent', 17_000, 19_000),
  ];
  const journal = { now: 20_000, moments: [], slices, lateAwaits: [], syncWaits: [] };
  const { imports } = traceOfJournal(journal, '/app', () => false).factotum;
  expect(Object.fromEntries(imports.map(({ name, setUp }) => [name, setUp]))).toEqual({
    plain: 0,
    agent: 1000,
    dates: 10_000,
  });
});
