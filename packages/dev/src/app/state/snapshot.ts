import {
  closureOf,
  contentsOf,
  isHolder,
  isNamespace,
  isSame,
  isWeak,
  standIns,
  wordsOf,
  type Contents,
} from './contents.js';
import { GLOBAL, globalsFor, noteBuiltins, stock } from './globals.js';
import type { Limits } from './search.js';

interface Held {
  contents: Contents;
  /** The name by which the code first reached it. */
  root: string;
}

/**
 * The state that some code can reach: through properties, collections, private fields and the variables of closures.
 * A method, an export or a global is followed only if that code names it, or a function that it can reach does.
 */
export class Snapshot {
  /** The root at which it first passed a limit, and left something out. */
  overflow?: string;
  /** How many values it has read. */
  size = 0;
  private readonly held = new Map<object, Held>();
  private readonly queue: [object: object, root: string][] = [];
  private readonly words: Set<string>;
  private readonly unnamed = new Map<string, Snapshot['queue']>();
  private functions = 0;

  /** It begins with the globals, and does not look into what `isBoundary` picks. */
  constructor(
    code: string,
    private readonly limits: Limits,
    private readonly isBoundary: (object: object) => boolean,
  ) {
    noteBuiltins();
    // `new` reaches these without naming them.
    this.words = wordsOf(`${code} constructor prototype`);
    this.addAll(globalsFor(this.words));
  }

  add(value: unknown, root: string): this {
    return this.addAll([[root, value]]);
  }

  /** What is nearest to any of the roots is read first. */
  private addAll(roots: [name: string, value: unknown][]): this {
    // In an import cycle, reading an export may lead back here.
    const isUnderWay = this.queue.length > 0;
    for (const [root, value] of roots) if (isHolder(value)) this.queue.push([value, root]);
    if (isUnderWay) return this;
    for (const [object, root] of this.queue) this.record(standIns.get(object) ?? object, root);
    this.queue.length = 0;
    return this;
  }

  /** The root of something that has changed since it was added. */
  changed(): string | undefined {
    for (const [object, { contents, root }] of this.held) {
      const now = contentsOf(object);
      if (isWeak(object) ? this.hasNewEntry(contents, now) : !isSame(contents, now)) return root;
    }
    return undefined;
  }

  /** In a weak collection, an entry under a new object goes when that does. */
  private hasNewEntry(before: Contents, now: Contents): boolean {
    const old = new Map(before.flatMap((key, index) => (index % 2 ? [] : [[key, before[index + 1]]])));
    return now.some(
      (key, index) =>
        index % 2 === 0 && (old.has(key) || this.held.has(key as object)) && old.get(key) !== now[index + 1],
    );
  }

  private record(object: object, root: string): void {
    if (this.held.has(object) || this.isBoundary(object)) return;
    const { functions, values } = this.limits;
    if (this.size > values || (typeof object === 'function' && this.functions >= functions)) {
      this.overflow ??= root;
      return;
    }
    const contents = contentsOf(object);
    this.held.set(object, { contents, root });
    this.size += contents.length / 2;
    if (stock.has(object)) {
      if (typeof object === 'function' && isHolder(object.prototype))
        this.queue.push([object.prototype, root]);
      return;
    }
    if (typeof object === 'function' && closureOf(object).words.size > 0) {
      this.functions++;
      this.mention(closureOf(object).words);
    }

    const isDirectory = object === globalThis || isNamespace(object);
    for (let index = 0; index < contents.length; index += 2) {
      const [key, value] = [contents[index], contents[index + 1]];
      // Code names a symbol by a variable of its own.
      if (typeof value === 'symbol') this.mention(wordsOf(value.description ?? ''));
      if (!isHolder(value)) continue;
      const name = isName(key) && (isDirectory || typeof value === 'function') ? nameOf(key) : undefined;
      const next: [object, string] = [value, root === GLOBAL && name ? String(key) : root];
      if (name === undefined || this.words.has(name)) this.queue.push(next);
      else if (this.unnamed.has(name)) this.unnamed.get(name)!.push(next);
      else this.unnamed.set(name, [next]);
    }
  }

  private mention(words: Set<string>): void {
    for (const word of words) {
      if (this.words.has(word)) continue;
      this.words.add(word);
      for (const next of this.unnamed.get(word) ?? []) this.queue.push(next);
    }
  }
}

const isName = (key: unknown): boolean => typeof key === 'string' || typeof key === 'symbol';

/** The last word of a key. An index has none. */
function nameOf(key: unknown): string | undefined {
  return /[A-Za-z_$][\w$]*(?=[\W\d]*$)/.exec(
    typeof key === 'symbol' ? (key.description ?? '') : String(key),
  )?.[0];
}
