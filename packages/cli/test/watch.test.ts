import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createProject, factotumGen, run, writeFiles } from '../../../test/support/project.js';
import { OUT, task } from '../../compiler/test/compile.js';

const PATIENCE = { timeout: 60_000 };

function startWatching(cwd, { flags = [], nodeFlags = [] } = {}) {
  const child = spawn(process.execPath, [...nodeFlags, factotumGen, '--watch', ...flags], { cwd });
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (printed[stream] += text));
  const closed = once(child, 'close');
  onTestFinished(() => child.kill() && closed);
  return { child, closed, printed };
}

describe('factotum-gen --watch', () => {
  it('starts on errors, prints each change once, and stops on Ctrl-C', async () => {
    const root = createProject({ 'src/a.ts': task('A', 'B') });
    const { child, closed, printed } = startWatching(root);
    await expect.poll(() => printed.stdout, PATIENCE).toContain('Watching');
    writeFiles(root, { 'src/b.ts': task('B') });
    await expect.poll(() => printed.stdout, PATIENCE).toContain('Wrote');
    writeFiles(root, { 'src/b.ts': task('B', 'A') });
    await expect.poll(() => printed.stderr, PATIENCE).toContain('FT003');
    writeFiles(root, { 'src/b.ts': task('B') });
    await expect.poll(() => printed.stdout, PATIENCE).toContain('up to date');
    child.kill('SIGINT');
    await closed;
    expect(printed.stderr.match(/FT\d+/g)).toEqual(['FT002', 'FT003']);
    expect(printed.stdout.split('\n')).toEqual([
      'Watching for changes. Press Ctrl-C to stop.',
      `Wrote ${OUT} (2 tasks).`,
      `${OUT} is up to date (2 tasks).`,
      '',
    ]);
  });

  it('prints a line of JSON for each change', async () => {
    const root = createProject({ 'src/a.ts': task('A') });
    const { printed } = startWatching(root, { flags: ['--json'] });
    const lines = () => printed.stdout.split('\n').slice(0, -1);
    const orders = () => lines().map((line) => JSON.parse(line).graphs[0].order);
    await expect.poll(orders, PATIENCE).toEqual([['A']]);
    writeFiles(root, { 'src/b.ts': task('B', 'A') });
    await expect.poll(orders, PATIENCE).toEqual([['A'], ['A', 'B']]);
  });

  it('polls when the system has no watches left', async () => {
    const root = createProject({
      'src/a.ts': task('A'),
      'no-watches.cjs': `require('node:fs').watch = () => {
        throw Object.assign(new Error('System limit for number of file watchers reached'), { code: 'ENOSPC' });
      };`,
    });
    const { printed } = startWatching(root, { nodeFlags: ['-r', './no-watches.cjs'] });
    await expect.poll(() => printed.stderr, PATIENCE).toMatch(/poll/i);
    writeFiles(root, { 'src/b.ts': task('B') });
    await expect.poll(() => printed.stdout, PATIENCE).toContain('(2 tasks)');
    writeFiles(root, { 'src/c.ts': task('C') });
    await expect.poll(() => printed.stdout, PATIENCE).toContain('(3 tasks)');
  });

  it.each([['--check'], ['--config=missing.json']])('is wrong usage with %s', async (flag) => {
    const { code, stderr } = await run(process.execPath, [factotumGen, '--watch', flag], {
      cwd: createProject(),
    });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^error: .+\n$/)]);
  });
});
