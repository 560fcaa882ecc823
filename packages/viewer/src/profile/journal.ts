import type { TracedHolder, TracedLateAwait } from '@factotum/runtime/trace/format';
import type { Moment } from '@factotum/runtime/trace/moments';
import type { Profiler } from 'node:inspector';
import type { Lineage } from './processes.js';

/** What the build makes of `recorder/main.ts`, beside the command's own files. */
export const RECORDER_FILE = 'profile-recorder.cjs';
/** Names the folder in which each recorded process keeps its journal. */
export const FOLDER_VARIABLE = 'FACTOTUM_PROFILE_FOLDER';
/** Holds the id of the process that reads the journals. */
export const READER_VARIABLE = 'FACTOTUM_PROFILE_READER';
/** A file of this name in the folder tells the app to end. */
export const STOP_FILE = 'stop';
/** This one tells that a process is up, and is being ended. */
export const SETTLED_FILE = 'settled';
/** This one tells that another program began after that. */
export const WENT_ON_FILE = 'went-on';
/** This one tells that such a program has launched tasks too. */
export const LAUNCHED_AGAIN_FILE = 'launched-again';
/** A file of this name is there while the app cleans up, which it may do for so long. */
export const LEAVING_FILE = 'leaving';
export const LEAVING_MS = 3000;
export const JOURNAL_SUFFIX = '.jsonl';

/** When the wait that led to some work began, and was over. */
export interface Readiness extends Omit<TracedHolder, 'task' | 'import'> {
  /** For a timer: where it was set, as an index into the closing's `timers`. */
  site?: number;
  /** The event loop had not been idle since this time, so the wait may have been over at any time after it. */
  busySince?: number;
  /** Node's native code may have needed the thread several times during the wait. */
  stepwise?: boolean;
}

/** A call, by its script's URL or path and its place in the text that ran. */
export interface CallSite {
  file: string;
  offset: number;
}

/** A time for which one task or one module had the thread. Times are in microseconds since the process began. */
export interface Slice extends Readiness {
  start: number;
  end: number;
  task?: string;
  /** The module that was being found, read, compiled or evaluated. */
  file?: string;
}

/** As much of a slice as the thread did not run for. When in the slice that was is not known, so it is put last. */
export interface SyncWait extends Pick<Slice, 'task' | 'start' | 'end'> {
  /** It may have been for a child process. */
  ranChild: boolean;
}

/** A slice as it is written, which the app waits for. Its task and file count the journal's names from 1, or are 0. */
export type PackedSlice = [
  start: number,
  end: number,
  task: number,
  file: number,
  readiness: Readiness | undefined,
];

/** Where a function is written. Lines and columns count from 0. */
export interface CodePlace {
  file: string;
  line: number;
  column: number;
}

/** How the graph reaches a task's class: it has the class, or imports it by a specifier. */
export interface TaskCode extends CodePlace {
  name: string;
  specifier?: string;
}

/** Something that a task, or else the app, set going outside the process. */
export type Unanswered = Pick<Slice, 'task' | 'start'>;

/** What a process can tell only if it ends in good order. */
export interface Closing {
  /** The file that Node was told to run. Others may have been preloaded. */
  entry?: string;
  lineage: Lineage;
  /** The child processes, which may leave daemons even if they end, the writes to sockets that had no answer and, from 0, any work from before the launch. */
  unanswered: Unanswered[];
  /** For each CommonJS module, the files that it required. */
  required: Record<string, string[]>;
  /** The URL of each module that was loaded. Where the sampler times them, it misses the quick ones. */
  scripts: string[];
  tasks: TaskCode[];
  /** The stacks on which tasks set timers, the innermost call first, and the text that ran of each script in them. */
  timers: { stacks: CallSite[][]; texts: Record<string, string> };
  /** The sampler's profile, whose last sample was taken at `end`. */
  samples?: { profile: Profiler.Profile; end: number };
}

/** One line of a journal: what happened since the line before. Only the same release reads it, so it has no version. */
export interface JournalLine {
  now: number;
  /** `Date.now()` at that time. */
  date: number;
  moments: Moment[];
  slices: PackedSlice[];
  /** The tasks and files that no line before has named. */
  names: string[];
  lateAwaits: (TracedLateAwait & { task: string })[];
  syncWaits: SyncWait[];
  /** When `launchAll()` was first called. */
  launchAllAt?: number;
  /** The slice that had not ended, if it is the one to blame should no line follow. */
  open?: Slice;
  /** No task was under way, but the app had launched some by name and had yet to call `launchAll()`. */
  betweenCalls: boolean;
  pid: number;
  /** The processes that it started before any launch, except by a synchronous call. */
  children: number[];
  /** It launches no task and watches files, as nodemon does. */
  watchesFiles: boolean;
  /** Another launcher's startup went on after the recorded one's, and so the app was not ready with that. */
  outlasted: boolean;
  /** The app had settled, and the recorder began to end it. */
  settled: boolean;
  /** The recorder began to end it, for that or any other reason. */
  cutShort: boolean;
  closing?: Closing;
}

/** All the lines of a process's journal, joined. */
export type Journal = Omit<JournalLine, 'slices' | 'names'> & { slices: Slice[] };

/** Lets all that had not ended go on until a later `Date.now()`. */
export function extendJournal(journal: Journal, date: number): void {
  journal.now += Math.max(0, date - journal.date) * 1000;
  if (journal.open) journal.open.end = journal.now;
}

/** A process that was killed may have left half a line, which is passed over. */
export function readJournal(text: string): Journal | undefined {
  const lines = text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line) as JournalLine);
  if (lines.length === 0) return undefined;
  const names = [undefined, ...lines.flatMap((line) => line.names)];
  return {
    ...lines[lines.length - 1],
    lateAwaits: lines.flatMap(({ lateAwaits }) => lateAwaits),
    syncWaits: lines.flatMap(({ syncWaits }) => syncWaits),
    moments: lines.flatMap(({ moments }) => moments),
    slices: lines
      .flatMap(({ slices }) => slices)
      .map(([start, end, task, file, readiness]) => ({
        start,
        end,
        task: names[task],
        file: names[file],
        ...readiness,
      })),
  };
}
