// What is known of particular libraries. With any other, a change that is in doubt counts.
import { createRequire } from 'node:module';
import { types } from 'node:util';
import type { Contents } from './contents.js';

// These only make values, but set themselves up as they are first used. Comparing their state would take seconds,
// and would make a new process of every edit to the module that happens to use them first.
const ZOD = /^zod(?:\/|$)/;
const PINO = /^pino(?:-http)?$/;
/** The first keeps the document of its last `setup`, which the next one replaces. The others keep random bytes. */
const OTHERS = /^(?:swagger-ui-express|nanoid|uuid)$/;
/** The ways in which code changes zod other than in its settings: version 3's error map, and plugins that are given `z`. */
const CHANGES_ZOD = /\.setErrorMap\)?\(|\.z\s*[,)]|extendZod/;

/** Where ioredis and Mongoose keep what they have worked out on first use. It would come out the same again. */
export const MEMOS = new Set<PropertyKey>(['flagMap', '_requiredpaths']);

const ofZod = new WeakSet<object>();
const ofOthers = new WeakSet<object>();
/** Pino listens for the process's exit for as long as a logger lives. */
const firstLoggers: unknown[] = [];

/** Where zod keeps its settings and its ids. These are always watched, whoever's code may change them. */
export const settingsOfLibraries = new Set<object>();

interface Zod {
  object?(shape: object): unknown;
  config?(): object;
  globalRegistry?: { _idmap?: object };
}

export function noteImport(specifier: string, exports: object): void {
  const parts = ZOD.test(specifier)
    ? ofZod
    : PINO.test(specifier) || OTHERS.test(specifier)
      ? ofOthers
      : undefined;
  if (!parts || parts.has(exports)) return;
  parts.add(exports);
  for (const value of Object.values(exports) as unknown[])
    if (Object(value) === value) parts.add(value as object);
  if (parts === ofZod) {
    const zod = exports as Zod;
    // Its first schema fills in the defaults, which have caches of their own.
    zod.object?.({});
    for (const value of Object.values(zod.config?.() ?? {}) as unknown[])
      if (Object(value) === value) ofZod.add(value as object);
    for (const settings of [zod.config?.(), zod.globalRegistry?._idmap])
      if (settings) settingsOfLibraries.add(settings);
  }
  if (PINO.test(specifier)) firstLoggers.push((exports as { default?: () => unknown }).default?.());
}

/** Gives the test for what this code can use of those libraries, and not change in any way that matters. */
export function unchangeableBy(code: string): (object: object) => boolean {
  return CHANGES_ZOD.test(code) ? (object) => ofOthers.has(object) : isOfValueLibrary;
}

export const isOfValueLibrary = (object: object): boolean =>
  ofOthers.has(object) || ofZod.has(object) || isSchema(object);

const isSchema = (object: object): boolean =>
  !types.isProxy(object) &&
  (Object.hasOwn(object, '_zod') || (Object.hasOwn(object, '_def') && Object.hasOwn(object, 'safeParse')));

/** A library loads its native addon on first use, as better-sqlite3 does. This gives contents as if none had been. */
export function addonRemover(): (contents: Contents) => Contents {
  const { cache } = createRequire(import.meta.url);
  const files = Object.keys(cache).filter((file) => file.endsWith('.node'));
  const addons = new Set(files.map((file): unknown => cache[file]?.exports));
  return (contents) => contents.map((value) => (addons.has(value) ? undefined : value));
}

/** One of prom-client's. */
export const isMetric = (object: object): boolean =>
  !types.isProxy(object) && Object.hasOwn(object, 'labelNames') && Object.hasOwn(object, 'aggregator');

interface Database {
  memory?: boolean;
  filename?: string;
  location?(): string | null;
}

/** A database of better-sqlite3, sqlite3 or node:sqlite that has no file. Its rows are in native code, and cannot be read. */
export function isInMemoryDatabase(object: object): boolean {
  if (types.isProxy(object)) return false;
  const prototype = Object.getPrototypeOf(object) as object | null;
  if (!prototype || types.isProxy(prototype) || !Object.hasOwn(prototype, 'prepare')) return false;
  const database = object as Database;
  try {
    return database.memory === true || database.filename === ':memory:' || database.location?.() === null;
  } catch {
    // It is closed.
    return false;
  }
}
