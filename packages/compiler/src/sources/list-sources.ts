import type { Dirent } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { placeAt, type Diagnostic } from '@factotum/graph';
import fastGlob from 'fast-glob';
import { Code } from '../codes.js';
import type { ObservedDisk } from '../disk/observed-disk.js';
import { foldersUpFrom, isWithin, relativePosix } from '../disk/paths.js';
import { unreadable } from '../disk/unreadable-file.js';
import { Ohpm } from '../harmony/ohpm.js';
import { Packages } from '../packages/packages.js';
import {
  DEFAULT_OUTPUT_NAME,
  defaultOutput,
  HARMONY_SOURCES,
  isNegated,
  type GraphSettings,
  type Setting,
} from '../settings/settings.js';

export interface Listing {
  /** Absolute paths, in an order that is free of locale and of the disk. */
  sources: string[];
  diagnostics: Diagnostic[];
}

const SOURCE = /\.(?:[cm]?[jt]s|[jt]sx|ets)$/;
const DECLARATION_OR_TEST = /\.(?:d|test|spec)\.\w+$/;
const SKIPPED_FOLDERS = new Set(['node_modules', 'oh_modules', '__tests__', '__mocks__']);
const COMPILED = /\.([cm]?)js(x?)$/;

/** Finds the files that may hold a graph's tasks. */
export function listSources(root: string, graph: GraphSettings, disk: ObservedDisk): Listing {
  const walker = new Walker(disk);
  const diagnostics: Diagnostic[] = [];
  const search = (base: string, { value, location }: Setting): string[] | undefined => {
    try {
      return walker.find(base, value);
    } catch (error) {
      const message = `${JSON.stringify(value)} cannot be searched: ${(error as Error).message}`;
      const fix = 'Make it readable, or name only the folders that hold tasks.';
      diagnostics.push({ code: Code.UnreadableFile, message, places: placeAt(location), fix });
      return undefined;
    }
  };

  const found = new Set<string>();
  for (const entry of graph.include.filter((each) => !isNegated(each))) {
    const matches = search(graph.base, entry);
    for (const match of matches ?? []) found.add(match);
    if (matches?.length !== 0) continue;
    // A folder that is empty now may have held the last task.
    if (disk.isFolder(resolve(graph.base, entry.value)) && disk.isFile(graph.out ?? defaultOutput(root, [])))
      continue;
    diagnostics.push({
      code: Code.NoSources,
      message: `no source file matches ${JSON.stringify(entry.value)}`,
      places: placeAt(entry.location),
      fix: `Name the folders, files or globs that hold the tasks, starting from ${graph.base}. Tests and declaration files do not count.`,
    });
  }

  try {
    for (const folder of harmonySourceFolders(root, disk))
      for (const match of search(root, { value: folder }) ?? []) found.add(match);
  } catch (error) {
    diagnostics.push(unreadable(error, root));
  }

  const excluded = [
    ...graph.exclude.map((entry) => search(root, entry)),
    ...graph.include
      .filter(isNegated)
      .map((entry) => search(graph.base, { ...entry, value: entry.value.slice(1) })),
  ];
  for (const match of excluded.flatMap((matches) => matches ?? [])) found.delete(match);
  const outputName = sep + join(DEFAULT_OUTPUT_NAME) + '.';
  const sources = [...found].filter(
    (path) => path !== graph.out && !path.includes(outputName) && !isCompiledCopy(path, found),
  );
  return { sources: walker.withoutAliases(sources).sort(), diagnostics };
}

/** In a HarmonyOS module, the tasks of the local modules that it depends on belong to its graph. */
function harmonySourceFolders(root: string, disk: ObservedDisk): string[] {
  if (!disk.isFile(join(root, 'oh-package.json5'))) return [];
  const packages = new Packages(disk);
  return new Ohpm(disk, packages)
    .localModulesOf(packages.around(root)!)
    .map(({ folder }) => join(folder, HARMONY_SOURCES))
    .filter((folder) => disk.isFolder(folder));
}

/** As for tsc, `a.js` beside `a.ts` is its output. */
function isCompiledCopy(path: string, found: Set<string>): boolean {
  return (
    COMPILED.test(path) && ['.$1ts$2', '.$1tsx'].some((source) => found.has(path.replace(COMPILED, source)))
  );
}

/** `resolve` for a match that is normal already. Over many thousand files, that takes less time and memory. */
function pathBelow(folder: string, match: string): string {
  return [folder.endsWith(sep) ? folder.slice(0, -1) : folder, ...match.split('/')].join(sep);
}

/** Runs fast-glob over an observed disk, following symbolic links but not their loops. */
class Walker {
  private readonly links = new Set<string>();

  constructor(private readonly disk: ObservedDisk) {}

  find(base: string, entry: string): string[] {
    // A path is never a pattern, however much `[id]` or `(group)` looks like one.
    const path = resolve(base, entry);
    if (this.disk.isFile(path)) return SOURCE.test(path) ? [path] : [];
    if (this.disk.isFolder(path)) return this.glob(path, '**');
    const segments = entry.split(sep).join('/').split('/');
    let literal = segments.length - 1;
    const literalFolder = (): string => resolve(base, segments.slice(0, literal).join('/'));
    while (literal > 0 && !this.disk.isFolder(literalFolder())) literal--;
    const pattern = segments.slice(literal).join('/');
    return fastGlob.isDynamicPattern(pattern || '.') ? this.glob(literalFolder(), pattern) : [];
  }

  /** Keeps one path to each file, preferring the one that passes no link. */
  withoutAliases(paths: string[]): string[] {
    if (this.links.size === 0) return paths;
    const isLinked = (path: string): boolean => [...foldersUpFrom(path)].some((step) => this.links.has(step));
    const byRealPath = new Map<string, string>();
    for (const path of [...paths.filter((each) => !isLinked(each)), ...paths.filter(isLinked).sort()]) {
      const real = this.disk.ask('realPath', path);
      if (!byRealPath.has(real)) byRealPath.set(real, path);
    }
    return [...byRealPath.values()];
  }

  private glob(cwd: string, pattern: string): string[] {
    // Braces can expand to plain paths, which fast-glob looks up without reading their folder.
    for (const task of fastGlob.generateTasks(pattern)) {
      if (!task.dynamic) for (const path of task.positive) this.disk.isFile(resolve(cwd, path));
    }
    // The adapter's type also has a form that gives bare names, which fast-glob does not call.
    const readdirSync = (folder: string): never => this.read(resolve(folder), cwd) as never;
    return fastGlob
      .sync(pattern, { cwd, fs: { readdirSync } })
      .filter((match) => SOURCE.test(match) && !DECLARATION_OR_TEST.test(match))
      .map((match) => (pattern === '**' ? pathBelow(cwd, match) : resolve(cwd, match)));
  }

  private read(folder: string, start: string): Dirent[] {
    if (this.links.has(folder) && this.leadsBack(folder, start)) return [];
    const entries = this.disk.readFolder(folder).filter(({ name }) => !SKIPPED_FOLDERS.has(name));
    for (const entry of entries) {
      if (!entry.isSymbolicLink()) continue;
      const link = join(folder, entry.name);
      this.links.add(link);
      this.disk.ask('kind', link);
    }
    // No pattern enters a hidden folder by chance, so none is read.
    return entries.filter(({ name }) => !name.startsWith('.'));
  }

  private leadsBack(link: string, start: string): boolean {
    const target = this.disk.ask('realPath', link);
    return [...foldersUpFrom(dirname(link))]
      .filter((folder) => !relativePosix(start, folder).startsWith('..'))
      .some((folder) => isWithin(target, this.disk.ask('realPath', folder)));
  }
}
