import { taskEvents, threadEvents } from './chrome-events.js';
import { TRACE_VERSION, type TracedLaunch, type TraceFile } from './format.js';
import { historiesOf } from './history.js';
import type { Moment } from './moments.js';
import type { Hold } from './stalls.js';

/** All that was noted while a launch ran. */
export interface Recording extends Pick<
  TracedLaunch,
  'of' | 'origin' | 'thread' | 'lulls' | 'launchAllAt' | 'imports'
> {
  moments: readonly Moment[];
  holds: readonly Hold[];
  /** When the recording ends, in microseconds. */
  now: number;
}

export function traceFileOf({ moments, holds, now, ...about }: Recording): TraceFile {
  const histories = historiesOf(moments, now);
  const tasks = histories.map(({ task }) => task);
  return {
    traceEvents: taskEvents(histories).concat(threadEvents(holds, tasks, about.imports)),
    displayTimeUnit: 'ms',
    factotum: { version: TRACE_VERSION, ...about, tasks },
  };
}
