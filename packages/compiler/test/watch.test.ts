import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { generate, UsageError, watch } from '@factotum/compiler';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createProject, writeFiles } from '../../../test/support/project.js';
import { Generator } from '../src/generator/index.js';
import { InputWatcher } from '../src/watch/input-watcher.js';
import { IMPORT, OUT, task, taskClass } from './compile.js';

const PATIENCE = { timeout: Number(process.env.PATIENCE ?? 60_000), interval: 5 };
const namedByConstant = (from) =>
  `${IMPORT}import { NAME } from '${from}';\n${taskClass('A', 'launchName: NAME')}`;
const constant = (name) => `export const NAME = '${name}';\n`;
/** The tasks' names, or else the errors' codes. */
const outcome = ({ ok, graphs, diagnostics }) =>
  ok ? graphs.flatMap(({ order }) => order).sort() : diagnostics.map(({ code }) => code);

// The sweep would find every change, and so hide a loss of events. Only the changes that make none get it.
beforeEach(() => void vi.spyOn(InputWatcher.prototype, 'sweep').mockImplementation(() => {}));
afterEach(() => void vi.restoreAllMocks());
const withSweep = () => InputWatcher.prototype.sweep.mockRestore();

async function watching(project, options = {}) {
  const root = typeof project === 'string' ? project : createProject(project);
  const runs = [];
  const watcher = await watch({ cwd: root, cache: false, ...options }, (result, isNews) => {
    runs.push({ outcome: outcome(result), isNews });
  });
  onTestFinished(() => watcher.close());
  // The second run follows the start of the watching. Changes after it are found by events alone.
  await expect.poll(() => runs.length, PATIENCE).toBeGreaterThan(1);
  const at = (file) => join(root, file);
  return {
    root,
    runs,
    watcher,
    at,
    write: (files) => writeFiles(root, files),
    move: (from, to) => renameSync(at(from), at(to)),
    remove: (file) => rmSync(at(file), { recursive: true }),
    becomes: (...expected) => expect.poll(() => outcome(watcher.result), PATIENCE).toEqual(expected),
  };
}

describe('watching sources', () => {
  it('follows an added, changed, renamed and deleted file, down to an empty graph', async () => {
    const { write, move, remove, becomes, at } = await watching({ 'src/a.ts': task('A') });
    write({ 'src/b.ts': task('B', 'A') });
    await becomes('A', 'B');
    write({ 'src/b.ts': task('C') });
    await becomes('A', 'C');
    move('src/b.ts', 'src/c.ts');
    await expect.poll(() => readFileSync(at(OUT), 'utf8'), PATIENCE).toContain('../c');
    remove('src/c.ts');
    remove('src/a.ts');
    await becomes();
  });

  it('follows new, renamed and deleted folders, whatever their names', async () => {
    const { write, move, remove, becomes } = await watching({ 'src/a.ts': task('A') });
    write({ 'src/[id]/(group)/{a,b}/任务 1/b.ts': task('B') });
    await becomes('A', 'B');
    move('src/[id]', 'src/!x');
    write({ 'src/!x/(group)/{a,b}/任务 1/c.ts': task('C') });
    await becomes('A', 'B', 'C');
    write({ 'src/!x/(group)/{a,b}/任务 1/b.ts': task('D') });
    await becomes('A', 'C', 'D');
    remove('src/!x');
    await becomes('A');
  });

  it('keeps following a folder that is swapped for another of the same shape', async () => {
    withSweep();
    const { write, move, becomes } = await watching({ 'src/x/y/a.ts': task('A'), 'next/y/a.ts': task('B') });
    move('src/x', 'old');
    move('next', 'src/x');
    await becomes('B');
    write({ 'src/x/y/a.ts': task('C') });
    await becomes('C');
  });

  it('waits for a source folder that does not exist yet, or is deleted and made again', async () => {
    const { write, remove, becomes } = await watching({ 'package.json': {} });
    await becomes('FT101');
    write({ 'src/deep/a.ts': task('A') });
    await becomes('A');
    remove('src');
    await becomes('FT101');
    write({ 'src/deep/a.ts': task('B') });
    await becomes('B');
  });

  it('follows linked folders and files', async () => {
    const root = createProject({ 'src/a.ts': task('A'), 'shared/b.ts': task('B'), 'one/c.ts': task('C') });
    symlinkSync(join(root, 'shared'), join(root, 'src/shared'), 'junction');
    symlinkSync(join(root, 'one/c.ts'), join(root, 'src/c.ts'));
    const { write, becomes } = await watching(root);
    write({ 'shared/d.ts': task('D') });
    await becomes('A', 'B', 'C', 'D');
    write({ 'one/c.ts': task('E') });
    await becomes('A', 'B', 'D', 'E');
    write({ 'shared/b.ts': task('F') });
    await becomes('A', 'D', 'E', 'F');
  });

  it('sees an edit that keeps the size and the time', async () => {
    withSweep();
    const root = createProject({ 'src/a.ts': task('A') });
    utimesSync(join(root, 'src/a.ts'), 1000, 1000);
    const { write, at, becomes } = await watching(root);
    write({ 'src/a.ts': task('B') });
    utimesSync(at('src/a.ts'), 1000, 1000);
    await becomes('B');
  });

  it('sees a change made after a run read the file and before the watching began', async () => {
    const root = createProject({
      'src/a.ts': namedByConstant('../lib/name'),
      'lib/name.ts': constant('One'),
    });
    const watcher = await watch({ cwd: root }, ({ graphs }) => {
      if (graphs[0].order.includes('One'))
        writeFiles(root, { 'lib/name.ts': constant('Two'), 'src/new/b.ts': task('B') });
    });
    onTestFinished(() => watcher.close());
    await expect.poll(() => outcome(watcher.result), PATIENCE).toEqual(['B', 'Two']);
  });

  it.each([
    ['moves the file away', ({ move }) => move('src/a.ts', 'src/a.ts~')],
    ['empties the file', ({ write }) => write({ 'src/a.ts': '' })],
  ])('drops no task while an editor %s to save it', async (_, startSaving) => {
    const session = await watching({ 'src/a.ts': task('A') });
    startSaving(session);
    const run = session.watcher.refresh([session.at('src/a.ts')]);
    await sleep(10);
    session.write({ 'src/a.tmp': task('B') });
    session.move('src/a.tmp', 'src/a.ts');
    await run;
    await session.becomes('B');
    expect(session.runs.map((each) => each.outcome)).not.toContainEqual([]);
    session.write({ 'src/a.ts': task('C') });
    await session.becomes('C');
  });

  it('takes in a checkout of many files', async () => {
    const { write, becomes } = await watching({ 'src/a.ts': task('T0') });
    const names = Array.from({ length: 300 }, (_, index) => `T${index}`);
    write(Object.fromEntries(names.slice(1).map((name) => [`src/${name}.ts`, task(name)])));
    await becomes(...names.sort());
  });
});

describe('watching what the sources rely on', () => {
  it('follows a constant outside the sources, which may be missing at first', async () => {
    const { write, move, becomes } = await watching({ 'src/a.ts': namedByConstant('../lib/deep/name') });
    await becomes('FT107');
    write({ 'lib/deep/name.ts': constant('One') });
    await becomes('One');
    write({ 'lib/deep/name.ts': constant('Two') });
    await becomes('Two');
    withSweep();
    move('lib', 'elsewhere');
    await becomes('FT107');
  });

  it('follows the tsconfig and its base', async () => {
    const paths = (folder) => ({ compilerOptions: { paths: { '#name': [`../${folder}/name.ts`] } } });
    const { write, becomes } = await watching({
      'src/a.ts': namedByConstant('#name'),
      'one/name.ts': constant('One'),
      'two/name.ts': constant('Two'),
      'base/tsconfig.json': paths('one'),
    });
    write({ 'tsconfig.json': { extends: './base/tsconfig.json' } });
    await becomes('One');
    write({ 'base/tsconfig.json': paths('two') });
    await becomes('Two');
  });

  it('follows the config as it is made, broken, mended and deleted', async () => {
    const { write, remove, becomes, at } = await watching({ 'src/a.ts': task('A'), 'app/b.ts': task('B') });
    write({ 'factotum.config.json': { include: ['app'], out: 'app/graph.ts' } });
    await becomes('B');
    expect(existsSync(at('app/graph.ts'))).toBe(true);
    write({ 'factotum.config.json': '{ "include": ' });
    await becomes('FT102');
    write({ 'app/c.ts': task('C'), 'factotum.config.json': { include: ['app'], out: 'app/graph.ts' } });
    await becomes('B', 'C');
    remove('factotum.config.json');
    await becomes('A');
  });

  it('survives the loss of a config that was asked for by name', async () => {
    const files = { 'src/a.ts': task('A'), 'my.json': {} };
    const { write, remove, becomes } = await watching(files, { config: 'my.json' });
    remove('my.json');
    await becomes('FT102');
    write({ 'my.json': {}, 'src/b.ts': task('B') });
    await becomes('A', 'B');
  });

  it('follows the learned times of a streamed graph', async () => {
    const files = {
      'factotum.config.json': { loading: 'streamed' },
      'src/a.ts': task('A'),
      'src/b.ts': task('B'),
    };
    const { write, watcher } = await watching(files);
    const times = (waiting) => ({ loading: 1, blocking: 1, waiting });
    write({ 'factotum.timings.json': { version: 1, tasks: { A: times(1), B: times(9) } } });
    await expect.poll(() => watcher.result.graphs[0]?.loadOrder, PATIENCE).toEqual([1, 0]);
  });

  it('survives a run that fails for a cause outside the sources', async () => {
    const { write, becomes, watcher } = await watching({ 'src/a.ts': task('A') });
    vi.spyOn(Generator.prototype, 'run').mockRejectedValueOnce(new Error('out of handles'));
    expect(outcome(await watcher.refresh())).toEqual(['FT140']);
    write({ 'src/b.ts': task('B') });
    await becomes('A', 'B');
  });

  it('follows a library that is installed later, and its manifest', async () => {
    const library = createProject({
      'package.json': { name: 'lib', exports: './src/index.ts' },
      'src/index.ts': task('L'),
    });
    await generate({ cwd: library, library: true });
    const { at, becomes } = await watching({
      'src/a.ts': task('A'),
      'factotum.config.json': { libraries: ['lib'] },
    });
    await becomes('FT115');
    mkdirSync(at('node_modules'));
    symlinkSync(library, at('node_modules/lib'), 'junction');
    await becomes('A', 'L');
    writeFiles(library, { 'src/index.ts': task('M') });
    await generate({ cwd: library, library: true });
    await becomes('A', 'M');
  });
});

describe('the watched output', () => {
  it('stays as it was while there are errors, and then recovers', async () => {
    const { write, becomes, at } = await watching({ 'src/a.ts': task('A'), 'src/b.ts': task('B', 'A') });
    const before = readFileSync(at(OUT), 'utf8');
    write({ 'src/a.ts': task('A', 'B') });
    await becomes('FT003');
    write({ 'src/a.ts': `${task('A')} class {` });
    await becomes('FT103');
    expect(readFileSync(at(OUT), 'utf8')).toBe(before);
    write({ 'src/a.ts': task('A'), 'src/c.ts': task('C') });
    await becomes('A', 'B', 'C');
  });

  it('is put back when it is deleted or edited, also outside the sources', async () => {
    const { write, remove, at } = await watching({ 'src/a.ts': task('A') }, { out: 'gen/graph.ts' });
    const current = () => existsSync(at('gen/graph.ts')) && readFileSync(at('gen/graph.ts'), 'utf8');
    const original = current();
    write({ 'gen/graph.ts': `${original}// mine` });
    await expect.poll(current, PATIENCE).toBe(original);
    remove('gen');
    await expect.poll(current, PATIENCE).toBe(original);
    // The new folder may not be watched yet.
    withSweep();
    write({ 'gen/graph.ts': `${original}// mine` });
    await expect.poll(current, PATIENCE).toBe(original);
  });

  it('is written only on a change, and does not keep the watcher running', async () => {
    const { write, becomes, runs, at } = await watching({ 'src/a.ts': task('A') });
    write({ 'src/b.ts': task('B') });
    await becomes('A', 'B');
    const { ino, mtimeMs } = statSync(at(OUT));
    const runsBefore = runs.length;
    write({ 'src/b.ts': `${task('B')}// a comment` });
    await expect.poll(() => runs.length, PATIENCE).toBeGreaterThan(runsBefore);
    const isAtRest = async () => runs.length === (await sleep(300).then(() => runs.length));
    await expect.poll(isAtRest, PATIENCE).toBe(true);
    expect(statSync(at(OUT))).toMatchObject({ ino, mtimeMs });
    expect(runs.filter(({ isNews }) => isNews).map((each) => each.outcome)).toEqual([['A'], ['A', 'B']]);
  });

  it('is left alone after close(), which a listener may call', async () => {
    const root = createProject({ 'src/a.ts': task('A') });
    let isClosed = false;
    const watcher = await watch({ cwd: root }, async ({ graphs }) => {
      if (graphs[0].order.includes('B')) isClosed = await watcher.close().then(() => true);
    });
    writeFiles(root, { 'src/b.ts': task('B') });
    await expect.poll(() => isClosed, PATIENCE).toBe(true);
    writeFiles(root, { 'src/c.ts': task('C') });
    expect(outcome(await watcher.refresh())).toEqual(['A', 'B']);
  });

  it('is not begun with options that cannot be acted on', async () => {
    await expect(watch({ cwd: createProject(), out: 'graph.txt' })).rejects.toThrow(UsageError);
  });

  it('ends up as a fresh run would write it, after any edits at any pace', async () => {
    withSweep();
    const folder = fc.constantFrom('src/a', 'src/b', 'src/a/in', 'src/b/in', 'parked');
    const file = fc.tuple(folder, fc.constantFrom('x.ts', 'y.ts')).map((parts) => parts.join('/'));
    const path = fc.oneof(file, folder);
    const edit = fc.oneof(
      { weight: 3, arbitrary: fc.tuple(fc.constant('write'), file) },
      fc.tuple(fc.constant('remove'), path),
      fc.tuple(fc.constant('move'), file, file),
      fc.tuple(fc.constant('move'), folder, folder),
    );
    const steps = fc.array(fc.tuple(edit, fc.constantFrom(0, 0, 1, 5, 20)), { minLength: 8, maxLength: 20 });
    const session = await watching({ 'src/base.ts': task('Base') });
    let written = 0;
    const property = fc.asyncProperty(steps, async (edits) => {
      for (const [[action, ...paths], pause] of edits) {
        try {
          if (action === 'write') session.write({ [paths[0]]: task(`T${written++}`, 'Base') });
          else session[action](...paths);
        } catch (error) {
          // Not every random edit is possible.
          if (!error.syscall) throw error;
        }
        if (pause > 0) await sleep(pause);
      }
      const check = () => generate({ cwd: session.root, cache: false, check: true });
      await expect.poll(async () => (await check()).diagnostics, { ...PATIENCE, interval: 50 }).toEqual([]);
    });
    await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 15), endOnFailure: true });
  });
});
