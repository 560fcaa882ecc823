import { HidingStream, type Secrets } from '../functions/hiding.js';
import type { OutputStream } from './messages.js';

const MAX_UNPRINTED_BYTES = 1024 * 1024;
/** Each attempt is a writer, and may print long after its end. */
const WRITERS_KEPT = 1000;

/** Passes what a thread prints on to the server's output. One writer may print in the middle of another's secret. */
export class OwnOutput {
  /** By stream and writer, the latest to write last. */
  private readonly holding = {
    stdout: new Map<unknown, HidingStream>(),
    stderr: new Map<unknown, HidingStream>(),
  };

  write(stream: OutputStream, writer: unknown, text: string, secrets: Secrets): void {
    const writers = this.holding[stream];
    const hiding = writers.get(writer) ?? new HidingStream();
    print(stream, hiding.write(secrets, text));
    if (!secrets) return;
    writers.delete(writer);
    writers.set(writer, hiding);
    if (writers.size <= WRITERS_KEPT) return;
    const [[oldest, itsHiding]] = writers;
    print(stream, itsHiding.end(secrets, true));
    writers.delete(oldest);
  }

  end(secrets: Secrets): void {
    for (const stream of ['stdout', 'stderr'] as const) {
      for (const hiding of this.holding[stream].values()) print(stream, hiding.end(secrets, true));
    }
  }
}

/** The server must outlive an output that nobody reads, or that has been closed. */
function print(stream: OutputStream, text: string): void {
  const own = process[stream];
  if (own.listenerCount('error') === 0) own.on('error', () => undefined);
  if (text && own.writableLength < MAX_UNPRINTED_BYTES) own.write(text);
}
