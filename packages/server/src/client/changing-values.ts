// The time and random values are read while the program is written, and would be the same in every run.
import type { AnyFunction } from './function-source.js';
import { LIBRARY_URL, type Inspector } from './inspection.js';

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
  isByLibrary: boolean;
}

interface Reach {
  inspector: Inspector;
  /** The functions in a body's variables that are not the user's. */
  foreign: ReadonlySet<object>;
}

const OF_TEMPORAL = ['instant', 'plainDateISO', 'plainDateTimeISO', 'plainTimeISO', 'zonedDateTimeISO'];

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
    ...sourcesIn('crypto.', nodeCrypto, ['randomBytes', 'randomFillSync', 'randomInt', 'randomUUID']),
  ];
}

/** Gives what undoes it. */
function replace(owner: object, key: string, get: (this: object) => unknown): () => void {
  const own = Reflect.getOwnPropertyDescriptor(owner, key);
  Reflect.defineProperty(owner, key, { configurable: true, get });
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
  const wrap = (real: unknown): AnyFunction => new Proxy(real as AnyFunction, { apply, construct });
  const getter = Reflect.getOwnPropertyDescriptor(owner, key)?.get;
  const wrapped = getter ? undefined : wrap(Reflect.get(owner, key));
  return replace(owner, key, function () {
    return wrapped ?? wrap(getter!.call(this));
  });
}

/** What a module has imported by name follows only then. */
const updateImports = (): void =>
  globalThis.process?.getBuiltinModule?.('node:module').syncBuiltinESMExports();

/** The calls of a source that was put in a variable beforehand show only to the inspector. Libraries such as lodash keep `Math.random`. */
function overhearKept(sources: Source[], { inspector, foreign }: Reach, readings: Reading[]): (() => void)[] {
  return sources.flatMap(({ name, owner, key, onlyBare }) => {
    const code = Reflect.getOwnPropertyDescriptor(owner, key)?.value as object;
    if (!foreign.has(code) && !(code === Math.random && foreign.size > 0)) return [];
    const wasCalled = inspector.awaitValue(code, onlyBare ? '!arguments.length || null' : 'true');
    return () => void (wasCalled() && readings.push({ name, isByLibrary: true }));
  });
}

/** Does `work`, and notes each reading that it makes. */
export function overhearing<Result>(reach: Reach, work: () => Result): [Result, Reading[]] {
  const readings: Reading[] = [];
  const sources = findSources();
  const ends = [
    ...overhearKept(sources, reach, readings),
    ...sources.map((source) => overhear(source, readings)),
    replace(Date.prototype, 'constructor', () => Date),
  ];
  updateImports();
  try {
    return [work(), readings];
  } finally {
    for (const end of ends) end();
    updateImports();
  }
}
