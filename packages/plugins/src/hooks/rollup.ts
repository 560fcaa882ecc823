import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generate, watch, type GenerateOptions, type GenerateResult, type Watcher } from '@factotum/compiler';
import { loadSupport, resolveSupport } from '../decorator-support.js';
import { lowerDecorators, type Transform } from '../lower-decorators.js';
import { toRollupError, type RollupError } from '../rollup-error.js';

/** What these hooks need of a plugin's context, which Rollup and Rolldown both give. */
export interface BuildContext {
  meta: { watchMode: boolean };
  addWatchFile(path: string): void;
  error(error: RollupError): never;
}

export interface RollupHooks {
  buildStart: { order: 'pre'; sequential: true; handler(this: BuildContext): Promise<void> };
  closeWatcher(): Promise<void>;
  resolveId: typeof resolveSupport;
  load: typeof loadSupport;
  transform: { order: 'post'; handler: Transform };
}

/** For Rollup, and for Vite's builds. */
export function rollupHooks(getOptions: () => GenerateOptions): RollupHooks {
  let watching: Promise<RollupWatch> | undefined;
  return {
    // Other plugins read the sources as the build starts, such as TypeScript's, and must find the output there.
    buildStart: {
      order: 'pre',
      sequential: true,
      async handler() {
        const result = this.meta.watchMode
          ? await (await (watching ??= RollupWatch.start(getOptions()))).startBuild(this)
          : await generate(getOptions());
        if (!result.ok) this.error(await toRollupError(result));
      },
    },
    async closeWatcher() {
      const stopping = watching;
      watching = undefined;
      // A failure to start was reported by the build.
      await stopping?.then(
        (started) => started.close(),
        () => {},
      );
    },
    resolveId: resolveSupport,
    load: loadSupport,
    transform: { order: 'post', handler: lowerDecorators(getOptions) },
  };
}

/**
 * Rollup watches a folder with all below it, which may hold the bundle, and rebuilds for any change there. So the
 * compiler's watcher follows the inputs, and asks for a build in the only way there is: through a watched file.
 */
class RollupWatch {
  private watcher!: Watcher;
  private folder?: string;
  private startingBuilds = 0;

  static async start(options: GenerateOptions): Promise<RollupWatch> {
    const started = new RollupWatch();
    started.watcher = await watch(options, (_, isNews) => {
      if (isNews && started.startingBuilds === 0) started.touchSignal();
    });
    started.folder = mkdtempSync(join(tmpdir(), 'factotum-watch-'));
    started.touchSignal();
    return started;
  }

  async startBuild(context: BuildContext): Promise<GenerateResult> {
    context.addWatchFile(join(this.folder!, 'signal'));
    this.startingBuilds++;
    return this.watcher.refresh().finally(() => this.startingBuilds--);
  }

  async close(): Promise<void> {
    await this.watcher.close();
    rmSync(this.folder!, { recursive: true, force: true });
  }

  private touchSignal(): void {
    if (this.folder) writeFileSync(join(this.folder, 'signal'), String(Date.now()));
  }
}
