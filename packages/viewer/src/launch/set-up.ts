import { max } from 'd3-array';
import { isNarrow } from './figures.js';
import { isSureHold, partsOf, timeWithin, type Figure } from './launch.js';
import type { Startup } from './startup.js';

/** How much of these tasks' work may be a one-time set-up, which another task would have to do in their place. */
export function setUpTimeOf({ launch, members, start }: Startup, owners: number[]): number {
  const suspects = owners.filter((owner) => launch.tasks[owner].maySetUp);
  if (suspects.length === 0) return 0;
  const leaving = new Set(owners);
  const end = max(members, (task) => (leaving.has(task) ? undefined : launch.tasks[task].run!.end)) ?? start;
  const work = suspects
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
