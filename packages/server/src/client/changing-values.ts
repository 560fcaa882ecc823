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
  const hear = (values: unknown[], trap: AnyFunction | object): void => {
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

/** Gives the result of `work`, and adds what that reads to `readings`. */
export function overhearing<Result>(readings: Reading[], work: () => Result): Result {
  const undos = findSources().map((source) => overhear(source, readings));
  undos.push(replace(Date.prototype, 'constructor', () => Date));
  updateImports();
  try {
    return work();
  } finally {
    for (const undo of undos) undo();
    updateImports();
  }
}

/** The same for the sources that were put in variables beforehand, whose calls only the inspector sees. */
export function overhearingKept(
  readings: Reading[],
  work: () => void,
  inspector: Inspector,
  isKept: (source: unknown) => boolean,
): void {
  const breakpoints = findSources().flatMap(({ name, owner, key, onlyBare }) => {
    const real = Reflect.getOwnPropertyDescriptor(owner, key)?.value as object | undefined;
    if (!real || !isKept(real)) return [];
    return { name, wasCalled: inspector.awaitValue(real, onlyBare ? '!arguments.length || null' : 'true') };
  });
  try {
    work();
  } finally {
    for (const { name, wasCalled } of breakpoints)
      if (wasCalled()) readings.push({ name, isByLibrary: true });
  }
}
