// Reads the data that a task's result, a module or a package holds.
import { createHash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { types } from 'node:util';
import {
  codeOf,
  hasPrivateFields,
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
import { isBound, isEmitter, isOwnFunction, topLevel, type Maker } from './makers.js';
import { isOfValueLibrary } from './value-libraries.js';

/** An emitter's listeners are read by event, since it rearranges these as they come and go. */
const SKIPPED = new Set<PropertyKey>(['_events', '_eventsCount', 'caller', 'arguments']);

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

/** What an object holds now. No getter or trap is called, and no library's closure is opened. */
export function dataOf(object: object, maker: Maker): Contents {
  if (types.isProxy(object)) return insidesOf(object).fields.flat();
  if (ArrayBuffer.isView(object))
    return [
      'bytes',
      createHash('sha1')
        .update(object as Uint8Array)
        .digest('base64'),
    ];
  const data: Contents = [];
  if (Array.isArray(object)) {
    // A sparse one may have any length.
    Array.prototype.forEach.call(object, (value) => data.push(UNNAMED, value));
    return data;
  }
  for (const key of Reflect.ownKeys(object)) {
    if (SKIPPED.has(key) || (key === 'stack' && types.isNativeError(object))) continue;
    if (key === 'prototype' && maker !== 'app') continue;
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
  return data.concat(hiddenIn(object, maker));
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
