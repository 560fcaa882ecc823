import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { linkPackage, repoRoot, run, succeed, writeFiles } from '../../../test/support/project.js';
import { createApp, CYCLE, linkTools, outputOf } from './app.js';

const PAGE = readFileSync(join(repoRoot, 'docs/build-tools.md'), 'utf8');

/** A section's files, each named by its first line, and its commands. */
function section(title) {
  const text = PAGE.split(/^#+ /m).find((part) => part.startsWith(`${title}\n`));
  const files = [...text.matchAll(/^```\w+\n(\/\/ (\S+)\n[^]+?)^```/gm)].map(([, code, name]) => [
    name,
    code,
  ]);
  return { files: Object.fromEntries(files), commands: /^```sh\n([^]+?)^```/m.exec(text)[1] };
}

/** An app with these tools, as if installed, and their commands. */
function appWith(tools, files) {
  const root = createApp(files);
  for (const name of tools) {
    if (name === 'vitest') linkPackage(root, name, join(repoRoot, 'node_modules', name));
    else linkTools(root, name);
  }
  const installed = join(root, 'node_modules');
  mkdirSync(join(installed, '.bin'));
  for (const name of ['factotum', ...tools]) {
    const { bin = {} } = JSON.parse(readFileSync(join(installed, name, 'package.json'), 'utf8'));
    for (const [command, file] of Object.entries(typeof bin === 'string' ? { [name]: bin } : bin))
      symlinkSync(join(installed, name, file), join(installed, '.bin', command));
  }
  return root;
}

const shell = (root, commands) => [
  'sh',
  ['-ec', commands],
  { cwd: root, env: { ...process.env, npm_config_offline: 'true' } },
];
const TSCONFIG = section('tsc').files;

describe('the set-ups in docs/build-tools.md', () => {
  it.each([
    ['From code', []],
    ['Rollup', ['rollup', '@rollup/plugin-node-resolve', '@rollup/plugin-typescript', 'tslib'], TSCONFIG],
    ['esbuild', ['esbuild']],
    ['webpack', ['webpack', 'webpack-cli', 'ts-loader', 'typescript'], TSCONFIG],
    ['tsc', ['typescript']],
    ['tsx', ['tsx'], { 'tsconfig.json': { compilerOptions: { target: 'esnext' } } }],
    ['swc', ['@swc/cli', '@swc/core']],
  ])('%s', async (title, tools, otherFiles = {}) => {
    const { files, commands } = section(title);
    const printed = await succeed(...shell(appWith(tools, { ...otherFiles, ...files }), commands));
    expect(printed).toMatch(/^Config,Database\n$/m);
  });

  it.each([
    ['module', /^$/],
    ['commonjs', /.*verbatimModuleSyntax.*/],
  ])('tsc --init, in a package of the type %s', async (type, needless) => {
    const root = appWith(['typescript'], { 'package.json': { type } });
    await succeed(...shell(root, 'npx tsc --init'));
    const stock = readFileSync(join(root, 'tsconfig.json'), 'utf8');
    writeFiles(root, {
      'tsconfig.json': stock.replace('"target": "esnext"', '"target": "es2022"').replace(needless, ''),
    });
    await succeed(...shell(root, 'npx factotum-gen; npx tsc'));
    expect(await outputOf(root, 'src/main.js')).toBe('Config,Database');
  });

  it('swc with experimentalDecorators', async () => {
    const { files, commands } = section('swc');
    const swcrc = files['.swcrc'].replace(/"decoratorVersion": "[^"]+"/, '"legacyDecorator": true');
    const printed = await succeed(
      ...shell(appWith(['@swc/cli', '@swc/core'], { '.swcrc': swcrc }), commands),
    );
    expect(printed).toMatch(/^Config,Database\n$/m);
  });

  it('Vite', async () => {
    const { files, commands } = section('Vite');
    const root = appWith(['vite'], files);
    await succeed(...shell(root, commands));
    // The bundle is for a page, and asks it only whether it can preload modules.
    const [bundle] = readdirSync(join(root, 'dist/assets'));
    writeFiles(root, {
      'page.js': `globalThis.document = { createElement: () => ({ relList: { supports: () => true } }) };
        await import('./dist/assets/${bundle}');`,
    });
    expect(await outputOf(root, 'page.js')).toBe('Config,Database');
  });

  it('vitest', async () => {
    const { files, commands } = section('vitest');
    const root = appWith(['vitest'], files);
    expect(await succeed(...shell(root, commands))).toContain('1 passed');
    writeFiles(root, CYCLE);
    const { code, stdout, stderr } = await run(...shell(root, commands));
    expect([code, stdout + stderr]).toEqual([1, expect.stringContaining('FT003')]);
  });
});
