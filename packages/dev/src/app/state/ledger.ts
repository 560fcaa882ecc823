import { types } from 'node:util';
import type { Run } from '../handles.js';
import { isSame, isWeak, type Contents } from './contents.js';
import { dataOf, isCallback, isList } from './data.js';
import { partsOf, type Held } from './holdings.js';
import { isClient } from './makers.js';
import { addonRemover, isInMemoryDatabase } from './libraries.js';
import { appWords, assignedByApp, Vocabulary } from './vocabulary.js';

/** A holder with more values than this is taken to have changed. */
const LIMIT = 500_000;
/** A client's hooks are among its nearest values. */
const CLIENT_LIMIT = 2000;
/** The key of an entry that says that a list was put in another order. */
const ORDER = Symbol('order');

/** What has data, and so must be made anew if a closed task has left that changed. */
export interface Holder {
  kind: 'task' | 'module' | 'package' | 'process';
  /** A task's name, a module's file, or what to call it. */
  name: string;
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
  /** Why it cannot be told whether the data has changed, if it cannot. */
  unknown?: string;
  isReleased = false;
  private vocabulary = new Vocabulary();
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
   * The app `wasInUse` if no task was starting or closing.
   */
  check(suspects: () => Set<Run>, { wasInUse }: { wasInUse: boolean }): void {
    const before = this.held;
    if (this.isAsItWas()) return;
    this.read();
    const withoutAddons = addonRemover();
    const entries = [...this.held].flatMap(([object, now]) => {
      const old = before.get(object);
      if (!old || isSame(old.data, now.data)) return [];
      const keys = new Set(old.data.filter((_, index) => index % 2 === 0));
      return differences(object, withoutAddons(old.data), withoutAddons(now.data)).filter((entry) =>
        this.matters(entry, now, !keys.has(entry.key), wasInUse),
      );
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
      const held = this.held.get(object);
      if (!held) continue;
      const now = new Tally().addAll(held.data, 1);
      // What others have taken out or put back since is no longer theirs.
      const lasts = ({ key, value, count }: Entry): boolean =>
        count > 0 === now.has(key, value) || (count < 0 && isList(object));
      const lasting = tally.entries(object).filter(lasts);
      if (lasting.length && !areClientsOwn(lasting, held))
        return suspectOf(theirs.find(({ entries }) => entries.some((entry) => entry.object === object))!);
    }
    return undefined;
  }

  private matters(
    { object, key, value, count }: Entry,
    held: Held,
    isNew: boolean,
    wasInUse: boolean,
  ): boolean {
    const { maker, isFront, isMeasuring } = held;
    if (maker === 'client') {
      if ((isFront && assignedByApp.has(key)) || (isNew && appWords.has(key))) return true;
      return count > 0 && (isFront ? typeof value === 'function' : isList(object)) && isCallback(value);
    }
    if (maker === 'library') {
      if (isMeasuring) return false;
      if (!wasInUse) return true;
      // A package sets itself up and counts as it is used. What it keeps for the app is in entries that it gains.
      const isGain = (isNew || (count > 0 && isList(object))) && typeof value !== 'number';
      return isGain || this.holder.kind !== 'package';
    }
    // The garbage collector empties the weak ones, and a promise settles by itself.
    if (isWeak(object)) return count > 0;
    return !types.isPromise(object);
  }

  private isAsItWas(): boolean {
    if (this.vocabulary.isOutdated()) return false;
    for (const { isReleased } of this.shares) if (isReleased) return false;
    for (const [object, { data, maker }] of this.held)
      if (!isSame(data, object === this.root ? this.readRoot() : dataOf(object, maker))) return false;
    return true;
  }

  private read(): void {
    for (const object of this.held.keys()) keepers.delete(object);
    this.held = new Map();
    this.shares.clear();
    this.vocabulary = new Vocabulary();
    this.unknown = undefined;
    const sizes = { app: 0, library: 0, client: 0 };
    const keep = (object: object, held: Held): void => {
      this.held.set(object, held);
      keepers.set(object, this);
      sizes[held.maker] += ArrayBuffer.isView(object) ? object.byteLength / 100 : 1 + held.data.length / 2;
      if (held.maker !== 'app' && isInMemoryDatabase(object))
        this.unknown = 'holds a database in memory, which cannot be checked for changes';
    };
    const maker = this.holder.kind === 'package' ? 'library' : 'app';
    keep(this.root, { data: this.readRoot(), maker, depth: 0 });
    for (const held of this.held.values()) {
      for (const [object, read] of partsOf(held, this.vocabulary)) {
        const keeper = keepers.get(object);
        if (keeper) this.shares.add(keeper);
        else if (held.maker === 'client' ? sizes.client <= CLIENT_LIMIT : sizes.app + sizes.library <= LIMIT)
          keep(object, read());
      }
    }
    this.size = sizes.app + sizes.library + sizes.client;
    if (sizes.app + sizes.library > LIMIT) this.unknown = 'holds too much to check for changes';
  }
}

/**
 * A client may be a function, as those of postgres.js and axios are. Its changes are its own, except to properties that
 * the app names. Searching a closure for a connection is slow, so this is asked last.
 */
function areClientsOwn(entries: Entry[], { callable, depth }: Held): boolean {
  const isNamed = depth === 0 && entries.some(({ key }) => appWords.has(key));
  return !!callable && !isNamed && isClient(callable);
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
