// The time and random values are read while the program is written, and would be the same in every run.
import type { AnyFunction } from './function-source.js';
import { LIBRARY_URL, type Inspector } from './inspection.js';
import type { Survey } from './outer-state.js';
import { getterOf } from './reach.js';

interface Source {
  name: string;
  owner: object;
  key: string;
  /** Given a value, it works with that and reads nothing. */
  onlyBare?: boolean;
}

/** A call of a clock, or of a source of random values. */
export interface Reading {
  name: string;
  /** The caller's line in a stack trace. */
  place?: string;
  /** Also if the caller is not known. */
  isByLibrary: boolean;
}

const OF_TEMPORAL = ['instant', 'plainDateISO', 'plainDateTimeISO', 'plainTimeISO', 'zonedDateTimeISO'];
/** A test runner's console notes the time of each line. */
const OF_CONSOLE = ['debug', 'dir', 'error', 'info', 'log', 'table', 'warn'];

function sourcesIn(label: string, owner: object | undefined, keys: string[], onlyBare?: boolean): Source[] {
  return keys.flatMap((key) => (owner && key in owner ? { name: label + key, owner, key, onlyBare } : []));
}

function findSources(): Source[] {
  const temporal = Reflect.get(globalThis, 'Temporal') as { Now: object } | undefined;
  const nodeCrypto = globalThis.process?.getBuiltinModule?.('node:crypto');
  return [
    ...sourcesIn('Date.', Date, ['now']),
    ...sourcesIn('', globalThis, ['Date'], true),
    ...sourcesIn('Intl.DateTimeFormat.', Intl.DateTimeFormat.prototype, ['format', 'formatToParts'], true),
    ...sourcesIn('Temporal.Now.', temporal?.Now, OF_TEMPORAL),
    ...sourcesIn('performance.', globalThis.performance, ['now']),
    ...sourcesIn('process.', globalThis.process, ['hrtime', 'uptime']),
    ...sourcesIn('process.hrtime.', globalThis.process?.hrtime, ['bigint']),
    ...sourcesIn('Math.', Math, ['random']),
    ...sourcesIn('crypto.', globalThis.crypto, ['getRandomValues', 'randomUUID']),
    ...sourcesIn('crypto.', nodeCrypto, ['randomInt', 'randomUUID', 'randomBytes', 'randomFillSync']),
  ];
}

/**
 * For the call that counts, which must find everything as it is. The inspector also sees a source that is kept in a
 * variable, as lodash keeps `Math.random`. Each breakpoint takes a while, so only those within reach get one.
 */
export function observeReadings<Result>(
  inspector: Inspector,
  { foreign, words }: Survey,
  work: () => Result,
): [Result, Reading[]] {
  const breakpoints = findSources().flatMap(({ name, owner, key, onlyBare }) => {
    if (getterOf(owner, key)) return [];
    const code = Reflect.get(owner, key) as object;
    const isForLibraries = foreign.size > 0 && (code === Math.random || code === Date);
    if (!words.has(key) && !foreign.has(code) && !isForLibraries) return [];
    return { name, wasCalled: inspector.awaitValue(code, onlyBare ? '!arguments.length || null' : 'true') };
  });
  const result = work();
  const called = breakpoints.filter(({ wasCalled }) => wasCalled());
  return [result, called.map(({ name }) => ({ name, isByLibrary: true }))];
}

/** Gives what undoes it. */
function replace(owner: object, key: string, change: (real: AnyFunction) => unknown): () => void {
  const own = Reflect.getOwnPropertyDescriptor(owner, key);
  const getter = getterOf(owner, key);
  function get(this: object): unknown {
    return change(getter!.call(this) as AnyFunction);
  }
  const property = getter
    ? { get }
    : { value: change(Reflect.get(owner, key) as AnyFunction), writable: true };
  Reflect.defineProperty(owner, key, { configurable: true, ...property });
  return () => void (own ? Reflect.defineProperty(owner, key, own) : Reflect.deleteProperty(owner, key));
}

/** Each call still gives its true answer. */
function overhear({ name, owner, key, onlyBare }: Source, readings: Reading[]): () => void {
  const hear = (values: unknown[], trap: object): void => {
    if (onlyBare && values[0] !== undefined) return;
    const trace: { stack?: string } = {};
    Error.captureStackTrace?.(trace, trap as AnyFunction);
    const place = trace.stack?.match(/at .*/)?.[0];
    readings.push({ name, place, isByLibrary: LIBRARY_URL.test(place ?? '') });
  };
  function apply(real: AnyFunction, self: unknown, values: unknown[]): unknown {
    hear(values, apply);
    return real.apply(self, values);
  }
  function construct(real: AnyFunction, values: unknown[], kind: object): object {
    hear(values, construct);
    return Reflect.construct(real, values, kind as AnyFunction) as object;
  }
  return replace(owner, key, (real) => new Proxy(real, { apply, construct }));
}

/** For a call that does not count, since a wrapped `Date` is not `Date`. It needs no inspector, and knows the callers. */
export function overhearReadings(work: () => void): Reading[] {
  const readings: Reading[] = [];
  const undos: (() => void)[] = [];
  try {
    for (const source of findSources()) undos.push(overhear(source, readings));
    for (const key of OF_CONSOLE) undos.push(replace(console, key, () => () => undefined));
    work();
  } catch {
    // What fails only here is the wrappers' doing.
  } finally {
    for (const undo of undos.reverse()) undo();
  }
  return readings;
}
