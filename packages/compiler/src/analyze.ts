import { placeAt, type Diagnostic } from '@factotum/graph';
import { buildGraph, type BuiltGraph } from './build-graph.js';
import { Code } from './codes.js';
import type { ObservedDisk, Recorded } from './disk/observed-disk.js';
import { unreadable } from './disk/unreadable-file.js';
import type { LoadedFile } from './modules/source-files.js';
import { readGraph, type GraphInput } from './read-graph.js';
import type { Readings } from './readings.js';
import type { TaskDeclaration } from './task-declaration.js';
import { keepCompiledTypeScript } from './typescript.js';
import { openWorkspace } from './workspace.js';

export interface AnalysisInput {
  root: string;
  library: boolean;
  graphs: GraphInput[];
}

export interface Analysis {
  graphs: BuiltGraph[];
  diagnostics: Diagnostic[];
  /** The files that were read, for the next run to reuse. */
  loaded: Map<string, LoadedFile>;
  /** Absent when the next run must not reuse them. */
  readings?: Readings;
}

/** The part of a run that needs TypeScript: read each graph's tasks, plan them, and render the outputs. */
export function analyze(
  input: AnalysisInput,
  disk: ObservedDisk,
  loaded?: Map<string, LoadedFile>,
  known?: Recorded<Readings>,
): Analysis {
  if (!known) return analyzeGraphs(input, disk, loaded);
  // What the known readings rest on, this run rests on too.
  for (const [question, path] of known.observations) disk.ask(question, path);
  const analysis = analyzeGraphs(input, disk, loaded, known.value);
  analysis.loaded = new Map([...(loaded ?? []), ...analysis.loaded]);
  // An error, or a constant that is changed in place, may come out differently when all the files are read in order.
  return analysis.readings ? analysis : analyzeGraphs(input, disk, analysis.loaded);
}

function analyzeGraphs(
  input: AnalysisInput,
  disk: ObservedDisk,
  loaded?: Map<string, LoadedFile>,
  known?: Readings,
): Analysis {
  const workspace = openWorkspace(input.root, disk, loaded);
  const problems: Diagnostic[][] = [workspace.tsconfigs.diagnostics];
  const graphs: BuiltGraph[] = [];
  const tasksByTsconfig = new Map<string, Map<string, TaskDeclaration>>();
  const readings: Readings = { byGraph: new Map(), followed: new Set(known?.followed) };
  for (const graph of input.graphs) {
    try {
      const settings = JSON.stringify({ ...graph, candidates: undefined });
      const sources = readGraph(graph, workspace, known?.byGraph.get(settings));
      if (sources.readings) readings.byGraph.set(settings, sources.readings);
      for (const path of sources.followed) readings.followed.add(path);
      const built = buildGraph(graph, sources, workspace, input.library);
      graphs.push(built);
      problems.push(sources.diagnostics, built.diagnostics);
      if (!sources.tsconfigPath || !/\.[cm]?ts$/.test(graph.out)) continue;
      if (!tasksByTsconfig.has(sources.tsconfigPath)) tasksByTsconfig.set(sources.tsconfigPath, new Map());
      problems.push(claimNames(built.tasks, tasksByTsconfig.get(sources.tsconfigPath)!));
    } catch (error) {
      problems.push([unreadable(error, input.root)]);
    }
  }
  keepCompiledTypeScript();
  const isReusable =
    readings.byGraph.size === input.graphs.length && workspace.tsconfigs.diagnostics.length === 0;
  return {
    graphs,
    diagnostics: problems.flat(),
    loaded: workspace.files.loaded,
    readings: isReusable ? readings : undefined,
  };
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
