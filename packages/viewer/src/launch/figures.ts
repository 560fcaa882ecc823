import { sum } from 'd3-array';
import { formatDuration } from '../words.js';
import {
  doubtOf,
  NOTICEABLE,
  partsOf,
  timeByPart,
  timeWithin,
  type Figure,
  type Launch,
  type LaunchTask,
  type Part,
  type Range,
} from './launch.js';

export interface Deferral extends Figure {
  /** How many startup tasks require it, and would have to be deferred too. */
  along: number;
  /** The imports that would leave with it are not all known, and would save more. */
  plusImports?: true;
}

export const isNarrow = ({ least, most }: Range): boolean => most - least <= Math.max(2, most / 10);

/** One figure when the two ends are close, and otherwise a range. */
export function formatRange({ least, most }: Range): string {
  if (isNarrow({ least, most })) return formatDuration(least);
  return `${formatDuration(least)}–${formatDuration(most)}`.replace(/ (\w+)(?=–.* \1$)/, '');
}

/** The likely part of a figure, if that says much more than its whole range does. */
export function likelyOf(figure: Figure): Range | undefined {
  const { least, most, likely, open } = figure;
  if (!likely || open || isNarrow(figure)) return undefined;
  return likely.most - likely.least < (most - least) / 2 - NOTICEABLE ? likely : undefined;
}

/** The same figure with wider bounds. What it was stays as its likely part. */
export function widened(figure: Figure, bounds: Partial<Range>): Figure {
  const { least, most, likely = { least, most } } = figure;
  return { ...figure, ...bounds, likely };
}

/** The range that a figure's text begins with. */
export const leadingRange = (figure: Figure): Range => likelyOf(figure) ?? figure;

/** A guess is called one, and is followed by the range that holds the truth. */
export function formatFigure(figure: Figure): string {
  const likely = likelyOf(figure);
  return likely ? `likely ${formatRange(likely)} (${formatRange(figure)})` : formatRange(figure);
}

export function formatDeferral(saving: Deferral): string {
  const imports = saving.plusImports ? ' + imports' : '';
  return formatFigure(saving) + imports + (saving.along > 0 ? `, with ${saving.along} more` : '');
}

/** A task's kinds of time. Each is a range where the trace cannot tell. */
export function timesOf(
  launch: Launch,
  task: LaunchTask,
): Record<'loading' | 'blocking' | 'waiting' | 'pausing' | 'queued', Figure> {
  const parts = partsOf(task);
  const { loading, blocking, stalled, waiting, pausing, queued } = timeByPart(parts);
  const total = (name: Part['name'], timeOf: (part: Part) => number | undefined): number =>
    sum(parts, (part) => (part.name === name ? timeOf(part) : 0));
  // Where idleness is proven, the rest is known to be someone's work, and no value is the likely one.
  const hasLikely = launch.thread === 'watched' && launch.lulls.length === 0;
  const likely = (least: number, most = least): Range | undefined =>
    hasLikely ? { least, most } : undefined;
  const wait = (name: Part['name'], time: number, more: number): Figure => ({
    least: time - total(name, doubtOf),
    most: time + more,
    likely: likely(time - total(name, ({ doubt }) => doubt), time),
  });
  const nobodys = hasLikely ? sum(parts, (part) => timeWithin(launch.others, part)) : 0;
  return {
    loading: wait('loading', loading, task.ahead || loading > 0 ? stalled : 0),
    blocking: {
      least: blocking,
      most: blocking + (task.unseen ?? 0),
      likely: likely(blocking + stalled, blocking + stalled + nobodys),
    },
    waiting: wait('waiting', waiting, stalled),
    pausing: { least: pausing, most: pausing },
    queued: {
      least: queued,
      most: queued + stalled + sum(parts, doubtOf),
      likely: likely(queued, queued + sum(parts, ({ doubt }) => doubt)),
    },
  };
}

export function within({ least, most }: Range, limits: Range): Range {
  const limited = (time: number): number => Math.max(limits.least, Math.min(time, limits.most));
  return { least: limited(least), most: limited(most) };
}
