import { dirname, extname, join, resolve } from 'node:path';
import type TS from 'typescript';
import { isInstalled, isWithin } from '../disk/index.js';
import type { ReadImport } from '../model/index.js';
import { choosesCode, entrySource, targetsOf, type Package } from '../packages/index.js';
import { ts } from '../syntax/index.js';
import type { Tsconfig } from './tsconfig.js';
import type { Workspace } from './workspace.js';

interface Project {
  options: TS.CompilerOptions;
  cache: TS.ModuleResolutionCache;
  resolved: Map<string, string | undefined>;
}

/** A specifier, and the file that it was taken for. A bundler may give another. */
export type Resolution = { specifier: string; importer: string; path: string };

const BUILT = /\.(?:d\.[cm]?ts|[cm]?js)$/;
const PACKAGE_NAME = /^(?:@[^/]+\/)?[^/]+/;
const PLATFORM_SUFFIXES = ['.ios', '.android', '.native', '.web'];

/** Resolves import specifiers with TypeScript's resolver, under the tsconfig of the file that imports. */
export class Resolver {
  /** What to take a specifier for that leads nowhere. */
  guess?: (specifier: string) => string | undefined;
  private readonly projects = new Map<Tsconfig, Project>();

  constructor(
    private readonly workspace: Workspace,
    /** The tsconfig that the settings name, which governs every file below its folder. */
    private readonly chosen: Tsconfig | undefined,
  ) {}

  tsconfigOf(file: string): Tsconfig {
    const { chosen } = this;
    return chosen?.path && isWithin(dirname(chosen.path), file)
      ? chosen
      : this.workspace.tsconfigs.governing(file);
  }

  /** The file that a specifier leads to, if any. */
  resolve(specifier: string, importer: string): string | undefined {
    const { host, packages, ohpm } = this.workspace;
    const owner = packages.owning(importer);
    if (owner?.isOhpm) return ohpm.resolve(specifier, importer, owner);
    const { options, cache, resolved } = this.project(this.tsconfigOf(importer));
    // Thousands of files ask the same question, and TypeScript's own cache is slow to say so.
    const isRelative = specifier.startsWith('.');
    // `.` and `..` name only a folder, never the file that is called like it.
    const target = isRelative ? join(importer, '..', specifier.replace(/\.$/, './')) : specifier;
    const key = `${owner?.folder}\0${extname(importer)}\0${target}`;
    if (!resolved.has(key)) {
      const mode = ts.getImpliedNodeFormatForFile(importer, cache.getPackageJsonInfoCache(), host, options);
      const found = ts.resolveModuleName(specifier, importer, options, host, cache, undefined, mode);
      const path = found.resolvedModule && resolve(found.resolvedModule.resolvedFileName);
      resolved.set(key, isRelative ? path : (this.workspaceSource(specifier, importer, path) ?? path));
    }
    return resolved.get(key);
  }

  /** Whether a suffix, as in `flags.ios.ts`, or a condition in a package.json gives some platform other code. */
  differsByPlatform({ specifier, importer, path }: Resolution): boolean {
    const { disk } = this.workspace;
    const [owner, subpath] = this.entryOf(specifier, importer) ?? [];
    const variants = this.variantsOf(specifier, importer, path, PLATFORM_SUFFIXES);
    if (variants.some((variant) => variant !== path && disk.isFile(variant))) return true;
    if (!owner) return false;
    // A `#` name may stand for a package, whose conditions count too.
    const isPackage = (target: string): boolean => specifier.startsWith('#') && /^[^.#]/.test(target);
    const differs = (target: string): boolean =>
      this.differsByPlatform({ specifier: target, importer, path });
    return choosesCode(disk, owner, subpath!) || targetsOf(owner, subpath!).filter(isPackage).some(differs);
  }

  /** An import that led to `path`, with all that the project's own settings may give a bundler in its place. */
  describe({ specifier, importer, path }: Resolution): ReadImport {
    const [owner, subpath] = this.entryOf(specifier, importer) ?? [];
    const targets = !owner ? [] : isInstalled(owner.folder) ? ['.'] : targetsOf(owner, subpath!);
    const entries = targets.map((target) => join(owner!.folder, target));
    const source = (owner && entrySource(this.workspace.disk, owner, subpath!)) ?? path;
    const variants = this.variantsOf(specifier, importer, path);
    return { importer, specifier, mayGive: [...new Set([path, source, ...variants, ...entries])] };
  }

  private variantsOf(specifier: string, importer: string, path: string, more: string[] = []): string[] {
    const suffixes = [...(this.tsconfigOf(importer).options.moduleSuffixes ?? []), ...more];
    const [, stem, extension] = /^(.*?)((?:\.d)?\.\w+|)$/.exec(path)!;
    const added = suffixes.find((suffix) => stem.endsWith(suffix) && !specifier.includes(suffix)) ?? '';
    return ['', ...suffixes].map((suffix) => stem.slice(0, stem.length - added.length) + suffix + extension);
  }

  /** The package whose manifest decides where a specifier leads, and the subpath or `#` name in it. */
  private entryOf(specifier: string, importer: string): [Package, string] | undefined {
    const { packages } = this.workspace;
    const name = PACKAGE_NAME.exec(specifier)?.[0];
    if (!name || name.startsWith('.')) return undefined;
    const own = packages.owning(importer);
    if (name.startsWith('#')) return own && [own, specifier];
    const folder = packages.installedFolder(name, importer) ?? (own?.name === name && own.folder);
    const owner = folder && packages.around(folder);
    return owner && owner.folder === folder ? [owner, `.${specifier.slice(name.length)}`] : undefined;
  }

  /** A workspace package is read from its sources, built or not: its declarations have lost the decorators. */
  private workspaceSource(specifier: string, importer: string, found?: string): string | undefined {
    if (found !== undefined && (isInstalled(found) || !BUILT.test(found) || specifier.startsWith('#')))
      return undefined;
    const [owner, subpath] = this.entryOf(specifier, importer) ?? [];
    if (!owner || isInstalled(owner.folder) || !isWithin(owner.folder, found ?? owner.folder))
      return undefined;
    const source = entrySource(this.workspace.disk, owner, subpath!);
    return source && isWithin(join(owner.folder, 'src'), source) ? source : undefined;
  }

  private project(tsconfig: Tsconfig): Project {
    let project = this.projects.get(tsconfig);
    if (!project) {
      // A bundler follows these imports whether or not tsc is asked to.
      const options = { ...tsconfig.options, allowJs: true, resolveJsonModule: true, traceResolution: false };
      const cache = ts.createModuleResolutionCache('/', (name) => name, options);
      project = { options, cache, resolved: new Map() };
      this.projects.set(tsconfig, project);
    }
    return project;
  }
}
