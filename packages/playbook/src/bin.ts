#!/usr/bin/env node
// Compiling the program takes a third of a short run, so V8's compiled code is kept between runs.
// Node has `module.enableCompileCache` only from version 22.
import { createHash } from 'node:crypto';
import {
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { createRequire, Module } from 'node:module';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { Script } from 'node:vm';

const SEAL_LENGTH = 40;
const program = join(import.meta.dirname, 'main.cjs');
const { size, ctimeMs } = statSync(program);
const cacheName = `play-${createHash('sha1').update(program).digest('hex')}`;

/** Ties code to this build and this Node, and shows up a damaged file. */
const sealOf = (code: Buffer): string =>
  createHash('sha1').update([size, ctimeMs, process.version, process.arch].join()).update(code).digest('hex');

/** Code that another user can have written must not run. Under `sudo`, even the home folder may be another's. */
const isOurs = ({ uid, mode }: Stats): boolean => uid === process.getuid?.() && (mode & 0o022) === 0;

function cacheFolder(): string {
  const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'factotum');
  if (!isAbsolute(folder)) throw new Error('There is no home folder.');
  return folder;
}

function keptCode(): Buffer | undefined {
  if (!isOurs(statSync(cacheFolder()))) return undefined;
  // The file that is checked must be the one that is read.
  const descriptor = openSync(join(cacheFolder(), cacheName), 'r');
  try {
    if (!isOurs(fstatSync(descriptor))) return undefined;
    const file = readFileSync(descriptor);
    const code = file.subarray(SEAL_LENGTH);
    return file.toString('latin1', 0, SEAL_LENGTH) === sealOf(code) ? code : undefined;
  } finally {
    closeSync(descriptor);
  }
}

function keep(code: Buffer): void {
  if (statSync(homedir()).uid !== process.getuid?.()) return;
  const folder = cacheFolder();
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!isOurs(statSync(folder))) return;
  const draft = join(folder, `${cacheName}.${process.pid}`);
  try {
    writeFileSync(draft, Buffer.concat([Buffer.from(sealOf(code)), code]), { mode: 0o600, flag: 'wx' });
    renameSync(draft, join(folder, cacheName));
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The cache only saves time, so no failure of it stops a run. */
function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const cachedData = ifPossible(keptCode);
const script = new Script(Module.wrap(readFileSync(program, 'utf8')), { filename: program, cachedData });
// After a run, the code includes the functions that it has called.
if (!cachedData || script.cachedDataRejected)
  process.once('beforeExit', () => ifPossible(() => keep(script.createCachedData())));
const start = script.runInThisContext() as (...moduleScope: unknown[]) => void;
start({}, createRequire(program), { exports: {} }, program, dirname(program));
