import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FactotumLauncher } from '@factotum/runtime';
import { LEAVING_FILE, LEAVING_MS } from '../journal.js';

const SIGNALS = ['SIGTERM', 'SIGINT'] as const;
/** The signals by which a process may end itself, by name and by number. */
const FATAL = /^(SIG(HUP|INT|QUIT|KILL|TERM|USR2)|1|2|3|9|15)$/;

/** An exit code or a signal that comes only of being ended would stop a script, and so hide its later steps. */
export function endInSuccess(): void {
  process.once('exit', () => (process.exitCode = 0));
  // `process.exit` ends with this, after every listener has had its say.
  const exiting = process as unknown as { reallyExit: (code: number) => never };
  const { reallyExit } = exiting;
  exiting.reallyExit = () => reallyExit.call(process, 0);
  const kill = process.kill.bind(process);
  process.kill = (pid, signal = 'SIGTERM') => {
    const isFatal = FATAL.test(`${signal}`) && process.listenerCount(`${signal}`) === 0;
    return pid === process.pid && isFatal ? process.exit() : kill(pid, signal);
  };
}

/**
 * Ends the app as its own run would end, so that it leaves behind only what it means to: its launchers shut down,
 * and its handler of a signal runs. No real signal is sent, since Windows has none.
 */
export function leave(launchers: FactotumLauncher[], folder: string): void {
  const notice = join(folder, LEAVING_FILE);
  try {
    writeFileSync(notice, '');
    process.once('exit', () => rmSync(notice, { force: true }));
  } catch {
    // The reader has gone, with its folder, and so will not cut this short.
  }
  setTimeout(() => process.exit(), LEAVING_MS).unref();

  const signal = SIGNALS.find((name) => process.listenerCount(name) > 0);
  if (signal) process.emit(signal, signal);
  // A handler may have more to do after the shutdown, and ends the process itself.
  void Promise.allSettled(launchers.map((launcher) => launcher.shutdown())).then(
    () => signal ?? process.exit(),
  );
}
