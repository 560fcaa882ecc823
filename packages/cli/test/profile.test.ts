import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { createServer as createTlsServer } from 'node:tls';
import { describe, expect, it, onTestFinished } from 'vitest';
import { describeWith } from '../../../test/support/programs.js';
import { createProject, factotumGen } from '../../../test/support/project.js';
import {
  block,
  createApp,
  gen,
  interruptAt,
  library,
  MAIN,
  profile,
  record,
  sleep,
  task,
} from './support/profiled-app.js';

/** Ends the process whose id is in this file, and gives whether it was still there. */
function endProcess(file) {
  try {
    return process.kill(Number(readFileSync(file, 'utf8')));
  } catch {
    return false;
  }
}

const SERVICE = {
  ...library('orm', `require('driver');`),
  ...library('driver', `(function load() { ${block(120)} })();`),
  ...library('parser', `#!/usr/bin/env node\n(function load() { ${block(80)} })(); export {};`, 'module'),
  'src/db.ts': task(
    'Db',
    `console.error('connecting'); ${sleep(30)} const timer = setInterval(() => {}, 1000); context.defer(() => clearInterval(timer));`,
    {
      imports: "import 'orm';",
    },
  ),
  'src/parse.ts': task('Parse', `${sleep(1)} await import('parser'); ${block(100)}`),
};

// The sampler sees only the time in which the app runs, so this work is 120 ms of that, however busy the machine.
const SAMPLED_DRIVER = library(
  'driver',
  `(function load() {
  const used = () => { const { user, system } = process.cpuUsage(); return (user + system) / 1000; };
  for (const end = used() + 120; used() < end; );
})();`,
);

function expectService({ code, stderr, readyAfter, task, package: packages, ranking }) {
  expect([code, stderr]).toEqual([0, expect.stringContaining('connecting')]);
  expect(readyAfter).toBeGreaterThan(300);
  expect(task.Parse.blocking).toBeGreaterThan(175);
  expect(task.Db.ifDeferred.likely.least).toBeGreaterThan(100);
  expect(packages.parser.time).toBeGreaterThan(75);
  expect(ranking.find(({ name }) => name === 'orm')).toMatchObject({ tasks: ['Db'] });
  expect(ranking.find(({ name }) => name === 'orm').ifInstant.likely.least).toBeGreaterThan(100);
}

describe('factotum-gen profile', () => {
  it('tells whose each import and each stretch of work is, through npm start, and saves what it is asked to', async () => {
    const cwd = await createApp(SERVICE);
    const result = await profile(cwd, ['--trace', 'trace.json', '--learn'], ['npm', 'start']);
    expectService(result);
    expect([result.package.parser.tasks, result.task.Db.episodes[0].name]).toEqual([['Parse'], 'shutdown']);
    const { version, tasks } = JSON.parse(readFileSync(join(cwd, 'factotum.timings.json'), 'utf8'));
    expect([version, tasks.Db.loading >= 120, tasks.Parse.blocking >= 175]).toEqual([1, true, true]);
    const again = await gen(cwd, 'report', 'trace.json', '--no-sources', '--budget', '290');
    expect(again).toMatchObject({ code: 1, stdout: expect.stringMatching(/import orm .* for Db/) });
  });

  it('does the same for CommonJS', async () => {
    expectService(await record(await createApp(SERVICE, { format: 'cjs' })));
  });

  it("sees that one task's code woke another, but not for the answer to its own request", async () => {
    const imports = "import { ask, connect } from './pool.js';";
    const cwd = await createApp({
      'src/pool.ts': `import * as net from 'node:net';
        import { once } from 'node:events';
        import { createHook } from 'node:async_hooks';
        let connecting, socket, answered, pauses;
        // As a busy machine may, this pauses between a callback and its promise steps.
        const hook = createHook({ after() { if (pauses) ${block(3)} pauses = false; } });
        export const ask = () => new Promise((done) => { answered = done; socket.write('?'); });
        export const connect = () => (connecting ??= (async () => {
          const server = net.createServer((peer) => peer.on('data', () => setTimeout(() => peer.write('.'), 30)));
          await once(server.listen(0, '127.0.0.1'), 'listening');
          socket = net.connect(server.address().port, '127.0.0.1').on('data', () => answered());
          hook.enable();
          await new Promise((done) => setTimeout(() => done((pauses = true)), 150));
        })());`,
      'src/a.ts': task('A', 'await connect();', { imports }),
      'src/b.ts': task('B', `await connect(); ${sleep(20)}`, { imports }),
      'src/c.ts': task('C', 'await ask();', { imports, options: "dependencies: ['B']" }),
    });
    const { task: tasks, text } = await record(cwd);
    expect(tasks.A.ifInstant.likely.least).toBeGreaterThan(100);
    expect(text.match(/\w+ seems to wait for \w+/g)).toEqual(['B seems to wait for A']);
  });

  it('knows that a task which found a promise settled would have to wait for it if it came sooner', async () => {
    const imports = "import { ready, open } from './state.js';";
    const cwd = await createApp({
      'src/state.ts': 'export let open; export const ready = new Promise((done) => (open = done));',
      'src/db.ts': task('Db', `${sleep(300)} open();`, { imports }),
      'src/log.ts': task('Log', sleep(400)),
      'src/api.ts': task('Api', `await ready; ${sleep(300)}`, { imports, options: "dependencies: ['Log']" }),
    });
    const { ifInstant, blocking } = (await record(cwd)).task.Log;
    const { least, most, likely } = ifInstant;
    expect(most - least).toBeGreaterThan(200);
    // The likely saving is the lower end, but for the task's own work, which a busy machine draws out.
    expect(likely.least - least).toBeLessThanOrEqual(blocking + 0.01);
  });

  it("tells a poll's one sleep, and a retry, from a mere wait", async () => {
    const imports = "import { ready, sleep } from './state.js';";
    const again =
      'const look = () => (ready.a ? done() : later()); const later = () => setTimeout(look, 300); look();';
    const cwd = await createApp({
      'src/state.ts': `export const ready = {}; export const sleep = (ms) => new Promise((done) => setTimeout(done, ms));`,
      'src/a.ts': task('A', 'await sleep(100); ready.a = true;', { imports }),
      'src/loop.ts': task('Loop', 'while (!ready.a) await sleep(300);', { imports }),
      'src/again.ts': task('Again', `await new Promise((done) => { ${again} });`, { imports }),
      'src/interval.ts': task(
        'Interval',
        'await new Promise((done) => { const timer = setInterval(() => ready.a && done(clearInterval(timer)), 300); });',
        { imports },
      ),
      // Past so many timers no stack is read, so its sleep may be a poll's.
      'src/many.ts': task(
        'Many',
        `for (let i = 0; i < 200; i++) clearTimeout(setTimeout(() => {})); ${sleep(300)}`,
      ),
      'src/retry.ts': task('Retry', "if (!ready.a) throw new Error('not yet');", {
        imports,
        options: 'retries: 3, retryDelay: 300',
      }),
    });
    const {
      task: { A },
      trace: { traceEvents },
    } = await record(cwd);
    expect(A.ifInstant.most).toBeGreaterThan(A.duration + 100);
    const repeating = traceEvents.filter(({ args }) => args?.repeats).map(({ name }) => name);
    expect(repeating.sort()).toEqual(['Again', 'Interval', 'Loop', 'Many']);
  });

  it('sees a poll that is made only of requests, and an answer that waited for another task', async () => {
    const waiting = [];
    const server = createServer((socket) =>
      socket
        .on('error', () => {})
        .on('data', (data) => {
          if (`${data}` === 'lock') return waiting.push(socket);
          for (const each of [...(`${data}` === 'unlock' ? waiting : []), socket]) each.write('.');
        }),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const imports = "import { once } from 'node:events'; import { connect } from 'node:net';";
    const asker = (name, body) =>
      task(
        name,
        `const socket = connect(${server.address().port}, '127.0.0.1'); await once(socket, 'connect');
        const ask = (text) => (socket.write(text), once(socket, 'data')); ${body} socket.destroy();`,
        { imports },
      );
    const cwd = await createApp({
      'src/poll.ts': asker('Poll', "await ask('?'); await ask('?'); await ask('?');"),
      'src/twice.ts': task(
        'Twice',
        `for (const text of 'ab') { const socket = connect(${server.address().port}, '127.0.0.1'); socket.write(text); await once(socket, 'data'); socket.destroy(); }`,
        { imports },
      ),
      'src/hash.ts': task(
        'Hash',
        "for (const size of [1, 2, 3]) await crypto.subtle.digest('SHA-256', Buffer.alloc(size));",
      ),
      'src/lock.ts': asker('Lock', "await ask('lock');"),
      'src/unlock.ts': asker('Unlock', `${sleep(600)} await ask('unlock');`),
    });
    const { traceEvents } = (await record(cwd)).trace;
    const namesWith = (field) => traceEvents.filter(({ args }) => args?.[field]).map(({ name }) => name);
    expect([namesWith('repeats'), namesWith('behind')]).toEqual([['Poll'], expect.arrayContaining(['Lock'])]);
  });

  it("allows that a task's work is a set-up which would pass to a later one, but not a wait, nor the last work", async () => {
    const imports = "import { compile } from 'schema';";
    const cwd = await createApp({
      ...library('schema', `let done; exports.compile = () => { if (!done) ${block(400)} done = true; };`),
      'src/a.ts': task('Compiles', 'compile();', { imports }),
      'src/b.ts': task('Waits', sleep(400), { options: "dependencies: ['Compiles']" }),
      'src/c.ts': task('Last', `compile(); ${block(400)}`, { imports, options: "dependencies: ['Waits']" }),
    });
    const {
      task: { Compiles, Waits, Last },
    } = await record(cwd);
    expect([Compiles, Waits, Last].map(({ ifInstant }) => ifInstant.least > 200)).toEqual([
      false,
      true,
      true,
    ]);
    expect(Compiles.ifInstant.likely.least).toBeGreaterThan(200);
  });

  it('allows that a wait ended in a stall with which the launch began', async () => {
    const cwd = await createApp({
      'src/a.ts': task('Waits', "await new Promise((done) => spawn('true').on('exit', done));", {
        imports: "import { spawn } from 'node:child_process';",
      }),
      'src/b.ts': task('Stalls', block(1500), { options: 'priority: -1' }),
    });
    expect((await record(cwd)).task.Stalls.ifInstant.most).toBeGreaterThan(1100);
  });

  it("allows that an import's first use of Node would pass on, and that a task held up another's synchronous call", async () => {
    const cwd = await createApp({
      ...library('agent', `require('node:https'); require('node:http2');`),
      'src/a.ts': task('Slow', sleep(100), { imports: "import 'agent';" }),
      'src/b.ts': task('Calls', block(150), {
        options: 'priority: -1',
      }),
    });
    const { ranking, task: tasks } = await record(cwd);
    const { least, likely } = ranking.find(({ name }) => name === 'agent').ifInstant;
    expect(least).toBeLessThan(likely.least / 2);
    expect(tasks.Slow.ifDeferred.least).toBeLessThan(tasks.Slow.ifDeferred.likely.least);
    expect(tasks.Slow.ifInstant.most).toBeGreaterThan(100);
  });

  it("allows that an import's set-up in short steps would pass on", async () => {
    const steps = Array.from({ length: 30 }, (_, step) => step);
    const cwd = await createApp({
      ...library(
        'cache',
        `const has = new Set(); module.exports = (key) => { if (!has.has(key)) ${block(2)} has.add(key); };`,
      ),
      ...library('first', steps.map((step) => `require('./${step}.js');`).join('')),
      ...Object.fromEntries(
        steps.map((step) => [`node_modules/first/${step}.js`, `require('cache')(${step});`]),
      ),
      'src/a.ts': task('Uses', `[${steps}].forEach((step) => fill(step));`, {
        imports: "import 'first'; import fill from 'cache';",
      }),
    });
    const { least, likely } = (await record(cwd)).ranking.find(({ name }) => name === 'first').ifInstant;
    expect([least, likely.least >= 60]).toEqual([0, true]);
  });

  describeWith(['node24'], 'on Node 24', () => {
    it('does the same', async () => {
      expectService(await record(await createApp(SERVICE), ['node24', 'dist/main.js']));
    });

    it("gives the app's own hooks each module as it is written", async () => {
      const cwd = createProject({
        'hooks.mjs': `import { registerHooks } from 'node:module';
          registerHooks({ load(url, context, next) { const loaded = next(url, context); console.log(String(loaded.source)); return loaded; } });`,
        'main.mjs': '// main',
      });
      const { stderr } = await profile(cwd, [], ['node24', '--import', './hooks.mjs', 'main.mjs']);
      expect(stderr).toMatch(/^\/\/ main\n(?!;)/);
    });

    it('does the same for sources that run through factotum/register', async () => {
      const cwd = await createApp(SERVICE);
      const result = await record(cwd, ['node24', '--import', 'factotum/register', 'src/main.ts']);
      expectService(result);
    });
  });

  it.each([
    ['by its headings', {}],
    ['by its source map', { minify: true, sourcemap: true }],
  ])('finds the packages in a bundle %s', async (_, build) => {
    const bulk = `globalThis.bulk = '${'x'.repeat(100_000)}';`;
    const files = {
      ...SERVICE,
      ...library('orm', `(function load() { ${bulk} require('driver'); })();`),
      ...SAMPLED_DRIVER,
    };
    const {
      task,
      ranking,
      package: packages,
    } = await record(await createApp(files, { bundle: true, ...build }));
    expect([packages.orm.tasks, task.Db.ifDeferred.plusImports]).toEqual([['Db'], true]);
    expect(packages.orm.time).toBeGreaterThan(60);
    const { most, likely } = ranking.find(({ name }) => name === 'orm').ifInstant;
    expect(most - likely.most).toBeCloseTo(packages['dist/main.js'].time, 1);
    expect(task.Parse.blocking).toBeGreaterThan(175);
  });

  it('puts streamed loads on the timeline, and names a task whose file the app imports anyway', async () => {
    const files = {
      ...SERVICE,
      'factotum.config.json': { loading: 'streamed' },
      'src/main.ts': `import './parse.js';\n${MAIN}`,
    };
    const { task, ifStreamed } = await record(await createApp(files));
    expect(task.Db.loading).toBeGreaterThan(115);
    expect([task.Db.importedBy, task.Parse.importedBy, ifStreamed]).toEqual([
      undefined,
      'dist/main.js',
      undefined,
    ]);
  });

  it('finds whose an import is under a custom loader, which leaves the timing to the sampler', async () => {
    const cwd = await createApp({
      ...SERVICE,
      ...SAMPLED_DRIVER,
      'hooks.mjs': `import { readFileSync } from 'node:fs';
        export const load = (url, context, next) =>
          url.includes('/dist/') ? { format: 'module', source: readFileSync(new URL(url)), shortCircuit: true } : next(url, context);`,
    });
    const result = await record(cwd, [process.execPath, '--loader', './hooks.mjs', 'dist/main.js']);
    expect(result.package.driver.tasks).toEqual(['Db']);
    expect(result.task.Db.ifDeferred.likely.least).toBeGreaterThan(100);
  });

  it("says so if it cannot tell a task's imports from the rest of a bundle", async () => {
    const files = { ...library('orm', block(30)), 'src/a.ts': task('A', '', { imports: "import 'orm';" }) };
    const cwd = await createApp(files, { bundle: true, minify: true, external: ['orm'] });
    const { text } = await record(cwd);
    expect(text).toContain('The imports in dist/main.js cannot be told apart');
    expect(text).toMatch(/import orm .* for unknown code in the bundle\n/);
  });

  it('waits for launchAll() after an early launch, and charges no import with what the app waits for', async () => {
    const cwd = await createApp({
      ...library('optional', 'throw new Error(); export {};', 'module'),
      'src/config.ts': task('Config', ''),
      'src/db.ts': task('Db', sleep(100), { options: "dependencies: ['Config']" }),
      'src/main.ts': `import { createLauncher } from './_generated/generate_factotum_graph.js';
        async function main() {
          await import('optional').catch(() => {}); ${sleep(400)}
          const launcher = createLauncher();
          await launcher.launch('Config'); ${sleep(400)}
          await launcher.launchAll();
        }
        void main();`,
    });
    const { code, readyAfter, ranking, task: tasks } = await profile(cwd);
    const saving = (kind) => ranking.find((item) => item.kind === kind).ifInstant.most;
    expect([code, tasks.Db.status]).toEqual([0, 'finished']);
    expect(readyAfter).toBeGreaterThan(850);
    expect(Math.min(saving('before'), saving('during'))).toBeGreaterThan(350);
    expect(tasks.Db.ifInstant.most).toBeGreaterThan(80);
    expect(readyAfter - tasks.Db.ifDeferred.least).toBeGreaterThan(750);
  });

  it('keeps the timings of tasks that did not run, and checks the settings before it starts the app', async () => {
    const old = { loading: 1, blocking: 2, waiting: 3 };
    const cwd = await createApp({
      'src/a.ts': task('A', "console.log('ran');"),
      'src/pdf.ts': task('Pdf', '', { options: "phase: 'lazy'" }),
      'factotum.timings.json': { version: 1, tasks: { Removed: old, Pdf: old } },
    });
    const [refused] = await Promise.all([
      profile(cwd, ['--config', 'absent.json']),
      profile(cwd, ['--learn']),
    ]);
    expect([refused.code, refused.stderr]).toEqual([2, expect.not.stringContaining('ran')]);
    const { tasks } = JSON.parse(readFileSync(join(cwd, 'factotum.timings.json'), 'utf8'));
    expect(Object.entries(tasks)).toEqual([
      ['A', expect.anything()],
      ['Pdf', old],
    ]);
  });

  it("passes over a script's earlier step, and refuses an app whose second launcher is the later one", async () => {
    const launching = (...names) =>
      MAIN.replace(
        /void.*/,
        names.map((name) => `await createLauncher({ only: ['${name}'] }).launchAll();`).join(''),
      );
    const cwd = await createApp({
      'src/a.ts': task('Migrate', ''),
      'src/b.ts': task('Serve', ''),
      'src/migrate.ts': `${launching('Migrate')} process.exit();`,
      'src/main.ts': launching('Serve'),
      'src/both.ts': launching('Migrate', 'Serve'),
    });
    const node = JSON.stringify(process.execPath);
    const script = await profile(cwd, [], ['sh', '-c', `${node} dist/migrate.js && ${node} dist/main.js`]);
    expect(script).toMatchObject({ code: 0, criticalPath: ['Serve'] });
    expect(script.stderr).toContain('this is the startup of dist/main.js');
    const both = await profile(cwd, [], [process.execPath, 'dist/both.js']);
    expect([both.code, both.stderr]).toEqual([1, expect.stringMatching(/FT406.+second launcher/)]);
  });

  it('leaves no process behind even if it is killed', async () => {
    const cwd = createProject({
      'idle.js': `console.log('up'); setTimeout(() => console.log('left'), 20_000);`,
    });
    const env = { ...process.env, TMPDIR: cwd };
    const cli = spawn(process.execPath, [factotumGen, 'profile', '--', process.execPath, 'idle.js'], {
      cwd,
      env,
    });
    await once(cli.stderr, 'data');
    cli.kill('SIGKILL');
    // The app holds this pipe open for as long as it lives.
    expect(await text(cli.stderr)).not.toContain('left');
  });

  it('knows that a wait for a socket was over before a stall, though its callback came after', async () => {
    const imports =
      "import { once } from 'node:events'; import { connect } from 'node:net'; import { port } from './port.js';";
    const connects = "const socket = connect(port, '127.0.0.1'); await once(socket, 'connect');";
    const server = createServer((socket) => socket.destroy());
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const cwd = await createApp({
      'src/port.ts': `export const port = ${server.address().port};`,
      'src/a.ts': task('A', `${connects} ${block(100)}`, { imports }),
      'src/b.ts': task('B', `${connects} ${block(100)}`, { imports }),
    });
    const { A, B } = (await record(cwd)).task;
    expect(Math.max(A.queued, B.queued)).toBeGreaterThan(99);
  });

  it('allows that a stall held up a TLS handshake, whose round trips have no callbacks', async () => {
    const anonymous = { ciphers: 'aNULL:@SECLEVEL=0', maxVersion: 'TLSv1.2', rejectUnauthorized: false };
    const server = createTlsServer(anonymous);
    const slowLink = createServer((client) => {
      const peer = client.on('error', () => {}).pipe(connect(server.address().port, '127.0.0.1'));
      peer.on('data', (data) => setTimeout(() => client.write(data), 100));
    });
    for (const each of [server, slowLink]) {
      await once(each.listen(0, '127.0.0.1'), 'listening');
      onTestFinished(() => void each.close());
    }
    const options = JSON.stringify({ ...anonymous, port: slowLink.address().port, host: '127.0.0.1' });
    const cwd = await createApp({
      'src/db.ts': task(
        'Db',
        `const socket = connect(${options}); await once(socket, 'secureConnect'); socket.destroy();`,
        {
          imports: "import { once } from 'node:events'; import { connect } from 'node:tls';",
        },
      ),
      'src/hog.ts': task('Hog', `${sleep(50)} ${block(200)}`),
    });
    const { Db, Hog } = (await record(cwd)).task;
    expect([Db.status, Hog.ifInstant.most > 150]).toEqual(['finished', true]);
  });

  it('allows that a stall held up a long write, and so its answer', async () => {
    const server = createServer((socket) => socket.on('end', () => socket.end('.')).resume());
    server.allowHalfOpen = true;
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const sends = `const socket = connect(${server.address().port}, '127.0.0.1'); await once(socket, 'connect');
      socket.end(Buffer.alloc(30_000_000)); ${block(5)} await once(socket, 'data');`;
    const imports = "import { once } from 'node:events'; import { connect } from 'node:net';";
    const cwd = await createApp({ 'src/a.ts': task('A', sends, { imports }) });
    const { traceEvents } = (await record(cwd)).trace;
    const run = traceEvents.find(({ cat }) => cat === 'task');
    const answered = traceEvents.findLast(({ ts, args }) => args?.notBefore && ts < run.ts + run.dur);
    expect(answered.args.orLater).toBe(true);
  });

  it('knows which waits went on beside others, and when the pause before a retry was over', async () => {
    const server = createServer((socket) => socket.once('data', () => socket.end('.')));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const asks = `const socket = connect(${server.address().port}, '127.0.0.1'); await once(socket, 'connect');
      ${block(20)} socket.write('?'); ${block(20)} await once(socket, 'data');`;
    const cwd = await createApp({
      'src/flaky.ts': task('Flaky', `if (!globalThis.failed) throw (globalThis.failed = 'once');`, {
        options: 'retries: 1, retryDelay: 5',
      }),
      'src/hog.ts': task('Hog', `await new Promise(setImmediate); ${block(100)}`),
      'src/query.ts': task('Query', asks, {
        imports: "import { once } from 'node:events'; import { connect } from 'node:net';",
        options: "dependencies: ['Flaky', 'Hog']",
      }),
    });
    const {
      task: { Flaky },
      trace: { traceEvents },
    } = await record(cwd);
    expect(Flaky.pausing).toBeLessThan(50);
    const holds = traceEvents.filter(({ cat, name }) => cat === 'thread' && name === 'Query');
    const [working, answered] = holds.slice(holds.findLastIndex(({ dur }) => dur >= 40_000));
    const { since } = holds.find(({ ts, args }) => ts >= answered.ts && args.since).args;
    expect(Math.min(since - working.ts, working.ts + working.dur - since)).toBeGreaterThan(19_000);
  });

  it('ends the app as a signal would, so that only a deliberate daemon is left', async () => {
    const starts = (file) =>
      `const child = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'], { detached: true, stdio: 'ignore' });
      child.unref(); writeFileSync('${file}', String(child.pid));
      const end = () => (child.ref(), child.kill(), once(child, 'exit'));`;
    const imports = `import { spawn } from 'node:child_process'; import { once } from 'node:events'; import { writeFileSync } from 'node:fs';`;
    const cwd = await createApp({
      'src/a.ts': task('Cleaned', `${starts('cleaned')} context.defer(end);`, { imports }),
      'src/b.ts': task('Handled', `${starts('handled')} process.on('SIGTERM', end);`, { imports }),
      'src/c.ts': task('Daemon', starts('daemon'), { imports }),
      'src/d.ts': task(
        'Last',
        `const timer = setInterval(() => {}, 1000); context.defer(() => clearInterval(timer)); console.log('up');
        if (process.argv[2]) await new Promise((done) => context.signal.addEventListener('abort', done));`,
        { options: "dependencies: ['Cleaned', 'Handled', 'Daemon']" },
      ),
      'src/main.ts': MAIN.replace('launchAll()', 'launchAll().catch(() => {})'),
    });
    const survivors = () => ['cleaned', 'handled', 'daemon'].filter((file) => endProcess(join(cwd, file)));
    expect([(await profile(cwd)).code, survivors()]).toEqual([0, ['daemon']]);
    const { code, stdout } = await interruptAt('up', cwd, [process.execPath, 'dist/main.js', 'hangs']);
    expect([code, survivors(), stdout]).toEqual([
      1,
      ['daemon'],
      expect.stringMatching(/Last +still running/),
    ]);
  });

  it('says that it waits for launchAll(), and takes Ctrl-C to mean that the app is up', async () => {
    const cwd = await createApp({
      'src/a.ts': task('A', 'setInterval(() => {}, 1000);'),
      'src/b.ts': task('B', ''),
      'src/main.ts': MAIN.replace('launchAll()', "launch('A')"),
    });
    const { code, stdout } = await interruptAt('press Ctrl-C', cwd);
    expect([code, stdout]).toEqual([0, expect.stringMatching(/^Ready after[^]*1 task had not started/)]);
  });

  it("neither runs nor changes the app's own way with stacks, and goes on if it locks Error", async () => {
    const cwd = await createApp({
      ...library('late', block(30), 'module'),
      'src/a.ts': task(
        'A',
        `let calls = 0;
        Object.defineProperty(Error, 'prepareStackTrace', { get: () => (calls++, () => 'own'), set: () => calls++, configurable: true });
        ${sleep(1)} await import('./empty.js');
        console.log(calls, new Error().stack, Error.stackTraceLimit);
        Object.freeze(Error); Object.freeze(globalThis);
        ${sleep(1)} await import('late');`,
      ),
      'src/empty.ts': 'export {};',
    });
    const { code, stderr, task: tasks, package: packages } = await profile(cwd);
    expect([code, stderr, tasks.A.blocking > 29]).toEqual([0, '0 own 10\n', true]);
    expect(packages.late.tasks).toEqual(['A']);
  });

  it('leaves a script that the app reads as it is', async () => {
    const body = `const { readFile } = await import('node:fs/promises'); console.log(JSON.stringify(await (await readFile(new URL('../a.js', import.meta.url))).toString())); process.exit(3);`;
    const result = await profile(await createApp({ 'src/a.ts': task('A', body), 'a.js': 'text' }), [
      '--learn',
    ]);
    expect(result).toMatchObject({ code: 1, outcome: 'unfinished' });
    expect(result.stderr).toMatch(/^"text"\n[^]*FT406.*exited with 3[^]*timings.json was left as it is/);
  });

  it('stops an app that hangs, even on the thread, and reports what it has', async () => {
    const hangs = `require('fs').writeFileSync('pid', String(process.pid)); require('fs').writeSync(2, 'hanging'); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);`;
    const cwd = await createApp({
      ...library('stuck', hangs),
      'src/a.ts': task('A', '', { imports: "import 'stuck';" }),
    });
    const { stdout, stderr } = await interruptAt('hanging', cwd);
    expect([stdout, stderr]).toEqual([
      expect.stringContaining('import stuck'),
      expect.stringContaining('was interrupted'),
    ]);
    expect(() => process.kill(Number(readFileSync(join(cwd, 'pid'), 'utf8')), 0)).toThrow('ESRCH');
  });

  it('names the module whose top-level await never ends', async () => {
    const cwd = createProject({
      ...library('stuck', 'await new Promise((done) => setTimeout(done, 300)); process.exit(1);', 'module'),
      'main.mjs': "import 'stuck';",
    });
    const result = await record(cwd, [process.execPath, 'main.mjs']);
    expect(result.package.stuck.time).toBeGreaterThan(250);
  });

  it('says so if the command cannot start or launches nothing, and leaves no file behind', async () => {
    const cwd = createProject({ 'idle.js': '' });
    const [absent, slow, idle] = await Promise.all([
      profile(cwd, [], ['no-such-program']),
      profile(cwd, ['--timeout', '200'], [process.execPath, '-e', 'setInterval(() => {}, 1000)']),
      profile(cwd, ['--learn'], [process.execPath, 'idle.js']),
    ]);
    expect([absent.code, absent.stderr]).toEqual([1, expect.stringContaining('cannot be started')]);
    expect([slow.code, slow.stderr]).toEqual([
      1,
      expect.stringContaining('had launched no task after 200 ms'),
    ]);
    expect([idle.code, idle.stderr]).toEqual([1, expect.stringContaining('ended without launching a task')]);
    const absentFile = await gen(cwd, 'profile', '--no-sources', '--', process.execPath, 'absent.js');
    expect(absentFile.stdout).toBe('No task was launched.\n');
    expect(readdirSync(cwd)).toEqual(['idle.js']);
  });
});
