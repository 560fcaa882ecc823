// Keeps V8's compiled code for a large CommonJS file between runs. Node has `module.enableCompileCache` only from version 22.
import { closeSync, fstatSync, openSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createRequire, Module } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { cachedDataVersionTag } from 'node:v8';
import { Script } from 'node:vm';
import { cacheName, ifPossible, readCache, userCacheFolder, writeCache } from './files.js';

export interface Compiled {
  /** Evaluates the file, and gives its exports. */
  run: () => unknown;
  /** Call it once the file has done its work, so that the functions that V8 compiles lazily are kept too. */
  keep: () => void;
}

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
}

export function compile(filename: string, encoding: BufferEncoding): Compiled {
  // V8 refuses code that was made under other flags. In one file, two such programs would keep replacing each other's.
  // Bun has no such tag, and throws.
  const key = [filename, process.version, process.arch, ifPossible(cachedDataVersionTag)].join();
  const path = (): string => join(userCacheFolder(), `code-${cacheName(key)}`);
  // V8 itself notices only a change of the file's length.
  const { size, ctimeMs } = statSync(filename);
  const build = Buffer.from(`${size} ${ctimeMs}\n`);
  const kept = ifPossible(() => readOwn(path()));
  const cachedData = kept?.subarray(0, build.length).equals(build) ? kept.subarray(build.length) : undefined;

  const script = new Script(Module.wrap(readFileSync(filename, encoding)), { filename, cachedData });
  let isKept = cachedData !== undefined && !script.cachedDataRejected;
  return {
    run() {
      const loaded = { exports: {} };
      const evaluate = script.runInThisContext() as (...moduleScope: unknown[]) => void;
      evaluate(loaded.exports, createRequire(filename), loaded, filename, dirname(filename));
      return loaded.exports;
    },
    keep() {
      if (!isKept) ifPossible(() => writeOwn(path(), Buffer.concat([build, script.createCachedData()])));
      isKept = true;
    },
  };
}
