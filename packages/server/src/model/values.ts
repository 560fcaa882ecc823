import { LIMITS } from './limits.js';
import { formatPath, type JsonPath } from './json-path.js';

/** Values by name. Names are users' text, so read them with `valueOf`. */
export type Values = Record<string, unknown>;

const CHECKED_TYPES = new Set(['string', 'number', 'boolean', 'array', 'object']);

export function valueOf(values: Values, name: string): unknown {
  return Object.hasOwn(values, name) ? values[name] : undefined;
}

export function toValues(variables: { name: string; value?: unknown }[]): Values {
  return Object.fromEntries(variables.map(({ name, value }) => [name, value]));
}

/** Reads inside a value. An error completes the sentence "the variable …". */
export function follow(whole: unknown, path: JsonPath): { value: unknown } | { error: string } {
  let value = whole;
  for (const [depth, key] of path.entries()) {
    const type = typeOf(value);
    const opens = containersOf(key).includes(type);
    const inner = opens ? valueOf(value as Values, String(key)) : undefined;
    if (inner === undefined) {
      const place = depth === 0 ? 'it' : formatPath(path.slice(0, depth));
      const lack = type === 'array' ? `has ${(value as unknown[]).length} items` : 'has no such key';
      const cause = opens ? lack : `is ${aType(type)}`;
      return { error: `has nothing at ${formatPath(path.slice(0, depth + 1))}: ${place} ${cause}` };
    }
    value = inner;
  }
  return { value };
}

/** The types that a key of a path reads from. An object's key may be a number too, as in a table by year. */
export function containersOf(key: string | number): string[] {
  return typeof key === 'number' ? ['array', 'object'] : ['object'];
}

export function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

/** Services may name types of their own, such as "path". Those take any value. */
export function isChecked(type: string): boolean {
  return CHECKED_TYPES.has(type);
}

export function fits(value: unknown, type: string): boolean {
  return !isChecked(type) || typeOf(value) === type;
}

/** "a string", "an array". */
export function aType(type: string): string {
  if (type === 'null') return type;
  return `${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type}`;
}

/** Completes the sentence "the input …", for a value that does not fit its type. */
export function describeMisfit(value: unknown, type: string): string {
  return `must be ${aType(type)}, but is ${aType(typeOf(value))}`;
}

/** Whether two values are the same as JSON, where keys have no order and -0 is 0. */
export function areEqual(left: unknown, right: unknown): boolean {
  if (typeof left !== 'object' || left === null) return left === right;
  if (typeOf(left) !== typeOf(right)) return false;
  const keys = new Set([...Object.keys(left), ...Object.keys(right as Values)]);
  return [...keys].every((key) => areEqual(valueOf(left as Values, key), valueOf(right as Values, key)));
}

export function jsonBytes(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

/** What would be lost or changed if the value were stored as JSON, if anything. */
export function findUnstorable(value: unknown, depth = 1): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : `the number ${value}`;
  if (['bigint', 'function', 'symbol'].includes(typeof value)) return aType(typeof value);
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth > LIMITS.jsonDepth) return `nesting deeper than the limit of ${LIMITS.jsonDepth} levels`;
  if (typeof (value as { toJSON?: unknown }).toJSON === 'function') return undefined;
  const tag = Object.prototype.toString.call(value).slice('[object '.length, -1);
  if (tag !== 'Object' && tag !== 'Array') return `an instance of ${tag}`;
  for (const part of Array.isArray(value) ? value : Object.values(value)) {
    const found = findUnstorable(part, depth + 1);
    if (found) return found;
  }
  return undefined;
}
