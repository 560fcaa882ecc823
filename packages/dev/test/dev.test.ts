import { renameSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { freePort } from '../../../test/support/ports.js';
import { createProject, factotumGen, run } from '../../../test/support/project.js';
import { resolveSources } from '../src/serve/resolve-sources.js';
import { APP, counter, MAIN, SMALL, startDev, task } from './app.js';

describe.each(['static', 'streamed'])('factotum-gen dev, with %s loading', (loading) => {
  const files = { ...APP, 'factotum.config.json': { loading } };

  it('restarts only what an edit reaches, follows the graph, and shuts down in order on Ctrl-C', async () => {
    const { until, edit, cwd, signal, exited } = startDev(files, {}, '--port', '1');
    expect(await until(/up/)).toBe('+Db +Mail1 +Routes2 +Server up --port,1');
    expect(await edit({ 'src/server.ts': task('Server', "dependencies: ['Routes']", { says: "'!'" }) })).toBe(
      '-Server +Server! [factotum] Restarted Server.',
    );
    // The counter is not edited, but the closed task has counted with it.
    expect(await edit({ 'src/routes.ts': `${APP['src/routes.ts']}\n` })).toBe(
      '-Server -Routes -Mail +Mail1 +Routes2 +Server! [factotum] Restarted Mail, Routes, Server. src/counter.ts had changed since Routes began.',
    );
    // Both of its importers get the one new copy.
    expect(await edit({ 'src/counter.ts': counter(10) })).toBe(
      '-Server -Routes -Mail +Mail11 +Routes12 +Server! [factotum] Restarted Mail, Routes, Server.',
    );
    expect(await edit({ 'src/jobs.ts': task('Jobs', "dependencies: ['Db']") })).toBe(
      '+Jobs [factotum] Restarted Jobs.',
    );
    expect(await edit({ 'src/jobs.ts': task('Jobs', "before: ['Server']") })).toMatch(
      /^-\w+ -\w+ \+Jobs \+Server! \[factotum\] Restarted/,
    );
    rmSync(join(cwd, 'src/jobs.ts'));
    expect(await until(/\[factotum\]/)).toBe(
      '-Server -Jobs +Server! [factotum] Restarted Server. Closed Jobs.',
    );

    signal('SIGINT');
    expect([await until(/-Db/), await exited]).toEqual(['-Server -Routes -Mail -Db', 0]);
  });

  it('shows what is wrong with an edit, and leaves the app up until that is mended', async () => {
    const { until, edit } = startDev(files);
    await until(/up/);
    const server = (extra) => ({ 'src/server.ts': task('Server', "dependencies: ['Routes']", extra) });
    // Each break is written before the last is mended, so that the app is never sound in between.
    const shown = [
      await edit({ 'src/counter.ts': 'export const next = (;' }, /counter\.ts/),
      await edit(
        { 'src/db.ts': task('Db', "dependencies: ['Server']"), 'src/counter.ts': counter(0) },
        /Found 2 errors/,
      ),
      await edit(
        { ...server({ imports: "\n\nthrow new Error('at the top');" }), 'src/db.ts': task('Db') },
        /server\.ts:3:7/,
      ),
      await edit(server({ imports: "import { word } from './word.js';", says: 'word' }), /word\.js/),
    ].join();
    expect(shown).toMatch(/runs as it was[^]*FT003[^]*at the top/);
    expect(shown).not.toMatch(/-Server|-Db/);
    expect(await edit({ 'src/word.ts': "export const word = '?';" }, /Restarted/)).toMatch(
      /\+Server\? \[factotum\] Restarted .*Server\.$/,
    );
  });
});

describe('factotum-gen dev restarts the process, and says why,', () => {
  it('when an edit reaches the entry, or the result that it holds; and after the app has exited', async () => {
    const { until, edit } = startDev({ ...APP, 'src/main.ts': `${MAIN}await launcher.launch('Server');` });
    await until(/up/);
    expect(await edit({ 'src/banner.ts': "export const banner = 'again';" }, /again/)).toBe(
      '[factotum] Restarting the process, because the entry imports src/banner.ts. -Server -Routes -Mail -Db +Db +Mail1 +Routes2 +Server again',
    );
    expect(await edit({ 'src/counter.ts': counter(5) }, /again/)).toContain(
      'because the entry holds the old result of Server.',
    );
    const failed = await edit(
      { 'src/db.ts': task('Db', '', { body: "throw new Error('no login');" }) },
      /exited with 1/,
    );
    expect(failed).toMatch(/Db failed: Error: no login +at Db.onLaunch \(.*src\/db\.ts:5:11\)/);
    expect(await edit({ 'src/db.ts': task('Db') }, /again/)).toMatch(
      /\+Db \+Mail6 \+Routes7 \+Server again$/,
    );
  });

  it('when the entry is saved as it is, or SIGUSR2 comes', async () => {
    const { until, cwd, signal } = startDev({ ...SMALL, 'src/db.ts': task('Db') });
    await until(/up/);
    utimesSync(join(cwd, 'src/main.ts'), new Date(), new Date());
    expect(await until(/up/)).toBe(
      '[factotum] Restarting the process, because the entry was saved. -Db +Db up',
    );
    signal('SIGUSR2');
    expect(await until(/up/)).toBe('[factotum] Restarting the process, because you asked for it. -Db +Db up');
  });

  it.each(['', "phase: 'deferred'"])('when a task { %s } never closed its port', async (options) => {
    const port = await freePort();
    const listening = (says) =>
      task('Http', options, {
        imports: "import { createServer } from 'node:net'; import { once } from 'node:events';",
        body: `await once(createServer().listen(${port}, '127.0.0.1'), 'listening');`,
        says,
      });
    const { until, edit } = startDev({
      'package.json': APP['package.json'],
      'src/main.ts': MAIN,
      'src/banner.ts': APP['src/banner.ts'],
      'src/http.ts': listening('1'),
    });
    await until(/\+Http1/);
    const output = await edit({ 'src/http.ts': listening('2') }, /\+Http2/);
    expect(output.match(/Restarting the process, because.*?EADDRINUSE/g)).toHaveLength(1);
  });
});

describe('factotum-gen dev leaves no old code running', () => {
  const usingWord = { imports: "import { word } from './word.js';", says: 'word' };
  const word = (text, more = '') => ({ 'src/word.ts': `export const word = '${text}'; ${more}` });

  it("beside an earlier build's output, nor when a task moves; and stack traces follow each edit", async () => {
    const where = { says: '/\\w+\\.ts:\\d+/.exec(new Error().stack)' };
    const { until, edit, cwd } = startDev({
      ...SMALL,
      ...word('new'),
      'src/word.js': "export const word = 'built';",
      'src/db.ts': task('Db', '', usingWord),
      'src/at.ts': task('At', '', where),
      'src/banner.ts': "export const banner = import.meta.resolve('factotum').endsWith('index.js') && 'up';",
    });
    expect(await until(/up/)).toBe('+Atat.ts:6 +Dbnew up');
    expect(await edit({ 'src/at.ts': `\n\n${task('At', '', where)}` })).toContain('+Atat.ts:8');
    renameSync(join(cwd, 'src/at.ts'), join(cwd, 'src/moved.ts'));
    expect(await until(/Restarted/)).toContain('-At +Atmoved.ts:8');
  });

  it('when a module has effects that no task can undo', async () => {
    const { until, edit } = startDev({
      ...SMALL,
      ...word('', 'setInterval(() => {}, 1e6);'),
      'src/models.ts': `const names = new Set();
        export function define(name) { if (names.has(name)) throw new Error('defined twice'); names.add(name); }`,
      'src/user.ts': "import { define } from './models.js'; export const User = define('User');",
      'src/plugin.ts': 'globalThis.plugged = 1;',
      'src/types.ts': "// Types\nexport * from './more.js';\n/** An id. */\nexport type Id = string;",
      'src/more.ts': 'export interface More {}',
      'src/db.ts': task('Db', '', {
        imports: "import './word.js'; import './plugin.js'; import './user.js'; export * from './types.js';",
      }),
    });
    await until(/up/);
    expect(await edit({ 'src/more.ts': 'export interface Most {}' })).toContain('Restarted Db');
    expect(await edit(word('2'), /up/)).toContain('because src/word.ts opened a timer as it loaded');
    expect(await edit({ 'src/plugin.ts': 'globalThis.plugged = 2;' }, /up/)).toContain(
      'because src/plugin.ts is imported only for its effects',
    );
    const user = "import { define } from './models.js'; export const Person = define('User');";
    expect(await edit({ 'src/user.ts': user }, /up/)).toMatch(
      /Restarting the process, because src.user.ts changed define as it loaded/,
    );
  });

  it('and gives a task that starts after a refused edit the copies that the others have', async () => {
    const { until, edit } = startDev({
      ...SMALL,
      ...word('old'),
      'src/main.ts': `${MAIN}import { existsSync } from 'node:fs';
        setInterval(() => existsSync('go') && launcher.launch('Pdf').then(() => {}), 10);`,
      'src/db.ts': task('Db', '', usingWord),
      'src/pdf.ts': task('Pdf', "phase: 'lazy'", usingWord),
    });
    await until(/up/);
    await edit(word('new', "throw new Error('unfinished');"), /unfinished/);
    expect(await edit({ go: '' }, /Pdf/)).toMatch(/\+Pdfold$/);
  });

  it('when a hot restart never ends', async () => {
    const { until, edit } = startDev({ ...SMALL, 'src/db.ts': task('Db') });
    await until(/up/);
    await edit({ 'src/db.ts': `console.log('stuck'); await new Promise(() => {}); ${task('Db')}` }, /stuck/);
    expect(await edit({ 'src/db.ts': task('Db', '', { says: 2 }) }, /up/)).toBe(
      '[factotum] Restarting the process, because the last hot restart has not finished. -Db +Db2 up',
    );
  });

  it('when Ctrl-C meets a process that is just starting', async () => {
    const early = 'if (process.send) process.kill(process.ppid, "SIGINT");';
    const files = { ...SMALL, 'early.cjs': early, 'src/db.ts': task('Db') };
    // Sooner than an app that does not stop is killed.
    expect(await startDev(files, { NODE_OPTIONS: '-r ./early.cjs' }).exited).toBe(0);
  }, 29_000);
});

it("runs a CommonJS project's packages and scripts as its build would, and follows what it requires", async () => {
  const { until, edit } = startDev({
    'package.json': {},
    'node_modules/compiled/package.json': {},
    'node_modules/compiled/index.js': "exports.__esModule = true; exports.default = 'a';",
    'node_modules/plain/package.json': {},
    'node_modules/plain/index.js': "module.exports = Object.assign(() => 'b', { c: 'c' });",
    'src/main.ts': MAIN.replace('await run', 'run'),
    'src/banner.ts': APP['src/banner.ts'],
    'src/script.js': "module.exports = require('./data.json');",
    'src/data.json': { d: 'd' },
    'src/db.ts': task('Db', '', {
      imports: "import a from 'compiled'; import b, { c } from 'plain'; import { d } from './script';",
      says: 'a + b() + c + d',
    }),
  });
  expect(await until(/\+Db/)).toContain('+Dbabcd');
  expect(await edit({ 'src/data.json': { d: '!' } }, /\+Db/)).toMatch(
    /require has loaded src\/data.json.*\+Dbabc!/,
  );
});

it("follows the tsconfig's paths where Vite does not, as before version 8", async () => {
  const cwd = createProject({
    'tsconfig.json': { compilerOptions: { paths: { '@/*': ['./src/*'] } } },
    'src/a.ts': '',
  });
  const found = await resolveSources.resolveId.call({ resolve: () => null }, '@/a', join(cwd, 'src/b.ts'));
  expect(found).toBe(join(cwd, 'src/a.ts'));
});

it('runs a CommonJS project with no handler for signals, keeps a gate closed, and ends the app if it is killed itself', async () => {
  const { until, edit, signal, exited } = startDev({
    'package.json': {},
    'tsconfig.json': { compilerOptions: { experimentalDecorators: true } },
    'src/main.ts': `import { FactotumLauncher } from 'factotum';
      import { LauncherManager } from './_generated/generate_factotum_graph';
      @LauncherManager() class App {}
      FactotumLauncher.getInstance().launchAll();`,
    'src/db.ts': task('Db', '', { says: "require('node:path').basename(__dirname)" }),
    'src/ads.ts': task('Ads', "gate: 'consent'", { imports: "console.log('loaded');" }),
  });
  expect(await until(/\+Db/)).toBe('+Dbsrc');
  expect(
    await edit(
      {
        'src/ads.ts': task('Ads', "gate: 'ads'", { imports: "console.log('loaded');" }),
        'src/db.ts': task('Db'),
      },
      /Restarted/,
    ),
  ).not.toContain('loaded');
  signal('SIGKILL');
  expect([await until(/-Db/), await exited]).toEqual(['-Db', null]);
});

it('leaks no handle over many edits', async () => {
  const handles = (edit) =>
    task('Db', '', {
      says: `' ${edit} ' + process.getActiveResourcesInfo().filter((kind) => !/Timeout|Immediate/.test(kind)).length + ' ' + process.listenerCount('message')`,
    });
  const { until, edit } = startDev({ ...APP, 'src/db.ts': handles(0) });
  await until(/up/);
  const counts = new Set();
  for (let count = 1; count <= 10; count++)
    counts.add(/\+Db \d+ (\d+ \d+)/.exec(await edit({ 'src/db.ts': handles(count) }))[1]);
  expect(counts.size).toBe(1);
});

it('says what to install without Vite, and names an entry that is not there', async () => {
  const cwd = createProject(APP);
  const dev = (entry) =>
    run(process.execPath, [factotumGen, 'dev', entry], { cwd, env: { ...process.env, NODE_PATH: '' } });
  expect(await dev('src/main.ts')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('npm install --save-dev vite'),
  });
  expect(await dev('src/mian.ts')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('there is no src/mian.ts'),
  });
});
