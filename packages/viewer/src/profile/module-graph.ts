import { dirname, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { initSync, parse } from 'es-module-lexer';
import { resolve as resolveImport } from 'import-meta-resolve';
import type { Bundle } from './bundle.js';
import { installedPackageOf, pathOf, textOf } from './files.js';
import type { TaskCode } from './journal.js';

/** Which of the loaded files import which. It is worked out after the app has ended, so that it costs the start nothing. */
export class ModuleGraph {
  readonly imports = new Map<string, Set<string>>();
  private readonly byStem = new Map<string, string>();
  /** By package name, the folders that stand for a bundled package. */
  private readonly bundled = new Map<string, string[]>();
  /** By folder and specifier, where the import of a package leads. Asking the disk for each file is slow. */
  private readonly resolved = new Map<string, string[]>();

  constructor(
    loaded: Set<string>,
    private readonly required: Record<string, string[] | undefined>,
    private readonly bundleOf: (file: string) => Bundle | undefined,
  ) {
    initSync();
    const sources = new Set([...loaded].flatMap((file) => [...(bundleOf(file)?.sources ?? [])]));
    for (const file of [...loaded, ...sources]) {
      this.imports.set(file, new Set());
      this.byStem.set(stemOf(file), file);
    }
    for (const { name, folder } of [...sources].flatMap((source) => installedPackageOf(source) ?? [])) {
      this.bundled.set(name, [...(this.bundled.get(name) ?? []), folder]);
    }
    for (const file of this.imports.keys()) this.imports.set(file, new Set(this.importsOf(file)));

    // What a bundle's sources import is theirs. The bundle itself leads only to what none of them does.
    const claimed = new Set([...sources].flatMap((source) => [...this.imports.get(source)!]));
    for (const file of loaded) {
      const bundle = bundleOf(file);
      if (!bundle) continue;
      const all = [...this.imports.get(file)!, ...bundle.sources];
      this.imports.set(file, new Set(all.filter((other) => !claimed.has(other))));
    }
  }

  /** The loaded file that holds a task's class. */
  fileOf({ file, line, column, specifier }: TaskCode): string | undefined {
    const path = pathOf(file);
    if (specifier !== undefined) return this.targetsOf(specifier, path)[0];
    const found = this.bundleOf(path)?.sourceAt(line, column) ?? path;
    return this.imports.has(found) ? found : undefined;
  }

  private importsOf(file: string): string[] {
    const required = this.required[file] ?? [];
    if (required.length > 0) return required.filter((other) => this.imports.has(other));
    return staticSpecifiersOf(file).flatMap((specifier) => this.targetsOf(specifier, file));
  }

  private targetsOf(specifier: string, importer: string): string[] {
    if (specifier.startsWith('.')) {
      // A source may name a file without its extension, or by that of its compiled form.
      const path = resolve(dirname(importer), specifier);
      const stems = [stemOf(path), resolve(path, 'index')];
      const file = this.imports.has(path) ? path : stems.map((stem) => this.byStem.get(stem)).find(Boolean);
      return file === undefined ? [] : [file];
    }
    const bundled = this.bundled.get(installedPackageOf(`node_modules/${specifier}`)?.name ?? '');
    if (bundled) return bundled;
    const key = `${dirname(importer)}\0${specifier}`;
    if (!this.resolved.has(key)) this.resolved.set(key, this.resolvePackage(specifier, importer));
    return this.resolved.get(key)!;
  }

  private resolvePackage(specifier: string, importer: string): string[] {
    try {
      const file = fileURLToPath(resolveImport(specifier, pathToFileURL(importer).href));
      return this.imports.has(file) ? [file] : [];
    } catch {
      // A module of Node's own, or an alias that only a bundler knows.
      return [];
    }
  }
}

function stemOf(file: string): string {
  return file.replace(/\.[cm]?[jt]sx?$/, '');
}

function staticSpecifiersOf(file: string): string[] {
  const text = stemOf(file) === file ? '' : textOf(file);
  try {
    return parse(text)[0].flatMap(({ n: specifier, d: dynamicAt, ss: start }) => {
      const isTypeOnly = /^(import|export) type\b/.test(text.slice(start, start + 12));
      return specifier === undefined || dynamicAt !== -1 || isTypeOnly ? [] : specifier;
    });
  } catch {
    // Such as JSX. What it imports is then counted as the app's own, which promises no saving.
    return [];
  }
}
