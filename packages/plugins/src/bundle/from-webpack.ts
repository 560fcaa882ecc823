import { dirname } from 'node:path';
import type { Compilation, Module, NormalModule } from 'webpack';
import type { Bundle, Chunk, Import } from './bundle.js';

/** The kinds of dependency that run their module along with the one that has them. */
const STATIC = /^(?:harmony|esm|cjs) /;
/** The identifier of an external that becomes an `import` statement, at the top of its chunk. */
const HOISTED = /^external module \[?"([^"]+)/;

/**
 * webpack runs a module only when it is imported, whichever chunk holds it. Call this once the chunks are merged,
 * and before modules are concatenated.
 */
export function webpackBundle(compilation: Compilation): Bundle {
  const { modules, moduleGraph, entries } = compilation;
  const importsOf = (importer: Module): Import[] =>
    [...moduleGraph.getOutgoingConnections(importer)].flatMap((connection) => {
      const { module, resolvedModule, dependency } = connection;
      if (!module || !dependency || connection.getActiveState(undefined) === false) return [];
      const specifier = requestOf(dependency);
      const named = idOf(resolvedModule ?? module);
      return { module: idOf(module), named, isStatic: STATIC.test(dependency.type), specifier };
    });
  // The options of an erased decorator are dead code, whose imports are not active.
  const namedBy = new Map<string, Module>();
  for (const importer of modules) {
    for (const { resolvedModule, dependency } of moduleGraph.getOutgoingConnections(importer)) {
      if (!resolvedModule || !dependency) continue;
      namedBy.set(`${idOf(importer)}\0${requestOf(dependency)}`, resolvedModule);
    }
  }
  return {
    entries: [...entries.keys()].flatMap((name) => entryModules(compilation, name)),
    imports: new Map(Array.from(modules, (module) => [idOf(module), importsOf(module)])),
    chunks: hoistingChunks(compilation),
    wrapsModules: true,
    resolve(specifier, importer) {
      const module = namedBy.get(`${importer}\0${specifier}`);
      if (!module) return resolveUnused(compilation, specifier, importer);
      return module.identifier().startsWith('external ') ? undefined : idOf(module);
    },
  };
}

/** For an import that has been dropped from the graph, as one of a module without side effects is. */
function resolveUnused(
  { compiler }: Compilation,
  specifier: string,
  importer: string,
): Promise<string | undefined> {
  const resolver = compiler.resolverFactory.get('normal', { dependencyType: 'esm' });
  return new Promise((done) =>
    resolver.resolve({}, dirname(importer), specifier, {}, (_, path) => done(path || undefined)),
  );
}

const requestOf = (dependency: object): string | undefined => (dependency as { request?: string }).request;

function entryModules({ entries, moduleGraph }: Compilation, name: string): string[] {
  const dependencies = entries.get(name)?.dependencies ?? [];
  return dependencies.flatMap((dependency) => moduleGraph.getModule(dependency) ?? []).map(idOf);
}

/** The chunks that run an external module as they load. */
function hoistingChunks(compilation: Compilation): Chunk[] {
  const { chunks, chunkGraph, entrypoints } = compilation;
  return [...chunks].flatMap((chunk) => {
    const held = [...chunkGraph.getChunkModulesIterable(chunk)];
    const imports = held.filter((module) => HOISTED.test(module.identifier())).map(idOf);
    if (imports.length === 0) return [];
    const entries = [...entrypoints].flatMap(([name, entry]) =>
      entry.chunks.includes(chunk) ? entryModules(compilation, name) : [],
    );
    // A module that is copied into several chunks may be loaded from another one.
    const onlyHere = held.filter((module) => chunkGraph.getModuleChunks(module).length === 1).map(idOf);
    return {
      file: chunk.name ?? onlyHere[0] ?? imports[0],
      loadedFor: [...entries, ...onlyHere],
      modules: [],
      imports,
    };
  });
}

function idOf(module: Module): string {
  const identifier = module.identifier();
  return (module as Partial<NormalModule>).resource ?? HOISTED.exec(identifier)?.[1] ?? identifier;
}
