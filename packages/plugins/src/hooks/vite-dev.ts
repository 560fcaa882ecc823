import { resolve, sep } from 'node:path';
import {
  formatWarnings,
  watch,
  type GenerateOptions,
  type GenerateResult,
  type Watcher,
} from '@factotum/compiler';
import type {
  DevEnvironment,
  Environment,
  EnvironmentModuleNode,
  HotUpdateOptions,
  ViteDevServer,
} from 'vite';
import { outputSpecifier } from '../output-specifier.js';
import { toRollupError } from '../rollup-error.js';
import { invalidateLaunchers, keepingLaunchers } from './vite-ssr.js';

/** One edit changes a task and the output, and two watchers see both. They make one reload within this time. */
const RELOAD_DELAY_MS = 50;

/**
 * A hot update gives all its importers new URLs. If one of those is then imported, as when a component that a task
 * renders imports the launcher, the page would get a second launcher. Only the page knows what it has evaluated.
 */
const RELOAD_IF_EVALUATED_AGAIN = `
if (import.meta.hot.data.isEvaluated) {
  globalThis.location.reload?.();
  throw new Error('The hot update reached the launcher, so Factotum reloads the page.');
}
import.meta.hot.data.isEvaluated = true;
`;

/** Keeps a dev server's pages in step with the graph: an overlay while it has errors, and a reload when it changes. */
export class ViteDev {
  private watcher!: Watcher;
  private reloadTimer?: NodeJS.Timeout;

  private constructor(private readonly server: ViteDevServer) {}

  static async start(server: ViteDevServer, options: GenerateOptions): Promise<ViteDev> {
    const dev = new ViteDev(server);
    dev.watcher = await watch(options, (result, isNews) => (isNews ? dev.onNews(result) : undefined));
    // As under `vitest run`.
    if (server.config.server.watch === null) await dev.watcher.close();
    server.ws.on('connection', () => void dev.showErrors());
    return dev;
  }

  async close(): Promise<void> {
    await this.watcher.close();
    clearTimeout(this.reloadTimer);
  }

  /** The output on disk is from before the errors, and no page, SSR render or test may launch from it. */
  async refuseIfOutdated(id: string): Promise<void> {
    if (!this.watcher.result.ok && this.isOutput(id)) await this.refuse();
  }

  async refuseIfUnwritten(specifier: string): Promise<void> {
    const { result, outputs } = this.watcher;
    if (!result.ok && outputSpecifier(outputs).test(specifier)) await this.refuse();
  }

  guardOutput(environment: Environment, code: string, id: string): { code: string; map: null } | undefined {
    const { consumer, server } = environment.config;
    // Test runners turn hot updates off, and may keep several evaluations side by side.
    if (server.hmr === false || !this.isOutput(id)) return undefined;
    return {
      code: consumer === 'client' ? code + RELOAD_IF_EVALUATED_AGAIN : keepingLaunchers(code),
      map: null,
    };
  }

  async onHotUpdate(
    environment: DevEnvironment,
    { file, modules }: HotUpdateOptions,
  ): Promise<[] | undefined> {
    if (modules.length === 0) return undefined;
    const { ok } = await this.watcher.refresh([resolve(file)]);
    const reruns = this.wouldRerunLaunch(modules);
    if (reruns) invalidateLaunchers(environment);
    // An update would clear the overlay. The reload after the fix brings all that was held back.
    if (!ok) return [];
    if (!reruns) return undefined;
    for (const module of modules) environment.moduleGraph.invalidateModule(module);
    this.reloadSoon();
    return [];
  }

  private async onNews(result: GenerateResult): Promise<void> {
    if (!result.ok)
      this.server.config.logger.error((await toRollupError(result)).message, { timestamp: true });
    if (result.warnings.length > 0) this.server.config.logger.warn(await formatWarnings(result));
    // Nothing is served before the first run.
    if (!this.watcher) return;
    for (const environment of Object.values(this.server.environments)) {
      invalidateLaunchers(environment);
      for (const path of this.watcher.outputs)
        environment.moduleGraph.onFileChange(path.replaceAll(sep, '/'));
    }
    if (result.ok) this.reloadSoon();
    else await this.showErrors();
  }

  private async showErrors(): Promise<void> {
    const { result } = this.watcher;
    if (!result.ok) this.server.ws.send({ type: 'error', err: await toRollupError(result) });
  }

  private async refuse(): Promise<never> {
    throw Object.assign(new Error(), await toRollupError(this.watcher.result));
  }

  private reloadSoon(): void {
    clearTimeout(this.reloadTimer);
    this.reloadTimer = setTimeout(() => {
      if (!this.watcher.result.ok) return;
      this.server.config.logger.info('page reload: the tasks changed', { timestamp: true });
      for (const { hot } of Object.values(this.server.environments))
        hot.send({ type: 'full-reload', path: '*' });
    }, RELOAD_DELAY_MS);
  }

  /**
   * Whether a hot update would evaluate a task, the output or a module that launches it again. It spreads from a
   * module to its importers, up to those that accept it.
   */
  private wouldRerunLaunch(changed: EnvironmentModuleNode[]): boolean {
    const isOutput = ({ file }: EnvironmentModuleNode): boolean => file !== null && this.isOutput(file);
    const reevaluated = new Set(changed);
    for (const module of reevaluated) {
      if ([module, ...module.importers, ...module.importedModules].some(isOutput)) return true;
      if (module.isSelfAccepting) continue;
      for (const importer of module.importers) {
        if (!importer.acceptedHmrDeps.has(module)) reevaluated.add(importer);
      }
    }
    return false;
  }

  private isOutput(id: string): boolean {
    return this.watcher.outputs.has(resolve(id.split('?')[0]));
  }
}
