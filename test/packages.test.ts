import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { list } from 'tar';
import { describe, expect, it } from 'vitest';
import { BRIEF_FLAGS } from './support/brief-node.js';
import { pack } from './support/install.js';
import { repoRoot, succeed } from './support/project.js';

const publint = join(repoRoot, 'test/node_modules/.bin/publint');
const attw = join(repoRoot, 'test/node_modules/@arethetypeswrong/cli/dist/index.js');
const read = (...path) => readFileSync(join(repoRoot, ...path), 'utf8');

const ESSENTIALS = ['LICENSE', 'README.md', 'package.json'];
/** Code, types, the bundled libraries' notices and the config's schema: no sources, tests, maps or build settings. */
const WANTED = /^(dist\/.+\.(c?js|d\.c?ts)|dist\/.*LICENSE.*|factotum\.schema\.json)$/;

describe.each([
  { folder: '.', hasTypes: true },
  { folder: 'packages/runtime', hasTypes: true },
  { folder: 'packages/playbook', hasTypes: false },
  { folder: 'packages/server', hasTypes: true },
])('the tarball of $folder', ({ folder, hasTypes }) => {
  it('is clean under publint and attw, and has the licence, a README and nothing needless', async () => {
    const tarball = await pack(folder);
    expect(await succeed(publint, ['run', tarball, '--strict'])).not.toMatch(/Errors|Warnings/);
    const options = ['--no-definitely-typed', '--exclude-entrypoints', 'register'];
    // A package that is only a command has nothing to import.
    expect(await succeed(process.execPath, [...BRIEF_FLAGS, attw, tarball, ...options])).toContain(
      hasTypes ? 'No problems found' : 'does not contain types',
    );

    const files = [];
    await list({ file: tarball, onReadEntry: ({ path }) => files.push(path.replace('package/', '')) });
    expect(files.filter((file) => !WANTED.test(file)).sort()).toEqual(ESSENTIALS);
    expect(read(folder, 'LICENSE')).toBe(read('LICENSE'));
  });
});

it('depends on nothing that its built code does not load', () => {
  const built = readdirSync(join(repoRoot, 'dist'), { recursive: true })
    .filter((path) => /\.c?js$/.test(path))
    .map((path) => read('dist', path))
    .join();
  const isLoaded = (name) => new RegExp(`(from |(require|import|resolve)\\()["']${name}["'/]`).test(built);
  expect(
    Object.keys(JSON.parse(read('package.json')).dependencies).filter((name) => !isLoaded(name)),
  ).toEqual([]);
});
