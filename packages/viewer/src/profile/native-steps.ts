import { bisector } from 'd3-array';
import { joined, lengthOf, type Span } from '../launch/launch.js';
import type { Slice } from './journal.js';

/** Fewer microseconds than this, of work or between two pieces of it, delay nothing noticeably. */
const SLIGHT = 1000;

const byEnd = bisector((span: Span) => span.end);

/**
 * A TLS handshake takes several round trips, and Node answers each on the thread with no callback to show for it.
 * So any work in its midst may have held it up. This adds the step that it may have taken after each stretch of work.
 */
export function withNativeSteps(slices: Slice[]): Slice[] {
  const stretches = joined(slices, SLIGHT).filter((stretch) => lengthOf(stretch) >= SLIGHT);
  // Each step takes a microsecond of its own.
  const stepsAfter = new Map<Span, number>();
  const split = slices.flatMap(({ stepwise, ...slice }): Slice[] => {
    if (!stepwise || slice.since === undefined) return [slice];
    const passed = stretches.slice(byEnd.right(stretches, slice.since), byEnd.left(stretches, slice.start));
    let { since } = slice;
    const steps = passed.map((stretch) => {
      const start = stretch.end + (stepsAfter.get(stretch) ?? 0);
      stepsAfter.set(stretch, start + 1 - stretch.end);
      const step = { task: slice.task, start, end: start + 1, since, due: start, notBefore: stretch.start };
      since = start;
      return step;
    });
    return [...steps, { ...slice, since }];
  });
  return split.sort((a, b) => a.start - b.start);
}
