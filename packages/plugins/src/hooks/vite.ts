import { UsageError, type GenerateOptions, type GenerateResult } from '@factotum/compiler';
import type { Environment, Plugin, ResolvedConfig } from 'vite';
import type { Bundle } from '../bundle/index.js';
import { resolveSupport } from '../decorators/support.js';
import { inProject } from '../options.js';
import { preloadTags } from '../preload/for-vite.js';
import { reactBabel } from './react-babel.js';
import { rollupHooks } from './rollup.js';
import { ViteDev } from './vite-dev.js';
import { LAUNCHERS_ID, launchersModule } from './vite-ssr.js';

const OLD_VITE =
  "Factotum's plugin needs Vite 6 or later (vitest 3 or later), and this is Vite 5 or older. Upgrade it, or take the plugin out and run factotum-gen first.";

/** For Vite's builds and its dev server, and so for vitest. */
export function viteHooks(options: GenerateOptions): Omit<Plugin, 'name'> {
  let projectOptions: GenerateOptions;
  let preloads = true;
  /** By the name of each file of the latest outputs. */
  const built = new Map<string, [Bundle, GenerateResult]>();
  const build = rollupHooks(
    () => projectOptions,
    (files, bundle, result) => {
      for (const name of Object.keys(files)) built.set(name, [bundle, result]);
    },
  );
  const lower = build.transform.handler;
  const { generateBundle } = build;
  // On a restart, the new server starts before the old one closes.
  const servers = new WeakMap<ResolvedConfig, ViteDev>();
  const serverOf = (environment: Environment): ViteDev | undefined =>
    servers.get(environment.getTopLevelConfig());
  return {
    enforce: 'post',
    api: { reactBabel },
    // Workers are bundled without the config's own plugins.
    config: () => ({
      worker: {
        plugins: () => [{ name: 'factotum:worker', enforce: 'post', transform: lower, generateBundle }],
      },
    }),
    configResolved(config) {
      if (!config.environments) throw new UsageError(OLD_VITE);
      projectOptions = inProject(options, config.root);
      preloads = config.build.modulePreload !== false;
    },
    async configureServer(server) {
      servers.set(server.config, await ViteDev.start(server, projectOptions));
    },
    buildStart: {
      ...build.buildStart,
      async handler() {
        if (this.meta.watchMode) built.clear();
        if (this.environment.mode === 'build') await build.buildStart.handler.call(this);
      },
    },
    // Asked only for what Vite could not find, such as an output that errors have kept from ever being written.
    async resolveId(specifier) {
      if (specifier === LAUNCHERS_ID) return specifier;
      const support = resolveSupport(specifier);
      if (!support) await serverOf(this.environment)?.refuseIfUnwritten(specifier);
      return support;
    },
    async load(id) {
      if (id === LAUNCHERS_ID) return launchersModule(this.environment);
      await serverOf(this.environment)?.refuseIfOutdated(id);
      return build.load.handler.call(this, id);
    },
    transform(code, id) {
      const guarded = serverOf(this.environment)?.guardOutput(this.environment, code, id);
      return guarded ?? lower.call(this, code, id);
    },
    // Before Vite writes the pages.
    generateBundle: { order: 'pre', handler: generateBundle },
    transformIndexHtml: {
      order: 'post',
      handler(html, context) {
        const output = preloads && context.chunk && built.get(context.chunk.fileName);
        return output ? preloadTags(html, context, ...output) : undefined;
      },
    },
    hotUpdate(update) {
      return serverOf(this.environment)?.onHotUpdate(this.environment, update);
    },
    async closeBundle() {
      await serverOf(this.environment)?.close();
    },
    closeWatcher: () => build.closeWatcher(),
  };
}
