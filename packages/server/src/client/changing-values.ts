// The time and random values are read while the program is written, and would be the same in every run.
import type { AnyFunction } from './function-source.js';
import type { Inspector } from './inspection.js';

interface Source {
  name: string;
  owner: object | undefined;
  /** How many arguments it may be given, if with more it reads nothing. */
  mostValues?: number;
}

const sourcesIn = (label: string, owner: object | undefined, keys: string[], mostValues?: number): Source[] =>
  keys.map((key) => ({ name: `${label}.${key}`, owner, mostValues }));

function findSources(): Source[] {
  const temporalNow = (Reflect.get(globalThis, 'Temporal') as { Now: object } | undefined)?.Now;
  const ofTemporal = ['instant', 'plainDateISO', 'plainDateTimeISO', 'plainTimeISO', 'zonedDateTimeISO'];
  const nodeCrypto = globalThis.process?.getBuiltinModule?.('node:crypto');
  return [
    ...sourcesIn('Date', Date, ['now']),
    { name: 'Date', owner: globalThis, mostValues: 0 },
    ...sourcesIn('Intl.DateTimeFormat', Intl.DateTimeFormat.prototype, ['format', 'formatToParts'], 0),
    ...sourcesIn('Temporal.Now', temporalNow, ofTemporal),
    ...sourcesIn('performance', globalThis.performance, ['now']),
    ...sourcesIn('process', globalThis.process, ['hrtime', 'uptime']),
    ...sourcesIn('process.hrtime', globalThis.process?.hrtime, ['bigint']),
    ...sourcesIn('Math', Math, ['random']),
    ...sourcesIn('crypto', globalThis.crypto, ['getRandomValues', 'randomUUID']),
    ...sourcesIn('crypto', nodeCrypto, ['randomBytes', 'randomFillSync', 'randomInt', 'randomUUID']),
  ];
}

/** Has `onRead` told of each call, which still gives its true answer. Gives what undoes that. */
function overhear(
  { name, owner, mostValues = Infinity }: Source,
  onRead: (name: string) => void,
): () => void {
  const key = name.split('.').at(-1)!;
  if (!owner || !(key in owner)) return () => undefined;
  const hear = (values: unknown[]): void => {
    if (values.filter((value) => value !== undefined).length <= mostValues) onRead(name);
  };
  const wrap = (real: AnyFunction): AnyFunction =>
    new Proxy(real, {
      apply: (_, self, values: unknown[]) => (hear(values), real.apply(self, values)),
      construct: (_, values: unknown[], kind) => (
        hear(values),
        Reflect.construct(real, values, kind) as object
      ),
    });
  const own = Reflect.getOwnPropertyDescriptor(owner, key);
  const real = own?.get ? undefined : wrap(Reflect.get(owner, key) as AnyFunction);
  Reflect.defineProperty(owner, key, {
    configurable: true,
    get() {
      return real ?? wrap(own!.get!.call(this) as AnyFunction);
    },
  });
  return () => void (own ? Reflect.defineProperty(owner, key, own) : Reflect.deleteProperty(owner, key));
}

/** What a module has imported by name follows only then. */
const updateImports = (): void =>
  globalThis.process?.getBuiltinModule?.('node:module').syncBuiltinESMExports();

/**
 * Names a clock or a source of random values that `work` reads. A helper may have kept `Math.random` in a variable,
 * as lodash does, which only an `inspector` sees.
 */
export function findChangingValue(work: () => void, inspector?: Inspector): string | undefined {
  let read: string | undefined;
  const kept = Object.entries({ 'Math.random': Math.random, 'Date.now': Date.now });
  const breakpoints = kept.map(([name, code]) => ({ name, wasCalled: inspector?.awaitCall(code) }));
  const undos = findSources().map((source) => overhear(source, (name) => (read ??= name)));
  updateImports();
  try {
    work();
  } finally {
    for (const undo of undos) undo();
    updateImports();
    for (const { name, wasCalled } of breakpoints) if (wasCalled?.()) read ??= name;
  }
  return read;
}
