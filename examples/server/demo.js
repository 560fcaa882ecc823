// Starts a server and the file service, and has them file a download. With --stay, they keep running.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const serverBin = join(
  createRequire(import.meta.url).resolve('@factotum/server/package.json'),
  '../dist/factotum-server.js',
);
const folder = mkdtempSync(join(tmpdir(), 'factotum-example-'));
const children = [];

/** Starts a script, and gives the first line that it prints. */
function start(...args) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  children.push({ child, closed: once(child, 'close') });
  return new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', console.log).once('line', resolve);
    child.on('close', () => reject(new Error(`${args[0]} did not start.`)));
  });
}

try {
  const url = (await start(serverBin, '--port', '0', '--data', join(folder, 'store'))).split(' ').at(-1);
  const api = async (path, body) => {
    const reply = await (
      await fetch(url + path, body && { method: 'POST', body: JSON.stringify(body) })
    ).json();
    if (!reply.success) throw new Error(reply.reason);
    return reply.data;
  };

  const files = join(folder, 'files');
  const file = join(files, 'downloads', 'holiday.mp4');
  const library = join(files, 'library');
  mkdirSync(join(files, 'downloads'), { recursive: true });
  writeFileSync(file, 'not really a film');
  await start(here('file-service.js'), url, files);

  const template = await api('/program/template', JSON.parse(readFileSync(here('program.json'), 'utf8')));
  let run = await api('/program/instance', { id: template.id });
  const inputs = [
    { name: 'file', value: file, type: 'string' },
    { name: 'library', value: library, type: 'string' },
  ];
  await api('/process/run', { id: run.id, inputs });
  while (!(run = await api(`/process/${run.id}`)).endedAt) await sleep(20);
  if (run.error) throw new Error(`Step ${run.error.step} failed: ${run.error.cause}`);

  console.log(`\nThe process ${run.status}, with these variables:`);
  for (const { name, value } of run.variables) console.log(`  ${name} = ${value}`);
  console.log(`The library now holds: ${readdirSync(library)}`);

  if (process.argv.includes('--stay')) {
    console.log(`\nThe monitor is at ${url}. Press Ctrl-C to stop.`);
    await once(process, 'SIGINT');
  }
} finally {
  for (const { child } of children) child.kill();
  await Promise.all(children.map(({ closed }) => closed));
  rmSync(folder, { recursive: true });
}
