// What the server and a thread say to each other, as lines of JSON.
import type { Readable } from 'node:stream';
import type { CallContext } from '../model/call-context.js';
import type { Declaration, Secret } from '../model/declaration.js';
import type { LoggedOutcome, LogLine } from '../model/logs.js';
import type { Origin } from '../model/origins.js';
import type { Values } from '../model/values.js';

/** Pipes of our own, since users' code may write to the standard ones, or call `process.send`. */
export const TO_THREAD_FD = 3;
export const FROM_THREAD_FD = 4;

export interface ThreadCall {
  function: string;
  inputs: Values;
  /** The outputs to keep. */
  outputs: string[];
  context: CallContext;
  /** What it may come across in its inputs, and must not show. */
  secrets?: Secret[];
  /** Those of its inputs. */
  origins?: Origin[];
}

/** One fact about the functions' code, such as a file's text or where an import leads. */
export type Pin = [key: string, value: string];

export type OutputStream = LogLine['stream'];

export type ToThread =
  | { type: 'load'; url: string; pins: Pin[] }
  | { type: 'pins'; pins: Pin[] }
  | ({ type: 'call' } & ThreadCall);

export type FromThread =
  | { type: 'pins'; pins: Pin[] }
  /** `shared`, here and below: something that is not part of the running or next call can write to descriptors 1 and 2. */
  | { type: 'loaded'; functions: Declaration[]; shared: boolean }
  | { type: 'shared' }
  | { type: 'unloadable'; cause: string }
  | { type: 'output'; stream: OutputStream; text: string; writer?: number; ofCall: boolean }
  /** `unfinished`: the call failed, and some of its work is still going on. */
  | { type: 'ended'; outcome: LoggedOutcome; unfinished?: boolean; shared: boolean };

export function toLine(message: object): string {
  return `${JSON.stringify(message)}\n`;
}

/** Not `readline`, which also splits at the separators that JSON leaves as they are. */
export function readLines(stream: Readable, onLine: (line: string) => void): void {
  let unfinished = '';
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    const lines = chunk.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    for (const line of lines) onLine(line);
  });
}
