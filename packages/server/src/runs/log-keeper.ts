import type { RunStore } from '../drivers/driver.js';
import type { LogEntry } from '../model/records.js';

const STORE_RETRY_MS = 200;

interface Unstored {
  runId: string;
  entry: LogEntry;
}

/**
 * Stores the logs of the attempts that run on this node. It needs no owner of the run, so a log is kept whatever
 * becomes of the outcome. While the store is away, the newest state of each entry waits here.
 */
export class LogKeeper {
  private readonly unstored = new Map<string, Unstored>();
  private retrying?: NodeJS.Timeout;
  private closed = false;

  constructor(private readonly store: RunStore) {}

  put(runId: string, entry: LogEntry): void {
    const item = { runId, entry };
    this.unstored.set(entry.id, item);
    void this.write(item);
  }

  /** Gives what is unstored one last try. */
  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.retrying);
    await this.writeAll();
  }

  private async writeAll(): Promise<void> {
    this.retrying = undefined;
    await Promise.all(Array.from(this.unstored.values(), (item) => this.write(item)));
  }

  private async write(item: Unstored): Promise<void> {
    const { runId, entry } = item;
    try {
      await this.store.putLog(runId, entry);
      if (this.unstored.get(entry.id) === item) this.unstored.delete(entry.id);
    } catch {
      if (!this.closed) this.retrying ??= setTimeout(() => void this.writeAll(), STORE_RETRY_MS);
    }
  }
}
