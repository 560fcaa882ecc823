import type { Anything } from '../typing.js';

/** Raised only when an older reader would misread the file. Readers ignore fields that they do not know. */
export const TRACE_VERSION = 1;

/** What a task is doing: being imported, holding the thread, awaiting, or pausing before a retry. */
export type PartName = 'loading' | 'blocking' | 'waiting' | 'pausing';

/** An event of Chrome's trace event format. Times are in microseconds. */
export interface ChromeEvent {
  name: string;
  cat: string;
  ph: 'X' | 'i' | 'M' | 's' | 'f';
  pid: number;
  /** One more than the task's index, so that each task has a row of its own. */
  tid: number;
  ts: number;
  dur?: number;
  id?: number;
  bp?: 'e';
  args?: Record<string, Anything>;
}

export interface TracedLocation {
  file: string;
  line: number;
  column: number;
}

/** A task of the traced graph. Its edges are indexes into the same list. */
export interface TracedTask {
  name: string;
  requires: number[];
  follows: number[];
  status: 'finished' | 'failed' | 'skipped' | 'cancelled' | 'running' | 'unstarted';
  attempts: number;
  error?: string;
  phase?: 'startup' | 'deferred' | 'lazy';
  /** Its own gate, and those of the tasks that it requires. */
  gates?: readonly string[];
  critical?: boolean;
  location?: TracedLocation;
}

/** What `JSON.stringify(trace)` writes. */
export interface TraceFile {
  traceEvents: ChromeEvent[];
  displayTimeUnit: 'ms';
  factotum: TracedLaunch;
}

export interface TracedLaunch {
  version: number;
  /** What was recorded, if not a launch. */
  of?: string;
  /** Whether time 0 is the start of the process or page, or only of the recording. */
  origin: 'process' | 'recording';
  tasks: TracedTask[];
}
