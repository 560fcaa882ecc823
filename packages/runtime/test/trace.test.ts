import { afterEach, describe, expect, it, vi } from 'vitest';
import { recordTrace } from '../src/trace.js';

const plan = {
  names: ['Config', 'Database', '__proto__'],
  requires: [[], [0], [1]],
  follows: [[], [], [0]],
  tasks: [{}, { critical: false, load() {} }, { phase: 'deferred', gates: ['consent'] }],
  locations: [{ file: 'play.yaml', line: 3, column: 5, length: 4 }],
};

/** Plays `[time, type, name, error, more]` steps. A bare number is an `await` that lasts until then. */
async function record(steps) {
  let time = 0;
  const trace = recordTrace({ now: () => time, logFailures: false });
  trace.onEvent({ type: 'plan', plan });
  for (const step of steps) {
    if (typeof step === 'number') time = await Promise.resolve(step);
    else {
      time = step[0];
      trace.onEvent({ type: step[1], name: step[2], error: step[3], ...step[4] });
    }
  }
  return JSON.parse(JSON.stringify(trace));
}

const spansOf = ({ traceEvents }, tid) =>
  traceEvents
    .filter((event) => event.ph === 'X' && event.tid === tid)
    .map(({ name, ts, dur }) => `${name} ${ts / 1000}–${(ts + dur) / 1000}`);

describe('recordTrace', () => {
  it('spans each task, with loading, blocking and waiting nested inside', async () => {
    const trace = await record([
      [1, 'start', 'Config'],
      5,
      [5, 'loaded', 'Config'],
      [8, 'returned', 'Config'],
      20,
      [20, 'finish', 'Config'],
    ]);
    expect(spansOf(trace, 1)).toEqual(['Config 1–20', 'loading 1–5', 'blocking 5–8', 'waiting 8–20']);
  });

  it('counts all of a synchronous task as blocking, even when it throws', async () => {
    const trace = await record([
      [0, 'start', 'Config'],
      [3, 'returned', 'Config'],
      [4, 'finish', 'Config'],
      [4, 'start', 'Database'],
      [9, 'fail', 'Database', new Error('no disk')],
    ]);
    expect(spansOf(trace, 1)).toEqual(['Config 0–4', 'blocking 0–4']);
    expect(spansOf(trace, 2)).toEqual(['Database 4–9', 'blocking 4–9']);
    expect(trace.factotum.tasks[1]).toMatchObject({ status: 'failed', error: 'no disk' });
  });

  it('keeps all attempts of a task in one event', async () => {
    const trace = await record([
      [0, 'start', 'Config'],
      2,
      [2, 'retry', 'Config', 'busy'],
      6,
      [6, 'start', 'Config'],
      9,
      [9, 'finish', 'Config'],
    ]);
    expect(spansOf(trace, 1)).toEqual(['Config 0–9', 'waiting 0–2', 'pausing 2–6', 'waiting 6–9']);
    expect(trace.factotum.tasks[0]).toMatchObject({ status: 'finished', attempts: 2, error: 'busy' });
  });

  it('carries a version, the edges, the settings and the places', async () => {
    const { factotum } = await record([]);
    const unstarted = { status: 'unstarted', attempts: 0 };
    expect(factotum).toEqual({
      version: 2,
      origin: 'recording',
      tasks: [
        {
          ...unstarted,
          name: 'Config',
          requires: [],
          follows: [],
          location: { file: 'play.yaml', line: 3, column: 5 },
        },
        { ...unstarted, name: 'Database', requires: [0], follows: [], critical: false },
        {
          ...unstarted,
          name: '__proto__',
          requires: [1],
          follows: [0],
          phase: 'deferred',
          gates: ['consent'],
        },
      ],
    });
  });

  it("ties an arrow to a dependency's last part and its dependent's first, as DevTools matches them", async () => {
    const { traceEvents } = await record([
      [0, 'start', 'Config'],
      [1, 'returned', 'Config'],
      4,
      [4, 'finish', 'Config'],
      [5, 'start', 'Database'],
      [6, 'returned', 'Database'],
    ]);
    const ends = traceEvents.filter(({ id }) => id === 1);
    expect(ends.map(({ ph }) => ph)).toEqual(['s', 'f']);
    const tiedTo = (end) =>
      traceEvents.find(
        (event) => event.ph === 'X' && ['cat', 'pid', 'tid', 'ts'].every((key) => event[key] === end[key]),
      );
    expect(ends.map(tiedTo)).toMatchObject([
      { name: 'waiting', tid: 1 },
      { name: 'blocking', tid: 2 },
    ]);
  });

  it('cuts a running task off at the time of writing', async () => {
    const trace = await record([[0, 'start', 'Config'], [1, 'returned', 'Config'], 50]);
    expect(spansOf(trace, 1)).toEqual(['Config 0–50', 'blocking 0–1', 'waiting 1–50']);
    expect(trace.factotum.tasks[0].status).toBe('running');
  });

  it('tells a task that was stopped from one that was skipped', async () => {
    const trace = await record([
      [0, 'start', 'Config'],
      [1, 'returned', 'Config'],
      7,
      [7, 'skip', 'Config', undefined, { reason: 'stopped' }],
      [7, 'skip', 'Database', undefined, { reason: 'dependency', other: 'Config' }],
    ]);
    expect(trace.factotum.tasks.map((task) => task.status)).toEqual(['cancelled', 'skipped', 'unstarted']);
    expect(trace.factotum.tasks[1]).toMatchObject({ reason: 'dependency', cause: 0 });
    expect(trace.traceEvents).toContainEqual(
      expect.objectContaining({ name: 'Database', ph: 'i', ts: 7000 }),
    );
  });

  it('shows a shutdown after its task, on the same row', async () => {
    const trace = await record([
      [0, 'start', 'Config'],
      [1, 'finish', 'Config'],
      [30, 'stopping', 'Config'],
      [32, 'stopped', 'Config'],
    ]);
    expect(spansOf(trace, 1)).toEqual(['Config 0–1', 'blocking 0–1', 'shutdown 30–32']);
  });

  it('ends a load ahead where its task starts', async () => {
    const trace = await record([
      [0, 'preload', 'Config'],
      4,
      [4, 'start', 'Config'],
      9,
      [9, 'preloaded', 'Config'],
      [9, 'loaded', 'Config'],
      [10, 'finish', 'Config'],
    ]);
    expect(spansOf(trace, 1)).toEqual(['loading 0–4', 'Config 4–10', 'loading 4–9', 'blocking 9–10']);
  });

  it.each([
    [undefined, 'undefined'],
    [{ code: 401 }, '{"code":401}'],
    [new Error('fetch failed', { cause: new Error('refused') }), 'fetch failed: refused'],
    [new AggregateError([new Error('::1'), new Error('127.0.0.1')]), '::1; 127.0.0.1'],
  ])('keeps the real reason of a task that throws %s', async (thrown, shown) => {
    const trace = await record([
      [0, 'start', 'Config'],
      [1, 'fail', 'Config', thrown],
    ]);
    expect(trace.factotum.tasks[0].error).toBe(shown);
  });
});

describe('a stall of the thread', () => {
  afterEach(() => vi.unstubAllGlobals());

  async function stallsOf(play) {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    let time = 0;
    vi.stubGlobal('performance', { now: () => time });
    const trace = recordTrace();
    const emit = (type, name) => trace.onEvent({ type, name });
    emit('start', 'Parse');
    emit('start', 'Db');
    const pass = async (ms, { beats }) => {
      await Promise.resolve();
      for (let passed = 0; passed < ms; passed += 4) {
        time += 4;
        if (beats) vi.advanceTimersByTime(4);
      }
    };
    await play(emit, pass);
    const timers = (await pass(8, { beats: true }), vi.getTimerCount());
    vi.useRealTimers();
    const stalls = trace.traceEvents.filter(({ cat }) => cat === 'thread');
    const { thread } = trace.toJSON().factotum;
    return {
      thread,
      timers,
      stalls: stalls.map(({ name, ts, dur }) => `${name} ${ts / 1000}+${dur / 1000}`),
    };
  }

  it('is likely the doing of the task whose event ends it, and idleness is none', async () => {
    const seen = await stallsOf(async (emit, pass) => {
      await pass(100, { beats: true });
      await pass(500, { beats: false });
      emit('finish', 'Parse');
      emit('finish', 'Db');
    });
    expect(seen).toEqual({ thread: 'watched', stalls: ['Parse 100+500'], timers: 0 });
  });

  it('cannot be told in a hidden page, and the trace says so', async () => {
    vi.stubGlobal('document', { hidden: true });
    const seen = await stallsOf((_, pass) => pass(500, { beats: false }));
    expect(seen).toMatchObject({ thread: undefined, stalls: [] });
  });

  it("is nobody's if several tasks are running and none ends it", async () => {
    const { stalls } = await stallsOf((_, pass) => pass(500, { beats: false }));
    expect(stalls).toEqual(['other 0+504']);
  });
});

it('prints failures, so that tracing a launch does not silence it', () => {
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
  for (const options of [{}, { logFailures: false }]) {
    const { onEvent } = recordTrace(options);
    onEvent({ type: 'finish', name: 'A' });
    onEvent({ type: 'fail', name: 'B', error: undefined });
    onEvent({ type: 'stopped', name: 'A', error: 'stuck' });
  }
  expect(printed.mock.calls.map((parts) => parts.slice(1))).toEqual([
    ['B', undefined],
    ['A', 'stuck'],
  ]);
  printed.mockRestore();
});
