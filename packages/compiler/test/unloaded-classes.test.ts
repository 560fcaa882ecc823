import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate } from '@factotum/compiler';
import { describe, expect, it } from 'vitest';
import { createProject } from '../../../test/support/project.js';
import { errorsOf, IMPORT, namesOf, taskClass } from './compile.js';

const SHARED = `export const LATE = { phase: 'lazy' } as const, PATIENT = { retries: 2 };
export const CONFIG = { gates: { ads: 'consent' }, urls: ['/'], port: process.env.PORT };
export const GATES = ['consent'], FROZEN = Object.freeze({ phase: 'lazy' }), SHALLOW = Object.freeze({ late: { phase: 'lazy' } });
export class Gates { static readonly ADS = 'consent'; static describe() {} }
export default { gate: 'consent' };`;
const NAMES = "import fallback, { LATE, PATIENT, CONFIG, GATES, FROZEN, SHALLOW, Gates } from './shared';\n";
const project = (options, main, files = {}) => ({
  'src/shared.ts': SHARED,
  'src/a.ts': IMPORT + NAMES + taskClass('A', `launchName: 'A', ${options}`),
  'src/main.ts': NAMES + main,
  ...files,
});

describe('an option that keeps a class from loading', () => {
  it.each([
    ['...LATE', "(LATE as any).phase = 'startup';", '(LATE as any)'],
    ['...LATE', "(LATE.phase as string) = 'startup';", 'LATE'],
    ['...LATE', 'function eager() { const it = LATE; delete it.phase; }', 'it'],
    ['...LATE', 'const all = { LATE }; tune(all);', 'all'],
    ['...LATE', 'let it = LATE;', 'LATE'],
    ['...LATE', 'const pick = () => LATE;', 'LATE'],
    ['...LATE', '[LATE].forEach(tune);', '[LATE]'],
    ['...LATE', "import * as all from './shared'; Object.values(all).forEach(tune);", 'all'],
    ['...LATE', "const { LATE: it } = await import('./shared'); tune(it);", 'it'],
    ['...LATE', "import('./shared').then(tune);", "import('./shared')"],
    ['...LATE', "const later = import(/* chunk */ './shared');", "import(/* chunk */ './shared')"],
    ['...LATE', "import { LATE as it } from '~/shared'; tune(it);", 'it'],
    ['...LATE', 'const it = LATE; %%%', 'it = LATE'],
    ["phase: 'lazy', gate: GATES[0]", 'GATES.pop();', 'GATES'],
    ['...LATE', "tune(require('./shared').LATE);", "require('./shared').LATE"],
    ["phase: 'lazy', ...PATIENT", "Object.assign(PATIENT, { phase: 'startup' });", 'PATIENT'],
    ['...SHALLOW.late', 'tune(SHALLOW[key]);', 'SHALLOW'],
    ['gate: CONFIG.gates.ads', 'tune({ ...CONFIG });', '{ ...CONFIG }'],
    ['gate: CONFIG.gates.ads', 'const { gates } = CONFIG; gates.ads = undefined;', 'gates'],
    ['...LATE', 'class Tuner { readonly it = LATE; }', 'readonly it = LATE;'],
    ['...SHALLOW.late', 'const { late = {} } = SHALLOW;', '{ late = {} } = SHALLOW'],
    ['gate: GATES[0]', 'GATES.pop();', 'GATES'],
    ['gate: Gates.ADS', 'Object.assign(Gates, overrides);', 'Gates'],
    ['...fallback', 'fallback.gate = undefined;', 'fallback'],
  ])('is refused as { %s } beside: %s', async (options, main, use) => {
    expect(await errorsOf(project(options, main))).toMatchObject([
      { code: 'FT107', at: [use, expect.stringContaining('launchName')] },
    ]);
  });

  it.each([
    ['main.ts', './src/shared'],
    ['bin/cli/start.ts', '../../src/shared'],
    ['src/left-out.ts', './shared'],
    ['.electron/main.ts', '../src/shared'],
    ['build/start.js', '../src/shared'],
    ['site/page.ts', '../src/shared'],
  ])('is followed into the entry %s, which no scanned file imports', async (entry, specifier) => {
    const files = project('...LATE', '', {
      'factotum.config.json': { exclude: ['src/left-out.ts'] },
      'site/package.json': {},
      [entry]: `import { LATE } from '${specifier}'; LATE.phase = 'startup';`,
    });
    expect(await errorsOf(files)).toMatchObject([{ code: 'FT107', at: ['LATE', expect.anything()] }]);
  });

  const script = (code = '') =>
    `<script setup lang="ts">import { LATE } from '/src/shared.ts'; ${code}</script>`;

  it.each([
    ['src/App.vue', `<template><p class="a">It's 3</p></template>\n${script('tune(LATE)')}`],
    ['src/App.vue', `${script()}<template><a @click="LATE.phase = 'startup'" /></template>`],
    ['src/App.vue', `${script()}<template><input v-model.trim="LATE.phase"></template>`],
    ['src/App.vue', `${script()}<template><Tuner :options="LATE" /></template>`],
    ...['LATE.phase += 1', 'LATE.phase ||= x', 'LATE.phase ??= x', 'LATE.phase++', 'a ? LATE : b'].map(
      (code) => ['src/App.vue', `${script()}<template><a @click="${code}" /></template>`],
    ),
    ['src/App.svelte', `${script()}<input bind:value={LATE.phase}>`],
    ['index.html', `<!doctype html>\r\n<script src="a.js"></script>\r\n${script('delete LATE.phase')}`],
    ['src/page.mdx', "# Title\n\nimport { LATE } from './shared';\n\n<Tuner options={LATE} />"],
    ['src/page.astro', "---\nimport { LATE } from './shared';\ntune(LATE);\n---\n<p />"],
  ])('is followed into %s: %s', async (file, text) => {
    const errors = await errorsOf(project('...LATE', '', { [file]: text }));
    expect(errors).toMatchObject([{ code: 'FT107', at: ['LATE', expect.anything()] }]);
    expect(errors[0].places[0].file).toBe(file);
  });

  it('may be read by a component, and used by tests and in folders that Git ignores', async () => {
    const template = `<label for="a" class="b" @click="open(LATE.phase)">{{ LATE.phase }} isn't 1.5 日</label>`;
    const files = project('...LATE', '', {
      'src/App.vue': `<template>${template}</template>${script('const copy = { ...LATE };')}<style>a { top: 0 }</style>`,
      'src/a.test.ts': `${NAMES}expect(LATE);`,
      'src/main.js': "__importStar(require('./shared'));",
      '.gitignore': '/dist\r\n',
      'dist/main.js': "tune(require('../src/shared').LATE);",
    });
    expect(await namesOf(files)).toEqual(['A']);
  });

  it("is followed into a folder whose name a parent's .gitignore lists for itself", async () => {
    const change = "import { LATE } from '../src/shared'; LATE.phase = 'startup';";
    const files = project('...LATE', '', {
      'package.json': {},
      'lib/main.js': change,
      'dist/main.js': change,
    });
    const inApp = Object.entries(files).map(([name, text]) => [`app/${name}`, text]);
    const top = createProject({ ...Object.fromEntries(inApp), '.gitignore': '/lib\r\ndist/\r\n' });
    const errors = await errorsOf(join(top, 'app'));
    expect(errors.map(({ code, places }) => [code, places[0].file])).toEqual([['FT107', 'lib/main.js']]);
  });

  it('may be read in any expression of a page, and shown in its examples', async () => {
    const example = "import { LATE } from '@/shared';\ntune(LATE);";
    const files = project('...LATE', '', {
      'src/App.vue': `${script()}<a v-if="LATE.phase && on[LATE.phase]">{{ LATE.phase ? LATE.phase : LATE.phase + 1 }}</a>`,
      'index.html': `<script type="importmap">{ "imports": {}, "scopes": {} }</script>${script('show(LATE.phase)')}`,
      'coverage/a.html': `<pre>\n${example}</pre>`,
      'docs/guide.mdx': `\`\`\`ts\r\n${example}\r\n\`\`\``,
      'docs/page.mdx': "---\ntitle: On gates\n---\nimport { LATE } from '../src/shared';\n\n{LATE.phase}",
    });
    expect(await namesOf(files)).toEqual(['A']);
  });

  it('is searched for in a nested package, which need not be installed', async () => {
    const files = project('...LATE', '', {
      'site/package.json': {},
      'site/tsconfig.json': { extends: '@site/tsconfig' },
      'site/page.ts': "import './layout';",
    });
    expect(await namesOf(files)).toEqual(['A']);
  });

  it('is followed through barrels, out of the scan', async () => {
    const files = project('...LATE', "import '../lib/tune';", {
      'lib/all.ts': "export { LATE as SLOW } from '../src/shared';",
      'lib/index.ts': "export * from './all';",
      'lib/tune.ts': "import { SLOW } from '.'; SLOW.phase = 'startup';",
    });
    expect(await errorsOf(files, { include: ['src/a.ts'] })).toMatchObject([
      { at: ['SLOW', expect.anything()] },
    ]);
  });

  it.each([
    ['...LATE', "console.log(LATE); use(LATE.phase, { ...LATE }, 'phase' in LATE); type Late = typeof LATE;"],
    ['...LATE', 'export const SAME = LATE; function other(LATE) { tune(LATE); }'],
    ['...(1 > 0 ? LATE : {})', 'for (const key in LATE) use(LATE[key]);'],
    ["...PATIENT, phase: 'lazy'", 'tune(PATIENT);'],
    ["...PATIENT, phase: 'deferred'", 'tune(PATIENT);'],
    ['...FROZEN, before: GATES', 'tune(FROZEN, GATES);'],
    [
      'gate: CONFIG.gates.ads',
      'open(CONFIG.gates.ads.trim(), CONFIG.port); CONFIG.urls.push("/a"); Object.values(CONFIG.gates);',
    ],
    ['gate: GATES[0]', 'for (const gate of GATES) open(gate); GATES.includes(name);'],
    ['gate: Gates.ADS', 'Gates.describe(); new Gates();'],
  ])('is read as { %s } beside: %s', async (options, main) => {
    expect(await namesOf(project(options, main))).toEqual(['A']);
  });

  it('is checked again when a file with no task starts to change it', async () => {
    const cwd = createProject(project('...LATE', ''));
    expect((await generate({ cwd })).ok).toBe(true);
    writeFileSync(join(cwd, 'src/new.ts'), `${NAMES}tune(LATE);`);
    expect((await generate({ cwd })).diagnostics).toMatchObject([{ code: 'FT107' }]);
  });
});

describe('such an option from a file that may differ by platform', () => {
  const FLAGS = "export const GATE = 'consent', LATE = Object.freeze({ phase: 'lazy' }), RETRIES = 1;";
  const from = (specifier, options) => ({
    'package.json': {
      imports: {
        '#flags': { browser: './src/other.ts', default: './src/shared.ts' },
        '#shared': { types: './src/shared.ts', source: './src/shared.ts', default: './dist/shared.js' },
        '#custom': { types: './src/shared.ts', tv: './src/other.ts', default: './src/shared.ts' },
        '#format': { import: './src/other.ts', require: './src/shared.ts' },
        '#unbuilt/*': { types: './src/*.ts', development: './dist/other.js', default: './dist/*.js' },
        '#kit': 'kit',
      },
    },
    'node_modules/kit/package.json': {
      exports: {
        '.': { types: './index.d.ts', worker: './worker.js', default: './index.js' },
        './dual': { types: './index.d.ts', import: './esm/index.js', require: './cjs/index.js' },
      },
    },
    'node_modules/kit/index.d.ts': "export declare const GATE: 'consent';",
    'node_modules/old/package.json': { main: 'index.js', browser: 'web.js' },
    'node_modules/old/index.d.ts': "export declare const GATE: 'consent';",
    'tsconfig.json': { compilerOptions: { module: 'preserve', moduleSuffixes: ['.tv', ''] } },
    ...Object.fromEntries(
      ['shared', 'other', 'phone', 'phone.ios', 'screen', 'screen.tv'].map((name) => [
        `src/${name}.ts`,
        FLAGS,
      ]),
    ),
    'src/all.ts': "export * from './phone';",
    'src/a.ts': `${IMPORT}import { GATE, LATE, RETRIES } from '${specifier}';
      ${taskClass('A', `launchName: 'A', ${options}`)}`,
  });

  it.each([
    ['#flags', 'gate: GATE', '#flags'],
    ...['#custom', '#format', '#unbuilt/shared', '#kit', 'kit', 'old'].map((name) => [
      name,
      'gate: GATE',
      name,
    ]),
    ['./phone', '...LATE', './phone'],
    ['./screen', 'gate: GATE', './screen'],
    ['./all', 'gate: GATE', './phone'],
  ])('is refused from %s as { %s }', async (specifier, options, place) => {
    expect(await errorsOf(from(specifier, options))).toMatchObject([
      { code: 'FT107', at: [`'${place}'`, expect.stringContaining('launchName')] },
    ]);
  });

  it.each([
    ['#shared', 'gate: GATE'],
    ['kit/dual', 'gate: GATE'],
    ['./phone.ios', 'gate: GATE'],
    ['./phone', "retries: RETRIES, gate: 'consent'"],
  ])('is read from %s as { %s }', async (specifier, options) => {
    expect(await namesOf(from(specifier, options))).toEqual(['A']);
  });
});

describe('a class with onLaunch and no decorator', () => {
  const FILES = {
    'src/a.ts': 'export class A { onLaunch() {} }',
    'lib/kit.ts': `${IMPORT}export const register = (task) => Launcher({ launchName: 'A' })(task);`,
    'node_modules/kit/package.json': { name: 'kit', dependencies: { factotum: '*' } },
    'node_modules/kit/index.d.ts': 'export declare function register(task: unknown): void;',
    'node_modules/kit/index.js': "exports.register = (task) => require('factotum').Launcher({})(task);",
  };
  const using = (kit, code) => `import { A } from '../src/a'; import { register } from '${kit}'; ${code}`;

  it.each([
    ['in another source', { 'src/main.ts': using('../lib/kit', 'register(A);') }, 'FT110'],
    ['in a loop', { 'src/main.ts': using('../lib/kit', 'for (const each of [A]) register(each);') }, 'FT110'],
    [
      'outside the scan',
      { 'src/main.ts': "import '../lib/all';", 'lib/all.ts': using('./kit', 'register(A);') },
      'FT110',
    ],
    [
      'as an expression',
      { 'src/main.ts': using('../lib/kit', 'register(class { onLaunch() {} });') },
      'FT110',
    ],
    [
      'by itself',
      {
        'src/main.ts': using('../lib/kit', 'class B extends A { static { register(this); } onLaunch() {} }'),
      },
      'FT110',
    ],
    ['from a built package', { 'src/main.ts': using('kit', 'register(A);') }, 'FT118'],
  ])('may not be given to a wrapper %s', async (_, files, code) => {
    expect(await errorsOf({ ...FILES, ...files })).toMatchObject([{ code }]);
  });

  it('may be extended, made and handed to other code', async () => {
    const main = using(
      'kit',
      'const keep = new Set(); keep.add(A); define(A); register(new A()); class B extends A {}',
    );
    expect(await namesOf({ ...FILES, 'src/main.ts': main })).toEqual([]);
  });

  it('may have a decorator whose file imports assets, and the module that is yet to be generated', async () => {
    const files = {
      'src/a.ts': "import { Traced } from './trace'; @Traced export class A { onLaunch() {} }",
      'src/trace.ts':
        "import './a.css'; import './App.vue'; import './_generated/generate_factotum_graph.js'; export function Traced() {}",
    };
    expect(await namesOf(files)).toEqual([]);
  });
});

it.each([
  ['context.find(Ads)', ['FT154']],
  ['context.launch(Ads)', ['FT154']],
  ["context.launch('Ads')", []],
])('a task with no gate may name a gated one, but not load its class: %s', async (use, codes) => {
  const errors = await errorsOf({
    'src/ads.ts': IMPORT + taskClass('Ads', "launchName: 'Ads', gate: 'consent'"),
    'src/a.ts': `${IMPORT}import { Ads } from './ads';\n${taskClass('A').replace('() {}', `(context) { ${use}; }`)}`,
  });
  expect(errors.map(({ code }) => code)).toEqual(codes);
});

it('takes no class for a task because it only speaks of onLaunch', async () => {
  const page = "import { page } from 'gone'; @page export class Page { render() { this.props.onLaunch(); } }";
  expect(await namesOf({ 'src/page.ts': page })).toEqual([]);
});
