import type { Anything } from '../typing.js';

/** Raised only when an older reader would misread the file. Readers ignore fields that they do not know. */
export const TRACE_VERSION = 2;

/** What a task is doing: being imported, holding the thread, awaiting, or pausing before a retry. */
export type PartName = 'loading' | 'blocking' | 'waiting' | 'pausing';

/** What can happen to a task apart from its first run. `closing` precedes a restart, and `cleanup` follows a failed attempt. */
export type EpisodeName = 'died' | 'closing' | 'restart' | 'cleanup' | 'shutdown';

/** An event of Chrome's trace event format. Times are in microseconds. */
export interface ChromeEvent {
  name: string;
  cat: string;
  ph: 'X' | 'i' | 'M' | 's' | 'f';
  pid: number;
  /** One more than the task's index, so that each task has a row of its own. Row 0 is the thread's. */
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
  /** How its first run ended. Later ones are `restart` events. */
  status: 'finished' | 'failed' | 'skipped' | 'cancelled' | 'running' | 'unstarted';
  attempts: number;
  error?: string;
  phase?: 'startup' | 'deferred' | 'lazy';
  /** Its own gate, and those of the tasks that it requires. */
  gates?: readonly string[];
  critical?: boolean;
  location?: TracedLocation;
  /** Why it was skipped or cancelled. */
  reason?: 'declined' | 'dependency' | 'stopped';
  /** The task for whose failure or refusal it was skipped. */
  cause?: number;
  /** Its calls of `context.launch` during its first run. */
  asks?: TracedAsk[];
  lateAwaits?: TracedLateAwait[];
  /** The tasks whose files its own file imports. */
  importsTasks?: number[];
  /** A file of the app, other than the generated module, that imports its file. */
  importedBy?: string;
  /** The app's entry, if its class is in that file and its own imports cannot be told from the rest. */
  bundledIn?: string;
}

/** Whether `launchAll()` starts a task for its own sake, and waits for it. */
export function isOfStartup({ phase = 'startup', gates }: Pick<TracedTask, 'phase' | 'gates'>): boolean {
  return phase === 'startup' && !gates?.length;
}

export interface TracedAsk {
  task: number;
  start: number;
  /** Absent if the call had not settled. */
  end?: number;
}

/** An `await` of a promise that other code had settled, in the work that was under way at the time `settled`. */
export interface TracedLateAwait {
  at: number;
  settled: number;
}

/** The modules of one package, or one file of the app, that come and go together. */
export interface TracedImport {
  name: string;
  /** The package that the app's own code imports, if only that one leads here. */
  through?: string;
  /** The tasks whose files lead here. */
  tasks: number[];
  /** The app leads here without any task. */
  app: boolean;
  /** Only a bundle is known to lead here, so it may be for any task in that and not for the app. */
  unclaimed?: boolean;
  /** It is a bundle, whose own time includes some of its packages'. */
  bundle?: boolean;
  /** It is inside a bundle. */
  bundled?: boolean;
}

/** For work that came a mere promise step after its task's last, with no wait between. */
export const AT_ONCE = 0;

/** A span in which the thread had nothing to do for `idle` microseconds, all told. */
export interface TracedLull {
  start: number;
  end: number;
  idle: number;
}

/** Who held the thread: the `args` of an event of the category `thread`. With no task, it was the app or is unknown. */
export interface TracedHolder {
  task?: number;
  /** An index into the trace's imports. */
  import?: number;
  /** By when the wait that led to this work was over, or `AT_ONCE`. */
  due?: number;
  /** If that wait may have been over sooner than `due`, as one for a socket may: when it was last seen not to be. */
  notBefore?: number;
  /** When that wait was set up. The task may have done other things since. */
  since?: number;
  /** It may also have been set up at any later time, as a wait for a worker's message may. */
  orLater?: boolean;
  /** It follows from the callback of someone else, whose wait is the one described. */
  woken?: boolean;
  /** That wait was an interval, a timer that was set in a loop or one of several like requests, and so may have been a round of a poll. */
  repeats?: boolean;
  /** That wait was for a server, and ended soon after the request that another task sent there at this time. */
  behind?: number;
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
  /** `measured` if the thread's events are exact, `watched` if they are only gaps between timers, some with a likely task. */
  thread?: 'measured' | 'watched';
  /** For a watched thread, what the platform proves of its idleness. At any other time it may have been held. */
  lulls?: TracedLull[];
  /** When `launchAll()` was first called, or else the recording's end. The app asked by name for a task that began before. */
  launchAllAt?: number;
  tasks: TracedTask[];
  imports?: TracedImport[];
}
