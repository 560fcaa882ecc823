import type TS from 'typescript';
import type { Resolver, Workspace } from '../modules/index.js';
import { exportsOf, ts } from '../syntax/index.js';
import { unknown, type Doubts, type Import, type SourceModule, type Value } from './value.js';

export interface ModuleWorld extends Workspace {
  resolver: Resolver;
  /** The specifiers by which the runtime is known, installed or not. */
  runtimes: string[];
  /** For each specifier of a listed library, the task behind each export. */
  libraryTasks: Map<string, Map<string, string>>;
  /** The generated module. It is never read, or each run would depend on the one before. */
  output: string;
}

const EXPORT_STAR = /\bexport\s*(?:\*|\/[*/])/;
const WORD = /[\p{ID_Continue}$]+/gu;

/** Follows imports and re-exports from module to module. */
export class Imports {
  private readonly barrels = new Map<string, Map<string, Value[]>>();

  constructor(
    private readonly world: ModuleWorld,
    private readonly evaluator: { declared(nodes: TS.Node[]): Value; doubts?: Doubts },
  ) {}

  /** The module that a specifier names. */
  moduleAt(node: TS.Node, via: Import[] = []): Value {
    if (!ts.isStringLiteralLike(node)) return unknown(node, 'this module name is not a string');
    const specifier = node.text;
    if (this.world.runtimes.includes(specifier)) return { kind: 'runtime', specifier };
    const { resolver } = this.world;
    const importer = node.getSourceFile().fileName;
    const path = resolver.resolve(specifier, importer) ?? resolver.guess?.(specifier);
    const route = path && [...via, { kind: 'import', node, specifier, importer, path } as const];
    if (route) return { kind: 'module', path, specifier, route };
    return { ...unknown(node, `the module ${JSON.stringify(specifier)} cannot be found`), unresolved: true };
  }

  /** What `require` gives: the one value that a module is, if it is that and no more, or else the module. */
  required(specifier: TS.Node): Value {
    const module = this.moduleAt(specifier);
    if (!this.isReadable(module)) return module;
    const { named, whole } = this.tableOf(module);
    return whole && named.size === 1 ? this.evaluator.declared([whole]) : module;
  }

  /** What a module exports under a name, or `undefined` if it surely has no such export. */
  exported(module: Value, name: string): Value | undefined {
    if (module.kind === 'runtime' && name === 'default') return module;
    const own = this.ownExport(module, name);
    if (own || !this.isReadable(module)) return own;
    if (name === 'default') return this.tableOf(module).isCommonJs ? module : undefined;
    return this.passedOn(module, name);
  }

  /** Every name that a module exports, through `export *` too. */
  exportedNames(module: SourceModule): string[] {
    const namesOf = (each: Value): string[] =>
      this.isReadable(each) ? [...this.tableOf(each).named.keys()] : [];
    const passedOn = [...this.behindStars(module)].flatMap(namesOf).filter((name) => name !== 'default');
    return [...namesOf(module), ...passedOn];
  }

  private isReadable(module: Value): module is SourceModule {
    return module.kind === 'module' && module.path !== this.world.output;
  }

  private tableOf(module: SourceModule): ReturnType<typeof exportsOf> {
    const table = exportsOf(this.world.files.parse(module.path));
    for (const step of module.route) this.evaluator.doubts?.add(step);
    // These exports are members of an object, which any importer can assign to.
    if (table.isCommonJs || table.whole) this.evaluator.doubts?.add(module);
    return table;
  }

  private ownExport(module: Value, name: string): Value | undefined {
    if (module.kind === 'unknown') return module;
    if (module.kind === 'runtime')
      return name === 'Launcher' ? { kind: 'launcher', specifier: module.specifier } : undefined;
    if (!this.isReadable(module)) return undefined;
    const task = this.world.libraryTasks.get(module.specifier)?.get(name);
    if (task !== undefined) {
      const byPath = { ...module, specifier: module.path };
      return { kind: 'libraryTask', name: task, declared: () => this.exported(byPath, name) };
    }
    const { named, whole } = this.tableOf(module);
    const declarations = named.get(name);
    if (declarations) return this.evaluator.declared(declarations);
    const value = whole && this.evaluator.declared([whole]);
    if (value?.kind === 'object') return value.members.get(name)?.value();
    return value?.kind === 'unknown' ? value : undefined;
  }

  private passedOn(module: SourceModule, name: string): Value | undefined {
    if (!this.barrels.has(module.path)) this.barrels.set(module.path, this.indexByWord(module));
    const byWord = this.barrels.get(module.path)!;
    let unresolved: Value | undefined;
    for (const candidate of [...(byWord.get(name.match(WORD)?.[0] ?? '') ?? []), ...(byWord.get('') ?? [])]) {
      const value = this.ownExport(candidate, name);
      if (value?.kind === 'unknown' && value.unresolved) unresolved ??= value;
      else if (value) return value;
    }
    return unresolved;
  }

  /** Of the thousands of modules behind a barrel, only those that mention a name are parsed. Under `''` are those with no text. */
  private indexByWord(barrel: SourceModule): Map<string, Value[]> {
    const byWord = new Map<string, Value[]>();
    for (const module of this.behindStars(barrel)) {
      const hasText = this.isReadable(module) && !this.world.libraryTasks.has(module.specifier);
      for (const word of new Set(hasText ? this.world.files.text(module.path).match(WORD) : ['']))
        if (!byWord.get(word)?.push(module)) byWord.set(word, [module]);
    }
    return byWord;
  }

  /** The modules that `export *` leads to, directly or not, each once and depth first. */
  private *behindStars(start: SourceModule): Generator<Value> {
    const starsOf = ({ path }: SourceModule, route: Import[]): Value[] =>
      exportsOf(this.world.files.parse(path))
        .stars.map((star) => this.moduleAt(star, route))
        .reverse();
    const visited = new Set([start.path]);
    const pending = starsOf(start, []);
    for (let module; (module = pending.pop());) {
      if (module.kind === 'module' && visited.has(module.path)) continue;
      yield module;
      if (!this.isReadable(module)) continue;
      visited.add(module.path);
      if (!EXPORT_STAR.test(this.world.files.text(module.path))) continue;
      for (const nested of starsOf(module, module.route)) pending.push(nested);
    }
  }
}
