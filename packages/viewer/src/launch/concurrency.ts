import { bisectLeft, bisectRight } from 'd3-array';
import { lengthOf, NOTICEABLE } from './launch.js';
import type { Startup } from './startup.js';

/** With no limit, a ready task starts before any wait can end. If one did not, the limit is the most that ran at once. */
export function concurrencyOf({ launch, members, runs, asks, readyAt }: Startup): number {
  // A task that waits for its code, or has given its slot to another, would pass for a sign of a limit.
  if (members.some((owner, task) => launch.tasks[owner].ahead ?? asks[task].length > 0)) return Infinity;
  const ends = runs
    .filter(({ parts }) => parts.some((part) => !part.holds && lengthOf(part) >= NOTICEABLE))
    .map((run) => run.end)
    .sort((a, b) => a - b);
  const starts = runs.map((run) => run.start);
  const allEnds = runs.map((run) => run.end).sort((a, b) => a - b);
  const peak = starts.reduce(
    (most, start, task) => Math.max(most, task + 1 - bisectRight(allEnds, start)),
    1,
  );
  const queued = runs.some(({ start, parts }, task) => {
    const freedAt = ends.at(bisectRight(ends, readyAt[task] + NOTICEABLE)) ?? Infinity;
    // With a slot to spare, it was something else that held the task back.
    return (
      parts.length > 0 &&
      freedAt <= start &&
      bisectLeft(starts, freedAt) - bisectLeft(allEnds, freedAt) >= peak
    );
  });
  return queued ? peak : Infinity;
}
