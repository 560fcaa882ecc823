// Starts Redis and three nodes, and kills the node that owns a run in the middle of it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const FRAMES = 24;
const functions = fileURLToPath(new URL('functions.js', import.meta.url));
const serverBin = join(
  createRequire(import.meta.url).resolve('@factotum/server/package.json'),
  '../dist/factotum-server.js',
);
const folder = mkdtempSync(join(tmpdir(), 'factotum-example-'));
const started = [];

/** Starts a program, and waits for a line that matches `ready`. */
function start(command, args, ready) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = new Promise((resolve) => child.on('close', resolve));
  started.push({ child, closed });
  return new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => ready.test(line) && resolve({ child, line }));
    child.on('error', () => reject(new Error(`This example needs ${command} on the PATH.`)));
    closed.then(() => reject(new Error(`${command} did not start.`)));
  });
}

async function startRedis() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const durable = ['--appendonly', 'yes', '--appendfsync', 'always', '--maxmemory-policy', 'noeviction'];
  await start(
    'redis-server',
    ['--bind', '127.0.0.1', '--port', port, '--dir', folder, ...durable],
    /Ready to accept/,
  );
  return `redis://127.0.0.1:${port}`;
}

async function startNode(name, redis) {
  const flags = [
    '--redis',
    redis,
    '--name',
    name,
    '--port',
    '0',
    '--functions',
    functions,
    '--max-threads',
    '2',
  ];
  const { child, line } = await start(process.execPath, [serverBin, ...flags], /listening/);
  console.log(line);
  const url = line.split(' ').at(-1);
  const api = async (path, body) => {
    const reply = await (
      await fetch(url + path, body && { method: 'POST', body: JSON.stringify(body) })
    ).json();
    if (!reply.success) throw new Error(reply.reason);
    return reply.data;
  };
  return { name, child, url, api };
}

async function until(find) {
  for (let found; ; await sleep(20)) if ((found = await find())) return found;
}

try {
  const redis = await startRedis();
  const nodes = await Promise.all(['ada', 'bo', 'cy'].map((name) => startNode(name, redis)));
  const [ada, bo] = nodes;

  const { outputs } = await ada.api('/invoke', { node: 'cy', function: 'WhoAreYou' });
  console.log(`\nada asks cy who it is: ${outputs[0].value}`);

  const body = Array.from({ length: FRAMES }, (_, frame) => ({
    type: 'function',
    name: 'RenderFrame',
    inputs: [{ name: 'frame', value: frame }],
  }));
  const template = await ada.api('/program/template', { name: 'Render', parallel: true, body });
  const { id } = await bo.api('/program/instance', { id: template.id });
  await bo.api('/process/run', { id });

  const { name: ownerName } = await until(async () =>
    (await ada.api('/nodes')).find(({ load }) => load.runs > 0),
  );
  const owner = nodes.find(({ name }) => name === ownerName);
  await until(async () =>
    (await ada.api(`/process/${id}`)).steps.some(({ status }) => status === 'succeeded'),
  );
  console.log(`${owner.name} owns the run of ${FRAMES} steps. Killing it.`);
  owner.child.kill('SIGKILL');
  const killedAt = Date.now();

  const survivor = nodes.find((node) => node !== owner);
  const run = await until(() => survivor.api(`/process/${id}`).then((found) => found.endedAt && found));
  console.log(
    `Another node took over, and the run ${run.status} ${(run.endedAt - killedAt) / 1000} s later.`,
  );
  for (const { name } of nodes) {
    console.log(`  ${name} rendered ${run.steps.filter(({ node }) => node === name).length} frames`);
  }

  if (process.argv.includes('--stay')) {
    console.log(`\nThe monitor is at ${survivor.url}. Press Ctrl-C to stop.`);
    await once(process, 'SIGINT');
  }
} finally {
  for (const { child, closed } of started.reverse()) {
    child.kill();
    await closed;
  }
  rmSync(folder, { recursive: true });
}
