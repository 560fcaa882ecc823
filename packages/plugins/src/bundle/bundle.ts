import { isAbsolute, relative, sep } from 'node:path';

/** What the checks need to know of a finished build, whichever bundler made it. A file's id is its absolute path. */
export interface Bundle {
  entries: string[];
  /** By module. */
  imports: Map<string, Import[]>;
  chunks: Chunk[];
  /** Whether the bundler wraps each module, so that it runs only when it is imported, whichever chunk holds it. */
  wrapsModules: boolean;
  /** The module that an import names, before any re-export is skipped. None for one that is left out of the bundle. */
  resolve(specifier: string, importer: string): string | undefined | Promise<string | undefined>;
}

export interface Import {
  module: string;
  isStatic: boolean;
  /** The module that the import names, where the bundler has skipped its re-export and gone straight to `module`. */
  named?: string;
  /** As written. It is needed only for the imports of generated modules. */
  specifier?: string;
}

/** An output file. Unless they are wrapped, all its modules run when it loads. */
export interface Chunk {
  file: string;
  /** The modules whose import loads this chunk. */
  loadedFor: string[];
  /** The modules that left code in it. */
  modules: string[];
  /** The chunks and the external modules that it imports statically. */
  imports: string[];
}

/** A module as messages call it. */
export function nameOf(module: string, root: string): string {
  return isAbsolute(module) ? relative(root, module).replaceAll(sep, '/') : module.replace('\0', '');
}

/** All that can be reached from `starts`, each with what it was first reached from. */
export function reach<Item>(starts: Item[], next: (item: Item) => Item[]): Map<Item, Item | undefined> {
  const reached = new Map<Item, Item | undefined>(starts.map((start) => [start, undefined]));
  for (const item of reached.keys()) {
    for (const other of next(item)) if (!reached.has(other)) reached.set(other, item);
  }
  return reached;
}

/** The shortest way from a start to `end`. */
export function wayTo<Item>(end: Item, reached: Map<Item, Item | undefined>): Item[] {
  const way = [];
  for (let item: Item | undefined = end; item !== undefined; item = reached.get(item)) way.push(item);
  return way.reverse();
}

/** The chunks that load when these modules are imported, in their order, each with the one that imports it. */
export function chunksLoadedFor(chunks: Chunk[], modules: string[]): Map<Chunk, Chunk | undefined> {
  const byModule = new Map<string, Chunk[]>();
  for (const chunk of chunks) {
    for (const module of chunk.loadedFor) byModule.set(module, [...(byModule.get(module) ?? []), chunk]);
  }
  const first = modules.flatMap((module) => byModule.get(module) ?? []);
  return chunksLoadedWith(chunks, first);
}

/** The chunks that load when the `first` ones do, each with the one that imports it. */
export function chunksLoadedWith(chunks: Chunk[], first: Chunk[]): Map<Chunk, Chunk | undefined> {
  const byFile = new Map(chunks.map((chunk) => [chunk.file, chunk]));
  return reach(first, ({ imports }) => imports.flatMap((file) => byFile.get(file) ?? []));
}
