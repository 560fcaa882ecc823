import { max } from 'd3-array';
import type { Launch, Span } from './launch.js';

/** A call of `launch` or `launchAll` by the app. Its span is the app's own time that led up to it. */
export interface Call extends Span {
  /** The tasks that it started. */
  tasks: number[];
  /** The tasks that had ended since the call before, for which the app is taken to have waited. */
  after: number[];
}

/** Most apps make one call. `spans` tell when each task was loading or running, and `roots` index them. */
export function callsOf(launch: Launch, spans: Span[], roots: number[], start: number): Call[] {
  const launchAllAt = launch.launchAllAt ?? start;
  const early = roots.filter((task) => spans[task].start < launchAllAt);
  if (early.length === 0) return [{ start, end: start, tasks: roots, after: [] }];

  early.sort((a, b) => spans[a].start - spans[b].start);
  const rest = roots.filter((task) => spans[task].start >= launchAllAt);
  const made = early.map((task) => ({ end: spans[task].start, tasks: [task] }));
  if (rest.length > 0) made.push({ end: launchAllAt, tasks: rest });
  let open: number[] = [];
  return made.map(({ end, tasks }, index) => {
    const after = open.filter((task) => spans[task].end <= end);
    open = [...open.filter((task) => spans[task].end > end), ...tasks];
    const previous = made[index - 1]?.end ?? start;
    return { start: max(after, (task) => spans[task].end) ?? previous, end, tasks, after };
  });
}
