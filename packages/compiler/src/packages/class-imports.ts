import { basename } from 'node:path';
import type { Diagnostic } from '@factotum/graph';
import { Code } from '../codes.js';
import { relativePosix } from '../disk/paths.js';
import type { Evaluator } from '../evaluate/evaluator.js';
import { exportsOf } from '../modules/exports.js';
import type { FoundTask } from '../read/task-reader.js';
import type { ClassImport } from '../task-declaration.js';
import type { Workspace } from '../workspace.js';
import { entrySource } from './entry-sources.js';
import type { Package } from './packages.js';
import { packageImport, PublicExports, type PublicExport } from './public-exports.js';
import { habitOf, importStyle, relativeSpecifier, type ImportStyle } from './specifiers.js';

/** Decides how the generated module imports each task: by a relative path, or by the name of its package. */
export class ClassImports {
  private readonly publicExports: PublicExports;
  private readonly home: Package | undefined;

  constructor(
    private readonly output: string,
    private readonly style: ImportStyle,
    private readonly workspace: Workspace,
    evaluator: Evaluator,
  ) {
    this.publicExports = new PublicExports(workspace.disk, evaluator);
    this.home = workspace.packages.owning(output);
  }

  /** `undefined` for a class that cannot be imported. If that is an error, it goes into `diagnostics`. */
  importOf(task: FoundTask, diagnostics: Diagnostic[]): ClassImport | undefined {
    const { path, exportName, declaration } = task;
    const { disk, packages } = this.workspace;
    const owner = packages.owning(path);
    if (owner && owner !== this.home) {
      if (owner.isOhpm && this.home?.isOhpm) return this.ohpmImport(task, owner, this.home, diagnostics);
      if (
        owner.name &&
        packages.installedFolder(owner.name, this.output) === disk.ask('realPath', owner.folder)
      ) {
        const exported = this.publicExportOf(task, owner, diagnostics);
        return exported && packageImport(owner.name, exported);
      }
    }
    if (exportName === undefined) return undefined;
    const { phase = 'startup', gate } = declaration.settings;
    const extension =
      phase === 'startup' && gate === undefined ? this.style.extension : this.style.dynamicExtension;
    const specifier = relativeSpecifier(this.output, path, extension);
    const obstacle = this.style.isNodeEsm && this.obstacleInNode(task, specifier);
    if (obstacle) {
      const message = `Node cannot import the task ${declaration.name} from an ES module: ${obstacle.reason}`;
      diagnostics.push({
        code: Code.NotImportable,
        message,
        places: [declaration.location],
        fix: obstacle.fix,
      });
    }
    return { specifier, exportName };
  }

  private obstacleInNode(
    { path, exportName }: FoundTask,
    specifier: string,
  ): { reason: string; fix: string } | undefined {
    const [special] = /[#?%]/.exec(specifier) ?? [];
    if (special)
      return {
        reason: `its path has a "${special}", and is read as a URL`,
        fix: 'Rename the file or folder.',
      };
    if (
      exportName !== 'default' ||
      !path.endsWith('.cts') ||
      exportsOf(this.workspace.files.parse(path)).whole
    )
      return undefined;
    return { reason: 'it is the default export of a CommonJS file', fix: 'Export the class by name.' };
  }

  /** Where the task's package exports it. If it does not, that is reported with the line to add. */
  publicExportOf(task: FoundTask, owner: Package, diagnostics: Diagnostic[]): PublicExport | undefined {
    const exported = this.publicExports.find(owner, task);
    if (exported) return exported;
    const { declaration, path, exportName } = task;
    const { disk, files } = this.workspace;
    const entry = entrySource(disk, owner, '.');
    let fix = `Export it from ${owner.isOhpm ? 'Index.ets' : 'src/index.ts'}, or from another entry that the package names.`;
    if (entry) {
      const { extension } = importStyle({}, owner.isEsModule, [habitOf(files.parse(entry), disk)]);
      const name = declaration.className ?? 'Task';
      const clause = exportName === 'default' ? `default as ${name}` : (exportName ?? name);
      const action = exportName === undefined ? 'Export the class, and add' : 'Add';
      const line = `export { ${clause} } from '${relativeSpecifier(entry, path, extension)}';`;
      fix = `${action} this line to ${files.relativePath(entry)}:\n\n${line}`;
    }
    const message = `the task ${declaration.name} is not exported by its package, ${nameOf(owner)}`;
    diagnostics.push({ code: Code.NotExported, message, places: [declaration.location], fix });
    return undefined;
  }

  /** A HarmonyOS module imports only what it depends on directly, and only by the alias that it gave it. */
  private ohpmImport(
    task: FoundTask,
    owner: Package,
    home: Package,
    diagnostics: Diagnostic[],
  ): ClassImport | undefined {
    const { files, ohpm } = this.workspace;
    const direct = [...ohpm.dependenciesOf(home)];
    const [alias] = direct.find(([, target]) => target === owner) ?? [];
    if (alias !== undefined) {
      const exported = this.publicExportOf(task, owner, diagnostics);
      return exported && packageImport(alias, exported);
    }
    for (const [name, target] of direct.filter(([, each]) => ohpm.localModulesOf(each).includes(owner))) {
      const passedOn = this.publicExports.find(target, task);
      if (passedOn) return packageImport(name, passedOn);
    }
    const line = `"${nameOf(owner)}": "file:${relativePosix(home.folder, owner.folder)}",`;
    diagnostics.push({
      code: Code.IndirectModule,
      message: `the task ${task.declaration.name} is in ${nameOf(owner)}, on which ${nameOf(home)} depends only through other modules`,
      places: [task.declaration.location],
      fix: `Add this line to "dependencies" in ${files.relativePath(`${home.folder}/oh-package.json5`)}:\n\n${line}`,
    });
    return undefined;
  }
}

function nameOf({ name, folder }: Package): string {
  return name ?? basename(folder);
}
