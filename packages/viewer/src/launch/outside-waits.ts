import { max, min } from 'd3-array';
import { isNarrow, widened } from './figures.js';
import {
  joined,
  lengthOf,
  NOTICEABLE,
  partsOf,
  timeWithin,
  type Figure,
  type Launch,
  type LaunchTask,
  type Part,
  type Span,
} from './launch.js';
import type { Startup } from './startup.js';

/** The task's waits that something outside the process may have ended. Those for its own code's files are among them. */
function outsideWaitsOf({ tasks }: Launch, task: LaunchTask): Part[] {
  // A task that was under way had a wait of its own, which stands for this one.
  const isUnderWay = ({ task: other, at }: { task: number; at: number }): boolean => {
    const { run } = tasks[other];
    return !!run && run.start + NOTICEABLE <= at && at <= run.end;
  };
  const mayBeRequest = ({ name, end, notBefore, request, resumedAt, isUnexplained }: Part): boolean => {
    if (notBefore !== undefined) return true;
    const waking = task.undeclared?.find((wait) => wait.kind === 'woken' && wait.end === end);
    if (waking) return !waking.causes.some(isUnderWay);
    // Before Node 20.18 nothing tells when a request was answered, while a timer's end is always known.
    return resumedAt === undefined && (!!request || !!isUnexplained || name === 'loading');
  };
  const isWait = (part: Part): boolean =>
    !part.holds && (part.name === 'waiting' || part.name === 'loading') && lengthOf(part) >= NOTICEABLE;
  return partsOf(task).filter((part) => isWait(part) && mayBeRequest(part));
}

/** Nothing tells what the app did before the launch between its imports, so it may have waited for anything. */
function gapsBeforeLaunch({ launch, start }: Startup): Span[] {
  const importing = joined(launch.imports.flatMap(({ spans }) => spans)).filter((span) => span.start < start);
  return importing
    .map(({ end }, index) => ({ start: end, end: importing[index + 1]?.start ?? start }))
    .filter((gap) => lengthOf(gap) >= NOTICEABLE);
}

/** The waits of the startup's tasks that stay, and the synchronous calls, which keep every task off the thread. */
function waitsThatStay(
  { launch, members }: Startup,
  leaving: Set<number>,
): Record<'outside' | 'polls' | 'sync', Span[]> {
  const staying = members.flatMap((task) => (leaving.has(task) ? [] : launch.tasks[task]));
  return {
    outside: staying.flatMap((task) => outsideWaitsOf(launch, task)),
    polls: staying.flatMap(({ polls = [] }) => polls),
    sync: launch.syncWaits.filter((wait) => !leaving.has(wait.task ?? -1)),
  };
}

/** The tasks and imports that a change takes away, by their indexes in the whole launch. */
export interface Leaving {
  owners?: number[];
  imports?: Iterable<number>;
}

/**
 * Raises a saving's most by the time for which these tasks and imports, or what they left going, may have held up
 * another's request or synchronous call, as a slow query does inside a database. Nothing outside the process is
 * recorded. `sure` is what is saved before the launch.
 */
export function allowForHoldUp(
  figure: Figure,
  startup: Startup,
  { owners = [], imports = [] }: Leaving,
  sure: number,
): Figure {
  const { launch, start } = startup;
  const unawaited = [
    ...owners
      .map((owner) => launch.tasks[owner])
      .map(({ run, unawaitedUntil }) => ({ from: run!, until: unawaitedUntil })),
    ...[...imports]
      .map((group) => launch.imports[group])
      .map(({ spans, unawaitedUntil }) => ({ from: spans[0], until: unawaitedUntil })),
  ].flatMap(({ from, until }) => (until === undefined ? [] : { start: from.start, end: until }));
  const busy = joined([...owners.map((owner) => launch.tasks[owner].run!), ...unawaited]);
  if (busy.length === 0) return figure;

  const { outside, polls, sync } = waitsThatStay(startup, new Set(owners));
  const waits = joined([
    ...outside,
    // The replay ends a poll only for work on the thread.
    ...(unawaited.length > 0 ? [...polls, ...gapsBeforeLaunch(startup)] : []),
    ...sync.filter((wait) => wait.start < startup.end),
  ]);
  const stretch = { start: min(busy, (span) => span.start)!, end: max(waits, ({ end }) => end) ?? start };
  const heldUp = Math.min(timeWithin(busy, stretch), timeWithin(waits, stretch));
  const early = Math.max(sure, timeWithin(busy, { start: 0, end: start }));
  const most = Math.min(figure.most + heldUp, early + timeWithin(busy, startup));
  return isNarrow({ least: figure.most, most }) ? figure : widened(figure, { most });
}

/**
 * Lowers a saving's least to 0 if a later wait may have been for a lock that something else left going. Such a wait
 * would begin sooner, but end when it did. `from` is the first moment at which the change makes a difference.
 */
export function allowForFixedEnd(figure: Figure, startup: Startup, owners: number[], from: number): Figure {
  const { launch, end } = startup;
  const leaving = new Set(owners);
  const leftGoing = [launch, ...launch.tasks.filter((_, task) => !leaving.has(task))];
  const until = max(leftGoing, ({ unawaitedUntil }) => unawaitedUntil);
  if (until === undefined || isNarrow({ least: 0, most: figure.least })) return figure;
  const mayBeForLock = (wait: Span): boolean => wait.end > from && wait.start < Math.min(until, end);
  const waits = Object.values(waitsThatStay(startup, leaving)).flat();
  return waits.some(mayBeForLock) ? widened(figure, { least: 0 }) : figure;
}
