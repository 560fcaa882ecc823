import { closeSync, openSync, readSync, statSync, type Stats } from 'node:fs';
import { isAbsolute, relative } from 'node:path';

/** What cannot be read is for the task that needs it to report. */
export function unlessUnreadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** A path that leads through a file, or that may not be looked at, is as good as missing. */
const statOf = (path: string): Stats | undefined =>
  unlessUnreadable(() => statSync(path, { throwIfNoEntry: false }));

export const isFile = (path: string): boolean => statOf(path)?.isFile() ?? false;
export const isFolder = (path: string): boolean => statOf(path)?.isDirectory() ?? false;

export function readStart(path: string, length: number): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    const bytes = Buffer.alloc(length);
    return bytes.subarray(0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

/** As messages name a file: from the current folder, if it lies inside. */
export function shortPath(path: string): string {
  const inside = isAbsolute(path) ? relative('.', path) : path;
  return inside.startsWith('..') || inside === '' ? path : inside;
}
