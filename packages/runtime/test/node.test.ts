import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { build } from 'esbuild';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { generate } from '@factotum/compiler';
import { describeWith } from '../../../test/support/programs.js';
import { createProject, linkPackage, repoRoot } from '../../../test/support/project.js';
import { REDIS, startRedis } from '../../server/test/support/redis.js';

const MAIN = `
  import { run } from 'factotum/node';
  import { createLauncher } from './_generated/generate_factotum_graph.js';
  const launcher = createLauncher(globalThis.options);
  globalThis.launcher = launcher;
  await run(launcher);
  console.log('up');
  await globalThis.afterwards?.();`;

/** Builds an app whose main is `run()`, and gives a function that starts it. */
async function buildApp(tasks) {
  const cwd = createProject({
    'package.json': { type: 'module' },
    'src/main.ts': MAIN,
    'src/tasks.ts': `import { Launcher } from 'factotum';\n${tasks}`,
  });
  linkPackage(cwd);
  linkPackage(cwd, 'ioredis', join(repoRoot, 'packages/server/node_modules/ioredis'));
  expect((await generate({ cwd, cache: false })).diagnostics).toEqual([]);
  const options = { bundle: true, packages: 'external', format: 'esm', target: 'es2022' };
  await build({ ...options, absWorkingDir: cwd, entryPoints: ['src/main.ts'], outfile: 'main.js' });

  return (env = {}, engine = process.execPath) => {
    const child = spawn(engine, ['main.js'], { cwd, env: { ...process.env, ...env } });
    onTestFinished(() => child.kill('SIGKILL'));
    const app = { stdout: '', stderr: '', signal: (name) => child.kill(name) };
    for (const stream of ['stdout', 'stderr']) child[stream].on('data', (chunk) => (app[stream] += chunk));
    app.exited = once(child, 'close').then(([code]) => code);
    app.prints = (text) => vi.waitFor(() => expect(app.stdout).toContain(text), { timeout: 60_000 });
    return app;
  };
}

const SERVICE = `
  import { setTimeout as sleep } from 'node:timers/promises';
  const { MODE } = process.env;
  if (MODE === 'listener') globalThis.options = { onEvent() {} };
  if (MODE === 'deadline') globalThis.options = { signal: AbortSignal.timeout(50) };
  if (MODE === 'uncaught') globalThis.afterwards = () => void setTimeout(() => { throw new Error('stray'); });
  if (MODE === 'rejection') globalThis.afterwards = () => void Promise.reject(new Error('stray'));
  if (MODE === 'main') globalThis.afterwards = () => { throw new Error('stray'); };
  if (MODE === 'exit') globalThis.afterwards = () => {
    globalThis.launcher.observe({ onState: (state) => state === 'stopped' && process.exit() });
    throw new Error('stray');
  };
  if (MODE === 'handled') globalThis.afterwards = () => {
    process.on('uncaughtException', () => console.log('handlers', process.listenerCount('uncaughtException')));
    void Promise.reject(new Error('stray'));
  };
  if (MODE === 'idle') process.exitCode = 3;
  if (MODE === 'echo') globalThis.afterwards = () => {
    process.once('SIGTERM', () => process.kill(process.pid, 'SIGTERM'));
    process.kill(process.pid, 'SIGTERM');
  };
  if (MODE === 'self') globalThis.afterwards = async () => { await globalThis.launcher.shutdown(); console.log('after'); };

  @Launcher({ launchName: 'Db' })
  export class Db {
    onLaunch({ defer }) {
      const timer = MODE?.startsWith('idle') ? undefined : setInterval(() => {}, 1000);
      defer(async () => {
        console.log('closing Db');
        if (MODE === 'self') clearInterval(timer);
        if (MODE === 'echo') await sleep(100).then(() => console.log('flushed'));
        if (MODE === 'stuck') await sleep(60_000);
        if (MODE?.endsWith('unclean')) throw new Error('not flushed');
      });
    }
  }

  @Launcher({ launchName: 'Api', dependencies: [Db], retries: 1 })
  export class Api {
    async onLaunch({ defer, fail, signal }) {
      defer(() => console.log('closing Api'));
      console.log('starting Api');
      if (MODE === 'slow' || MODE === 'deadline') await sleep(60_000, undefined, { signal });
      if (MODE === 'throw' || MODE === 'listener') throw new Error('no login', { cause: new Error('bad password') });
      if (MODE === 'die') setTimeout(fail, 10, new Error('lost'));
    }
  }`;

describe('run()', () => {
  it('shuts down and exits 0 on a signal, also in mid-start; a second signal exits at once', async () => {
    const start = await buildApp(SERVICE);
    async function stop(MODE, when, signal) {
      const app = start({ MODE });
      await app.prints(when);
      app.signal(signal);
      if (MODE === 'stuck') await app.prints('closing Db').then(() => app.signal(signal));
      return [await app.exited, app.stdout.trim().replaceAll('\n', ', '), app.stderr];
    }
    const whole = 'starting Api, up, closing Api, closing Db';
    expect(await stop('', 'up', 'SIGTERM')).toEqual([0, whole, '']);
    expect(await stop('slow', 'starting', 'SIGINT')).toEqual([
      0,
      'starting Api, closing Api, closing Db',
      '',
    ]);
    expect(await stop('stuck', 'up', 'SIGTERM')).toEqual([143, whole, '']);
    expect(await stop('unclean', 'up', 'SIGTERM')).toEqual([
      1,
      whole,
      expect.stringContaining('not flushed'),
    ]);
  });

  it('prints a fatal error with its stack and causes, closes all, and exits 1 though handles are open', async () => {
    const start = await buildApp(SERVICE);
    const apps = ['throw', 'listener', 'die', 'deadline'].map((MODE) => start({ MODE }));
    expect(await Promise.all(apps.map(({ exited }) => exited))).toEqual([1, 1, 1, 1]);
    const [thrown, listened, died, late] = apps;
    expect(thrown.stdout).toBe('starting Api\nclosing Api\n'.repeat(2) + 'closing Db\n');
    const stacks = ({ stderr }) =>
      stderr.match(/Api failed: Error: no login\n +at [^]*?\[cause\]: Error: bad password/g);
    expect([stacks(thrown).length, stacks(listened).length]).toEqual([2, 1]);
    expect(died.stdout).toMatch(/up\n[^]*starting Api\nclosing Api\nclosing Db\n$/);
    expect([died.stderr, late.stderr]).toEqual([
      expect.stringContaining('stopped. Api failed: lost'),
      expect.stringContaining('aborted'),
    ]);
  });

  it('closes the tasks after an uncaught exception and exits 1, unless the app handles it', async () => {
    const start = await buildApp(SERVICE);
    const handled = start({ MODE: 'handled' });
    for (const app of ['uncaught', 'rejection', 'main', 'exit'].map((MODE) => start({ MODE }))) {
      expect([await app.exited, app.stdout]).toEqual([1, 'starting Api\nup\nclosing Api\nclosing Db\n']);
      expect(app.stderr).toMatch(/uncaught exception: Error: stray\n +at /);
    }
    await handled.prints('handlers 1');
    handled.signal('SIGTERM');
    expect([await handled.exited, handled.stderr]).toEqual([0, '']);
  });

  it('takes a signal and its echo from a parent process as one', async () => {
    const app = (await buildApp(SERVICE))({ MODE: 'echo' });
    expect([await app.exited, app.stdout]).toEqual([0, expect.stringMatching(/flushed\n$/)]);
  });

  it('closes the tasks of an app that has run out of work, and keeps its exit code unless that fails', async () => {
    const start = await buildApp(SERVICE);
    const apps = ['idle', 'idle unclean'].map((MODE) => start({ MODE }));
    expect(await Promise.all(apps.map(({ exited }) => exited))).toEqual([3, 1]);
    expect(apps[0].stdout).toMatch(/up\nclosing Api\nclosing Db\n$/);
  });

  it('lets an app that shuts itself down go on', async () => {
    const app = (await buildApp(SERVICE))({ MODE: 'self' });
    expect([await app.exited, app.stdout]).toEqual([0, expect.stringMatching(/closing Db\nafter\n$/)]);
  });
});

describeWith(['bun'], 'run() under Bun', () => {
  it('closes the tasks after an unhandled rejection', async () => {
    const app = (await buildApp(SERVICE))({ MODE: 'rejection' }, 'bun');
    expect([await app.exited, app.stdout]).toEqual([1, 'starting Api\nup\nclosing Api\nclosing Db\n']);
  });
});

const REDIS_APP = `
  import { once } from 'node:events';
  import { createServer } from 'node:http';
  import { Redis } from 'ioredis';
  globalThis.options = { tasks: { Cache: { retries: Number(process.env.RETRIES) } } };

  @Launcher({ launchName: 'Cache', retryDelay: 20 })
  export class Cache {
    async onLaunch(context) {
      const client = new Redis(process.env.REDIS_URL, { lazyConnect: true, retryStrategy: () => null });
      context.defer(() => client.disconnect());
      client.on('error', context.fail);
      await client.connect();
      client.on('end', () => context.fail(new Error('Redis went away')));
      return client;
    }
  }

  @Launcher({ launchName: 'Counter', dependencies: [Cache] })
  export class Counter {
    async onLaunch(context) {
      console.log('Counter started', await context.get(Cache).incr('starts'));
      context.defer(() => console.log('Counter stopped'));
    }
  }

  @Launcher({ launchName: 'Probe' })
  export class Probe {
    async onLaunch(context) {
      const server = createServer((_, response) => {
        const { state } = globalThis.launcher.status();
        response.writeHead(state === 'ready' ? 200 : 503).end(state);
      });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      context.defer(() => once(server.close(), 'close'));
      console.log('port', server.address().port);
    }
  }`;

describeWith(REDIS, 'an app on a real Redis', () => {
  it('stops the dependents when Redis is killed, is not ready, and comes back with it; without Redis it exits 1', async () => {
    const start = await buildApp(REDIS_APP);
    const redis = await startRedis();
    onTestFinished(redis.remove);
    const app = start({ REDIS_URL: redis.url, RETRIES: '20' });
    await app.prints('up');
    const ready = async () =>
      (await fetch(`http://127.0.0.1:${/port (\d+)/.exec(app.stdout)[1]}/ready`)).status;
    expect(await ready()).toBe(200);

    await redis.kill();
    await app.prints('Counter stopped');
    expect(await ready()).toBe(503);
    await redis.start();
    await app.prints('Counter started 2');
    await vi.waitFor(async () => expect(await ready()).toBe(200));
    app.signal('SIGTERM');
    expect(await app.exited).toBe(0);

    await redis.kill();
    const doomed = start({ REDIS_URL: redis.url, RETRIES: '2' });
    expect([await doomed.exited, doomed.stderr]).toEqual([
      1,
      expect.stringContaining('Cache failed: connect ECONNREFUSED'),
    ]);
    expect(doomed.stdout).not.toContain('Counter');
  });
});
