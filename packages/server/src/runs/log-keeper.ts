import type { RunStore } from '../drivers/driver.js';
import type { LogEntry } from '../model/records.js';

const STORE_RETRY_MS = 200;

interface Unstored {
  runId: string;
  entry: LogEntry;
}

/** What stands in for an entry that a full store has no room for, and says how much is missing. */
function outlineOf({ lines, dropped, ...rest }: LogEntry): LogEntry {
  return { ...rest, lines: [], dropped: dropped + lines.length };
}

/**
 * Stores the logs of the attempts that run on this node. It needs no owner of the run, so a log is kept whatever
 * becomes of the outcome. While the store is away, the newest state of each entry waits here.
 */
export class LogKeeper {
  private readonly unstored = new Map<string, Unstored>();
  /** The entries of which an earlier state or the outline is stored, and not yet the whole. */
  private readonly partlyStored = new Set<string>();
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
      if (this.isNewest(item)) this.unstored.delete(entry.id);
      if (entry.unfinished) this.partlyStored.add(entry.id);
      else this.partlyStored.delete(entry.id);
    } catch {
      if (!this.closed) this.retrying ??= setTimeout(() => void this.writeAll(), STORE_RETRY_MS);
      if (this.isNewest(item) && !this.partlyStored.has(entry.id)) await this.writeOutline(item);
    }
  }

  /** The run's result may fit where its log does not, and this node may stop before there is room. */
  private async writeOutline({ runId, entry }: Unstored): Promise<void> {
    // A try that is still under way no longer counts, since the outline would replace what it stores.
    this.unstored.set(entry.id, { runId, entry });
    await this.store.putLog(runId, outlineOf(entry)).then(
      () => this.partlyStored.add(entry.id),
      () => undefined,
    );
  }

  private isNewest(item: Unstored): boolean {
    return this.unstored.get(item.entry.id) === item;
  }
}
