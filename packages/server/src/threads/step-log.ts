import { HidingStream, type FindSecrets } from '../functions/hiding-stream.js';
import { cutAt } from '../model/cut-text.js';
import { LIMITS } from '../model/limits.js';
import type { LogLine, LogSoFar, StepLog } from '../model/logs.js';
import { jsonBytes } from '../model/values.js';

const LINE_LENGTH = 4000;
/** About what a line's time and stream take in the store, so that empty lines count too. */
const LINE_OVERHEAD_BYTES = 48;
const ORIGIN_BYTES = 21;

const sizeOf = ({ text, unknownOrigin, origins }: LogLine): number =>
  jsonBytes(text) +
  LINE_OVERHEAD_BYTES +
  (unknownOrigin ? ORIGIN_BYTES : 0) +
  (origins ? jsonBytes(origins) : 0);

/** One way out of a thread. The text of one may come in the middle of another's line. */
export type Channel = Pick<LogLine, 'stream' | 'unknownOrigin' | 'origins'>;

function toLine(channel: Channel, whole: string): LogLine {
  const text =
    whole.length > LINE_LENGTH ? `${whole.slice(0, cutAt(whole, LINE_LENGTH))}…` : whole.replace(/\r$/, '');
  return { at: Date.now(), ...channel, text };
}

/** Keeps the newest lines, since the last ones tell why a step failed. */
export class LogRecorder {
  private readonly log: StepLog = { lines: [], dropped: 0 };
  private readonly channels = new Map<Channel, { hiding: HidingStream; unfinished: string }>();
  private bytes = 0;

  constructor(
    private readonly findSecrets: FindSecrets,
    /** Told of each write. Only what it asks for is put together. */
    private readonly report: (read: () => LogSoFar) => void,
  ) {}

  write(channel: Channel, text: string): void {
    if (!this.channels.has(channel))
      this.channels.set(channel, { hiding: new HidingStream(this.findSecrets), unfinished: '' });
    const state = this.channels.get(channel)!;
    const lines = (state.unfinished + state.hiding.write(text)).split('\n');
    state.unfinished = lines.pop()!.slice(0, LINE_LENGTH + 1);
    for (const line of lines) this.add(toLine(channel, line));
    this.report(() => this.soFar());
  }

  finish(): StepLog {
    for (const [channel, { hiding, unfinished }] of this.channels) {
      const rest = unfinished + hiding.flush();
      if (rest) this.add(toLine(channel, rest));
    }
    return this.log;
  }

  private soFar(): LogSoFar {
    const begun = [...this.channels].flatMap(([channel, { hiding, unfinished }]) => {
      const text = unfinished + hiding.peek();
      return text ? toLine(channel, text) : [];
    });
    return { ...this.log, begun };
  }

  private add(line: LogLine): void {
    this.log.lines.push(line);
    this.bytes += sizeOf(line);
    while (this.bytes > LIMITS.attemptLogBytes) {
      this.bytes -= sizeOf(this.log.lines.shift()!);
      this.log.dropped++;
    }
  }
}
