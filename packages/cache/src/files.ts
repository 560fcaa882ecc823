import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync, type WriteFileOptions } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';

const DIGEST_BYTES = 20;

const digest = (content: string | Buffer): Buffer => createHash('sha1').update(content).digest();

export const cacheName = (key: string): string => digest(key).toString('hex');

export function userCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'factotum');
}

/** A cache only saves time, so no failure of one stops a run. */
export function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The content of a cache file, by its path or descriptor, or `undefined` if it is missing or not exactly as written. */
export function readCache(source: string | number): Buffer | undefined {
  return ifPossible(() => {
    const file = readFileSync(source);
    const content = file.subarray(DIGEST_BYTES);
    return digest(content).equals(file.subarray(0, DIGEST_BYTES)) ? content : undefined;
  });
}

/** Needs no lock or rename: a torn file fails its digest. */
export function writeCache(path: string, content: Buffer, options?: WriteFileOptions): void {
  // With an empty `HOME`, the user's folder would be inside the current one.
  if (!isAbsolute(path)) return;
  ifPossible(() => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, Buffer.concat([digest(content), content]), options);
  });
}
