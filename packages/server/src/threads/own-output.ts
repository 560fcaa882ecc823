import { HidingStream, type FindSecrets } from '../functions/hiding-stream.js';
import type { RegisteredSecrets } from '../functions/registered-secrets.js';
import type { OutputStream } from './messages.js';

const MAX_UNPRINTED_BYTES = 1024 * 1024;
/** How much may wait for a store that is slow to tell what is registered. */
const MAX_WAITING_LENGTH = 16 * 1024 * 1024;
/** Each attempt is a writer, and may print long after its end. */
const WRITERS_KEPT = 1000;
/** The text of an unfinished line waits at least this long for the rest of a secret, and at most twice as long. */
const HOLD_MS = 1000;

/** Passes what a thread prints on to the server's output. One writer may print in the middle of another's secret. */
export class OwnOutput {
  /** By stream and writer, the latest to write last. */
  private readonly holding = {
    stdout: new Map<unknown, HidingStream>(),
    stderr: new Map<unknown, HidingStream>(),
  };
  /** Of each stream, the one writer whose unfinished line is held back. */
  private readonly latest = new Map<OutputStream, HidingStream>();
  /** How much each stream has been given since the timer was set. */
  private fresh = { stdout: 0, stderr: 0 };
  private timer?: NodeJS.Timeout;
  private waitingLength = 0;

  constructor(
    private readonly registered: RegisteredSecrets,
    private readonly findSecrets: FindSecrets,
  ) {}

  /** What is printed cannot be taken back, so it waits for the secrets that another node has just been given. */
  write(stream: OutputStream, writer: unknown, text: string): void {
    if (this.waitingLength > MAX_WAITING_LENGTH) return;
    this.waitingLength += text.length;
    this.registered.afterRefresh(() => {
      this.waitingLength -= text.length;
      this.pass(stream, writer, text);
    });
  }

  end(): void {
    this.registered.afterRefresh(() => this.printUnfinished());
  }

  private printUnfinished(): void {
    for (const [stream, hiding] of this.latest) print(stream, hiding.flush());
  }

  private printOverdue(): void {
    for (const [stream, hiding] of this.latest) print(stream, hiding.flush(this.fresh[stream]));
    this.timer = undefined;
    if (this.fresh.stdout + this.fresh.stderr > 0) this.setTimer();
  }

  private setTimer(): void {
    this.fresh = { stdout: 0, stderr: 0 };
    this.timer = setTimeout(() => this.printOverdue(), HOLD_MS).unref();
  }

  private pass(stream: OutputStream, writer: unknown, text: string): void {
    const writers = this.holding[stream];
    const hiding = writers.get(writer) ?? new HidingStream(this.findSecrets);
    if (this.latest.get(stream) !== hiding) print(stream, this.latest.get(stream)?.flush() ?? '');
    const hasSecrets = !this.registered.isEmpty || this.findSecrets('') !== undefined;
    print(stream, hiding.write(text) + (hasSecrets ? '' : hiding.flush()));
    this.latest.set(stream, hiding);
    if (this.timer) this.fresh[stream] += text.length;
    else this.setTimer();
    writers.delete(writer);
    writers.set(writer, hiding);
    if (writers.size > WRITERS_KEPT) writers.delete(writers.keys().next().value);
  }
}

/** The server must outlive an output that nobody reads, or that has been closed. */
function print(stream: OutputStream, text: string): void {
  const own = process[stream];
  if (own.listenerCount('error') === 0) own.on('error', () => undefined);
  if (text && own.writableLength < MAX_UNPRINTED_BYTES) own.write(text);
}
