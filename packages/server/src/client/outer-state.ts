// Tells whether anything has changed that a body can reach outside itself.
import { isInstrumentation, isNative, sourceOf, wordsOf } from './function-source.js';
import type { Inspector } from './inspection.js';
import { isPrototype, isProxy, partsOf } from './reach.js';
import { isFromBuilder } from './references.js';

/** Each question to the inspector takes as long as a look at so many values. */
const QUESTION_COST = 1000;
const BYTES_PER_VALUE = 100;
/** For one look. */
const MOST_COST = 2_000_000;
/** By name, since a test runner may give a module globals of its own. */
const PLAIN_KINDS = ['Object', 'Array', 'Map', 'Set'];
const OBJECT = Symbol('object');

type Named = [name: string, value: unknown];
type Reached = [name: string, value: object];
/** The plain values that the user's own code reaches, by the variable that leads to each. */
type Snapshot = Map<string, unknown[]>;

/** What a body may call. */
export interface Survey {
  /** The functions of libraries and of JavaScript that it has in its variables, and the classes of their objects. */
  foreign: ReadonlySet<object>;
  /** Those of the user's code that it reaches. */
  words: ReadonlySet<string>;
}

const ofBuilder = new Set<unknown>();

/** For what a body may call to build another program. In a bundle, the builder's state would pass for the user's. */
export const leaveOutOfState = (code: object): void => void ofBuilder.add(code);

function findChange(before: Snapshot, after: Snapshot): string | undefined {
  return [...after.keys(), ...before.keys()].find((name) => {
    const [then = [], now = []] = [before.get(name), after.get(name)];
    return then.length !== now.length || then.some((value, at) => !Object.is(value, now[at]));
  });
}

/** The globals that an app has added, and the environment. */
function globalsAmong(words: Set<string>): Named[] {
  return [...words].flatMap((word): Named[] => {
    if (word === 'env') return [['process.env', { ...globalThis.process?.env }]];
    const property = Reflect.getOwnPropertyDescriptor(globalThis, word);
    return property?.enumerable && property.value !== globalThis ? [[word, property.value]] : [];
  });
}

/** For the kinds whose content no field shows. */
function contentOf(value: object): unknown[] | undefined {
  if (isPrototype(value)) return undefined;
  if (value instanceof Date) return [value.getTime()];
  if (value instanceof URL) return [value.href];
  const isList = ['Headers', 'URLSearchParams'].includes(
    Reflect.getPrototypeOf(value)?.constructor?.name ?? '',
  );
  return isList && Symbol.iterator in value ? [...(value as Iterable<unknown>)] : undefined;
}

function keysAndPartsOf(value: object): unknown[] {
  const isMap = value instanceof Map && !isPrototype(value);
  const keys = Array.isArray(value) ? [] : isMap ? value.keys() : Object.keys(value);
  return [...keys, ...partsOf(value)];
}

/** What `Object.create` has put under an object. */
function plainBaseOf(value: object): object[] {
  const base = Reflect.getPrototypeOf(value);
  return base && !isPrototype(base) ? [base] : [];
}

/** TypeScript keeps `#private` fields in weak maps, for an old target. Their keys can only be tried. */
function weaklyHeldBy(reached: Reached[]): Named[] {
  return reached.flatMap(([name, table]) => {
    if (isProxy(table) || !(table instanceof WeakMap || table instanceof WeakSet) || isPrototype(table))
      return [];
    const keys = reached.map(([, key]) => key).filter((key) => table.has(key));
    return keys.map((key): Named => [name, table instanceof WeakMap ? table.get(key) : key]);
  });
}

/** A function stands for its own class. Plain data has none. */
function classOf(value: object): object | undefined {
  if (typeof value === 'function') return value;
  const kind: unknown = (isPrototype(value) ? value : Reflect.getPrototypeOf(value))?.constructor;
  return typeof kind === 'function' && (isPrototype(value) || !PLAIN_KINDS.includes(kind.name))
    ? kind
    : undefined;
}

export class OuterState {
  /** If it is too large to look at: the variable at which the look ended. */
  tooLarge?: string;
  /** The functions that the looks have met, each with the variable that leads to it. */
  readonly functions = new Map<unknown, string>();
  /** Of all the looks so far, in values. */
  cost = 0;
  private readonly foreign = new Set<object>();
  /** Those of the user's code, in this look. */
  private words = new Set<string>();

  constructor(
    private readonly inspector: Inspector,
    private readonly body: object,
    private readonly owner: () => unknown,
  ) {}

  /** Gives a function that names a variable which has changed since. */
  remember(): () => string | undefined {
    const before = this.look(this.owner());
    return () => findChange(before, this.look(this.owner()));
  }

  /** For before the body has run, when its `this` cannot be asked for. */
  survey(): Survey {
    this.look(undefined);
    return { foreign: this.foreign, words: this.words };
  }

  private look(self: unknown): Snapshot {
    const snapshot: Snapshot = new Map();
    // An object is noted by the order in which it was met, so one that is made anew with the same content is no change.
    const numbers = new Map([Function.prototype, ...ofBuilder].map((value, at) => [value, at]));
    const reached: Reached[] = [];
    const note = ([name, value]: Named): void => {
      const noted = snapshot.get(name) ?? snapshot.set(name, []).get(name)!;
      // A helper may keep `steps`, or a reference, for the next one.
      if (isFromBuilder(value)) return void noted.push(undefined);
      if (Object(value) !== value) return void noted.push(value);
      if (!numbers.has(value)) {
        numbers.set(value, numbers.size);
        reached.push([name, value as object]);
      }
      noted.push(OBJECT, numbers.get(value));
    };
    const mostCost = this.cost + MOST_COST;
    let next = 0;
    const walk = (): void => {
      while (next < reached.length && this.tooLarge === undefined) {
        const [name, value] = reached[next++];
        const parts = this.dataOf(name, value);
        this.cost += parts.length;
        if (this.cost > mostCost) this.tooLarge = name;
        else for (const part of [parts.length, ...parts]) note([name, part]);
        if (typeof value !== 'function' || isProxy(value)) continue;
        this.functions.set(value, name);
        this.variablesOf(value).forEach(note);
      }
    };
    this.words = new Set();
    note(['', this.body]);
    note(['this', self]);
    walk();
    weaklyHeldBy(reached).forEach(note);
    walk();
    return this.tooLarge === undefined ? snapshot : new Map<string, unknown[]>();
  }

  private variablesOf(code: object): Named[] {
    const source = sourceOf(code);
    if (!isNative(source) && this.inspector.isOfLibrary(code)) return [];
    this.cost += QUESTION_COST;
    if (isNative(source)) return [['this', this.inspector.bindingOf(code)]];
    const words = wordsOf(source);
    for (const word of words) this.words.add(word);
    const variables = [...this.inspector.closureOf(code, words), ...globalsAmong(words)];
    return variables.filter(([name]) => !isInstrumentation(name));
  }

  private dataOf(name: string, value: object): unknown[] {
    if (isProxy(value)) return [this.inspector.targetOfProxy(value)];
    if (ArrayBuffer.isView(value)) {
      this.cost += value.byteLength / BYTES_PER_VALUE;
      return [Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('latin1')];
    }
    const content = contentOf(value);
    if (content) return content;
    const kind = classOf(value);
    if (!kind) return [...keysAndPartsOf(value), ...plainBaseOf(value)];
    if (!this.inspector.isOfLibrary(kind)) return this.insidesOf(value, kind);
    if (isPrototype(value)) return [];
    this.foreign.add(kind);
    return this.fieldsOfForeign(name, value);
  }

  /** Those that the user's code names, and a moment's date. The rest, such as a logger's counts, is the library's business. */
  private fieldsOfForeign(name: string, value: object): unknown[] {
    return Object.keys(value).flatMap((key) => {
      const field: unknown = Reflect.getOwnPropertyDescriptor(value, key)?.value;
      if (typeof field === 'function' && this.words.has(key)) this.functions.set(field, name);
      // A library may make its methods as they are first used.
      if (field === undefined || typeof field === 'function') return [];
      return this.words.has(key) || key === '_d' ? [field] : [];
    });
  }

  /** With its `#private` fields and what it inherits, whose methods may have variables of their own. */
  private insidesOf(value: object, kind: object): unknown[] {
    const parts = [...keysAndPartsOf(value), Reflect.getPrototypeOf(value)];
    if (!/#[\p{ID_Start}_$]/u.test(sourceOf(kind))) return parts;
    this.cost += QUESTION_COST;
    return [...parts, ...this.inspector.privatesOf(value)];
  }
}
