import { createRequire } from 'node:module';
import { isAbsolute, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { RUNTIMES, UsageError } from '@factotum/compiler';
import { loadSupport, lowerDecorators, resolveSupport } from '@factotum/plugins';
import type { HotPayload, Plugin, ViteDevServer } from 'vite';
import { GRAPH_EXPORT } from '../protocol.js';
import { instrument } from './instrument.js';
import { resolveSources } from './resolve-sources.js';

const OLDEST_VITE = 7;
/** What Vite makes of `import` and `export` statements. */
const MODULE_SYNTAX = /__vite_ssr_(?:import__|export)/;

export interface TransformerOptions {
  root: string;
  isCommonJs: boolean;
  isGenerated: (file: string) => boolean;
  /** Told of each of the project's files, before it is read. */
  onLoad: (file: string) => void;
}

/** Vite, which resolves and compiles the app's modules for the runner in the app's process. */
export class Transformer {
  private constructor(
    private readonly server: ViteDevServer,
    /** The URL of the module runner that goes with this Vite. */
    readonly runner: string,
    private readonly isCommonJs: boolean,
  ) {}

  static async start(options: TransformerOptions): Promise<Transformer> {
    const { root } = options;
    const vite = (await import(locate('vite', root))) as typeof import('vite');
    if (parseInt(vite.version) < OLDEST_VITE) throw needsVite(`this project has ${vite.version}`);
    const server = await vite.createServer({
      root,
      configFile: false,
      envDir: false,
      publicDir: false,
      appType: 'custom',
      logLevel: 'silent',
      server: { middlewareMode: true, hmr: false, ws: false, watch: null, preTransformRequests: false },
      optimizeDeps: { noDiscovery: true },
      resolve: { tsconfigPaths: true },
      ssr: { external: [...RUNTIMES] },
      plugins: plugins(options),
    });
    return new Transformer(server, locate('vite/module-runner', root), options.isCommonJs);
  }

  async invoke(payload: unknown): Promise<{ result: unknown } | { error: unknown }> {
    const reply = await this.server.environments.ssr.hot.handleInvoke(payload as HotPayload);
    const { file = '', code = '' } = ('result' in reply ? reply.result : {}) as {
      file?: string;
      code?: string;
    };
    const isScript = this.isCommonJs && file.endsWith('.js') && !MODULE_SYNTAX.test(code);
    // The runner knows only ES modules.
    return isScript || file.endsWith('.cjs')
      ? { result: { externalize: pathToFileURL(file).href, type: 'commonjs' } }
      : reply;
  }

  /** Compiles these now, so that they are ready when they are asked for. */
  prepare(files: string[]): void {
    for (const file of files)
      if (!file.includes('/node_modules/')) void this.server.environments.ssr.warmupRequest(file);
  }

  forget(files: string[]): void {
    for (const file of files) this.server.environments.ssr.moduleGraph.onFileChange(file);
  }

  /** Vite remembers that an import was not found, in whichever module has it. */
  forgetAll(): void {
    this.server.environments.ssr.moduleGraph.invalidateAll();
  }

  /** Gives what is wrong with the first of these files that does not compile. */
  async check(files: string[]): Promise<string | undefined> {
    for (const file of files) {
      try {
        await this.server.environments.ssr.transformRequest(file);
      } catch (error) {
        const { message, frame } = error as Error & { frame?: string };
        const name = relative('.', file).replaceAll('\\', '/');
        return [message.includes(name) ? message : `${name}: ${message}`, frame].filter(Boolean).join('\n');
      }
    }
    return undefined;
  }

  close(): Promise<void> {
    return this.server.close();
  }
}

function plugins({ root, isGenerated, onLoad }: TransformerOptions): Plugin[] {
  return [
    {
      name: 'factotum:sources',
      enforce: 'pre',
      resolveId: resolveSupport,
      load(id) {
        const [file] = id.split('?');
        if (isAbsolute(file) && !id.includes('\0')) onLoad(file);
        return loadSupport(id);
      },
      transform: (code, id) =>
        isGenerated(id) ? { code: `${code}\nexport { graph as ${GRAPH_EXPORT} };`, map: null } : null,
    },
    resolveSources,
    { name: 'factotum:decorators', enforce: 'post', transform: lowerDecorators(() => ({ cwd: root })) },
    instrument(isGenerated),
  ];
}

function locate(specifier: string, root: string): string {
  try {
    return pathToFileURL(createRequire(join(root, 'package.json')).resolve(specifier)).href;
  } catch {
    throw needsVite('this project has none');
  }
}

const needsVite = (found: string): UsageError =>
  new UsageError(
    `dev runs the sources with Vite ${OLDEST_VITE} or later, and ${found}. Run: npm install --save-dev vite`,
  );
