import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import {
  formatWarnings,
  generate,
  watch,
  type GenerateOptions,
  type GenerateResult,
  type Watcher,
} from '@factotum/compiler';
import {
  checkBundle,
  rollupBundle,
  type Bundle,
  type OutputContext,
  type OutputFiles,
} from '../bundle/index.js';
import { erasuresByFile, type Erasure } from '../decorators/erase.js';
import { loadErased } from '../decorators/load-erased.js';
import { lowerDecorators, type Transform } from '../decorators/lower.js';
import { loadSupport, resolveSupport } from '../decorators/support.js';
import { addPreloads, type RenderChunk } from '../preload/for-rollup.js';
import { toRollupError, type RollupError } from '../rollup-error.js';

/** What these hooks need of a plugin's context, which Rollup and Rolldown both give. */
export interface BuildContext extends OutputContext {
  meta: { watchMode: boolean; rolldownVersion?: string };
  addWatchFile(path: string): void;
  error(error: RollupError): never;
  warn(message: string): void;
}

interface OutputOptions {
  inlineDynamicImports?: boolean;
  codeSplitting?: unknown;
}

export interface RollupHooks {
  buildStart: { order: 'pre'; sequential: true; handler(this: BuildContext): Promise<void> };
  closeWatcher(): Promise<void>;
  resolveId: typeof resolveSupport;
  load: {
    order: 'post';
    handler(this: BuildContext, id: string): Promise<{ code: string; map: string } | string | undefined>;
  };
  generateBundle: (this: BuildContext, options: OutputOptions, files: OutputFiles) => Promise<void>;
  transform: { order: 'post'; handler: Transform };
  renderChunk: RenderChunk;
}

/** For Rollup, and for Vite's builds. `onBundle` is told of each output that has passed the checks. */
export function rollupHooks(
  getOptions: () => GenerateOptions,
  onBundle?: (files: OutputFiles, bundle: Bundle, result: GenerateResult) => void,
): RollupHooks {
  let watching: Promise<RollupWatch> | undefined;
  let result: GenerateResult | undefined;
  let erasures = new Map<string, Erasure[]>();
  return {
    // Other plugins read the sources as the build starts, such as TypeScript's, and must find the output there.
    buildStart: {
      order: 'pre',
      sequential: true,
      async handler() {
        result = this.meta.watchMode
          ? await (await (watching ??= RollupWatch.start(getOptions()))).startBuild(this)
          : await generate(getOptions());
        if (!result.ok) this.error(await toRollupError(result));
        erasures = erasuresByFile(result);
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
    // A transform's result is kept while its file is unchanged, but other files decide what can be erased.
    load: {
      order: 'post',
      async handler(id) {
        const inFile = erasures.get(resolve(id));
        if (!inFile) return loadSupport(id);
        this.addWatchFile(id);
        const erased = await loadErased(id, inFile);
        return { code: erased.code, map: erased.map() };
      },
    },
    async generateBundle({ inlineDynamicImports, codeSplitting }, files) {
      if (!result) return;
      // When Rolldown inlines an `import()`, it wraps the modules. Rollup runs them at once.
      const wraps = this.meta.rolldownVersion && (inlineDynamicImports || codeSplitting === false);
      const bundle = await rollupBundle(this, files, Boolean(wraps), result);
      const checked = await checkBundle(bundle, result);
      if (checked.warnings.length > 0) this.warn(await formatWarnings(checked));
      if (!checked.ok) this.error(await toRollupError(checked));
      onBundle?.(files, bundle, result);
    },
    transform: { order: 'post', handler: lowerDecorators(getOptions) },
    renderChunk: addPreloads(() => result!),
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
