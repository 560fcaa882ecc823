// Looks into a user's values, without running their getters.
import type { AnyFunction } from './function-source.js';
import { isFromBuilder } from './references.js';

interface Property {
  get?: AnyFunction;
  value?: unknown;
}

function leadsTo(isWanted: (value: unknown) => boolean, start: unknown): boolean {
  const reached = new Set([start]);
  for (const value of reached) {
    if (isWanted(value)) return true;
    if (typeof value !== 'object' || value === null || isFromBuilder(value) || ArrayBuffer.isView(value))
      continue;
    for (const part of partsOf(value)) if (Object(part) === part) reached.add(part);
  }
  return false;
}

function partsOf(value: object): Iterable<unknown> {
  if (Array.isArray(value)) return value as unknown[];
  if (value instanceof Map || value instanceof Set) return value.values() as Iterable<unknown>;
  const properties = Object.values<Property>(Object.getOwnPropertyDescriptors(value));
  return properties.map(({ get, value }) => get ?? value);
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

export const leadsToReferences = (start: unknown): boolean => leadsTo(isFromBuilder, start);

export const leadsToFunctions = (start: unknown): boolean =>
  leadsTo(
    (value) => !isFromBuilder(value) && (typeof value === 'function' || hasOwnKind(value as object)),
    start,
  );
