import type { Edge, EdgeKind } from '@factotum/graph';
import { min } from 'd3-array';
import { type Ask, type Launch, type LaunchTask, type Span } from './launch.js';
import { addDoubts, addHolds, type Hold } from './thread.js';
import type { CheckedTrace } from './trace-schema.js';
import { addUnawaited } from './unawaited.js';
import { addUndeclaredWaits } from './undeclared.js';
import { addMaybeWork } from './unseen.js';

const byStart = (a: Span, b: Span): number => a.start - b.start || a.end - b.end;

/** Sorts a trace's events by task. */
export function launchOf({ traceEvents, factotum }: CheckedTrace): Launch {
  const events = traceEvents.filter((event) => event !== null);
  const sinceProcess = factotum.origin === 'process' && factotum.of === undefined;
  const zero = sinceProcess ? 0 : (min(events, ({ ts }) => ts) ?? 0);
  const timeOf = (microseconds: number): number => (microseconds - zero) / 1000;
  const timeIfAny = (microseconds?: number): number | undefined =>
    microseconds === undefined ? undefined : timeOf(microseconds);

  const edges: Edge[][] = [];
  const tasks = factotum.tasks.map(({ requires, follows, lateAwaits, ...task }, from): LaunchTask => {
    const kinds = new Map<number, EdgeKind>(requires.map((to) => [to, 'required']));
    for (const to of follows) if (!kinds.has(to)) kinds.set(to, 'optional');
    edges.push([...kinds].map(([to, kind]) => ({ from, to, kind })));
    return {
      ...task,
      asks: undefined,
      lateAwaits: lateAwaits?.map(({ at, settled }) => ({ at: timeOf(at), settled: timeOf(settled) })),
    };
  });

  // Format 1 and playbooks do not say for whom a task was skipped.
  factotum.tasks.forEach(({ status, reason, requires }, index) => {
    const unmet =
      status === 'skipped' && !reason ? requires.find((to) => tasks[to].status !== 'finished') : undefined;
    if (unmet !== undefined) tasks[index].cause = tasks[unmet].cause ?? unmet;
  });

  const holds: Hold[] = [];
  for (const event of events) {
    const span = { start: timeOf(event.ts), end: timeOf(event.ts + event.dur) };
    const task = tasks[event.tid - 1];
    if (event.cat === 'thread') {
      const { due, notBefore, since, behind, ...holder } = event.args;
      holds.push({
        ...span,
        ...holder,
        due: timeIfAny(due),
        notBefore: timeIfAny(notBefore),
        behind: timeIfAny(behind),
        since: timeIfAny(since),
      });
    } else if (event.cat === 'part') {
      const part = { ...span, name: event.name, holds: event.name === 'blocking' || undefined };
      (task.run ??= { ...span, parts: [] }).parts.push(part);
    } else if ('args' in event) (task.episodes ??= []).push({ ...span, name: event.name, ...event.args });
    else if (event.cat === 'ahead') task.ahead = { ...span, parts: [{ ...span, name: 'loading' }] };
    else task.run = { ...span, parts: task.run?.parts ?? [] };
  }
  tasks.forEach((task, index) => {
    const { run, status } = task;
    run?.parts.sort(byStart);
    task.episodes?.sort(byStart);
    if (!run) return;
    task.asks = factotum.tasks[index].asks?.map((ask): Ask => {
      const answer = ask.end === undefined ? Infinity : timeOf(ask.end);
      const awaited = answer <= run.end || status !== 'finished';
      return { task: ask.task, start: timeOf(ask.start), end: Math.min(answer, run.end), awaited };
    });
  });

  holds.sort(byStart);
  const lulls = factotum.lulls.map(({ start, end, idle }) => {
    return { start: timeOf(start), end: timeOf(end), idle: idle / 1000 };
  });
  const imports = factotum.imports.map((group) => ({ ...group, spans: [] }));
  const syncWaits = factotum.syncWaits.map(({ task, start, end }) => {
    return { task, start: timeOf(start), end: timeOf(end) };
  });
  const launch: Launch = {
    tasks,
    edges,
    sinceProcess,
    of: factotum.of,
    thread: factotum.thread,
    launchAllAt: timeIfAny(factotum.launchAllAt),
    imports,
    others: [],
    syncWaits,
    lulls: lulls.sort(byStart),
  };
  if (launch.thread === 'measured') addUndeclaredWaits(launch, holds);
  addHolds(launch, holds);
  const unanswered = factotum.unanswered.map(({ task, start }) => ({ task, start: timeOf(start) }));
  // The recorders that write `busy` also note all outside work from before the launch.
  if (launch.thread === 'measured') addUnawaited(launch, holds, unanswered, factotum.busy !== undefined);
  addDoubts(
    launch,
    (factotum.busy ?? []).map(({ start, end }) => ({ start: timeOf(start), end: timeOf(end) })),
  );
  addMaybeWork(launch);
  return launch;
}
