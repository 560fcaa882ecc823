import type { GenerateOptions } from '@factotum/compiler';
import { createUnplugin, type UnpluginInstance } from 'unplugin';
import { setUpEsbuild } from './hooks/esbuild.js';
import { rollupHooks } from './hooks/rollup.js';
import { viteHooks } from './hooks/vite.js';
import { applyToWebpack } from './hooks/webpack.js';
import { checkOptions, inProject } from './options.js';

/**
 * Each bundler has its own way to watch and to report, so each gets its own hooks. The entry files give the plugins
 * types that name no bundler: a project then needs only its own, in any version.
 */
export const unplugin: UnpluginInstance<GenerateOptions | undefined, false> = createUnplugin(
  (options = {}) => {
    checkOptions(options);
    return {
      name: 'factotum',
      vite: viteHooks(options),
      rollup: rollupHooks(() => inProject(options, process.cwd())),
      esbuild: { setup: (build) => setUpEsbuild(build, options) },
      webpack: (compiler) => applyToWebpack(compiler, options),
    };
  },
);
