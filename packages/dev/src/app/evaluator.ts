import { dirname, join, normalize, relative } from 'node:path';
import { runInThisContext } from 'node:vm';
import { resolve } from 'import-meta-resolve';
import type { EvaluatedModuleNode, ModuleEvaluator, ModuleRunnerContext } from 'vite/module-runner';
import { OWNER_LOCAL, VARIABLES_LOCAL, type Setup } from '../protocol.js';
import { importAsRequired, requireFrom } from './common-js.js';
import { ExportNames } from './export-names.js';
import { Handles } from './handles.js';
import { LoadEffects, type Watch } from './load-effects.js';
import { OldCode } from './old-code.js';
import { ReadFiles } from './read-files.js';
import { closureOf, machinery, ownScripts, standIns } from './state/contents.js';
import { noteTopLevel } from './state/makers.js';
import { noteImport } from './state/libraries.js';
import { Writes } from './writes.js';

/** Vite puts a module's imports first, each at the end of a line. */
const IMPORTS = /^(?:[^]*await __vite_ssr_import__\(.*\);)?/;
const SOURCE_MAP = /^\/\/# source.*/gm;
/** The runtime, whose list of tasks a new copy overwrites, and compilers' helpers, which keep no state. */
const HARMLESS = /^(?:factotum|@factotum\/runtime)(?:\/|$)|virtual:factotum|@oxc-project.runtime/;

/** A module's latest evaluation. */
interface Copy {
  script?: string;
  /** The ids of what it imports with `import` statements. */
  imports: string[];
}

/** Runs the app's modules for the runner, and notes what each does as it loads. */
export class Evaluator implements ModuleEvaluator {
  /** The wrapper's line. */
  readonly startOffset = 1;
  readonly handles = new Handles();
  readonly effects: LoadEffects;
  readonly writes = new Writes(this.handles);
  readonly readFiles = new ReadFiles(this.handles);
  readonly oldCode = new OldCode();
  /** By id. */
  readonly copies = new Map<string, Copy>();
  private readonly modulesByExports = new WeakMap<object, EvaluatedModuleNode>();
  private readonly exportNames = new ExportNames();
  /** The ids of the entry and of what it has imported. They are never replaced, so their effects do not matter. */
  private readonly lasting = new Set<string>();

  constructor(private readonly setup: Setup) {
    this.effects = new LoadEffects(new Set(setup.favoured));
  }

  runExternalModule(url: string): Promise<unknown> {
    return this.handles.charge(undefined, () =>
      this.setup.isCommonJs ? importAsRequired(url) : import(url),
    );
  }

  async runInlinedModule(
    context: ModuleRunnerContext,
    mapped: string,
    module: EvaluatedModuleNode,
  ): Promise<void> {
    const { id, file } = module;
    const code = mapped.replace(SOURCE_MAP, '');
    const exports = context.__vite_ssr_exports__ as object;
    const exporter = this.exportNames.add(exports, file);
    const watch = this.needsWatching(module) ? this.effects.watch(file, code, exports) : undefined;
    const meta = context.__vite_ssr_import_meta__;
    // Vite's own `resolve` starts a thread, through which every later import would pass.
    const resolveHere = (specifier: string, parent = meta.url): string => resolve(specifier, String(parent));
    machinery.add(Object.assign(meta, { main: false, resolve: resolveHere }));
    this.modulesByExports.set(exports, module);
    if (this.setup.generated.includes(file)) machinery.add(exports);
    else if (file !== this.setup.entry && !id.includes('\0')) {
      this.oldCode.addModule(module, exports);
      this.writes.addModule(module, exports, code);
    }
    let variables = (): object => ({});

    const locals = {
      ...context,
      ...this.importing(context, file, watch),
      ...this.commonJsLocals(module, exports, watch),
      [OWNER_LOCAL]: () => this.oldCode.markOf(this.handles.owner),
      [VARIABLES_LOCAL](read: () => object, functions: object[]) {
        variables = read;
        functions.forEach(noteTopLevel);
      },
      __vite_ssr_exportAll__(other: object) {
        const star = standIns.get(other) ?? other;
        exporter.stars.push(star);
        context.__vite_ssr_exportAll__(star);
      },
      __factotum_begin__: (sample: () => void) => {
        const { script } = closureOf(sample);
        const old = this.copies.get(id);
        if (old) ownScripts.delete(old.script);
        ownScripts.set(script, code);
        this.copies.set(id, { script, imports: [...module.imports] });
        watch?.begin();
      },
      __factotum_end__: () => watch?.end(),
    };
    // The inner block lets a module declare the same names. No line or column of its code moves.
    // Since one closure names the exports, every function of the module keeps them alive.
    const body = `\n${mapped}`.replace(IMPORTS, '$&__factotum_begin__(() => __vite_ssr_exports__);');
    const wrapped = `'use strict'; async (${Object.keys(locals).join()}) => { try {${body}\n} finally { __factotum_end__(); } }`;
    const evaluate = runInThisContext(wrapped, { filename: id }) as (...values: unknown[]) => Promise<void>;
    await this.readFiles.whileLoading(file, () =>
      this.handles.charge(file, () => evaluate(...Object.values<unknown>(locals))),
    );
    exporter.isLoading = false;
    this.writes.openModule(exports, variables);
    if (file === this.setup.entry) this.writes.excuseEntry();
  }

  private needsWatching({ id, file, importers }: EvaluatedModuleNode): boolean {
    if (this.setup.generated.includes(file) || id.includes('\0')) return false;
    if (file === this.setup.entry || [...importers].some((importer) => this.lasting.has(importer)))
      this.lasting.add(id);
    return !this.lasting.has(id);
  }

  private importing(context: ModuleRunnerContext, file: string, watch?: Watch): Partial<ModuleRunnerContext> {
    const importer = context.__vite_ssr_exports__ as object;
    const note = (specifier: string, exports: object, names?: string[]): void => {
      noteImport(specifier, exports);
      if (!HARMLESS.test(specifier) && !machinery.has(exports))
        this.writes.addImport(importer, specifier, exports, names);
    };
    return {
      __vite_ssr_import__: async (specifier, metadata) => {
        const exports = (await context.__vite_ssr_import__(specifier, metadata)) as object;
        this.handles.charge(undefined, () =>
          this.exportNames.check(file, exports, metadata?.importedNames ?? []),
        );
        note(specifier, exports, metadata?.importedNames);
        const module = this.modulesByExports.get(exports);
        if (module && this.setup.generated.includes(file)) return latestExportsOf(module);
        return watch && !HARMLESS.test(specifier) ? watch.standIn(exports) : exports;
      },
      async __vite_ssr_dynamic_import__(specifier, options) {
        const exports = (await context.__vite_ssr_dynamic_import__(specifier, options)) as object;
        note(specifier, exports);
        watch?.use(exports, specifier);
        return exports;
      },
    };
  }

  private commonJsLocals({ id, file }: EvaluatedModuleNode, importer: object, watch?: Watch): object {
    if (!this.setup.isCommonJs || id.includes('\0') || /\.m[jt]s$/.test(file)) return {};
    const path = normalize(file);
    const require = requireFrom(path, (exports, specifier) => {
      const own = specifier.startsWith('.') && relative('.', join(dirname(path), specifier));
      if (!HARMLESS.test(specifier))
        this.writes.addImport(importer, own ? `what ${own} exports` : specifier, { exports });
      watch?.use(exports, specifier);
    });
    return { require, __filename: path, __dirname: dirname(path) };
  }
}

/** The entry keeps the first copy of a generated module, which must not keep the first copy of every task. */
const latestExportsOf = (module: EvaluatedModuleNode): object =>
  new Proxy({}, { get: (_, name): unknown => Reflect.get(Object(module.exports) as object, name) });
