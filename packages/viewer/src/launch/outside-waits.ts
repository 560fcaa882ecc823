import { max } from 'd3-array';
import { isNarrow, widened } from './figures.js';
import {
  joined,
  lengthOf,
  NOTICEABLE,
  timeWithin,
  type Figure,
  type LaunchTask,
  type Part,
} from './launch.js';
import type { Startup } from './startup.js';

/** When the task last had an answer from outside the process. Neither a timer nor another task's code gives one. */
function lastAnswerOf({ run, undeclared = [] }: LaunchTask): number | undefined {
  const isWoken = ({ end }: Part): boolean =>
    undeclared.some((wait) => wait.kind === 'woken' && wait.end === end);
  // Before Node 20.18 nothing tells when a request was answered, while a timer's end is always known.
  const isRequest = (part: Part): boolean =>
    part.notBefore !== undefined || (!!part.request && part.resumedAt === undefined && !isWoken(part));
  return run!.parts.findLast(
    (part) => part.name === 'waiting' && lengthOf(part) >= NOTICEABLE && isRequest(part),
  )?.end;
}

/**
 * Raises a saving's most by the time for which these tasks may have held up another's request, as a slow query does
 * inside a database. Nothing outside the process is recorded. `sure` is what is saved before the launch.
 */
export function allowForHoldUp(figure: Figure, startup: Startup, owners: number[], sure: number): Figure {
  const { launch, members, start } = startup;
  const leaving = new Set(owners);
  const end =
    max(members, (task) => (leaving.has(task) ? undefined : lastAnswerOf(launch.tasks[task]))) ?? start;
  const runs = joined(owners.map((owner) => launch.tasks[owner].run!));
  const most = Math.min(figure.most + timeWithin(runs, { start, end }), sure + timeWithin(runs, startup));
  return isNarrow({ least: figure.most, most }) ? figure : widened(figure, { most });
}
