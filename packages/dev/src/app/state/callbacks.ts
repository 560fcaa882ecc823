import { EventEmitter } from 'node:events';
import { types } from 'node:util';
import { codeOf, contentsOf, inherits, isHolder, isNamespace, isTaskClass, UNNAMED } from './contents.js';
import { insidesOf } from './inspect.js';

/** Entries of lists, each with a function in it. */
export type Callbacks = Map<object, object>;

/** Each result is read as its task comes up, so this must be quick. Lists of callbacks lie near the top. */
const MAX_VALUES = 20_000;

/**
 * The entries of a result's lists that are or hold a function, such as a server's routes and middleware.
 * A pool's connections and timers are left out.
 */
export function callbacksIn(result: unknown): Callbacks {
  const found: Callbacks = new Map();
  // With the entry of a list that each is part of.
  const reached = new Map<object, object | undefined>(isHolder(result) ? [[result, undefined]] : []);
  let size = 0;
  for (const [object, entry] of reached) {
    if (size > MAX_VALUES) break;
    if (types.isProxy(object) || isNamespace(object) || isTaskClass(object)) continue;
    if (typeof object === 'function' && entry && !codeOf(object).includes('[native code]'))
      found.set(entry, object);
    const values = valuesOf(object, { withGetters: !entry });
    size += values.length;
    if (entry && values.some(isConnection)) continue;
    const isList = Array.isArray(object) || types.isMap(object) || types.isSet(object);
    for (const value of values.filter(isHolder)) {
      if (reached.has(value) || (isConnection(value) && (entry ?? isList))) continue;
      reached.set(value, isList ? value : entry);
    }
  }
  return found;
}

const isConnection = (value: unknown): boolean =>
  isHolder(value) &&
  !types.isProxy(value) &&
  (inherits(value, EventEmitter) || Object.hasOwn(value, '_onTimeout'));

function valuesOf(object: object, { withGetters }: { withGetters: boolean }): unknown[] {
  if (types.isMap(object) || types.isSet(object))
    return contentsOf(object).filter((_, index, all) => index > 1 && all[index - 1] === UNNAMED);
  return Object.entries(Object.getOwnPropertyDescriptors(object)).flatMap(([key, property]) => {
    const { value, get } = property as { value?: unknown; get?: object };
    if (key === 'prototype' || key === 'constructor') return [];
    // Express keeps its router in a getter's closure.
    const isApp = withGetters && typeof object === 'function';
    return get && isApp ? variablesOf(get) : [value];
  });
}

/** Those of the nearest scope, which a library's other code does not share. */
const variablesOf = (getter: object): unknown[] => Object.values(insidesOf(getter).scopes[0] ?? {});
