import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { codeBlocks, namedBlocks } from '../../../test/support/docs.js';
import { createProject, factotumGen, linkPackage, repoRoot, succeed } from '../../../test/support/project.js';
import { tsc } from '../../../test/support/tsc.js';

const PAGES = ['docs/tasks.md', 'docs/launching.md'];

it.each([
  ['factotum', '.'],
  ['@factotum/runtime', 'packages/runtime'],
])('compiles and runs all the code of the manual, with %s', async (runtime, folder) => {
  const blocks = PAGES.flatMap((page) => Object.entries(namedBlocks(page)));
  expect(blocks).toHaveLength(PAGES.flatMap((page) => codeBlocks(page, 'ts')).length);
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    target: 'es2022',
    types: ['node'],
    skipLibCheck: true,
  };
  const cwd = createProject({
    'package.json': { type: 'module' },
    'tsconfig.json': { compilerOptions: { ...compilerOptions, rootDir: 'src', outDir: 'dist' } },
    ...Object.fromEntries(blocks.map(([name, code]) => [name, code.replaceAll("'factotum", `'${runtime}`)])),
  });
  linkPackage(cwd, runtime, join(repoRoot, folder));
  linkPackage(cwd, '@types/node', join(repoRoot, 'node_modules/@types/node'));
  const node = (...args) => succeed(process.execPath, args, { cwd });

  await node(factotumGen);
  await tsc(cwd);
  await node('dist/analytics.test.js');
  await node('dist/main.js');
  expect(readFileSync(join(cwd, 'journal.txt'), 'utf8')).toBe('1 visits\n');
  expect(await node('dist/service.js')).toBe('ready\n');
  await node('dist/migrate.js');
  expect(await node('dist/health.js')).toBe('degraded\nready\n');
  expect(await node('dist/failure.js')).toBe(codeBlocks('docs/launching.md', 'text')[0]);
});
