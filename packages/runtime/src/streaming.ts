import type { LoadQueue } from './launch-graph.js';
import { after, cancel, type Timer } from './platform.js';
import { ReadyQueue } from './ready-queue.js';

interface Load {
  rank: number;
  begin: () => Promise<void>;
}

/** What some platforms have. */
interface Platform {
  location?: unknown;
  process?: { versions?: { node?: string }; getActiveResourcesInfo?(): string[] };
  setImmediate?(callback: () => void): unknown;
  clearImmediate?(handle: unknown): void;
}

const platform = globalThis as Platform;

/** How often to look whether the loads under way are only waiting, at a top-level `await`. */
const LOOK_MS = 2;
/**
 * Small modules are read side by side, as static imports are, since most of their time is the wait for the disk.
 * So many are under way as should take this long together, going by those that have loaded.
 */
const BATCH_MS = 30;

const isReadingFiles = (): boolean =>
  platform.process?.getActiveResourcesInfo?.().some((kind) => /^FSReq|CloseReq$/.test(kind)) ?? false;

/** For a platform that reads modules from a disk, where loading is the thread's work and so its order matters. */
class OrderedLoads implements LoadQueue {
  private readonly waiting = new ReadyQueue<Load>();
  /** The loads that hold back the next. */
  private readonly underWay = new Set<Load>();
  // The first module is taken to be large.
  private loaded = 1;
  private loadingMs = BATCH_MS;
  private lastStep = 0;
  private stopped = false;
  private cancelTurn?: () => void;
  private look?: Timer;

  constructor(private readonly ranks: number[]) {}

  add(task: number, begin: () => Promise<void>): void {
    this.waiting.push({ rank: this.ranks[task], begin });
    this.nextTurn();
  }

  stop(): void {
    this.stopped = true;
    this.cancelTurn?.();
    cancel(this.look);
  }

  private get canBegin(): boolean {
    const { size } = this.underWay;
    const hasRoom = !size || (size + 1) * this.loadingMs <= BATCH_MS * this.loaded;
    return hasRoom && this.waiting.size > 0;
  }

  /** By the next turn of the event loop, every task that could start has, and sockets have been served. */
  private nextTurn(): void {
    if (this.cancelTurn || this.stopped || !this.canBegin) return;
    const turn = (): void => {
      this.cancelTurn = undefined;
      this.loadSome();
    };
    if (platform.setImmediate) {
      const immediate = platform.setImmediate(turn);
      this.cancelTurn = () => platform.clearImmediate?.(immediate);
    } else {
      const timer = after(0, turn);
      this.cancelTurn = () => cancel(timer);
    }
  }

  private loadSome(): void {
    // Only a load that has outlasted a turn shows that loads wait. Bundled and CommonJS modules would run back to back.
    const loadsWait = this.underWay.size > 0;
    if (!loadsWait) this.lastStep = Date.now();
    while (this.canBegin) {
      this.begin(this.waiting.pop()!);
      if (!loadsWait) break;
    }
    this.nextTurn();
  }

  private begin(load: Load): void {
    this.underWay.add(load);
    this.watchForWaiting();
    void load.begin().then(() => {
      if (!this.underWay.delete(load)) return;
      const now = Date.now();
      this.loaded++;
      this.loadingMs += now - this.lastStep;
      this.lastStep = now;
      if (!this.underWay.size) cancel(this.look);
      this.nextTurn();
    });
  }

  /** A module that needs neither the thread nor the disk does not hold back the next. */
  private watchForWaiting(): void {
    cancel(this.look);
    this.look = after(LOOK_MS, () => {
      if (isReadingFiles()) return this.watchForWaiting();
      this.underWay.clear();
      this.nextTurn();
    });
  }
}

/** For a browser, where loading is the network's work: the chunks are asked for together, the most urgent first. */
class ParallelLoads implements LoadQueue {
  private readonly waiting = new ReadyQueue<Load>();
  private stopped = false;

  constructor(private readonly ranks: number[]) {}

  add(task: number, begin: () => Promise<void>): void {
    this.waiting.push({ rank: this.ranks[task], begin });
    void Promise.resolve().then(() => (this.stopped ? undefined : this.waiting.pop()?.begin()));
  }

  stop(): void {
    this.stopped = true;
  }
}

/** For generated modules: loads tasks' modules ahead of need. `order` holds the tasks' indexes, the first to load first. */
export function streamed(order: number[]): LoadQueue {
  const ranks = order.map(() => 0);
  order.forEach((task, rank) => (ranks[task] = rank));
  const inBrowser = platform.location !== undefined && !platform.process?.versions?.node;
  return inBrowser ? new ParallelLoads(ranks) : new OrderedLoads(ranks);
}
