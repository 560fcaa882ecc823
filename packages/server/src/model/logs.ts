// What the store holds of attempts' logs. A change to these shapes needs a new format version.
import type { Outcome } from './declaration.js';
import type { Origin } from './origins.js';
import type { LogView, NodeInfo } from './views.js';

export interface LogLine {
  at: number;
  stream: 'stdout' | 'stderr';
  text: string;
  /** Something that was left running on the attempt's thread may have printed it. */
  unknownOrigin?: true;
  /** If it names no sender: those of all the inputs that its thread has had. */
  origins?: Origin[];
}

/** What one attempt printed. */
export interface StepLog {
  lines: LogLine[];
  /** How many earlier lines did not fit. */
  dropped: number;
}

export interface LogSoFar extends StepLog {
  /** The lines whose end is still to come. */
  begun: LogLine[];
}

export type LoggedOutcome = Outcome & { stack?: string; log?: StepLog };

/** The step of an entry that only marks a burst. Such entries are listed apart. */
export const NO_STEP = '';

export interface LogEntry extends StepLog {
  /** Sorts by time. An attempt that starts again after a crash has an entry for each start. */
  id: string;
  /** The step's id. */
  step: string;
  attempt: number;
  at: number;
  /** The `lifeOf` its server, until the attempt ends. */
  runningOn?: string;
  /** The function whose quick calls it marks. */
  burstOf?: string;
  /** Its server stopped it in order to shut down. */
  cutOff?: true;
  error?: string;
  stack?: string;
  /** Those of its inputs and its error. */
  origins?: Origin[];
}

export type LogKey = Pick<LogEntry, 'id' | 'step'>;

/** What a running attempt adds to its entry: its lines from this one on, where the dropped ones count too. */
export interface LogPiece {
  from: number;
  lines: LogLine[];
}

export function withPieces(entry: LogEntry, pieces: LogPiece[]): LogEntry {
  for (const { from, lines } of pieces) entry.lines.splice(from - entry.dropped, Infinity, ...lines);
  return entry;
}

/** Tells a server from an earlier one of the same name. */
export function lifeOf({ name, startedAt }: Pick<NodeInfo, 'name' | 'startedAt'>): string {
  return `${startedAt} ${name}`;
}

/**
 * A server that dies writes nothing more, so the mark follows from its absence, whatever becomes of the run.
 * It goes again if the server was only out of touch.
 */
export function viewLog({ runningOn, ...entry }: LogEntry, lives: string[]): LogView {
  if (runningOn === undefined) return entry;
  return lives.includes(runningOn) ? { ...entry, unfinished: true } : { ...entry, cutOff: true };
}
