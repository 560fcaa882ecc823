import { traceFileOf } from '@factotum/runtime/trace/trace-file';
import { analyse, readTrace, reportAsText } from '@factotum/viewer';
import { describe, expect, it } from 'vitest';

const BEGAN = 100;

/**
 * The report of what `profile` records. A task runs `from` and `to` a time, maybe `after` another, and its `holds` follow
 * its first. Times are in milliseconds since the launch began, and a hold with no `length` takes 10 µs.
 */
function reportOf(tasks, others = []) {
  const names = Object.keys(tasks);
  const at = (time) => (time === undefined ? undefined : Math.round((BEGAN + time) * 1000));
  const requires = names.map((name) => (tasks[name].after ? [names.indexOf(tasks[name].after)] : []));
  const events = Object.entries(tasks).flatMap(([name, { from, to }]) => [
    ...['start', 'loaded'].map((type) => ({ time: at(from), event: { type, name } })),
    { time: at(from + 0.01), event: { type: 'returned', name } },
    { time: at(to), event: { type: 'finish', name } },
  ]);
  events.unshift({
    time: at(0),
    event: { type: 'plan', plan: { names, requires, follows: names.map(() => []) } },
  });
  const holds = Object.entries(tasks)
    .flatMap(([task, { from, holds }]) => [{ start: from }, ...holds].map((hold) => ({ ...hold, task })))
    .concat(others)
    .map(({ start, length = 0.01, since, due, notBefore, behind, isStep, ...hold }) => {
      return {
        ...hold,
        start: at(start),
        end: at(start + length),
        since: at(since),
        notBefore: at(notBefore),
        behind: at(behind),
        due: isStep ? 0 : at(due),
      };
    });
  const moments = events.sort((a, b) => a.time - b.time).map((moment) => ({ ...moment, turn: moment.time }));
  const trace = traceFileOf({ origin: 'process', thread: 'measured', now: at(2000), moments, holds });
  const report = analyse(readTrace(JSON.stringify(trace), 'trace.json').launch);
  const rounded = (_, value) => (typeof value === 'number' ? Math.round(value) : value);
  const savings = names.map((name, task) => [name, report.findings[task].ifInstant]);
  return {
    ...JSON.parse(JSON.stringify(Object.fromEntries(savings), rounded)),
    ifDeferred: (name) =>
      JSON.parse(JSON.stringify(report.findings[names.indexOf(name)].ifDeferred, rounded)),
    order: report.ranking.flatMap(({ task }) => names[task] ?? []),
    text: reportAsText(report),
  };
}

const exactly = (time) => ({ least: time, most: time });
const timer = (since, due) => ({ start: due, since, due });
const sleeps = (from, until, after) => ({ from, to: until + 0.02, after, holds: [timer(from, until)] });

describe("a task that another's code woke", () => {
  const app = {
    Config: sleeps(0, 100),
    Log: sleeps(0.1, 120),
    Db: sleeps(100.1, 250, 'Config'),
    Api: {
      from: 120.1,
      to: 350.1,
      after: 'Log',
      holds: [{ start: 250.03, since: 100.1, woken: true }, timer(250.03, 350)],
    },
  };

  it('likely waited for that one, and for what that one depends on', () => {
    const { Config, Log, Db, order, text } = reportOf(app);
    expect([Db, Config, Log]).toEqual([
      { least: 0, most: 130, likely: exactly(130) },
      { least: 0, most: 100, likely: exactly(100) },
      { least: 0, most: 100, likely: exactly(0) },
    ]);
    expect([order[0], order.at(-1)]).toEqual(['Db', 'Log']);
    expect(text).toContain('Api seems to wait for Db without declaring it.');
  });

  it('did so too if it only returned the promise', () => {
    const Api = { ...app.Api, to: 250.05, holds: [] };
    const { Db } = reportOf({ ...app, Api, Server: sleeps(250.1, 350, 'Api') });
    expect(Db.likely).toEqual(exactly(130));
  });

  it('did so too if that one had ended and left the wait behind', () => {
    expect(reportOf({ ...app, Db: { ...app.Db, to: 100.12 } }).Config.likely).toEqual(exactly(100));
  });

  it('gains nothing by starting sooner if it was the app that woke it', () => {
    const { Log } = reportOf({ Log: app.Log, Api: app.Api }, [{ start: 250 }]);
    expect(Log).toEqual({ least: 0, most: 120, likely: exactly(0) });
  });

  it('waited for the task that had asked, and not for the one whose socket brought the answer', () => {
    const Log = { ...app.Log, holds: [...app.Log.holds, { start: 250, since: 100.1, due: 250 }] };
    const Db = { ...app.Db, to: 250.025, holds: [{ start: 250.015, since: 100.1, woken: true }] };
    expect(reportOf({ ...app, Log, Db }).Db.likely).toEqual(exactly(130));
  });

  it("had a wait of its own if it had written to that one's socket", () => {
    const Db = { ...app.Db, holds: [{ start: 250, since: 120.1, due: 250 }] };
    const { Log, text } = reportOf({ ...app, Db });
    // Api would get ahead of Db's opening the socket.
    expect(Log).toEqual({ least: 0, most: 120, likely: exactly(100), inOrder: 0 });
    expect(text).not.toContain('seems to wait');
  });
});

describe('a task that set timer after timer', () => {
  const pollsWith = (delays) => {
    let time = 0.1;
    const holds = [...delays, 50].map((delay) => timer(time, (time += delay)));
    return reportOf({
      Db: sleeps(0, 250),
      Log: sleeps(0.05, 25),
      Api: { from: 0.1, to: time + 0.02, holds },
    });
  };

  it('may have polled for the one that worked in its last round, which widens a range but keeps the order', () => {
    const { Db, Log, order, text } = pollsWith(Array(13).fill(20));
    expect([Db, Log]).toEqual([{ least: 0, most: 260, likely: exactly(0), open: true }, exactly(0)]);
    expect(order[0]).toBe('Api');
    expect(text).toMatch(/Db .* 0–260 ms {2}[^]*Api may poll for Db/);
  });

  it('may have backed off', () => {
    expect(pollsWith([10, 20, 40, 80, 160]).Db).toMatchObject({ least: 0, most: 310 });
  });

  it('did not poll with two unlike timers', () => {
    expect(pollsWith([260]).Db).toEqual(exactly(0));
  });
});

describe('a task that slept once', () => {
  const Db = sleeps(0, 50);
  const Api = { from: 0.1, to: 100.12, holds: [{ ...timer(0.1, 100.1), repeats: true }] };

  it('may have polled, if its code would have slept again', () => {
    expect(reportOf({ Db, Api }).Db).toEqual({ least: 0, most: 100, likely: exactly(0), open: true });
  });

  it('may not have slept at all, had the other taken no promise step', () => {
    const awaits = { from: 0, to: 50.22, holds: [timer(0, 50), { start: 50.2, isStep: true }] };
    expect(reportOf({ Db: awaits, Api }).Db.most).toBe(100);
  });

  it('may have polled for work that was followed by any number of callbacks', () => {
    const holds = Array.from({ length: 500 }, (_, index) => ({ start: 60 + index / 20 }));
    expect(reportOf({ Db, Api }, holds).Db).toMatchObject({ least: 0, most: 100 });
  });

  it('may have polled for any task, where there is too much to search', () => {
    const pollers = Array.from({ length: 12 }, (_, index) => {
      const [from, due] = [0.1 + index / 10, 100.1 + index / 10];
      return [`T${index}`, { from, to: due + 0.02, holds: [{ ...timer(from, due), repeats: true }] }];
    });
    const noise = Array.from({ length: 10_000 }, (_, index) => ({ start: 60 + index / 500, length: 0.001 }));
    const { Db: saving } = reportOf({ Db, ...Object.fromEntries(pollers) }, noise);
    expect(saving).toEqual({ least: 0, most: 101, likely: exactly(0) });
  });
});

describe('a task that would start sooner', () => {
  const app = { Log: sleeps(0, 400), Api: sleeps(400.1, 700, 'Log') };
  const overtaking = { least: 0, most: 400, likely: exactly(400), inOrder: 100 };

  it("may then have to wait for another's work, which it found done", () => {
    const { Log, text } = reportOf({ ...app, Db: sleeps(0.1, 300) });
    expect(Log).toEqual(overtaking);
    expect(text).toMatch(/Log .* likely 400 ms \(0–400 ms\)[^]*If Log took no time, .* from 0 to 100 ms/);
  });

  it("may have to wait for the app's work too, but not for the launcher's", () => {
    expect(reportOf(app, [{ start: 300 }]).Log).toEqual(overtaking);
    expect(reportOf(app, [{ start: 400.03, woken: true }]).Log).toEqual(exactly(400));
  });

  it('has a single figure if the saving does not hang on that', () => {
    expect(reportOf({ ...app, Db: sleeps(0.1, 5) }).Log).toEqual(exactly(400));
  });
});

const answer = (since, due, more) => ({ start: due, since, due, notBefore: since, ...more });

describe('a task that made requests', () => {
  const Db = sleeps(0, 170);
  const asks = (repeats) => {
    const holds = [0.1, 50, 100, 150, 200].map((since) => answer(since, since + 49.9, { repeats }));
    return { from: 0.1, to: 249.92, holds };
  };

  it('may have polled, if they were alike', () => {
    expect(reportOf({ Db, Api: asks(true) }).Db).toMatchObject({ least: 0, most: 200 });
    expect(reportOf({ Db, Api: asks() }).Db).toEqual({ least: 0, most: 170, likely: exactly(0) });
  });

  it("may have been kept waiting by the server until another's request", () => {
    const Api = { from: 0.1, to: 172.02, holds: [answer(0.1, 172, { notBefore: 170, behind: 170.005 })] };
    expect(reportOf({ Db, Api }).Db).toEqual({ least: 0, most: 170, likely: exactly(0) });
  });
});

it("allows that a task did not need a timer of its own that ended in another wait's midst", () => {
  const holds = [answer(100.1, 200), timer(0.1, 290), answer(200, 300)];
  holds.unshift({ ...answer(0.1, 10), start: 100.1 });
  const Parse = { from: 0, to: 100.06, holds: [{ ...timer(0.005, 5), length: 95.05 }] };
  expect(reportOf({ Parse, Api: { from: 0.1, to: 300.02, holds } }).Parse.most).toBe(95);
});

it('keeps a wait behind the stall in which it ended, though the replay drifts', () => {
  const Parse = { from: 0, to: 230.01, holds: [{ ...timer(0.005, 30), length: 200 }] };
  const late = { ...timer(0.1, 2), start: 6 };
  const holds = [late, answer(6, 230.1, { notBefore: 30 }), timer(230.1, 430)];
  expect(reportOf({ Parse, Api: { from: 0.1, to: 430.02, holds } }).Parse.most).toBeGreaterThan(185);
});

it('calls a saving likely that holds unless a wait ended only late in the stall', () => {
  const { Parse } = reportOf({
    Parse: { from: 0, to: 101.01, holds: [{ ...timer(0.005, 1), length: 100 }] },
    Db: { from: 0.1, to: 101.12, holds: [{ start: 101.1, since: 0.105, due: 101.1, notBefore: 1 }] },
    Api: sleeps(101.02, 181, 'Parse'),
  });
  expect(Parse).toEqual({ least: 0, most: 101, likely: exactly(101) });
});

it('allows that a task which only let a stall in first might return no promise', () => {
  const { Log } = reportOf({
    Parse: { from: 0, to: 220.1, holds: [{ start: 0.2, length: 200, isStep: true }, timer(200, 220)] },
    Log: { from: 0.1, to: 200.32, holds: [{ start: 200.3, isStep: true }] },
    Api: sleeps(200.4, 300, 'Log'),
  });
  expect(Log).toEqual({ least: 0, most: 80 });
});

it('allows that a task with nothing left to wait for might still let a stall in first', () => {
  const { Log } = reportOf({
    Log: { from: 0, to: 100.32, holds: [{ start: 100.3, since: 0.005, due: 50 }] },
    Parse: { from: 0.1, to: 100.21, holds: [{ start: 0.2, length: 100, isStep: true }] },
    Api: sleeps(100.4, 300, 'Log'),
  });
  expect(Log).toEqual({ least: 0, most: 100 });
});

it("allows that a task held up another's request outside the process, but not another's timer", () => {
  const Slow = sleeps(0, 100);
  const answer = { start: 150, since: 0.1, notBefore: 149.9, due: 150 };
  const asked = reportOf({ Slow, Query: { from: 0.1, to: 150.02, holds: [answer] } });
  expect(asked.Slow).toEqual({ least: 0, most: 100, likely: exactly(0) });
  expect(reportOf({ Slow, Sleeper: sleeps(0.1, 150) }).Slow).toEqual(exactly(0));
});

it('allows for that on a connection that is older than the launch, whose answers come unexplained', () => {
  const Query = { from: 0.1, to: 150.02, holds: [{ start: 150 }] };
  expect(reportOf({ Slow: sleeps(0, 100), Query }).Slow).toEqual({ least: 0, most: 100, likely: exactly(0) });
});

it('allows that deferring a task takes away a request which it did not await, but not so for a timer', () => {
  const answer = (at) => ({ start: at, since: 0.005, notBefore: at - 0.1, due: at });
  const Query = { from: 0.1, to: 150.02, holds: [{ ...answer(150), since: 0.1 }] };
  const deferring = (hold) =>
    reportOf({ Sends: { from: 0, to: 0.05, holds: [hold] }, Query }).ifDeferred('Sends');
  expect(deferring(answer(100))).toMatchObject({ least: 0, most: 100 });
  expect(deferring(timer(0.005, 100))).toMatchObject(exactly(0));
});
