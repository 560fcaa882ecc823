import { placeAt, type Diagnostic, type NameReference } from '@factotum/graph';
import { Code } from './codes.js';
import type { ObservedDisk } from './disk/observed-disk.js';
import type { Output } from './disk/write-outputs.js';
import { renderModule } from './emit/index.js';
import { SourceFiles, type LoadedFile } from './modules/source-files.js';
import { Tsconfigs } from './modules/tsconfig.js';
import { manifestPath, renderManifest } from './packages/library-manifest.js';
import { Packages } from './packages/packages.js';
import { packageImport } from './packages/public-exports.js';
import { planLaunch } from './plan/index.js';
import { readGraph, unreadable, type GraphInput, type GraphSources, type Project } from './read-graph.js';
import type { TaskDeclaration } from './task-declaration.js';
import { keepCompiledTypeScript } from './typescript.js';

export interface AnalysisInput {
  root: string;
  library: boolean;
  graphs: GraphInput[];
}

export interface AnalyzedGraph {
  name: string;
  tasks: TaskDeclaration[];
  /** The names in launch order. Empty, like `outputs`, when the graph has errors. */
  order: string[];
  outputs: Output[];
}

export interface Analysis {
  graphs: AnalyzedGraph[];
  diagnostics: Diagnostic[];
  /** The files that were read, for the next run to reuse. */
  loaded: Map<string, LoadedFile>;
}

/** The part of a run that needs TypeScript: read each graph's tasks, plan them, and render the outputs. */
export function analyze(
  input: AnalysisInput,
  disk: ObservedDisk,
  loaded?: Map<string, LoadedFile>,
): Analysis {
  const { root } = input;
  const files = new SourceFiles(root, disk, loaded);
  const tsconfigs = new Tsconfigs(disk, files);
  const project: Project = { root, disk, files, tsconfigs, packages: new Packages(disk, files) };
  const problems: Diagnostic[][] = [tsconfigs.diagnostics];
  const graphs: AnalyzedGraph[] = [];
  const tasksByTsconfig = new Map<string | undefined, Map<string, TaskDeclaration>>();
  for (const graph of input.graphs) {
    try {
      const sources = readGraph(graph, project);
      const { diagnostics, ...analyzed } = (input.library ? buildLibrary : buildApp)(graph, sources, project);
      graphs.push({ name: graph.name, ...analyzed });
      problems.push(sources.diagnostics, sources.classImports.diagnostics, diagnostics);
      if (!sources.tsconfigPath || !/\.[cm]?ts$/.test(graph.out)) continue;
      if (!tasksByTsconfig.has(sources.tsconfigPath)) tasksByTsconfig.set(sources.tsconfigPath, new Map());
      problems.push(claimNames(analyzed.tasks, tasksByTsconfig.get(sources.tsconfigPath)!));
    } catch (error) {
      problems.push([unreadable(error, files)]);
    }
  }
  keepCompiledTypeScript();
  return { graphs, diagnostics: problems.flat(), loaded: files.loaded };
}

type Built = Omit<AnalyzedGraph, 'name'> & { diagnostics: Diagnostic[] };

function buildApp({ out }: GraphInput, { found, shipped, classImports, runtime }: GraphSources): Built {
  const tasks = [
    ...found.map((task) => ({ ...task.declaration, classImport: classImports.importOf(task) })),
    ...shipped,
  ];
  const { launchPlan, diagnostics } = planLaunch(tasks);
  if (!launchPlan) return { tasks, order: [], outputs: [], diagnostics };
  const text = renderModule(launchPlan, { runtime, language: /\.m?js$/.test(out) ? 'js' : 'ts' });
  return { tasks, order: launchPlan.plan.names, outputs: [{ path: out, text }], diagnostics };
}

function buildLibrary({ out }: GraphInput, sources: GraphSources, { root, packages }: Project): Built {
  const { found, shipped, classImports } = sources;
  const owner = packages.owning(out);
  if (!owner) {
    const fix = 'Run factotum-gen --library in a folder that has a package.json.';
    const diagnostics = [{ code: Code.BadLibrary, message: `${root} is in no package`, places: [], fix }];
    return { tasks: [], order: [], outputs: [], diagnostics };
  }
  const exportedTasks = found.flatMap((task) => {
    const exported = classImports.publicExportOf(task, owner);
    return exported ? [{ declaration: task.declaration, exported }] : [];
  });
  const asAppsSeeThem = exportedTasks.map(({ declaration, exported }) => ({
    ...declaration,
    classImport: packageImport(owner.name ?? '.', exported),
  }));
  const tasks = [...asAppsSeeThem, ...shipped];
  const { launchPlan, diagnostics } = planLaunch(withoutOutsiders(tasks));
  const outputs = [{ path: manifestPath(owner.folder), text: renderManifest(exportedTasks) }];
  return { tasks, order: launchPlan?.plan.names ?? [], outputs, diagnostics };
}

/** A library may require tasks that only its apps have. Each app's own build checks those. */
function withoutOutsiders(tasks: TaskDeclaration[]): TaskDeclaration[] {
  const names = new Set(tasks.map(({ name }) => name));
  const isKnown = ({ name }: NameReference): boolean => names.has(name);
  return tasks.map((task) => ({
    ...task,
    dependencies: task.dependencies.filter(isKnown),
    resultsRead: task.resultsRead.filter(
      (read) => isKnown(read) || !task.dependencies.some(({ name }) => name === read.name),
    ),
  }));
}

/** Results are typed by name for a whole tsconfig, so its graphs must agree on the class behind each name. */
function claimNames(tasks: TaskDeclaration[], claimed: Map<string, TaskDeclaration>): Diagnostic[] {
  const diagnostics = tasks.flatMap(({ name, location }): Diagnostic[] => {
    const other = claimed.get(name)?.location;
    if (!other || (other.file === location.file && other.line === location.line)) return [];
    return [
      {
        code: Code.NameSharedByGraphs,
        message: `two graphs under one tsconfig have different tasks named ${JSON.stringify(name)}`,
        places: [...placeAt(location, 'named here'), ...placeAt(other, 'and here')],
        fix: 'Rename one, or give each graph its own "tsconfig": the type of context.get(name) is shared by all files under one.',
      },
    ];
  });
  for (const task of tasks) if (!claimed.has(task.name)) claimed.set(task.name, task);
  return diagnostics;
}
