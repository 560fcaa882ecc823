#!/usr/bin/env node
// Compiling the program takes a third of a short run, so V8's compiled code is kept between runs.
// Node has `module.enableCompileCache` only from version 22.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire, Module } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import envPaths from 'env-paths';

const SEAL_LENGTH = 40;
const program = join(import.meta.dirname, 'main.cjs');
const { size, ctimeMs } = statSync(program);
const folder = envPaths('factotum', { suffix: '' }).cache;
const cache = join(folder, `play-${createHash('sha1').update(program).digest('hex')}`);

/** Ties code to this build and this Node, and shows up a file that was written only in part. */
const sealOf = (code: Buffer): string =>
  createHash('sha1').update([size, ctimeMs, process.version].join()).update(code).digest('hex');

/** Under `sudo`, the home folder may be another user's, whose code must not run. */
function isOurs(path: string): boolean {
  const { uid, mode } = statSync(path);
  return uid === process.getuid?.() && (mode & 0o002) === 0;
}

function keptCode(): Buffer | undefined {
  try {
    if (!isOurs(folder) || !isOurs(cache)) return undefined;
    const file = readFileSync(cache);
    const code = file.subarray(SEAL_LENGTH);
    return file.toString('latin1', 0, SEAL_LENGTH) === sealOf(code) ? code : undefined;
  } catch {
    return undefined;
  }
}

function keep(code: Buffer): void {
  try {
    if (!isOurs(homedir())) return;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (isOurs(folder))
      writeFileSync(cache, Buffer.concat([Buffer.from(sealOf(code)), code]), { mode: 0o600 });
  } catch {
    // It only saves time.
  }
}

const cachedData = keptCode();
const script = new Script(Module.wrap(readFileSync(program, 'utf8')), { filename: program, cachedData });
// After a run, the code includes the functions that it has called.
if (!cachedData || script.cachedDataRejected)
  process.once('beforeExit', () => keep(script.createCachedData()));
const start = script.runInThisContext() as (...moduleScope: unknown[]) => void;
start({}, createRequire(program), { exports: {} }, program, dirname(program));
