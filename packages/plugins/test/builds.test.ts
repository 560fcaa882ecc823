import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import * as esbuild from 'esbuild';
import { rollup } from 'rollup';
import * as vite5 from 'vite5';
import { describe, expect, it, onTestFinished } from 'vitest';
import { run, writeFiles } from '../../../test/support/project.js';
import forEsbuild from '../src/esbuild.js';
import forRollup from '../src/rollup.js';
import forVite from '../src/vite.js';
import {
  createApp,
  CYCLE,
  DECORATOR_PROBE,
  outputOf,
  PATIENCE,
  task,
  THROWING_TASK,
  tsconfig,
} from './app.js';
import { BUNDLE, BUNDLERS } from './bundlers.js';
import { VITES } from './vites.js';

describe.each(BUNDLERS)('a build with $name', ({ build, watch, lowersDecorators }) => {
  const project = (files, options) =>
    createApp({ ...tsconfig({ target: lowersDecorators ? 'esnext' : 'es2022', ...options }), ...files });

  it('generates first, and gives a bundle that launches with standard decorators', async () => {
    const root = project({ 'src/config.ts': DECORATOR_PROBE }, { strict: false });
    await build(root, 'src/main.ts');
    expect(await outputOf(root, BUNDLE)).toBe('standard\nConfig,Database');
  });

  it('leaves experimentalDecorators as they are', async () => {
    const root = project(
      { 'src/config.ts': DECORATOR_PROBE },
      { strict: false, experimentalDecorators: true },
    );
    await build(root, 'src/main.ts');
    expect(await outputOf(root, BUNDLE)).toBe('experimental\nConfig,Database');
  });

  if (lowersDecorators) {
    it('launches a JavaScript app, with one copy of the code that its decorators need', async () => {
      const root = createApp({ 'src/config.js': `${task('Config')} @((it) => it) class Other {}` }, 'js');
      await build(root, 'src/main.js');
      expect(await outputOf(root, BUNDLE)).toBe('Config,Database');
      expect(readFileSync(join(root, BUNDLE), 'utf8').match(/Function expected/g)).toHaveLength(1);
    });
  }

  it.each(lowersDecorators ? ['ts', 'js'] : ['ts'])(
    'maps a failure to its line in a .%s file',
    async (extension) => {
      const files = { [`src/config.${extension}`]: THROWING_TASK };
      const root = extension === 'ts' ? project(files) : createApp(files, 'js');
      await build(root, `src/main.${extension}`);
      const { stderr } = await run(process.execPath, ['--enable-source-maps', BUNDLE], { cwd: root });
      expect(stderr).toMatch(new RegExp(`src/config\\.${extension}:9:\\d+`));
    },
  );

  it('fails on a cycle, with its places and the fix', async () => {
    const error = await build(project(CYCLE), 'src/main.ts').catch((failure) => failure);
    expect(error.message).toMatch(/FT003[^]+Config → Database → Config/);
    expect(error.message).toMatch(/src\/config\.ts:3:\d+/);
  });

  it('watches on after a failed first build, for a new task, an error in a file that it does not bundle, and the fix', async () => {
    const root = project({ 'src/database.ts': task('Database', 'Config', 'Pool') });
    let latest;
    let output;
    onTestFinished(
      await watch(root, 'src/main.ts', (error) => ([latest, output] = [error?.message ?? 'built'])),
    );
    const launched = async () => (latest === 'built' ? (output ??= outputOf(root, BUNDLE)) : latest);
    await expect.poll(launched, PATIENCE).toContain('FT002');
    writeFiles(root, { 'src/pool.ts': task('Pool', 'Config') });
    await expect.poll(launched, PATIENCE).toBe('Config,Pool,Database');

    writeFiles(root, { 'src/new/[id]/cache.ts': task('Cache', 'Database') });
    await expect.poll(launched, PATIENCE).toBe('Config,Pool,Database,Cache');
    writeFiles(root, { 'src/stray.ts': task('Stray', 'Missing') });
    await expect.poll(launched, PATIENCE).toContain('FT002');
    rmSync(join(root, 'src/stray.ts'));
    await expect.poll(launched, PATIENCE).toBe('Config,Pool,Database,Cache');
    rmSync(join(root, 'src/new'), { recursive: true });
    await expect.poll(launched, PATIENCE).toBe('Config,Pool,Database');
  });
});

it.each(VITES)('$name compiles the decorators of a worker', async ({ vite }) => {
  const files = { 'src/main.js': "new Worker(new URL('./config.js', import.meta.url), { type: 'module' });" };
  const root = createApp(files, 'js');
  const options = { root, configFile: false, logLevel: 'silent', build: { target: 'esnext', write: false } };
  const { output } = await vite.build({ ...options, plugins: [forVite()] });
  const { source } = output.find(({ fileName }) => fileName.includes('config'));
  expect(runInNewContext(`${source}; 'ran'`)).toBe('ran');
});

it('names the Vite that it needs', async () => {
  const building = vite5.build({
    root: createApp(),
    configFile: false,
    css: { postcss: {} },
    plugins: [forVite()],
  });
  await expect(building).rejects.toThrow(/needs Vite 6 or later.+Vite 5/);
});

describe('a library that leaves every package external', () => {
  const external = (id) => !/^[./]/.test(id);
  const expectOnlyTheRuntime = ({ output: [{ imports }] }) => expect(imports).toEqual(['factotum']);

  it('imports nothing new under Rollup', async () => {
    const root = createApp({}, 'js');
    const bundle = await rollup({
      input: join(root, 'src/config.js'),
      external,
      plugins: [forRollup({ cwd: root })],
    });
    expectOnlyTheRuntime(await bundle.generate({}));
  });

  it.each(VITES)('imports nothing new under $name', async ({ vite }) => {
    const root = createApp({}, 'js');
    const build = {
      lib: { entry: 'src/config.js', formats: ['es'], fileName: 'config' },
      rollupOptions: { external },
      write: false,
    };
    const [bundle] = await vite.build({
      root,
      configFile: false,
      logLevel: 'silent',
      build,
      plugins: [forVite()],
    });
    expectOnlyTheRuntime(bundle);
  });
});

describe('esbuild', () => {
  const build = (root) =>
    esbuild.build({
      absWorkingDir: root,
      entryPoints: ['src/main.ts'],
      bundle: true,
      write: false,
      logLevel: 'silent',
      plugins: [forEsbuild()],
    });

  it('warns of nothing', async () => {
    expect((await build(createApp())).warnings).toEqual([]);
  });

  it.each([
    ['a cycle', CYCLE],
    ['a broken config', { 'factotum.config.json': '{ "out": ' }],
  ])('does not bury %s under an error for the missing output', async (_, files) => {
    const { errors } = await build(createApp(files)).catch((failure) => failure);
    expect(errors.map(({ text }) => text)).toEqual([expect.stringMatching(/^FT\d+: /)]);
  });
});
