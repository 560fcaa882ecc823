import type { Evaluator } from '../evaluate/evaluator.js';
import type { Value } from '../evaluate/value.js';
import type { Resolver } from '../modules/resolver.js';
import type { Packages } from '../packages/packages.js';
import type { ImportedName } from '../sources/sketch.js';
import { wrappedLauncher } from './decorators.js';

/** Tells whether a decorator that a file imports may be `Launcher`, so that the file itself need not be parsed. */
export class RenamedDecorators {
  private readonly verdicts = new Map<string, boolean>();

  constructor(
    private readonly evaluator: Evaluator,
    private readonly resolver: Resolver,
    private readonly packages: Packages,
    private readonly runtimes: string[],
  ) {}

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

  private leadsToLauncher(module: Value & { kind: 'module' }, name: string): boolean {
    const installed = module.path.includes('node_modules') ? this.packages.owning(module.path) : undefined;
    if (installed && !installed.dependencies.some((dependency) => this.runtimes.includes(dependency)))
      return false;
    if (name === '*') return true;
    const value = this.evaluator.imports.exported(module, name);
    if (!value || value.kind === 'class') return false;
    if (value.kind !== 'function' && value.kind !== 'unknown') return true;
    return wrappedLauncher(value, this.evaluator) !== undefined;
  }
}
