import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../../../test/support/ports.js';
import { findProgram } from '../../../../test/support/programs.js';
import { succeed } from '../../../../test/support/project.js';

export const REDIS = ['redis-server', 'redis-cli'];

/** A Redis of our own on loopback. `flags` override the settings that a cluster needs. */
export async function startRedis(...flags) {
  const dir = mkdtempSync(join(tmpdir(), 'factotum-redis-'));
  const port = String(await freePort());
  const args = ['--bind', '127.0.0.1', '--port', port, '--dir', dir, '--save', ''];
  let child;
  let exited;
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    async start() {
      child = spawn(findProgram('redis-server'), [
        ...args,
        '--appendonly',
        'yes',
        '--appendfsync',
        'always',
        ...flags,
      ]);
      exited = once(child, 'exit');
      let log = '';
      await new Promise((resolve, reject) => {
        child.stdout.on('data', (chunk) => (log += chunk).includes('Ready to accept') && resolve());
        exited.then(() => reject(new Error(`Redis did not start: ${log}`)));
      });
    },
    signal: (signal) => child.kill(signal),
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
    async remove() {
      await redis.kill();
      rmSync(dir, { recursive: true, force: true });
    },
    command: async (...words) => (await succeed(findProgram('redis-cli'), ['-p', port, ...words])).trim(),
  };
  await redis.start();
  return redis;
}
