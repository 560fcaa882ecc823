import { join } from 'node:path';
import type { TracedImport, TracedTask } from '@factotum/runtime/trace/format';
import { displayPath, installedPackageOf, packageNamer, textOf } from './files.js';
import type { Slice } from './journal.js';

type Imports = Map<string, Set<string>>;

export interface ImportGroups {
  groups: TracedImport[];
  /** Each file's index among the groups. */
  groupOf: Map<string, number>;
  /** By task, how its file is reached other than by the graph. */
  tasks: Pick<TracedTask, 'importsTasks' | 'importedBy' | 'bundledIn'>[];
}

export interface LoadedCode {
  imports: Imports;
  /** By task, the file of its class. */
  taskFiles: (string | undefined)[];
  taskNames: string[];
  slices: Slice[];
  /** The sources that a bundle was made of, if that is known. */
  sourcesOf: (file: string) => Set<string> | undefined;
  entry?: string;
  cwd: string;
}

/** Sorts the loaded files by their package and by who needs them, which is all that an estimate has to know. */
export function groupImports({
  imports: all,
  taskFiles,
  taskNames,
  slices,
  sourcesOf,
  entry,
  cwd,
}: LoadedCode): ImportGroups {
  const tasksIn = new Map<string, number[]>();
  taskFiles.forEach((file, task) => file !== undefined && append(tasksIn, file, task));
  const loadedFor = new Map<string, string | undefined>();
  for (const { file, task } of slices)
    if (file !== undefined && !loadedFor.has(file)) loadedFor.set(file, task);
  const uninstalled = [...loadedFor.keys()].filter((file) => !installedPackageOf(file));
  const packageOf = packageNamer(
    uninstalled.find((file) => file === entry) ?? uninstalled.at(0) ?? join(cwd, 'package.json'),
  );

  // The generated module imports a task only for as long as it belongs to the startup.
  const imports: Imports = new Map(all);
  for (const [file, others] of all) {
    if (![...others].some((other) => tasksIn.has(other)) || !isGenerated(file)) continue;
    imports.set(file, new Set([...others].filter((other) => !tasksIn.has(other))));
  }
  const imported = new Set([...imports.values()].flatMap((others) => [...others]));
  const roots = [...imports.keys()].filter((file) => !imported.has(file) && !tasksIn.has(file));
  const rootsFor = new Map<string | undefined, string[]>();
  for (const root of roots) {
    // One that was too quick to be timed was loaded for whoever its imports were.
    const timed = loadedFor.has(root) ? [root] : [...reach(imports, [root])];
    append(rootsFor, timed.map((file) => loadedFor.get(file)).find(Boolean), root);
  }
  // The entry is no root if it holds a task or is in a cycle. The sampler may have seen another file first.
  const [first = cwd] = loadedFor.keys();
  const isEntry = loadedFor.get(first) === undefined && !reach(all, roots).has(first);
  const entries = [...(isEntry ? [first] : []), ...(rootsFor.get(undefined) ?? [])];
  const ofApp = reach(imports, entries);

  const neededBy = new Map<string, number[]>();
  const tasks = taskFiles.map((own, task) => {
    const starts = [own ?? [], rootsFor.get(taskNames[task]) ?? []].flat();
    const isAnothers = (file: string): boolean => file !== own && tasksIn.has(file);
    const importsTasks: number[] = [];
    for (const file of reach(imports, starts, isAnothers)) {
      if (isAnothers(file)) importsTasks.push(tasksIn.get(file)![0]);
      else append(neededBy, file, task);
    }
    const importer =
      own !== undefined && ofApp.has(own)
        ? [...ofApp].find((file) => imports.get(file)?.has(own))
        : undefined;
    return {
      importsTasks: importsTasks.length > 0 ? importsTasks : undefined,
      importedBy: importer && displayPath(importer, cwd),
      bundledIn: own !== undefined && !importer && ofApp.has(own) ? displayPath(own, cwd) : undefined,
    };
  });

  // What a bundle imports, with no source of it known to, may be for any code in it.
  const known: Imports = new Map(imports);
  for (const [file, others] of imports) {
    const sources = sourcesOf(file);
    const isBlend = sources ?? tasksIn.get(file)?.some((task) => tasks[task].bundledIn);
    if (isBlend) known.set(file, new Set([...others].filter((other) => sources?.has(other))));
  }
  const surelyOfApp = reach(known, entries);

  const throughOf = directPackages(imports, packageOf, [...roots, ...tasksIn.keys()]);
  const groups: TracedImport[] = [];
  const indexes = new Map<string, number>();
  const groupOf = new Map<string, number>();
  for (const file of loadedFor.keys()) {
    const name = packageOf(file) ?? displayPath(file, cwd);
    const tasks = neededBy.get(file) ?? [];
    const app = ofApp.has(file) || tasks.length === 0;
    const unclaimed = (ofApp.has(file) && !surelyOfApp.has(file)) || undefined;
    const group = { name, through: throughOf(file), tasks, app, unclaimed };
    const key = JSON.stringify(group);
    if (!indexes.has(key)) indexes.set(key, groups.push(group) - 1);
    groupOf.set(file, indexes.get(key)!);
  }
  return { groups, groupOf, tasks };
}

/** Gives a function that names the one package, of those that the app itself imports, that leads to a file of another. */
function directPackages(
  imports: Imports,
  packageOf: (file: string) => string | undefined,
  roots: string[],
): (file: string) => string | undefined {
  const own = [...imports.keys()].filter((file) => packageOf(file) === undefined);
  const direct = new Set([...roots, ...own.flatMap((file) => [...imports.get(file)!])].map(packageOf));
  const filesOf = new Map<string | undefined, string[]>();
  for (const file of imports.keys()) append(filesOf, packageOf(file), file);
  const leadHere = new Map<string, string[]>();
  for (const name of direct) {
    if (name === undefined) continue;
    const isAnothers = (file: string): boolean => packageOf(file) !== name && direct.has(packageOf(file));
    for (const file of reach(imports, filesOf.get(name)!, isAnothers)) append(leadHere, file, name);
  }
  return (file) => {
    const leading = leadHere.get(file);
    return !direct.has(packageOf(file)) && leading?.length === 1 ? leading[0] : undefined;
  };
}

/** All that `starts` lead to. A file at which it stops is included. */
function reach(imports: Imports, starts: string[], stopsAt?: (file: string) => boolean): Set<string> {
  const reached = new Set(starts);
  for (const file of reached) {
    if (!stopsAt?.(file)) for (const other of imports.get(file) ?? []) reached.add(other);
  }
  return reached;
}

/** Known by the graph's own keys, since a compiler may have removed its first comment. */
function isGenerated(file: string): boolean {
  const text = textOf(file);
  return /\brequires:/.test(text) && /\bfollows:/.test(text);
}

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}
