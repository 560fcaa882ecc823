import { Scheduler } from '@factotum/runtime';
import { bisector, bisectRight } from 'd3-array';
import FlatQueue from 'flatqueue';
import type { Span } from './launch.js';
import type { Startup } from './startup.js';

/** Shorter times than this, in milliseconds, are the launcher's own steps or noise. */
export const NOTICEABLE = 1;

/** What a change would save. The two ends differ when the trace cannot tell how long some wait really was. */
export interface Saving {
  least: number;
  most: number;
}

interface Step {
  blocks: boolean;
  length: number;
}

/** Gives what it would save if some tasks took no time, by running the startup again on one simulated thread. */
export function savingsOf(startup: Startup, concurrency: number): (instant: ReadonlySet<number>) => Saving {
  const measured = startup.runs.map(({ parts }) =>
    parts.map(({ name, start, end }) => ({ blocks: name === 'blocking', length: end - start })),
  );
  const shortest = shortestSteps(startup, measured);
  const estimates = (shortest ? [measured, shortest] : [measured]).map((steps) => {
    return { steps, unchanged: replay(startup, steps, concurrency, new Set()) };
  });
  return (instant) => {
    const saved = estimates.map(({ steps, unchanged }) =>
      Math.max(0, unchanged - replay(startup, steps, concurrency, instant)),
    );
    return { least: Math.min(...saved), most: Math.max(...saved) };
  };
}

function replay(
  { plan }: Startup,
  steps: Step[][],
  concurrency: number,
  instant: ReadonlySet<number>,
): number {
  const waits = new FlatQueue<number>();
  const nextStep = new Int32Array(steps.length);
  let now = 0;
  const advance = (task: number): void => {
    while (!instant.has(task) && nextStep[task] < steps[task].length) {
      const { blocks, length } = steps[task][nextStep[task]++];
      if (!blocks) return waits.push(task, now + length);
      now += length;
    }
    scheduler.finish(task, true);
  };
  const scheduler = new Scheduler(plan, { start: advance, concurrency });
  scheduler.run();
  while (waits.length > 0) {
    now = Math.max(now, waits.peekValue()!);
    advance(waits.pop()!);
  }
  return now;
}

/**
 * A wait that ended just as the thread came free may have been over at any time while it was busy.
 * Gives the steps with each such wait at its shortest, or nothing if there is none.
 */
function shortestSteps({ runs }: Startup, measured: Step[][]): Step[][] | undefined {
  const busy: Span[] = [];
  const blocks = runs.flatMap(({ parts }) =>
    parts.filter(({ name, start, end }) => name === 'blocking' && end - start >= NOTICEABLE),
  );
  for (const { start, end } of blocks.sort((a, b) => a.start - b.start)) {
    const last = busy.at(-1);
    if (last && start - last.end < NOTICEABLE) last.end = end;
    else busy.push({ start, end });
  }
  let doubtful = false;
  const steps = runs.map(({ parts }, task) =>
    parts.map(({ start, end }, index) => {
      const step = measured[task][index];
      const stretch = step.blocks
        ? undefined
        : busy[bisector((span: Span) => span.start).left(busy, end) - 1];
      if (!stretch || stretch.end <= start || end - stretch.end > 2 * NOTICEABLE) return step;
      doubtful = true;
      return { blocks: false, length: Math.max(0, stretch.start - start) };
    }),
  );
  return doubtful ? steps : undefined;
}

/** With no limit, a ready task starts before any wait can end. If one did not, the limit is the most that ran at once. */
export function concurrencyOf({ runs, readyAt }: Startup): number {
  const ends = runs
    .filter(({ parts }) =>
      parts.some(({ name, start, end }) => name !== 'blocking' && end - start >= NOTICEABLE),
    )
    .map((run) => run.end)
    .sort((a, b) => a - b);
  const queued = runs.some(
    ({ start, parts }, task) =>
      parts.length > 0 && bisectRight(ends, start) > bisectRight(ends, readyAt[task] + NOTICEABLE),
  );
  if (!queued) return Infinity;
  const allEnds = runs.map((run) => run.end).sort((a, b) => a - b);
  return runs.reduce((peak, { start }, task) => Math.max(peak, task + 1 - bisectRight(allEnds, start)), 1);
}
