import { traceFileOf } from '@factotum/runtime/trace/trace-file';
import { analyse, readTrace, reportAsJson, reportAsText, taskTimingsOf } from '@factotum/viewer';
import { describe, expect, it } from 'vitest';
import { shortenApart } from '../src/labels.js';
import { measuredReport, reportOf, watchedReport } from './support/measured-launch.js';

const rounded = (_, value) => (typeof value === 'number' ? Math.round(value) : value);
function jsonOf(report) {
  const json = JSON.parse(reportAsJson(report), rounded);
  return { ...json, of: Object.fromEntries(json.tasks.map((task) => [task.name, task])) };
}
const exactly = (time) => ({ least: time, most: time });
/** Work saves nothing if it is a set-up that passes to another task. */
const unlessSetUp = (likely) => ({ least: 0, most: likely.most, likely });

describe('the report of a trace of format 1, which saw nothing of the thread', () => {
  function reportOf(plan, events) {
    const moments = [[0, 'plan'], ...events].map(([time, type, name]) => {
      return { time: time * 1000, turn: time, event: { type, name, plan: name ? undefined : plan } };
    });
    const trace = traceFileOf({ origin: 'process', moments, holds: [], now: 3_000_000 });
    trace.factotum.version = 1;
    return analyse(readTrace(JSON.stringify(trace), 'trace.json').launch);
  }
  const plan = { names: ['Config', 'Db', 'Parse'], requires: [[], [0], [0]], follows: [[], [], []] };

  it('gives ranges for tasks that seemed to wait together, and a likely figure for one that ran alone', () => {
    const report = reportOf(plan, [
      [0, 'start', 'Config'],
      [20, 'finish', 'Config'],
      [20, 'start', 'Db'],
      [20, 'start', 'Parse'],
      [530, 'finish', 'Parse'],
      [531, 'finish', 'Db'],
    ]);
    const { Config, Db, Parse } = jsonOf(report).of;
    expect([Config.ifInstant.likely, Db.ifInstant.likely]).toEqual([exactly(20), { least: 1, most: 511 }]);
    // A callback that Config left behind may have done all the work.
    expect(Config.ifInstant).toMatchObject({ least: 0, most: 531 });
    expect(Parse).toMatchObject({
      doubt: 510,
      ifInstant: { likely: { least: 0, most: 510 } },
      ifDeferred: { likely: { most: 510 }, plusImports: true },
    });
    expect(reportAsText(report)).toMatch(/531 ms waiting or working[^]*Db .* 0–511 ms +0–511 ms\n/);
  });

  it('invents no limit, and is sure of no saving, if the app held tasks back', () => {
    const report = reportOf({ ...plan, requires: [[], [], []] }, [
      [0, 'start', 'Config'],
      [20, 'finish', 'Config'],
      [1220, 'start', 'Db'],
      [1220, 'start', 'Parse'],
      [1320, 'finish', 'Parse'],
      [2020, 'finish', 'Db'],
    ]);
    const { Config, Db } = jsonOf(report).of;
    expect([report.concurrency, Config.ifInstant.likely.most, Db.ifInstant.likely.most]).toEqual([
      undefined,
      20,
      800,
    ]);
    expect([Config.ifInstant.likely.least, Db.ifInstant.likely.least]).toEqual([0, 0]);
  });
});

describe('the report of a measured startup', () => {
  it('counts from the start of the process, and lists each package', () => {
    const { readyAfter, duration, imports } = jsonOf(measuredReport());
    expect([readyAfter, duration]).toEqual([850, 510]);
    expect(imports.map(({ name, time }) => `${name} ${time}`)).toEqual([
      'driver 150',
      'orm 100',
      'logger 50',
      'dist/main.js 10',
    ]);
    expect(reportAsText(measuredReport())).toMatch(
      /^Ready after 850 ms\.\nSince the process began: 30 ms starting Node, 310 ms in imports, 510 ms in the launch/,
    );
  });

  it('charges work after an await to the task that did it, and ranks imports with the tasks', () => {
    const { ranking, of } = jsonOf(measuredReport());
    expect(ranking.slice(0, 3).map(({ name, ifInstant }) => [name, ifInstant])).toEqual([
      ['Parse', unlessSetUp(exactly(410))],
      ['orm', unlessSetUp(exactly(250))],
      ['logger', unlessSetUp(exactly(50))],
    ]);
    expect(of.Parse).toMatchObject({ blocking: 500, waiting: 10 });
    expect(of.Db).toMatchObject({ blocking: 0, waiting: 100, queued: 410, ifInstant: exactly(0) });
  });

  it('counts a wait from when it was set up, though its task did other things meanwhile', () => {
    // Parse waits for two timers at once, and Db delays only the short one.
    const holds = [
      { start: 100, end: 101, task: 'Parse' },
      { start: 105, end: 305, task: 'Db', due: 105 },
      { start: 305, end: 306, task: 'Parse', since: 100.5, due: 120 },
      { start: 399, end: 400, task: 'Parse', since: 100.5, due: 399 },
    ];
    const { of } = jsonOf(reportOf({ thread: 'measured', start: 100, end: 400, holds }));
    expect(of.Db.ifInstant).toEqual(exactly(0));

    holds[3].orLater = true;
    const { Db } = jsonOf(reportOf({ thread: 'measured', start: 100, end: 400, holds })).of;
    expect(Db.ifInstant).toEqual({ least: 0, most: 185 });
  });

  it.each([
    ['the app', undefined],
    ['a task that has ended', 'Parse'],
  ])('lets a callback of %s that a stall held up come when it was due', (_, task) => {
    const holds = [
      { start: 100, end: 100.001, task },
      { start: 110, end: 410, task: 'Db', due: 110, import: 0 },
      { start: 410, end: 610, task, since: 100, due: 130 },
      { start: 610, end: 610.001, task: 'Db', due: 450 },
    ];
    const imports = [{ name: 'orm', tasks: [0], app: false }];
    const report = reportOf({
      thread: 'measured',
      start: 100,
      parseEnd: 100.001,
      end: 610.001,
      holds,
      imports,
    });
    // Without the import Db would wait until 150 ms, and so still be caught behind that callback.
    const { ifInstant } = jsonOf(report).ranking.find(({ name }) => name === 'orm');
    expect(ifInstant.most).toBeCloseTo(280, 1);
  });

  it('replays promise steps ahead of timers, as the event loop does', () => {
    const { launch } = measuredReport();
    const [{ run: db }, { run: parse }] = launch.tasks;
    const part = (name, start, end, more) => ({
      name,
      start,
      end,
      holds: name === 'blocking',
      doubt: 0,
      ...more,
    });
    // Db's timer is due in Parse's first block, but must wait for the second too, and only then waits 300 ms more.
    parse.parts = [
      part('blocking', 340, 440),
      part('queued', 440, 440, { isStep: true }),
      part('blocking', 440, 540),
    ];
    db.parts = [
      part('waiting', 340, 350),
      part('queued', 350, 540),
      part('blocking', 540, 550),
      part('waiting', 550, 850),
    ];
    parse.end = 540;
    parse.start += 0.001;
    expect(jsonOf(analyse(launch)).of.Parse.ifInstant).toEqual(unlessSetUp(exactly(190)));
  });

  const waits = (start, end, more) => ({ name: 'waiting', start, end, doubt: 0, ...more });
  const works = (start, end) => ({ name: 'blocking', start, end, holds: true });

  it('keeps the recorded order of callbacks that were ready together', () => {
    const { launch } = measuredReport();
    const [{ run: db }, { run: parse }] = launch.tasks;
    // Parse was ready a little sooner, but Db was called first, and so waited during Parse's work and not after it.
    db.parts = [waits(340, 350, { resumedAt: 350 }), works(350, 351), waits(351, 850)];
    parse.parts = [waits(340, 349, { resumedAt: 351 }), works(351, 651)];
    parse.end = 651;
    const { Db, Parse } = jsonOf(analyse(launch)).of;
    expect([Db.ifInstant, Parse.ifInstant]).toEqual([exactly(201), exactly(0)]);
  });

  it('gives ranges where it cannot know when a wait was over', () => {
    const report = measuredReport({ dbWait: {} });
    expect(jsonOf(report).of.Parse.ifInstant).toEqual({ least: 0, most: 500 });
    expect(jsonOf(report).of.Db).toMatchObject({ waiting: 510, doubt: 500 });
  });

  it('narrows that range to the time between two polls of the event loop', () => {
    const report = measuredReport({ dbWait: { notBefore: 400, due: 460 } });
    expect(jsonOf(report).of.Parse.ifInstant).toEqual({
      least: 0,
      most: 510,
      likely: { least: 390, most: 450 },
    });
    expect(jsonOf(report).of.Db).toMatchObject({ waiting: 120, doubt: 60, queued: 390 });
  });

  it('counts the imports that would leave with a deferred task, and not those that another needs', () => {
    const { launch } = measuredReport();
    expect(jsonOf(analyse(launch)).of.Db.ifDeferred).toMatchObject(unlessSetUp(exactly(250)));
    launch.tasks[1].importsTasks = [0];
    expect(jsonOf(analyse(launch)).of.Db.ifDeferred).toMatchObject(exactly(0));
  });

  it('allows that an import which another task needs too would only pass to that one', () => {
    const { launch } = measuredReport();
    launch.tasks[1].run.parts.find(({ holds, end }) => holds && end > 800).import = 2;
    expect(jsonOf(analyse(launch)).of.Parse.ifInstant).toEqual({ least: 10, most: 410 });
  });

  it("allows that a task's own import would pass to a later task, which a memoised loader would hide", () => {
    const report = reportOf({
      thread: 'measured',
      start: 100,
      parseEnd: 300,
      end: 300.01,
      imports: [{ name: 'parser', tasks: [1], app: false }],
      holds: [
        { start: 100.001, end: 300, task: 'Parse', import: 0, due: 0 },
        { start: 300, end: 300.01, task: 'Db', since: 100, due: 101 },
      ],
    });
    const { least, likely } = jsonOf(report).of.Parse.ifInstant;
    expect([least, likely.least]).toEqual([0, expect.closeTo(199, 0)]);
  });

  it("counts a task's later callback that a change would bring into the launch", () => {
    const { launch } = measuredReport();
    const [db, parse] = launch.tasks;
    parse.run = { start: 340, end: 1000, parts: [waits(340, 1000)] };
    db.run = { start: 340, end: 1100, parts: [waits(340, 1100)] };
    const run = { start: 1100, end: 1110, parts: [waits(1100, 1110)] };
    launch.tasks.push({ name: 'Api', status: 'finished', run, background: [works(1120, 1800)] });
    launch.edges.push([{ from: 2, to: 0, kind: 'required' }]);
    // Api's 680 ms would then run from 360, and keep Parse from ending at 1000.
    expect(jsonOf(analyse(launch)).of.Db.ifInstant).toEqual(exactly(70));
  });

  it('widens its savings by any time that the replay cannot explain', () => {
    const { launch } = measuredReport();
    // As with a timer that was refreshed, the wait seems to be over long before its callback, with the thread free.
    launch.tasks[1].run.parts = [waits(340, 350), { name: 'queued', start: 350, end: 800 }, works(800, 850)];
    expect(jsonOf(analyse(launch)).of.Db.ifInstant.least).toBe(0);
    expect(jsonOf(analyse(launch)).of.Parse.ifInstant.most).toBeGreaterThanOrEqual(410);
  });

  it('says what streaming would save', () => {
    const { launch } = measuredReport();
    launch.imports[0].tasks = launch.imports[1].tasks = [1];
    launch.tasks[0].run.parts = [{ name: 'waiting', start: 340, end: 1340, doubt: 0 }];
    launch.tasks[0].run.end = 1340;
    expect(reportAsText(analyse(launch))).toContain('"loading": "streamed" would save about 250 ms');
  });

  it('learns what each task costs, and splits a shared package', () => {
    expect(taskTimingsOf(measuredReport().launch)).toEqual({
      Db: { loading: 275, blocking: 0, waiting: 100 },
      Parse: { loading: 25, blocking: 500, waiting: 10 },
    });
  });
});

describe('the report of a launch whose thread was only watched', () => {
  it('gives a stall to the likely task as a range, and does not rank the task that waited beside it', () => {
    const { ranking, of } = jsonOf(watchedReport('Parse'));
    expect(ranking[0]).toMatchObject({
      name: 'Parse',
      ifInstant: { least: 0, most: 510, likely: { least: 0, most: 500 } },
    });
    expect(of.Parse).toMatchObject({ blocking: 0, stalled: 500 });
    expect(of.Db).toMatchObject({ doubt: 510, ifInstant: { least: 0, most: 510, likely: exactly(0) } });
  });

  it('does not take a wait for real that ended soon after a long stall', () => {
    const holds = [{ start: 50, end: 550, task: 'Parse' }];
    const report = reportOf({ thread: 'watched', start: 40, end: 580, holds, parseEnd: 550 });
    expect(jsonOf(report).of.Parse.ifInstant.likely.most).toBeGreaterThan(490);
  });

  it('says that it does not know whose a stall was, and that each task beside it may save that much', () => {
    const report = watchedReport(undefined, 8);
    expect(reportAsText(report)).toMatch(
      /\n {2}\(unknown code\) +500 ms +0–518 ms +it held the thread, perhaps in Db and Parse/,
    );
    const { Db, Parse } = jsonOf(report).of;
    expect([Db.ifInstant, Parse.ifInstant]).toMatchObject(
      Array(2).fill({ least: 0, most: 518, likely: { least: 0, most: 500 } }),
    );
  });
});

it('shortens names so that no two read alike', () => {
  const names = ['one', 'two', 'twenty', 'three'].map((word) => `platform-services-${word}-connection-pool`);
  const labels = shortenApart(names, () => 14);
  expect(new Set(labels).size).toBe(4);
  expect(labels.filter((label) => label.length > 14)).toEqual([]);
});
