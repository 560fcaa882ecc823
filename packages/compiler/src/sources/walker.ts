import type { Dirent } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve, sep } from 'node:path';
import type FastGlob from 'fast-glob';
import { foldersUpFrom, isWithin, relativePosix, type ObservedDisk } from '../disk/index.js';

export const SOURCE: RegExp = /\.(?:[cm]?[jt]s|[jt]sx|ets)$/;
const DECLARATION_OR_TEST = /\.(?:d|test|spec)\.\w+$/;
const COMPILED = /\.([cm]?)js(x?)$/;
export const SKIPPED_FOLDERS: Set<string> = new Set(['node_modules', 'oh_modules', '__tests__', '__mocks__']);

export const isSource = (path: string): boolean => SOURCE.test(path) && !DECLARATION_OR_TEST.test(path);

/** As for tsc, `a.js` beside `a.ts` is its output. */
export function withoutCompiledCopies(found: Set<string>): string[] {
  const sourcesOf = (path: string): string[] => ['.$1ts$2', '.$1tsx'].map((to) => path.replace(COMPILED, to));
  return [...found].filter(
    (path) => !COMPILED.test(path) || !sourcesOf(path).some((each) => found.has(each)),
  );
}

/** Most projects name only folders, and fast-glob takes longer to load than those take to list. */
const fastGlob = (): typeof FastGlob => createRequire(import.meta.url)('fast-glob') as typeof FastGlob;

/** Lists folders and runs globs over an observed disk, following symbolic links but not their loops. */
export class Walker {
  /** The links that lead nowhere. */
  readonly dangling: Set<string> = new Set();
  private readonly links = new Set<string>();

  constructor(private readonly disk: ObservedDisk) {}

  find(base: string, entry: string): string[] {
    // A path is never a pattern, however much `[id]` or `(group)` looks like one.
    const path = resolve(base, entry);
    if (this.disk.isFile(path)) return SOURCE.test(path) ? [path] : [];
    if (this.disk.isFolder(path)) return this.below(path, path);
    const segments = entry.split(sep).join('/').split('/');
    let literal = segments.length - 1;
    const literalFolder = (): string => resolve(base, segments.slice(0, literal).join('/'));
    while (literal > 0 && !this.disk.isFolder(literalFolder())) literal--;
    const pattern = segments.slice(literal).join('/');
    return fastGlob().isDynamicPattern(pattern || '.') ? this.glob(literalFolder(), pattern) : [];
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

  private below(folder: string, start: string): string[] {
    return this.read(folder, start).flatMap((entry) => {
      // Over many thousand files, this takes less time and memory than `join`.
      const path = [folder, entry.name].join(sep);
      const isLink = entry.isSymbolicLink();
      if (isLink ? this.disk.isFolder(path) : entry.isDirectory()) return this.below(path, start);
      return isSource(path) && (isLink ? this.disk.isFile(path) : entry.isFile()) ? path : [];
    });
  }

  private glob(cwd: string, pattern: string): string[] {
    // Braces can expand to plain paths, which fast-glob looks up without reading their folder.
    for (const task of fastGlob().generateTasks(pattern)) {
      if (!task.dynamic) for (const path of task.positive) this.disk.isFile(resolve(cwd, path));
    }
    // The adapter's type also has a form that gives bare names, which fast-glob does not call.
    const readdirSync = (folder: string): never => this.read(resolve(folder), cwd) as never;
    return fastGlob()
      .sync(pattern, { cwd, fs: { readdirSync } })
      .filter(isSource)
      .map((match) => resolve(cwd, match));
  }

  private read(folder: string, start: string): Dirent[] {
    if (this.links.has(folder) && this.leadsBack(folder, start)) return [];
    const entries = this.disk.readFolder(folder).filter(({ name }) => !SKIPPED_FOLDERS.has(name));
    for (const entry of entries) {
      if (!entry.isSymbolicLink()) continue;
      const link = join(folder, entry.name);
      this.links.add(link);
      if (!this.disk.ask('kind', link) && !entry.name.startsWith('.')) this.dangling.add(link);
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
