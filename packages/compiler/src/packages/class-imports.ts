import { basename } from 'node:path';
import type { Diagnostic } from '@factotum/graph';
import { Code } from '../codes.js';
import type { ObservedDisk } from '../disk/observed-disk.js';
import type { Evaluator } from '../evaluate/evaluator.js';
import type { SourceFiles } from '../modules/source-files.js';
import type { FoundTask } from '../read/task-reader.js';
import type { ClassImport } from '../task-declaration.js';
import type { Package, Packages } from './packages.js';
import { packageImport, PublicExports, type PublicExport } from './public-exports.js';
import { importStyle, relativeSpecifier, valueImportsOf, type ImportStyle } from './specifiers.js';

/** Decides how the generated module imports each task: by a relative path, or by the name of its package. */
export class ClassImports {
  readonly diagnostics: Diagnostic[] = [];
  private readonly publicExports: PublicExports;

  constructor(
    private readonly output: string,
    private readonly style: ImportStyle,
    private readonly project: { disk: ObservedDisk; files: SourceFiles; packages: Packages },
    evaluator: Evaluator,
  ) {
    this.publicExports = new PublicExports(project.disk, evaluator);
  }

  importOf(task: FoundTask): ClassImport | undefined {
    const { path: file, exportName } = task;
    const owner = this.project.packages.owning(file);
    const packageName = owner && this.nameToImport(owner);
    if (owner && packageName) {
      const exported = this.publicExportOf(task, owner);
      return exported && packageImport(packageName, exported);
    }
    if (exportName === undefined) return undefined;
    const { phase = 'startup', gate } = task.declaration.settings;
    const extension =
      phase === 'startup' && gate === undefined ? this.style.extension : this.style.dynamicExtension;
    return { specifier: relativeSpecifier(this.output, file, extension), exportName };
  }

  /** Where the task's package exports it. If it does not, that is reported with the line to add. */
  publicExportOf(task: FoundTask, owner: Package): PublicExport | undefined {
    const { declaration, path, exportName } = task;
    const exported = this.publicExports.find(owner, task);
    if (exported) return exported;
    const entry = this.publicExports.entrySource(owner, '.');
    let fix = 'Export it from src/index.ts, or from another source that the package names as an entry.';
    if (entry) {
      const { extension } = importStyle(
        {},
        owner.isEsModule,
        valueImportsOf(this.project.files.parse(entry)),
      );
      const from = relativeSpecifier(entry, path, extension);
      const name = declaration.className ?? 'Task';
      const clause = exportName === 'default' ? `default as ${name}` : (exportName ?? name);
      const action = exportName === undefined ? 'Export the class, and add' : 'Add';
      fix = `${action} this line to ${this.project.files.relativePath(entry)}:\n\nexport { ${clause} } from '${from}';`;
    }
    const packageName = owner.name ?? basename(owner.folder);
    const message = `the task ${declaration.name} is not exported by its package, ${packageName}`;
    this.diagnostics.push({ code: Code.NotExported, message, places: [declaration.location], fix });
    return undefined;
  }

  /** The name of a package other than the output's own, if the output can import it by that name. */
  private nameToImport(owner: Package): string | undefined {
    const { disk, packages } = this.project;
    if (!owner.name || owner === packages.owning(this.output)) return undefined;
    const isInstalled =
      packages.installedFolder(owner.name, this.output) === disk.ask('realPath', owner.folder);
    return isInstalled ? owner.name : undefined;
  }
}
