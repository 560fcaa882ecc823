import { types } from 'node:util';
import type { Run } from '../handles.js';
import { isSame, isWeak, type Contents } from './contents.js';
import { dataOf, isCallback, isData, isList } from './data.js';
import { makerOf, type Maker } from './makers.js';

/** How many values are read of each maker's. The nearest are read first. */
const LIMITS: Record<Maker, number> = { app: 500_000, library: 20_000, client: 2000 };
/** The key of an entry that says that a list was put in another order. */
const ORDER = Symbol('order');

/** What has data, and so must be made anew if a closed task has left that changed. */
export interface Holder {
  kind: 'task' | 'module' | 'package' | 'process';
  /** A task's name, a module's file, or what to call it. */
  name: string;
}

interface Held {
  data: Contents;
  maker: Maker;
  /** Whether it is the outermost object of a client. */
  isFront: boolean;
}

/** An object has gained a value under a key so many times, or lost it if the count is negative. */
interface Entry {
  object: object;
  key: unknown;
  value: unknown;
  count: number;
}

/** An object is in the ledger that met it first, which is that of its maker or of one that the maker uses. */
const keepers = new WeakMap<object, Ledger>();

/** A holder's data, how it has changed, and which tasks may have changed it. */
export class Ledger {
  /** The ledgers of what the holder imports or depends on. */
  readonly uses = new Set<Ledger>();
  /** The ledgers that have some of the objects which the holder leads to. */
  readonly shares = new Set<Ledger>();
  /** How many values a check reads. */
  size = 0;
  isTooLarge = false;
  isReleased = false;
  private readonly root = {};
  private readRoot: () => Contents = () => [];
  private held = new Map<object, Held>();
  private changes: { suspects: Set<Run>; entries: Entry[] }[] = [];

  constructor(readonly holder: Holder) {}

  /** Takes the data as it is now for the starting point. */
  open(readRoot: () => Contents): void {
    this.readRoot = readRoot;
    this.read();
  }

  /** Lets go of everything, since the holder is gone. */
  release(): void {
    this.isReleased = true;
    this.open(() => []);
    this.changes = [];
    this.uses.clear();
  }

  /**
   * Charges all that has changed since the last check to these runs.
   * While no task was starting or closing, a library's objects have changed by being used.
   */
  check(suspects: () => Set<Run>, { wasInUse }: { wasInUse: boolean }): void {
    const before = this.held;
    if (this.isAsItWas()) return;
    this.read();
    const entries = [...this.held].flatMap(([object, now]) => {
      const old = before.get(object);
      if (!old || isSame(old.data, now.data)) return [];
      return differences(object, old.data, now.data).filter((entry) => this.matters(entry, now, wasInUse));
    });
    if (entries.length) this.changes.push({ suspects: suspects(), entries });
  }

  /** Gives one of these runs if they have left the data changed, and forgets what they were charged with. */
  settle(closed: Set<Run>): Run | undefined {
    const suspectOf = ({ suspects }: { suspects: Set<Run> }): Run | undefined =>
      [...suspects].find((run) => closed.has(run));
    const theirs = this.changes.filter(suspectOf);
    this.changes = this.changes.filter((change) => !suspectOf(change));
    const net = new Map<object, Tally>();
    for (const { object, key, value, count } of theirs.flatMap(({ entries }) => entries))
      net.set(object, (net.get(object) ?? new Tally()).add(key, value, count));
    for (const [object, tally] of net) {
      const data = this.held.get(object)?.data;
      const now = data && new Tally().addAll(data, 1);
      // What others have taken out or put back since is no longer theirs.
      const lasts = ({ key, value, count }: Entry): boolean => count > 0 === now!.has(key, value);
      if (now && tally.entries(object).some((entry) => lasts(entry) || (entry.count < 0 && isList(object))))
        return suspectOf(theirs.find(({ entries }) => entries.some((entry) => entry.object === object))!);
    }
    return undefined;
  }

  private matters({ object, value, count }: Entry, { maker, isFront }: Held, wasInUse: boolean): boolean {
    if (maker === 'client')
      return count > 0 && (isFront ? typeof value === 'function' : isList(object)) && isCallback(value);
    if (maker === 'library') return !wasInUse || (isList(object) && this.holder.kind !== 'package');
    // The garbage collector empties the weak ones, and a promise settles by itself.
    if (isWeak(object)) return count > 0;
    return !types.isPromise(object);
  }

  private isAsItWas(): boolean {
    for (const { isReleased } of this.shares) if (isReleased) return false;
    for (const [object, { data, maker }] of this.held)
      if (!isSame(data, object === this.root ? this.readRoot() : dataOf(object, maker))) return false;
    return true;
  }

  private read(): void {
    for (const object of this.held.keys()) keepers.delete(object);
    this.held = new Map();
    this.shares.clear();
    const sizes = { app: 0, library: 0, client: 0 };
    const keep = (object: object, held: Held): void => {
      this.held.set(object, held);
      keepers.set(object, this);
      sizes[held.maker] += ArrayBuffer.isView(object) ? object.byteLength / 100 : 1 + held.data.length / 2;
    };
    const rootMaker = this.holder.kind === 'package' ? 'library' : 'app';
    keep(this.root, { data: this.readRoot(), maker: rootMaker, isFront: false });
    for (const { data, maker: holder } of this.held.values()) {
      for (const value of data) {
        if (!isData(value, holder)) continue;
        const keeper = keepers.get(value);
        if (keeper) this.shares.add(keeper);
        if (keeper || sizes[holder] > LIMITS[holder]) continue;
        const maker = makerOf(value, holder);
        keep(value, { data: dataOf(value, maker), maker, isFront: maker !== holder });
      }
    }
    this.size = sizes.app + sizes.library + sizes.client;
    this.isTooLarge = sizes.app > LIMITS.app;
  }
}

function differences(object: object, before: Contents, after: Contents): Entry[] {
  const entries = new Tally().addAll(before, -1).addAll(after, 1).entries(object);
  return entries.length || !isList(object) ? entries : [{ object, key: ORDER, value: ORDER, count: -1 }];
}

/** Counts values by key. */
class Tally {
  private readonly counts = new Map<unknown, Map<unknown, number>>();

  add(key: unknown, value: unknown, count: number): this {
    const values = this.counts.get(key) ?? new Map<unknown, number>();
    this.counts.set(key, values.set(value, (values.get(value) ?? 0) + count));
    return this;
  }

  addAll(data: Contents, count: number): this {
    for (let index = 0; index < data.length; index += 2) this.add(data[index], data[index + 1], count);
    return this;
  }

  has(key: unknown, value: unknown): boolean {
    return !!this.counts.get(key)?.get(value);
  }

  entries(object: object): Entry[] {
    return [...this.counts].flatMap(([key, values]) =>
      [...values].flatMap(([value, count]) => (count ? { object, key, value, count } : [])),
    );
  }
}
