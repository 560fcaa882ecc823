import { followChange } from '../secrets/derivation.js';
import type { Provenance } from '../secrets/provenance.js';
import { callable, entryOf, integer } from './builtin.js';
import { keyIn } from './operators.js';
import { DICT_METHODS, LIST_METHODS, TUPLE_METHODS } from './python/collection-methods.js';
import { TEXT_METHODS } from './python/text-methods.js';
import {
  defined,
  fail,
  represent,
  TemplateError,
  TemplateObject,
  tuple,
  Tuple,
  typeName,
  uncheckedItems,
  Undefined,
  type Defined,
  type Live,
} from './value.js';

/** Python has these too, so to call them undefined would let `default` hide the difference. */
const OTHER_ATTRIBUTES: Record<string, RegExp> = {
  str: /^(casefold|encode|expandtabs|format_map|is(ascii|identifier|printable|title)|maketrans|translate)$/,
  dict: /^(fromkeys|popitem)$/,
  int: /^(bit_count|bit_length|denominator|imag|numerator|real|to_bytes|__(and|or|xor|lshift|rshift)__)$/,
  float: /^(as_integer_ratio|hex|imag|is_integer|real)$/,
};

/** One of the results of `groupby`. */
export class Group extends Tuple {}

function ownAttribute(owner: Defined, name: string): Live | undefined {
  if (owner instanceof TemplateObject) return owner.attribute?.(name);
  if (owner instanceof Group && (name === 'grouper' || name === 'list'))
    return owner[name === 'list' ? 1 : 0];
  const type = typeName(owner);
  const methods = { str: TEXT_METHODS, list: LIST_METHODS, tuple: TUPLE_METHODS, dict: DICT_METHODS }[type];
  const method = methods && entryOf(methods, name);
  if (method) return callable(name, method, owner);
  return OTHER_ATTRIBUTES[type]?.test(name) ? fail(`the method "${name}" is not supported`) : undefined;
}

function ownItem(owner: Defined, key: Defined): Live | undefined {
  if (key !== null && typeof key === 'object') return undefined;
  if (owner instanceof Map) return owner.get(keyIn(owner, key));
  const isIndex = typeof key === 'bigint' || typeof key === 'boolean';
  return isIndex && isSequence(owner) ? uncheckedItems(owner).at(Number(key)) : undefined;
}

export function isSequence(value: Live): boolean {
  return (
    typeof value === 'string' || Array.isArray(value) || (value instanceof TemplateObject && 'items' in value)
  );
}

function missing(owner: Live, key: Live): Undefined {
  return new Undefined(`object of type '${typeName(owner)}' has no attribute ${represent(key)}`);
}

/** `owner.name`, which finds a method before a key. */
export function attributeOf(owner: Live, name: string): Live {
  if (owner instanceof TemplateError) return owner;
  let found = ownAttribute(owner, name);
  if (found === undefined) found = ownItem(owner, name);
  return found === undefined ? missing(owner, name) : found;
}

/** `owner[key]`, which finds a key before a method. */
export function itemOf(owner: Live, key: Live): Live {
  if (owner instanceof TemplateError) return owner;
  if (key instanceof TemplateError) return key;
  let found = ownItem(owner, key);
  if (found === undefined && typeof key === 'string') found = ownAttribute(owner, key);
  return found === undefined ? missing(owner, key) : found;
}

/** What filters mean by `attribute='a.b.0'`. One whose result holds the item gives the task's `provenance`. */
export function itemAtPath(owner: Live, path: Live, provenance?: Provenance): Live {
  if (path === null) return owner;
  const keys =
    typeof path === 'string' ? path.split('.').map((key) => (/^\d+$/.test(key) ? BigInt(key) : key)) : [path];
  return keys.reduce<Live>((whole, key) => {
    const part = itemOf(whole, key);
    if (provenance) followChange(whole, part, provenance);
    return part;
  }, owner);
}

export function sliceOf(owner: Live, [start = null, stop = null, stride = null]: Live[]): Live {
  if (owner instanceof TemplateError) return owner;
  if (!isSequence(owner)) fail(`a ${typeName(owner)} cannot be sliced`);
  const items = uncheckedItems(owner);
  const step = stride === null ? 1 : integer(stride) || fail('the step of a slice cannot be zero');
  const [lowest, highest] = step > 0 ? [0, items.length] : [-1, items.length - 1];
  const position = (bound: Live, fallback: number): number => {
    if (defined(bound) === null) return fallback;
    const index = integer(bound);
    return Math.min(highest, Math.max(lowest, index < 0 ? index + items.length : index));
  };
  const end = position(stop, step > 0 ? highest : lowest);
  const picked: Live[] = [];
  for (let at = position(start, step > 0 ? lowest : highest); step > 0 ? at < end : at > end; at += step)
    picked.push(items[at]);
  if (typeof owner === 'string') return (picked as string[]).join('');
  return owner instanceof Tuple ? tuple(picked) : picked;
}
