import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, vi } from 'vitest';

/** Starts a long-running command, whose output a test reads piece by piece. */
export function startCommand(command, args, options) {
  // One pipe, like a terminal. Two would be read in any order.
  const child = spawn('sh', ['-c', 'exec "$@" 2>&1', 'sh', command, ...args], {
    stdio: ['ignore', 'pipe', 'ignore'],
    detached: true,
    ...options,
  });
  const exited = once(child, 'close').then(([code]) => code);
  let unread = '';
  let isRunning = true;
  child.stdout.on('data', (chunk) => (unread += chunk));
  void exited.then(() => (isRunning = false));
  /** To its whole group, as a terminal does. */
  const signal = (name) => process.kill(-child.pid, name);
  onTestFinished(() => {
    if (isRunning) signal('SIGKILL');
    return exited;
  });
  return {
    exited,
    signal,
    /** Waits for a match, and gives the output up to the end of that line. */
    async readUntil(pattern) {
      const line = new RegExp(`(?:${pattern.source}).*\n`);
      // A failed assertion is too dear to make at every look, so only the last one does.
      await vi.waitUntil(() => line.test(unread), { timeout: 60_000, interval: 10 }).catch(() => {});
      expect(unread).toMatch(line);
      const { index, 0: match } = line.exec(unread);
      const read = unread.slice(0, index + match.length);
      unread = unread.slice(read.length);
      return read;
    },
  };
}
