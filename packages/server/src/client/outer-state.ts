// Tells whether anything has changed that a body can reach outside itself.
import { isInstrumentation, isNative, sourceOf, wordsOf } from './function-source.js';
import type { Inspector } from './inspection.js';
import { isPrototype, partsOf } from './reach.js';
import { isFromBuilder } from './references.js';

/** Each question to the inspector takes as long as a look at so many values. */
const QUESTION_COST = 1000;
/** For one look. */
const MOST_COST = 2_000_000;
/** By name, since a test runner may give a module globals of its own. */
const PLAIN_KINDS = ['Object', 'Array', 'Map', 'Set'];
const OBJECT = Symbol('object');

type Named = [name: string, value: unknown];
/** The plain values that the user's own code reaches, by the variable that leads to each. */
type Snapshot = Map<string, unknown[]>;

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

/** What a library's object says that it holds, as a URL or `Headers` do. The rest, such as a logger's counts, is its own business. */
function contentOf(value: { toJSON?(): unknown; entries?: unknown }): unknown[] {
  try {
    const hasEntries = Symbol.iterator in value && value[Symbol.iterator] === value.entries;
    return hasEntries ? [...(value as Iterable<unknown>)] : [value.toJSON?.()];
  } catch {
    return [];
  }
}

function keysAndPartsOf(value: object): unknown[] {
  const isMap = value instanceof Map && !isPrototype(value);
  const keys = Array.isArray(value) ? [] : isMap ? value.keys() : Object.keys(value);
  return [...keys, ...partsOf(value)];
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
  /** Of all the looks so far, in values. */
  cost = 0;
  /** The functions of libraries and of JavaScript that it has in its variables, and the classes of their objects. */
  private readonly foreign = new Set<unknown>();

  constructor(
    private readonly inspector: Inspector,
    private readonly body: object,
    private readonly owner: () => unknown,
  ) {}

  /** Gives a function that names a variable which has changed since. */
  remember(): () => string | undefined {
    const before = this.look();
    return () => findChange(before, this.look());
  }

  /** Whether it may call this function of JavaScript's own through a variable. Libraries such as lodash keep `Math.random`. */
  mayCall(source: unknown): boolean {
    return this.foreign.has(source) || (source === Math.random && this.foreign.size > 0);
  }

  private look(): Snapshot {
    const snapshot: Snapshot = new Map();
    // An object is noted by the order in which it was met, so one that is made anew with the same content is no change.
    const numbers = new Map([Function.prototype, ...ofBuilder].map((value, at) => [value, at]));
    const reached: [name: string, value: object][] = [];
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
    note(['', this.body]);
    note(['this', this.owner()]);
    for (const [name, value] of reached) {
      const parts = this.dataOf(value);
      this.cost += parts.length;
      if (this.cost > mostCost) this.tooLarge ??= name;
      if (this.tooLarge !== undefined) return new Map();
      for (const part of [parts.length, ...parts]) note([name, part]);
      if (typeof value === 'function') this.variablesOf(value).forEach(note);
    }
    return snapshot;
  }

  private variablesOf(code: object): Named[] {
    const source = sourceOf(code);
    if (!isNative(source) && this.inspector.isOfLibrary(code)) return [];
    this.cost += QUESTION_COST;
    if (isNative(source)) return [['this', this.inspector.bindingOf(code)]];
    const words = wordsOf(source);
    const variables = [...this.inspector.closureOf(code, words), ...globalsAmong(words)];
    return variables.filter(([name]) => !isInstrumentation(name));
  }

  private dataOf(value: object): unknown[] {
    if (value instanceof Date && !isPrototype(value)) return [value.getTime()];
    if (ArrayBuffer.isView(value)) return [new TextDecoder('latin1').decode(value)];
    const kind = classOf(value);
    if (!kind) return keysAndPartsOf(value);
    if (!this.inspector.isOfLibrary(kind)) return this.insidesOf(value, kind);
    if (isPrototype(value)) return [];
    this.foreign.add(kind);
    return value === kind ? [] : contentOf(value);
  }

  /** With its `#private` fields and what it inherits, whose methods may have variables of their own. */
  private insidesOf(value: object, kind: object): unknown[] {
    const parts = [...keysAndPartsOf(value), Reflect.getPrototypeOf(value)];
    if (!/#[\p{ID_Start}_$]/u.test(sourceOf(kind))) return parts;
    this.cost += QUESTION_COST;
    return [...parts, ...this.inspector.privatesOf(value)];
  }
}
