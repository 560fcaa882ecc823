import type { LauncherState } from './status.js';
import type { ChromeEvent, TraceFile } from './trace/format.js';
import type { TraceInput } from './trace/input.js';
import { countTurns, type Moment } from './trace/moments.js';
import { StallWatch } from './trace/stalls.js';
import { traceFileOf } from './trace/trace-file.js';

export { TRACE_VERSION, type ChromeEvent, type TraceFile, type TracedTask } from './trace/format.js';
export type { TraceInput } from './trace/input.js';

/** A recording of a launch. `JSON.stringify` gives Chrome's trace event format, at any time. */
export interface Trace {
  /** Pass this as the launcher's `onEvent`. */
  onEvent: (event: TraceInput) => void;
  readonly traceEvents: ChromeEvent[];
  toJSON(): TraceFile;
}

export interface TraceOptions {
  /** The time in milliseconds. By default `performance.now()`, or `Date.now()` where there is none. */
  now?: () => number;
  /** What is recorded, if not a launch. Reports call it by this word, and do not suggest deferring its tasks. */
  of?: string;
  /** A launcher leaves its failures to its listener, so the trace prints them. `false` if you report them yourself. */
  logFailures?: boolean;
}

declare const console: { error(...parts: unknown[]): void };

/** Starts a recording, for `factotum-gen report`, Perfetto or DevTools. */
export function recordTrace(options: TraceOptions = {}): Trace {
  const { performance } = globalThis as { performance?: { now(): number } };
  const created = Date.now();
  const now = options.now ?? (() => performance?.now() ?? Date.now() - created);
  const microseconds = (): number => Math.round(now() * 1000);
  const moments: Moment[] = [];
  const turn = countTurns();
  // A timer says nothing of another clock, and what is not a launch does its work elsewhere than on this thread.
  const watch = options.now || options.of !== undefined ? undefined : new StallWatch(microseconds);

  let observing = false;
  let launchAllAt: number | undefined;
  const onState = (state: LauncherState): void => {
    if (state === 'starting') launchAllAt ??= microseconds();
  };

  const toJSON = (): TraceFile => {
    const savedAt = microseconds();
    return traceFileOf({
      of: options.of,
      origin: performance && !options.now ? 'process' : 'recording',
      thread: watch?.sawAll ? 'watched' : undefined,
      lulls: watch?.lullsUntil(savedAt),
      launchAllAt: observing ? (launchAllAt ?? savedAt) : undefined,
      moments,
      holds: watch?.sawAll ? watch.stalls : [],
      now: savedAt,
    });
  };

  return {
    // Only notes the time: all other work waits for `toJSON`, so as not to slow what is being measured.
    onEvent(event) {
      const moment = { event, time: microseconds(), turn: turn() };
      moments.push(moment);
      watch?.add(moment);
      if (event.observe && !observing) {
        observing = true;
        event.observe({ onState });
      }
      if (isFailure(event) && options.logFailures !== false) {
        console.error('factotum: %s failed:', event.name, event.error);
      }
    },
    get traceEvents() {
      return toJSON().traceEvents;
    },
    toJSON,
  };
}

/** A load ahead that fails is reported by its task, when that starts. */
function isFailure({ type, error }: TraceInput): boolean {
  return type === 'fail' || type === 'retry' || (type === 'stopped' && error !== undefined);
}
