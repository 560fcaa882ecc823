// Looks into a user's values, without running their getters.
import type { AnyFunction } from './function-source.js';
import { isFromBuilder } from './references.js';

interface Property {
  get?: AnyFunction;
  value?: unknown;
}

type Within = (value: object) => Iterable<unknown>;

/** Each costs a question to the inspector, and the further ones are the insides of libraries. */
const MOST_FUNCTIONS = 100;
/** A loop may pass a large table again and again, so one of this size is searched only once. */
const LARGE = 200;

/** Gives all that `start` leads to, or nothing if one of them is wanted. */
function searchFor(
  isWanted: (value: object) => boolean,
  start: unknown,
  within: Within,
): Set<unknown> | undefined {
  const reached = new Set([start]);
  let functions = 0;
  for (const value of reached as Set<object>) {
    if (Object(value) !== value) continue;
    if (isWanted(value)) return undefined;
    if (isFromBuilder(value) || ArrayBuffer.isView(value)) continue;
    if (typeof value === 'function' && functions++ >= MOST_FUNCTIONS) continue;
    for (const part of within(value)) if (Object(part) === part) reached.add(part);
  }
  return reached;
}

/** That of a subclass passes `instanceof`, but has no data. */
export const isPrototype = (value: object): boolean =>
  Object.hasOwn(value, 'constructor') && value.constructor?.prototype === value;

/** To look into one would run its traps. */
export const isProxy = (value: object): boolean =>
  globalThis.process?.getBuiltinModule?.('node:util').types.isProxy(value) ?? false;

export function partsOf(value: object): Iterable<unknown> {
  if (isProxy(value)) return [];
  if (Array.isArray(value)) return Object.values<unknown>(value);
  const isCollection = (value instanceof Map || value instanceof Set) && !isPrototype(value);
  return isCollection ? value.values() : ownPartsOf(value);
}

function* ownPartsOf(value: object): Iterable<unknown> {
  for (const key of Reflect.ownKeys(value)) {
    const property: Property | undefined = Reflect.getOwnPropertyDescriptor(value, key);
    yield property?.get ?? property?.value;
  }
}

export function getterOf(owner: object | null, key: PropertyKey): AnyFunction | undefined {
  if (!owner) return undefined;
  const own: Property | undefined = Reflect.getOwnPropertyDescriptor(owner, key);
  return own ? own.get : getterOf(Reflect.getPrototypeOf(owner), key);
}

/** As an instance of a user's class has, or an iterator. */
function hasOwnKind(value: object): boolean {
  const kind = Reflect.getPrototypeOf(value);
  const builtIn = Reflect.get(globalThis, kind?.constructor?.name ?? '') as
    { prototype?: object } | undefined;
  return kind !== null && kind !== builtIn?.prototype;
}

export function referenceSearch(within: Within): (start: unknown) => boolean {
  const barren = new Set<unknown>();
  return (start) => {
    let size = 0;
    const reached = searchFor(isFromBuilder, start, (value) => {
      const parts = barren.has(value) ? [] : [...within(value)];
      size += parts.length;
      return parts;
    });
    if (size > LARGE) for (const value of reached ?? []) barren.add(value);
    return !reached;
  };
}

export const leadsToFunctions = (start: unknown): boolean =>
  !searchFor(
    (value) => !isFromBuilder(value) && (typeof value === 'function' || isProxy(value) || hasOwnKind(value)),
    start,
    partsOf,
  );

/** What `super` is to a method of `owner`. */
export function inheritedBy(method: object, owner: unknown): object | null {
  if (Object(owner) !== owner) return null;
  const above = Reflect.getPrototypeOf(owner as object);
  return [...ownPartsOf(owner as object)].includes(method) ? above : inheritedBy(method, above);
}
