import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rspack } from '@rspack/core';
import * as esbuild from 'esbuild';
import * as rollup from 'rollup';
import stripTypes from 'rollup-plugin-esbuild';
import webpack from 'webpack';
// As built, because it names a loader's file.
import forWebpack from '../../../dist/tools/webpack.js';
import forEsbuild from '../src/esbuild.js';
import forRollup from '../src/rollup.js';
import forVite from '../src/vite.js';
import { VITES } from './vites.js';

const require = createRequire(import.meta.url);

export const BUNDLE = 'dist/main.js';

function followRollup(watcher, onBuild) {
  watcher.on('event', ({ code, error, result }) => {
    if (code === 'ERROR' || code === 'BUNDLE_END') onBuild(error);
    result?.close();
  });
  return () => watcher.close();
}

function viteBundler({ name, vite }) {
  const build = (root, entry, rollupOptions, watch, alias) =>
    vite.build({
      root,
      configFile: false,
      logLevel: 'silent',
      plugins: [forVite()],
      ssr: { noExternal: true },
      resolve: { alias },
      // Unlike a build for browsers, this one keeps every syntax that Node or the target might have.
      build: { ssr: entry, target: 'esnext', sourcemap: true, rollupOptions, watch },
    });
  return {
    name,
    lowersDecorators: true,
    async build(root, entry, { alias, ...output } = {}) {
      const warnings = [];
      await build(root, entry, { output, onwarn: ({ message }) => warnings.push(message) }, undefined, alias);
      // A busy machine draws this one.
      return warnings.filter((message) => !message.includes('PLUGIN_TIMINGS'));
    },
    watch: async (root, entry, onBuild) => followRollup(await build(root, entry, {}, {}), onBuild),
  };
}

const esbuildOptions = (root, entry, ...plugins) => ({
  absWorkingDir: root,
  entryPoints: [entry],
  bundle: true,
  splitting: true,
  format: 'esm',
  outdir: 'dist',
  sourcemap: true,
  logLevel: 'silent',
  plugins: [...plugins, forEsbuild()],
});

const rollupOptions = (root, entry, warnings = []) => ({
  input: join(root, entry),
  output: { dir: join(root, 'dist'), sourcemap: true },
  onwarn({ code, message }) {
    if (code === 'THIS_IS_UNDEFINED') throw new Error(message);
    warnings.push(message);
  },
  plugins: [forRollup({ cwd: root }), nodeResolve(), stripTypes({ include: /\.ts$/, target: 'esnext' })],
});

const webpackError = (stats) => (stats.hasErrors() ? new Error(stats.toString('errors-only')) : undefined);

function webpackBundler(name, bundler, rule) {
  const options = (root, entry, alias = {}) => ({
    context: root,
    entry: `./${entry}`,
    mode: 'production',
    target: 'node20',
    optimization: { minimize: false },
    experiments: bundler === webpack ? { outputModule: true } : {},
    devtool: 'source-map',
    output: {
      path: join(root, 'dist'),
      filename: '[name].js',
      module: true,
      devtoolModuleFilenameTemplate: '[absolute-resource-path]',
    },
    resolve: { alias, extensions: ['.ts', '.js'], extensionAlias: { '.js': ['.ts', '.js'] } },
    module: { rules: [{ test: /\.ts$/, ...rule }] },
    plugins: [forWebpack()],
  });
  return {
    name,
    lowersDecorators: false,
    async build(root, entry, { alias, ...more } = {}) {
      const stats = await promisify(bundler)({ ...options(root, entry, alias), ...more });
      if (stats.hasErrors()) throw webpackError(stats);
      return stats.compilation.warnings.map(({ message }) => message);
    },
    watch(root, entry, onBuild) {
      const watching = bundler({ ...options(root, entry), cache: true }).watch({}, (error, stats) =>
        onBuild(error ?? webpackError(stats)),
      );
      return () => new Promise((resolve) => watching.close(resolve));
    },
  };
}

const TS_LOADER = { loader: require.resolve('ts-loader'), options: { transpileOnly: true } };

/**
 * Each real bundler behind one shape. `build` takes further settings in the bundler's own words and an `alias`, and gives its
 * warnings. `watch` tells of each build's error, if any, and gives the way to stop.
 */
export const BUNDLERS = [
  ...VITES.map(viteBundler),
  {
    name: 'esbuild',
    lowersDecorators: true,
    async build(root, entry, more) {
      const { warnings } = await esbuild.build({ ...esbuildOptions(root, entry), ...more });
      return esbuild.formatMessages(warnings, { kind: 'warning' });
    },
    async watch(root, entry, onBuild) {
      const setup = ({ onEnd }) =>
        onEnd(({ errors: [error] }) => void onBuild(error && new Error(error.text)));
      const context = await esbuild.context(esbuildOptions(root, entry, { name: 'listener', setup }));
      await context.watch();
      return () => context.dispose();
    },
  },
  {
    name: 'Rollup',
    lowersDecorators: true,
    async build(root, entry, { alias = {}, ...output } = {}) {
      const warnings = [];
      const options = rollupOptions(root, entry, warnings);
      options.plugins.unshift({ name: 'alias', resolveId: (specifier) => alias[specifier] });
      const bundle = await rollup.rollup(options);
      await bundle.write({ ...options.output, ...output }).finally(() => bundle.close());
      return warnings;
    },
    watch: (root, entry, onBuild) => followRollup(rollup.watch(rollupOptions(root, entry)), onBuild),
  },
  webpackBundler('webpack', webpack, TS_LOADER),
  webpackBundler('Rspack', rspack, TS_LOADER),
];

export const bundler = (name) => BUNDLERS.find((each) => each.name === name);
