// Reads the data that a task's result, a module or a package holds.
import { createHash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { types } from 'node:util';
import {
  codeOf,
  hasPrivateFields,
  isBound,
  isHolder,
  isNamespace,
  isTaskClass,
  isWeak,
  UNNAMED,
  variablesOf,
  type Contents,
} from './contents.js';
import { stock } from './globals.js';
import { insidesOf } from './inspect.js';
import { isEmitter, isOwnFunction, topLevel, type Maker } from './makers.js';
import { isOfValueLibrary, MEMOS } from './libraries.js';

/** An emitter's listeners are read by event, since it rearranges these as they come and go. */
const SKIPPED = new Set<PropertyKey>(['_events', '_eventsCount', 'caller', 'arguments']);

/** A longer array is read by its keys, since it may be sparse. Counting up to a large id would take minutes. */
const LONG = 1_000_000;

/** The key of a value that code has in hand, and so can call without naming a property. */
export const CALLED = Symbol('called');

/** Stands for the variables that a library's function names. */
class Scope {
  constructor(readonly callable: object) {}
}
const scopes = new WeakMap<object, Scope>();
const weakFields = new WeakMap<object, WeakMap<object, unknown>[]>();

export function scopeOf(callable: object): object {
  if (!scopes.has(callable)) scopes.set(callable, new Scope(callable));
  return scopes.get(callable)!;
}

export const isList = (object: object): boolean =>
  !types.isProxy(object) && (Array.isArray(object) || types.isMap(object) || types.isSet(object));

const isTimer = (object: object): boolean => !types.isProxy(object) && Object.hasOwn(object, '_onTimeout');

/** Whether a value is looked into, where this maker's object holds it. */
export function isData(value: unknown, holder: Maker): value is object {
  if (ArrayBuffer.isView(value)) return holder === 'app';
  if (!isHolder(value) || value === globalThis || stock.has(value)) return false;
  if (holder === 'client' && isEmitter(value)) return false;
  return !isNamespace(value) && !isTimer(value) && !isOfValueLibrary(value);
}

/** Whether a value is or has a function, as middleware does, and is no connection of a pool's. */
export function isCallback(value: unknown): boolean {
  const isScripted = (part: unknown): boolean =>
    typeof part === 'function' && (isBound(part) || !codeOf(part).endsWith('{ [native code] }'));
  if (typeof value === 'function') return isScripted(value);
  if (!isData(value, 'client')) return false;
  const parts = dataOf(value, 'client');
  return parts.some(isScripted) && !parts.some(isEmitter);
}

/** What an object holds now. No getter or trap is called. */
export function dataOf(object: object, maker: Maker): Contents {
  if (types.isProxy(object)) return insidesOf(object).fields.flat();
  if (Object.getPrototypeOf(object) === Scope.prototype)
    return variablesOf((object as Scope).callable).map((value, index) => (index % 2 ? value : CALLED));
  if (ArrayBuffer.isView(object))
    return [
      'bytes',
      createHash('sha1')
        .update(object as Uint8Array)
        .digest('base64'),
    ];
  const data: Contents = [];
  if (Array.isArray(object) && object.length <= LONG) {
    Array.prototype.forEach.call(object, (value) => data.push(UNNAMED, value));
    return data;
  }
  for (const key of Reflect.ownKeys(object)) {
    if (SKIPPED.has(key) || (key === 'stack' && types.isNativeError(object))) continue;
    if (maker !== 'app' && (key === 'prototype' || MEMOS.has(key))) continue;
    const { value, get } = Object.getOwnPropertyDescriptor(object, key) as { value?: unknown; get?: object };
    data.push(key, value ?? get);
    // Express keeps its router in a getter's closure.
    if (get && key === 'router') data.push(key, insidesOf(get).scopes[0]?.router);
  }
  if (types.isMap(object)) Map.prototype.forEach.call(object, (value, key) => data.push(key, value));
  if (types.isSet(object)) Set.prototype.forEach.call(object, (value) => data.push(UNNAMED, value));
  if (types.isDate(object)) data.push('time', Date.prototype.getTime.call(object));
  if (Object.getOwnPropertyDescriptor(object, '_events')?.value) {
    for (const event of EventEmitter.prototype.eventNames.call(object))
      for (const listener of EventEmitter.prototype.rawListeners.call(object, event))
        data.push(event, listener);
  }
  if (maker === 'library')
    for (const field of weakFieldsOf(object)) data.push(field, WeakMap.prototype.get.call(field, object));
  return data.concat(hiddenIn(object, maker));
}

/** A compiler makes a WeakMap of each private field, and the class's constructor names those. */
function weakFieldsOf(object: object): WeakMap<object, unknown>[] {
  const prototype = Object.getPrototypeOf(object) as object | null;
  if (!prototype || types.isProxy(prototype) || stock.has(prototype)) return [];
  if (!weakFields.has(prototype)) {
    const maker: unknown = Object.getOwnPropertyDescriptor(prototype, 'constructor')?.value;
    const mayHave = typeof maker === 'function' && /(?:\.set|Private\w+)\(this,/.test(codeOf(maker));
    const own = mayHave ? variablesOf(maker).filter((value) => types.isWeakMap(value)) : [];
    weakFields.set(prototype, [...own, ...weakFieldsOf(prototype)]);
  }
  return weakFields.get(prototype)!;
}

function hiddenIn(object: object, maker: Maker): Contents {
  if (typeof object === 'function') {
    if (maker !== 'app' || !(isOwnFunction(object) || isBound(object))) return [];
    const isShallow = topLevel.has(object) || isTaskClass(object);
    return isShallow && !/\bstatic\s+#/.test(codeOf(object)) ? [] : variablesOf(object);
  }
  if (maker === 'app' && types.isGeneratorObject(object))
    return Object.entries(insidesOf(object).scopes[0] ?? {}).flat();
  const isOpaque = isWeak(object) || types.isPromise(object);
  return (isOpaque && maker === 'app') || hasPrivateFields(object) ? insidesOf(object).fields.flat() : [];
}
