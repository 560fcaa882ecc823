import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { foldersUpFrom } from './paths.js';

const DIGEST_BYTES = 20;

function digest(content: string | Buffer): Buffer {
  return createHash('sha1').update(content).digest();
}

/** Where to keep what `key` names: with the project's packages if it has any, or else in the user's cache folder. */
export function cachePath(key: string, project?: string): string {
  const candidates = project === undefined ? [] : [...foldersUpFrom(project)];
  const packages = candidates
    .map((folder) => join(folder, 'node_modules'))
    .find((folder) => existsSync(folder));
  const folder = packages ? join(packages, '.cache', 'factotum') : envPaths('factotum', { suffix: '' }).cache;
  return join(folder, digest(key).toString('hex'));
}

/** A cache file's content, or `undefined` if it is missing or not exactly as written. */
export function readCache(path: string): Buffer | undefined {
  try {
    const file = readFileSync(path);
    const content = file.subarray(DIGEST_BYTES);
    return digest(content).equals(file.subarray(0, DIGEST_BYTES)) ? content : undefined;
  } catch {
    return undefined;
  }
}

/** Needs no lock or rename: a torn file fails its digest. */
export function writeCache(path: string, content: Buffer): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, digest(content));
    appendFileSync(path, content);
  } catch {
    // A cache only saves time.
  }
}
