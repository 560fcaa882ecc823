// A child process or a query that nobody awaits may still hold a lock, for which others then wait.
import { group, max } from 'd3-array';
import type { Launch, Span } from './launch.js';
import { startupOf } from './startup.js';
import type { Hold } from './thread.js';

/** Notes until when the work that each task and import left going outside the process may have lasted. */
export function addUnawaited(
  launch: Launch,
  holds: Hold[],
  unanswered: { task?: number; start: number }[],
  tellsOfEarlyWork: boolean,
): void {
  const { start: launchedAt, end: readyAt } = startupOf(launch);
  // Outside any task, the launcher's steps follow on tasks' callbacks, and ticks from before the launch need no poll.
  // A callback with no date is often just the loader's, so it counts only in a trace that has nothing better.
  const mayBeAnswer = ({ task, woken, since, due = Infinity }: Hold): boolean =>
    task !== undefined || (!woken && due > launchedAt && (since !== undefined || !tellsOfEarlyWork));
  const holdsOf = group(holds.filter(mayBeAnswer), ({ task }) => task);
  const unansweredOf = group(unanswered, ({ task }) => task);
  const requestsOf = (task: number | undefined): Span[] =>
    [
      ...requestsIn(holdsOf.get(task) ?? []),
      ...(unansweredOf.get(task) ?? []).map(({ start }) => ({ start, end: readyAt })),
    ].filter(({ start }) => start < readyAt);

  const requests = launch.tasks.map((_, task) => requestsOf(task));
  const lastAnswers = requests.map(lastEndOf);
  launch.tasks.forEach((task, index) => {
    if (task.run && lastAnswers[index] > task.run.end) task.unawaitedUntil = lastAnswers[index];
  });

  // Nothing tells who set up a request before the launch, so any of the app's may follow from any such import.
  const ofApp = lastEndOf(requestsOf(undefined));
  if (ofApp > launchedAt) launch.unawaitedUntil = ofApp;
  for (const { task, import: index, start, end } of holds) {
    if (index === undefined) continue;
    const imported = launch.imports[index];
    const lastAnswer = task === undefined ? ofApp : lastAnswers[task];
    if (lastAnswer <= Math.max(launchedAt, imported.unawaitedUntil ?? end)) continue;
    if (
      task === undefined ||
      requests[task].some((request) => start <= request.start && request.start <= end)
    )
      imported.unawaitedUntil = lastAnswer;
  }
}

const lastEndOf = (spans: Span[]): number => max(spans, ({ end }) => end) ?? -Infinity;

/** The waits that led to these holds, except those for timers, and for what a socket or a server hears unasked. */
function requestsIn(holds: Hold[]): Span[] {
  const isTimer = ({ due, notBefore }: Hold): boolean => due !== undefined && notBefore === undefined;
  const timers = new Set(holds.filter(isTimer).map(({ since }) => since));
  return holds.flatMap(({ start: end, since, orLater, woken, task }) => {
    // What was made before the launch has no date, and may have been asked anything.
    if (since === undefined) return orLater && task === undefined ? { start: 0, end } : [];
    return timers.has(since) || (orLater && !woken) ? [] : { start: since, end };
  });
}
