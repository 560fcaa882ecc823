import { isAbsolute, resolve, sep } from 'node:path';
import type { Metafile, PluginBuild } from 'esbuild';
import type { Bundle, Chunk } from './bundle.js';

const isStatic = ({ kind }: { kind: string }): boolean => kind !== 'dynamic-import';

/** Without `splitting`, esbuild wraps each module that is imported dynamically. */
export function esbuildBundle(
  { inputs, outputs }: Metafile,
  folder: string,
  isListed: (module: string) => boolean,
  splitting?: boolean,
): Bundle {
  const toModule = (path: string): string => resolve(folder, path);
  const imports = new Map(
    Object.entries(inputs).map(([path, input]) => [
      toModule(path),
      input.imports.map((each) => ({
        module: each.external ? each.path : toModule(each.path),
        isStatic: isStatic(each),
        specifier: each.original,
      })),
    ]),
  );
  const chunks = Object.entries(outputs).map(([file, output]): Chunk => ({
    file,
    loadedFor: output.entryPoint === undefined ? [] : [toModule(output.entryPoint)],
    modules: Object.keys(output.inputs)
      .filter((path) => output.inputs[path].bytesInOutput > 0)
      .map(toModule),
    imports: output.imports.filter(({ kind }) => kind === 'import-statement').map(({ path }) => path),
  }));
  // With `splitting`, esbuild also calls the target of an `import()` an entry point.
  const onDemand = new Set(
    [...imports.values()].flat().flatMap((each) => (each.isStatic || !splitting ? [] : each.module)),
  );
  const entries = chunks
    .flatMap(({ loadedFor }) => loadedFor)
    .filter((module) => isListed(module) || !onDemand.has(module));
  const resolveImport = (specifier: string, importer: string): string | undefined =>
    imports.get(importer)?.find((each) => each.specifier === specifier && isAbsolute(each.module))?.module;
  return { entries, imports, chunks, wrapsModules: !splitting, resolve: resolveImport };
}

/** Tells whether a module is one that `entryPoints` lists, which the metafile does not say. */
export async function listedEntries(
  build: PluginBuild,
  folder: string,
): Promise<(module: string) => boolean> {
  const listed = Object.values<string | { in: string }>(build.initialOptions.entryPoints ?? []);
  const patterns = await Promise.all(
    listed.map(async (entry) => {
      const written = typeof entry === 'string' ? entry : entry.in;
      const path = resolve(folder, written);
      if (written.includes('*')) return path;
      const options = { kind: 'entry-point', resolveDir: folder } as const;
      return (await build.resolve(path, options)).path || (await build.resolve(written, options)).path;
    }),
  );
  const matchers = patterns.map(globToRegExp);
  return (module) => matchers.some((matcher) => matcher.test(module.replaceAll(sep, '/')));
}

/** esbuild's globs have only `*` and `**`. */
function globToRegExp(glob: string): RegExp {
  const escaped = glob.replaceAll(sep, '/').replace(/[.+?^${}()|[\]\\]/g, '\\$&');
  return new RegExp(`^${escaped.replace(/\*\*\/?|\*/g, (stars) => (stars === '*' ? '[^/]*' : '.*'))}$`);
}
