import { HidingStream, type FindSecrets } from '../functions/hiding-stream.js';
import type { RegisteredSecrets } from '../functions/registered-secrets.js';
import { HIDDEN } from '../functions/secret-forms.js';
import type { Origin } from '../model/origins.js';
import type { OutputStream } from './messages.js';

const MAX_UNPRINTED_BYTES = 1024 * 1024;
/** How much may wait for a store that is slow to tell what is registered. */
const MAX_WAITING_LENGTH = 16 * 1024 * 1024;
/** Each attempt is a writer, and may print long after its end. */
const WRITERS_KEPT = 1000;

/**
 * Passes what a thread prints on to the server's output. While there are secrets it does so in whole lines, by writer,
 * since one may pause, or another may print, in the middle of a secret.
 */
export class OwnOutput {
  /** By stream and writer, the latest to write last. */
  private readonly holding = {
    stdout: new Map<unknown, HidingStream>(),
    stderr: new Map<unknown, HidingStream>(),
  };
  private waitingLength = 0;

  constructor(
    private readonly registered: RegisteredSecrets,
    private readonly findSecrets: FindSecrets,
  ) {}

  /** What is printed cannot be taken back, so it waits for the secrets that another node has just been given. */
  write(stream: OutputStream, writer: unknown, text: string, origins?: Origin[]): void {
    if (this.waitingLength > MAX_WAITING_LENGTH) return;
    this.waitingLength += text.length;
    this.registered.afterRefresh(() => {
      this.waitingLength -= text.length;
      this.pass(stream, writer, this.registered.firstHidden(origins) ? hideLines(text) : text);
    });
  }

  /** Prints the unfinished lines of these writers, or of all. */
  end(writers?: Set<unknown>): void {
    this.registered.afterRefresh(() => {
      for (const stream of ['stdout', 'stderr'] as const) {
        for (const writer of writers ?? this.holding[stream].keys())
          print(stream, this.holding[stream].get(writer)?.flush() ?? '');
      }
    });
  }

  private pass(stream: OutputStream, writer: unknown, text: string): void {
    const writers = this.holding[stream];
    const hiding = writers.get(writer) ?? new HidingStream(this.findSecrets);
    const hasSecrets = !this.registered.isEmpty || this.findSecrets('') !== undefined;
    print(stream, hiding.write(text) + (hasSecrets ? '' : hiding.flush()));
    writers.delete(writer);
    writers.set(writer, hiding);
    if (writers.size <= WRITERS_KEPT) return;
    const [[oldest, forgotten]] = writers;
    print(stream, forgotten.flush());
    writers.delete(oldest);
  }
}

/** One mark for each line that ends, in however many writes it came. */
function hideLines(text: string): string {
  return `${HIDDEN}\n`.repeat(text.split('\n').length - 1);
}

/** The server must outlive an output that nobody reads, or that has been closed. */
function print(stream: OutputStream, text: string): void {
  const own = process[stream];
  if (own.listenerCount('error') === 0) own.on('error', () => undefined);
  if (text && own.writableLength < MAX_UNPRINTED_BYTES) own.write(text);
}
