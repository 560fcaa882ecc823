import { chromeEvents } from './trace/chrome-events.js';
import { TRACE_VERSION, type ChromeEvent, type TraceFile } from './trace/format.js';
import { historiesOf, type Moment } from './trace/history.js';
import type { TraceInput } from './trace/input.js';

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
  let turn = 0;
  let turnEnding = false;

  const toJSON = (): TraceFile => {
    const histories = historiesOf(moments, microseconds());
    return {
      traceEvents: chromeEvents(histories),
      displayTimeUnit: 'ms',
      factotum: {
        version: TRACE_VERSION,
        of: options.of,
        origin: performance && !options.now ? 'process' : 'recording',
        tasks: histories.map(({ task }) => task),
      },
    };
  };

  return {
    // Only notes the time: all other work waits for `toJSON`, so as not to slow what is being measured.
    onEvent(event) {
      moments.push({ event, time: microseconds(), turn });
      const failed = event.type === 'fail' || event.type === 'retry' || event.error !== undefined;
      if (failed && options.logFailures !== false)
        console.error('factotum: %s failed:', event.name, event.error);
      if (turnEnding) return;
      turnEnding = true;
      void Promise.resolve().then(() => {
        turn++;
        turnEnding = false;
      });
    },
    get traceEvents() {
      return toJSON().traceEvents;
    },
    toJSON,
  };
}
