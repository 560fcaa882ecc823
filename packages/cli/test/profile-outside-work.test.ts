import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createApp, library, MAIN, record, sleep, block, task } from './support/profiled-app.js';

// The lock is let go 300 ms after Second has begun to wait, however slow the machine.
const HOLDS = 'while [ ! -e waiting ]; do sleep 0.1; done; sleep 0.3; rm lock';
const lock = (then = '') => `spawn('sh', ['-c', '${HOLDS}; ${then}'], { stdio: 'ignore' })`;
const DAEMON = `'sleep 0.02; (${HOLDS}) >/dev/null 2>&1 &'`;
const WAIT = `await new Promise((done) => spawn('sh', ['-c', 'while [ -e lock ]; do sleep 0.1; done']).on('exit', done));`;
const POLL = `while (fs.existsSync('lock')) ${sleep(20)}`;

/** `first` is the code of a task, `atImport` that of a package, and `wait` that of the task that follows. */
async function savingsWith({ first = '', atImport = '', wait = WAIT }) {
  const imports =
    "import * as fs from 'node:fs'; import { exec, execSync, spawn } from 'node:child_process';";
  const cwd = await createApp({
    lock: '',
    'src/main.ts': MAIN.replace('void', 'await globalThis.sent; void'),
    ...library('locker', `const { spawn, execSync } = require('child_process'); ${atImport}; ${block(100)}`),
    'src/a.ts': task('First', `${first}; ${sleep(50)}`, {
      imports: imports + (first.includes('locker') ? '' : "import 'locker';"),
    }),
    'src/b.ts': task('Second', `fs.writeFileSync('waiting', ''); ${wait}`, {
      imports,
      options: "dependencies: ['First']",
    }),
  });
  const { ranking, task: tasks, trace } = await record(cwd);
  const imported = ranking.find(({ name }) => name === 'locker');
  return { task: tasks.First.ifInstant, import: imported.ifInstant, unanswered: trace.factotum.unanswered };
}

/** How much more than the recorded thread shows may be saved. */
const allowance = ({ most, likely }) => most - (likely?.most ?? most);

describe('outside work that was left going with a lock', () => {
  it.each([
    ["a task's child", 'task', { first: lock() }],
    ["a task's child that stays", 'task', { first: lock('sleep 60') }],
    ["a task's child that stays, whose lock is polled", 'task', { first: lock('sleep 60'), wait: POLL }],
    ["a task's daemon", 'task', { first: `await new Promise((done) => exec(${DAEMON}, done))` }],
    ["a task's daemon from a synchronous call", 'task', { first: `execSync(${DAEMON})` }],
    ["a later import's child", 'import', { first: "await import('locker')", atImport: lock() }],
  ])('is in the range for %s', async (_, whose, code) => {
    expect(allowance((await savingsWith(code))[whose])).toBeGreaterThan(250);
  });

  function expectBothEnds(savings) {
    expect(allowance(savings.import)).toBeGreaterThan(250);
    // If First took no time, Second might only wait the longer.
    expect(savings.task.least).toBe(0);
    expect(savings.unanswered).toContainEqual({ start: 0 });
  }

  it.each([
    ['child', { atImport: lock() }],
    [
      'child that stays, and that does not keep the app alive',
      { atImport: `${lock('sleep 60')}.unref()`, wait: POLL },
    ],
    ['daemon', { atImport: `execSync(${DAEMON})` }],
    [
      'worker',
      {
        atImport: `new (require('worker_threads').Worker)(\`require('child_process').${lock('sleep 60')}\`, { eval: true }).unref()`,
      },
    ],
  ])("is in the ranges for an import's %s", async (_, code) => expectBothEnds(await savingsWith(code)));

  it("is in the ranges for an import's query that has no answer", async () => {
    const server = createServer((socket) =>
      socket
        .on('error', () => {})
        .on('data', (data) => `${data}` === 'wait' && setTimeout(() => socket.end('.'), 300)),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const connect = `connect(${server.address().port}, '127.0.0.1')`;
    const savings = await savingsWith({
      // It is connected, and its query is sent, well before the launch.
      atImport: `const socket = require('net').${connect}; globalThis.sent = new Promise((done) => socket.write('lock', done));`,
      wait: `const socket = (await import('node:net')).${connect}; socket.write('wait'); await new Promise((done) => socket.once('data', done));`,
    });
    expectBothEnds(savings);
  });

  it('is not seen where there is none', async () => {
    const savings = await savingsWith({
      first: "console.log('first')",
      atImport:
        "console.log(require('crypto').randomBytes(1).length); require('http').createServer(); setTimeout(() => {}, 9000)",
      wait: sleep(1),
    });
    expect(savings.unanswered).toEqual([]);
  });
});
