import { posix } from 'node:path';
import type { ObservedDisk } from '../disk/observed-disk.js';
import type { Evaluator } from '../evaluate/evaluator.js';
import type { SourceModule } from '../evaluate/value.js';
import type { FoundTask } from '../read/task-reader.js';
import type { ClassImport } from '../task-declaration.js';
import { entrySource, wildcardSubpath } from './entry-sources.js';
import type { Package } from './packages.js';

/** Where a package's users find a class. */
export interface PublicExport {
  subpath: string;
  exportName: string;
  /** The other subpaths that export it, and so load its file. */
  alsoExportedFrom: string[];
}

/** How a package's users, who know it as `packageName`, import one of its classes. */
export function packageImport(packageName: string, exported: PublicExport): ClassImport {
  const specifierOf = (subpath: string): string => posix.join(packageName, subpath);
  const { subpath, exportName, alsoExportedFrom } = exported;
  return {
    specifier: specifierOf(subpath),
    exportName,
    packageEntries: [subpath, ...alsoExportedFrom].map(specifierOf),
  };
}

/** Finds the name by which a module or a package exports a class. */
export class PublicExports {
  private readonly classesByModule = new Map<string, Map<string, string>>();

  constructor(
    private readonly disk: ObservedDisk,
    private readonly evaluator: Evaluator,
  ) {}

  /** A subpath of its own is preferred to the main entry, because importing it loads less. */
  find(owner: Package, target: FoundTask): PublicExport | undefined {
    const subpaths = [...owner.entries.keys()].sort((a, b) => Number(a === '.') - Number(b === '.'));
    const [best, ...others] = subpaths.flatMap((pattern) => {
      const subpath = pattern.includes('*')
        ? wildcardSubpath(this.disk, owner, pattern, target.path)
        : pattern;
      if (subpath === undefined) return [];
      const entry = pattern === subpath ? entrySource(this.disk, owner, subpath) : target.path;
      const exportName = entry && this.exportName(entry, target);
      return exportName === undefined ? [] : [{ subpath, exportName }];
    });
    return best && { ...best, alsoExportedFrom: others.map(({ subpath }) => subpath) };
  }

  private exportName(path: string, target: FoundTask): string | undefined {
    const { imports } = this.evaluator;
    const module: SourceModule = { kind: 'module', path, specifier: path };
    const classNamed = (name: string): string | undefined => {
      const value = imports.exported(module, name);
      if (value?.kind !== 'class') return undefined;
      return this.identity({ path: value.node.getSourceFile().fileName, offset: value.node.pos });
    };
    // Nearly every class keeps its name, and looking at all the others would parse the whole package.
    const usualName = target.declaration.className;
    if (usualName !== undefined && classNamed(usualName) === this.identity(target)) return usualName;

    let classes = this.classesByModule.get(path);
    if (!classes) {
      this.classesByModule.set(path, (classes = new Map<string, string>()));
      for (const name of imports.exportedNames(module)) {
        const identity = classNamed(name);
        if (identity !== undefined && !classes.has(identity)) classes.set(identity, name);
      }
    }
    return classes.get(this.identity(target));
  }

  /** The same for a class whether or not its file was reached through a link. */
  private identity(target: Pick<FoundTask, 'path' | 'offset'>): string {
    return `${this.disk.ask('realPath', target.path)}\0${target.offset}`;
  }
}
