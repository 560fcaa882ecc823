import { traceFileOf } from '@factotum/runtime/trace/trace-file';
import { analyse, readTrace, reportAsJson } from '@factotum/viewer';
import { describe, expect, it } from 'vitest';

const micro = (times) =>
  Object.fromEntries(
    Object.entries(times).map(([key, value]) => [
      key,
      typeof value === 'number' ? Math.round(value * 1000) : value,
    ]),
  );

/**
 * The rounded report of what `profile` records, in milliseconds since the process began. The package `locker` loads from
 * 20 to 40. A task runs `from` and `to` a time, maybe `after` another, and its `holds` follow its first.
 */
function reportOf(tasks, fields = {}) {
  const names = Object.keys(tasks);
  const requires = names.map((name) => (tasks[name].after ? [names.indexOf(tasks[name].after)] : []));
  const moments = [
    {
      time: tasks[names[0]].from,
      event: { type: 'plan', plan: { names, requires, follows: names.map(() => []) } },
    },
    ...Object.entries(tasks).flatMap(([name, { from, to }]) => [
      ...['start', 'loaded'].map((type) => ({ time: from, event: { type, name } })),
      { time: from + 0.01, event: { type: 'returned', name } },
      { time: to, event: { type: 'finish', name } },
    ]),
  ].sort((a, b) => a.time - b.time);
  const holds = Object.entries(tasks).flatMap(([task, { from, holds }]) =>
    [{ start: from }, ...holds].map(({ length = 0.01, ...hold }) =>
      micro({ ...hold, end: hold.start + length, task }),
    ),
  );
  const trace = traceFileOf({
    origin: 'process',
    thread: 'measured',
    now: 2_000_000,
    moments: moments.map((moment) => micro({ ...moment, turn: moment.time })),
    imports: [{ name: 'locker', tasks: [], app: true }],
    holds: [{ start: 20_000, end: 40_000, import: 0 }, ...holds.sort((a, b) => a.start - b.start)],
  });
  Object.assign(trace.factotum, fields);
  const report = analyse(readTrace(JSON.stringify(trace), 'trace.json').launch);
  const json = JSON.parse(reportAsJson(report), (_, value) =>
    typeof value === 'number' ? Math.round(value) : value,
  );
  const byName = (list, field) => Object.fromEntries(list.map((item) => [item.name, item[field]]));
  const before = json.ranking.find(({ kind }) => kind === 'before')?.ifInstant;
  return {
    ...json,
    saving: { ...byName(json.ranking, 'ifInstant'), before },
    slack: byName(json.tasks, 'slack'),
  };
}

const exactly = (time) => ({ least: time, most: time });
const timer = (since, due) => ({ start: due, since, due });
const sleeps = (from, until, after) => ({ from, to: until + 0.02, after, holds: [timer(from, until)] });
const EARLY_WORK = { unanswered: [{ start: 0 }] };

describe('work that an import left going outside the process', () => {
  // The lock is free at 600. Without the import, the app is ready 20 + 400 ms sooner. Without First, no sooner.
  const First = sleeps(100, 200);
  const second = (holds) => ({ from: 200.1, to: 600.02, after: 'First', holds });
  const asks = second([{ start: 600, since: 200.1, due: 600, notBefore: 599 }]);
  const polls = second([timer(200.1, 300), timer(300, 400), timer(400, 500), timer(500, 600)]);

  it.each([
    ['waits for an answer', asks],
    ['polls', polls],
  ])('widens both ends of the savings if a task then %s', (_, Second) => {
    const { saving } = reportOf({ First, Second }, EARLY_WORK);
    expect(saving.locker.most).toBeGreaterThanOrEqual(420);
    expect(saving.First).toMatchObject({ least: 0, most: 100, likely: exactly(100) });
    expect(saving.before).toEqual({ least: 0, most: 60, likely: exactly(60) });
  });

  it('allows that the app itself waited for it, before the launch', () => {
    expect(reportOf({ First }, EARLY_WORK).saving.locker.most).toBe(80);
  });

  it('widens nothing where there is none, or where tasks only sleep', () => {
    const { saving } = reportOf({ First, Second: asks });
    expect([saving.locker.most, saving.First, saving.before]).toEqual([20, exactly(100), exactly(60)]);
    expect(reportOf({ First, Second: sleeps(200.1, 600, 'First') }, EARLY_WORK).saving.First).toEqual(
      exactly(100),
    );
  });

  it("does the same for a task's, when another task comes between", () => {
    const Locks = sleeps(50, 99.9);
    const tasks = { Locks, First: { ...First, after: 'Locks' }, Second: asks };
    expect(reportOf(tasks, { unanswered: [{ task: 0, start: 50_000 }] }).saving.First).toMatchObject({
      least: 0,
      likely: exactly(100),
    });
  });
});

describe('an undeclared wait', () => {
  const Config = sleeps(100, 150);
  const Api = {
    from: 100.1,
    to: 500.02,
    holds: [{ start: 300.01, since: 150.1, woken: true }, timer(300.01, 500)],
  };

  it.each([
    ['ends at once', sleeps(150.1, 300, 'Config')],
    ['goes on', { from: 150.1, to: 400.02, after: 'Config', holds: [timer(150.1, 300), timer(300, 400)] }],
  ])('is on the critical path, and leaves no slack, if the task that ends it %s', (_, Db) => {
    const { criticalPath, pathTime, slack } = reportOf({ Config, Api, Db });
    expect([criticalPath, pathTime.waiting]).toEqual([['Config', 'Db', 'Api'], 400]);
    expect(slack).toEqual({ Config: 0, Db: 0, Api: 0 });
  });
});

it('allows that a wait ended in a stall, though a busy machine put its callback off', () => {
  const savingWith = (busy) => {
    const Waits = {
      from: 100,
      to: 610.02,
      holds: [{ start: 610, since: 100, due: 610, notBefore: 100 }],
    };
    const Stalls = { from: 100.1, to: 600.2, holds: [{ start: 100.2, length: 500, due: 0 }] };
    const figure = reportOf({ Waits, Stalls }, { busy }).saving.Stalls;
    return figure.likely ?? figure;
  };
  expect(savingWith([{ start: 100_000, end: 610_000 }]).most).toBeGreaterThan(490);
  expect(savingWith([])).toEqual(exactly(0));
});
