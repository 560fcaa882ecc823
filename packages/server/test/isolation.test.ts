import { existsSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createProject, repoRoot, run, writeFiles } from '../../../test/support/project.js';
import { RegisteredSecrets } from '../src/functions/registered-secrets.js';
import { resolveSettings } from '../src/settings.js';
import { LogRecorder } from '../src/threads/step-log.js';
import { ThreadPool } from '../src/threads/thread-pool.js';
import { call, eventually } from './support/client.js';
import { spawnServer } from './support/servers.js';

const unruly = fileURLToPath(new URL('support/unruly-functions.js', import.meta.url));

/** Gives a function that makes one attempt, and resolves to its outcome. */
async function openPool(functions = unruly, threads = {}) {
  const settings = resolveSettings({ functions, threads: { min: 1, max: 1, ...threads } });
  const pool = new ThreadPool(
    settings,
    new RegisteredSecrets({ getServices: async () => [], getServicesVersion: async () => '' }),
    () => undefined,
  );
  onTestFinished(() => pool.close());
  await pool.load();
  const submit = (name, inputs, timeout, ended, prepare?) => {
    const urgency = { priority: 1, maxWaitMs: 600_000 };
    const request = { id: 'a', attempt: 1, function: name, inputs, outputs: ['return'], timeout };
    return pool.submit({ ...request, ...urgency }, { ended, prepare });
  };
  const attempt = (name, inputs = {}, timeout = 600_000) =>
    new Promise((resolve) => submit(name, inputs, timeout, resolve));
  return { pool, submit, attempt };
}

/** A zombie has ended, and only waits for someone to notice. */
async function living(pids) {
  const { stdout } = await run('ps', ['-o', 'stat=,pid=', '-p', pids.join(',')]);
  return stdout.split('\n').filter((line) => /^\s*[^Z\s]/.test(line));
}

/** A file in which `Fork` lists its thread and its children. */
function createFamily() {
  const file = join(createProject(), 'pids');
  const pids = async () => {
    await eventually(() => expect(existsSync(file)).toBe(true));
    return JSON.parse(readFileSync(file, 'utf8'));
  };
  return { file, pids };
}

function muteOutput() {
  const spies = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockReturnValue(true),
  );
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  return () => spies.flatMap((spy) => spy.mock.calls.map(([text]) => text)).join('');
}

describe.skipIf(process.platform === 'win32')("a step's child processes", () => {
  it.each([
    ['throw', /^gave up$/],
    ['crash', /^its thread ended: it was killed by SIGKILL$/],
  ])('are gone by the time that it is reported to %s', async (then, cause) => {
    const { attempt } = await openPool();
    const { file, pids } = createFamily();
    expect((await attempt('Fork', { file, then })).error).toMatch(cause);
    expect(await living(await pids())).toEqual([]);
  });

  it('are gone by the time that it times out, blocked in one of them', async () => {
    const { attempt } = await openPool();
    const { file, pids } = createFamily();
    await attempt('Fork', { file, then: 'return' });
    expect(await living(await pids())).toHaveLength((await pids()).length);
    expect((await attempt('Block', {}, 100)).error).toBe('timed out after 100 ms');
    expect(await living(await pids())).toEqual([]);
  });

  it("end when it is stopped, and another step's do not", async () => {
    const { submit } = await openPool(unruly, { max: 2 });
    const [stopped, bystander] = [createFamily(), createFamily()];
    const ended = vi.fn();
    const stop = submit('Fork', { file: stopped.file, then: 'block' }, 600_000, ended);
    submit('Fork', { file: bystander.file, then: 'block' }, 600_000, ended);
    const [doomed, spared] = [await stopped.pids(), await bystander.pids()];
    stop();
    await eventually(async () => expect(await living(doomed)).toEqual([]));
    expect(await living(spared)).toHaveLength(spared.length);
    expect(ended).not.toHaveBeenCalled();
  });

  async function startBlockedServer(settings?) {
    const server = await spawnServer({ functions: unruly, ...settings });
    const { file, pids } = createFamily();
    await server.start(await server.save([call('Fork', { file, then: 'block' })]));
    return { server, family: await pids() };
  }

  it('end with a server that gets SIGKILL, though the step is blocked', async () => {
    const { server, family } = await startBlockedServer();
    await server.kill('SIGKILL');
    await eventually(async () => expect(await living(family)).toEqual([]));
  });

  it('hold up the exit after SIGTERM for shutdownMs and no longer, and end with it', async () => {
    const shutdownMs = 500;
    const [blocked, idle] = await Promise.all([
      startBlockedServer({ shutdownMs }),
      spawnServer({ functions: unruly }),
    ]);
    const timeExit = async (server) => {
      const signalled = performance.now();
      expect(await server.kill('SIGTERM')).toBe(0);
      return performance.now() - signalled;
    };
    // A server with nothing to wait for, stopped as the time runs out, shows what an exit takes under this load.
    const [taken, usual] = await Promise.all([
      timeExit(blocked.server),
      pause(shutdownMs).then(() => timeExit(idle)),
    ]);
    expect(taken).toBeGreaterThan(shutdownMs - 10);
    expect(taken).toBeLessThan(shutdownMs + 1000 + 5 * usual);
    expect(await living(blocked.family)).toEqual([]);
  });
});

describe('a thread', () => {
  it('holds to its memory limit against NODE_OPTIONS, and says when it has run out', async () => {
    muteOutput();
    vi.stubEnv('NODE_OPTIONS', '--max-old-space-size=4000');
    onTestFinished(() => void vi.unstubAllEnvs());
    const { attempt } = await openPool(unruly, { memoryMb: 32 });
    expect((await attempt('HeapLimit')).outputs.return).toBeLessThan(300);
    expect((await attempt('Grow')).error).toBe(
      'its thread ended: it ran out of memory (threads.memoryMb is 32)',
    );
  });

  it('outlasts a signal meant for the whole service, and is replaced when it is killed while idle', async () => {
    const { pool, attempt } = await openPool();
    const [{ id }] = pool.threadStates;
    process.kill(id, 'SIGTERM');
    expect((await attempt('Wander')).outputs.return).toEqual([id, process.cwd()]);
    expect((await attempt('Wander')).outputs.return).toEqual([id, process.cwd()]);
    process.kill(id, 'SIGKILL');
    await eventually(() => expect(pool.threadStates.map(({ state }) => state)).toEqual(['ready', 'ended']));
  });

  it('gets a call only once that is prepared, and none that was stopped meanwhile', async () => {
    const { pool, submit, attempt } = await openPool();
    let prepared;
    const stop = submit('Block', {}, 600_000, vi.fn(), () => new Promise((resolve) => (prepared = resolve)));
    await eventually(() => expect(pool.slots.busy).toBe(1));
    expect([pool.threadStates[0].state, stop(true), stop()]).toEqual(['ready', false, false]);
    prepared();
    expect(await attempt('HeapLimit')).toHaveProperty('outputs');
  });

  it("keeps an error's stack and causes, and none of its other properties", async () => {
    const { attempt } = await openPool();
    const outcome = await attempt('Wrap');
    expect(outcome.error).toBe('fetch failed: connection refused: code 7');
    expect(outcome.stack).toMatch(
      /^Error: fetch failed\n +at .*unruly-functions.js:\d+[^]*\nCaused by: TypeError: connection refused\n +at /,
    );
    expect(JSON.stringify(outcome)).not.toContain('secret');
  });
});

describe("a step's log", () => {
  const textsOf = ({ log }) => log.lines.map(({ stream, text }) => `${stream} ${text}`);

  it("holds what it and its children print, and nothing of an earlier step's", async () => {
    const printed = muteOutput();
    const { attempt } = await openPool();
    expect((await attempt('LeaveChatter')).log).toBeUndefined();
    const lines = textsOf(await attempt('Talk'));
    expect(lines).toContain('stdout from a child');
    expect(lines.filter((line) => line !== 'stdout from a child')).toEqual([
      'stdout one { a: 1 }',
      'stderr two\u2028二',
      'stdout no end',
    ]);
    expect(printed()).toMatch(/one { a: 1 }[^]*chatter/);
  });

  it.runIf(process.platform === 'linux')(
    'marks what an earlier step may have printed, while that can be',
    async () => {
      muteOutput();
      const { attempt } = await openPool();
      const originsOf = ({ log }) =>
        Object.fromEntries(log.lines.map((line) => [line.text, line.unknownOrigin]));
      for (const kind of ['child', 'grandchild', 'timer', "timer's child"]) {
        const gate = join(createProject(), 'gate');
        await attempt('LeaveWriter', { kind, gate, done: `${gate}.done` });
        const outcome = await attempt('AwaitWriter', { gate, done: `${gate}.done` });
        expect(originsOf(outcome), kind).toEqual({ own: undefined, stray: true });
        expect(originsOf(await attempt('Echo')), kind).toEqual({ own: undefined });
      }
    },
  );

  it("keeps a child's line out of one that the function has begun", () => {
    const recorder = new LogRecorder(
      () => undefined,
      () => {},
    );
    recorder.write({ stream: 'stdout' }, 'no end');
    recorder.write({ stream: 'stdout' }, 'from a child\n');
    expect(textsOf({ log: recorder.finish() })).toEqual(['stdout from a child', 'stdout no end']);
  });

  it('keeps the newest lines within its limit, also when the step crashes', async () => {
    muteOutput();
    const { attempt } = await openPool();
    const { log, error } = await attempt('Flood', { lines: 2000 });
    expect(error).toContain('SIGKILL');
    expect(log.lines.at(-1).text).toBe(`${'x'.repeat(4000)}…`);
    expect(log.lines.at(-2).text).toBe('line 2000');
    expect(log.dropped + log.lines.length).toBe(2001);
    expect(JSON.stringify(log.lines).length).toBeLessThan(33 * 1024);
  });
});

describe('the version of the functions', () => {
  const release = (version) => ({
    'functions.mjs': `
      import { esm } from './esm.mjs';
      import { cjs${version} as cjs } from './common.cjs';
      import { in${version} as dependency } from 'dependency';
      export const Exit = () => process.exit();
      export const Versions = async () => [${version}, esm, ...cjs(), dependency, (await import('./lazy.mjs')).lazy];`,
    'esm.mjs': `export const esm = ${version};`,
    'lazy.mjs': `export { lazy } from './lazier.mjs';`,
    'lazier.mjs': `export const lazy = ${version};`,
    'common.cjs': `const data = require('./data.json');
      exports.cjs${version} = () => [${version}, data.version, require('./late.cjs')];`,
    'late.cjs': `module.exports = ${version};`,
    'data.json': { version },
    'node_modules/dependency/index.js': `module.exports = require('./inner');`,
    'node_modules/dependency/inner.js': `exports.in${version} = ${version};`,
  });
  const CHANGES = {
    edited: (root) => writeFiles(join(root, 'one'), release(2)),
    broken: (root) => writeFiles(join(root, 'one'), { 'functions.mjs': 'export {', 'late.cjs': '(' }),
    'replaced by another release': (root) => {
      writeFiles(join(root, 'two'), release(2));
      symlinkSync(join(root, 'two'), join(root, 'next'), 'junction');
      renameSync(join(root, 'next'), join(root, 'current'));
      rmSync(join(root, 'one'), { recursive: true });
    },
  };

  it.each(Object.keys(CHANGES))('stays for a later thread when the files are %s', async (change) => {
    const root = createProject();
    writeFiles(join(root, 'one'), release(1));
    symlinkSync(join(root, 'one'), join(root, 'current'), 'junction');
    const { attempt } = await openPool(join(root, 'current/functions.mjs'));
    CHANGES[change](root);
    await attempt('Exit');
    expect(await attempt('Versions')).toEqual({ outputs: { return: Array(7).fill(1) } });
  });

  it.each(['module', 'commonjs'])(
    'stays for TypeScript that a loader compiles, in a package of the type %s',
    async (type) => {
      const tsx = createRequire(join(repoRoot, 'bench/')).resolve('tsx');
      vi.stubEnv('NODE_OPTIONS', `--import=${pathToFileURL(tsx)}`);
      onTestFinished(() => void vi.unstubAllEnvs());
      const files = (version) => ({
        'package.json': { type },
        'f.ts': `import { part } from './part.js';
        export const Exit = () => process.exit(), Versions = (): number[] => [${version}, part];`,
        'part.ts': `export const part: number = ${version};`,
      });
      const root = createProject(files(1));
      const { attempt } = await openPool(join(root, 'f.ts'));
      writeFiles(root, files(2));
      await attempt('Exit');
      expect(await attempt('Versions')).toEqual({ outputs: { return: [1, 1] } });
    },
  );

  it.runIf(process.features.require_module)(
    'stays for the imports of an ES module that is required',
    async () => {
      muteOutput();
      const files = (version) => ({
        'f.cjs': `const { versions } = require('./a.mjs');
        module.exports = { Exit: () => process.exit(), Versions: () => versions };`,
        'a.mjs': `import b from './b.mjs'; import c from 'dependency'; export const versions = [${version}, b, c];`,
        'b.mjs': `export default ${version};`,
        'node_modules/dependency/package.json': { type: 'module', main: 'main.js' },
        'node_modules/dependency/main.js': `export default ${version};`,
      });
      const root = createProject(files(1));
      const { attempt } = await openPool(join(root, 'f.cjs'));
      writeFiles(root, files(2));
      await attempt('Exit');
      expect(await attempt('Versions')).toEqual({ outputs: { return: [1, 1, 1] } });
    },
  );

  it('stays for a CommonJS module, and for a file whose name is computed once it has been loaded', async () => {
    const files = (version) => ({
      'f.cjs': `module.exports = {
        Exit: () => process.exit(),
        Load: async ({ name }) => [${version}, (await import('./' + name)).default],
      };`,
      'plugin.mjs': `export default ${version};`,
    });
    const root = createProject(files(1));
    const { attempt } = await openPool(join(root, 'f.cjs'));
    await attempt('Load', { name: 'plugin.mjs' });
    writeFiles(root, files(2));
    await attempt('Exit');
    expect(await attempt('Load', { name: 'plugin.mjs' })).toEqual({ outputs: { return: [1, 1] } });
  });
});
