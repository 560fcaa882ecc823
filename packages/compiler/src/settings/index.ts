import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Diagnostic } from '@factotum/graph';
import { OUTPUT_EXTENSION } from '../model/index.js';
import type { ConfigFile, GraphConfig, Setting } from './config-file.js';

export type { Setting };

/** What to generate. Each option overrides the config file, and relative paths start at `cwd`. */
export interface GenerateOptions {
  /** The project's folder. By default, the current one. */
  cwd?: string;
  /** The folders, files and globs to scan. By default, `src`. */
  include?: string[];
  /** The module to write. */
  out?: string;
  /** The config file. By default, `factotum.config.json` if there is one. */
  config?: string;
  /** Also write the manifest by which apps take in this package's tasks. */
  library?: boolean;
  /** Write nothing, and report outputs that are out of date. */
  check?: boolean;
  /** `false` reads every source again, and stores nothing about the project. */
  cache?: boolean;
  /** In a HarmonyOS module, the target whose source roots count. By default, `default`. */
  target?: string;
}

/** Options that cannot be acted on, whatever the sources hold. */
export class UsageError extends Error {
  override name = 'UsageError';
}

export type ImportExtension = 'js' | 'ts' | 'none';

export interface GraphSettings {
  name: string;
  /** Each with the folder where it starts. */
  include: (Setting & { base: string })[];
  exclude: (Setting & { base: string })[];
  /** Whether no setting says where the sources are. */
  isDefaultScan: boolean;
  /** Absent until the sources show whether the project is in TypeScript. */
  out?: string;
  tsconfig?: Setting;
  runtime?: string;
  importExtension?: ImportExtension;
  libraries: Setting[];
  isStreamed: boolean;
  isLibrary: boolean;
  allowsCopies?: boolean;
}

export interface Settings {
  /** The config file's folder, or else `cwd`. Locations are relative to it. */
  root: string;
  configPath: string;
  target: string;
  graphs: GraphSettings[];
  diagnostics: Diagnostic[];
}

export const HARMONY_SOURCES = 'src/main/ets';
export const DEFAULT_OUTPUT_NAME = '_generated/generate_factotum_graph';

/** Joins the options, the config file and the defaults. */
export async function loadSettings(options: GenerateOptions): Promise<Settings> {
  const cwd = resolve(options.cwd ?? '.');
  const configPath = resolve(cwd, options.config ?? 'factotum.config.json');
  const root = dirname(configPath);
  let config: ConfigFile = { shared: {}, diagnostics: [] };
  if (existsSync(configPath)) config = (await import('./config-file.js')).readConfigFile(configPath);
  else if (options.config !== undefined) throw new UsageError(`there is no config file at ${options.config}`);

  const include = options.include?.length ? options.include.map((value) => ({ value })) : undefined;
  const library = options.library || (config.library ?? false);
  if (config.graphs && (include || options.out !== undefined || library))
    throw new UsageError('the config file has several graphs, so globs, --out and --library do not apply');
  if (options.out !== undefined && !OUTPUT_EXTENSION.test(options.out)) {
    const kinds = '.ts, .mts, .cts, .js, .mjs or .ets';
    throw new UsageError(`the output must be a ${kinds} file, and ${options.out} is not`);
  }

  const toSettings = (name: string, graph: GraphConfig): GraphSettings => {
    const base = include ? cwd : root;
    const entries = (include ?? graph.include ?? []).map((entry) => ({ ...entry, base }));
    const wanted = entries.filter(({ value }) => !value.startsWith('!'));
    const negated = entries.filter((entry) => !wanted.includes(entry));
    return {
      name,
      // A HarmonyOS module's folders follow from its target, and it need not have any.
      include: wanted.length > 0 || isHarmonyModule(root) ? wanted : [{ value: 'src', base: root }],
      exclude: [
        ...(graph.exclude ?? []).map((entry) => ({ ...entry, base: root })),
        ...negated.map((entry) => ({ ...entry, value: entry.value.slice(1) })),
      ],
      isDefaultScan: wanted.length === 0,
      out:
        options.out === undefined ? graph.out && resolve(root, graph.out.value) : resolve(cwd, options.out),
      tsconfig: graph.tsconfig,
      runtime: graph.runtime?.value,
      importExtension: graph.importExtension?.value as ImportExtension | undefined,
      libraries: graph.libraries ?? [],
      isStreamed: graph.loading?.value === 'streamed',
      isLibrary: library,
      allowsCopies: config.allowCopies,
    };
  };
  const graphs = config.graphs ?? [['default', {}]];
  return {
    root,
    configPath,
    target: options.target ?? 'default',
    graphs: graphs.map(([name, graph]) => toSettings(name, { ...config.shared, ...graph })),
    diagnostics: config.diagnostics,
  };
}

export function isHarmonyModule(root: string): boolean {
  return existsSync(join(root, 'oh-package.json5'));
}

/** Where the module goes when no setting says: beside the sources, in their language. */
export function defaultOutput(root: string, sources: string[]): string {
  if (isHarmonyModule(root)) return join(root, HARMONY_SOURCES, `${DEFAULT_OUTPUT_NAME}.ets`);
  const stem = join(root, 'src', DEFAULT_OUTPUT_NAME);
  const isJavaScript =
    (sources.length > 0 || existsSync(`${stem}.js`)) &&
    sources.every((source) => /\.[cm]?jsx?$/.test(source)) &&
    !existsSync(join(root, 'tsconfig.json'));
  return isJavaScript ? `${stem}.js` : `${stem}.ts`;
}
