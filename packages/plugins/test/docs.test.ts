import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { run, succeed, writeFiles } from '../../../test/support/project.js';
import { CYCLE, outputOf } from './app.js';
import { appWith, sectionOf, shell } from './set-ups.js';

const section = (title) => sectionOf('docs/build-tools.md', title);
const TSCONFIG = {
  'tsconfig.json': section('tsc').files['tsconfig.json'].replace(
    '"strict"',
    '"skipDefaultLibCheck": true, $&',
  ),
};

describe('the set-ups in docs/build-tools.md', () => {
  it.each([
    ['From code', []],
    ['Rollup', ['rollup', '@rollup/plugin-node-resolve', 'rollup-plugin-esbuild', 'esbuild'], TSCONFIG],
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

  it('Rollup with @rollup/plugin-typescript', async () => {
    const { files, commands } = section('Rollup');
    const config = files['rollup.config.js'].replace('rollup-plugin-esbuild', '@rollup/plugin-typescript');
    const tools = ['rollup', '@rollup/plugin-node-resolve', '@rollup/plugin-typescript', 'tslib'];
    const root = appWith(tools, { ...TSCONFIG, 'rollup.config.js': config });
    expect(await succeed(...shell(root, commands))).toMatch(/^Config,Database\n$/m);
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
