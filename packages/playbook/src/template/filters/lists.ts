import { builtin, builtinWithCall, integer, type Builtin, type Call, type Table } from '../builtin.js';
import { Group, itemAtPath } from '../members.js';
import { compare, OPERATORS } from '../operators.js';
import { hasLastingHash, PythonSet } from '../python/set-order.js';
import {
  checkLength,
  defined,
  equals,
  fail,
  isTruthy,
  itemsOf,
  numeric,
  represent,
  toText,
  tuple,
  uncheckedItems,
  Undefined,
  type Live,
} from '../value.js';

type KeyOf = (item: Live) => Live;

export function keyOf(caseSensitive: Live, attribute: Live = null): KeyOf {
  return (item) => {
    const key = itemAtPath(item, attribute);
    return typeof key === 'string' && !isTruthy(caseSensitive) ? key.toLowerCase() : key;
  };
}

export function sortedBy(items: Live[], key: KeyOf, reverse: Live = false): Live[] {
  const direction = isTruthy(reverse) ? -1 : 1;
  return items
    .map((item) => ({ item, key: key(item) }))
    .sort((a, b) => direction * compare(a.key, b.key))
    .map(({ item }) => item);
}

/** A set by Python's equality, which compares in full only values that look alike. */
export class ValueSet {
  private readonly buckets = new Map<string, Live[]>();

  constructor(items: Live[] = []) {
    for (const item of items) this.add(item);
  }

  private static likeness(value: Live): string {
    if (value instanceof Map)
      return [...value]
        .map((entry) => ValueSet.likeness(entry))
        .sort()
        .join();
    if (Array.isArray(value)) return value.map((item) => ValueSet.likeness(item)).join();
    return numeric(value) === undefined ? represent(value) : String(Number(value));
  }

  has(value: Live): boolean {
    return this.buckets.get(ValueSet.likeness(value))?.some((other) => equals(value, other)) ?? false;
  }

  /** Tells whether it was new. */
  add(value: Live): boolean {
    if (this.has(value)) return false;
    const likeness = ValueSet.likeness(value);
    this.buckets.set(likeness, [...(this.buckets.get(likeness) ?? []), value]);
    return true;
  }
}

function distinct(items: Live[], key: KeyOf = (item) => item): Live[] {
  const seen = new ValueSet();
  return items.filter((item) => seen.add(key(item)));
}

function sifted(items: Live, others: Live, keep: boolean): Live[] {
  const set = new ValueSet(itemsOf(others));
  return distinct(itemsOf(items).filter((item) => set.has(item) === keep));
}

/** Ansible lists a set. Where that has no lasting order, as with text, the order of the lists serves. */
function setFilter(
  method: 'union' | 'intersect' | 'difference' | 'symmetricDifference',
  inOrder: (a: Live, b: Live) => Live[],
): Builtin {
  return builtin('a b', (a, b) => {
    const listed = inOrder(a, b);
    if (listed.length === 0 || !listed.every(hasLastingHash)) return listed;
    const [left, right] = [a, b].map((items) => PythonSet.of(itemsOf(items)));
    return left && right ? left[method](right).values() : listed;
  });
}

export function flatten(items: Live, levels: Live = null, skipNulls: Live = true): Live[] {
  return itemsOf(items).flatMap((item) => {
    if (isTruthy(skipNulls) && (item === null || item === 'None' || item === 'null')) return [];
    if (!Array.isArray(item) || (levels !== null && integer(levels) < 1)) return [item];
    return flatten(item, levels === null ? null : BigInt(integer(levels) - 1), skipNulls);
  });
}

export function product(lists: Live[]): Live[][] {
  const choices = lists.map((items) => itemsOf(items));
  checkLength(choices.reduce((count, items) => count * items.length, 1));
  return choices.reduce<Live[][]>(
    (rows, items) => rows.flatMap((row) => items.map((item) => [...row, item])),
    [[]],
  );
}

/** With a `fill`, as long as the longest list. */
export function zip(lists: Live[], fill?: Live): Live[][] {
  const columns = lists.map((items) => itemsOf(items));
  const length = Math[fill === undefined ? 'min' : 'max'](...columns.map((column) => column.length));
  return Array.from({ length }, (_, row) =>
    columns.map((column) => (row < column.length ? column[row] : fill!)),
  );
}

function selections(items: Live[], size: number, ordered: boolean): Live[][] {
  if (size <= 0) return [[]];
  let count = 0;
  return items.flatMap((item, index) => {
    const tails = selections(ordered ? items.toSpliced(index, 1) : items.slice(index + 1), size - 1, ordered);
    checkLength((count += tails.length * size));
    return tails.map((tail) => [item, ...tail]);
  });
}

function groupBy(
  { scope }: Call,
  items: Live,
  attribute: Live,
  fallback: Live = null,
  caseSensitive: Live = false,
): Live[] {
  const label: KeyOf = (item) => {
    const key = itemAtPath(item, attribute, scope.provenance);
    return key instanceof Undefined && fallback !== null ? fallback : key;
  };
  const key: KeyOf = (item) => keyOf(caseSensitive)(label(item));
  const groups: Live[][] = [];
  for (const item of sortedBy(itemsOf(items), key)) {
    const last = groups.at(-1);
    if (last && equals(key(last[0]), key(item))) last.push(item);
    else groups.push([item]);
  }
  return groups.map((group) => Group.from([label(group[0]), group]));
}

function batch(subject: Live, size: Live, fill: Live = null): Live[] {
  const [items, length] = [itemsOf(subject), integer(size)];
  if (length < 1) fail('a batch must hold at least one item');
  return Array.from({ length: Math.ceil(items.length / length) }, (_, index) => {
    const part = items.slice(index * length, (index + 1) * length);
    return fill === null ? part : part.concat(Array<Live>(length - part.length).fill(fill));
  });
}

function columns(subject: Live, count: Live, fill: Live = null): Live[] {
  const [items, length] = [itemsOf(subject), integer(count) || fail('division by zero')];
  checkLength(length);
  const [size, longer] = [Math.floor(items.length / length), items.length % length];
  const start = (index: number): number => index * size + Math.min(index, longer);
  return Array.from({ length }, (_, index) => [
    ...items.slice(start(index), start(index + 1)),
    ...(fill !== null && index >= longer ? [fill] : []),
  ]);
}

const emptySequence = (which: string): Undefined => new Undefined(`No ${which} item, sequence was empty.`);

function extreme(direction: 1 | -1): Builtin {
  return builtin('value case_sensitive? attribute?', (subject, caseSensitive = false, attribute = null) => {
    const [items, key] = [itemsOf(subject), keyOf(caseSensitive, attribute)];
    if (items.length === 0) return emptySequence('aggregated');
    return items.reduce((best, item) => (direction * compare(key(item), key(best)) > 0 ? item : best));
  });
}

function end(index: 0 | -1, which: string): Builtin {
  return builtin('seq', (subject) => {
    const items = uncheckedItems(subject);
    return items.length > 0 ? defined(items.at(index)!) : emptySequence(which);
  });
}

const length = builtin('obj', (subject) =>
  BigInt(subject instanceof Map ? subject.size : uncheckedItems(subject).length),
);

export const LIST_FILTERS: Table = {
  length,
  count: length,
  list: builtin('value', (subject) => itemsOf(subject)),
  first: end(0, 'first'),
  last: end(-1, 'last'),
  min: extreme(-1),
  max: extreme(1),
  reverse: builtin('value', (subject) =>
    typeof subject === 'string' ? [...subject].reverse().join('') : itemsOf(subject).reverse(),
  ),
  join: builtinWithCall('value d? attribute?', ({ scope }, subject, separator = '', attribute = null) => {
    const pieces = itemsOf(subject).map((item) => toText(itemAtPath(item, attribute, scope.provenance)));
    checkLength(pieces.length * toText(separator).length);
    return pieces.join(toText(separator));
  }),
  sum: builtinWithCall('iterable attribute? start?', ({ scope }, subject, attribute = null, start = 0n) =>
    itemsOf(subject).reduce(
      (total, item) => OPERATORS['+'](total, itemAtPath(item, attribute, scope.provenance)),
      typeof start === 'string' ? fail('"sum" cannot add text. Use "join"') : start,
    ),
  ),
  sort: builtin(
    'value reverse? case_sensitive? attribute?',
    (subject, reverse, caseSensitive = false, attribute = null) => {
      const keys = (typeof attribute === 'string' ? attribute.split(',') : [attribute]).map((path) =>
        keyOf(caseSensitive, path),
      );
      return sortedBy(itemsOf(subject), (item) => keys.map((key) => key(item)), reverse);
    },
  ),
  unique: builtin('a case_sensitive? attribute?', (subject, caseSensitive = null, attribute = null) => {
    const items = itemsOf(subject);
    // Among lists or mappings, which Python cannot hash, Ansible compares text exactly.
    const isExact = attribute === null && items.some((item) => item instanceof Map || Array.isArray(item));
    return distinct(items, keyOf(isExact || caseSensitive, attribute));
  }),
  union: setFilter('union', (a, b) => distinct([...itemsOf(a), ...itemsOf(b)])),
  intersect: setFilter('intersect', (a, b) => sifted(a, b, true)),
  difference: setFilter('difference', (a, b) => sifted(a, b, false)),
  symmetric_difference: setFilter('symmetricDifference', (a, b) => [
    ...sifted(a, b, false),
    ...sifted(b, a, false),
  ]),
  flatten: builtin('mylist levels? skip_nulls?', flatten),
  groupby: builtinWithCall('value attribute default? case_sensitive?', groupBy),
  batch: builtin('value linecount fill_with?', batch),
  slice: builtin('value slices fill_with?', columns),
  zip: builtinWithCall('*', ({ positional }) => zip(positional).map(tuple)),
  zip_longest: builtinWithCall('* **', ({ positional, named }) =>
    zip(positional, named.get('fillvalue') ?? null).map(tuple),
  ),
  product: builtinWithCall('* **', ({ positional, named }) =>
    product(
      Array<Live[]>(integer(named.get('repeat') ?? 1n))
        .fill(positional)
        .flat(),
    ).map(tuple),
  ),
  permutations: builtin('iterable r?', (subject, size = null) =>
    selections(itemsOf(subject), size === null ? itemsOf(subject).length : integer(size), true).map(tuple),
  ),
  combinations: builtin('iterable r', (subject, size) =>
    selections(itemsOf(subject), integer(size), false).map(tuple),
  ),
};
