import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { startServer } from '../../src/server.js';
import { clientOf } from './client.js';
import { createFolder, onTestFinished } from './concurrent.js';

export const serverBin = fileURLToPath(new URL('../../dist/factotum-server.js', import.meta.url));
export const functions = fileURLToPath(new URL('functions.js', import.meta.url));

/** A server in this process, on a port and a data folder of its own, closed when the test ends. */
export async function serve(settings = {}) {
  const log = [];
  const data = settings.data ?? createFolder();
  const server = await startServer({ port: 0, shutdownMs: 0, ...settings, data }, (line) => log.push(line));
  onTestFinished(() => server.close());
  return {
    ...clientOf(server.url, settings.tokens?.[0].token),
    name: server.name,
    close: server.close,
    data,
    log,
  };
}

/** The built server as a process of its own, killed when the test ends. */
export async function spawnServer(settings = {}, command = [process.execPath, serverBin]) {
  const folder = createFolder({ 'settings.json': { port: 0, ...settings } });
  const [program, ...args] = command;
  const child = spawn(program, [...args, '--config', 'settings.json'], { cwd: folder });
  const exited = once(child, 'exit');
  const kill = async (signal = 'SIGKILL') => {
    child.kill(signal);
    return (await exited)[0];
  };
  onTestFinished(() => kill());
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), once(child, 'close')]);
  const [, name, url] = /^factotum-server (.+) is listening on (.+)$/.exec(line) ?? [];
  if (!url) throw new Error(`The server did not start: ${log}`);
  return { ...clientOf(url), name, child, kill, log: () => log };
}

/** A file to which the `Record` function appends each execution, and a gate that holds it back. */
export function createLedger() {
  const file = join(createFolder(), 'ledger');
  const lines = () => (existsSync(file) ? readFileSync(file, 'utf8') : '').split('\n').filter(Boolean);
  const entries = () => lines().map((line) => JSON.parse(line));
  const labels = (event = 'start') =>
    entries().flatMap((entry) => (entry.event === event ? entry.label : []));
  return { file, gate: `${file}.gate`, entries, labels, size: () => lines().length };
}
