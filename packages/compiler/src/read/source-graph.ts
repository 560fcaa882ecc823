import { join, resolve } from 'node:path';
import type { Diagnostic } from '@factotum/graph';
import { isWithin, unreadable } from '../disk/index.js';
import { Evaluator } from '../evaluate/index.js';
import { ClassImports, habitOf, importStyle, mergeVariants, valueImportsOf } from '../link/index.js';
import { Code, isHeldBack, MANIFEST_NAME, packageImport, problem, RUNTIMES } from '../model/index.js';
import type { SourceGraph, SourceTask, TaskDeclaration } from '../model/index.js';
import { openWorkspace, Resolver, type Workspace } from '../modules/index.js';
import type { ImportExtension } from '../settings/index.js';
import type { GraphCandidates } from '../sources/index.js';
import { Decorators } from './decorators.js';
import { readFileTasks } from './file-tasks.js';
import { byImport, readLibrary } from './libraries.js';
import type { Reading } from './reading.js';
import { readTimings } from './timings.js';

/** What a package's own files show: how they import the runtime and each other, and whether they start the graph. */
interface Customs {
  runtime?: string;
  habits: (ImportExtension | undefined)[];
  launches?: boolean;
}

/** Reads one graph: the tasks of its files and libraries, and how its module imports each. */
export async function readSourceGraph(
  graph: GraphCandidates,
  workspace: Workspace,
  diagnostics: Diagnostic[],
): Promise<SourceGraph> {
  const { name, out, isLibrary } = graph;
  const { root, disk, packages, ohpm } = workspace;
  const home = packages.owning(out);
  const fromLibraries = graph.libraries.flatMap((each) => readLibrary(each, out, workspace, diagnostics));
  const reading = startReading(graph, fromLibraries, workspace, diagnostics);
  const customs: Customs = { habits: [] };
  const found = readFiles(graph, reading, customs);
  let clearedImporters: SourceGraph['clearedImporters'];
  if (reading.inDoubt.size > 0) {
    // Afresh: the first reading has let go of trees, and the faults of other projects' tsconfigs are not ours.
    const search = startReading(graph, fromLibraries, openWorkspace(workspace, disk), diagnostics);
    const { checkUnloadedClasses } = await import('./unloaded-classes.js');
    clearedImporters = await checkUnloadedClasses(graph, { ...search, inDoubt: reading.inDoubt });
  }

  const tsconfig = reading.resolver.tsconfigOf(out);
  const { moduleSuffixes = [] } = tsconfig.options;
  const style = importStyle(graph, tsconfig.options, home, customs.habits);
  const classImports = new ClassImports(out, style, workspace, reading.evaluator);
  const unreachable: Diagnostic[] = [];
  const tasks = Array.from(mergeVariants(found, moduleSuffixes, diagnostics), ([task, importedAs]) => {
    const classImport = classImports.importOf(task, importedAs, unreachable);
    if (classImport && isHeldBack(task.settings))
      task.readThrough!.push(reading.resolver.describe({ ...classImport, importer: out, path: task.file }));
    const owner = packages.owning(task.file);
    const from = { packageName: owner?.name, isImported: owner !== home && !!owner?.name };
    // A library's apps must compare the class with a graph that was read from other files.
    return { ...task, ...from, classImport, erasable: isLibrary ? undefined : task.erasable };
  });
  const ownTasks = tasks.filter(({ file }) => packages.owning(file) === home);

  // Each app's own build checks what a part leaves open.
  const isPart = !customs.launches && (isLibrary || (home !== undefined && ohpm.isLibrary(home)));
  if (!isPart) for (const diagnostic of unreachable) diagnostics.push(diagnostic);
  const isNeeded = !isPart || ownTasks.length > 0 || disk.isFile(out);
  const installed = reading.runtimes.find((runtime) => home?.dependencies.includes(runtime));
  const isPublished = !!home?.name && (isLibrary || home.isPublished || ohpm.isLibrary(home));
  // Next.js gives each route its own copy of the modules, and serves one app in a process.
  const isForNext = graph.allowsCopies === undefined && home?.dependencies.includes('next');
  const declared: SourceGraph = {
    name,
    out,
    tsconfig: tsconfig.path,
    tasks: [...tasks, ...fromLibraries],
    runtime: customs.runtime ?? graph.runtime ?? installed ?? reading.decorators.runtime ?? RUNTIMES[0],
    timings: graph.isStreamed ? readTimings(workspace, diagnostics) : undefined,
    clearedImporters,
    isPart,
    copies: isPublished || graph.allowsCopies ? 'versions' : isForNext ? 'identical' : 'none',
    module: !isNeeded ? 'none' : unreachable.length > 0 ? 'types' : 'launcher',
  };
  if (isLibrary && home) {
    const shipped = ownTasks.flatMap((task) => {
      const exported = classImports.publicExportOf(task, home, diagnostics);
      return exported ? [{ ...task, exported, classImport: packageImport(home.name ?? '.', exported) }] : [];
    });
    declared.manifest = { path: join(home.folder, MANIFEST_NAME), tasks: shipped };
  } else if (isLibrary) {
    const fix = 'Run factotum-gen --library in a folder that has a package.json.';
    diagnostics.push(problem(Code.BadLibrary, `${root} is in no package`, fix));
  }
  return declared;
}

function startReading(
  graph: GraphCandidates,
  fromLibraries: TaskDeclaration[],
  workspace: Workspace,
  diagnostics: Diagnostic[],
): Reading {
  const { root, tsconfigs, packages, ohpm } = workspace;
  const chosen = graph.tsconfig && tsconfigs.load(resolve(root, graph.tsconfig.value));
  if (graph.tsconfig && !chosen?.path) {
    const { value, location } = graph.tsconfig;
    const fix = "Give its path from the config file's folder.";
    diagnostics.push(problem(Code.BadConfig, `there is no tsconfig at ${value}`, fix, location));
  }
  const home = packages.owning(graph.out);
  const runtimes = [graph.runtime ?? [], RUNTIMES, home?.isOhpm ? ohpm.runtimeAliases(home) : []].flat();
  const resolver = new Resolver(workspace, chosen);
  const libraryTasks = byImport(fromLibraries);
  const world = { ...workspace, resolver, runtimes, libraryTasks, output: graph.out };
  const evaluator = new Evaluator(world);
  const decorators = new Decorators(evaluator, packages, runtimes);
  return { ...world, evaluator, decorators, leads: new Map(), inDoubt: new Set(), diagnostics };
}

function readFiles(graph: GraphCandidates, reading: Reading, customs: Customs): SourceTask[] {
  const { root, disk, files, packages, resolver, runtimes, decorators, diagnostics } = reading;
  const readFile = (path: string): SourceTask[] => {
    const file = files.parse(path);
    const own: Reading = { ...reading, diagnostics: [] };
    const tasks = readFileTasks(file, own);
    // A tsconfig that leaves out all the sources is about some other project, such as the one around an example.
    const { excludes, path: tsconfig } = resolver.tsconfigOf(path);
    if (graph.isDefaultScan && excludes(path) && !excludes(join(root, 'src'))) {
      for (const task of tasks) diagnostics.push(leftOut(task, files.relativePath(tsconfig!)));
      return [];
    }
    for (const diagnostic of own.diagnostics) diagnostics.push(diagnostic);
    if (packages.owning(path) !== packages.owning(graph.out)) return tasks;
    customs.runtime ??= valueImportsOf(file).find((specifier) => runtimes.includes(specifier));
    customs.habits.push(habitOf(file, disk));
    customs.launches ||= /\b(?:LauncherManager|createLauncher)\b/.test(file.text);
    return tasks;
  };
  return graph.files.flatMap(([path, sketch]) => {
    // Asking first as the project does spares a search for the tsconfig and the package of every folder.
    const importers = isWithin(root, path) ? [graph.out, path] : [path];
    const isForeign = (specifier: string): boolean =>
      !runtimes.includes(specifier) &&
      !specifier.startsWith('.') &&
      importers.some((importer) => decorators.isForeign(resolver.resolve(specifier, importer) ?? ''));
    try {
      return Array.isArray(sketch) && sketch.every(isForeign) ? [] : files.borrow(path, readFile);
    } catch (error) {
      diagnostics.push(unreadable(error, root));
      return [];
    }
  });
}

function leftOut({ name, location }: SourceTask, tsconfig: string): Diagnostic {
  const message = `the task ${name} is left out, because ${tsconfig} excludes its file`;
  const fix = 'In factotum.config.json, set "include" to launch it, or "exclude" to end this warning.';
  return { ...problem(Code.ExcludedByTsconfig, message, fix, location), isWarning: true };
}
