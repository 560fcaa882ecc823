import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import * as esbuild from 'esbuild';
import * as rollup from 'rollup';
import * as vite8 from 'vite';
import * as vite7 from 'vite7';
import webpack from 'webpack';
import forEsbuild from '../src/esbuild.js';
import forRollup from '../src/rollup.js';
import forVite from '../src/vite.js';
import forWebpack from '../src/webpack.js';

const require = createRequire(import.meta.url);

export const BUNDLE = 'dist/main.js';
export const VITES = [
  { name: 'Vite 8', vite: vite8 },
  { name: 'Vite 7', vite: vite7 },
];

function followRollup(watcher, onBuild) {
  watcher.on('event', ({ code, error, result }) => {
    if (code === 'ERROR' || code === 'BUNDLE_END') onBuild(error);
    result?.close();
  });
  return () => watcher.close();
}

function viteBundler({ name, vite }) {
  const build = (root, entry, watch) =>
    vite.build({
      root,
      configFile: false,
      logLevel: 'silent',
      plugins: [forVite()],
      // Unlike a build for browsers, this one keeps every syntax that Node or the target might have.
      build: { ssr: entry, target: 'esnext', sourcemap: true, watch },
    });
  return {
    name,
    lowersDecorators: true,
    build,
    watch: async (root, entry, onBuild) => followRollup(await build(root, entry, {}), onBuild),
  };
}

const esbuildOptions = (root, entry, ...plugins) => ({
  absWorkingDir: root,
  entryPoints: [entry],
  bundle: true,
  outfile: BUNDLE,
  sourcemap: true,
  logLevel: 'silent',
  plugins: [forEsbuild(), ...plugins],
});

const rollupOptions = (root, entry) => ({
  input: join(root, entry),
  output: { file: join(root, BUNDLE), sourcemap: true },
  onwarn({ code, message }) {
    if (code === 'THIS_IS_UNDEFINED') throw new Error(message);
  },
  plugins: [
    forRollup({ cwd: root }),
    nodeResolve(),
    entry.endsWith('.ts') &&
      typescript({
        tsconfig: join(root, 'tsconfig.json'),
        tslib: require.resolve('tslib/tslib.es6.js'),
        lib: ['es2022'],
        skipLibCheck: true,
      }),
  ],
});

const webpackOptions = (root, entry) => ({
  context: root,
  entry: `./${entry}`,
  mode: 'development',
  devtool: 'source-map',
  output: { path: join(root, 'dist'), devtoolModuleFilenameTemplate: '[absolute-resource-path]' },
  resolve: { extensions: ['.ts', '.js'], extensionAlias: { '.js': ['.ts', '.js'] } },
  module: {
    rules: [{ test: /\.ts$/, loader: require.resolve('ts-loader'), options: { transpileOnly: true } }],
  },
  plugins: [forWebpack()],
});

const webpackError = (stats) => (stats.hasErrors() ? new Error(stats.toString('errors-only')) : undefined);

/** Each real bundler behind one shape. `watch` tells of each build's error, if any, and gives the way to stop. */
export const BUNDLERS = [
  ...VITES.map(viteBundler),
  {
    name: 'esbuild',
    lowersDecorators: true,
    build: (root, entry) => esbuild.build(esbuildOptions(root, entry)),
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
    async build(root, entry) {
      const options = rollupOptions(root, entry);
      const bundle = await rollup.rollup(options);
      await bundle.write(options.output);
      await bundle.close();
    },
    watch: (root, entry, onBuild) => followRollup(rollup.watch(rollupOptions(root, entry)), onBuild),
  },
  {
    name: 'webpack',
    lowersDecorators: false,
    async build(root, entry) {
      const error = webpackError(await promisify(webpack)(webpackOptions(root, entry)));
      if (error) throw error;
    },
    watch(root, entry, onBuild) {
      const watching = webpack(webpackOptions(root, entry)).watch({}, (error, stats) =>
        onBuild(error ?? webpackError(stats)),
      );
      return () => new Promise((resolve) => watching.close(resolve));
    },
  },
];
