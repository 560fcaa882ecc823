import { closeSync, fstatSync, openSync, readdirSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { cachedDataVersionTag } from 'node:v8';
import { cacheName, ifPossible, readCache, userCacheFolder, writeCache } from './files.js';

export interface CodeFile {
  read: () => Buffer | undefined;
  write: (make: () => Buffer) => void;
}

const PREFIX = 'code-';
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

/** Windows has no user ids, and its cache folder is private. */
const user = process.getuid?.();

/** Code that another user can have written must not run. */
function readOwn(path: string): Buffer | undefined {
  // The file that is checked must be the one that is read.
  const descriptor = openSync(path, 'r');
  try {
    const { uid, mode } = fstatSync(descriptor);
    return user === undefined || (uid === user && (mode & 0o022) === 0) ? readCache(descriptor) : undefined;
  } finally {
    closeSync(descriptor);
  }
}

function writeOwn(path: string, content: Buffer): void {
  // Under `sudo` the home may be another user's, who could not use a folder that root had made there.
  if (user === 0 && statSync(homedir()).uid !== 0) return;
  rmSync(path, { force: true });
  writeCache(path, content, { mode: 0o600, flag: 'wx' });
  removeOld(dirname(path));
}

/** Each install and each version of Node leaves a file. One that is still in use is made again. */
function removeOld(folder: string): void {
  for (const name of readdirSync(folder).filter((name) => name.startsWith(PREFIX))) {
    const path = join(folder, name);
    if (Date.now() - statSync(path).mtimeMs > KEPT_MS) rmSync(path, { force: true });
  }
}

/** The file in the user's cache that holds V8's compiled code for this program. */
export function codeFileOf(program: string): CodeFile {
  // V8 refuses code that was made under other flags. In one file, two such programs would keep replacing each other's.
  // Bun has no such tag, and throws.
  const key = [program, process.version, process.arch, ifPossible(cachedDataVersionTag)].join();
  const path = (): string => join(userCacheFolder(), PREFIX + cacheName(key));
  return {
    read: () => ifPossible(() => readOwn(path())),
    write: (make) => ifPossible(() => writeOwn(path(), make())),
  };
}
