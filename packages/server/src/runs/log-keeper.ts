import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { RunStore } from '../drivers/driver.js';
import { LIMITS } from '../model/limits.js';
import type { LogEntry, LogSoFar } from '../model/logs.js';
import { jsonBytes } from '../model/values.js';
import { newId } from './ids.js';

const STORE_RETRY_MS = 200;
/** How long a server that is stopping waits for a store that takes no logs. */
const LAST_WRITES_MS = 1000;

export type Ending = Partial<Pick<LogEntry, 'lines' | 'dropped' | 'error' | 'stack' | 'cutOff' | 'origins'>>;

/** An attempt that ends so leaves no entry. */
export function isBlank({ lines, error, cutOff }: Ending): boolean {
  return !lines?.length && error === undefined && !cutOff;
}

/** Stores the logs of the attempts that run on this node. It needs no owner of the run. */
export class LogKeeper {
  readonly writing: Set<Promise<unknown>> = new Set();
  closed = false;

  constructor(
    readonly store: RunStore,
    /** This server, as its `lifeOf`. */
    readonly life: string,
  ) {}

  async close(): Promise<void> {
    this.closed = true;
    await Promise.race([Promise.all(this.writing), sleep(LAST_WRITES_MS, undefined, { ref: false })]);
    // The outcomes that waited for those writes go on to the store.
    await nextTurn();
  }
}

/**
 * The entry of one start of an attempt. One write is under way at a time, and the next takes all that has come since.
 * Each method tells whether it was stored, which it is unless the server stops first.
 */
export class AttemptLog {
  private readonly id = newId();
  private readonly at = Date.now();
  private read = (): LogSoFar => ({ lines: [], dropped: 0, begun: [] });
  private ending?: Ending;
  /** How many whole lines the store has had, and what has been added since the entry was last written whole. */
  private stored?: { lines: number; pieces: number; bytes: number };
  private changed = false;
  private saving?: Promise<boolean>;

  constructor(
    private readonly keeper: LogKeeper,
    private readonly runId: string,
    private readonly of: Pick<LogEntry, 'step' | 'attempt' | 'burstOf' | 'origins'>,
  ) {}

  /** Stores that the attempt is running, and what it has printed if `read` is given. */
  update(read: () => LogSoFar = this.read): Promise<boolean> {
    this.read = read;
    return this.save();
  }

  end(ending: Ending): Promise<boolean> {
    this.ending = ending;
    return this.save();
  }

  private save(): Promise<boolean> {
    this.changed = true;
    if (!this.saving) this.keeper.writing.add((this.saving = this.writeChanges()));
    return this.saving;
  }

  private async writeChanges(): Promise<boolean> {
    while (this.changed) {
      this.changed = false;
      try {
        await this.write();
      } catch {
        // Nobody knows how much of it was stored.
        this.stored = undefined;
        this.changed = true;
        if (this.keeper.closed) break;
        await sleep(STORE_RETRY_MS);
      }
    }
    this.keeper.writing.delete(this.saving!);
    this.saving = undefined;
    return !this.changed;
  }

  private write(): Promise<void> {
    const { runId, id, at, ending, stored } = this;
    const { store, life } = this.keeper;
    const entry = { id, ...this.of, at, lines: [], dropped: 0, ...ending };
    if (ending) return isBlank(ending) ? store.removeLog(runId, entry) : store.putLog(runId, entry);

    const { lines, dropped, begun } = this.read();
    const count = dropped + lines.length;
    // The entry is written whole again only once as much has been added to it, so the cost follows what is printed.
    if (stored && stored.lines >= dropped && stored.bytes < LIMITS.attemptLogBytes) {
      const piece = { from: stored.lines, lines: [...lines.slice(stored.lines - dropped), ...begun] };
      this.stored = { lines: count, pieces: stored.pieces + 1, bytes: stored.bytes + jsonBytes(piece) };
      return store.extendLog(runId, entry, stored.pieces, piece);
    }
    this.stored = { lines: count, pieces: 0, bytes: 0 };
    return store.putLog(runId, { ...entry, lines: [...lines, ...begun], dropped, runningOn: life });
  }
}
