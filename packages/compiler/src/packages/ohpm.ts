import { dirname, join, resolve } from 'node:path';
import { isInstalled, type ObservedDisk } from '../disk/index.js';
import { RUNTIMES } from '../model/index.js';
import { targetsOf } from './entry-sources.js';
import type { Package, Packages } from './packages.js';

const EXTENSIONS = ['.ets', '.ts', '.d.ets', '.d.ts', '.js'];

/** How HarmonyOS modules find each other. */
export class Ohpm {
  private readonly dependenciesByModule = new Map<Package, Map<string, Package>>();

  constructor(
    private readonly disk: ObservedDisk,
    private readonly packages: Packages,
    private readonly target: string,
  ) {}

  /** What a module can import, by alias: its own dependencies and its project's, as far as they can be found. */
  dependenciesOf(module: Package): Map<string, Package> {
    let found = this.dependenciesByModule.get(module);
    if (found) return found;
    this.dependenciesByModule.set(module, (found = new Map<string, Package>()));
    const project = this.packages.around(dirname(module.folder));
    for (const owner of project?.isOhpm ? [project, module] : [module]) {
      for (const [alias, version] of owner.runtimeDependencies) {
        // Before `ohpm install`, a local module is known only by its path.
        const path = /^(?:file:|(?=\.))(.+)/.exec(version)?.[1];
        const folder =
          this.packages.installedFolder(alias, join(owner.folder, 'oh-package.json5')) ??
          (path && this.disk.ask('realPath', resolve(owner.folder, path)));
        const target = folder ? this.packages.around(folder) : undefined;
        if (target?.isOhpm && target.folder === folder) found.set(alias, target);
      }
    }
    return found;
  }

  /** The modules of the same project that a module depends on, directly or not. The runtime is none of them. */
  localModulesOf(module: Package): Package[] {
    const own = this.disk.ask('realPath', module.folder);
    const reached = new Set([module]);
    for (const current of reached) {
      for (const [alias, target] of this.dependenciesOf(current)) {
        if (!isInstalled(target.folder) && target.folder !== own && !isRuntime(alias, target))
          reached.add(target);
      }
    }
    return [...reached].slice(1);
  }

  /** The aliases under which a module and its local modules have the runtime. */
  runtimeAliases(module: Package): string[] {
    return [module, ...this.localModulesOf(module)]
      .flatMap((each) => [...this.dependenciesOf(each)])
      .flatMap(([alias, target]) => (isRuntime(alias, target) ? [alias] : []));
  }

  /** Whether a module is a HAR or an HSP, which other modules take in. */
  isLibrary(module: Package): boolean {
    const path = join(module.folder, 'src/main/module.json5');
    if (!module.isOhpm || !this.disk.isFile(path)) return false;
    const { type } = (this.packages.readManifest(path).module ?? {}) as { type?: unknown };
    return type === 'har' || type === 'shared';
  }

  /** The further folders that the target compiles. The module's own name leads there first, and then to `src/main`. */
  sourceRootsOf({ folder }: Package): string[] {
    const path = join(folder, 'build-profile.json5');
    const { targets } = this.disk.isFile(path) ? this.packages.readManifest(path) : {};
    const all = [targets].flat() as ({ name?: string; source?: { sourceRoots?: string[] } } | undefined)[];
    const named = (name: string): (typeof all)[number] => all.find((each) => each?.name === name);
    const roots = [(named(this.target) ?? named('default'))?.source?.sourceRoots ?? []].flat();
    return roots.map((root) => resolve(folder, String(root)));
  }

  /** The file that a specifier leads to from a file of `module`, if any. */
  resolve(specifier: string, importer: string, module: Package): string | undefined {
    if (specifier.startsWith('.')) return this.fileAt(resolve(dirname(importer), specifier));
    if (specifier.startsWith(`${module.name}/`)) {
      const bases = [...this.sourceRootsOf(module), join(module.folder, 'src/main'), module.folder];
      return bases.map((base) => this.fileAt(join(base, specifier.slice(module.name!.length)))).find(Boolean);
    }
    for (const [alias, target] of this.dependenciesOf(module)) {
      if (specifier.startsWith(`${alias}/`))
        return this.fileAt(join(target.folder, specifier.slice(alias.length)));
      if (specifier !== alias) continue;
      const entries = [...targetsOf(target, '.'), ''].map((entry) => this.fileAt(join(target.folder, entry)));
      // A compiled HAR's main is JavaScript, and its constants are in its declarations.
      return entries.find((entry) => entry && !entry.endsWith('.js')) ?? entries.find(Boolean);
    }
    return undefined;
  }

  private fileAt(path: string): string | undefined {
    const stems = [path, join(path, 'Index'), join(path, 'index')];
    const candidates = [path, ...stems.flatMap((stem) => EXTENSIONS.map((extension) => stem + extension))];
    return candidates.find((candidate) => this.disk.isFile(candidate));
  }
}

function isRuntime(alias: string, target: Package): boolean {
  return RUNTIMES.includes(alias) || RUNTIMES.includes(target.name ?? '');
}
