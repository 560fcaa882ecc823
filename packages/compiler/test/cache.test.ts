import { isAscii } from 'node:buffer';
import { createRequire } from 'node:module';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { generate, Generator, inspect } from '@factotum/compiler';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { createProject, writeFiles } from '../../../test/support/project.js';
import { readGraphs } from '../src/read/index.js';
import { IMPORT, OUT, task, taskClass } from './compile.js';

vi.mock('../src/read/index.js', { spy: true });

/** A stamp is trusted only once it is older than a tick of the file system's clock. */
const letStampsAge = () => sleep(30);
const CACHE = 'node_modules/.cache/factotum';
const cachedProject = (files) => createProject({ 'node_modules/.keep': '', ...files });
const orderOf = async (cwd) => (await generate({ cwd })).graphs[0].order;

async function warm(files) {
  const root = cachedProject(files);
  await letStampsAge();
  await generate({ cwd: root });
  await generate({ cwd: root });
  readGraphs.mockClear();
  return root;
}

describe('the cache', () => {
  it('parses nothing when no task can have changed', async () => {
    const root = await warm({ 'src/a.ts': task('A'), 'src/other.ts': 'export {};' });
    writeFiles(root, { 'src/other.ts': 'export const edited = 1;', 'src/new.ts': 'export {};' });
    expect(await orderOf(root)).toEqual(['A']);
    expect(readGraphs).not.toHaveBeenCalled();
  });

  it("sees an edit that keeps a file's size and mtime", async () => {
    const root = cachedProject({ 'src/a.ts': task('A') });
    const keepTime = () => utimesSync(join(root, 'src/a.ts'), 1e9, 1e9);
    keepTime();
    await letStampsAge();
    await generate({ cwd: root });
    writeFiles(root, { 'src/a.ts': task('B') });
    keepTime();
    await letStampsAge();
    expect(await orderOf(root)).toEqual(['B']);
  });

  it('restores an output that was deleted or edited', async () => {
    const root = await warm({ 'src/a.ts': task('A') });
    const [{ path }] = (await generate({ cwd: root })).graphs[0].outputs;
    const text = readFileSync(path, 'utf8');
    for (const damage of [() => rmSync(path), () => writeFileSync(path, `${text}edited`)]) {
      damage();
      await generate({ cwd: root });
      expect(readFileSync(path, 'utf8')).toBe(text);
    }
  });

  it.each([
    ['cut short', (bytes) => bytes.subarray(0, bytes.length / 2)],
    ['empty', () => ''],
    [
      'altered but still valid JSON',
      (bytes) => Buffer.from(bytes.toString('latin1').replaceAll('Alpha', 'Omega'), 'latin1'),
    ],
  ])('is ignored when %s', async (_, damage) => {
    const root = await warm({ 'src/a.ts': task('Alpha') });
    const file = join(root, CACHE, readdirSync(join(root, CACHE))[0]);
    writeFileSync(file, damage(readFileSync(file)));
    expect(await orderOf(root)).toEqual(['Alpha']);
  });

  it('is not needed: it may be unwritable, and cache: false stores nothing', async () => {
    expect(await orderOf(cachedProject({ 'src/a.ts': task('A'), 'node_modules/.cache': 'a file' }))).toEqual([
      'A',
    ]);
    const root = cachedProject({ 'src/a.ts': task('A') });
    await generate({ cwd: root, cache: false });
    expect(statSync(join(root, CACHE), { throwIfNoEntry: false })).toBeUndefined();
  });

  const named = (from) => `${IMPORT}import { NAME } from '${from}';\n${taskClass('N', 'launchName: NAME')}`;
  const disguised =
    "import { Step, OPTIONS, Base } from '../lib/kit';\n@Step(OPTIONS) export class D extends Base {}";
  const kit = (step) =>
    `${step}\nexport const OPTIONS = { launchName: 'D' }; export class Base { onLaunch() {} }`;
  const CONTENTS = {
    'src/a.ts': [task('A'), task('B'), task('A', 'C'), 'export {};', task('A').slice(0, -4)],
    'src/deep/c.ts': [task('C'), task('C', 'A'), named('../names'), named('@names')],
    'src/d.ts': [disguised, named('./names'), 'export {};'],
    'src/names.ts': ["export const NAME = 'X';", "export const NAME = 'Y';", "export * from '../lib/names';"],
    'src/names/index.ts': ["export const NAME = 'Index';"],
    'lib/names.ts': ["export const NAME = 'L';", "export const NAME = 'M';", 'export {};'],
    'lib/kit.ts': [
      kit("export { Launcher as Step } from 'factotum';"),
      kit('export const Step = () => () => {};'),
    ],
    'package.json': [{ type: 'module' }, {}],
    'tsconfig.json': [{ extends: './base.json' }, {}],
    'base.json': ['./lib/names.ts', './src/names.ts'].map((path) => ({
      compilerOptions: { paths: { '@names': [path] } },
    })),
    'factotum.config.json': [{}, { exclude: ['src/deep'] }, { importExtension: 'js' }],
  };
  const edit = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.constantFrom(
        ...Object.entries(CONTENTS).flatMap(([path, texts]) => texts.map((text) => ({ path, text }))),
      ),
    },
    {
      weight: 2,
      arbitrary: fc.record({ path: fc.constantFrom(...Object.keys(CONTENTS), 'src/deep', 'src/moved') }),
    },
    { weight: 1, arbitrary: fc.constant({ path: 'src/deep', to: 'src/moved' }) },
  );

  function apply(root, { path, text, to }) {
    if (text !== undefined) writeFiles(root, { [path]: text });
    else if (to) {
      rmSync(join(root, to), { recursive: true, force: true });
      mkdirSync(join(root, path), { recursive: true });
      renameSync(join(root, path), join(root, to));
    } else rmSync(join(root, path), { recursive: true, force: true });
    // A watcher also reports the folders that an edit creates.
    const folder = text !== undefined && /^(lib|src\/\w+)\//.exec(path)?.[1];
    return [path, to, folder].filter(Boolean).map((changed) => join(root, changed));
  }

  it('always gives the uncached result, on disk and in a watcher, under random edits', async () => {
    const outcome = ({ diagnostics, graphs }) => ({ diagnostics, orders: graphs.map(({ order }) => order) });
    const start = Object.fromEntries(Object.entries(CONTENTS).map(([path, texts]) => [path, texts[0]]));
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 10, maxLength: 10 }), async (edits) => {
        const root = cachedProject(start);
        const watcher = new Generator({ cwd: root, cache: false });
        await letStampsAge();
        await Promise.all([watcher.run(), generate({ cwd: root })]);
        for (const each of edits) {
          const changed = apply(root, each);
          await letStampsAge();
          const stored = await generate({ cwd: root });
          const watched = await watcher.run(changed);
          // The check compares the bytes on the disk, which are the first run's if the second wrote nothing.
          const fresh = outcome(await generate({ cwd: root, cache: false, check: true }));
          expect([stored, watched].map(outcome)).toEqual([fresh, fresh]);
          expect(
            watched.graphs.flatMap(({ outputs }) => outputs).filter(({ status }) => status !== 'unchanged'),
          ).toEqual([]);
        }
      }),
      { numRuns: Number(process.env.RUNS ?? 10) },
    );
  });
});

describe('the generated module', () => {
  it('is never read for what the app imports from it', async () => {
    const root = createProject({
      'src/a.ts': task('A'),
      'src/main.ts': `import { LauncherManager } from './_generated/generate_factotum_graph';
        @LauncherManager() class App {}`,
    });
    const generator = new Generator({ cwd: root, cache: false });
    await generator.run();
    writeFiles(root, { [OUT]: Buffer.alloc(33 * 2 ** 20, '// Generated by factotum-gen\n') });
    expect(await generator.run()).toMatchObject({ ok: true });
  });
});

describe('inspecting', () => {
  it('reuses what generating read, until a constant changes', async () => {
    const cwd = createProject({
      'node_modules/.keep': '',
      'lib/name.ts': "export const NAME = 'A';",
      'src/a.ts': `${IMPORT}import { NAME } from '../lib/name';\n${taskClass('A', 'launchName: NAME')}`,
    });
    await letStampsAge();
    await generate({ cwd });
    readGraphs.mockClear();
    await inspect({ cwd });
    expect(readGraphs).not.toHaveBeenCalled();
    expect(await inspect({ cwd })).toEqual(await inspect({ cwd, cache: false }));
    writeFiles(cwd, { 'lib/name.ts': "export const NAME = 'B';" });
    expect((await inspect({ cwd })).graphs[0].tasks).toMatchObject([{ name: 'B' }]);
  });
});

it('can load TypeScript without decoding it', () => {
  expect(isAscii(readFileSync(createRequire(import.meta.url).resolve('typescript')))).toBe(true);
});
