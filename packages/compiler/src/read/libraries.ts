import { join } from 'node:path';
import { placeAt, type Diagnostic } from '@factotum/graph';
import { Code, MANIFEST_NAME, parseManifest, type TaskDeclaration } from '../model/index.js';
import type { Workspace } from '../modules/index.js';
import type { Setting } from '../settings/index.js';

/** The tasks that a listed library ships. What keeps them from being read goes into `diagnostics`. */
export function readLibrary(
  library: Setting,
  output: string,
  workspace: Workspace,
  diagnostics: Diagnostic[],
): TaskDeclaration[] {
  const { disk, files, packages } = workspace;
  const refuse = (problem: string, fix: string): [] => {
    const message = `the library ${library.value} ${problem}`;
    diagnostics.push({ code: Code.BadLibrary, message, places: placeAt(library.location), fix });
    return [];
  };
  const folder = packages.installedFolder(library.value, output);
  if (!folder) return refuse('is not installed', 'Install it, or remove it from "libraries".');
  const path = join(folder, MANIFEST_NAME);
  if (!disk.isFile(path)) {
    const fix = `Run factotum-gen --library in that package, and ship ${MANIFEST_NAME} with it.`;
    return refuse('has no manifest', fix);
  }
  try {
    const tasks = parseManifest(files.text(path), library.value, files.relativePath(path));
    // The app may have installed it under another name.
    const packageName = packages.around(folder)?.name;
    return tasks.map((task) => ({ ...task, packageName, isImported: true }));
  } catch (error) {
    const fix = 'Upgrade Factotum, or generate the manifest again with factotum-gen --library.';
    return refuse(`has a manifest that cannot be read: ${(error as Error).message}`, fix);
  }
}

/** For each specifier of these libraries, the task behind each export. */
export function byImport(tasks: TaskDeclaration[]): Map<string, Map<string, string>> {
  const specifiers = new Map<string, Map<string, string>>();
  for (const { name, classImport } of tasks) {
    const { packageEntries, exportName } = classImport!;
    for (const specifier of packageEntries!) {
      if (!specifiers.has(specifier)) specifiers.set(specifier, new Map());
      specifiers.get(specifier)!.set(exportName, name);
    }
  }
  return specifiers;
}
