import type { ObservedDisk } from '../disk/index.js';
import type { Evaluator, SourceModule } from '../evaluate/index.js';
import type { PublicExport, SourceTask } from '../model/index.js';
import { entrySource, wildcardSubpath, type Package } from '../packages/index.js';

/** Finds the name by which a module or a package exports a class. */
export class PublicExports {
  private readonly classesByModule = new Map<string, Map<string, string>>();

  constructor(
    private readonly disk: ObservedDisk,
    private readonly evaluator: Evaluator,
  ) {}

  /** A subpath of its own is preferred to the main entry, because importing it loads less. */
  find(owner: Package, target: SourceTask): PublicExport | undefined {
    const subpaths = [...owner.entries.keys()].filter((key) => key.startsWith('.'));
    subpaths.sort((a, b) => Number(a === '.') - Number(b === '.'));
    const [best, ...others] = subpaths.flatMap((pattern) => {
      const subpath = pattern.includes('*')
        ? wildcardSubpath(this.disk, owner, pattern, target.file)
        : pattern;
      if (subpath === undefined) return [];
      const entry = pattern === subpath ? entrySource(this.disk, owner, subpath) : target.file;
      const exportName = entry && this.exportName(entry, target);
      return exportName === undefined ? [] : [{ subpath, exportName }];
    });
    return best && { ...best, alsoExportedFrom: others.map(({ subpath }) => subpath) };
  }

  private exportName(path: string, target: SourceTask): string | undefined {
    const { imports } = this.evaluator;
    const module: SourceModule = { kind: 'module', path, specifier: path, route: [] };
    const classNamed = (name: string): string | undefined => {
      const value = imports.exported(module, name);
      if (value?.kind !== 'class') return undefined;
      return this.identity({ file: value.node.getSourceFile().fileName, className: value.node.name?.text });
    };
    // Nearly every class keeps its name, and looking at all the others would parse the whole package.
    const usualName = target.className;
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
  private identity(target: Pick<SourceTask, 'file' | 'className'>): string {
    return `${this.disk.ask('realPath', target.file)}\0${target.className}`;
  }
}
