// Keeps V8's compiled code for a large CommonJS file between runs. Node has `module.enableCompileCache` only from version 22.
import { readFileSync, statSync } from 'node:fs';
import { createRequire, Module } from 'node:module';
import { dirname } from 'node:path';
import { Script } from 'node:vm';
import { codeFileOf } from './code-file.js';

export interface Compiled {
  /** Evaluates the file, and gives its exports. */
  run: () => unknown;
  /** Call it once the file has done its work, so that the functions that V8 compiles lazily are kept too. */
  keep: () => void;
}

export function compile(filename: string, encoding: BufferEncoding): Compiled {
  const file = codeFileOf(filename);
  // V8 itself notices only a change of the file's length.
  const { size, ctimeMs } = statSync(filename);
  const build = Buffer.from(`${size} ${ctimeMs}\n`);
  const kept = file.read();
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
      if (!isKept) file.write(() => Buffer.concat([build, script.createCachedData()]));
      isKept = true;
    },
  };
}
