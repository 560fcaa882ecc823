import type TS from 'typescript';
import { exportsOf } from '../modules/exports.js';
import type { Resolver } from '../modules/resolver.js';
import type { SourceFiles } from '../modules/source-files.js';
import { ts } from '../typescript.js';
import { unknown, type Value } from './value.js';

export interface ModuleWorld {
  files: SourceFiles;
  resolver: Resolver;
  /** The specifiers by which the runtime is known, installed or not. */
  runtimes: string[];
  /** For each specifier of a listed library, the task behind each export. */
  libraryTasks: Map<string, Map<string, string>>;
}

const EXPORT_STAR = /\bexport\s*(?:\*|\/[*/])/;

/** Follows imports and re-exports from module to module. */
export class Imports {
  /** The files whose exports have been looked at. */
  readonly followed: Set<string> = new Set();

  constructor(
    private readonly world: ModuleWorld,
    private readonly evaluateDeclarations: (declarations: TS.Node[]) => Value,
  ) {}

  /** The module that a specifier names. `at` is where a failure is shown. */
  module(specifier: string, importer: string, at: TS.Node): Value {
    if (this.world.runtimes.includes(specifier)) return { kind: 'runtime', specifier };
    const path = this.world.resolver.resolve(specifier, importer);
    if (path !== undefined) return { kind: 'module', path, specifier };
    return { ...unknown(at, `the module ${JSON.stringify(specifier)} cannot be found`), unresolved: true };
  }

  moduleAt(specifier: TS.Node): Value {
    if (!ts.isStringLiteralLike(specifier)) return unknown(specifier, 'this module name is not a string');
    return this.module(specifier.text, specifier.getSourceFile().fileName, specifier);
  }

  /** What a module exports under a name, or `undefined` if it surely has no such export. */
  exported(module: Value, name: string, visited: Set<string> = new Set()): Value | undefined {
    if (module.kind === 'unknown') return module;
    if (module.kind === 'runtime') {
      if (name === 'default' && visited.size === 0) return module;
      return name === 'Launcher' ? { kind: 'launcher', specifier: module.specifier } : undefined;
    }
    if (module.kind !== 'module' || visited.has(module.path)) return undefined;
    visited.add(module.path);
    this.followed.add(module.path);
    const libraryTask = this.world.libraryTasks.get(module.specifier)?.get(name);
    if (libraryTask !== undefined) return { kind: 'libraryTask', name: libraryTask };

    const { files } = this.world;
    // Behind a barrel of hundreds of modules, only those that could hold the name are parsed.
    if (
      visited.size > 1 &&
      !files.text(module.path).includes(name) &&
      !EXPORT_STAR.test(files.text(module.path))
    ) {
      return undefined;
    }
    const file = files.parse(module.path);
    if (module.path.endsWith('.json')) return this.jsonMember(file, name);
    const { named, stars } = exportsOf(file);
    const declarations = named.get(name);
    if (declarations) return this.evaluateDeclarations(declarations);
    if (name === 'default') return undefined;

    let unresolved: Value | undefined;
    for (const star of stars) {
      const value = this.exported(this.moduleAt(star), name, visited);
      if (value?.kind === 'unknown' && value.unresolved) unresolved ??= value;
      else if (value) return value;
    }
    return unresolved;
  }

  /** Every name that a module exports, through `export *` too. */
  exportedNames(module: Value, visited: Set<string> = new Set()): string[] {
    if (module.kind === 'runtime') return ['Launcher'];
    if (module.kind !== 'module' || visited.has(module.path)) return [];
    visited.add(module.path);
    this.followed.add(module.path);
    const { named, stars } = exportsOf(this.world.files.parse(module.path));
    const passedOn = stars.flatMap((star) => this.exportedNames(this.moduleAt(star), visited));
    return [...named.keys(), ...passedOn.filter((name) => name !== 'default')];
  }

  private jsonMember(file: TS.SourceFile, name: string): Value | undefined {
    const [statement] = file.statements;
    if (!statement || !ts.isExpressionStatement(statement)) return undefined;
    const whole = this.evaluateDeclarations([statement.expression]);
    if (name === 'default' || whole.kind === 'unknown') return whole;
    return whole.kind === 'object' ? whole.members.get(name)?.value() : undefined;
  }
}
