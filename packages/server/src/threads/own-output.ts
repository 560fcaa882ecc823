import { HidingStream, type Secrets } from '../functions/hiding.js';
import type { OutputStream } from './messages.js';

const MAX_UNPRINTED_BYTES = 1024 * 1024;

/** Passes what a thread prints on to the server's output. One writer may print in the middle of another's secret. */
export class OwnOutput {
  /** By stream and writer, for as long as each holds something back. */
  private readonly holding = {
    stdout: new Map<unknown, HidingStream>(),
    stderr: new Map<unknown, HidingStream>(),
  };

  write(stream: OutputStream, writer: unknown, text: string, secrets: Secrets): void {
    const hiding = this.holding[stream].get(writer) ?? new HidingStream();
    print(stream, hiding.write(secrets, text));
    if (hiding.isHolding) this.holding[stream].set(writer, hiding);
    else this.holding[stream].delete(writer);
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
