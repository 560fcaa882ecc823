// What goes straight to file descriptor 1 or 2 has no sender. It is the running call's only while nothing else can write there.
import childProcess, { type SpawnOptions } from 'node:child_process';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { isInCall } from './attempt.js';
import { mayOutputBeHeld } from './output-holders.js';
import { tellServer } from './tell-server.js';

/** Whether a process may have been given the output. Only then is there a search, so most calls pay nothing. */
let isLent = false;

function warnUnlessInCall(): void {
  if (!isInCall()) tellServer({ type: 'shared' });
}

function lend(): void {
  isLent = true;
  warnUnlessInCall();
}

function lendsOutput(argument: unknown): boolean {
  const given = [(argument as SpawnOptions | undefined)?.stdio].flat();
  return given.some((way) => way && way !== 'pipe' && way !== 'ignore' && way !== 'ipc');
}

function before<Owner>(owner: Owner, names: (keyof Owner)[], watch: (values: unknown[]) => void): void {
  for (const name of names) {
    owner[name] = new Proxy(owner[name] as Owner[keyof Owner] & (() => unknown), {
      apply(original, self, values: unknown[]): unknown {
        watch(values);
        return Reflect.apply(original, self, values);
      },
    });
  }
}

export function watchOutputSharing(): void {
  const lendIfAsked = (values: unknown[]): void => void (values.some(lendsOutput) && lend());
  // Each asynchronous way to start a process goes through this method.
  before(childProcess.ChildProcess.prototype as unknown as { spawn: unknown }, ['spawn'], lendIfAsked);
  before(childProcess, ['spawnSync', 'execSync', 'execFileSync'], lendIfAsked);
  before(fs, ['write', 'writeSync', 'writev', 'writevSync', 'writeFileSync', 'appendFileSync'], ([fd]) => {
    if (fd === 1 || fd === 2) warnUnlessInCall();
  });
  syncBuiltinESMExports();
}

/** For the end of a call: whether what it or an earlier one has left running can print during the next. */
export function isOutputShared(): boolean {
  return (isLent &&= mayOutputBeHeld());
}
