import type { LogLine, StepLog } from '../model/records.js';
import type { OutputStream } from './messages.js';

const LOG_BYTES = 32 * 1024;
const LINE_LENGTH = 4000;
/** About what a line's time and stream take in the store, so that empty lines count too. */
const LINE_OVERHEAD_BYTES = 48;

const sizeOf = ({ text }: LogLine): number => Buffer.byteLength(JSON.stringify(text)) + LINE_OVERHEAD_BYTES;

/** Each has a pipe of its own, so the text of one may come in the middle of the other's line. */
export type Writer = 'function' | 'children';

/** Keeps the newest lines, since the last ones tell why a step failed. */
export class LogRecorder {
  private readonly log: StepLog = { lines: [], dropped: 0 };
  private readonly unfinished: Record<Writer, Record<OutputStream, string>> = {
    function: { stdout: '', stderr: '' },
    children: { stdout: '', stderr: '' },
  };
  private bytes = 0;

  write(writer: Writer, stream: OutputStream, text: string): void {
    const lines = (this.unfinished[writer][stream] + text).split('\n');
    this.unfinished[writer][stream] = lines.pop()!.slice(0, LINE_LENGTH + 1);
    for (const line of lines) this.add(stream, line);
  }

  finish(): StepLog {
    for (const rests of Object.values(this.unfinished)) {
      for (const stream of ['stdout', 'stderr'] as const) if (rests[stream]) this.add(stream, rests[stream]);
    }
    return this.log;
  }

  private add(stream: OutputStream, whole: string): void {
    const text = whole.length > LINE_LENGTH ? `${whole.slice(0, LINE_LENGTH)}…` : whole.replace(/\r$/, '');
    const line = { at: Date.now(), stream, text };
    this.log.lines.push(line);
    this.bytes += sizeOf(line);
    while (this.bytes > LOG_BYTES) {
      this.bytes -= sizeOf(this.log.lines.shift()!);
      this.log.dropped++;
    }
  }
}
