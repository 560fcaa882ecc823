import { traceFileOf } from '@factotum/runtime/trace/trace-file';
import { analyse, readTrace } from '@factotum/viewer';

const plan = { names: ['Db', 'Parse'], requires: [[], []], follows: [[], []] };

/** The report of Db and Parse, which start together. Times are in milliseconds. */
export function reportOf({ start, end, parseEnd = end, later = [], holds, ...about }) {
  const events = [
    [start, 'plan'],
    ...plan.names.flatMap((name) => ['start', 'loaded', 'returned'].map((type) => [start, type, name])),
    [parseEnd, 'finish', 'Parse'],
    [end, 'finish', 'Db'],
    ...later,
  ];
  const trace = traceFileOf({
    ...about,
    origin: 'process',
    now: 2_000_000,
    moments: events.map(([time, type, name]) => {
      return { time: time * 1000, turn: time, event: { type, name, plan: name ? undefined : plan } };
    }),
    holds: holds.map(({ start, end, due, notBefore, since, ...holder }) => {
      return {
        ...holder,
        start: start * 1000,
        end: end * 1000,
        due: due && due * 1000,
        notBefore: notBefore && notBefore * 1000,
        since: since && since * 1000,
      };
    }),
  });
  return analyse(readTrace(JSON.stringify(trace), 'trace.json').launch);
}

/**
 * What `profile` records of an app whose imports take until 340 ms.
 * Then Db waits 100 ms, while Parse waits 10 ms and computes for 500.
 */
export function measuredReport({ dbWait = { due: 440 } } = {}) {
  return reportOf({
    thread: 'measured',
    start: 340,
    end: 850,
    later: [
      [1000, 'stopping', 'Db'],
      [1040, 'stopped', 'Db'],
    ],
    imports: [
      { name: 'orm', tasks: [0], app: false },
      { name: 'driver', through: 'orm', tasks: [0], app: false },
      { name: 'logger', tasks: [0, 1], app: false },
      { name: 'dist/main.js', tasks: [], app: true },
    ],
    holds: [
      { start: 30, end: 130, import: 0 },
      { start: 130, end: 280, import: 1 },
      { start: 280, end: 330, import: 2 },
      { start: 330, end: 340, import: 3 },
      { start: 350, end: 849.999, task: 'Parse', due: 350 },
      { start: 849.999, end: 850, task: 'Db', ...dbWait },
    ],
  });
}

/** What `recordTrace` sees of those tasks: a stall, with its likely task, and then both end. */
export function watchedReport(task, endAfterStall = 0) {
  return reportOf({
    thread: 'watched',
    start: 40,
    end: 550 + endAfterStall,
    holds: [{ start: 50, end: 550, task }],
  });
}
