import { AT_ONCE } from '@factotum/runtime/trace/format';
import type { JournalLine, PackedSlice, Readiness, Slice } from '../journal.js';
import { idleTime, now } from './clock.js';
import { SyncWaits } from './sync-waits.js';

/** Whom the thread works for. With neither a task nor a file, it is the app. */
export interface Holder extends Pick<Slice, 'task' | 'file'> {
  /** A module that has begun and not ended. It is blamed only if nothing else ever follows. */
  unended?: string;
  /** Node only compiles the file, which cannot hang. */
  compiles?: boolean;
}

/** Between two callbacks of one holder, a gap of fewer microseconds than this is the event loop's own step. */
const SEAM = 100;
/** With no holder for more microseconds than this, the thread was idle, or else was taken from the app. */
const IDLE = 1000;
/** Places in a packed slice. */
const [END, TASK, FILE] = [1, 2, 3] as const;
const STEP: Readiness = { due: AT_ONCE };

/** Accounts for the thread's time: at each moment it has one holder, or is idle. */
export class Ledger {
  holder?: Holder = {};
  /** Each callback is told of. That slows the module loader, so it begins only with the launch. */
  seesCallbacks = false;
  /** When the present slice began. */
  start = now();
  private readiness?: Readiness;
  /** When the wait was set up whose end began this turn. */
  private setUp: Readiness = {};
  private idleBeforeTurn = 0;
  private slices: PackedSlice[] = [];
  private readonly numbers = new Map<string | undefined, number>([[undefined, 0]]);
  private names: string[] = [];
  private readonly seenThisTurn = new Set<string | undefined>();
  private readonly syncWaits = new SyncWaits();

  constructor(private readonly onHolder: (holder: Holder) => void) {}

  /** Ends the present slice, and begins one for `holder`. Gives the holder that it replaces. A callback of the event loop has a `readiness`. */
  switchTo(holder: Holder | undefined, readiness?: Readiness): Holder | undefined {
    const previous = this.holder;
    const time = now();
    if (previous) this.add(previous, time);
    this.syncWaits.note(previous, this.start, time);
    if (readiness && readiness.due !== AT_ONCE) this.beginTurn(readiness);
    // Native code can settle a promise with no callback that tells of the turn.
    else if (!previous && time - this.start > IDLE && idleTime() > this.idleBeforeTurn) this.beginTurn();
    this.holder = holder;
    this.start = time;
    const task = holder?.task;
    // One task's socket may bring the answer to another's request.
    this.readiness = readiness ?? (this.seenThisTurn.has(task) ? STEP : this.setUp);
    if (task !== undefined) this.seenThisTurn.add(task);
    if (holder && !holder.compiles) this.onHolder(holder);
    return previous;
  }

  /** The event loop has turned: what a task does next is no longer a mere promise step after what it did last. */
  private beginTurn(callback?: Readiness): void {
    this.setUp = callback ? { since: callback.since, orLater: callback.orLater, woken: true } : {};
    this.seenThisTurn.clear();
    this.idleBeforeTurn = idleTime();
  }

  /** Runs `work` for `holder`, and then goes back. */
  during<Result>(holder: Holder, work: () => Result): Result {
    const previous = this.switchTo(holder);
    try {
      return work();
    } finally {
      this.switchTo(previous);
    }
  }

  /** Gives the slices that have ended since the last call, and the one that has not. */
  take(): Pick<JournalLine, 'slices' | 'names' | 'syncWaits' | 'open'> {
    const { slices, names, holder, start } = this;
    this.slices = [];
    this.names = [];
    const file = holder?.file ?? holder?.unended;
    return {
      slices,
      names,
      syncWaits: this.syncWaits.take(),
      open: holder && { task: holder.task, file, start, end: now() },
    };
  }

  private add(holder: Holder, end: number): void {
    const { start, readiness, slices } = this;
    const task = this.numberOf(holder.task);
    const file = this.numberOf(holder.file);
    const last = slices.at(-1);
    const continues = last && last[TASK] === task && last[FILE] === file && start - last[END] < SEAM;
    if (continues && !readiness?.due) last[END] = end;
    else slices.push([start, end, task, file, readiness]);
  }

  private numberOf(name: string | undefined): number {
    const { numbers } = this;
    if (!numbers.has(name)) {
      numbers.set(name, numbers.size);
      this.names.push(name!);
    }
    return numbers.get(name)!;
  }
}
