import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { npmInstall, pack } from './support/install.js';
import { describeWith } from './support/programs.js';
import { createProject, repoRoot, succeed } from './support/project.js';

const INSTALL_TIMEOUT = 600_000;

async function expectFixtureToRun(fixture, source) {
  const cwd = createProject();
  cpSync(join(repoRoot, 'fixtures', fixture), cwd, {
    recursive: true,
    filter: (path) => !path.endsWith('expected'),
  });
  await npmInstall(cwd, source);
  await succeed('npx', ['factotum-gen'], { cwd });
  await succeed('npx', ['tsc', '--skipDefaultLibCheck'], { cwd });
  const expected = readFileSync(join(repoRoot, 'fixtures', fixture, 'expected/output.txt'), 'utf8');
  expect(await succeed(process.execPath, ['dist/main.js'], { cwd })).toBe(expected);
  return cwd;
}

describe('the packed tarball', () => {
  it(
    'generates, compiles and runs an app, and brings nothing of the server',
    async () => {
      const cwd = await expectFixtureToRun('esm', await pack('.'));
      for (const load of ["require('factotum/compiler')", "(await import('factotum/compiler'))"]) {
        const script = `(async () => console.log((await ${load}.generate({ check: true })).graphs[0].order.join()))()`;
        expect(await succeed(process.execPath, ['-e', script], { cwd })).toBe('Config,Database,Report\n');
      }
      expect(
        ['fastify', 'bullmq', 'yaml'].filter((name) => existsSync(join(cwd, 'node_modules', name))),
      ).toEqual([]);
    },
    INSTALL_TIMEOUT,
  );
});

describeWith(['git'], 'the git URL', () => {
  it(
    'builds on install, then generates, compiles and runs an app',
    async () => {
      // A repository of the working tree, so that the test sees uncommitted changes and needs no history.
      const cwd = createProject();
      const git = (...args) =>
        succeed('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd });
      await git('init', '--quiet');
      await git('--work-tree', repoRoot, 'add', '--all');
      await git('commit', '--quiet', '--no-gpg-sign', '--message', 'Snapshot');
      await expectFixtureToRun('commonjs', `git+${pathToFileURL(cwd).href}`);
    },
    INSTALL_TIMEOUT,
  );
});
