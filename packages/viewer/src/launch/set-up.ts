import { max } from 'd3-array';
import { isNarrow } from './figures.js';
import { isSureHold, partsOf, timeWithin, type Figure } from './launch.js';
import type { Startup } from './startup.js';

/**
 * How much of these tasks' work may be a one-time set-up, which another task would have to do in their place.
 * Node, the engine and libraries all set things up on first use, so no work is known to be none.
 */
export function setUpTimeOf({ launch, members, start }: Startup, owners: number[]): number {
  if (owners.length === 0 || launch.thread !== 'measured') return 0;
  const leaving = new Set(owners);
  const end = max(members, (task) => (leaving.has(task) ? undefined : launch.tasks[task].run!.end)) ?? start;
  const work = owners
    .flatMap((owner) => partsOf(launch.tasks[owner]))
    .filter((part) => isSureHold(part) && part.import === undefined);
  return timeWithin(work, { start, end });
}

/** Lowers a saving's least by work that may only pass to another task, but not below what is `sure`. */
export function allowForSetUp(figure: Figure, setUpTime: number, sure: number): Figure {
  const { least, most, likely = { least, most } } = figure;
  const lowered = Math.max(Math.min(least, sure), least - setUpTime);
  return isNarrow({ least: lowered, most: least }) ? figure : { ...figure, least: lowered, likely };
}
