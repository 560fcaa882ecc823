import { join } from 'node:path';
import { rspack } from '@rspack/core';
import * as vite from 'vite';
import { describe, expect, it } from 'vitest';
import webpack from 'webpack';
import forWebpack from '../../../dist/tools/webpack.js';
import { linkPackage } from '../../../test/support/project.js';
import withFactotum from '../src/next.js';
import forVite from '../src/vite.js';
import { createApp, outputOf, task, tsconfig } from './app.js';
import { BUNDLE, bundler, BUNDLERS } from './bundlers.js';

const gated = (name, gate, imported) => `import { Launcher } from 'factotum';
import { track } from '${imported}';
@Launcher({ launchName: '${name}', gate: '${gate}' })
export class ${name} { onLaunch() { track(); } }`;

const sdk = (name) => ({
  [`node_modules/${name}/package.json`]: { name, type: 'module', main: 'index.js' },
  [`node_modules/${name}/index.js`]: `console.log('${name} runs'); export function track() { globalThis.tracked = '${name}'; }`,
});

const main = (imports = '') => `${imports}
import { track } from 'ui';
import { createLauncher } from './_generated/generate_factotum_graph.js';
const launcher = createLauncher();
launcher.launchAll().then(() => { track(); console.log('consent'); return launcher.open('consent'); });`;

const app = (files) =>
  createApp({
    ...tsconfig(),
    ...sdk('ui'),
    ...sdk('tracker'),
    'src/analytics.ts': gated('Analytics', 'consent', 'tracker'),
    'src/main.ts': main(),
    ...files,
  });

const IN_ORDER = 'ui runs\nconsent\ntracker runs';
const VENDOR = { manualChunks: (id) => (/node_modules\/(ui|tracker)\//.test(id) ? 'vendor' : undefined) };

describe.each(BUNDLERS)('a build with $name', ({ build }) => {
  it('passes when the gated code waits, and may share what the app imports', async () => {
    const root = app({
      'package.json': { type: 'module', imports: { '#gates': './src/gates.ts' } },
      'node_modules/names/package.json': { type: 'module', main: 'lib/main.js', types: 'names.d.ts' },
      'node_modules/names/lib/main.js': "export const NAME = 'Ads';",
      'node_modules/names/names.d.ts': "export declare const NAME: 'Ads';",
      'src/gates.ts': "export const GATES = { ads: 'ads' } as const;",
      'src/ads.ts': `import { GATES } from '#gates'; import { NAME } from 'names';
        ${gated('Ads', 'ads', 'ui').replace("'Ads', gate: 'ads'", 'NAME, gate: GATES.ads')}`,
      'src/main.ts': main("import { GATES } from 'at/gates'; Reflect.set(globalThis, GATES.ads, 1);"),
    });
    expect(await build(root, 'src/main.ts', { alias: { 'at/gates': join(root, 'src/gates.ts') } })).toEqual(
      [],
    );
    expect(await outputOf(root, BUNDLE)).toBe(IN_ORDER);
  });

  it('fails when a barrel brings in a gated task, with the way in', async () => {
    const root = app({
      'src/all.ts': "export * from './analytics.js'; export const version = String(Date.now());",
      'src/main.ts': main("import { version } from './all.js'; console.log(version);"),
    });
    await expect(build(root, 'src/main.ts')).rejects.toThrow(
      /FT170: Analytics waits for the gate "consent".+src\/main.ts → src\/all.ts → src\/analytics.ts/,
    );
  });

  it('fails when an alias swaps a file behind the options, or hides an importer of a shared object', async () => {
    const withOptions = (name, options, imports) =>
      `${imports}\n${task(name).replace('dependencies: []', options)}`;
    const flags = "export const RETRIES = 1, PHASE = 'lazy', LATE = { phase: 'lazy' } as const;";
    const root = app({
      ...tsconfig({ paths: { flags: ['./src/flags.ts'], job: ['./src/flags.ts'] } }),
      'package.json': { type: 'module', sideEffects: ['./src/main.ts'] },
      'src/flags.ts': flags,
      'src/other.ts': flags,
      'src/all.ts': "export * from 'flags';",
      'src/late.ts': flags,
      'src/all-late.ts': "export * from './late.js';",
      'src/erased.ts': withOptions('Erased', 'retries: RETRIES', "import { RETRIES } from './all.js';"),
      'src/job.ts': withOptions('Job', 'phase: PHASE', "import { PHASE } from 'job';"),
      'src/report.ts': withOptions('Report', '...LATE', "import { LATE } from './all-late.js';"),
      'src/main.ts': main("import { LATE } from 'hidden'; Object.assign(LATE, { phase: 'startup' });"),
    });
    const [other, late] = ['src/other.ts', 'src/late.ts'].map((file) => join(root, file));
    const error = await build(root, 'src/main.ts', {
      alias: { flags: other, job: other, hidden: late },
    }).catch(String);
    expect(error).toMatch(
      /FT172: the options of Erased were read from src\/flags.ts, but the bundler gives src\/other.ts for "flags" in src\/all.ts/,
    );
    expect(error).toMatch(/FT172: the options of Job .+ for "job" in src\/job.ts/);
    expect(error).toMatch(/FT172: .+ an object in src\/late.ts, and src\/main.ts imports that file/);
    expect(error.match(/FT172:/g)).toHaveLength(3);
  });

  it('names a bundled task that is not scanned, and the setting for it', async () => {
    const root = app({
      'lib/mail.ts': task('Mail'),
      'src/openapi.spec.ts': task('OpenApi'),
      'src/main.ts': main("import '../lib/mail.js'; import './openapi.spec.js';"),
    });
    const warnings = (await build(root, 'src/main.ts')).join();
    expect(warnings).toMatch(/FT171: Mail is in the bundle[^]+"include": \["src", "lib\/mail.ts"\]/);
    expect(warnings).toMatch(/FT171: OpenApi is in the bundle[^]+"src\/openapi.spec.ts"/);
  });
});

it("takes a workspace package's sources for its entry, and Rollup's wrapper for a CommonJS file", async () => {
  const entry = 'packages/tasks/src/index.ts';
  const root = app({
    ...tsconfig({ paths: { tasks: [`./${entry}`] } }),
    'factotum.config.json': { include: ['src', 'packages/tasks/src'] },
    'node_modules/gates/package.json': { main: 'index.js' },
    'node_modules/gates/index.js': "exports.ADS = 'ads';",
    'node_modules/gates/index.d.ts': "export declare const ADS: 'ads';",
    'packages/tasks/package.json': { name: 'tasks', type: 'module', main: 'dist/index.js' },
    [entry]: "export * from './ads.js';",
    'packages/tasks/src/ads.ts': `import { ADS } from 'gates';\n${task('Ads').replace('dependencies: []', 'gate: ADS')}`,
  });
  linkPackage(root, 'tasks', join(root, 'packages/tasks'));
  await bundler('Vite 7').build(root, 'src/main.ts', { alias: { tasks: join(root, entry) } });
  expect(await outputOf(root, BUNDLE)).toBe(IN_ORDER);
});

describe.each(['Vite 8', 'Vite 7', 'Rollup'])('the chunks of %s', (name) => {
  const { build } = bundler(name);

  it('may not put a gated SDK in a vendor chunk', async () => {
    await expect(build(app(), 'src/main.ts', VENDOR)).rejects.toThrow(
      /FT170: Analytics .+src\/analytics.ts → node_modules\/tracker\/index.js.+main.js → \S*vendor/,
    );
  });

  it('may not put there an SDK that two gates share', async () => {
    const root = app({ 'src/ads.ts': gated('Ads', 'ads', 'tracker') });
    await expect(build(root, 'src/main.ts', VENDOR)).rejects.toThrow(/FT170.+tracker/);
  });

  it("may not let one gate load another's SDK", async () => {
    const root = app({ ...sdk('banner'), 'src/ads.ts': gated('Ads', 'ads', 'banner') });
    const manualChunks = (id) => (/node_modules\/(banner|tracker)\//.test(id) ? 'sdks' : undefined);
    await expect(build(root, 'src/main.ts', { manualChunks })).rejects.toThrow(/FT170: Ads .+banner/);
  });
});

it('finds a gated SDK in the vendor chunk of a page', async () => {
  const build = { rollupOptions: { output: VENDOR } };
  const settings = { root: app(), configFile: false, logLevel: 'silent', build, plugins: [forVite()] };
  await expect(vite.build(settings)).rejects.toThrow(/FT170.+tracker.+index-\S+ → \S*vendor/);
});

it.each(['Vite 7', 'Rollup'])('%s may not inline a gated task, which would run at once', async (name) => {
  const building = bundler(name).build(app(), 'src/main.ts', { inlineDynamicImports: true });
  await expect(building).rejects.toThrow(/FT170: Analytics .+src\/analytics.ts.+main.js/);
});

it.each([[['src/main.ts']], [{ main: './src/main' }], [['src/ma*.ts']]])(
  'checks the esbuild entry %j, although it is also the target of an import()',
  async (entryPoints) => {
    const root = app({
      'src/main.ts': main("import './analytics.js'; export const again = () => import('./main.js');"),
    });
    await expect(bundler('esbuild').build(root, 'src/main.ts', { entryPoints })).rejects.toThrow(
      /FT170: Analytics/,
    );
  },
);

it("gives Next.js's webpack build the checks, beside the app's own hook", async () => {
  const root = app({ 'src/main.ts': main("import './analytics.js';") });
  const own = { webpack: (settings) => ({ ...settings, name: 'own' }) };
  const config = await withFactotum(own, { cwd: root })('phase-production-build');
  const { name, plugins } = config.webpack({});
  expect(name).toBe('own');
  await expect(bundler('webpack').build(root, 'src/main.ts', { plugins })).rejects.toThrow(
    /FT170: Analytics/,
  );
});

const WEBPACK_VENDOR = { vendor: { test: /node_modules/, name: 'vendor', chunks: 'all', enforce: true } };

it.each([
  ['Vite 8', { codeSplitting: false }],
  ['Vite 8', { inlineDynamicImports: true }],
  ['esbuild', { splitting: false }],
  ['webpack', { optimization: { minimize: false, splitChunks: { cacheGroups: WEBPACK_VENDOR } } }],
])(
  '%s may join the chunks with %j, as it runs a module only when that is imported',
  async (name, settings) => {
    const root = app();
    await bundler(name).build(root, 'src/main.ts', settings);
    expect(await outputOf(root, BUNDLE)).toBe(IN_ORDER);
  },
);

describe('a gated SDK that is left out of the bundle', () => {
  it('may not have its import moved to the top of the only file', async () => {
    const refusal = /FT170: Analytics .+src\/analytics.ts → tracker.+main.js/;
    const external = ['tracker'];
    await expect(
      bundler('esbuild').build(app(), 'src/main.ts', { external, splitting: false }),
    ).rejects.toThrow(refusal);
    const build = { ssr: 'src/main.ts', rollupOptions: { external, output: { codeSplitting: false } } };
    const settings = { root: app(), configFile: false, logLevel: 'silent', build, plugins: [forVite()] };
    await expect(vite.build(settings)).rejects.toThrow(refusal);
  });

  it.each([
    ['webpack', webpack],
    ['Rspack', rspack],
  ])(
    'waits in a chunk of its own under %s, but not once the chunks are merged',
    async (name, { optimize }) => {
      const root = app();
      const external = { externals: { tracker: 'module tracker' } };
      await bundler(name).build(root, 'src/main.ts', external);
      expect(await outputOf(root, BUNDLE)).toBe(IN_ORDER);
      const plugins = [forWebpack(), new optimize.LimitChunkCountPlugin({ maxChunks: 1 })];
      await expect(bundler(name).build(root, 'src/main.ts', { ...external, plugins })).rejects.toThrow(
        /FT170: Analytics .+src\/analytics.ts → tracker.+chunk main/,
      );
    },
  );

  it.each([{ splitting: true }, { splitting: false, format: 'cjs' }])('waits with %j', async (settings) => {
    const root = app();
    await expect(
      bundler('esbuild').build(root, 'src/main.ts', { external: ['tracker'], ...settings }),
    ).resolves.toEqual([]);
  });
});
