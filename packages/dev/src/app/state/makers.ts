// Who has made an object decides which of its changes matter.
import { Socket } from 'node:dgram';
import { EventEmitter } from 'node:events';
import { Socket as TcpSocket } from 'node:net';
import { Stream } from 'node:stream';
import { types } from 'node:util';
import { Worker } from 'node:worker_threads';
import {
  closureOf,
  codeOf,
  inherits,
  isBound,
  isHolder,
  isTaskClass,
  ownScripts,
  variablesOf,
} from './contents.js';
import { IN_CLOSURES, leadsTo } from './search.js';

/** A `client` is a library's object that has a connection, or is part of one that has. */
export type Maker = 'app' | 'library' | 'client';

/** How far to search for a connection. */
const IN_OBJECT = { functions: 0, values: 2000 };
/** What an object of these classes holds belongs to whoever holds the object. */
const CONTAINERS = new Set<unknown>(
  [Object, Array, Map, Set, WeakMap, WeakSet, Date, Promise].map(({ prototype }): unknown => prototype),
);

/** The app's functions that see no variables but their module's, and so need not be opened. */
export const topLevel = new WeakSet<object>();
const ownership = new WeakMap<object, boolean>();
/** A pool stays a client while it has no connection. */
const clients = new WeakSet<object>();

/** Notes a function or class that a module declares, with its methods. */
export function noteTopLevel(declared: object): void {
  if (typeof declared !== 'function' || types.isProxy(declared)) return;
  const text = codeOf(declared);
  topLevel.add(declared);
  for (const holder of [declared, Object(declared.prototype) as object]) {
    for (const property of Object.values(Object.getOwnPropertyDescriptors(holder)))
      for (const part of Object.values(property) as unknown[])
        if (typeof part === 'function' && text.includes(codeOf(part))) topLevel.add(part);
  }
}

export function isOwnFunction(value: unknown): value is object {
  if (typeof value !== 'function' || types.isProxy(value)) return false;
  if (topLevel.has(value)) return true;
  if (!ownership.has(value)) {
    const text = codeOf(value);
    // The text rules out most functions far sooner than the inspector would.
    const mayBe = [...ownScripts.values()].some((code) => code.includes(text));
    if (mayBe && isTaskClass(value)) noteTopLevel(value);
    ownership.set(value, mayBe && (topLevel.has(value) || ownScripts.has(closureOf(value).script)));
  }
  return ownership.get(value)!;
}

export const isEmitter = (value: unknown): value is EventEmitter =>
  typeof value === 'object' && !types.isProxy(value) && inherits(value, EventEmitter);

/** `holder` is the maker of the object in which it was found. */
export function makerOf(object: object, holder: Maker): Maker {
  if (types.isProxy(object) || ArrayBuffer.isView(object) || types.isGeneratorObject(object)) return holder;
  const foreign = holder === 'client' ? holder : 'library';
  if (typeof object === 'function') return isOwnFunction(object) ? 'app' : isBound(object) ? holder : foreign;
  const classes = classesOf(object);
  if (!classes.length) return holder;
  const isOfLibrary = (maker: unknown): boolean => maker !== EventEmitter && !isOwnFunction(maker);
  if (holder !== 'client' && classes.some(isOfLibrary) && isClient(object)) return 'client';
  return classes.some(isOwnFunction) ? 'app' : foreign;
}

/** From the nearest. A prototype that is no class's gives `undefined`. */
function classesOf(object: object): unknown[] {
  const prototype = Object.getPrototypeOf(object) as object | null;
  if (!prototype || CONTAINERS.has(prototype) || types.isProxy(prototype)) return [];
  return [Object.getOwnPropertyDescriptor(prototype, 'constructor')?.value, ...classesOf(prototype)];
}

/** Whether an object's properties lead to a connection, or a function's closure does, as that of postgres.js. */
export function isClient(object: object): boolean {
  if (clients.has(object)) return true;
  const isFound =
    typeof object === 'function'
      ? leadsTo(
          variablesOf(object).filter((value) => value !== object),
          isSocket,
          IN_CLOSURES,
        )
      : leadsTo([object], isConnection, IN_OBJECT);
  if (isFound) clients.add(object);
  return isFound;
}

const isConnection = (object: object): boolean =>
  isEmitter(object) &&
  (Object.hasOwn(object, 'fd') || [Stream, Socket, Worker].some((kind) => inherits(object, kind)));

/** A closure leads to much else, such as the terminal, or Express's prototype of a request, which is a stream. */
const isSocket = (object: object): boolean =>
  isHolder(object) && inherits(object, TcpSocket) && Object.hasOwn(object, 'connecting');
