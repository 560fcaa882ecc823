import { createHash } from 'node:crypto';
import { equals, numeric, Tuple, type Live } from '../value.js';

const MODULUS = 2n ** 61n - 1n;
const HASH_OF_NONE = 0xfca86420n;
const [PRIME_1, PRIME_2, PRIME_5] = [11400714785074694791n, 14029467366897019727n, 2870177450012600261n];
const MIN_SLOTS = 8;
const NEIGHBOURS = 9;

const unsigned = (number: bigint): bigint => BigInt.asUintN(64, number);

function hashOfNumber(number: bigint | number): bigint {
  let halvings = 0n;
  for (; typeof number === 'number' && !Number.isInteger(number); halvings++) number *= 2;
  // To halve is to multiply by 2⁶⁰, under this modulus.
  const hash = (BigInt(number) << ((60n * halvings) % 61n)) % MODULUS;
  return unsigned(hash === -1n ? -2n : hash);
}

/** Whether CPython gives it the same hash in every run, which it does not for text. */
export const hasLastingHash = (value: Live): boolean =>
  value instanceof Tuple ? value.every(hasLastingHash) : value === null || numeric(value) !== undefined;

/** CPython's hash, if it has one. For text, any is as good as another. */
function hashOf(value: Live): bigint | undefined {
  if (typeof value === 'string') return createHash('sha1').update(value).digest().readBigUInt64LE();
  if (value === null) return HASH_OF_NONE;
  const number = numeric(value);
  if (number !== undefined)
    return typeof number === 'bigint' || Number.isFinite(number) ? hashOfNumber(number) : undefined;
  if (!(value instanceof Tuple)) return undefined;
  let hash = PRIME_5;
  for (const item of value) {
    const lane = hashOf(item);
    if (lane === undefined) return undefined;
    hash = unsigned(hash + lane * PRIME_2);
    hash = unsigned(((hash << 31n) | (hash >> 33n)) * PRIME_1);
  }
  return unsigned(hash + (BigInt(value.length) ^ PRIME_5 ^ 3527539n));
}

interface Entry {
  value: Live;
  hash: bigint;
}

const REMOVED: Entry = { value: null, hash: -1n };

/** A set that lays its values out as CPython's does, and so lists them in the same order. */
export class PythonSet {
  private slots = Array<Entry | undefined>(MIN_SLOTS).fill(undefined);
  private size = 0;
  /** Counts the slots of removed values too. */
  private filled = 0;

  /** Undefined if Python would have no such set. */
  static of(values: Live[]): PythonSet | undefined {
    const set = new PythonSet();
    for (const value of values) {
      const hash = hashOf(value);
      if (hash === undefined) return undefined;
      set.add({ value, hash });
    }
    return set;
  }

  values(): Live[] {
    return this.entries().map(({ value }) => value);
  }

  union(other: PythonSet): PythonSet {
    return this.copy().merge(other);
  }

  intersect(other: PythonSet): PythonSet {
    const [small, large] = other.size > this.size ? [this, other] : [other, this];
    return small.filter((entry) => large.has(entry));
  }

  difference(other: PythonSet): PythonSet {
    if (this.size >> 2 <= other.size) return this.filter((entry) => !other.has(entry));
    const rest = this.copy();
    for (const entry of other.entries()) rest.remove(entry);
    if (rest.filled - rest.size > (rest.slots.length - 1) >> 2) rest.grow();
    return rest;
  }

  symmetricDifference(other: PythonSet): PythonSet {
    const result = other.copy();
    for (const entry of this.entries()) if (!result.remove(entry)) result.add(entry);
    return result;
  }

  private entries(): Entry[] {
    return this.slots.filter((entry): entry is Entry => entry !== undefined && entry !== REMOVED);
  }

  private copy(): PythonSet {
    return new PythonSet().merge(this);
  }

  private filter(keeps: (entry: Entry) => boolean): PythonSet {
    const kept = new PythonSet();
    for (const entry of this.entries().filter(keeps)) kept.add(entry);
    return kept;
  }

  private merge(other: PythonSet): this {
    if (other.size === 0) return this;
    if (this.isCrowded(this.filled + other.size)) this.resize((this.size + other.size) * 2);
    if (this.filled === 0 && this.slots.length === other.slots.length)
      [this.slots, this.size, this.filled] = [[...other.slots], other.size, other.filled];
    else for (const entry of other.entries()) this.add(entry);
    return this;
  }

  /** The slot that holds the value, or else the one that it would take. */
  private slotOf({ value, hash }: Entry): number {
    const mask = this.slots.length - 1;
    let vacated: number | undefined;
    for (let rest = hash, start = Number(hash & BigInt(mask)); ;) {
      const last = start + NEIGHBOURS <= mask ? start + NEIGHBOURS : start;
      for (let at = start; at <= last; at++) {
        const entry = this.slots[at];
        if (entry === undefined) return vacated ?? at;
        if (entry === REMOVED) vacated = at;
        else if (entry.hash === hash && equals(entry.value, value)) return at;
      }
      rest >>= 5n;
      start = Number((BigInt(start * 5 + 1) + rest) & BigInt(mask));
    }
  }

  private has(entry: Entry): boolean {
    return (this.slots[this.slotOf(entry)] ?? REMOVED) !== REMOVED;
  }

  private add(entry: Entry): void {
    if (this.has(entry)) return;
    const at = this.slotOf(entry);
    const isFresh = this.slots[at] === undefined;
    this.slots[at] = entry;
    this.size++;
    if (isFresh && this.isCrowded(++this.filled)) this.grow();
  }

  private remove(entry: Entry): boolean {
    if (!this.has(entry)) return false;
    this.slots[this.slotOf(entry)] = REMOVED;
    this.size--;
    return true;
  }

  private isCrowded(filled: number): boolean {
    return filled * 5 >= (this.slots.length - 1) * 3;
  }

  private grow(): void {
    this.resize(this.size * (this.size > 50_000 ? 2 : 4));
  }

  private resize(room: number): void {
    const entries = this.entries();
    let length = MIN_SLOTS;
    while (length <= room) length *= 2;
    this.slots = Array<Entry | undefined>(length).fill(undefined);
    for (const entry of entries) this.slots[this.slotOf(entry)] = entry;
    this.filled = this.size;
  }
}
