// Looks into a user's values, without running their getters.
import type { AnyFunction } from './function-source.js';
import { isFromBuilder } from './references.js';

interface Property {
  get?: AnyFunction;
  value?: unknown;
}

type Within = (value: object) => Iterable<unknown>;

/** A loop may pass a large table again and again, so only its nearest parts are searched. */
const MOST_PARTS = 200;

function leadsTo(isWanted: (value: unknown) => boolean, start: unknown[], within: Within): boolean {
  const reached = new Set(start);
  for (const value of reached) {
    if (Object(value) !== value) continue;
    if (isWanted(value)) return true;
    if (reached.size >= MOST_PARTS || isFromBuilder(value) || ArrayBuffer.isView(value)) continue;
    for (const part of within(value as object)) if (reached.add(part).size >= MOST_PARTS) break;
  }
  return false;
}

export function* partsOf(value: object): Iterable<unknown> {
  if (Array.isArray(value) || value instanceof Map || value instanceof Set) return yield* value.values();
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

export const leadsToReferences = (start: unknown[], within: Within): boolean =>
  leadsTo(isFromBuilder, start, within);

export const leadsToFunctions = (start: unknown): boolean =>
  leadsTo(
    (value) => !isFromBuilder(value) && (typeof value === 'function' || hasOwnKind(value as object)),
    [start],
    partsOf,
  );
