import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import JSON5 from 'json5';
import { foldersUpFrom, UnreadableFile, type ObservedDisk } from '../disk/index.js';
import { whereInstalled } from './plug-n-play.js';

/** An npm package or a HarmonyOS module. */
export interface Package {
  folder: string;
  name?: string;
  isEsModule: boolean;
  isOhpm: boolean;
  /** It is not private, and says what it exports or ships. A `main` tells nothing, since `npm init` writes one. */
  isPublished: boolean;
  /** The names of all that it depends on, in any way. */
  dependencies: string[];
  /** The same, without those that only its development needs. */
  needs: string[];
  /** The version or path of each that it needs in order to run. */
  runtimeDependencies: [name: string, version: string][];
  /** Each public subpath (`.`, `./extra`) and each `#` import, with its target as the manifest gives it. */
  entries: Map<string, unknown>;
}

type Manifest = Record<string, unknown>;

const MANIFESTS = ['oh-package.json5', 'package.json'];
const NEED_FIELDS = ['dependencies', 'peerDependencies', 'optionalDependencies'];

/** Finds packages by their files and by their names. */
export class Packages {
  private readonly byFolder = new Map<string, Package | undefined>();

  constructor(private readonly disk: ObservedDisk) {}

  /** The nearest package that holds a file. */
  owning(file: string): Package | undefined {
    return this.around(dirname(file));
  }

  /** The real folder of a package as `importer` finds it. A package's `exports` may hide its manifest, so this looks itself. */
  installedFolder(name: string, importer: string): string | undefined {
    for (const folder of foldersUpFrom(dirname(importer))) {
      for (const store of ['node_modules', 'oh_modules']) {
        const candidate = whereInstalled(join(folder, store, name), this.disk);
        if (this.disk.isFolder(candidate)) return this.disk.ask('realPath', candidate);
      }
    }
    return undefined;
  }

  /** Whether the package that holds a file has one of these, itself or through the packages that it needs. */
  leadsTo(names: string[], file: string): boolean {
    const reached = new Set([this.owning(file)]);
    for (const each of reached) {
      if (each?.dependencies.some((name) => names.includes(name))) return true;
      for (const name of each?.needs ?? []) {
        const folder = this.installedFolder(name, join(each!.folder, 'package.json'));
        if (folder) reached.add(this.around(folder));
      }
    }
    return false;
  }

  /** The nearest package at or above a folder. */
  around(folder: string): Package | undefined {
    if (!this.byFolder.has(folder)) {
      const path = MANIFESTS.map((name) => join(folder, name)).find((each) => this.disk.isFile(each));
      const above = dirname(folder);
      this.byFolder.set(folder, path ? this.read(path) : above === folder ? undefined : this.around(above));
    }
    return this.byFolder.get(folder);
  }

  private read(path: string): Package {
    const manifest = this.readManifest(path);
    const needs = NEED_FIELDS.flatMap((field) => Object.keys(manifest[field] ?? {}));
    return {
      folder: dirname(path),
      name: typeof manifest.name === 'string' ? manifest.name : undefined,
      isEsModule: manifest.type === 'module',
      dependencies: [...needs, ...Object.keys(manifest.devDependencies ?? {})],
      needs,
      runtimeDependencies: [manifest.dependencies, manifest.dynamicDependencies]
        .flatMap((field) => Object.entries(field ?? {}))
        .map(([name, version]) => [name, String(version)]),
      isOhpm: path.endsWith('5'),
      isPublished: !manifest.private && !!(manifest.exports ?? manifest.files),
      entries: entriesOf(manifest),
    };
  }

  readManifest(path: string): Manifest {
    this.disk.ask('stamp', path);
    try {
      const text = new TextDecoder().decode(readFileSync(path));
      return ((path.endsWith('5') ? JSON5 : JSON).parse(text) ?? {}) as Manifest;
    } catch (error) {
      throw new UnreadableFile(path, (error as Error).message);
    }
  }
}

function entriesOf(manifest: Manifest): Map<string, unknown> {
  const { exports, imports, source, main, module, types, browser, 'react-native': native } = manifest;
  const subpaths = Object.entries(exports ?? {}).filter(([key]) => key.startsWith('.'));
  const whole = [exports, source, module, main, types, exports ? [] : { browser, native }];
  const exported = subpaths.length > 0 ? subpaths : [['.', whole] as const];
  return new Map([...exported, ...Object.entries(imports ?? {})]);
}
