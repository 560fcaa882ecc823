import { Module } from 'node:module';
import { types } from 'node:util';
import { stock, STOCK_GLOBALS } from './globals.js';
import { insidesOf, type Insides } from './inspect.js';

/** What an object holds: a key, its value, the next key, and so on. */
export type Contents = unknown[];

/** The key of what is held under no name, such as a Map's entries. */
export const UNNAMED = 0;

const WORD = /[\w$]+/g;
const NOT_A_VARIABLE = /(?<!\.)\.[\w$]+/g;
const ASSIGNED =
  /(?<![\w$.]|\b(?:const|let|var) )([\w$]+)\s*(?:[-+*/%|&^?]{0,2}=(?![=>])|\+\+|--)|(?:\+\+|--)([\w$]+)/g;
/** Only Node's own modules have variables of these names. It tells the functions that those do not export. */
const NODE_VARIABLE =
  /^(?:(?:Array|Function|Object|String)Prototype[A-Z]\w+|ERR_INVALID_ARG_TYPE|internalBinding)$/;

/** The loader, the launcher and the terminal: every module changes them, and they lead to everything. */
export const machinery = new WeakSet<object>([console, process.stdout, process.stderr, Module]);
for (const cache of ['_cache', '_extensions']) machinery.add(Reflect.get(Module, cache) as object);

/** The app's modules' imports, as each is given them, with the exports that they stand for. */
export const standIns = new WeakMap<object, object>();

/** The code of the app's modules as they now run, by script. */
export const ownScripts = new Map<string | undefined, string>();

const ourScript = insidesOf(isNamespace).script;
const closures = new WeakMap<object, Closure>();
const privacy = new WeakMap<object, boolean>();

export interface Closure {
  script?: string;
  /** The words of its code. Empty for a function of Node's. */
  words: Set<string>;
  /** The variables of other scopes that its code names. */
  names: string[];
  /** Their values. Absent if they must be read anew each time. */
  variables?: Contents;
}

export const wordsOf = (code: string): Set<string> => new Set(code.match(WORD));

export const codeOf = (callable: object): string => Function.prototype.toString.call(callable);

export function isNamespace(object: object): boolean {
  return (
    !types.isProxy(object) && Object.getOwnPropertyDescriptor(object, Symbol.toStringTag)?.value === 'Module'
  );
}

export const isWeak = (object: object): boolean => types.isWeakMap(object) || types.isWeakSet(object);

export const isTaskClass = (value: unknown): boolean =>
  typeof value === 'function' && !types.isProxy(value) && Object.hasOwn(value, 'factotumName');

/** Unlike `instanceof`, it calls no trap of a proxy among the prototypes. */
export function inherits(object: object | null, maker: { prototype: unknown }): boolean {
  if (object === maker.prototype) return true;
  return (
    !!object && !types.isProxy(object) && inherits(Object.getPrototypeOf(object) as object | null, maker)
  );
}

/** Whether a value can hold the app's state. */
export function isHolder(value: unknown): value is object {
  if (typeof value === 'function') return !machinery.has(value);
  if (typeof value !== 'object' || value === null || machinery.has(value)) return false;
  if (types.isProxy(value)) return true;
  return !(inherits(value, Module) || ArrayBuffer.isView(value) || types.isRegExp(value));
}

export const isSame = (one: Contents, other: Contents): boolean =>
  one.length === other.length && one.every((value, index) => Object.is(value, other[index]));

/** Reads all that an object holds, and calls none of its getters or traps. */
export function contentsOf(object: object): Contents {
  if (types.isProxy(object)) return insidesOf(object).fields.flatMap(([, value]) => [UNNAMED, value]);
  const contents: Contents = [UNNAMED, Object.getPrototypeOf(object)];
  const isExports = isNamespace(object);
  for (const key of Reflect.ownKeys(object)) {
    if (isIncidental(object, key)) continue;
    if (isExports) contents.push(key, readExport(object, key));
    else {
      const property = Object.getOwnPropertyDescriptor(object, key) as Record<string, unknown> | undefined;
      contents.push(key, property?.value ?? property?.get);
      if (property?.set) contents.push(key, property.set);
    }
  }
  if (types.isMap(object) || types.isSet(object)) {
    // A subclass may have its own iterator.
    const entries = types.isMap(object)
      ? Map.prototype.entries.call(object)
      : Set.prototype.entries.call(object);
    for (const [key, value] of entries as Iterable<unknown[]>) contents.push(UNNAMED, key, UNNAMED, value);
  }
  if (stock.has(object)) return contents;
  if (typeof object === 'function') contents.push(...variablesOf(object));
  else if (isWeak(object) || hasPrivateFields(object)) contents.push(...insidesOf(object).fields.flat());
  return contents;
}

export function closureOf(callable: object): Closure {
  if (types.isProxy(callable)) return { words: new Set(), names: [], variables: [] };
  if (!closures.has(callable)) closures.set(callable, readClosure(callable));
  return closures.get(callable)!;
}

export function variablesOf(callable: object): Contents {
  const { names, variables } = closureOf(callable);
  return variables ?? valuesIn(insidesOf(callable), names);
}

function valuesIn({ scopes, fields }: Insides, names: string[]): Contents {
  const values = names.map((name) => scopes.find((scope) => name in scope)![name]);
  return [...fields.map(([, value]) => value), ...values].flatMap((value) => [UNNAMED, value]);
}

export const isBound = (callable: object): boolean =>
  codeOf(callable) === 'function () { [native code] }' &&
  String(Object.getOwnPropertyDescriptor(callable, 'name')?.value).startsWith('bound');

function readClosure(callable: object): Closure {
  const code = codeOf(callable);
  const isNative = code.endsWith('{ [native code] }');
  const { script, scopes = [], fields = [] } = isNative && !isBound(callable) ? {} : insidesOf(callable);
  const isForeign =
    script === ourScript || Object.keys(scopes.at(-1) ?? {}).some((name) => NODE_VARIABLE.test(name));
  const words = isNative || isForeign ? new Set<string>() : wordsOf(code);
  const assigned = new Set(Array.from(code.matchAll(ASSIGNED), ([, before, after]) => before ?? after));
  const mentioned = words.size > 0 ? [...wordsOf(code.replace(NOT_A_VARIABLE, ' '))] : [];
  const names = mentioned.filter((name) => scopes.some((scope) => name in scope));
  // In a package, what other functions assign is taken to be assigned once. Reading is too slow to repeat for all.
  const mayChange = (name: string): boolean =>
    assigned.has(name) || mayBeAssigned(name, ownScripts.get(script));
  const isSteady = !/\bstatic\s+#/.test(code) && !names.some(mayChange);
  return { script, words, names, variables: isSteady ? valuesIn({ scopes, fields }, names) : undefined };
}

/** Whether a module declares a variable of this name, or assigns to one, as it may to a parameter. */
function mayBeAssigned(name: string, module = ''): boolean {
  const word = `(?<![\\w$.])${name.replaceAll('$', '\\$')}(?![\\w$])`;
  const assignment = `(?<!const )${word}\\s*(?:[-+*/%|&^?]{0,2}=(?![=>])|\\+\\+|--)|(?:\\+\\+|--)${word}`;
  return new RegExp(`\\b(?:let|var) [^;]*?${word}\\s*[,;=}\\]]|${assignment}`).test(module);
}

export function hasPrivateFields(object: object): boolean {
  const prototype = Object.getPrototypeOf(object) as object | null;
  if (!prototype || types.isProxy(prototype)) return false;
  if (!privacy.has(prototype)) {
    const maker: unknown = Object.getOwnPropertyDescriptor(prototype, 'constructor')?.value;
    const declares =
      typeof maker === 'function' && /\.#\w/.test(codeOf(maker)) && closureOf(maker).words.size > 0;
    privacy.set(prototype, declares || hasPrivateFields(prototype));
  }
  return privacy.get(prototype)!;
}

/** What changes although nobody has changed it, and the runtime's own books. */
function isIncidental(object: object, key: string | symbol): boolean {
  if (typeof object === 'function') return key === 'caller' || key === 'arguments';
  if (object === globalThis) return STOCK_GLOBALS.has(key) || String(key).startsWith('Symbol(factotum');
  // Each timer is linked to the others of its length.
  if (key === '_idleNext' || key === '_idlePrev') return true;
  return key === 'stack' && types.isNativeError(object);
}

export function readExport(exports: object, key: PropertyKey): unknown {
  try {
    return Reflect.get(exports, key);
  } catch {
    // In an import cycle it may not exist yet.
    return undefined;
  }
}
