import { readFileSync, writeFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { join } from 'node:path';
import { generate } from '@factotum/compiler';
import * as esbuild from 'esbuild';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { launchChromium } from '../../../test/support/browser.js';
import { describeWith } from '../../../test/support/programs.js';
import { tsc } from '../../../test/support/tsc.js';
import forEsbuild from '../src/esbuild.js';
import forVite from '../src/vite.js';
import { createApp, outputOf, tsconfig } from './app.js';
import { BUNDLE, bundler, BUNDLERS } from './bundlers.js';
import { VITES } from './vites.js';
import { serve } from './serve.js';

const STREAMED = { 'factotum.config.json': { loading: 'streamed' } };

const task = (
  name,
  options,
  body = '',
  imports = '',
) => `import { Launcher, type LaunchContext } from 'factotum';
import { log } from './log.js';
${imports}
log('${name} loaded');
@Launcher({ launchName: '${name}', ${options} })
export class ${name} {
  async onLaunch(context: LaunchContext) { ${body} log('${name} ran'); }
}`;

/** Config ends only once Database's module has loaded, so the app starts only if that is loaded ahead. */
const FILES = {
  ...STREAMED,
  'src/log.ts': `export const lines: string[] = [];
    export const log = (line: string) => void lines.push(line);
    export async function until(line: string) {
      while (!lines.includes(line)) await new Promise((resolve) => setTimeout(resolve, 1));
    }`,
  'src/config.ts': task(
    'Config',
    'priority: 1, timeout: 30000',
    "await until('Database loaded');",
    "import { until } from './log.js';",
  ),
  'src/database.ts': task('Database', "dependencies: ['Config', 'Pool']"),
  'src/wire.ts': "import { log } from './log.js'; log('Wire loaded');",
  'src/pool.ts': task('Pool', "phase: 'lazy'", '', "import './wire.js';"),
  'src/api.ts': task(
    'Api',
    'dependencies: [Database]',
    'context.get(Database);',
    "import { Database } from './database.js'; import './wire.js';",
  ),
  'src/report.ts': task('Report', "phase: 'lazy'"),
  'src/analytics.ts': task('Analytics', "gate: 'consent'"),
  'src/main.ts': `import { createLauncher } from './_generated/generate_factotum_graph.js';
    import { lines, log } from './log.js';
    const launcher = createLauncher();
    log('launching');
    const ready = launcher.launchAll();
    const consent = () => (log('consent'), launcher.open('consent').then(() => lines.join()));
    if ('document' in globalThis) Object.assign(globalThis, { ready, consent });
    else ready.then(consent).then(console.log);`,
};

function expectStreamed(printed) {
  const lines = printed.split(',');
  expect(lines[0]).toBe('launching');
  expect(lines.slice(-4)).toEqual(['Api ran', 'consent', 'Analytics loaded', 'Analytics ran']);
  expect(printed).not.toContain('Report');
}

describe('streamed loading', () => {
  it.each(BUNDLERS)('works with $name', async ({ build }) => {
    const root = createApp({ ...FILES, ...tsconfig() });
    expect(await build(root, 'src/main.ts')).toEqual([]);
    expectStreamed(await outputOf(root, BUNDLE));
  });

  it("leaves the runtime in esbuild's entry, and not in a chunk that is a round trip further", async () => {
    const root = createApp({ ...FILES, ...tsconfig() });
    await bundler('esbuild').build(root, 'src/main.ts');
    expect(readFileSync(join(root, BUNDLE), 'utf8')).toContain('The generated module is out of date');
  });

  it.each([
    ['module', 'nodenext'],
    ['commonjs', 'nodenext'],
    ['commonjs', 'commonjs'],
  ])('works with tsc, in a package of the type %s and with the module setting %s', async (type, module) => {
    const settings = tsconfig({ module, rootDir: 'src', outDir: 'dist', skipLibCheck: true });
    const cwd = createApp({ ...FILES, ...settings, 'package.json': { type } });
    expect((await generate({ cwd })).diagnostics).toEqual([]);
    await tsc(cwd);
    expectStreamed(await outputOf(cwd, BUNDLE));
  });
});

it("links a page that esbuild copies only to its own script's chunks, where that will look for them", async () => {
  const script = (src, more = '') => `<script type="module" src="${src}"${more}></script>`;
  const pages = {
    'admin/index.html': script('./main.js') + script('/admin/main.js'),
    'admin/up.html': script('../main.js', ' nonce="abc" crossorigin'),
    'foreign.html': script('https://other.example/main.js'),
    'published.html': script('https://cdn.example/a&b/main.js'),
  };
  const sources = Object.entries(pages).map(([name, html]) => [`src/${name}`, html]);
  const root = createApp({
    ...FILES,
    ...tsconfig(),
    ...Object.fromEntries(sources),
    'src/admin/main.ts': '',
  });
  await bundler('esbuild').build(root, 'src/main.ts', {
    entryPoints: ['src/main.ts', 'src/admin/main.ts', 'src/**/*.html'],
    loader: { '.html': 'copy' },
    publicPath: 'https://cdn.example/a&b',
  });
  const [admin, up, foreign, published] = Object.keys(pages).map(
    (name) => readFileSync(join(root, 'dist', name), 'utf8').match(/<link.*?>/)?.[0],
  );
  expect([admin, foreign]).toEqual([undefined, undefined]);
  expect(published).toContain('href="https://cdn.example/a&#38;b/');
  expect(up).toBe(published.replace('>', ' nonce="abc" crossorigin>'));
});

describe('the line that asks for the chunks', () => {
  const BANNER = "#!/usr/bin/env node\n/*! Licence */\n'use client';";

  it.each([
    ['esbuild', { banner: { js: BANNER } }],
    ['Rollup', { banner: BANNER }],
  ])('follows the banner of %s, and keeps the source map right', async (name, settings) => {
    const root = createApp({ ...FILES, ...tsconfig() });
    await bundler(name).build(root, 'src/main.ts', settings);
    const [code, map] = [BUNDLE, `${BUNDLE}.map`].map((file) => readFileSync(join(root, file), 'utf8'));
    expect(code.slice(0, BANNER.length)).toBe(BANNER);
    const line = code.split('\n').findIndex((each) => each.includes('launching'));
    expect(code).toContain('modulepreload');
    expect(new SourceMap(JSON.parse(map)).findEntry(line, 0)).toMatchObject({
      originalSource: '../src/main.ts',
      originalLine: 3,
    });
  });

  const build = (root, settings, options) =>
    esbuild.build({
      ...{ absWorkingDir: root, entryPoints: ['src/main.ts'], outdir: 'dist', logLevel: 'silent' },
      ...{ bundle: true, splitting: true, format: 'esm', write: false, plugins: [forEsbuild(options)] },
      ...settings,
    });

  it("goes once into esbuild's outputs in memory, under the publicPath, when two entries share the graph", async () => {
    const root = createApp({ ...FILES, 'src/other.ts': FILES['src/main.ts'] });
    const entryPoints = ['src/main.ts', 'src/other.ts'];
    const { outputFiles } = await build(root, { entryPoints, publicPath: '/static' });
    const lines = outputFiles.flatMap(({ text }) => text.match(/.*modulepreload/g) ?? []);
    expect(lines).toEqual([expect.stringMatching(/"\/static\/pool-\w+\.js"/)]);
    expect(lines[0]).not.toMatch(/analytics|report/);
  });

  it('leaves it to `check` to name a missing output', async () => {
    await expect(build(createApp(FILES), {}, { check: true })).rejects.toThrow(/FT\d+: /);
  });
});

describeWith(['chromium'], 'streamed loading in a browser', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  /** No file with one of these texts is sent until all of them have been asked for. */
  async function expectFetchedTogether(root, texts) {
    let served = '';
    let release;
    const allAsked = new Promise((resolve) => (release = resolve));
    const { url } = await serve(join(root, 'dist'), (text) => {
      served += text;
      if (texts.every((each) => served.includes(each))) release();
      return texts.some((each) => text.includes(each)) ? allAsked : undefined;
    });
    const page = await browser.newPage();
    await page.goto(url);
    await page.evaluate('ready');
    expect(served).not.toMatch(/(Analytics|Report) loaded/);
    expectStreamed(await page.evaluate('consent()'));
  }

  // Only the chunks of Pool and Api import Wire's, so a browser cannot find that by itself while they are held.
  const STARTUP = ['Config loaded', 'Pool loaded', 'Api loaded', 'Wire loaded'];

  it.each([
    ['esbuild', { minify: true, chunkNames: 'chunks/[hash]' }],
    ['Rollup', { chunkFileNames: 'chunks/[hash]/[name].js' }],
    ['webpack', { target: ['web', 'es2022'] }],
  ])('fetches the chunks of %s together, and no gated or lazy one', async (name, settings) => {
    const page = { 'dist/index.html': '<script type="module" src="/main.js"></script>' };
    const root = createApp({ ...FILES, ...tsconfig(), ...page });
    await bundler(name).build(root, 'src/main.ts', settings);
    await expectFetchedTogether(root, STARTUP);
  });

  it('fetches the chunks along with the entry when esbuild copies the page, whose other bytes stay', async () => {
    const root = createApp({ ...FILES, ...tsconfig() });
    const page = Buffer.from(
      "<title>Caf\xe9</title>\r\n<SCRIPT type=module\r\n src='./main.js'></SCRIPT>",
      'latin1',
    );
    writeFileSync(join(root, 'src/index.html'), page);
    const settings = { entryPoints: ['src/main.ts', 'src/index.html'], loader: { '.html': 'copy' } };
    await bundler('esbuild').build(root, 'src/main.ts', { ...settings, chunkNames: 'chunks/[hash]' });
    expect(readFileSync(join(root, 'dist/index.html')).subarray(0, page.length)).toEqual(page);
    await expectFetchedTogether(root, [...STARTUP, 'launching']);
  });

  it.each(VITES)('fetches the chunks and styles of $name along with the entry', async ({ vite }) => {
    const root = createApp({
      ...FILES,
      'src/pool.ts': `import './pool.css';\n${FILES['src/pool.ts']}`,
      'src/pool.css': '.pooled { color: red }',
    });
    await vite.build({ root, base: './', configFile: false, logLevel: 'silent', plugins: [forVite()] });
    await expectFetchedTogether(root, [...STARTUP, '.pooled', 'launching']);
  });
});
