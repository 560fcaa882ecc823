import { relative } from 'node:path';
import { reach } from '@factotum/runtime/reach';
import type { EvaluatedModuleNode, ModuleRunner } from 'vite/module-runner';
import type { Setup } from '../protocol.js';
import type { Evaluator } from './evaluator.js';
import { Fetcher, type Call } from './fetcher.js';

type Module = EvaluatedModuleNode;
type Exports = Record<string, unknown>;

/** What is left of a module that holds only types: comments, and Vite's form of its imports. */
const INERT =
  /\/\*[^]*?\*\/|\/\/.*|(?:const \w+ = )?(?:await )?__vite_ssr_(?:import|exportAll)__\([^)]*\)|[\s;]/g;

/** The app's own modules. One is evaluated anew only after `forget`, so that no two copies of it are in use by accident. */
export class Modules {
  /** The files that Node has loaded itself, as it does only once. */
  readonly required = new Set<string>();

  private constructor(
    private readonly runner: ModuleRunner,
    private readonly fetcher: Fetcher,
    readonly entry: string,
    readonly generated: string[],
    readonly evaluator: Evaluator,
  ) {}

  static async create({ entry, generated, runner: url }: Setup, evaluator: Evaluator): Promise<Modules> {
    const vite = (await import(url)) as typeof import('vite/module-runner');
    const fetcher = new Fetcher((url) => !!runner.evaluatedModules.getModuleByUrl(url)?.meta);
    const options = {
      hmr: false,
      sourcemapInterceptor: 'prepareStackTrace',
      transport: { invoke: (call: unknown) => fetcher.answer(call as Call) },
    } as const;
    const runner: ModuleRunner = new vite.ModuleRunner(options, evaluator);
    return new Modules(runner, fetcher, entry, generated, evaluator);
  }

  import(file: string): Promise<Exports> {
    return this.runner.import<Exports>(file);
  }

  /** The exports of a module that has been evaluated. */
  exportsOf(file: string): Exports | undefined {
    return this.ofFiles([file])[0]?.exports as Exports | undefined;
  }

  /** Whether a module has run code and exports nothing, and so is there for what it does to others. */
  isOnlyEffects(file: string): boolean {
    return this.ofFiles([file]).some(
      ({ exports, meta }) =>
        exports &&
        Object.keys(exports as Exports).length === 0 &&
        meta &&
        'code' in meta &&
        meta.code.replace(INERT, ''),
    );
  }

  /** The files of all the modules that have been evaluated, or have failed to be. */
  files(): Set<string> {
    return new Set(this.all().map(({ file }) => file));
  }

  /** These files and all that import them, directly or not, except through a generated module. */
  withImporters(files: string[]): Set<string> {
    const importers = new Map<Module, Module[]>(this.all().map((module) => [module, []]));
    for (const module of importers.keys()) {
      for (const imported of this.importsOf(module)) importers.get(imported)?.push(module);
    }
    return filesOf(reach(this.ofFiles(files), (module) => importers.get(module) ?? []));
  }

  /** The entry and all that it imports, except through a generated module. */
  filesOfEntry(): Set<string> {
    return filesOf(reach(this.ofFiles([this.entry]), (module) => this.importsOf(module)));
  }

  /** The files of the entry and the tasks, and the modules and packages that their `import` statements lead to. */
  needed(taskFiles: string[]): Set<string> {
    const importsOf = ({ id, file }: Module): Module[] =>
      this.generated.includes(file) ? [] : this.byIds(this.evaluator.copies.get(id)?.imports ?? []);
    return filesOf(reach(this.ofFiles([this.entry, ...taskFiles]), importsOf));
  }

  /** The exports of what these files import, directly or through the app's modules. */
  importedBy(files: Iterable<string>): unknown[] {
    const starts = this.ofFiles([...files]);
    return [...reach(starts, (module) => this.importsOf(module))]
      .filter((module) => !starts.includes(module))
      .map(({ exports }): unknown => exports);
  }

  /** Has the next import evaluate these anew. It gives a function that brings the old copies back. */
  forget(files: Iterable<string>): () => void {
    this.fetcher.forget();
    const modules = this.ofFiles([...files]);
    const copies = modules.map((module) => ({ ...module, imports: new Set(module.imports) }));
    for (const module of modules) this.runner.evaluatedModules.invalidateModule(module);
    return () => modules.forEach((module, index) => Object.assign(module, copies[index]));
  }

  private all(): Module[] {
    return [...this.runner.evaluatedModules.idToModuleMap.values()].filter(
      ({ promise }) => promise !== undefined,
    );
  }

  private ofFiles(files: string[]): Module[] {
    return files.flatMap((file) => [...(this.runner.evaluatedModules.getModulesByFile(file) ?? [])]);
  }

  private importsOf({ imports }: Module): Module[] {
    return this.byIds([...imports]).filter(({ file }) => !this.generated.includes(file));
  }

  private byIds(ids: string[]): Module[] {
    return ids.flatMap((id) => this.runner.evaluatedModules.getModuleById(id) ?? []);
  }
}

/** A package's name, or a file's path in the project. */
export const nameOf = (file: string): string =>
  /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? relative('.', file);

const filesOf = (modules: Set<Module>): Set<string> => new Set(Array.from(modules, ({ file }) => file));
