import { types } from 'node:util';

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
