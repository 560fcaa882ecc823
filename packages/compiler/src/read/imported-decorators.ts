import { isInstalled } from '../disk/paths.js';
import type { Evaluator } from '../evaluate/evaluator.js';
import type { SourceModule, Value } from '../evaluate/value.js';
import type { Resolver } from '../modules/resolver.js';
import type { ImportedName } from '../sources/sketch.js';
import type { Workspace } from '../workspace.js';
import { wrappedLauncher } from './decorators.js';

const DECLARATIONS = /\.d\.(?:([cm]?)ts|ets)$/;

/** Tells which decorators from other files and packages may lead to `Launcher`. */
export class ImportedDecorators {
  private readonly verdicts = new Map<string, boolean>();

  constructor(
    private readonly evaluator: Evaluator,
    private readonly resolver: Resolver,
    private readonly workspace: Workspace,
    private readonly runtimes: string[],
  ) {}

  /** Judges by the import alone, so that the importing file need not be parsed. */
  mayBeLauncher([specifier, name]: ImportedName, importer: string): boolean {
    if (this.runtimes.includes(specifier)) return true;
    const path = this.resolver.resolve(specifier, importer);
    // A missing package, such as a framework that is not installed yet, hides nothing that could run.
    if (path === undefined) return specifier.startsWith('.');
    const key = `${path}\0${name}`;
    if (!this.verdicts.has(key))
      this.verdicts.set(key, this.leadsToLauncher({ kind: 'module', path, specifier }, name));
    return this.verdicts.get(key)!;
  }

  /** Whether a decorator is known only by its declaration, while the code behind that may use `Launcher`. */
  mayBeBuiltWrapper(value: Value): boolean {
    if (value.kind !== 'function' && value.kind !== 'unknown') return false;
    const path = value.node.getSourceFile().fileName;
    if (!DECLARATIONS.test(path) || !this.hasRuntime(path)) return false;
    const { disk, files } = this.workspace;
    const code = path.replace(DECLARATIONS, '.$1js');
    this.evaluator.imports.followed.add(code);
    return !disk.isFile(code) || /\bLauncher\b/.test(files.text(code));
  }

  private hasRuntime(path: string): boolean {
    const dependencies = this.workspace.packages.owning(path)?.dependencies ?? [];
    return dependencies.some((dependency) => this.runtimes.includes(dependency));
  }

  private leadsToLauncher(module: SourceModule, name: string): boolean {
    if (isInstalled(module.path) && !this.hasRuntime(module.path)) return false;
    if (name === '*') return true;
    const value = this.evaluator.imports.exported(module, name);
    if (!value || value.kind === 'class') return false;
    if (value.kind !== 'function' && value.kind !== 'unknown') return true;
    return this.mayBeBuiltWrapper(value) || wrappedLauncher(value, this.evaluator) !== undefined;
  }
}
